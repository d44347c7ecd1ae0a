//! Othello. Player 0 is Black, and row 0 is the top.

use std::cmp::Ordering;
use std::fmt;

use crate::action;
use crate::game::{Game, Illegal, Malformed, Outcome, require};
use crate::grid::{Cell, DIRECTIONS, Direction, Grid, MAX_SIDE, shift};
use crate::options::{GameOption, OptionError, Options, within};
use crate::registry::{FactSheet, build};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "othello",
    players: 2,
    summary: "Trap lines of the opponent's discs to turn them over",
    options: &[SIZE],
    textarena_id: "Othello-v0",
    rules_version: 1,
    build: build::<Othello>,
};

const SIZE: GameOption =
    GameOption { name: "board_size", default: "8", expects: "an even number from 4 to 26" };
const COLOURS: [&str; 2] = ["Black", "White"];
const DISCS: [&str; 2] = ["B", "W"];

#[derive(Clone)]
pub(crate) struct Othello {
    grid: Grid,
    player: usize,
    must_pass: bool,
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
        (row, rest) => {
            let rest = rest.trim_start();
            (row, rest.strip_prefix(',').unwrap_or(rest).trim_start())
        }
    };
    Some((action::number(row)?, action::number(col)?))
}

impl Othello {
    /// How many discs `player` would turn over in one direction from `cell`.
    fn trapped(&self, player: usize, cell: Cell, direction: Direction) -> usize {
        let run = self.grid.run(1 - player, cell, direction);
        if run > 0 && self.grid.holds(player, shift(cell, direction, run + 1)) { run } else { 0 }
    }

    fn traps_any(&self, player: usize, cell: Cell) -> bool {
        DIRECTIONS.iter().any(|&direction| self.trapped(player, cell, direction) > 0)
    }

    fn placements(&self, player: usize) -> impl Iterator<Item = Cell> {
        let empty = self.grid.cells().filter(|&cell| self.grid.owner(cell).is_none());
        empty.filter(move |&cell| self.traps_any(player, cell))
    }

    fn is_stuck(&self, player: usize) -> bool {
        self.placements(player).next().is_none()
    }
}

impl Game for Othello {
    type Move = Move;

    fn new(options: &Options) -> Result<Self, OptionError> {
        let size =
            options.get(SIZE, |text| within(text, 4..=MAX_SIDE).filter(|size| size % 2 == 0))?;
        let mut grid = Grid::new(size, size);
        let (low, high) = (size / 2 - 1, size / 2);
        grid.put(0, (low, high));
        grid.put(0, (high, low));
        grid.put(1, (low, low));
        grid.put(1, (high, high));
        Ok(Self { grid, player: 0, must_pass: false })
    }

    fn rules(&self, player: usize) -> String {
        format!(
            "This is Othello. You are Player {player} and your discs are {} ({}).\n\
             Put a disc on an empty cell so that a straight, unbroken line of the opponent's discs \
             lies between it and another of yours. Every line trapped this way turns to your colour.\n\
             If you have no such move, whatever you reply passes the turn. \
             When neither side can move, the one with more discs wins.\n\
             Reply [row, col], counting from 0 at the top left: row 2, column 3 is [2, 3].",
            COLOURS[player], DISCS[player]
        )
    }

    fn draw(&self) -> String {
        let grid = &self.grid;
        let mut lines = vec!["Board:".into(), format!("  {}", grid.column_numbers())];
        lines
            .extend((0..grid.rows).map(|row| format!("{row}|{}|", grid.draw_row(row, DISCS, "|"))));
        lines.push(format!("Discs - Black: {}, White: {}", grid.count(0), grid.count(1)));
        lines.join("\n")
    }

    fn player(&self) -> usize {
        self.player
    }

    fn parse(&self, action: &str) -> Result<Move, Malformed> {
        if self.must_pass {
            return Ok(Move::Pass);
        }
        action::first(action, read_cell)
            .map(Move::Place)
            .ok_or(Malformed("Write a row and a column in square brackets."))
    }

    fn check(&self, candidate: Move) -> Result<(), Illegal> {
        let Move::Place(cell) = candidate else {
            return require(self.must_pass, "You may pass only when you have no move.");
        };
        require(self.grid.contains(cell), "That cell is off the board.")?;
        require(self.grid.owner(cell).is_none(), "That cell is taken.")?;
        require(self.traps_any(self.player, cell), "A disc there would turn nothing over.")
    }

    fn moves(&self) -> Vec<Move> {
        if self.must_pass {
            return vec![Move::Pass];
        }
        self.placements(self.player).map(Move::Place).collect()
    }

    fn play(&mut self, legal: Move) {
        if let Move::Place(cell) = legal {
            for direction in DIRECTIONS {
                for steps in 0..=self.trapped(self.player, cell, direction) {
                    self.grid.put(self.player, shift(cell, direction, steps));
                }
            }
        }
        self.player = 1 - self.player;
        self.must_pass = self.is_stuck(self.player);
    }

    fn outcome(&self) -> Option<Outcome> {
        let over = self.must_pass && self.is_stuck(1 - self.player);
        over.then(|| match self.grid.count(0).cmp(&self.grid.count(1)) {
            Ordering::Greater => Outcome::Winner(0),
            Ordering::Less => Outcome::Winner(1),
            Ordering::Equal => Outcome::Draw,
        })
    }
}
