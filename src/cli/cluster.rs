//! `sweep --scheduler`. Dask is Python's, so the Python package runs the sweep.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use harnesser_base::stop::Stop;
use harnesser_base::{Error, Result, interpreter};

use crate::sweep::Plan;

const PROGRAM: &str = include_str!("../../python/runtime/cluster.py");

/// The process reads the plan, shows its own progress, and prints nothing but an error's message.
/// It ends when its input closes, so it cannot outlive this one.
pub fn sweep(plan: &Plan, scheduler: &str, python: Option<&Path>, stop: &Stop) -> Result<()> {
    let python = interpreter::find(python)?;
    let failed = |why: &dyn std::fmt::Display| {
        Error::Python(format!("cannot run the sweep with {}: {why}", python.display()))
    };
    let request = serde_json::to_string(plan).map_err(|error| failed(&error))? + "\n";
    let mut command = Command::new(&python);
    command.args(["-c", PROGRAM, scheduler]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().map_err(|error| failed(&error))?;
    let (mut input, output) = (child.stdin.take(), child.stdout.take());
    // If the write fails the process has ended, and says why.
    input.as_mut().map(|pipe| pipe.write_all(request.as_bytes()));
    let printed = stop.wait_for(Duration::MAX, || output.map(io::read_to_string));
    if printed.is_err() {
        drop(input.take());
    }
    let status = child.wait().map_err(|error| failed(&error))?;
    match printed?.flatten().and_then(io::Result::ok).filter(|text| !text.is_empty()) {
        _ if status.success() => Ok(()),
        Some(message) => Err(Error::Python(message.trim_end().to_owned())),
        None => Err(failed(&format!("it ended early ({status})"))),
    }
}
