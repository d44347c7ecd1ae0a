//! MILO (arXiv 2609.38349): islands that evolve apart, and an orchestrator for when they stall.

mod islands;
mod orchestrator;

use harnesser_base::seed::Rng;
use harnesser_base::text::score;
use harnesser_base::{Result, Stop};
use itertools::Itertools;

pub use self::islands::Archipelago;
pub use self::orchestrator::Move;
use self::orchestrator::Orchestrator;
use super::{Step, Strategy, latest, softmax};
use crate::refine::{Advisor, Direction, Form};
use crate::search::pareto::EPSILON;
use crate::search::strategy::Note;
use crate::search::{Batch, Donor, Entry, Node, NodeId, Order, Point, TaskSampler, Tree};

/// P: the rounds without held-out progress that call in the orchestrator.
const PATIENCE: usize = 3;
const TEMPERATURE: f64 = 0.25;
/// What being like all the other members costs a parent, where dominating them all gains it 1.
const SIMILARITY_WEIGHT: f64 = 0.5;

pub struct Milo<'a> {
    pub sampler: TaskSampler,
    /// Their names. The first islands take one each, in turn.
    pub mutators: &'a [String],
    /// Without one, the orchestrator follows its rules.
    pub orchestrator: Option<&'a dyn Advisor>,
}

impl Milo<'_> {
    fn curriculum(&self, world: &Archipelago) -> Batch {
        let first = || self.sampler.training(0..self.sampler.size);
        Batch::training(world.curriculum.clone().unwrap_or_else(first))
    }

    /// The turns since the best held-out score last rose, or the orchestrator last acted.
    fn stall(&self, tree: &Tree) -> usize {
        let (dev, mut best, mut turns) = (self.sampler.held_out(), f64::NEG_INFINITY, 0);
        for entry in tree.history() {
            match *entry {
                Entry::Child(_) | Entry::Setback { .. } => turns += 1,
                Entry::Note(Note::Admission { node, admitted: true, .. })
                    if tree.nodes()[node].accuracy(&dev) > best =>
                {
                    (best, turns) = (tree.nodes()[node].accuracy(&dev), 0);
                }
                Entry::Note(Note::Orchestration { .. }) => turns = 0,
                Entry::Note(_) => {}
            }
        }
        turns
    }

    /// One turn of the island that is next.
    fn evolve(&self, tree: &Tree, world: &Archipelago, rng: &mut Rng) -> Step {
        let (index, curriculum) = (world.next, self.curriculum(world));
        let island = &world.islands[index];
        if let Some(trial) = Step::complete(tree, island.members.clone(), &curriculum) {
            return trial;
        }
        // Where two islands' seeds are the same code, one node has to serve both.
        if let Some(node) =
            self.choose(tree).filter(|_| island.members.is_empty() && island.turns > 0)
        {
            let why = "the island has no seed of its own".to_owned();
            return Step::Note(Note::Admission { node, island: index, admitted: true, why });
        }
        let best_of = |island: usize| {
            tree.fittest(world.islands[island].members.clone(), &self.sampler.held_out())
        };
        let (parent, donor) = match island.graft.and_then(best_of) {
            Some(donor) => (best_of(index), Some(Donor::CoParent(donor))),
            None => (softmax(&appeal(tree, &island.members, &curriculum), TEMPERATURE, rng), None),
        };
        let direction = Direction {
            mutator: island.mutator,
            seed: index,
            form: Form::File,
            lineage: latest(island.lineage.clone()),
            ..Direction::default()
        };
        let (island, batch) = (Some(index), Some(curriculum));
        Step::Refine(Order { donor, island, batch, direction, ..Order::of(parent) })
    }
}

impl Strategy for Milo<'_> {
    fn plan(&self, tree: &Tree, rng: &mut Rng, stop: &Stop) -> Result<Step> {
        let world = Archipelago::of(tree, self.mutators.len());
        if self.stall(tree) < PATIENCE * world.islands.len() || world.members().next().is_none() {
            return Ok(self.evolve(tree, &world, rng));
        }
        let curriculum = self.curriculum(&world);
        Orchestrator { milo: self, tree, world: &world, curriculum: &curriculum }.step(stop)
    }

    fn review(&self, tree: &Tree, _: &Stop) -> Result<Option<Step>> {
        let world = Archipelago::of(tree, self.mutators.len());
        if let Some(&Entry::Child(node)) = tree.history().last()
            && let Order { island: Some(island), batch: Some(batch), .. } =
                &tree.nodes()[node].order
        {
            let admission =
                || admission(tree, node, *island, &world.islands[*island].members, batch);
            return Ok(Some(Step::complete(tree, [node], batch).unwrap_or_else(admission)));
        }
        Ok(Step::complete(tree, world.members(), &self.sampler.held_out()))
    }

    fn choose(&self, tree: &Tree) -> Option<NodeId> {
        tree.fittest(Archipelago::of(tree, self.mutators.len()).members(), &self.sampler.held_out())
    }
}

/// A child is admitted only if it advances its own island's Pareto front.
fn admission(tree: &Tree, node: NodeId, island: usize, members: &[NodeId], batch: &Batch) -> Step {
    let point = |node: NodeId| Point::of(&tree.nodes()[node], batch);
    let own = point(node);
    let rival = members.iter().rfind(|&&member| point(member).covers(own));
    let mut standing = format!("it scores {} for {:.0} tokens", score(own.accuracy), own.tokens);
    if own.seconds > 0.0 {
        standing += &format!(" and {:.2} s", own.seconds);
    }
    let why = match rival {
        None => standing,
        Some(&rival) if point(rival).accuracy - own.accuracy > EPSILON => {
            format!("{standing}, and node {rival} scores {}", score(point(rival).accuracy))
        }
        Some(rival) => format!("{standing}, and node {rival} does as well at no more cost"),
    };
    Step::Note(Note::Admission { node, island, admitted: rival.is_none(), why })
}

/// For each member, the share of the others that it dominates, less its likeness to them.
fn appeal(tree: &Tree, members: &[NodeId], batch: &Batch) -> Vec<(NodeId, f64)> {
    let likeness = |a: &Node, b: &Node| {
        let scores = batch.tasks.iter().filter_map(|&it| Some((a.attempt(it)?, b.attempt(it)?)));
        1.0 - scores.map(|(a, b)| (a.score - b.score).abs()).sum::<f64>() / batch.tasks.len() as f64
    };
    let appeal = |&id: &NodeId| {
        let node = &tree.nodes()[id];
        let others = members.iter().filter(|&&other| other != id).map(|&it| &tree.nodes()[it]);
        let each = others.map(|other| {
            let dominates = Point::of(node, batch).dominates(Point::of(other, batch));
            f64::from(dominates) - SIMILARITY_WEIGHT * likeness(node, other)
        });
        (id, each.sum::<f64>() / (members.len() - 1).max(1) as f64)
    };
    members.iter().map(appeal).collect_vec()
}
