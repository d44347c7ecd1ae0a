//! Games written in Python, run in a pool of host processes.

mod episode;
mod host;
mod quirks;
mod trail;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, JoinHandle, ThreadId};

use harnesser_base::text::digest;
use harnesser_base::{Error, Result, Stop, interpreter};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::episode::HostedEpisode;
use self::host::Host;
use self::quirks::Quirks;
use crate::crash::CrashLog;
use crate::hints::Hints;
use crate::{Crash, Environment, GameFacts, GameSettings, GameSource, Habits, Meter};

/// Where a host finds the game.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Origin<'a> {
    TextArena { id: &'a str },
    Package { name: &'a str },
    File { path: &'a str, name: &'a str, source: Option<String> },
    Pickle { payload: &'a str, search_path: &'a [String] },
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
        let players: usize = host.call("configure", &configure)?;
        configure["players"] = players.into();
        let (source_digest, lists): (String, bool) = host.call("inspect", json!({}))?;
        let teaches = lists && !settings.black_box;
        let judges = json!({ "lists": lists, "teaches": teaches, "refused": settings.refused });
        host.call::<()>("judge_by", &judges)?;

        let options: BTreeMap<_, _> = settings.options.iter().cloned().collect();
        let hidden = (&settings.hide, &quirks.line, &quirks.phrase);
        let mut setup = configure.clone();
        // Stored fingerprints have this field.
        setup["shares_state"] = false.into();
        if teaches || settings.refused.is_some() {
            setup["judges"] = json!([teaches, settings.refused.as_ref().map(|it| it.identity())]);
        }
        let traits = json!([identity, source_digest, options, setup, hidden]);
        let fingerprint = digest(&traits.to_string());
        let recipe = Recipe {
            python,
            name: name.to_owned(),
            load,
            configure,
            judges,
            stop: settings.stop.clone(),
        };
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
                teaches,
            },
            lists,
            hints,
            recipe,
            refusing_exceptions: json!(quirks.raises),
            habits: Mutex::default(),
            lacked_copy: AtomicBool::new(false),
            floor: Mutex::default(),
            spare: Mutex::new(Some(spare)),
            hosts: Mutex::new(vec![(thread::current().id(), Arc::new(Mutex::new(host)))]),
            episodes: AtomicU64::new(0),
            crashes: Mutex::default(),
            failure: OnceLock::new(),
        })
    }
}

/// How to make another host ready.
#[derive(Clone)]
struct Recipe {
    python: PathBuf,
    name: String,
    load: Value,
    configure: Value,
    judges: Value,
    stop: Stop,
}

impl Recipe {
    fn host(&self) -> Result<Host> {
        let mut host = Host::spawn(&self.python, &self.name, &self.stop)?;
        host.call::<Value>("load", &self.load)?;
        host.call::<Value>("configure", &self.configure)?;
        host.call::<()>("judge_by", &self.judges)?;
        Ok(host)
    }
}

pub(super) struct PythonGame {
    facts: GameFacts,
    /// Whether it has `legal_actions`.
    lists: bool,
    hints: Hints,
    recipe: Recipe,
    refusing_exceptions: Value,
    /// How the game refuses, and where it keeps its position. Finding out runs `step`, so it waits
    /// for the first episode and that one's meter.
    habits: Mutex<Option<Value>>,
    /// Whether it has turned out, after that, to be one that can only be played forward.
    lacked_copy: AtomicBool,
    /// Held for a request under a limit on calls, so that no two hosts spend the same ones.
    floor: Mutex<()>,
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

    fn surveyed(&self) -> Option<Value> {
        let mut habits = self.habits.lock().unwrap_or_else(PoisonError::into_inner).clone()?;
        if self.lacked_copy.load(Ordering::Relaxed) {
            habits["is_forward_only"] = true.into();
        }
        Some(habits)
    }

    fn crash_log(&self) -> MutexGuard<'_, CrashLog> {
        self.crashes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn call<T: DeserializeOwned>(
        &self,
        host: &Mutex<Host>,
        meter: Option<&Meter>,
        name: &str,
        arguments: impl Serialize,
    ) -> Result<T> {
        let _floor = meter.and_then(Meter::calls_left).map(|_| self.floor.lock());
        if let Some(failure) = self.failure.get() {
            return Err(failure.clone());
        }
        let mut host = host.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = match meter {
            Some(meter) => host.call_metered(meter, name, arguments),
            None => host.call(name, arguments),
        };
        self.lacked_copy.fetch_or(host.lacked_copy, Ordering::Relaxed);
        answer.map_err(|error| match error {
            _ if host.lacked_copy => error,
            Error::Interrupted if self.recipe.stop.check().is_ok() => error,
            _ => self.failure.get_or_init(|| error).clone(),
        })
    }

    fn episode<'a>(&'a self, seed: u64, meter: Option<&'a Meter>) -> Result<HostedEpisode<'a>> {
        let host = self.host()?;
        host.lock().unwrap_or_else(PoisonError::into_inner).share_cores();
        let mut habits = self.habits.lock().unwrap_or_else(PoisonError::into_inner);
        if habits.is_none() {
            let raises = json!({ "raises": self.refusing_exceptions });
            *habits = Some(self.call(&host, meter, "survey", raises)?);
        }
        drop(habits);
        let habits = self.surveyed().unwrap_or_default();
        let id = self.episodes.fetch_add(1, Ordering::Relaxed);
        HostedEpisode::start(self, host, meter, id, seed, &habits)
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
                self.call(host, None, "data_files", json!({ "known": known }))?;
            read.extend(own);
            written.extend(more);
        }
        read.retain(|name, _| !written.contains(name));
        Ok(read)
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Environment + '_>> {
        Ok(Box::new(self.episode(seed, None)?))
    }

    fn start_metered<'a>(
        &'a self,
        seed: u64,
        meter: &'a Meter,
    ) -> Result<Box<dyn Environment + 'a>> {
        Ok(Box::new(self.episode(seed, Some(meter))?))
    }

    fn habits(&self) -> Option<Habits> {
        Habits::deserialize(self.surveyed()?).ok()
    }

    fn crashes(&self) -> Vec<Crash> {
        self.crash_log().sample()
    }

    fn crash_count(&self) -> u64 {
        self.crash_log().count
    }
}
