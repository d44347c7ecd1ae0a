//! A harness's view of one position: which move a reply makes, and whether that is legal.

use std::sync::{Mutex, MutexGuard, PoisonError};

use harnesser_base::error::Fault;
use harnesser_base::text::excerpt;
use harnesser_base::{Error, Result, seed};
use harnesser_grammar::JUNK;
use harnesser_llm::reading::{Notation, extract_action};
use harnesser_sandbox::Harness;
use serde::{Deserialize, Serialize};

const PROPOSALS: u64 = 8;
const QUOTED_CHARACTERS: usize = 80;

/// Why a try gave no move to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Miss {
    NoMove,
    /// The reply reached its length limit, so any move in it may be only a thought.
    CutOff,
    Illegal(String),
}

impl Miss {
    /// The move, fit to be quoted, or nothing if there was none.
    pub fn quoted(&self) -> String {
        match self {
            Self::Illegal(action) => excerpt(action, QUOTED_CHARACTERS),
            _ => String::new(),
        }
    }
}

pub struct Referee<'a> {
    harness: &'a Mutex<Harness>,
    observation: &'a str,
    listed: &'a [String],
    /// They show what forms a move takes here. A harness that cannot propose may still check.
    proposals: Result<Vec<String>>,
}

impl<'a> Referee<'a> {
    /// The `listed` moves show further forms. Fails if the harness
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

    /// The legal move that `reply` makes, or why there is none.
    pub fn read(&self, reply: &str) -> Result<Result<String, Miss>> {
        let examples = self.proposals.iter().flatten().chain(self.listed).map(String::as_str);
        let accepts = |action: &str| self.accepts(action).unwrap_or(false);
        let notation = Notation::new(examples.collect(), self.observation, &accepts);
        extract_action(reply, &notation).map_or(Ok(Err(Miss::NoMove)), |action| self.judge(action))
    }

    pub(super) fn judge(&self, action: String) -> Result<Result<String, Miss>> {
        Ok(if self.accepts(&action)? { Ok(action) } else { Err(Miss::Illegal(action)) })
    }

    /// Why the harness rejected the move, if it says. One that fails to say has still rejected it.
    pub fn reason(&self, miss: &Miss) -> String {
        let Miss::Illegal(action) = miss else { return String::new() };
        let reason = lock(self.harness).why_illegal(self.observation, action).unwrap_or_default();
        reason.trim().trim_end_matches('.').to_owned()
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
    let mut rejected = String::new();
    for seed in seeds {
        let proposal = lock(harness).propose_action(observation, seed)?;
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
pub fn is_mismatch(harness: &Mutex<Harness>, observation: &str, fault: &Fault) -> bool {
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
