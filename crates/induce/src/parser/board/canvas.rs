//! A board that is read character by character: hexagons, triangles, stars, walls, lines between
//! dots, and pieces that only a colour shows.

use std::sync::LazyLock;

use harnesser_base::text::{COLOUR_CODE, uncoloured};
use harnesser_grammar::class;
use itertools::{Itertools, iproduct};
use regex::Regex;

use super::{Board, BoardCode, BoardParser, Rows, usable};
use crate::emit::raw;
use crate::parser::{Page, Parser, fixed};
use crate::rule::Symbol;

const COLOURS: [&str; 8] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
/// The most lines and the most columns of a drawing.
const LARGEST: usize = 160;
/// How far apart cells may stand, and how far each row may be moved from the one above.
const LATTICES: [(i32, i32); 7] = [(1, 0), (2, 0), (2, 1), (2, -1), (3, 0), (4, 0), (4, 2)];

struct Canvas {
    /// Matches a whole line of the drawing.
    alphabet: Regex,
    height: usize,
    /// The column of the top row's first cell, the step to the next, and that to the next row's.
    start: i32,
    pitch: i32,
    skew: i32,
    width: i32,
    /// Whether a space is no part of the board.
    has_gaps: bool,
}

/// The runs of lines that pass `test`, without blank ones at their ends, the latest first.
pub fn runs(text: &str, test: impl Fn(&str) -> bool) -> Vec<Vec<&str>> {
    let bare = |line: &str| uncoloured(line).trim_end().to_owned();
    let lines = text.split('\n').map(|line| (line, bare(line))).collect_vec();
    let runs = lines.rsplit(|line| !test(&line.1)).filter_map(|run| {
        let (first, last) =
            run.iter().positions(|line| !line.1.is_empty()).minmax().into_option()?;
        Some(
            run[first..=last]
                .iter()
                .map(|line| if line.1.is_empty() { "" } else { line.0 })
                .collect(),
        )
    });
    runs.collect()
}

/// The lines of each page's latest drawing, if all have one of the same height.
pub fn drawn<'a>(pages: &[&'a Page], is_plain: bool) -> Option<Vec<Vec<&'a str>>> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| fixed(r"\pL\p{Ll}{2}"));
    let latest = |page: &&'a Page| {
        let text = if is_plain { page.plain() } else { &page.text };
        let is_drawn = |line: &str| !WORD.is_match(line) && line.chars().count() < LARGEST;
        runs(text, is_drawn).into_iter().find(|run| (2..LARGEST).contains(&run.len()))
    };
    let drawings: Vec<_> = pages.iter().map(latest).collect::<Option<_>>()?;
    drawings.iter().map(Vec::len).all_equal_value().ok().map(|_| drawings.clone())
}

/// A class of the characters in `drawings`, and of any digit if they have one.
pub fn alphabet(drawings: &[Vec<&str>]) -> String {
    let lines = drawings.iter().flatten().map(|line| uncoloured(line));
    let seen = lines.flat_map(|line| line.trim_end().chars().collect_vec()).unique().collect_vec();
    // A junction or a piece may be too rare to have been seen.
    let ranges =
        ['0'..='9', '─'..='╿'].into_iter().filter(|range| seen.iter().any(|it| range.contains(it)));
    let ranges = ranges.collect_vec();
    let others = seen.iter().copied().filter(|it| !ranges.iter().any(|range| range.contains(it)));
    let spans = ranges.iter().map(|range| format!("{}-{}", range.start(), range.end())).join("");
    class(others.chain([' ', '.'])).replacen('[', &format!("[{spans}"), 1)
}

pub fn propose(pages: &[&Page]) -> Vec<Board> {
    let Some(drawings) = drawn(pages, false) else { return Vec::new() };
    let painted =
        drawings.iter().map(|lines| lines.iter().map(|it| painted(it)).collect_vec()).collect_vec();
    let (height, space) = (drawings[0].len(), Symbol::new(" "));
    let widest = painted.iter().flatten().map(Vec::len).max().unwrap_or(0) as i32;
    let alphabet = fixed(&format!("^{}{{0,{}}}$", alphabet(&drawings), widest + 1));
    let lattices = iproduct!(LATTICES, 0..4).filter(|((pitch, _), phase)| phase < pitch);
    let canvases = lattices.filter_map(|((pitch, skew), phase)| {
        let places = iproduct!(0..height as i32, 0..widest)
            .filter(|(r, x)| (x - skew * r - phase) % pitch == 0);
        let seen = |(r, x): (i32, i32)| {
            painted.iter().map(move |it| *it[r as usize].get(x as usize).unwrap_or(&space))
        };
        let inked = places.filter(|&place| seen(place).any(|it| it != space)).collect_vec();
        let (start, end) = inked.iter().map(|(r, x)| x - skew * r).minmax().into_option()?;
        let has_gaps = inked.iter().all(|&place| seen(place).all(|it| it != space));
        let (alphabet, width) = (alphabet.clone(), (end - start) / pitch + 1);
        Some(Canvas { alphabet, height, start, pitch, skew, width, has_gaps })
    });
    usable(canvases, pages)
}

/// Each character, with a word after it for each colour that it has.
fn painted(line: &str) -> Vec<Symbol> {
    let (mut symbols, mut marks) = (Vec::new(), String::new());
    let codes = COLOUR_CODE.captures_iter(line).map(|it| it.extract::<1>().1[0]).map(Some);
    for (text, codes) in COLOUR_CODE.split(line).zip(codes.chain([None])) {
        symbols.extend(text.chars().map(|it| Symbol::new(&format!("{it}{marks}"))));
        for code in codes.into_iter().flat_map(|it| it.split(';')) {
            match code[..code.len().min(3)].parse::<usize>().unwrap_or(0) {
                0 | 39 | 49 => marks.clear(),
                code @ 30..=37 => marks += &format!(" ~{}", COLOURS[code % 10]),
                code @ 40..=47 => marks += &format!(" ~on-{}", COLOURS[code % 10]),
                code => marks += &format!(" ~{code}"),
            }
            marks.truncate(99);
        }
    }
    symbols
}

impl Canvas {
    fn boards<'a>(&'a self, page: &'a Page) -> impl Iterator<Item = Rows> + 'a {
        let runs = runs(&page.text, |line| self.alphabet.is_match(line)).into_iter();
        let row = |(r, line): (i32, &str)| {
            let (line, space) = (painted(line), Symbol::new(" "));
            let places = (0..self.width).map(|c| self.start + self.skew * r + self.pitch * c);
            let symbols = places.map(|x| line.get(x as usize).copied().unwrap_or(space));
            symbols
                .map(|it| if self.has_gaps && it == space { Symbol::OFF_BOARD } else { it })
                .collect()
        };
        runs.filter(|run| run.len() == self.height)
            .map(move |run| (0..).zip(run).map(row).collect())
    }
}

impl Parser for Canvas {
    type Field = Symbol;

    fn read(&self, page: &Page) -> Rows {
        self.boards(page).next().unwrap_or_default()
    }
}

impl BoardParser for Canvas {
    fn drawings(&self, page: &Page) -> Vec<Rows> {
        self.boards(page).collect()
    }

    fn is_row(&self, line: &str) -> bool {
        self.alphabet.is_match(line)
    }

    fn python(&self, _: &[(&Page, Option<&str>)], _: &str) -> BoardCode {
        let Self { height, start, pitch, skew, width, .. } = self;
        let columns = format!("range({start}, {}, {pitch})", start + pitch * width);
        let drawings = format!(
            "[lattice(lines, {columns}, {skew}) for lines in canvases(board, DRAWN, {height})]"
        );
        let mut code = BoardCode::listing(&drawings, format!("a drawing of {height} lines"));
        code.definitions.push(format!("DRAWN = {}", raw(&self.alphabet)));
        BoardCode { is_on_board: self.has_gaps.then_some(r#"s != " ""#), ..code }
    }
}
