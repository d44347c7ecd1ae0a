use std::fs;

use harnesser::env::{Blind, GameSettings, GameSource, Metered, open};
use rayon::prelude::*;

use super::{accepted, alone_and_disturbed, complaint, here, opened};

fn cells(range: impl IntoIterator<Item = usize>) -> Vec<String> {
    range.into_iter().map(|cell| format!("[{cell}]")).collect()
}

#[test]
fn probes_are_right_however_the_game_is_written() {
    let classes = "Plain Noisy Raising Logging PassesTheTurn CountsTurnsByTheLog SpoilsTheCell \
                   Lambda Closure OnlyDeepCopies Locked LockedAndUnrepeatable \
                   HidesThePassedTurn SharesItsBoard PicklesItsArguments PicklesWhatItShows \
                   LockedAndForgetful CopiesShallowly SharesItsBoardLater ComparesByIdentity \
                   HandsOverOnce";
    for class in classes.split(' ') {
        let game = opened(&here(&format!("awkward.py:{class}")));
        // The cells come late, after the refusals that are all audited.
        let actions = cells((10..60).chain(0..6));
        let mut episodes = [game.start(0).unwrap(), game.start(2).unwrap()];
        for turn in 0..6 {
            for episode in &mut episodes {
                let before = episode.observe().unwrap();
                assert_eq!(before.player, turn % 2, "{class}");
                let free = cells((turn..6).step_by(2));
                assert_eq!(accepted(&mut **episode, &actions), free, "{class} at turn {turn}");
                assert!(episode.preview("[9]").unwrap().step.refusal.is_some(), "{class}");
                assert_eq!(episode.observe().unwrap().text, before.text, "{class}");
                let step = episode.step(&free[0]).unwrap();
                assert_eq!((step.refusal, step.done), (None, turn == 5), "{class}");
            }
        }
    }
}

#[test]
fn each_episode_has_its_own_randomness_on_any_thread() {
    let game = opened(&here("awkward.py:Dice"));
    let play = |_| alone_and_disturbed(&*game, &["[0]", "[1]", "[2]"]);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let texts: Vec<_> = pool.install(|| (0..12).into_par_iter().map(play).collect());
    assert!(texts.iter().all(|(alone, disturbed)| alone == disturbed && *alone == texts[0].0));
}

#[test]
fn hidden_lines_leave_observations_and_refusals() {
    let settings = GameSettings { hide: vec!["^Hint".into()], ..GameSettings::default() };
    let game = open(&here("awkward.py:Plain"), &settings).unwrap();
    let mut episode = game.start(0).unwrap();
    episode.step("[0]").unwrap();
    let seen = episode.observe().unwrap();
    assert_eq!(&*seen.text, "Claim a cell, as in [0].\nTaken: [0]");
    assert_eq!(seen.hinted.as_deref(), Some("Claim a cell, as in [0].\nTaken: [0]\nHint: go on"));
    assert_eq!(episode.step("[0]").unwrap().refusal.as_deref(), Some("Not yours."));

    let metered = Metered::new(&*game);
    let blind = Blind(&metered);
    let mut episode = blind.start(0).unwrap();
    episode.step("[0]").unwrap();
    assert_eq!(metered.meter.calls(), 1);
    assert!(episode.preview("[1]").unwrap().next.unwrap().hinted.is_none());
    assert!(episode.observe().unwrap().hinted.is_none());
    assert!(Blind(&*opened("nim")).start(0).unwrap().move_list().unwrap().is_none());
}

#[test]
fn options_reach_the_constructor_as_values() {
    for names in [r#"["a", null]"#, "['a', None]"] {
        let options = vec![("cells".into(), "8".into()), ("names".into(), names.into())];
        let settings = GameSettings { options, ..GameSettings::default() };
        let game = open(&here("awkward.py:factory"), &settings).unwrap();
        assert_eq!(accepted(&mut *game.start(0).unwrap(), &cells(0..10)), cells([0, 2, 4, 6]));
    }
}

#[test]
fn a_broken_game_gets_one_message_with_the_line() {
    let source = fs::read_to_string(here("broken.py")).unwrap();
    for (class, gist) in [
        ("FailsToReset", "RuntimeError: no board"),
        ("FailsToObserve", "`get_observation` raised AttributeError"),
        ("FailsEveryStep", "raised on every action"),
        ("ObservesOnlyText", "must return (player number, text)"),
        ("StepsLikeGym", "must return (done, info)"),
        ("Exits", "exit status: 3"),
        ("Uncounted", "--players"),
        ("Shapeless", "has no `reset` method"),
        ("Exit", "did you mean `broken.py:Exits`?"),
    ] {
        let message = complaint(&here(&format!("broken.py:{class}")));
        assert!(message.contains(gist) && !message.contains('\n'), "{message}");
        if let Some(index) = source.lines().position(|line| line.ends_with(&format!("# {class}"))) {
            assert!(message.contains(&format!("broken.py, line {})", index + 1)), "{message}");
        }
    }
    assert!(complaint("missing.py:Game").starts_with("cannot read the game file missing.py"));
    assert_eq!(complaint("othelo"), "unknown game `othelo`: did you mean `othello`?");
}

#[test]
fn a_step_that_stops_working_is_not_taken_for_a_dead_end() {
    let game = opened(&here("broken.py:FailsLater"));
    let mut episode = game.start(4).unwrap();
    episode.step("[0]").unwrap();
    let message = episode.probe(&cells(0..6)).unwrap_err().to_string();
    assert!(message.contains("at turn 2 with seed 4") && message.contains("broken.py, line"));
}

#[test]
fn the_fingerprint_follows_the_code_and_the_settings_but_not_the_folder() {
    let fingerprint = |helper_ending: &str, settings: GameSettings| {
        let folder = tempfile::tempdir().unwrap();
        let helper = fs::read_to_string(here("awkward.py")).unwrap() + helper_ending;
        fs::write(folder.path().join("helper.py"), helper).unwrap();
        fs::write(folder.path().join("game.py"), "from helper import Plain").unwrap();
        let game = open(&format!("{}/game.py:Plain", folder.path().display()), &settings).unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "it left files behind");
        game.facts().fingerprint.clone()
    };
    let plain = GameSettings::default;
    let usual = fingerprint("", plain());
    assert_eq!(usual, fingerprint("", plain()));
    assert_ne!(usual, fingerprint("Plain.rule = 2", plain()));
    for settings in [
        GameSettings { players: Some(3), ..plain() },
        GameSettings { hide: vec!["Hint".into()], ..plain() },
        GameSettings { options: vec![("cells".into(), "4".into())], ..plain() },
    ] {
        assert_ne!(usual, fingerprint("", settings));
    }
}
