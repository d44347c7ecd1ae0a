//! Breakthrough as TextArena plays it: a diagonal step must capture. Row 0 is White's home row.

use rand::Rng;

use crate::game::legal;
use crate::grid::{Cell, Cells, Direction, Grid, MAX_SIDE, Wide, shift};
use crate::squares::{self, FromTo};
use crate::{
    FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, action, require,
};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "breakthrough",
    players: 2,
    summary: "Race a pawn to the far row, capturing diagonally",
    options: &[SIZE],
    textarena_id: Some("Breakthrough-v0"),
    rules_version: 1,
    open: |options| {
        Ok(match options.number(SIZE)? {
            size @ ..=8 => Breakthrough::<u64>::new(size).into(),
            size => Breakthrough::<Wide>::new(size).into(),
        })
    },
};

const SIZE: GameOption = GameOption::number("board_size", "8", 4..=MAX_SIDE);
const COLOURS: [&str; 2] = ["White", "Black"];
const SYMBOLS: &[u8; 3] = b".WB";
/// Each player's steps, the straight one in the middle.
const STEPS: [[Direction; 3]; 2] = [[(1, -1), (1, 0), (1, 1)], [(-1, -1), (-1, 0), (-1, 1)]];

type Move = FromTo<false>;

#[derive(Clone)]
struct Breakthrough<C> {
    grid: Grid<C>,
    player: usize,
    /// For each of the mover's steps, the squares that it can end on.
    targets: [C; 3],
}

impl<C: Cells> Breakthrough<C> {
    fn new(size: usize) -> Self {
        let mut grid = Grid::new(size, size);
        grid.put(0, grid.row(0) | grid.row(1));
        grid.put(1, grid.row(size - 2) | grid.row(size - 1));
        Self { targets: targets(&grid, 0), grid, player: 0 }
    }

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
}

#[inline(always)]
fn targets<C: Cells>(grid: &Grid<C>, player: usize) -> [C; 3] {
    let (own, theirs) = (grid.pieces[player], grid.pieces[1 - player]);
    let ahead = if player == 0 { grid.step(own, (1, 0)) } else { grid.step(own, (-1, 0)) };
    [grid.step(ahead, (0, -1)) & theirs, ahead & grid.empty(), grid.step(ahead, (0, 1)) & theirs]
}

impl<C: Cells> Game for Breakthrough<C> {
    type Move = Move;

    fn rules(&self, player: usize) -> String {
        format!(
            "This is Breakthrough. You are Player {player}; your pieces are {} ({}) and move {}.\n\
             A piece steps one square forward: straight onto an empty square, \
             or diagonally to capture an opposing piece.\n\
             Reach the far row to win. A player who cannot move loses.\n\
             Reply with the square you leave and the square you enter: from a2 to a3 is [a2a3].",
            COLOURS[player],
            char::from(SYMBOLS[1 + player]),
            ["up", "down"][player]
        )
    }

    fn draw(&self, page: &mut Page) {
        squares::draw(page.text("Board:"), &self.grid, SYMBOLS, 2);
    }

    fn player(&self) -> usize {
        self.player
    }

    fn parse(&self, action: &str) -> Result<Move, Malformed> {
        action::first(action, |text| self.read_move(text))
            .ok_or(Malformed("Write two squares in square brackets, with nothing between them."))
    }

    fn check(&self, step: Move) -> Result<(), Illegal> {
        step.check_ends(&self.grid, self.player)?;
        require(STEPS[self.player].contains(&step.offset()), "A piece moves one square forward.")?;
        if step.to.1 == step.from.1 {
            require(self.grid.is_empty(step.to), "A straight step needs an empty square.")
        } else {
            require(self.grid.holds(1 - self.player, step.to), "A diagonal step must capture.")
        }
    }

    fn moves(&self) -> Vec<Move> {
        legal(self, Move::each(&self.grid, self.player, &STEPS[self.player]))
    }

    fn random_move(&self, rng: &mut Luck) -> Move {
        let [left, straight, right] = self.targets.map(C::len);
        let rank = rng.random_range(0..left + straight + right);
        let way = usize::from(rank >= left) + usize::from(rank >= left + straight);
        let to = self.grid.cell(self.targets[way].nth(rank - [0, left, left + straight][way]));
        Move { from: shift(to, STEPS[1 - self.player][2 - way], 1), to }
    }

    fn play(&mut self, step: Move, _: &mut Luck) {
        step.make(&mut self.grid, self.player);
        self.player = 1 - self.player;
        self.targets = targets(&self.grid, self.player);
    }

    fn outcome(&self) -> Option<Outcome> {
        let (grid, [left, straight, right]) = (&self.grid, self.targets);
        let arrivals = grid.pieces[0] & grid.row(grid.rows - 1) | grid.pieces[1] & grid.row(0);
        let is_lost = arrivals.any() || (left | straight | right).is_zero();
        is_lost.then_some(Outcome::Loser(self.player))
    }
}
