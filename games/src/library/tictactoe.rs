//! Tic-tac-toe on cells numbered 0 to 8.

use crate::action::{self, Numbers};
use crate::game::legal;
use crate::page::digit;
use crate::{FactSheet, Game, Illegal, Luck, Malformed, Outcome, Page, require};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "tictactoe",
    players: 2,
    summary: "Three marks in a line on a 3x3 board",
    options: &[],
    textarena_id: Some("TicTacToe-v0"),
    rules_version: 1,
    open: |_| Ok(TicTacToe::default().into()),
};

pub(super) const MARKS: [u8; 2] = *b"OX";
/// Each octal digit is one row of the board.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
pub(super) const FULL: u16 = 0o777;

#[derive(Clone, Copy, Default)]
pub(super) struct TicTacToe {
    pub marks: [u16; 2],
    player: usize,
}

impl TicTacToe {
    pub fn taken(self) -> u16 {
        self.marks[0] | self.marks[1]
    }

    pub fn owner(self, cell: usize) -> Option<usize> {
        self.marks.iter().position(|marks| marks >> cell & 1 == 1)
    }

    pub fn winner(self) -> Option<usize> {
        let has_line = |marks: &u16| LINES.iter().filter(|&line| line & !marks == 0).count() > 0;
        self.marks.iter().position(has_line)
    }
}

impl Game for TicTacToe {
    type Move = Numbers<1>;

    fn rules(&self, player: usize) -> String {
        format!(
            "This is tic-tac-toe. You are Player {player} and your mark is {}.\n\
             Take turns marking a free cell. Three of your marks in a row, column or diagonal win.\n\
             A free cell shows its number, from 0 to 8. To mark the middle one, reply [4].",
            char::from(MARKS[player])
        )
    }

    fn draw(&self, page: &mut Page) {
        let mut drawing =
            *b"Board:\n\n 0 | 1 | 2 \n---+---+---\n 3 | 4 | 5 \n---+---+---\n 6 | 7 | 8 ";
        for cell in 0..9 {
            let [first, second] = self.marks.map(|marks| usize::from(marks >> cell & 1));
            drawing[9 + cell / 3 * 24 + cell % 3 * 4] =
                [digit(cell), MARKS[0], MARKS[1]][first + 2 * second];
        }
        page.ascii(drawing);
    }

    fn player(&self) -> usize {
        self.player
    }

    fn parse(&self, action: &str) -> Result<Numbers<1>, Malformed> {
        action::first(action, |text| action::number(text.trim()).map(|cell| Numbers([cell])))
            .ok_or(Malformed("Write a cell's number in square brackets."))
    }

    fn check(&self, Numbers([cell]): Numbers<1>) -> Result<(), Illegal> {
        require(cell < 9, "There is no such cell.")?;
        require(self.taken() >> cell & 1 == 0, "That cell is taken.")
    }

    fn moves(&self) -> Vec<Numbers<1>> {
        legal(self, (0..9).map(|cell| Numbers([cell])))
    }

    fn play(&mut self, Numbers([cell]): Numbers<1>, _: &mut Luck) {
        self.marks[self.player] |= 1 << cell;
        self.player = 1 - self.player;
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner().map(Outcome::Winner).or((self.taken() == FULL).then_some(Outcome::Draw))
    }
}
