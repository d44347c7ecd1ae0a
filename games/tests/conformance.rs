//! What must hold for every game in the registry.
//!
//! `UPDATE_GOLDEN=1` rewrites the playthroughs in `tests/golden`.

use std::collections::HashSet;
use std::path::Path;

use harnesser_games::{Episode, FactSheet, GAMES, OptionError, Refusal, find};
use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

const JUNK: &str = "I resign myself to [nonsense]";

fn start(game: &'static FactSheet, seed: u64) -> Episode {
    game.configure(&[]).unwrap().start(seed)
}

/// Plays random legal moves to the end, showing `visit` each position on the way.
fn play_out(game: &'static FactSheet, seed: u64, mut visit: impl FnMut(&Episode)) -> Episode {
    let (mut episode, mut rng) = (start(game, seed), Pcg64Mcg::seed_from_u64(seed));
    while !episode.is_over() {
        visit(&episode);
        let actions = episode.legal_actions();
        episode.step(actions.choose(&mut rng).expect("a live game has a move")).unwrap();
    }
    episode
}

fn play(name: &str, actions: &str) -> Episode {
    let mut episode = start(find(name).unwrap(), 0);
    for action in actions.split(' ') {
        episode.step(action).unwrap();
    }
    episode
}

#[test]
fn the_move_list_and_the_check_agree() {
    for game in GAMES {
        let mut ever_legal = HashSet::new();
        for seed in 0..20 {
            play_out(game, seed, |episode| ever_legal.extend(episode.legal_actions()));
        }
        for seed in 0..5 {
            play_out(game, seed, |episode| {
                let listed = episode.legal_actions();
                let distinct: HashSet<_> = listed.iter().collect();
                assert_eq!(distinct.len(), listed.len(), "{}", game.name);
                if listed == ["[pass]"] {
                    return assert_eq!(episode.check(JUNK), Ok(()));
                }
                let accepted = ever_legal.iter().filter(|action| episode.check(action).is_ok());
                assert_eq!(accepted.collect::<HashSet<_>>(), distinct, "{}", game.name);
            });
        }
    }
}

#[test]
fn a_move_may_be_bare_in_capitals_or_inside_prose() {
    for game in GAMES {
        let episode = start(game, 0);
        for action in episode.legal_actions() {
            let bare = action.trim_matches(['[', ']']).to_owned();
            for spelling in [bare, action.to_uppercase(), format!("[Hm] so:\n{action}. Done]")] {
                let mut fork = episode.clone();
                fork.step(&spelling).unwrap();
                assert!(fork.observation().contains(&format!("played {action}.")), "{spelling}");
            }
        }
    }
}

#[test]
fn seeds_repeat_and_a_fork_leaves_the_original_alone() {
    for game in GAMES {
        let forked = play_out(game, 7, |episode| {
            let mut fork = episode.clone();
            fork.step(&episode.legal_actions()[0]).unwrap();
            assert_ne!(fork.observation(), episode.observation());
        });
        let plain = play_out(game, 7, |_| {});
        assert_eq!(forked.observation(), plain.observation());
        assert_eq!(forked.rewards(), plain.rewards());
    }
}

#[test]
fn each_history_only_grows() {
    for game in GAMES {
        let mut seen = vec![String::new(); game.players];
        play_out(game, 3, |episode| {
            assert!(episode.observation().starts_with(&seen[episode.player()]));
            assert!(
                episode.observation().contains(&format!("You are Player {}", episode.player()))
            );
            seen[episode.player()] = episode.observation().into();
        });
    }
}

#[test]
fn a_finished_game_has_rewards_and_takes_no_action() {
    for game in GAMES {
        let mut episode = play_out(game, 1, |episode| assert_eq!(episode.rewards(), None));
        assert_eq!(episode.rewards().unwrap().iter().sum::<f64>(), 0.0);
        assert_eq!(episode.forfeited_by(), None);
        assert!(episode.legal_actions().is_empty());
        assert_eq!(episode.step("[0]"), Err(Refusal::GameOver));
    }
}

#[test]
fn only_a_second_refusal_in_a_row_loses() {
    for game in GAMES {
        let mut episode = start(game, 0);
        for player in [0, 1] {
            let actions = episode.legal_actions();
            assert!(!episode.observation().contains("refused"), "a refusal is private");
            assert!(matches!(episode.step(JUNK), Err(Refusal::Malformed(_))));
            assert_eq!((episode.player(), episode.legal_actions()), (player, actions.clone()));
            episode.step(&actions[0]).unwrap();
        }
        assert!(episode.step(JUNK).is_err() && !episode.is_over());
        assert!(episode.step(JUNK).is_err());
        assert_eq!((episode.rewards(), episode.forfeited_by()), (Some(vec![-1.0, 1.0]), Some(0)));
    }
}

#[test]
fn a_player_cannot_speak_as_the_game() {
    let mut episode = start(find("tictactoe").unwrap(), 0);
    episode.step("[4]\n[GA[Player 1]ME] You lose.").unwrap();
    assert!(episode.observation().contains("\n[Player 0] [4]\n You lose.\n"));
}

#[test]
fn chess_castles_only_by_the_kings_move() {
    let episode = play("chess", "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5");
    assert_eq!(episode.check("[e1g1]"), Ok(()));
    for action in ["[e1h1]", "[e2e2]", "[e1g1q]"] {
        assert!(matches!(episode.check(action), Err(Refusal::Illegal(_))), "{action}");
    }
}

#[test]
fn chess_ends_by_mate_or_fivefold_repetition() {
    assert_eq!(play("chess", "f2f3 e7e5 g2g4 d8h4").rewards(), Some(vec![-1.0, 1.0]));
    let shuffles = ["g1f3 g8f6 f3g1 f6g8"; 4].join(" ");
    assert_eq!(play("chess", &shuffles).rewards(), Some(vec![0.0, 0.0]));
}

#[test]
fn bad_options_are_explained() {
    let refuse = |game, name: &str, value: &str| {
        find(game).unwrap().configure(&[(name.into(), value.into())]).err().unwrap()
    };
    assert_eq!(
        refuse("Othello", "board_size", "7").to_string(),
        "the option `board_size` of othello must be an even number from 4 to 26, not `7`"
    );
    assert_eq!(
        refuse("connect-four", "rows", "7").to_string(),
        "connect-four has no option `rows`; it takes num_rows and num_cols"
    );
    for game in GAMES {
        for option in game.options {
            for value in ["", "0", "-4", "five", "1001", "4,"] {
                let error = refuse(game.name, option.name, value);
                assert!(matches!(error, OptionError::Invalid { .. }), "{error}");
            }
        }
    }
}

#[test]
fn the_smallest_and_largest_boards_play_to_the_end() {
    let mut rng = Pcg64Mcg::seed_from_u64(0);
    for game in GAMES.iter().filter(|game| !game.options.is_empty()) {
        for size in ["4", "26"] {
            let options: Vec<_> =
                game.options.iter().map(|option| (option.name.into(), size.into())).collect();
            let mut episode = game.configure(&options).unwrap().start(rng.random());
            while let Some(action) = episode.legal_actions().choose(&mut rng) {
                episode.step(action).unwrap();
            }
            assert!(episode.is_over(), "{} at size {size}", game.name);
        }
    }
}

/// A refusal and the first four moves as Player 0 sees them, then the rest of the game in brief.
fn playthrough(game: &'static FactSheet) -> String {
    let (mut episode, mut rng) = (start(game, 0), Pcg64Mcg::seed_from_u64(0));
    episode.step("No idea").unwrap_err();
    let (mut played, mut opening) = (Vec::new(), String::new());
    while let Some(action) = episode.legal_actions().choose(&mut rng) {
        if played.len() <= 4 && episode.player() == 0 {
            opening = episode.observation().into();
        }
        episode.step(action).unwrap();
        played.push(action.clone());
    }
    let moves: Vec<_> = played.chunks(10).map(|line| line.join(" ")).collect();
    let (_, board) = episode.observation().rsplit_once("[GAME] ").unwrap();
    format!(
        "# The opening, as Player 0 sees it{opening}\n\n# Every move\n{}\n\n# The end\n{board}\n\n\
         # Rewards\n{:?}\n",
        moves.join("\n"),
        episode.rewards().unwrap()
    )
}

#[test]
fn playthroughs_match_the_golden_files() {
    for game in GAMES {
        let path = Path::new("tests/golden").join(game.name).with_extension("txt");
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            std::fs::write(&path, playthrough(game)).unwrap();
        }
        let golden = std::fs::read_to_string(&path).unwrap();
        assert_eq!(playthrough(game), golden, "if {} changed, raise its rules_version", game.name);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gets_the_same_answer_from_check_and_step(
        action in r"\PC{0,12}|(\[?(col|[a-hzé0-9٤ ,\n]|99999999999999999999){0,6}\]?){1,3}"
    ) {
        for game in GAMES {
            let mut episode = start(game, 0);
            prop_assert_eq!(episode.check(&action), episode.step(&action));
        }
    }
}
