//! The two searches that a method has to beat.

use harnesser_base::seed::Rng;
use harnesser_base::{Result, Stop};
use itertools::Itertools;

use super::{Step, Strategy};
use crate::refine::Direction;
use crate::search::{Node, Order, Tree};

/// Always refines the best node, and of equals the latest.
pub struct Greedy;

/// Samples candidates from scratch. None sees another, or another's mistakes.
pub struct BestOfN;

impl Strategy for Greedy {
    fn plan(&self, tree: &Tree, _: &mut Rng, _: &Stop) -> Result<Step> {
        let best = tree.nodes().iter().map(Node::heuristic).position_max_by(f64::total_cmp);
        Ok(Step::from_parent(tree, best))
    }

    fn is_concurrent(&self) -> bool {
        true
    }
}

impl Strategy for BestOfN {
    fn plan(&self, tree: &Tree, _: &mut Rng, _: &Stop) -> Result<Step> {
        let direction = Direction { seed: tree.next_ticket() as usize, ..Direction::default() };
        Ok(Step::Refine(Order { is_independent: true, direction, ..Order::default() }))
    }

    fn is_concurrent(&self) -> bool {
        true
    }
}
