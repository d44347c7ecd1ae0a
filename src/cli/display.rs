//! Progress on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::Progress;

/// A spinner under the lines printed so far. Off a terminal there are only the lines.
pub struct LiveDisplay(ProgressBar);

impl LiveDisplay {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {wide_msg}");
        let spinner = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
        spinner.enable_steady_tick(Duration::from_millis(120));
        Self(spinner)
    }

    /// Says what is going on, until something else is.
    pub fn activity(&self, message: impl Display) {
        self.0.set_message(message.to_string());
    }

    pub fn show(&self, progress: &Progress) {
        if progress.is_activity() { self.activity(progress) } else { self.line(progress) }
    }

    pub fn line(&self, message: impl Display) {
        self.0.suspend(|| writeln!(io::stderr(), "{message}").ok());
    }
}

impl Drop for LiveDisplay {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
