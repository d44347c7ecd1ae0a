//! A rectangular board of two players' pieces, as bitboards.

use num_traits::PrimInt;

use crate::{Outcome, Page};

/// The longest side: one file for each letter of the alphabet.
pub(crate) const MAX_SIDE: usize = 26;

/// A set of cells, numbered along the rows: `u64` where they fit, and otherwise [`Wide`].
pub(crate) trait Cells: PrimInt + Send + Sync + 'static {
    fn only(index: usize) -> Self {
        Self::one() << index
    }

    fn any(self) -> bool {
        !self.is_zero()
    }

    fn len(self) -> usize {
        self.count_ones() as usize
    }

    fn has(self, index: usize) -> bool {
        (self >> index & Self::one()).any()
    }

    fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = self.any().then(|| self.trailing_zeros() as usize)?;
            self = self & (self - Self::one());
            Some(index)
        })
    }

    /// The index of the member that has `rank` members below it.
    fn nth(self, rank: usize) -> usize {
        self.indices().nth(rank).expect("the rank is below the count")
    }
}

pub(crate) type Wide = bnum::BUint<{ (MAX_SIDE * MAX_SIDE).div_ceil(64) }>;

impl Cells for Wide {
    fn has(self, index: usize) -> bool {
        self.bit(index as u32)
    }
}

impl Cells for u64 {
    /// Vigna's broadword select, which has no branch to mispredict.
    fn nth(self, rank: usize) -> usize {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        const TOPS: u64 = 0x80 * EACH_BYTE;
        // How many bytes hold a running total of at most `rank`.
        let reached = |totals: u64, rank: u64| {
            (((((rank * EACH_BYTE) | TOPS) - totals) & TOPS) >> 7).wrapping_mul(EACH_BYTE) >> 56
        };
        let pairs = self - ((self >> 1) & (0x55 * EACH_BYTE));
        let nibbles = (pairs & (0x33 * EACH_BYTE)) + ((pairs >> 2) & (0x33 * EACH_BYTE));
        let totals = ((nibbles + (nibbles >> 4)) & (0x0f * EACH_BYTE)).wrapping_mul(EACH_BYTE);
        let start = 8 * reached(totals, rank as u64);
        let (byte, passed) = ((self >> start) & 0xff, ((totals << 8) >> start) & 0xff);
        let spread = ((byte * EACH_BYTE) & 0x8040_2010_0804_0201) + 0x7f * EACH_BYTE;
        let totals = ((spread & TOPS) >> 7).wrapping_mul(EACH_BYTE);
        (start + reached(totals, rank as u64 - passed)) as usize
    }
}

/// Row, then column.
pub(crate) type Cell = (usize, usize);
pub(crate) type Direction = (isize, isize);

/// The first four are the opposites of the last four.
pub(crate) const DIRECTIONS: [Direction; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

#[derive(Clone, Copy)]
pub(crate) struct Grid<C = u64> {
    pub rows: usize,
    pub cols: usize,
    pub pieces: [C; 2],
    pub all: C,
    pub first_col: C,
    last_col: C,
}

impl<C: Cells> Grid<C> {
    pub fn new(rows: usize, cols: usize) -> Self {
        let first_col = (0..rows).fold(C::zero(), |cells, row| cells | C::only(row * cols));
        let all = (0..cols).fold(C::zero(), |cells, col| cells | first_col << col);
        let last_col = first_col << (cols - 1);
        Self { rows, cols, pieces: [C::zero(); 2], all, first_col, last_col }
    }

    pub fn contains(&self, (row, col): Cell) -> bool {
        row < self.rows && col < self.cols
    }

    pub fn index(&self, (row, col): Cell) -> usize {
        row * self.cols + col
    }

    pub fn cell(&self, index: usize) -> Cell {
        let (index, cols) = (index as u32, self.cols as u32);
        ((index / cols) as usize, (index % cols) as usize)
    }

    /// The set of one cell, which must be on the board.
    pub fn at(&self, cell: Cell) -> C {
        C::only(self.index(cell))
    }

    pub fn row(&self, row: usize) -> C {
        (C::only(self.cols) - C::one()) << (row * self.cols)
    }

    pub fn empty(&self) -> C {
        self.all & !(self.pieces[0] | self.pieces[1])
    }

    /// Whether `player` has a piece on `cell`, which may be off the board.
    pub fn holds(&self, player: usize, cell: Cell) -> bool {
        self.contains(cell) && self.pieces[player].has(self.index(cell))
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.contains(cell) && self.empty().has(self.index(cell))
    }

    /// Gives `cells` to `player`, whoever had them.
    pub fn put(&mut self, player: usize, cells: C) {
        self.clear(cells);
        self.pieces[player] = self.pieces[player] | cells;
    }

    pub fn clear(&mut self, cells: C) {
        self.pieces = self.pieces.map(|pieces| pieces & !cells);
    }

    /// Each of `cells` one step on. Those that would leave the board are dropped.
    #[inline(always)]
    pub fn step(&self, cells: C, (down, right): Direction) -> C {
        let staying = match right {
            1 => cells & !self.last_col,
            -1 => cells & !self.first_col,
            _ => cells,
        };
        let places = down * self.cols as isize + right;
        match (down, right) > (0, 0) {
            true => staying << places as usize & self.all,
            false => staying >> -places as usize,
        }
    }

    /// The player with more pieces wins.
    pub fn by_count(&self) -> Outcome {
        Outcome::by_count(self.pieces.map(C::len))
    }

    /// For each column of `row`, the symbol of an empty cell, of player 0's or of player 1's.
    #[inline]
    pub fn symbols(&self, row: usize, symbols: &[u8; 3]) -> impl Fn(usize) -> u8 {
        let [first, second] = self.pieces.map(|pieces| pieces >> (row * self.cols));
        let symbols = [symbols[0], symbols[1], symbols[2], 0];
        move |col| symbols[usize::from(first.has(col)) | usize::from(second.has(col)) << 1]
    }

    /// One row, with `separator` between its cells.
    pub fn draw_row(&self, page: &mut Page, row: usize, symbols: &[u8; 3], separator: u8) {
        let symbol = self.symbols(row, symbols);
        page.cells(self.cols, |col| [symbol(col), separator]).unspace();
    }
}

/// The cell `steps` away. Leaving by the top or left edge wraps to a cell that no grid contains.
pub(crate) fn shift((row, col): Cell, (down, right): Direction, steps: usize) -> Cell {
    let steps = steps as isize;
    (row.wrapping_add_signed(down * steps), col.wrapping_add_signed(right * steps))
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::Luck;

    #[test]
    fn selecting_a_member_agrees_with_counting_up_to_it() {
        let mut rng = Luck::seed_from_u64(0);
        let sets = (0..500).map(|_| rng.random::<u64>() & rng.random::<u64>());
        for set in sets.chain([1, 1 << 63, u64::MAX]) {
            for (rank, index) in (0..64).filter(|index| set >> index & 1 == 1).enumerate() {
                assert_eq!(set.nth(rank), index, "{set:x}");
            }
        }
    }
}
