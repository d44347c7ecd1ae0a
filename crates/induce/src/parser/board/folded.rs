//! A board that patterns take apart: one that is folded into a line, as FEN and nested lists are,
//! or whose cells are numbers and words with any marks between them.

use itertools::Itertools;
use regex::Regex;

use super::canvas::{alphabet, drawn};
use super::{Board, BoardCode, BoardParser, Rows, extent, usable};
use crate::emit::raw;
use crate::parser::{Page, Parser, fixed};
use crate::rule::Symbol;

/// What a count in a run-length row stands for.
const BLANK: &str = ".";

struct Folded {
    whole: Regex,
    row: Regex,
    cell: Regex,
    /// Whether a number stands for that many empty cells.
    is_run_length: bool,
}

pub fn propose(pages: &[&Page]) -> Vec<Board> {
    let (slashed, nested) =
        (r"[\w.-]+(?:/[\w.-]+){2,}", r"\[\s*\[[^\[\]]*\](?:,\s*\[[^\[\]]*\])+\s*\]");
    let strings = r#"\[\s*"[^"\n]{2,}"(?:,\s*"[^"\n]{2,}")+\s*\]"#;
    let mut forms = vec![
        (slashed.to_owned(), "[^/]+", "[0-9]{1,2}|.", true),
        (slashed.into(), "[^/]+", ".", false),
        (nested.into(), r"\[[^\[\]]*\]", r#"[^\s,\[\]"']+|["'] ?["']"#, false),
        (strings.into(), r#""[^"\n]*""#, r#"[^"]"#, false),
    ];
    if let Some(drawings) = drawn(pages, true) {
        let line = format!("{}+", alphabet(&drawings));
        let lines = format!(r"(?m)^{line}(?:\n{line}){{{}}}$", drawings[0].len() - 1);
        forms.extend([r"\w+", r"\w+|[.*#@?]"].map(|cell| (lines.clone(), ".+", cell, false)));
    }
    let parsers = forms.into_iter().filter_map(|(whole, row, cell, is_run_length)| {
        Some(Folded {
            whole: Regex::new(&whole).ok()?,
            row: fixed(row),
            cell: fixed(cell),
            is_run_length,
        })
    });
    usable(parsers, pages)
}

impl Folded {
    fn unfolded(&self, board: &str) -> Rows {
        let run = |token: &str| match (
            token.parse().ok().filter(|_| self.is_run_length),
            token.trim_matches([' ', '"', '\'']),
        ) {
            (Some(count), _) => vec![Symbol::new(BLANK); count],
            (None, symbol) => vec![Symbol::new(if symbol.is_empty() { " " } else { symbol })],
        };
        let row = |line: &str| self.cell.find_iter(line).flat_map(|it| run(it.as_str())).collect();
        self.row.find_iter(board).map(|line| row(line.as_str())).collect()
    }
}

impl Parser for Folded {
    type Field = Symbol;

    fn read(&self, page: &Page) -> Rows {
        self.whole
            .find_iter(page.plain())
            .last()
            .map(|it| self.unfolded(it.as_str()))
            .unwrap_or_default()
    }
}

impl BoardParser for Folded {
    fn drawings(&self, page: &Page) -> Vec<Rows> {
        let boards = self.whole.find_iter(page.plain()).map(|it| self.unfolded(it.as_str()));
        boards.collect_vec().into_iter().rev().collect()
    }

    /// Its line may tell more than the board.
    fn is_row(&self, _: &str) -> bool {
        false
    }

    fn python(&self, pages: &[(&Page, Option<&str>)], text: &str) -> BoardCode {
        let blank = if self.is_run_length { format!(", {BLANK:?}") } else { String::new() };
        let patterns = [&self.row, &self.cell].map(raw).join(", ");
        let widths = pages.first().map(|it| extent(&self.read(it.0))).unwrap_or_default();
        let widths = widths.iter().map(|row| row.end).collect_vec();
        let expected = format!("a board whose rows have {} cells", widths.iter().format(", "));
        let mut code =
            BoardCode::listing(&format!("unfolded({text}, BOARD, {patterns}{blank})"), expected);
        code.definitions.push(format!("BOARD = {}", raw(&self.whole)));
        if let Some(demand) = &mut code.demand {
            demand.unmet += &format!(" or [*map(len, {})] != {widths:?}", code.latest);
        }
        code
    }
}
