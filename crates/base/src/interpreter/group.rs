//! A process group that never outlives us, however we end.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// Kills its process group once its input closes or has a line.
const WATCHER: &str = "read -r _; kill -s KILL 0";

/// Its members are killed when it is dropped.
pub struct Group(Child);

impl Group {
    pub fn new() -> io::Result<Self> {
        let mut watcher = Command::new("/bin/sh");
        watcher.args(["-c", WATCHER]).process_group(0);
        watcher.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.process_group(self.0.id().cast_signed()).spawn()
    }

    pub fn kill(&mut self) {
        if let Some(mut input) = self.0.stdin.take() {
            // A fork of the calling program may hold the pipe open, so closing it is not enough.
            let _ = input.write_all(b"\n");
        }
        let _ = self.0.wait();
    }

    /// Lets the members that are left live on.
    pub fn release(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}
