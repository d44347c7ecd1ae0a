//! What a simulator has to provide.

use std::cmp::Ordering;
use std::fmt::Display;

use rand::seq::IndexedRandom;

use crate::Page;

/// The source of a game's chance events. It is named, so that a seed always deals the same.
pub type Luck = rand_pcg::Pcg64Mcg;

/// The rules of one game and a position in it. History, retries and rewards are the episode's job.
pub trait Game: Clone + Send + Sync + 'static {
    /// Displays as an action in its usual spelling.
    type Move: Copy + Display;

    /// Whatever is left to chance before the first move.
    fn deal(&mut self, _rng: &mut Luck) {}

    /// Tells `player` who they are, how to win and how to write a move.
    fn rules(&self, player: usize) -> String;

    /// The position, as far as every player may see it.
    fn draw(&self, page: &mut Page);

    /// What `viewer` alone may see. It follows the drawing.
    fn draw_private(&self, _viewer: usize, _page: &mut Page) {}

    /// What the last move has revealed that the drawing will not show.
    fn report(&self, _page: &mut Page) {}

    fn player(&self) -> usize {
        0
    }

    /// Finds the move that `action` names, legal or not. Should not allocate.
    fn parse(&self, action: &str) -> Result<Self::Move, Malformed>;

    /// Should not allocate.
    fn check(&self, candidate: Self::Move) -> Result<(), Illegal>;

    /// Each legal move once, or some thousands where there are far more. Never empty before the
    /// game has an outcome.
    fn moves(&self) -> Vec<Self::Move>;

    /// A legal move, each as likely. Worth overriding only to make playouts faster.
    fn random_move(&self, rng: &mut Luck) -> Self::Move {
        *self.moves().choose(rng).expect("a game with no outcome has a move")
    }

    /// Plays a move that passed [`Game::check`].
    fn play(&mut self, legal: Self::Move, rng: &mut Luck);

    fn outcome(&self) -> Option<Outcome>;

    /// The outcome if the player to move has two actions in a row refused.
    fn forfeit(&self) -> Outcome {
        Outcome::Loser(self.player())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome {
    /// 1 for this player, and -1 for the others.
    Winner(usize),
    /// -1 for this player, and 1 for the others.
    Loser(usize),
    Draw,
    /// The reward in a game for one.
    Score(f64),
}

impl Outcome {
    /// A win for the one of two players who has more, or else a draw.
    pub(crate) fn by_count([first, second]: [usize; 2]) -> Self {
        match first.cmp(&second) {
            Ordering::Greater => Self::Winner(0),
            Ordering::Less => Self::Winner(1),
            Ordering::Equal => Self::Draw,
        }
    }

    pub(crate) fn share(part: usize, whole: usize) -> Self {
        Self::Score(part as f64 / whole as f64)
    }

    pub(crate) fn reward(self, player: usize) -> f64 {
        match self {
            Self::Winner(winner) if winner == player => 1.0,
            Self::Loser(loser) if loser != player => 1.0,
            Self::Winner(_) | Self::Loser(_) => -1.0,
            Self::Draw => 0.0,
            Self::Score(score) => score,
        }
    }
}

/// The action names no move. Holds a reminder of the syntax.
#[derive(Debug)]
pub struct Malformed(pub &'static str);

/// The move breaks a rule. Holds the rule.
#[derive(Debug)]
pub struct Illegal(pub &'static str);

#[inline]
pub fn require(condition: bool, rule: &'static str) -> Result<(), Illegal> {
    if condition { Ok(()) } else { Err(Illegal(rule)) }
}

/// Those of `candidates` that `game` allows.
pub(crate) fn legal<G: Game>(game: &G, candidates: impl Iterator<Item = G::Move>) -> Vec<G::Move> {
    candidates.filter(|&candidate| game.check(candidate).is_ok()).collect()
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
