//! The examples and templates of actions that a text shows, filled in from that text.
//!
//! An example is seldom legal now, so its parts give way to like ones from the present position.
//! A template's placeholders take what the text says right after it names them.

use harnesser_base::seed::Rng;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::snippets::{self, Snippet};
use crate::token::{self, Kind};
use crate::vocabulary::{ENUMERATION, Vocabulary, look, pieces};

/// How much of a text is searched for forms.
const OPENING_LINES: usize = 150;
const MAX_FORMS: usize = 40;
const LONGEST_LIST: usize = 10;
const NUMBER_WORDS: [&str; 9] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

#[derive(Clone, Debug)]
pub struct Form {
    pub snippet: Snippet,
    /// For each token, what follows its other mentions in the text.
    glosses: Vec<Vec<String>>,
    /// Whether only its indentation sets it off, as it does many lines that are no action.
    pub is_displayed: bool,
}

impl Form {
    /// What `text` sets off, other than as part of something larger or at the head of a line.
    pub fn all_in(text: &str) -> Vec<Self> {
        let lines = text.lines().unique().take(OPENING_LINES).collect_vec();
        let mut forms: Vec<Self> = Vec::new();
        for line in &lines {
            let mut spans = snippets::set_off(line);
            let displayed = snippets::displayed(line);
            spans.extend(displayed.clone());
            // Quotes around a whole action are no part of it. A part may be explained on its own.
            let is_inner = |span: &&std::ops::Range<usize>| {
                let part = &line[(*span).clone()];
                spans.iter().any(|it| it.len() > part.len() && line[it.clone()].contains(part))
                    && !line[..span.start].ends_with(['\'', '`', '"'])
            };
            for span in spans.iter().filter(|span| !is_inner(span)) {
                let is_speaker = span.start == 0 && line[span.end..].starts_with(' ');
                let snippet = Snippet::parse(&line[span.clone()]).filter(|_| !is_speaker);
                let Some(snippet) = snippet.filter(|it| !is_remark(it)) else { continue };
                let around = [&line[span.end..]].into_iter().chain(lines.iter().copied());
                let around = around.filter(|other| other != line).collect_vec();
                let glosses = snippet.tokens.iter().map(|name| gloss(name, &around)).collect();
                forms.push(Self {
                    snippet,
                    glosses,
                    is_displayed: Some(span) == displayed.as_ref(),
                });
            }
        }
        forms.into_iter().unique_by(|form| form.snippet.clone()).take(MAX_FORMS).collect()
    }

    /// `played` holds recent actions, whose places a new one often goes on from.
    pub fn fill(&self, vocabulary: &Vocabulary, played: &[String], rng: &mut Rng) -> String {
        let earlier = played.choose(rng).filter(|_| rng.random_ratio(1, 4));
        if let Some(action) = earlier.and_then(|earlier| self.after(earlier, rng)) {
            return action;
        }
        let Self { snippet, glosses, .. } = self;
        let mut tokens = snippet.tokens.clone();
        let (boldness, trusts_glosses) = ([0.15, 0.5, 0.9][rng.random_range(0..3)], rng.random());
        let is_template = tokens.iter().any(|token| token::is_placeholder(token));
        for (index, chunk) in snippet.chunks().into_iter().enumerate() {
            let (at, shown) = (chunk.start, snippet.tokens[chunk.clone()].concat());
            let is_word = chunk.len() == 1 && Kind::of(&shown) == Kind::Word;
            // Verbs come first, and links such as "to" are short.
            let is_fixed = snippet.is_key(at)
                || Kind::of(&shown) == Kind::Symbol
                || is_word && (is_template || shown.len() <= 3 && rng.random_bool(0.85))
                || is_word
                    && index == 0
                    && rng.random_bool(if glosses[at].is_empty() { 0.9 } else { 0.5 });
            let is_blank = token::is_placeholder(&shown)
                || !is_fixed && trusts_glosses && !glosses[at].is_empty() && rng.random_bool(0.9);
            let filling = match () {
                () if is_blank => value(&glosses[at], vocabulary, rng),
                () if is_fixed || !rng.random_bool(boldness) || trusts_glosses && is_word => {
                    continue;
                }
                () if shown.parse::<u32>().is_ok() => rng.random_range(0..5).to_string(),
                () => vocabulary.piece_like(&shown, &tokens[..at], rng).cloned().unwrap_or(shown),
            };
            tokens[chunk].fill(String::new());
            tokens[at] = filling;
        }
        without_ellipsis(&snippet.with(&tokens))
    }

    /// The example with the numbers and names of `earlier`, and then numbers beside those.
    fn after(&self, earlier: &str, rng: &mut Rng) -> Option<String> {
        let (numbers, names): (Vec<_>, Vec<_>) =
            pieces(earlier).partition(|it| it.parse::<u32>().is_ok());
        let (mut tokens, mut used) = (self.snippet.tokens.clone(), 0);
        for chunk in self.snippet.chunks() {
            let shown = tokens[chunk.clone()].concat();
            let filling = if shown.parse::<u32>().is_ok() {
                let step = if used < numbers.len() { 0 } else { rng.random_range(-1..=1) };
                used += 1;
                (token::place(numbers.get((used - 1) % numbers.len().max(1))?) + step)
                    .abs()
                    .to_string()
            } else {
                let name = names.iter().find(|name| chunk.len() > 1 && look(name).eq(look(&shown)));
                name.map_or(shown, ToString::to_string)
            };
            tokens[chunk.clone()].fill(String::new());
            tokens[chunk.start] = filling;
        }
        (used > 0).then(|| self.snippet.with(&tokens))
    }

    /// The word that says what kind of action this is, if its first value is a word.
    pub fn verb(&self) -> Option<&str> {
        let Snippet { tokens, gaps, .. } = &self.snippet;
        let is_label =
            |at: usize| self.snippet.is_key(at) || at == 0 && gaps[1] == ": " && tokens.len() > 2;
        let first = (0..tokens.len()).find(|&at| !is_label(at)).map(|at| tokens[at].as_str());
        first.filter(|first| Kind::of(first) == Kind::Word && !token::is_placeholder(first))
    }

    /// Whether `action` came of filling this form, and not of giving it another form's verb.
    pub fn is_filled_by(&self, action: &str, vocabulary: &Vocabulary) -> bool {
        let Some(verb) = self.verb() else { return true };
        let before = self
            .snippet
            .tokens
            .iter()
            .map(String::as_str)
            .take_while(|it| *it != verb)
            .collect_vec();
        let used = token::tokens(action).nth(before.len());
        used.is_some_and(|used| used == verb || !vocabulary.is_head(&before, used))
    }

    /// A list of numbers at other lengths, and amounts with a total that the text names, since an
    /// example need not fit the game's settings.
    pub fn rescaled(&self, vocabulary: &Vocabulary) -> Vec<String> {
        let Snippet { tokens, gaps, brackets } = &self.snippet;
        let amounts = tokens.iter().positions(|it| it.parse::<u32>().is_ok()).collect_vec();
        let Some((&last, others @ [_, _, ..])) = amounts.split_last() else { return Vec::new() };
        let rest: i32 = others.iter().map(|&at| token::place(&tokens[at])).sum();
        let totals = vocabulary.numbers.iter().filter(|&&total| total >= rest).take(20);
        let with_total = totals.map(|total| {
            let mut tokens = tokens.clone();
            tokens[last] = (total - rest).to_string();
            self.snippet.with(&tokens)
        });
        let at_length = |length: usize| {
            let list = (1..=length).join(&gaps[1]);
            let gaps = vec![gaps[0].clone(), gaps[tokens.len()].clone()];
            Snippet { brackets: *brackets, tokens: vec![list], gaps }.text()
        };
        let lengths = (2..=LONGEST_LIST).filter(|_| amounts.len() == tokens.len());
        with_total.chain(lengths.map(at_length)).collect()
    }
}

/// Whether it is prose in round brackets.
fn is_remark(snippet: &Snippet) -> bool {
    const SMALL_WORDS: [&str; 11] =
        ["is", "are", "the", "an", "it", "this", "you", "your", "of", "if", "or"];
    let has_small_word = snippet.tokens.iter().any(|token| SMALL_WORDS.contains(&token.as_str()));
    let is_long = snippet.tokens.iter().filter(|token| Kind::of(token) == Kind::Word).count() > 12;
    snippet.brackets == Some(('(', ')'))
        && (has_small_word || is_long || snippet.text().starts_with("(e.g."))
}

/// The rest of each clause in which `name` comes up.
fn gloss(name: &str, lines: &[&str]) -> Vec<String> {
    if Kind::of(name) != Kind::Word {
        return Vec::new();
    }
    let after = |line: &&str| {
        let mention = token::spans(line).find(|span| line[span.clone()] == *name)?;
        let rest = line[mention.end..].replace("...", "");
        let clause = rest.split(". ").next()?;
        // A semicolon inside brackets does not end the clause.
        let ends = |&(at, _): &(usize, &str)| clause[..at].rfind('(') <= clause[..at].rfind(')');
        Some(clause[..clause.match_indices(';').find(ends).map_or(clause.len(), |it| it.0)].into())
    };
    lines.iter().filter_map(after).take(2).collect()
}

/// A value that one of `glosses` might be describing.
fn value(glosses: &[String], vocabulary: &Vocabulary, rng: &mut Rng) -> String {
    let gloss = if rng.random_bool(0.9) { glosses.first() } else { glosses.choose(rng) };
    let gloss = gloss.and_then(|gloss| gloss.split(';').choose(rng)).unwrap_or_default();
    let said = pieces(gloss).collect_vec();
    let listed = ENUMERATION.find_iter(gloss).flat_map(|found| pieces(found.as_str()));
    let listed = listed.filter(|word| !["or", "and"].contains(word));
    let (characters, words): (Vec<_>, Vec<_>) = listed.partition(|it| it.len() == 1);
    // What a value is comes after how many there are.
    let numeric = said.iter().rev().filter(|it| it.contains(|c: char| c.is_ascii_digit()));
    let numeric = numeric.take(if rng.random_bool(0.8) { 2 } else { 9 }).collect_vec();
    let is_named = |line: &&Vec<String>| {
        line.len() > 1 && said.iter().any(|it| it.len() > 2 && it.eq_ignore_ascii_case(&line[0]))
    };
    let named =
        vocabulary.present.iter().filter(is_named).flat_map(|it| it.iter().skip(1)).collect_vec();
    let weights = [
        (numeric.len(), 20),
        (words.len(), 8 * words.len()),
        (characters.len(), 40),
        (named.len(), 40),
    ];
    let weight =
        |&source: &usize| weights.get(source).map_or(1, |&(count, weight)| count.min(1) * weight);
    let drawn = match [0, 1, 2, 3, 4, 5, 6].choose_weighted(rng, weight) {
        Ok(0) => numeric.choose(rng).map(ToString::to_string),
        Ok(1) => words.choose(rng).map(ToString::to_string),
        Ok(2) => {
            let in_words =
                |it: &str| NUMBER_WORDS.iter().position(|word| *word == it).map(|n| n + 2);
            let counts =
                said.iter().take_while(|it| !characters.contains(it) || it.parse::<u8>().is_ok());
            let counts = counts.filter_map(|it| in_words(it).or(it.parse().ok()));
            let length = counts.filter(|n| (2..=12).contains(n)).take(3).choose(rng);
            let length = length.filter(|_| rng.random_bool(0.9)).unwrap_or(1);
            (0..length).map(|_| characters.choose(rng).copied()).collect()
        }
        Ok(3) => named.choose(rng).map(ToString::to_string),
        Ok(4) => vocabulary.piece(rng).cloned(),
        Ok(5) => {
            said.choose(rng).map(ToString::to_string).or(vocabulary.words.choose(rng).cloned())
        }
        _ => None,
    };
    drawn.unwrap_or_else(|| rng.random_range(0..6).to_string())
}

/// `action` less the dots that stand for more items, and what joins them on.
fn without_ellipsis(action: &str) -> String {
    let Some((before, after)) = action.split_once("...").or(action.split_once('…')) else {
        return action.to_owned();
    };
    let before = before.trim_end_matches([' ', ',', ';', '+', '/']);
    format!("{}{}", before.strip_suffix(" and").unwrap_or(before), without_ellipsis(after))
}

#[cfg(test)]
mod tests {
    use harnesser_base::seed;

    use super::*;

    #[test]
    fn a_form_is_filled_from_its_gloss_and_from_the_position() {
        let mut vocabulary = Vocabulary::default();
        vocabulary.look_at("Sheds: s4, s7");
        for (text, action) in [
            ("Say paint(<hue>, <shed>), where <hue> is tan, teal or jet.", "paint(teal, s7)"),
            ("Say `open s1 and s2`.", "open s7 and s4"),
            ("Say [<n>, <n>, ...], with each <n> from 1 to 4.", "[1, 4]"),
        ] {
            let (form, mut rng) = (&Form::all_in(text)[0], seed::rng(0, "forms", 0));
            assert!((0..2000).any(|_| form.fill(&vocabulary, &[], &mut rng) == action), "{action}");
        }
    }
}
