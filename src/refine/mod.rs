//! Refiners: what turns a harness and its mistakes into a better harness.

use crate::Result;
use crate::score::Counterexample;
use crate::stop::Stop;

pub trait Refiner: Send {
    /// Stored with each node that this refiner makes.
    fn name(&self) -> &'static str;

    /// Whether this refiner's code is our own, and so may run where confinement is unavailable.
    fn is_trusted(&self) -> bool;

    /// A new candidate, or `None` when this refiner has nothing left to try from any node.
    fn refine(&mut self, request: &Request<'_>) -> Result<Option<Candidate>>;
}

pub struct Request<'a> {
    /// The node to improve; none for the first candidate.
    pub parent: Option<&'a Candidate>,
    /// How many times `parent` has been refined before.
    pub attempt: u32,
    /// Every banked counterexample that refiners may see, oldest first.
    pub bank: &'a [Counterexample],
    /// How many candidates the run has had, counting those made before it was resumed.
    pub iteration: u64,
    pub stop: &'a Stop,
}

#[derive(Clone, Debug, PartialEq)]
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
