//! One inducer for each line of descent, so that lines learn apart until search brings two together.

use std::str::FromStr;

use super::emit;
use super::policy::Strategist;
use super::terms::Language;
use crate::env::GameSource;
use crate::refine::{Candidate, Refinement, Request};
use crate::stop::StopReason;
use crate::syntax::ActionSpace;
use crate::{Error, Result, seed};

/// Fresh positions that rules must pass before they are offered.
const PROOF: usize = 1000;
/// Evidence is large. A line that has been dropped starts again from its node, as after a resume.
const MOST_LINES: usize = 6;
/// Where there are several lines, a strategy gets this many tries to find one that can go on.
const MOST_BARREN: usize = 12;

/// How an inducer goes about its work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// It tries a narrow rule language, and then the whole of it.
    #[default]
    Usual,
    /// It skips the narrow language.
    Wide,
    /// It tests a rule three times as long before offering it.
    Wary,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::Usual, Self::Wide, Self::Wary];

    pub fn name(self) -> &'static str {
        match self {
            Self::Usual => "induce",
            Self::Wide => "induce:wide",
            Self::Wary => "induce:wary",
        }
    }

    pub(super) fn speaks(self, language: Language) -> bool {
        self != Self::Wide || language != Language::Local
    }

    pub(super) fn proof(self) -> usize {
        if self == Self::Wary { 3 * PROOF } else { PROOF }
    }
}

impl FromStr for Style {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|style| style.name() == name).ok_or_else(|| {
            let [usual, wide, wary] = Self::ALL.map(Self::name);
            Error::Usage(format!(
                "there is no inducer `{name}`: use `{usual}`, `{wide}` or `{wary}`"
            ))
        })
    }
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

    pub fn refine(&mut self, request: &Request<'_>, style: Style) -> Result<Refinement> {
        let mut learner = self.take(request.line);
        let other =
            request.co_parent.and_then(|(_, line)| self.lines.iter().find(|it| it.0 == line));
        other.into_iter().for_each(|(_, other)| learner.inducer.absorb(&other.inducer));
        learner.style = style;
        let candidate = match self.plays {
            true => learner.next_candidate(request)?,
            false => learner.inducer.next_candidate(request, style)?,
        };
        self.lines.push((request.line, learner));
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
        self.barren = if candidate.is_some() { 0 } else { self.barren + 1 };
        Ok(match candidate {
            Some(candidate) => {
                let code = emit::named(&candidate.code, self.game.facts());
                Refinement::Made(Candidate { code, ..candidate })
            }
            None if self.lines.len() == 1 || self.barren >= MOST_BARREN => {
                Refinement::Stopped(StopReason::Exhausted)
            }
            None => Refinement::Failed("the inducer has nothing left to try from this node".into()),
        })
    }

    fn take(&mut self, line: u64) -> Strategist<'a> {
        let seed = if line == 0 { self.seed } else { seed::derive(self.seed, "line", line) };
        match self.lines.iter().position(|it| it.0 == line) {
            Some(known) => self.lines.remove(known).1,
            None => Strategist::new(self.game, self.space, seed),
        }
    }
}
