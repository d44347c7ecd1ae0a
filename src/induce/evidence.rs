//! What experiments have shown: positions, and the game's answer to actions in them.

use std::sync::Arc;

use super::learn::Example;
use super::reading::State;
use crate::env::Text;
use crate::score::Counterexample;
use crate::syntax::{ActionSpace, JUNK, Move};

/// How to reach a position again.
#[derive(Clone)]
pub struct Route {
    pub seed: u64,
    pub actions: Vec<Arc<str>>,
}

#[derive(Clone)]
pub struct Position {
    pub text: Text,
    pub player: usize,
    pub labels: Vec<(Move, bool)>,
    /// The move that was played here, and the observation that followed.
    pub played: Option<(Move, Text)>,
    /// Whether the history holds only bare, accepted moves.
    pub plain: bool,
    pub route: Route,
}

/// Every labelled move of one kind. `states` are the positions as a reading sees them.
pub fn examples<'a>(
    evidence: &'a [Position],
    states: &'a [State<'a>],
    kind: usize,
) -> impl Iterator<Item = (Example<'a>, bool)> {
    evidence.iter().zip(states).flat_map(move |(position, state)| {
        let labels = position.labels.iter().filter(move |label| label.0.shape == kind);
        labels
            .map(move |(play, legal)| (Example { state, arguments: state.arguments(play) }, *legal))
    })
}

impl Position {
    /// The kind of move, one past the shapes, that stands for every nonsense action.
    pub fn nonsense(space: &ActionSpace) -> Move {
        Move { shape: space.shapes.len(), values: Vec::new() }
    }

    /// The label that a counterexample carries, if its action is one that rules speak of.
    pub fn from_counterexample(space: &ActionSpace, example: &Counterexample) -> Option<Self> {
        let legal = example.legal?;
        let play = match space.parse(&example.action) {
            Some(play) => play,
            None if example.action == JUNK => Self::nonsense(space),
            None => return None,
        };
        // A refused respelling says nothing about the move.
        let telling = legal || example.action == JUNK || space.spell(&play) == example.action;
        let (text, player) = (example.board.clone(), example.player);
        telling.then(|| Self {
            text,
            player,
            labels: vec![(play, legal)],
            played: None,
            plain: false,
            route: Route {
                seed: example.seed,
                actions: example.history.iter().map(|action| action.as_str().into()).collect(),
            },
        })
    }
}
