//! One observation as a parser sees it.

use std::sync::{Mutex, OnceLock};

use harnesser_env::Text;
use harnesser_grammar::{Move, names_in};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::board::{Rows, at};
use super::{Grid, Page, StateParser};
use crate::rule::{Cell, Symbol, Value};

pub struct State<'a> {
    pub parser: &'a StateParser,
    page: Page,
    pub side: Symbol,
    pub grid: Grid,
    past: OnceLock<Past>,
    names: OnceLock<Value>,
    facts: Vec<OnceLock<Vec<Vec<Value>>>>,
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
        let facts = parser.relations.iter().map(|_| OnceLock::new()).collect();
        let mut state =
            Self { page: Page::new(text), facts, ..Self::imagined(parser, Grid::default()) };
        if let Some(sides) = &parser.sides {
            let rows = state.rows(sides.relation);
            let row = if sides.first { rows.first() } else { rows.last() };
            state.side = row.map_or(state.side, |row| *row[sides.field].symbol());
        }
        state.grid = state.grid_on(&state.page);
        state
    }

    /// A board with no text behind it.
    pub fn imagined(parser: &'a StateParser, grid: Grid) -> Self {
        let (page, side, past, names, facts, answers) = Default::default();
        Self { parser, page, side, grid, past, names, facts, answers }
    }

    /// The same text and side, with another board.
    pub fn with_grid(&self, grid: Grid) -> Self {
        let facts = self.facts.iter().map(|_| OnceLock::new()).collect();
        Self {
            page: Page::new(self.text()),
            side: self.side,
            facts,
            ..Self::imagined(self.parser, grid)
        }
    }

    /// The board and the side alone, which take far less memory.
    pub fn without_text(self) -> Self {
        Self { side: self.side, ..Self::imagined(self.parser, self.grid) }
    }

    pub fn text(&self) -> &Text {
        &self.page.text
    }

    /// The last board on `page`, as the player to move here would see it.
    pub fn grid_on(&self, page: &Page) -> Grid {
        let view = |rows| Grid::view(self.parser, self.side, &rows);
        self.parser.board.as_ref().map(|board| view(board.read(page))).unwrap_or_default()
    }

    /// Where a cell of the drawing lies for the player to move.
    pub fn facing(&self, cell: Cell) -> Cell {
        self.parser.turn(self.side).map_or(cell, |_| self.parser.across(cell))
    }

    pub fn past(&self) -> &Past {
        self.past.get_or_init(|| {
            let boards =
                self.parser.board.as_ref().map(|it| it.drawings(&self.page)).unwrap_or_default();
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

    pub fn rows(&self, relation: usize) -> &[Vec<Value>] {
        self.facts[relation].get_or_init(|| self.parser.relations[relation].parser.read(&self.page))
    }

    /// A list of the names in the text, as they are written.
    pub fn names(&self) -> &Value {
        self.names.get_or_init(|| names_in(self.page.plain()).unique().map(Value::text).collect())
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
