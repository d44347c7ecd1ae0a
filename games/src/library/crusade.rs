//! Crusade: sixteen knights a side, and most captures wins.

use crate::game::legal;
use crate::grid::{Cells, Direction, Grid};
use crate::squares::{self, FromTo};
use crate::{FactSheet, Game, Illegal, Luck, Malformed, Outcome, Page, action, require};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "crusade",
    players: 2,
    summary: "Sixteen knights a side; most captures wins",
    options: &[],
    textarena_id: Some("Crusade-v0"),
    rules_version: 1,
    open: |_| Ok(Crusade::new().into()),
};

const SYMBOLS: &[u8; 3] = b".WB";
const MOVES: usize = 40;
const LEAPS: [Direction; 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

type Move = FromTo<true>;

#[derive(Clone)]
struct Crusade {
    grid: Grid,
    moves_made: usize,
}

impl Crusade {
    fn new() -> Self {
        let mut grid = Grid::new(8, 8);
        grid.pieces = [grid.row(0) | grid.row(1), grid.row(6) | grid.row(7)];
        Self { grid, moves_made: 0 }
    }
}

impl Game for Crusade {
    type Move = Move;

    fn rules(&self, player: usize) -> String {
        format!(
            "This is Crusade. You are Player {player} and your pieces are {}.\n\
             Every piece moves as a chess knight does, and captures an opposing piece by landing on it.\n\
             A player with no pieces loses. After {MOVES} moves in all, the one with more pieces wins.\n\
             Reply with the square you leave and the square you enter, as in {}.",
            char::from(SYMBOLS[1 + player]),
            ["[b1 c3]", "[b8 c6]"][player]
        )
    }

    fn draw(&self, page: &mut Page) {
        squares::draw(page.text("Moves made: ").number(self.moves_made), &self.grid, SYMBOLS, 1);
    }

    fn player(&self) -> usize {
        self.moves_made % 2
    }

    fn parse(&self, action: &str) -> Result<Move, Malformed> {
        action::first(action, |text| Move::read(&self.grid, text))
            .ok_or(Malformed("Write two squares in square brackets, with a space between."))
    }

    fn check(&self, leap: Move) -> Result<(), Illegal> {
        leap.check_ends(&self.grid, self.player())?;
        require(!self.grid.holds(self.player(), leap.to), "Your own piece is on that square.")?;
        require(LEAPS.contains(&leap.offset()), "That is not a knight's move.")
    }

    fn moves(&self) -> Vec<Move> {
        legal(self, Move::each(&self.grid, self.player(), &LEAPS))
    }

    fn play(&mut self, leap: Move, _: &mut Luck) {
        let player = self.player();
        leap.make(&mut self.grid, player);
        self.moves_made += 1;
    }

    /// Knights cannot all block each other, so a player with a piece has a move.
    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.moves_made == MOVES || !self.grid.pieces[self.player()].any();
        is_over.then(|| self.grid.by_count())
    }
}
