//! The command as a user meets it: results, exit codes, resuming, and one clear message an error.
#![cfg(unix)]

#[allow(dead_code)]
#[path = "cli/desk.rs"]
mod desk;

use std::fs;

use desk::{Desk, assert_refusal};

const PILE: &str = include_str!("cli/pile.py");
const ALWAYS_YES: &str = "def is_legal_action(board, action): return True\n\
                          def propose_action(board): return '[4]'\n";

#[test]
fn games_are_listed_even_into_a_closed_pipe() {
    let desk = Desk::new();
    let games = desk.json("games", 0);
    let othello = games.as_array().unwrap().iter().find(|game| game["name"] == "othello");
    assert_eq!(othello.unwrap()["players"], 2);

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = desk.command("games").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn requests_that_cannot_be_met_get_one_message_and_write_nothing() {
    let desk = Desk::new();
    for (line, expected) in [
        ("synth othelo", "did you mean `othello`"),
        ("synth nim --mode policy", "no policy mode"),
        ("synth nim --refiner llm", "no model refiner"),
        ("synth nim --model command:true", "no model refiner"),
        ("synth nim --base-url unused", "no model refiner"),
        ("synth nim --strategy greedy", "`thompson`"),
        ("synth nim --time nan", "positive number of seconds"),
        ("synth nim --threads 0", "threads"),
        ("synth nim --game-option piles", "KEY=VALUE"),
        ("synth absent.py:Game", "absent.py"),
        ("check nim absent.py", "absent.py"),
        ("report nowhere", "holds no run"),
        ("sweep --suite all --out out", "autoharness-145"),
    ] {
        desk.refuses(line, expected);
    }
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 0);
}

#[test]
fn a_missing_python_is_named() {
    let desk = Desk::new();
    let mut command = desk.command("synth nim");
    command.env_remove("HARNESSER_PYTHON").env("PATH", desk.path("bin"));
    assert_refusal(&command.output().unwrap(), "no Python");
}

#[test]
fn a_game_file_that_raises_or_has_the_wrong_shape_is_explained() {
    let desk = Desk::new();
    desk.write("raises.py", PILE.replace("self.left = 9", "raise KeyError('no pile')"));
    desk.refuses("synth raises.py:Pile", "no pile");
    desk.write("misshapen.py", PILE.replace("def step", "def play"));
    desk.refuses("synth misshapen.py:Pile", "step");
}

#[test]
fn a_game_file_that_hangs_is_given_up_on() {
    let desk = Desk::new();
    desk.write("hangs.py", PILE.replace("self.left = 9", "__import__('time').sleep(3600)"));
    let mut command = desk.command("synth hangs.py:Pile");
    assert_refusal(&command.env("HARNESSER_GAME_TIMEOUT", "3").output().unwrap(), "it hangs");
}

#[test]
fn foreign_folders_are_left_alone() {
    let desk = Desk::new();
    desk.write("mine/harness.py", "precious");
    desk.refuses("synth nim --out mine", "holds other files");
    desk.refuses("sweep nim --out mine", "holds other files");
    desk.refuses("synth nim --out mine/harness.py", "is a file");
    assert_eq!(desk.read("mine/harness.py"), "precious");
    assert_eq!(fs::read_dir(desk.path("mine")).unwrap().count(), 1);
    desk.write("mine/run.db", "");
    desk.refuses("synth nim --out mine", "holds other files");

    fs::create_dir(desk.path("out")).unwrap();
    desk.store().execute("CREATE TABLE precious (x)", []).unwrap();
    let before = fs::read(desk.path("out/run.db")).unwrap();
    desk.refuses("synth nim --out out", "not a Harnesser run store");
    assert_eq!(fs::read(desk.path("out/run.db")).unwrap(), before);
    assert_eq!(fs::read_dir(desk.path("out")).unwrap().count(), 1);
}

#[test]
fn check_shows_failing_positions_without_control_characters() {
    let desk = Desk::new();
    desk.write("yes.py", ALWAYS_YES);
    let result = desk.json("check tictactoe yes.py --steps 200 --probes 2000 --trust", 1);
    assert_eq!(result["status"], "partial");
    assert!(result["false_accepts"].as_u64() > Some(0) && result["false_rejects"] == 0);

    desk.write("loud.py", PILE.replace("Stones left", r"\x1b[2JStones left"));
    let output = desk.run("check loud.py:Pile yes.py --steps 200 --probes 2000 --trust");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("proposed `[4]`, which the game refused"), "{text}");
    assert!(text.contains("Take one to three") && text.contains("[2JStones left: "), "{text}");
    assert!(!text.contains('\x1b'));
}

#[test]
fn a_run_with_no_time_falls_short_and_still_writes_a_harness() {
    let desk = Desk::new();
    let result = desk.json("synth nim --out out --time 0.000001", 1);
    assert_eq!((&result["status"], &result["stopped"]), (&"partial".into(), &"time".into()));
    assert!(desk.read("out/harness.py").contains("def is_legal_action"));
}
