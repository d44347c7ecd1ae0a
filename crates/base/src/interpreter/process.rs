//! A Python process that runs modules of ours, trades lines of JSON, and never outlives us.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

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

/// The folder that the command runs in must not shadow the standard library.
const BOOT: &str =
    concat!("import sys; sys.path = [p for p in sys.path if p]\n", runtime_source!("boot"));
/// Where the providers' keys are usually kept.
pub const KEY_VARIABLES: [&str; 5] =
    ["ANTHROPIC_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY", "OLLAMA_API_KEY", "OPENAI_API_KEY"];
/// How often a wait asks whether it is called off.
const TICK: Duration = Duration::from_millis(100);

pub struct Process {
    child: Child,
    group: Group,
    socket: BufReader<UnixStream>,
}

impl Process {
    /// A message that it has not taken within `patience` is an error.
    pub fn spawn(python: &Path, modules: &[(&str, &str)], patience: Duration) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(TICK))?;
        ours.set_write_timeout(Some(patience))?;
        let (group, mut command) = (Group::new()?, Command::new(python));
        // What it says is stored and shown, so it gets no provider's key.
        for variable in KEY_VARIABLES {
            command.env_remove(variable);
        }
        command.args(["-c", BOOT]).env("PYTHONHASHSEED", "0");
        command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).stderr(Stdio::null());
        let child = group.spawn(&mut command)?;
        drop(command);
        let mut process = Self { child, group, socket: BufReader::new(ours) };
        process.send(&modules).map(|()| process)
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

    pub fn signal(&mut self, signal: libc::c_int) {
        if matches!(self.child.try_wait(), Ok(None)) {
            // SAFETY: `kill` touches no memory, and the id is that of a child not yet waited for.
            unsafe { libc::kill(self.child.id().cast_signed(), signal) };
        }
    }

    /// Ends the process, and any that it started.
    pub fn end(&mut self) -> io::Result<ExitStatus> {
        // Nothing is left to do about a process that is already gone.
        let _ = self.child.kill();
        self.group.kill();
        self.child.wait()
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
