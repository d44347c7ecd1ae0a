//! Limits on a search, and how its phases share them.

use std::ops::Range;
use std::time::{Duration, Instant};

use harnesser_base::stop::Stop;
use harnesser_env::Meter;

#[derive(Clone, Debug)]
pub struct Budget {
    pub started: Instant,
    /// Covers the closing verdict too.
    pub time: Duration,
    /// Counts those made before the run was resumed.
    pub iterations: Option<u64>,
    /// The readings of the meter at the start, and at the most.
    pub calls: Option<Range<u64>>,
    pub meter: Meter,
}

/// The shares of the time and of the calls by which a part of the work is over.
#[derive(Clone, Copy, Debug)]
pub struct Phase {
    time: f64,
    calls: f64,
}

impl Phase {
    /// The first try, where search can follow it.
    pub const TRYING: Self = Self { time: 0.15, calls: 0.25 };
    /// The same, where the calls allow nothing more. They would not buy much of a verdict either.
    pub const TRYING_ONCE: Self = Self { time: 0.7, calls: 0.9 };
    /// Finding the action syntax, if it can stop between positions.
    pub const PREPARING: Self = Self { time: 0.3, calls: 0.3 };
    /// The same, if it has to be cut off.
    pub const PREPARING_AT_MOST: Self = Self { time: 0.45, calls: 0.45 };
    /// Playing a game that cannot be copied. Learning from the record takes no calls.
    pub const RECORDING: Self = Self { time: 0.6, calls: 1.0 };
    /// Making candidates.
    pub const REFINING: Self = Self { time: 0.7, calls: 0.7 };
    /// Scoring one that has been made. It may have come late, and calls are better spent on a verdict.
    pub const SCORING: Self = Self { time: 0.85, calls: 0.74 };
    /// Comparing them.
    pub const CHOOSING: Self = Self { time: 0.76, calls: 0.76 };
    /// Playing the best off on seeds of their own.
    pub const AUDITIONING: Self = Self { time: 0.85, calls: 0.85 };
    /// Verdicts. The rest is for the trace that is stored with them.
    pub const JUDGING: Self = Self { time: 0.98, calls: 0.98 };
    pub const WHOLE: Self = Self { time: 1.0, calls: 1.0 };
}

impl Budget {
    /// Half of the iterations, and of the time and the calls that are left.
    pub fn first_half(&self) -> Self {
        let time = self.time.saturating_sub(self.started.elapsed()) / 2;
        let iterations = self.iterations.map(|it| it.div_ceil(2));
        let now = self.meter.calls();
        let calls = self.calls.as_ref().map(|calls| now..now.midpoint(calls.end.max(now)));
        Self { started: Instant::now(), time, iterations, calls, meter: self.meter.clone() }
    }

    /// `stop`, also due at the end of `phase`.
    pub fn end_of(&self, phase: Phase, stop: &Stop) -> Stop {
        const FOR_EVER: Duration = Duration::from_secs(u32::MAX as u64);
        let allowance = self.calls.as_ref().map(|Range { start, end }| {
            let withheld = (end - start) as f64 * (1.0 - phase.calls);
            self.meter.allowance(end - withheld as u64)
        });
        stop.by(self.started + self.time.min(FOR_EVER).mul_f64(phase.time)).within(allowance)
    }

    /// As [`Self::end_of`], and the game takes no call past that until another phase is entered.
    pub fn enter(&self, phase: Phase, stop: &Stop) -> Stop {
        let stop = self.end_of(phase, stop);
        self.meter.hold_to(&stop);
        stop
    }
}
