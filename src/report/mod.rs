//! Results as people and programs read them: text, JSON and `report.html`.

mod assessment;
mod failure;
mod page;
mod structure;
mod synthesis;
mod table;

pub use assessment::Assessment;
pub(crate) use assessment::SCHEMA;
pub use page::Page;
pub(crate) use page::{Cost, Tile};
pub(crate) use synthesis::as_text;
pub use synthesis::{NodeSummary, Synthesis};
pub(crate) use table::{Cell, Table, csv};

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_terminal_controls_and_keeps_other_text() {
        assert_eq!(printable("\x1b[2J●\r\u{202e}é"), r"\u{1b}[2J●\r\u{202e}é");
        assert_eq!(excerpt("●○●○", 2), "●○…");
    }
}
