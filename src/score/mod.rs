//! Measuring a harness against the game: rollouts, probes, banked counterexamples and the verdict.

mod counterexample;

pub use counterexample::{Counterexample, Mistake};
