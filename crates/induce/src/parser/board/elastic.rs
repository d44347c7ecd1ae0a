//! A board of rows whose size differs from one deal to the next.

use itertools::{Itertools, iproduct};

use super::blocks::{CellDivision, Row, blocks};
use super::rows::Layout;
use super::{Board, BoardCode, BoardParser, Rows, usable};
use crate::emit::compiled;
use crate::parser::{Page, Parser};
use crate::rule::Symbol;

/// The fewest and the most cells along a side.
const SIDES: [usize; 2] = [3, 100];

struct Elastic(Layout);

pub fn propose(pages: &[&Page]) -> Vec<Board> {
    let parsers = iproduct!(CellDivision::ALL, [false, true]).filter_map(|(style, closed)| {
        let longest = |row: &Row<'_>| row.cells.iter().map(ExactSizeIterator::len).max();
        let drawn = pages.iter().map(|page| {
            let large = blocks(page.plain(), style).into_iter().filter(|rows| {
                let width = rows.iter().map(|row| row.cells.len()).all_equal_value();
                width.is_ok_and(|it| it.min(rows.len()) >= SIDES[0])
            });
            // Lines of short words can pass for a board, but for one with longer cells.
            large.min_by_key(|rows| rows[1..].iter().map(longest).max())
        });
        let drawn: Vec<_> = drawn.collect::<Option<_>>()?;
        let is_fixed = drawn.iter().map(|rows| (rows.len(), rows[0].cells.len())).all_equal();
        // A caption may have as many words as a row has cells.
        let usual = drawn.iter().flat_map(|rows| &rows[1..]).map(longest).max()?;
        let rows = drawn.concat().into_iter().filter(|row| longest(row) <= usual).collect_vec();
        Layout::describe(style, &SIDES, &rows, closed, 0).filter(|_| !is_fixed)
    });
    usable(parsers.map(Elastic), pages)
}

impl Parser for Elastic {
    type Field = Symbol;

    fn read(&self, page: &Page) -> Rows {
        self.drawings(page).into_iter().next().unwrap_or_default()
    }
}

impl BoardParser for Elastic {
    fn drawings(&self, page: &Page) -> Vec<Rows> {
        let rows = page.plain().split('\n').filter_map(|line| {
            let is_break = line.trim().is_empty() || line.contains(char::is_alphanumeric);
            self.0.cells(line).or(is_break.then(Vec::new))
        });
        let rows = rows.collect_vec();
        let runs = rows.chunk_by(|a, b| a.len() == b.len()).rev();
        runs.filter(|run| run.len().min(run[0].len()) >= SIDES[0]).map(<[_]>::to_vec).collect()
    }

    fn is_row(&self, line: &str) -> bool {
        self.0.is_row(line)
    }

    fn is_elastic(&self) -> bool {
        true
    }

    fn python(&self, _: &[(&Page, Option<&str>)], text: &str) -> BoardCode {
        let mut code =
            BoardCode::listing(&format!("any_size({text}, ROW, CELL)"), "a board".into());
        let patterns = [("ROW", &self.0.row), ("CELL", &self.0.cell)];
        code.definitions.extend(patterns.map(|(name, it)| compiled(name, it.as_str())));
        code
    }
}
