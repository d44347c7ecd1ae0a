//! Exceptions that are a game's bugs, and not its way to refuse.

use serde::{Deserialize, Serialize};

/// An action on which the game raised by accident. It says nothing about the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Crash {
    pub action: String,
    /// The exception on one line, with its file and line number.
    pub error: String,
    pub traceback: String,
    /// The episode's seed and the actions in `history` lead to the position.
    pub seed: u64,
    /// Counts from 1.
    pub turn: usize,
    pub history: Vec<String>,
}
