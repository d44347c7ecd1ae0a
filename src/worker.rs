//! An executor's worker, which does the jobs of any command.

use std::path::Path;

use harnesser_base::{Result, Stop};

use crate::jobs::{Job, Sent};
use crate::{bench, sweep};

/// Does the job that a [`Batch`](crate::jobs::Batch) packed inside the empty folder `scratch`, and
/// gives the receipt.
pub fn work_on(packed: &str, scratch: &Path, python: &Path, stop: &Stop) -> Result<String> {
    let sent = Sent::read(packed)?;
    match sent.command.as_str() {
        bench::BenchJob::COMMAND => sent.work::<bench::BenchJob>(scratch, python, stop),
        _ => sent.work::<sweep::SweepJob>(scratch, python, stop),
    }
}
