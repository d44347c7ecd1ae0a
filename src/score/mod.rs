//! Measuring a harness against the game: rollouts, probes, banked counterexamples and the verdict.

mod counterexample;
mod outcome;
mod tally;

pub use counterexample::{Counterexample, Mistake};
pub use outcome::{Effort, Score, Status, Verdict};
pub use tally::Tally;
