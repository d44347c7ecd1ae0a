//! Limits on a search.

use std::time::{Duration, Instant};

use crate::stop::Allowance;

#[derive(Clone, Debug)]
pub struct Budget {
    pub started: Instant,
    /// Covers the closing verdict too.
    pub time: Duration,
    /// Counts those made before the run was resumed.
    pub iterations: Option<u64>,
    /// Calls to the game. Candidates that have been made are still measured, past it.
    pub calls: Option<Allowance>,
}

impl Budget {
    /// Half of the iterations, and of the time and the calls that are left.
    pub fn first_half(&self) -> Self {
        let time = self.time.saturating_sub(self.started.elapsed()) / 2;
        let iterations = self.iterations.map(|it| it.div_ceil(2));
        let calls = self.calls.as_ref().map(|calls| calls.share(0.5));
        Self { started: Instant::now(), time, iterations, calls }
    }

    /// The moment by which this share of the time is used.
    fn after(&self, share: f64) -> Instant {
        const FOR_EVER: Duration = Duration::from_secs(u32::MAX as u64);
        self.started + self.time.min(FOR_EVER).mul_f64(share)
    }

    /// When to give up finding the action syntax.
    pub fn preparation_deadline(&self) -> Instant {
        self.after(0.3)
    }

    /// When to stop making candidates.
    pub fn refining_deadline(&self) -> Instant {
        self.after(0.7)
    }

    /// When to stop comparing candidates, which leaves the rest to the closing verdict.
    pub fn choosing_deadline(&self) -> Instant {
        self.after(0.76)
    }

    /// When to stop playing the best candidates off on seeds of their own.
    pub fn audition_deadline(&self) -> Instant {
        self.after(0.85)
    }

    /// When to stop measuring, which leaves a moment to write the results.
    pub fn deadline(&self) -> Instant {
        self.after(0.98)
    }
}
