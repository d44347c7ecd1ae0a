//! Tree search over harnesses: a strategy picks a node, a refiner improves it, an objective scores it.

mod budget;
mod objective;
mod replay;
#[cfg(test)]
mod tests;
mod thompson;
mod tree;

use std::collections::BTreeMap;

pub use budget::Budget;
pub use objective::{Checker, Code, LegalRate, Objective};
pub use replay::Replay;
pub use thompson::Thompson;
pub use tree::{Event, Node, NodeId, Origin, REPEATED, Ticket, Tree};

use crate::Result;
use crate::progress::Progress;
use crate::refine::{Candidate, Refinement, Refiner, Request, Work};
use crate::score::{Effort, Score, Status, Until, Verdict};
use crate::seed::{self, Rng};
use crate::stop::{Stop, StopReason};

/// How many of the best nodes are auditioned.
const FINALISTS: usize = 4;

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
    pub journal: &'a dyn Fn(&Event) -> Result<()>,
    pub progress: &'a dyn Fn(&Progress),
    pub budget: Budget,
    pub seed: u64,
    /// Whether the user lets any code run where it cannot be confined.
    pub trusts_all: bool,
    pub stop: &'a Stop,
}

enum Task {
    /// Commit to refining this node.
    Issue(Option<NodeId>),
    /// Hand an issued refinement to the refiner.
    Start(Ticket),
    /// Wait for the oldest refinement in flight.
    Collect,
    Judge(NodeId),
    End(StopReason),
}

/// What only this process knows of the refinements. Those that it leaves stay issued in the tree.
#[derive(Default)]
struct Flights {
    working: BTreeMap<Ticket, Work>,
    /// Why the refiner will start no more.
    grounded: Option<StopReason>,
}

impl Search<'_> {
    /// Grows `tree`, whether empty or replayed, until its chosen node has a verdict.
    pub fn run(&mut self, tree: &mut Tree) -> Result<StopReason> {
        // Time may have run out on the last node's score before the run was resumed.
        if tree.nodes().last().is_some_and(|node| self.objective.is_unfinished(node)) {
            self.rescore(tree, tree.nodes().len() - 1, &self.refining_stop())?;
        }
        let mut flights = Flights::default();
        let reason = loop {
            self.stop.check()?;
            match self.ask(tree, &flights) {
                Task::Issue(parent) => self.tell(tree, Event::Issued { parent })?,
                Task::Start(ticket) => {
                    drop(flights.working.insert(ticket, self.start(tree, ticket)?))
                }
                Task::Collect => self.collect(tree, &mut flights)?,
                Task::Judge(node) => self.judge(tree, node, Until::Mistake)?,
                Task::End(reason) => break reason,
            }
        };
        self.conclude(tree)?;
        Ok(if tree.exact().is_some() { StopReason::Exact } else { reason })
    }

    /// What to do next. Apart from the clock and the refiner's budget, only the tree and the seed
    /// decide, since refinements are collected in the order in which they were issued.
    fn ask(&self, tree: &Tree, flights: &Flights) -> Task {
        let is_late = self.refining_stop().is_due();
        if self.winner(tree).is_some() {
            return Task::End(StopReason::Goal);
        } else if !is_late && tree.nodes().last().is_some_and(Node::awaits_verdict) {
            return Task::Judge(tree.nodes().len() - 1);
        }
        let waiting = tree.pending().find(|ticket| !flights.working.contains_key(ticket));
        let next = waiting.unwrap_or(tree.next_ticket());
        let is_spent = self.budget.iterations.is_some_and(|most| next >= most);
        let closed = (is_late.then_some(StopReason::Time))
            .or(flights.grounded)
            .or(is_spent.then_some(StopReason::Iterations));
        // The width opens by one with each result: an easy game is solved before much is spent.
        let width = self.refiner.width().min(1 + tree.iterations() as usize);
        match (closed, waiting) {
            (Some(reason), _) if flights.working.is_empty() => Task::End(reason),
            _ if closed.is_some() || flights.working.len() >= width => Task::Collect,
            (_, Some(ticket)) => Task::Start(ticket),
            (_, None) => {
                let mut rng = seed::rng(self.seed, "strategy", next);
                Task::Issue(tree.lead().or_else(|| self.strategy.select(tree, &mut rng)))
            }
        }
    }

    fn winner(&self, tree: &Tree) -> Option<NodeId> {
        tree.nodes().iter().position(|node| node.is_exact() || self.objective.is_met(node))
    }

    pub fn tell(&mut self, tree: &mut Tree, event: Event) -> Result<()> {
        // Work that an interrupt cut short is dropped, so that resuming gives the same result.
        self.stop.check()?;
        (self.journal)(&event)?;
        if let Some(news) = news(tree, &event) {
            (self.progress)(&news);
        }
        tree.tell(event);
        Ok(())
    }

    fn refining_stop(&self) -> Stop {
        self.stop.by(self.budget.refining_deadline())
    }

    fn start(&mut self, tree: &Tree, ticket: Ticket) -> Result<Work> {
        (self.progress)(&Progress::Refining { iteration: ticket + 1 });
        let parent_id = tree.parent_of(ticket);
        let parent = parent_id.map(|parent| &tree.nodes()[parent]);
        let stop = self.refining_stop();
        self.refiner.refine(&Request {
            parent: parent.map(|node| &node.candidate),
            parent_id,
            failures: parent.map(Node::failures).unwrap_or_default(),
            attempt: parent_id.map_or(0, |parent| tree.attempts(parent, ticket)),
            bank: tree.bank(),
            iteration: ticket,
            stop: &stop,
        })
    }

    fn collect(&mut self, tree: &mut Tree, flights: &mut Flights) -> Result<()> {
        let Some((ticket, work)) = flights.working.pop_first() else { return Ok(()) };
        let refinement = work.finish()?;
        self.stop.check()?;
        let parent = tree.parent_of(ticket);
        let event = match refinement {
            Refinement::Made(candidate) if tree.holds(&candidate.code) => {
                Event::Failed { ticket, parent, why: REPEATED.to_owned() }
            }
            Refinement::Made(candidate) => self.score(tree, ticket, candidate)?,
            Refinement::Failed(why) => Event::Failed { ticket, parent, why },
            Refinement::Stopped(reason) => {
                flights.grounded.get_or_insert(reason);
                return Ok(());
            }
        };
        self.tell(tree, event)
    }

    fn score(&self, tree: &Tree, ticket: Ticket, candidate: Candidate) -> Result<Event> {
        (self.progress)(&Progress::Scoring { node: tree.nodes().len() });
        let (refiner, trusted) = (self.refiner.name().to_owned(), self.refiner.is_trusted());
        let code = Code { source: &candidate.code, trusted: trusted || self.trusts_all };
        let stop = self.stop.by(self.budget.deadline());
        let score = self.objective.score(code, tree.bank(), &stop)?;
        let origin = Origin { parent: tree.parent_of(ticket), refiner, trusted };
        Ok(Event::Added { ticket, origin, candidate, score })
    }

    /// A node's round is its id: no other node meets its seeds, and it was written before they were.
    fn judge(&mut self, tree: &mut Tree, node: NodeId, until: Until) -> Result<()> {
        (self.progress)(&Progress::Judging { node });
        let stop = self.stop.by(self.budget.deadline());
        let code = self.code_of(&tree.nodes()[node]);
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
        let score = self.objective.score(self.code_of(&tree.nodes()[node]), tree.bank(), stop)?;
        if stop.is_due() { Ok(()) } else { self.tell(tree, Event::Rescored { node, score }) }
    }

    /// Picks the best node, scoring older leaders again so that all face the same bank.
    fn conclude(&mut self, tree: &mut Tree) -> Result<()> {
        if tree.chosen().is_none() {
            let (winner, stop) = (self.winner(tree), self.stop.by(self.budget.choosing_deadline()));
            while let Some(node) =
                tree.stale_leader().filter(|_| winner.is_none() && !stop.is_due())
            {
                self.rescore(tree, node, &stop)?;
            }
            let winner = if winner.is_some() { winner } else { self.audition(tree)? };
            if let Some(node) = winner.or(tree.best()) {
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

    /// The finalist that does best on seeds of the objective's own, if it has such seeds.
    fn audition(&self, tree: &Tree) -> Result<Option<NodeId>> {
        let (finalists, stop) =
            (tree.leaders(FINALISTS), self.stop.by(self.budget.audition_deadline()));
        let mut best: Option<(f64, NodeId)> = None;
        for &node in finalists.iter().filter(|_| finalists.len() > 1) {
            let code = self.code_of(&tree.nodes()[node]);
            let Some(heuristic) = self.objective.audition(code, &stop)? else { break };
            (self.progress)(&Progress::Auditioned { node, heuristic });
            best = best.filter(|best| best.0 >= heuristic).or(Some((heuristic, node)));
        }
        Ok(best.map(|best| best.1))
    }

    fn code_of<'n>(&self, node: &'n Node) -> Code<'n> {
        Code { source: &node.candidate.code, trusted: node.origin.trusted || self.trusts_all }
    }
}

/// What the user is told of `event`, which `tree` has yet to learn of.
fn news(tree: &Tree, event: &Event) -> Option<Progress> {
    Some(match event {
        Event::Added { candidate, score, .. } => Progress::Scored {
            node: tree.nodes().len(),
            heuristic: score.heuristic,
            summary: candidate.summary.clone(),
        },
        Event::Failed { ticket, why, .. } => {
            Progress::Failed { iteration: ticket + 1, why: why.clone() }
        }
        Event::Judged { node, verdict, .. } => Progress::Judged {
            node: *node,
            status: verdict.status,
            errors: verdict.tally.errors(),
            steps: verdict.tally.steps,
        },
        Event::HandedOver { node } => Progress::HandingOver { node: *node },
        Event::Issued { .. } | Event::Rescored { .. } | Event::Chosen { .. } => return None,
    })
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
