//! The table of games.

use crate::episode::Episode;
use crate::game::{AsText, Game, TextGame};
use crate::options::{GameOption, OptionError, Options};
use crate::{breakthrough, chess, connect_four, nim, othello, tictactoe};

/// Every built-in game.
pub static GAMES: &[FactSheet] = &[
    tictactoe::FACTS,
    connect_four::FACTS,
    othello::FACTS,
    breakthrough::FACTS,
    nim::FACTS,
    chess::FACTS,
];

/// The game called `name`, in any letter case.
pub fn find(name: &str) -> Option<&'static FactSheet> {
    GAMES.iter().find(|game| game.name.eq_ignore_ascii_case(name))
}

/// What can be said about a game without playing it.
#[derive(Debug)]
pub struct FactSheet {
    pub name: &'static str,
    pub players: usize,
    pub summary: &'static str,
    pub options: &'static [GameOption],
    /// The TextArena environment that the default options match.
    pub textarena_id: &'static str,
    /// Goes up whenever the game's rules or any of its text change.
    pub rules_version: u32,
    pub(crate) build: fn(&Options) -> Result<Box<dyn TextGame>, OptionError>,
}

pub(crate) fn build<G: Game>(options: &Options) -> Result<Box<dyn TextGame>, OptionError> {
    Ok(Box::new(AsText(G::new(options)?)))
}

impl FactSheet {
    /// Applies `(name, value)` options. Those not given keep their defaults.
    pub fn configure(&'static self, options: &[(String, String)]) -> Result<Variant, OptionError> {
        let opening = (self.build)(&Options::new(self.name, self.options, options)?)?;
        Ok(Variant { facts: self, opening })
    }
}

/// A game with its options settled.
#[derive(Clone)]
pub struct Variant {
    facts: &'static FactSheet,
    opening: Box<dyn TextGame>,
}

impl Variant {
    pub fn facts(&self) -> &'static FactSheet {
        self.facts
    }

    /// A new episode. The same seed and the same actions give the same text.
    pub fn start(&self, seed: u64) -> Episode {
        let mut game = self.opening.clone();
        game.seed(seed);
        Episode::new(game, self.facts.players)
    }
}
