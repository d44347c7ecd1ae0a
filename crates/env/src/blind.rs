//! A game with less on show.

use harnesser_base::Result;

use crate::{
    Environment, GameFacts, GameSource, Habits, Label, Log, Observation, Playout, Preview, Step,
    Trial,
};

/// All that search may see of a game: no hinted text, and no move list unless that teaches.
pub struct Blind<'a>(pub &'a dyn GameSource);

impl GameSource for Blind<'_> {
    fn facts(&self) -> &GameFacts {
        self.0.facts()
    }

    fn habits(&self) -> Option<Habits> {
        self.0.habits()
    }

    fn log(&self) -> Option<&Log> {
        self.0.log()
    }

    fn calls_made(&self) -> u64 {
        self.0.calls_made()
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Environment + '_>> {
        Ok(Box::new(BlindEpisode(self.0.start(seed)?, self.facts().teaches)))
    }
}

/// An episode, and whether its lists may be seen.
struct BlindEpisode<'a>(Box<dyn Environment + 'a>, bool);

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

    fn move_list(&mut self) -> Result<Option<Vec<String>>> {
        if self.1 { self.0.move_list() } else { Ok(None) }
    }
}
