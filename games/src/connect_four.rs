//! Connect Four. Row 0 is the top.

use std::fmt;

use crate::action;
use crate::game::{Game, Illegal, Malformed, Outcome, require};
use crate::grid::{Cell, DIRECTIONS, Grid, MAX_SIDE};
use crate::options::{GameOption, OptionError, Options, within};
use crate::registry::{FactSheet, build};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "connect-four",
    players: 2,
    summary: "Drop discs into columns to line up four",
    options: &[ROWS, COLS],
    textarena_id: "ConnectFour-v0",
    rules_version: 1,
    build: build::<ConnectFour>,
};

const ROWS: GameOption =
    GameOption { name: "num_rows", default: "6", expects: "a number from 4 to 26" };
const COLS: GameOption = GameOption { name: "num_cols", default: "7", ..ROWS };
const DISCS: [&str; 2] = ["X", "O"];

#[derive(Clone)]
struct ConnectFour {
    grid: Grid,
    player: usize,
    winner: Option<usize>,
}

#[derive(Clone, Copy)]
struct Column(usize);

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[col {}]", self.0)
    }
}

fn read_column(text: &str) -> Option<Column> {
    let digits = match text.split_at_checked(3) {
        Some((word, rest)) if word.eq_ignore_ascii_case("col") => rest.trim_start(),
        _ => text,
    };
    action::number(digits).map(Column)
}

impl ConnectFour {
    fn has_room(&self, col: usize) -> bool {
        self.grid.owner((0, col)).is_none()
    }

    fn connects_four(&self, cell: Cell) -> bool {
        let run = |direction| self.grid.run(self.player, cell, direction);
        DIRECTIONS[..4].iter().any(|&(down, right)| run((down, right)) + run((-down, -right)) >= 3)
    }
}

impl Game for ConnectFour {
    type Move = Column;

    fn new(options: &Options) -> Result<Self, OptionError> {
        let side = |option| options.get(option, |text| within(text, 4..=MAX_SIDE));
        Ok(Self { grid: Grid::new(side(ROWS)?, side(COLS)?), player: 0, winner: None })
    }

    fn rules(&self, player: usize) -> String {
        format!(
            "This is Connect Four, {} rows high and {} columns wide. \
             You are Player {player} and your discs are {}.\n\
             Take turns dropping a disc into a column that is not full; it falls as far as it can.\n\
             Four of your discs in a straight line, diagonals included, win.\n\
             Columns count from 0 on the left. To drop a disc into column 3, reply [col 3].",
            self.grid.rows, self.grid.cols, DISCS[player]
        )
    }

    fn draw(&self) -> String {
        let rule = "-".repeat(2 * self.grid.cols - 1);
        let mut lines = vec!["Board:".into(), self.grid.column_numbers(), rule];
        lines.extend((0..self.grid.rows).map(|row| self.grid.draw_row(row, DISCS, " ")));
        lines.join("\n")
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
        let line_end = action[start..].find('\n').map_or(action.len(), |length| start + length);
        let last = named.take_while(|&(at, _)| at <= line_end).last();
        Ok(last.map_or(first, |(_, column)| column))
    }

    fn check(&self, Column(col): Column) -> Result<(), Illegal> {
        require(col < self.grid.cols, "There is no such column.")?;
        require(self.has_room(col), "That column is full.")
    }

    fn moves(&self) -> Vec<Column> {
        (0..self.grid.cols).filter(|&col| self.has_room(col)).map(Column).collect()
    }

    fn play(&mut self, Column(col): Column) {
        let free = (0..self.grid.rows).take_while(|&row| self.grid.owner((row, col)).is_none());
        let cell = (free.count() - 1, col);
        self.grid.put(self.player, cell);
        self.winner = self.connects_four(cell).then_some(self.player);
        self.player = 1 - self.player;
    }

    fn outcome(&self) -> Option<Outcome> {
        let full = !(0..self.grid.cols).any(|col| self.has_room(col));
        self.winner.map(Outcome::Winner).or(full.then_some(Outcome::Draw))
    }
}
