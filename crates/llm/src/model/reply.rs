//! What comes of asking a model once.

use std::ops::Add;

use harnesser_base::text::estimated_tokens;
use harnesser_base::{Error, Result};
use serde::{Deserialize, Serialize};

use super::thought;

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub ending: Ending,
    /// What the model wrote, or why it failed.
    pub text: String,
    pub usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The model finished.
    Text,
    /// It reached a limit on its length.
    Truncated,
    /// It, or a filter, declined to answer.
    Refused,
    /// The prompt does not fit its context.
    Overflow,
    Failed,
}

/// Tokens. Cached ones count as input, and thought as output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub input: u64,
    pub output: u64,
}

impl Reply {
    /// A finished reply from a model that does not count tokens, so that they are estimated.
    pub fn uncounted(prompt: &str, text: String) -> Self {
        let usage = Usage { input: estimated_tokens(prompt), output: estimated_tokens(&text) };
        Self { ending: Ending::Text, text, usage }
    }

    /// The text without the model's inline thought.
    pub fn answer(&self) -> String {
        thought::strip(&self.text)
    }

    /// Whether the model was reached and read the prompt.
    pub(crate) fn is_answer(&self) -> bool {
        !matches!(self.ending, Ending::Overflow | Ending::Failed)
    }

    /// The reply, or [`Error::Model`] if it is a failure or an overflow.
    pub fn answered(self) -> Result<Self> {
        if self.is_answer() { Ok(self) } else { Err(Error::Model(self.text)) }
    }
}

impl Usage {
    pub fn tokens(self) -> u64 {
        self.input.saturating_add(self.output)
    }
}

impl Add for Usage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            input: self.input.saturating_add(other.input),
            output: self.output.saturating_add(other.output),
        }
    }
}
