//! The strategies' own records. Search stores them in the tree, and never looks inside one.

use harnesser_verify::Task;
use serde::{Deserialize, Serialize};

use super::{Fate, Move};
use crate::refine::Change;
use crate::search::{Batch, NodeId, Tree};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "note", rename_all = "snake_case")]
pub enum Note {
    /// MILO let a node onto an island, or kept it off.
    Admission { node: NodeId, island: usize, admitted: bool, why: String },
    /// MILO's orchestrator acted on a stall.
    Orchestration { by_model: bool, diagnosis: String, moves: Vec<Move> },
    /// AutoSaddler drew the next batch, to run on `base`.
    Draw { epoch: usize, base: NodeId, tasks: Vec<Task> },
    /// AutoSaddler's gate, and what it learned.
    Reflection {
        node: NodeId,
        changes: Vec<Change>,
        accepted: bool,
        fates: Vec<(Task, Fate)>,
        lesson: String,
    },
    /// M⋆ fixed its validation set.
    Validation { tasks: Vec<Task> },
}

impl Note {
    /// What the user is told as it happens, unless it is routine.
    pub fn announcement(&self) -> Option<String> {
        Some(match self {
            Self::Admission { node, island, admitted, why } => {
                let word = if *admitted { "admitted to" } else { "rejected by" };
                format!("node {node}: {word} island {island}: {why}")
            }
            Self::Orchestration { diagnosis, moves, .. } => {
                format!("orchestrator: {diagnosis}: {}", Move::list(moves))
            }
            Self::Reflection { node, accepted, lesson, .. } => {
                format!(
                    "node {node}: {}: {lesson}",
                    if *accepted { "accepted" } else { "rejected" }
                )
            }
            Self::Draw { .. } | Self::Validation { .. } => return None,
        })
    }
}

/// The held-out tasks that the strategy has fixed, if it has.
pub fn validation(tree: &Tree) -> Option<Batch> {
    tree.notes().find_map(|note| match note {
        Note::Validation { tasks } => Some(Batch { tasks: tasks.clone(), is_held_out: true }),
        _ => None,
    })
}
