//! Listing or sampling the moves that rules allow.

use harnesser_base::seed::Rng;
use harnesser_grammar::Move;
use itertools::Itertools;
use rand::seq::SliceRandom;

use crate::parser::State;
use crate::practice::Choice;
use crate::rule::{Expr, Rule};

/// A kind with more moves than this is sampled before it is gone through.
const WORTH_SAMPLING: usize = 5_000;

pub struct MoveFinder {
    /// For each kind: the guards that need only the first argument, and the whole rule.
    tests: Vec<(Expr, Expr)>,
    rules: Vec<Rule>,
}

impl MoveFinder {
    pub fn new(rules: &[Rule]) -> Self {
        let tests = |rule: &Rule| {
            let guards = rule.guards.iter().filter(|_| rule.exceptions.is_empty());
            let early = guards.filter(|guard| !guard.uses_rest_of_move()).cloned();
            (Expr::All(early.collect()), rule.as_expr())
        };
        Self { tests: rules.iter().map(tests).collect(), rules: rules.to_vec() }
    }

    pub fn any(&self, state: &State<'_>) -> bool {
        self.all(state).next().is_some()
    }

    pub fn all<'s>(&'s self, state: &'s State<'_>) -> impl Iterator<Item = &'s Choice> {
        (0..self.tests.len()).flat_map(|kind| self.listed(state, kind))
    }

    /// At most `most` of the legal moves, each as likely as the next.
    pub fn some(&self, state: &State<'_>, most: usize, rng: &mut Rng) -> Vec<Choice> {
        let quick = self.drawn(state, most, 2 * most, rng);
        if quick.is_empty() { self.drawn(state, most, WORTH_SAMPLING, rng) } else { quick }
    }

    /// The same, from so many `draws` of each kind that names objects.
    fn drawn(&self, state: &State<'_>, most: usize, draws: usize, rng: &mut Rng) -> Vec<Choice> {
        let mut choices = Vec::new();
        for (kind, shape) in state.parser.space.shapes.iter().enumerate() {
            let known = choices.len();
            if state.parser.has_names(kind) {
                let drawn = self.rules[kind].draw(state, kind, draws, 0.0, rng).into_iter();
                choices.extend(drawn.filter(|choice| self.tests[kind].1.holds(state, &choice.1)));
            } else if shape.size() > WORTH_SAMPLING as u64 {
                let drawn =
                    (0..WORTH_SAMPLING).map(|_| Move { shape: kind, values: shape.sample(rng) });
                let drawn = drawn.map(|play| (play.clone(), state.arguments(&play)));
                let legal = drawn.filter(|choice| self.tests[kind].1.holds(state, &choice.1));
                choices.extend(legal.take(most).unique());
            }
            if choices.len() == known {
                choices.extend(self.listed(state, kind).cloned());
            }
        }
        choices.shuffle(rng);
        choices.truncate(most);
        choices
    }

    fn listed<'s>(&'s self, state: &'s State<'_>, kind: usize) -> impl Iterator<Item = &'s Choice> {
        let (early, whole) = &self.tests[kind];
        let groups = state.moves(kind).chunk_by(|a, b| a.1.first() == b.1.first());
        let hopeful = groups.filter(move |group| early.holds(state, &group[0].1));
        hopeful.flatten().filter(move |choice| whole.holds(state, &choice.1))
    }
}
