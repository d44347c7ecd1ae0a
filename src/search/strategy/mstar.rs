//! M⋆ (arXiv 2604.11811): a pool that keeps every child, and a softmax over a fixed validation set.

use std::collections::BTreeSet;

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_base::stop::{Stop, StopReason};
use harnesser_base::text::score;
use harnesser_verify::Task;
use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::{Note, Step, Strategy, latest, softmax, validation};
use crate::refine::{Direction, Form};
use crate::search::{Batch, Entry, NodeId, Order, TaskSampler, Tree};

const SEEDS: usize = 3;
const TEMPERATURE: f64 = 0.15;
const ROTATING: usize = 5;
/// How many of the rotating tasks may be ones that a verdict has retired.
const RETIRED: usize = 2;
const FAILURES_SHOWN: usize = 3;
/// The validation set is picked from this many times as many tasks.
const CHOICE: usize = 3;

pub struct MStar<'a> {
    pub sampler: TaskSampler,
    /// Some of the text that a task shows, by which tasks are told apart.
    pub sketch: &'a dyn Fn(Task) -> Result<String>,
}

impl MStar<'_> {
    /// The paper's 20, after the seeds.
    pub const ITERATIONS: u64 = SEEDS as u64 + 20;

    /// Each next task is the one least like any that is already picked.
    fn pick_validation(&self, stop: &Stop) -> Result<Step> {
        let mut left = Vec::new();
        for task in self.sampler.held_out_tasks(CHOICE * self.sampler.size) {
            if stop.is_due() {
                return Ok(Step::Stop(StopReason::Time));
            }
            let text = (self.sketch)(task)?;
            let pairs = text.split_whitespace().tuple_windows().map(|(a, b)| [a, b].join(" "));
            left.push((task, pairs.collect::<BTreeSet<_>>(), 0.0));
        }
        let mut picked = Vec::new();
        while picked.len() < self.sampler.size
            && let Some(next) = left.iter().map(|it| it.2).position_min_by(f64::total_cmp)
        {
            let (task, own, _) = left.remove(next);
            for (_, pairs, likeness) in &mut left {
                let shared = own.intersection(pairs).count() as f64;
                *likeness = likeness.max(shared / own.union(pairs).count().max(1) as f64);
            }
            picked.push(task);
        }
        Ok(Step::Note(Note::Validation { tasks: picked }))
    }

    /// New tasks for each iteration.
    fn rotating(&self, tree: &Tree, rng: &mut Rng) -> Batch {
        let first = ROTATING * tree.next_ticket() as usize;
        let mut tasks = tree.retired_tasks().choose_multiple(rng, RETIRED).copied().collect_vec();
        tasks.extend(self.sampler.training(first + tasks.len()..first + ROTATING));
        Batch::training(tasks)
    }
}

impl Strategy for MStar<'_> {
    fn plan(&self, tree: &Tree, rng: &mut Rng, stop: &Stop) -> Result<Step> {
        let Some(fixed) = validation(tree) else {
            return self.pick_validation(stop);
        };
        let pool = tree.nodes().iter().map(|node| node.accuracy(&fixed)).enumerate().collect_vec();
        let seed = tree.iterations() as usize;
        let Some(parent) = softmax(&pool, TEMPERATURE, rng).filter(|_| seed >= SEEDS) else {
            let direction = Direction { seed, ..Direction::default() };
            return Ok(Step::Refine(Order { batch: Some(fixed), direction, ..Order::default() }));
        };
        let rotating = self.rotating(tree, rng);
        Ok(Step::complete(tree, [parent], &rotating).unwrap_or_else(|| {
            let direction = Direction {
                form: Form::Patch,
                most_failures: Some(FAILURES_SHOWN),
                lineage: latest(lineage(tree, parent, &fixed)),
                ..Direction::default()
            };
            let (shown, batch) = (Some(rotating.tasks), Some(fixed));
            Step::Refine(Order { shown, batch, direction, ..Order::of(Some(parent)) })
        }))
    }

    fn review(&self, tree: &Tree, _: &Stop) -> Result<Option<Step>> {
        Ok(validation(tree).and_then(|fixed| Step::complete(tree, 0..tree.nodes().len(), &fixed)))
    }

    fn choose(&self, tree: &Tree) -> Option<NodeId> {
        tree.fittest(0..tree.nodes().len(), &validation(tree)?)
    }
}

/// The parent's ancestors, itself, and what has been tried on it before.
fn lineage(tree: &Tree, parent: NodeId, fixed: &Batch) -> Vec<String> {
    let ancestry = tree.ancestry(parent).collect_vec();
    let line = |entry: &Entry| match entry {
        &Entry::Child(id) => {
            let node = &tree.nodes()[id];
            let kin = match node.origin.parent {
                _ if id == parent => "the current code",
                _ if ancestry.contains(&id) => "an ancestor",
                own if own == Some(parent) => "an earlier child",
                _ => return None,
            };
            let fitness = score(node.accuracy(fixed));
            Some(format!("{kin} scored {fitness}: {}", node.candidate.summary))
        }
        Entry::Setback { order, why } if order.parent == Some(parent) => {
            Some(format!("an earlier patch failed: {why}"))
        }
        _ => None,
    };
    tree.history().iter().filter_map(line).collect()
}
