//! Which matches an arena plays.

use harnesser_base::seed;
use harnesser_base::text::digest;
use harnesser_env::GameFacts;
use itertools::Itertools;
use serde_json::json;

use super::ArenaSettings;

/// For each seat, as in the AutoHarness paper.
const USUAL_DEALS: u64 = 20;

pub struct MatchSpec {
    pub deal: u64,
    /// The game's seed, which no synthesis has learned from.
    pub seed: u64,
    /// Fixes the contenders' own random choices.
    pub agent_seed: u64,
    /// The contender in each seat.
    pub seats: Vec<usize>,
    pub key: String,
}

/// The pairs of contenders to compare.
pub fn pairs(contenders: usize, settings: &ArenaSettings) -> Vec<(usize, usize)> {
    let all = (0..contenders).tuple_combinations();
    let is_spared = |contender| settings.gauntlet || settings.spared.contains(&contender);
    all.filter(|&(a, b)| a == 0 || !is_spared(a) && !is_spared(b)).collect()
}

/// Deal by deal, so that an arena that is cut short is still balanced.
///
/// Alone, each contender plays each deal. Otherwise the first of each pair takes every seat in
/// turn, and the second all the others.
pub fn schedule(
    game: &GameFacts,
    fingerprints: &[String],
    settings: &ArenaSettings,
) -> Vec<MatchSpec> {
    let players = game.players;
    let is_swapped = settings.second_sits_alone && players > 2;
    let seat_pair = |(a, b)| {
        let (first, second) = if is_swapped { (b, a) } else { (a, b) };
        (0..players)
            .map(move |own| (0..players).map(|it| if it == own { first } else { second }).collect())
    };
    let seatings: Vec<Vec<usize>> = match players {
        1 => (0..fingerprints.len()).map(|contender| vec![contender]).collect(),
        _ => pairs(fingerprints.len(), settings).into_iter().flat_map(seat_pair).collect(),
    };
    // Two contenders that are alike are still two.
    let identity = |&index: &usize| {
        let earlier = fingerprints[..index].iter().filter(|it| **it == fingerprints[index]);
        (&fingerprints[index], earlier.count())
    };
    let spec = |(deal, seats): (u64, &Vec<usize>)| {
        let who = seats.iter().map(identity).collect_vec();
        let traits = json!([game.fingerprint, settings.hints, settings.seed, deal, who]);
        let alone =
            if is_swapped { seats.iter().position_max() } else { seats.iter().position_min() };
        let first_seat = alone.unwrap_or(0) as u64;
        MatchSpec {
            deal,
            seed: seed::verdict_episode(settings.seed, "arena", deal),
            agent_seed: seed::derive(
                settings.seed,
                "arena luck",
                deal * players as u64 + first_seat,
            ),
            seats: seats.clone(),
            key: digest(&traits.to_string())[..24].to_owned(),
        }
    };
    let deals = settings.matches.map_or(USUAL_DEALS, |matches| matches.div_ceil(players as u64));
    (0..deals).cartesian_product(&seatings).map(spec).collect()
}

#[cfg(test)]
mod tests {
    use harnesser_env::GameSettings;

    use super::*;

    #[test]
    fn either_of_a_pair_can_sit_alone_with_its_own_luck_in_each_seat() {
        let game = harnesser_env::open("nim", &GameSettings::default()).unwrap();
        let facts = GameFacts { players: 3, ..game.facts().clone() };
        for (second_sits_alone, expected) in
            [(false, [[0, 1, 1], [1, 0, 1], [1, 1, 0]]), (true, [[1, 0, 0], [0, 1, 0], [0, 0, 1]])]
        {
            let settings =
                ArenaSettings { matches: Some(3), second_sits_alone, ..Default::default() };
            let all = schedule(&facts, &["a".into(), "b".into()], &settings);
            assert_eq!(all.iter().map(|it| it.seats.clone()).collect_vec(), expected);
            assert!(all.iter().map(|it| it.agent_seed).all_unique());
        }
    }
}
