//! The arena: any agents on any game, on the same deals and in every seat.

mod archive;
mod contender;
mod entry;
mod mcts;
mod record;
mod runner;
mod schedule;
mod standings;
mod summary;
mod transcripts;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use harnesser_base::threads::on_threads;
use harnesser_base::{Error, Progress, Result, Stop, interpreter};
use harnesser_env::{Blind, GameSource};
use harnesser_grammar::ActionSpace;
use harnesser_sandbox::Sandbox;
use harnesser_verify::{Player, Scorer, VERDICT_VERSION};
use itertools::Itertools;
use rustc_hash::FxHashMap;

pub use self::contender::{Contender, Method};
pub use self::entry::Entry;
pub(crate) use self::record::JOURNAL;
use self::record::{Journal, Match};
use self::runner::{Entrant, MatchRunner, Outage, Shared};
use self::schedule::MatchSpec;
use self::standings::Played;
pub use self::standings::{Comparison, Performance, Standings};
pub(crate) use self::standings::{evidence, first_try_rates};
use self::transcripts::COUNTED;
pub(crate) use self::transcripts::transcripts;
use crate::Page;
use crate::report::SCHEMA;
use crate::store::{Folder, REPORT};

const MOST_MATCHES: u64 = 1_000_000;
const STANDINGS: &str = "standings.json";
const SUMMARY: &str = "summary.md";
const SEATS: &str = "seats.csv";
/// All that an arena writes.
pub(crate) const FILES: [&str; 6] = [JOURNAL, COUNTED, STANDINGS, SUMMARY, SEATS, REPORT];

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ArenaSettings {
    /// For each pair, or for each agent of a one-player game. By default 20 for each seat, and
    /// always rounded up so that each seat has as many.
    pub matches: Option<u64>,
    /// Whether only the first agent meets the others.
    pub gauntlet: bool,
    /// The contenders that meet only the first, as all do in a gauntlet.
    pub(crate) spared: Vec<usize>,
    /// Whether it is the second of a pair that sits alone, in a game for more than two.
    pub(crate) second_sits_alone: bool,
    /// Whether agents see the game's own lists of legal moves.
    pub hints: bool,
    /// The folder for the transcripts. Without one nothing is written, and nothing resumes.
    pub out: Option<PathBuf>,
    pub seed: u64,
    /// Actions that show the baselines the game's syntax, for when its text does not.
    pub examples: Vec<String>,
    /// Matches at once, by default one for each core.
    pub threads: Option<usize>,
    /// The interpreter for harnesses, unless `HARNESSER_PYTHON` names another.
    pub python: Option<PathBuf>,
}

impl Default for ArenaSettings {
    fn default() -> Self {
        let (matches, out, examples, threads, python) = Default::default();
        Self {
            matches,
            gauntlet: false,
            spared: Vec::new(),
            second_sits_alone: false,
            hints: true,
            out,
            seed: 0,
            examples,
            threads,
            python,
        }
    }
}

/// Plays the contenders against each other, or each alone on the same deals. A lone contender in a
/// game for more meets `random`.
///
/// An outage is a result, not an error, unless it leaves no match at all. With
/// [`ArenaSettings::out`] set, a match that still counts is not played again.
pub fn arena(
    game: &dyn GameSource,
    contenders: &[Contender],
    settings: &ArenaSettings,
    progress: &(dyn Fn(&Progress) + Sync),
    stop: &Stop,
) -> Result<Standings> {
    let started = Instant::now();
    game.require_live("an arena")?;
    if contenders.is_empty() {
        return Err(Error::Usage("an arena needs at least one agent".into()));
    }
    validate_matches(settings.matches)?;
    let mut contenders = contenders.to_vec();
    if contenders.len() == 1 && game.facts().players > 1 {
        contenders.push(Contender::new("random", Method::Random));
    }
    let names = distinct_names(&contenders.iter().map(|it| &*it.name).collect_vec());
    let fingerprints: Vec<_> = contenders.iter().map(Contender::fingerprint).try_collect()?;
    let schedule = schedule::schedule(game.facts(), &fingerprints, settings);
    let keys = schedule.iter().map(|it| &*it.key).collect();
    let opened = settings.out.as_deref().map(|out| Journal::open(out, &keys));
    let (journal, archive) = opened.transpose()?.unzip();
    let (played, outdated) = archive.unwrap_or_default().sift(game, stop)?;
    outdated.iter().for_each(|why| progress(&Progress::Outdated { why: why.clone() }));
    let done = played.len();
    let results = Mutex::new(Results { journal, played, done, outages: BTreeMap::new() });

    let event = Tournament {
        game,
        contenders: &contenders,
        names: &names,
        schedule: &schedule,
        settings,
        results: &results,
        progress,
        stop,
    };
    match on_threads(settings.threads, || event.hold()) {
        // A deadline leaves the rest unplayed.
        Err(Error::Interrupted) if stop.check().is_ok() => {}
        other => other?,
    }

    let Results { journal, played, outages, .. } =
        results.into_inner().unwrap_or_else(PoisonError::into_inner);
    let outcomes =
        schedule.iter().filter_map(|spec| Some(Played { spec, record: played.get(&spec.key)? }));
    let outcomes = outcomes.collect_vec();
    if outcomes.is_empty() {
        let is_late = outages.is_empty();
        let outages = Error::Model(outages.into_values().join("\n"));
        return Err(if is_late { Error::Interrupted } else { outages });
    }
    let pairs = schedule::pairs(names.len(), settings).into_iter();
    let bounds = &standings::reward_bounds(&outcomes);
    let mut standings = Standings {
        schema: SCHEMA,
        game: game.facts().name.clone(),
        players: game.facts().players,
        agents: names
            .iter()
            .enumerate()
            .map(|(at, it)| Performance::of(at, it, contenders[at].model(), &outcomes, bounds))
            .collect(),
        pairs: pairs.map(|pair| Comparison::of(pair, &names, &outcomes, bounds)).collect(),
        matches: outcomes.len() as u64,
        unfinished: standings::unfinished(&outcomes),
        unplayed: (schedule.len() - outcomes.len()) as u64,
        outages: outages.into_values().collect(),
        outdated,
        verdict_version: VERDICT_VERSION,
        seconds: started.elapsed().as_secs_f64(),
        transcripts: journal.as_ref().map(Journal::path),
        report: journal.as_ref().map(|journal| journal.folder.file(REPORT)),
        shown: None,
    };
    if let Some(Journal { folder, .. }) = &journal {
        folder.write(SUMMARY, standings.to_string())?;
        folder.write(SEATS, summary::seats(&names, &outcomes))?;
        folder.write(STANDINGS, format!("{:#}\n", serde_json::json!(standings)))?;
        folder.write(COUNTED, transcripts::counted(&names, &outcomes))?;
        standings.shown = Some(transcripts(&folder.file(JOURNAL), &standings.game, 1)?);
        folder.write_report(&standings.page())?;
    }
    Ok(standings)
}

/// The page of the last arena that ended in `path`, if that is an arena's folder.
pub(crate) fn reopen(path: &Path) -> Option<Result<(Folder, Page)>> {
    path.join(JOURNAL).is_file().then(|| {
        let folder = Folder::claim(path, JOURNAL)?;
        let saved = folder.read(STANDINGS)?.and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let standings: Standings = saved.ok_or_else(|| {
            let path = path.display();
            Error::Store(format!("the arena in {path} has not ended: the same command resumes it"))
        })?;
        let shown = Some(transcripts(&folder.file(JOURNAL), &standings.game, 1)?);
        Ok((folder, Standings { shown, ..standings }.page()))
    })
}

pub(crate) fn validate_matches(matches: Option<u64>) -> Result<()> {
    if matches.is_some_and(|matches| !(1..=MOST_MATCHES).contains(&matches)) {
        return Err(Error::Usage(format!("the matches must number from 1 to {MOST_MATCHES}")));
    }
    Ok(())
}

/// A name that comes again gets a number.
pub(crate) fn distinct_names(names: &[&str]) -> Vec<String> {
    let name =
        |(at, &name): (usize, &&str)| match names[..at].iter().filter(|&&it| it == name).count() {
            0 => name.to_owned(),
            earlier => format!("{name} #{}", earlier + 1),
        };
    names.iter().enumerate().map(name).collect()
}

/// What has come of the matches so far.
struct Results {
    journal: Option<Journal>,
    played: FxHashMap<String, Match>,
    /// How many of those are this arena's.
    done: usize,
    /// Why each contender that is down went down.
    outages: BTreeMap<usize, String>,
}

struct Tournament<'a> {
    game: &'a dyn GameSource,
    contenders: &'a [Contender],
    names: &'a [String],
    schedule: &'a [MatchSpec],
    settings: &'a ArenaSettings,
    results: &'a Mutex<Results>,
    progress: &'a (dyn Fn(&Progress) + Sync),
    stop: &'a Stop,
}

impl Tournament<'_> {
    fn results(&self) -> MutexGuard<'_, Results> {
        self.results.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays the matches that the record lacks, at one runner for each thread.
    fn hold(&self) -> Result<()> {
        let Self { game, stop, .. } = *self;
        let waiting =
            self.schedule.iter().filter(|it| !self.results().played.contains_key(&it.key));
        let waiting = waiting.collect_vec();
        if waiting.is_empty() {
            return Ok(());
        }
        let sandbox = &Sandbox::new(&interpreter::find(self.settings.python.as_deref())?)?;
        let entrants = self.contenders.iter().zip(self.names);
        let entrants: Vec<_> =
            entrants.map(|(it, name)| Entrant::new(it, name, sandbox)).try_collect()?;
        let uses = |test: fn(&Method) -> bool| {
            waiting.iter().flat_map(|it| &it.seats).any(|&it| test(&self.contenders[it].method))
        };
        let probes = uses(|method| matches!(method, Method::Random | Method::Mcts { .. }));
        let space = if probes { self.find_syntax()? } else { ActionSpace::default() };
        let scorer = &Scorer::new(game, &space, sandbox, self.settings.seed);
        let repertoire = match uses(|method| matches!(method, Method::Mcts { .. })) {
            true => mcts::repertoire(game, &Player::new(scorer), space.size(), stop)?,
            false => Vec::new(),
        };
        let on_retry = &|why: &str| (self.progress)(&Progress::Retrying { why: why.to_owned() });
        let shows_hints = self.settings.hints;
        let shared =
            Shared { game, entrants, scorer, repertoire, sandbox, shows_hints, on_retry, stop };

        // A memory lives at one runner, and meets its matches in order.
        if shared.entrants.iter().any(|entrant| entrant.remembers) {
            let mut runner = MatchRunner::new(&shared);
            return self.schedule.iter().try_for_each(|spec| {
                let record = self.results().played.get(&spec.key).cloned();
                match record {
                    Some(record) => runner.recall(spec, &record),
                    None => self.play(&mut runner, spec),
                }
            });
        }
        let queue = Mutex::new(waiting.into_iter());
        let queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        let serve = |_: rayon::BroadcastContext<'_>| {
            let mut runner = MatchRunner::new(&shared);
            while let Some(spec) = { queue().next() } {
                // One runner's failure ends the work of all.
                self.play(&mut runner, spec).inspect_err(|_| queue().by_ref().for_each(drop))?;
            }
            Ok(())
        };
        rayon::broadcast(serve).into_iter().collect()
    }

    fn play(&self, runner: &mut MatchRunner<'_>, spec: &MatchSpec) -> Result<()> {
        if spec.seats.iter().any(|contender| self.results().outages.contains_key(contender)) {
            return Ok(());
        }
        let result = runner.play(spec)?;
        let files = self.game.data_files(&[])?;
        let mut results = self.results();
        match result {
            Ok(mut record) => {
                results
                    .journal
                    .iter_mut()
                    .try_for_each(|journal| journal.append(&mut record, &files))?;
                results.played.insert(record.key.clone(), record.abridged());
                results.done += 1;
                (self.progress)(&Progress::Played {
                    matches: results.done,
                    of: self.schedule.len(),
                });
            }
            Err(Outage { contender, why }) => drop(results.outages.entry(contender).or_insert(why)),
        }
        Ok(())
    }

    fn find_syntax(&self) -> Result<ActionSpace> {
        (self.progress)(&Progress::FindingSyntax);
        let ArenaSettings { examples, seed, .. } = self.settings;
        let space = harnesser_grammar::discover(&Blind(self.game), examples, *seed, self.stop)?;
        let space = harnesser_grammar::widen(&Blind(self.game), space, *seed, self.stop)?;
        if self.stop.is_due() {
            return Err(Error::Interrupted);
        } else if space.is_empty() {
            return Err(Error::Usage(
                "`random` and `mcts` need the action syntax, and that was not found: pass a legal \
                 action with --example"
                    .into(),
            ));
        }
        Ok(space)
    }
}
