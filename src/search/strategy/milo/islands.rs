//! The islands as they stand, worked out from the tree's history.

use harnesser_verify::Task;
use itertools::Itertools;

use super::Move;
use crate::search::strategy::Note;
use crate::search::{Entry, NodeId, Order, Tree};

const FIRST_ISLANDS: usize = 3;

#[derive(Debug, Default)]
pub struct Island {
    pub mutator: usize,
    /// The nodes that were admitted. None is ever put out, though it may be crowded off the front.
    pub members: Vec<NodeId>,
    pub rejected: Vec<NodeId>,
    /// The node that it was speciated around.
    pub founder: Option<NodeId>,
    /// What each of its turns came to. It only ever grows.
    pub lineage: Vec<String>,
    pub turns: usize,
    /// Whether it has admitted a child since the orchestrator last acted.
    pub has_advanced: bool,
    /// The island whose best is to be the co-parent of its next child.
    pub graft: Option<usize>,
}

#[derive(Debug)]
pub struct Archipelago {
    pub islands: Vec<Island>,
    /// The island whose turn it is.
    pub next: usize,
    /// Once the orchestrator has moved it.
    pub curriculum: Option<Vec<Task>>,
}

impl Archipelago {
    /// The first islands take one each of so many `mutators`, in turn.
    pub fn of(tree: &Tree, mutators: usize) -> Self {
        let islands =
            (0..FIRST_ISLANDS).map(|index| Island::new(index % mutators.max(1))).collect();
        let mut world = Self { islands, next: 0, curriculum: None };
        for entry in tree.history() {
            match entry {
                Entry::Child(node) => world.take_turn(&tree.nodes()[*node].order, None),
                Entry::Setback { order, why } => world.take_turn(order, Some(why)),
                Entry::Note(Note::Admission { node, island, admitted, why }) => {
                    let island = &mut world.islands[*island];
                    let (list, word) = match admitted {
                        true => (&mut island.members, "admitted"),
                        false => (&mut island.rejected, "rejected"),
                    };
                    list.push(*node);
                    island.has_advanced |= admitted;
                    let summary = &tree.nodes()[*node].candidate.summary;
                    island.lineage.push(format!("node {node} ({summary}) was {word}: {why}"));
                }
                Entry::Note(Note::Orchestration { moves, .. }) => {
                    world.islands.iter_mut().for_each(|island| island.has_advanced = false);
                    moves.iter().for_each(|step| world.apply(step));
                }
                Entry::Note(_) => {}
            }
        }
        world
    }

    pub fn members(&self) -> impl Iterator<Item = NodeId> {
        self.islands.iter().flat_map(|island| island.members.iter().copied()).unique()
    }

    fn take_turn(&mut self, order: &Order, setback: Option<&String>) {
        let Some(index) = order.island else { return };
        let island = &mut self.islands[index];
        (island.turns, island.graft) = (island.turns + 1, None);
        island.lineage.extend(setback.map(|why| format!("a rewrite failed: {why}")));
        self.next = (index + 1) % self.islands.len();
    }

    fn apply(&mut self, step: &Move) {
        match step {
            Move::Reassign { island, mutator } => self.islands[*island].mutator = *mutator,
            Move::Graft { from, into } => self.islands[*into].graft = Some(*from),
            Move::Speciate { from, nodes } => {
                let (members, founder) = (nodes.clone(), nodes.first().copied());
                let mutator = self.islands[*from].mutator;
                self.islands.push(Island { members, founder, ..Island::new(mutator) });
            }
            Move::Curriculum { tasks } => self.curriculum = Some(tasks.clone()),
        }
    }
}

impl Island {
    fn new(mutator: usize) -> Self {
        Self { mutator, ..Self::default() }
    }
}
