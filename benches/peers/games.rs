//! The simulators beside OpenSpiel's and TextArena's.

use std::hint::black_box;

use harnesser::games::{Episode, Variant, find};
use harnesser_base::seed;
use serde_json::json;

use crate::{medians, peer, row, seconds, table, times};

const PLAYOUT_MOVES: usize = 3_000_000;
const TEXT_STEPS: usize = 3_000;
/// Our games are replayed this often, so that both sides are timed for about as long.
const REPLAYS: usize = 20;

fn variant(name: &str) -> Variant {
    find(name).unwrap().configure(&[]).unwrap()
}

pub fn playouts() {
    table(
        "Random playouts",
        &["game", "ns a move", "OpenSpiel", "ratio", "moves a game", "OpenSpiel"],
    );
    for name in ["connect-four", "othello", "breakthrough", "chess"] {
        let variant = variant(name);
        let [ours, length, theirs, their_length] = medians(|| {
            let (mut moves, mut games) = (0, 0);
            let taken = seconds(|| {
                while moves < PLAYOUT_MOVES {
                    moves += variant.deal(games).play_out(usize::MAX);
                    games += 1;
                }
            });
            let [theirs, length] = peer("playouts", json!({ "name": name.replace('-', "_") }));
            [taken / moves as f64, moves as f64 / games as f64, theirs, length]
        });
        let [ours_ns, theirs_ns] = [ours, theirs].map(|it| format!("{:.1}", it * 1e9));
        let lengths = [length, their_length].map(f64::round);
        row(&[&name, &ours_ns, &theirs_ns, &times(theirs / ours), &lengths[0], &lengths[1]]);
    }
}

/// Whole games of random play, by seed, with at least `steps` moves in all.
pub fn random_games(variant: &Variant, steps: usize) -> Vec<Vec<String>> {
    let (mut games, mut rng) = (Vec::<Vec<_>>::new(), seed::rng(0, "games", 0));
    while games.iter().map(Vec::len).sum::<usize>() < steps {
        let mut position = variant.deal(games.len() as u64);
        let next = || position.random_action(&mut rng).inspect(|it| position.play(it).unwrap());
        games.push(std::iter::from_fn(next).collect());
    }
    games
}

pub fn steps() {
    table("Steps with text observations", &["game", "ns a step", "TextArena", "ratio"]);
    for name in ["tictactoe", "connect-four", "othello", "chess", "2048", "sudoku"] {
        let variant = variant(name);
        let games = random_games(&variant, 10 * TEXT_STEPS);
        let replay = |(seed, actions): (u64, &Vec<String>)| {
            let mut episode: Episode = variant.start(seed);
            seconds(|| {
                for action in actions {
                    black_box(episode.observation());
                    episode.step(action).unwrap();
                }
            })
        };
        let steps = games.iter().map(Vec::len).sum::<usize>() * REPLAYS;
        let id = variant.facts().textarena_id;
        // Games of chance deal differently there, so the peer finds its own moves.
        let same = (variant.facts().players == 2).then(|| random_games(&variant, TEXT_STEPS));
        let [ours, theirs] = medians(|| {
            let replays = (0..REPLAYS).flat_map(|_| (0..).zip(&games));
            let ours = replays.map(replay).sum::<f64>() / steps as f64;
            [ours, peer("steps", json!({ "game": id, "games": same, "count": TEXT_STEPS }))]
        });
        row(&[&name, &(ours * 1e9).round(), &(theirs * 1e9).round(), &times(theirs / ours)]);
    }
}
