//! Conditions that play a move out in the mind. Each runs on a smaller rule, learned beforehand.

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::{Cell, Expr, Symbol, Value};
use crate::parser::{Grid, State, StateParser};

/// How many entries a search for a completed board may try.
pub const MOST_ENTRIES: usize = 2000;

/// What it takes for a piece to be open to capture.
#[derive(Debug, PartialEq)]
pub struct Threat {
    /// The mover's piece in question.
    pub royal: Symbol,
    pub background: Symbol,
    /// Whether the piece on the first argument could take the one on the second.
    pub takes: Expr,
    /// Other cells that a move empties, and when.
    pub clears: Vec<(Expr, Expr)>,
}

impl Threat {
    /// Whether the royal piece could be taken once the piece on `from` had gone to `to`.
    pub fn follows(&self, state: &State<'_>, from: Cell, to: Cell) -> bool {
        if !state.grid.has(from) || !state.grid.has(to) {
            return false;
        }
        let (parser, from_to) = (state.parser, [from.into(), to.into()]);
        let mut grid = state.opposite().clone();
        let piece = grid.at(parser.across(from));
        let cleared = self.clears.iter().filter(|(_, when)| when.holds(state, &from_to));
        for cell in cleared.map(|(cell, _)| cell.value(state, &from_to).cell()).chain([from]) {
            grid.put(parser.across(cell), self.background);
        }
        grid.put(parser.across(to), piece);

        let (royal, mine) = (self.royal.swapped(), Symbol::new("mine"));
        let Some(royal) = grid.cells().find(|&cell| grid.at(cell) == royal) else { return false };
        let reply = State::imagined(parser, grid);
        let mut pieces = reply.grid.cells().filter(|&cell| reply.grid.owner(cell) == mine);
        pieces.any(|cell| self.takes.holds(&reply, &[cell.into(), royal.into()]))
    }

    /// Whether the from-to move's piece would attack the other side's royal piece, or a cell it might flee to.
    pub fn is_made_by(&self, state: &State<'_>, from_to: &[Value]) -> bool {
        let (mut grid, royal) = (state.grid.clone(), self.royal.swapped());
        grid.put(from_to[0].cell(), self.background);
        grid.put(from_to[1].cell(), state.grid.at(from_to[0].cell()));
        let Some((row, column)) = grid.cells().find(|&cell| grid.at(cell) == royal) else {
            return false;
        };
        let after = State::imagined(state.parser, grid);
        let beside = (-2..=2).map(|step| (row, column + step));
        let mut open =
            beside.filter(|&cell| [royal, self.background].contains(&after.grid.at(cell)));
        open.any(|cell| self.takes.holds(&after, &[from_to[1].clone(), cell.into()]))
    }
}

/// A board whose blanks are all to be filled with numbers.
pub struct Puzzle {
    pub background: Symbol,
    pub numbers: Vec<i64>,
    /// Whether the second argument may be written on the first.
    pub fits: Expr,
    solutions: Mutex<FxHashMap<Grid, Arc<Grid>>>,
}

impl Puzzle {
    pub fn new(background: Symbol, numbers: Vec<i64>, fits: Expr) -> Self {
        Self { background, numbers, fits, solutions: Mutex::default() }
    }

    /// The `opening` board completed, or an empty one if no way is found.
    pub fn solution(&self, parser: &StateParser, opening: &Grid) -> Arc<Grid> {
        let solutions = || self.solutions.lock().expect("no holder panics");
        let known = solutions().get(opening).cloned();
        known.unwrap_or_else(|| {
            let solution = Arc::new(self.solve(parser, opening).unwrap_or_default());
            solutions().insert(opening.clone(), solution.clone());
            solution
        })
    }

    /// Depth first, always at a blank with the fewest options.
    fn solve(&self, parser: &StateParser, opening: &Grid) -> Option<Grid> {
        let mut waiting = vec![opening.clone()];
        for _ in 0..MOST_ENTRIES {
            let state = State::imagined(parser, waiting.pop()?);
            let mut tightest: Option<(Cell, Vec<i64>)> = None;
            for cell in state.grid.cells().filter(|&cell| state.grid.at(cell) == self.background) {
                let fits = |n: &i64| self.fits.holds(&state, &[cell.into(), Value::Number(*n)]);
                let options: Vec<_> = self.numbers.iter().copied().filter(fits).collect();
                let settled = options.len() < 2;
                if tightest.as_ref().is_none_or(|best| options.len() < best.1.len()) {
                    tightest = Some((cell, options));
                }
                if settled {
                    break;
                }
            }
            let Some((cell, options)) = tightest else { return Some(state.grid) };
            for number in options {
                let mut grid = state.grid.clone();
                grid.put(cell, Symbol::new(&number.to_string()));
                waiting.push(grid);
            }
        }
        None
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        (&self.numbers, &self.fits) == (&other.numbers, &other.fits)
    }
}

impl std::fmt::Debug for Puzzle {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.fits.fmt(formatter)
    }
}
