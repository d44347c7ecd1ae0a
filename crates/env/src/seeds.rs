//! Which deals a unit of work plays.

use harnesser_base::seed::{training_episode, verdict_episode};

use crate::GameSource;

/// The seeds of one unit of work's episodes. Where dealing takes seconds, they share one deal.
pub struct EpisodeSeeds {
    seed: u64,
    stride: u64,
    index: u64,
    for_verdict: bool,
}

impl EpisodeSeeds {
    pub fn new(game: &dyn GameSource, seed: u64, for_verdict: bool) -> Self {
        Self { seed, stride: u64::from(!game.facts().deals_slowly), index: 0, for_verdict }
    }

    pub fn next_seed(&mut self) -> u64 {
        let episode = if self.for_verdict { verdict_episode } else { training_episode };
        self.index += self.stride;
        episode(self.seed, "episode", self.index - self.stride)
    }
}
