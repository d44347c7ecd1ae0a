//! How a game refuses an action, on which every verdict rests.

use serde::{Deserialize, Serialize};

use crate::Pickled;

/// What a first look at a game has found.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Habits {
    pub signal: RefusalSignal,
    /// What the user should know about that signal.
    pub note: Option<String>,
    /// Whether it can be neither copied nor replayed, so that no action can be merely tried.
    pub is_forward_only: bool,
}

impl Habits {
    /// Whether a harness is measured on recorded rows, and not on fresh play.
    pub fn is_logged(&self) -> bool {
        self.signal == RefusalSignal::Log || self.is_forward_only
    }
}

/// What tells a refused action from an accepted one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RefusalSignal {
    List,
    #[default]
    Flag,
    Exception,
    /// The user's [`Refused`].
    Refused,
    Nonsense,
    Log,
    None,
}

impl RefusalSignal {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::List => "an action counts as refused if the game's list or mask leaves it out",
            Self::Flag => "an action counts as refused if the game flags it as invalid",
            Self::Exception => "an action counts as refused if the game raises an exception",
            Self::Refused => "an action counts as refused if it meets --refused, or is no action",
            Self::Nonsense => {
                "an action counts as refused if the game treats it as it does nonsense"
            }
            Self::Log => "an action counts as refused if the log says so",
            Self::None => "no sign of a refusal was found",
        }
    }
}

/// What a refusal looks like, as the user describes it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Refused {
    /// A Python regular expression for the next observation, or `no-change`.
    Pattern(String),
    Function(Pickled),
}

impl Refused {
    /// The same in any process.
    pub(crate) fn identity(&self) -> &str {
        match self {
            Self::Pattern(pattern) => pattern,
            Self::Function(function) => &function.identity,
        }
    }

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Pattern(pattern) => pattern,
            Self::Function(function) => &function.name,
        }
    }
}
