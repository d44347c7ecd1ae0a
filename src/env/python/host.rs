//! One Python process that runs games, and the line protocol spoken to it.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{Fault, Raised};
use crate::stop::Stop;
use crate::{Error, Result, model};

/// The folder that the command runs in must not shadow the standard library.
const BOOT: &str =
    concat!("import sys; sys.path = [p for p in sys.path if p]\n", include_str!("boot.py"));

macro_rules! modules {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("harnesser_host/", $name, ".py")))),*] };
}

/// Each module comes after those it imports.
const MODULES: &[(&str, &str)] = &modules![
    "faults", "luck", "pulse", "arena", "loading", "game", "snapshot", "forks", "audit", "crashes",
    "playout", "episode", "survey", "server"
];

/// Kills its process group once its input closes, which happens however we end.
const WATCHER: &str = "read -r _; kill -s KILL 0";

const DEADLINE_VARIABLE: &str = "HARNESSER_GAME_TIMEOUT";
const DEADLINE: Duration = Duration::from_secs(30);
/// How long a stuck host gets to say where it is stuck.
const LAST_WORDS: Duration = Duration::from_secs(1);
/// How often a wait looks for an interrupt.
const TICK: Duration = Duration::from_millis(100);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reply<T> {
    Ok(T),
    Usage(String),
    Game(String, Option<Box<Raised>>),
    Stuck(String),
}

pub(super) struct Host {
    /// What messages call the game.
    game: String,
    process: Child,
    watcher: Child,
    socket: BufReader<UnixStream>,
    deadline: Duration,
    stop: Stop,
    /// Episodes that the next request will tell the process to forget.
    finished: Vec<u64>,
}

impl Host {
    pub fn spawn(python: &Path, game: &str, stop: &Stop) -> Result<Self> {
        let deadline = deadline()?;
        Self::try_spawn(python, game, deadline, stop).map_err(|error| {
            Error::Python(format!("cannot start {} to run {game}: {error}", python.display()))
        })
    }

    fn try_spawn(python: &Path, game: &str, deadline: Duration, stop: &Stop) -> io::Result<Self> {
        let (mut ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(TICK))?;
        ours.set_write_timeout(Some(deadline))?;
        let mut watcher = silent("/bin/sh")
            .args(["-c", WATCHER])
            .stdin(Stdio::piped())
            .process_group(0)
            .spawn()?;
        let mut command = silent(python);
        // A game's text is stored and shown, so a game gets no model's key.
        for variable in model::key_variables() {
            command.env_remove(variable);
        }
        let process = command
            .args(["-c", BOOT])
            .env("PYTHONHASHSEED", "0")
            .stdin(OwnedFd::from(theirs))
            .process_group(watcher.id().cast_signed())
            .spawn()
            .inspect_err(|_| drop(watcher.wait()))?;
        let greeting = write_line(&mut ours, &MODULES);
        let socket = BufReader::new(ours);
        let host = Self {
            game: game.to_owned(),
            process,
            watcher,
            socket,
            deadline,
            stop: stop.clone(),
            finished: Vec::new(),
        };
        greeting.map(|()| host)
    }

    /// Calls the method `name` of the process's `Host`.
    pub fn call<T: DeserializeOwned>(
        &mut self,
        name: &str,
        arguments: impl Serialize,
    ) -> Result<T> {
        let request = (std::mem::take(&mut self.finished), name, arguments);
        let sent = write_line(self.socket.get_mut(), &request);
        let fault = match sent.and_then(|()| self.receive(self.deadline)) {
            Ok(Reply::Ok(answer)) => return Ok(answer),
            Ok(Reply::Usage(problem)) => {
                return Err(Error::Usage(format!("{}: {problem}", self.game)));
            }
            Ok(Reply::Game(message, raised)) => Fault { message, raised },
            Ok(Reply::Stuck(problem)) => problem.into(),
            Err(_) if self.stop.check().is_err() => {
                self.kill();
                return Err(Error::Interrupted);
            }
            Err(error) if is_silence(&error) => self.describe_hang().into(),
            Err(_) => self.describe_death().into(),
        };
        Err(Error::Game(fault.reworded(|problem| format!("{}: {problem}", self.game))))
    }

    pub fn forget(&mut self, episode: u64) {
        self.finished.push(episode);
    }

    /// Gives up after a silence as long as `patience`, or on an interrupt.
    fn receive<T: DeserializeOwned>(&mut self, patience: Duration) -> io::Result<Reply<T>> {
        let (mut line, mut silence) = (Vec::new(), Duration::ZERO);
        while self.stop.check().is_ok() {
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

    fn describe_hang(&mut self) -> String {
        // SAFETY: `kill` touches no memory, and the id is that of a child not yet waited for.
        unsafe { libc::kill(self.process.id().cast_signed(), libc::SIGUSR1) };
        let place = match self.receive(LAST_WORDS) {
            Ok(Reply::<()>::Stuck(place)) => place,
            _ => String::new(),
        };
        self.kill();
        let seconds = self.deadline.as_secs_f64();
        format!(
            "it hangs: no answer in {seconds} s{place}. If it is only slow, set \
             {DEADLINE_VARIABLE} to more seconds"
        )
    }

    fn describe_death(&mut self) -> String {
        self.kill();
        match self.process.wait() {
            Ok(status) => format!("it ended the Python process that ran it ({status})"),
            Err(error) => format!("the Python process that ran it is lost: {error}"),
        }
    }

    /// Ends the process, and any that the game started.
    fn kill(&mut self) {
        // Nothing is left to do about a process that is already gone.
        let _ = self.process.kill();
        if let Some(mut input) = self.watcher.stdin.take() {
            // A fork of the calling program may hold the pipe open, so closing it is not enough.
            let _ = input.write_all(b"\n");
        }
        let _ = self.watcher.wait();
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.kill();
        let _ = self.process.wait();
    }
}

fn is_silence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut)
}

fn silent(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn write_line(socket: &mut UnixStream, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    socket.write_all(&line)
}

fn deadline() -> Result<Duration> {
    let Ok(text) = std::env::var(DEADLINE_VARIABLE) else { return Ok(DEADLINE) };
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|deadline| !deadline.is_zero()).ok_or_else(|| {
        Error::Usage(format!("{DEADLINE_VARIABLE} is `{text}`, not a positive number of seconds"))
    })
}
