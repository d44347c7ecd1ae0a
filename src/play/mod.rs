//! Agents: a model that plays, alone or inside a harness, and the [`arena`] that compares them.

pub mod arena;
mod mcts;
mod mentions;
mod referee;

use std::path::Path;
use std::sync::Mutex;

use minijinja::context;
use rand::seq::SliceRandom;

pub use self::referee::Referee;
use self::referee::lock;
use crate::model::{Model, Reply, Room, Usage};
use crate::prompt::{CHOOSE, MOVE, Prompts};
use crate::sandbox::Harness;
use crate::text::abridge;
use crate::{Error, Result, seed};

/// Of a longer list the model is shown a sample, and may still play any legal move.
const MOST_LISTED: usize = 300;
const SHORTEST_OBSERVATION: usize = 400;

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

        let referee = Referee::new(harness, observation, &listed, seed);
        for calls in 1..=self.tries {
            let write = |room| self.prompt(observation, &listed, &refused, room);
            let reply = self.room.ask(write, &mut ask)?.answered()?;
            usage = usage + reply.usage;
            match referee.read(&reply.answer()) {
                Ok(action) => {
                    return Ok(Decision { action, chooser: Chooser::Model, calls, usage });
                }
                Err(action) => refused.push(action),
            }
        }
        let action = referee.fallback()?.unwrap_or_else(|rejected| rejected);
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
