//! A shape still being found: a guess at its slots, and the tokens that the game took in each.

use std::collections::BTreeSet;

use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::shape::{Domain, weave};
use super::snippets::Snippet;
use crate::Result;
use crate::env::Environment;
use crate::seed::Rng;

/// A number in the text, up to this one, may be the highest that a slot takes.
const MAX_CELLS: i32 = 400;

const NONSENSE_WORD: &str = "qzxv";

const NUMBER: &[&str] = &["1"];
const LETTER: &[&str] = &["a"];
const SQUARE: &[&str] = &["a", "1"];
const PAIR: &[&str] = &["1", "1"];
const WORD: &[&str] = &["any"];

/// What a placeholder may stand for, given its place among them and whether it is the last.
type StandIn = fn(usize, bool) -> &'static [&'static str];

const STAND_INS: [StandIn; 13] = [
    |_, _| NUMBER,
    |_, _| SQUARE,
    |place, _| if place % 2 == 0 { LETTER } else { NUMBER },
    |place, _| if place % 2 == 0 { NUMBER } else { LETTER },
    |_, _| LETTER,
    |_, _| WORD,
    |_, _| PAIR,
    |_, last| if last { NUMBER } else { WORD },
    |_, last| if last { NUMBER } else { SQUARE },
    |_, last| if last { WORD } else { NUMBER },
    |_, last| if last { WORD } else { SQUARE },
    |_, last| if last { LETTER } else { NUMBER },
    |place, last| if last { WORD } else { [LETTER, NUMBER][place % 2] },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Number,
    Letter,
    Word,
    Symbol,
}

impl Kind {
    pub fn of(token: &str) -> Self {
        match token.chars().next() {
            Some('0'..='9') => Self::Number,
            Some(first) if first.is_ascii_alphabetic() && token.len() == 1 => Self::Letter,
            Some(first) if first.is_alphabetic() || first == '<' || first == '{' => Self::Word,
            _ => Self::Symbol,
        }
    }
}

/// The tokens that a game's text has shown, in order of appearance.
#[derive(Default)]
pub struct Vocabulary {
    pub words: Vec<String>,
    pub symbols: Vec<String>,
    pub numbers: BTreeSet<i32>,
    /// The lists of compound items that the present position shows, the latest first.
    pub lists: Vec<Vec<String>>,
}

impl Vocabulary {
    const MAX_WORDS: usize = 600;

    /// The largest number worth trying, since some games take any.
    fn ceiling(&self) -> i32 {
        self.numbers.last().map_or(0, |&shown| shown * 2).max(400)
    }

    fn item(&self, rng: &mut Rng) -> Option<&String> {
        self.lists[..self.lists.len().min(2)].choose(rng)?.choose(rng)
    }

    pub fn add(&mut self, token: &str) {
        let list = match Kind::of(token) {
            Kind::Number => {
                return self.numbers.extend(token.parse::<i32>().ok().filter(|n| *n < 100_000));
            }
            Kind::Letter => return,
            Kind::Word => &mut self.words,
            Kind::Symbol => &mut self.symbols,
        };
        if list.len() < Self::MAX_WORDS && !list.iter().any(|known| known == token) {
            list.push(token.to_owned());
        }
    }
}

#[derive(Clone, Debug)]
pub struct Draft {
    pub form: Snippet,
    /// Slots where the text showed a placeholder, so that its own token is worth nothing.
    pub blank: Vec<bool>,
    /// The fillings that the game has accepted.
    pub accepted: Vec<Vec<String>>,
    /// A slot that takes an item from a list, and all that has been listed with such items.
    pub items: Option<(usize, Vec<String>)>,
}

impl Draft {
    pub fn written(snippet: Snippet) -> Self {
        Self::filled(&snippet, |_| None)
    }

    /// The snippet as written, then with its words read as placeholders in likely ways.
    pub fn readings(snippet: &Snippet) -> Vec<Self> {
        let tokens = &snippet.tokens;
        let words = tokens.iter().positions(|token| match Kind::of(token) {
            Kind::Letter => !snippet.gaps_touch(token),
            kind => kind == Kind::Word,
        });
        let words = words.collect_vec();
        let having = |test: fn(&str) -> bool| {
            words.iter().copied().filter(|&at| test(&tokens[at])).collect_vec()
        };
        let mut choices = vec![having(|word| word.starts_with(['<', '{']))];
        if choices[0].is_empty() {
            // Keywords tend to come first, to differ in case, or to be short links such as "to".
            choices = vec![
                words.clone(),
                words.iter().copied().skip(1).collect(),
                having(|word| word.to_uppercase() != word),
                having(|word| word.to_uppercase() == word),
                having(|word| word.len() != 2).into_iter().filter(|&at| at > 0).collect(),
                having(|word| word.len() != 2),
            ];
        }
        let mut readings = vec![Self::filled(snippet, |_| None)];
        for pattern in STAND_INS {
            for blanks in choices.iter().filter(|blanks| !blanks.is_empty()).unique() {
                let stand_in = |at| {
                    let place = blanks.iter().position(|&blank| blank == at)?;
                    Some(pattern(place, place + 1 == blanks.len()))
                };
                readings.push(Self::filled(snippet, stand_in));
            }
        }
        readings.into_iter().unique_by(Self::signature).collect()
    }

    fn filled<'a>(snippet: &Snippet, stand_in: impl Fn(usize) -> Option<&'a [&'a str]>) -> Self {
        let mut form = Snippet { tokens: vec![], gaps: vec![], ..snippet.clone() };
        let mut blank = Vec::new();
        for (at, token) in snippet.tokens.iter().enumerate() {
            form.gaps.push(snippet.gaps[at].clone());
            let tokens = stand_in(at).map_or(vec![token.as_str()], <[_]>::to_vec);
            if let [first, _] = tokens[..] {
                form.gaps.push(if Kind::of(first) == Kind::Number { " " } else { "" }.into());
            }
            blank.extend(tokens.iter().map(|_| stand_in(at).is_some()));
            form.tokens.extend(tokens.into_iter().map(str::to_owned));
        }
        form.gaps.extend(snippet.gaps.last().cloned());
        Self { form, blank, accepted: Vec::new(), items: None }
    }

    /// Makes one slot of any tokens of the accepted filling that together spell a listed item, or a
    /// word with a hyphen.
    pub fn fuse(&mut self, vocabulary: &Vocabulary) {
        let (tokens, gaps) = (&mut self.accepted[0], &mut self.form.gaps);
        let spans =
            (0..=tokens.len()).tuple_combinations().sorted_by_key(|(a, b)| a.wrapping_sub(*b));
        for (start, end) in spans {
            let item = weave(&tokens[start..end], &gaps[start + 1..end]);
            let list = vocabulary.lists.iter().find(|list| list.contains(&item));
            let is_hyphenated = end == start + 2
                && gaps[start + 1] == "-"
                && tokens[start..end].iter().all(|token| Kind::of(token) == Kind::Word);
            if list.is_some() || is_hyphenated {
                tokens.splice(start..end, [item]);
                gaps.drain(start + 1..end);
                (self.form.tokens, self.blank) = (tokens.clone(), vec![false; tokens.len()]);
                self.items = list.map(|list| (start, list.clone()));
                return;
            }
        }
    }

    /// Whether it has too many values for a blind guess to get them all right.
    pub fn is_long(&self) -> bool {
        self.form.tokens.iter().filter(|token| Kind::of(token) != Kind::Word).count() > 4
    }

    pub fn takes_items(&self, slot: usize) -> bool {
        self.items.as_ref().is_some_and(|items| items.0 == slot)
    }

    /// Notes the items listed with those of a legal filling.
    pub fn note_items(&mut self, tokens: &[String], vocabulary: &Vocabulary) {
        let Some((slot, items)) = &mut self.items else { return };
        let listed = vocabulary.lists.iter().filter(|list| list.contains(&tokens[*slot])).flatten();
        let new = listed.unique().filter(|item| !items.contains(item)).cloned().collect_vec();
        items.extend(new);
    }

    /// Equal for two drafts that would try the same actions.
    pub fn signature(&self) -> Snippet {
        let general = |(token, &blank): (&String, &bool)| match Kind::of(token) {
            Kind::Number => "1".to_owned(),
            Kind::Letter if token.to_lowercase() == *token => "a".to_owned(),
            Kind::Letter => "A".to_owned(),
            Kind::Word if blank => String::new(),
            _ => token.clone(),
        };
        let tokens = self.form.tokens.iter().zip(&self.blank).map(general).collect();
        Snippet { tokens, ..self.form.clone() }
    }

    pub fn spell(&self, tokens: &[String]) -> String {
        let body = weave(&self.form.gaps, tokens);
        self.form.brackets.map_or(body.clone(), |(open, close)| format!("{open}{body}{close}"))
    }

    /// Whether the game takes nonsense in some slot of this legal filling, and so ignores it.
    pub fn holds_prose(&self, env: &mut dyn Environment, tokens: &[String]) -> Result<bool> {
        let garbled = (0..tokens.len()).map(|slot| {
            let mut garbled = tokens.to_vec();
            garbled[slot] = NONSENSE_WORD.into();
            self.spell(&garbled)
        });
        Ok(env.probe(&garbled.collect_vec())?.contains(&true))
    }

    /// Those of `fillings` that the game accepts here, which are remembered.
    pub fn try_fillings(
        &mut self,
        env: &mut dyn Environment,
        fillings: Vec<Vec<String>>,
    ) -> Result<Vec<Vec<String>>> {
        let taken = env.probe(&fillings.iter().map(|tokens| self.spell(tokens)).collect_vec())?;
        let mut legal = Vec::new();
        for (filling, _) in fillings.into_iter().zip(taken).filter(|it| it.1) {
            let is_new_word = |(slot, token): (usize, &String)| {
                Kind::of(token) != Kind::Number && self.accepted.iter().all(|it| it[slot] != *token)
            };
            if filling.iter().enumerate().any(is_new_word) && self.holds_prose(env, &filling)? {
                continue;
            }
            if !self.accepted.contains(&filling) {
                self.accepted.push(filling.clone());
            }
            legal.push(filling);
        }
        Ok(legal)
    }

    /// The distinct tokens accepted in one slot, in the order they were found.
    pub fn tokens_at(&self, slot: usize) -> impl Iterator<Item = &String> {
        self.accepted.iter().map(move |tokens| &tokens[slot]).unique()
    }

    /// A filling to try: mostly small values, often close to an earlier slot's, as in a short move.
    pub fn guess(&self, vocabulary: &Vocabulary, rng: &mut Rng) -> Vec<String> {
        let base = self.accepted.choose(rng).unwrap_or(&self.form.tokens);
        let (close, faithful, upper) = (rng.random_bool(0.6), rng.random_bool(0.3), rng.random());
        let is_new = self.accepted.is_empty();
        let shown = vocabulary.numbers.iter().copied().filter(|&n| n <= MAX_CELLS).collect_vec();
        let largest = base.iter().map(|token| place(token)).max().unwrap_or(0);
        let reaches = [3, 5, 7, 9, 16, largest * 3 / 2, shown.choose(rng).copied().unwrap_or(9)];
        let reach = reaches[rng.random_range(if base.len() < 4 { 0..7 } else { 0..6 })];
        let mut places: Vec<(Kind, i32)> = Vec::new();
        let mut guess = |(slot, token): (usize, &String)| {
            let kind = Kind::of(token);
            let other = self.accepted.choose(rng).map_or(token, |other| &other[slot]);
            let open = self.blank[slot] && is_new;
            if self.takes_items(slot) || open && kind == Kind::Word && rng.random() {
                let item = vocabulary.item(rng).filter(|_| rng.random_bool(0.8));
                if let Some(item) = item.or(self.takes_items(slot).then_some(other)) {
                    return item.clone();
                }
            }
            let counterpart = places.len().checked_sub(2).map(|at| places[at]);
            let chosen = match counterpart.filter(|earlier| close && earlier.0 == kind) {
                Some((_, earlier)) => {
                    (earlier + [-2, -1, -1, 0, 0, 1, 1, 2][rng.random_range(0..8)]).max(0)
                }
                None => rng.random_range(0..=reach.max(place(other).min(reach * 2))),
            };
            match kind {
                Kind::Number if is_new && faithful && !close && base.len() < 3 => {
                    let shown = vocabulary.numbers.iter().collect_vec();
                    shown.choose(rng).map_or(chosen, |n| **n).to_string()
                }
                Kind::Number => {
                    places.push((kind, chosen));
                    chosen.min(vocabulary.ceiling()).to_string()
                }
                Kind::Letter if faithful && !open && counterpart.is_none() => {
                    places.push((kind, place(other)));
                    other.clone()
                }
                Kind::Letter => {
                    places.push((kind, chosen));
                    letter_like(if open && upper { "A" } else { token }, chosen.min(25))
                }
                Kind::Word if open => vocabulary.words.choose(rng).unwrap_or(token).clone(),
                Kind::Symbol if is_new && !faithful => {
                    vocabulary.symbols.choose(rng).unwrap_or(token).clone()
                }
                Kind::Word | Kind::Symbol => other.clone(),
            }
        };
        base.iter().enumerate().map(&mut guess).collect()
    }

    /// Every filling with numbers up to the largest shown, if the draft has just two.
    pub fn number_pairs(&self, vocabulary: &Vocabulary) -> Vec<Vec<String>> {
        let slots = self.form.tokens.iter().positions(|token| Kind::of(token) == Kind::Number);
        let Some((first, second)) = slots.collect_tuple() else { return Vec::new() };
        let largest = vocabulary.numbers.range(..=100).last().copied().unwrap_or(0);
        let filling = |(a, b): (i32, i32)| {
            let mut tokens = self.form.tokens.clone();
            (tokens[first], tokens[second]) = (a.to_string(), b.to_string());
            tokens
        };
        (0..=largest).cartesian_product(0..=largest).map(filling).collect()
    }

    /// Tokens not yet accepted in `slot` that might be. A `thorough` list holds every word shown.
    pub fn substitutes(&self, slot: usize, vocabulary: &Vocabulary, thorough: bool) -> Vec<String> {
        let known = self.tokens_at(slot).collect_vec();
        let has = |kind| known.iter().any(|token| Kind::of(token) == kind);
        let touches = |other: Option<usize>, gap: usize| {
            let other = other.and_then(|other| self.form.tokens.get(other));
            self.form.gaps[gap].is_empty() && other.is_some_and(|t| Kind::of(t) != Kind::Symbol)
        };
        // A token that touches its neighbour would run into it if it changed kind.
        let any_kind =
            thorough && !touches(slot.checked_sub(1), slot) && !touches(Some(slot + 1), slot + 1);
        let mut tokens = Vec::new();
        if has(Kind::Number) || any_kind && has(Kind::Letter) {
            let numbers = known.iter().filter_map(|token| token.parse::<i32>().ok());
            let (low, high) = numbers.minmax().into_option().unwrap_or((11, 10));
            let limit = vocabulary.ceiling();
            let shown = vocabulary.numbers.iter().copied().filter(|_| thorough).take(40);
            let edges = (0..low.min(12)).chain(low.max(2) - 2..low).chain(high + 1..=high + 3);
            let beyond = edges.chain([high * 5 / 4, high * 2]).chain(shown);
            let beyond = beyond.filter(|&n| n <= limit && !(low..=high).contains(&n));
            let within = (low..high).filter(|_| known.len() < 16 && high < 16);
            tokens.extend(beyond.chain(within).map(|n| n.to_string()));
        }
        if has(Kind::Letter) || any_kind {
            let like = known.iter().find(|token| Kind::of(token) == Kind::Letter);
            tokens.extend((0..26).map(|n| letter_like(like.map_or("a", |like| like), n)));
        }
        if has(Kind::Symbol) {
            tokens.extend(vocabulary.symbols.iter().cloned().chain(["+".into(), "-".into()]));
        }
        if any_kind && (has(Kind::Word) || has(Kind::Letter)) {
            tokens.extend(vocabulary.words.iter().flat_map(|w| [w.clone(), w.to_lowercase()]));
        }
        let same = |a: &str, b: &str| a.to_lowercase() == b.to_lowercase();
        tokens.into_iter().unique().filter(|t| !known.iter().any(|k| same(k, t))).collect()
    }

    /// What the accepted tokens of `slot` generalise to.
    pub fn domain(&self, slot: usize) -> Domain {
        if let Some((_, items)) = self.items.as_ref().filter(|_| self.takes_items(slot)) {
            let deck = completed(items);
            let words = deck.iter().chain(self.tokens_at(slot)).unique_by(|it| it.to_lowercase());
            return Domain::Words { words: words.sorted().cloned().collect(), aliases: Vec::new() };
        }
        // The pairs of a list all range over the same values, unless its letters are far apart.
        let pooled = |slot: usize| {
            (slot % 2..self.form.tokens.len()).step_by(2).flat_map(|it| self.tokens_at(it))
        };
        let letters = || pooled(0).map(|letter| place(letter)).unique();
        let is_list = self.form.is_paired() && letters().max() < Some(letters().count() as i32 + 2);
        let tokens =
            if is_list { pooled(slot).collect_vec() } else { self.tokens_at(slot).collect() };
        let tokens = tokens.into_iter().unique_by(|token| token.to_lowercase()).collect_vec();
        let all = |kind| tokens.iter().all(|token| Kind::of(token) == kind);
        let places = tokens.iter().map(|token| place(token));
        let (low, high) = places.minmax().into_option().unwrap_or_default();
        if all(Kind::Number) {
            Domain::Numbers(low..=high)
        } else if all(Kind::Letter)
            && tokens.len() > 1
            && tokens.len() as i32 * 4 > (high - low) * 3
        {
            Domain::Letters { range: low..=high, upper: tokens[0].to_lowercase() != *tokens[0] }
        } else {
            let order = |token: &&String| (token.len() == 1, token.parse::<i32>().ok());
            let words = tokens.into_iter().sorted_by_key(order).cloned().collect();
            Domain::Words { words, aliases: Vec::new() }
        }
    }
}

impl Snippet {
    /// Whether `token` is written hard against another, as the `a` of `a1` is.
    fn gaps_touch(&self, token: &str) -> bool {
        let inner = &self.gaps[1..self.tokens.len()];
        let pairs = self.tokens.iter().tuple_windows().zip(inner);
        pairs.into_iter().any(|((a, b), gap)| gap.is_empty() && (a == token || b == token))
    }
}

/// `items`, with the few that are missing if they are nearly every pairing of two halves.
fn completed(items: &[String]) -> Vec<String> {
    let halves = items.iter().map(|item| {
        let first = super::snippets::tokens(item).next().filter(|first| first.len() < item.len());
        item.split_at(first.map_or(item.ceil_char_boundary(1), str::len))
    });
    let (heads, tails): (BTreeSet<_>, BTreeSet<_>) = halves.unzip();
    if heads.len() * tails.len() * 4 > items.len() * 5 {
        return items.to_vec();
    }
    heads.iter().cartesian_product(&tails).map(|(head, tail)| format!("{head}{tail}")).collect()
}

/// A number's value or a letter's place in the alphabet.
fn place(token: &str) -> i32 {
    match Kind::of(token) {
        Kind::Letter => i32::from(token.as_bytes()[0].to_ascii_lowercase() - b'a'),
        _ => token.parse().unwrap_or(0).min(100_000),
    }
}

pub fn letter_like(model: &str, place: i32) -> String {
    let first = if model.to_lowercase() == model { b'a' } else { b'A' };
    char::from(first + place as u8).to_string()
}
