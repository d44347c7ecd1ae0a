//! Refiners: what turns a harness and its mistakes into a better harness.
//!
//! The model refiner shows a [`brief`] of the game and the failures that the [`critic`] picks, pays
//! through the [`ledger`], and reads a whole file or a [`patch`] from the [`reply`].

mod brief;
mod critic;
mod ledger;
mod llm;
mod patch;
#[cfg(test)]
mod properties;
mod reply;

use std::sync::mpsc::Receiver;

pub(crate) use brief::Brief;
pub(crate) use ledger::{Call, Ledger, Limits, Slot, Source};
pub(crate) use llm::{ModelRefiner, Workshop};

use crate::Result;
use crate::score::Counterexample;
use crate::stop::{Stop, StopReason};

pub trait Refiner {
    /// Stored with each node that this refiner makes.
    fn name(&self) -> &'static str;

    /// Whether this refiner's code is our own, and so may run where confinement is unavailable.
    fn is_trusted(&self) -> bool;

    /// How many refinements may be under way at once.
    fn width(&self) -> usize {
        1
    }

    fn refine(&mut self, request: &Request<'_>) -> Result<Work>;
}

pub struct Request<'a> {
    /// The node to improve; none for the first candidate.
    pub parent: Option<&'a Candidate>,
    pub parent_id: Option<usize>,
    /// What `parent` is known to get wrong, most telling first.
    pub failures: Vec<&'a Counterexample>,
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Candidate {
    /// A standalone harness file.
    pub code: String,
    /// One line on what this refinement did.
    pub summary: String,
    /// Why the refiner expects this code to fall short, in the user's terms.
    pub caveat: Option<String>,
    /// The refiner's own state, stored with the node and handed back with it.
    pub notes: serde_json::Value,
}

impl Work {
    /// For a refiner that makes a candidate at once, unless it has nothing left to try.
    pub fn of(candidate: Option<Candidate>) -> Self {
        Self::Done(candidate.map_or(Refinement::Stopped(StopReason::Exhausted), Refinement::Made))
    }

    pub fn finish(self) -> Result<Refinement> {
        match self {
            Self::Done(refinement) => Ok(refinement),
            Self::Waiting(result) => result.recv().expect("a refinement's thread always answers"),
        }
    }
}
