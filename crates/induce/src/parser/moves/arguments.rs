//! The arguments of a move: what its slots name on the board, and its numbers, words and lists.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use harnesser_grammar::{Domain, Shape};
use itertools::Itertools;

use crate::parser::board::Extent;
use crate::rule::{Cell, Value};

/// A row or column as `offset + sign * slot`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub slot: usize,
    pub sign: i32,
    pub offset: i32,
}

impl Axis {
    fn of(self, values: &[i32]) -> i32 {
        self.offset + self.sign * values[self.slot]
    }

    /// Every way to lay the slot's range along `length` cells.
    pub fn fits(shape: &Shape, slot: usize, length: i32) -> Vec<Self> {
        let (low, high) = shape.slots[slot].range().into_inner();
        // A board whose size varies may not have been seen at its largest.
        let starts = 0..(length - (high - low)).clamp(i32::from(high - low == length), 24);
        let both = |start| {
            [
                Self { slot, sign: 1, offset: start - low },
                Self { slot, sign: -1, offset: start + high },
            ]
        };
        starts.flat_map(both).collect()
    }
}

/// One argument of a move, and the slots that it is written with.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// With an axis missing, the slot names a whole line, and this is its first cell.
    Square {
        row: Option<Axis>,
        column: Option<Axis>,
    },
    /// A cell by its number, counted along the rows from the top or from the bottom.
    Numbered {
        slot: usize,
        first: i32,
        upward: bool,
    },
    /// A block by its number, then a cell of that block.
    Nested {
        slot: usize,
        first: i32,
        side: i32,
    },
    /// A cell that only play shows to be the one that these values name.
    Table {
        slots: Vec<usize>,
        cells: BTreeMap<Vec<i32>, Cell>,
    },
    /// A word that stands for a direction.
    Step {
        slot: usize,
        steps: Vec<Cell>,
    },
    Number(usize),
    /// Slots written as one token, in lower case.
    Word(Vec<usize>),
    /// The name of an object, in lower case only if the game takes any.
    Name(usize),
    /// A decimal, as a count of its smallest place.
    Decimal(usize),
    /// What one slot, or several as one token, hold in each item of a list.
    Numbers(usize),
    Words(Vec<usize>),
}

impl Argument {
    pub fn slots(&self) -> Vec<usize> {
        match self {
            Self::Square { row, column } => {
                row.iter().chain(column).map(|axis| axis.slot).sorted().collect()
            }
            Self::Nested { slot, .. } => vec![*slot, slot + 1],
            Self::Numbered { slot, .. }
            | Self::Step { slot, .. }
            | Self::Number(slot)
            | Self::Name(slot)
            | Self::Decimal(slot)
            | Self::Numbers(slot) => {
                vec![*slot]
            }
            Self::Word(slots) | Self::Words(slots) | Self::Table { slots, .. } => slots.clone(),
        }
    }

    pub fn is_cell(&self) -> bool {
        matches!(
            self,
            Self::Square { .. } | Self::Numbered { .. } | Self::Nested { .. } | Self::Table { .. }
        )
    }

    /// Whether `cell` is the one `named`, or lies in the line that that stands for.
    pub fn covers(&self, named: Cell, cell: Cell) -> bool {
        match self {
            Self::Square { row: None, .. } => named.1 == cell.1,
            Self::Square { column: None, .. } => named.0 == cell.0,
            _ => named == cell,
        }
    }

    /// To name a whole line says less than to name a cell.
    pub fn precision(&self) -> f64 {
        let is_line =
            matches!(self, Self::Square { row: None, .. } | Self::Square { column: None, .. });
        if is_line { 0.6 } else { 1.0 }
    }

    /// The values with which each slot names a place on the board, whether or not play has used them.
    pub fn reach(&self, extent: &Extent) -> Vec<(usize, RangeInclusive<i32>)> {
        let along = |axis: &Option<Axis>, length: usize| {
            let Axis { slot, sign, offset } = (*axis)?;
            let (a, b) = (-offset * sign, (length as i32 - 1 - offset) * sign);
            Some((slot, a.min(b)..=a.max(b)))
        };
        match self {
            Self::Square { row, column } => {
                let width = extent.iter().map(|row| row.end as usize).max().unwrap_or(0);
                along(row, extent.len()).into_iter().chain(along(column, width)).collect()
            }
            Self::Numbered { slot, first, .. } => {
                vec![(
                    *slot,
                    *first..=first + extent.iter().map(|row| row.len()).sum::<usize>() as i32 - 1,
                )]
            }
            _ => Vec::new(),
        }
    }

    pub fn value(&self, shape: &Shape, values: &[i32], extent: &Extent) -> Value {
        match self {
            Self::Square { row, column } => {
                let of = |axis: &Option<Axis>| axis.map_or(0, |axis| axis.of(values));
                (of(row), of(column)).into()
            }
            Self::Numbered { slot, first, upward } => {
                let mut index = values[*slot] - first;
                for step in 0..extent.len() {
                    let row = if *upward { extent.len() - 1 - step } else { step };
                    if let Some(column) = extent[row].clone().nth(index as usize) {
                        return (row as i32, column).into();
                    }
                    index -= extent[row].len() as i32;
                }
                (-9, -9).into()
            }
            Self::Nested { slot, first, side } => {
                let (outer, inner) = (values[*slot] - first, values[slot + 1] - first);
                let inside = [outer, inner].iter().all(|index| (0..side * side).contains(index));
                let cell = (outer / side * side + inner / side, outer % side * side + inner % side);
                if inside { cell } else { (-9, -9) }.into()
            }
            Self::Table { slots, cells } => {
                let key = slots.iter().map(|&slot| values[slot]).collect_vec();
                cells.get(&key).copied().unwrap_or((-9, -9)).into()
            }
            Self::Name(slot) => {
                match (&shape.slots[*slot], shape.slots[*slot].spell(values[*slot])) {
                    (slot, name) if slot.any_case => Value::text(&name.to_lowercase()),
                    (_, name) => Value::text(&name),
                }
            }
            Self::Step { slot, steps } => steps[values[*slot] as usize].into(),
            Self::Number(slot) | Self::Decimal(slot) => values[*slot].into(),
            Self::Numbers(slot) => shape.column(values, *slot).collect(),
            Self::Words(slots) => {
                let mut items = vec![String::new(); shape.column(values, slots[0]).count()];
                for &slot in slots {
                    let (place, is_apart) = (
                        &shape.slots[slot],
                        slot != slots[0] && !shape.gaps[slot].usual.is_empty(),
                    );
                    for (item, value) in items.iter_mut().zip(shape.column(values, slot)) {
                        item.extend(is_apart.then_some(' '));
                        *item += &if place.is_numeric() {
                            value.to_string()
                        } else {
                            place.spell(value)
                        };
                    }
                }
                items.iter().map(|item| Value::text(&item.to_lowercase())).collect()
            }
            Self::Word(slots) => {
                let spelled = slots.iter().map(|&slot| shape.slots[slot].spell(values[slot]));
                Value::text(&spelled.collect::<String>().to_lowercase())
            }
        }
    }
}

/// The arguments for the `free` slots of `shape`, which come once, and for all that repeat.
pub fn off_the_board(shape: &Shape, free: &[usize]) -> Vec<Argument> {
    let mut arguments = Vec::new();
    for name in names(shape, (0..shape.slots.len()).filter(|&slot| shape.repeat_of(slot).is_none()))
    {
        let choices = name
            .iter()
            .copied()
            .filter(|&slot| shape.slots[slot].keyword().is_none())
            .collect_vec();
        if name.len() == 2 && !choices.is_empty() && choices.iter().all(|slot| free.contains(slot))
        {
            arguments.push(Argument::Word(name));
        }
        arguments.extend(choices.into_iter().filter(|slot| free.contains(slot)).map(|slot| {
            match shape.slots[slot].domain {
                Domain::Numbers(_) => Argument::Number(slot),
                Domain::Names(_) => Argument::Name(slot),
                Domain::Decimals(_) => Argument::Decimal(slot),
                Domain::Letters { .. } | Domain::Words { .. } => Argument::Word(vec![slot]),
            }
        }));
    }
    for repeat in &shape.repeats {
        let whole = repeat.slots.clone().collect_vec();
        let singles = whole.iter().map(|&slot| vec![slot]);
        let columns =
            [whole.clone()].into_iter().chain(names(shape, repeat.slots.clone())).chain(singles);
        for slots in columns.unique() {
            match slots[..] {
                [slot] if shape.slots[slot].is_numeric() => arguments.push(Argument::Numbers(slot)),
                [slot] if shape.slots[slot].keyword().is_some() && whole.len() > 1 => {}
                _ => arguments.push(Argument::Words(slots)),
            }
        }
    }
    arguments
}

/// `slots` in groups that are written as one name, as those of `7H` and `b2` are.
fn names(shape: &Shape, slots: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
    let is_mark = |slot: usize| matches!(&shape.slots[slot].domain, Domain::Words { words, .. } if words.iter().all(|it| it.is_ascii() && !it.contains(char::is_alphanumeric)));
    let touches =
        |&a: &usize, &b: &usize| b == a + 1 && shape.gaps[b].usual.is_empty() && !is_mark(b);
    slots.collect_vec().chunk_by(touches).map(<[_]>::to_vec).collect()
}
