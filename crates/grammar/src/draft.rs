//! A guess at a production: a snippet of the text, with its words read as placeholders or not.

use harnesser_base::seed::Rng;
use itertools::Itertools;

use crate::guess::{Hint, guess};
use crate::snippets::Snippet;
use crate::token::{Kind, is_placeholder};
use crate::vocabulary::Vocabulary;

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

#[derive(Clone, Debug)]
pub struct Draft {
    pub form: Snippet,
    /// Slots where the text showed a placeholder, so that its own token is worth nothing.
    pub blank: Vec<bool>,
}

impl Draft {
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
        let mut choices = vec![having(is_placeholder)];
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
        Self { form, blank }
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

    pub fn guess(&self, vocabulary: &Vocabulary, rng: &mut Rng) -> Vec<String> {
        let hint = |(token, &open)| Hint { token, other: token, open, takes_items: false };
        let hints = self.form.tokens.iter().zip(&self.blank).map(hint).collect_vec();
        guess(&hints, true, vocabulary, rng)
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
}

impl Snippet {
    /// Whether it has too many values for a blind guess to get them all right.
    pub fn is_long(&self) -> bool {
        self.tokens.iter().filter(|token| Kind::of(token) != Kind::Word).count() > 4
    }

    /// Whether `token` is written hard against another, as the `a` of `a1` is.
    fn gaps_touch(&self, token: &str) -> bool {
        let inner = &self.gaps[1..self.tokens.len()];
        let pairs = self.tokens.iter().tuple_windows().zip(inner);
        pairs.into_iter().any(|((a, b), gap)| gap.is_empty() && (a == token || b == token))
    }
}
