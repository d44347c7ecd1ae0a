//! A harness and the adapter that plays in it, and the matches that the two have played.

use harnesser_verify::{Attempt, Counterexample};
use serde::{Deserialize, Serialize};

use super::design::{Design, Foundation};
use crate::play::Step;
use crate::search::Point;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pair {
    /// Also its folder's, once it has been trained. A candidate goes by its parent's.
    pub name: String,
    pub code: String,
    pub summary: String,
    /// A harness that a model wrote has none.
    pub design: Option<Design>,
    /// Whether the code is our own.
    pub is_induced: bool,
    /// The pair that trained its adapter.
    pub adapter: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Transcript {
    pub attempt: Attempt,
    pub is_success: bool,
    pub steps: Vec<Step>,
    pub failures: Vec<Counterexample>,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub pair: Pair,
    pub rollouts: Vec<Transcript>,
}

impl Pair {
    /// The base model inside the checker alone.
    pub fn first(foundation: &Foundation) -> Self {
        let (name, code, summary) = ("the start".into(), String::new(), String::new());
        let blank = Self { name, code, summary, design: None, is_induced: false, adapter: None };
        blank.redesigned(Design::default(), foundation)
    }

    pub fn redesigned(&self, design: Design, foundation: &Foundation) -> Self {
        Self {
            code: design.code(foundation),
            summary: design.summary(),
            design: Some(design),
            is_induced: foundation.is_induced,
            ..self.clone()
        }
    }
}

impl Trial {
    pub fn of(pair: Pair) -> Self {
        Self { pair, rollouts: Vec::new() }
    }

    pub fn point(&self) -> Point {
        Point::mean(self.rollouts.iter().map(|it| &it.attempt), self.rollouts.len())
    }

    pub fn successes(&self) -> impl Iterator<Item = &Transcript> {
        self.rollouts.iter().filter(|it| it.is_success)
    }
}

/// The best first, by Pareto rank over reward, tokens and latency.
pub fn ranked(trials: &[Trial]) -> Vec<Trial> {
    let points: Vec<Point> = trials.iter().map(Trial::point).collect();
    Point::ranking(&points).into_iter().map(|at| trials[at].clone()).collect()
}
