//! Rewriting running text as simple statements, one a line, each with its own subject.
//!
//! "Crate c1 is red and weighs 3. It is sealed." becomes three lines that open with "crate c1". The
//! words that this turns on are learned, so it knows those of no language. `prose.py` reads the same.

use std::sync::LazyLock;

use harnesser_grammar::escape;
use itertools::Itertools;
use regex::Regex;

use super::lexicon::Lexicon;
use super::openers::Openers;
use crate::emit::compiled;
use crate::parser::facts::Corpus;
use crate::parser::fixed;

const MOST_SENTENCES: usize = 400;
const MOST_WORDS: usize = 40;
/// A pattern that never matches.
const NOTHING: &str = r"[^\s\S]";
const BULLETS: [char; 6] = [' ', '\t', '\r', '-', '*', '•'];

static SENTENCE_END: LazyLock<Regex> =
    LazyLock::new(|| fixed(r"(?m)[.!?;]\r?(?: +|$)| \| |[\n。；，]"));

/// How a game's prose is put together.
pub struct Style {
    /// What joins two clauses, and then the start of the second.
    conjunction: Regex,
    /// A clause that lacks its subject, or has a pronoun for it.
    predicate: Regex,
    subject: Regex,
    pub has_subjects: bool,
}

/// A pattern for any of `words`, if there are any.
fn choice(words: impl Iterator<Item = impl AsRef<str>>) -> Option<String> {
    let words = words.take(MOST_WORDS).map(|it| escape(it.as_ref())).join("|");
    (!words.is_empty()).then(|| format!("(?:{words})"))
}

/// Whether a sentence holds no structured data.
pub fn is_plain(sentence: &str) -> bool {
    !sentence.is_empty() && !sentence.contains(['"', '{', '<'])
}

impl Style {
    pub fn learn<'a>(texts: &[String], corpus: &Corpus<'a>) -> Option<(Self, Lexicon<'a>)> {
        let sentences = texts.iter().map(|text| {
            let all = SENTENCE_END.split(text).map(|it| it.trim_matches(BULLETS));
            all.filter(|it| is_plain(it)).tail(MOST_SENTENCES).collect_vec()
        });
        let sentences = sentences.collect_vec();
        let distinct = sentences.iter().flatten().copied().unique().collect_vec();
        let mut lexicon = Lexicon::new(corpus, &distinct);

        // A joiner of clauses alone shows only once the verbs are known, and then changes the parts.
        loop {
            let separator = Regex::new(&format!("{}|、", lexicon.separator())).ok()?;
            let parted = |sentence| lexicon.parts(sentence, &separator);
            let pages = sentences
                .iter()
                .map(|page| page.iter().copied().map(parted).collect_vec())
                .collect_vec();
            lexicon.find_values(&pages.iter().flatten().unique().collect_vec());
            let openers = Openers::find(&pages, &lexicon);
            match openers.clause_joiner(&pages, &lexicon).filter(|_| lexicon.joiner.is_none()) {
                None => return Some((Self::of(&openers, &lexicon)?, lexicon)),
                joiner => lexicon.joiner = joiner,
            }
        }
    }

    fn of(Openers { leads, verbs, pronouns }: &Openers<'_>, lexicon: &Lexicon<'_>) -> Option<Self> {
        let lead = choice(leads.iter().rev().filter(|it| !it.is_empty()).map(|it| it.join(" ")));
        let perhaps =
            |words: Option<String>| words.map_or(String::new(), |it| format!("(?:{it} )?"));
        let (any_lead, pronoun) = (perhaps(lead.clone()), perhaps(choice(pronouns.iter())));
        let verb = choice(verbs.iter()).unwrap_or(NOTHING.into());
        let subject = match leads.first().is_some_and(|it| it.is_empty()) {
            true => format!(r"|{any_lead}\S*\w "),
            false => lead.map_or(String::new(), |it| format!(r"|{it} \S*\w ")),
        };
        let conjunction =
            format!(r"(?:{}|: )((?:{pronoun}{subject}){verb}\b)", lexicon.separator());
        Some(Self {
            conjunction: Regex::new(&conjunction).ok()?,
            predicate: Regex::new(&format!(r"^{pronoun}({verb}(?:[ :].*|$))")).ok()?,
            subject: Regex::new(&format!(r"^{any_lead}[^\s:,]*")).ok()?,
            has_subjects: !verbs.is_empty(),
        })
    }

    pub fn is_verb(&self, word: &str) -> bool {
        self.predicate.is_match(word)
    }

    pub fn statements(&self, text: &str) -> String {
        static AMOUNTS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
            [r"^(.*? )(\d+ [^\W\d]+(?:(?:,|,? [^\W\d]+) \d+ [^\W\d]+)+)$", r"\d+ [^\W\d]+"]
                .map(fixed)
        });
        let text = text.to_lowercase();
        let text = self.conjunction.replace_all(&text, "\n$1");
        let (mut subject, mut statements) = ("", Vec::new());
        for clause in
            SENTENCE_END.split(&text).map(|it| it.trim_matches(BULLETS)).filter(|it| !it.is_empty())
        {
            let statement = match self.predicate.captures(clause) {
                Some(found) => format!("{subject} {}", &found[1]),
                None => {
                    subject = self.subject.find(clause).map_or("", |it| it.as_str());
                    clause.to_owned()
                }
            };
            // "Ann has 3 figs and 2 yams" says two things.
            match AMOUNTS[0].captures(&statement) {
                Some(found) => statements.extend(
                    AMOUNTS[1].find_iter(&found[2]).map(|it| [&found[1], it.as_str()].concat()),
                ),
                None => statements.push(statement),
            }
        }
        statements.join("\n")
    }

    pub fn python(&self) -> Vec<String> {
        let names = ["CONJUNCTION", "PREDICATE", "SUBJECT"].into_iter();
        let patterns = [&self.conjunction, &self.predicate, &self.subject];
        names.zip(patterns).map(|(name, it)| compiled(name, it.as_str())).collect()
    }
}
