//! The choices of a recorded search, made again.

use std::collections::BTreeMap;

use harnesser_base::seed::Rng;
use harnesser_base::{Result, Stop};

use super::{Step, Strategy};
use crate::search::{NodeId, Ticket, Tree};

/// The parent of each refinement. Sampling again would not do: where the recorded run was stopped
/// and resumed, it chose from another tree.
pub struct Replay(pub BTreeMap<Ticket, Option<NodeId>>);

impl Strategy for Replay {
    fn plan(&self, tree: &Tree, _: &mut Rng, _: &Stop) -> Result<Step> {
        let parent = self.0.get(&tree.next_ticket()).copied().flatten();
        Ok(Step::from_parent(tree, parent.filter(|&parent| parent < tree.nodes().len())))
    }
}
