//! A process of ours, which trades lines of JSON over a socket and never outlives us.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Group;

/// The source of a file in `python/runtime`, for a crate in `crates`.
#[macro_export]
macro_rules! runtime_source {
    ($($part:literal)/+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../python/runtime", $("/", $part,)+ ".py"))
    };
}

/// The names and sources of modules in one package there. The process calls `serve` in `server`.
#[macro_export]
macro_rules! modules {
    ($package:literal: $($name:literal),*) => {
        [$(($name, $crate::runtime_source!($package / $name))),*]
    };
}

/// Where the providers' keys are usually kept.
pub const KEY_VARIABLES: [&str; 5] =
    ["ANTHROPIC_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY", "OLLAMA_API_KEY", "OPENAI_API_KEY"];
/// How often a wait asks whether it is called off.
const TICK: Duration = Duration::from_millis(100);

pub struct Process {
    child: Child,
    group: Group,
    socket: BufReader<UnixStream>,
    last_error_line: Option<JoinHandle<Option<Vec<u8>>>>,
}

/// The command that has `python` run `source`, where the current folder cannot shadow an import.
pub fn program(python: &Path, flags: &[&str], source: &str) -> Command {
    let mut command = Command::new(python);
    let source = format!("import sys; sys.path = [it for it in sys.path if it]\n{source}");
    command.args(flags).args(["-c", &source]);
    command
}

impl Process {
    /// Runs `command` with the socket as its standard input. A message that it has not taken
    /// within `patience` is an error.
    pub fn spawn(mut command: Command, patience: Duration) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(TICK))?;
        ours.set_write_timeout(Some(patience))?;
        command.env("PYTHONHASHSEED", "0").stdin(OwnedFd::from(theirs)).stdout(Stdio::null());
        let group = Group::new()?;
        let mut child = group.spawn(&mut command)?;
        let last_error_line = child.stderr.take().map(|pipe| {
            thread::spawn(|| BufReader::new(pipe).split(b'\n').map_while(Result::ok).last())
        });
        Ok(Self { child, group, socket: BufReader::new(ours), last_error_line })
    }

    /// Has `python` load [`modules`] and answer requests with them.
    pub fn serve(python: &Path, modules: &[(&str, &str)], patience: Duration) -> io::Result<Self> {
        let mut command = program(python, &[], runtime_source!("boot"));
        // What it says is stored and shown, so it gets no provider's key.
        for variable in KEY_VARIABLES {
            command.env_remove(variable);
        }
        command.stderr(Stdio::null());
        let mut process = Self::spawn(command, patience)?;
        process.send(&modules).map(|()| process)
    }

    pub fn id(&self) -> i32 {
        self.child.id() as i32
    }

    /// For messages that are not JSON.
    pub fn socket(&self) -> &UnixStream {
        self.socket.get_ref()
    }

    pub fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        self.socket.get_mut().write_all(&line)
    }

    /// Gives up after a silence as long as `patience`, which an empty line breaks.
    pub fn receive<T: DeserializeOwned>(
        &mut self,
        patience: Duration,
        is_called_off: impl Fn() -> bool,
    ) -> io::Result<T> {
        let (mut line, mut silence) = (Vec::new(), Duration::ZERO);
        while !is_called_off() {
            match self.socket.read_until(b'\n', &mut line) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(_) if line == b"\n" => (line, silence) = Default::default(),
                Ok(_) => return Ok(serde_json::from_slice(&line)?),
                Err(error) if is_silence(&error) && silence + TICK < patience => silence += TICK,
                Err(error) => return Err(error),
            }
        }
        Err(ErrorKind::Interrupted.into())
    }

    pub fn signal(&mut self, signal: Signal) {
        if matches!(self.child.try_wait(), Ok(None)) {
            kill_process(Pid::from_child(&self.child), signal).ok();
        }
    }

    /// Ends the process, and any that it started.
    pub fn end(&mut self) -> io::Result<ExitStatus> {
        // Nothing is left to do about a process that is already gone.
        let _ = self.child.kill();
        self.group.kill();
        self.child.wait()
    }

    /// Ends the process and says how it went, with the last line of any piped standard error.
    pub fn last_words(&mut self) -> String {
        let status = self.end().map_or_else(|error| error.to_string(), |it| it.to_string());
        let line = self.last_error_line.take().and_then(|reader| reader.join().ok()?);
        let line = String::from_utf8_lossy(line.as_deref().unwrap_or_default());
        format!("ended early ({status}) {line}").trim_end().to_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

pub fn is_silence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut)
}
