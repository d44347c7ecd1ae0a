//! Probes taken from a game's move list or hints. Unless the list teaches, they serve only verdicts,
//! and never steer play.

use std::sync::LazyLock;

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_env::Observation;
use itertools::Itertools;
use rand::seq::IndexedRandom;
use regex::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::position::{Origin, Position};

/// The most newly available moves that go to the checker at one position.
const MOST_NEW: usize = 12;
/// The current hints are taken to be within this many lines of the end.
const RECENT_LINES: usize = 64;

static BRACKETED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\[[^\[\]]+\]").unwrap());
static SPEAKER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^\[[^\[\]]+\] +\w").unwrap());

/// What each player could do at their previous turn of one episode.
#[derive(Default)]
pub(crate) struct KnownMoves(FxHashMap<usize, FxHashSet<String>>);

impl KnownMoves {
    /// Of `moves`, those that have just become available, as a rare one nearly always has, and one other.
    pub fn fresh(&mut self, player: usize, moves: &[String], rng: &mut Rng) -> Vec<String> {
        let before = self.0.insert(player, moves.iter().cloned().collect()).unwrap_or_default();
        let new: Vec<_> = moves.iter().filter(|action| !before.contains(*action)).collect();
        let fresh = new.choose_multiple(rng, MOST_NEW).copied().chain(moves.choose(rng));
        fresh.unique().cloned().collect()
    }

    /// The [fresh](Self::fresh) moves that no blind probe has found.
    ///
    /// If `label_all`, every known move is probed, though not for the checker.
    pub fn suggest(
        &mut self,
        position: &mut Position<'_>,
        label_all: bool,
        rng: &mut Rng,
    ) -> Result<Vec<String>> {
        let moves = match position.env.move_list()? {
            Some(moves) => moves,
            None => hinted_actions(&position.observation),
        };
        if label_all {
            position.probe(moves.iter().map(|it| (it.clone(), Origin::Privileged, false)))?;
        }
        let mut fresh = self.fresh(position.observation.player, &moves, rng);
        fresh
            .retain(|action| position.get(action).is_none_or(|it| it.origin == Origin::Privileged));
        Ok(fresh)
    }
}

/// The bracketed actions in the last run of lines that hiding the hints removed or changed.
fn hinted_actions(observation: &Observation) -> Vec<String> {
    let Some(hinted) = &observation.hinted else { return Vec::new() };
    let shown: FxHashSet<_> = observation.text.lines().rev().take(RECENT_LINES).collect();
    (hinted.lines().rev().take(RECENT_LINES))
        .skip_while(|line| shown.contains(line))
        .take_while(|line| !shown.contains(line))
        .flat_map(|line| BRACKETED.find_iter(line).skip(usize::from(SPEAKER.is_match(line))))
        .map(|action| action.as_str().to_owned())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_hints_are_read() {
        let hinted = "[GAME] Go\nMoves: [1]\nboard\n[GAME] Moves: '[2, 3]', [[4, 5]]\nYour turn";
        let text = "[GAME] Go\nboard\nYour turn".into();
        let observation = Observation { player: 0, text, hinted: Some(hinted.into()) };
        assert_eq!(hinted_actions(&observation), ["[2, 3]", "[4, 5]"]);
    }
}
