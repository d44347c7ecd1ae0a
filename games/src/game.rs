//! What a simulator has to provide.

use std::fmt::Display;

use crate::options::{OptionError, Options};

/// The rules of one game and a position in it. History, retries and rewards are the episode's job.
pub(crate) trait Game: Clone + Send + Sync + 'static {
    /// Displays as an action in its usual spelling.
    type Move: Copy + Display;

    fn new(options: &Options) -> Result<Self, OptionError>;

    /// Seeds the game's chance events, if it has any, before the first move.
    fn seed(&mut self, _seed: u64) {}

    /// Tells `player` who they are, how to win and how to write a move.
    fn rules(&self, player: usize) -> String;

    fn draw(&self) -> String;

    fn player(&self) -> usize;

    /// Finds the move that `action` names, legal or not. Must not allocate.
    fn parse(&self, action: &str) -> Result<Self::Move, Malformed>;

    /// Must not allocate.
    fn check(&self, candidate: Self::Move) -> Result<(), Illegal>;

    /// Never empty before the game has an outcome.
    fn moves(&self) -> Vec<Self::Move>;

    /// Plays a move that passed [`Game::check`].
    fn play(&mut self, legal: Self::Move);

    fn outcome(&self) -> Option<Outcome>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Winner(usize),
    Draw,
}

/// The action names no move. Holds a reminder of the syntax.
#[derive(Debug)]
pub(crate) struct Malformed(pub &'static str);

/// The move breaks a rule. Holds the rule.
#[derive(Debug)]
pub(crate) struct Illegal(pub &'static str);

pub(crate) fn require(condition: bool, rule: &'static str) -> Result<(), Illegal> {
    if condition { Ok(()) } else { Err(Illegal(rule)) }
}

/// Why an action was not played. Displays as a sentence for the player, which lists no moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// No move could be read from the action.
    #[error("{0}")]
    Malformed(&'static str),
    /// The move was understood, but the rules forbid it here.
    #[error("{0}")]
    Illegal(&'static str),
    #[error("The game is over.")]
    GameOver,
}

/// A [`Game`] with its move type hidden behind text, so that one episode type serves them all.
pub(crate) trait TextGame: Send + Sync {
    fn fork(&self) -> Box<dyn TextGame>;
    fn seed(&mut self, seed: u64);
    fn rules(&self, player: usize) -> String;
    fn draw(&self) -> String;
    fn player(&self) -> usize;
    fn check(&self, action: &str) -> Result<(), Refusal>;
    fn actions(&self) -> Vec<String>;
    /// Returns the move in its usual spelling.
    fn play(&mut self, action: &str) -> Result<String, Refusal>;
    fn outcome(&self) -> Option<Outcome>;
}

fn legal_move<G: Game>(game: &G, action: &str) -> Result<G::Move, Refusal> {
    let candidate = game.parse(action).map_err(|Malformed(hint)| Refusal::Malformed(hint))?;
    game.check(candidate).map_err(|Illegal(rule)| Refusal::Illegal(rule))?;
    Ok(candidate)
}

/// Wraps a game so that `Game` and `TextGame` can share method names without ambiguity.
pub(crate) struct AsText<G>(pub G);

impl<G: Game> TextGame for AsText<G> {
    fn fork(&self) -> Box<dyn TextGame> {
        Box::new(AsText(self.0.clone()))
    }

    fn seed(&mut self, seed: u64) {
        self.0.seed(seed);
    }

    fn rules(&self, player: usize) -> String {
        self.0.rules(player)
    }

    fn draw(&self) -> String {
        self.0.draw()
    }

    fn player(&self) -> usize {
        self.0.player()
    }

    fn check(&self, action: &str) -> Result<(), Refusal> {
        legal_move(&self.0, action).map(drop)
    }

    fn actions(&self) -> Vec<String> {
        self.0.moves().iter().map(ToString::to_string).collect()
    }

    fn play(&mut self, action: &str) -> Result<String, Refusal> {
        let legal = legal_move(&self.0, action)?;
        self.0.play(legal);
        Ok(legal.to_string())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }
}

impl Clone for Box<dyn TextGame> {
    fn clone(&self) -> Self {
        self.fork()
    }
}
