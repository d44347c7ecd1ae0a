//! Telling where the latest board in a text begins and ends, and what size it always has.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use regex::Regex;

use super::rows::{Layout, UNMARKED};
use super::{BoardCode, Rows};
use crate::emit::{Demand, compiled, function};
use crate::parser::{Page, Parser, any_numbers, fixed};
use crate::rule::Symbol;

/// Observations, each with the action that led to it.
type Evidence<'a> = [(&'a Page, Option<&'a str>)];

static TAG: LazyLock<Regex> = LazyLock::new(|| fixed(r"^\[[A-Za-z][\w ]{2,}\]"));

/// How a harness finds the latest drawing. On all the evidence, the board in it is the one that
/// [`Layout::read`] gives.
pub struct Drawing<'a> {
    layout: &'a Layout,
    speakers: Option<Speakers>,
    /// Whether rows of other widths count as part of it.
    takes_any_row: bool,
    /// From this many rows on, a line of words ends it.
    least_rows: usize,
    size: Size,
}

/// The tags that open the messages of a transcript.
#[derive(Clone)]
struct Speakers {
    /// What opens a message of the game's, with the line break before it.
    game: String,
    /// Matches the like for a player.
    players: Regex,
}

/// What held for the latest drawing throughout the evidence.
enum Size {
    /// The cells in each line, with 0 for a line that is no row of the board, such as a ruler.
    Fixed {
        widths: Vec<usize>,
        is_optional: bool,
    },
    /// It has rows enough for a board.
    Enough,
    Unknown,
}

impl<'a> Drawing<'a> {
    /// The strictest that every position bears out.
    pub fn of(layout: &'a Layout, evidence: &Evidence<'_>) -> Self {
        let boards = evidence.iter().map(|position| layout.read(position.0)).collect_vec();
        let height = layout.height + layout.below;
        let speakers = Speakers::find(layout, evidence).map(Some).into_iter().chain([None]);
        let fixed = |(speakers, takes_any_row, least_rows)| {
            let drawing = Self { layout, speakers, takes_any_row, least_rows, size: Size::Unknown };
            Some(Self { size: drawing.fixed_size(evidence, &boards)?, ..drawing })
        };
        iproduct!(speakers, [true, false], [1, height]).find_map(fixed).unwrap_or_else(|| {
            let is_whole = boards.iter().all(|rows| rows.len() == layout.height);
            let size = if is_whole { Size::Enough } else { Size::Unknown };
            Self { layout, speakers: None, takes_any_row: false, least_rows: height, size }
        })
    }

    fn fixed_size(&self, evidence: &Evidence<'_>, boards: &[Rows]) -> Option<Size> {
        let (mut usual, mut is_optional) = (None, false);
        for (position, board) in evidence.iter().zip(boards) {
            let drawn = self.latest(position.0.plain());
            let widths = drawn.iter().map(Vec::len).collect_vec();
            let rows = drawn.iter().rev().filter(|row| !row.is_empty()).skip(self.layout.below);
            if !rows.take(self.layout.height).eq(board.iter().rev()) {
                return None;
            } else if drawn.is_empty() {
                is_optional = true;
            } else if *usual.get_or_insert_with(|| widths.clone()) != widths {
                return None;
            }
        }
        Some(Size::Fixed { widths: usual?, is_optional })
    }

    pub fn python(&self, evidence: &Evidence<'_>, text: &str) -> BoardCode {
        let Layout { row, cell, any_row, height, below, marks } = self.layout;
        let (height, least) = (height + below, self.least_rows);
        let upper = if *below > 0 { format!("[:-{below}]") } else { String::new() };
        let other = if self.takes_any_row { "ANY_ROW" } else { "ROW" };
        let reading = [format!("return last_drawing({text}, ROW, CELL, {other}, {least})")];
        let patterns = [("ROW", row), ("CELL", cell), ("ANY_ROW", any_row)];
        let mut definitions = patterns.map(|(name, it)| compiled(name, it.as_str())).to_vec();
        definitions.push(function("@lru_cache(maxsize=64)\ndef read_rows(board)", "", &reading));
        definitions.extend(self.speakers.iter().flat_map(Speakers::python));
        let every = format!("drawings({text}, ROW, CELL, {height})");
        let is_fixed = matches!(self.size, Size::Fixed { is_optional: false, .. });
        BoardCode {
            latest: format!("[row for row in read_rows(board) if row][-{height}:]{upper}"),
            every: if *below > 0 { format!("[rows{upper} for rows in {every}]") } else { every },
            symbol: marks.as_ref().map(|marks| format!("s if s in {marks:?} else {UNMARKED:?}")),
            is_on_board: None,
            definitions,
            demand: self.demand(),
            symbols: is_fixed.then(|| self.symbols(evidence)),
        }
    }

    fn demand(&self) -> Option<Demand> {
        let height = self.layout.height + self.layout.below;
        match &self.size {
            Size::Fixed { widths, is_optional } => {
                let list = match widths.iter().all_equal_value() {
                    Ok(width) => format!("[{width}] * {}", widths.len()),
                    Err(_) => format!("{widths:?}"),
                };
                let test = if *is_optional {
                    format!("not in ([], {list})")
                } else {
                    format!("!= {list}")
                };
                let rows = widths.iter().filter(|&&width| width > 0).collect_vec();
                let cells = match rows.iter().all_equal_value() {
                    Ok(width) => width.to_string(),
                    Err(_) => rows.iter().join(", "),
                };
                Some(Demand {
                    unmet: format!("[len(row) for row in read_rows(board)] {test}"),
                    expected: format!(
                        "the latest board to have {} rows of {cells} cells",
                        rows.len()
                    ),
                })
            }
            Size::Enough => Some(Demand {
                unmet: format!("len(read_rows(board)) < {height}"),
                expected: format!("a board of {height} rows"),
            }),
            Size::Unknown => None,
        }
    }

    /// The symbols of the latest drawings, as they are drawn.
    fn symbols(&self, evidence: &Evidence<'_>) -> Vec<Symbol> {
        let (layout, speakers) =
            (&Layout { marks: None, ..self.layout.clone() }, self.speakers.clone());
        let plain = Drawing { layout, speakers, size: Size::Unknown, ..*self };
        evidence.iter().flat_map(|it| plain.latest(it.0.plain())).flatten().unique().collect()
    }

    /// What `last_drawing` gives in a harness.
    fn latest(&self, text: &str) -> Rows {
        let (mut rows, mut found) = (Rows::new(), 0);
        for line in self.lines_back(text) {
            if let Some(cells) = self.layout.cells(line) {
                rows.push(cells);
                found += 1;
            } else if self.takes_any_row && self.layout.is_any_row(line) {
                rows.push(Vec::new());
            } else if line.contains(char::is_alphanumeric) {
                if found >= self.least_rows {
                    break;
                } else if found == 0 && rows.len() == 1 {
                    rows.clear();
                }
            }
        }
        rows.reverse();
        rows
    }

    fn lines_back<'t>(&'t self, text: &'t str) -> Box<dyn Iterator<Item = &'t str> + 't> {
        let Some(Speakers { game, players }) = &self.speakers else {
            return Box::new(text.rsplit('\n'));
        };
        let starts = text.rmatch_indices(game.as_str()).map(|found| found.0 + 1).chain([0]);
        let messages = starts.scan(text.len(), |end, start| {
            Some(&text[start..std::mem::replace(end, start.saturating_sub(1))])
        });
        Box::new(messages.filter_map(|it| players.split(it).next()).flat_map(|it| it.rsplit('\n')))
    }
}

impl Speakers {
    /// A `lines_back` that passes over what players said.
    fn python(&self) -> [String; 2] {
        let body = [
            "end = len(board)\nwhile end > 0:".to_owned(),
            format!("    start = board.rfind({:?}, 0, end)", Symbol::new(&self.game)),
            r#"    yield from PLAYER_TAG.split(board[start + 1 : end])[0].split("\n")[::-1]"#
                .into(),
            "    end = start".into(),
        ];
        let purpose = "The game's own lines, the latest first. A player may draw a board too.";
        [
            compiled("PLAYER_TAG", self.players.as_str()),
            function("def lines_back(board)", purpose, &body),
        ]
    }

    /// The game's tag stands over its board, and a player's before the echo of an action.
    fn find(layout: &Layout, evidence: &Evidence<'_>) -> Option<Self> {
        let game = evidence.iter().find_map(|position| {
            let above =
                position.0.plain().rsplit('\n').skip_while(|line| layout.cells(line).is_none());
            Some(above.filter_map(|line| TAG.find(line)).next()?.as_str())
        })?;
        let players = evidence.iter().filter_map(|position| {
            let action = position.1?;
            position.0.plain().rsplit('\n').find_map(|line| {
                let tag = TAG.find(line)?;
                (line[tag.end()..].trim() == action).then_some(tag.as_str())
            })
        });
        let players = players.filter(|tag| *tag != game).unique().map(any_numbers);
        let players = players.sorted().dedup().map(|tag| format!(r"\n{tag} ")).join("|");
        let players = Regex::new(&players).ok().filter(|_| !players.is_empty())?;
        Some(Self { game: format!("\n{game}"), players })
    }
}
