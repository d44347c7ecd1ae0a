//! What a caller can ask of [`synthesize`](crate::synthesize) and [`check`](crate::check).

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::score::Effort;
use crate::{Error, Result};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SynthSettings {
    pub mode: Mode,
    pub strategy: StrategyName,
    /// Actions that show the game's syntax, for when its text does not.
    pub examples: Vec<String>,
    /// The run folder. Without one nothing is written, and the run cannot resume.
    pub out: Option<PathBuf>,
    pub seed: u64,
    /// Bounds this call, closing verdict included.
    pub time: Duration,
    /// Bounds the run, counting the iterations made before it was resumed.
    pub iterations: Option<u64>,
    /// One for each core by default. The result does not depend on it.
    pub threads: Option<usize>,
    /// The interpreter for harnesses, unless `HARNESSER_PYTHON` names another.
    pub python: Option<PathBuf>,
}

impl Default for SynthSettings {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            strategy: StrategyName::default(),
            examples: Vec::new(),
            out: None,
            seed: 0,
            time: Duration::from_secs(300),
            iterations: None,
            threads: None,
            python: None,
        }
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CheckSettings {
    /// Positions to play. Fewer than the default can never be `exact`.
    pub steps: u64,
    /// Actions to put to the checker. Fewer than the default can never be `exact`.
    pub probes: u64,
    /// Actions that show the game's syntax, for when its text does not.
    pub examples: Vec<String>,
    pub seed: u64,
    /// Whether the harness may run where confinement is unavailable.
    pub trusted: bool,
    /// One for each core by default. The result does not depend on it.
    pub threads: Option<usize>,
    /// The interpreter for the harness, unless `HARNESSER_PYTHON` names another.
    pub python: Option<PathBuf>,
}

impl Default for CheckSettings {
    fn default() -> Self {
        let Effort { steps, probes, .. } = Effort::default();
        let examples = Vec::new();
        Self { steps, probes, examples, seed: 0, trusted: false, threads: None, python: None }
    }
}

/// What the harness is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// A model moves and the harness checks the move.
    #[default]
    Verifier,
    /// The harness lists the legal moves and a model picks one.
    Filter,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Verifier => "verifier",
            Self::Filter => "filter",
        }
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let problem = match name {
            "verifier" => return Ok(Self::Verifier),
            "filter" => return Ok(Self::Filter),
            "policy" => "this version has no policy mode".to_owned(),
            _ => format!("there is no mode `{name}`"),
        };
        Err(Error::Usage(format!("{problem}: the modes are `verifier` and `filter`")))
    }
}

/// How search picks the node to refine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum StrategyName {
    #[default]
    Thompson,
}

impl StrategyName {
    pub fn name(self) -> &'static str {
        match self {
            Self::Thompson => "thompson",
        }
    }
}

impl FromStr for StrategyName {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "thompson" => Ok(Self::Thompson),
            _ => Err(Error::Usage(format!("there is no strategy `{name}`: use `thompson`"))),
        }
    }
}
