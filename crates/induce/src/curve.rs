//! How a rule's mistakes fell as calls were spent. A candidate's notes keep it for the report.

use harnesser_verify::Candidate;
use serde::{Deserialize, Serialize};

pub(crate) const KEY: &str = "curve";

/// One test of a rule on fresh play.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CurvePoint {
    /// The run's calls to the game before the test.
    pub calls: u64,
    pub positions: usize,
    /// The positions at which the rule misjudged some action.
    pub wrong: usize,
}

impl CurvePoint {
    /// The tests that went into `candidate`. One that the inducer did not write has none.
    pub fn all_of(candidate: &Candidate) -> Vec<Self> {
        Vec::deserialize(&candidate.notes[KEY]).unwrap_or_default()
    }
}
