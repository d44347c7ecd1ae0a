//! Rewriting running text as simple statements, one a line, each with its own subject.
//!
//! "Crate c1 is red and weighs 3. It is sealed." becomes three lines that open with "crate c1". The
//! words that this turns on are learned, so it knows those of no language. `prose.py` reads the same.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use harnesser_grammar::escape;
use itertools::Itertools;
use regex::{Captures, Regex};
use rustc_hash::{FxHashMap, FxHashSet};

use super::mining::ends;
use super::{Corpus, IDEOGRAPH, Names, is_number};
use crate::emit::compiled;
use crate::parser::fixed;

/// What stands for a name or another value in a masked text, and what for a number.
pub const VALUE: &str = "§";
pub const NUMBER: &str = "#";
/// A word that may stand before each item of a list, as an article does.
const ARTICLE: &str = r"\pL{1,3} ";
/// The last word of a part that a colon follows.
const COLON: &str = ":";
const FEWEST_JOININGS: usize = 4;
const MOST_SENTENCES: usize = 400;
const MOST_WORDS: usize = 40;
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

/// Which words of a game's prose are values, and which join them.
pub struct Lexicon<'a> {
    token: Regex,
    names: [&'a Names; 2],
    values: FxHashSet<String>,
    pub joiner: Option<String>,
}

/// A sentence's parts between its commas and joiners, each as its words.
type Sentence<'a> = Vec<Vec<&'a str>>;

impl Lexicon<'_> {
    pub fn tokens<'t>(&self, text: &'t str) -> impl Iterator<Item = regex::Match<'t>> {
        self.token.find_iter(text)
    }

    pub fn is_value(&self, word: &str) -> bool {
        self.is_name(word) || self.values.contains(word)
    }

    fn is_name(&self, word: &str) -> bool {
        self.names.iter().any(|it| it.has(word)) || word.contains(|it: char| it.is_ascii_digit())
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

    fn parts<'t>(&self, sentence: &'t str, separator: &Regex) -> Sentence<'t> {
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
    fn find_values(&mut self, sentences: &[&Sentence<'_>]) {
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
    fn subject_of(&self, part: &[&str]) -> Option<usize> {
        part.iter().take(3).position(|it| self.is_value(it))
    }
}

/// The words that open clauses.
struct Openers<'a> {
    /// What stands before a subject, such as a noun. It may be nothing.
    leads: BTreeSet<&'a [&'a str]>,
    verbs: BTreeSet<&'a str>,
    pronouns: BTreeSet<&'a str>,
}

impl<'a> Openers<'a> {
    /// A lead is such if one text has different values after it. Numbers must have one verb too.
    fn around_subjects(pages: &'a [Vec<Sentence<'a>>], lexicon: &Lexicon<'_>) -> Self {
        let head = |sentence: &'a Sentence<'a>| {
            let at = lexicon.subject_of(sentence.first()?)?;
            let (lead, rest) = sentence[0].split_at(at);
            let verb = rest.get(1).filter(|it| it.chars().count() > 1 && !lexicon.is_value(it));
            let is_label = rest.len() < 4 && rest.last() == Some(&COLON);
            (verb.is_some() || is_label).then_some(((lead, verb.copied()), rest[0]))
        };
        let heads = pages.iter().flat_map(|page| {
            let heads = page.iter().filter_map(head).into_group_map_by(|&((lead, verb), value)| {
                (lead, verb.filter(|_| is_number(value)))
            });
            heads.into_values().filter(|it| !it.iter().map(|it| it.1).all_equal()).flatten()
        });
        let heads: BTreeSet<_> = heads.map(|it| it.0).collect();
        // In `it lists x under y` the value is no subject, as `it is` shows.
        let verbs: FxHashSet<_> = heads.iter().filter_map(|it| it.1).collect();
        let openings = pages.iter().flatten().filter_map(|it| it.first()?.first_chunk());
        let subjects: FxHashSet<_> =
            openings.filter(|[_, next]| verbs.contains(next)).map(|it| &it[0]).collect();
        let heads = heads.iter().filter(|it| it.0.first().is_none_or(|it| !subjects.contains(it)));
        let (leads, verbs): (_, Vec<_>) = heads.copied().unzip();
        Self { leads, verbs: verbs.into_iter().flatten().collect(), pronouns: BTreeSet::new() }
    }

    /// A word opens clauses about the latest subject if it does so for several subjects in one text,
    /// and seldom comes with none. It is a pronoun if a verb follows it.
    fn add_dependents(&mut self, pages: &'a [Vec<Sentence<'a>>], lexicon: &Lexicon<'_>) {
        let mut uses: BTreeMap<&str, Vec<(usize, Option<&str>, &[&str])>> = BTreeMap::new();
        let mut strays: FxHashMap<&str, usize> = FxHashMap::default();
        for (index, page) in pages.iter().enumerate() {
            let (mut subject, mut is_near) = (None, false);
            for (place, part) in page.iter().flat_map(|it| it.iter().enumerate()) {
                let at = lexicon.subject_of(part).filter(|&at| self.leads.contains(&part[..at]));
                let is_item = place > 0 && part.len() == 2 && lexicon.mask(part[1]) == VALUE;
                match (at, part.first()) {
                    (Some(at), _) if place == 0 => (subject, is_near) = (Some(part[at]), true),
                    (None, Some(word)) if !lexicon.is_value(word) => {
                        if !is_item || word.chars().count() > 3 {
                            uses.entry(word).or_default().push((index, subject, part));
                        }
                        *strays.entry(word).or_default() += usize::from(!is_near);
                    }
                    _ => {}
                }
            }
        }
        for (word, uses) in uses {
            let recurs =
                uses.iter().map(|it| (it.0, it.1)).unique().map(|it| it.0).duplicates().count() > 0;
            if !recurs || 10 * strays[word] > uses.len() {
                continue;
            }
            let next = uses.iter().filter_map(|it| it.2.get(1).copied()).unique().collect_vec();
            if !self.verbs.contains(word) && next.iter().any(|it| self.verbs.contains(it)) {
                self.pronouns.insert(word);
                self.verbs.extend(next.into_iter().filter(|it| !lexicon.is_value(it)));
            } else {
                self.verbs.insert(word);
            }
        }
    }

    /// The commonest short word that opens a sentence's later clause.
    fn clause_joiner(&self, pages: &[Vec<Sentence<'_>>], lexicon: &Lexicon<'_>) -> Option<String> {
        let parts = pages.iter().flatten().flat_map(|sentence| sentence.iter().enumerate());
        let joinings = parts.filter_map(|(place, part)| {
            let verbs = part.iter().positions(|it| self.verbs.contains(it)).collect_vec();
            let is_subject = |it: &&&str| lexicon.is_value(it) || self.pronouns.contains(*it);
            let (at, word) =
                part[..*verbs.last()?].iter().enumerate().rfind(|it| !is_subject(&it.1))?;
            let is_later = at > verbs[0] || at == 0 && place > 0;
            (is_later && word.chars().count() < 5 && !self.leads.contains(&[*word][..]))
                .then_some(*word)
        });
        commonest(joinings.map(str::to_owned))
    }
}

fn commonest(joinings: impl Iterator<Item = String>) -> Option<String> {
    let counts = joinings.counts().into_iter().filter(|it| it.1 >= FEWEST_JOININGS);
    counts.map(|(word, count)| (count, word)).max().map(|it| it.1)
}

/// A pattern for any of `words`. With none, it matches nothing that a text has.
fn choice(words: impl Iterator<Item = impl AsRef<str>>) -> String {
    match words.take(MOST_WORDS).map(|it| escape(it.as_ref())).join("|") {
        none if none.is_empty() => r"\x00".to_owned(),
        words => format!("(?:{words})"),
    }
}

/// The game's own prose in each page, in lower case.
pub fn prose_of(corpus: &Corpus<'_>) -> Vec<String> {
    let texts = corpus.pages.iter().map(|page| ends(page.plain())).collect_vec();
    let is_prose = |line: &&str| line.contains(char::is_alphanumeric) && (corpus.is_prose)(line);
    let lines = texts.iter().flat_map(|it| it.lines()).unique();
    let kept: FxHashSet<_> = lines.filter(|it| is_prose(&it.trim_end())).collect();
    let own = |text: &str| text.lines().filter(|it| kept.contains(it)).join("\n").to_lowercase();
    texts.iter().map(|it| own(it)).collect()
}

/// Whether a sentence holds no structured data.
pub fn is_plain(sentence: &str) -> bool {
    !sentence.is_empty() && !sentence.contains(['"', '{', '<'])
}

impl Style {
    pub fn learn<'a>(texts: &[String], corpus: &Corpus<'a>) -> Option<(Self, Lexicon<'a>)> {
        let letters = r"[^\W\u3040-\u9fff]+";
        let token = match corpus.item.as_str().contains(IDEOGRAPH) {
            true => corpus.item.clone(),
            false => fixed(&format!(r"{letters}(?:[-./]{letters})*|-[0-9]+|{IDEOGRAPH}+")),
        };
        let mut lexicon = Lexicon {
            token,
            names: [corpus.names, corpus.choices],
            values: FxHashSet::default(),
            joiner: None,
        };
        let sentences = texts.iter().map(|text| {
            let all = SENTENCE_END.split(text).map(|it| it.trim_matches(BULLETS));
            all.filter(|it| is_plain(it)).tail(MOST_SENTENCES).collect_vec()
        });
        let sentences = sentences.collect_vec();
        lexicon.joiner =
            lexicon.find_joiner(&sentences.iter().flatten().copied().unique().collect_vec());

        // A joiner of clauses alone shows only once the verbs are known, and then changes the parts.
        loop {
            let separator = Regex::new(&format!("{}|、", lexicon.separator())).ok()?;
            let parted = |sentence| lexicon.parts(sentence, &separator);
            let pages = sentences
                .iter()
                .map(|page| page.iter().copied().map(parted).collect_vec())
                .collect_vec();
            let distinct = pages.iter().flatten().unique().collect_vec();
            lexicon.values.clear();
            lexicon.find_values(&distinct);
            let mut openers = Openers::around_subjects(&pages, &lexicon);
            openers.add_dependents(&pages, &lexicon);
            match openers.clause_joiner(&pages, &lexicon).filter(|_| lexicon.joiner.is_none()) {
                None => return Some((Self::of(&openers, &lexicon)?, lexicon)),
                joiner => lexicon.joiner = joiner,
            }
        }
    }

    fn of(Openers { leads, verbs, pronouns }: &Openers<'_>, lexicon: &Lexicon<'_>) -> Option<Self> {
        let worded = leads.iter().rev().filter(|it| !it.is_empty());
        let lead = format!("(?:{} )", choice(worded.map(|it| it.join(" "))));
        let (verb, pronoun) = (choice(verbs.iter()), format!("(?:{} )?", choice(pronouns.iter())));
        let bare = if leads.first().is_some_and(|it| it.is_empty()) { "?" } else { "" };
        let (separator, opening) =
            (lexicon.separator(), format!(r"(?:{pronoun}|{lead}{bare}\S*\w )"));
        Some(Self {
            conjunction: Regex::new(&format!(r"(?:{separator}|: )({opening}{verb}\b)")).ok()?,
            predicate: Regex::new(&format!(r"^{pronoun}({verb}(?:[ :].*|$))")).ok()?,
            subject: Regex::new(&format!(r"^{lead}?[^\s:,]*")).ok()?,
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
