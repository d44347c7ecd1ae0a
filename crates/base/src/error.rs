//! Why a command could not run. A candidate's own faults are results, not errors.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Each variant holds one complete message for the user.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The request itself is wrong: an unknown game, a bad option.
    #[error("{0}")]
    Usage(String),
    /// The game raised, hung, has the wrong shape or is past a limit.
    #[error("{0}")]
    Game(Fault),
    /// The harness cannot be read, may not be run here, or failed in a call.
    #[error("{0}")]
    Harness(Fault),
    /// The model cannot be reached, or will not serve the request.
    #[error("{0}")]
    Model(String),
    /// No usable Python, or a Python process of ours broke.
    #[error("{0}")]
    Python(String),
    /// The run folder cannot be read or written.
    #[error("{0}")]
    Store(String),
    #[error("interrupted")]
    Interrupted,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong in the user's own code. It displays as the message.
#[derive(Clone, Debug)]
pub struct Fault {
    pub message: String,
    pub raised: Option<Box<Raised>>,
}

/// A Python exception from another process, with enough to raise it again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Raised {
    /// The name of its class.
    pub kind: String,
    pub text: String,
    /// The file, line and function of each call, outermost first.
    pub frames: Vec<(String, u32, String)>,
    /// The code that the frames are in, where no file holds it.
    pub source: Option<String>,
}

impl Fault {
    /// The same fault with another message.
    pub fn reworded(self, word: impl FnOnce(&str) -> String) -> Self {
        Self { message: word(&self.message), ..self }
    }
}

impl<T: Into<String>> From<T> for Fault {
    fn from(message: T) -> Self {
        Self { message: message.into(), raised: None }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}
