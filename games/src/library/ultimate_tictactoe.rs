//! Nine games of tic-tac-toe, each of them a cell of a tenth.

use super::tictactoe::{FULL, MARKS, TicTacToe};
use crate::action::{self, Numbers};
use crate::game::legal;
use crate::page::digit;
use crate::{FactSheet, Game, Illegal, Luck, Malformed, Outcome, Page, require};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "ultimate-tictactoe",
    players: 2,
    summary: "Nine small boards; each move picks the opponent's board",
    options: &[],
    textarena_id: Some("UltimateTicTacToe-v0"),
    rules_version: 1,
    open: |_| Ok(Ultimate::default().into()),
};

#[derive(Clone, Default)]
struct Ultimate {
    /// A board that has been won is full of the winner's marks.
    boards: [TicTacToe; 9],
    won: TicTacToe,
    /// The board that the next move must be on.
    forced: Option<usize>,
    player: usize,
}

fn read_move(text: &str) -> Option<Numbers<2>> {
    let digits = action::two_symbols(text.trim()).filter(|it| it.iter().all(u8::is_ascii_digit))?;
    Some(Numbers(digits.map(|digit| usize::from(digit - b'0'))))
}

impl Game for Ultimate {
    type Move = Numbers<2>;

    fn rules(&self, player: usize) -> String {
        format!(
            "This is ultimate tic-tac-toe. You are Player {player} and your mark is {}.\n\
             Three marks in a line win a small board, and three small boards in a line win the game.\n\
             The cell that you mark names the board that your opponent must play on next, \
             unless that board is won or full.\n\
             Reply [board cell], both from 0 to 8: the last cell of the middle board is [4 8].",
            char::from(MARKS[player])
        )
    }

    fn draw(&self, page: &mut Page) {
        page.text("Board:");
        for row in 0..9 {
            if row == 3 || row == 6 {
                page.text("\n").repeat(b'-', 57);
            }
            for (board, gap) in (row / 3 * 3..).zip(["\n", "| ", "| "]) {
                page.text(gap).cells(3, |col| {
                    let cell = row % 3 * 3 + col;
                    match self.boards[board].owner(cell) {
                        Some(player) => [b' ', b' ', MARKS[player], b' ', b' ', b' '],
                        None => [b'[', digit(board), b',', digit(cell), b']', b' '],
                    }
                });
            }
            page.unspace();
        }
        match self.forced {
            Some(board) => page.text("\nNext board: ").number(board),
            None => page.text("\nNext board: any"),
        };
    }

    fn player(&self) -> usize {
        self.player
    }

    fn parse(&self, action: &str) -> Result<Numbers<2>, Malformed> {
        action::first(action, read_move)
            .ok_or(Malformed("Write a board and a cell, one digit each, in square brackets."))
    }

    fn check(&self, Numbers([board, cell]): Numbers<2>) -> Result<(), Illegal> {
        require(board < 9 && cell < 9, "Boards and cells are numbered from 0 to 8.")?;
        require(self.boards[board].owner(cell).is_none(), "That cell is taken.")?;
        require(self.forced.is_none_or(|it| it == board), "You were sent to another board.")
    }

    fn moves(&self) -> Vec<Numbers<2>> {
        let cells = self.forced.map_or(0..81, |board| 9 * board..9 * board + 9);
        legal(self, cells.map(|cell| Numbers([cell / 9, cell % 9])))
    }

    fn play(&mut self, Numbers([board, cell]): Numbers<2>, _: &mut Luck) {
        let (player, small) = (self.player, &mut self.boards[board]);
        small.marks[player] |= 1 << cell;
        if small.winner().is_some() {
            (small.marks[player], small.marks[1 - player]) = (FULL, 0);
            self.won.marks[player] |= 1 << board;
        }
        self.forced = (self.boards[cell].taken() != FULL).then_some(cell);
        self.player = 1 - player;
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_full = self.boards.iter().all(|board| board.taken() == FULL);
        self.won.winner().map(Outcome::Winner).or(is_full.then_some(Outcome::Draw))
    }
}
