//! Facts from a table: Markdown, CSV or aligned columns.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::template::items;
use super::{Corpus, FactParser, FieldKind, Relation, kind_of, plain};
use crate::emit::{raw, tuple};
use crate::parser::{Page, Parser, fixed};
use crate::rule::{Symbol, Value};

const MAX_KINDS: usize = 64;
const MAX_COLUMNS: usize = 24;

/// What may stand between two cells, the surest first.
static BARS: LazyLock<[Regex; 6]> =
    LazyLock::new(|| ["[|│┃║]", r"\t", ",", ";", " {2,}", " +"].map(fixed));

#[derive(Clone)]
struct Table {
    bar: &'static Regex,
    header: Vec<Symbol>,
    /// The columns whose cells hold several items.
    lists: Vec<usize>,
    item: Regex,
    /// The columns that are read.
    columns: Vec<usize>,
}

fn cells<'a>(bar: &'a Regex, line: &'a str) -> Vec<&'a str> {
    bar.split(line.trim()).map(|cell| cell.trim().trim_matches('"')).collect()
}

pub fn mine(corpus: &Corpus<'_>) -> Vec<Relation> {
    let lines = corpus.pages.iter().take(4).flat_map(|page| page.plain().lines());
    let tables = lines.unique().filter(|line| (corpus.is_prose)(line)).filter_map(|line| {
        let is_title =
            |cell: &&str| cell.contains(char::is_alphabetic) && cell.split(' ').count() < 4;
        let is_header = |bar: &&Regex| {
            let named = cells(bar, line).into_iter().filter(|it| !it.is_empty()).collect_vec();
            (2..MAX_COLUMNS).contains(&named.len()) && named.iter().all(is_title)
        };
        let bar = BARS.iter().find(is_header).filter(|_| !line.contains([':', '(', '.', '{']))?;
        let header = cells(bar, line).into_iter().map(Symbol::new).collect_vec();
        let columns = header.iter().positions(|title| !title.as_str().is_empty()).collect();
        Table { bar, header, lists: Vec::new(), item: corpus.item.clone(), columns }
            .described(corpus)
    });
    corpus.telling(tables.flatten().unique_by(|it| it.parser.python()).collect(), MAX_KINDS)
}

impl Table {
    /// Its relations, if the header is fixed and mostly has rows. Where the first column names each
    /// row, every other column is one. So is each column of a single row.
    fn described(mut self, corpus: &Corpus<'_>) -> Option<Vec<Relation>> {
        let found = corpus.pages.iter().map(|page| self.read(page)).collect_vec();
        let is_usual = found.iter().filter(|rows| !rows.is_empty()).count() * 2 > found.len();
        let is_row = self.header.iter().any(|title| corpus.names.has(title.as_str()));
        if !is_usual || is_row {
            return None;
        }
        let named = self.columns.clone();
        let kind = |field: usize| {
            let cells = found.iter().flatten().map(move |row| row[field].as_str());
            let is_list = |cell: &str| cell.contains([' ', ',', ';', '/', '{', '[']);
            if cells.clone().any(is_list) { FieldKind::List } else { kind_of(cells) }
        };
        let fields = (0..named.len()).map(kind).collect_vec();
        self.lists =
            fields.iter().positions(|it| *it == FieldKind::List).map(|it| named[it]).collect();
        let relation = |own: Vec<usize>| {
            let titles = own.iter().map(|&field| self.header[named[field]].as_str());
            let sketch =
                titles.clone().map(|it| format!(" {it}=")).chain([String::new()]).collect();
            let table = Self { columns: own.iter().map(|&it| named[it]).collect(), ..self.clone() };
            let fields = own.iter().map(|&it| fields[it]).collect();
            Relation { title: titles.take(2).join(" "), ..Relation::new(table, fields, sketch) }
        };
        let is_keyed = found.iter().all(|rows| rows.iter().map(|row| &row[0]).all_unique());
        Some(if found.iter().all(|rows| rows.len() < 2) {
            (0..named.len()).map(|field| relation(vec![field])).collect()
        } else if is_keyed {
            (1..named.len()).map(|field| relation(vec![0, field])).collect()
        } else {
            vec![relation((0..named.len()).collect())]
        })
    }
}

impl Parser for Table {
    type Field = Value;

    fn read(&self, page: &Page) -> Vec<Vec<Value>> {
        let (mut rows, mut is_inside) = (Vec::new(), false);
        for line in page.plain().split('\n') {
            let (cells, has_word) =
                (cells(self.bar, line), line.contains(|c: char| c.is_alphanumeric() || c == '_'));
            if self.header.iter().map(Symbol::as_str).eq(cells.iter().copied()) {
                (rows, is_inside) = (Vec::new(), true);
            } else if is_inside && has_word && cells.len() == self.header.len() {
                let field = |at: &usize| match self.lists.contains(at) {
                    true => items(&self.item, cells[*at]).collect(),
                    false => plain(cells[*at]),
                };
                rows.push(self.columns.iter().map(field).collect());
            } else if has_word || line.trim().is_empty() {
                is_inside = false;
            }
        }
        rows
    }
}

impl FactParser for Table {
    fn holds(&self, line: &str) -> bool {
        self.bar.as_str() != " +" && cells(self.bar, line).len() == self.header.len()
    }

    fn python(&self) -> String {
        let lists = self.lists.iter().filter(|it| self.columns.contains(it)).collect_vec();
        let (header, columns) = (tuple(&self.header), tuple(&self.columns));
        format!("table, {}, {header}, {columns}, {}", raw(self.bar), tuple(&lists))
    }
}
