//! Refiners: what turns a harness and its mistakes into a better harness.
//!
//! The model refiner shows a [`brief`] of the game and the failures that the [`critic`] picks, lets
//! the model [`consult`] the game, pays through the ledger, and reads a whole file or a patch from the reply.

mod advisor;
mod brief;
mod change;
mod consult;
mod critic;
mod llm;
mod seeds;

use std::sync::mpsc::Receiver;

use harnesser_base::Result;
use harnesser_base::stop::{Stop, StopReason};
use harnesser_verify::{Candidate, Counterexample};
use serde::{Deserialize, Serialize};

pub use self::advisor::{Advisor, ModelAdvisor};
pub use self::brief::Brief;
pub use self::change::{Change, changes};
pub use self::llm::{ModelRefiner, Workshop};
pub use self::seeds::Seed;

pub trait Refiner {
    /// Who would write the candidate that `request` asks for.
    fn author(&self, request: &Request<'_>) -> Author;

    /// How many refinements may be under way at once.
    fn width(&self) -> usize {
        1
    }

    fn refine(&mut self, request: &Request<'_>) -> Result<Work>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Author {
    pub name: String,
    /// Whether its code is our own, and so may run where confinement is unavailable.
    pub trusted: bool,
}

/// What a strategy asks of one refinement. The default leaves all to the refiner.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Direction {
    /// Which of the run's mutators is to make it.
    pub mutator: usize,
    /// With no parent: which of the seed harnesses to make, where there are any.
    pub seed: usize,
    pub form: Form,
    /// Whether a change of text alone will be refused.
    pub needs_capability: bool,
    /// A strategy's own count, which then holds whatever their causes.
    pub most_failures: Option<usize>,
    /// What earlier refinements came to, oldest first.
    pub lineage: Vec<String>,
}

/// How a model is to give its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    #[default]
    Either,
    File,
    Patch,
}

pub struct Request<'a> {
    /// The node to improve; none for the first candidate.
    pub parent: Option<&'a Candidate>,
    pub parent_id: Option<usize>,
    /// The `iteration` that made the parent's first ancestor, or this one if there is no parent.
    pub line: u64,
    /// A second node to borrow from, and its line.
    pub co_parent: Option<(&'a Candidate, u64)>,
    pub direction: &'a Direction,
    /// What `parent` is known to get wrong, most telling first.
    pub failures: Vec<&'a Counterexample>,
    /// The heuristic of `parent`.
    pub heuristic: f64,
    /// What came of the latest refinements by a model, oldest first.
    pub earlier: &'a [String],
    /// How many times `parent` has been refined before.
    pub attempt: u32,
    /// Every banked counterexample that refiners may see, oldest first.
    pub bank: &'a [Counterexample],
    /// How many refinements the run began before this one, counting those before it was resumed.
    pub iteration: u64,
    pub stop: &'a Stop,
}

/// A refinement that is done, or that goes on in another thread until its stop is due.
pub enum Work {
    Done(Refinement),
    Waiting(Receiver<Result<Refinement>>),
}

pub enum Refinement {
    Made(Candidate),
    /// Nothing usable came of it, for this reason.
    Failed(String),
    /// The refiner cannot go on from any node.
    Stopped(StopReason),
}

impl Work {
    pub fn finish(self) -> Result<Refinement> {
        match self {
            Self::Done(refinement) => Ok(refinement),
            Self::Waiting(result) => result.recv().expect("a refinement's thread always answers"),
        }
    }
}
