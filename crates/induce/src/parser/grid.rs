//! A board from the mover's side: turned to face forward, with roles in place of pieces.

use itertools::iproduct;

use super::StateParser;
use super::board::{Rows, at, cells};
use crate::rule::{Cell, Symbol};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    height: i32,
    width: i32,
    /// Each cell's symbol and owner, and the same as the other side sees them.
    contents: Vec<[Symbol; 4]>,
}

impl Grid {
    /// What `side` sees in the board that is `drawn`.
    pub fn view(parser: &StateParser, side: Symbol, drawn: &Rows) -> Self {
        let (turn, last) = (parser.turn(side), parser.last_cell());
        let width = drawn.iter().map(Vec::len).max().unwrap_or(0);
        let mut grid = Self::blank(drawn.len() as i32, width as i32);
        for cell in cells(drawn) {
            let symbol = at(drawn, cell);
            grid.put(turn.map_or(cell, |turn| turn.apply(cell, last)), parser.role(side, symbol));
        }
        grid
    }

    fn index(&self, (row, column): Cell) -> Option<usize> {
        let inside = (0..self.height).contains(&row) && (0..self.width).contains(&column);
        inside.then(|| (row * self.width + column) as usize)
    }

    pub fn at(&self, cell: Cell) -> Symbol {
        self.index(cell).map_or(Symbol::OFF_BOARD, |index| self.contents[index][0])
    }

    /// `mine` or `theirs` for any kind of piece, and otherwise the symbol itself.
    pub fn owner(&self, cell: Cell) -> Symbol {
        self.index(cell).map_or(Symbol::OFF_BOARD, |index| self.contents[index][1])
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.at(cell) != Symbol::OFF_BOARD
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        iproduct!(0..self.height, 0..self.width).filter(|&cell| self.has(cell))
    }

    pub fn find(&self, symbol: Symbol) -> Option<Cell> {
        let index =
            self.contents.iter().position(|it| it[0] == symbol && symbol != Symbol::OFF_BOARD)?
                as i32;
        Some((index / self.width, index % self.width))
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + '_ {
        self.cells().map(|cell| self.at(cell))
    }

    /// The height and the width.
    pub fn size(&self) -> Cell {
        (self.height, self.width)
    }

    pub fn put(&mut self, cell: Cell, symbol: Symbol) {
        if let Some(index) = self.index(cell) {
            self.contents[index] =
                [symbol, symbol.owner(), symbol.swapped(), symbol.owner().swapped()];
        }
    }

    /// The board as the other side sees it.
    pub fn opposite(&self, parser: &StateParser) -> Self {
        let mut grid = Self::blank(self.height, self.width);
        for (cell, &[a, b, c, d]) in iproduct!(0..self.height, 0..self.width).zip(&self.contents) {
            if let Some(index) = self.index(parser.across(cell)) {
                grid.contents[index] = [c, d, a, b];
            }
        }
        grid
    }

    fn blank(height: i32, width: i32) -> Self {
        let contents = vec![[Symbol::OFF_BOARD; 4]; (height * width) as usize];
        Self { height, width, contents }
    }
}

impl FromIterator<(Cell, Symbol)> for Grid {
    fn from_iter<I: IntoIterator<Item = (Cell, Symbol)>>(contents: I) -> Self {
        let contents: Vec<_> = contents.into_iter().collect();
        let past =
            |axis: fn(Cell) -> i32| contents.iter().map(|it| axis(it.0) + 1).max().unwrap_or(0);
        let mut grid = Self::blank(past(|cell| cell.0), past(|cell| cell.1));
        contents.iter().for_each(|&(cell, symbol)| grid.put(cell, symbol));
        grid
    }
}
