//! One observation as a parser sees it.

use std::sync::{Mutex, OnceLock};

use harnesser_env::Text;
use harnesser_grammar::Move;
use rustc_hash::FxHashMap;

use super::StateParser;
use super::grid::Grid;
use super::grounding::at;
use super::layout::Rows;
use super::lines::Matches;
use crate::rule::{Symbol, Value};

pub struct State<'a> {
    pub parser: &'a StateParser,
    text: Text,
    pub side: Symbol,
    pub grid: Grid,
    past: OnceLock<Past>,
    opposite: OnceLock<Grid>,
    matches: Vec<OnceLock<Matches>>,
    answers: Mutex<FxHashMap<u64, bool>>,
}

/// What the earlier boards in an observation add.
pub struct Past {
    pub opening: Grid,
    /// The latest board that differs from the present one, or else that one.
    pub previous: Grid,
    /// Only the cells that have never changed.
    pub unchanged: Grid,
}

impl<'a> State<'a> {
    pub fn new(parser: &'a StateParser, text: &Text) -> Self {
        let matches = parser.lines.iter().map(|_| OnceLock::new()).collect();
        let mut state =
            Self { text: text.clone(), matches, ..Self::imagined(parser, Grid::default()) };
        if let Some(sides) = &parser.sides {
            let records = &state.matches(sides.line).records;
            let record = if sides.first { records.first() } else { records.last() };
            state.side = record.map_or(state.side, |record| *record[sides.field].symbol());
        }
        state.grid = state.grid_in(text);
        state
    }

    /// A board with no text behind it.
    pub fn imagined(parser: &'a StateParser, grid: Grid) -> Self {
        let (text, side, past, opposite, matches, answers) = Default::default();
        Self { parser, text, side, grid, past, opposite, matches, answers }
    }

    /// The same text and side, with another board.
    pub fn with_grid(&self, grid: Grid) -> Self {
        let matches = self.parser.lines.iter().map(|_| OnceLock::new()).collect();
        Self {
            text: self.text.clone(),
            side: self.side,
            matches,
            ..Self::imagined(self.parser, grid)
        }
    }

    /// The board and the side alone, which take far less memory.
    pub fn without_text(self) -> Self {
        Self { side: self.side, ..Self::imagined(self.parser, self.grid) }
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    /// The last board in `text`, as the player to move here would see it.
    pub fn grid_in(&self, text: &str) -> Grid {
        let view = |rows| Grid::view(self.parser, self.side, &rows);
        self.parser.layout.as_ref().map(|layout| view(layout.read(text))).unwrap_or_default()
    }

    /// The board as the other side sees it.
    pub fn opposite(&self) -> &Grid {
        self.opposite.get_or_init(|| {
            let mut grid = self.grid.clone();
            for cell in self.grid.cells() {
                grid.put(self.parser.across(cell), self.grid.at(cell).swapped());
            }
            grid
        })
    }

    pub fn past(&self) -> &Past {
        self.past.get_or_init(|| {
            let layout = self.parser.layout.as_ref();
            let boards = layout.map(|layout| layout.drawings(&self.text)).unwrap_or_default();
            let now = boards.first().cloned().unwrap_or_default();
            let mut unchanged = now.clone();
            for (row, symbols) in unchanged.iter_mut().enumerate() {
                for (column, symbol) in symbols.iter_mut().enumerate() {
                    if boards.iter().any(|board| at(board, (row as i32, column as i32)) != *symbol)
                    {
                        *symbol = Symbol::OFF_BOARD;
                    }
                }
            }
            let view =
                |rows: Option<&Rows>| Grid::view(self.parser, self.side, rows.unwrap_or(&now));
            Past {
                opening: view(boards.last()),
                previous: view(boards.iter().find(|board| **board != now)),
                unchanged: view(Some(&unchanged)),
            }
        })
    }

    pub fn matches(&self, line: usize) -> &Matches {
        self.matches[line].get_or_init(|| self.parser.lines[line].find(&self.text))
    }

    pub fn arguments(&self, play: &Move) -> Vec<Value> {
        self.parser.arguments(play, self.parser.turn(self.side))
    }

    /// Every move of one kind with its arguments, or none if there are too many to list.
    pub fn moves(&self, kind: usize) -> &'a [(Move, Vec<Value>)] {
        self.parser.moves(kind, self.parser.turn(self.side))
    }

    /// The answer to a costly question about this position, worked out once.
    pub fn remember(&self, key: u64, work_out: impl FnOnce() -> bool) -> bool {
        let answers = || self.answers.lock().expect("no holder panics");
        let known = answers().get(&key).copied();
        known.unwrap_or_else(|| {
            let answer = work_out();
            answers().insert(key, answer);
            answer
        })
    }
}
