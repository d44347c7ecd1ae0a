//! The Tower of Hanoi. As in TextArena, a disk may be put back where it came from.

use std::fmt;

use crate::game::legal;
use crate::{
    FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, action, require,
};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "tower-of-hanoi",
    players: 1,
    summary: "Move a stack of disks, never a larger onto a smaller",
    options: &[DISKS, MAX_TURNS],
    textarena_id: Some("TowerOfHanoi-v0"),
    rules_version: 1,
    open: |options| {
        let (disks, turns_left) = (options.number(DISKS)?, options.turns(MAX_TURNS)?);
        Ok(Hanoi { towers: [(1 << disks) - 1, 0, 0], disks, turns_left }.into())
    },
};

const DISKS: GameOption = GameOption::number("num_disks", "3", 1..=16);
const MAX_TURNS: GameOption = GameOption::max_turns("14");
const NAMES: [&str; 3] = ["A", "B", "C"];

#[derive(Clone)]
struct Hanoi {
    /// A bit for each disk, the smallest lowest.
    towers: [u32; 3],
    disks: usize,
    turns_left: usize,
}

#[derive(Clone, Copy)]
struct Move {
    from: usize,
    to: usize,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{} {}]", NAMES[self.from], NAMES[self.to])
    }
}

fn read_move(text: &str) -> Option<Move> {
    let tower = |letter: u8| b"abc".iter().position(|&it| it == letter.to_ascii_lowercase());
    let [from, to] = action::two_symbols(text)?.map(tower);
    Some(Move { from: from?, to: to? })
}

impl Hanoi {
    /// The disks on the last tower that will never have to move again.
    fn settled(&self) -> usize {
        (self.towers[2] << (32 - self.disks)).leading_ones() as usize
    }
}

impl Game for Hanoi {
    type Move = Move;

    fn rules(&self, _: usize) -> String {
        format!(
            "This is the Tower of Hanoi. Bring every disk to tower C within {} moves.\n\
             Each tower is listed from the bottom up. A move takes the top disk of one tower \
             to another, and never onto a smaller disk.\n\
             Reply with the two towers: from A to C is [A C].",
            self.turns_left
        )
    }

    fn draw(&self, page: &mut Page) {
        page.text("Towers:");
        for (name, tower) in NAMES.into_iter().zip(self.towers) {
            page.text("\n").text(name).text(": [");
            for (at, disk) in (0..self.disks).rev().filter(|it| tower >> it & 1 == 1).enumerate() {
                page.text(if at == 0 { "" } else { ", " }).number(disk + 1);
            }
            page.text("]");
        }
    }

    fn parse(&self, action: &str) -> Result<Move, Malformed> {
        action::first(action, read_move)
            .ok_or(Malformed("Write the letters of two towers in square brackets."))
    }

    fn check(&self, Move { from, to }: Move) -> Result<(), Illegal> {
        require(self.towers[from] != 0, "That tower is empty.")?;
        let top = |tower: usize| self.towers[tower].trailing_zeros();
        require(top(from) <= top(to), "A disk may not go onto a smaller one.")
    }

    fn moves(&self) -> Vec<Move> {
        legal(self, (0..9).map(|pair| Move { from: pair / 3, to: pair % 3 }))
    }

    fn play(&mut self, Move { from, to }: Move, _: &mut Luck) {
        let disk = 1 << self.towers[from].trailing_zeros();
        self.towers[from] ^= disk;
        self.towers[to] |= disk;
        self.turns_left -= 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.settled() == self.disks || self.turns_left == 0).then(|| self.forfeit())
    }

    fn forfeit(&self) -> Outcome {
        Outcome::share(self.settled(), self.disks)
    }
}
