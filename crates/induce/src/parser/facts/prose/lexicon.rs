//! Telling the values in a game's prose from its wording.

use harnesser_grammar::escape;
use itertools::Itertools;
use regex::{Captures, Regex};
use rustc_hash::FxHashSet;

use crate::parser::facts::{Corpus, IDEOGRAPH, Names, is_number};
use crate::parser::fixed;

/// What stands for a name or another value in a masked text, and what for a number.
pub const VALUE: &str = "§";
pub const NUMBER: &str = "#";
/// A word that may stand before each item of a list, as an article does.
const ARTICLE: &str = r"\pL{1,3} ";
/// The last word of a part that a colon follows.
pub const COLON: &str = ":";
const FEWEST_JOININGS: usize = 4;

/// Which words of a game's prose are values, and which join them.
pub struct Lexicon<'a> {
    token: Regex,
    names: [&'a Names; 2],
    values: FxHashSet<String>,
    pub joiner: Option<String>,
}

/// A sentence's parts between its commas and joiners, each as its words.
pub type Sentence<'a> = Vec<Vec<&'a str>>;

impl<'a> Lexicon<'a> {
    /// It knows the actions' words, and the joiner if lists in `sentences` show it.
    pub fn new(corpus: &Corpus<'a>, sentences: &[&str]) -> Self {
        let letters = r"[^\W\u3040-\u9fff]+";
        let token = match corpus.item.as_str().contains(IDEOGRAPH) {
            true => corpus.item.clone(),
            false => fixed(&format!(r"{letters}(?:[-./]{letters})*|-[0-9]+|{IDEOGRAPH}+")),
        };
        let names = [corpus.names, corpus.choices];
        let lexicon = Self { token, names, values: FxHashSet::default(), joiner: None };
        Self { joiner: lexicon.find_joiner(sentences), ..lexicon }
    }

    pub fn tokens<'t>(&self, text: &'t str) -> impl Iterator<Item = regex::Match<'t>> {
        self.token.find_iter(text)
    }

    pub fn is_value(&self, word: &str) -> bool {
        self.names.iter().any(|it| it.has(word))
            || word.contains(|it: char| it.is_ascii_digit())
            || self.values.contains(word)
    }

    pub fn mask<'t>(&self, word: &'t str) -> &'t str {
        match () {
            () if is_number(word) => NUMBER,
            () if self.is_value(word) => VALUE,
            () => word,
        }
    }

    /// A pattern for what stands between two clauses or two items.
    pub fn separator(&self) -> String {
        self.joiner.as_ref().map_or(", ".to_owned(), |it| format!(",? {} |, ", escape(it)))
    }

    pub fn parts<'t>(&self, sentence: &'t str, separator: &Regex) -> Sentence<'t> {
        let colons = [':', '：'];
        let words = |part: &'t str| {
            let words = self.tokens(part).map(|it| it.as_str());
            words.chain(part.ends_with(colons).then_some(COLON)).collect()
        };
        sentence.split_inclusive(colons).flat_map(|it| separator.split(it)).map(words).collect()
    }

    /// The word that comes before the last item of a list, or between all of them, as `and` does.
    fn find_joiner(&self, sentences: &[&str]) -> Option<String> {
        let item = format!("({ARTICLE})?{VALUE}");
        let last = fixed(&format!(r"{VALUE}(,| \pL{{1,4}}) {item},? (\pL{{1,4}}) {item}"));
        let joinings = sentences.iter().filter_map(|sentence| {
            let masked =
                self.token.replace_all(sentence, |it: &Captures<'_>| self.mask(&it[0]).to_owned());
            let found = last.captures(&masked)?;
            let (earlier, word) = (found[1].trim(), &found[3]);
            // In `a on b, c on d` it is no joiner.
            let is_first = !masked[..found.get_match().start()].ends_with(&format!(" {word} "));
            let is_even = found.get(2).is_some() == found.get(4).is_some();
            (is_even && is_first && [",", word].contains(&earlier)).then(|| word.to_owned())
        });
        commonest(joinings)
    }

    /// A word that can both end a part and open one is an item or an object, and no part of the wording.
    pub fn find_values(&mut self, sentences: &[&Sentence<'_>]) {
        self.values.clear();
        let lasts = sentences.iter().copied().flatten().filter_map(|it| it.last());
        let lasts: FxHashSet<_> = lasts.filter(|it| **it != COLON).collect();
        for sentence in sentences {
            let Some((first, later)) = sentence.split_first() else { continue };
            let opening =
                first.iter().take(2).filter(|_| first.len() > 2 || first.contains(&COLON));
            let firsts = opening.chain(later.iter().filter_map(|it| it.first()));
            // So is the word before a list's other items.
            let listed = sentence.iter().rev().find(|it| it.len() > 1).and_then(|it| it.last());
            let listed = listed.filter(|_| later.last().is_some_and(|it| it.len() == 1));
            let values = firsts.chain(listed).filter(|it| lasts.contains(it));
            self.values.extend(values.map(|it| (*it).to_owned()));
        }
    }

    /// Where the value is that `part` may be about: within its first three words.
    pub fn subject_of(&self, part: &[&str]) -> Option<usize> {
        part.iter().take(3).position(|it| self.is_value(it))
    }
}

/// The word that joins most often, if that is often enough.
pub fn commonest(joinings: impl Iterator<Item = String>) -> Option<String> {
    let counts = joinings.counts().into_iter().filter(|it| it.1 >= FEWEST_JOININGS);
    counts.map(|(word, count)| (count, word)).max().map(|it| it.1)
}
