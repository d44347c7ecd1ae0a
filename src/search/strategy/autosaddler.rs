//! AutoSaddler (arXiv 2608.23041): typed patches on small batches, behind a gate and dev selection.
//!
//! Its train set is the sampler's pool, its dev set the held-out tasks, and its test set the verdict's.

use std::fmt;

use harnesser_base::Result;
use harnesser_base::seed::{self, Rng};
use harnesser_base::stop::{Stop, StopReason};
use harnesser_base::text::{abridge, excerpt, score};
use harnesser_llm::edit::labelled;
use harnesser_llm::prompt::REFLECT;
use harnesser_verify::Task;
use itertools::Itertools;
use minijinja::context;
use serde::{Deserialize, Serialize};
use similar::TextDiff;

use super::evodag::{cherry_pick, inheritance};
use super::{Step, Strategy, latest};
use crate::refine::{Advisor, Direction, changes};
use crate::search::strategy::Note;
use crate::search::{Batch, Donor, Entry, NodeId, Order, TaskSampler, Tree};

const BATCH: usize = 3;
/// So many epochs in a row without a failure leave nothing to patch.
const CLEAN_EPOCHS: usize = 3;
const LONGEST_DIFF: usize = 4_000;
const LONGEST_LESSON: usize = 300;

pub struct AutoSaddler<'a> {
    pub sampler: TaskSampler,
    /// Words the lessons. Without one, a lesson states what became of the tasks.
    pub reflector: Option<&'a dyn Advisor>,
}

/// What a patch did to one task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Fixed,
    Regressed,
    StillFailing,
    StillPassing,
}

/// One batch, and the node that it was drawn for.
struct Draw<'t> {
    epoch: usize,
    base: NodeId,
    tasks: &'t [Task],
}

impl Strategy for AutoSaddler<'_> {
    fn plan(&self, tree: &Tree, _: &mut Rng, _: &Stop) -> Result<Step> {
        let dev = Some(self.sampler.held_out());
        let Some(best) = self.choose(tree) else {
            return Ok(Step::Refine(Order { batch: dev, ..Order::default() }));
        };
        // A draw that is the latest entry has had no patch yet.
        if let Some(Entry::Note(note)) = tree.history().last()
            && let Some(step) = Draw::of(note).and_then(|draw| draw.patch(tree))
        {
            return Ok(step);
        }
        let known = inheritance(tree, best);
        let mut strays = accepted(tree).filter(|node| !known.contains(node));
        Ok(
            match strays
                .find(|&pick| is_patch(tree, pick) && cherry_pick(tree, best, pick).is_some())
            {
                Some(pick) => {
                    let donor = Some(Donor::CherryPick(pick));
                    Step::Refine(Order { donor, batch: dev, ..Order::of(Some(best)) })
                }
                None => self.draw(tree, best),
            },
        )
    }

    fn review(&self, tree: &Tree, stop: &Stop) -> Result<Option<Step>> {
        if let Some(&Entry::Child(child)) = tree.history().last()
            && let Order { parent: Some(parent), batch: Some(batch), donor: None, .. } =
                &tree.nodes()[child].order
        {
            return Ok(Some(match Step::complete(tree, [child], batch) {
                Some(trial) => trial,
                None => Step::Note(self.reflect(tree, *parent, child, batch, stop)?),
            }));
        }
        Ok(Step::complete(tree, accepted(tree), &self.sampler.held_out()))
    }

    fn choose(&self, tree: &Tree) -> Option<NodeId> {
        tree.fittest(accepted(tree), &self.sampler.held_out())
    }
}

impl AutoSaddler<'_> {
    /// The next batch of this epoch's shuffle, or the first of the next. A train set on which
    /// nothing fails has no more to teach, and gives way to a new one.
    fn draw(&self, tree: &Tree, base: NodeId) -> Step {
        let draws = tree.notes().filter_map(Draw::of).collect_vec();
        let epoch = draws.last().map_or(0, |draw| draw.epoch);
        let drawn = |epoch: usize| draws.iter().filter(move |draw| draw.epoch == epoch);
        let is_clean = |epoch: &usize| !drawn(*epoch).any(|draw| draw.has_failure(tree));
        let next = |epoch: usize| {
            let train = self
                .sampler
                .pool((0..epoch).filter(is_clean).count())
                .into_iter()
                .chain(tree.retired_tasks());
            let left = train.filter(|task| drawn(epoch).all(|draw| !draw.tasks.contains(task)));
            let place = |it: &Task| seed::derive(it.seed + it.seat as u64, "shuffle", epoch as u64);
            let tasks = left.sorted_by_key(place).take(BATCH).collect_vec();
            (!tasks.is_empty()).then_some(Step::Note(Note::Draw { epoch, base, tasks }))
        };
        let may_go_on = || (0..=epoch).rev().take_while(is_clean).count() < CLEAN_EPOCHS;
        (next(epoch).or_else(|| next(epoch + 1).filter(|_| may_go_on())))
            .unwrap_or(Step::Stop(StopReason::Exhausted))
    }

    /// The gate: a patch is accepted only if the batch that it was written for scores higher.
    fn reflect(
        &self,
        tree: &Tree,
        parent: NodeId,
        node: NodeId,
        batch: &Batch,
        stop: &Stop,
    ) -> Result<Note> {
        let [old, new] = [parent, node].map(|id| &tree.nodes()[id]);
        let (before, after) = (old.accuracy(batch), new.accuracy(batch));
        let fate = |&task: &Task| (task, Fate::of(old.solves(task), new.solves(task)));
        let fates = batch.tasks.iter().map(fate).collect_vec();
        let tally = fates.iter().map(|it| it.1).sorted().dedup_with_count();
        let outcome = format!(
            "the batch went from {} to {}, with {}",
            score(before),
            score(after),
            tally.map(|(count, fate)| format!("{count} {fate}")).join(", ")
        );
        let (old, new) = (&old.candidate, &new.candidate);
        let advice = self.reflector.map(|reflector| {
            let diff = TextDiff::from_lines(&old.code, &new.code).unified_diff().to_string();
            let values = context! { intent => new.summary, diff => abridge(&diff, LONGEST_DIFF, 0), outcome };
            reflector.advise(REFLECT, values, node as u64, stop)
        });
        let advice = advice.transpose()?.flatten().unwrap_or_default();
        let lesson = match labelled(&advice, "lesson") {
            Some(lesson) => format!("{outcome}. {}", excerpt(lesson, LONGEST_LESSON)),
            None => outcome,
        };
        let changes = changes(&old.code, &new.code);
        Ok(Note::Reflection { node, changes, accepted: after > before, fates, lesson })
    }
}

impl<'t> Draw<'t> {
    fn of(note: &'t Note) -> Option<Self> {
        let Note::Draw { epoch, base, tasks } = note else { return None };
        Some(Self { epoch: *epoch, base: *base, tasks })
    }

    fn has_failure(&self, tree: &Tree) -> bool {
        !self.tasks.iter().all(|&task| tree.nodes()[self.base].solves(task))
    }

    /// Runs the batch, and then patches for it, unless nothing failed.
    fn patch(&self, tree: &Tree) -> Option<Step> {
        let batch = Batch::training(self.tasks.to_vec());
        Step::complete(tree, [self.base], &batch).or_else(|| {
            let (needs_capability, lineage) = (self.epoch == 0, latest(lessons(tree)));
            let direction = Direction { needs_capability, lineage, ..Direction::default() };
            let (shown, batch) = (Some(batch.tasks.clone()), Some(batch));
            let order = Order { shown, batch, direction, ..Order::of(Some(self.base)) };
            self.has_failure(tree).then_some(Step::Refine(order))
        })
    }
}

/// Whether a refiner made the node from another.
fn is_patch(tree: &Tree, node: NodeId) -> bool {
    matches!(tree.nodes()[node].order, Order { parent: Some(_), donor: None, .. })
}

/// The seed, the patches that passed the gate, and the cherry-picks of those.
fn accepted(tree: &Tree) -> impl Iterator<Item = NodeId> {
    tree.history().iter().filter_map(|entry| match *entry {
        Entry::Child(node) if !is_patch(tree, node) => Some(node),
        Entry::Note(Note::Reflection { node, accepted: true, .. }) => Some(node),
        _ => None,
    })
}

fn lessons(tree: &Tree) -> Vec<String> {
    let lesson = |entry: &Entry| match entry {
        Entry::Note(Note::Reflection { node, changes, accepted, lesson, .. }) => Some(format!(
            "{} ({}), {}: {lesson}",
            if *accepted { "accepted" } else { "rejected" },
            changes.iter().format(", "),
            tree.nodes()[*node].candidate.summary,
        )),
        Entry::Setback { why, .. } => Some(format!("not tried: {why}")),
        _ => None,
    };
    tree.history().iter().filter_map(lesson).collect()
}

impl Fate {
    fn of(passed: bool, passes: bool) -> Self {
        match (passed, passes) {
            (false, true) => Self::Fixed,
            (true, false) => Self::Regressed,
            (false, false) => Self::StillFailing,
            (true, true) => Self::StillPassing,
        }
    }
}

impl fmt::Display for Fate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Fixed => "fixed",
            Self::Regressed => "regressed",
            Self::StillFailing => "still failing",
            Self::StillPassing => "still passing",
        })
    }
}
