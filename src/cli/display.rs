//! Progress on standard error.

use std::io::{self, Write};
use std::time::Duration;

use harnesser_base::Progress;
use indicatif::{ProgressBar, ProgressStyle};

const SPINNER: &str = "{spinner} {elapsed:>3} {wide_msg}";
const BAR: &str = "{spinner} {elapsed:>3} {bar:24} {wide_msg}";

/// A spinner or a bar, under the lines printed so far. Off a terminal there are only the lines.
pub struct LiveDisplay(ProgressBar);

impl LiveDisplay {
    pub fn start() -> Self {
        let bar = ProgressBar::new_spinner().with_style(style(SPINNER));
        bar.enable_steady_tick(Duration::from_millis(120));
        Self(bar)
    }

    pub fn show(&self, progress: &Progress) {
        self.update(&progress.to_string(), progress.fraction(), progress.is_activity());
    }

    /// An activity stands until the next one, and anything else is printed for good.
    pub fn update(&self, message: &str, fraction: Option<(u64, u64)>, is_activity: bool) {
        if is_activity {
            self.0.set_message(message.to_owned());
        } else {
            self.0.suspend(|| writeln!(io::stderr(), "{message}").ok());
        }
        if let Some((done, of)) = fraction {
            self.0.set_length(of);
            self.0.set_position(done);
        }
        self.0.set_style(style(if fraction.is_some() { BAR } else { SPINNER }));
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}

impl Drop for LiveDisplay {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
