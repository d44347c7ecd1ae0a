//! Harnesser writes harnesses for text games: small Python programs that know which moves are legal.

pub mod cli;
pub mod env;
pub mod error;
pub mod induce;
pub mod interpreter;
mod progress;
pub mod refine;
mod report;
pub mod sandbox;
pub mod score;
mod search;
pub mod seed;
mod settings;
pub mod stop;
mod store;
mod sweep;
pub mod syntax;
mod synth;

pub use error::{Error, Result};
pub use progress::Progress;
pub use report::{Assessment, Synthesis};
pub use search::StopReason;
pub use settings::{CheckSettings, Mode, StrategyName, SynthSettings};
pub use synth::{check, synthesize};
