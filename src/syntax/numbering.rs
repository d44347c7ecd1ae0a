//! Games that take a square by name or by number, `[a2 a3]` or `[15 10]`, for the same move.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::outcome::outcome;
use super::shape::{Domain, Shape};
use crate::env::GameSource;
use crate::{Result, seed};

const MAX_ACTIONS: u64 = 25_000;
const POSITIONS: usize = 3;

/// A second notation in which one number stands for a letter and a number, row after row.
#[derive(Clone, Debug)]
pub(crate) struct Numbering {
    pub shape: Shape,
    pub width: i32,
    pub rows: RangeInclusive<i32>,
    pub first: i32,
    /// Whether counting starts in the row with the highest number.
    pub descending: bool,
}

impl Numbering {
    /// The numbering by which `numbered` is only another way to write `named`, if there is one.
    pub fn find(
        game: &dyn GameSource,
        named: &Shape,
        numbered: &Shape,
        seed: u64,
    ) -> Result<Option<Self>> {
        let is_number = |domain: &Domain| matches!(domain, Domain::Numbers(_));
        let squares = named.slots.iter().tuples().all(|(letter, number)| {
            matches!(letter.domain, Domain::Letters { .. }) && is_number(&number.domain)
        });
        let numbers = numbered.slots.iter().all(|slot| is_number(&slot.domain));
        let paired = named.slots.len() == 2 * numbered.slots.len();
        if !(squares && numbers && paired) || named.size() > MAX_ACTIONS {
            return Ok(None);
        }
        let (width, rows) = (named.slots[0].range().end() + 1, named.slots[1].range());
        let numbering = |(first, descending)| Self {
            shape: numbered.clone(),
            width,
            rows: rows.clone(),
            first,
            descending,
        };
        let mut live = iproduct!([0, 1], [false, true]).map(numbering).collect_vec();
        let actions = named.all().map(|values| named.spell(&values)).collect_vec();
        let mut env = game.start(seed::training_episode(seed, "numbering", 0))?;
        for _ in 0..POSITIONS {
            let Some(legal) = env.probe(&actions)?.iter().position(|&legal| legal) else { break };
            let values = named.parse(&actions[legal]).expect("a shape reads what it spells");
            let expected = outcome(env.as_mut(), &actions[legal], &[])?;
            for numbering in std::mem::take(&mut live) {
                if outcome(env.as_mut(), &numbering.spell(&values), &[])? == expected {
                    live.push(numbering);
                }
            }
            if env.step(&actions[legal])?.done {
                break;
            }
        }
        Ok(live.into_iter().exactly_one().ok())
    }

    /// The named squares' values, for an action written in numbers.
    pub fn parse(&self, action: &str) -> Option<Vec<i32>> {
        let square = |number: i32| {
            let index = number - self.first;
            let (row, column) = (index.div_euclid(self.width), index.rem_euclid(self.width));
            [column, if self.descending { self.rows.end() - row } else { self.rows.start() + row }]
        };
        Some(self.shape.parse(action)?.into_iter().flat_map(square).collect())
    }

    pub fn spell(&self, squares: &[i32]) -> String {
        let number = |(column, row): (&i32, &i32)| {
            let row = if self.descending { self.rows.end() - row } else { row - self.rows.start() };
            self.first + row * self.width + column
        };
        self.shape.spell(&squares.iter().tuples().map(number).collect_vec())
    }
}
