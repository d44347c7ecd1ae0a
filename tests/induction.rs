//! Whole syntheses on the built-in games, confirmed against each game's own move list.

use std::time::Duration;

use harnesser::env::{self, Blind, GameSettings, GameSource};
use harnesser::score::Status;
use harnesser::stop::Stop;
use harnesser::{SynthSettings, synthesize};
use harnesser_base::{interpreter, seed};
use harnesser_sandbox::{Code, Sandbox};
use itertools::Itertools;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use shakmaty::{CastlingMode, Chess, Position};

fn exact_harness(game: &dyn GameSource) -> String {
    // Speed is for the benchmarks: a slow machine must not fail the test.
    let mut settings = SynthSettings::default();
    settings.time = Some(Duration::from_secs(3000));
    let run = synthesize(game, &settings, &|_| {}, &Stop::default()).unwrap();
    assert_eq!(run.assessment.status, Status::Exact, "{run}");
    run.source
}

#[test]
fn learned_move_lists_are_the_games_own() {
    compare_with_their_own_lists(&["tictactoe", "connect-four", "othello"]);
}

#[test]
#[ignore = "./test --long"]
fn so_are_those_of_games_that_take_longer() {
    compare_with_their_own_lists(&["breakthrough", "nim"]);
}

fn compare_with_their_own_lists(names: &[&str]) {
    let sandbox = Sandbox::new(&interpreter::find(None).unwrap()).unwrap();
    for name in names {
        let game = env::open(name, &GameSettings::default()).unwrap();
        let mut harness = sandbox.load(Code::trusted(&exact_harness(&Blind(&*game)))).unwrap();
        let mut rng = seed::rng(0, name, 0);
        for seed in 0..20 {
            let mut episode = game.start(seed).unwrap();
            loop {
                let (board, moves) = (episode.observe().unwrap().text, episode.move_list());
                let moves = moves.unwrap().unwrap();
                let listed = harness.legal_actions(&board).unwrap();
                assert_eq!(listed.len(), moves.len(), "{board}");
                assert!(!episode.probe(&listed).unwrap().contains(&false), "{board}");
                assert!(moves.iter().all(|it| harness.is_legal_action(&board, it).unwrap()));
                if episode.step(moves.choose(&mut rng).unwrap()).unwrap().done {
                    break;
                }
            }
        }
    }
}

#[test]
fn withholding_the_move_list_changes_nothing_in_a_short_harness() {
    let game = env::open("othello", &GameSettings::default()).unwrap();
    let harness = exact_harness(&*game);
    assert_eq!(harness, exact_harness(&Blind(&*game)));
    assert!(harness.lines().count() < 200, "{harness}");
}

#[test]
#[ignore = "./test --long"]
fn learned_chess_lists_shakmatys_moves() {
    compare_chess_with_shakmaty(6);
}

#[test]
#[ignore = "takes minutes: cargo test --release --test induction 100_000 -- --ignored"]
fn learned_chess_lists_shakmatys_moves_in_100_000_positions() {
    compare_chess_with_shakmaty(100);
}

fn compare_chess_with_shakmaty(thousands: u64) {
    let game = env::open("chess", &GameSettings::default()).unwrap();
    let source = exact_harness(&Blind(&*game));
    let sandbox = Sandbox::new(&interpreter::find(None).unwrap()).unwrap();
    let uci = |play: &shakmaty::Move| format!("[{}]", play.to_uci(CastlingMode::Standard));
    let offered = (0..thousands).into_par_iter().flat_map_iter(|batch| {
        let mut harness = sandbox.load(Code::trusted(&source)).unwrap();
        let (mut rng, mut offered) = (seed::rng(batch, "chess", 0), Vec::new());
        while offered.len() < 1000 {
            let (mut episode, mut truth) = (game.start(batch).unwrap(), Chess::default());
            for _ in 0..150.min(1000 - offered.len()) {
                let (board, moves) = (episode.observe().unwrap().text, truth.legal_moves());
                let listed = harness.legal_actions(&board).unwrap().into_iter().sorted();
                assert_eq!(
                    listed.collect_vec(),
                    moves.iter().map(uci).sorted().collect_vec(),
                    "{board}"
                );
                let rare = [
                    shakmaty::Move::is_castle,
                    shakmaty::Move::is_en_passant,
                    shakmaty::Move::is_promotion,
                ];
                offered.push(rare.map(|is| moves.iter().any(|play| is(*play))));

                let play = *moves.choose(&mut rng).unwrap();
                truth.play_unchecked(play);
                if episode.step(&uci(&play)).unwrap().done {
                    break;
                }
            }
        }
        offered
    });
    let offered: Vec<_> = offered.collect();
    assert_eq!(offered.len() as u64, 1000 * thousands);
    for rare in 0..3 {
        assert!(offered.iter().filter(|position| position[rare]).count() as u64 > thousands / 2);
    }
}
