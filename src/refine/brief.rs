//! What a model is told, cut to fit its context.

use harnesser_base::text::abridge;
use harnesser_base::{Result, Stop, seed};
use harnesser_env::{GameSource, Text};
use harnesser_grammar::ActionSpace;
use harnesser_llm::edit::defines;
use harnesser_llm::prompt::{Prompts, REFINE, REPAIR};
use harnesser_verify::{Counterexample, Scorer};
use itertools::Itertools;
use minijinja::{Value, context};

use super::consult::{self, Exhibit, MOST_QUESTIONS};
use super::critic::{self, LISTER};
use super::{Direction, Form};
use crate::Mode;

/// In bytes, however large the context: a long history mostly repeats itself.
const LONGEST_OPENING: usize = 8_000;
const LONGEST_BOARD: usize = 3_000;
const SHORTEST_TEXT: usize = 500;
const LONGEST_FEEDBACK: usize = 700;
/// How many of a history's latest turns are shown, at their average length.
const TURNS_SHOWN: usize = 2;
const EXAMPLES: usize = 4;
const GUESSES: usize = 400;

/// What holds for every refinement of a run.
pub struct Brief<'a> {
    prompts: &'a Prompts,
    pub(super) mode: Mode,
    pub(super) opening: Text,
    pub(super) examples: Vec<String>,
    /// Whether prompts hold only what the paper's do.
    pub(super) is_plain: bool,
    /// The game, if the model may ask it questions.
    pub(super) game: Option<&'a dyn GameSource>,
    pub(super) exhibits: Vec<Exhibit>,
}

/// What one call is about.
#[derive(Clone, Copy)]
pub(super) struct Topic<'a> {
    pub code: Option<&'a str>,
    pub is_outline: bool,
    pub co_parent: Option<&'a str>,
    pub direction: &'a Direction,
    /// What to ask for, which may be narrower than what the direction takes.
    pub form: Form,
    pub failures: &'a [Counterexample],
    /// For each of them, how many known failures have its cause.
    pub alike: &'a [usize],
    /// Which refinement of the run this is, and which call of that, so that no prompt comes twice.
    pub attempt: (u64, u32),
    /// What the game has said to the model's questions.
    pub answers: &'a [String],
    pub may_ask: bool,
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
        let opening = episode.observe()?.text;
        Ok(Self { prompts, mode, opening, examples, is_plain: false, game: None, exhibits: vec![] })
    }

    /// The same, for the paper's protocol.
    pub fn plain(self) -> Self {
        Self { is_plain: true, ..self }
    }

    /// The same with positions from the middle of `game`, which the model may also ask about.
    pub fn consulting(
        self,
        game: &'a dyn GameSource,
        scorer: &Scorer<'_>,
        seed: u64,
        stop: &Stop,
    ) -> Result<Self> {
        let exhibits = stop.unless_cut(consult::exhibits(game, scorer, seed))?.unwrap_or_default();
        Ok(Self { game: Some(game), exhibits, ..self })
    }

    pub(super) fn needs_list(&self) -> bool {
        self.mode == Mode::Filter
    }

    /// The fullest prompt of at most `room` bytes, or else the shortest there is. The game's texts
    /// shrink first, and then the oldest of the lineage, positions, failures and any co-parent go.
    pub(super) fn write(&self, topic: &Topic<'_>, room: usize) -> Result<String> {
        let (mut opening, mut board) = (LONGEST_OPENING, LONGEST_BOARD);
        let (mut topic, mut lineage) = (*topic, &topic.direction.lineage[..]);
        let mut exhibits = &self.exhibits[..];
        loop {
            let prompt = self.render(&topic, (opening, board), lineage, exhibits)?;
            if prompt.len() <= room {
                return Ok(prompt);
            } else if board > 2 * SHORTEST_TEXT {
                (opening, board) = (opening * 3 / 4, board * 3 / 4);
            } else if lineage.len() > 1 {
                lineage = &lineage[lineage.len() / 2..];
            } else if let [kept @ .., _] = exhibits
                && kept.len() + topic.failures.len() > 0
            {
                exhibits = kept;
            } else if let [kept @ .., _] = topic.failures
                && !kept.is_empty()
            {
                topic.failures = kept;
            } else if opening > SHORTEST_TEXT {
                (opening, board) = (opening * 3 / 4, (board * 3 / 4).max(SHORTEST_TEXT));
            } else if !exhibits.is_empty() {
                exhibits = &[];
            } else if topic.co_parent.take().is_none() {
                return Ok(prompt);
            }
        }
    }

    /// The start of `board`, which says which side the player is on, and its end, which is the
    /// position. Where a history has grown for so many `turns`, the earlier ones are left out.
    fn shown(&self, board: &str, turns: usize, most: usize) -> String {
        let grown = board.len().saturating_sub(self.opening.len());
        let is_history = !self.is_plain && grown > self.opening.len() && turns > TURNS_SHOWN;
        let latest = if is_history { TURNS_SHOWN * grown / turns } else { most };
        abridge(board, most / 6, latest.max(SHORTEST_TEXT).min(most - most / 6))
    }

    fn render(
        &self,
        topic: &Topic<'_>,
        (opening, board): (usize, usize),
        lineage: &[String],
        exhibits: &[Exhibit],
    ) -> Result<String> {
        let show = |(failure, alike): (&Counterexample, &usize)| {
            context! {
                what => critic::describe(failure.mistake, self.mode),
                alike => if self.is_plain { 1 } else { *alike },
                action => abridge(&failure.action, LONGEST_FEEDBACK, 0),
                feedback => abridge(failure.feedback.trim(), LONGEST_FEEDBACK, 0),
                board => self.shown(&failure.board, failure.history.len(), board),
            }
        };
        let exhibit = |Exhibit { place, rulings }: &Exhibit| {
            let rulings = rulings.iter().map(ToString::to_string).collect_vec();
            context! { board => self.shown(&place.board, place.history.len(), board), rulings }
        };
        let (attempt, call) = (topic.attempt.0 + 1, topic.attempt.1 + 1);
        let values = context! {
            mode => self.mode.to_string(),
            lists => self.needs_list() || topic.code.is_some_and(|code| defines(code, LISTER)),
            opening => abridge(&self.opening, opening * 2 / 3, opening / 3),
            examples => self.examples,
            code => topic.code,
            co_parent => topic.co_parent,
            is_outline => topic.is_outline,
            lineage,
            form => topic.form,
            needs_capability => topic.direction.needs_capability,
            functions => critic::blamed(topic.failures),
            failures => topic.failures.iter().zip(topic.alike).map(show).collect_vec(),
            positions => exhibits.iter().map(exhibit).collect_vec(),
            answers => topic.answers,
            questions => if topic.may_ask { MOST_QUESTIONS } else { 0 },
            attempt => if self.is_plain { Value::from(()) } else { format!("{attempt}.{call}").into() },
        };
        let task = self.prompts.render(REFINE, values)?;
        match topic.problem {
            Some(problem) => self.prompts.render(REPAIR, context! { task, problem }),
            None => Ok(task),
        }
    }
}
