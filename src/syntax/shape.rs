//! One written form of action, such as `[a2 a3]` or `bet 5`: its slots and its spellings.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::Rng as _;
use regex::Regex;

use super::numbering::Numbering;
use crate::seed::Rng;

/// What can stand in one slot. Every value is a number: itself, a letter's place or a word's index.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Domain {
    Numbers(RangeInclusive<i32>),
    Letters { range: RangeInclusive<i32>, upper: bool },
    Words { words: Vec<String>, aliases: Vec<(String, usize)> },
}

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub domain: Domain,
    pub any_case: bool,
    pub leading_zeros: bool,
    /// A keyword that may be left out, together with the gap after it.
    pub optional: bool,
}

impl Slot {
    pub fn range(&self) -> RangeInclusive<i32> {
        match &self.domain {
            Domain::Numbers(range) | Domain::Letters { range, .. } => range.clone(),
            Domain::Words { words, .. } => 0..=words.len() as i32 - 1,
        }
    }

    /// The values that can be written at all, legal or not.
    pub fn writable(&self) -> RangeInclusive<i32> {
        match self.domain {
            Domain::Numbers(_) => 0..=999_999,
            Domain::Letters { .. } => 0..=25,
            Domain::Words { .. } => self.range(),
        }
    }

    /// Makes the usual range of a number or letter take in what can be written of `more`.
    pub fn extend(&mut self, more: RangeInclusive<i32>) {
        let writable = self.writable();
        if let Domain::Numbers(range) | Domain::Letters { range, .. } = &mut self.domain {
            let start = *range.start().min(more.start()).max(writable.start());
            *range = start..=*range.end().max(more.end()).min(writable.end());
        }
    }

    /// The slot's only word, if it offers no choice.
    pub fn keyword(&self) -> Option<&str> {
        match &self.domain {
            Domain::Words { words, .. } if words.len() == 1 => Some(&words[0]),
            _ => None,
        }
    }

    pub fn spell(&self, value: i32) -> String {
        let mut token = String::new();
        self.write(value, &mut token);
        token
    }

    fn write(&self, value: i32, text: &mut String) {
        match &self.domain {
            Domain::Numbers(_) => text.push_str(itoa::Buffer::new().format(value)),
            Domain::Letters { upper, .. } => {
                text.push(char::from(if *upper { b'A' } else { b'a' } + value as u8));
            }
            Domain::Words { words, .. } => text.push_str(&words[value as usize]),
        }
    }

    pub fn read(&self, token: &str) -> Option<i32> {
        let same = |word: &str| {
            word == token || self.any_case && word.to_lowercase() == token.to_lowercase()
        };
        match &self.domain {
            Domain::Numbers(_) => token.parse().ok().filter(|n| self.writable().contains(n)),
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
        }
    }

    fn pattern(&self) -> String {
        match &self.domain {
            Domain::Numbers(_) if self.leading_zeros => r"(\d+)".into(),
            Domain::Numbers(_) => r"(0|[1-9]\d*)".into(),
            Domain::Letters { .. } if self.any_case => "([a-zA-Z])".into(),
            Domain::Letters { upper, .. } => if *upper { "([A-Z])" } else { "([a-z])" }.into(),
            Domain::Words { words, aliases } => {
                let all = words.iter().chain(aliases.iter().map(|alias| &alias.0));
                let choice = all.map(|word| escape(word)).join("|");
                match (self.keyword().is_some(), self.any_case) {
                    (true, true) => format!("(?i:{choice})"),
                    (true, false) => format!("(?:{choice})"),
                    (false, true) => format!("((?i:{choice}))"),
                    (false, false) => format!("({choice})"),
                }
            }
        }
    }
}

/// What stands between two slots, or between a slot and the action's edge.
#[derive(Clone, Debug)]
pub(crate) struct Gap {
    pub usual: String,
    pub pattern: String,
}

/// The brackets around an action, and what the game tolerates outside them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Frame {
    pub brackets: Option<(char, char)>,
    pub brackets_optional: bool,
    pub padding_allowed: bool,
}

impl Frame {
    pub fn around(&self, body: &str) -> String {
        match self.brackets {
            Some((open, close)) => format!("{open}{body}{close}"),
            None => body.to_owned(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub frame: Frame,
    pub slots: Vec<Slot>,
    /// One before each slot and one after the last.
    pub gaps: Vec<Gap>,
    pub numbering: Option<Box<Numbering>>,
    regex: Regex,
}

/// Whether the same values make the same action in both.
impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.regex.as_str() == other.regex.as_str()
            && self.slots.iter().map(Slot::range).eq(other.slots.iter().map(Slot::range))
    }
}

impl Shape {
    pub fn new(frame: Frame, slots: Vec<Slot>, gaps: Vec<Gap>) -> Self {
        let mut pattern = gaps[0].pattern.clone();
        for (slot, gap) in slots.iter().zip(&gaps[1..]) {
            let part = slot.pattern() + &gap.pattern;
            pattern += &if slot.optional { format!("(?:{part})?") } else { part };
        }
        if let Some((open, close)) = frame.brackets {
            pattern = escape(&open.to_string()) + &pattern + &escape(&close.to_string());
        }
        let regex = Regex::new(&format!("^{pattern}$")).expect("built from escaped parts");
        Self { frame, slots, gaps, numbering: None, regex }
    }

    /// Matches a whole action in Rust and Python alike, with a group for each slot but keywords.
    pub fn pattern(&self) -> &str {
        let anchored = self.regex.as_str();
        &anchored[1..anchored.len() - 1]
    }

    /// The indices of the slots that offer a choice.
    pub fn choices(&self) -> impl Iterator<Item = usize> + '_ {
        self.slots.iter().positions(|slot| slot.keyword().is_none())
    }

    pub fn parse(&self, action: &str) -> Option<Vec<i32>> {
        let action = if self.frame.padding_allowed { action.trim() } else { action };
        let action = match self.frame.brackets {
            Some((open, _)) if self.frame.brackets_optional && !action.contains(open) => {
                &self.frame.around(action)
            }
            _ => action,
        };
        let Some(groups) = self.regex.captures(action) else {
            return self.numbering.as_ref()?.parse(action);
        };
        let mut values = vec![0; self.slots.len()];
        for (group, slot) in self.choices().enumerate() {
            values[slot] = self.slots[slot].read(&groups[group + 1])?;
        }
        Some(values)
    }

    pub fn tokens(&self, values: &[i32]) -> Vec<String> {
        self.slots.iter().zip(values).map(|(slot, &value)| slot.spell(value)).collect()
    }

    pub fn usual_gaps(&self) -> Vec<&str> {
        self.gaps.iter().map(|gap| gap.usual.as_str()).collect()
    }

    pub fn spell(&self, values: &[i32]) -> String {
        let mut action = String::with_capacity(24);
        action.extend(self.frame.brackets.map(|it| it.0));
        action += &self.gaps[0].usual;
        for ((slot, &value), gap) in self.slots.iter().zip(values).zip(&self.gaps[1..]) {
            slot.write(value, &mut action);
            action += &gap.usual;
        }
        action.extend(self.frame.brackets.map(|it| it.1));
        action
    }

    pub fn size(&self) -> u64 {
        self.slots.iter().fold(1, |size, slot| size.saturating_mul(slot.range().count() as u64))
    }

    pub fn all(&self) -> impl Iterator<Item = Vec<i32>> + '_ {
        self.slots.iter().map(Slot::range).multi_cartesian_product()
    }

    pub fn sample(&self, rng: &mut Rng) -> Vec<i32> {
        // Many amounts at once often have a limit on their total.
        let is_long = self.slots.len() > 4;
        let reach = if is_long && rng.random() { rng.random() } else { 1.0 };
        let value = |slot: &Slot| match slot.domain {
            Domain::Numbers(ref range) if reach < 1.0 => {
                range.start()
                    + (f64::from(rng.random_range(0..=range.end() - range.start())) * reach) as i32
            }
            _ => rng.random_range(slot.range()),
        };
        self.slots.iter().map(value).collect()
    }

    /// Changes one slot: by a step, to any usual value, or to one past the usual range.
    pub fn mutate(&self, values: &mut [i32], rng: &mut Rng) {
        let choices = self.choices().collect_vec();
        if choices.is_empty() {
            return;
        }
        let index = choices[rng.random_range(0..choices.len())];
        let (range, writable) = (self.slots[index].range(), self.slots[index].writable());
        let value = match rng.random_range(0..20) {
            0..8 => values[index].saturating_add([-2, -1, -1, 1, 1, 2][rng.random_range(0..6)]),
            8..16 => rng.random_range(range),
            16 => range.start() - 1,
            17 | 18 => range.end() + 1,
            _ => range.end() + rng.random_range(2..=range.end() * 3 + 20),
        };
        values[index] = value.clamp(*writable.start(), *writable.end());
    }
}

/// Joins `tokens` with a gap before each and one after the last.
pub(crate) fn weave(gaps: &[impl AsRef<str>], tokens: &[impl AsRef<str>]) -> String {
    gaps.iter().map(AsRef::as_ref).interleave(tokens.iter().map(AsRef::as_ref)).collect()
}

/// Escapes what both Rust's and Python's patterns give a meaning to, and no more.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '\t' => escaped.push_str(r"\t"),
            '"' => escaped.push_str(r"\x22"),
            _ if r"\.+*?()|[]{}^$".contains(character) => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// A pattern for any one of `characters`.
pub(crate) fn class(characters: impl IntoIterator<Item = char>) -> String {
    let characters = characters.into_iter().sorted().dedup().collect_vec();
    if let [only] = characters[..] {
        return escape(&only.to_string());
    }
    let members = characters.iter().map(|&character| match character {
        '"' => r"\x22".to_owned(),
        '\\' | '[' | ']' | '^' | '-' | '&' | '~' => format!("\\{character}"),
        _ => character.to_string(),
    });
    format!("[{}]", members.format(""))
}
