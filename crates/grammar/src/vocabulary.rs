//! What a game's text offers to make actions of.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};
use std::sync::{LazyLock, OnceLock};

use harnesser_base::seed::Rng;
use harnesser_base::text::uncoloured;
use itertools::Itertools;
use rand::seq::IndexedRandom;
use regex::Regex;

use crate::names::{shows, stem};
use crate::snippets::Snippet;
use crate::token::{Kind, OPERATORS, tokens};

const MAX_WORDS: usize = 600;
/// How far back a line may stand and still be part of the position.
const RECENT_LINES: usize = 40;
const MAX_PRESENT: usize = 300;
const MAX_FACTS: usize = 1000;
/// How many bytes at the end of a text are searched for names.
pub const NAMING_BYTES: usize = 32_000;

/// Words that a sentence offers as choices.
pub static ENUMERATION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"\w+(?:, \w+)+,? (?:or|and) \w+|\w+(?:, \w+){2,}|\w+ or \w+\b|\b\w and \w\b";
    Regex::new(pattern).expect("a fixed pattern")
});

#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    /// The tokens that the text has shown, in order of appearance.
    pub words: Vec<String>,
    pub symbols: Vec<String>,
    pub numbers: BTreeSet<i32>,
    /// The lists of compound items that the present position shows, the latest first.
    pub lists: Vec<Vec<String>>,
    /// The lines of the present position, the latest first, each cut at spaces and punctuation.
    pub present: Vec<Vec<String>>,
    facts: OnceLock<Vec<Vec<String>>>,
    /// The end of the present position's text.
    pub text: String,
    /// The lines of another deal's opening. Those that recur are no part of a position.
    pub instructions: HashSet<String>,
    /// The words that those lines enumerate together.
    enumerations: Vec<Vec<String>>,
    /// The words that open the actions shown in the text, where more follows them.
    heads: HashSet<String>,
    /// What stands between the tokens of those actions.
    gaps: Vec<String>,
}

impl Vocabulary {
    pub fn add(&mut self, token: &str) {
        let list = match Kind::of(token) {
            Kind::Number => {
                let number = token.parse::<i32>().ok().map(i32::abs);
                return self.numbers.extend(number.filter(|n| *n < 100_000));
            }
            Kind::Letter => return,
            Kind::Word => &mut self.words,
            Kind::Symbol => &mut self.symbols,
        };
        if list.len() < MAX_WORDS && !list.iter().any(|known| known == token) {
            list.push(token.to_owned());
        }
    }

    /// Takes in the opening of another deal. A short line may be one card of a hand, which two share.
    pub fn add_instructions(&mut self, opening: &str) {
        for line in opening.lines().filter(|it| it.len() > 24) {
            self.instructions.insert(line.to_owned());
            let words = |list: regex::Match<'_>| pieces(list.as_str()).map(str::to_owned).collect();
            self.enumerations.extend(ENUMERATION.find_iter(line).map(words));
        }
    }

    /// The words that the instructions enumerate together with `word`.
    pub fn alternatives_to(&self, word: &str) -> Option<&Vec<String>> {
        self.enumerations.iter().find(|list| list.iter().any(|it| it == word))
    }

    pub fn add_form(&mut self, Snippet { tokens: shown, gaps, .. }: &Snippet) {
        self.gaps = self.gaps.iter().chain(gaps).unique().cloned().collect();
        let words = shown.iter().take_while(|token| Kind::of(token) == Kind::Word).count();
        let heads = (1..=words.min(shown.len() - 1)).map(|length| shown[..length].join(" "));
        self.heads.extend(heads.map(|head| head.to_lowercase()));
    }

    /// Takes in an action that a move list holds. What the text shows after its verb is an object.
    pub fn add_listed(&mut self, action: &Snippet) {
        let verb = (0..action.tokens.len()).find(|&at| !action.is_key(at)).unwrap_or(0);
        let is_object = |&at: &usize| {
            shows(&self.text, &action.tokens[at]) || ["", "-"].contains(&&*action.gaps[at + 1])
        };
        let end = (verb + 1..action.tokens.len()).find(is_object).map_or(usize::MAX, |at| at + 1);
        let tokens = action.tokens.iter().take(end).cloned().collect();
        self.add_form(&Snippet { tokens, ..action.clone() });
    }

    /// `gap` with the spacing that the text gives it.
    pub fn as_shown<'a>(&'a self, gap: &'a String) -> &'a String {
        let marks = |gap: &str| (gap.is_empty(), gap.split_whitespace().collect::<String>());
        let shown = self.gaps.iter().find(|shown| marks(shown) == marks(gap));
        shown.filter(|_| !self.gaps.contains(gap)).unwrap_or(gap)
    }

    /// Whether the text shows an action that opens with `before` and `word`, and goes on.
    pub fn is_head(&self, before: &[&str], word: &str) -> bool {
        self.heads.contains(&before.iter().chain([&word]).join(" ").to_lowercase())
    }

    /// Takes the end of `text` for the present position.
    pub fn look_at(&mut self, text: &str) {
        let text = uncoloured(text);
        text[text.ceil_char_boundary(text.len().saturating_sub(NAMING_BYTES))..]
            .clone_into(&mut self.text);
        self.facts.take();
        let lines = text.lines().rev().take(RECENT_LINES);
        let lines = lines.filter(|line| !self.instructions.contains(*line)).collect_vec();
        self.lists = lists(lines.iter().copied());
        let mut room = MAX_PRESENT;
        let cut = |line: &&str| {
            let pieces = pieces(line).unique().take(room).map(str::to_owned).collect_vec();
            room -= pieces.len();
            pieces
        };
        self.present = lines.iter().map(cut).filter(|pieces| !pieces.is_empty()).collect();
    }

    /// The pieces of each short line or bracket of the position, which may well be one fact.
    fn facts(&self) -> &[Vec<String>] {
        self.facts.get_or_init(|| {
            let facts = self.text.rsplit(['\n', '(', ')']).take(MAX_FACTS);
            let facts = facts.filter(|it| (2..=5).contains(&pieces(it).take(6).count()));
            facts.map(|it| pieces(it).map(str::to_owned).collect()).collect()
        })
    }

    /// The largest number worth trying, since some games take any.
    pub fn ceiling(&self) -> i32 {
        self.numbers.last().map_or(0, |&shown| shown * 2).max(400)
    }

    /// The operators that the present position's text has, and the signs.
    pub fn operators(&self) -> impl Iterator<Item = String> {
        let is_shown = |mark: &char| "+-".contains(*mark) || self.text.contains(*mark);
        OPERATORS.chars().filter(is_shown).map(String::from)
    }

    pub fn item(&self, rng: &mut Rng) -> Option<&String> {
        self.lists[..self.lists.len().min(2)].choose(rng)?.choose(rng)
    }

    pub fn knows(&self, word: &str) -> bool {
        self.words
            .iter()
            .chain(self.present.iter().flatten())
            .any(|it| it.eq_ignore_ascii_case(word))
    }

    pub fn shows(&self, piece: &str) -> bool {
        self.present.iter().flatten().any(|shown| shown == piece)
    }

    /// Anything that the present position shows.
    pub fn piece(&self, rng: &mut Rng) -> Option<&String> {
        self.present.choose_weighted(rng, |line| line.len().min(8)).ok()?.choose(rng)
    }

    /// Something in the present position that is written as `model` is: `b3` for `b1`. The objects of
    /// one action are mostly related, so it often shares a fact with one of those `chosen` already.
    pub fn piece_like(&self, model: &str, chosen: &[String], rng: &mut Rng) -> Option<&String> {
        let is_alike = |piece: &&String| look(piece).eq(look(model));
        let mut alike = self.present.iter().flatten().filter(is_alike).collect_vec();
        if ![model, ""].contains(&stem(model)) {
            let is_kin = |piece: &&String| stem(piece) == stem(model);
            let related =
                self.facts().iter().filter(|fact| fact.iter().any(|it| chosen.contains(it)));
            let related =
                related.flatten().filter(|it| is_alike(it) && !chosen.contains(it)).collect_vec();
            let kin = alike
                .iter()
                .copied()
                .chain(self.facts().iter().flatten())
                .filter(is_kin)
                .unique()
                .collect();
            let related_kin = related.iter().copied().filter(is_kin).collect_vec();
            let pools = [(related_kin, 12), (related, 2), (kin, 4), (alike, 1)];
            alike = pools
                .choose_weighted(rng, |it| it.0.len().min(1) * it.1)
                .map(|it| it.0.clone())
                .unwrap_or_default();
        }
        alike.choose(rng).copied().or_else(|| self.item(rng).filter(|_| is_short(model)))
    }
}

/// The stretches of `text` between spaces and punctuation. A sign or a decimal point stays.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    const MARKS: [char; 16] =
        [',', ';', ':', '|', '=', '(', ')', '[', ']', '{', '}', '<', '>', '\'', '"', '`'];
    let pieces = text.split(|c: char| c.is_whitespace() || MARKS.contains(&c));
    let pieces = pieces.map(|piece| piece.trim_end_matches('.'));
    pieces.filter(|piece| piece.len() <= 20 && piece.contains(char::is_alphanumeric))
}

/// The runs of digits, capitals and other characters in `text`.
pub fn look(text: &str) -> impl Iterator<Item = (bool, bool)> + '_ {
    text.chars().map(|c| (c.is_ascii_digit(), c.is_uppercase())).dedup()
}

fn is_short(item: &str) -> bool {
    item.len() == 2 && !item.contains(char::is_lowercase)
}

/// The lists of compound items in `lines`, such as a hand of `7♠` and `Q♦`.
fn lists<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Vec<String>> {
    static BULLET: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^\s*(?:[-*•]|\d+[.)]) ").expect("a fixed pattern"));
    let mut lists = Vec::new();
    let bulleted = lines.map(|line| (BULLET.find(line).map(|it| line[it.end()..].trim()), line));
    for (is_bulleted, lines) in &bulleted.chunk_by(|it| it.0.is_some()) {
        if is_bulleted {
            lists.extend(hand(lines.filter_map(|it| Some(it.0?.into())).collect()));
        } else {
            // Items in brackets of their own are whole actions.
            let lines = lines.map(|it| it.1).filter(|line| line.matches('[').count() < 3);
            lists.extend(lines.filter_map(|line| hand(items(line))));
        }
    }
    lists
}

/// What `line` lists, after any label.
fn items(line: &str) -> Vec<Cow<'_, str>> {
    let label = line.rfind([':', '=']).map(|at| at + 1).max(line.rfind("->").map(|at| at + 2));
    let pieces = line[label.unwrap_or(0)..].split([',', '|', ';', '\'', '"', '[', ']']);
    match &pieces.map(str::trim).filter(|it| !it.is_empty()).collect_vec()[..] {
        [only] => only.split_whitespace().map(Cow::from).collect(),
        // A label without a colon runs into the first item.
        pieces => {
            let length = pieces.last().map_or(0, |it| it.split_whitespace().count());
            let ends = pieces.iter().map(|it| match it.contains(char::is_whitespace) {
                true => it.split_whitespace().tail(length).join(" ").into(),
                false => Cow::from(*it),
            });
            ends.collect()
        }
    }
}

/// Those of `items` that are like cards, if enough are.
fn hand(items: Vec<Cow<'_, str>>) -> Option<Vec<String>> {
    let is_compound = |item: &str| {
        item.chars().nth(1).is_some()
            && match tokens(item).map(Kind::of).collect_vec()[..] {
                [] | [_] | [Kind::Letter, Kind::Number] | [Kind::Word, Kind::Word] => false,
                ref kinds => {
                    kinds.len() <= 3 && kinds.iter().filter(|it| **it == Kind::Number).count() < 2
                }
            }
    };
    items.iter().filter(|it| items.len() >= 3 && is_compound(it)).nth(1)?;
    let cards = items.into_iter().filter(|it| it.len() <= 20 && (is_compound(it) || is_short(it)));
    Some(cards.map(Cow::into_owned).collect_vec()).filter(|it| it.len() >= 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_is_found_however_it_is_listed() {
        for text in
            ["You hold 7S, JH, 10D", "Hand: ['7S', 'JH', '10D']", "Hand:\n - 7S\n - JH\n - 10D"]
        {
            assert_eq!(lists(text.lines()), [["7S", "JH", "10D"]], "{text}");
        }
        assert!(lists("Empty squares: a1, b2, c3\nTry [X 1], [X 2], [X 3]".lines()).is_empty());
    }
}
