//! Tasks: a deal and a seat, on which harnesses can be compared one to one.

use harnesser_base::text::estimated_tokens;
use harnesser_base::{Result, seed};
use harnesser_env::Rollout;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::findings::Findings;
use crate::{Counterexample, Player, Score, Scorer};

/// The moves that a sketch plays, so that what a deal hides can show.
const SKETCHED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Task {
    pub seed: u64,
    pub seat: usize,
}

/// How one harness did on one task.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub task: Task,
    /// On the scale of [`Score::heuristic`].
    pub score: f64,
    /// What the playing model used or, where none plays, the length of the code.
    pub tokens: u64,
    /// The latency. Zero where no model plays, so that a seed still fixes the search.
    pub seconds: f64,
}

impl Task {
    /// The task in which a mistake was made.
    pub fn of(failure: &Counterexample) -> Self {
        Self { seed: failure.seed, seat: failure.player }
    }

    /// Whether a failed verdict dealt it, and so gave it up to search.
    pub fn is_retired(self) -> bool {
        self.seed % 2 == 1
    }

    /// The positions of a retired task on which the verdict failed.
    pub(crate) fn cases(self, bank: &[Counterexample]) -> Vec<Counterexample> {
        bank.iter().filter(|it| self.is_retired() && Self::of(it) == self).cloned().collect()
    }
}

impl Attempt {
    pub(crate) fn of_code(task: Task, score: f64, code: &str) -> Self {
        Self { task, score, tokens: estimated_tokens(code), seconds: 0.0 }
    }

    pub fn is_solved(&self) -> bool {
        self.score >= 1.0
    }
}

impl Scorer<'_> {
    /// What the task's seat sees early on. Every task gets the same luck, so only deals differ.
    pub fn sketch(&self, task: Task) -> Result<String> {
        let (mut seen, mut rng) = (String::new(), seed::rng(self.seed, "sketch", 0));
        let mut player = Player::new(self);
        Rollout::start(self.game, task.seed)?.play(SKETCHED, |Rollout { env, .. }| {
            let observation = env.observe()?;
            if observation.player == task.seat {
                seen = observation.text.to_string();
            }
            player.random_action(&mut **env, &[], &mut rng)
        })?;
        Ok(seen)
    }
}

impl Score {
    /// Of the `planned` tasks, any that were not finished count for nothing.
    pub(crate) fn of_tasks(finished: Vec<(Attempt, Findings)>, planned: usize) -> Self {
        const KEPT_A_TASK: usize = 6;
        let mut score = Self::default();
        for (attempt, findings) in finished {
            score.attempts.push(attempt);
            score.tally += findings.tally;
            score.counterexamples.extend(findings.sample().into_iter().take(KEPT_A_TASK));
        }
        let total: Option<f64> = score.attempts.iter().map(|it| it.score).sum1();
        Self { heuristic: total.unwrap_or(0.0) / planned.max(1) as f64, ..score }
    }
}
