//! Removing the lists of legal moves that a game prints.

use std::sync::Arc;

use regex::Regex;

use super::Observation;
use crate::{Error, Result};

#[derive(Debug, Default)]
pub(crate) struct Hints {
    /// A line in which one of these is found goes whole.
    lines: Vec<Regex>,
    /// These are cut out of the lines that stay.
    phrases: Vec<Regex>,
}

impl Hints {
    pub fn new<'a>(
        lines: impl IntoIterator<Item = &'a String>,
        phrases: impl IntoIterator<Item = &'a String>,
    ) -> Result<Self> {
        Ok(Self { lines: compile(lines)?, phrases: compile(phrases)? })
    }

    /// A line goes with the break before it, so a text that only grows still only grows.
    pub fn strip(&self, text: &str) -> String {
        if self.lines.is_empty() && self.phrases.is_empty() {
            return text.to_owned();
        }
        let mut kept = String::with_capacity(text.len());
        for (index, line) in text.split('\n').enumerate() {
            if self.lines.iter().any(|hint| hint.is_match(line)) {
                continue;
            }
            if index > 0 {
                kept.push('\n');
            }
            match self.phrases.iter().find(|hint| hint.is_match(line)) {
                Some(hint) => kept.push_str(&hint.replace_all(line, "")),
                None => kept.push_str(line),
            }
        }
        kept
    }
}

fn compile<'a>(patterns: impl IntoIterator<Item = &'a String>) -> Result<Vec<Regex>> {
    let compile = |pattern: &String| {
        Regex::new(pattern).map_err(|error| {
            let error = error.to_string();
            let reason = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
            Error::Usage(format!("--hide `{pattern}` is not a regular expression: {reason}"))
        })
    };
    patterns.into_iter().map(compile).collect()
}

/// One player's text with and without hints. Only what is appended gets searched.
#[derive(Clone, Debug, Default)]
pub(crate) struct Transcript {
    whole: String,
    stripped: String,
    /// Where the last line's break is in each text: that line may yet grow into a hint.
    last_line: (usize, usize),
}

impl Transcript {
    pub fn append(&mut self, text: &str, hints: &Hints) {
        let (start, stripped_start) = self.last_line;
        self.whole.push_str(text);
        let last_break = start + self.whole[start..].rfind('\n').unwrap_or(0);
        self.stripped.truncate(stripped_start);
        self.stripped.push_str(&hints.strip(&self.whole[start..last_break]));
        self.last_line = (last_break, self.stripped.len());
        self.stripped.push_str(&hints.strip(&self.whole[last_break..]));
    }

    pub fn observation(&self, player: usize) -> Observation {
        let hinted = (self.whole.len() != self.stripped.len()).then(|| Arc::from(&*self.whole));
        Observation { player, text: Arc::from(&*self.stripped), hinted }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn hints() -> Hints {
        Hints::new(&["^ab".to_owned()], &["cc".to_owned()]).unwrap()
    }

    #[test]
    fn lines_go_whole_and_phrases_are_cut_out() {
        assert_eq!(hints().strip("one\nab two\nthree cc ab\nab"), "one\nthree  ab");
    }

    proptest! {
        #[test]
        fn stripping_piece_by_piece_equals_stripping_at_once(
            pieces in prop::collection::vec("[abcé\n]{0,6}", 0..8)
        ) {
            let (hints, mut transcript) = (hints(), Transcript::default());
            for piece in &pieces {
                transcript.append(piece, &hints);
            }
            prop_assert_eq!(&*transcript.observation(0).text, hints.strip(&pieces.concat()));
        }
    }
}
