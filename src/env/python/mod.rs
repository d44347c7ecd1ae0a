//! Games written in Python, run in a pool of host processes.

mod episode;
mod host;
mod quirks;
mod trail;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, JoinHandle, ThreadId};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::episode::Episode;
use self::host::Host;
use self::quirks::Quirks;
use super::crash::CrashLog;
use super::hints::Hints;
use super::{Crash, Environment, GameFacts, GameSettings, GameSource};
use crate::stop::Stop;
use crate::text::digest;
use crate::{Error, Result, interpreter};

/// Where a host finds the game.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Origin<'a> {
    TextArena { id: &'a str },
    File { path: &'a str, name: &'a str, source: Option<String> },
    Pickle { payload: &'a str, search_path: &'a [String] },
}

#[derive(Deserialize)]
struct Survey {
    shares_state: bool,
    /// Which of its exceptions are refusals.
    manners: Value,
    source_digest: String,
}

/// The first host of a game, before it has been told which game.
pub(super) struct Loader<'a> {
    python: PathBuf,
    settings: &'a GameSettings,
    host: Host,
}

impl<'a> Loader<'a> {
    /// Messages will call the game `label`.
    pub fn new(label: &str, settings: &'a GameSettings) -> Result<Self> {
        let python = interpreter::find(settings.python.as_deref())?;
        Ok(Self { host: Host::spawn(&python, label, &settings.stop)?, python, settings })
    }

    pub fn textarena_ids(&mut self) -> Result<Vec<String>> {
        self.host.call("ids", json!({}))
    }

    /// `identity` is whatever tells this game from others that have the same source files.
    pub fn load(self, name: &str, origin: &Origin, identity: &str) -> Result<PythonGame> {
        let Self { python, settings, mut host } = self;
        let load = json!({ "origin": origin, "options": settings.options });
        let family: Option<String> = host.call("load", &load)?;
        let quirks = family.as_deref().map(Quirks::of).unwrap_or_default();
        let hints = Hints::new(quirks.line.iter().chain(&settings.hide), &quirks.phrase)?;

        let mut configure = json!({
            "players": settings.players, "excused": quirks.excused, "notice": quirks.notice,
            "idle": quirks.idle, "played": quirks.played, "scratch": quirks.scratch,
            "deals_slowly": quirks.deals_slowly,
        });
        let unsurveyed = with_manners(&configure, json!({ "listed": quirks.raises }));
        let players: usize = host.call("configure", unsurveyed)?;
        configure["players"] = players.into();
        let survey: Survey = host.call("survey", json!({}))?;
        configure["shares_state"] = survey.shares_state.into();

        let options: BTreeMap<_, _> = settings.options.iter().cloned().collect();
        let hidden = (&settings.hide, &quirks.line, &quirks.phrase);
        let traits = json!([identity, survey.source_digest, options, configure, hidden]);
        let fingerprint = digest(&traits.to_string());
        // They name files, and follow from the code, so they stay out of the fingerprint.
        let configure = with_manners(&configure, survey.manners);
        let recipe =
            Recipe { python, name: name.to_owned(), load, configure, stop: settings.stop.clone() };
        // Importing a game can take a second, and the first stage of any work uses one host.
        let spare = thread::spawn({
            let recipe = recipe.clone();
            move || recipe.host()
        });
        Ok(PythonGame {
            facts: GameFacts {
                name: name.to_owned(),
                players,
                options: settings.described(options.iter().map(|(key, it)| format!("{key}={it}"))),
                fingerprint,
                deals_slowly: quirks.deals_slowly,
                is_native: false,
            },
            hints,
            recipe,
            spare: Mutex::new(Some(spare)),
            hosts: Mutex::new(vec![(thread::current().id(), Arc::new(Mutex::new(host)))]),
            episodes: AtomicU64::new(0),
            crashes: Mutex::default(),
            failure: OnceLock::new(),
        })
    }
}

fn with_manners(configure: &Value, manners: Value) -> Value {
    let mut configure = configure.clone();
    configure["manners"] = manners;
    configure
}

/// How to make another host ready.
#[derive(Clone)]
struct Recipe {
    python: PathBuf,
    name: String,
    load: Value,
    configure: Value,
    stop: Stop,
}

impl Recipe {
    fn host(&self) -> Result<Host> {
        let mut host = Host::spawn(&self.python, &self.name, &self.stop)?;
        host.call::<Value>("load", &self.load)?;
        host.call::<Value>("configure", &self.configure)?;
        Ok(host)
    }
}

pub(super) struct PythonGame {
    facts: GameFacts,
    hints: Hints,
    recipe: Recipe,
    spare: Mutex<Option<JoinHandle<Result<Host>>>>,
    /// Each host, with the thread that used it last. Open episodes hold the other references.
    hosts: Mutex<Vec<(ThreadId, Arc<Mutex<Host>>)>>,
    episodes: AtomicU64,
    crashes: Mutex<CrashLog>,
    /// The game's first fault. Every later call repeats it, so a hang is waited for only once.
    failure: OnceLock<Error>,
}

impl PythonGame {
    /// This thread's host, else an idle one, else a new one: no thread waits for another.
    fn host(&self) -> Result<Arc<Mutex<Host>>> {
        let me = thread::current().id();
        let hosts = || self.hosts.lock().unwrap_or_else(PoisonError::into_inner);
        {
            let mut hosts = hosts();
            let own = hosts.iter().position(|(user, _)| *user == me);
            let idle = || hosts.iter().position(|(_, host)| Arc::strong_count(host) == 1);
            if let Some(index) = own.or_else(idle) {
                hosts[index].0 = me;
                return Ok(hosts[index].1.clone());
            }
        }
        let spare = self.spare.lock().unwrap_or_else(PoisonError::into_inner).take();
        let host =
            spare.and_then(|spare| spare.join().ok()).unwrap_or_else(|| self.recipe.host())?;
        let host = Arc::new(Mutex::new(host));
        hosts().push((me, host.clone()));
        Ok(host)
    }

    fn crash_log(&self) -> MutexGuard<'_, CrashLog> {
        self.crashes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn call<T: DeserializeOwned>(
        &self,
        host: &Mutex<Host>,
        name: &str,
        arguments: impl Serialize,
    ) -> Result<T> {
        if let Some(failure) = self.failure.get() {
            return Err(failure.clone());
        }
        let answer = host.lock().unwrap_or_else(PoisonError::into_inner).call(name, arguments);
        answer.map_err(|error| self.failure.get_or_init(|| error).clone())
    }
}

impl GameSource for PythonGame {
    fn facts(&self) -> &GameFacts {
        &self.facts
    }

    fn data_files(&self, known: &[String]) -> Result<super::DataFiles> {
        let (mut read, mut written) = (super::DataFiles::new(), Vec::<String>::new());
        for (_, host) in self.hosts.lock().unwrap_or_else(PoisonError::into_inner).iter() {
            let (own, more): (super::DataFiles, Vec<_>) =
                self.call(host, "data_files", json!({ "known": known }))?;
            read.extend(own);
            written.extend(more);
        }
        read.retain(|name, _| !written.contains(name));
        Ok(read)
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Environment + '_>> {
        let id = self.episodes.fetch_add(1, Ordering::Relaxed);
        Ok(Box::new(Episode::start(self, self.host()?, id, seed)?))
    }

    fn crashes(&self) -> Vec<Crash> {
        self.crash_log().sample()
    }

    fn crash_count(&self) -> u64 {
        self.crash_log().count
    }
}
