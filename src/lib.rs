//! Harnesser writes harnesses for text games: small Python programs that know which moves are legal.
//!
//! This crate has the commands, the search that drives a refiner, agents, and the run folder. It may
//! use every crate in `crates`.

pub mod arena;
#[doc(hidden)]
pub mod bench;
pub mod cli;
pub mod forge;
#[doc(hidden)]
pub mod jobs;
mod mode;
pub mod play;
mod refine;
mod reopen;
mod report;
mod search;
mod settings;
mod store;
#[doc(hidden)]
pub mod sweep;
mod synth;
mod trace;
mod worker;

pub use harnesser_base::stop::{self, StopReason};
pub use harnesser_base::{Error, Estimate, Progress, Result};
pub use harnesser_env as env;
pub use harnesser_games as games;
pub use harnesser_induce::InducerStyle;
pub use harnesser_verify as score;

pub use self::mode::Mode;
pub use self::reopen::report;
pub use self::report::{Assessment, NodeSummary, Page, Synthesis};
pub use self::settings::{CheckSettings, Mutator, RefinerName, StrategyName, SynthSettings};
pub use self::synth::{check, synthesize};
#[doc(hidden)]
pub use self::worker::work_on;
