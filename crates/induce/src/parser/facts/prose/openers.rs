//! Finding the words that open a game's clauses: nouns before subjects, verbs and pronouns.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::lexicon::{COLON, Lexicon, Sentence, VALUE, commonest};
use crate::parser::facts::is_number;

/// The words that open clauses.
pub struct Openers<'a> {
    /// What stands before a subject, such as a noun. It may be nothing.
    pub leads: BTreeSet<&'a [&'a str]>,
    pub verbs: BTreeSet<&'a str>,
    pub pronouns: BTreeSet<&'a str>,
}

/// A clause that may be about the latest subject.
struct Use<'a> {
    page: usize,
    subject: Option<&'a str>,
    next_word: Option<&'a str>,
}

impl<'a> Openers<'a> {
    pub fn find(pages: &'a [Vec<Sentence<'a>>], lexicon: &Lexicon<'_>) -> Self {
        let mut openers = Self::around_subjects(pages, lexicon);
        openers.add_dependents(pages, lexicon);
        openers
    }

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
        let mut uses: BTreeMap<&str, Vec<Use<'_>>> = BTreeMap::new();
        let mut strays: FxHashMap<&str, usize> = FxHashMap::default();
        for (index, page) in pages.iter().enumerate() {
            let mut subject = None;
            for (place, part) in page.iter().flat_map(|it| it.iter().enumerate()) {
                let at = lexicon.subject_of(part).filter(|&at| self.leads.contains(&part[..at]));
                let is_item = place > 0 && part.len() == 2 && lexicon.mask(part[1]) == VALUE;
                match (at, part.first()) {
                    (Some(at), _) if place == 0 => subject = Some(part[at]),
                    (None, Some(word)) if !lexicon.is_value(word) => {
                        if !is_item || word.chars().count() > 3 {
                            let next_word = part.get(1).copied();
                            uses.entry(word).or_default().push(Use {
                                page: index,
                                subject,
                                next_word,
                            });
                        }
                        *strays.entry(word).or_default() += usize::from(subject.is_none());
                    }
                    _ => {}
                }
            }
        }
        for (word, uses) in uses {
            let recurs =
                !uses.iter().unique_by(|it| (it.page, it.subject)).map(|it| it.page).all_unique();
            if !recurs || 10 * strays[word] > uses.len() {
                continue;
            }
            let next = uses.iter().filter_map(|it| it.next_word).unique().collect_vec();
            if !self.verbs.contains(word) && next.iter().any(|it| self.verbs.contains(it)) {
                self.pronouns.insert(word);
                self.verbs.extend(next.into_iter().filter(|it| !lexicon.is_value(it)));
            } else {
                self.verbs.insert(word);
            }
        }
    }

    /// The commonest short word that opens a sentence's later clause.
    pub fn clause_joiner(
        &self,
        pages: &[Vec<Sentence<'_>>],
        lexicon: &Lexicon<'_>,
    ) -> Option<String> {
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
