//! Seeded randomness that does not depend on the thread count or on `rand`'s version.

use rand::SeedableRng;
use sha2::{Digest, Sha256};

use crate::env::GameSource;

pub type Rng = rand_pcg::Pcg64Mcg;

/// The `index`-th seed of the stream named `purpose`. Different purposes are independent.
pub fn derive(seed: u64, purpose: &str, index: u64) -> u64 {
    let digest = Sha256::new()
        .chain_update(seed.to_le_bytes())
        .chain_update(index.to_le_bytes())
        .chain_update(purpose)
        .finalize();
    u64::from_le_bytes(std::array::from_fn(|byte| digest[byte]))
}

pub fn rng(seed: u64, purpose: &str, index: u64) -> Rng {
    Rng::seed_from_u64(derive(seed, purpose, index))
}

/// A seed for an episode that search may learn from.
///
/// Episode seeds fit in 31 bits, which every game's generator takes. Training seeds are even and
/// verdict seeds odd, so the two never meet.
pub fn training_episode(seed: u64, purpose: &str, index: u64) -> u64 {
    (derive(seed, purpose, index) >> 33) & !1
}

/// The seeds of one unit of work's episodes. Where dealing takes seconds, they share one deal.
pub struct Episodes {
    seed: u64,
    stride: u64,
    index: u64,
    for_verdict: bool,
}

impl Episodes {
    pub fn new(game: &dyn GameSource, seed: u64, for_verdict: bool) -> Self {
        Self { seed, stride: u64::from(!game.facts().deals_slowly), index: 0, for_verdict }
    }

    pub fn next_seed(&mut self) -> u64 {
        let episode = if self.for_verdict { verdict_episode } else { training_episode };
        self.index += self.stride;
        episode(self.seed, "episode", self.index - self.stride)
    }
}

/// A seed for an episode that search has not seen.
pub fn verdict_episode(seed: u64, purpose: &str, index: u64) -> u64 {
    training_episode(seed, purpose, index) | 1
}
