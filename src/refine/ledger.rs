//! Paying for model calls: each is within the budget, stored before it is used, and made once.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::model::{Ending, Model, Reply, Usage};
use crate::stop::{POLL, Stop, StopReason};
use crate::{Error, Result};

/// For the prompt of a call that has not been answered yet. It errs toward more tokens.
const BYTES_PER_TOKEN: u64 = 3;

/// A call's place in a run. It is the same however often the run is resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub iteration: u64,
    /// 0, and then one more for each repair.
    pub round: u32,
    pub parent: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub slot: Slot,
    pub model: String,
    pub prompt: String,
    pub reply: Option<Reply>,
    pub cost: Option<f64>,
}

/// Where new replies come from.
pub(crate) enum Source {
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
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits {
    pub tokens: Option<u64>,
    pub cost: Option<f64>,
    pub width: usize,
}

/// What a run's calls have used.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bill {
    pub calls: u64,
    pub usage: Usage,
    pub cost: Option<f64>,
}

/// Why a call gave no reply.
pub(super) enum Halt {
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

#[derive(Default)]
struct Account {
    bill: Bill,
    /// The most input and the most output of any call so far.
    largest: Usage,
    /// The bytes of each prompt in flight.
    in_flight: Vec<usize>,
}

pub(crate) struct Ledger<'a> {
    pub(super) source: Source,
    pub(super) limits: Limits,
    /// The calls made before the run was resumed.
    earlier: Vec<Call>,
    /// Makes a call durable: once without its reply, and once with it.
    record: &'a (dyn Fn(&Call) -> Result<()> + Sync),
    account: Mutex<Account>,
}

impl<'a> Ledger<'a> {
    pub fn new(
        source: Source,
        limits: Limits,
        earlier: Vec<Call>,
        record: &'a (dyn Fn(&Call) -> Result<()> + Sync),
    ) -> Self {
        let mut account = Account::default();
        earlier.iter().for_each(|call| account.charge(call));
        Self { source, limits, earlier, record, account: Mutex::new(account) }
    }

    pub fn bill(&self) -> Bill {
        self.account().bill
    }

    /// The parent of each recorded refinement. Empty unless this is a replay.
    pub fn recorded_parents(&self) -> BTreeMap<u64, Option<usize>> {
        let Source::Recording(calls) = &self.source else { return BTreeMap::new() };
        calls.iter().map(|call| (call.slot.iteration, call.slot.parent)).collect()
    }

    fn account(&self) -> MutexGuard<'_, Account> {
        self.account.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The reply that the run holds for `slot`, or else a new one.
    pub(super) fn ask(
        &self,
        slot: Slot,
        prompt: &str,
        on_retry: &dyn Fn(&str),
        stop: &Stop,
    ) -> Result<Reply, Halt> {
        if let Some((_, reply)) = latest(&self.earlier, slot, Reply::is_answer) {
            return Ok(reply.clone());
        }
        let model = match &self.source {
            Source::Model(model) => model,
            Source::Recording(calls) => return self.replay(calls, slot),
        };
        let _flight = self.admit(model, prompt.len(), stop)?;
        let (name, prompt) = (model.name().to_owned(), prompt.to_owned());
        let call = Call { slot, model: name, prompt, reply: None, cost: None };
        (self.record)(&call)?;
        let reply = model.ask(&call.prompt, on_retry, stop)?;
        self.settle(&Call { cost: model.cost(reply.usage), reply: Some(reply.clone()), ..call })?;
        Ok(reply)
    }

    fn replay(&self, calls: &[Call], slot: Slot) -> Result<Reply, Halt> {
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
        Ok(reply.clone())
    }

    fn settle(&self, call: &Call) -> Result<()> {
        (self.record)(call)?;
        self.account().charge(call);
        Ok(())
    }

    /// Waits until some budget would be left even if the calls in flight are as large as any so far.
    fn admit(&self, model: &Model, bytes: usize, stop: &Stop) -> Result<Flight<'_, 'a>, Halt> {
        loop {
            let mut account = self.account();
            let Bill { usage, cost, .. } = account.bill;
            let reached = |more: Usage| {
                let cost = cost.unwrap_or(0.0) + model.cost(more).unwrap_or(0.0);
                if self.limits.tokens.is_some_and(|most| (usage + more).tokens() >= most) {
                    Some(StopReason::Tokens)
                } else {
                    self.limits.cost.filter(|&most| cost >= most).map(|_| StopReason::Cost)
                }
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
