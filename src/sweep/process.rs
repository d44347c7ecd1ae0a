//! One game of a sweep, in a process of its own.
//!
//! The sweep sends a [`Job`], and the process answers with rows, each better than the last.

use std::io::{self, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use harnesser_base::interpreter::{Process, is_silence};
use harnesser_base::{Error, Result, Stop};

use super::job::{Job, Package, STATE_BLIND_TIME};
use super::row::Row;

pub const JOB_COMMAND: &str = "sweep-job";

/// How long past its time a process may take to answer.
const GRACE: Duration = Duration::from_secs(5);

impl Job {
    /// Runs the job in a new process. Only an interrupt is an error: any other end is a row.
    pub(super) fn spawn(&self, python: Option<&Path>, stop: &Stop) -> Result<Row> {
        let row = self.supervise(python, stop).unwrap_or_else(|error| {
            Row::failed(&self.game.id, &format!("its process could not be run: {error}"))
        });
        stop.check().map(|()| row)
    }

    fn supervise(&self, python: Option<&Path>, stop: &Stop) -> io::Result<Row> {
        let mut command =
            Command::new(python.map_or_else(std::env::current_exe, |it| Ok(it.into()))?);
        command.args(python.iter().flat_map(|_| ["-m", "harnesser"])).arg(JOB_COMMAND);
        command.stderr(Stdio::piped());
        let mut process = Process::spawn(command, GRACE)?;
        // If this fails the process has died, which is reported below.
        process.send(self).ok();
        let (mut row, mut allowed) = (None, self.terms.time().saturating_add(GRACE));
        let error = loop {
            match process.receive(allowed, || stop.is_due()) {
                Ok(answer) => (row, allowed) = (Some(answer), 2 * STATE_BLIND_TIME + GRACE),
                Err(error) => break error,
            }
        };
        let cause = if is_silence(&error) {
            format!("it was still running {} s past its time, and was killed", GRACE.as_secs())
        } else {
            format!("its process {}", process.last_words())
        };
        Ok(row.unwrap_or_else(|| Row::failed(&self.game.id, &cause)))
    }
}

/// The process's side: does the job on the socket that is its standard input.
pub fn serve_job(package: Option<&Package>, stop: &Stop) -> Result<()> {
    let misused = || Error::Usage(format!("`{JOB_COMMAND}` is only for `sweep` to call"));
    let request = io::stdin().lines().next().and_then(io::Result::ok).unwrap_or_default();
    let job: Job = serde_json::from_str(&request).map_err(|_| misused())?;
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned().map_err(|_| misused())?);
    let answer = |row: &Row| drop(writeln!(&socket, "{}", serde_json::json!(row)));
    job.work(package, &answer, stop).or_else(|error| {
        stop.check()?;
        let (cause, model_failed) = match &error {
            Error::Model(why) => (why.lines().next().unwrap_or_default().to_owned(), true),
            other => (other.to_string(), false),
        };
        answer(&Row { model_failed, ..Row::failed(&job.game.id, &cause) });
        Ok(())
    })
}
