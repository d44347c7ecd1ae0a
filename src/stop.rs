//! Ending long work early, on a deadline or on the user's interrupt.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crate::{Error, Result};

/// Clones share one interrupt flag; each has its own deadline.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    interrupted: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

impl Stop {
    /// The same stop, due no later than `deadline`.
    pub fn by(&self, deadline: Instant) -> Self {
        let deadline = self.deadline.map_or(deadline, |own| own.min(deadline));
        Self { interrupted: self.interrupted.clone(), deadline: Some(deadline) }
    }

    pub fn interrupt(&self) {
        self.interrupted.store(true, Ordering::Relaxed);
    }

    /// Fails with [`Error::Interrupted`] once the user has interrupted.
    pub fn check(&self) -> Result<()> {
        if self.interrupted.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// Whether to wrap up with what there is: time is up, or the user has interrupted.
    pub fn is_due(&self) -> bool {
        self.check().is_err() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
