//! A model of a game that is told as facts: which facts each kind of move needs, adds and deletes,
//! and which must hold to win. These are the operators and the goal of classical planning.

mod goal;
mod operator;

use std::collections::BTreeSet;

use itertools::Itertools;

pub use self::goal::Goal;
use self::operator::Step;
pub use self::operator::{Atom, Operator};
use super::{Accuracy, Experience};
use crate::parser::{FieldKind, State};
use crate::practice::{Choice, Practice, Trajectory};
use crate::rule::{Expr, Rule, Symbol, Value};
use crate::terms::tokens;

/// A relation, and a word for each of its fields.
type Fact = (usize, Vec<Symbol>);
type Facts = BTreeSet<Fact>;

#[derive(Clone)]
pub struct FactModel {
    pub operators: Vec<Operator>,
    pub goal: Goal,
    /// Over moves: whether it gives the facts that follow.
    pub accuracy: Accuracy,
    /// Over episodes: whether the goal tells the won from the lost.
    pub goal_accuracy: Accuracy,
}

/// An episode, as the facts before each move.
struct History<'a> {
    episode: &'a Trajectory<'a>,
    states: Vec<Facts>,
}

impl FactModel {
    pub fn learn(practice: &Practice<'_>, seen: Experience<'_>) -> Option<Self> {
        let parser = practice.parser;
        let mut kinds = 0..parser.space.shapes.len();
        let is_spoken = |kind: usize| tokens(parser, kind).len() == parser.kinds[kind].len();
        if parser.relations.is_empty() || parser.keeps_history || !kinds.all(is_spoken) {
            return None;
        }
        let [mut training, mut held_out] =
            [seen.training, seen.held_out].map(|it| it.iter().map(History::of).collect_vec());
        let fluents: BTreeSet<_> = training.iter().flat_map(History::changing).collect();

        // The game does not show the facts after the last move, on which a win may rest.
        let foreseeing = Operator::learn_all(practice, &training, &fluents);
        for history in training.iter_mut().chain(&mut held_out) {
            let last = history.steps().last().and_then(|step| after(&foreseeing, &step));
            history.states.extend(last);
        }
        let goal = Goal::learn(parser, &training, &fluents)?;

        // What neither the rules nor the goal speak of, such as a count of turns, is left out.
        let wanted: BTreeSet<_> =
            read_by(practice.rules).into_iter().chain(goal.relations()).collect();
        for state in training.iter_mut().chain(&mut held_out).flat_map(|it| &mut it.states) {
            state.retain(|fact| wanted.contains(&fact.0) || !fluents.contains(&fact.0));
        }
        let operators = Operator::learn_all(practice, &training, &fluents);
        let shown = held_out.iter().flat_map(History::steps).filter(|it| it.after.is_some());
        let accuracy: Accuracy =
            shown.map(|it| after(&operators, &it).as_ref() == it.after).collect();
        let goal_accuracy =
            held_out.iter().map(|it| goal.is_reached(it) == it.episode.is_won()).collect();
        accuracy.is_faithful().then_some(Self { operators, goal, accuracy, goal_accuracy })
    }
}

fn after(operators: &[Operator], step: &Step<'_>) -> Option<Facts> {
    operators.iter().find(|it| it.kind == step.kind)?.apply(step.before, &step.words)
}

impl<'a> History<'a> {
    fn of(episode: &'a Trajectory<'a>) -> Self {
        Self { episode, states: episode.plies.iter().map(|ply| facts(&ply.state)).collect() }
    }

    /// The relations whose facts change.
    fn changing(&self) -> impl Iterator<Item = usize> {
        let pairs = self.states.iter().tuple_windows();
        pairs.flat_map(|(before, after)| before.symmetric_difference(after).map(|fact| fact.0))
    }

    fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        self.episode.plies.iter().enumerate().filter_map(|(turn, ply)| {
            let choice = ply.choice()?;
            Some(Step {
                state: &ply.state,
                kind: choice.0.shape,
                words: words(&ply.state, choice),
                before: &self.states[turn],
                after: self.states.get(turn + 1).filter(|_| turn + 1 < self.episode.plies.len()),
            })
        })
    }
}

/// A move's arguments, as facts would show them.
fn words(state: &State<'_>, (play, arguments): &Choice) -> Vec<Symbol> {
    let tokens = tokens(state.parser, play.shape);
    tokens.iter().map(|token| *token.value(state, arguments).symbol()).collect()
}

/// The words of each fact of one relation.
fn rows(facts: &Facts, relation: usize) -> impl Iterator<Item = &Vec<Symbol>> {
    facts.range((relation, Vec::new())..(relation + 1, Vec::new())).map(|fact| &fact.1)
}

/// A row with a list in it is one fact for each item.
fn facts(state: &State<'_>) -> Facts {
    let mut facts = Facts::new();
    for (at, relation) in state.parser.relations.iter().enumerate() {
        for row in state.rows(at) {
            let fields = row.iter().zip(&relation.fields).filter(|it| *it.1 != FieldKind::Line);
            let words = fields.map(|it| it.0.members().iter().map(Value::symbol).copied());
            facts.extend(words.multi_cartesian_product().map(|words| (at, words)));
        }
    }
    facts
}

fn read_by(rules: &[Rule]) -> BTreeSet<usize> {
    let (mut waiting, mut read) =
        (rules.iter().flat_map(Rule::conditions).collect_vec(), BTreeSet::new());
    while let Some(expr) = waiting.pop() {
        if let Expr::Query(query, _) = expr {
            read.insert(query.relation);
        }
        waiting.extend(expr.parts());
    }
    read
}
