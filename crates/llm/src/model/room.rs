//! Fitting prompts into a model's context.

use std::sync::atomic::{AtomicUsize, Ordering};

use harnesser_base::{Error, Result};

use super::{Ending, Reply};

/// Boards and code take far more tokens than prose.
const BYTES_PER_TOKEN: usize = 2;

/// How many bytes a prompt may have. It shrinks whenever the model finds one too long.
#[derive(Debug)]
pub struct Room(AtomicUsize);

impl Default for Room {
    fn default() -> Self {
        Self(AtomicUsize::new(usize::MAX))
    }
}

impl Room {
    /// Leaves `max_tokens` of the context for the reply, or else a third.
    pub fn new(context: Option<u64>, max_tokens: Option<u64>) -> Self {
        let Some(context) = context else { return Self::default() };
        let tokens = context - max_tokens.unwrap_or(context / 3).min(context / 2);
        Self(AtomicUsize::new((tokens as usize).saturating_mul(BYTES_PER_TOKEN)))
    }

    /// Asks the longest prompt that fits, as `write` words it for a number of bytes. The reply is
    /// an [`Ending::Overflow`] only if even the shortest does not.
    pub fn ask<E: From<Error>>(
        &self,
        write: impl Fn(usize) -> Result<String>,
        mut ask: impl FnMut(&str) -> Result<Reply, E>,
    ) -> Result<Reply, E> {
        let mut room = self.0.load(Ordering::Relaxed);
        let mut prompt = write(room)?;
        loop {
            let mut reply = ask(&prompt)?;
            if reply.ending != Ending::Overflow {
                self.0.fetch_min(room, Ordering::Relaxed);
                return Ok(reply);
            }
            room = prompt.len() * 2 / 3;
            let shorter = write(room)?;
            if shorter.len() >= prompt.len() {
                reply.text += ". The prompt cannot be cut further: use a larger context";
                return Ok(reply);
            }
            prompt = shorter;
        }
    }
}
