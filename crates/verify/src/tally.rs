//! Counting what was tried and what went wrong.

use std::ops::AddAssign;

use harnesser_base::text::count;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// Positions at which the harness was asked for an action.
    pub steps: u64,
    /// Steps without a legal proposal: the game refused it, or the call faulted.
    pub illegal_proposals: u64,
    pub false_accepts: u64,
    pub false_rejects: u64,
    /// Answers of `legal_actions` that held an illegal or repeated move, or lacked a legal one.
    pub list_errors: u64,
    /// Calls that raised, returned the wrong type or were stopped.
    pub faults: u64,
    /// Actions put to the checker that the game accepted.
    pub accepted_probes: u64,
    /// Actions put to the checker that the game refused.
    pub refused_probes: u64,
    /// Positions at which every action of the game's syntax was probed.
    pub full_positions: u64,
    /// Episodes that were probed at every step.
    pub episodes: u64,
    /// How many positions the game has, if it is small enough that each was probed in full.
    pub listed_positions: u64,
    /// Time inside the harness's own functions. The one field that a seed does not fix.
    pub candidate_seconds: f64,
}

impl Tally {
    pub fn probes(&self) -> u64 {
        self.accepted_probes + self.refused_probes
    }

    /// Mistakes of every kind.
    pub fn errors(&self) -> u64 {
        self.illegal_proposals
            + self.false_accepts
            + self.false_rejects
            + self.list_errors
            + self.faults
    }

    /// The mistakes, if there are any: "2 false accepts, 1 failed call".
    pub fn in_words(&self) -> Option<String> {
        let kinds = [
            (self.illegal_proposals, "illegal proposal"),
            (self.false_accepts, "false accept"),
            (self.false_rejects, "false reject"),
            (self.list_errors, "wrong move list"),
            (self.faults, "failed call"),
        ];
        let mut made =
            kinds.iter().filter(|it| it.0 > 0).map(|&(number, kind)| count(number, kind));
        Some(made.join(", ")).filter(|it| !it.is_empty())
    }

    /// The share of steps with a legal proposal; zero if there were none.
    pub fn legal_rate(&self) -> f64 {
        (self.steps - self.illegal_proposals) as f64 / self.steps.max(1) as f64
    }

    /// From 0 to 1: a product with one factor for each kind of error.
    ///
    /// Each kind is a rate over its own chances, so that false rejects cannot hide among easy
    /// refusals, and the square root makes even a rare error cost something that search can see.
    pub(crate) fn heuristic(&self) -> f64 {
        if self.steps == 0 {
            return 0.0;
        }
        let factor = |(errors, chances): (u64, u64)| {
            1.0 - 0.9 * (errors as f64 / chances.max(errors).max(1) as f64).sqrt()
        };
        [
            (self.illegal_proposals, self.steps),
            (self.false_accepts, self.refused_probes),
            (self.false_rejects, self.accepted_probes),
            (self.list_errors, self.steps),
            (self.faults, self.steps + self.probes()),
        ]
        .map(factor)
        .iter()
        .product()
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.steps += other.steps;
        self.illegal_proposals += other.illegal_proposals;
        self.false_accepts += other.false_accepts;
        self.false_rejects += other.false_rejects;
        self.list_errors += other.list_errors;
        self.faults += other.faults;
        self.accepted_probes += other.accepted_probes;
        self.refused_probes += other.refused_probes;
        self.full_positions += other.full_positions;
        self.episodes += other.episodes;
        self.listed_positions += other.listed_positions;
        self.candidate_seconds += other.candidate_seconds;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: Tally = Tally {
        steps: 100,
        illegal_proposals: 0,
        false_accepts: 0,
        false_rejects: 0,
        list_errors: 0,
        faults: 0,
        accepted_probes: 200,
        refused_probes: 100_000,
        full_positions: 0,
        episodes: 0,
        listed_positions: 0,
        candidate_seconds: 0.0,
    };

    #[test]
    fn the_heuristic_falls_with_each_kind_of_error() {
        let kinds: [fn(u64) -> Tally; 5] = [
            |illegal_proposals| Tally { illegal_proposals, ..CLEAN },
            |false_accepts| Tally { false_accepts, ..CLEAN },
            |false_rejects| Tally { false_rejects, ..CLEAN },
            |list_errors| Tally { list_errors, ..CLEAN },
            |faults| Tally { faults, ..CLEAN },
        ];
        for with in kinds {
            let [none, one, many] = [0, 1, 50].map(|errors| with(errors).heuristic());
            assert!(none == 1.0 && one < none && many < one && many > 0.0);
        }
    }

    #[test]
    fn a_rare_legal_class_does_not_drown_among_refusals() {
        assert!(Tally { false_rejects: 2, ..CLEAN }.heuristic() < 0.95);
    }
}
