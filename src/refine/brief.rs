//! What a model is told, cut to fit its context.

use itertools::Itertools;
use minijinja::context;

use super::critic::{self, LISTER};
use super::reply::defines;
use crate::env::{GameSource, Text};
use crate::prompt::{Prompts, REFINE, REPAIR};
use crate::score::Counterexample;
use crate::syntax::ActionSpace;
use crate::text::abridge;
use crate::{Mode, Result, seed};

/// In bytes, however large the context: a long history mostly repeats itself.
const LONGEST_OPENING: usize = 8_000;
const LONGEST_BOARD: usize = 3_000;
const SHORTEST_TEXT: usize = 500;
const LONGEST_FEEDBACK: usize = 400;
const EXAMPLES: usize = 4;
const GUESSES: usize = 400;

/// What holds for every refinement of a run.
pub(crate) struct Brief {
    prompts: Prompts,
    mode: Mode,
    pub(super) opening: Text,
    pub(super) examples: Vec<String>,
}

/// What one call is about.
pub(super) struct Topic<'a> {
    pub code: Option<&'a str>,
    pub failures: &'a [Counterexample],
    /// What was wrong with the last reply.
    pub problem: Option<&'a str>,
}

impl Brief {
    /// Its examples are the user's, and actions that the game accepts in its opening position.
    pub fn new(
        prompts: Prompts,
        mode: Mode,
        game: &dyn GameSource,
        space: &ActionSpace,
        given: &[String],
        seed: u64,
    ) -> Result<Self> {
        let mut episode = game.start(seed::training_episode(seed, "brief", 0))?;
        let mut rng = seed::rng(seed, "brief", 0);
        let guesses = (0..GUESSES).filter_map(|_| space.sample(&mut rng)).unique().collect_vec();
        let accepted = guesses.iter().zip(episode.probe(&guesses)?).filter(|&(_, legal)| legal);
        let found = accepted.map(|(action, _)| action).take(EXAMPLES);
        let examples = given.iter().chain(found).unique().cloned().collect();
        Ok(Self { prompts, mode, opening: episode.observe()?.text, examples })
    }

    pub(super) fn needs_list(&self) -> bool {
        self.mode == Mode::Filter
    }

    /// The fullest prompt of at most `room` bytes, or else the shortest there is. The game's texts
    /// shrink first, and then failures go.
    pub(super) fn write(&self, topic: &Topic<'_>, room: usize) -> Result<String> {
        let (mut opening, mut board, mut shown) =
            (LONGEST_OPENING, LONGEST_BOARD, topic.failures.len());
        loop {
            let prompt = self.render(topic, opening, board, &topic.failures[..shown])?;
            if prompt.len() <= room {
                return Ok(prompt);
            } else if board > 2 * SHORTEST_TEXT {
                (opening, board) = (opening * 3 / 4, board * 3 / 4);
            } else if shown > 1 {
                shown -= 1;
            } else if opening > SHORTEST_TEXT {
                (opening, board) = (opening * 3 / 4, (board * 3 / 4).max(SHORTEST_TEXT));
            } else {
                return Ok(prompt);
            }
        }
    }

    fn render(
        &self,
        topic: &Topic<'_>,
        opening: usize,
        board: usize,
        failures: &[Counterexample],
    ) -> Result<String> {
        let show = |failure: &Counterexample| {
            context! {
                what => critic::describe(failure.mistake),
                action => abridge(&failure.action, LONGEST_FEEDBACK, 0),
                feedback => abridge(failure.feedback.trim(), LONGEST_FEEDBACK, 0),
                // The start says which side the player is on, and the end is the position.
                board => abridge(&failure.board, board / 6, board - board / 6),
            }
        };
        let values = context! {
            mode => self.mode.name(),
            lists => self.needs_list() || topic.code.is_some_and(|code| defines(code, LISTER)),
            opening => abridge(&self.opening, opening * 2 / 3, opening / 3),
            examples => self.examples,
            code => topic.code,
            functions => critic::blamed(failures),
            failures => failures.iter().map(show).collect_vec(),
        };
        let task = self.prompts.render(REFINE, values)?;
        match topic.problem {
            Some(problem) => self.prompts.render(REPAIR, context! { task, problem }),
            None => Ok(task),
        }
    }
}
