//! Connect Four. Row 0 is the top.

use std::fmt;

use rand::Rng;

use crate::game::legal;
use crate::grid::{Cells, DIRECTIONS, Grid, MAX_SIDE, Wide};
use crate::{
    FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, action, require,
};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "connect-four",
    players: 2,
    summary: "Drop discs into columns to line up four",
    options: &[ROWS, COLS],
    textarena_id: Some("ConnectFour-v0"),
    rules_version: 1,
    open: |options| {
        Ok(match (options.number(ROWS)?, options.number(COLS)?) {
            (rows, cols) if rows * cols <= 64 => ConnectFour::<u64>::new(rows, cols).into(),
            (rows, cols) => ConnectFour::<Wide>::new(rows, cols).into(),
        })
    },
};

const ROWS: GameOption = GameOption::number("num_rows", "6", 4..=MAX_SIDE);
const COLS: GameOption = GameOption::number("num_cols", "7", 4..=MAX_SIDE);
const SYMBOLS: &[u8; 3] = b".XO";

#[derive(Clone)]
struct ConnectFour<C> {
    grid: Grid<C>,
    /// The lowest free cell of each column that has one.
    landings: C,
    player: usize,
    /// A move changes one byte of it. It ends with the cells, two bytes each.
    drawing: Page,
}

#[derive(Clone, Copy)]
struct Column(usize);

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("[col ")?;
        f.write_str(itoa::Buffer::new().format(self.0))?;
        f.write_str("]")
    }
}

fn read_column(text: &str) -> Option<Column> {
    action::number(action::after_word(text, "col").map_or(text, str::trim_start)).map(Column)
}

impl<C: Cells> ConnectFour<C> {
    fn new(rows: usize, cols: usize) -> Self {
        let (grid, mut page) = (Grid::new(rows, cols), Page::default());
        page.text("Board:\n").column_numbers(cols).text("\n").repeat(b'-', 2 * cols - 1);
        (0..rows).for_each(|row| grid.draw_row(page.text("\n"), row, SYMBOLS, b' '));
        Self { grid, landings: grid.row(rows - 1), player: 0, drawing: page }
    }

    fn landing(&self, col: usize) -> C {
        self.landings & self.grid.first_col << col
    }

    fn has_four(&self, discs: C) -> bool {
        let ends = DIRECTIONS[..4].iter().fold(C::zero(), |ends, &direction| {
            let step = |cells| self.grid.step(cells, direction);
            let pairs = discs & step(discs);
            ends | pairs & step(step(pairs))
        });
        ends.any()
    }
}

impl<C: Cells> Game for ConnectFour<C> {
    type Move = Column;

    fn rules(&self, player: usize) -> String {
        format!(
            "This is Connect Four, {} rows high and {} columns wide. \
             You are Player {player} and your discs are {}.\n\
             Take turns dropping a disc into a column that is not full; it falls as far as it can.\n\
             Four of your discs in a straight line, diagonals included, win.\n\
             Columns count from 0 on the left. To drop a disc into column 3, reply [col 3].",
            self.grid.rows,
            self.grid.cols,
            char::from(SYMBOLS[1 + player])
        )
    }

    fn draw(&self, page: &mut Page) {
        page.text(&self.drawing.0);
    }

    fn player(&self) -> usize {
        self.player
    }

    /// Like TextArena, takes the last column named on the first line that names any.
    fn parse(&self, action: &str) -> Result<Column, Malformed> {
        let mut named =
            action::bracketed(action).filter_map(|(at, text)| Some((at, read_column(text)?)));
        let (start, first) =
            named.next().ok_or(Malformed("Write col and a column's number in square brackets."))?;
        let last = named.take_while(|&(at, _)| !action[start..at].contains('\n')).last();
        Ok(last.map_or(first, |(_, column)| column))
    }

    fn check(&self, Column(col): Column) -> Result<(), Illegal> {
        require(col < self.grid.cols, "There is no such column.")?;
        require(self.landing(col).any(), "That column is full.")
    }

    fn moves(&self) -> Vec<Column> {
        legal(self, (0..self.grid.cols).map(Column))
    }

    fn random_move(&self, rng: &mut Luck) -> Column {
        loop {
            let col = rng.random_range(0..self.grid.cols as u32) as usize;
            if self.landing(col).any() {
                return Column(col);
            }
        }
    }

    fn play(&mut self, Column(col): Column, _: &mut Luck) {
        let (cell, discs) = (self.landing(col), self.grid.pieces[self.player]);
        self.grid.pieces[self.player] = discs | cell;
        let later_cells = self.grid.rows * self.grid.cols - 1 - cell.trailing_zeros() as usize;
        let place = self.drawing.0.len() - 1 - 2 * later_cells;
        self.drawing.overwrite(place, SYMBOLS[1 + self.player]);
        self.landings = self.landings ^ cell | cell >> self.grid.cols;
        self.player = 1 - self.player;
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = 1 - self.player;
        if self.has_four(self.grid.pieces[mover]) {
            return Some(Outcome::Winner(mover));
        }
        self.landings.is_zero().then_some(Outcome::Draw)
    }
}
