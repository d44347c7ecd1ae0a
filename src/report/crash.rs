//! A game's crashes, cut down to what a person needs to see.

use std::fmt;

use harnesser_base::text::excerpt;
use harnesser_env::Crash;
use itertools::Itertools;
use serde::Serialize;

const CRASHES_SHOWN: usize = 10;
const LINE_CHARACTERS: usize = 300;

#[derive(Serialize)]
pub struct ShownCrash {
    headline: String,
    error: String,
    traceback: Vec<String>,
}

impl ShownCrash {
    /// One for each error, so that a crash on junk does not hide one on a real move.
    pub fn distinct(crashes: &[Crash]) -> Vec<Self> {
        crashes.iter().unique_by(|it| &it.error).take(CRASHES_SHOWN).map(Self::new).collect()
    }

    /// Only the first gets its whole traceback.
    pub fn write_all(out: &mut fmt::Formatter<'_>, crashes: &[Crash]) -> fmt::Result {
        for (nth, crash) in Self::distinct(crashes).into_iter().enumerate() {
            writeln!(out, "{}", crash.headline)?;
            let lines = if nth == 0 { crash.traceback } else { vec![crash.error] };
            lines.iter().try_for_each(|line| writeln!(out, "  | {line}"))?;
        }
        Ok(())
    }

    fn new(Crash { action, error, traceback, seed, turn, .. }: &Crash) -> Self {
        let action = excerpt(action, LINE_CHARACTERS);
        Self {
            headline: format!("It raised on `{action}` (seed {seed}, turn {turn})"),
            error: excerpt(error, LINE_CHARACTERS),
            traceback: traceback.lines().map(|line| excerpt(line, LINE_CHARACTERS)).collect(),
        }
    }
}
