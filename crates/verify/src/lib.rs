//! Measuring a harness against the game: rollouts, probes, banked counterexamples and the verdict.
//!
//! It uses `base`, `env`, `sandbox` and `grammar`, and knows nothing of who wrote the harness.

mod agent;
mod candidate;
mod census;
mod counterexample;
mod examiner;
mod excuse;
mod findings;
mod fuzzer;
mod legal_rate;
mod logged;
mod matches;
mod outcome;
mod player;
mod policy;
mod position;
mod privileged;
mod prober;
mod scorer;
mod steering;
mod tally;
mod task;
mod trail;
mod unit;

pub use agent::{Contestant, Expense};
pub use candidate::Candidate;
pub use counterexample::{Counterexample, Mistake};
pub use outcome::{Effort, Score, Status, Until, Verdict};
pub use player::Player;
pub use policy::{PolicyScorer, Rewards};
pub use scorer::{BANK_WEIGHT, Scorer};
pub use tally::Tally;
pub use task::{Attempt, Task};

/// Raise it when verdicts come to look for more, or matches to be refereed otherwise. Stored ones
/// of a lower version do not count. Those from before there were versions have 0.
pub const VERDICT_VERSION: u32 = 3;
