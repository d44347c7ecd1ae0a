//! What the scorer is asked for, and what it answers.

use serde::{Deserialize, Serialize};

use crate::{Attempt, Counterexample, Rewards, Tally};

/// Ordered from worst to best.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Partial,
    /// Every proposal was legal, but the checker errs or the evidence is too thin.
    Legal,
    /// No error on a log's held-out rows.
    Fits,
    /// No error of any kind in a full verdict on fresh seeds.
    Exact,
}

impl Status {
    /// Whether it is the best that its kind of evidence can give.
    pub fn is_flawless(self) -> bool {
        self >= Self::Fits
    }
}

/// A quick measurement on training seeds, to steer search.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// From 0 to 1, and 1 only if no error was seen.
    pub heuristic: f64,
    pub tally: Tally,
    pub counterexamples: Vec<Counterexample>,
    /// Task by task, if that is how it was measured.
    pub attempts: Vec<Attempt>,
}

/// A thorough measurement on seeds that search never saw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub status: Status,
    /// On the same scale as [`Score::heuristic`].
    pub heuristic: f64,
    pub tally: Tally,
    /// A bounded sample that takes each kind of mistake in turn, smallest boards first.
    pub counterexamples: Vec<Counterexample>,
    /// Why this run could not have shown `exact` even without an error, in the user's terms.
    pub doubt: Option<String>,
    /// Only a policy has them. Its checker is not examined, so it is never `exact`.
    pub rewards: Option<Rewards>,
}

/// How hard a verdict looks. Less than the default can never be `exact`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    pub steps: u64,
    /// Actions to draw for the checker over the whole run; a small game may not have so many.
    /// Up to as many again go to positions that are probed in full.
    pub probes: u64,
    pub until: Until,
}

/// What ends a measurement before its last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    /// Any mistake: the harness cannot be `exact`.
    Mistake,
    /// An illegal proposal: the status is `partial`, whatever follows. After a lesser mistake,
    /// only the proposals are tested.
    IllegalProposal,
    LastStep,
}

impl Default for Effort {
    fn default() -> Self {
        Self { steps: 10_000, probes: 50_000, until: Until::LastStep }
    }
}
