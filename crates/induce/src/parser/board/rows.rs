//! A board that is drawn as a line of cells for each row.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use harnesser_grammar::{class, escape};
use itertools::Itertools;
use regex::Regex;
use rustc_hash::FxHashMap;

use super::blocks::{BARS, CellDivision, Row, blocks};
use super::drawing::Drawing;
use super::{Board, BoardCode, BoardParser, Rows, at, cells};
use crate::parser::{Page, Parser, fixed};
use crate::rule::Symbol;

pub const UNMARKED: &str = "empty";

#[derive(Clone, Debug)]
pub struct Layout {
    /// Matches a whole row with one space added, and captures the stretch that holds its cells.
    pub row: Regex,
    pub cell: Regex,
    /// Matches a row of any width that holds only the symbols seen.
    pub any_row: Regex,
    pub height: usize,
    /// Matching rows below the board, which belong to another board.
    pub below: usize,
    /// Where empty cells show their own names: the other symbols. The rest read as [`UNMARKED`].
    pub marks: Option<Vec<Symbol>>,
}

pub fn propose(pages: &[&Page]) -> Vec<Board> {
    let layouts = Layout::propose(&pages.iter().map(|page| page.plain()).collect_vec());
    layouts.into_iter().map(|layout| Arc::new(layout) as Board).collect()
}

impl Parser for Layout {
    type Field = Symbol;

    fn read(&self, page: &Page) -> Rows {
        self.latest(page.plain())
    }
}

impl BoardParser for Layout {
    fn drawings(&self, page: &Page) -> Vec<Rows> {
        let mut known = FxHashMap::default();
        let cells = |line| known.entry(line).or_insert_with(|| self.cells(line)).clone();
        let rows = page.plain().split('\n').filter_map(cells).collect_vec();
        let boards = rows.rchunks_exact(self.height + self.below);
        boards.map(|rows| rows[..self.height].to_vec()).collect()
    }

    fn is_row(&self, line: &str) -> bool {
        self.row.is_match(&format!("{line} "))
    }

    fn likelihood(&self) -> f64 {
        if self.below == 0 { 1.0 } else { 0.95 }
    }

    fn python(&self, pages: &[(&Page, Option<&str>)], text: &str) -> BoardCode {
        Drawing::of(self, pages).python(pages, text)
    }
}

impl Layout {
    fn latest(&self, text: &str) -> Rows {
        let rows = text.rsplit('\n').filter_map(|line| self.cells(line));
        let mut rows: Rows = rows.skip(self.below).take(self.height).collect();
        rows.reverse();
        rows
    }

    pub(super) fn is_any_row(&self, line: &str) -> bool {
        self.any_row.is_match(&format!("{} ", line.trim_end()))
    }

    pub(super) fn cells(&self, line: &str) -> Option<Vec<Symbol>> {
        let line = format!("{} ", line.trim_end());
        let found = self.row.is_match(&line).then(|| self.row.captures(&line))??;
        let cells = self.cell.find_iter(&found[1]).map(|cell| cell.as_str().trim());
        let symbols = cells.map(|cell| Symbol::new(if cell.is_empty() { " " } else { cell }));
        let is_mark = |it: &Symbol| self.marks.as_ref().is_none_or(|marks| marks.contains(it));
        Some(symbols.map(|it| if is_mark(&it) { it } else { Symbol::new(UNMARKED) }).collect())
    }

    /// Every layout that reads a board of one size from nearly all `texts`: one that changes, or is
    /// still blank.
    fn propose(texts: &[&str]) -> Vec<Self> {
        let mut sightings: BTreeMap<(CellDivision, Vec<usize>), Vec<Row<'_>>> = BTreeMap::new();
        for (text, style) in texts.iter().cartesian_product(CellDivision::ALL) {
            for block in blocks(text, style) {
                let widths = block.iter().map(|row| row.cells.len()).collect();
                sightings.entry((style, widths)).or_default().extend(block);
            }
        }
        let mut layouts: Vec<(Self, Vec<Rows>)> = Vec::new();
        for ((style, widths), rows) in &sightings {
            if rows.len() / widths.len() * 4 < texts.len() {
                continue;
            }
            for (closed, below) in [(false, 0), (true, 0), (false, widths.len())] {
                let Some(layout) = Self::describe(*style, widths, rows, closed, below) else {
                    continue;
                };
                let boards = texts.iter().map(|text| layout.latest(text)).collect_vec();
                let whole =
                    boards.iter().filter(|rows| rows.iter().map(Vec::len).eq(widths.clone()));
                let usable = whole.count() * 10 >= texts.len() * 9
                    && (!boards.iter().all_equal() || boards[0].iter().flatten().all_equal())
                    && !is_prose(*style, &boards);
                if usable && !layouts.iter().any(|known| known.1 == boards) {
                    layouts.push((layout, boards));
                }
            }
        }
        layouts
            .into_iter()
            .map(|(layout, boards)| Self { marks: marks(&boards), ..layout })
            .collect()
    }

    /// A `closed` layout takes only the symbols seen, which keeps out a ruler of the same width.
    pub(super) fn describe(
        style: CellDivision,
        widths: &[usize],
        rows: &[Row<'_>],
        closed: bool,
        below: usize,
    ) -> Option<Self> {
        let cells =
            rows.iter().flat_map(|row| row.cells.iter().map(|cell| &row.line[cell.clone()]));
        let cells = cells.unique().collect_vec();
        let longest = cells.iter().map(|cell| cell.chars().count()).max()?;
        let bars: String = BARS.chars().filter(|&bar| rows[0].line.contains(bar)).collect();
        let seen = class(cells.concat().chars().filter(|c| !c.is_ascii_digit()).chain(['0']));
        let digits = if cells.concat().contains(|c: char| c.is_ascii_digit()) { r"\d" } else { "" };
        let seen = format!("[{}]", seen.trim_matches(['[', ']']).replacen('0', digits, 1));
        let repeat = if longest == 1 { String::new() } else { format!("{{1,{}}}", longest + 2) };
        let space = if bars.is_empty() { r"\s".to_owned() } else { format!(r"[\s{bars}]") };
        let (any, repeat, separator) = match style {
            CellDivision::Spaced => (format!(r"[^\s{bars}]"), repeat, format!("{space}+")),
            CellDivision::Boxed => (format!("[^{bars}]"), "+".into(), class(bars.chars())),
            CellDivision::Listed => (r"[^,\[\]]".into(), "+".into(), ",".into()),
            CellDivision::Packed => (format!(r"[^\s{bars}]"), String::new(), String::new()),
            CellDivision::Bracketed => (r"\[[^\[\]]*\]".into(), String::new(), r"\s*".into()),
            CellDivision::Numbered => {
                (format!(r"[^\s\d{bars}]"), repeat, format!(r"[\s\d{bars}]+"))
            }
        };
        if closed && style == CellDivision::Bracketed {
            return None;
        }
        let familiar = match style {
            CellDivision::Bracketed => {
                let inside = cells.concat().replace(['[', ']'], "");
                format!(r"\[{}*\]", class(inside.chars().chain([' '])))
            }
            _ => format!("{seen}{repeat}"),
        };
        let cell =
            format!("{}{repeat}", if closed { &seen } else { &any }).replace(r"[^\s]", r"\S");
        let (narrowest, widest) = widths.iter().map(|width| width - 1).minmax().into_option()?;
        let more =
            if narrowest == widest { widest.to_string() } else { format!("{narrowest},{widest}") };
        let lead = margin(rows.iter().map(|row| &row.line[..row.cells[0].start]), true);
        let trail =
            margin(rows.iter().filter_map(|row| Some(&row.line[row.cells.last()?.end..])), false);
        let row = format!("^{lead}({cell}(?:{separator}{cell}){{{more}}}){trail}$");
        let (row, cell) = (Regex::new(&row).ok()?, Regex::new(&cell).ok()?);
        let any_row = Regex::new(&format!("^{lead}{familiar}(?:{separator}{familiar})+{trail}$"));
        let any_row = any_row.unwrap_or_else(|_| row.clone());
        Some(Self { row, cell, any_row, height: widths.len(), below, marks: None })
    }
}

/// Whether the rows are only sentences of one length, or words taken letter by letter.
fn is_prose(style: CellDivision, boards: &[Rows]) -> bool {
    let is_word = |symbol: &Symbol| symbol.as_str().chars().all(char::is_alphabetic);
    let rows = || boards.iter().flatten();
    if style == CellDivision::Packed {
        let lower_case = rows().flatten().filter(|it| it.as_str().contains(char::is_lowercase));
        let is_mostly_text = lower_case.count() * 2 > rows().flatten().count();
        return (is_mostly_text || rows().flatten().all(is_word))
            && rows().flatten().unique().count() > 8;
    }
    let width = rows().map(Vec::len).min().unwrap_or(0);
    let fixed =
        (0..width).filter_map(|column| rows().map(|row| row[column]).all_equal_value().ok());
    fixed.filter(|symbol| is_word(symbol) && symbol.as_str().len() > 1).unique().count() >= 2
}

/// The symbols that are real contents, if most cells have a symbol of their own that names them.
fn marks(boards: &[Rows]) -> Option<Vec<Symbol>> {
    let sightings =
        boards.iter().flat_map(|rows| cells(rows).map(move |cell| (at(rows, cell), cell)));
    let homes = sightings.unique().into_group_map();
    let (names, others): (Vec<_>, Vec<_>) = homes.into_iter().partition(|it| it.1.len() == 1);
    let named = names.iter().map(|name| name.1[0]).collect_vec();
    let is_naming = named.iter().all_unique() && named.len() * 3 > cells(&boards[0]).count();
    is_naming.then(|| others.into_iter().map(|other| other.0).sorted().collect())
}

/// A pattern for what stands before or after the cells of a row.
fn margin<'a>(margins: impl Iterator<Item = &'a str>, leading: bool) -> String {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| fixed(r"\s+|[0-9]+|[A-Za-z]+|."));
    let general = |margin: &str| {
        let margin = if leading { margin.trim_start() } else { margin.trim_end() };
        let pieces = PIECE.find_iter(margin).map(|piece| match piece.as_str() {
            piece if piece.trim().is_empty() => r"\s+".to_owned(),
            piece if piece.starts_with(|c: char| c.is_ascii_digit()) => r"\d+".to_owned(),
            piece if piece.len() == 1 && piece.as_bytes()[0].is_ascii_alphabetic() => {
                "[a-zA-Z]".into()
            }
            piece => escape(piece),
        });
        pieces.collect::<String>()
    };
    let forms = margins.unique().map(general).unique().sorted().collect_vec();
    let choice = if forms.len() == 1 { forms.concat() } else { format!("(?:{})", forms.join("|")) };
    if leading { format!(r"\s*{choice}") } else { format!(r"{choice}\s*") }
}
