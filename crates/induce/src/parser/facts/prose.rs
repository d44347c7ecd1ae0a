//! Facts from running text: the kinds of [statement](super::statements), and their variable places.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use harnesser_grammar::escape;
use itertools::Itertools;
use regex::Regex;
use rustc_hash::FxHashSet;

use super::statements::{Lexicon, NUMBER, Style, VALUE, is_plain, prose_of};
use super::template::items;
use super::{Corpus, FactParser, FieldKind, Relation, is_number, kind_of, plain};
use crate::emit::{raw, tuple};
use crate::parser::{Page, Parser};
use crate::rule::{Symbol, Value};

const MAX_KINDS: usize = 64;
const MAX_STATEMENTS: usize = 20_000;
const MOST_WORDS: usize = 20;
const MOST_FIELDS: usize = 5;
/// A list with more words than this that are no items is not one.
const MOST_FILLERS: usize = 12;
/// Statements that share this many words differ in their subject, and not in what they say.
const TELLING_WORDING: usize = 4;
/// What stands for a list in a form.
const LIST: &str = "…";

/// A statement's gaps and words in turn, with a gap at each end. A list is one word.
type Pieces<'a> = Vec<&'a str>;

struct Statement<'a> {
    text: &'a str,
    pieces: Pieces<'a>,
    pages: Vec<usize>,
    /// Among all statements, in the order in which they were met.
    place: usize,
}

/// The statements of each form, which is their pieces with the values masked.
type Forms<'a> = BTreeMap<Pieces<'a>, Vec<Statement<'a>>>;

/// One kind of statement.
struct Said {
    style: Arc<Style>,
    pattern: String,
    regex: Regex,
    /// The field that is a list, and the words in it that only join items or stand for none.
    list: Option<(usize, Vec<Symbol>)>,
    item: Regex,
}

pub fn mine(corpus: &Corpus<'_>) -> Vec<Relation> {
    let texts = prose_of(corpus);
    let Some((style, lexicon)) = Style::learn(&texts, corpus) else { return Vec::new() };
    let texts = texts.iter().map(|it| style.statements(it)).collect_vec();
    let mut forms = forms(&texts, &lexicon);
    let longest = forms.keys().map(Vec::len).max().unwrap_or(0);
    (1..longest).step_by(2).rev().for_each(|at| open(&mut forms, at, &style, texts.len()));

    let spread = |statements: &[Statement<'_>]| pages_of(statements).count();
    let common = forms.iter().filter(|it| spread(it.1) > 1);
    let common = common
        .sorted_by_cached_key(|it| (Reverse(spread(it.1)), it.1.iter().map(|it| it.place).min()));
    let (style, all) = (Arc::new(style), forms.values().flatten().map(|it| it.text).join("\n"));
    let kinds = common.take(3 * MAX_KINDS).filter_map(|(form, statements)| {
        Some((Said::new(form, &style, &all, &lexicon, corpus)?, form, statements))
    });
    let kinds = kinds.collect_vec();
    // A list of one item has a form of its own, which says nothing more.
    let is_short_list = |statements: &[Statement<'_>]| {
        kinds.iter().any(|(said, ..)| statements.iter().all(|it| said.lists_one(it.text, &lexicon)))
    };
    let spare = kinds.iter().map(|it| it.0.list.is_none() && is_short_list(it.2)).collect_vec();
    let kept = kinds.into_iter().zip(spare).filter(|it| !it.1).map(|it| it.0);
    corpus.telling(kept.map(|(said, form, it)| said.relation(form, it)).collect(), MAX_KINDS)
}

fn is_field(piece: &str) -> bool {
    [VALUE, NUMBER, LIST].contains(&piece)
}

/// The places of a form's fields.
fn fields<'a>(form: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
    (1..form.len()).step_by(2).filter(|&at| is_field(form[at]))
}

fn pages_of<'a>(statements: &'a [Statement<'_>]) -> impl Iterator<Item = &'a usize> {
    statements.iter().flat_map(|it| &it.pages).unique()
}

fn forms<'a>(texts: &'a [String], lexicon: &Lexicon<'_>) -> Forms<'a> {
    let said = texts.iter().enumerate().flat_map(|(page, it)| it.lines().map(move |it| (it, page)));
    let said = said.filter(|it| is_plain(it.0)).unique();
    let mut pages = said.clone().into_group_map();
    let between = format!(r"^(?:{}|、)(?:\pL+ ){{0,2}}$", lexicon.separator());
    let between = Regex::new(&between).expect("built from escaped parts");
    let mut forms = Forms::new();
    for (place, text) in said.map(|it| it.0).unique().take(MAX_STATEMENTS).enumerate() {
        let pages = pages.remove(text).unwrap_or_default();
        let (pieces, form) = cut(text, lexicon, &between);
        let lists = fields(&form).filter(|&at| form[at] == LIST).count();
        if (2..=MOST_WORDS).contains(&(form.len() / 2)) && lists < 2 {
            forms.entry(form).or_default().push(Statement { text, pieces, pages, place });
        }
    }
    forms
}

/// The pieces of a statement, and its form. Values with only `between` between them are a list.
fn cut<'a>(text: &'a str, lexicon: &Lexicon<'_>, between: &Regex) -> (Pieces<'a>, Pieces<'a>) {
    let mut words: Vec<(std::ops::Range<usize>, &str)> = Vec::new();
    for token in lexicon.tokens(text) {
        let mask = lexicon.mask(token.as_str());
        let earlier = words.iter().rposition(|it| is_field(it.1)).filter(|&at| {
            let (span, is_bare) = (&words[at].0, words[at + 1..].len() < 2);
            // Numbers in brackets are a place, and a word before a number is its label.
            let is_labelled = !is_bare
                || words[at + 1..].iter().any(|it| Some(it.1) != lexicon.joiner.as_deref());
            is_field(mask)
                && between.is_match(&text[span.end..token.start()])
                && !(mask == NUMBER && (is_labelled || text[..span.start].ends_with(['(', '['])))
        });
        match earlier {
            Some(at) => {
                // An article before a later item has its like before the first.
                let article =
                    words[at + 1..].last().filter(|it| Some(it.1) != lexicon.joiner.as_deref());
                let has_article = article.is_some()
                    && words[at].1 != LIST
                    && at > 1
                    && words[at - 1].1.chars().count() < 4;
                let first = at - usize::from(has_article && !is_field(words[at - 1].1));
                let start = words[first].0.start;
                words.truncate(first);
                words.push((start..token.end(), LIST));
            }
            None => words.push((token.range(), mask)),
        }
    }
    let (mut pieces, mut form, mut end) = (Vec::new(), Vec::new(), 0);
    for (span, mask) in words {
        pieces.extend([&text[end..span.start], &text[span.clone()]]);
        form.extend([&text[end..span.start], mask]);
        end = span.end;
    }
    pieces.push(&text[end..]);
    form.push(&text[end..]);
    (pieces, form)
}

/// Joins the forms that differ only in the word `at`, if those words are values: no subject has two
/// of them in one text, or they are subjects themselves.
fn open(forms: &mut Forms<'_>, at: usize, style: &Style, pages: usize) {
    let variants = forms
        .keys()
        .filter(|form| form.get(at).is_some_and(|it| *it != LIST && !style.is_verb(it)));
    let variants = variants
        .cloned()
        .into_group_map_by(|form| [&form[..at], &[VALUE], &form[at + 1..]].concat());
    for (opened, variants) in variants.into_iter().filter(|it| it.1.len() > 1).sorted() {
        let subject = fields(&opened[..at]).next();
        let mentions = |form: &Pieces<'_>| {
            let each = forms[form].iter().flat_map(|it| {
                it.pages.iter().map(move |page| (*page, subject.map(|at| it.pieces[at].to_owned())))
            });
            each.collect::<FxHashSet<_>>()
        };
        let comes_and_goes = |form: &Pieces<'_>| 10 * pages_of(&forms[form]).count() < 9 * pages;
        let wording = opened.len() / 2 - fields(&opened).count();
        let is_subject = subject.is_none()
            && (wording > 0 && variants.len() > 2 && variants.iter().all(comes_and_goes)
                || wording >= TELLING_WORDING && fields(&opened).count() > 1);
        if is_subject
            || variants.iter().flat_map(mentions).all_unique() && (wording > 0 || subject.is_some())
        {
            let joined = variants.iter().filter_map(|it| forms.remove(it)).flatten().collect();
            forms.insert(opened, joined);
        }
    }
}

impl Said {
    /// `all` holds every statement.
    fn new(
        form: &[&str],
        style: &Arc<Style>,
        all: &str,
        lexicon: &Lexicon<'_>,
        corpus: &Corpus<'_>,
    ) -> Option<Self> {
        let piece = |(at, piece): (usize, &&str)| match *piece {
            NUMBER if at % 2 == 1 => r"(-?\d+)".to_owned(),
            VALUE if at % 2 == 1 => r"(\S+)".to_owned(),
            LIST if at % 2 == 1 => "(.+)".to_owned(),
            _ => escape(piece),
        };
        let pattern = form.iter().enumerate().map(piece).join("");
        let regex = Regex::new(&format!("(?m)^{pattern}$")).ok()?;
        let list = fields(form).position(|at| form[at] == LIST).map(|field| {
            let listed = regex.captures_iter(all).flat_map(|it| items(corpus.item, &it[field + 1]));
            let is_filler =
                |it: &Symbol| lexicon.tokens(it.as_str()).all(|it| !lexicon.is_value(it.as_str()));
            (field, listed.unique().filter(is_filler).sorted().collect_vec())
        });
        let is_sound = fields(form).count() <= MOST_FIELDS
            && list.as_ref().is_none_or(|it| it.1.len() <= MOST_FILLERS);
        is_sound.then(|| Self {
            style: style.clone(),
            pattern,
            regex,
            list,
            item: corpus.item.clone(),
        })
    }

    /// Whether its list takes all of `statement` that could be one item or none.
    fn lists_one(&self, statement: &str, lexicon: &Lexicon<'_>) -> bool {
        let list = self.list.as_ref().and_then(|it| self.regex.captures(statement)?.get(it.0 + 1));
        list.is_some_and(|list| {
            let words = lexicon.tokens(list.as_str()).map(|it| it.as_str()).collect_vec();
            matches!(words[..], [_] | [_, _])
                && words.iter().rev().skip(1).all(|it| it.chars().count() < 4)
                && !words.iter().skip(1).any(|it| is_number(it))
        })
    }

    fn relation(self, form: &[&str], statements: &[Statement<'_>]) -> Relation {
        let kind = |at: usize| match form[at] {
            LIST => FieldKind::List,
            NUMBER => FieldKind::Number,
            _ => kind_of(statements.iter().map(|it| it.pieces[at])),
        };
        let ends =
            [0].into_iter().chain(fields(form).flat_map(|at| [at, at + 1])).chain([form.len()]);
        let sketch = ends.tuples().map(|(start, end)| form[start..end].concat()).collect();
        Relation::new(self, fields(form).map(kind).collect(), sketch)
    }
}

impl Parser for Said {
    type Field = Value;

    fn read(&self, page: &Page) -> Vec<Vec<Value>> {
        let field = |(at, text): (usize, Option<regex::Match<'_>>)| {
            let text = text.map_or("", |it| it.as_str());
            match self.list.as_ref().filter(|it| it.0 == at) {
                Some((_, fillers)) => {
                    items(&self.item, text).filter(|it| !fillers.contains(it)).collect()
                }
                None => plain(text),
            }
        };
        let statements = page.statements.get_or_init(|| self.style.statements(page.plain()));
        let found = self.regex.captures_iter(statements);
        found.map(|it| it.iter().skip(1).enumerate().map(field).collect()).collect()
    }
}

impl FactParser for Said {
    /// A line of several statements would make a kind of line for each way to combine them.
    fn holds(&self, line: &str) -> bool {
        let statements = self.style.statements(line);
        let count = statements.lines().count() + usize::from(self.list.is_some());
        count > 2 - usize::from(self.style.has_subjects) && self.regex.is_match(&statements)
    }

    fn python(&self) -> String {
        let list =
            self.list.iter().map(|(field, fillers)| format!(", {field}, {}", tuple(fillers)));
        format!("said, {}{}", raw(&self.pattern), list.format(""))
    }

    fn constants(&self) -> Vec<String> {
        self.style.python()
    }
}
