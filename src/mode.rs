//! The four uses of a harness.

use std::str::FromStr;

use harnesser_base::{Error, Result, text};
use strum::VariantArray;

/// What the harness is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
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

impl FromStr for Mode {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        text::choice("mode", name)
    }
}
