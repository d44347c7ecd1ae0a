//! Nim, where taking the last object wins.

use std::fmt;

use crate::action;
use crate::game::{Game, Illegal, Malformed, Outcome, require};
use crate::options::{GameOption, OptionError, Options, within};
use crate::registry::{FactSheet, build};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "nim",
    players: 2,
    summary: "Take objects from one pile; the last one wins",
    options: &[PILES],
    textarena_id: "Nim-v0",
    rules_version: 1,
    build: build::<Nim>,
};

const PILES: GameOption = GameOption {
    name: "piles",
    default: "3,4,5",
    expects: "up to 100 numbers from 1 to 1000 with commas between them",
};

#[derive(Clone)]
struct Nim {
    piles: Vec<usize>,
    player: usize,
}

#[derive(Clone, Copy)]
struct Take {
    pile: usize,
    count: usize,
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{} {}]", self.pile, self.count)
    }
}

fn read_take(text: &str) -> Option<Take> {
    let (pile, count) = text.trim().split_once(char::is_whitespace)?;
    Some(Take { pile: action::number(pile)?, count: action::number(count.trim_start())? })
}

/// Reads `3,4,5`, or `[3, 4, 5]` as TextArena's own option is written.
fn read_piles(text: &str) -> Option<Vec<usize>> {
    let list = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let piles: Option<Vec<_>> = list.split(',').map(|size| within(size, 1..=1000)).collect();
    piles.filter(|piles| piles.len() <= 100)
}

impl Game for Nim {
    type Move = Take;

    fn new(options: &Options) -> Result<Self, OptionError> {
        Ok(Self { piles: options.get(PILES, read_piles)?, player: 0 })
    }

    fn rules(&self, player: usize) -> String {
        format!(
            "This is Nim. You are Player {player}.\n\
             Take turns removing one or more objects from a single pile. Taking the very last one wins.\n\
             Reply [pile count]: to take 2 objects from pile 0, reply [0 2]."
        )
    }

    fn draw(&self) -> String {
        let piles = self.piles.iter().enumerate();
        let lines: String = piles.map(|(pile, size)| format!("\n  pile {pile}: {size}")).collect();
        format!("Piles:{lines}")
    }

    fn player(&self) -> usize {
        self.player
    }

    fn parse(&self, action: &str) -> Result<Take, Malformed> {
        action::first(action, read_take)
            .ok_or(Malformed("Write a pile and a count in square brackets, with a space between."))
    }

    fn check(&self, Take { pile, count }: Take) -> Result<(), Illegal> {
        require(pile < self.piles.len(), "There is no such pile.")?;
        require(count > 0, "You must take something.")?;
        require(count <= self.piles[pile], "That pile does not hold so many.")
    }

    fn moves(&self) -> Vec<Take> {
        let piles = self.piles.iter().enumerate();
        piles.flat_map(|(pile, &size)| (1..=size).map(move |count| Take { pile, count })).collect()
    }

    fn play(&mut self, Take { pile, count }: Take) {
        self.piles[pile] -= count;
        self.player = 1 - self.player;
    }

    fn outcome(&self) -> Option<Outcome> {
        self.piles.iter().all(|&size| size == 0).then_some(Outcome::Winner(1 - self.player))
    }
}
