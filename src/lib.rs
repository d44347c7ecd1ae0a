//! Harnesser writes harnesses for text games: small Python programs that know which moves are legal.

pub mod env;
pub mod error;
pub mod interpreter;
pub mod refine;
pub mod sandbox;
pub mod score;
pub mod seed;
pub mod stop;

pub use error::{Error, Result};
pub mod syntax;
