//! Lights Out. Each deal is some presses on a dark board, so the same presses solve it.

use rand::Rng;

use crate::action::{self, Numbers};
use crate::way::Way;
use crate::{FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, require};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "lights-out",
    players: 1,
    summary: "Turn off every light; a press flips its neighbours too",
    options: &[SIZE, MAX_TURNS],
    textarena_id: Some("LightsOut-v0"),
    rules_version: 1,
    open: |options| {
        let (size, turns_left) = (options.number(SIZE)?, options.number(MAX_TURNS)?);
        Ok(LightsOut { size, lights: vec![false; size * size], lit_at_first: 0, turns_left }.into())
    },
};

const SIZE: GameOption = GameOption::number("size", "5", 2..=26);
const MAX_TURNS: GameOption = GameOption::max_turns("20");

#[derive(Clone)]
struct LightsOut {
    size: usize,
    lights: Vec<bool>,
    lit_at_first: usize,
    turns_left: usize,
}

impl LightsOut {
    fn press(&mut self, cell: usize) {
        let beside = Way::ALL.map(|way| way.beside(cell, self.size, self.size));
        beside.into_iter().flatten().chain([cell]).for_each(|cell| self.lights[cell] ^= true);
    }

    fn lit(&self) -> usize {
        self.lights.iter().filter(|&&is_on| is_on).count()
    }
}

impl Game for LightsOut {
    type Move = Numbers<2>;

    fn deal(&mut self, rng: &mut Luck) {
        while self.lit_at_first == 0 {
            for _ in 0..rng.random_range(5..=15).min(self.turns_left) {
                self.press(rng.random_range(0..self.lights.len()));
            }
            self.lit_at_first = self.lit();
        }
    }

    fn rules(&self, _: usize) -> String {
        "This is Lights Out. Turn every light off: O is on, and a dot is off.\n\
         A press flips one light and those above, below and beside it.\n\
         Reply with [row column] and nothing else, counting from 0: row 1, column 0 is [1 0]."
            .into()
    }

    fn draw(&self, page: &mut Page) {
        page.text("Moves left: ").number(self.turns_left).text("\n   ").column_numbers(self.size);
        for (row, lights) in self.lights.chunks(self.size).enumerate() {
            let light = |col: usize| [b' ', if lights[col] { b'O' } else { b'.' }];
            page.text("\n").number(row).text(":").cells(self.size, light);
        }
    }

    fn parse(&self, action: &str) -> Result<Numbers<2>, Malformed> {
        (action::only(action).and_then(action::unpadded_words))
            .and_then(|words| action::several(words, action::number).map(Numbers))
            .ok_or(Malformed("Write a row and a column in square brackets, and nothing else."))
    }

    fn check(&self, Numbers([row, col]): Numbers<2>) -> Result<(), Illegal> {
        require(row < self.size && col < self.size, "That light is off the board.")
    }

    fn moves(&self) -> Vec<Numbers<2>> {
        (0..self.lights.len()).map(|cell| Numbers([cell / self.size, cell % self.size])).collect()
    }

    fn play(&mut self, Numbers([row, col]): Numbers<2>, _: &mut Luck) {
        self.press(row * self.size + col);
        self.turns_left -= 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.turns_left == 0 || self.lit() == 0).then(|| self.forfeit())
    }

    /// Below zero if more lights are on than were at first.
    fn forfeit(&self) -> Outcome {
        Outcome::Score(1.0 - self.lit() as f64 / self.lit_at_first as f64)
    }
}
