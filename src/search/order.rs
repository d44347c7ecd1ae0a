//! The refinements that a strategy orders.

use harnesser_verify::Task;
use serde::{Deserialize, Serialize};

use super::{Batch, NodeId};
use crate::refine::Direction;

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
    /// Whether the child goes straight to its verdict, which then stands for its quick score.
    pub is_first_try: bool,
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

impl Order {
    pub fn of(parent: Option<NodeId>) -> Self {
        Self { parent, ..Self::default() }
    }
}

impl Donor {
    pub fn node(self) -> NodeId {
        let (Self::CoParent(node) | Self::CherryPick(node)) = self;
        node
    }
}
