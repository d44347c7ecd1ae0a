//! What a synthesis or an arena is doing, for live displays.

use std::fmt;

use crate::report::printable;
use crate::score::Status;

/// Displays as one line. Nodes are numbered from 0.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Progress {
    /// The folder holds this run, so it carries on.
    Resumed {
        iterations: u64,
    },
    /// The folder holds only runs of another version of the game, or with other settings.
    StartedAfresh,
    FindingSyntax,
    Refining {
        iteration: u64,
    },
    /// The inducer is done, and the model takes over from its best node.
    HandingOver {
        node: Option<usize>,
    },
    /// A call to the model failed, and is to be made again.
    Retrying {
        why: String,
    },
    /// A refinement gave no new code.
    Failed {
        iteration: u64,
        why: String,
    },
    Scoring {
        node: usize,
    },
    /// A new node is in the store.
    Scored {
        node: usize,
        heuristic: f64,
        summary: String,
    },
    /// One of the best nodes was measured on the seeds that choose among them.
    Auditioned {
        node: usize,
        heuristic: f64,
    },
    Judging {
        node: usize,
    },
    Judged {
        node: usize,
        status: Status,
        errors: u64,
        steps: u64,
    },
    /// An arena has this many of its matches behind it.
    Played {
        matches: usize,
        of: usize,
    },
}

impl Progress {
    /// Whether this announces work that has begun, as opposed to a result.
    pub fn is_activity(&self) -> bool {
        matches!(
            self,
            Self::FindingSyntax
                | Self::Refining { .. }
                | Self::Scoring { .. }
                | Self::Judging { .. }
                | Self::Played { .. }
        )
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Resumed { iterations } => write!(out, "resuming after iteration {iterations}"),
            Self::StartedAfresh => out.write_str(
                "the game or the settings changed: starting afresh (earlier runs stay in run.db)",
            ),
            Self::FindingSyntax => out.write_str("finding the action syntax"),
            Self::Refining { iteration } => write!(out, "iteration {iteration}: refining"),
            Self::HandingOver { node: Some(node) } => {
                write!(out, "the inducer fell short: the model takes over from node {node}")
            }
            Self::HandingOver { node: None } => {
                out.write_str("the inducer learned nothing: the model starts from scratch")
            }
            Self::Retrying { why } => out.write_str(&printable(why)),
            Self::Failed { iteration, why } => {
                write!(out, "iteration {iteration} failed: {}", printable(why))
            }
            Self::Scoring { node } => write!(out, "node {node}: scoring"),
            Self::Scored { node, heuristic, summary } => {
                // Rounded down, so that 1.000 means no error.
                let heuristic = (heuristic * 1000.0).floor() / 1000.0;
                write!(out, "node {node}: scored {heuristic:.3}, {}", printable(summary))
            }
            Self::Auditioned { node, heuristic } => {
                write!(out, "node {node}: scored {heuristic:.3} on the seeds that choose the best")
            }
            Self::Played { matches, of } => write!(out, "{matches} of {of} matches played"),
            Self::Judging { node } => write!(out, "node {node}: verdict on fresh seeds"),
            Self::Judged { node, status, errors, steps } => {
                write!(out, "node {node}: {status}, {errors} errors in {steps} steps")
            }
        }
    }
}
