//! What takes a process of its own to test. Each test runs itself again as that process.

use std::process::Command;
use std::time::Duration;

use harnesser::score::Effort;
use harnesser::stop::Stop;
use harnesser_sandbox::Code;

use crate::{SANDBOX, TICTACTOE, Table, altered};

const CHILD: &str = "HARNESSER_TEST_CHILD";
const LOOPS: &str = "def propose_action(board):\n    while True: pass";

/// The command that runs the current test as a child, or `None` in that child.
fn this_test_again() -> Option<Command> {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", "--nocapture", std::thread::current().name().unwrap()]);
    command.env(CHILD, "1");
    std::env::var_os(CHILD).is_none().then_some(command)
}

#[test]
fn without_confinement_only_trusted_code_runs_and_under_deadlines() {
    if let Some(mut command) = this_test_again() {
        let output = command.env("HARNESSER_NO_CONFINEMENT", "1").output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
        return;
    }
    assert!(!SANDBOX.is_confined());
    let (table, stop) = (Table::new("tictactoe"), Stop::default());
    for refusal in [
        SANDBOX.load(Code::untrusted(TICTACTOE)).err(),
        table.scorer().score(Code::untrusted(TICTACTOE), &[], &stop).err(),
        table.scorer().verdict(Code::untrusted(TICTACTOE), 0, Effort::default(), &stop).err(),
    ] {
        let refusal = refusal.unwrap().to_string();
        assert!(refusal.contains("--trust") && refusal.contains("trusted=True"), "{refusal}");
    }
    assert_eq!(table.scorer().score(Code::trusted(TICTACTOE), &[], &stop).unwrap().heuristic, 1.0);
    let hasty = SANDBOX.clone().with_deadline(Duration::from_millis(400));
    let fault =
        hasty.load(Code::trusted(&altered(LOOPS))).unwrap().propose_action("", 0).unwrap_err();
    assert!(fault.to_string().contains("no answer within"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_landlock_trusted_code_still_opens_no_socket() {
    if let Some(mut command) = this_test_again() {
        let output = command.env("HARNESSER_NO_CONFINEMENT", "landlock").output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
        return;
    }
    let refusal = SANDBOX.load(Code::untrusted(TICTACTOE)).err().unwrap().to_string();
    assert!(refusal.contains("could read your files"), "{refusal}");
    let code = altered("import socket\ndef propose_action(board):\n    socket.socket()");
    let fault = SANDBOX.load(Code::trusted(&code)).unwrap().propose_action("", 0).unwrap_err();
    assert!(fault.to_string().contains("PermissionError"), "{fault}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_worker_outlives_a_killed_engine() {
    use std::io::{BufRead, BufReader};

    let Some(mut command) = this_test_again() else {
        let code = altered(&format!(
            "import os\nlegal_actions = lambda board: [str(os.getpid())]\n{LOOPS}"
        ));
        let patient = SANDBOX.clone().with_deadline(Duration::from_secs(60));
        let mut harness = patient.load(Code::trusted(&code)).unwrap();
        println!("\nworker {}", harness.legal_actions("").unwrap()[0]);
        harness.propose_action("", 0).unwrap_err();
        return;
    };
    // A process's state and parent, while it has not ended.
    let living = |process: &str| {
        let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
        let mut fields = stat.rsplit_once(") ")?.1.split(' ').map(String::from);
        Some((fields.next().filter(|state| state != "Z")?, fields.next()?))
    };
    let soon = |condition: &dyn Fn() -> bool| {
        (0..1_000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            condition()
        })
    };
    for confinement_is_off in ["", "1"] {
        command.env("HARNESSER_NO_CONFINEMENT", confinement_is_off);
        let mut engine = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
        let worker = lines.find_map(|line| line.strip_prefix("worker ").map(String::from)).unwrap();
        let server = living(&worker).unwrap().1;
        assert!(soon(&|| living(&worker).unwrap().0 == "R"));
        engine.kill().unwrap();
        engine.wait().unwrap();
        assert!(soon(&|| living(&worker).is_none() && living(&server).is_none()));
    }
}
