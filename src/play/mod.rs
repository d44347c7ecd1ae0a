//! Agents: a model that plays, alone or inside a harness, and the [`arena`] that compares them.

pub mod arena;
mod mcts;
mod mentions;

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use minijinja::context;
use rand::seq::SliceRandom;

use crate::model::{Model, Reply, Room, Usage};
use crate::prompt::{CHOOSE, MOVE, Prompts};
use crate::report::excerpt;
use crate::sandbox::Harness;
use crate::text::{abridge, skeleton};
use crate::{Error, Result, seed};

/// Of a longer list the model is shown a sample, and may still play any legal move.
const MOST_LISTED: usize = 300;
const PROPOSALS: u64 = 8;
const SHORTEST_OBSERVATION: usize = 400;
const QUOTED_CHARACTERS: usize = 80;

/// How a harness helps the model.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Aid<'a> {
    /// The reply goes to the game as it is.
    None,
    /// The harness checks the move, and a refusal is put to the model as a warning.
    Verifier(&'a Mutex<Harness>),
    /// As [`Aid::Verifier`], and the model is shown the legal moves.
    Filter(&'a Mutex<Harness>),
}

/// Who settled on an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chooser {
    Model,
    /// There was only one legal move, so the model was not asked.
    Forced,
    /// The model's tries ran out, and the harness proposed.
    Fallback,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decision {
    pub action: String,
    pub chooser: Chooser,
    pub calls: u32,
    pub usage: Usage,
}

pub struct Agent {
    prompts: Prompts,
    room: Room,
    tries: u32,
}

impl Agent {
    /// An agent whose prompts fit `model`, and that asks it at most `tries` times a move.
    pub fn new(model: &Model, tries: u32, prompts: Option<&Path>) -> Result<Self> {
        Ok(Self { prompts: Prompts::load(prompts)?, room: model.room(), tries })
    }

    /// The action for `observation`. `ask` puts a prompt to the model, and `seed` fixes the rest.
    pub fn act<E: From<Error>>(
        &self,
        aid: Aid<'_>,
        observation: &str,
        seed: u64,
        mut ask: impl FnMut(&str) -> Result<Reply, E>,
    ) -> Result<Decision, E> {
        let (mut usage, mut refused) = (Usage::default(), Vec::new());
        let (harness, mut listed) = match aid {
            Aid::Verifier(harness) => (harness, Vec::new()),
            Aid::Filter(harness) => (harness, lock(harness).legal_actions(observation)?),
            Aid::None => {
                let reply = self.room.ask(|room| self.prompt(observation, &[], &[], room), ask)?;
                let reply = reply.answered()?;
                let (action, usage) = (reply.answer(), reply.usage);
                return Ok(Decision { action, chooser: Chooser::Model, calls: 1, usage });
            }
        };
        if let [action] = &listed[..] {
            return Ok(Decision {
                action: action.clone(),
                chooser: Chooser::Forced,
                calls: 0,
                usage,
            });
        } else if listed.len() > MOST_LISTED {
            listed.shuffle(&mut seed::rng(seed, "listed", 0));
            listed.truncate(MOST_LISTED);
        }

        let referee = Referee { harness, observation, listed: &listed };
        // A harness that cannot propose here may still check, so its fault can wait.
        let proposals = referee.propose(seed);
        for calls in 1..=self.tries {
            let write = |room| self.prompt(observation, &listed, &refused, room);
            let reply = self.room.ask(write, &mut ask)?.answered()?;
            usage = usage + reply.usage;
            match referee.read(&reply.answer(), proposals.as_deref().unwrap_or_default()) {
                Ok(action) => {
                    return Ok(Decision { action, chooser: Chooser::Model, calls, usage });
                }
                Err(action) => refused.push(excerpt(&action, QUOTED_CHARACTERS)),
            }
        }
        let proposals = proposals?;
        let action =
            proposals.iter().find(|it| referee.accepts(it)).unwrap_or(&proposals[0]).clone();
        Ok(Decision { action, chooser: Chooser::Fallback, calls: self.tries, usage })
    }

    /// A history too long for `room` keeps its start, which has the rules, and its end.
    fn prompt(
        &self,
        observation: &str,
        actions: &[String],
        refused: &[String],
        room: usize,
    ) -> Result<String> {
        let render = |observation: &str| {
            let template = if actions.is_empty() { MOVE } else { CHOOSE };
            self.prompts.render(template, context! { observation, actions, refused })
        };
        let room = room.saturating_sub(render("")?.len()).max(SHORTEST_OBSERVATION);
        render(&abridge(observation, room / 3, room - room / 3))
    }
}

/// The harness's view of one position.
struct Referee<'a> {
    harness: &'a Mutex<Harness>,
    observation: &'a str,
    listed: &'a [String],
}

impl Referee<'_> {
    /// A checker that fails on a model's strange text has not accepted it.
    fn accepts(&self, action: &str) -> bool {
        self.listed.iter().any(|listed| listed == action)
            || lock(self.harness).is_legal_action(self.observation, action).unwrap_or(false)
    }

    /// A few proposals: they show what forms a move takes here, and one is the fallback.
    fn propose(&self, seed: u64) -> Result<Vec<String>> {
        let seeds = (0..PROPOSALS).map(|index| seed::derive(seed, "proposal", index));
        seeds.map(|seed| lock(self.harness).propose_action(self.observation, seed)).collect()
    }

    /// The legal move that `reply` settles on. Otherwise the illegal one, which is empty if there
    /// is none: a move that the model only weighed up is not played in its place.
    fn read(&self, reply: &str, proposals: &[String]) -> Result<String, String> {
        let examples = || proposals.iter().chain(self.listed);
        let mentions = mentions::find(reply, examples().next().map_or("[0]", String::as_str));
        for mention in &mentions {
            if self.accepts(mention) {
                return Ok(mention.clone());
            } else if self.observation.contains(&format!("\n{mention} ")) {
                // A speaker's tag, such as `[GAME]`.
                continue;
            } else if examples().any(|example| skeleton(example) == skeleton(mention)) {
                return Err(mention.clone());
            }
        }
        Err(mentions.into_iter().find(|it| reply.contains(it.as_str())).unwrap_or_default())
    }
}

fn lock(harness: &Mutex<Harness>) -> MutexGuard<'_, Harness> {
    harness.lock().unwrap_or_else(PoisonError::into_inner)
}
