//! A harness's view of one position: which move a reply means, and what to play instead.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::mentions;
use crate::sandbox::Harness;
use crate::text::{excerpt, skeleton};
use crate::{Result, seed};

const PROPOSALS: u64 = 8;
const QUOTED_CHARACTERS: usize = 80;

pub struct Referee<'a> {
    harness: &'a Mutex<Harness>,
    observation: &'a str,
    listed: &'a [String],
    /// They show what forms a move takes here. A harness that cannot propose may still check, so
    /// its fault can wait.
    proposals: Result<Vec<String>>,
}

impl<'a> Referee<'a> {
    /// The `listed` moves are known to be legal, and `seed` fixes the fallback.
    pub fn new(
        harness: &'a Mutex<Harness>,
        observation: &'a str,
        listed: &'a [String],
        seed: u64,
    ) -> Self {
        let seeds = (0..PROPOSALS).map(|index| seed::derive(seed, "proposal", index));
        let proposals = seeds.map(|seed| lock(harness).propose_action(observation, seed)).collect();
        Self { harness, observation, listed, proposals }
    }

    /// The legal move that `reply` settles on. Otherwise the illegal one, fit to be quoted, which
    /// is empty if there is none: a move that was only weighed up is not played in its place.
    pub fn read(&self, reply: &str) -> Result<String, String> {
        let examples = || self.proposals.iter().flatten().chain(self.listed);
        let has_form = |text: &str| examples().any(|example| skeleton(example) == skeleton(text));
        // An action with several brackets, or several lines, must not be taken apart.
        if has_form(reply.trim()) && self.accepts(reply.trim()) {
            return Ok(reply.trim().to_owned());
        }
        let mentions = mentions::find(reply, examples().next().map_or("[0]", String::as_str));
        // Not a speaker's tag, such as `[GAME]`.
        let is_move = |it: &str| has_form(it) && !self.observation.contains(&format!("\n{it} "));
        for mention in &mentions {
            if self.accepts(mention) {
                return Ok(mention.clone());
            } else if is_move(mention) {
                return Err(excerpt(mention, QUOTED_CHARACTERS));
            }
        }
        let quoted = mentions.iter().find(|it| reply.contains(it.as_str()));
        Err(quoted.map(|it| excerpt(it, QUOTED_CHARACTERS)).unwrap_or_default())
    }

    /// A proposal that the checker accepts, or else one that it rejects.
    pub fn fallback(&self) -> Result<Result<String, String>> {
        let proposals = self.proposals.as_ref().map_err(Clone::clone)?;
        Ok(proposals
            .iter()
            .find(|it| self.accepts(it))
            .cloned()
            .ok_or_else(|| proposals[0].clone()))
    }

    /// A checker that fails on a model's strange text has not accepted it.
    fn accepts(&self, action: &str) -> bool {
        self.listed.iter().any(|listed| listed == action)
            || lock(self.harness).is_legal_action(self.observation, action).unwrap_or(false)
    }
}

pub(super) fn lock(harness: &Mutex<Harness>) -> MutexGuard<'_, Harness> {
    harness.lock().unwrap_or_else(PoisonError::into_inner)
}
