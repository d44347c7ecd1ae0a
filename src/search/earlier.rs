//! Telling a model what its earlier refinements tried, and how they fared.

use harnesser_base::text::{excerpt, score};

use super::{Entry, NodeId, Tree};

const MOST_TOLD: usize = 6;
const LONGEST_CAUSE: usize = 200;

/// A line for each of the latest, oldest first, for a model that is to refine `current`.
pub fn attempts(tree: &Tree, current: Option<NodeId>) -> Vec<String> {
    let is_ours = |entry: &Entry| match entry {
        Entry::Child(id) => tree.nodes()[*id].origin.author.trusted,
        _ => false,
    };
    let models = tree.history().rsplit(is_ours).next().unwrap_or_default();
    let mut told: Vec<_> = models.iter().filter_map(|it| line(tree, it, current)).collect();
    told.split_off(told.len().saturating_sub(MOST_TOLD))
}

fn line(tree: &Tree, entry: &Entry, current: Option<NodeId>) -> Option<String> {
    let change = |parent| match current {
        Some(_) if current == parent => "A change to the current code",
        _ => "An attempt",
    };
    match entry {
        Entry::Child(id) => {
            let node = &tree.nodes()[*id];
            let subject =
                if Some(*id) == current { "The current code" } else { change(node.origin.parent) };
            let tally = node.verdict.as_ref().map_or(&node.score.tally, |it| &it.tally);
            let found = tally.in_words().map(|it| format!(", with {it}")).unwrap_or_default();
            let (summary, heuristic) = (&node.candidate.summary, score(node.heuristic()));
            Some(format!("{subject} ({summary}) scored {heuristic} of 1{found}."))
        }
        Entry::Setback { order, why } => {
            let why = excerpt(why, LONGEST_CAUSE);
            Some(format!("{} came to nothing: {why}", change(order.parent)))
        }
        Entry::Note(_) => None,
    }
}
