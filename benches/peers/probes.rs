//! Probes of real TextArena games, beside what plain Python would pay for the same answers.

use harnesser::games::find;
use harnesser::stop::Stop;
use harnesser_base::seed;
use itertools::Itertools;
use serde_json::json;

use crate::games::random_games;
use crate::{medians, open, peer, row, seconds, table, times};

const POSITIONS: usize = 150;
/// Drawn at each position. Those that the game refuses make one batch, and its legal moves another.
const DRAWS: usize = 256;

pub fn probes() {
    let header = [
        "game",
        "µs refused",
        "bare `step`",
        "ratio, at most 1.5",
        "µs accepted",
        "`deepcopy` and `step`",
        "times faster",
    ];
    table("Probes of TextArena", &header);
    for name in ["tictactoe", "connect-four", "othello", "breakthrough", "checkers", "chess"] {
        let variant = find(name).unwrap().configure(&[]).unwrap();
        let id = variant.facts().textarena_id.unwrap();
        let (game, mut rng) = (open(id, &[]), seed::rng(0, "probes", 0));
        let space = harnesser_grammar::discover(&*game, &[], 0, &Stop::default()).unwrap();
        let mut games = Vec::new();
        for actions in random_games(&variant, POSITIONS) {
            let (mut position, mut turns) = (variant.deal(0), Vec::new());
            for action in actions.into_iter().take(POSITIONS) {
                let drawn = (0..DRAWS).filter_map(|_| space.sample(&mut rng));
                let refused = drawn.filter(|it| position.check(it).is_err()).collect_vec();
                turns.push(([refused, position.legal_actions()], action.clone()));
                position.play(&action).unwrap();
            }
            games.push(turns);
        }
        let [refused, accepted, bare, copied] = medians(|| {
            let (mut taken, mut counts) = ([0.0; 2], [0; 2]);
            for turns in &games {
                let mut episode = game.start(0).unwrap();
                for (batches, action) in turns {
                    for (kind, batch) in batches.iter().enumerate() {
                        taken[kind] += seconds(|| drop(episode.probe(batch).unwrap()));
                        counts[kind] += batch.len();
                    }
                    episode.step(action).unwrap();
                }
            }
            let [bare, copied]: [f64; 2] = peer("probes", json!({ "game": id, "games": games }));
            [taken[0] / counts[0] as f64, taken[1] / counts[1] as f64, bare, copied]
        });
        let us = [refused, bare, accepted, copied].map(|it| format!("{:.1}", it * 1e6));
        row(&[
            &id,
            &us[0],
            &us[1],
            &times(refused / bare),
            &us[2],
            &us[3],
            &times(copied / accepted),
        ]);
    }
}
