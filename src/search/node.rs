//! One harness in the tree, with all that has been measured of it.

use std::collections::BTreeMap;

use harnesser_verify::{Attempt, Candidate, Counterexample, Score, Task, VERDICT_VERSION, Verdict};

use super::{Batch, NodeId, Order, Point, Ticket};
use crate::refine::Author;

#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub parent: Option<NodeId>,
    pub author: Author,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub origin: Origin,
    pub order: Order,
    /// The ticket of its first ancestor.
    pub line: Ticket,
    pub candidate: Candidate,
    /// The latest quick score, or its score on the held-out tasks if it has met them since.
    pub score: Score,
    pub verdict: Option<Verdict>,
    pub has_complete_verdict: bool,
    pub(super) verdict_version: u32,
    /// Whether its last verdict no longer counts. Search may still learn from it.
    pub is_withdrawn: bool,
    /// How many times the node has been refined. None of them ended the search.
    pub refinements: u32,
    /// The size of the bank that `score` accounts for.
    pub(super) bank_seen: usize,
    pub(super) attempts: BTreeMap<Task, Attempt>,
    /// Its mistakes on training tasks.
    pub(super) traces: Vec<Counterexample>,
}

impl Node {
    /// The quick score, lowered to a failed verdict's.
    pub fn heuristic(&self) -> f64 {
        self.verdict.iter().map(|verdict| verdict.heuristic).fold(self.score.heuristic, f64::min)
    }

    /// Whether it is `exact` or, on a log, `fits`.
    pub fn is_exact(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.status.is_flawless())
    }

    /// Its verdict, unless that was withdrawn.
    pub fn standing_verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|_| !self.is_withdrawn)
    }

    /// Whether a verdict that may have ended the search was withdrawn, and none has followed.
    pub(super) fn is_owed_verdict(&self) -> bool {
        self.is_withdrawn && (self.verdict.is_none() || self.awaits_verdict())
    }

    pub fn has_older_verdict(&self) -> bool {
        self.verdict.is_some() && self.verdict_version < VERDICT_VERSION
    }

    /// The mistakes that refiners may see: a verdict's first, since it looks harder.
    pub fn failures(&self) -> Vec<&Counterexample> {
        let judged = self.verdict.iter().flat_map(|verdict| &verdict.counterexamples);
        let traced = self.traces.iter().filter(|it| !self.score.counterexamples.contains(it));
        judged
            .chain(&self.score.counterexamples)
            .chain(traced)
            .filter(|it| !it.privileged)
            .collect()
    }

    pub fn attempt(&self, task: Task) -> Option<&Attempt> {
        self.attempts.get(&task)
    }

    pub fn solves(&self, task: Task) -> bool {
        self.attempt(task).is_some_and(Attempt::is_solved)
    }

    pub fn unmet(&self, batch: &Batch) -> Vec<Task> {
        batch.tasks.iter().copied().filter(|&task| self.attempt(task).is_none()).collect()
    }

    pub fn accuracy(&self, batch: &Batch) -> f64 {
        Point::of(self, batch).accuracy
    }

    /// Whether its score is from tasks, and not a quick score.
    pub(super) fn has_only_met_tasks(&self) -> bool {
        !self.score.attempts.is_empty()
    }

    pub(super) fn note_attempts(&mut self, score: &Score) {
        self.attempts.extend(score.attempts.iter().map(|attempt| (attempt.task, *attempt)));
        self.traces
            .extend(score.counterexamples.iter().filter(|_| !score.attempts.is_empty()).cloned());
    }

    /// Whether it is a policy or an agent that has moved illegally in its verdict.
    pub(super) fn is_disqualified(&self) -> bool {
        self.verdict.as_ref().is_some_and(|it| it.rewards.is_some() && it.tally.errors() > 0)
    }

    pub(super) fn merit(&self) -> f64 {
        if self.is_disqualified() { 0.0 } else { self.score.heuristic }
    }

    /// Whether it is a first try that has yet to be measured.
    pub(super) fn is_unscored(&self) -> bool {
        self.order.is_first_try && self.score.tally.steps == 0 && self.verdict.is_none()
    }

    /// Whether nothing known speaks against the node, so that a full verdict could end the search.
    pub fn awaits_verdict(&self) -> bool {
        (self.score.heuristic >= 1.0 || self.is_unscored())
            && self.candidate.caveat.is_none()
            && !self.has_complete_verdict
            && self.verdict.as_ref().is_none_or(|verdict| verdict.tally.errors() == 0)
    }
}
