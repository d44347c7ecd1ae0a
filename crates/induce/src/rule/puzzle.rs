//! Completing a board by search, with a smaller rule that was learned beforehand.

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::{Cell, Expr, Symbol, Value};
use crate::parser::{Grid, State, StateParser};

/// How many entries a search for a completed board may try.
pub const MOST_ENTRIES: usize = 2000;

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

impl Eq for Puzzle {}

impl std::hash::Hash for Puzzle {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.fits.hash(state);
    }
}

impl std::fmt::Debug for Puzzle {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.fits.fmt(formatter)
    }
}
