//! Why a command could not run. A candidate's own faults are results, not errors.

/// Each variant holds one complete message for the user.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request itself is wrong: an unknown game, a bad option.
    #[error("{0}")]
    Usage(String),
    /// The game raised, hung, has the wrong shape or is past a limit.
    #[error("{0}")]
    Game(String),
    /// The harness file cannot be read, or may not be run here.
    #[error("{0}")]
    Harness(String),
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
