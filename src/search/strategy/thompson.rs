//! Thompson sampling over the tree, as in REx (Tang et al. 2024) and AutoHarness.

use harnesser_base::seed::Rng;
use harnesser_base::{Result, Stop};
use itertools::Itertools;
use rand_distr::{Beta, Distribution};

use super::{NodeId, Step, Strategy, Tree};

pub struct Thompson {
    /// C: how many refinements' worth of evidence a heuristic counts for.
    pub weight: f64,
}

impl Thompson {
    /// AutoHarness's weight, under which the heuristic counts for little.
    pub const PAPER: Self = Self { weight: 1.0 };

    /// Beta(1 + C·h, 1 + C·(1 − h) + N), for heuristic h and N refinements. One in flight counts as
    /// failed, which spreads them over the tree.
    fn promise(&self, tree: &Tree, node: NodeId) -> Beta<f64> {
        let heuristic = tree.nodes()[node].heuristic().clamp(0.0, 1.0);
        let refinements = tree.attempts(node, tree.next_ticket());
        let losses = self.weight * (1.0 - heuristic) + f64::from(refinements);
        Beta::new(1.0 + self.weight * heuristic, 1.0 + losses).expect("both shapes are at least 1")
    }
}

impl Strategy for Thompson {
    fn plan(&self, tree: &Tree, rng: &mut Rng, _: &Stop) -> Result<Step> {
        let draws = (0..tree.nodes().len()).map(|node| self.promise(tree, node).sample(rng));
        Ok(Step::from_parent(tree, draws.position_max_by(f64::total_cmp)))
    }

    fn is_concurrent(&self) -> bool {
        true
    }
}
