//! Mastermind. No guess may be made twice.

use std::fmt;

use rand::Rng;

use crate::{
    FactSheet, Game, GameOption, Illegal, Luck, Malformed, Opening, OptionError, Options, Outcome,
    Page, action, require,
};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "mastermind",
    players: 1,
    summary: "Find a hidden code from black and white pegs",
    options: &[LENGTH, NUMBERS, REPEATS, MAX_TURNS],
    textarena_id: Some("Mastermind-v0"),
    rules_version: 1,
    open,
};

const LONGEST: usize = 8;
const LENGTH: GameOption = GameOption::number("code_length", "4", 1..=LONGEST);
const NUMBERS: GameOption = GameOption::number("num_numbers", "6", 2..=20);
const REPEATS: GameOption = GameOption::flag("duplicate_numbers");
const MAX_TURNS: GameOption = GameOption::max_turns("20");
const MOST_LISTED: usize = 2_000;

#[derive(Clone)]
struct Mastermind {
    length: usize,
    numbers: usize,
    may_repeat: bool,
    turns: usize,
    secret: Code,
    guesses: Vec<Code>,
}

/// `length` counts every number that was written, though only the first few are kept.
#[derive(Clone, Copy, Default, PartialEq)]
struct Code {
    numbers: [usize; LONGEST],
    length: usize,
}

impl Code {
    fn with(mut self, number: usize) -> Self {
        if let Some(place) = self.numbers.get_mut(self.length) {
            *place = number;
        }
        Self { length: self.length + 1, ..self }
    }

    fn numbers(&self) -> &[usize] {
        &self.numbers[..self.length.min(LONGEST)]
    }

    fn times(&self, number: usize) -> usize {
        self.numbers().iter().filter(|&&it| it == number).count()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        action::write_numbers(f, self.numbers())
    }
}

fn read_code(text: &str) -> Option<Code> {
    let add = |code: Code, word| Some(code.with(action::number(word)?));
    action::unpadded_words(text)?.try_fold(Code::default(), add).filter(|code| code.length > 0)
}

fn open(options: &Options) -> Result<Opening, OptionError> {
    let (length, may_repeat) = (options.number(LENGTH)?, options.flag(REPEATS)?);
    let numbers =
        options.number_within(NUMBERS, if may_repeat { 0 } else { length }..=usize::MAX)?;
    let (turns, secret, guesses) = (options.turns(MAX_TURNS)?, Code::default(), Vec::new());
    Ok(Mastermind { length, numbers, may_repeat, turns, secret, guesses }.into())
}

impl Mastermind {
    /// The black and the white pegs for the latest guess.
    fn pegs(&self) -> (usize, usize) {
        let guess = self.guesses.last().copied().unwrap_or_default();
        let black =
            guess.numbers().iter().zip(self.secret.numbers()).filter(|(a, b)| a == b).count();
        let shared = (1..=self.numbers).map(|it| guess.times(it).min(self.secret.times(it)));
        (black, shared.sum::<usize>() - black)
    }

    /// Adds the unguessed codes that begin with `start`, in order, while there is room.
    fn complete(&self, start: Code, codes: &mut Vec<Code>) {
        if start.length == self.length {
            return codes.extend((!self.guesses.contains(&start)).then_some(start));
        }
        for number in (1..=self.numbers).filter(|&it| self.may_repeat || start.times(it) == 0) {
            if codes.len() < MOST_LISTED {
                self.complete(start.with(number), codes);
            }
        }
    }
}

impl Game for Mastermind {
    type Move = Code;

    fn deal(&mut self, rng: &mut Luck) {
        self.secret = self.random_move(rng);
    }

    fn rules(&self, _: usize) -> String {
        let example =
            (0..self.length).fold(Code::default(), |code, at| code.with(at % self.numbers + 1));
        format!(
            "This is Mastermind. Find a code of {} numbers from 1 to {}, {}.\n\
             A guess earns a black peg for each number that is in the right place, \
             and a white peg for each other that is in the code. No guess may be made twice.\n\
             Reply with a guess, such as {example}.",
            self.length,
            self.numbers,
            if self.may_repeat { "which may repeat" } else { "all different" }
        )
    }

    fn draw(&self, page: &mut Page) {
        page.text("Guesses left: ").number(self.turns - self.guesses.len());
    }

    fn report(&self, page: &mut Page) {
        let (black, white) = self.pegs();
        page.text(" Black pegs: ").number(black).text(", white pegs: ").number(white).text(".");
    }

    fn parse(&self, action: &str) -> Result<Code, Malformed> {
        action::first(action, read_code)
            .ok_or(Malformed("Write numbers in square brackets, with spaces between them."))
    }

    fn check(&self, guess: Code) -> Result<(), Illegal> {
        require(guess.length == self.length, "The code has another length.")?;
        let mut numbers = guess.numbers().iter().copied();
        require(
            numbers.clone().all(|it| (1..=self.numbers).contains(&it)),
            "A number is out of range.",
        )?;
        require(
            self.may_repeat || numbers.all(|it| guess.times(it) == 1),
            "No number may repeat.",
        )?;
        require(!self.guesses.contains(&guess), "You have made that guess before.")
    }

    fn moves(&self) -> Vec<Code> {
        let mut codes = Vec::new();
        self.complete(Code::default(), &mut codes);
        codes
    }

    fn random_move(&self, rng: &mut Luck) -> Code {
        loop {
            let numbers = (0..self.length).map(|_| rng.random_range(1..=self.numbers));
            let code = numbers.fold(Code::default(), Code::with);
            if self.check(code).is_ok() {
                return code;
            }
        }
    }

    fn play(&mut self, guess: Code, _: &mut Luck) {
        self.guesses.push(guess);
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_found = self.guesses.last() == Some(&self.secret);
        (is_found || self.guesses.len() == self.turns).then(|| self.forfeit())
    }

    fn forfeit(&self) -> Outcome {
        let (black, white) = self.pegs();
        Outcome::share(2 * black + white, 2 * self.length)
    }
}
