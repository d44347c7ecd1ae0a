//! What a search is after.

use harnesser_base::Result;
use harnesser_base::stop::{Stop, StopReason};
use harnesser_llm::ledger::Purpose;
use harnesser_llm::model::Model;
use harnesser_sandbox::Code;
use harnesser_verify::{
    Counterexample, Effort, PolicyScorer, Score, Scorer, Status, Task, Verdict,
};

use super::{Node, TaskSampler};
use crate::play::Stage;

pub trait Objective {
    /// A quick measurement on training seeds and on `bank`. Its heuristic is 1 if it found no fault.
    fn score(&self, code: Code<'_>, bank: &[Counterexample], stop: &Stop) -> Result<Score>;

    /// A measurement task by task. Tasks that a budget cuts short are left out.
    fn attempt(
        &self,
        code: Code<'_>,
        tasks: &[Task],
        bank: &[Counterexample],
        stop: &Stop,
    ) -> Result<Score>;

    /// A thorough measurement on the fresh seeds of `round`.
    fn verdict(&self, code: Code<'_>, round: u64, effort: Effort, stop: &Stop) -> Result<Verdict>;

    /// A second quick measurement, on seeds of its own, where the best quick score may be luck.
    fn audition(&self, _code: Code<'_>, _stop: &Stop) -> Result<Option<f64>> {
        Ok(None)
    }

    /// Whether a quick score depends on the bank, and so goes stale as that grows.
    fn uses_bank(&self) -> bool {
        true
    }

    /// Why nothing more can be measured, if the objective has a budget of its own and it is spent.
    fn exhaustion(&self, _purpose: Purpose) -> Option<StopReason> {
        None
    }

    /// Whether `node` ends the search, as one that is `exact` always does.
    fn is_met(&self, _node: &Node) -> bool {
        false
    }

    /// Whether time ran out on the node's quick score.
    fn is_unfinished(&self, node: &Node) -> bool {
        node.score.heuristic < 1.0 && node.score.tally.errors() == 0 && !node.has_complete_verdict
    }
}

/// Agree with the game on which actions are legal.
pub struct Checker<'a> {
    pub scorer: &'a Scorer<'a>,
    /// Whether the harness needs `legal_actions`, as it does in filter mode.
    pub must_list: bool,
}

impl Objective for Checker<'_> {
    fn score(&self, code: Code<'_>, bank: &[Counterexample], stop: &Stop) -> Result<Score> {
        self.scorer.score(code, bank, stop)
    }

    fn attempt(
        &self,
        code: Code<'_>,
        tasks: &[Task],
        bank: &[Counterexample],
        stop: &Stop,
    ) -> Result<Score> {
        self.scorer.attempt(code, tasks, bank, stop)
    }

    fn verdict(&self, code: Code<'_>, round: u64, effort: Effort, stop: &Stop) -> Result<Verdict> {
        let mut verdict = self.scorer.verdict(code, round, effort, stop)?;
        let lists = code.source.lines().any(|line| line.starts_with("def legal_actions("));
        if self.must_list && !lists {
            verdict.status = verdict.status.min(Status::Legal);
            verdict.doubt = Some("filter mode needs `legal_actions`, which is missing".into());
        }
        Ok(verdict)
    }
}

/// The paper's objective: never propose an illegal action. The verdict is still the full one.
pub struct LegalRate<'a>(pub Checker<'a>);

impl Objective for LegalRate<'_> {
    fn score(&self, code: Code<'_>, _bank: &[Counterexample], stop: &Stop) -> Result<Score> {
        self.0.scorer.legal_rate(code, stop)
    }

    fn attempt(
        &self,
        code: Code<'_>,
        tasks: &[Task],
        bank: &[Counterexample],
        stop: &Stop,
    ) -> Result<Score> {
        self.0.attempt(code, tasks, bank, stop)
    }

    fn verdict(&self, code: Code<'_>, round: u64, effort: Effort, stop: &Stop) -> Result<Verdict> {
        self.0.verdict(code, round, effort, stop)
    }

    fn is_met(&self, node: &Node) -> bool {
        node.score.heuristic >= 1.0
    }
}

/// Play well, and never illegally.
impl Objective for PolicyScorer<'_> {
    fn score(&self, code: Code<'_>, bank: &[Counterexample], stop: &Stop) -> Result<Score> {
        PolicyScorer::score(self, code, bank, stop)
    }

    fn attempt(
        &self,
        code: Code<'_>,
        tasks: &[Task],
        bank: &[Counterexample],
        stop: &Stop,
    ) -> Result<Score> {
        PolicyScorer::attempt(self, code, tasks, bank, stop)
    }

    fn verdict(&self, code: Code<'_>, round: u64, _: Effort, stop: &Stop) -> Result<Verdict> {
        PolicyScorer::verdict(self, code, round, stop)
    }

    fn audition(&self, code: Code<'_>, stop: &Stop) -> Result<Option<f64>> {
        PolicyScorer::audition(self, code, stop)
    }

    /// The best reward in every training match, and no illegal move on fresh ones.
    fn is_met(&self, node: &Node) -> bool {
        let is_legal = node.verdict.as_ref().is_some_and(|it| it.status == Status::Legal);
        node.score.heuristic >= 1.0 && node.has_complete_verdict && is_legal
    }

    /// Matches that were not played count for nothing, and a legal one for at least a half.
    fn is_unfinished(&self, node: &Node) -> bool {
        node.score.heuristic < 0.5 && node.score.tally.errors() == 0
    }
}

/// Have a model play well inside the harness. One agent plays each measurement's matches in turn.
pub struct Agency<'a> {
    pub scorer: PolicyScorer<'a>,
    pub stage: Stage<'a>,
    pub player: &'a Model,
    pub sampler: TaskSampler,
}

impl Objective for Agency<'_> {
    fn score(&self, code: Code<'_>, bank: &[Counterexample], stop: &Stop) -> Result<Score> {
        self.attempt(code, &self.sampler.training(0..self.sampler.size), bank, stop)
    }

    fn attempt(
        &self,
        code: Code<'_>,
        tasks: &[Task],
        _: &[Counterexample],
        stop: &Stop,
    ) -> Result<Score> {
        let mut agent = self.stage.seat(self.player, code, Purpose::Play, stop)?;
        self.scorer.attempt_with(&mut agent, tasks, stop)
    }

    fn verdict(&self, code: Code<'_>, round: u64, _: Effort, stop: &Stop) -> Result<Verdict> {
        let mut agent = self.stage.seat(self.player, code, Purpose::Verdict, stop)?;
        self.scorer.verdict_with(&mut agent, round, stop)
    }

    fn audition(&self, code: Code<'_>, stop: &Stop) -> Result<Option<f64>> {
        let score = self.attempt(code, &self.sampler.held_out().tasks, &[], stop)?;
        Ok((score.attempts.len() == self.sampler.size).then_some(score.heuristic))
    }

    fn uses_bank(&self) -> bool {
        false
    }

    fn exhaustion(&self, purpose: Purpose) -> Option<StopReason> {
        self.stage.ledger.exhaustion(purpose)
    }

    fn is_met(&self, node: &Node) -> bool {
        self.scorer.is_met(node)
    }

    fn is_unfinished(&self, node: &Node) -> bool {
        node.score.attempts.len() < self.sampler.size
    }
}
