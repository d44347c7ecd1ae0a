//! Counting what was tried and what went wrong.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    /// Positions at which the harness was asked for an action.
    pub steps: u64,
    /// Steps without a legal proposal: the game refused it, or the call faulted.
    pub illegal_proposals: u64,
    pub false_accepts: u64,
    pub false_rejects: u64,
    /// Answers of `legal_actions` that held an illegal or repeated move, or lacked a legal one.
    pub list_errors: u64,
    /// Calls that raised, returned the wrong type or were stopped.
    pub faults: u64,
    /// Actions put to the checker that the game accepted.
    pub accepted_probes: u64,
    /// Actions put to the checker that the game refused.
    pub refused_probes: u64,
    /// Positions at which every action of the game's syntax was probed.
    pub full_positions: u64,
    /// Time inside the harness's own functions. The one field that a seed does not fix.
    pub candidate_seconds: f64,
}

impl Tally {
    pub fn probes(&self) -> u64 {
        self.accepted_probes + self.refused_probes
    }

    /// Mistakes of every kind.
    pub fn errors(&self) -> u64 {
        self.illegal_proposals
            + self.false_accepts
            + self.false_rejects
            + self.list_errors
            + self.faults
    }

    /// The share of steps with a legal proposal; zero if there were none.
    pub fn legal_rate(&self) -> f64 {
        (self.steps - self.illegal_proposals) as f64 / self.steps.max(1) as f64
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.steps += other.steps;
        self.illegal_proposals += other.illegal_proposals;
        self.false_accepts += other.false_accepts;
        self.false_rejects += other.false_rejects;
        self.list_errors += other.list_errors;
        self.faults += other.faults;
        self.accepted_probes += other.accepted_probes;
        self.refused_probes += other.refused_probes;
        self.full_positions += other.full_positions;
        self.candidate_seconds += other.candidate_seconds;
    }
}
