//! Small operations on text that several parts share.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use sha2::{Digest, Sha256};
use strum::VariantArray;

use crate::{Error, Result};

const BYTES_PER_TOKEN: usize = 4;
const GAP: &str = "\n(... left out ...)\n";

/// A terminal's code for a colour or a style. The group has its numbers.
pub static COLOUR_CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1b\[([0-9;]*)m").expect("a fixed pattern"));

pub fn uncoloured(text: &str) -> Cow<'_, str> {
    COLOUR_CODE.replace_all(text, "")
}

/// The form of `text`: each run of digits becomes `0`, and each run of letters `a`.
pub fn skeleton(text: &str) -> String {
    let class = |c: char| match c {
        _ if c.is_numeric() => '0',
        _ if c.is_alphabetic() => 'a',
        _ => c,
    };
    let mut classes: Vec<char> = text.chars().map(class).collect();
    classes.dedup();
    classes.into_iter().collect()
}

/// At most `head` bytes from the start of `text` and `tail` from its end, with any gap marked.
///
/// Cuts fall between lines, unless that would give up more than half of a part.
pub fn abridge(text: &str, head: usize, tail: usize) -> String {
    if text.len() <= head.saturating_add(tail).saturating_add(GAP.len()) {
        return text.to_owned();
    }
    let start = &text[..text.floor_char_boundary(head)];
    let end = &text[text.ceil_char_boundary(text.len() - tail)..];
    let start = start.rfind('\n').filter(|&at| at >= head / 2).map_or(start, |at| &start[..at]);
    let end = end.find('\n').filter(|&at| at <= tail / 2).map_or(end, |at| &end[at + 1..]);
    [start, GAP, end].concat()
}

/// `text` in a Markdown fence that nothing inside it can close.
pub fn fenced(text: &str, language: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", text.strip_suffix('\n').unwrap_or(text))
}

/// `text` on one line, with the characters that could steer a terminal written as escapes.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || reorders(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// The start of `text`, made [`printable`].
pub fn excerpt(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// For example "1 step" or "10,000 steps".
pub fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(number), if number == 1 { "" } else { "s" })
}

/// A heuristic, rounded down so that 1.000 means no error.
pub fn score(heuristic: f64) -> String {
    format!("{:.3}", (heuristic * 1000.0).floor() / 1000.0)
}

/// For text that no model has counted.
pub fn estimated_tokens(text: &str) -> u64 {
    text.len().div_ceil(BYTES_PER_TOKEN) as u64
}

/// SHA-256, in hexadecimal.
pub fn digest(text: &str) -> String {
    format!("{:x}", Sha256::digest(text))
}

/// The `noun` that a user has named.
pub fn choice<T: VariantArray + Display + Copy>(noun: &str, name: &str) -> Result<T> {
    T::VARIANTS.iter().copied().find(|it| it.to_string() == name).ok_or_else(|| {
        let (last, others) = T::VARIANTS.split_last().expect("a choice has variants");
        let others = others.iter().join("`, `");
        Error::Usage(format!("there is no {noun} `{name}`: use `{others}` or `{last}`"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_terminal_controls_and_keeps_other_text() {
        assert_eq!(printable("\x1b[2J●\r\u{202e}é"), r"\u{1b}[2J●\r\u{202e}é");
        assert_eq!(excerpt("●○●○", 2), "●○…");
    }

    #[test]
    fn actions_of_one_form_share_a_skeleton() {
        assert_eq!(skeleton("[Bid:  12, 4]"), skeleton("[x: 3, 100]"));
        assert_ne!(skeleton("[e2e4]"), skeleton("[Player 0]"));
    }

    #[test]
    fn abridging_keeps_whole_lines_from_both_ends() {
        let text = format!("rules\nmore rules\n{}old\nnew é", "history\n".repeat(9));
        assert_eq!(abridge(&text, 9, 12), format!("rules{GAP}old\nnew é"));
        assert_eq!(abridge(&text, 0, 1), GAP);
        assert_eq!(abridge(&text, usize::MAX, usize::MAX), text);
    }

    #[test]
    fn a_fence_is_longer_than_any_inside_it() {
        assert_eq!(fenced("a\n```\nb\n", "text"), "````text\na\n```\nb\n````");
    }
}
