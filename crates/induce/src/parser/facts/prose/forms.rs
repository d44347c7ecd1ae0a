//! Sorting statements by their form: the wording, with a field for each value or list.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use regex::Regex;
use rustc_hash::FxHashSet;

use super::lexicon::{Lexicon, NUMBER, VALUE};
use super::statements::{Style, is_plain};

const MAX_STATEMENTS: usize = 20_000;
const MOST_WORDS: usize = 20;
/// Statements that share this many words differ in their subject, and not in what they say.
const TELLING_WORDING: usize = 4;
/// What stands for a list in a form.
pub const LIST: &str = "…";

/// A statement's gaps and words in turn, with a gap at each end. A list is one word.
pub type Pieces<'a> = Vec<&'a str>;

pub struct Statement<'a> {
    pub text: &'a str,
    pub pieces: Pieces<'a>,
    pages: Vec<usize>,
    /// Among all statements, in the order in which they were met.
    pub place: usize,
}

/// The statements of each form, which is their pieces with the values masked.
pub type Forms<'a> = BTreeMap<Pieces<'a>, Vec<Statement<'a>>>;

fn is_field(piece: &str) -> bool {
    [VALUE, NUMBER, LIST].contains(&piece)
}

/// The places of a form's fields.
pub fn fields<'a>(form: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
    (1..form.len()).step_by(2).filter(|&at| is_field(form[at]))
}

pub fn pages_of<'a>(statements: &'a [Statement<'_>]) -> impl Iterator<Item = &'a usize> {
    statements.iter().flat_map(|it| &it.pages).unique()
}

/// `texts` holds each page's statements.
pub fn forms<'a>(texts: &'a [String], style: &Style, lexicon: &Lexicon<'_>) -> Forms<'a> {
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
    let longest = forms.keys().map(Vec::len).max().unwrap_or(0);
    (1..longest).step_by(2).rev().for_each(|at| open(&mut forms, at, style, texts.len()));
    forms
}

/// The pieces of a statement, and its form. Values with only `between` between them are a list.
fn cut<'a>(text: &'a str, lexicon: &Lexicon<'_>, between: &Regex) -> (Pieces<'a>, Pieces<'a>) {
    let mut words: Vec<(Range<usize>, &str)> = Vec::new();
    let is_wording = |word: &(_, &str)| Some(word.1) != lexicon.joiner.as_deref();
    for token in lexicon.tokens(text) {
        let mask = lexicon.mask(token.as_str());
        let earlier = words.iter().rposition(|it| is_field(it.1)).filter(|&at| {
            let span = &words[at].0;
            // Numbers in brackets are a place, and a word before a number is its label.
            let is_labelled = words[at + 1..].iter().any(is_wording);
            is_field(mask)
                && between.is_match(&text[span.end..token.start()])
                && !(mask == NUMBER && (is_labelled || text[..span.start].ends_with(['(', '['])))
        });
        match earlier {
            Some(at) => {
                // An article before a later item has its like before the first.
                let has_article = words[at + 1..].last().is_some_and(is_wording)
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
