//! A counterexample, cut down to what a person needs to see.

use std::fmt;

use harnesser_base::text::excerpt;
use harnesser_verify::{Counterexample, Mistake};
use serde::Serialize;

/// Enough for a 19 by 19 board with its labels.
const BOARD_LINES: usize = 24;
const LINE_CHARACTERS: usize = 200;

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Failure {
    headline: String,
    feedback: String,
    /// The end of the observation, where the current board is.
    board: Vec<String>,
}

impl Failure {
    /// One that `is_logged` has its line for a seed.
    pub fn new(counterexample: &Counterexample, is_logged: bool) -> Self {
        let Counterexample { mistake, player, seed, history, .. } = counterexample;
        let action = excerpt(&counterexample.action, LINE_CHARACTERS);
        let what = match mistake {
            Mistake::IllegalProposal => format!("proposed `{action}`, which the game refused"),
            Mistake::FalseAccept => format!("accepted `{action}`, which the game refused"),
            Mistake::FalseReject => format!("rejected `{action}`, which the game accepted"),
            Mistake::ListedIllegal => format!("listed `{action}`, which the game refused"),
            Mistake::Unlisted => format!("did not list `{action}`, which the game accepted"),
            Mistake::ListedTwice => format!("listed `{action}` twice"),
            Mistake::LowReward => format!("played `{action}` last in one of its worst matches"),
            Mistake::Fault if action.is_empty() => "failed".to_owned(),
            Mistake::Fault => format!("failed on `{action}`"),
        };
        let place = match is_logged {
            true => format!("line {seed}"),
            false => format!("seed {seed}, turn {}, player {player}", history.len() + 1),
        };
        let lines: Vec<&str> = counterexample.board.trim_end().lines().collect();
        let tail = &lines[lines.len().saturating_sub(BOARD_LINES)..];
        Self {
            headline: format!("The harness {what} ({place})"),
            feedback: excerpt(counterexample.feedback.trim(), 2 * LINE_CHARACTERS),
            board: tail.iter().map(|line| excerpt(line, LINE_CHARACTERS)).collect(),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.headline)?;
        if !self.feedback.is_empty() {
            writeln!(out, "  {}", self.feedback)?;
        }
        self.board.iter().try_for_each(|line| writeln!(out, "  | {line}"))
    }
}
