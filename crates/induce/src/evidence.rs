//! What experiments have shown: positions, and the game's answer to actions in them.

use std::sync::Arc;

use harnesser_base::{Result, seed};
use harnesser_env::{GameSource, Observation, Rollout, Text};
use harnesser_grammar::{ActionSpace, JUNK, Move};
use harnesser_verify::{Counterexample, Mistake};
use rand::seq::IndexedRandom;

use crate::learn::Example;
use crate::parser::State;

/// How to reach a position again.
#[derive(Clone)]
pub struct Route {
    pub seed: u64,
    pub actions: Vec<Arc<str>>,
}

impl Route {
    pub fn to(example: &Counterexample) -> Self {
        Self {
            seed: example.seed,
            actions: example.history.iter().map(|it| it.as_str().into()).collect(),
        }
    }

    /// An episode at the end of the route, unless the game ends on the way.
    pub fn retrace<'a>(&self, game: &'a dyn GameSource) -> Result<Option<Rollout<'a>>> {
        Ok(Some(Rollout::start(game, self.seed)?.follow(&self.actions)?).filter(|it| !it.is_over()))
    }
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

/// Every labelled move of one kind. `states` are the positions as a parser sees them.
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

/// A few moves of one kind in each state, legal or not.
pub fn untried<'a>(states: &'a [State<'a>], kind: usize) -> Vec<Example<'a>> {
    let rng = &mut seed::rng(0, "untried", 0);
    let drawn = states.iter().flat_map(|state| {
        let moves = state.moves(kind).choose_multiple(rng, 8);
        moves.map(move |(_, arguments)| Example { state, arguments: arguments.clone() })
    });
    drawn.collect()
}

impl Position {
    /// The kind of move, one past the shapes, that stands for every nonsense action.
    pub fn nonsense(space: &ActionSpace) -> Move {
        Move { shape: space.shapes.len(), values: Vec::new() }
    }

    /// A text on which a harness raised. Later ones must demand nothing that it lacks.
    pub fn from_fault(example: &Counterexample) -> Option<Self> {
        (example.mistake == Mistake::Fault).then(|| Self {
            text: example.board.clone(),
            player: example.player,
            labels: Vec::new(),
            played: None,
            plain: false,
            route: Route::to(example),
        })
    }

    /// The label that a counterexample carries, if its action is one that rules speak of.
    pub fn from_counterexample(
        game: &dyn GameSource,
        space: &ActionSpace,
        example: &Counterexample,
    ) -> Result<Option<Self>> {
        let action = &example.action;
        let play = space.parse(action).or((action == JUNK).then(|| Self::nonsense(space)));
        let (Some(play), Some(mut legal)) = (play, example.legal) else { return Ok(None) };
        let route = Route::to(example);
        let (mut text, mut player) = (example.board.clone(), example.player);
        // The refusal may be of the move or only of its spelling, so the game is asked again.
        if !legal && let Some(usual) = space.canonical(action).filter(|usual| usual != action) {
            let Some(Rollout { mut env, .. }) = route.retrace(game)? else { return Ok(None) };
            Observation { text, player, .. } = env.observe()?;
            legal = env.probe(&[usual])?[0];
        }
        let labels = vec![(play, legal)];
        Ok(Some(Self { text, player, labels, played: None, plain: false, route }))
    }
}

#[cfg(test)]
mod tests {
    use harnesser_base::stop::Stop;
    use harnesser_env::GameSettings;

    use super::*;

    #[test]
    fn a_refused_respelling_is_labelled_by_its_usual_spelling() {
        let game = harnesser_env::open("mastermind", &GameSettings::default()).unwrap();
        let space = harnesser_grammar::discover(&*game, &[], 0, &Stop::default()).unwrap();
        for (action, legal) in [("[1  2 3 4]", false), ("[4  3 2 1]", true)] {
            let refused = Counterexample {
                mistake: Mistake::FalseAccept,
                board: game.start(0).unwrap().observe().unwrap().text,
                player: 0,
                action: action.into(),
                legal: Some(false),
                feedback: String::new(),
                seed: 0,
                history: vec!["[1 2 3 4]".into()],
                privileged: false,
            };
            let position = Position::from_counterexample(&*game, &space, &refused).unwrap();
            assert_eq!(position.unwrap().labels, [(space.parse(action).unwrap(), legal)]);
        }
    }
}
