//! Tic-tac-toe on cells numbered 0 to 8.

use std::fmt;

use crate::action;
use crate::game::{Game, Illegal, Malformed, Outcome, require};
use crate::options::{OptionError, Options};
use crate::registry::{FactSheet, build};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "tictactoe",
    players: 2,
    summary: "Three marks in a line on a 3x3 board",
    options: &[],
    textarena_id: "TicTacToe-v0",
    rules_version: 1,
    build: build::<TicTacToe>,
};

const MARKS: [char; 2] = ['O', 'X'];
/// Each octal digit is one row of the board.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;

#[derive(Clone, Default)]
struct TicTacToe {
    marks: [u16; 2],
}

#[derive(Clone, Copy)]
struct Mark(usize);

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}]", self.0)
    }
}

impl TicTacToe {
    fn taken(&self) -> u16 {
        self.marks[0] | self.marks[1]
    }

    fn owner(&self, cell: usize) -> Option<usize> {
        self.marks.iter().position(|marks| marks >> cell & 1 == 1)
    }
}

impl Game for TicTacToe {
    type Move = Mark;

    fn new(_: &Options) -> Result<Self, OptionError> {
        Ok(Self::default())
    }

    fn rules(&self, player: usize) -> String {
        format!(
            "This is tic-tac-toe. You are Player {player} and your mark is {}.\n\
             Take turns marking a free cell. Three of your marks in a row, column or diagonal win.\n\
             A free cell shows its number, from 0 to 8. To mark the middle one, reply [4].",
            MARKS[player]
        )
    }

    fn draw(&self) -> String {
        let cell = |cell| match self.owner(cell) {
            Some(player) => format!(" {} ", MARKS[player]),
            None => format!(" {cell} "),
        };
        let rows = [[0, 1, 2], [3, 4, 5], [6, 7, 8]].map(|row| row.map(cell).join("|"));
        format!("Board:\n\n{}", rows.join("\n---+---+---\n"))
    }

    fn player(&self) -> usize {
        self.taken().count_ones() as usize % 2
    }

    fn parse(&self, action: &str) -> Result<Mark, Malformed> {
        action::first(action, |text| action::number(text.trim()).map(Mark))
            .ok_or(Malformed("Write a cell's number in square brackets."))
    }

    fn check(&self, Mark(cell): Mark) -> Result<(), Illegal> {
        require(cell < 9, "There is no such cell.")?;
        require(self.owner(cell).is_none(), "That cell is taken.")
    }

    fn moves(&self) -> Vec<Mark> {
        (0..9).filter(|cell| self.taken() >> cell & 1 == 0).map(Mark).collect()
    }

    fn play(&mut self, Mark(cell): Mark) {
        self.marks[self.player()] |= 1 << cell;
    }

    fn outcome(&self) -> Option<Outcome> {
        let has_line = |marks: &u16| LINES.iter().any(|line| line & !marks == 0);
        let winner = self.marks.iter().position(has_line);
        winner.map(Outcome::Winner).or((self.taken() == FULL).then_some(Outcome::Draw))
    }
}
