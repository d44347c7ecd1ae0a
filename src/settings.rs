//! What a caller can ask of [`synthesize`](crate::synthesize) and [`check`](crate::check).

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::model::Model;
use crate::score::Effort;
use crate::store::Store;
use crate::{Error, Result};

const TIME: Duration = Duration::from_secs(300);
const TIME_WITH_MODEL: Duration = Duration::from_secs(1800);
/// The paper's limit for policies. Without one, a model that never succeeds is paid until time is up.
const ITERATIONS_WITH_MODEL: u64 = 256;
const MOST_IN_FLIGHT: usize = 64;

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SynthSettings {
    pub mode: Mode,
    pub strategy: StrategyName,
    /// Actions that show the game's syntax, for when its text does not.
    pub examples: Vec<String>,
    /// The run folder. Without one nothing is written, and the run cannot resume.
    pub out: Option<PathBuf>,
    pub seed: u64,
    /// Bounds this call, closing verdict included. 300 s by default, or 1,800 s with a model.
    pub time: Option<Duration>,
    /// Bounds the run, counting the iterations made before it was resumed. By default there is
    /// no bound, or 256 with a model.
    pub iterations: Option<u64>,
    /// One for each core by default. The result does not depend on it.
    pub threads: Option<usize>,
    /// The interpreter for harnesses, unless `HARNESSER_PYTHON` names another.
    pub python: Option<PathBuf>,
    pub refiner: RefinerName,
    pub model: Option<Model>,
    /// A run folder whose stored replies stand in for the model.
    pub replay: Option<PathBuf>,
    /// Whether to follow the AutoHarness paper's protocol and heuristic.
    pub paper: bool,
    /// No call starts once the run has used this many tokens.
    pub token_budget: Option<u64>,
    /// No call starts once the run has cost this much, by the model's prices.
    pub cost_budget: Option<f64>,
    /// Refinements at once. By default 4 for a server, and otherwise 1.
    pub in_flight: Option<usize>,
    /// A folder of prompts to use in place of the built-in ones.
    pub prompts: Option<PathBuf>,
    /// Whether a model's code may run where confinement is unavailable.
    pub trusted: bool,
}

impl SynthSettings {
    pub(crate) fn time(&self) -> Duration {
        self.time.unwrap_or(if self.uses_model() { TIME_WITH_MODEL } else { TIME })
    }

    pub(crate) fn iterations(&self) -> Option<u64> {
        self.iterations.or(self.uses_model().then_some(ITERATIONS_WITH_MODEL))
    }

    pub(crate) fn uses_inducer(&self) -> bool {
        self.needs_model().is_none()
    }

    pub(crate) fn uses_model(&self) -> bool {
        self.needs_model().is_some() || self.refiner == RefinerName::Auto && self.has_replies()
    }

    fn has_replies(&self) -> bool {
        self.model.is_some() || self.replay.is_some()
    }

    /// The setting that rules the inducer out.
    fn needs_model(&self) -> Option<&'static str> {
        let settings =
            [(self.paper, "--paper"), (self.refiner == RefinerName::Llm, "--refiner llm")];
        settings.into_iter().find_map(|(is_set, name)| is_set.then_some(name))
    }

    pub(crate) fn validate(&self) -> Result<()> {
        let is_priceless = |model: &Model| model.cost(Default::default()).is_none();
        // A run that exists can go on with the replies that it has stored.
        let has_replies = self.has_replies() || self.out.as_deref().is_some_and(Store::is_at);
        let problem = match self.needs_model() {
            Some(setting) if self.refiner == RefinerName::Induce => {
                format!("{setting} needs a language model: leave out --refiner induce")
            }
            Some(setting) if !has_replies => {
                format!("{setting} needs a language model: name one with --model")
            }
            _ if self.model.is_some() && self.replay.is_some() => {
                "--replay stands in for the model: leave out --model".into()
            }
            _ if self.cost_budget.is_some_and(|budget| budget.is_nan() || budget < 0.0) => {
                "the cost budget must be a number from 0 up".into()
            }
            _ if self.cost_budget.is_some() && self.model.as_ref().is_some_and(is_priceless) => {
                "a cost budget needs the prices of a million tokens, as in \
                 MODEL,input_price=0.3,output_price=2.5"
                    .into()
            }
            _ if self.in_flight.is_some_and(|width| !(1..=MOST_IN_FLIGHT).contains(&width)) => {
                format!("the refinements in flight must number from 1 to {MOST_IN_FLIGHT}")
            }
            _ => return Ok(()),
        };
        Err(Error::Usage(problem))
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
    /// The harness plays by itself.
    Policy,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Verifier => "verifier",
            Self::Filter => "filter",
            Self::Policy => "policy",
        }
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "verifier" => Ok(Self::Verifier),
            "filter" => Ok(Self::Filter),
            "policy" => Ok(Self::Policy),
            _ => Err(Error::Usage(format!(
                "there is no mode `{name}`: use `verifier`, `filter` or `policy`"
            ))),
        }
    }
}

/// What writes the candidates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RefinerName {
    /// The inducer, and then the model, if there is one and anything is left to do.
    #[default]
    Auto,
    Induce,
    Llm,
}

impl FromStr for RefinerName {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "auto" => Ok(Self::Auto),
            "induce" => Ok(Self::Induce),
            "llm" => Ok(Self::Llm),
            _ => Err(Error::Usage(format!(
                "there is no refiner `{name}`: use `auto`, `induce` or `llm`"
            ))),
        }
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
