//! What a strategy made of its tree: islands and moves, patch types and lessons, or a pool.

use harnesser_base::text::score;
use itertools::Itertools;

use super::{Cell, Table};
use crate::search::strategy::{Archipelago, Move, Note, validation};
use crate::search::{Donor, NodeId, Point, Tree};

/// What the strategy has to say of one node.
#[derive(Clone, Default)]
pub struct Standing {
    /// A word or two each, such as `island 1`, `rejected` or `new tool`.
    pub labels: Vec<String>,
    /// Why it was admitted or rejected, or what was learned from it.
    pub lesson: Option<String>,
}

pub fn standings(tree: &Tree) -> Vec<Standing> {
    let mut all = vec![Standing::default(); tree.nodes().len()];
    for note in tree.notes() {
        let (node, is_kept, labels, lesson) = match note {
            Note::Admission { node, island, admitted, why } => {
                (node, admitted, vec![format!("island {island}")], why)
            }
            Note::Reflection { node, changes, accepted, lesson, .. } => {
                (node, accepted, changes.iter().map(ToString::to_string).collect(), lesson)
            }
            _ => continue,
        };
        all[*node].labels.extend((!is_kept).then(|| "rejected".into()).into_iter().chain(labels));
        all[*node].lesson.get_or_insert_with(|| lesson.clone());
    }
    for (standing, node) in all.iter_mut().zip(tree.nodes()) {
        standing.labels.extend(node.order.donor.map(|donor| match donor {
            Donor::CoParent(other) => format!("graft of {other}"),
            Donor::CherryPick(other) => format!("cherry-pick of {other}"),
        }));
    }
    all
}

/// Only those that have rows, so none for a strategy that keeps no notes.
pub fn tables(tree: &Tree) -> Vec<Table> {
    let all = [islands(tree), moves(tree), rejected(tree), patches(tree), pool(tree)];
    all.into_iter().filter(|table| !table.rows.is_empty()).collect()
}

fn numbers(nodes: &[NodeId]) -> Cell {
    Cell::text(&nodes.iter().join(", "))
}

fn islands(tree: &Tree) -> Table {
    let islands = Archipelago::of(tree, 1).islands;
    let is_used = islands.iter().any(|island| island.turns > 0);
    let rows = islands.iter().enumerate().filter(|_| is_used).map(|(index, island)| {
        let children = tree.nodes().iter().filter(|node| node.order.island == Some(index));
        let best = island.members.iter().map(|&it| tree.nodes()[it].heuristic()).reduce(f64::max);
        vec![
            Cell::text(&format!("island {index}")),
            Cell::text(&children.map(|node| &node.origin.author.name).dedup().join(", then ")),
            Cell::number(island.turns),
            numbers(&island.members),
            numbers(&island.rejected),
            Cell::number(best.map(score).unwrap_or_default()),
        ]
    });
    Table::new(
        "Islands",
        &["island", "written by", "turns", "admitted", "rejected", "best score"],
        rows,
    )
}

fn moves(tree: &Tree) -> Table {
    let rows = tree.notes().filter_map(|note| {
        let Note::Orchestration { by_model, diagnosis, moves } = note else { return None };
        let author = if *by_model { "the model" } else { "the rules" };
        Some(vec![Cell::text(&Move::list(moves)), Cell::text(author), Cell::remark(diagnosis)])
    });
    Table::new("The orchestrator's moves", &["moves", "made by"], rows)
}

fn rejected(tree: &Tree) -> Table {
    let rows = tree.notes().filter_map(|note| {
        let Note::Admission { node, island, admitted: false, why } = note else { return None };
        Some(vec![Cell::text(&format!("node {node}")), Cell::number(island), Cell::text(why)])
    });
    Table::new("Rejected children", &["child", "island", "why"], rows)
}

fn patches(tree: &Tree) -> Table {
    let mut epoch = 0;
    let rows = tree.notes().filter_map(|note| {
        if let Note::Draw { epoch: drawn, .. } = note {
            epoch = drawn + 1;
        }
        let Note::Reflection { node, changes, accepted, fates, lesson } = note else { return None };
        let is_capability = changes.iter().any(|change| change.is_capability());
        let kind = if is_capability { "capability" } else { "steering" };
        Some(vec![
            Cell::text(&format!("node {node}")),
            Cell::number(epoch),
            Cell::text(&format!("{kind}: {}", changes.iter().format(", "))),
            Cell::text(&fates.iter().map(|(_, fate)| fate).join(", ")),
            Cell::text(if *accepted { "accepted" } else { "rejected" }),
            Cell::remark(&format!("Lesson: {lesson}")),
        ])
    });
    Table::new("Patches and their lessons", &["patch", "epoch", "type", "its batch", "gate"], rows)
}

fn pool(tree: &Tree) -> Table {
    let fixed = validation(tree);
    let members =
        fixed.iter().flat_map(|fixed| tree.nodes().iter().enumerate().map(move |it| (fixed, it)));
    let rows = members.map(|(fixed, (id, node))| {
        let point = Point::of(node, fixed);
        let parent = node.origin.parent.map_or("seed".into(), |parent| format!("node {parent}"));
        vec![
            Cell::text(&format!("node {id}")),
            Cell::text(&parent),
            Cell::number(score(point.accuracy)),
            Cell::number(format!("{:.0}", point.tokens)),
            Cell::number(node.refinements),
        ]
    });
    Table::new(
        "The pool",
        &["program", "from", "fitness on the fixed tasks", "tokens", "times drawn"],
        rows,
    )
}
