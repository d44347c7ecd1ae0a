//! `--scheduler`. Dask is Python's, so the Python package runs the sweep or the benchmark.

use std::path::Path;
use std::time::Duration;

use harnesser_base::interpreter::{self, Process, Signal};
use harnesser_base::{Error, Result, Stop};
use serde::Serialize;

const PROGRAM: &str = include_str!("../../python/runtime/cluster.py");
/// How long it may take to call its jobs back after an interrupt.
const GRACE: Duration = Duration::from_secs(10);

/// The process shows its own progress, and answers only with the message of any error.
pub fn run(
    name: &str,
    plan: &impl Serialize,
    scheduler: &str,
    python: Option<&Path>,
    stop: &Stop,
) -> Result<()> {
    let python = interpreter::find(python)?;
    let failed = |why: &dyn std::fmt::Display| {
        Error::Python(format!("cannot run `{name}` with {}: {why}", python.display()))
    };
    let command = interpreter::program(&python, &[], PROGRAM);
    let mut process = Process::spawn(command, GRACE).map_err(|error| failed(&error))?;
    // If this fails the process has ended, and says why.
    process.send(&(name, plan, scheduler)).ok();
    match process.receive::<Option<String>>(Duration::MAX, || stop.is_due()) {
        Ok(message) => message.map_or(Ok(()), |message| Err(Error::Python(message))),
        Err(_) if stop.is_due() => {
            process.signal(Signal::INT);
            process.receive::<Option<String>>(GRACE, || false).ok();
            Err(Error::Interrupted)
        }
        Err(_) => Err(failed(&format!("it {}", process.last_words()))),
    }
}
