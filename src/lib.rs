//! Harnesser writes harnesses for text games: small Python programs that know which moves are legal.

mod affinity;
pub mod arena;
pub mod cli;
pub mod env;
pub mod error;
mod estimate;
pub mod forge;
mod induce;
pub mod interpreter;
mod ledger;
mod mode;
pub mod model;
pub mod play;
mod progress;
mod prompt;
mod refine;
mod reopen;
mod report;
pub mod sandbox;
mod saved;
pub mod score;
mod search;
pub mod seed;
mod settings;
pub mod stop;
mod store;
#[doc(hidden)]
pub mod sweep;
pub mod syntax;
mod synth;
mod text;
mod threads;
mod trace;

pub use error::{Error, Result};
pub use estimate::Estimate;
pub use harnesser_games as games;
pub use induce::Style as InducerStyle;
pub use mode::Mode;
pub use progress::Progress;
pub use report::{Assessment, NodeSummary, Page, Synthesis};
pub use settings::{CheckSettings, Mutator, RefinerName, StrategyName, SynthSettings};
pub use stop::StopReason;
pub use synth::{check, synthesize};

pub use self::reopen::report;
