//! Whether a game needs a checker to look at the board at all.
//!
//! A checker that sees only the action can be right unless the game accepts some action in one
//! position and refuses it in another. This looks for such an action, without the inducer.

use std::collections::HashMap;

use harnesser_base::stop::Stop;
use harnesser_base::{Result, seed};
use harnesser_env::GameSource;
use harnesser_grammar::ActionSpace;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

const POSITIONS: usize = 400;
const EPISODE_STEPS: usize = 60;
/// Actions of each kind to try at a position: drawn afresh, accepted before, near the last move.
const BATCH: usize = 48;
/// How many batches to try before leaving a position at which nothing is accepted.
const PATIENCE: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StateBlind {
    /// Some action was seen both accepted and refused.
    Fails,
    /// No such action was seen.
    Passes,
    /// No action was accepted in a second position, so there was nothing to compare.
    #[default]
    Unknown,
}

pub fn measure(
    game: &dyn GameSource,
    space: &ActionSpace,
    seed: u64,
    stop: &Stop,
) -> Result<StateBlind> {
    let mut rng = seed::rng(seed, "state-blind", 0);
    let mut labels: HashMap<String, bool> = HashMap::new();
    let mut ever_accepted: Vec<String> = Vec::new();
    let (mut episode, mut last_move, mut steps, mut moves_found) = (None, None::<String>, 0, 0);

    for position in 0..POSITIONS as u64 {
        if stop.is_due() || space.is_empty() {
            break;
        }
        let environment = match &mut episode {
            Some(environment) => environment,
            None => {
                episode.insert(game.start(seed::training_episode(seed, "state-blind", position))?)
            }
        };
        let mut legal = Vec::new();
        for _ in (0..PATIENCE).take_while(|_| !stop.is_due()) {
            let mut actions: Vec<String> =
                ever_accepted.choose_multiple(&mut rng, BATCH).cloned().collect();
            for _ in 0..BATCH {
                actions.extend(space.sample(&mut rng));
                actions.extend(last_move.as_ref().and_then(|last| space.nearby(last, &mut rng)));
            }
            actions.sort_unstable();
            actions.dedup();
            for (accepted, action) in environment.probe(&actions)?.into_iter().zip(actions) {
                match labels.insert(action.clone(), accepted) {
                    Some(before) if before != accepted => return Ok(StateBlind::Fails),
                    None if accepted => ever_accepted.push(action.clone()),
                    _ => {}
                }
                legal.extend(accepted.then_some(action));
            }
            if !legal.is_empty() {
                break;
            }
        }
        legal.shuffle(&mut rng);
        last_move = legal.pop();
        moves_found += usize::from(last_move.is_some());
        steps += 1;
        let ended = match &last_move {
            Some(action) => environment.step(action)?.done,
            None => true,
        };
        if ended || steps == EPISODE_STEPS {
            (episode, last_move, steps) = (None, None, 0);
        }
    }
    Ok(if moves_found > 1 { StateBlind::Passes } else { StateBlind::Unknown })
}
