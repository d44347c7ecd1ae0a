//! Removing the lists of legal moves that a game prints.

use harnesser_base::{Error, Result};
use regex::Regex;

use crate::Observation;
use crate::buffer::AppendBuffer;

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

    fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.phrases.is_empty()
    }

    /// A line goes with the break before it, so a text that only grows still only grows.
    pub fn strip(&self, text: &str) -> String {
        if self.is_empty() {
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
    whole: AppendBuffer,
    /// Absent where there are no hints to remove.
    stripped: Option<AppendBuffer>,
    /// Where the last line's break is in each text: that line may yet grow into a hint.
    last_line: (usize, usize),
}

impl Transcript {
    pub fn append(&mut self, text: &str, hints: &Hints) {
        self.whole.push(text);
        if hints.is_empty() {
            return;
        }
        let (whole, (start, stripped_start)) = (self.whole.text(), self.last_line);
        let last_break = start + whole[start..].rfind('\n').unwrap_or(0);
        let mut tail = hints.strip(&whole[start..last_break]);
        self.last_line = (last_break, stripped_start + tail.len());
        tail += &hints.strip(&whole[last_break..]);

        let stripped = self.stripped.get_or_insert_default();
        let before = stripped.text();
        if let Some(added) = tail.strip_prefix(&before[stripped_start..]) {
            return stripped.push(added);
        }
        *stripped = AppendBuffer::default();
        stripped.push(&before[..stripped_start]);
        stripped.push(&tail);
    }

    /// Brings this up to `whole`, which has only grown since the last time.
    pub fn catch_up(&mut self, whole: &str, hints: &Hints) {
        self.append(&whole[self.whole.text().len()..], hints);
    }

    pub fn observation(&self, player: usize) -> Observation {
        let (whole, text) =
            (self.whole.text(), self.stripped.as_ref().unwrap_or(&self.whole).text());
        Observation { player, hinted: (whole.len() != text.len()).then_some(whole), text }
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
