//! Whether a game needs a checker to look at the board at all.
//!
//! A checker that sees only the action can be right unless the game accepts some action in one
//! position and refuses it in another. This looks for such an action, without the inducer.

use std::collections::HashMap;

use harnesser_base::{Result, Stop, seed};
use harnesser_env::{GameSource, Rollout};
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
    let (mut positions, mut moves_found, mut is_contradicted) = (0, 0, false);

    while positions < POSITIONS && !is_contradicted && !space.is_empty() && !stop.is_due() {
        let deal = seed::training_episode(seed, "state-blind", positions as u64);
        let steps = EPISODE_STEPS.min(POSITIONS - positions);
        Rollout::start(game, deal)?.play(steps, |Rollout { env, history, .. }| {
            let mut legal = Vec::new();
            for _ in (0..PATIENCE).take_while(|_| !stop.is_due()) {
                let mut actions: Vec<String> =
                    ever_accepted.choose_multiple(&mut rng, BATCH).cloned().collect();
                for _ in 0..BATCH {
                    actions.extend(space.sample(&mut rng));
                    actions.extend(history.last().and_then(|last| space.nearby(last, &mut rng)));
                }
                actions.sort_unstable();
                actions.dedup();
                for (accepted, action) in env.probe(&actions)?.into_iter().zip(actions) {
                    let before = labels.insert(action.clone(), accepted);
                    is_contradicted |= before == Some(!accepted);
                    ever_accepted.extend((accepted && before.is_none()).then(|| action.clone()));
                    legal.extend(accepted.then_some(action));
                }
                if is_contradicted || !legal.is_empty() {
                    break;
                }
            }
            legal.shuffle(&mut rng);
            positions += 1;
            moves_found += usize::from(!legal.is_empty());
            Ok(legal.pop().filter(|_| !is_contradicted))
        })?;
    }
    Ok(match moves_found {
        _ if is_contradicted => StateBlind::Fails,
        0 | 1 => StateBlind::Unknown,
        _ => StateBlind::Passes,
    })
}
