//! One job, in a process of its own.
//!
//! The command sends the [`Job`], and the process answers with [`Message`]s.

use std::io::{self, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use harnesser_base::interpreter::{Process, is_silence};
use harnesser_base::{Error, Result, Stop};

use super::{Job, Message, Package};

/// How long past its time a process may take to answer.
const GRACE: Duration = Duration::from_secs(5);

/// Runs the job in a new process. Only an interrupt is an error: any other end is an answer.
pub(super) fn spawn<J: Job>(
    job: &J,
    python: Option<&Path>,
    on_stage: &dyn Fn(String),
    stop: &Stop,
) -> Result<J::Answer> {
    let answer = supervise(job, python, on_stage, stop).unwrap_or_else(|error| {
        job.failed(&Error::Python(format!("its process could not be run: {error}")))
    });
    stop.check().map(|()| answer)
}

fn supervise<J: Job>(
    job: &J,
    python: Option<&Path>,
    on_stage: &dyn Fn(String),
    stop: &Stop,
) -> io::Result<J::Answer> {
    let mut command = Command::new(python.map_or_else(std::env::current_exe, |it| Ok(it.into()))?);
    command.args(python.iter().flat_map(|_| ["-m", "harnesser"])).arg(J::COMMAND);
    command.stderr(Stdio::piped());
    let mut process = Process::spawn(command, GRACE)?;
    // If this fails the process has died, which is reported below.
    process.send(job).ok();
    let mut answer = None;
    let error = loop {
        match process.receive(job.time(answer.is_some()).saturating_add(GRACE), || stop.is_due()) {
            Ok(Message::Stage(stage)) => on_stage(stage),
            Ok(Message::Answer(better)) => answer = Some(better),
            Err(error) => break error,
        }
    };
    let cause = if is_silence(&error) {
        format!("it was still running {} s past its time, and was killed", GRACE.as_secs())
    } else {
        format!("its process {}", process.last_words())
    };
    Ok(answer.unwrap_or_else(|| job.failed(&Error::Python(cause))))
}

/// The process's side: does the job on the socket that is its standard input.
pub(crate) fn serve<J: Job>(package: Option<&Package>, stop: &Stop) -> Result<()> {
    let misused = || Error::Usage(format!("`{}` is only for Harnesser to call", J::COMMAND));
    let request = io::stdin().lines().next().and_then(io::Result::ok).unwrap_or_default();
    let job: J = serde_json::from_str(&request).map_err(|_| misused())?;
    let socket = io::stdin().as_fd().try_clone_to_owned().map_err(|_| misused())?;
    let socket = Mutex::new(UnixStream::from(socket));
    let tell = |message: Message<J::Answer>| {
        let line = format!("{}\n", serde_json::json!(message));
        socket.lock().map(|mut socket| socket.write_all(line.as_bytes())).ok();
    };
    job.work(package, &tell, stop).or_else(|error| {
        stop.check()?;
        tell(Message::Answer(job.failed(&error)));
        Ok(())
    })
}
