//! One Python process that runs games, and the line protocol spoken to it.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use harnesser_base::error::{Fault, Raised};
use harnesser_base::interpreter::{Process, Signal, is_silence};
use harnesser_base::{Error, Result, Stop, affinity, modules, runtime_source};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tempfile::NamedTempFile;

use super::trail::Trail;
use crate::Meter;

const MODULES: &[(&str, &str)] = &modules![
    "harnesser_host": "faults", "rng_state", "heartbeat", "meter", "trail", "arena", "loading", "crashes",
    "guesses", "snapshot", "likeness", "outside", "game", "forks", "copies", "audit", "listing",
    "signals", "playout", "episode", "survey", "data", "server"
];
/// The package has these too, for `harnesser.make`.
const ADAPTERS: &[(&str, &str)] = &[
    ("adapters", runtime_source!(".." / "harnesser" / "_adapters" / "__init__")),
    ("adapters.base", runtime_source!(".." / "harnesser" / "_adapters" / "base")),
    ("adapters.spaces", runtime_source!(".." / "harnesser" / "_adapters" / "spaces")),
    ("adapters.files", runtime_source!(".." / "harnesser" / "_adapters" / "files")),
    ("adapters.gem", runtime_source!(".." / "harnesser" / "_adapters" / "gem")),
    ("adapters.gym", runtime_source!(".." / "harnesser" / "_adapters" / "gym")),
    ("adapters.openspiel", runtime_source!(".." / "harnesser" / "_adapters" / "openspiel")),
    ("adapters.pettingzoo", runtime_source!(".." / "harnesser" / "_adapters" / "pettingzoo")),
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
    /// The game can only be played forward.
    Uncopyable(String),
    /// The request met its limit of calls or of time.
    Spent(()),
}

pub(super) struct Host {
    /// What messages call the game.
    game: String,
    process: Process,
    trail: Trail,
    /// The file in which the process counts the runs of `step`, and the meter's tally if it is that.
    counter: Option<(File, Option<PathBuf>)>,
    deadline: Duration,
    stop: Stop,
    /// Episodes that the next request will tell the process to forget.
    finished: Vec<u64>,
    /// Whether the latest request failed only for want of a copy.
    pub lacked_copy: bool,
}

impl Host {
    pub fn spawn(python: &Path, game: &str, stop: &Stop) -> Result<Self> {
        let deadline = deadline()?;
        let process =
            Process::serve(python, &[MODULES, ADAPTERS].concat(), deadline).map_err(|error| {
                Error::Python(format!("cannot start {} to run {game}: {error}", python.display()))
            })?;
        let (trail, path) = Trail::new().map_err(|error| no_file(game, &error))?;
        let (game, stop, finished) = (game.into(), stop.clone(), Vec::new());
        let mut host = Self {
            game,
            process,
            trail,
            counter: None,
            deadline,
            stop,
            finished,
            lacked_copy: false,
        };
        host.call::<()>("share_trail", json!({ "path": path.to_string_lossy() }))?;
        Ok(host)
    }

    /// Calls the method `name` of the process's `Host`, with no limit but that on a hang.
    pub fn call<T: DeserializeOwned>(
        &mut self,
        name: &str,
        arguments: impl Serialize,
    ) -> Result<T> {
        self.request((None, None), name, arguments)
    }

    /// The same, within the limits of `meter`, which is charged whatever comes of it.
    pub fn call_metered<T: DeserializeOwned>(
        &mut self,
        meter: &Meter,
        name: &str,
        arguments: impl Serialize,
    ) -> Result<T> {
        self.count_in(meter.tally())?;
        let (before, seconds) = (self.count()?, meter.time_left().map(|it| it.as_secs_f64()));
        let answer = self.request((meter.calls_left(), seconds), name, arguments);
        meter.add(self.count()? - before);
        answer
    }

    /// Has the process count in `tally`, or else in a file of its own.
    fn count_in(&mut self, tally: Option<PathBuf>) -> Result<()> {
        if self.counter.as_ref().is_some_and(|counter| counter.1 == tally) {
            return Ok(());
        }
        let failed = |error| no_file(&self.game, &error);
        let own = NamedTempFile::new().map_err(failed)?;
        own.as_file().set_len(size_of::<u64>() as u64).map_err(failed)?;
        let path = std::path::absolute(tally.as_deref().unwrap_or(own.path())).map_err(failed)?;
        let file = File::open(&path).map_err(failed)?;
        self.call::<()>("share_meter", json!({ "path": path.to_string_lossy() }))?;
        self.counter = Some((file, tally));
        Ok(())
    }

    fn count(&self) -> Result<u64> {
        let mut bytes = [0; size_of::<u64>()];
        let read = self.counter.iter().try_for_each(|it| it.0.read_exact_at(&mut bytes, 0));
        read.map(|()| u64::from_ne_bytes(bytes)).map_err(|error| no_file(&self.game, &error))
    }

    /// `limits` are the calls and the seconds that it may take.
    fn request<T: DeserializeOwned>(
        &mut self,
        limits: (Option<u64>, Option<f64>),
        name: &str,
        arguments: impl Serialize,
    ) -> Result<T> {
        let request = (std::mem::take(&mut self.finished), limits, name, arguments);
        self.lacked_copy = false;
        let sent = self.process.send(&request);
        let fault = match sent.and_then(|()| self.receive(self.deadline)) {
            Ok(Reply::Ok(answer)) => return Ok(answer),
            Ok(Reply::Spent(())) => return Err(Error::Interrupted),
            Ok(Reply::Usage(problem)) => {
                return Err(Error::Usage(format!("{}: {problem}", self.game)));
            }
            Ok(Reply::Game(message, raised)) => Fault { message, raised },
            Ok(Reply::Stuck(problem)) => problem.into(),
            Ok(Reply::Uncopyable(problem)) => {
                self.lacked_copy = true;
                problem.into()
            }
            Err(_) if self.stop.check().is_err() => {
                let _ = self.process.end();
                return Err(Error::Interrupted);
            }
            Err(error) if is_silence(&error) => self.describe_hang().into(),
            Err(_) => self.describe_death().into(),
        };
        Err(Error::Game(fault.reworded(|problem| format!("{}: {problem}", self.game))))
    }

    /// Has the process run where this thread does, since the two only ever take turns.
    pub fn share_cores(&self) {
        affinity::share_cores_with(self.process.id());
    }

    pub fn forget(&mut self, episode: u64) {
        self.finished.push(episode);
    }

    fn receive<T: DeserializeOwned>(&mut self, patience: Duration) -> io::Result<Reply<T>> {
        self.process.receive(patience, || self.stop.check().is_err())
    }

    fn describe_hang(&mut self) -> String {
        self.process.signal(Signal::USR1);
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

fn no_file(game: &str, error: &io::Error) -> Error {
    Error::Python(format!("cannot use a temporary file to run {game}: {error}"))
}

fn deadline() -> Result<Duration> {
    let Ok(text) = std::env::var(DEADLINE_VARIABLE) else { return Ok(DEADLINE) };
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|deadline| !deadline.is_zero()).ok_or_else(|| {
        Error::Usage(format!("{DEADLINE_VARIABLE} is `{text}`, not a positive number of seconds"))
    })
}
