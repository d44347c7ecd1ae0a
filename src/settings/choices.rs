//! The settings that are chosen by name.

use std::fmt;
use std::str::FromStr;

use harnesser_base::{Error, Result, text};
use harnesser_induce::InducerStyle;
use harnesser_llm::model::Model;
use strum::VariantArray;

/// The weight in REx's examples.
const USUAL_WEIGHT: u32 = 20;

/// What writes the candidates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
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
        text::choice("refiner", name)
    }
}

/// How search goes about its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StrategyName {
    /// `weight` is C: how many refinements' worth of evidence a score counts for.
    Thompson {
        weight: u32,
    },
    Greedy,
    BestOfN,
    Milo,
    AutoSaddler,
    MStar,
}

impl StrategyName {
    const THOMPSON: Self = Self::Thompson { weight: USUAL_WEIGHT };
    const ALL: [Self; 6] =
        [Self::THOMPSON, Self::Greedy, Self::BestOfN, Self::Milo, Self::AutoSaddler, Self::MStar];

    /// Whether it compares harnesses task by task.
    pub(crate) fn uses_tasks(self) -> bool {
        matches!(self, Self::Milo | Self::AutoSaddler | Self::MStar)
    }
}

impl Default for StrategyName {
    fn default() -> Self {
        Self::THOMPSON
    }
}

impl fmt::Display for StrategyName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Thompson { weight: USUAL_WEIGHT } => "thompson",
            Self::Thompson { weight } => return write!(out, "thompson:{weight}"),
            Self::Greedy => "greedy",
            Self::BestOfN => "best-of-n",
            Self::Milo => "milo",
            Self::AutoSaddler => "autosaddler",
            Self::MStar => "mstar",
        })
    }
}

impl FromStr for StrategyName {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let weight = name.strip_prefix("thompson:").and_then(|weight| weight.parse().ok());
        let plain = || Self::ALL.into_iter().find(|it| it.to_string() == name);
        weight.map(|weight| Self::Thompson { weight }).or_else(plain).ok_or_else(|| {
            let names = Self::ALL.map(|it| format!("`{it}`")).join(", ");
            Error::Usage(format!(
                "there is no strategy `{name}`: use {names} or `thompson:C`, for a whole number C"
            ))
        })
    }
}

/// What rewrites the harnesses of one of MILO's islands.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Mutator {
    Inducer(InducerStyle),
    Model(Box<Model>),
}

impl Mutator {
    /// Reads an inducer's name or a `MODEL`, whose own settings override `defaults`.
    pub fn open(description: &str, defaults: &[(String, String)]) -> Result<Self> {
        Ok(match description.trim() {
            name if name.starts_with("induce") => Self::Inducer(name.parse()?),
            model => Self::Model(Model::open(model, defaults)?.into()),
        })
    }

    pub(crate) fn model(&self) -> Option<&Model> {
        match self {
            Self::Inducer(_) => None,
            Self::Model(model) => Some(model),
        }
    }
}
