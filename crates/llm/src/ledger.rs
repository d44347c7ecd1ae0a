//! Paying for model calls: each is within the budget, stored before it is used, and made once.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use harnesser_base::stop::{POLL, Stop, StopReason};
use harnesser_base::{Error, Progress, Result};
use serde::{Deserialize, Serialize};

use crate::model::{Ending, Model, Reply, Room, Usage};

/// For the prompt of a call that has not been answered yet. It errs toward more tokens.
const BYTES_PER_TOKEN: u64 = 3;

/// A call's place in a run. It is the same however often the run is resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub purpose: Purpose,
    /// The refinement that it is for or, for a move, a digest of the moment.
    pub iteration: u64,
    /// 0, and then one more for each repair or question.
    pub round: u32,
    pub parent: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Refine,
    /// For an orchestrator or a reflector.
    Advice,
    /// A move in a match that scores a candidate.
    Play,
    /// A move in a verdict.
    Verdict,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub slot: Slot,
    pub model: String,
    pub prompt: String,
    pub reply: Option<Reply>,
    pub cost: Option<f64>,
    pub seconds: f64,
}

/// A reply, and how long it took when it was made.
pub struct Paid {
    pub reply: Reply,
    pub seconds: f64,
}

/// Where new replies come from.
pub enum Source {
    Model(Box<Model>),
    /// The calls of another run.
    Recording(Vec<Call>),
}

impl Source {
    /// Numbers the refinements in the order of `calls`, so that they can be made one at a time.
    pub fn recording(mut calls: Vec<Call>) -> Self {
        let first = calls.iter().map(|call| call.slot.iteration).min().unwrap_or(0);
        let refinements = calls.chunk_by_mut(|a, b| a.slot.iteration == b.slot.iteration);
        for (calls, iteration) in refinements.zip(first..) {
            calls.iter_mut().for_each(|call| call.slot.iteration = iteration);
        }
        Self::Recording(calls)
    }

    pub fn of(model: &Model) -> Self {
        Self::Model(model.clone().into())
    }

    /// The parent of each recorded refinement. Empty unless this is a replay.
    pub fn recorded_parents(&self) -> BTreeMap<u64, Option<usize>> {
        let Self::Recording(calls) = self else { return BTreeMap::new() };
        calls.iter().map(|call| (call.slot.iteration, call.slot.parent)).collect()
    }

    pub fn room(&self) -> Room {
        match self {
            Self::Model(model) => model.room(),
            Self::Recording(_) => Room::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub tokens: Option<u64>,
    pub cost: Option<f64>,
    /// The share of each that only a verdict may use.
    pub reserve: f64,
}

/// What a run's calls have used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bill {
    pub calls: u64,
    pub usage: Usage,
    pub cost: Option<f64>,
}

/// Why a call gave no reply.
pub enum Halt {
    Stopped(StopReason),
    Error(Error),
}

impl From<Error> for Halt {
    /// Search itself tells the user's interrupt from the deadline.
    fn from(error: Error) -> Self {
        match error {
            Error::Interrupted => Self::Stopped(StopReason::Time),
            other => Self::Error(other),
        }
    }
}

impl From<Halt> for Error {
    /// A match is cut short by its budget as it is by the clock.
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Stopped(_) => Self::Interrupted,
            Halt::Error(error) => error,
        }
    }
}

#[derive(Default)]
struct Account {
    bill: Bill,
    /// The most input and the most output of any call so far.
    largest: Usage,
    /// The bytes of each prompt in flight.
    in_flight: Vec<usize>,
}

pub struct Ledger<'a> {
    limits: Limits,
    /// The calls made before the run was resumed.
    earlier: Vec<Call>,
    /// Makes a call durable: once without its reply, and once with it.
    record: &'a (dyn Fn(&Call) -> Result<()> + Sync),
    progress: &'a (dyn Fn(&Progress) + Sync),
    account: Mutex<Account>,
}

impl<'a> Ledger<'a> {
    pub fn new(
        limits: Limits,
        earlier: Vec<Call>,
        record: &'a (dyn Fn(&Call) -> Result<()> + Sync),
        progress: &'a (dyn Fn(&Progress) + Sync),
    ) -> Self {
        let mut account = Account::default();
        earlier.iter().for_each(|call| account.charge(call));
        Self { limits, earlier, record, progress, account: Mutex::new(account) }
    }

    pub fn bill(&self) -> Bill {
        self.account().bill
    }

    /// Why no more calls may be made for `purpose`, if none may.
    pub fn exhaustion(&self, purpose: Purpose) -> Option<StopReason> {
        let Bill { usage, cost, .. } = self.bill();
        self.limits.reached(purpose, usage, cost.unwrap_or(0.0))
    }

    fn account(&self) -> MutexGuard<'_, Account> {
        self.account.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The reply that the run holds for `slot`, or else a new one.
    pub fn ask(
        &self,
        source: &Source,
        slot: Slot,
        prompt: &str,
        stop: &Stop,
    ) -> Result<Paid, Halt> {
        if let Some((call, reply)) = latest(&self.earlier, slot, Reply::is_answer) {
            return Ok(Paid { reply: reply.clone(), seconds: call.seconds });
        }
        let model = match source {
            Source::Model(model) => model,
            Source::Recording(calls) => return self.replay(calls, slot),
        };
        let _flight = self.admit(model, slot.purpose, prompt.len(), stop)?;
        stop.sleep(Duration::ZERO)?;
        let (name, prompt) = (model.name().to_owned(), prompt.to_owned());
        let call = Call { slot, model: name, prompt, reply: None, cost: None, seconds: 0.0 };
        (self.record)(&call)?;
        let on_retry = |why: &str| (self.progress)(&Progress::Retrying { why: why.to_owned() });
        let began = Instant::now();
        let answer = model.ask(&call.prompt, &on_retry, stop);
        // A call that is abandoned has cost its prompt at the least.
        let abandoned =
            || Reply { ending: Ending::Failed, ..Reply::uncounted(&call.prompt, String::new()) };
        let reply = answer.as_ref().map_or_else(|_| abandoned(), Reply::clone);
        let (cost, seconds) = (model.cost(reply.usage), began.elapsed().as_secs_f64());
        self.settle(&Call { cost, seconds, reply: Some(reply), ..call })?;
        Ok(Paid { reply: answer?, seconds })
    }

    fn replay(&self, calls: &[Call], slot: Slot) -> Result<Paid, Halt> {
        let overflowed = || latest(calls, slot, |reply| reply.ending == Ending::Overflow);
        let Some((call, reply)) = latest(calls, slot, Reply::is_answer).or_else(overflowed) else {
            let next = calls.iter().map(|call| call.slot).find(|it| it.iteration >= slot.iteration);
            return Err(match next {
                Some(next) if (next.iteration, next.parent) != (slot.iteration, slot.parent) => {
                    Halt::Error(Error::Usage(format!(
                        "the replay left the recorded run at iteration {}: pass the --refiner that \
                         the run had, and enough --time",
                        slot.iteration + 1
                    )))
                }
                _ => Halt::Stopped(StopReason::Exhausted),
            });
        };
        (self.record)(&Call { reply: None, ..call.clone() })?;
        self.settle(call)?;
        Ok(Paid { reply: reply.clone(), seconds: call.seconds })
    }

    fn settle(&self, call: &Call) -> Result<()> {
        (self.record)(call)?;
        self.account().charge(call);
        Ok(())
    }

    /// Waits until some budget would be left even if the calls in flight are as large as any so far.
    fn admit(
        &self,
        model: &Model,
        purpose: Purpose,
        bytes: usize,
        stop: &Stop,
    ) -> Result<Flight<'_, 'a>, Halt> {
        loop {
            let mut account = self.account();
            let Bill { usage, cost, .. } = account.bill;
            let reached = |more: Usage| {
                let cost = cost.unwrap_or(0.0) + model.cost(more).unwrap_or(0.0);
                self.limits.reached(purpose, usage + more, cost)
            };
            if let Some(reason) = reached(Usage::default()) {
                return Err(Halt::Stopped(reason));
            } else if reached(account.expected()).is_none() {
                account.in_flight.push(bytes);
                return Ok(Flight { ledger: self, bytes });
            }
            drop(account);
            stop.sleep(POLL)?;
        }
    }
}

impl Limits {
    fn reached(&self, purpose: Purpose, usage: Usage, cost: f64) -> Option<StopReason> {
        let share = if purpose == Purpose::Verdict { 1.0 } else { 1.0 - self.reserve };
        if self.tokens.is_some_and(|most| usage.tokens() as f64 >= share * most as f64) {
            Some(StopReason::Tokens)
        } else {
            self.cost.filter(|&most| cost >= share * most).map(|_| StopReason::Cost)
        }
    }
}

impl Account {
    fn charge(&mut self, call: &Call) {
        let Some(Reply { usage, .. }) = call.reply else { return };
        self.bill.calls += 1;
        self.bill.usage = self.bill.usage + usage;
        self.bill.cost = [self.bill.cost, call.cost].into_iter().flatten().reduce(|a, b| a + b);
        self.largest.input = self.largest.input.max(usage.input);
        self.largest.output = self.largest.output.max(usage.output);
    }

    /// What the calls in flight may come to. Before the first reply, that is anything.
    fn expected(&self) -> Usage {
        let output = if self.largest.tokens() == 0 { u64::MAX } else { self.largest.output };
        let input = |bytes: usize| self.largest.input.max(bytes as u64 / BYTES_PER_TOKEN);
        let calls = self.in_flight.iter().map(|&bytes| Usage { input: input(bytes), output });
        calls.fold(Usage::default(), |sum, call| sum + call)
    }
}

/// A call that counts as in flight until this is dropped.
struct Flight<'l, 'a> {
    ledger: &'l Ledger<'a>,
    bytes: usize,
}

impl Drop for Flight<'_, '_> {
    fn drop(&mut self) {
        let in_flight = &mut self.ledger.account().in_flight;
        if let Some(index) = in_flight.iter().position(|&bytes| bytes == self.bytes) {
            in_flight.swap_remove(index);
        }
    }
}

fn latest(calls: &[Call], slot: Slot, suits: fn(&Reply) -> bool) -> Option<(&Call, &Reply)> {
    let mut calls = calls.iter().rev().filter(|call| call.slot == slot);
    calls.find_map(|call| Some((call, call.reply.as_ref().filter(|reply| suits(reply))?)))
}
