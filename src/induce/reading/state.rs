//! One observation as a reading sees it.

use std::sync::{Mutex, OnceLock};

use rustc_hash::FxHashMap;

use super::Reading;
use super::grounding::{at, cells};
use super::layout::Rows;
use super::lines::Matches;
use crate::induce::rule::{Cell, Symbol, Value};
use crate::syntax::Move;

/// The board from the mover's side: turned to face forward, with roles in place of pieces.
#[derive(Default)]
pub struct Grid {
    symbols: Rows,
    owners: Rows,
}

impl Grid {
    pub fn at(&self, cell: Cell) -> Symbol {
        at(&self.symbols, cell)
    }

    /// `mine` or `theirs` for any kind of piece, and otherwise the symbol itself.
    pub fn owner(&self, cell: Cell) -> Symbol {
        at(&self.owners, cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        cells(&self.symbols)
    }
}

pub struct State<'a> {
    pub reading: &'a Reading,
    text: &'a str,
    pub side: Symbol,
    pub grid: Grid,
    matches: Vec<OnceLock<Matches>>,
    answers: Mutex<FxHashMap<u64, bool>>,
}

impl<'a> State<'a> {
    pub fn new(reading: &'a Reading, text: &'a str) -> Self {
        let matches = reading.lines.iter().map(|_| OnceLock::new()).collect();
        let (side, grid, answers) = Default::default();
        let mut state = Self { reading, text, side, grid, matches, answers };
        if let Some(sides) = &reading.sides {
            let records = &state.matches(sides.line).records;
            let record = if sides.first { records.first() } else { records.last() };
            state.side = record.map_or(side, |record| *record[sides.field].symbol());
        }
        if let Some(layout) = &reading.layout {
            state.grid = state.view(&layout.read(text));
        }
        state
    }

    fn view(&self, drawn: &Rows) -> Grid {
        let roles = self.reading.sides.as_ref().and_then(|sides| sides.roles.get(&self.side));
        let mut symbols = drawn.clone();
        for cell in cells(drawn) {
            let source =
                self.reading.turn(self.side).map(|it| it.apply(cell, self.reading.last_cell()));
            let symbol = at(drawn, source.unwrap_or(cell));
            symbols[cell.0 as usize][cell.1 as usize] =
                *roles.and_then(|roles| roles.get(&symbol)).unwrap_or(&symbol);
        }
        let owner = |symbol: &Symbol| match symbol.as_str() {
            role if role.starts_with("my ") => Symbol::new("mine"),
            role if role.starts_with("their ") => Symbol::new("theirs"),
            _ => *symbol,
        };
        let owners = symbols.iter().map(|row| row.iter().map(owner).collect()).collect();
        Grid { symbols, owners }
    }

    pub fn matches(&self, line: usize) -> &Matches {
        self.matches[line].get_or_init(|| self.reading.lines[line].find(self.text))
    }

    pub fn arguments(&self, play: &Move) -> Vec<Value> {
        self.reading.arguments(play, self.reading.turn(self.side))
    }

    /// Every move of one kind with its arguments, or none if there are too many to list.
    pub fn moves(&self, kind: usize) -> &'a [(Move, Vec<Value>)] {
        self.reading.moves(kind, self.reading.turn(self.side))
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
