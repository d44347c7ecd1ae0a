//! Breakthrough as TextArena plays it: a diagonal step must capture. Row 0 is White's home row.

use std::fmt;

use crate::action;
use crate::game::{Game, Illegal, Malformed, Outcome, require};
use crate::grid::{Cell, Grid, MAX_SIDE, shift};
use crate::options::{GameOption, OptionError, Options, within};
use crate::registry::{FactSheet, build};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "breakthrough",
    players: 2,
    summary: "Race a pawn to the far row, capturing diagonally",
    options: &[SIZE],
    textarena_id: "Breakthrough-v0",
    rules_version: 1,
    build: build::<Breakthrough>,
};

const SIZE: GameOption =
    GameOption { name: "board_size", default: "8", expects: "a number from 4 to 26" };
const COLOURS: [&str; 2] = ["White", "Black"];
const PIECES: [&str; 2] = ["W", "B"];
const FORWARD: [isize; 2] = [1, -1];

#[derive(Clone)]
struct Breakthrough {
    grid: Grid,
    player: usize,
}

#[derive(Clone, Copy)]
struct Move {
    from: Cell,
    to: Cell,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Move { from, to } = self;
        write!(f, "[{}{}{}{}]", file(from.1), from.0 + 1, file(to.1), to.0 + 1)
    }
}

fn file(col: usize) -> char {
    char::from(b'a' + col as u8)
}

impl Breakthrough {
    /// Reads one of this board's files and a rank of one or two digits, and returns the rest too.
    fn read_square<'a>(&self, text: &'a str) -> Option<(Cell, &'a str)> {
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let col = usize::from(letter.to_ascii_lowercase() - b'a');
        let (rank, rest) = action::split_digits(&text[1..]);
        let row = action::number(rank)?.wrapping_sub(1);
        (col < self.grid.cols && rank.len() <= 2).then_some(((row, col), rest))
    }

    fn read_move(&self, text: &str) -> Option<Move> {
        let (from, rest) = self.read_square(text)?;
        let (to, rest) = self.read_square(rest)?;
        rest.is_empty().then_some(Move { from, to })
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let forward = FORWARD[self.player];
        let pieces = self.grid.cells().filter(|&cell| self.grid.holds(self.player, cell));
        pieces
            .flat_map(move |from| {
                (-1..=1).map(move |aside| Move { from, to: shift(from, (forward, aside), 1) })
            })
            .filter(|&step| self.check(step).is_ok())
    }
}

impl Game for Breakthrough {
    type Move = Move;

    fn new(options: &Options) -> Result<Self, OptionError> {
        let size = options.get(SIZE, |text| within(text, 4..=MAX_SIDE))?;
        let mut grid = Grid::new(size, size);
        for depth in 0..2 {
            for col in 0..size {
                grid.put(0, (depth, col));
                grid.put(1, (size - 1 - depth, col));
            }
        }
        Ok(Self { grid, player: 0 })
    }

    fn rules(&self, player: usize) -> String {
        format!(
            "This is Breakthrough. You are Player {player}; your pieces are {} ({}) and move {}.\n\
             A piece steps one square forward: straight onto an empty square, \
             or diagonally to capture an opposing piece.\n\
             Reach the far row to win. A player who cannot move loses.\n\
             Reply with the square you leave and the square you enter: from a2 to a3 is [a2a3].",
            COLOURS[player],
            PIECES[player],
            ["up", "down"][player]
        )
    }

    fn draw(&self) -> String {
        let rank = |row| format!("{:2} | {}\n", row + 1, self.grid.draw_row(row, PIECES, " "));
        let ranks: String = (0..self.grid.rows).rev().map(rank).collect();
        let files: String = (0..self.grid.cols).flat_map(|col| [' ', file(col)]).collect();
        format!("Board:\n{ranks}    {files}")
    }

    fn player(&self) -> usize {
        self.player
    }

    fn parse(&self, action: &str) -> Result<Move, Malformed> {
        action::first(action, |text| self.read_move(text))
            .ok_or(Malformed("Write two squares in square brackets, with nothing between them."))
    }

    fn check(&self, Move { from, to }: Move) -> Result<(), Illegal> {
        let Self { grid, player } = self;
        require(grid.contains(from) && grid.contains(to), "That square is off the board.")?;
        require(grid.holds(*player, from), "You have no piece on that square.")?;
        let one_step = to.0 == from.0.wrapping_add_signed(FORWARD[*player]);
        require(one_step && to.1.abs_diff(from.1) <= 1, "A piece moves one square forward.")?;
        if to.1 == from.1 {
            require(grid.owner(to).is_none(), "A straight step needs an empty square.")
        } else {
            require(grid.holds(1 - player, to), "A diagonal step must capture.")
        }
    }

    fn moves(&self) -> Vec<Move> {
        self.legal_moves().collect()
    }

    fn play(&mut self, Move { from, to }: Move) {
        self.grid.lift(self.player, from);
        self.grid.put(self.player, to);
        self.player = 1 - self.player;
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = 1 - self.player;
        let far_row = [self.grid.rows - 1, 0][mover];
        let won = self.grid.occupies_row(mover, far_row) || self.legal_moves().next().is_none();
        won.then_some(Outcome::Winner(mover))
    }
}
