//! Learning what each move is paid, though the game only pays once, at the end.
//!
//! A reward is taken to be a sum over the moves. The fewest items that account for it are kept,
//! since good play goes far beyond the boards that they were fitted on.

use itertools::Itertools;

use super::BoardModel;
use super::endings::Endings;
use crate::parser::Grid;
use crate::practice::Trajectory;
use crate::regression::{self, Row, predict};
use crate::rule::Symbol;

/// Shares of the variance of rewards: what is enough to account for, and what is too little.
const ENOUGH: f64 = 0.8;
const TOO_LITTLE: f64 = 0.3;
const MOST_ITEMS: usize = 4;

/// The columns before those of the symbols.
const CONSTANT: u32 = 0;
const MOVES: u32 = 1;
const WINS: u32 = 2;
const LOSSES: u32 = 3;
const SYMBOLS: u32 = 4;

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
        let tallies =
            played.iter().filter_map(|it| Some((tally(model, endings, it), it.reward()?)));
        let tallies = tallies.collect_vec();
        let columns = SYMBOLS + model.symbols.len() as u32;
        let fitted = |kept: &[u32]| {
            let row = |tally: &[f32]| kept.iter().map(|&it| (it, tally[it as usize])).collect();
            let rows: Vec<Row> = tallies.iter().map(|it| row(&it.0)).collect();
            let samples = rows.iter().zip(&tallies).map(|(row, it)| (row, it.1)).collect_vec();
            let mut weights = vec![0.0; columns as usize];
            regression::fit(&mut weights, &samples, 1e-6);
            let error = samples.iter().map(|it| (predict(&weights, it.0) - it.1).powi(2));
            (error.sum::<f64>(), weights)
        };
        let mut kept = vec![CONSTANT];
        let (variance, mut weights) = fitted(&kept);
        let mut fit = 0.0;
        while variance > 1e-9 && fit < ENOUGH && kept.len() <= MOST_ITEMS {
            let with = |column| (column, fitted(&[&kept[..], &[column]].concat()));
            let tried = (MOVES..columns).map(with).collect_vec();
            let explained = |it: &(u32, (f64, Vec<f64>))| 1.0 - it.1.0 / variance;
            // The first that is enough, since the count of moves holds on any board.
            let best = tried.iter().find(|it| explained(it) >= ENOUGH);
            let best = best.or(tried.iter().min_by(|a, b| a.1.0.total_cmp(&b.1.0)))?;
            (fit, weights) = (explained(best), best.1.1.clone());
            kept.push(best.0);
        }
        let symbols = model.symbols.iter().copied().zip(weights[SYMBOLS as usize..].to_vec());
        (fit > TOO_LITTLE).then(|| Self {
            for_moving: weights[MOVES as usize],
            for_winning: weights[WINS as usize],
            for_losing: weights[LOSSES as usize],
            for_symbols: symbols.filter(|it| it.1 != 0.0).collect(),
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
    let mut tally = vec![0.0; SYMBOLS as usize + model.symbols.len()];
    tally[CONSTANT as usize] = 1.0;
    for (ply, choice) in episode.plies.iter().filter_map(|ply| Some((ply, ply.choice()?))) {
        let before = model.enter(&ply.state);
        let after = model.after(&before, choice);
        tally[MOVES as usize] += 1.0;
        if let Some(result) = endings.result(&after.state, &after.filled) {
            tally[if result > 0 { WINS } else { LOSSES } as usize] += 1.0;
        }
        for (sum, &symbol) in tally[SYMBOLS as usize..].iter_mut().zip(&model.symbols) {
            *sum += gain(symbol, &before.grid, &after.state.grid);
        }
    }
    tally
}

fn gain(symbol: Symbol, before: &Grid, after: &Grid) -> f32 {
    let count = |grid: &Grid| grid.symbols().filter(|it| *it == symbol).count() as f32;
    count(after) - count(before)
}
