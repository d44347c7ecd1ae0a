//! Alquerque as TextArena plays it: every point has diagonals, and jumps are single and optional.

use crate::game::legal;
use crate::grid::{Cell, Cells, DIRECTIONS, Direction, Grid};
use crate::squares::{self, FromTo};
use crate::{FactSheet, Game, Illegal, Luck, Malformed, Outcome, Page, action, require};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "alquerque",
    players: 2,
    summary: "Step forward or jump to capture, on a 5x5 board",
    options: &[],
    textarena_id: Some("Alquerque-v0"),
    rules_version: 1,
    open: |_| Ok(Alquerque::new().into()),
};

const SYMBOLS: &[u8; 3] = b".RB";
const FORWARD: [isize; 2] = [1, -1];
const MOVES: usize = 60;
#[rustfmt::skip]
const STEPS_AND_JUMPS: [Direction; 14] = [
    (-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1),
    (-2, -2), (-2, 0), (-2, 2), (0, -2), (0, 2), (2, -2), (2, 0), (2, 2),
];

type Move = FromTo<true>;

#[derive(Clone)]
struct Alquerque {
    grid: Grid,
    moves_made: usize,
}

/// The point that a jump passes over, or nothing if this is no jump.
fn jumped(from_to: Move) -> Option<Cell> {
    let Move { from, to } = from_to;
    matches!(from_to.offset(), (-2 | 0 | 2, -2 | 0 | 2))
        .then(|| (from.0.midpoint(to.0), from.1.midpoint(to.1)))
}

impl Alquerque {
    fn new() -> Self {
        let mut grid = Grid::new(5, 5);
        grid.pieces = [grid.row(0) | grid.row(1), grid.row(3) | grid.row(4)];
        Self { grid, moves_made: 0 }
    }

    fn can_move(&self, player: usize) -> bool {
        let grid = &self.grid;
        DIRECTIONS.iter().any(|&way| {
            let next = grid.step(grid.pieces[player], way);
            let steps = if way.0 == FORWARD[player] { next } else { 0 };
            ((steps | grid.step(next & grid.pieces[1 - player], way)) & grid.empty()).any()
        })
    }
}

impl Game for Alquerque {
    type Move = Move;

    fn rules(&self, player: usize) -> String {
        format!(
            "This is Alquerque. You are Player {player}; your pieces are {} and move {}.\n\
             A piece steps one point forward, straight or diagonally, onto an empty point. \
             Or it jumps one opposing piece, in any direction, and that piece is removed.\n\
             A player who is left without a move, even by their own, loses. \
             After {MOVES} moves in all, the one with more pieces wins.\n\
             Reply with the point you leave and the point you enter, as in {}.",
            char::from(SYMBOLS[1 + player]),
            ["up", "down"][player],
            ["[a2 a3]", "[b4 b3]"][player]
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
            .ok_or(Malformed("Write two points in square brackets, with a space between."))
    }

    fn check(&self, from_to: Move) -> Result<(), Illegal> {
        let (player, (down, right)) = (self.player(), from_to.offset());
        from_to.check_ends(&self.grid, player)?;
        require(self.grid.is_empty(from_to.to), "That point is taken.")?;
        let is_allowed = match jumped(from_to) {
            Some(point) => self.grid.holds(1 - player, point),
            None => down == FORWARD[player] && right.abs() <= 1,
        };
        require(is_allowed, "A piece steps one point forward, or jumps an opposing piece.")
    }

    fn moves(&self) -> Vec<Move> {
        legal(self, Move::each(&self.grid, self.player(), &STEPS_AND_JUMPS))
    }

    fn play(&mut self, from_to: Move, _: &mut Luck) {
        let player = self.player();
        self.grid.clear(jumped(from_to).map_or(0, |point| self.grid.at(point)));
        from_to.make(&mut self.grid, player);
        self.moves_made += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        let stuck = (0..2).find(|&player| !self.can_move(player));
        stuck.map(Outcome::Loser).or((self.moves_made == MOVES).then(|| self.grid.by_count()))
    }
}
