//! The generators that a bias calls on with `@`: filters of a sort, tables, and [`joins`].

use harnesser_grammar::{Domain, stem};
use itertools::{Itertools, iproduct};

use super::enumerator::{Enumerator, Term};
use super::joins::{Joins, Wanted};
use crate::parser::{Argument, Axis};
use crate::rule::{Expr, MINE, Pick, Query, Symbol, Value, call, ops};

/// The most entries in a table. A longer one is a list of positions, and no fixed relation.
const LARGEST_TABLE: usize = 48;
/// The most different values on either side of one.
const TABLE_SIDE: usize = 16;

impl Enumerator<'_> {
    pub(super) fn generate(&self, name: &str, sorts: &[&str]) -> Vec<Expr> {
        let [first, second] =
            [0, 1].map(|at| sorts.get(at).map_or(&[][..], |sort| self.sort(sort)));
        let those = |test: &dyn Fn(&Term) -> bool| {
            first.iter().filter(|it| test(it)).map(|it| it.expr.clone()).collect()
        };
        // Those of which `test` holds for at least one in `share` of their different words, and two.
        let holding = |share: usize, test: &dyn Fn(&str) -> bool| {
            those(&|term| {
                let words = term.column.iter().flat_map(Value::members).unique().map(Value::as_str);
                let (yes, no): (Vec<_>, Vec<_>) =
                    words.filter(|it| !it.is_empty()).partition(|it| test(it));
                yes.len() > 1 && share * yes.len() >= yes.len() + no.len()
            })
        };
        let joins = |wanted| match (sorts.len(), second) {
            (2, []) => Vec::new(),
            _ => Joins::new(self).queries(wanted, first, second),
        };
        match name {
            "word" => joins(Wanted::Word),
            "number" => joins(Wanted::Number),
            "list" => joins(Wanted::List),
            "exists" => joins(Wanted::Exists),
            "count" => joins(Wanted::Count),
            "closure" => Joins::new(self).closures(first),
            "order" => Joins::new(self).orders(),
            "table" => {
                let is_plain = |it: &&Term| it.expr.cost() < 4 && !it.words(TABLE_SIDE).is_empty();
                let [rows, columns] =
                    [first, second].map(|it| it.iter().filter(is_plain).collect_vec());
                iproduct!(rows, columns).filter_map(|(a, b)| self.table(a, b)).collect()
            }
            "if" => those(&|_| !second.is_empty()),
            "unless" => those(&|_| second.is_empty()),
            "moving" => those(&|it| it.expr.uses_move()),
            "fixed" => those(&|it| !it.expr.uses_move()),
            "ordered" => those(&|it| {
                let is_gathered = matches!(&it.expr, Expr::Query(Query { pick: Pick::All(_), .. }, keys) if keys.iter().any(|it| !it.uses_move()));
                !is_gathered && it.column.iter().any(|list| list.list().len() > 1)
            }),
            "found" => those(&|it| {
                it.column.iter().take(self.sample.legal).all(|it| it.cell() != ops::NOWHERE)
            }),
            "several" => those(&|it| it.column.iter().any(|list| list.list().len() > 1)),
            // A count that never passes one is a test, and no amount.
            "measured" => those(&|it| {
                matches!(it.expr, Expr::Call(op, _) if *op == ops::NUMBER)
                    || it.column.iter().any(|it| it.number() > 1)
            }),
            "written" => {
                those(&|it| matches!(it.expr, Expr::Query(Query { pick: Pick::Last(_), .. }, _)))
            }
            "numeric" => holding(4, &|word| word.parse::<i64>().is_ok()),
            "linking" => {
                let has_ids = self
                    .sort("Name")
                    .iter()
                    .any(|it| it.column.first().is_some_and(|it| stem(it.as_str()).is_empty()));
                let is_name = |word: &Value| has_ids || word.as_str().parse::<i64>().is_err();
                those(&|term| term.column.iter().flat_map(Value::members).all(is_name))
            }
            "halved" => holding(4, &has_halves),
            // Words that are spelled with the pieces of every side.
            "pieces" => those(&|term| {
                let said = term.column.iter().map(Value::as_str).unique().join("");
                let mut views = self.parser.sides.iter().flat_map(|sides| sides.roles.values());
                let is_said = |symbol: &Symbol| said.contains(symbol.as_str());
                !said.contains(|it: char| it.is_ascii_digit())
                    && views.clone().count() > 1
                    && views
                        .all(|roles| roles.iter().any(|it| it.1.owner() == *MINE && is_said(it.0)))
            }),
            "squares" => {
                let is_square =
                    |word: &str| word.get(1..).is_some_and(|it| it.parse::<u8>().is_ok());
                let words: Vec<_> =
                    holding(2, &|it| it.starts_with(char::is_alphabetic) && is_square(it));
                words.iter().filter_map(|word| self.square(word)).collect()
            }
            _ => unreachable!("the bias calls on no generator {name}"),
        }
    }

    /// That two terms are a pair seen in some legal move, if those pairs are few and all seen often.
    fn table(&self, a: &Term, b: &Term) -> Option<Expr> {
        let entries = |pairs: &mut dyn Iterator<Item = [Value; 2]>, fewest: usize| {
            let counts = pairs.counts();
            let [rows, columns] =
                [0, 1].map(|at| counts.keys().map(|pair| &pair[at]).unique().count());
            let is_telling =
                counts.len() * 10 <= rows * columns * 7 && counts.len() <= LARGEST_TABLE;
            let is_settled = counts.values().sum::<usize>() >= fewest * counts.len();
            (is_telling && is_settled)
                .then(|| counts.into_keys().sorted().map(Value::from_iter).collect())
        };
        let mut sampled = a
            .column
            .iter()
            .zip(&b.column)
            .take(self.sample.legal)
            .map(|it| [it.0.clone(), it.1.clone()]);
        let _: Value = entries(&mut sampled, 2).filter(|_| a.expr != b.expr)?;
        let pair = Expr::List(vec![a.expr.clone(), b.expr.clone()]);
        let mut all = self
            .sample
            .all_legal
            .iter()
            .map(|it| [a, b].map(|term| term.expr.value(it.state, &it.arguments)));
        Some(call!(AMONG, pair, Expr::Constant(entries(&mut all, 6)?)))
    }

    /// The cell that `word` names, if it is a letter and a number as in the move's first cell.
    fn square(&self, word: &Expr) -> Option<Expr> {
        let Argument::Square { row: Some(row), column: Some(column) } =
            self.parser.kinds[self.kind].first()?
        else {
            return None;
        };
        let along = |axis: &Axis| {
            let half = call!(
                HALF,
                word,
                Expr::constant(usize::from(axis.slot == row.slot.max(column.slot)))
            );
            let value = match self.parser.space.shapes[self.kind].slots[axis.slot].domain {
                Domain::Letters { .. } => {
                    call!(
                        PLACE,
                        call!(CHARACTERS, Expr::Constant(Value::text("abcdefghijklmnopqrs"))),
                        half
                    )
                }
                _ => call!(NUMBER, half),
            };
            match (axis.sign, Expr::constant(axis.offset)) {
                (1, _) if axis.offset == 0 => value,
                (1, offset) => call!(PLUS, value, offset),
                (_, offset) => call!(MINUS, offset, value),
            }
        };
        let cell = call!(CELL, along(row), along(column));
        Some(if self.parser.sides.as_ref().is_some_and(|it| it.turned.is_some()) {
            call!(FACING, cell)
        } else {
            cell
        })
    }
}

/// Whether it is written as a card is, and not as a word, a number or a numbered name.
fn has_halves(text: &str) -> bool {
    let is_word =
        text.chars().take(3).all(char::is_alphabetic) && text.len() != 2 && !text.contains(' ');
    !is_word && text.chars().count() > 1 && text.parse::<i64>().is_err()
}
