//! Agents: a model that plays, alone or inside a harness.

mod fallback;
mod referee;
mod scaffold;
mod stage;

use std::path::Path;
use std::sync::Mutex;

use harnesser_base::text::abridge;
use harnesser_base::{Error, Result, seed};
use harnesser_llm::model::{Choices, Ending, Model, Reply, Room, Usage};
use harnesser_llm::prompt::{CHOOSE, MOVE, PLAN, Prompts};
use harnesser_sandbox::Harness;
use minijinja::{Value, context};
use rand::seq::SliceRandom;
use serde::Serialize;

pub use self::fallback::Fallback;
pub(crate) use self::referee::is_mismatch;
use self::referee::lock;
pub use self::referee::{Miss, Referee, checked_proposal};
pub use self::scaffold::{Briefing, Scaffold};
pub(crate) use self::stage::{Exchange, HarnessedPlayer, Stage, Step};

/// Calls to a harnessed model for one move, unless the caller or the harness says otherwise.
pub(crate) const TRIES: u32 = 3;
/// Of a longer list the model is shown a sample, and may still play any legal move.
const MOST_LISTED: usize = 300;
const SHORTEST_OBSERVATION: usize = 400;
const LONGEST_PLAN: usize = 1_000;

/// How a harness helps the model.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Aid<'a> {
    /// The reply goes to the game as it is.
    None,
    /// The harness checks the move, and a refusal is put to the model as a warning.
    Verifier(&'a Mutex<Harness>),
    /// As [`Aid::Verifier`], and the model is shown the legal moves and held to them.
    Filter(&'a Mutex<Harness>),
}

/// Who settled on an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chooser {
    Model,
    /// There was only one legal move, so the model was not asked.
    Forced,
    /// The model's tries ran out, and the harness moved.
    Fallback,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decision {
    pub action: String,
    pub chooser: Chooser,
    /// How often the model was asked for the move. Its calls count one for a plan too.
    pub tries: u32,
    pub calls: u32,
    /// The tries that failed. A bare model has only one, and only the game can call it illegal.
    pub misses: Vec<Miss>,
    /// Why the harness rejected each of those, or nothing where it did not say.
    pub reasons: Vec<String>,
    pub usage: Usage,
    /// Whether a filter's model was asked, and could not be held to the legal moves.
    pub is_unconstrained: bool,
}

/// The values of a prompt for a move, apart from the observation.
#[derive(Serialize)]
struct Question<'a> {
    #[serde(flatten)]
    briefing: &'a Briefing,
    actions: &'a [String],
    #[serde(skip)]
    choices: Option<&'a Choices>,
    refused: Vec<String>,
    reasons: Vec<String>,
    cut_off: bool,
    plan: String,
}

pub struct Agent {
    prompts: Prompts,
    room: Room,
    tries: u32,
    fallback: Fallback,
}

impl Agent {
    /// An agent whose prompts fit `model`, and that asks it at most `tries` times a move
    /// unless the harness says otherwise.
    pub fn new(
        model: &Model,
        tries: u32,
        fallback: Fallback,
        prompts: Option<&Path>,
    ) -> Result<Self> {
        Ok(Self { prompts: Prompts::load(prompts)?, room: model.room(), tries, fallback })
    }

    /// The action for `observation`. `ask` puts a prompt to the model, with any moves to hold it
    /// to, and `seed` fixes the rest.
    pub fn act<E: From<Error>>(
        &self,
        aid: Aid<'_>,
        briefing: &Briefing,
        observation: &str,
        seed: u64,
        mut ask: impl FnMut(&str, Option<&Choices>) -> Result<Reply, E>,
    ) -> Result<Decision, E> {
        let (mut usage, mut calls, mut was_held) = (Usage::default(), 0, false);
        let view = briefing.view.as_deref().unwrap_or(observation);
        let mut put = |template: &str, question: &Question<'_>| -> Result<_, E> {
            let write = |room| self.prompt(template, view, question, room);
            let choices = question.choices.filter(|_| template == CHOOSE);
            let reply = self.room.ask(write, |prompt| ask(prompt, choices))?.answered()?;
            was_held |= choices.is_some_and(|it| it.read(&reply.text).is_some());
            (usage, calls) = (usage + reply.usage, calls + 1);
            Ok(reply)
        };
        let mut reasons = Vec::new();
        let (action, chooser, misses) = match aid {
            Aid::None => match put(MOVE, &Question::new(briefing, &[]))? {
                Reply { ending: Ending::Truncated, .. } => {
                    (String::new(), Chooser::Model, vec![Miss::CutOff])
                }
                reply => (reply.answer(), Chooser::Model, Vec::new()),
            },
            Aid::Verifier(harness) | Aid::Filter(harness) => {
                let lists = briefing.settings.list_moves || matches!(aid, Aid::Filter(_));
                let legal = if lists { lock(harness).legal_actions(observation)? } else { vec![] };
                let listed = shortlist(&legal, seed);
                let choices = Choices::new(legal).filter(|_| matches!(aid, Aid::Filter(_)));
                match &listed[..] {
                    [action] if lock(harness).is_legal_action(observation, action)? => {
                        (action.clone(), Chooser::Forced, Vec::new())
                    }
                    _ => {
                        let referee = Referee::new(harness, observation, &listed, seed)?;
                        let question = Question::new(briefing, &listed);
                        let mut question = Question { choices: choices.as_ref(), ..question };
                        let chosen = self.choose(&referee, &mut question, put)?;
                        reasons = question.reasons;
                        match chosen {
                            (Some(action), misses) => (action, Chooser::Model, misses),
                            (None, misses) => (
                                self.fallback.play(harness, observation, seed)?,
                                Chooser::Fallback,
                                misses,
                            ),
                        }
                    }
                }
            }
        };
        let tries = match aid {
            Aid::None => 1,
            _ => misses.len() as u32 + u32::from(chooser == Chooser::Model),
        };
        let is_unconstrained = matches!(aid, Aid::Filter(_)) && tries > 0 && !was_held;
        Ok(Decision { action, chooser, tries, calls, misses, reasons, usage, is_unconstrained })
    }

    /// Gives the model's legal move, if it makes one, and the tries that failed.
    fn choose<E: From<Error>>(
        &self,
        referee: &Referee<'_>,
        question: &mut Question<'_>,
        mut put: impl FnMut(&str, &Question<'_>) -> Result<Reply, E>,
    ) -> Result<(Option<String>, Vec<Miss>), E> {
        let (settings, mut misses) = (question.briefing.settings, Vec::new());
        if settings.plan {
            question.plan = abridge(&put(PLAN, question)?.answer(), LONGEST_PLAN, 0);
        }
        let template = if question.actions.is_empty() { MOVE } else { CHOOSE };
        for _ in 0..settings.tries.unwrap_or(self.tries) {
            let reply = put(template, question)?;
            let read = match reply.ending {
                Ending::Truncated => Err(Miss::CutOff),
                Ending::Refused => Err(Miss::NoMove),
                _ => match question.choices.and_then(|it| it.read(&reply.text)) {
                    Some(action) => referee.judge(action.clone())?,
                    None => referee.read(&reply.text)?,
                },
            };
            let miss = match read {
                Ok(action) => return Ok((Some(action), misses)),
                Err(miss) => miss,
            };
            question.refused.push(miss.quoted());
            question.reasons.push(referee.reason(&miss));
            question.cut_off = miss == Miss::CutOff;
            misses.push(miss);
        }
        Ok((None, misses))
    }

    /// A history too long for `room` keeps its start, which has the rules, and its end.
    fn prompt(
        &self,
        template: &str,
        observation: &str,
        question: &Question<'_>,
        room: usize,
    ) -> Result<String> {
        let render = |observation: &str| {
            self.prompts
                .render(template, context! { observation, ..Value::from_serialize(question) })
        };
        let room = room.saturating_sub(render("")?.len()).max(SHORTEST_OBSERVATION);
        render(&abridge(observation, room / 3, room - room / 3))
    }
}

impl<'a> Question<'a> {
    fn new(briefing: &'a Briefing, actions: &'a [String]) -> Self {
        let (refused, reasons, plan) = Default::default();
        Self { briefing, actions, choices: None, refused, reasons, cut_off: false, plan }
    }
}

fn shortlist(legal: &[String], seed: u64) -> Vec<String> {
    let mut listed = legal.to_vec();
    if listed.len() > MOST_LISTED {
        listed.shuffle(&mut seed::rng(seed, "listed", 0));
        listed.truncate(MOST_LISTED);
    }
    listed
}
