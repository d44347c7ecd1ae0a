//! Guess the number, told only whether it is higher or lower. No guess may be made twice.

use rand::Rng;

use crate::action::{self, Numbers};
use crate::game::legal;
use crate::{FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, require};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "guess-the-number",
    players: 1,
    summary: "Find a hidden number from higher and lower",
    options: &[LEAST, MOST, MAX_TURNS],
    textarena_id: Some("GuessTheNumber-v0"),
    rules_version: 1,
    open: |options| {
        let (least, turns) = (options.number(LEAST)?, options.turns(MAX_TURNS)?);
        let most = options.number_within(MOST, least + 1..=usize::MAX)?;
        Ok(Guessing { least, most, turns, secret: 0, guesses: Vec::new() }.into())
    },
};

const LEAST: GameOption = GameOption::number("min_number", "1", 0..=9_999);
const MOST: GameOption = GameOption::number("max_number", "20", 1..=10_000);
const MAX_TURNS: GameOption = GameOption::max_turns("10");

#[derive(Clone)]
struct Guessing {
    least: usize,
    most: usize,
    turns: usize,
    secret: usize,
    guesses: Vec<usize>,
}

impl Game for Guessing {
    type Move = Numbers<1>;

    fn deal(&mut self, rng: &mut Luck) {
        self.secret = rng.random_range(self.least..=self.most);
    }

    fn rules(&self, _: usize) -> String {
        format!(
            "Find the hidden number, which is from {} to {}. No guess may be made twice.\n\
             Reply with a guess, such as [{}].",
            self.least,
            self.most,
            self.least.midpoint(self.most)
        )
    }

    fn draw(&self, page: &mut Page) {
        page.text("Guesses left: ").number(self.turns - self.guesses.len());
    }

    fn report(&self, page: &mut Page) {
        page.text(match self.guesses.last() {
            Some(&guess) if guess < self.secret => " The number is higher.",
            Some(&guess) if guess > self.secret => " The number is lower.",
            _ => " That is the number.",
        });
    }

    fn parse(&self, action: &str) -> Result<Numbers<1>, Malformed> {
        action::first(action, action::tight_numbers)
            .ok_or(Malformed("Write a number in square brackets."))
    }

    fn check(&self, Numbers([guess]): Numbers<1>) -> Result<(), Illegal> {
        require((self.least..=self.most).contains(&guess), "That number is out of range.")?;
        require(!self.guesses.contains(&guess), "You have made that guess before.")
    }

    fn moves(&self) -> Vec<Numbers<1>> {
        legal(self, (self.least..=self.most).map(|guess| Numbers([guess])))
    }

    fn play(&mut self, Numbers([guess]): Numbers<1>, _: &mut Luck) {
        self.guesses.push(guess);
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_found = self.guesses.last() == Some(&self.secret);
        (is_found || self.guesses.len() == self.turns).then(|| self.forfeit())
    }

    /// How near the last guess was.
    fn forfeit(&self) -> Outcome {
        let span = self.most - self.least;
        let miss = self.guesses.last().map_or(span, |guess| guess.abs_diff(self.secret));
        Outcome::share(span - miss, span)
    }
}
