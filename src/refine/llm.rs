//! The model refiner: ask, read the reply, try the code, and send back what does not run.

use std::sync::{Arc, Mutex, mpsc};
use std::thread::Scope;

use harnesser_base::text::{count, excerpt};
use harnesser_base::{Error, Result, Stop};
use harnesser_grammar::JUNK;
use harnesser_induce::for_a_model;
use harnesser_llm::edit::{self, Edit};
use harnesser_llm::ledger::{Halt, Ledger, Purpose, Slot, Source};
use harnesser_llm::model::{Ending, Reply, Room};
use harnesser_sandbox::{Answer, Call, Harness, Sandbox};
use harnesser_verify::{Candidate, Counterexample, Mistake};
use itertools::Itertools;

use super::brief::{Brief, Topic};
use super::consult;
use super::critic::{self, CHECKER, LISTER, PROPOSER};
use super::{Direction, Form, Refinement, Request, Work};
use crate::Mode;
use crate::play::Scaffold;

const LONGEST_INTENT: usize = 200;
/// How many replies of one refinement may ask the game questions in place of giving code.
const CONSULTATIONS: u32 = 3;
/// From this heuristic, an induced rule is worth mending.
const CLOSE: f64 = 0.8;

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
    is_outline: bool,
    co_parent: Option<String>,
    direction: Direction,
    failures: Vec<Counterexample>,
    /// For each of them, how many known failures have its cause.
    alike: Vec<usize>,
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
        let is_plain = self.hand.workshop.brief.is_plain;
        let handover = request.parent.and_then(|it| for_a_model(it, request.heuristic >= CLOSE));
        let is_outline = handover.as_ref().is_some_and(|it| it.is_outline);
        let code = handover.map(|it| it.code).or(request.parent.map(|it| it.code.clone()));
        // An outline leaves the rule behind, and with it the rule's failures.
        let known = if is_outline { &[][..] } else { &request.failures };
        let chosen = critic::choose(known, request.attempt);
        let failures = match request.direction.most_failures {
            Some(most) => chosen.into_iter().take(most).collect(),
            None if is_plain => chosen,
            None => critic::by_cause(chosen),
        };
        let causes = known.iter().counts_by(|it| critic::cause(it));
        let mut direction = request.direction.clone();
        if direction.lineage.is_empty() && !is_plain {
            direction.lineage = request.earlier.to_vec();
        }
        let mut order = Order {
            iteration: request.iteration,
            parent: request.parent_id,
            code,
            is_outline,
            co_parent: request.co_parent.map(|(other, _)| other.code.clone()),
            direction,
            alike: failures.iter().map(|it| causes[&critic::cause(it)]).collect(),
            failures,
            stop: request.stop.while_alive(&self.alive),
        };
        let (hand, (sender, result)) = (self.hand.clone(), mpsc::channel());
        self.scope.spawn(move || {
            let refinement = hand.fulfil(&mut order).or_else(|halt| match halt {
                Halt::Stopped(reason) => Ok(Refinement::Stopped(reason)),
                Halt::Error(error) => Err(error),
            });
            sender.send(refinement).ok();
        });
        Ok(Work::Waiting(result))
    }
}

impl Hand<'_> {
    fn fulfil(&self, order: &mut Order) -> Result<Refinement, Halt> {
        self.blame_checker(order)?;
        let Workshop { brief, repairs, .. } = *self.workshop;
        let (mut draft, mut problem, mut intent) = (order.code.clone(), None::<String>, None);
        let (mut answers, mut consultations) = (Vec::new(), 0);
        let Order { direction, failures, alike, .. } = &*order;
        let mut form = direction.form;
        for round in 0.. {
            if round > repairs + consultations {
                break;
            }
            let (code, co_parent) = (draft.as_deref(), order.co_parent.as_deref());
            let may_ask = brief.game.is_some() && consultations < CONSULTATIONS;
            let topic = Topic {
                code,
                is_outline: order.is_outline,
                co_parent,
                direction,
                form,
                failures,
                alike,
                attempt: (order.iteration, round),
                answers: &answers,
                may_ask,
                problem: problem.as_deref(),
            };
            let reply = self.ask(order, round, &topic)?;
            // Other nodes and other drafts may be shorter than this one.
            if reply.ending == Ending::Overflow && code.is_some() {
                return Ok(Refinement::Failed(reply.text));
            }
            let reply = reply.answered()?;
            let stated = edit::labelled(&reply.answer(), "intent").map(str::to_owned);
            intent = intent.or(stated);
            let answer = reply.answer();
            let questions = consult::questions(&answer);
            let edit = match self.read(&reply, code, direction.form) {
                Ok(edit) => edit,
                Err(_) if may_ask && reply.ending == Ending::Text && !questions.is_empty() => {
                    answers.extend(consult::answers(brief, failures, &questions, &order.stop)?);
                    consultations += 1;
                    continue;
                }
                Err(why) => {
                    // A model that cannot get a patch to apply seldom does better at the next.
                    if direction.form == Form::Either && answer.contains("*** Begin Patch") {
                        form = Form::File;
                    }
                    problem = Some(why);
                    continue;
                }
            };
            // A reply that has been paid for is tried even if time is up.
            let stop = order.stop.without_budget();
            problem = if repairs > 0 { self.smoke_test(&edit.code, &stop)? } else { None };
            if problem.is_none() {
                return Ok(Refinement::Made(candidate(
                    edit,
                    intent,
                    failures.len(),
                    round - consultations,
                )));
            }
            draft = Some(edit.code);
        }
        Ok(Refinement::Failed(problem.unwrap_or_default()))
    }

    /// An illegal proposal that the checker accepts is the checker's failure first of all.
    fn blame_checker(&self, order: &mut Order) -> Result<()> {
        let Workshop { brief, sandbox, .. } = self.workshop;
        let is_wanted = !brief.is_plain && matches!(brief.mode, Mode::Verifier | Mode::Filter);
        let Some(code) = order.code.as_ref().filter(|_| is_wanted) else { return Ok(()) };
        let mut harness = Harness::new(sandbox, code, None);
        for failure in order.failures.iter_mut().filter(|it| it.mistake == Mistake::IllegalProposal)
        {
            let answers =
                harness.run(&[(&failure.board, Call::Check(&failure.action))], &order.stop)?;
            if matches!(answers.answers[..], [Answer::Legal(true)]) {
                failure.mistake = Mistake::FalseAccept;
            }
        }
        Ok(())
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
