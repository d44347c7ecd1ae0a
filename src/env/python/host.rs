//! One Python process that runs games, and the line protocol spoken to it.

use std::io;
use std::path::Path;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::trail::Trail;
use crate::error::{Fault, Raised};
use crate::interpreter::{Process, is_silence, modules};
use crate::stop::Stop;
use crate::{Error, Result};

const MODULES: &[(&str, &str)] = &modules![
    "harnesser_host": "faults", "luck", "pulse", "trail", "arena", "loading", "crashes", "guesses",
    "snapshot", "likeness", "outside", "game", "forks", "copies", "audit", "playout", "episode",
    "survey", "data", "server"
];

const DEADLINE_VARIABLE: &str = "HARNESSER_GAME_TIMEOUT";
const DEADLINE: Duration = Duration::from_secs(30);
/// How long a stuck host gets to say where it is stuck.
const LAST_WORDS: Duration = Duration::from_secs(1);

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
    process: Process,
    trail: Trail,
    deadline: Duration,
    stop: Stop,
    /// Episodes that the next request will tell the process to forget.
    finished: Vec<u64>,
}

impl Host {
    pub fn spawn(python: &Path, game: &str, stop: &Stop) -> Result<Self> {
        let deadline = deadline()?;
        let process = Process::spawn(python, MODULES, deadline).map_err(|error| {
            Error::Python(format!("cannot start {} to run {game}: {error}", python.display()))
        })?;
        let (trail, path) = Trail::new().map_err(|error| {
            Error::Python(format!("cannot make a temporary file to run {game}: {error}"))
        })?;
        let (game, stop) = (game.into(), stop.clone());
        let mut host = Self { game, process, trail, deadline, stop, finished: Vec::new() };
        host.call::<()>("share_trail", json!({ "path": path.to_string_lossy() }))?;
        Ok(host)
    }

    /// Calls the method `name` of the process's `Host`.
    pub fn call<T: DeserializeOwned>(
        &mut self,
        name: &str,
        arguments: impl Serialize,
    ) -> Result<T> {
        let request = (std::mem::take(&mut self.finished), name, arguments);
        let sent = self.process.send(&request);
        let fault = match sent.and_then(|()| self.receive(self.deadline)) {
            Ok(Reply::Ok(answer)) => return Ok(answer),
            Ok(Reply::Usage(problem)) => {
                return Err(Error::Usage(format!("{}: {problem}", self.game)));
            }
            Ok(Reply::Game(message, raised)) => Fault { message, raised },
            Ok(Reply::Stuck(problem)) => problem.into(),
            Err(_) if self.stop.check().is_err() => {
                let _ = self.process.end();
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

    fn receive<T: DeserializeOwned>(&mut self, patience: Duration) -> io::Result<Reply<T>> {
        self.process.receive(patience, || self.stop.check().is_err())
    }

    fn describe_hang(&mut self) -> String {
        self.process.signal(libc::SIGUSR1);
        let place = match self.receive(LAST_WORDS) {
            Ok(Reply::<()>::Stuck(place)) => place,
            _ => String::new(),
        };
        let _ = self.process.end();
        let (seconds, when) = (self.deadline.as_secs_f64(), self.trail.describe());
        format!(
            "it hangs{when}: no answer in {seconds} s{place}. If it is only slow, set \
             {DEADLINE_VARIABLE} to more seconds"
        )
    }

    fn describe_death(&mut self) -> String {
        match self.process.end() {
            Ok(status) => {
                let when = self.trail.describe();
                format!("it ended the Python process that ran it ({status}){when}")
            }
            Err(error) => format!("the Python process that ran it is lost: {error}"),
        }
    }
}

fn deadline() -> Result<Duration> {
    let Ok(text) = std::env::var(DEADLINE_VARIABLE) else { return Ok(DEADLINE) };
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|deadline| !deadline.is_zero()).ok_or_else(|| {
        Error::Usage(format!("{DEADLINE_VARIABLE} is `{text}`, not a positive number of seconds"))
    })
}
