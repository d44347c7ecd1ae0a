//! Nim, where taking the last object wins.

use crate::action::{self, Numbers};
use crate::options::list;
use crate::{FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, require};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "nim",
    players: 2,
    summary: "Take objects from one pile; the last one wins",
    options: &[PILES],
    textarena_id: Some("Nim-v0"),
    rules_version: 1,
    open: |options| {
        let read = |text: &str| list(text, 1..=1000).filter(|piles| piles.len() <= 100);
        Ok(Nim { piles: options.get(PILES, read)?, player: 0 }.into())
    },
};

const PILES: GameOption =
    GameOption::text("piles", "3,4,5", "up to 100 numbers from 1 to 1000 with commas between them");

#[derive(Clone)]
struct Nim {
    piles: Vec<usize>,
    player: usize,
}

impl Game for Nim {
    type Move = Numbers<2>;

    fn rules(&self, player: usize) -> String {
        format!(
            "This is Nim. You are Player {player}.\n\
             Take turns removing one or more objects from a single pile. Taking the very last one wins.\n\
             Reply [pile count]: to take 2 objects from pile 0, reply [0 2]."
        )
    }

    fn draw(&self, page: &mut Page) {
        page.text("Piles:");
        for (pile, &size) in self.piles.iter().enumerate() {
            page.text("\n  pile ").number(pile).text(": ").number(size);
        }
    }

    fn player(&self) -> usize {
        self.player
    }

    fn parse(&self, action: &str) -> Result<Numbers<2>, Malformed> {
        action::first(action, |text| action::several(text.split_whitespace(), action::number))
            .map(Numbers)
            .ok_or(Malformed("Write a pile and a count in square brackets, with a space between."))
    }

    fn check(&self, Numbers([pile, count]): Numbers<2>) -> Result<(), Illegal> {
        require(pile < self.piles.len(), "There is no such pile.")?;
        require(count > 0, "You must take something.")?;
        require(count <= self.piles[pile], "That pile does not hold so many.")
    }

    fn moves(&self) -> Vec<Numbers<2>> {
        let piles = self.piles.iter().enumerate();
        piles
            .flat_map(|(pile, &size)| (1..=size).map(move |count| Numbers([pile, count])))
            .collect()
    }

    fn play(&mut self, Numbers([pile, count]): Numbers<2>, _: &mut Luck) {
        self.piles[pile] -= count;
        self.player = 1 - self.player;
    }

    fn outcome(&self) -> Option<Outcome> {
        self.piles.iter().all(|&size| size == 0).then_some(Outcome::Loser(self.player))
    }
}
