//! AutoSaddler's EvoDAG: the tree with a second kind of edge, along which one patch is carried over.

use std::collections::BTreeSet;

use harnesser_verify::Candidate;

use crate::search::{Donor, NodeId, Tree};

/// `base` with the patch that made `pick`, unless they conflict or the result is not new.
pub fn cherry_pick(tree: &Tree, base: NodeId, pick: NodeId) -> Option<Candidate> {
    let [base, pick] = [base, pick].map(|node| &tree.nodes()[node]);
    let before = &tree.nodes()[pick.origin.parent?].candidate.code;
    let code = diffy::merge(before, &base.candidate.code, &pick.candidate.code).ok()?;
    let summary = format!("cherry-picked: {}", pick.candidate.summary);
    (!tree.holds(&code)).then(|| Candidate { code, summary, ..base.candidate.clone() })
}

/// The nodes whose patches `node` has, by edges of either kind, or has been offered.
pub(super) fn inheritance(tree: &Tree, node: NodeId) -> BTreeSet<NodeId> {
    let ancestry: BTreeSet<_> = tree.ancestry(node).collect();
    let picks = tree.nodes().iter().enumerate().filter_map(|(id, it)| match it.order.donor? {
        Donor::CherryPick(pick) if ancestry.contains(&id) || it.origin.parent == Some(node) => {
            Some(pick)
        }
        _ => None,
    });
    picks.chain(ancestry.iter().copied()).collect()
}
