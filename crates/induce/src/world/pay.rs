//! Learning what each move is paid, though the game only pays once, at the end.
//!
//! A reward is taken to be a sum over the moves. The fewest items that account for it are kept,
//! since good play goes far beyond the boards that they were fitted on.

use itertools::Itertools;

use super::BoardModel;
use super::endings::Endings;
use crate::parser::Grid;
use crate::practice::Trajectory;
use crate::regression::{Selection, select};
use crate::rule::Symbol;

/// Shares of the variance of rewards: what is enough to account for, and what is too little.
const ENOUGH: f64 = 0.8;
const TOO_LITTLE: f64 = 0.3;
const MOST_ITEMS: usize = 4;

/// The columns before those of the symbols. Moves come first, as they can be counted on any board.
const MOVES: usize = 0;
const WINS: usize = 1;
const LOSSES: usize = 2;
const SYMBOLS: usize = 3;

#[derive(Clone)]
pub struct Pay {
    pub for_moving: f64,
    /// For a move that meets a winning test of the endings, and a losing one.
    pub for_winning: f64,
    pub for_losing: f64,
    /// For each one more of a symbol that a move leaves on the board.
    pub for_symbols: Vec<(Symbol, f64)>,
    /// The share of the variance of rewards that this accounts for.
    pub fit: f64,
}

impl Pay {
    pub fn learn(model: &BoardModel, endings: &Endings, played: &[Trajectory<'_>]) -> Option<Self> {
        let tallied =
            played.iter().filter_map(|it| Some((tally(model, endings, it), it.reward()?)));
        let (tallies, rewards): (Vec<_>, Vec<_>) = tallied.unzip();
        let column = |at: usize| tallies.iter().map(|it| it[at]).collect_vec();
        let columns = (0..SYMBOLS + model.symbols.len()).map(column).collect_vec();
        let Selection { weights, fit, .. } = select(&columns, &rewards, MOST_ITEMS, ENOUGH);
        let weight = |column| weights.iter().find(|it| it.0 == column).map_or(0.0, |it| it.1);
        let symbols = weights.iter().filter(|it| it.0 >= SYMBOLS);
        (fit > TOO_LITTLE).then(|| Self {
            for_moving: weight(MOVES),
            for_winning: weight(WINS),
            for_losing: weight(LOSSES),
            for_symbols: symbols.map(|it| (model.symbols[it.0 - SYMBOLS], it.1)).collect(),
            fit,
        })
    }

    /// `result` is what the endings say of the move.
    pub fn of(&self, before: &Grid, after: &Grid, result: Option<i32>) -> f64 {
        let gains = self.for_symbols.iter().map(|it| it.1 * f64::from(gain(it.0, before, after)));
        let ending =
            result.map_or(0.0, |it| if it > 0 { self.for_winning } else { self.for_losing });
        self.for_moving + ending + gains.sum::<f64>()
    }
}

/// How much of each item an episode's moves come to.
fn tally(model: &BoardModel, endings: &Endings, episode: &Trajectory<'_>) -> Vec<f32> {
    let mut tally = vec![0.0; SYMBOLS + model.symbols.len()];
    for (ply, choice) in episode.plies.iter().filter_map(|ply| Some((ply, ply.choice()?))) {
        let before = model.enter(&ply.state);
        let after = model.after(&before, choice);
        tally[MOVES] += 1.0;
        if let Some(result) = endings.result(&after.state, &after.filled) {
            tally[if result > 0 { WINS } else { LOSSES }] += 1.0;
        }
        for (sum, &symbol) in tally[SYMBOLS..].iter_mut().zip(&model.symbols) {
            *sum += gain(symbol, &before.grid, &after.state.grid);
        }
    }
    tally
}

fn gain(symbol: Symbol, before: &Grid, after: &Grid) -> f32 {
    let count = |grid: &Grid| grid.symbols().filter(|it| *it == symbol).count() as f32;
    count(after) - count(before)
}
