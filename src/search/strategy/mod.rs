//! Strategies: where to search next, one file a method.
//!
//! A strategy keeps no state. It reads the tree, and what it decides goes back into the tree as a
//! [`Step`], so every one of them resumes for free.

mod autosaddler;
mod baselines;
mod evodag;
mod milo;
mod mstar;
mod note;
mod replay;
mod thompson;

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_base::stop::{Stop, StopReason};
use rand::seq::IndexedRandom;

pub use self::autosaddler::{AutoSaddler, Fate};
pub use self::baselines::{BestOfN, Greedy};
pub use self::evodag::cherry_pick;
pub use self::milo::{Archipelago, Milo, Move};
pub use self::mstar::MStar;
pub use self::note::{Note, validation};
pub use self::replay::Replay;
pub use self::thompson::Thompson;
use super::{Batch, NodeId, Order, Tree};

/// How many entries of a lineage a refiner is shown: the latest.
const LINEAGE_SHOWN: usize = 30;

pub trait Strategy {
    /// The next step toward a refinement. `rng` is the same until one is issued.
    fn plan(&self, tree: &Tree, rng: &mut Rng, stop: &Stop) -> Result<Step>;

    /// What is left to measure or decide about the nodes that there are. It comes before all else,
    /// even when the iterations have run out.
    fn review(&self, _tree: &Tree, _stop: &Stop) -> Result<Option<Step>> {
        Ok(None)
    }

    /// The node to end on, if the method has a rule of its own for that.
    fn choose(&self, _tree: &Tree) -> Option<NodeId> {
        None
    }

    /// Whether it can plan while refinements are in flight.
    fn is_concurrent(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Refine(Order),
    /// Run the node on those of the tasks that it has not met.
    Try(NodeId, Batch),
    Note(Note),
    Stop(StopReason),
}

impl Step {
    /// Refines `parent`, unless the model is taking over from the inducer's best node.
    fn from_parent(tree: &Tree, parent: Option<NodeId>) -> Self {
        Self::Refine(Order::of(tree.lead().or(parent)))
    }

    /// The trial of the first of `nodes` that has not met all of `batch`.
    fn complete(
        tree: &Tree,
        nodes: impl IntoIterator<Item = NodeId>,
        batch: &Batch,
    ) -> Option<Self> {
        let mut nodes = nodes.into_iter();
        let node = nodes.find(|&node| !tree.nodes()[node].unmet(batch).is_empty())?;
        Some(Self::Try(node, batch.clone()))
    }
}

/// Draws each node in proportion to e to the power of its worth over `temperature`.
fn softmax(nodes: &[(NodeId, f64)], temperature: f64, rng: &mut Rng) -> Option<NodeId> {
    nodes.choose_weighted(rng, |(_, worth)| (worth / temperature).exp()).ok().map(|it| it.0)
}

fn latest(mut lineage: Vec<String>) -> Vec<String> {
    lineage.split_off(lineage.len().saturating_sub(LINEAGE_SHOWN))
}
