use std::collections::BTreeSet;
use std::process::Command;

use harnesser::env::Label;
use itertools::{Itertools, iproduct};
use regex::Regex;

use super::{accepted, alone_and_disturbed, complaint, here, opened};

/// Whether to skip for want of TextArena, which `./test` installs. CI never skips.
fn skipped() -> bool {
    let python = harnesser_base::interpreter::find(None).unwrap();
    let found =
        "import importlib.util as u; assert u.find_spec('textarena') and u.find_spec('numpy')";
    let missing = !Command::new(python).args(["-c", found]).output().unwrap().status.success();
    assert!(!(missing && std::env::var_os("CI").is_some()), "TextArena is not installed");
    if missing {
        eprintln!("skipped: TextArena is not installed; run ./test");
    }
    missing
}

/// The game's own hints are the truth here, and probing must find exactly those moves.
#[test]
fn probes_agree_with_the_hints_that_are_hidden() {
    if skipped() {
        return;
    }
    let squares = || iproduct!('a'..='h', 1..=8).map(|(file, rank)| format!("{file}{rank}"));
    let games: [(&str, &str, Vec<String>); 4] = [
        ("TicTacToe-v0", "Available Moves:", (0..12).map(|n| format!("[{n}]")).collect()),
        (
            "textarena:tictactoe-v0-RAW",
            "Available Moves:",
            (0..9).map(|n| format!("[{n}]")).collect(),
        ),
        (
            "Othello-v0",
            "Valid moves:",
            iproduct!(0..8, 0..8).map(|(r, c)| format!("[{r}, {c}]")).collect(),
        ),
        (
            "Crusade-v0",
            "Available Moves:",
            iproduct!(squares(), squares()).map(|(a, b)| format!("[{a} {b}]")).collect(),
        ),
    ];
    let bracketed = Regex::new(r"\[[^\]]+\]").unwrap();
    for (id, hint, actions) in games {
        let game = opened(id);
        let mut episode = game.start(1).unwrap();
        for turn in 0..5 {
            let refusal = episode.step("[9, 9]").unwrap().refusal;
            let seen = episode.observe().unwrap();
            assert!(!seen.text.contains(hint) && !refusal.unwrap().contains(hint), "{id}");
            let hinted = seen.hinted.unwrap();
            let line = hinted.lines().rfind(|line| line.starts_with(hint)).unwrap();
            let listed: BTreeSet<_> =
                bracketed.find_iter(line).map(|m| m.as_str().to_owned()).collect();
            let legal = accepted(&mut *episode, &actions);
            assert_eq!(legal.iter().cloned().collect::<BTreeSet<_>>(), listed, "{id}");
            if episode.step(&legal[turn % legal.len()]).unwrap().done {
                break;
            }
        }
    }
}

#[test]
fn a_mine_is_a_legal_move_and_a_revealed_cell_is_not() {
    if skipped() {
        return;
    }
    let game = opened("Minesweeper-v0");
    assert_eq!(game.facts().players, 1);
    let mut episode = game.start(0).unwrap();
    episode.step("[0 0]").unwrap();
    let text = episode.observe().unwrap().text;
    let unrevealed = text.trim_end().lines().rev().take(8).join("").matches('.').count();
    let cells = iproduct!(0..8, 0..8).map(|(r, c)| format!("[{r} {c}]")).collect_vec();
    assert_eq!(accepted(&mut *episode, &cells).len(), unrevealed);
    assert!(episode.step("[0 0]").unwrap().refusal.is_some());
}

#[test]
fn a_refusal_is_noticed_where_the_game_only_announces_it() {
    if skipped() {
        return;
    }
    let game = opened("Snake-v0");
    let mut episode = game.start(0).unwrap();
    assert_eq!(accepted(&mut *episode, &["[fly]".into(), "[up]".into()]), ["[up]"]);
    assert!(episode.step("[fly]").unwrap().refusal.is_some());
}

#[test]
fn a_winning_move_that_raises_is_a_crash_and_a_listed_exception_is_a_refusal() {
    if skipped() {
        return;
    }
    let place = |row, column, player| format!("[place () {{({row},{column}): [F{player}]}}]");
    let game = opened("Tak-v0");
    let mut episode = game.start(0).unwrap();
    for (column, player) in iproduct!(0..3, 0..2) {
        assert_eq!(episode.step(&place(player, column, player)).unwrap().label(), Label::Accepted);
    }
    let labels = episode.label(&[place(0, 3, 0), place(0, 2, 0), place(3, 3, 0)]).unwrap();
    assert_eq!(labels, [Label::Unknown, Label::Refused, Label::Accepted]);
    assert!(game.crashes()[0].traceback.contains("set_winner"));

    let labels = opened("Chess-v0").start(0).unwrap().label(&["[e2e2]".into()]).unwrap();
    assert_eq!(labels, [Label::Refused]);
}

#[test]
fn episodes_keep_their_randomness_apart() {
    if skipped() {
        return;
    }
    let moves = ["[left]", "[up]", "[right]", "[down]"];
    for (game, actions) in [("2048-v0".to_owned(), moves), (here("dice.py"), ["[roll]"; 4])] {
        let (alone, disturbed) = alone_and_disturbed(&*opened(&game), &actions);
        assert_eq!(alone, disturbed);
    }
}

#[test]
fn names_and_player_counts_are_worked_out() {
    if skipped() {
        return;
    }
    let game = opened("threeplayertictactoe-v0");
    assert_eq!((&*game.facts().name, game.facts().players), ("ThreePlayerTicTacToe-v0", 3));
    assert!(complaint("textarena:Alquerqe").ends_with("did you mean `Alquerque-v0`?"));
}
