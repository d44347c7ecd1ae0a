//! What a search is after.

use crate::Result;
use crate::score::{Counterexample, Effort, Score, Scorer, Status, Verdict};
use crate::stop::Stop;

pub trait Objective {
    /// A quick measurement on training seeds and on `bank`. Its heuristic is 1 if it found no fault.
    fn score(&self, code: Code<'_>, bank: &[Counterexample], stop: &Stop) -> Result<Score>;

    /// A thorough measurement on the fresh seeds of `round`.
    fn verdict(&self, code: Code<'_>, round: u64, effort: Effort, stop: &Stop) -> Result<Verdict>;
}

#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub source: &'a str,
    /// Whether it may run where confinement is unavailable.
    pub trusted: bool,
}

/// Agree with the game on which actions are legal.
pub struct Checker<'a> {
    pub scorer: Scorer<'a>,
    /// Whether the harness needs `legal_actions`, as it does in filter mode.
    pub must_list: bool,
}

impl Objective for Checker<'_> {
    fn score(&self, code: Code<'_>, bank: &[Counterexample], stop: &Stop) -> Result<Score> {
        self.scorer.score(code.source, code.trusted, bank, stop)
    }

    fn verdict(&self, code: Code<'_>, round: u64, effort: Effort, stop: &Stop) -> Result<Verdict> {
        let mut verdict = self.scorer.verdict(code.source, code.trusted, round, effort, stop)?;
        let lists = code.source.lines().any(|line| line.starts_with("def legal_actions("));
        if self.must_list && !lists {
            verdict.status = verdict.status.min(Status::Legal);
            verdict.doubt = Some("filter mode needs `legal_actions`, which is missing".into());
        }
        Ok(verdict)
    }
}
