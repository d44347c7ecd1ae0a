//! What can be said about a game without playing it, and how it is set up.

use crate::{Episode, GameOption, Opening, OptionError, Options, Position};

#[derive(Debug)]
pub struct FactSheet {
    pub name: &'static str,
    pub players: usize,
    pub summary: &'static str,
    pub options: &'static [GameOption],
    /// The TextArena environment that the default options match.
    pub textarena_id: Option<&'static str>,
    /// Goes up whenever the game's rules or any of its text change.
    pub rules_version: u32,
    /// Makes the [`Game`](crate::Game), not yet dealt.
    pub open: fn(&Options) -> Result<Opening, OptionError>,
}

impl FactSheet {
    /// Applies `(name, value)` options. Those not given keep their defaults.
    pub fn configure(&'static self, options: &[(String, String)]) -> Result<Variant, OptionError> {
        let opening = (self.open)(&Options::new(self.name, self.options, options)?)?;
        Ok(Variant { facts: self, opening })
    }
}

/// A game with its options settled.
#[derive(Clone)]
pub struct Variant {
    facts: &'static FactSheet,
    opening: Opening,
}

impl Variant {
    pub fn facts(&self) -> &'static FactSheet {
        self.facts
    }

    /// A new episode. The same seed and the same actions give the same text.
    pub fn start(&self, seed: u64) -> Episode {
        Episode::new(self.deal(seed))
    }

    /// The position that [`start`](Self::start) begins at, with no text.
    pub fn deal(&self, seed: u64) -> Position {
        Position::new(&self.opening, self.facts.players, seed)
    }
}
