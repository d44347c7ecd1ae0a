//! Boards with lettered files and numbered ranks. Row 0 is rank 1, which is drawn at the bottom.

use std::fmt;

use crate::grid::{Cell, Cells, Direction, Grid, shift};
use crate::{Illegal, Page, action, require};

/// A move from one square to another. It displays as `[a2a3]`, or as `[a2 a3]` if `SPACED`.
#[derive(Clone, Copy)]
pub(crate) struct FromTo<const SPACED: bool> {
    pub from: Cell,
    pub to: Cell,
}

impl<const SPACED: bool> FromTo<SPACED> {
    pub fn offset(self) -> Direction {
        let gap = |from: usize, to: usize| to.wrapping_sub(from) as isize;
        (gap(self.from.0, self.to.0), gap(self.from.1, self.to.1))
    }

    /// Each of `player`'s pieces with each of `offsets`, whether it stays on the board or not.
    pub fn each<'a, C: Cells>(
        grid: &'a Grid<C>,
        player: usize,
        offsets: &'a [Direction],
    ) -> impl Iterator<Item = Self> {
        let pieces = grid.pieces[player].indices().map(|index| grid.cell(index));
        pieces.flat_map(|from| offsets.iter().map(move |&by| Self { from, to: shift(from, by, 1) }))
    }

    /// The rules that all such games share.
    pub fn check_ends<C: Cells>(self, grid: &Grid<C>, player: usize) -> Result<(), Illegal> {
        require(
            grid.contains(self.from) && grid.contains(self.to),
            "That square is off the board.",
        )?;
        require(grid.holds(player, self.from), "You have no piece on that square.")
    }

    /// Takes whatever stood at the end.
    pub fn make<C: Cells>(self, grid: &mut Grid<C>, player: usize) {
        grid.clear(grid.at(self.from));
        grid.put(player, grid.at(self.to));
    }
}

impl FromTo<true> {
    /// Reads two squares with space between them. Each is a name, or a number from 0 at the top left.
    pub fn read(grid: &Grid, text: &str) -> Option<Self> {
        let square = |word: &str| match action::number(word) {
            Some(n) => Some(((grid.rows - 1).wrapping_sub(n / grid.cols), n % grid.cols)),
            None => read_square(grid, word.as_bytes()),
        };
        let [from, to] = action::several(text.split_whitespace(), square)?;
        Some(Self { from, to })
    }
}

impl<const SPACED: bool> fmt::Display for FromTo<SPACED> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |(row, col): Cell| (char::from(file(col)), row + 1);
        let ((a, b), (c, d)) = (name(self.from), name(self.to));
        write!(f, "[{a}{b}{}{c}{d}]", if SPACED { " " } else { "" })
    }
}

pub(crate) fn file(col: usize) -> u8 {
    b'a' + col as u8
}

/// Reads a file and a rank of one digit, both of this board.
pub(crate) fn read_square(grid: &Grid, text: &[u8]) -> Option<Cell> {
    let [letter, digit] = text else { return None };
    let cell =
        (digit.checked_sub(b'1')?.into(), letter.to_ascii_lowercase().checked_sub(b'a')?.into());
    grid.contains(cell).then_some(cell)
}

/// The ranks from the top down, each after its number in a field of `width`, and then the files.
pub(crate) fn draw<C: Cells>(page: &mut Page, grid: &Grid<C>, symbols: &[u8; 3], width: usize) {
    for row in (0..grid.rows).rev() {
        grid.draw_row(page.text("\n").aligned(row + 1, width).text(" | "), row, symbols, b' ');
    }
    page.text("\n").repeat(b' ', width + 2).cells(grid.cols, |col| [b' ', file(col)]);
}
