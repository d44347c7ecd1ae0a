//! The `harnesser` command: progress on standard error, the result on standard output.

mod args;
mod cluster;
mod commands;
mod display;
mod folders;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};

use clap::Parser;
use harnesser_base::stop::{INTERRUPTED, Stop};
use harnesser_base::text::printable;
use itertools::Itertools;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::jobs::Package;
use args::{Cli, Command};
#[doc(hidden)]
pub use display::LiveDisplay;

const GOAL_MET: u8 = 0;
const FELL_SHORT: u8 = 1;
const COULD_NOT_RUN: u8 = 2;

/// Runs the command line `args`, program name first, and returns the exit code.
///
/// Any program but the Python package passes `None`. This takes over the process's handling of
/// Ctrl-C and SIGTERM.
pub fn main(args: impl IntoIterator<Item = OsString>, package: Option<Package>) -> u8 {
    let cli = match Cli::try_parse_from(args) {
        Ok(cli) => cli,
        Err(message) => {
            message.print().ok();
            return if message.use_stderr() { COULD_NOT_RUN } else { GOAL_MET };
        }
    };
    let stop = handle_signals();
    let resumable = matches!(
        cli.command,
        Command::Synth(_)
            | Command::Arena(_)
            | Command::Bench(_)
            | Command::Sweep(_)
            | Command::Forge(_)
    );
    match commands::run(cli.command, package.as_ref(), &stop) {
        Ok(outcome) => {
            let text = if cli.json { outcome.json } else { outcome.text };
            let mut stdout = io::stdout();
            match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
                Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                    complain(&format!("error: cannot print the result: {error}"), COULD_NOT_RUN)
                }
                _ if outcome.goal_met => GOAL_MET,
                _ => FELL_SHORT,
            }
        }
        // Ctrl-C reaches our Python processes too, so it can surface as any error.
        Err(_) if stop.check().is_err() => {
            let hint = if resumable { ": the same command resumes" } else { "" };
            complain(&format!("interrupted{hint}"), INTERRUPTED)
        }
        Err(error) => complain(&format!("error: {error}"), COULD_NOT_RUN),
    }
}

fn complain(message: &str, exit_code: u8) -> u8 {
    writeln!(io::stderr(), "{}", message.lines().map(printable).join("\n")).ok();
    exit_code
}

/// The first Ctrl-C or SIGTERM asks the work to stop, and the second does not wait for it.
fn handle_signals() -> Stop {
    // A file size limit should fail a write, as a full disk does, and not end the process.
    // SAFETY: ignoring a signal installs no handler.
    #[cfg(unix)]
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
    let stop = Stop::default();
    for signal in [SIGINT, SIGTERM] {
        // Without these a signal ends the process at once, which a run survives too.
        flag::register_conditional_shutdown(signal, INTERRUPTED.into(), stop.flag()).ok();
        flag::register(signal, stop.flag()).ok();
    }
    stop
}
