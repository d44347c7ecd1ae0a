//! A game with less on show.

use harnesser_base::Result;

use crate::{
    Environment, GameFacts, GameSource, Label, Observation, Playout, Preview, Step, Trial,
};

/// A game with no move list and no hinted text: all that search may see.
pub struct Blind<'a>(pub &'a dyn GameSource);

impl GameSource for Blind<'_> {
    fn facts(&self) -> &GameFacts {
        self.0.facts()
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Environment + '_>> {
        Ok(Box::new(BlindEpisode(self.0.start(seed)?)))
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
