//! Tree search over harnesses: a strategy picks a node, a refiner improves it, an objective scores it.

mod budget;
mod objective;
#[cfg(test)]
mod tests;
mod thompson;
mod tree;

pub use budget::{Budget, StopReason};
pub use objective::{Checker, Code, Objective};
pub use thompson::Thompson;
pub use tree::{Event, Node, NodeId, Origin, Tree};

use crate::Result;
use crate::progress::Progress;
use crate::refine::{Refiner, Request};
use crate::score::{Effort, Score, Status, Until, Verdict};
use crate::seed::{self, Rng};
use crate::stop::Stop;

/// Where to search next. A strategy keeps no state outside the tree, so it resumes for free.
pub trait Strategy {
    /// The node to refine, or `None` to ask for a candidate from scratch.
    fn select(&self, tree: &Tree, rng: &mut Rng) -> Option<NodeId>;
}

pub struct Search<'a> {
    pub strategy: &'a dyn Strategy,
    pub objective: &'a dyn Objective,
    pub refiner: &'a mut dyn Refiner,
    /// Makes an event durable. The tree learns of it only afterwards.
    pub journal: &'a mut dyn FnMut(&Event) -> Result<()>,
    pub progress: &'a dyn Fn(&Progress),
    pub budget: Budget,
    pub seed: u64,
    pub stop: &'a Stop,
}

enum Task {
    Refine(Option<NodeId>),
    Judge(NodeId),
    End(StopReason),
}

impl Search<'_> {
    /// Grows `tree`, whether empty or replayed, until its chosen node has a verdict.
    pub fn run(&mut self, tree: &mut Tree) -> Result<StopReason> {
        // Time may have run out on the last node's score before the run was resumed.
        if tree.nodes().last().is_some_and(Node::has_unfinished_score) {
            self.rescore(tree, tree.nodes().len() - 1, &self.refining_stop())?;
        }
        let reason = loop {
            self.stop.check()?;
            match self.ask(tree) {
                Task::Refine(parent) => match self.refine(tree, parent)? {
                    Some(event) => self.tell(tree, event)?,
                    None if self.refining_stop().is_due() => break StopReason::Time,
                    None => break StopReason::Exhausted,
                },
                Task::Judge(node) => self.judge(tree, node, Until::Mistake)?,
                Task::End(reason) => break reason,
            }
        };
        self.conclude(tree)?;
        Ok(if tree.exact().is_some() { StopReason::Exact } else { reason })
    }

    /// What to do next. Apart from the clock, only the tree and the seed decide.
    fn ask(&self, tree: &Tree) -> Task {
        let unjudged = tree.nodes().last().is_some_and(Node::awaits_verdict);
        if tree.exact().is_some() {
            Task::End(StopReason::Exact)
        } else if self.refining_stop().is_due() {
            Task::End(StopReason::Time)
        } else if unjudged {
            Task::Judge(tree.nodes().len() - 1)
        } else if self.budget.iterations.is_some_and(|most| tree.iterations() >= most) {
            Task::End(StopReason::Iterations)
        } else {
            let mut rng = seed::rng(self.seed, "strategy", tree.iterations());
            Task::Refine(self.strategy.select(tree, &mut rng))
        }
    }

    fn tell(&mut self, tree: &mut Tree, event: Event) -> Result<()> {
        // Work that an interrupt cut short is dropped, so that resuming gives the same result.
        self.stop.check()?;
        (self.journal)(&event)?;
        match &event {
            Event::Added { candidate, score, .. } => (self.progress)(&Progress::Scored {
                node: tree.nodes().len(),
                heuristic: score.heuristic,
                summary: candidate.summary.clone(),
            }),
            Event::Judged { node, verdict, .. } => (self.progress)(&Progress::Judged {
                node: *node,
                status: verdict.status,
                errors: verdict.tally.errors(),
                steps: verdict.tally.steps,
            }),
            Event::Repeated { .. } | Event::Rescored { .. } | Event::Chosen { .. } => {}
        }
        tree.tell(event);
        Ok(())
    }

    fn refining_stop(&self) -> Stop {
        self.stop.by(self.budget.refining_deadline())
    }

    fn refine(&mut self, tree: &Tree, parent: Option<NodeId>) -> Result<Option<Event>> {
        (self.progress)(&Progress::Refining { iteration: tree.iterations() + 1 });
        let parent_node = parent.map(|parent| &tree.nodes()[parent]);
        let stop = self.refining_stop();
        let candidate = self.refiner.refine(&Request {
            parent: parent_node.map(|node| &node.candidate),
            attempt: parent_node.map_or(0, |node| node.refinements),
            bank: tree.bank(),
            iteration: tree.iterations(),
            stop: &stop,
        })?;
        self.stop.check()?;
        let Some(candidate) = candidate else { return Ok(None) };
        if tree.holds(&candidate.code) {
            return Ok(Some(Event::Repeated { parent }));
        }
        (self.progress)(&Progress::Scoring { node: tree.nodes().len() });
        let trusted = self.refiner.is_trusted();
        let code = Code { source: &candidate.code, trusted };
        let score =
            self.objective.score(code, tree.bank(), &self.stop.by(self.budget.deadline()))?;
        let origin = Origin { parent, refiner: self.refiner.name().to_owned(), trusted };
        Ok(Some(Event::Added { origin, candidate, score }))
    }

    /// A node's round is its id: no other node meets its seeds, and it was written before they were.
    fn judge(&mut self, tree: &mut Tree, node: NodeId, until: Until) -> Result<()> {
        (self.progress)(&Progress::Judging { node });
        let stop = self.stop.by(self.budget.deadline());
        let code = code_of(&tree.nodes()[node]);
        let effort = Effort { until, ..Effort::default() };
        let mut verdict = self.objective.verdict(code, node as u64, effort, &stop)?;
        let failed_fast = until == Until::Mistake && verdict.tally.errors() > 0;
        let complete = verdict.status == Status::Exact || !(failed_fast || stop.is_due());

        // Fresh seeds may miss a rare position on which the node is known to be wrong.
        let known = tree.every_counterexample();
        if verdict.status == Status::Exact && !known.is_empty() {
            overrule(&mut verdict, self.objective.score(code, &known, self.stop)?);
        }
        self.tell(tree, Event::Judged { node, verdict, complete })
    }

    fn rescore(&mut self, tree: &mut Tree, node: NodeId, stop: &Stop) -> Result<()> {
        (self.progress)(&Progress::Scoring { node });
        let score = self.objective.score(code_of(&tree.nodes()[node]), tree.bank(), stop)?;
        if stop.is_due() { Ok(()) } else { self.tell(tree, Event::Rescored { node, score }) }
    }

    /// Picks the best node, scoring older leaders again so that all face the same bank.
    fn conclude(&mut self, tree: &mut Tree) -> Result<()> {
        if tree.chosen().is_none() {
            let stop = self.stop.by(self.budget.choosing_deadline());
            while let Some(node) = tree.stale_leader().filter(|_| !stop.is_due()) {
                self.rescore(tree, node, &stop)?;
            }
            if let Some(node) = tree.best() {
                self.tell(tree, Event::Chosen { node })?;
            }
        }
        let is_late = self.stop.by(self.budget.deadline()).is_due();
        let needs_verdict = |&node: &NodeId| {
            let node = &tree.nodes()[node];
            !(node.has_complete_verdict || is_late && node.verdict.is_some())
        };
        match tree.chosen().filter(needs_verdict) {
            Some(node) => self.judge(tree, node, Until::IllegalProposal),
            None => Ok(()),
        }
    }
}

fn code_of(node: &Node) -> Code<'_> {
    Code { source: &node.candidate.code, trusted: node.origin.trusted }
}

/// Takes `exact` away from a verdict if `replay` found an error.
fn overrule(verdict: &mut Verdict, replay: Score) {
    if replay.tally.errors() > 0 {
        let all_legal = replay.tally.illegal_proposals == 0;
        verdict.status = if all_legal { Status::Legal } else { Status::Partial };
        verdict.heuristic = replay.heuristic;
        verdict.tally += replay.tally;
        verdict.counterexamples = replay.counterexamples;
    }
}
