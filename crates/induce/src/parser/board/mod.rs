//! Parsers that find a board in a text.

mod blocks;
mod canvas;
mod drawing;
mod elastic;
mod folded;
pub mod plotted;
mod rows;

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use super::{Page, Parser};
use crate::emit::Demand;
use crate::rule::{Cell, Symbol};

/// The Python that these parsers call.
pub const HELPERS: [&str; 4] = [
    include_str!("rows.py"),
    include_str!("canvas.py"),
    include_str!("folded.py"),
    include_str!("plotted.py"),
];

/// Each offers the ways in which it can read a board from these texts. The later are asked only if
/// the earlier do not account for the moves.
pub const PROPOSERS: [Proposer; 4] =
    [rows::propose, elastic::propose, folded::propose, canvas::propose];

type Proposer = fn(&[&Page]) -> Vec<Board>;

pub type Board = Arc<dyn BoardParser>;

/// The symbols of a board, row by row from the top.
pub type Rows = Vec<Vec<Symbol>>;

/// Its `read` gives the latest board.
pub trait BoardParser: Parser<Field = Symbol> {
    /// Every board in the text, the latest first.
    fn drawings(&self, page: &Page) -> Vec<Rows>;

    fn is_row(&self, line: &str) -> bool;

    /// Whether its size may differ between texts.
    fn is_elastic(&self) -> bool {
        false
    }

    /// From 0 to 1: how likely it is to be the board that matters, other things being equal.
    fn likelihood(&self) -> f64 {
        1.0
    }

    /// Python that reads as this does on every page. `text` is the observation without colours.
    fn python(&self, pages: &[(&Page, Option<&str>)], text: &str) -> BoardCode;
}

#[derive(Default)]
pub struct BoardCode {
    /// The rows of the latest board, and a list of those of every board, the oldest first.
    pub latest: String,
    pub every: String,
    /// What the symbol `s` is read as, if not as itself, and when it is on the board, if not always.
    pub symbol: Option<String>,
    pub is_on_board: Option<&'static str>,
    pub definitions: Vec<String>,
    pub demand: Option<Demand>,
    /// Every symbol seen, if the board is always there and of one size.
    pub symbols: Option<Vec<Symbol>>,
}

impl BoardCode {
    /// For a parser whose Python is one expression, `drawings`, for a list of every board.
    fn listing(drawings: &str, expected: String) -> Self {
        Self {
            latest: "read_boards(board)[-1]".into(),
            every: "read_boards(board)".into(),
            definitions: vec![format!(
                "@lru_cache(maxsize=64)\ndef read_boards(board):\n    return {drawings}"
            )],
            demand: Some(Demand { unmet: "not read_boards(board)".into(), expected }),
            ..Self::default()
        }
    }
}

/// The columns that each row of a board takes up.
pub type Extent = Vec<Range<i32>>;

pub fn extent(rows: &Rows) -> Extent {
    let columns = |row: &Vec<Symbol>| {
        let ends = row.iter().positions(|it| *it != Symbol::OFF_BOARD).minmax().into_option();
        ends.map_or(0..0, |(first, last)| first as i32..last as i32 + 1)
    };
    rows.iter().map(columns).collect()
}

pub fn cells(rows: &Rows) -> impl Iterator<Item = Cell> + '_ {
    let row = |(r, row): (usize, &Vec<Symbol>)| (0..row.len()).map(move |c| (r as i32, c as i32));
    rows.iter().enumerate().flat_map(row).filter(|&cell| at(rows, cell) != Symbol::OFF_BOARD)
}

pub fn at(rows: &Rows, (row, column): Cell) -> Symbol {
    let symbol = rows.get(row as usize).and_then(|row| row.get(column as usize));
    symbol.copied().unwrap_or(Symbol::OFF_BOARD)
}

/// Those of `parsers` that read a board from every page, and not always the same one.
fn usable<P: BoardParser + 'static>(
    parsers: impl Iterator<Item = P>,
    pages: &[&Page],
) -> Vec<Board> {
    let read =
        parsers.map(|parser| (pages.iter().map(|page| parser.read(page)).collect_vec(), parser));
    let is_usable = |(boards, parser): &(Vec<Rows>, P)| {
        let shapes = boards.iter().map(|rows| rows.iter().map(Vec::len).collect_vec());
        (parser.is_elastic() || shapes.into_iter().all_equal())
            && !boards.iter().all_equal()
            && boards.iter().all(|rows| cells(rows).count() > 3)
    };
    let usable = read.filter(is_usable).unique_by(|it| it.0.clone());
    usable.map(|it| Arc::new(it.1) as Board).collect()
}
