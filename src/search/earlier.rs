//! Telling a model what its earlier refinements tried, and how they fared.

use harnesser_base::text::{excerpt, score};

use super::{Entry, NodeId, Tree};
use crate::report::mistakes;

const MOST_TOLD: usize = 6;
const LONGEST_CAUSE: usize = 200;

/// A line for each of the latest, oldest first, for a model that is to refine `current`.
pub fn attempts(tree: &Tree, current: Option<NodeId>) -> Vec<String> {
    let of =
        |parent| if current.is_some() && current == parent { " to the current code" } else { "" };
    let is_ours = |entry: &&Entry| matches!(entry, Entry::Child(id) if tree.nodes()[*id].origin.author.trusted);
    let told =
        tree.history().iter().rev().take_while(|it| !is_ours(it)).filter_map(|entry| match entry {
            Entry::Child(id) => {
                let node = &tree.nodes()[*id];
                let tally = node.verdict.as_ref().map_or(&node.score.tally, |it| &it.tally);
                let subject = match Some(*id) == current {
                    true => "The current code".to_owned(),
                    false => format!("A change{}", of(node.origin.parent)),
                };
                let found = mistakes(tally).map(|it| format!(", with {it}")).unwrap_or_default();
                Some(format!(
                    "{subject} ({}) scored {} of 1{found}.",
                    node.candidate.summary,
                    score(node.heuristic())
                ))
            }
            Entry::Setback { order, why } => Some(format!(
                "A change{} could not be used: {}",
                of(order.parent),
                excerpt(why, LONGEST_CAUSE)
            )),
            Entry::Note(_) => None,
        });
    let mut told: Vec<_> = told.take(MOST_TOLD).collect();
    told.reverse();
    told
}
