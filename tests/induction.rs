//! Whole syntheses on the built-in games, confirmed against each game's own move list.

use harnesser::env::{self, Blind, GameSettings, GameSource};
use harnesser::sandbox::Sandbox;
use harnesser::score::Status;
use harnesser::stop::Stop;
use harnesser::{SynthSettings, interpreter, seed, synthesize};
use rand::seq::IndexedRandom;

fn exact_harness(game: &dyn GameSource) -> String {
    let run = synthesize(game, &SynthSettings::default(), &|_| {}, &Stop::default()).unwrap();
    assert_eq!(run.assessment.status, Status::Exact, "{run}");
    run.source
}

#[test]
fn learned_move_lists_are_the_games_own() {
    let sandbox = Sandbox::new(&interpreter::find(None).unwrap()).unwrap();
    for name in ["tictactoe", "connect-four", "othello", "breakthrough", "nim"] {
        let game = env::open(name, &GameSettings::default()).unwrap();
        let mut harness = sandbox.load(&exact_harness(&Blind(&*game)), true).unwrap();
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
fn withholding_the_move_list_changes_nothing() {
    let game = env::open("othello", &GameSettings::default()).unwrap();
    assert_eq!(exact_harness(&*game), exact_harness(&Blind(&*game)));
}
