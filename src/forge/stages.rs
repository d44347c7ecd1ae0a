//! The stages of a run: each is done once, and gets its share of the time that is left.

use std::cell::Cell;

use harnesser_base::{Error, Progress, Result, Stop};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::{Run, Store};

pub struct Stages<'a> {
    pub store: &'a Store,
    pub run: &'a Run,
    pub progress: &'a (dyn Fn(&Progress) + Sync),
    /// Due when the command's own time is up.
    pub stop: &'a Stop,
    /// Of all the stages to come.
    pub weight: Cell<f64>,
}

/// A stage at work.
pub struct Shift<'a> {
    name: &'a str,
    progress: &'a (dyn Fn(&Progress) + Sync),
    /// Due when its share of the time is used. It then wraps up with what it has.
    pub share: Stop,
}

impl Stages<'_> {
    /// What came of the stage `name`, which `work` does unless the run has finished it before.
    pub fn once<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        weight: f64,
        work: impl FnOnce(&Shift<'_>) -> Result<T>,
    ) -> Result<T> {
        let share = weight / self.weight.get().max(weight);
        self.weight.update(|left| left - weight);
        if let Some(record) = self.store.database.stage(self.run, name)? {
            return Ok(record);
        } else if self.stop.is_due() {
            return Err(Error::Interrupted);
        }
        let shift = Shift { name, progress: self.progress, share: self.stop.share(share) };
        shift.report(0, 0);
        let record = work(&shift)?;
        self.stop.check()?;
        self.store.database.record_stage(self.run, name, &record)?;
        Ok(record)
    }
}

impl Shift<'_> {
    pub fn report(&self, done: u64, of: u64) {
        (self.progress)(&Progress::Forging { stage: self.name.to_owned(), done, of });
    }
}
