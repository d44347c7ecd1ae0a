//! The tokens that a game has taken in one slot, and what they generalise to.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::names::Sightings;
use crate::numeral::Numeral;
use crate::slot::Domain;
use crate::token::{self, Kind, letter_like, place};
use crate::vocabulary::Vocabulary;

#[derive(Clone, Debug, Default)]
pub struct Terminal {
    /// In the order they were found.
    pub seen: Vec<String>,
    /// If it takes an item from a list, all that has been listed with such items.
    pub items: Option<Vec<String>>,
    /// Whether it is one character of a code.
    pub is_character: bool,
    /// How much more often than not it began something that the position showed.
    pub shown: i32,
    pub sightings: Sightings,
}

impl Terminal {
    pub fn has(&self, kind: Kind) -> bool {
        self.seen.iter().any(|token| Kind::of(token) == kind)
    }

    pub fn knows(&self, token: &str) -> bool {
        self.seen.iter().any(|known| known.eq_ignore_ascii_case(token))
    }

    pub fn is_numeric(&self) -> bool {
        self.items.is_none()
            && !self.is_character
            && self.seen.iter().all(|token| Kind::of(token) == Kind::Number)
    }

    /// The ways in which `text` may begin with a token for this slot.
    pub fn openings<'a>(&self, text: &'a str, vocabulary: &Vocabulary) -> Vec<&'a str> {
        let listed =
            self.items.iter().flat_map(|it| it.iter().chain(vocabulary.lists.iter().flatten()));
        let known = self.seen.iter().chain(listed).filter(|it| text.starts_with(it.as_str()));
        let first = match self.is_character {
            true => text.get(..1).filter(|it| it.starts_with(char::is_alphanumeric)),
            false => token::spans(text).next().filter(|it| it.start == 0).map(|it| &text[it]),
        };
        let fits = |token: &&str| match Kind::of(token) {
            _ if self.items.is_some() || token::is_placeholder(token) => false,
            Kind::Letter | Kind::Word => self.has(Kind::Letter) || self.has(Kind::Word),
            kind => self.has(kind) || self.is_character,
        };
        let known = known.filter(|_| !self.is_numeric()).map(|it| &text[..it.len()]);
        known.chain(first.filter(fits)).unique().collect()
    }

    /// Tokens not yet accepted that might be. A `thorough` list holds every word shown, and tokens
    /// of other kinds if the slot `stands_apart` from its neighbours.
    pub fn substitutes(
        &self,
        vocabulary: &Vocabulary,
        thorough: bool,
        stands_apart: bool,
    ) -> Vec<String> {
        let any_kind = thorough && stands_apart && !self.is_character;
        let mut tokens = Vec::new();
        if self.is_numeric() {
            tokens = self.other_numbers(vocabulary, thorough);
        } else if self.has(Kind::Number) && self.items.is_none() {
            tokens.extend((0..10).map(|n| n.to_string()));
        }
        if self.items.is_none() && (self.has(Kind::Letter) || any_kind && !self.is_numeric()) {
            let like = self.seen.iter().find(|token| Kind::of(token) == Kind::Letter);
            tokens.extend((0..26).map(|n| letter_like(like.map_or("a", |like| like), n)));
        }
        if self.has(Kind::Symbol) && self.items.is_none() {
            tokens.extend(vocabulary.symbols.iter().cloned().chain(vocabulary.operators()));
        }
        if self.shown > 0 && stands_apart && self.has(Kind::Word) && self.items.is_none() {
            let pieces = vocabulary.present.iter().flatten();
            tokens.extend(pieces.filter(|it| it.chars().all(char::is_alphabetic)).cloned());
        }
        if any_kind && self.items.is_none() && (self.has(Kind::Word) || self.has(Kind::Letter)) {
            tokens.extend(vocabulary.words.iter().flat_map(|w| [w.clone(), w.to_lowercase()]));
        }
        tokens.into_iter().unique().filter(|token| !self.knows(token)).collect()
    }

    /// Numbers at and past both ends of the range, written as those seen are.
    fn other_numbers(&self, vocabulary: &Vocabulary, thorough: bool) -> Vec<String> {
        let numeral = Numeral::of(&self.seen);
        let values = self.seen.iter().filter_map(|token| numeral.read(token));
        let (low, high) = values.minmax().into_option().unwrap_or_default();
        let (unit, limit) = (numeral.unit(), vocabulary.ceiling() * numeral.unit());
        let (low, high) = (low.clamp(-limit, limit), high.clamp(-limit, limit));
        let shown = vocabulary.numbers.iter().filter(|_| thorough).take(40);
        let shown = shown.flat_map(|n| [n * unit, -n * unit]);
        let edges = (0..low.min(12)).chain(low - 2..low).chain(high + 1..=high + 3);
        let beyond = edges.chain([high * 5 / 4, high * 2, low * 2]).chain(shown);
        let floor = if numeral.minus { -limit } else { 0 };
        let beyond = beyond.filter(|n| (floor..=limit).contains(n) && !(low..=high).contains(n));
        let within = (low..high).filter(|_| self.seen.len() < 16 && high - low < 16);
        let write = |value| {
            let mut token = String::new();
            numeral.write(value, &mut token);
            token
        };
        beyond.chain(within).map(write).collect()
    }

    /// The letters of a `repeated` slot are only those seen: no rule could bound them one by one.
    pub fn domain(&self, repeated: bool) -> Domain {
        let words = |words| Domain::Words { words, aliases: Vec::new() };
        if let Some(items) = &self.items {
            let deck = completed(items);
            let all = deck.iter().chain(&self.seen).unique_by(|it| it.to_lowercase());
            return words(all.sorted().cloned().collect());
        }
        if self.is_numeric() {
            let numeral = Numeral::of(&self.seen);
            let values = self.seen.iter().filter_map(|token| numeral.read(token));
            let (low, high) = values.minmax().into_option().unwrap_or_default();
            let kind = if numeral.is_decimal() { Domain::Decimals } else { Domain::Numbers };
            return kind(low..=high);
        }
        let tokens = self.seen.iter().unique_by(|token| token.to_lowercase()).collect_vec();
        let (low, high) =
            tokens.iter().map(|it| place(it)).minmax().into_option().unwrap_or_default();
        let are_letters = tokens.iter().all(|token| Kind::of(token) == Kind::Letter);
        if are_letters
            && !repeated
            && tokens.len() > 1
            && tokens.len() as i32 * 4 > (high - low) * 3
        {
            Domain::Letters { range: low..=high, upper: tokens[0].to_lowercase() != *tokens[0] }
        } else {
            let order =
                |token: &&String| (token.len() == 1, if repeated { place(token) } else { 0 });
            words(tokens.into_iter().sorted_by_key(order).cloned().collect())
        }
    }
}

/// `items`, with the few that are missing if they are nearly every pairing of two halves.
fn completed(items: &[String]) -> Vec<String> {
    let halves = items.iter().map(|item| {
        let first = token::tokens(item).next().filter(|first| first.len() < item.len());
        item.split_at(first.map_or(item.ceil_char_boundary(1), str::len))
    });
    let (heads, tails): (BTreeSet<_>, BTreeSet<_>) = halves.unzip();
    if heads.len() * tails.len() * 4 > items.len() * 5 {
        return items.to_vec();
    }
    heads.iter().cartesian_product(&tails).map(|(head, tail)| format!("{head}{tail}")).collect()
}
