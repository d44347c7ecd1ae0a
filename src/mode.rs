//! The four uses of a harness.

use std::str::FromStr;

use harnesser_base::{Error, Result};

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
    /// A model plays inside the harness, which advises it, gives it tools and remembers for it.
    Agent,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Verifier => "verifier",
            Self::Filter => "filter",
            Self::Policy => "policy",
            Self::Agent => "agent",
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
            "agent" => Ok(Self::Agent),
            _ => Err(Error::Usage(format!(
                "there is no mode `{name}`: use `verifier`, `filter`, `policy` or `agent`"
            ))),
        }
    }
}
