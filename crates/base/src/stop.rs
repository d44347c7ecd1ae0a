//! Ending long work early, on a deadline or on the user's interrupt.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use serde::{Deserialize, Serialize};

use crate::{Error, Result};

/// The exit code that shells report for a program that Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;
/// How often a wait looks at its stop.
pub const POLL: Duration = Duration::from_millis(20);

/// Clones share one interrupt flag; each has its own deadline.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    interrupted: Arc<AtomicBool>,
    deadline: Option<Instant>,
    owner: Option<Weak<()>>,
    allowance: Option<Allowance>,
}

/// A limit on a count that other code keeps.
#[derive(Clone, Debug)]
pub struct Allowance {
    pub used: Arc<AtomicU64>,
    pub most: u64,
}

impl Allowance {
    /// This share of what is left.
    fn share(&self, share: f64) -> Self {
        let withheld = (self.left() as f64 * (1.0 - share)) as u64;
        Self { most: self.most.saturating_sub(withheld), ..self.clone() }
    }

    fn left(&self) -> u64 {
        self.most.saturating_sub(self.used.load(Ordering::Relaxed))
    }
}

impl Stop {
    /// The same stop, due no later than `deadline`.
    pub fn by(&self, deadline: Instant) -> Self {
        let deadline = self.deadline.map_or(deadline, |own| own.min(deadline));
        Self { deadline: Some(deadline), ..self.clone() }
    }

    /// The same stop, due once this share of the time, or of the allowance, that is left is used.
    pub fn share(&self, share: f64) -> Self {
        let now = Instant::now();
        let sooner =
            |deadline: Instant| now + deadline.saturating_duration_since(now).mul_f64(share);
        let allowance = self.allowance.as_ref().map(|it| it.share(share));
        Self { deadline: self.deadline.map(sooner), allowance, ..self.clone() }
    }

    /// Until the deadline, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// The same stop, also due once `owner` is dropped.
    pub fn while_alive(&self, owner: &Arc<()>) -> Self {
        Self { owner: Some(Arc::downgrade(owner)), ..self.clone() }
    }

    /// The same stop, also due once any `allowance` is used up.
    pub fn within(&self, allowance: Option<Allowance>) -> Self {
        Self { allowance, ..self.clone() }
    }

    pub fn most_calls(&self) -> u64 {
        self.allowance.as_ref().map_or(u64::MAX, |allowance| allowance.most)
    }

    pub fn calls_left(&self) -> Option<u64> {
        self.allowance.as_ref().map(Allowance::left)
    }

    pub(crate) fn is_overdrawn(&self) -> bool {
        self.calls_left() == Some(0)
    }

    /// Which budget has run out, given that one has.
    pub fn reason(&self) -> StopReason {
        if self.is_overdrawn() { StopReason::Calls } else { StopReason::Time }
    }

    /// What `work` gave, or `None` if a budget cut it short. The user's interrupt stays an error.
    pub fn unless_cut<T>(&self, work: Result<T>) -> Result<Option<T>> {
        match work {
            Err(Error::Interrupted) => self.check().map(|()| None),
            other => other.map(Some),
        }
    }

    /// For work that makes no calls.
    pub fn without_allowance(&self) -> Self {
        self.within(None)
    }

    pub fn without_budget(&self) -> Self {
        Self { deadline: None, allowance: None, ..self.clone() }
    }

    /// Setting it interrupts, even from a signal's handler.
    pub fn flag(&self) -> Arc<AtomicBool> {
        self.interrupted.clone()
    }

    pub fn interrupt(&self) {
        self.interrupted.store(true, Ordering::Relaxed);
    }

    /// Fails with [`Error::Interrupted`] once the user has interrupted.
    pub fn check(&self) -> Result<()> {
        if self.interrupted.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// Whether to wrap up with what there is: a budget is used up, or the user has interrupted.
    pub fn is_due(&self) -> bool {
        self.check().is_err()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.owner.as_ref().is_some_and(|owner| owner.strong_count() == 0)
            || self.is_overdrawn()
    }

    /// Fails with [`Error::Interrupted`] as soon as the stop is due.
    pub fn sleep(&self, time: Duration) -> Result<()> {
        let began = Instant::now();
        while !self.is_due() {
            match time.checked_sub(began.elapsed()) {
                Some(left) => thread::sleep(left.min(POLL)),
                None => return Ok(()),
            }
        }
        Err(Error::Interrupted)
    }

    /// Does `work` that cannot be cut short on a thread of its own, which is left behind if the
    /// stop comes due. Gives `None` if the work panics or outlasts `patience`.
    pub fn wait_for<T: Send + 'static>(
        &self,
        patience: Duration,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let (began, (sender, receiver)) = (Instant::now(), mpsc::channel());
        thread::spawn(move || sender.send(work()).ok());
        loop {
            match receiver.recv_timeout(POLL) {
                Ok(result) => return Ok(Some(result)),
                Err(_) if self.is_due() => return Err(Error::Interrupted),
                Err(RecvTimeoutError::Timeout) if began.elapsed() < patience => {}
                Err(_) => return Ok(None),
            }
        }
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StopReason {
    Exact,
    /// A policy, or a checker under the paper's protocol, reached the highest heuristic.
    Goal,
    Time,
    Iterations,
    /// Calls to the game.
    Calls,
    Tokens,
    Cost,
    /// The refiner has nothing left to try.
    Exhausted,
}

impl StopReason {
    /// For the budgets that a [`Stop`] holds, as in "time ran out".
    pub fn budget(self) -> &'static str {
        if self == Self::Calls { "the calls to the game" } else { "time" }
    }
}

impl fmt::Display for StopReason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Exact => "a harness passed its verdict",
            Self::Goal => "a harness reached the highest score",
            Self::Time => "time ran out (a larger --time carries on)",
            Self::Iterations => "the iterations ran out (a larger --iterations carries on)",
            Self::Calls => "the calls to the game ran out (a larger --call-budget carries on)",
            Self::Tokens => "the tokens ran out (a larger --token-budget carries on)",
            Self::Cost => "the money ran out (a larger --cost-budget carries on)",
            Self::Exhausted => "there was nothing left to try",
        })
    }
}
