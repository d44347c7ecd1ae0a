//! The numbers, letters, words and symbols that actions are made of.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

/// The marks that may fill a slot by themselves. Most are read as gaps anywhere else.
pub const OPERATORS: &str = "+-*/%^&|=<>~";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Number,
    Letter,
    Word,
    Symbol,
}

impl Kind {
    pub fn of(token: &str) -> Self {
        match token.as_bytes() {
            [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..] => Self::Number,
            [letter] if letter.is_ascii_alphabetic() => Self::Letter,
            _ if token.starts_with(char::is_alphabetic) || is_placeholder(token) => Self::Word,
            _ => Self::Symbol,
        }
    }
}

/// Whether it is marked as standing for something else, as `<amount>` and `{row}` are.
pub fn is_placeholder(token: &str) -> bool {
    token.starts_with(['<', '{'])
}

/// Where the tokens of `text` are, placeholders among them.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let placeholder = r"<\w[\w -]*>|\{[A-Za-z_]\w*\}";
        let symbol = r"[+*#@?!]|-$|[^\s\p{ascii}→–—…]";
        Regex::new(&format!(r"{placeholder}|[-+]?[0-9]+(?:\.[0-9]+)?|\p{{L}}[\p{{L}}_]*|{symbol}"))
            .expect("a fixed pattern")
    });
    TOKEN.find_iter(text).filter_map(|found| {
        // Hard after something else, a sign is what joins two things.
        let joins = found.as_str().starts_with(['-', '+'])
            && text[..found.start()]
                .ends_with(|c: char| c.is_alphanumeric() || ")]}>*!?#".contains(c))
            && (found.len() > 1
                || text[found.end()..].starts_with(|c: char| !c.is_whitespace() && c != ']'));
        Some(found.start() + usize::from(joins)..found.end()).filter(|span| !span.is_empty())
    })
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    spans(text).map(|span| &text[span]).filter(|token| token.len() <= 20 && !is_placeholder(token))
}

/// What a refusal says, whatever numbers it names.
pub fn wording(refusal: &str) -> String {
    tokens(refusal).filter(|token| Kind::of(token) == Kind::Word).join(" ")
}

/// A number's whole part or a letter's place in the alphabet.
pub fn place(token: &str) -> i32 {
    match Kind::of(token) {
        Kind::Letter => i32::from(token.as_bytes()[0].to_ascii_lowercase() - b'a'),
        Kind::Number => token.parse::<f64>().unwrap_or(0.0).clamp(-100_000.0, 100_000.0) as i32,
        Kind::Word | Kind::Symbol => 0,
    }
}

pub fn letter_like(model: &str, place: i32) -> String {
    let first = if model.to_lowercase() == model { b'a' } else { b'A' };
    char::from(first + place as u8).to_string()
}

pub fn swap_case(token: &str) -> String {
    if token.to_lowercase() == token { token.to_uppercase() } else { token.to_lowercase() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_belongs_to_a_number_unless_it_joins_two_things() {
        assert_eq!(tokens("3-4 -2.5, 3--4 a+b +1 * 7.").join(" "), "3 4 -2.5 3 -4 a b +1 * 7");
    }
}
