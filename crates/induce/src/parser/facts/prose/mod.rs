//! Facts from running text: the kinds of [statement](statements), and their variable places.

mod forms;
mod lexicon;
mod openers;
mod statements;

use std::cmp::Reverse;
use std::sync::Arc;

use harnesser_grammar::escape;
use itertools::Itertools;
use regex::Regex;
use rustc_hash::FxHashSet;

use self::forms::{LIST, Statement, fields, forms, pages_of};
use self::lexicon::{Lexicon, NUMBER, VALUE};
use self::statements::Style;
use super::mining::ends;
use super::template::items;
use super::{Corpus, FactParser, FieldKind, Relation, is_number, kind_of, plain};
use crate::emit::{raw, tuple};
use crate::parser::{Page, Parser};
use crate::rule::{Symbol, Value};

const MAX_KINDS: usize = 64;
const MOST_FIELDS: usize = 5;
/// A list with more words than this that are no items is not one.
const MOST_FILLERS: usize = 12;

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
    let forms = forms(&texts, &style, &lexicon);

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

/// The game's own prose in each page, in lower case.
fn prose_of(corpus: &Corpus<'_>) -> Vec<String> {
    let texts = corpus.pages.iter().map(|page| ends(page.plain())).collect_vec();
    let is_prose = |line: &&str| line.contains(char::is_alphanumeric) && (corpus.is_prose)(line);
    let lines = texts.iter().flat_map(|it| it.lines()).unique();
    let kept: FxHashSet<_> = lines.filter(|it| is_prose(&it.trim_end())).collect();
    let own = |text: &str| text.lines().filter(|it| kept.contains(it)).join("\n").to_lowercase();
    texts.iter().map(|it| own(it)).collect()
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
        let cuts =
            [0].into_iter().chain(fields(form).flat_map(|at| [at, at + 1])).chain([form.len()]);
        let sketch = cuts.tuples().map(|(start, end)| form[start..end].concat()).collect();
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
