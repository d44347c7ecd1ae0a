//! Learning what a board is worth to a player, from the rewards that followed it.
//!
//! The worth is a sum: a price for each symbol on each cell, and for each two pieces a bond that
//! depends on their distance.

use itertools::{Itertools, iproduct};

use crate::parser::Grid;
use crate::regression::{self, Row, predict};
use crate::rule::{Cell, Symbol};

/// Pieces have bonds only if there are this few kinds of them.
const MOST_BONDED: usize = 4;
const FARTHEST_BOND: usize = 7;
/// Features that soak up what the board does not show. The first is the constant.
const CIRCUMSTANCES: usize = 4;
/// Each move costs this much of a reward, so that a quick win beats a slow one.
const DISCOUNT: f64 = 0.99;
/// How far a board's target rests on the final reward and not on the next board's worth.
const TRACE: f64 = 0.8;
const PASSES: usize = 3;
/// Boards of one game say much the same, so the weights are held back hard.
const CONTEST_RIDGE: f64 = 30.0;
const PUZZLE_RIDGE: f64 = 0.02;
/// What one step away from a symbol's best cell costs, as a share of that cell's lead.
const ATTRACTION: f64 = 0.5;

/// The boards of one episode as one player saw them, and that player's reward.
pub struct Trace {
    pub boards: Vec<Row>,
    pub reward: f64,
}

#[derive(Clone)]
pub struct ValueFunction {
    pub symbols: Vec<Symbol>,
    size: Cell,
    has_bonds: bool,
    weights: Vec<f64>,
}

impl ValueFunction {
    /// Nothing is yet worth anything. `size` is the board's height and width.
    pub fn new(symbols: Vec<Symbol>, size: Cell, has_bonds: bool) -> Self {
        let has_bonds = has_bonds && symbols.len() <= MOST_BONDED;
        let mut worth = Self { symbols, size, has_bonds, weights: Vec::new() };
        worth.weights = vec![0.0; worth.bond(worth.symbols.len(), 0, 1)];
        worth
    }

    /// The same features, by which more or less of each symbol is simply better.
    pub fn craving(&self, mut taste: impl FnMut() -> f64) -> Self {
        let mut weights = vec![0.0; self.weights.len()];
        (0..self.symbols.len())
            .for_each(|symbol| weights[self.placed(symbol, (0, 0))[0]] = taste());
        Self { weights, ..self.clone() }
    }

    /// A symbol's price is shared by the board, a row, a column, mirror images and the cell alone.
    fn placed(&self, symbol: usize, (row, column): Cell) -> [usize; 5] {
        let (height, width) = self.size;
        let mirrored = row.min(height - 1 - row) * width + column.min(width - 1 - column);
        let (lines, cells) = (1 + height + width, height * width);
        let first = CIRCUMSTANCES + symbol * (lines + 2 * cells) as usize;
        [0, 1 + row, 1 + height + column, lines + mirrored, lines + cells + row * width + column]
            .map(|offset| first + offset as usize)
    }

    fn bond(&self, a: usize, b: usize, distance: usize) -> usize {
        let first = self.placed(self.symbols.len(), (0, 0))[0];
        let pair = a.max(b) * (a.max(b) + 1) / 2 + a.min(b);
        first + pair * FARTHEST_BOND + distance - 1
    }

    /// `circumstances` are numbers that bear on the reward but that planning will not know.
    pub fn features(&self, grid: &Grid, circumstances: [f32; CIRCUMSTANCES - 1]) -> Row {
        let piece = |cell| Some((self.symbols.iter().position(|it| *it == grid.at(cell))?, cell));
        let inside = grid.cells().filter(|cell| cell.0 < self.size.0 && cell.1 < self.size.1);
        let pieces = inside.filter_map(piece).collect_vec();
        let mut values = vec![0.0; self.weights.len()];
        values[0] = 1.0;
        values[1..CIRCUMSTANCES].copy_from_slice(&circumstances);
        for (at, &(symbol, cell)) in pieces.iter().enumerate() {
            self.placed(symbol, cell).into_iter().for_each(|feature| values[feature] += 1.0);
            for &(other, there) in if self.has_bonds { &pieces[..at] } else { &[] } {
                let distance = cell.0.abs_diff(there.0).max(cell.1.abs_diff(there.1)) as usize;
                if distance <= FARTHEST_BOND {
                    values[self.bond(symbol, other, distance)] += 1.0;
                }
            }
        }
        (0..).zip(values).filter(|feature| feature.1 != 0.0).collect()
    }

    pub fn of(&self, grid: &Grid) -> f64 {
        predict(&self.weights, &self.features(grid, Default::default()))
    }

    /// For a puzzle: how much more than usual a board would be paid if the episode ended on it.
    pub fn fit_last_boards(&mut self, traces: &[&Trace]) {
        // The ridge would otherwise spread the mean over the prices, as noise.
        let mean = traces.iter().map(|it| it.reward).sum::<f64>() / traces.len().max(1) as f64;
        let samples = traces.iter().filter_map(|it| Some((it.boards.last()?, it.reward - mean)));
        regression::fit(&mut self.weights, &samples.collect_vec(), PUZZLE_RIDGE);
    }

    /// For a contest: the reward to expect, by temporal differences.
    pub fn fit_all_boards(&mut self, traces: &[&Trace]) {
        for pass in 0..PASSES {
            let mut samples = Vec::new();
            for Trace { boards, reward } in traces {
                let mut target = *reward;
                for (turn, board) in boards.iter().enumerate().rev() {
                    samples.extend((turn % PASSES == pass).then_some((board, target)));
                    let own = predict(&self.weights, board).clamp(-1.0, 1.0);
                    target = DISCOUNT * (TRACE * target + (1.0 - TRACE) * own);
                }
            }
            regression::fit(&mut self.weights, &samples, CONTEST_RIDGE);
        }
    }

    /// The worth of an empty board, in ordinary circumstances.
    pub fn base(&self) -> f64 {
        self.weights[0]
    }

    /// The price of one of the symbols on each cell, row by row.
    pub fn prices(&self, symbol: usize) -> Vec<Vec<f64>> {
        let price = |cell| self.placed(symbol, cell).map(|at| self.weights[at]).iter().sum();
        let row = |row| (0..self.size.1).map(|column| price((row, column))).collect();
        (0..self.size.0).map(row).collect()
    }

    /// Each pair of symbols, with its bond at a distance of 1, 2 and so on.
    pub fn bonds(&self) -> Vec<(Symbol, Symbol, Vec<f64>)> {
        let bonded = 0..if self.has_bonds { self.symbols.len() } else { 0 };
        let farthest = FARTHEST_BOND.min(self.size.0.max(self.size.1) as usize - 1);
        let bonds = |(a, b): (usize, usize)| {
            let weights = (1..=farthest).map(|distance| self.weights[self.bond(a, b, distance)]);
            (self.symbols[a], self.symbols[b], weights.collect())
        };
        iproduct!(bonded.clone(), bonded).filter(|(a, b)| a <= b).map(bonds).collect()
    }

    /// The same, but a symbol also loses by its distance from its best cell, which draws it there.
    pub fn with_attraction(&self) -> Self {
        let (mut drawn, cells) = (self.clone(), iproduct!(0..self.size.0, 0..self.size.1));
        for symbol in 0..self.symbols.len() {
            let prices = self.prices(symbol).concat();
            let ranked = cells.clone().zip(&prices).sorted_by(|a, b| b.1.total_cmp(a.1));
            let Some(((home, best), (_, second))) = ranked.take(2).collect_tuple() else { break };
            for cell in cells.clone() {
                let walk = f64::from(cell.0.abs_diff(home.0) + cell.1.abs_diff(home.1));
                drawn.weights[self.placed(symbol, cell)[4]] -= ATTRACTION * (best - second) * walk;
            }
        }
        drawn
    }
}
