//! Minesweeper without flags. The mines are laid after the first move, clear of it.

use rand::seq::IndexedRandom;

use crate::action::{self, Numbers};
use crate::game::legal;
use crate::grid::{DIRECTIONS, shift};
use crate::page::digit;
use crate::{
    FactSheet, Game, GameOption, Illegal, Luck, Malformed, Opening, OptionError, Options, Outcome,
    Page, require,
};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "minesweeper",
    players: 1,
    summary: "Open every cell that holds no mine",
    options: &[ROWS, COLS, MINES, MAX_TURNS],
    textarena_id: Some("Minesweeper-v0"),
    rules_version: 1,
    open,
};

const ROWS: GameOption = GameOption::number("rows", "8", 4..=50);
const COLS: GameOption = GameOption::number("cols", "8", 4..=50);
const MINES: GameOption = GameOption::number("num_mines", "10", 1..=2491);
const MAX_TURNS: GameOption = GameOption::max_turns("100");

#[derive(Clone)]
struct Minesweeper {
    cols: usize,
    mines: usize,
    mined: Vec<bool>,
    /// Each cell as it is drawn.
    shown: Vec<u8>,
    /// The safe cells still closed: now, and after the first move, before which it is `None`.
    closed: usize,
    closed_at_first: Option<usize>,
    turns_left: usize,
}

fn open(options: &Options) -> Result<Opening, OptionError> {
    let cols = options.number(COLS)?;
    let cells = options.number(ROWS)? * cols;
    let mines = options.number_within(MINES, 0..=cells - 9)?;
    let (mined, shown, turns_left) =
        (vec![false; cells], vec![b'.'; cells], options.turns(MAX_TURNS)?);
    let closed = cells - mines;
    Ok(Minesweeper { cols, mines, mined, shown, closed, closed_at_first: None, turns_left }.into())
}

impl Minesweeper {
    fn rows(&self) -> usize {
        self.shown.len() / self.cols
    }

    fn around(&self, cell: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (rows, cols) = (self.rows(), self.cols);
        let cells = DIRECTIONS.iter().map(move |&way| shift((cell / cols, cell % cols), way, 1));
        cells.filter(move |it| it.0 < rows && it.1 < cols).map(move |(row, col)| row * cols + col)
    }

    fn lay_mines(&mut self, first: usize, rng: &mut Luck) {
        let is_far = |&cell: &usize| cell != first && self.around(first).all(|it| it != cell);
        let far: Vec<_> = (0..self.shown.len()).filter(is_far).collect();
        far.choose_multiple(rng, self.mines).for_each(|&cell| self.mined[cell] = true);
    }

    /// Opens a safe cell, and all around any that touches no mine.
    fn clear(&mut self, cell: usize) {
        let mut waiting = vec![cell];
        while let Some(cell) = waiting.pop() {
            if self.shown[cell] == b'.' {
                let around = self.around(cell);
                let mines = around.clone().filter(|&it| self.mined[it]).count();
                (self.shown[cell], self.closed) = (digit(mines), self.closed - 1);
                waiting.extend(around.filter(|_| mines == 0));
            }
        }
    }
}

impl Game for Minesweeper {
    type Move = Numbers<2>;

    fn rules(&self, _: usize) -> String {
        format!(
            "This is Minesweeper, with {} mines. Open every other cell within {} moves.\n\
             A dot is a closed cell. An open one shows how many of its eight neighbours are mines.\n\
             Your first move is safe. Opening a mine ends the game.\n\
             Reply [row column], counting from 0: row 3, column 2 is [3 2].",
            self.mines, self.turns_left
        )
    }

    fn draw(&self, page: &mut Page) {
        (0..self.cols).fold(page.text("Board:\n  "), |page, col| page.aligned(col, 3));
        for (row, cells) in self.shown.chunks(self.cols).enumerate() {
            page.text("\n")
                .aligned(row, 2)
                .text(" ")
                .cells(self.cols, |at| [b' ', cells[at], b' ']);
        }
    }

    fn parse(&self, action: &str) -> Result<Numbers<2>, Malformed> {
        action::first(action, action::tight_numbers)
            .ok_or(Malformed("Write a row and a column in square brackets, one space apart."))
    }

    fn check(&self, Numbers([row, col]): Numbers<2>) -> Result<(), Illegal> {
        require(row < self.rows() && col < self.cols, "That cell is off the board.")?;
        require(self.shown[row * self.cols + col] == b'.', "That cell is open already.")
    }

    fn moves(&self) -> Vec<Numbers<2>> {
        legal(self, (0..self.shown.len()).map(|cell| Numbers([cell / self.cols, cell % self.cols])))
    }

    fn play(&mut self, Numbers([row, col]): Numbers<2>, rng: &mut Luck) {
        let cell = row * self.cols + col;
        if self.closed_at_first.is_none() {
            self.lay_mines(cell, rng);
        }
        if self.mined[cell] {
            (self.shown[cell], self.turns_left) = (b'*', 0);
            return;
        }
        self.clear(cell);
        self.closed_at_first.get_or_insert(self.closed);
        self.turns_left -= 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.closed == 0 || self.turns_left == 0).then(|| self.forfeit())
    }

    /// The share of the safe cells that the first move left closed, and that are open now.
    fn forfeit(&self) -> Outcome {
        match self.closed_at_first {
            None => Outcome::Score(0.0),
            Some(0) => Outcome::Score(1.0),
            Some(closed) => Outcome::share(closed - self.closed, closed),
        }
    }
}
