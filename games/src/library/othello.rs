//! Othello. Player 0 is Black, and row 0 is the top.

use std::fmt;

use rand::Rng;

use crate::grid::{Cell, Cells, DIRECTIONS, Direction, Grid, MAX_SIDE, Wide};
use crate::options::within;
use crate::{
    FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, action, require,
};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "othello",
    players: 2,
    summary: "Trap lines of the opponent's discs to turn them over",
    options: &[SIZE],
    textarena_id: Some("Othello-v0"),
    rules_version: 1,
    open: |options| {
        Ok(match options.get(SIZE, |text| within(text, 4..=MAX_SIDE).filter(|it| it % 2 == 0))? {
            size @ ..=8 => Othello::<u64>::new(size).into(),
            size => Othello::<Wide>::new(size).into(),
        })
    },
};

const SIZE: GameOption = GameOption::text("board_size", "8", "an even number from 4 to 26");
const COLOURS: [&str; 2] = ["Black", "White"];
const SYMBOLS: &[u8; 3] = b".BW";

#[derive(Clone)]
pub(crate) struct Othello<C> {
    grid: Grid<C>,
    player: usize,
    /// Where the player to move may put a disc.
    open: C,
}

#[derive(Clone, Copy)]
pub(crate) enum Move {
    Place(Cell),
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Place((row, col)) => write!(f, "[{row}, {col}]"),
            Move::Pass => write!(f, "[pass]"),
        }
    }
}

/// Reads `2, 3` or `2 3`. With no separator at all, the last digit is the column.
fn read_cell(text: &str) -> Option<Cell> {
    let (row, col) = match action::split_digits(text.trim()) {
        (digits, "") => digits.split_at(digits.len().checked_sub(1)?),
        (row, rest) => (row, action::after_gap(rest, ',')),
    };
    Some((action::number(row)?, action::number(col)?))
}

impl<C: Cells> Othello<C> {
    pub(crate) fn new(size: usize) -> Self {
        let (mut grid, low, high) = (Grid::new(size, size), size / 2 - 1, size / 2);
        grid.put(0, grid.at((low, high)) | grid.at((high, low)));
        grid.put(1, grid.at((low, low)) | grid.at((high, high)));
        let opening = Self { grid, player: 0, open: C::zero() };
        Self { open: opening.placements(0), ..opening }
    }

    /// For each direction, the opponent's discs that follow one of `starts` without a gap.
    #[inline(always)]
    fn runs(&self, player: usize, starts: C) -> impl Iterator<Item = (Direction, C)> {
        let (grid, theirs) = (&self.grid, self.grid.pieces[1 - player]);
        let mut runs = [C::zero(); 8];
        for _ in 2..grid.rows {
            for (run, direction) in runs.iter_mut().zip(DIRECTIONS) {
                *run = grid.step(*run | starts, direction) & theirs;
            }
        }
        DIRECTIONS.into_iter().zip(runs)
    }

    fn placements(&self, player: usize) -> C {
        let runs = self.runs(player, self.grid.pieces[player]);
        let ends = runs.fold(C::zero(), |ends, (way, run)| ends | self.grid.step(run, way));
        ends & self.grid.empty()
    }

    fn trapped(&self, placed: C) -> C {
        let own = self.grid.pieces[self.player];
        self.runs(self.player, placed).fold(C::zero(), |trapped, (way, run)| {
            trapped | if (self.grid.step(run, way) & own).any() { run } else { C::zero() }
        })
    }
}

impl<C: Cells> Game for Othello<C> {
    type Move = Move;

    fn rules(&self, player: usize) -> String {
        format!(
            "This is Othello. You are Player {player} and your discs are {} ({}).\n\
             Put a disc on an empty cell so that a straight, unbroken line of the opponent's discs \
             lies between it and another of yours. Every line trapped this way turns to your colour.\n\
             If you have no such move, whatever you reply passes the turn. \
             When neither side can move, the one with more discs wins.\n\
             Reply [row, col], counting from 0 at the top left: row 2, column 3 is [2, 3].",
            COLOURS[player],
            char::from(SYMBOLS[1 + player])
        )
    }

    fn draw(&self, page: &mut Page) {
        page.text("Board:\n  ").column_numbers(self.grid.cols);
        for row in 0..self.grid.rows {
            self.grid.draw_row(page.text("\n").number(row).text("|"), row, SYMBOLS, b'|');
            page.text("|");
        }
        let [black, white] = self.grid.pieces.map(C::len);
        page.text("\nDiscs - Black: ").number(black).text(", White: ").number(white);
    }

    fn player(&self) -> usize {
        self.player
    }

    fn parse(&self, action: &str) -> Result<Move, Malformed> {
        if self.open.is_zero() {
            return Ok(Move::Pass);
        }
        action::first(action, read_cell)
            .map(Move::Place)
            .ok_or(Malformed("Write a row and a column in square brackets."))
    }

    fn check(&self, candidate: Move) -> Result<(), Illegal> {
        let Move::Place(cell) = candidate else {
            return require(self.open.is_zero(), "You may pass only when you have no move.");
        };
        require(self.grid.contains(cell), "That cell is off the board.")?;
        require(self.grid.is_empty(cell), "That cell is taken.")?;
        require(self.open.has(self.grid.index(cell)), "A disc there would turn nothing over.")
    }

    fn moves(&self) -> Vec<Move> {
        if self.open.is_zero() {
            return vec![Move::Pass];
        }
        self.open.indices().map(|index| Move::Place(self.grid.cell(index))).collect()
    }

    fn random_move(&self, rng: &mut Luck) -> Move {
        match self.open.len() {
            0 => Move::Pass,
            count => Move::Place(self.grid.cell(self.open.nth(rng.random_range(0..count)))),
        }
    }

    fn play(&mut self, legal: Move, _: &mut Luck) {
        if let Move::Place(cell) = legal {
            let placed = self.grid.at(cell);
            self.grid.put(self.player, placed | self.trapped(placed));
        }
        self.player = 1 - self.player;
        self.open = self.placements(self.player);
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.open.is_zero() && self.placements(1 - self.player).is_zero();
        is_over.then(|| self.grid.by_count())
    }
}
