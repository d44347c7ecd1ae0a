//! What a game's text offers to make actions of.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use harnesser_base::seed::Rng;
use itertools::Itertools;
use rand::seq::IndexedRandom;
use regex::Regex;

use crate::snippets::Snippet;
use crate::token::{Kind, tokens};

const MAX_WORDS: usize = 600;
/// How far back a line may stand and still be part of the position.
const RECENT_LINES: usize = 40;
const MAX_PRESENT: usize = 300;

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
    /// The lines of another deal's opening. Those that recur are no part of a position.
    pub instructions: HashSet<String>,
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

    pub fn add_form(&mut self, Snippet { tokens: shown, gaps, .. }: &Snippet) {
        self.gaps = self.gaps.iter().chain(gaps).unique().cloned().collect();
        let words = shown.iter().take_while(|token| Kind::of(token) == Kind::Word).count();
        let heads = (1..=words.min(shown.len() - 1)).map(|length| shown[..length].join(" "));
        self.heads.extend(heads.map(|head| head.to_lowercase()));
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
        let lines = text.lines().rev().take(RECENT_LINES);
        let lines = lines.filter(|line| !self.instructions.contains(*line)).collect_vec();
        self.lists = lists(lines.iter().copied());
        let mut room = MAX_PRESENT;
        let cut = |line: &&str| {
            let pieces = pieces(line).take(room).map(str::to_owned).collect_vec();
            room -= pieces.len();
            pieces
        };
        self.present = lines.iter().map(cut).filter(|pieces| !pieces.is_empty()).collect();
    }

    /// The largest number worth trying, since some games take any.
    pub fn ceiling(&self) -> i32 {
        self.numbers.last().map_or(0, |&shown| shown * 2).max(400)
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

    /// Something in the present position that is written as `model` is: `b3` for `b1`.
    pub fn piece_like(&self, model: &str, rng: &mut Rng) -> Option<&String> {
        let pieces = self.present.iter().flatten();
        let alike = pieces.filter(|piece| look(piece).eq(look(model))).collect_vec();
        alike.choose(rng).copied().or_else(|| self.item(rng).filter(|_| is_short(model)))
    }
}

/// The stretches of `text` between spaces and punctuation. A sign or a decimal point stays.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| c.is_whitespace() || ",;:|=()[]{}<>'\"`".contains(c));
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
    static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        [r"^\s*(?:[-*•]|\d+[.)]) (.+)", r"^.*(?:[:=]|->)", r#"[,|;'"\[\]]"#]
            .map(|pattern| Regex::new(pattern).expect("a fixed pattern"))
    });
    let [bullet, label, separator] = &*PATTERNS;
    let mut lists: Vec<Vec<String>> = Vec::new();
    for (bulleted, lines) in &lines.chunk_by(|line| bullet.is_match(line)) {
        if bulleted {
            lists.push(lines.map(|line| bullet.replace(line, "$1").trim().to_owned()).collect());
            continue;
        }
        // Items in brackets of their own are whole actions.
        for line in lines.filter(|line| line.matches('[').count() < 3) {
            let line = label.replace(line, "");
            let pieces = separator.split(&line).map(|it| it.split_whitespace().collect_vec());
            lists.push(match &pieces.filter(|words| !words.is_empty()).collect_vec()[..] {
                [words] => words.iter().map(|word| (*word).to_owned()).collect(),
                // A label without a colon runs into the first item.
                pieces => {
                    let length = pieces.last().map_or(0, Vec::len);
                    pieces
                        .iter()
                        .map(|it| it[it.len().saturating_sub(length)..].join(" "))
                        .collect()
                }
            });
        }
    }
    let is_compound = |item: &&String| match tokens(item).map(Kind::of).collect_vec()[..] {
        [] | [_] | [Kind::Letter, Kind::Number] | [Kind::Word, Kind::Word] => false,
        ref kinds => kinds.len() <= 3 && kinds.iter().filter(|it| **it == Kind::Number).count() < 2,
    };
    for list in &mut lists {
        let is_hand = list.iter().filter(is_compound).count() >= 2;
        list.retain(|item| is_hand && item.len() <= 20 && (is_compound(&item) || is_short(item)));
    }
    lists.retain(|list| list.len() >= 3);
    lists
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
