//! What a model is told, cut to fit its context.

use harnesser_base::text::abridge;
use harnesser_base::{Result, Stop, seed};
use harnesser_env::{GameSource, Text};
use harnesser_grammar::ActionSpace;
use harnesser_llm::edit::defines;
use harnesser_llm::prompt::{Prompts, REFINE, REPAIR};
use harnesser_verify::Counterexample;
use itertools::Itertools;
use minijinja::context;

use super::Direction;
use super::critic::{self, LISTER};
use crate::Mode;

/// In bytes, however large the context: a long history mostly repeats itself.
const LONGEST_OPENING: usize = 8_000;
const LONGEST_BOARD: usize = 3_000;
const SHORTEST_TEXT: usize = 500;
const LONGEST_FEEDBACK: usize = 700;
const EXAMPLES: usize = 4;
const GUESSES: usize = 400;

/// What holds for every refinement of a run.
pub struct Brief<'a> {
    prompts: &'a Prompts,
    pub(super) mode: Mode,
    pub(super) opening: Text,
    pub(super) examples: Vec<String>,
}

/// What one call is about.
#[derive(Clone, Copy)]
pub(super) struct Topic<'a> {
    pub code: Option<&'a str>,
    pub co_parent: Option<&'a str>,
    pub direction: &'a Direction,
    pub failures: &'a [Counterexample],
    /// What was wrong with the last reply.
    pub problem: Option<&'a str>,
}

impl<'a> Brief<'a> {
    /// Its examples are the user's, and actions that the game accepts in its opening position.
    pub fn new(
        prompts: &'a Prompts,
        mode: Mode,
        game: &dyn GameSource,
        space: &ActionSpace,
        given: &[String],
        seed: u64,
        stop: &Stop,
    ) -> Result<Self> {
        let mut episode = game.start(seed::training_episode(seed, "brief", 0))?;
        let mut rng = seed::rng(seed, "brief", 0);
        let guesses = (0..GUESSES).filter_map(|_| space.sample(&mut rng)).unique().collect_vec();
        let labels = stop.unless_cut(episode.probe(&guesses))?.unwrap_or_default();
        let accepted = guesses.iter().zip(labels).filter(|&(_, legal)| legal);
        let found = accepted.map(|(action, _)| action).take(EXAMPLES);
        let examples = given.iter().chain(found).unique().cloned().collect();
        Ok(Self { prompts, mode, opening: episode.observe()?.text, examples })
    }

    pub(super) fn needs_list(&self) -> bool {
        self.mode == Mode::Filter
    }

    /// The fullest prompt of at most `room` bytes, or else the shortest there is. The game's texts
    /// shrink first, and then the oldest of the lineage, failures and any co-parent go.
    pub(super) fn write(&self, topic: &Topic<'_>, room: usize) -> Result<String> {
        let (mut opening, mut board) = (LONGEST_OPENING, LONGEST_BOARD);
        let (mut topic, mut lineage) = (*topic, &topic.direction.lineage[..]);
        loop {
            let prompt = self.render(&topic, opening, board, lineage)?;
            if prompt.len() <= room {
                return Ok(prompt);
            } else if board > 2 * SHORTEST_TEXT {
                (opening, board) = (opening * 3 / 4, board * 3 / 4);
            } else if lineage.len() > 1 {
                lineage = &lineage[lineage.len() / 2..];
            } else if let [kept @ .., _] = topic.failures
                && !kept.is_empty()
            {
                topic.failures = kept;
            } else if opening > SHORTEST_TEXT {
                (opening, board) = (opening * 3 / 4, (board * 3 / 4).max(SHORTEST_TEXT));
            } else if topic.co_parent.take().is_none() {
                return Ok(prompt);
            }
        }
    }

    fn render(
        &self,
        topic: &Topic<'_>,
        opening: usize,
        board: usize,
        lineage: &[String],
    ) -> Result<String> {
        let show = |failure: &Counterexample| {
            context! {
                what => critic::describe(failure.mistake, self.mode),
                action => abridge(&failure.action, LONGEST_FEEDBACK, 0),
                feedback => abridge(failure.feedback.trim(), LONGEST_FEEDBACK, 0),
                // The start says which side the player is on, and the end is the position.
                board => abridge(&failure.board, board / 6, board - board / 6),
            }
        };
        let values = context! {
            mode => self.mode.to_string(),
            lists => self.needs_list() || topic.code.is_some_and(|code| defines(code, LISTER)),
            opening => abridge(&self.opening, opening * 2 / 3, opening / 3),
            examples => self.examples,
            code => topic.code,
            co_parent => topic.co_parent,
            lineage,
            form => topic.direction.form,
            needs_capability => topic.direction.needs_capability,
            functions => critic::blamed(topic.failures),
            failures => topic.failures.iter().map(show).collect_vec(),
        };
        let task = self.prompts.render(REFINE, values)?;
        match topic.problem {
            Some(problem) => self.prompts.render(REPAIR, context! { task, problem }),
            None => Ok(task),
        }
    }
}
