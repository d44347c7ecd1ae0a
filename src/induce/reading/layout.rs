//! Finding how a board is drawn: which lines are its rows, and which parts of a row are cells.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::induce::rule::Symbol;
use crate::syntax::{class, escape};

const BARS: &str = "|│┃║";
const MAX_CELL_CHARS: usize = 6;
/// Only this many lines from the end of an observation are searched for a board.
const TAIL_LINES: usize = 130;

/// The symbols of a board, row by row from the top.
pub type Rows = Vec<Vec<Symbol>>;

#[derive(Clone, Debug)]
pub struct Layout {
    /// Matches a whole row with one space added, and captures the stretch that holds its cells.
    pub row: Regex,
    pub cell: Regex,
    pub height: usize,
    /// Matching rows below the board, which belong to another board.
    pub below: usize,
}

impl Layout {
    /// The last board in `text`.
    pub fn read(&self, text: &str) -> Rows {
        let cells = |line: &str| {
            let line = format!("{} ", line.trim_end());
            let found = self.row.captures(&line)?;
            let cells = self.cell.find_iter(&found[1]).map(|cell| cell.as_str().trim());
            Some(cells.map(|cell| Symbol::new(if cell.is_empty() { " " } else { cell })).collect())
        };
        let mut rows: Rows =
            text.rsplit('\n').filter_map(cells).skip(self.below).take(self.height).collect();
        rows.reverse();
        rows
    }

    /// Every layout that reads a board of one size, not always the same, from nearly all `texts`.
    pub fn propose(texts: &[&str]) -> Vec<Self> {
        let mut sightings: BTreeMap<(Style, Vec<usize>), Vec<Row<'_>>> = BTreeMap::new();
        for (text, style) in texts.iter().cartesian_product(Style::ALL) {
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
                let boards = texts.iter().map(|text| layout.read(text)).collect_vec();
                let whole =
                    boards.iter().filter(|rows| rows.iter().map(Vec::len).eq(widths.clone()));
                let usable = whole.count() * 10 >= texts.len() * 9 && !boards.iter().all_equal();
                if usable && !layouts.iter().any(|known| known.1 == boards) {
                    layouts.push((layout, boards));
                }
            }
        }
        layouts.into_iter().map(|layout| layout.0).collect()
    }

    /// A `closed` layout takes only the symbols seen, which keeps out a ruler of the same width.
    fn describe(
        style: Style,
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
            Style::Spaced => (format!(r"[^\s{bars}]"), repeat, format!("{space}+")),
            Style::Boxed => (format!("[^{bars}]"), "+".into(), class(bars.chars())),
            Style::Packed => (format!(r"[^\s{bars}]"), String::new(), String::new()),
            Style::Bracketed => (r"\[[^\[\]]*\]".into(), String::new(), r"\s*".into()),
            Style::Numbered => (format!(r"[^\s\d{bars}]"), repeat, format!(r"[\s\d{bars}]+")),
        };
        if closed && style == Style::Bracketed {
            return None;
        }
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
        Some(Self { row, cell, height: widths.len(), below })
    }
}

/// How cells are told apart within a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Style {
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
}

impl Style {
    const ALL: [Self; 5] =
        [Self::Spaced, Self::Boxed, Self::Packed, Self::Bracketed, Self::Numbered];

    fn split(self, line: &str) -> Vec<Range<usize>> {
        static TAG: LazyLock<Regex> = LazyLock::new(|| fixed(r"^\[[A-Za-z][\w ]{2,}\] "));
        static PATTERNS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
            let spaced = format!(r"[^\s{BARS}]+");
            let (boxed, numbered) = (format!("[^{BARS}]+"), format!(r"[^\s\d{BARS}]+"));
            [&spaced, &boxed, &spaced, r"\[[^\[\]]*\]", &numbered].map(fixed)
        });
        let start = TAG.find(line).map_or(0, |tag| tag.end());
        let found = PATTERNS[self as usize].find_iter(&line[start..]);
        let spans = found.map(|span| start + span.start()..start + span.end());
        match self {
            Self::Packed => {
                let word = spans.max_by_key(Range::len).unwrap_or_default();
                let characters = line[word.clone()].char_indices();
                let one_word = line[start..].split_whitespace().count() <= 4;
                let span = |(at, c): (usize, char)| word.start + at..word.start + at + c.len_utf8();
                characters.filter(|_| one_word).map(span).collect()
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
struct Row<'a> {
    line: &'a str,
    cells: Vec<Range<usize>>,
}

impl Row<'_> {
    fn tokens(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.cells.iter().map(|cell| self.line[cell.clone()].trim())
    }
}

/// The stretches near the end of `text` that could be a board, with their labels cut off.
fn blocks(text: &str, style: Style) -> Vec<Vec<Row<'_>>> {
    let tail = text.rsplit('\n').take(TAIL_LINES).filter(|line| !style.is_border(line));
    let mut rows = tail.map(|line| Row { line, cells: style.split(line) }).collect_vec();
    rows.reverse();
    let short = |row: &Row<'_>| {
        !row.cells.is_empty() && row.tokens().all(|token| token.chars().count() <= MAX_CELL_CHARS)
    };
    let mut blocks = Vec::new();
    for run in rows.split(|row| !short(row)).rev().filter(|run| run.len() >= 2).take(4) {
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
        blocks.extend(tapered.filter(|rows| rows.len() >= 4).map(without_labels));
    }
    blocks.retain(|block| block.len() >= 2 && block.iter().all(|row| !row.cells.is_empty()));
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

fn fixed(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a fixed pattern")
}
