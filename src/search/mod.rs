//! Tree search over harnesses: a strategy picks a node, a refiner improves it, an objective scores it.

mod budget;
mod closing;
mod earlier;
mod node;
mod objective;
mod order;
mod pareto;
mod sampler;
pub mod strategy;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::BTreeMap;

use harnesser_base::stop::{Stop, StopReason};
use harnesser_base::{Progress, Result, seed};
use harnesser_llm::ledger::Purpose;
use harnesser_sandbox::Code;
use harnesser_verify::{Candidate, Score, Task};

pub use self::budget::{Budget, Phase};
pub use self::node::{Node, Origin};
pub use self::objective::{Agency, Checker, LegalRate, Objective};
pub use self::order::{Donor, Order};
pub use self::pareto::Point;
pub use self::sampler::{Batch, TaskSampler};
use self::strategy::{Step, Strategy};
pub use self::tree::{Entry, Event, NodeId, Ticket, Tree};
use crate::refine::{Author, Refinement, Refiner, Request, Work, changes};

/// Why a refinement that gave no new code failed.
const REPEATED: &str = "the code is that of an earlier node";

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

enum Chore {
    /// Do what the strategy says, within this phase.
    Take(Box<Step>, Phase),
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
    working: BTreeMap<Ticket, (Author, Work)>,
    /// Why no more will start.
    grounded: Option<StopReason>,
    /// Whether a budget has cut a trial short, so that no other would finish.
    is_spent: bool,
}

impl Search<'_> {
    /// Grows `tree`, whether empty or replayed, until its chosen node has a verdict.
    pub fn run(&mut self, tree: &mut Tree) -> Result<StopReason> {
        self.judge_again(tree)?;
        // Time may have run out on the last node's score before the run was resumed.
        let is_unfinished = |it: &Node| {
            it.order.batch.is_none() && !it.awaits_verdict() && self.objective.is_unfinished(it)
        };
        if tree.nodes().last().is_some_and(is_unfinished) {
            self.rescore(tree, tree.nodes().len() - 1, &self.enter(Phase::REFINING))?;
        }
        let mut flights = Flights::default();
        let reason = loop {
            self.stop.check()?;
            match self.ask(tree, &flights)? {
                Chore::Take(step, phase) => {
                    self.take(tree, *step, &mut flights, &self.enter(phase))?
                }
                Chore::Start(ticket) => {
                    drop(flights.working.insert(ticket, self.start(tree, ticket)?))
                }
                Chore::Collect => self.collect(tree, &mut flights)?,
                Chore::Judge(node) => self.examine(tree, node)?,
                Chore::End(reason) => break reason,
            }
        };
        self.conclude(tree)?;
        Ok(if tree.exact().is_some() { StopReason::Exact } else { reason })
    }

    /// What to do next. Apart from the clock and the refiner's budget, only the tree and the seed
    /// decide, since refinements are collected in the order in which they were issued.
    fn ask(&self, tree: &Tree, flights: &Flights) -> Result<Chore> {
        let (overrun, reviewing) = (self.overrun(), self.enter(Phase::AUDITIONING));
        if self.winner(tree).is_some() {
            return Ok(Chore::End(StopReason::Goal));
        } else if !flights.is_spent
            && let Some(step) =
                reviewing.unless_cut(self.strategy.review(tree, &reviewing))?.flatten()
        {
            return Ok(Chore::Take(step.into(), Phase::AUDITIONING));
        } else if overrun.is_none() && tree.nodes().last().is_some_and(Node::awaits_verdict) {
            return Ok(Chore::Judge(tree.nodes().len() - 1));
        }
        let waiting = tree.pending().find(|ticket| !flights.working.contains_key(ticket));
        let next = waiting.unwrap_or(tree.next_ticket());
        let is_spent = self.budget.iterations.is_some_and(|most| next >= most);
        let closed = overrun.or(flights.grounded).or(is_spent.then_some(StopReason::Iterations));
        // The width opens by one with each result: an easy game is solved before much is spent.
        let width = self.refiner.width().min(1 + tree.iterations() as usize);
        let width = if self.strategy.is_concurrent() { width } else { 1 };
        Ok(match (closed, waiting) {
            (Some(reason), _) if flights.working.is_empty() => Chore::End(reason),
            _ if closed.is_some() || flights.working.len() >= width => Chore::Collect,
            (_, Some(ticket)) => Chore::Start(ticket),
            (_, None) => {
                let (mut rng, stop) =
                    (seed::rng(self.seed, "strategy", next), self.enter(Phase::REFINING));
                let step = stop.unless_cut(self.strategy.plan(tree, &mut rng, &stop))?;
                Chore::Take(step.unwrap_or(Step::Stop(stop.reason())).into(), Phase::REFINING)
            }
        })
    }

    /// The budget that leaves no room for another candidate, if one does not.
    fn overrun(&self) -> Option<StopReason> {
        let stop = self.budget.end_of(Phase::REFINING, self.stop);
        stop.is_due().then(|| stop.reason()).or(self.objective.exhaustion(Purpose::Play))
    }

    fn winner(&self, tree: &Tree) -> Option<NodeId> {
        tree.nodes().iter().position(|node| node.is_exact() || self.objective.is_met(node))
    }

    fn tell(&mut self, tree: &mut Tree, event: Event) -> Result<()> {
        // Work that an interrupt cut short is dropped, so that resuming gives the same result.
        self.stop.check()?;
        (self.journal)(&event)?;
        if let Some(news) = news(tree, &event) {
            (self.progress)(&news);
        }
        tree.tell(event);
        Ok(())
    }

    fn enter(&self, phase: Phase) -> Stop {
        self.budget.enter(phase, self.stop)
    }

    fn take(
        &mut self,
        tree: &mut Tree,
        step: Step,
        flights: &mut Flights,
        stop: &Stop,
    ) -> Result<()> {
        match step {
            Step::Refine(order) => self.tell(tree, Event::Issued(order)),
            Step::Note(note) => self.tell(tree, Event::Noted(note)),
            Step::Stop(reason) => {
                flights.grounded = Some(reason);
                Ok(())
            }
            Step::Try(node, batch) => {
                (self.progress)(&Progress::Scoring { node });
                let (code, tasks) =
                    (self.code_of(&tree.nodes()[node]), tree.nodes()[node].unmet(&batch));
                let score = self.attempt(tree, code, &tasks, batch.is_held_out, stop)?;
                if score.attempts.len() < tasks.len() {
                    flights.grounded = self.overrun().or(Some(StopReason::Time));
                    flights.is_spent = true;
                }
                if score.attempts.is_empty() {
                    return Ok(());
                }
                self.tell(tree, Event::Tried { node, batch, score })
            }
        }
    }

    /// What went wrong on held-out tasks is dropped here, before anything could learn from it.
    fn attempt(
        &self,
        tree: &Tree,
        code: Code<'_>,
        tasks: &[Task],
        is_held_out: bool,
        stop: &Stop,
    ) -> Result<Score> {
        let mut score = self.objective.attempt(code, tasks, tree.bank(), stop)?;
        score.counterexamples.retain(|_| !is_held_out);
        Ok(score)
    }

    fn start(&mut self, tree: &Tree, ticket: Ticket) -> Result<(Author, Work)> {
        (self.progress)(&Progress::Refining { iteration: ticket + 1 });
        let (order, stop) = (tree.order(ticket), self.enter(Phase::REFINING));
        let parent = order.parent.map(|parent| &tree.nodes()[parent]);
        let donor = order.donor.map(|donor| &tree.nodes()[donor.node()]);
        if let (Some(base), Some(Donor::CherryPick(pick))) = (order.parent, order.donor) {
            let trusted = parent.into_iter().chain(donor).all(|node| node.origin.author.trusted);
            let picked = strategy::cherry_pick(tree, base, pick);
            let picked = picked.map_or(Refinement::Failed(REPEATED.into()), Refinement::Made);
            return Ok((Author { name: "cherry-pick".into(), trusted }, Work::Done(picked)));
        }
        let mut failures = parent.map(Node::failures).unwrap_or_default();
        failures
            .retain(|it| order.shown.as_ref().is_none_or(|tasks| tasks.contains(&Task::of(it))));
        let request = Request {
            parent: parent.map(|node| &node.candidate),
            parent_id: order.parent,
            line: parent.map_or(ticket, |node| node.line),
            co_parent: donor.map(|node| (&node.candidate, node.line)),
            direction: &order.direction,
            failures,
            heuristic: parent.map_or(0.0, Node::heuristic),
            earlier: &if order.is_independent {
                vec![]
            } else {
                earlier::attempts(tree, order.parent)
            },
            attempt: order.parent.map_or(0, |parent| tree.attempts(parent, ticket)),
            bank: if order.is_independent { &[] } else { tree.bank() },
            iteration: ticket,
            stop: &stop,
        };
        let work = stop.unless_cut(self.refiner.refine(&request))?;
        let work = work.unwrap_or(Work::Done(Refinement::Stopped(stop.reason())));
        Ok((self.refiner.author(&request), work))
    }

    fn collect(&mut self, tree: &mut Tree, flights: &mut Flights) -> Result<()> {
        let Some((ticket, (author, work))) = flights.working.pop_first() else { return Ok(()) };
        let refinement = work.finish()?;
        self.stop.check()?;
        let parent = tree.order(ticket).parent;
        let event = match refinement {
            Refinement::Made(candidate) => match objection(tree, tree.order(ticket), &candidate) {
                Some(why) => Event::Failed { ticket, parent, why },
                None => self.score(tree, ticket, Origin { parent, author }, candidate)?,
            },
            Refinement::Failed(why) => Event::Failed { ticket, parent, why },
            Refinement::Stopped(reason) => {
                flights.grounded.get_or_insert(reason);
                return Ok(());
            }
        };
        self.tell(tree, event)
    }

    fn score(
        &self,
        tree: &Tree,
        ticket: Ticket,
        origin: Origin,
        candidate: Candidate,
    ) -> Result<Event> {
        (self.progress)(&Progress::Scoring { node: tree.nodes().len() });
        let code =
            Code { source: &candidate.code, trusted: origin.author.trusted || self.trusts_all };
        let stop = self.enter(Phase::SCORING);
        let score = match &tree.order(ticket).batch {
            Some(batch) => self.attempt(tree, code, &batch.tasks, batch.is_held_out, &stop)?,
            None => self.objective.score(code, tree.bank(), &stop)?,
        };
        Ok(Event::Added { ticket, origin, candidate, score })
    }

    fn code_of<'n>(&self, node: &'n Node) -> Code<'n> {
        Code {
            source: &node.candidate.code,
            trusted: node.origin.author.trusted || self.trusts_all,
        }
    }
}

/// Why `candidate` is not worth scoring, if it is not.
fn objection(tree: &Tree, order: &Order, candidate: &Candidate) -> Option<String> {
    if tree.holds(&candidate.code) {
        return Some(REPEATED.to_owned());
    }
    let parent = order.parent.filter(|_| order.direction.needs_capability)?;
    let first = changes(&tree.nodes()[parent].candidate.code, &candidate.code)[0];
    let why = format!("a steering patch ({first}) came while only capability patches are taken");
    (!first.is_capability()).then_some(why)
}

/// What the user is told of `event`, which `tree` has yet to learn of.
fn news(tree: &Tree, event: &Event) -> Option<Progress> {
    Some(match event {
        Event::Added { ticket, candidate, .. } if tree.order(*ticket).is_first_try => {
            Progress::Learned { node: tree.nodes().len(), summary: candidate.summary.clone() }
        }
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
            status: verdict.status.to_string(),
            errors: verdict.tally.errors(),
            steps: verdict.tally.steps,
        },
        Event::Noted(note) => Progress::Decided { what: note.announcement()? },
        _ => return None,
    })
}
