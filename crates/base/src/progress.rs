//! What a long call is doing, for live displays.

use std::fmt;

use crate::text::{count, printable, score};

/// Displays as one line. Nodes are numbered from 0.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Progress {
    OpeningGame,
    /// The folder holds this run, so it carries on.
    Resumed {
        iterations: u64,
    },
    /// The folder holds only runs of another version of the game, or with other settings.
    StartedAfresh,
    /// What the folder holds is being replayed against the live game.
    CheckingGame,
    /// Some of what the folder holds no longer counts.
    Outdated {
        why: String,
    },
    FindingSyntax,
    /// The game cannot be copied, so its moves are being recorded.
    PlayingForward,
    /// The inducer is at work on the checker that an agent's harness is built on.
    LearningChecker,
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
    /// A new node is in the store, and goes to its verdict with no score.
    Learned {
        node: usize,
        summary: String,
    },
    /// The strategy admitted or rejected a node, or changed course.
    Decided {
        what: String,
    },
    /// One of the best nodes was measured on the seeds that choose among them.
    Auditioned {
        node: usize,
        heuristic: f64,
    },
    Judging {
        node: usize,
    },
    /// A verdict has this many of its steps behind it.
    Tested {
        steps: u64,
        of: u64,
    },
    Judged {
        node: usize,
        status: String,
        errors: u64,
        steps: u64,
    },
    /// An arena has this many of its matches behind it.
    Played {
        matches: usize,
        of: usize,
    },
    /// A stage of forging has this much of its work behind it, or has begun if `of` is 0.
    Forging {
        stage: String,
        done: u64,
        of: u64,
    },
    /// A sweep has begun.
    Sweeping {
        of: usize,
    },
    /// A benchmark has this many of its games behind it, and another has reached this stage.
    Benching {
        stage: String,
        games: usize,
        of: usize,
    },
    /// A sweep or a benchmark has this many of its games behind it, the last with this result.
    Swept {
        games: usize,
        of: usize,
        result: String,
    },
}

impl Progress {
    /// Whether this announces work that has begun, as opposed to a result.
    pub fn is_activity(&self) -> bool {
        matches!(
            self,
            Self::OpeningGame
                | Self::CheckingGame
                | Self::FindingSyntax
                | Self::PlayingForward
                | Self::LearningChecker
                | Self::Tested { .. }
                | Self::Sweeping { .. }
                | Self::Benching { .. }
                | Self::Refining { .. }
                | Self::Scoring { .. }
                | Self::Judging { .. }
                | Self::Played { .. }
                | Self::Forging { .. }
        )
    }

    /// How much is done and of how much, where that is known.
    pub fn fraction(&self) -> Option<(u64, u64)> {
        match *self {
            Self::Tested { steps, of } => Some((steps, of)),
            Self::Forging { done, of: of @ 1.., .. } => Some((done, of)),
            Self::Sweeping { of } => Some((0, of as u64)),
            Self::Played { matches: done, of }
            | Self::Benching { games: done, of, .. }
            | Self::Swept { games: done, of, .. } => Some((done as u64, of as u64)),
            _ => None,
        }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Resumed { iterations } => write!(out, "resuming after iteration {iterations}"),
            Self::StartedAfresh => out.write_str(
                "the game or the settings changed: starting afresh (earlier runs stay in run.db)",
            ),
            Self::Forging { stage, .. } | Self::Benching { stage, .. } => {
                out.write_str(&printable(stage))
            }
            Self::CheckingGame => out.write_str("checking that the game has not changed"),
            Self::Outdated { why } => out.write_str(&printable(why)),
            Self::OpeningGame => out.write_str("opening the game"),
            Self::Tested { steps, of } => write!(out, "{steps} of {of} steps on fresh seeds"),
            Self::Sweeping { of } => write!(out, "sweeping {}", count(*of as u64, "game")),
            Self::Swept { games, of, result } => write!(out, "[{games}/{of}] {result}"),
            Self::FindingSyntax => out.write_str("finding the action syntax"),
            Self::PlayingForward => {
                out.write_str("playing forward, since the game cannot be copied")
            }
            Self::LearningChecker => out.write_str("learning which moves are legal"),
            Self::Refining { iteration } => write!(out, "iteration {iteration}: refining"),
            Self::HandingOver { node: Some(node) } => {
                write!(out, "the inducer fell short: the model takes over from node {node}")
            }
            Self::HandingOver { node: None } => {
                out.write_str("the inducer learned nothing: the model starts from scratch")
            }
            Self::Retrying { why } | Self::Decided { what: why } => out.write_str(&printable(why)),
            Self::Failed { iteration, why } => {
                write!(out, "iteration {iteration} failed: {}", printable(why))
            }
            Self::Scoring { node } => write!(out, "node {node}: scoring"),
            Self::Scored { node, heuristic, summary } => {
                write!(out, "node {node}: scored {}, {}", score(*heuristic), printable(summary))
            }
            Self::Learned { node, summary } => write!(out, "node {node}: {}", printable(summary)),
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
