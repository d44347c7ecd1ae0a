//! An n-tuple network: a board is worth the sum of a weight for what each two neighbours hold.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use crate::parser::Grid;
use crate::rule::{Cell, Symbol};

/// A way to turn or mirror a board.
#[derive(Clone, Copy)]
pub struct Symmetry {
    flips: [bool; 2],
    transposes: bool,
    size: Cell,
}

#[derive(Clone)]
pub struct Network {
    pub tables: Vec<Table>,
}

/// Pairs of cells that are images of one another, and the weights that they share.
#[derive(Clone)]
pub struct Table {
    pub pairs: Vec<(Cell, Cell)>,
    pub weights: FxHashMap<(Symbol, Symbol), f64>,
}

impl Symmetry {
    /// All that a board of this size might have, the identity among them.
    pub fn all(size: Cell) -> impl Iterator<Item = Self> {
        let both = [false, true];
        let all = iproduct!(both, both, both).filter(move |it| !it.2 || size.0 == size.1);
        all.map(move |(rows, columns, transposes)| Self {
            flips: [rows, columns],
            transposes,
            size,
        })
    }

    fn of(self, (row, column): Cell) -> Cell {
        let row = if self.flips[0] { self.size.0 - 1 - row } else { row };
        let column = if self.flips[1] { self.size.1 - 1 - column } else { column };
        if self.transposes { (column, row) } else { (row, column) }
    }

    pub fn image(self, grid: &Grid) -> Grid {
        grid.cells().map(|cell| (self.of(cell), grid.at(cell))).collect()
    }
}

impl Network {
    /// Nothing is yet worth anything.
    pub fn new(board: &Grid, symmetries: &[Symmetry]) -> Self {
        let mut tables: Vec<Table> = Vec::new();
        for (a, (down, right)) in board.cells().cartesian_product([(0, 1), (1, 0)]) {
            let b = (a.0 + down, a.1 + right);
            let mut known = tables.iter().flat_map(|it| &it.pairs);
            if board.has(b) && !known.any(|&it| it == (a, b) || it == (b, a)) {
                let pairs = symmetries.iter().map(|it| (it.of(a), it.of(b))).sorted().dedup();
                tables.push(Table { pairs: pairs.collect(), weights: FxHashMap::default() });
            }
        }
        Self { tables }
    }

    pub fn of(&self, grid: &Grid) -> f64 {
        let weights = self.tables.iter().flat_map(|Table { pairs, weights }| {
            pairs.iter().filter_map(|&(a, b)| weights.get(&(grid.at(a), grid.at(b))))
        });
        weights.sum()
    }

    /// Spreads `change` evenly over the weights that make up the worth of `grid`.
    pub fn adjust(&mut self, grid: &Grid, change: f64) {
        let each = change / self.tables.iter().map(|it| it.pairs.len()).sum::<usize>() as f64;
        for Table { pairs, weights } in &mut self.tables {
            for &(a, b) in &*pairs {
                *weights.entry((grid.at(a), grid.at(b))).or_default() += each;
            }
        }
    }
}
