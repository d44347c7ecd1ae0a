//! Games seen through something: with less on show, or with a meter running.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{
    Crash, Environment, GameFacts, GameSource, Label, Observation, Playout, Preview, Step, Trial,
};
use crate::Result;
use crate::stop::Allowance;

/// A game with no move list and no hinted text: all that search may see.
pub struct Blind<'a>(pub &'a dyn GameSource);

impl GameSource for Blind<'_> {
    fn facts(&self) -> &GameFacts {
        self.0.facts()
    }

    fn data_files(&self, known: &[String]) -> Result<super::DataFiles> {
        self.0.data_files(known)
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Environment + '_>> {
        Ok(Box::new(BlindEpisode(self.0.start(seed)?)))
    }

    fn crashes(&self) -> Vec<Crash> {
        self.0.crashes()
    }

    fn crash_count(&self) -> u64 {
        self.0.crash_count()
    }
}

struct BlindEpisode<'a>(Box<dyn Environment + 'a>);

fn unhinted(observation: Observation) -> Observation {
    Observation { hinted: None, ..observation }
}

impl Environment for BlindEpisode<'_> {
    fn observe(&mut self) -> Result<Observation> {
        self.0.observe().map(unhinted)
    }

    fn step(&mut self, action: &str) -> Result<Step> {
        self.0.step(action)
    }

    fn label(&mut self, actions: &[String]) -> Result<Vec<Label>> {
        self.0.label(actions)
    }

    fn refusals(&mut self, actions: &[String]) -> Result<Vec<Option<String>>> {
        self.0.refusals(actions)
    }

    fn preview(&mut self, action: &str) -> Result<Preview> {
        let Preview { step, next } = self.0.preview(action)?;
        Ok(Preview { step, next: next.map(unhinted) })
    }

    fn try_step(&mut self, action: &str) -> Result<Step> {
        self.0.try_step(action)
    }

    fn rewards(&mut self) -> Result<Option<Vec<f64>>> {
        self.0.rewards()
    }

    fn playout(&mut self, trial: &Trial<'_>) -> Result<Playout> {
        self.0.playout(trial)
    }
}

/// A game that counts the actions put to it: steps, probes, previews and playouts.
pub struct Counted<'a> {
    game: &'a dyn GameSource,
    calls: Arc<AtomicU64>,
}

impl<'a> Counted<'a> {
    pub fn new(game: &'a dyn GameSource) -> Self {
        Self { game, calls: Arc::default() }
    }

    pub fn calls(&self) -> u64 {
        self.calls.load(Ordering::Relaxed)
    }

    pub(crate) fn allowance(&self, most: u64) -> Allowance {
        Allowance { used: self.calls.clone(), most }
    }
}

impl GameSource for Counted<'_> {
    fn facts(&self) -> &GameFacts {
        self.game.facts()
    }

    fn data_files(&self, known: &[String]) -> Result<super::DataFiles> {
        self.game.data_files(known)
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Environment + '_>> {
        Ok(Box::new(CountedEpisode { episode: self.game.start(seed)?, calls: &self.calls }))
    }

    fn crashes(&self) -> Vec<Crash> {
        self.game.crashes()
    }

    fn crash_count(&self) -> u64 {
        self.game.crash_count()
    }
}

struct CountedEpisode<'a> {
    episode: Box<dyn Environment + 'a>,
    calls: &'a AtomicU64,
}

impl Environment for CountedEpisode<'_> {
    fn observe(&mut self) -> Result<Observation> {
        self.episode.observe()
    }

    fn step(&mut self, action: &str) -> Result<Step> {
        self.calls.fetch_add(1, Ordering::Relaxed);
        self.episode.step(action)
    }

    fn label(&mut self, actions: &[String]) -> Result<Vec<Label>> {
        self.calls.fetch_add(actions.len() as u64, Ordering::Relaxed);
        self.episode.label(actions)
    }

    fn refusals(&mut self, actions: &[String]) -> Result<Vec<Option<String>>> {
        self.calls.fetch_add(actions.len() as u64, Ordering::Relaxed);
        self.episode.refusals(actions)
    }

    fn preview(&mut self, action: &str) -> Result<Preview> {
        self.calls.fetch_add(1, Ordering::Relaxed);
        self.episode.preview(action)
    }

    fn try_step(&mut self, action: &str) -> Result<Step> {
        self.calls.fetch_add(1, Ordering::Relaxed);
        self.episode.try_step(action)
    }

    fn rewards(&mut self) -> Result<Option<Vec<f64>>> {
        self.episode.rewards()
    }

    fn playout(&mut self, trial: &Trial<'_>) -> Result<Playout> {
        self.calls.fetch_add(1, Ordering::Relaxed);
        self.episode.playout(trial)
    }

    fn move_list(&mut self) -> Result<Option<Vec<String>>> {
        self.episode.move_list()
    }
}
