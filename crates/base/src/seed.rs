//! Seeded randomness that does not depend on the thread count or on `rand`'s version.

use rand::SeedableRng;
use sha2::{Digest, Sha256};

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

/// A seed for an episode that search has not seen.
pub fn verdict_episode(seed: u64, purpose: &str, index: u64) -> u64 {
    training_episode(seed, purpose, index) | 1
}
