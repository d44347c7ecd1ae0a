//! Checkers as TextArena plays it: one jump a move, and never forced. Row 0 is the top.

use crate::action::{self, Numbers};
use crate::grid::{Cell, Cells, Direction, Grid, shift};
use crate::{FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, require};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "checkers",
    players: 2,
    summary: "Draughts with single, optional jumps",
    options: &[MAX_TURNS],
    textarena_id: Some("Checkers-v0"),
    rules_version: 1,
    open: |options| Ok(Checkers::new(options.turns(MAX_TURNS)?).into()),
};

const MAX_TURNS: GameOption = GameOption::max_turns("100");
const DIAGONALS: [Direction; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
const FORWARD: [isize; 2] = [-1, 1];
const FAR_ROW: [usize; 2] = [0, 7];
const DARK_SQUARES: u64 = 0x55aa_55aa_55aa_55aa;

#[derive(Clone)]
struct Checkers {
    grid: Grid,
    kings: u64,
    player: usize,
    turns_left: usize,
}

fn read_move(text: &str) -> Option<Numbers<4>> {
    let digit = |word: &str| action::number(word).filter(|_| word.len() == 1);
    action::several(text.split_whitespace(), digit).map(Numbers)
}

impl Checkers {
    fn new(turns_left: usize) -> Self {
        let mut grid = Grid::new(8, 8);
        grid.pieces = [DARK_SQUARES & !0 << 40, DARK_SQUARES & !0 >> 40];
        Self { grid, kings: 0, player: 0, turns_left }
    }

    /// The squares that the mover's steps in this direction end on, and those that the jumps do.
    fn targets(&self, direction: Direction) -> [u64; 2] {
        let Self { grid, player, .. } = self;
        let able = if direction.0 == FORWARD[*player] { grid.all } else { self.kings };
        let next = grid.step(grid.pieces[*player] & able, direction);
        [next, grid.step(next & grid.pieces[1 - player], direction)].map(|it| it & grid.empty())
    }

    fn legal_moves(&self) -> impl Iterator<Item = Numbers<4>> {
        DIAGONALS.into_iter().flat_map(move |way @ (down, right)| {
            (1..).zip(self.targets(way)).flat_map(move |(length, targets)| {
                targets.indices().map(move |index| {
                    let to = self.grid.cell(index);
                    let from = shift(to, (-down, -right), length);
                    Numbers([from.0, from.1, to.0, to.1])
                })
            })
        })
    }
}

fn ends(Numbers([a, b, c, d]): Numbers<4>) -> (Cell, Cell) {
    ((a, b), (c, d))
}

impl Game for Checkers {
    type Move = Numbers<4>;

    fn rules(&self, player: usize) -> String {
        format!(
            "This is checkers. You are Player {player}; your pieces are {}.\n\
             A piece steps diagonally forward onto an empty square, or jumps one opposing piece, \
             which is removed. Jumps are single, and never forced.\n\
             A piece that reaches the far row becomes a king, drawn as a capital, \
             and may go backward too.\n\
             A player who cannot move loses. After {} moves in all, it is a draw.\n\
             Reply with the row and column that you leave and those that you enter, as in {}.",
            ["r (Red) and move up", "b (Black) and move down"][player],
            self.turns_left,
            ["[5 2 4 3]", "[2 1 3 2]"][player]
        )
    }

    fn draw(&self, page: &mut Page) {
        page.text("Board:\n     0  1  2  3  4  5  6  7\n   +-------------------------");
        for row in 0..8 {
            let [men, kings] = [b".rb", b".RB"].map(|symbols| self.grid.symbols(row, symbols));
            let symbol = |col| if self.kings.has(8 * row + col) { kings(col) } else { men(col) };
            page.text("\n ").number(row).text(" |").cells(8, |col| [b' ', symbol(col), b' ']);
        }
    }

    fn player(&self) -> usize {
        self.player
    }

    fn parse(&self, action: &str) -> Result<Numbers<4>, Malformed> {
        action::first(action, read_move)
            .ok_or(Malformed("Write four digits in square brackets, with spaces between them."))
    }

    fn check(&self, candidate: Numbers<4>) -> Result<(), Illegal> {
        let ((from, to), grid) = (ends(candidate), &self.grid);
        require(grid.contains(from) && grid.contains(to), "That square is off the board.")?;
        require(grid.holds(self.player, from), "You have no piece on that square.")?;
        require(grid.is_empty(to), "That square is taken.")?;
        let length = to.0.abs_diff(from.0);
        let way = (to.0.cmp(&from.0) as isize, to.1.cmp(&from.1) as isize);
        let is_short = length <= 2 && length == to.1.abs_diff(from.1);
        require(is_short, "A piece steps one square or jumps two, diagonally.")?;
        let is_king = self.kings.has(grid.index(from));
        require(way.0 == FORWARD[self.player] || is_king, "Only a king goes backward.")?;
        let is_over_theirs = grid.holds(1 - self.player, shift(from, way, 1));
        require(length == 1 || is_over_theirs, "A jump must pass over an opposing piece.")
    }

    fn moves(&self) -> Vec<Numbers<4>> {
        self.legal_moves().collect()
    }

    fn play(&mut self, legal: Numbers<4>, _: &mut Luck) {
        let ((from, to), grid) = (ends(legal), &mut self.grid);
        let is_king = self.kings.has(grid.index(from)) || to.0 == FAR_ROW[self.player];
        let mut vacated = grid.at(from);
        if to.0.abs_diff(from.0) == 2 {
            vacated |= grid.at((from.0.midpoint(to.0), from.1.midpoint(to.1)));
        }
        grid.clear(vacated);
        grid.put(self.player, grid.at(to));
        self.kings = self.kings & !vacated | if is_king { grid.at(to) } else { 0 };
        (self.player, self.turns_left) = (1 - self.player, self.turns_left - 1);
    }

    fn outcome(&self) -> Option<Outcome> {
        // As in TextArena, the last turn wins only by taking the last piece.
        if self.turns_left == 0 && self.grid.pieces[self.player].any() {
            return Some(Outcome::Draw);
        }
        self.legal_moves().next().is_none().then_some(Outcome::Loser(self.player))
    }
}
