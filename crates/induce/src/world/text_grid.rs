//! A position that is told in lines of text, such as `pile 0: 3`, laid out as a board.
//!
//! Each field of a kind of line is a column, and each label a row. Whatever learns from boards or
//! plans on them then serves these games too.

use itertools::Itertools;

use crate::parser::{FieldKind, Grid, State, StateParser};
use crate::rule::{Cell, Expr, Pick, Query, Rule, Value, call};

const MOST_LABELS: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Column {
    relation: usize,
    field: usize,
    /// The field that tells the lines apart, if there are several at once.
    label: Option<usize>,
}

#[derive(Clone)]
pub struct TextGrid {
    columns: Vec<(Column, Vec<Value>)>,
    /// How to read each cell from the text.
    pub entries: Vec<(Cell, Expr)>,
}

impl Column {
    fn of(expr: &Expr) -> Option<Self> {
        let Expr::Query(query @ Query { relation, pick: Pick::Last(field), .. }, _) = *expr else {
            return None;
        };
        Some(Self { relation, field, label: query.keyed_fields().at_most_one().ok()? })
    }

    fn is_list(self, parser: &StateParser) -> bool {
        parser.relations[self.relation].fields[self.field] == FieldKind::List
    }

    /// The sets of columns that might be the position: all that the rules read, or else just one.
    pub fn candidates(parser: &StateParser, rules: &[Rule]) -> Vec<Vec<Self>> {
        let (mut waiting, mut read) =
            (rules.iter().flat_map(Rule::conditions).collect_vec(), vec![]);
        while let Some(expr) = waiting.pop() {
            let is_told =
                |it: &Self| parser.relations[it.relation].fields[it.field] != FieldKind::Line;
            read.extend(Self::of(expr).filter(is_told));
            waiting.extend(expr.parts());
        }
        let read = read.into_iter().unique().collect_vec();
        let lines = parser.relations.iter().enumerate().filter(|it| it.1.recurs);
        let numbers = lines.flat_map(|(relation, form)| {
            let fields = form.fields.iter().positions(|kind| *kind == FieldKind::Number);
            fields.map(move |field| vec![Self { relation, field, label: None }])
        });
        let singles = read.iter().map(|column| vec![*column]).chain(numbers);
        [read.clone()].into_iter().chain(singles).filter(|it| !it.is_empty()).unique().collect()
    }
}

impl TextGrid {
    pub fn new(parser: &StateParser, columns: &[Column], states: &[&State<'_>]) -> Self {
        let labels = |column: &Column| {
            let Some(label) = column.label else { return Vec::new() };
            let records = states.iter().flat_map(|state| state.rows(column.relation));
            records
                .flat_map(|record| record[label].members().to_vec())
                .unique()
                .sorted()
                .take(MOST_LABELS)
                .collect()
        };
        let columns = columns.iter().map(|column| (*column, labels(column))).collect_vec();
        let mut entries = Vec::new();
        for (place, (column, labels)) in (0..).zip(&columns) {
            let (relation, pick) = (column.relation, Pick::Last(column.field));
            let query = Query { relation, keyed: column.label.map_or(0, |it| 1 << it), pick };
            let keys = labels.iter().map(|key| vec![Expr::Constant(key.clone())]);
            for (row, keys) in (0..).zip(keys.chain(column.label.is_none().then(Vec::new))) {
                let read = Expr::Query(query, keys);
                entries.push((
                    (row, place),
                    if column.is_list(parser) { call!(JOINED, read) } else { read },
                ));
            }
        }
        Self { columns, entries }
    }

    pub fn read(&self, state: &State<'_>) -> Grid {
        let read = |(cell, text): &(Cell, Expr)| (*cell, *text.value(state, &[]).symbol());
        self.entries.iter().map(read).collect()
    }

    /// The cells that a move with these tokens might name, and those that need no naming.
    pub fn places(&self, tokens: &[Expr]) -> Vec<Expr> {
        let of_column = |column: usize| match self.columns[column].0.label {
            Some(_) => tokens.iter().map(|token| self.place(column, Some(token))).collect(),
            None => vec![self.place(column, None)],
        };
        (0..self.columns.len()).flat_map(of_column).collect()
    }

    fn place(&self, column: usize, label: Option<&Expr>) -> Expr {
        let labels = Expr::Constant(self.columns[column].1.iter().cloned().collect());
        match label {
            Some(label) => call!(CELL, call!(PLACE, labels, label), Expr::constant(column)),
            None => Expr::constant((0, column as i32)),
        }
    }

    /// `expr`, reading the board wherever it read one of these fields from the text.
    pub fn translate(&self, parser: &StateParser, expr: &Expr) -> Expr {
        expr.rewritten(&|part| {
            let column = Column::of(part)?;
            let place = self.columns.iter().position(|known| known.0 == column)?;
            let label = part.parts().first().map(|label| self.translate(parser, label));
            let text = call!(ENTRY, self.place(place, label.as_ref()));
            Some(if column.is_list(parser) { call!(SPLIT, text) } else { text })
        })
    }
}
