//! Why a pair fails, and what the archive knows of harnesses that fail alike.

use std::fmt;

use harnesser_base::text::score;
use itertools::Itertools;

use super::trial::{Transcript, Trial, ranked};
use crate::play::Step;

/// How many archived harnesses a brief cites.
const CASES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Planning,
    Action,
    Memory,
}

/// The failed matches of one trial, by their fault.
#[derive(Clone, Copy, Debug)]
pub struct Faults {
    pub matches: usize,
    counts: [usize; 3],
}

pub struct Diagnosis<'a> {
    pub trial: &'a Trial,
    pub faults: Faults,
    /// Other harnesses from near the archive's front, the most alike first.
    pub cases: Vec<Trial>,
}

impl Fault {
    pub const ALL: [Self; 3] = [Self::Planning, Self::Action, Self::Memory];

    /// `uses_moves_up` is whether the game seems to allow each move once.
    fn of(rollout: &Transcript, uses_moves_up: bool) -> Option<Self> {
        let steps = &rollout.steps;
        // It names a move that its own earlier one has used up, or goes round in a circle.
        let forgets = |(earlier, step): (&Step, &Step)| {
            uses_moves_up && step.refused.contains(&earlier.action)
                || (&step.news, &step.action) == (&earlier.news, &earlier.action)
        };
        let stumbles = steps.iter().filter(|step| !step.refused.is_empty()).count();
        Some(match rollout.attempt.score {
            _ if rollout.is_success => return None,
            0.0 => Self::Action,
            _ if steps.iter().tuple_combinations().any(forgets) => Self::Memory,
            _ if 2 * stumbles >= steps.len().max(1) => Self::Action,
            _ => Self::Planning,
        })
    }

    fn meaning(self) -> &'static str {
        match self {
            Self::Planning => "planning (legal moves that earned too little)",
            Self::Action => "action (an illegal move, or no legal first try at half of the moves)",
            Self::Memory => "memory (a move that it should have known it had made)",
        }
    }
}

impl Faults {
    pub fn of(trial: &Trial) -> Self {
        let is_varied = |it: &Transcript| it.steps.iter().map(|step| &step.action).all_unique();
        let uses_moves_up = trial.rollouts.iter().all(is_varied);
        let faults =
            trial.rollouts.iter().filter_map(|it| Fault::of(it, uses_moves_up)).collect_vec();
        let counts = Fault::ALL.map(|fault| faults.iter().filter(|it| **it == fault).count());
        Self { matches: trial.rollouts.len(), counts }
    }

    pub fn count(&self, fault: Fault) -> usize {
        self.counts[fault as usize]
    }

    fn distance(&self, other: &Self) -> f64 {
        let share = |it: &Self, fault| it.count(fault) as f64 / it.matches.max(1) as f64;
        Fault::ALL.into_iter().map(|it| (share(self, it) - share(other, it)).abs()).sum()
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([planning, action, memory], matches) = (self.counts, self.matches);
        write!(
            out,
            "of {matches} matches, {planning} failed in planning, {action} in action and {memory} in memory"
        )
    }
}

impl<'a> Diagnosis<'a> {
    /// Near the front is the better half of the archive, by Pareto rank.
    pub fn new(trial: &'a Trial, archive: &[Trial]) -> Self {
        let faults = Faults::of(trial);
        let near_front = ranked(archive).into_iter().take(archive.len().div_ceil(2));
        let distance = |case: &Trial| faults.distance(&Faults::of(case));
        let cases = near_front
            .filter(|case| case.pair.code != trial.pair.code)
            .sorted_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unique_by(|case| case.pair.code.clone());
        Self { trial, faults, cases: cases.take(CASES).collect() }
    }

    /// The improvement brief, a line for each point.
    pub fn brief(&self) -> Vec<String> {
        let account = |trial: &Trial| {
            let (summary, point) = (&trial.pair.summary, trial.point());
            format!("({summary}) scored {}: {}", score(point.accuracy), Faults::of(trial))
        };
        let cases = self.cases.iter().map(|case| format!("A similar harness {}.", account(case)));
        let worst = Fault::ALL.into_iter().max_by_key(|&fault| self.faults.count(fault));
        let worst = worst.filter(|&fault| self.faults.count(fault) > 0);
        let aim = worst.map_or("the tokens that it uses", Fault::meaning);
        cases.chain([format!("This harness {}. Work on {aim}.", account(self.trial))]).collect()
    }
}
