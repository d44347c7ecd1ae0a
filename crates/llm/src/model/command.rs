//! A model that is a program: the prompt on its standard input, the reply on its output.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use harnesser_base::interpreter::Group;
use harnesser_base::stop::{POLL, Stop};
use harnesser_base::{Error, Result};

use super::failure::{Failure, Outlook};
use super::{Backend, Reply};

const MOST_BYTES: u64 = 16 << 20;

pub(super) struct Program {
    words: Vec<String>,
    timeout: Duration,
}

impl Program {
    /// Splits `line` as a shell would, but expands nothing.
    pub fn new(line: &str, timeout: Duration) -> Result<Self> {
        let words = shlex::split(line).filter(|words| !words.is_empty());
        let unclosed = || Error::Usage("the model's command has an unclosed quote".into());
        Ok(Self { words: words.ok_or_else(unclosed)?, timeout })
    }

    pub fn name(&self) -> &str {
        &self.words[0]
    }

    fn start(&self) -> io::Result<Running> {
        let (group, mut command) = (Group::new()?, Command::new(self.name()));
        command.args(&self.words[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Ok(Running { child: group.spawn(&mut command)?, group })
    }
}

impl Backend for Program {
    fn attempt(&self, prompt: &str, stop: &Stop) -> Result<Result<Reply, Failure>> {
        let mut running = match self.start() {
            Ok(running) => running,
            Err(error) => {
                let why = format!("it cannot be started ({error}): check the program's path");
                return Ok(Err(Failure::new(Outlook::Final, why)));
            }
        };
        let (input, owned) = (running.child.stdin.take(), prompt.to_owned());
        // A program need not read its input.
        thread::spawn(move || input.map(|mut input| input.write_all(owned.as_bytes())));
        let (output, errors) =
            (drain(running.child.stdout.take()), drain(running.child.stderr.take()));

        let began = Instant::now();
        let status = loop {
            if let Some(status) = running.child.try_wait().ok().flatten()
                && output.is_finished()
            {
                break status;
            } else if began.elapsed() > self.timeout {
                return Ok(Err(Failure::timeout(self.timeout)));
            }
            stop.sleep(POLL / 4)?;
        };
        if status.success() {
            return Ok(Ok(Reply::uncounted(prompt, output.join().unwrap_or_default())));
        }
        let errors = stop.wait_for(10 * POLL, move || errors.join().unwrap_or_default())?;
        Ok(Err(failure(status, &errors.unwrap_or_default())))
    }
}

fn failure(status: ExitStatus, errors: &str) -> Failure {
    let last_words = errors.trim_end().lines().last().unwrap_or("it printed no reason");
    let why = format!("it failed ({status}): {last_words}. Try the command in a shell");
    Failure::new(Outlook::Absent, why)
}

fn drain(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<String> {
    thread::spawn(|| {
        let mut bytes = Vec::new();
        pipe.map(|pipe| pipe.take(MOST_BYTES).read_to_end(&mut bytes));
        String::from_utf8_lossy(&bytes).into_owned()
    })
}

/// A program that ends, with those it has started, if it is dropped or we end while it runs.
struct Running {
    child: Child,
    group: Group,
}

impl Drop for Running {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.child.kill().ok();
            self.group.kill();
            self.child.wait().ok();
        } else {
            // It may have started a server for the next call.
            self.group.release();
        }
    }
}
