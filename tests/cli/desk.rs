//! Running the command in a scratch folder.

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use rusqlite::Connection;
use serde_json::Value;
use tempfile::TempDir;

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_harnesser"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    #[track_caller]
    pub fn json(&self, line: &str, exit_code: i32) -> Value {
        let output = self.run(&format!("{line} --json"));
        assert_eq!(output.status.code(), Some(exit_code), "{output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, line: &str, expected: &str) {
        assert_refusal(&self.run(line), expected);
    }

    /// Starts the command, and returns once `file` exists.
    pub fn start(&self, line: &str, file: &str) -> Child {
        let mut child = self.command(line).spawn().unwrap();
        while !self.path(file).exists() {
            assert!(child.try_wait().unwrap().is_none(), "{:?}", child.wait_with_output());
            std::thread::sleep(Duration::from_millis(2));
        }
        child
    }

    /// The store of the run folder `out`.
    pub fn store(&self) -> Connection {
        Connection::open(self.path("out/run.db")).unwrap()
    }

    pub fn count(&self, table: &str) -> usize {
        let query = format!("SELECT count(*) FROM {table}");
        self.store().query_row(&query, [], |row| row.get(0)).unwrap()
    }
}

#[track_caller]
pub fn assert_refusal(output: &Output, expected: &str) {
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert!(output.stdout.is_empty(), "{output:?}");
    assert!(errors.contains(expected), "{errors}");
    assert_eq!(errors.lines().filter(|line| line.starts_with("error: ")).count(), 1, "{errors}");
    assert!(!errors.contains("Traceback") && !errors.contains("panicked"), "{errors}");
}
