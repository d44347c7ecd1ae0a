//! The command as a user meets it: results, exit codes, resuming, and one clear message an error.
#![cfg(unix)]

#[path = "cli/desk.rs"]
mod desk;

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::Child;
use std::time::Duration;

use desk::{Desk, assert_refusal};

const PILE: &str = include_str!("cli/pile.py");
const ALWAYS_YES: &str = "def is_legal_action(board, action): return True\n\
                          def propose_action(board): return '[4]'\n";

fn signal(child: &Child, signal: i32) {
    // SAFETY: the child has not been waited for, so its id is still its own.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}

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
        ("synth nim --refiner llm", "name one with --model"),
        ("synth nim --paper --refiner induce --model command:true", "leave out --refiner induce"),
        ("synth nim --model gpt", "write openai:NAME"),
        ("synth nim --model command:true,timeout=soon", "`timeout` must be a number"),
        ("synth nim --model command:true --cost-budget 1", "input_price"),
        ("synth nim --model command:true --prompts nowhere", "holds none of the prompts"),
        ("synth nim --base-url unused", "--model"),
        ("synth nim --replay nowhere", "holds no run"),
        ("synth nim --strategy genetic", "`autosaddler`"),
        ("synth nim --mode agent", "--player"),
        ("synth nim --player ollama:m", "--mode agent"),
        ("synth nim --mutator induce", "--strategy milo"),
        ("synth nim --strategy milo --mutator induce:fast", "`induce:wary`"),
        ("synth nim --strategy mstar --tasks 0", "from 1 to"),
        ("synth nim --time nan", "positive number of seconds"),
        ("synth nim --threads 0", "threads"),
        ("synth nim --game-option piles", "KEY=VALUE"),
        ("synth absent.py:Game", "absent.py"),
        ("check nim absent.py", "absent.py"),
        ("arena nim minimax", "policy:FILE"),
        ("arena nim policy:absent.py", "absent.py"),
        ("arena nim random --matches 0", "matches"),
        ("bench nim nimm --agents policy", "did you mean `nim`"),
        ("bench nim --agents mine=filter", "Leave `:FILE` out"),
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
fn files_work_as_people_save_them() {
    let desk = Desk::new();
    let pasted = |code: &str| {
        let reply = format!("\u{feff}Here you are:\n```python\n{code}```\nEnjoy!\n");
        reply.replace("    ", "\t").replace('\n', "\r\n")
    };
    desk.write("mes jeux/été.PY", pasted(PILE));
    desk.write("mes jeux/oui é.py", pasted(ALWAYS_YES));
    let check = |game: &str| {
        let mut command = desk.command("check --steps 20 --probes 50 --trust");
        command.args([game, "~/oui é.py"]).env("HOME", desk.path("mes jeux")).output().unwrap()
    };
    let output = check("mes jeux/été.PY:pile");
    assert!(String::from_utf8_lossy(&output.stdout).contains("proposed `[4]`"), "{output:?}");

    desk.write("declared.py", [b"# coding: latin-1\n# \xe9\n", PILE.as_bytes()].concat());
    assert_eq!(check("declared.py").status.code(), Some(1));
    desk.write("mixed.py", pasted("if True:\n    a = 1\n@b = 2\n").replace('@', "        "));
    assert_refusal(&check("mixed.py"), "tabs and spaces in indentation");
    assert_refusal(&check("mixed.py"), "mixed.py, line 5");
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
    desk.refuses("synth nim --out mine", "run.db is damaged");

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

#[test]
fn a_finished_run_reports_itself_and_guards_its_folder() {
    let desk = Desk::new();
    desk.json("synth tictactoe --mode filter --time 0.000001", 1);
    let first = desk.json("synth tictactoe --mode filter", 0);
    assert_eq!(first["harness"], "runs/tictactoe-filter/harness.py");
    assert_eq!((&first["status"], &first["legal_rate"]), (&"exact".into(), &1.0.into()));
    for zero in ["false_accepts", "false_rejects", "tokens"] {
        assert_eq!(first[zero], 0);
    }
    for positive in ["schema", "steps", "probes", "seconds", "iterations", "environment_calls"] {
        assert!(first[positive].as_f64() > Some(0.0), "{positive}");
    }

    fs::rename(desk.path("runs/tictactoe-filter"), desk.path("out")).unwrap();
    let command = "synth tictactoe --mode filter --out out";
    let calls = |result: &serde_json::Value| result["environment_calls"].as_u64().unwrap();
    let check = calls(&desk.json(command, 0)) - calls(&first);
    assert!(check > 0 && check < calls(&first) / 10, "{check} of {first}");
    desk.json("check tictactoe out/harness.py --trust", 0);
    desk.refuses("synth nim --out out", "another game");
    desk.refuses(&format!("{command} --refiner llm --model command:true"), "from the inducer");

    desk.store().execute("UPDATE nodes SET summary = '<script>'", []).unwrap();
    desk.json("report out", 0);
    let page = desk.read("out/report.html");
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script>"));
    assert!(page.contains("evidence, not proof") && page.contains("def is_legal_action"));

    let edited = desk.read("out/harness.py") + "# mine\n";
    desk.write("out/harness.py", &edited);
    desk.refuses(command, "was edited");
    assert_eq!(desk.read("out/harness.py"), edited);

    desk.store().pragma_update(None, "user_version", 99).unwrap();
    desk.refuses(command, "newer Harnesser");
    desk.store().pragma_update(None, "user_version", 3).unwrap();
    desk.refuses(command, "no release wrote");
}

#[test]
fn threads_and_kill_9_do_not_change_the_harness() {
    let desk = Desk::new();
    desk.json("synth connect-four --out unbroken --threads 1 --iterations 9", 0);

    let command = "synth connect-four --out out --threads 4 --iterations 9";
    for milliseconds in [0, 5, 40, 150] {
        let mut child = desk.start(command, "out/run.db");
        std::thread::sleep(Duration::from_millis(milliseconds));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    let mut child = desk.command(command).spawn().unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(progress.any(|line| line.starts_with("node 0") || line.contains("resuming")));
    child.kill().unwrap();
    child.wait().unwrap();

    let resumed = String::from_utf8(desk.run(command).stderr).unwrap();
    assert!(resumed.starts_with("resuming") && !resumed.contains("node 0: read"), "{resumed}");
    assert_eq!(desk.read("out/harness.py"), desk.read("unbroken/harness.py"));
}

#[test]
fn a_second_run_is_turned_away_and_ctrl_c_is_resumable() {
    let desk = Desk::new();
    let command = "synth tictactoe --out out";
    let first = desk.start(command, "out/run.db");
    signal(&first, libc::SIGSTOP);
    let second = desk.run(command);
    signal(&first, libc::SIGINT);
    signal(&first, libc::SIGCONT);
    assert_refusal(&second, "another run is using out");

    let first = first.wait_with_output().unwrap();
    assert_eq!(first.status.code(), Some(130), "{first:?}");
    assert!(String::from_utf8_lossy(&first.stderr).contains("the same command resumes"));
    desk.json(command, 0);
}

#[test]
fn a_full_disk_is_explained_and_survived() {
    let desk = Desk::new();
    // The first limit stops the store being made, and the second stops a node being added.
    for bytes in [1_000, 20_000] {
        let mut command = desk.command("synth tictactoe --out out");
        let limit = libc::rlimit { rlim_cur: bytes, rlim_max: bytes };
        // SAFETY: `setrlimit` is safe to call between fork and exec.
        unsafe {
            command.pre_exec(move || match libc::setrlimit(libc::RLIMIT_FSIZE, &limit) {
                0 => Ok(()),
                _ => Err(std::io::Error::last_os_error()),
            });
        }
        assert_refusal(&command.output().unwrap(), "the disk is full");
        desk.json("synth tictactoe --out out --time 0.000001", 1);
    }
    desk.json("synth tictactoe --out out", 0);
}

#[test]
fn a_changed_game_starts_afresh_and_loses_nothing() {
    let desk = Desk::new();
    let command = "synth pile.py:Pile --out out";
    desk.write("pile.py", PILE);
    desk.json(command, 0);
    let (nodes, harness) = (desk.count("nodes"), desk.read("out/harness.py"));

    desk.write("pile.py", PILE.replace("MOST = 3", "MOST = 2"));
    let output = desk.run(command);
    assert!(output.status.success(), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("starting afresh"));
    assert_ne!(desk.read("out/harness.py"), harness);
    assert_eq!(desk.read("out/harness.run-1.py"), harness);
    assert!(desk.count("runs") == 2 && desk.count("nodes") > nodes);
}

#[test]
fn a_game_with_no_visible_syntax_asks_for_an_example() {
    let desk = Desk::new();
    let secret = PILE.replace(", as in [2]", "").replace(r"\[(\d+)\]", r"\[grab (\d+)\]");
    desk.write("secret.py", secret);
    let result = desk.json("synth secret.py:Pile", 1);
    assert!(result["reasons"].to_string().contains("--example"), "{result}");
    let output = desk.command("synth secret.py:Pile --example").arg("[grab 2]").output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn a_sweep_gives_a_broken_game_one_row_and_resumes() {
    let desk = Desk::new();
    desk.write("broken.py", "raise OSError('out of order')");
    let command = "sweep broken.py:Pile tictactoe --out out --jobs 2 --threads 2";
    let mut killed = desk.start(command, "out/tictactoe/run.db");
    killed.kill().unwrap();
    killed.wait().unwrap();

    let first = desk.json(command, 1);
    let rows = &first["rows"];
    assert!(rows[0]["status"] == "error" && rows[0]["cause"].to_string().contains("out of order"));
    assert!(rows[1]["status"] == "exact" && rows[1]["paper_legal"] == true, "{rows}");
    assert_eq!(rows[1]["state_blind"], "fails");
    assert_eq!(desk.read("out/rows.csv").lines().count(), 3);
    assert!(desk.read("out/summary.md").contains("| exact | 1 of 2 | 1 of 2 |"));

    desk.write("broken.py", PILE.replace("min(MOST, self.left)", "MOST"));
    let second = desk.json(command, 0);
    assert_eq!(second["rows"][0]["state_blind"], "passes");
    assert_eq!(second["rows"][1]["environment_calls"], rows[1]["environment_calls"]);
}
