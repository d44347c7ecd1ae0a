//! Lines of Action. As in TextArena, only the mover's pieces are tested for a win.

use crate::grid::{Cell, Cells, DIRECTIONS, Direction, Grid, shift};
use crate::page::digit;
use crate::squares::{FromTo, read_square};
use crate::{FactSheet, Game, Illegal, Luck, Malformed, Outcome, Page, action, require};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "lines-of-action",
    players: 2,
    summary: "Bring all your pieces together",
    options: &[],
    textarena_id: Some("LinesOfAction-v0"),
    rules_version: 1,
    open: |_| Ok(LinesOfAction::new().into()),
};

const SYMBOLS: &[u8; 3] = b" OX";
const OPENING: [u64; 2] = [0x7e00_0000_0000_007e, 0x0081_8181_8181_8100];
const QUIET_MOVES: usize = 60;
const THREEFOLD: usize = 3;

type Move = FromTo<false>;

#[derive(Clone)]
struct LinesOfAction {
    grid: Grid,
    player: usize,
    /// Each board from the last capture on, with the player who made it.
    repeatable: Vec<([u64; 2], usize)>,
}

impl LinesOfAction {
    fn new() -> Self {
        let mut grid = Grid::new(8, 8);
        grid.pieces = OPENING;
        Self { grid, player: 0, repeatable: vec![(OPENING, 0)] }
    }

    /// The move must end the action, and needs no brackets.
    fn read_move(&self, action: &str) -> Option<Move> {
        let text = if action::is_bare(action) { action } else { action.trim_end() };
        let last_square = |text: &str| {
            let (rest, square) = text.split_at_checked(text.len().checked_sub(2)?)?;
            Some((rest.len(), read_square(&self.grid, square.as_bytes())?))
        };
        let (end, to) = last_square(text.strip_suffix(']').unwrap_or(text))?;
        let (_, from) =
            last_square(text[..end].trim_end_matches(|c: char| c == '>' || c.is_whitespace()))?;
        Some(Move { from, to })
    }

    /// The pieces of both players on the whole line through `cell`.
    fn pieces_in_line(&self, cell: Cell, (down, right): Direction) -> usize {
        let line = (-7..=7).map(|steps| shift(cell, (down * steps, right * steps), 1));
        line.filter(|&cell| self.grid.contains(cell) && !self.grid.is_empty(cell)).count()
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let pieces = self.grid.pieces[self.player].indices().map(|index| self.grid.cell(index));
        let leap = |from, way| Move { from, to: shift(from, way, self.pieces_in_line(from, way)) };
        let leaps = pieces.flat_map(move |from| DIRECTIONS.iter().map(move |&way| leap(from, way)));
        leaps.filter(|&leap| self.check(leap).is_ok())
    }

    fn is_connected(&self, pieces: u64) -> bool {
        let mut group = pieces & pieces.wrapping_neg();
        loop {
            let grown = DIRECTIONS.iter().fold(group, |all, &way| all | self.grid.step(group, way));
            if grown & pieces == group {
                return group == pieces;
            }
            group = grown & pieces;
        }
    }
}

impl Game for LinesOfAction {
    type Move = Move;

    fn rules(&self, player: usize) -> String {
        format!(
            "This is Lines of Action. You are Player {player} and your pieces are {}.\n\
             A piece moves along a rank, file or diagonal, by exactly as many squares as there are \
             pieces on that whole line.\n\
             It may pass over your own pieces but not land on them, \
             and may capture an opposing piece but not pass over one.\n\
             You win when your move leaves all your pieces touching, corners included. \
             A player who cannot move loses.\n\
             {QUIET_MOVES} moves without a capture, or the same position three times, is a draw.\n\
             End your reply with the square you leave and the square you enter, as in {}.",
            char::from(SYMBOLS[1 + player]),
            ["[b1b3]", "[a2c2]"][player]
        )
    }

    fn draw(&self, page: &mut Page) {
        const FILES: &str = "\n    a   b   c   d   e   f   g   h";
        const RULE: &str = "\n  +---+---+---+---+---+---+---+---+";
        page.text("Board:").text(FILES);
        for row in (0..8).rev() {
            let (rank, symbol) = (digit(row + 1), self.grid.symbols(row, SYMBOLS));
            page.text(RULE).ascii([b'\n', rank, b' ', b'|']);
            page.cells(8, |col| [b' ', symbol(col), b' ', b'|']).ascii([b' ', rank]);
        }
        page.text(RULE).text(FILES);
    }

    fn player(&self) -> usize {
        self.player
    }

    fn parse(&self, action: &str) -> Result<Move, Malformed> {
        self.read_move(action).ok_or(Malformed("End with two squares in square brackets."))
    }

    fn check(&self, leap: Move) -> Result<(), Illegal> {
        leap.check_ends(&self.grid, self.player)?;
        require(!self.grid.holds(self.player, leap.to), "Your own piece is on that square.")?;
        let (down, right) = leap.offset();
        let (way, length) = ((down.signum(), right.signum()), down.abs().max(right.abs()) as usize);
        require(shift(leap.from, way, length) == leap.to, "A piece moves in a straight line.")?;
        let is_as_far = length == self.pieces_in_line(leap.from, way);
        require(is_as_far, "A piece moves as many squares as its line has pieces.")?;
        let mut passed = (1..length).map(|steps| shift(leap.from, way, steps));
        let is_blocked = passed.any(|cell| self.grid.holds(1 - self.player, cell));
        require(!is_blocked, "An opposing piece is in the way.")
    }

    fn moves(&self) -> Vec<Move> {
        self.legal_moves().collect()
    }

    fn play(&mut self, leap: Move, _: &mut Luck) {
        if !self.grid.is_empty(leap.to) {
            self.repeatable.clear();
        }
        leap.make(&mut self.grid, self.player);
        self.repeatable.push((self.grid.pieces, self.player));
        self.player = 1 - self.player;
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = 1 - self.player;
        let times = self.repeatable.iter().filter(|&&it| it == (self.grid.pieces, mover)).count();
        if self.is_connected(self.grid.pieces[mover]) {
            Some(Outcome::Winner(mover))
        } else if self.repeatable.len() > QUIET_MOVES || times >= THREEFOLD {
            Some(Outcome::Draw)
        } else {
            self.legal_moves().next().is_none().then_some(Outcome::Winner(mover))
        }
    }
}
