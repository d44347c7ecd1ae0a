//! The terminals of an action grammar: a place that takes a number, a letter or one of some words.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::names::{NAME, unlisted_name, unlisted_value};
use crate::numeral::Numeral;

const LARGEST: i32 = 999_999;

/// What can stand in one slot. Every value is a number: itself, a count of the smallest decimal
/// place, a letter's place or a word's index.
#[derive(Clone, Debug, PartialEq)]
pub enum Domain {
    Numbers(RangeInclusive<i32>),
    Decimals(RangeInclusive<i32>),
    Letters {
        range: RangeInclusive<i32>,
        upper: bool,
    },
    Words {
        words: Vec<String>,
        aliases: Vec<(String, usize)>,
    },
    /// Any name at all. These are the usual ones.
    Names(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub domain: Domain,
    pub numeral: Numeral,
    pub any_case: bool,
    /// A keyword that may be left out, together with the gap after it.
    pub optional: bool,
    /// Whether it starts a name that the position shows.
    pub is_shown: bool,
}

impl Slot {
    pub fn range(&self) -> RangeInclusive<i32> {
        match &self.domain {
            Domain::Numbers(range) | Domain::Decimals(range) | Domain::Letters { range, .. } => {
                range.clone()
            }
            Domain::Words { words, .. } | Domain::Names(words) => 0..=words.len() as i32 - 1,
        }
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.domain, Domain::Numbers(_) | Domain::Decimals(_))
    }

    /// Whether it can name a row, a column or a cell.
    pub fn is_ordinal(&self) -> bool {
        matches!(self.domain, Domain::Numbers(_) | Domain::Letters { .. })
    }

    /// The values that can be written at all, legal or not.
    pub fn writable(&self) -> RangeInclusive<i32> {
        match self.domain {
            Domain::Numbers(_) | Domain::Decimals(_) => {
                let largest = LARGEST * self.numeral.unit();
                (if self.numeral.minus { -largest } else { 0 })..=largest
            }
            Domain::Letters { .. } => 0..=25,
            Domain::Words { .. } | Domain::Names(_) => self.range(),
        }
    }

    /// Makes the usual range of a number or letter take in what can be written of `more`.
    pub fn extend(&mut self, more: RangeInclusive<i32>) {
        let writable = self.writable();
        if let Domain::Numbers(range) | Domain::Decimals(range) | Domain::Letters { range, .. } =
            &mut self.domain
        {
            let start = *range.start().min(more.start()).max(writable.start());
            *range = start..=*range.end().max(more.end()).min(writable.end());
        }
    }

    /// The slot's only word, if it offers no choice.
    pub fn keyword(&self) -> Option<&str> {
        match &self.domain {
            Domain::Words { words, aliases } if words.len() == 1 && aliases.len() < 4 => {
                Some(&words[0])
            }
            _ => None,
        }
    }

    pub fn spell(&self, value: i32) -> String {
        let mut token = String::new();
        self.write(value, &mut token);
        token
    }

    pub(crate) fn write(&self, value: i32, text: &mut String) {
        match &self.domain {
            Domain::Numbers(_) | Domain::Decimals(_) => self.numeral.write(value, text),
            Domain::Letters { upper, .. } => {
                text.push(char::from(if *upper { b'A' } else { b'a' } + value as u8));
            }
            Domain::Words { words, .. } => text.push_str(&words[value as usize]),
            Domain::Names(names) => match names.get(value as usize) {
                Some(name) => text.push_str(name),
                None => text.push_str(&unlisted_name(value)),
            },
        }
    }

    pub fn read(&self, token: &str) -> Option<i32> {
        let same = |word: &str| {
            word == token || self.any_case && word.to_lowercase() == token.to_lowercase()
        };
        match &self.domain {
            Domain::Numbers(_) => token.parse().ok().filter(|n| self.writable().contains(n)),
            Domain::Decimals(_) => self.numeral.read(token).filter(|n| self.writable().contains(n)),
            Domain::Letters { .. } => match token.as_bytes() {
                [letter] if letter.is_ascii_alphabetic() => {
                    Some(i32::from(letter.to_ascii_lowercase() - b'a'))
                }
                _ => None,
            },
            Domain::Words { words, aliases } => {
                let alias = || aliases.iter().find(|(alias, _)| same(alias)).map(|alias| alias.1);
                words.iter().position(|word| same(word)).or_else(alias).map(|index| index as i32)
            }
            Domain::Names(names) => {
                let listed = names.iter().position(|name| same(name));
                Some(listed.map_or_else(|| unlisted_value(token), |index| index as i32))
            }
        }
    }

    /// With a group around it if it `captures` and offers a choice.
    pub(crate) fn pattern(&self, captures: bool) -> String {
        let choice = match &self.domain {
            Domain::Numbers(_) | Domain::Decimals(_) => self.numeral.pattern(),
            Domain::Names(_) => NAME.into(),
            Domain::Letters { .. } if self.any_case => "[a-zA-Z]".into(),
            Domain::Letters { upper, .. } => if *upper { "[A-Z]" } else { "[a-z]" }.into(),
            Domain::Words { words, aliases } => {
                let all = words.iter().chain(aliases.iter().map(|alias| &alias.0)).collect_vec();
                // A word comes before any that it starts with, or that would match in its place.
                let is_start = |word: &&&String| {
                    all.iter().any(|other| other.len() > word.len() && other.starts_with(**word))
                };
                let order = |word: &&&String| is_start(word).then(|| usize::MAX - word.len());
                let choice = match all.iter().all(|word| word.chars().count() == 1) {
                    true => class(all.iter().flat_map(|word| word.chars())),
                    false => all.iter().sorted_by_key(order).map(|word| escape(word)).join("|"),
                };
                let has_case = all.iter().any(|word| word.to_lowercase() != word.to_uppercase());
                if self.any_case && has_case { format!("(?i:{choice})") } else { choice }
            }
        };
        match () {
            () if captures && self.keyword().is_none() => format!("({choice})"),
            () if choice.contains('|') && !choice.starts_with("(?i:") => format!("(?:{choice})"),
            () => choice,
        }
    }
}

/// Escapes what both Rust's and Python's patterns give a meaning to, and no more.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '\t' => escaped.push_str(r"\t"),
            '\n' => escaped.push_str(r"\n"),
            '"' => escaped.push_str(r"\x22"),
            _ if r"\.+*?()|[]{}^$".contains(character) => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// A pattern for any one of `characters`.
pub fn class(characters: impl IntoIterator<Item = char>) -> String {
    let characters = characters.into_iter().sorted().dedup().collect_vec();
    if let [only] = characters[..] {
        return escape(&only.to_string());
    }
    let member = |&character: &char| match character {
        '"' => r"\x22".to_owned(),
        '\\' | '[' | ']' | '^' | '-' | '&' | '~' => format!("\\{character}"),
        _ => character.to_string(),
    };
    let runs = characters.chunk_by(|a, b| a.is_ascii_alphabetic() && *a as u32 + 1 == *b as u32);
    let mut members = runs.map(|run| match run {
        [first, _, _, .., last] if last.is_ascii_alphabetic() => format!("{first}-{last}"),
        _ => run.iter().map(member).collect(),
    });
    format!("[{}]", members.join(""))
}
