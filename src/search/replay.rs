//! The choices of a recorded search, made again.

use std::collections::BTreeMap;

use super::{NodeId, Strategy, Ticket, Tree};
use crate::seed::Rng;

/// The parent of each refinement. Sampling again would not do: where the recorded run was stopped
/// and resumed, it chose from another tree.
pub struct Replay(pub BTreeMap<Ticket, Option<NodeId>>);

impl Strategy for Replay {
    fn select(&self, tree: &Tree, _: &mut Rng) -> Option<NodeId> {
        self.0.get(&tree.next_ticket())?.filter(|&parent| parent < tree.nodes().len())
    }
}
