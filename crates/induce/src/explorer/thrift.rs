//! The experiments in one position when calls are dear: a few, about what is least known.
//!
//! Moves fall into classes, by how they stand to the rule and by what they name. The game is asked
//! about the classes that it has been asked about least.

use std::hash::BuildHasher;

use harnesser_base::Result;
use harnesser_grammar::Move;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;
use rustc_hash::FxBuildHasher;

use super::visit::Visit;
use super::{Run, Theory};
use crate::evidence::Position;
use crate::parser::State;
use crate::rule::{Standing, Value};

/// How many moves are asked about in one position, beside the one that is to be played.
const QUESTIONS: usize = 2;
/// A class that has been asked about this often is asked about only now and then.
const FAMILIAR: u32 = 3;
/// How many of the moves that the rule allows are tried, and then how many blind guesses.
const ALLOWED_TRIES: usize = 4;
const GUESSES: usize = 200;
/// How many of the latest legal moves show where the pieces are.
const RECENT: usize = 20;

struct Question {
    play: Move,
    is_allowed: bool,
    /// Its standing, and its standing together with what it names.
    classes: [u64; 2],
    /// The higher, the less its answer is worth.
    dullness: f64,
}

impl Visit<'_, '_> {
    /// Returns a legal move if it finds one. A `restless` player often plays the last move again,
    /// which fills columns and empties piles.
    pub fn examine_thriftily(&mut self, history: &[Move], restless: bool) -> Result<Option<Move>> {
        let explorer = self.run.explorer;
        let seen = self.run.theory.map(|it| (it, State::new(it.parser, &self.position.text)));
        let earlier = history.iter().filter(|play| explorer.is_move(play)).collect_vec();
        if let Some((theory, state)) = &seen {
            let again = earlier.last().filter(|_| restless && self.run.rng.random_bool(0.6));
            self.ask(*theory, state, again.copied())?;
        }
        self.guess(&earlier)?;
        let chosen = self.legal().next().cloned();

        let rng = &mut self.run.rng;
        let count = if seen.is_some() { usize::from(rng.random_bool(0.7)) } else { 3 };
        let extras = (0..count).filter_map(|_| match rng.random_range(0..4) {
            0 if !earlier.is_empty() => earlier.choose(rng).copied().cloned(),
            _ => Some(explorer.space.mutate(chosen.as_ref()?, rng)),
        });
        let extras = extras.collect();
        self.probe(extras)?;

        let nonsense = Position::nonsense(&explorer.space);
        if self.position.labels.iter().all(|label| label.1) || self.run.rng.random_bool(0.1) {
            self.probe(vec![nonsense.clone()])?;
        }
        let takes_anything = self.legal().contains(&nonsense);
        self.position.labels.retain(|label| !takes_anything || label.0 == nonsense);
        Ok(if takes_anything { Some(nonsense) } else { chosen })
    }

    /// Tries moves that the rule allows until one is legal, `first` if it is among them. Then it
    /// asks about the least known of the rest.
    fn ask(&mut self, theory: Theory<'_>, state: &State<'_>, first: Option<&Move>) -> Result<()> {
        let questions = self.run.questions(theory, state);
        let allowed = questions.iter().filter(|it| it.is_allowed);
        for question in allowed.sorted_by_key(|it| Some(&it.play) != first).take(ALLOWED_TRIES) {
            if self.legal().next().is_none() {
                self.pose(question)?;
            }
        }
        let is_open = |it: &&Question| self.position.labels.iter().all(|label| label.0 != it.play);
        let rest = questions.iter().filter(is_open).unique_by(|it| it.classes[1]).take(QUESTIONS);
        for question in rest.collect_vec() {
            if self.run.times(question.classes[1]) < FAMILIAR || self.run.rng.random_bool(0.3) {
                self.pose(question)?;
            }
        }
        Ok(())
    }

    fn pose(&mut self, question: &Question) -> Result<()> {
        question.classes.iter().for_each(|class| *self.run.tried.entry(*class).or_default() += 1);
        self.probe(vec![question.play.clone()])
    }

    /// Guesses one move at a time until any is legal, mostly from those that were legal elsewhere.
    fn guess(&mut self, earlier: &[&Move]) -> Result<()> {
        let space = &self.run.explorer.space;
        for _ in 0..GUESSES {
            if self.legal().next().is_some() {
                return Ok(());
            }
            let Run { familiar, rng, .. } = &mut *self.run;
            let model = familiar.choose(rng).or(earlier.last().copied());
            let guess = match (rng.random_range(0..6), model) {
                (0, Some(model)) => Some(model.clone()),
                (1, Some(model)) => Some(space.mutate(model, rng)),
                (2..5, Some(model)) => {
                    let kin =
                        familiar.iter().rev().take(RECENT).filter(|it| it.shape == model.shape);
                    let kin = kin.map(|it| it.values.clone()).collect_vec();
                    let values = space.shapes[model.shape].transplant(&kin, rng);
                    values.map(|values| Move { shape: model.shape, values })
                }
                _ => None,
            };
            let guess = guess.or_else(|| space.sample_move(rng));
            let named =
                guess.as_ref().and_then(|it| space.with_shown_names(it, &self.position.text, rng));
            self.probe(named.or(guess).into_iter().collect())?;
        }
        self.find_legal(1).map(drop)
    }
}

impl Run<'_> {
    /// The moves that could be asked about, the most telling first.
    fn questions(&mut self, theory: Theory<'_>, state: &State<'_>) -> Vec<Question> {
        let mut questions = Vec::new();
        for kind in 0..self.explorer.space.shapes.len() {
            let drawn = self.drawn(theory, state, kind);
            let mut considered = self.listed(theory, state, kind);
            considered.extend(self.far_fetched(state, kind).chain(&drawn));
            for (turn, (play, arguments)) in considered.into_iter().enumerate() {
                let standing = theory.rules[kind].standing(state, arguments, turn);
                let (named, (rows, columns)) = match theory.parser.has_names(kind) {
                    true => Default::default(),
                    false => (named(state, arguments), step(arguments)),
                };
                let broad = FxBuildHasher.hash_one((kind, standing));
                let narrow = FxBuildHasher.hash_one((broad, named, rows, columns));
                let [broadly, narrowly] = [broad, narrow].map(|it| f64::from(1 + self.times(it)));
                // A legal move that the rule leaves out is likeliest to be short, and nearly allowed.
                let length = f64::from(rows.abs().max(columns.abs()).max(1));
                let distance = if standing == Standing::Far { 4.0 * length } else { length };
                let dullness = broadly.sqrt()
                    * narrowly.powi(2)
                    * distance.powi(2)
                    * self.rng.random_range(1.0..2.0);
                let (play, is_allowed) = (play.clone(), standing.is_allowed());
                questions.push(Question { play, is_allowed, classes: [broad, narrow], dullness });
            }
        }
        questions.sort_by(|a, b| a.dullness.total_cmp(&b.dullness));
        questions
    }
}

/// The arguments, with what stands on a cell in place of the cell.
fn named(state: &State<'_>, arguments: &[Value]) -> Vec<Value> {
    let content = |argument: &Value| match argument {
        Value::Cell(cell) if state.grid.has(*cell) => Value::Symbol(state.grid.at(*cell)),
        _ => argument.clone(),
    };
    arguments.iter().map(content).collect()
}

/// How far a from-to move goes.
fn step(arguments: &[Value]) -> (i32, i32) {
    match arguments {
        [Value::Cell(from), Value::Cell(to), ..] => (to.0 - from.0, to.1 - from.1),
        _ => (0, 0),
    }
}
