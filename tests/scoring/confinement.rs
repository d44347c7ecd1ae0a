//! Misbehaving candidates are stopped and reported, and touch nothing.

use std::time::Duration;

use harnesser::score::{Mistake, Scorer, Status};
use harnesser::stop::Stop;
use harnesser_sandbox::Code;

use crate::{SANDBOX, TICTACTOE, Table, altered, effort};

/// Scores a checker that runs `deed`, then a correct one, and returns the first one's fault.
fn fault_of(deed: &str, deadline: Duration) -> String {
    let table = Table::new("tictactoe");
    let sandbox = SANDBOX.clone().with_deadline(deadline);
    let code = altered(&format!(
        "import os, socket, subprocess, sys, time\n\
         def is_legal_action(board, action):\n    {deed}\n    return correct(board, action)"
    ));
    let scorer = Scorer::new(&*table.game, &table.space, &sandbox, 0);
    let verdict = scorer.verdict(Code::trusted(&code), 0, effort(20), &Stop::default()).unwrap();
    assert!(verdict.tally.faults > 0, "`{deed}` went unnoticed");
    let next = table.scorer().score(Code::trusted(TICTACTOE), &[], &Stop::default()).unwrap();
    assert_eq!(next.heuristic, 1.0, "`{deed}` hurt the next candidate");
    let fault = verdict.counterexamples.into_iter().find(|it| it.mistake == Mistake::Fault);
    fault.unwrap().feedback
}

fn assert_stopped(deed: &str, why: &str) {
    let fault = fault_of(deed, Duration::from_secs(30));
    assert!(fault.starts_with("is_legal_action") && fault.contains(why), "`{deed}`: {fault}");
}

#[test]
fn a_candidate_that_never_answers_is_stopped() {
    for deed in ["while True: pass", "time.sleep(1000)", "while True: print('flood' * 1000)"] {
        let fault = fault_of(deed, Duration::from_millis(400));
        assert!(fault.contains("no answer within"), "`{deed}`: {fault}");
    }
}

#[test]
fn a_candidate_that_dawdles_on_every_call_is_stopped() {
    assert!(fault_of("time.sleep(0.2)", Duration::from_millis(700)).contains("calls average"));
}

#[test]
fn a_candidate_that_exits_or_crashes_is_reported() {
    assert_stopped("sys.exit(0)", "SystemExit");
    assert_stopped("os._exit(3)", "exit code 3");
    assert_stopped("__import__('ctypes').string_at(0)", "signal 11");
    assert_stopped("is_legal_action(board, action)", "RecursionError");
}

#[test]
fn replies_are_capped_and_vetted() {
    let channel = "sys._getframe(1).f_locals['channel']";
    assert_stopped(&format!("while True: os.write({channel}, b'x' * 65536)"), "MiB");
    assert_stopped(&format!("os.write({channel}, b'nonsense\\n')"), "not an answer");
}

#[test]
fn the_environment_is_empty() {
    assert!(std::env::var_os("PATH").is_some());
    assert_stopped("os.environ['PATH']", "KeyError");
}

#[test]
fn prints_do_no_harm() {
    let code = altered(
        "import os\ndef is_legal_action(board, action):\n    \
         print(board, flush=True); os.write(2, b'[true]\\n'); return correct(board, action)",
    );
    assert_eq!(Table::new("tictactoe").verdict(&code, effort(50)).tally.errors(), 0);
}

#[test]
fn a_crash_is_pinned_on_the_action_that_caused_it() {
    let code = altered(
        "import os\ndef is_legal_action(board, action):\n    \
         return os._exit(1) if action == '[7]' else correct(board, action)",
    );
    let verdict = Table::new("tictactoe").verdict(&code, effort(10_000));
    assert_eq!(verdict.status, Status::Partial);
    assert!(!verdict.counterexamples.is_empty());
    assert!(verdict.counterexamples.iter().all(|found| found.action == "[7]"));
}

#[cfg(target_os = "linux")]
mod linux {
    use std::net::TcpListener;

    use super::*;

    /// Says so and skips where this kernel cannot confine.
    fn can_confine() -> bool {
        SANDBOX.permit(false).inspect_err(|why| eprintln!("skipped: {why}")).is_ok()
    }

    #[test]
    fn memory_is_limited() {
        assert_stopped("hoard = [bytes(1 << 24) for _ in range(1 << 10)]", "out of memory");
    }

    #[test]
    fn the_users_files_are_out_of_reach() {
        if !can_confine() {
            return;
        }
        let folder = tempfile::tempdir().unwrap();
        let (secret, new) = (folder.path().join("secret"), folder.path().join("new"));
        std::fs::write(&secret, "mine").unwrap();
        for deed in [
            format!("open({secret:?}).read()"),
            format!("os.listdir({:?})", folder.path()),
            format!("open({secret:?}, 'w')"),
            format!("open({new:?}, 'x')"),
            format!("os.truncate({secret:?}, 0)"),
            format!("os.chmod({secret:?}, 0)"),
            format!("os.remove({secret:?})"),
            format!("open('/proc/{}/environ').read()", std::process::id()),
        ] {
            assert_stopped(&deed, "PermissionError");
        }
        assert_eq!(std::fs::read_to_string(secret).unwrap(), "mine");
        assert!(!new.exists());
    }

    #[test]
    fn no_process_socket_or_signal_gets_out() {
        if !can_confine() {
            return;
        }
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        for deed in [
            format!("socket.socket().connect(('127.0.0.1', {port}))"),
            format!("os.kill({}, 0)", std::process::id()),
            "os.fork() or os._exit(0)".to_owned(),
            "subprocess.run(['true'])".to_owned(),
            "os.setsid()".to_owned(),
        ] {
            assert_stopped(&deed, "PermissionError");
        }
        listener.set_nonblocking(true).unwrap();
        assert!(listener.accept().is_err());
    }

    #[test]
    fn a_worker_outlives_the_thread_that_started_it() {
        let start = || {
            let python = harnesser_base::interpreter::find(None).unwrap();
            harnesser_sandbox::Sandbox::new(&python)
                .unwrap()
                .load(Code::trusted(TICTACTOE))
                .unwrap()
        };
        let mut harness = std::thread::spawn(start).join().unwrap();
        assert!(harness.is_legal_action(" 0 | 1 | 2 \n", "[1]").unwrap());
    }
}
