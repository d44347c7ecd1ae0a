//! What a strategy decides: the refinements that it orders, and the notes that it keeps.

use harnesser_verify::Task;
use serde::{Deserialize, Serialize};

use super::strategy::{Fate, Move};
use super::{Batch, NodeId};
use crate::refine::{Change, Direction};

/// One refinement. The default asks for a candidate from scratch, and gives it a quick score.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Order {
    /// The store keeps it in a column of its own.
    #[serde(skip)]
    pub parent: Option<NodeId>,
    pub donor: Option<Donor>,
    pub island: Option<usize>,
    /// The tasks whose failures the refiner is shown, if not all that are known.
    pub shown: Option<Vec<Task>>,
    /// Whether the bank is withheld from the refiner.
    pub is_independent: bool,
    /// The tasks on which the child is scored.
    pub batch: Option<Batch>,
    pub direction: Direction,
}

/// A second node that a child comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Donor {
    /// The refiner sees it beside the parent.
    CoParent(NodeId),
    /// The change that made it is applied to the parent, and no refiner is asked.
    CherryPick(NodeId),
}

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

impl Order {
    pub fn of(parent: Option<NodeId>) -> Self {
        Self { parent, ..Self::default() }
    }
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

impl Donor {
    pub fn node(self) -> NodeId {
        let (Self::CoParent(node) | Self::CherryPick(node)) = self;
        node
    }
}
