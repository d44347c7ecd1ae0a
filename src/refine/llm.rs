//! The model refiner: ask, read the reply, try the code, and send back what does not run.

use std::sync::{Arc, mpsc};
use std::thread::Scope;

use super::brief::{Brief, Topic};
use super::critic::{self, CHECKER, LISTER, PROPOSER};
use super::ledger::{Halt, Ledger, Slot, Source};
use super::reply::{self, Edit};
use super::{Candidate, Refinement, Refiner, Request, Work};
use crate::Result;
use crate::model::{Ending, Reply, Room};
use crate::progress::Progress;
use crate::report::count;
use crate::sandbox::{Answer, Call, Harness, Sandbox};
use crate::score::Counterexample;
use crate::stop::Stop;
use crate::syntax::JUNK;

/// What the refinements in flight share.
pub(crate) struct Workshop<'a> {
    brief: Brief,
    ledger: &'a Ledger<'a>,
    sandbox: &'a Sandbox,
    room: Room,
    /// How often one refinement may be sent back. If never, faults are left for the critic.
    repairs: u32,
    progress: &'a (dyn Fn(&Progress) + Sync),
}

/// Runs each refinement on a thread of its own. Dropping it calls off those in flight.
pub(crate) struct ModelRefiner<'scope, 'env> {
    workshop: &'env Workshop<'env>,
    scope: &'scope Scope<'scope, 'env>,
    alive: Arc<()>,
}

struct Order {
    iteration: u64,
    parent: Option<usize>,
    code: Option<String>,
    failures: Vec<Counterexample>,
    stop: Stop,
}

impl<'scope, 'env> ModelRefiner<'scope, 'env> {
    pub fn new(workshop: &'env Workshop<'env>, scope: &'scope Scope<'scope, 'env>) -> Self {
        Self { workshop, scope, alive: Arc::default() }
    }
}

impl Refiner for ModelRefiner<'_, '_> {
    fn name(&self) -> &'static str {
        "llm"
    }

    fn is_trusted(&self) -> bool {
        false
    }

    fn width(&self) -> usize {
        self.workshop.ledger.limits.width
    }

    fn refine(&mut self, request: &Request<'_>) -> Result<Work> {
        let order = Order {
            iteration: request.iteration,
            parent: request.parent_id,
            code: request.parent.map(|parent| parent.code.clone()),
            failures: critic::choose(&request.failures, request.attempt),
            stop: request.stop.while_alive(&self.alive),
        };
        let (workshop, (sender, result)) = (self.workshop, mpsc::channel());
        self.scope.spawn(move || {
            let refinement = workshop.fulfil(&order).or_else(|halt| match halt {
                Halt::Stopped(reason) => Ok(Refinement::Stopped(reason)),
                Halt::Error(error) => Err(error),
            });
            sender.send(refinement).ok();
        });
        Ok(Work::Waiting(result))
    }
}

impl<'a> Workshop<'a> {
    pub fn new(
        brief: Brief,
        ledger: &'a Ledger<'a>,
        sandbox: &'a Sandbox,
        repairs: u32,
        progress: &'a (dyn Fn(&Progress) + Sync),
    ) -> Self {
        let room = match &ledger.source {
            Source::Model(model) => model.room(),
            Source::Recording(_) => Room::default(),
        };
        Self { brief, ledger, sandbox, room, repairs, progress }
    }

    fn fulfil(&self, order: &Order) -> Result<Refinement, Halt> {
        let (mut draft, mut problem) = (order.code.clone(), None);
        for round in 0..=self.repairs {
            let (code, failures) = (draft.as_deref(), &order.failures[..]);
            let reply =
                self.ask(order, round, &Topic { code, failures, problem: problem.as_deref() })?;
            // Other nodes and other drafts may be shorter than this one.
            if reply.ending == Ending::Overflow && code.is_some() {
                return Ok(Refinement::Failed(reply.text));
            }
            let edit = match self.read(&reply.answered()?, code) {
                Ok(edit) => edit,
                Err(why) => {
                    problem = Some(why);
                    continue;
                }
            };
            // A reply that has been paid for is tried even if time is up.
            let stop = order.stop.without_deadline();
            problem = if self.repairs > 0 { self.smoke_test(&edit.code, &stop)? } else { None };
            if problem.is_none() {
                return Ok(Refinement::Made(candidate(edit, failures.len(), round)));
            }
            draft = Some(edit.code);
        }
        Ok(Refinement::Failed(problem.unwrap_or_default()))
    }

    fn ask(&self, order: &Order, round: u32, topic: &Topic<'_>) -> Result<Reply, Halt> {
        let slot = Slot { iteration: order.iteration, round, parent: order.parent };
        let on_retry = |why: &str| (self.progress)(&Progress::Retrying { why: why.to_owned() });
        self.room.ask(
            |room| self.brief.write(topic, room),
            |prompt| self.ledger.ask(slot, prompt, &on_retry, &order.stop),
        )
    }

    /// The reply's code, or what to tell the model.
    fn read(&self, reply: &Reply, current: Option<&str>) -> Result<Edit, String> {
        let required = [CHECKER, PROPOSER, LISTER];
        let required = &required[..if self.brief.needs_list() { 3 } else { 2 }];
        match reply.ending {
            // Code that was cut off may well compile.
            Ending::Truncated => {
                Err("the reply was cut off at its length limit: be briefer".into())
            }
            Ending::Refused => Err("the model declined to answer".into()),
            _ => reply::read(&reply.answer(), current, required),
        }
    }

    /// The first fault on loading `code` and calling each function in the opening position.
    fn smoke_test(&self, code: &str, stop: &Stop) -> Result<Option<String>> {
        let mut harness = Harness::new(self.sandbox, code, None);
        if let Some(fault) = harness.load(stop)? {
            return Ok(Some(fault.message));
        }
        let example = self.brief.examples.first().map_or(JUNK, String::as_str);
        let mut calls = vec![Call::Propose(Some(0)), Call::Check(example)];
        calls.extend(harness.has_legal_actions().then_some(Call::List));
        let questions: Vec<_> = calls.into_iter().map(|call| (&self.brief.opening, call)).collect();
        let answers = harness.run(&questions, stop)?.answers;
        Ok(answers.into_iter().find_map(|answer| match answer {
            Answer::Fault { fault, .. } => Some(format!("on the opening position, {fault}")),
            _ => None,
        }))
    }
}

fn candidate(edit: Edit, failures: usize, repairs: u32) -> Candidate {
    let mut summary = if edit.is_patch { "a patch" } else { "a whole file" }.to_owned();
    if failures > 0 {
        summary += &format!(" for {}", count(failures as u64, "failure"));
    }
    if repairs > 0 {
        summary += &format!(", after {}", count(repairs.into(), "repair"));
    }
    Candidate { code: edit.code, summary, caveat: None, notes: serde_json::Value::Null }
}
