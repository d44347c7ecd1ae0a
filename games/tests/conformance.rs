//! What must hold for every game in the registry.
//!
//! `UPDATE_GOLDEN=1` rewrites the playthroughs in `tests/golden`.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use harnesser_games::{Episode, FactSheet, GAMES, GameOption, OptionError, Refusal, find};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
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
fn random_play_draws_evenly_from_the_move_list() {
    const EACH: usize = 60;
    for game in GAMES {
        let (mut rng, mut turn) = (Pcg64Mcg::seed_from_u64(0), 0..);
        play_out(game, 2, |episode| {
            if turn.next().unwrap() % 9 == 0 {
                let listed = episode.legal_actions();
                let mut times: HashMap<_, _> = listed.iter().map(|it| (it.clone(), 0)).collect();
                for _ in 0..EACH * listed.len() {
                    let action = episode.position().random_action(&mut rng).unwrap();
                    *times.get_mut(&action).expect("it is listed") += 1;
                }
                // That is five standard deviations.
                assert!(times.values().all(|it| EACH.abs_diff(*it) < 40), "{}", game.name);
            }
        });
    }
}

#[test]
fn a_position_plays_as_its_episode_does() {
    for game in GAMES {
        let variant = game.configure(&[]).unwrap();
        let (mut episode, mut position) = (variant.start(5), variant.deal(5));
        let mut rng = Pcg64Mcg::seed_from_u64(5);
        while let Some(action) = position.random_action(&mut rng) {
            assert_eq!(position.legal_actions(), episode.legal_actions());
            assert_eq!((position.play(&action), episode.step(&action)), (Ok(()), Ok(())));
        }
        assert_eq!(position.rewards(), episode.rewards());
    }
}

#[test]
fn a_move_may_be_bare_in_capitals_or_inside_prose() {
    for game in GAMES {
        let episode = start(game, 0);
        for action in episode.legal_actions() {
            let bare = action.trim_matches(['[', ']']).to_owned();
            let (capitals, prose) = (action.to_uppercase(), format!("[Hm] so:\n{action}. Done]"));
            let spellings = match game.name {
                "fifteen-puzzle" => vec![bare, format!("So: {action}.")],
                "lines-of-action" => vec![bare, capitals, format!("[Hm] so:\n{action}")],
                "lights-out" | "peg-jump" => vec![bare, format!(" {action}\n")],
                _ => vec![bare, capitals, prose],
            };
            for spelling in spellings {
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
            let greeting = format!("You are Player {}", episode.player());
            assert!(game.players == 1 || episode.observation().contains(&greeting));
            seen[episode.player()] = episode.observation().into();
        });
    }
}

#[test]
fn a_finished_game_has_rewards_and_takes_no_action() {
    for game in GAMES {
        let mut episode = play_out(game, 1, |episode| assert_eq!(episode.rewards(), None));
        let total: f64 = episode.rewards().unwrap().iter().sum();
        assert!(if game.players == 1 { total <= 1.0 } else { total == 0.0 }, "{}", game.name);
        assert_eq!(episode.forfeited_by(), None);
        assert!(episode.legal_actions().is_empty());
        assert_eq!(episode.step("[0]"), Err(Refusal::GameOver));
    }
}

#[test]
fn only_a_second_refusal_in_a_row_ends_the_game() {
    for game in GAMES {
        let mut episode = start(game, 1);
        for player in 0..game.players {
            let actions = episode.legal_actions();
            assert!(!episode.observation().contains("was refused"), "a refusal is private");
            assert!(matches!(episode.step(JUNK), Err(Refusal::Malformed(_))), "{}", game.name);
            assert_eq!((episode.player(), episode.legal_actions()), (player, actions.clone()));
            let goes_on = |action: &&String| {
                let mut fork = episode.position().clone();
                fork.play(action).is_ok() && !fork.is_over()
            };
            episode.step(actions.iter().find(goes_on).unwrap()).unwrap();
        }
        assert!(episode.step(JUNK).is_err() && !episode.is_over());
        assert!(episode.step(JUNK).is_err());
        assert_eq!(episode.forfeited_by(), Some(0));
        assert!(game.players == 1 || episode.rewards() == Some(vec![-1.0, 1.0]));
    }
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
    assert_eq!(
        refuse("minesweeper", "num_mines", "60").to_string(),
        "the option `num_mines` of minesweeper must be a number from 1 to 55, not `60`"
    );
    for game in GAMES {
        for option in game.options {
            for value in ["", "-4", "five", "1000001", "4,"] {
                let error = refuse(game.name, option.name, value);
                assert!(matches!(error, OptionError::Invalid { .. }), "{error}");
            }
        }
    }
}

/// The default, and the ends of the range that the option says it takes.
fn extremes(option: &GameOption) -> Vec<String> {
    let expects = option.expects();
    let Some((_, range)) = expects.split_once(" from ") else {
        return vec!["true".into(), "false".into()];
    };
    let ends = range.split(' ').step_by(2).take(2);
    let as_many = |end| vec![end; option.default.split(',').count()].join(",");
    ends.map(as_many).chain([option.default.into()]).collect()
}

#[test]
fn every_mix_of_extreme_options_is_refused_or_plays() {
    for game in GAMES {
        let mixes = game.options.iter().fold(vec![vec![]], |mixes: Vec<Vec<_>>, option| {
            let values = extremes(option).into_iter().map(|it| (option.name.to_owned(), it));
            values
                .flat_map(|it| {
                    mixes.iter().map(move |mix| [&mix[..], std::slice::from_ref(&it)].concat())
                })
                .collect()
        });
        let variants: Vec<_> = mixes.iter().filter_map(|mix| game.configure(mix).ok()).collect();
        assert!(variants.len() > game.options.len(), "{}", game.name);
        for (seed, variant) in (0..).zip(variants) {
            let (mut episode, mut rng) = (variant.start(seed), Pcg64Mcg::seed_from_u64(seed));
            for _ in 0..20 {
                if let Some(action) = episode.position().random_action(&mut rng) {
                    episode.step(&action).unwrap();
                }
            }
            let mut position = episode.position().clone();
            let moves = position.play_out(2_000);
            assert!(moves == 2_000 || position.rewards().unwrap()[0].is_finite(), "{}", game.name);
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

static OPENINGS: LazyLock<Vec<Episode>> =
    LazyLock::new(|| GAMES.iter().map(|game| start(game, 0)).collect());

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gets_the_same_answer_from_check_and_step(
        action in r"\PC{0,12}|(\[?(col|bid|up|[a-hzé0-9٤ ,:>\n]|9{20}){0,9}\]?){1,3}|\[([0-9]{1,20} ){0,9}[0-9]\]"
    ) {
        for episode in &*OPENINGS {
            let mut episode = episode.clone();
            prop_assert_eq!(episode.check(&action), episode.step(&action));
        }
    }
}
