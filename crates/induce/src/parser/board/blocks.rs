//! Picking out the stretches of one observation that look like a board.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::parser::fixed;

pub const BARS: &str = "|│┃║";
const MAX_CELL_CHARS: usize = 6;
/// Only this many lines from the end of an observation are searched for a board.
const TAIL_LINES: usize = 130;

/// How cells are told apart within a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellDivision {
    /// `. X O`
    Spaced,
    /// `|   | X | O |`
    Boxed,
    /// `.XO`
    Packed,
    /// `[ ][X][O]`
    Bracketed,
    /// `1● 2○ 3●`
    Numbered,
    /// `[' ', 'X', 'O']`
    Listed,
}

impl CellDivision {
    pub const ALL: [Self; 6] =
        [Self::Spaced, Self::Boxed, Self::Packed, Self::Bracketed, Self::Numbered, Self::Listed];

    fn split(self, line: &str) -> Vec<Range<usize>> {
        static TAG: LazyLock<Regex> = LazyLock::new(|| fixed(r"^\[[A-Za-z][\w ]{2,}\] "));
        static PATTERNS: LazyLock<[Regex; 6]> = LazyLock::new(|| {
            let spaced = format!(r"[^\s{BARS}]+");
            let (boxed, numbered) = (format!("[^{BARS}]+"), format!(r"[^\s\d{BARS}]+"));
            [&spaced, &boxed, &spaced, r"\[[^\[\]]*\]", &numbered, r"[^,\[\]]+"].map(fixed)
        });
        let start = TAG.find(line).map_or(0, |tag| tag.end());
        let found = PATTERNS[self as usize].find_iter(&line[start..]);
        let spans = found.map(|span| start + span.start()..start + span.end());
        match self {
            Self::Packed => {
                let word = spans.max_by_key(Range::len).unwrap_or_default();
                let characters = line[word.clone()].char_indices();
                let is_caption = line[word.clone()].ends_with(':');
                let one_word = line[start..].split_whitespace().count() <= 4 && !is_caption;
                let span = |(at, c): (usize, char)| word.start + at..word.start + at + c.len_utf8();
                characters.filter(|_| one_word).map(span).collect()
            }
            Self::Listed => {
                let inside = line.rfind('[').unwrap_or(0)..line.find(']').unwrap_or(line.len());
                spans.filter(|span| line.contains(',') && inside.contains(&span.start)).collect()
            }
            Self::Boxed if !line.contains(|c| BARS.contains(c)) => Vec::new(),
            Self::Numbered if !line.contains(|c: char| c.is_ascii_digit()) => Vec::new(),
            _ => spans.collect(),
        }
    }

    /// Whether `line` only separates rows.
    fn is_border(self, line: &str) -> bool {
        let drawn =
            |c: char| c.is_whitespace() || r"-+=_|/\:".contains(c) || ('─'..='╿').contains(&c);
        let ruled = ["+", "──", "══", "━━", "─┼", "/"].iter().any(|rule| line.contains(rule));
        let dashed = self != Self::Packed && (line.contains("--") || line.contains("=="));
        line.chars().all(drawn) && (ruled || dashed || line.trim().is_empty())
    }
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: &'a str,
    pub cells: Vec<Range<usize>>,
}

impl Row<'_> {
    fn tokens(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.cells.iter().map(|cell| self.line[cell.clone()].trim())
    }
}

/// The stretches near the end of `text` that could be a board, with their labels cut off.
pub fn blocks(text: &str, style: CellDivision) -> Vec<Vec<Row<'_>>> {
    let tail = text.rsplit('\n').take(TAIL_LINES).filter(|line| !style.is_border(line));
    let mut rows = tail.map(|line| Row { line, cells: style.split(line) }).collect_vec();
    rows.reverse();
    // Spaced dashes are a row of empty cells only if there are as many as in the next row.
    let is_rule = |at: usize| {
        let (width, dashed) = (rows[at].cells.len(), rows[at].tokens().all(|token| token == "-"));
        dashed && width > 2 && [at - 1, at + 1].iter().all(|&it| rows[it].cells.len() + 2 < width)
    };
    let rules = (1..rows.len().saturating_sub(1)).filter(|&at| is_rule(at)).collect_vec();
    rules.into_iter().rev().for_each(|at| drop(rows.remove(at)));
    let short = |row: &Row<'_>| {
        !row.cells.is_empty() && row.tokens().all(|token| token.chars().count() <= MAX_CELL_CHARS)
    };
    // What the tail cuts through would pass for a board of fewer rows.
    let is_cut = text.rsplit('\n').nth(TAIL_LINES).is_some();
    let whole = rows.iter().position(|row| row.cells.len() != rows[0].cells.len());
    let whole = whole.filter(|_| is_cut).unwrap_or(0);
    let mut blocks = Vec::new();
    for run in rows[whole..].split(|row| !short(row)).rev().filter(|run| run.len() >= 2).take(6) {
        let width = |row: &Row<'_>| row.cells.len();
        let mut run = run.to_vec();
        // One row may carry a mark at its side.
        for at in 1..run.len() - 1 {
            let usual = width(&run[at - 1]);
            if usual == width(&run[at + 1]) && width(&run[at]) > usual {
                run[at].cells.truncate(usual);
            }
        }
        let even = run.chunk_by(|a, b| width(a) == width(b)).filter(|rows| width(&rows[0]) >= 2);
        for rows in even {
            let is_ruler = |row: &&Row<'_>| counts(row.tokens().filter(|token| !token.is_empty()));
            let top = rows.iter().take_while(is_ruler).count().min(1);
            let bottom = rows[top..].iter().rev().take_while(is_ruler).count().min(1);
            blocks.push(without_labels(&rows[top..rows.len() - bottom]));
            blocks.extend((top + bottom > 0).then(|| without_labels(rows)));
        }
        let tapered = run.chunk_by(|a, b| width(a).abs_diff(width(b)) == 1);
        for rows in tapered.filter(|rows| rows.len() >= 4) {
            // A caption may happen to be one word longer than the board's tip.
            let caption = usize::from(
                width(&rows[0]) == width(&rows[2]) && width(&rows[3]) > width(&rows[2]),
            );
            blocks.push(without_labels(&rows[caption..]));
        }
    }
    blocks.retain(|block| {
        let widths = || block.iter().map(|row| row.cells.len());
        block.len() >= 2 && widths().min() > Some(0) && widths().max() > Some(1)
    });
    blocks
}

fn without_labels<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let mut rows = rows.to_vec();
    for from_left in [true, false] {
        let column = |depth: usize| -> Option<Vec<&str>> {
            let token = |row| {
                let mut tokens = Row::tokens(row);
                if from_left { tokens.nth(depth) } else { tokens.nth_back(depth) }
            };
            rows.iter().map(token).collect()
        };
        let is_label = |depth| column(depth).is_some_and(|tokens| counts(tokens.into_iter()));
        let is_fixed = |depth| column(depth).is_some_and(|tokens| tokens.iter().all_equal());
        // Space outside the outermost bar is no cell, unless the board has no outer bars.
        let is_outside = rows.iter().all(|row| {
            let edge = if from_left { row.cells.first() } else { row.cells.last() };
            edge.is_some_and(|edge| row.line[edge.clone()].trim().is_empty())
                && (from_left && row.line.trim_end().ends_with(|c| BARS.contains(c))
                    || !from_left && edge.is_some_and(|edge| edge.end == row.line.len()))
        });
        let cut = match () {
            () if is_label(0) => {
                1 + usize::from(is_fixed(1) && column(1) == Some(vec![":"; rows.len()]))
            }
            () if is_fixed(0) && is_label(1) => 2,
            () => usize::from(is_outside),
        };
        for row in &mut rows {
            let cut = cut.min(row.cells.len());
            row.cells.drain(if from_left {
                0..cut
            } else {
                row.cells.len() - cut..row.cells.len()
            });
        }
    }
    rows
}

/// Whether `tokens` count up or down, in numbers or letters, perhaps starting over.
fn counts<'a>(tokens: impl Iterator<Item = &'a str>) -> bool {
    let place = |token: &str| {
        let digits: String = token.chars().filter(char::is_ascii_digit).collect();
        let letter = token.chars().filter(char::is_ascii_alphabetic).exactly_one().ok();
        digits.parse::<i64>().ok().or(letter.map(|letter| letter as i64))
    };
    let Some(places) = tokens.map(place).collect::<Option<Vec<_>>>() else { return false };
    let steps = places.iter().tuple_windows().map(|(a, b)| b - a).collect_vec();
    let regular = |step: i64| steps.iter().filter(|&&other| other == step).count();
    regular(1).max(regular(-1)) * 5 >= steps.len() * 4 && !steps.is_empty()
}
