//! Limits on a search, and why one ended.

use std::fmt;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub started: Instant,
    /// Covers the closing verdict too.
    pub time: Duration,
    /// Counts those made before the run was resumed.
    pub iterations: Option<u64>,
}

impl Budget {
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

    /// When to stop measuring, which leaves a moment to write the results.
    pub fn deadline(&self) -> Instant {
        self.after(0.98)
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StopReason {
    Exact,
    Time,
    Iterations,
    /// The refiner has nothing left to try.
    Exhausted,
}

impl fmt::Display for StopReason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Exact => "a harness passed its verdict",
            Self::Time => "time ran out (a larger --time carries on)",
            Self::Iterations => "the iterations ran out (a larger --iterations carries on)",
            Self::Exhausted => "there was nothing left to try",
        })
    }
}
