//! Facts from lines with variable places, each found by a pattern.

use std::sync::Arc;

use itertools::Itertools;
use regex::{Captures, Regex};

use super::{FactParser, plain};
use crate::emit::raw;
use crate::parser::{Page, Parser};
use crate::rule::{Symbol, Value};

/// Matches up to this many lines apart belong to one listing, which allows for subheadings.
const LISTING_GAP: usize = 2;

/// How the last group is read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rest {
    #[default]
    Word,
    List,
    /// As the number of marks in it.
    Tally,
    /// As it is written, where its case tells.
    Verbatim,
}

#[derive(Clone)]
pub struct Template {
    pub regex: Regex,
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

impl Template {
    fn fields(&self, found: &Captures<'_>) -> Vec<Value> {
        let groups = found.iter().skip(1).map(|group| group.map_or("", |it| it.as_str()));
        let field = |(at, text): (usize, &str)| match &self.rest {
            _ if at + 2 < found.len() => plain(text),
            Rest::Word => plain(text),
            Rest::List => items(&self.item, text).collect(),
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
            Rest::List => ", rest=items",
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
