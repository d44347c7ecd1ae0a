//! Learning what chance adds to a board after each move, and how often.

use std::cmp::Reverse;

use harnesser_base::seed::Rng;
use itertools::Itertools;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use crate::parser::Grid;
use crate::rule::Symbol;

/// More outcomes than this, or larger ones, are the work of something that the model has missed.
const MOST_OUTCOMES: usize = 8;
const MOST_ADDED: usize = 3;
const FEWEST_SIGHTINGS: usize = 5;
/// Where this share of moves is foreseen, the rest are rare effects and not chance.
const FORESEEABLE: f64 = 0.95;
/// The most that the mean place of an addition among the free cells, 0 to 1, may be from a half.
const LOPSIDED: f64 = 0.1;

/// Symbols that appear on cells that hold `onto`, each such cell as likely as the next.
#[derive(Clone)]
pub struct Chance {
    pub onto: Symbol,
    /// What appears at once, which may be nothing, and how often.
    pub outcomes: Vec<(Vec<Symbol>, f64)>,
}

impl Chance {
    /// From boards as a move's effects left them, each with the board that the game then showed.
    pub fn learn(boards: &[(Grid, &Grid)]) -> Option<Self> {
        let overwritten = boards.iter().flat_map(|(foreseen, shown)| {
            foreseen.symbols().zip(shown.symbols()).filter(|it| it.0 != it.1).map(|it| it.0)
        });
        let onto = overwritten.counts().into_iter().max_by_key(|it| (it.1, it.0))?.0;
        let with_room = boards.iter().filter(|it| it.0.find(onto).is_some());
        let seen = with_room.filter_map(|it| additions(onto, &it.0, it.1)).counts().into_iter();
        let seen = seen.filter(|it| it.1 >= FEWEST_SIGHTINGS && it.0.len() <= MOST_ADDED);
        let seen = seen.sorted_by_key(|it| (Reverse(it.1), it.0.clone())).take(MOST_OUTCOMES);
        let total = seen.clone().map(|it| it.1).sum::<usize>() as f64;
        let outcomes = seen.map(|(added, times)| (added, times as f64 / total)).collect_vec();

        let places = boards.iter().flat_map(|(foreseen, shown)| {
            let free = foreseen.cells().filter(|&it| foreseen.at(it) == onto).collect_vec();
            let filled = free.iter().positions(|&it| shown.at(it) != onto);
            filled.map(|place| (place as f64 + 0.5) / free.len() as f64).collect_vec()
        });
        let places = places.collect_vec();
        let is_even = (places.iter().sum::<f64>() / places.len() as f64 - 0.5).abs() < LOPSIDED;
        let is_common = outcomes.first().is_some_and(|it| !it.0.is_empty() || it.1 < FORESEEABLE);
        (is_even && is_common).then_some(Self { onto, outcomes })
    }

    pub fn explains(&self, foreseen: &Grid, shown: &Grid) -> bool {
        let is_full = foreseen.find(self.onto).is_none();
        let is_known = |added: Vec<Symbol>| is_full || self.outcomes.iter().any(|it| it.0 == added);
        additions(self.onto, foreseen, shown).is_some_and(is_known)
    }

    pub fn act(&self, grid: &mut Grid, rng: &mut Rng) {
        let Ok((added, _)) = self.outcomes.choose_weighted(rng, |it| it.1) else { return };
        let free = grid.cells().filter(|&cell| grid.at(cell) == self.onto);
        let mut cells = free.choose_multiple(rng, added.len());
        cells.shuffle(rng);
        cells.into_iter().zip(added).for_each(|(cell, symbol)| grid.put(cell, *symbol));
    }
}

/// What is new in `shown`, in order, unless something other than `onto` has changed.
fn additions(onto: Symbol, foreseen: &Grid, shown: &Grid) -> Option<Vec<Symbol>> {
    let changed = foreseen.symbols().zip(shown.symbols()).filter(|it| it.0 != it.1);
    changed.map(|(old, new)| (old == onto).then_some(new)).sorted().collect()
}
