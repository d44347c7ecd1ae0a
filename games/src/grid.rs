//! A rectangular board of two players' pieces, one bitboard a player.

/// The longest side: one file for each letter of the alphabet.
pub(crate) const MAX_SIDE: usize = 26;

/// Row, then column.
pub(crate) type Cell = (usize, usize);
pub(crate) type Direction = (isize, isize);

pub(crate) const DIRECTIONS: [Direction; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub rows: usize,
    pub cols: usize,
    /// For each player and row, a bit for each column.
    pieces: [[u32; MAX_SIDE]; 2],
}

impl Grid {
    pub fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols, pieces: Default::default() }
    }

    pub fn contains(&self, (row, col): Cell) -> bool {
        row < self.rows && col < self.cols
    }

    /// Whether `player` has a piece on `cell`, which may be off the board.
    pub fn holds(&self, player: usize, cell @ (row, col): Cell) -> bool {
        self.contains(cell) && self.pieces[player][row] >> col & 1 == 1
    }

    pub fn owner(&self, cell: Cell) -> Option<usize> {
        (0..2).find(|&player| self.holds(player, cell))
    }

    pub fn put(&mut self, player: usize, (row, col): Cell) {
        self.pieces[player][row] |= 1 << col;
        self.pieces[1 - player][row] &= !(1 << col);
    }

    pub fn lift(&mut self, player: usize, (row, col): Cell) {
        self.pieces[player][row] &= !(1 << col);
    }

    pub fn count(&self, player: usize) -> usize {
        self.pieces[player].iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn occupies_row(&self, player: usize, row: usize) -> bool {
        self.pieces[player][row] != 0
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)))
    }

    /// How many of `player`'s pieces follow `cell` in `direction` without a gap.
    pub fn run(&self, player: usize, cell: Cell, direction: Direction) -> usize {
        (1..).take_while(|&steps| self.holds(player, shift(cell, direction, steps))).count()
    }

    /// One row, with each player's symbol or a dot for a cell and `separator` between cells.
    pub fn draw_row(&self, row: usize, symbols: [&str; 2], separator: &str) -> String {
        let symbol = |col| self.owner((row, col)).map_or(".", |player| symbols[player]);
        (0..self.cols).map(symbol).collect::<Vec<_>>().join(separator)
    }

    pub fn column_numbers(&self) -> String {
        (0..self.cols).map(|col| col.to_string()).collect::<Vec<_>>().join(" ")
    }
}

/// The cell `steps` away. Leaving by the top or left edge wraps to a cell that no grid contains.
pub(crate) fn shift((row, col): Cell, (down, right): Direction, steps: usize) -> Cell {
    let steps = steps as isize;
    (row.wrapping_add_signed(down * steps), col.wrapping_add_signed(right * steps))
}
