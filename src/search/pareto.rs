//! Comparing harnesses by accuracy, tokens and latency at once.

use harnesser_verify::Attempt;
use itertools::Itertools;

use super::{Batch, Node};

/// A gap in accuracy of up to this much is taken for a tie.
pub const EPSILON: f64 = 0.01;
/// Latency is measured, so a gap of up to this share is taken for noise.
const JITTER: f64 = 0.1;

/// Means over some tasks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub accuracy: f64,
    pub tokens: f64,
    pub seconds: f64,
}

impl Point {
    /// Tasks that the node has not met count for nothing.
    pub fn of(node: &Node, batch: &Batch) -> Self {
        Self::mean(batch.tasks.iter().filter_map(|task| node.attempt(*task)), batch.tasks.len())
    }

    /// Over `count` tasks, of which those with no attempt count for nothing.
    pub fn mean<'a>(attempts: impl Iterator<Item = &'a Attempt> + Clone, count: usize) -> Self {
        let (attempts, count) = (|| attempts.clone(), count.max(1) as f64);
        Self {
            accuracy: attempts().fold(0.0, |sum, it| sum + it.score) / count,
            tokens: attempts().map(|it| it.tokens as f64).sum::<f64>() / count,
            seconds: attempts().map(|it| it.seconds).sum::<f64>() / count,
        }
    }

    /// Whether `other` adds nothing to a front that holds this point. Accuracy decides when the
    /// gap exceeds ε, and otherwise cost does.
    pub fn covers(self, other: Self) -> bool {
        let gap = self.accuracy - other.accuracy;
        let is_as_cheap =
            self.tokens <= other.tokens && (1.0 - JITTER) * self.seconds <= other.seconds;
        if gap.abs() > EPSILON { gap > 0.0 } else { is_as_cheap }
    }

    pub fn dominates(self, other: Self) -> bool {
        self.covers(other) && !other.covers(self)
    }

    /// The places of `points`, by how many of the others dominate each, and then by accuracy.
    ///
    /// Fronts cannot be peeled off one by one, since ε lets dominance go round in a circle.
    pub fn ranking(points: &[Self]) -> Vec<usize> {
        let rank = |at: usize| points.iter().filter(|other| other.dominates(points[at])).count();
        let by_accuracy = |a: usize, b: usize| points[b].accuracy.total_cmp(&points[a].accuracy);
        (0..points.len())
            .sorted_by(|&a, &b| rank(a).cmp(&rank(b)).then(by_accuracy(a, b)))
            .collect()
    }
}
