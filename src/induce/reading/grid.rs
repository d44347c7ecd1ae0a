//! A board from the mover's side: turned to face forward, with roles in place of pieces.

use itertools::iproduct;

use super::Reading;
use super::grounding::{at, cells};
use super::layout::Rows;
use crate::induce::rule::{Cell, Symbol};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    height: i32,
    width: i32,
    /// Each cell's symbol and owner. Short rows are padded with what lies off the board.
    contents: Vec<(Symbol, Symbol)>,
}

impl Grid {
    /// What `side` sees in the board that is `drawn`.
    pub fn view(reading: &Reading, side: Symbol, drawn: &Rows) -> Self {
        let roles = reading.sides.as_ref().and_then(|sides| sides.roles.get(&side));
        let (turn, last) = (reading.turn(side), reading.last_cell());
        let width = drawn.iter().map(Vec::len).max().unwrap_or(0);
        let contents = vec![(Symbol::OFF_BOARD, Symbol::OFF_BOARD); drawn.len() * width];
        let mut grid = Self { height: drawn.len() as i32, width: width as i32, contents };
        for cell in cells(drawn) {
            let symbol = at(drawn, turn.map_or(cell, |turn| turn.apply(cell, last)));
            grid.put(cell, *roles.and_then(|roles| roles.get(&symbol)).unwrap_or(&symbol));
        }
        grid
    }

    fn index(&self, (row, column): Cell) -> Option<usize> {
        let inside = (0..self.height).contains(&row) && (0..self.width).contains(&column);
        inside.then(|| (row * self.width + column) as usize)
    }

    pub fn at(&self, cell: Cell) -> Symbol {
        self.index(cell).map_or(Symbol::OFF_BOARD, |index| self.contents[index].0)
    }

    /// `mine` or `theirs` for any kind of piece, and otherwise the symbol itself.
    pub fn owner(&self, cell: Cell) -> Symbol {
        self.index(cell).map_or(Symbol::OFF_BOARD, |index| self.contents[index].1)
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.at(cell) != Symbol::OFF_BOARD
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        iproduct!(0..self.height, 0..self.width).filter(|&cell| self.has(cell))
    }

    pub fn put(&mut self, cell: Cell, symbol: Symbol) {
        let owner = match symbol.as_str() {
            role if role.starts_with("my ") => Symbol::new("mine"),
            role if role.starts_with("their ") => Symbol::new("theirs"),
            _ => symbol,
        };
        if let Some(index) = self.index(cell) {
            self.contents[index] = (symbol, owner);
        }
    }
}
