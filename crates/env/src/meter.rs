//! Counting the runs of a game's `step`, and holding them to a budget of calls and of time.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::time::Duration;

use harnesser_base::stop::{Allowance, Stop};
use harnesser_base::{Error, Result};

use crate::{
    Crash, Environment, GameFacts, GameSource, Habits, Label, Log, Observation, Playout, Preview,
    Step, Trial,
};

/// Its clones share one count and one limit. At the limit, any call that would run `step` fails
/// with [`Error::Interrupted`], and its episode is of no more use.
#[derive(Clone, Debug, Default)]
pub struct Meter {
    calls: Arc<AtomicU64>,
    terms: Arc<RwLock<Terms>>,
}

#[derive(Debug, Default)]
struct Terms {
    limit: Stop,
    tally: Option<PathBuf>,
    earlier: u64,
}

impl Meter {
    pub fn calls(&self) -> u64 {
        self.calls.load(Ordering::Relaxed)
    }

    /// Those, and the calls that the run made before this meter was set up.
    pub fn total(&self) -> u64 {
        self.terms().earlier + self.calls()
    }

    pub fn carry_over(&self, earlier: u64) {
        self.terms_mut().earlier = earlier;
    }

    pub fn allowance(&self, most: u64) -> Allowance {
        Allowance { used: self.calls.clone(), most }
    }

    /// From now on the limit is the deadline and the allowance of `stop`.
    pub fn hold_to(&self, stop: &Stop) {
        self.terms_mut().limit = stop.clone();
    }

    /// Has a game in another process count in this file's first eight bytes, so that the count
    /// outlives a kill. That takes a limit on calls, under which only one process is at work.
    pub fn tally_in(&self, file: &Path) {
        self.terms_mut().tally = Some(file.to_owned());
    }

    pub(crate) fn tally(&self) -> Option<PathBuf> {
        self.terms().tally.clone()
    }

    pub(crate) fn calls_left(&self) -> Option<u64> {
        self.terms().limit.calls_left()
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.terms().limit.time_left()
    }

    pub(crate) fn add(&self, calls: u64) {
        self.calls.fetch_add(calls, Ordering::Relaxed);
    }

    /// Counts as many of the `wanted` calls as the limit allows, and says how many that is.
    fn take(&self, wanted: usize) -> usize {
        let limit = &self.terms().limit;
        let most = if limit.time_left() == Some(Duration::ZERO) { 0 } else { limit.most_calls() };
        let granted = |calls: u64| most.saturating_sub(calls).min(wanted as u64);
        let add = |calls| Some(calls + granted(calls));
        self.calls.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add).map_or(0, granted)
            as usize
    }

    fn terms(&self) -> RwLockReadGuard<'_, Terms> {
        self.terms.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn terms_mut(&self) -> RwLockWriteGuard<'_, Terms> {
        self.terms.write().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A game with a [`Meter`] on it.
pub struct Metered<'a> {
    game: &'a dyn GameSource,
    pub meter: Meter,
}

impl<'a> Metered<'a> {
    pub fn new(game: &'a dyn GameSource) -> Self {
        Self { game, meter: Meter::default() }
    }

    /// The same game with a meter of its own, for work that runs beside this one's.
    pub fn branch(&self) -> Self {
        Self::new(self.game)
    }

    /// Counts the calls of a [branch](Self::branch) as made now.
    pub fn merge(&self, branch: Self) {
        self.meter.add(branch.meter.calls());
    }
}

impl GameSource for Metered<'_> {
    fn facts(&self) -> &GameFacts {
        self.game.facts()
    }

    fn data_files(&self, known: &[String]) -> Result<super::DataFiles> {
        self.game.data_files(known)
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Environment + '_>> {
        self.game.start_metered(seed, &self.meter)
    }

    fn habits(&self) -> Option<Habits> {
        self.game.habits()
    }

    fn log(&self) -> Option<&Log> {
        self.game.log()
    }

    fn crashes(&self) -> Vec<Crash> {
        self.game.crashes()
    }

    fn crash_count(&self) -> u64 {
        self.game.crash_count()
    }

    fn calls_made(&self) -> u64 {
        self.meter.total()
    }
}

/// For a game that runs each action once, and nothing else.
pub(crate) struct MeteredEpisode<'a> {
    pub episode: Box<dyn Environment + 'a>,
    pub meter: &'a Meter,
}

impl MeteredEpisode<'_> {
    fn one(&mut self) -> Result<&mut dyn Environment> {
        if self.meter.take(1) == 1 { Ok(&mut *self.episode) } else { Err(Error::Interrupted) }
    }

    fn each<T>(
        &mut self,
        actions: &[String],
        ask: impl FnOnce(&mut dyn Environment, &[String]) -> Result<Vec<T>>,
    ) -> Result<Vec<T>> {
        let answers = ask(&mut *self.episode, &actions[..self.meter.take(actions.len())])?;
        if answers.len() == actions.len() { Ok(answers) } else { Err(Error::Interrupted) }
    }
}

impl Environment for MeteredEpisode<'_> {
    fn observe(&mut self) -> Result<Observation> {
        self.episode.observe()
    }

    fn step(&mut self, action: &str) -> Result<Step> {
        self.one()?.step(action)
    }

    fn label(&mut self, actions: &[String]) -> Result<Vec<Label>> {
        self.each(actions, |episode, actions| episode.label(actions))
    }

    fn refusals(&mut self, actions: &[String]) -> Result<Vec<Option<String>>> {
        self.each(actions, |episode, actions| episode.refusals(actions))
    }

    fn preview(&mut self, action: &str) -> Result<Preview> {
        self.one()?.preview(action)
    }

    fn try_step(&mut self, action: &str) -> Result<Step> {
        self.one()?.try_step(action)
    }

    fn rewards(&mut self) -> Result<Option<Vec<f64>>> {
        self.episode.rewards()
    }

    /// It is charged for all the moves that it may make.
    fn playout(&mut self, trial: &Trial<'_>) -> Result<Playout> {
        let moves = trial.line.len() + trial.depth;
        if self.meter.take(moves) < moves {
            return Err(Error::Interrupted);
        }
        self.episode.playout(trial)
    }

    fn move_list(&mut self) -> Result<Option<Vec<String>>> {
        self.episode.move_list()
    }
}
