//! The model refiner: ask, read the reply, try the code, and send back what does not run.

use std::sync::{Arc, Mutex, mpsc};
use std::thread::Scope;

use harnesser_base::text::{count, excerpt};
use harnesser_base::{Error, Result, Stop};
use harnesser_grammar::JUNK;
use harnesser_llm::edit::{self, Edit};
use harnesser_llm::ledger::{Halt, Ledger, Purpose, Slot, Source};
use harnesser_llm::model::{Ending, Reply, Room};
use harnesser_sandbox::{Answer, Call, Harness, Sandbox};
use harnesser_verify::{Candidate, Counterexample};

use super::brief::{Brief, Topic};
use super::critic::{self, CHECKER, LISTER, PROPOSER};
use super::{Direction, Form, Refinement, Request, Work};
use crate::Mode;
use crate::play::Scaffold;

const LONGEST_INTENT: usize = 200;

/// What the refinements in flight share.
pub struct Workshop<'a> {
    pub brief: &'a Brief<'a>,
    pub ledger: &'a Ledger<'a>,
    pub sandbox: &'a Sandbox,
    /// How often one refinement may be sent back. If never, faults are left for the critic.
    pub repairs: u32,
    /// How many may be in flight.
    pub width: usize,
}

impl Workshop<'_> {
    pub const REPAIRS: u32 = 3;
}

/// One model at work.
struct Hand<'a> {
    workshop: &'a Workshop<'a>,
    source: &'a Source,
    room: Room,
}

/// Runs each refinement on a thread of its own. Dropping it calls off those in flight.
pub struct ModelRefiner<'scope, 'env> {
    hand: Arc<Hand<'env>>,
    scope: &'scope Scope<'scope, 'env>,
    alive: Arc<()>,
}

struct Order {
    iteration: u64,
    parent: Option<usize>,
    code: Option<String>,
    co_parent: Option<String>,
    direction: Direction,
    failures: Vec<Counterexample>,
    stop: Stop,
}

impl<'scope, 'env> ModelRefiner<'scope, 'env> {
    pub fn new(
        workshop: &'env Workshop<'env>,
        source: &'env Source,
        scope: &'scope Scope<'scope, 'env>,
    ) -> Self {
        let hand = Arc::new(Hand { workshop, source, room: source.room() });
        Self { hand, scope, alive: Arc::default() }
    }

    pub fn width(&self) -> usize {
        self.hand.workshop.width
    }

    pub fn refine(&self, request: &Request<'_>) -> Result<Work> {
        let mut failures = critic::choose(&request.failures, request.attempt);
        failures.truncate(request.direction.most_failures.unwrap_or(critic::MOST_FAILURES));
        let order = Order {
            iteration: request.iteration,
            parent: request.parent_id,
            code: request.parent.map(|parent| parent.code.clone()),
            co_parent: request.co_parent.map(|(other, _)| other.code.clone()),
            direction: request.direction.clone(),
            failures,
            stop: request.stop.while_alive(&self.alive),
        };
        let (hand, (sender, result)) = (self.hand.clone(), mpsc::channel());
        self.scope.spawn(move || {
            let refinement = hand.fulfil(&order).or_else(|halt| match halt {
                Halt::Stopped(reason) => Ok(Refinement::Stopped(reason)),
                Halt::Error(error) => Err(error),
            });
            sender.send(refinement).ok();
        });
        Ok(Work::Waiting(result))
    }
}

impl Hand<'_> {
    fn fulfil(&self, order: &Order) -> Result<Refinement, Halt> {
        let (mut draft, mut problem, repairs) = (order.code.clone(), None, self.workshop.repairs);
        let Order { direction, failures, .. } = order;
        let mut intent = None;
        for round in 0..=repairs {
            let (code, co_parent) = (draft.as_deref(), order.co_parent.as_deref());
            let topic = Topic { code, co_parent, direction, failures, problem: problem.as_deref() };
            let reply = self.ask(order, round, &topic)?;
            // Other nodes and other drafts may be shorter than this one.
            if reply.ending == Ending::Overflow && code.is_some() {
                return Ok(Refinement::Failed(reply.text));
            }
            let reply = reply.answered()?;
            let stated = edit::labelled(&reply.answer(), "intent").map(str::to_owned);
            intent = intent.or(stated);
            let edit = match self.read(&reply, code, direction.form) {
                Ok(edit) => edit,
                Err(why) => {
                    problem = Some(why);
                    continue;
                }
            };
            // A reply that has been paid for is tried even if time is up.
            let stop = order.stop.without_budget();
            problem = if repairs > 0 { self.smoke_test(&edit.code, &stop)? } else { None };
            if problem.is_none() {
                return Ok(Refinement::Made(candidate(edit, intent, failures.len(), round)));
            }
            draft = Some(edit.code);
        }
        Ok(Refinement::Failed(problem.unwrap_or_default()))
    }

    fn ask(&self, order: &Order, round: u32, topic: &Topic<'_>) -> Result<Reply, Halt> {
        let (Workshop { brief, ledger, .. }, purpose) = (self.workshop, Purpose::Refine);
        let slot = Slot { purpose, iteration: order.iteration, round, parent: order.parent };
        self.room.ask(
            |room| brief.write(topic, room),
            |prompt| ledger.ask(self.source, slot, prompt, &order.stop).map(|paid| paid.reply),
        )
    }

    /// The reply's code, or what to tell the model.
    fn read(&self, reply: &Reply, current: Option<&str>, form: Form) -> Result<Edit, String> {
        let required = [CHECKER, PROPOSER, LISTER];
        let required = &required[..if self.workshop.brief.needs_list() { 3 } else { 2 }];
        match reply.ending {
            // Code that was cut off may well compile.
            Ending::Truncated => {
                Err("the reply was cut off at its length limit, `max_tokens`: be briefer".into())
            }
            Ending::Refused => Err("the model declined to answer".into()),
            _ => match (edit::read(&reply.answer(), current, required)?, form) {
                (Edit { is_patch: true, .. }, Form::File) => {
                    Err("that is a patch: give the whole file".into())
                }
                (Edit { is_patch: false, .. }, Form::Patch) if current.is_some() => {
                    Err("that is a whole file: give one patch".into())
                }
                (edit, _) => Ok(edit),
            },
        }
    }

    /// The first fault on loading `code` and calling each function in the opening position.
    fn smoke_test(&self, code: &str, stop: &Stop) -> Result<Option<String>> {
        let Workshop { brief, sandbox, .. } = self.workshop;
        let mut harness = Harness::new(sandbox, code, None);
        if let Some(fault) = harness.load(stop)? {
            return Ok(Some(fault.message));
        }
        let example = brief.examples.first().map_or(JUNK, String::as_str);
        let mut calls = vec![Call::Propose(Some(0)), Call::Check(example)];
        calls.extend(harness.has_legal_actions().then_some(Call::List));
        let questions: Vec<_> = calls.into_iter().map(|call| (&brief.opening, call)).collect();
        let answers = harness.run(&questions, stop)?.answers;
        let mut fault = answers.into_iter().find_map(|answer| match answer {
            Answer::Fault { fault, .. } => Some(fault),
            _ => None,
        });
        if fault.is_none() && brief.mode == Mode::Agent {
            match rehearse(harness, &brief.opening, example) {
                Err(Error::Harness(why)) => fault = Some(why.message),
                other => other?,
            }
        }
        Ok(fault.map(|fault| format!("on the opening position, {fault}")))
    }
}

/// Takes the tools and the memory through two episodes of one move.
fn rehearse(harness: Harness, opening: &str, action: &str) -> Result<()> {
    let mut scaffold = Scaffold::of(&Mutex::new(harness))?;
    (0..2).try_for_each(|_| {
        scaffold.brief(opening)?;
        scaffold.played(action);
        scaffold.end_episode(Some(0.0))
    })
}

fn candidate(edit: Edit, intent: Option<String>, failures: usize, repairs: u32) -> Candidate {
    let mut summary = if edit.is_patch { "a patch" } else { "a whole file" }.to_owned();
    if failures > 0 {
        summary += &format!(" for {}", count(failures as u64, "failure"));
    }
    if repairs > 0 {
        summary += &format!(", after {}", count(repairs.into(), "repair"));
    }
    if let Some(intent) = intent {
        summary += &format!(": {}", excerpt(&intent, LONGEST_INTENT));
    }
    Candidate { code: edit.code, summary, caveat: None, notes: serde_json::Value::Null }
}
