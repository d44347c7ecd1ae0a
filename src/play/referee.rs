//! A harness's view of one position: which move a reply means, and what to play instead.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::mentions;
use crate::error::Fault;
use crate::sandbox::Harness;
use crate::syntax::JUNK;
use crate::text::{excerpt, skeleton};
use crate::{Error, Result, seed};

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
    /// The `listed` moves show further forms, and `seed` fixes the fallback. Fails if the harness
    /// cannot read the observation, or its checker fails on its own move.
    pub fn new(
        harness: &'a Mutex<Harness>,
        observation: &'a str,
        listed: &'a [String],
        seed: u64,
    ) -> Result<Self> {
        let seeds = (0..PROPOSALS).map(|index| seed::derive(seed, "proposal", index));
        let proposals: Result<Vec<_>> =
            seeds.map(|seed| lock(harness).propose_action(observation, seed)).collect();
        match &proposals {
            Ok(proposals) => drop(lock(harness).is_legal_action(observation, &proposals[0])?),
            Err(Error::Harness(fault)) if is_mismatch(harness, observation, fault) => {
                return Err(Error::Harness(fault.clone()));
            }
            Err(_) => {}
        }
        Ok(Self { harness, observation, listed, proposals })
    }

    /// The legal move that `reply` settles on. Otherwise the illegal one, fit to be quoted, which
    /// is empty if there is none: a move that was only weighed up is not played in its place.
    pub fn read(&self, reply: &str) -> Result<Result<String, String>> {
        let examples = || self.proposals.iter().flatten().chain(self.listed);
        let has_form = |text: &str| examples().any(|example| skeleton(example) == skeleton(text));
        // An action with several brackets, or several lines, must not be taken apart.
        if has_form(reply.trim()) && self.accepts(reply.trim())? {
            return Ok(Ok(reply.trim().to_owned()));
        }
        let mentions = mentions::find(reply, examples().next().map_or("[0]", String::as_str));
        // Not a speaker's tag, such as `[GAME]`.
        let is_move = |it: &str| has_form(it) && !self.observation.contains(&format!("\n{it} "));
        for mention in &mentions {
            if self.accepts(mention)? {
                return Ok(Ok(mention.clone()));
            } else if is_move(mention) {
                return Ok(Err(excerpt(mention, QUOTED_CHARACTERS)));
            }
        }
        let quoted = mentions.iter().find(|it| reply.contains(it.as_str()));
        Ok(Err(quoted.map(|it| excerpt(it, QUOTED_CHARACTERS)).unwrap_or_default()))
    }

    /// A proposal that the checker accepts.
    pub fn fallback(&self) -> Result<String> {
        let proposals = self.proposals.as_ref().map_err(Clone::clone)?;
        first_accepted(self.harness, self.observation, proposals.iter().cloned().map(Ok))
    }

    /// A checker that fails on a model's strange text has not accepted it. One that fails just as
    /// the proposer did has failed on the observation.
    fn accepts(&self, action: &str) -> Result<bool> {
        match (lock(self.harness).is_legal_action(self.observation, action), &self.proposals) {
            (Err(Error::Harness(own)), Err(Error::Harness(other))) if are_alike(&own, other) => {
                Err(Error::Harness(own))
            }
            (answer, _) => Ok(answer.unwrap_or(false)),
        }
    }
}

/// The harness's own move: the first of a few proposals that its checker accepts.
pub fn checked_proposal(harness: &Mutex<Harness>, observation: &str, seed: u64) -> Result<String> {
    let others = (1..PROPOSALS).map(|index| seed::derive(seed, "proposal", index));
    let seeds = std::iter::once(seed).chain(others);
    let proposals = seeds.map(|seed| lock(harness).propose_action(observation, seed));
    first_accepted(harness, observation, proposals)
}

fn first_accepted(
    harness: &Mutex<Harness>,
    observation: &str,
    proposals: impl Iterator<Item = Result<String>>,
) -> Result<String> {
    let mut rejected = String::new();
    for proposal in proposals {
        let proposal = proposal?;
        if lock(harness).is_legal_action(observation, &proposal)? {
            return Ok(proposal);
        }
        rejected = excerpt(&proposal, QUOTED_CHARACTERS);
    }
    let why = format!("the harness rejects its own proposals here, such as '{rejected}'");
    Err(Error::Harness(why.into()))
}

/// Whether `fault` means that the harness cannot read `observation`: it is a `ValueError` that the
/// checker raises too, whatever the action.
pub(super) fn is_mismatch(harness: &Mutex<Harness>, observation: &str, fault: &Fault) -> bool {
    let checked = || lock(harness).is_legal_action(observation, JUNK);
    value_error(fault).is_some()
        && matches!(checked(), Err(Error::Harness(own)) if are_alike(&own, fault))
}

fn are_alike(a: &Fault, b: &Fault) -> bool {
    value_error(a).is_some_and(|text| value_error(b) == Some(text))
}

fn value_error(fault: &Fault) -> Option<&str> {
    fault.raised.as_ref().filter(|raised| raised.kind == "ValueError").map(|it| it.text.as_str())
}

pub(super) fn lock(harness: &Mutex<Harness>) -> MutexGuard<'_, Harness> {
    harness.lock().unwrap_or_else(PoisonError::into_inner)
}
