//! Models of what a game does, in the rule language, for a policy to plan on.
//!
//! | what is modelled | on a board | among facts |
//! |---|---|---|
//! | what a move does | [`effects`], put together in [`board`] | [`facts`] |
//! | what chance then adds | [`chance`] | |
//! | what is hidden | [`hidden`] | [`hidden`] |
//! | what is paid | [`endings`], [`pay`] | the goal, in [`facts`] |
//!
//! Each is learned from some episodes, and its [`Accuracy`] is taken on others.

mod board;
mod chance;
mod effects;
mod endings;
mod facts;
mod hidden;
mod pay;
mod text_grid;

use std::fmt;

pub use self::board::BoardModel;
pub use self::chance::Chance;
pub use self::effects::{Effect, Reach};
pub use self::endings::{Aftermath, Endings, turn_limit};
pub use self::facts::{Atom, FactModel, Goal, Operator};
pub use self::hidden::{Answers, Counts, HiddenModel, Secret};
pub use self::pay::Pay;
use crate::practice::Trajectory;

/// A model that is right less often than this has missed something.
const FAITHFUL: f64 = 0.95;

/// Episodes of random play in the real game.
#[derive(Clone, Copy)]
pub struct Experience<'a> {
    pub training: &'a [Trajectory<'a>],
    /// Only accuracy is taken on these.
    pub held_out: &'a [Trajectory<'a>],
}

/// How many of the game's answers a model foresaw.
#[derive(Clone, Copy, Default)]
pub struct Accuracy {
    right: usize,
    all: usize,
}

impl Accuracy {
    pub fn share(self) -> f64 {
        self.right as f64 / self.all.max(1) as f64
    }

    pub fn is_faithful(self) -> bool {
        self.share() >= FAITHFUL
    }
}

impl FromIterator<bool> for Accuracy {
    fn from_iter<I: IntoIterator<Item = bool>>(checks: I) -> Self {
        let add = |sum: Self, is_right| Self {
            right: sum.right + usize::from(is_right),
            all: sum.all + 1,
        };
        checks.into_iter().fold(Self::default(), add)
    }
}

impl fmt::Display for Accuracy {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} of {}", self.right, self.all)
    }
}
