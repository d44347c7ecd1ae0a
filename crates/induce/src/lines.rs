//! One inducer for each line of descent, so that lines learn apart until search brings two together.

use std::str::FromStr;

use harnesser_base::{Error, Result, Stop, seed, text};
use harnesser_env::GameSource;
use harnesser_grammar::ActionSpace;
use harnesser_verify::{Candidate, Counterexample};
use strum::VariantArray;

use crate::emit;
use crate::policy::Strategist;
use crate::terms::Language;

/// Fresh positions that rules must pass before they are offered.
const PROOF: usize = 1000;
/// Evidence is large. A line that has been dropped starts again from its node, as after a resume.
const MOST_LINES: usize = 6;
/// Where there are several lines, a strategy gets this many tries to find one that can go on.
const MOST_BARREN: usize = 12;

/// How an inducer goes about its work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, VariantArray)]
#[non_exhaustive]
pub enum InducerStyle {
    /// It tries a narrow rule language, and then the whole of it.
    #[default]
    #[strum(to_string = "induce")]
    Usual,
    /// It skips the narrow language.
    #[strum(to_string = "induce:wide")]
    Wide,
    /// It tests a rule three times as long before offering it.
    #[strum(to_string = "induce:wary")]
    Wary,
}

impl InducerStyle {
    pub(crate) fn speaks(self, language: Language) -> bool {
        self != Self::Wide || language != Language::Local
    }

    pub(crate) fn proof(self) -> usize {
        if self == Self::Wary { 3 * PROOF } else { PROOF }
    }
}

impl FromStr for InducerStyle {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        text::choice("inducer", name)
    }
}

/// What one candidate is to be made from.
#[derive(Clone, Copy)]
pub struct Assignment<'a> {
    /// The candidate to improve; none for a fresh start.
    pub parent: Option<&'a Candidate>,
    /// Names the line of descent, whose evidence is kept apart from the others'.
    pub line: u64,
    /// Another line, whose evidence is to be taken in.
    pub donor_line: Option<u64>,
    /// For a fresh start: which hypothesis to begin with.
    pub start: usize,
    /// Every counterexample so far, oldest first.
    pub bank: &'a [Counterexample],
    pub iteration: u64,
    pub stop: &'a Stop,
}

pub struct Inducers<'a> {
    game: &'a dyn GameSource,
    space: &'a ActionSpace,
    seed: u64,
    /// Whether to go on from the rules to a way of playing.
    plays: bool,
    /// The one that was used last comes last.
    lines: Vec<(u64, Strategist<'a>)>,
    /// How many refinements in a row have given no candidate.
    barren: usize,
}

impl<'a> Inducers<'a> {
    pub fn new(game: &'a dyn GameSource, space: &'a ActionSpace, seed: u64, plays: bool) -> Self {
        Self { game, space, seed, plays, lines: Vec::new(), barren: 0 }
    }

    /// `None` if there is nothing left to try from this parent.
    pub fn refine(
        &mut self,
        assignment: &Assignment<'_>,
        style: InducerStyle,
    ) -> Result<Option<Candidate>> {
        let mut learner = self.take(assignment.line);
        let other = self.lines.iter().find(|it| Some(it.0) == assignment.donor_line);
        other.into_iter().for_each(|(_, other)| learner.inducer.absorb(&other.inducer));
        learner.style = style;
        let candidate = match self.plays {
            true => learner.next_candidate(assignment)?,
            false => learner.inducer.next_candidate(assignment, style)?,
        };
        self.lines.push((assignment.line, learner));
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
        self.barren = if candidate.is_some() { 0 } else { self.barren + 1 };
        let facts = self.game.facts();
        Ok(candidate.map(|it| Candidate { code: emit::named(&it.code, facts), ..it }))
    }

    /// After a refinement that gave nothing: whether no other parent is worth trying.
    pub fn is_exhausted(&self) -> bool {
        self.lines.len() == 1 || self.barren >= MOST_BARREN
    }

    fn take(&mut self, line: u64) -> Strategist<'a> {
        let seed = if line == 0 { self.seed } else { seed::derive(self.seed, "line", line) };
        match self.lines.iter().position(|it| it.0 == line) {
            Some(known) => self.lines.remove(known).1,
            None => Strategist::new(self.game, self.space, seed),
        }
    }
}
