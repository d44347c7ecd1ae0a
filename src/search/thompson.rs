//! Thompson sampling over the tree, as in REx (Tang et al. 2024) and AutoHarness.

use rand_distr::{Beta, Distribution};

use super::{Node, NodeId, Strategy, Tree};
use crate::seed::Rng;

/// C: how many refinements' worth of evidence a heuristic counts for. REx's examples use 20.
const HEURISTIC_WEIGHT: f64 = 20.0;

pub struct Thompson;

impl Strategy for Thompson {
    fn select(&self, tree: &Tree, rng: &mut Rng) -> Option<NodeId> {
        let draws = tree.nodes().iter().map(|node| promise(node).sample(rng));
        draws.enumerate().max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(node, _)| node)
    }
}

/// Beta(1 + C·h, 1 + C·(1 − h) + N), for heuristic h and N failed refinements.
fn promise(node: &Node) -> Beta<f64> {
    let heuristic = node.heuristic().clamp(0.0, 1.0);
    let wins = HEURISTIC_WEIGHT * heuristic;
    let losses = HEURISTIC_WEIGHT * (1.0 - heuristic) + f64::from(node.refinements);
    Beta::new(1.0 + wins, 1.0 + losses).expect("both shapes are at least 1")
}
