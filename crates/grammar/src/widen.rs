//! Widening a space until random play within it is random play of the game.
//!
//! Discovery plays mostly openings, and so can miss a row that pieces leave only late. A checker's
//! verdict probes past the usual ranges anyway, but a random player would never move from there.

use harnesser_base::seed::{self, Rng};
use harnesser_base::{Result, Stop};
use harnesser_env::{Environment, EpisodeSeeds, GameSource, Rollout};
use itertools::Itertools;
use rand::seq::SliceRandom;

use crate::{ActionSpace, JUNK, Move};

const POSITIONS: usize = 400;
const LARGEST_SPACE: u64 = 40_000;
/// An amount may have no bound at all.
const MOST_WIDENINGS: usize = 12;

/// Plays at random with each range one wider, and keeps the values that the game accepts.
pub fn widen(
    game: &dyn GameSource,
    mut space: ActionSpace,
    seed: u64,
    stop: &Stop,
) -> Result<ActionSpace> {
    stop.unless_cut(play(game, &mut space, seed, stop))?;
    Ok(space)
}

fn play(game: &dyn GameSource, space: &mut ActionSpace, seed: u64, stop: &Stop) -> Result<()> {
    let (mut rng, mut deals) =
        (seed::rng(seed, "widening", 0), EpisodeSeeds::new(game, seed, false));
    let (mut moves, mut widenings, mut left) = (moves_around(space), 0, POSITIONS);
    while left > 0 {
        Rollout::start(game, deals.next_seed())?.play(left, |Rollout { env, .. }| {
            if moves.is_empty() || widenings == MOST_WIDENINGS || stop.is_due() {
                left = 0;
                return Ok(None);
            }
            left -= 1;
            let takes_anything = env.probe(&[JUNK.to_owned()])?[0];
            let Some((play, action)) = any_legal(&mut **env, &mut moves, &mut rng)? else {
                return Ok(None);
            };
            let slots = space.shapes[play.shape].slots.iter_mut().zip(play.values);
            let outside =
                slots.filter(|(slot, value)| !takes_anything && !slot.range().contains(value));
            if outside.map(|(slot, value)| slot.extend(value..=value)).count() > 0 {
                (moves, widenings) = (moves_around(space), widenings + 1);
            }
            Ok(Some(action))
        })?;
    }
    Ok(())
}

/// The moves of the space with each range one wider, unless that is no wider or far too wide.
fn moves_around(space: &ActionSpace) -> Vec<(Move, String)> {
    let mut wider = space.clone();
    for slot in wider.shapes.iter_mut().flat_map(|shape| &mut shape.slots) {
        slot.extend(slot.range().start() - 1..=slot.range().end() + 1);
    }
    if !(space.size() + 1..=LARGEST_SPACE).contains(&wider.size()) {
        return Vec::new();
    }
    wider.moves().map(|play| (play.clone(), wider.spell(&play))).collect()
}

fn any_legal(
    env: &mut dyn Environment,
    moves: &mut [(Move, String)],
    rng: &mut Rng,
) -> Result<Option<(Move, String)>> {
    moves.shuffle(rng);
    for batch in moves.chunks(moves.len() / 32 + 1) {
        let labels = env.probe(&batch.iter().map(|it| it.1.clone()).collect_vec())?;
        if let Some(legal) = labels.iter().position(|&legal| legal) {
            return Ok(Some(batch[legal].clone()));
        }
    }
    Ok(None)
}
