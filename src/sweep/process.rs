//! One game of a sweep, in a process of its own.
//!
//! The sweep writes a [`Job`] as one line of JSON and keeps the pipe open. The process answers
//! with rows, each better than the last, and exits if the pipe closes: it cannot outlive the sweep.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use harnesser_base::stop::{INTERRUPTED, Stop};
use harnesser_base::{Error, Result};

use super::job::{Job, Package, STATE_BLIND_TIME};
use super::row::Row;

pub const JOB_COMMAND: &str = "sweep-job";

/// How long past its time a process may take to answer.
const GRACE: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(100);

impl Job {
    /// Runs the job in a new process. Only an interrupt is an error: any other end is a row.
    pub(super) fn spawn(&self, python: Option<&Path>, stop: &Stop) -> Result<Row> {
        let row = self.supervise(python, stop).unwrap_or_else(|error| {
            Row::failed(&self.game.id, &format!("its process could not be run: {error}"))
        });
        stop.check().map(|()| row)
    }

    fn supervise(&self, python: Option<&Path>, stop: &Stop) -> io::Result<Row> {
        let request = serde_json::to_string(self)? + "\n";
        let (output, writer) = io::pipe()?;
        let mut child = (own_command(python)?.arg(JOB_COMMAND))
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        // If the write fails the process has died, which is reported below.
        child.stdin.as_mut().map(|pipe| pipe.write_all(request.as_bytes()));
        let (sender, lines) = mpsc::channel();
        let mut output = BufReader::new(output).split(b'\n').map_while(io::Result::ok);
        thread::spawn(move || output.try_for_each(|line| sender.send(line)));

        let (mut since, mut allowed) = (Instant::now(), self.terms.time().saturating_add(GRACE));
        let (mut row, mut last_words, mut overdue) = (None, String::new(), false);
        while !overdue && !stop.is_due() {
            match lines.recv_timeout(POLL) {
                Ok(line) => match serde_json::from_slice::<Row>(&line) {
                    Ok(answer) => {
                        row = Some(answer);
                        (since, allowed) = (Instant::now(), 2 * STATE_BLIND_TIME + GRACE);
                    }
                    Err(_) => last_words = String::from_utf8_lossy(&line).into_owned(),
                },
                Err(RecvTimeoutError::Timeout) if child.try_wait()?.is_none() => {}
                Err(_) => break,
            }
            overdue = since.elapsed() > allowed;
        }
        child.kill().ok();
        let ending = child.wait()?;
        if ending.code() == Some(INTERRUPTED.into()) {
            stop.interrupt();
        }
        let cause = if overdue {
            format!("it was still running {} s past its time, and was killed", GRACE.as_secs())
        } else {
            format!("its process ended early ({ending}) {last_words}")
        };
        Ok(row.unwrap_or_else(|| Row::failed(&self.game.id, cause.trim_end())))
    }
}

/// The command that runs this program again.
fn own_command(python: Option<&Path>) -> io::Result<Command> {
    let Some(python) = python else { return Ok(Command::new(std::env::current_exe()?)) };
    let mut command = Command::new(python);
    command.args(["-m", "harnesser"]);
    Ok(command)
}

/// The process's side: does the job on standard input.
pub fn serve_job(package: Option<&Package>, stop: &Stop) -> Result<()> {
    let request = io::stdin().lines().next().and_then(io::Result::ok).unwrap_or_default();
    let job: Job = serde_json::from_str(&request)
        .map_err(|_| Error::Usage(format!("`{JOB_COMMAND}` is only for `sweep` to call")))?;
    thread::spawn(|| {
        io::copy(&mut io::stdin(), &mut io::sink()).ok();
        std::process::exit(INTERRUPTED.into());
    });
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

fn answer(row: &Row) {
    // On a line of its own, whatever the game has printed.
    let line = format!("\n{}\n", serde_json::to_string(row).expect("rows are plain data"));
    io::stdout().write_all(line.as_bytes()).ok();
}
