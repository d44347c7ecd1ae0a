//! What a game hides, and how the things that it shows follow from that.
//!
//! A model here says what the unknowns are, and turns what is shown into clues about them. A
//! policy then samples values for the unknowns that fit every clue.

mod answers;
mod counts;

pub use self::answers::Answers;
pub use self::counts::Counts;
use super::{Accuracy, Experience};
use crate::parser::StateParser;

#[derive(Clone)]
pub struct HiddenModel {
    pub secret: Secret,
    /// Over the clues that the game gave.
    pub accuracy: Accuracy,
}

#[derive(Clone)]
pub enum Secret {
    /// The one move that wins.
    Move(Answers),
    /// The cells that it is bad to name.
    Cells(Counts),
}

impl HiddenModel {
    pub fn learn(parser: &StateParser, seen: Experience<'_>) -> Option<Self> {
        let (accuracy, secret) = match Answers::learn(parser, seen.training) {
            Some(answers) => (answers.accuracy(seen.held_out), Secret::Move(answers)),
            None => {
                let counts = Counts::learn(parser, seen.training)?;
                (counts.accuracy(seen.held_out), Secret::Cells(counts))
            }
        };
        accuracy.is_faithful().then_some(Self { secret, accuracy })
    }
}
