//! Learns a checker for a game that is written in Rust: `cargo run --release --example own_game`.

use harnesser::env::{BuiltIn, GameSettings};
use harnesser::games::action::{self, Numbers};
use harnesser::games::{
    FactSheet, Game, GameOption, Illegal, Luck, Malformed, Outcome, Page, require,
};
use harnesser::stop::Stop;
use harnesser::{SynthSettings, Synthesis, synthesize};

static FACTS: FactSheet = FactSheet {
    name: "matches",
    players: 2,
    summary: "Take one to three matches; the last one loses",
    options: &[MATCHES],
    textarena_id: None,
    rules_version: 1,
    open: |options| Ok(Matches { left: options.number(MATCHES)?, player: 0 }.into()),
};

const MATCHES: GameOption = GameOption::number("matches", "11", 1..=100);

#[derive(Clone)]
struct Matches {
    left: usize,
    player: usize,
}

impl Game for Matches {
    type Move = Numbers<1>;

    fn rules(&self, player: usize) -> String {
        format!("You are Player {player}. Take 1 to 3 matches, as in [2]. The last one loses.")
    }

    fn draw(&self, page: &mut Page) {
        write!(page, "Matches left: {}", self.left);
    }

    fn player(&self) -> usize {
        self.player
    }

    fn parse(&self, action: &str) -> Result<Numbers<1>, Malformed> {
        let count = action::first(action, action::number);
        count.map(|count| Numbers([count])).ok_or(Malformed("Write a number in square brackets."))
    }

    fn check(&self, Numbers([count]): Numbers<1>) -> Result<(), Illegal> {
        require((1..=self.left.min(3)).contains(&count), "You cannot take that many.")
    }

    fn moves(&self) -> Vec<Numbers<1>> {
        (1..=self.left.min(3)).map(|count| Numbers([count])).collect()
    }

    fn play(&mut self, Numbers([count]): Numbers<1>, _: &mut Luck) {
        (self.left, self.player) = (self.left - count, 1 - self.player);
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.left == 0).then_some(Outcome::Winner(self.player))
    }
}

fn learn() -> harnesser::Result<Synthesis> {
    let game = BuiltIn::new(&FACTS, &GameSettings::default())?;
    synthesize(&game, &SynthSettings::default(), &|_progress| {}, &Stop::default())
}

fn main() -> harnesser::Result<()> {
    let run = learn()?;
    println!("{}\n{run}", run.source);
    Ok(())
}

#[test]
fn the_checker_is_exact() {
    assert_eq!(learn().unwrap().assessment.status, harnesser::score::Status::Exact);
}
