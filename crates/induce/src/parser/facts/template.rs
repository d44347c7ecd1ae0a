//! Facts from lines and sentences with variable places, each found by a pattern.

use std::sync::Arc;

use itertools::Itertools;
use regex::{Captures, Regex};

use super::prose::SENTENCE_END;
use super::{FactParser, plain};
use crate::emit::{raw, tuple};
use crate::parser::{Page, Parser};
use crate::rule::{Symbol, Value};

/// Matches up to this many lines apart belong to one listing, which allows for subheadings.
const LISTING_GAP: usize = 2;

/// How the last group is read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rest {
    #[default]
    Word,
    /// As its items, less these words, which only join items or stand for none.
    List(Vec<Symbol>),
    /// As the number of marks in it.
    Tally,
    /// As it is written, where its case tells.
    Verbatim,
}

#[derive(Clone)]
pub struct Template {
    pub regex: Regex,
    /// A piece of fixed text that every match has.
    pub landmark: String,
    pub rest: Rest,
    pub item: Regex,
    /// The pattern with any token in each field that lists its words, if it has such a field.
    pub open: Option<String>,
}

/// A kind of line. Its last field is the line's number.
#[derive(Clone)]
pub struct Lines {
    pub template: Template,
    /// Whether only those count that stand together at the end, as the lines of a hand do.
    pub is_last_run: bool,
}

/// A kind of sentence or clause.
pub struct Clauses {
    pub template: Template,
    /// The sentences that say what those after them are about. With any, that is the first field.
    pub topics: Vec<Regex>,
}

impl Template {
    fn fields(&self, found: &Captures<'_>) -> Vec<Value> {
        let groups = found.iter().skip(1).map(|group| group.map_or("", |it| it.as_str()));
        let field = |(at, text): (usize, &str)| match &self.rest {
            _ if at + 2 < found.len() => plain(text),
            Rest::Word => plain(text),
            Rest::List(fillers) => {
                items(&self.item, text).filter(|it| !fillers.contains(it)).collect()
            }
            Rest::Tally => plain(&text.chars().filter(|c| !c.is_whitespace()).count().to_string()),
            Rest::Verbatim => Value::text(text),
        };
        groups.enumerate().map(field).collect()
    }
}

pub fn items(item: &Regex, text: &str) -> impl Iterator<Item = Symbol> + use<> {
    item.find_iter(&text.to_lowercase())
        .map(|it| Symbol::new(it.as_str()))
        .collect_vec()
        .into_iter()
}

impl Parser for Lines {
    type Field = Value;

    fn read(&self, page: &Page) -> Vec<Vec<Value>> {
        let (text, mut rows, mut start, mut number) = (page.plain(), Vec::new(), 0, 1);
        for found in self.template.regex.captures_iter(text) {
            let skipped = &text[std::mem::replace(&mut start, found.get_match().start())..start];
            let gap = skipped.bytes().filter(|&byte| byte == b'\n').count();
            if self.is_last_run && gap > LISTING_GAP {
                rows.clear();
            }
            number += gap;
            let mut row = self.template.fields(&found);
            row.push(Value::text(&number.to_string()));
            rows.push(row);
        }
        rows
    }
}

impl FactParser for Lines {
    fn python(&self) -> String {
        let rest = match self.template.rest {
            Rest::Word => "",
            Rest::List(_) => ", rest=items",
            Rest::Tally => ", rest=tally",
            Rest::Verbatim => ", rest=str",
        };
        let run = if self.is_last_run { ", last_run=True" } else { "" };
        format!("lines, {}{rest}{run}", raw(&self.template.regex))
    }

    fn pattern(&self) -> Option<&Regex> {
        Some(&self.template.regex).filter(|_| !self.is_last_run)
    }

    fn widened(&self) -> Option<Arc<dyn FactParser>> {
        let regex = Regex::new(self.template.open.as_ref()?).ok()?;
        Some(Arc::new(Self { template: Template { regex, ..self.template.clone() }, ..*self }))
    }
}

impl Parser for Clauses {
    type Field = Value;

    fn read(&self, page: &Page) -> Vec<Vec<Value>> {
        let openings = self.topics.iter().flat_map(|topic| topic.captures_iter(page.plain()));
        let topics =
            openings.map(|it| (it.get_match().start(), plain(&it[1]))).sorted().collect_vec();
        let row = |start: usize, found: Captures<'_>| {
            let start = start + found.get_match().start();
            let before = &topics[..topics.partition_point(|it| it.0 <= start)];
            let topic = before.last().map_or(Symbol::default().into(), |it| it.1.clone());
            let topic = (!self.topics.is_empty()).then_some(topic);
            topic.into_iter().chain(self.template.fields(&found)).collect()
        };
        // A pattern with a word boundary is slow outside ASCII, so it sees only the likely lines.
        let (mut rows, mut start) = (Vec::new(), 0);
        for line in page.plain().split('\n') {
            if line.contains(&self.template.landmark) {
                rows.extend(self.template.regex.captures_iter(line).map(|it| row(start, it)));
            }
            start += line.len() + 1;
        }
        rows
    }
}

impl FactParser for Clauses {
    /// A line of several clauses, which would make a kind of line for each way to combine them.
    fn holds(&self, line: &str) -> bool {
        let sentences = SENTENCE_END.split(line).filter(|it| !it.is_empty()).count();
        (sentences > 2 || line.split(", ").filter(|it| it.contains(' ')).count() > 2)
            && self.template.regex.is_match(line)
    }

    fn python(&self) -> String {
        let fillers = match &self.template.rest {
            Rest::List(fillers) => Some(format!("without={}", tuple(fillers))),
            _ => None,
        };
        let operands = ["clauses".into(), raw(&self.template.regex)].into_iter();
        operands.chain(self.topics.iter().map(raw)).chain(fillers).join(", ")
    }
}
