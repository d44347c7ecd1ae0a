//! What every other crate needs: errors, stopping, seeds, progress, statistics, text, and starting
//! a Python process.
//!
//! It uses no other crate of ours.

pub mod affinity;
pub mod error;
mod estimate;
pub mod interpreter;
pub mod markdown;
mod progress;
pub mod saved;
pub mod seed;
pub mod stop;
pub mod text;
pub mod threads;

pub use error::{Error, Result};
pub use estimate::Estimate;
pub use progress::Progress;
pub use stop::Stop;
