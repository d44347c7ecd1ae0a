//! Finding what an action's slots mean on the board, from the cells that moves change.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use harnesser_grammar::{Domain, Move, Shape};
use itertools::{Itertools, iproduct};

use super::arguments::off_the_board;
use super::layout::Rows;
use crate::rule::{Cell, Symbol, Value};
use crate::statistics::information;

pub const DIRECTIONS: [Cell; 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
/// The least score at which slots are believed to name something on the board.
pub const CONVINCING: f64 = 0.45;
/// The least share of moves that must go the way a word is believed to point.
const STEADY: f64 = 0.7;
/// Fewer moves that change the board could all agree with a guess by chance.
const FEWEST_CHANGES: usize = 3;

/// A cell, with its symbols before and after a move.
type Change = (Cell, Symbol, Symbol);

/// One labelled position, with its board read.
pub struct Sample<'a> {
    pub player: usize,
    pub rows: Rows,
    pub labels: &'a [(Move, bool)],
    /// The move played, and the board that followed.
    pub played: Option<(&'a Move, Rows)>,
}

impl Sample<'_> {
    /// What the move played changed.
    pub fn changes(&self) -> Vec<Change> {
        let Some((_, after)) = &self.played else { return Vec::new() };
        let both = cells(&self.rows).map(|cell| (cell, at(&self.rows, cell), at(after, cell)));
        both.filter(|change| change.1 != change.2).collect()
    }
}

pub fn cells(rows: &Rows) -> impl Iterator<Item = Cell> + '_ {
    let row = |(r, row): (usize, &Vec<Symbol>)| (0..row.len()).map(move |c| (r as i32, c as i32));
    rows.iter().enumerate().flat_map(row)
}

pub fn at(rows: &Rows, (row, column): Cell) -> Symbol {
    let symbol = rows.get(row as usize).and_then(|row| row.get(column as usize));
    symbol.copied().unwrap_or(Symbol::OFF_BOARD)
}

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
    fn fits(shape: &Shape, slot: usize, length: i32) -> Vec<Self> {
        let (low, high) = shape.slots[slot].range().into_inner();
        let starts = 0..(length - (high - low)).min(24);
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
    /// A word that stands for a direction.
    Step {
        slot: usize,
        steps: Vec<Cell>,
    },
    Number(usize),
    /// Slots written as one token, in lower case.
    Word(Vec<usize>),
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
            | Self::Decimal(slot)
            | Self::Numbers(slot) => {
                vec![*slot]
            }
            Self::Word(slots) | Self::Words(slots) => slots.clone(),
        }
    }

    pub fn is_cell(&self) -> bool {
        matches!(self, Self::Square { .. } | Self::Numbered { .. } | Self::Nested { .. })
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
    pub fn reach(&self, widths: &[usize]) -> Vec<(usize, RangeInclusive<i32>)> {
        let along = |axis: &Option<Axis>, length: usize| {
            let Axis { slot, sign, offset } = (*axis)?;
            let (a, b) = (-offset * sign, (length as i32 - 1 - offset) * sign);
            Some((slot, a.min(b)..=a.max(b)))
        };
        match self {
            Self::Square { row, column } => {
                let width = widths.iter().copied().max().unwrap_or(0);
                along(row, widths.len()).into_iter().chain(along(column, width)).collect()
            }
            Self::Numbered { slot, first, .. } => {
                vec![(*slot, *first..=first + widths.iter().sum::<usize>() as i32 - 1)]
            }
            _ => Vec::new(),
        }
    }

    /// `widths` are those of the board's rows.
    pub fn value(&self, shape: &Shape, values: &[i32], widths: &[usize]) -> Value {
        match self {
            Self::Square { row, column } => {
                let of = |axis: &Option<Axis>| axis.map_or(0, |axis| axis.of(values));
                (of(row), of(column)).into()
            }
            Self::Numbered { slot, first, upward } => {
                let mut index = values[*slot] - first;
                for step in 0..widths.len() {
                    let row = if *upward { widths.len() - 1 - step } else { step };
                    if (0..widths[row] as i32).contains(&index) {
                        return (row as i32, index).into();
                    }
                    index -= widths[row] as i32;
                }
                (-9, -9).into()
            }
            Self::Nested { slot, first, side } => {
                let (outer, inner) = (values[*slot] - first, values[slot + 1] - first);
                let inside = [outer, inner].iter().all(|index| (0..side * side).contains(index));
                let cell = (outer / side * side + inner / side, outer % side * side + inner % side);
                if inside { cell } else { (-9, -9) }.into()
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

/// The arguments of the moves of one shape, and how well the board bears them out.
pub fn ground(
    kind: usize,
    shape: &Shape,
    samples: &[Sample<'_>],
    widths: &[usize],
) -> (Vec<Argument>, f64) {
    let judge = Judge::new(kind, shape, samples, widths);
    let places = places(shape, widths).into_iter().map(|place| (judge.score(&place), place));
    let worded = |&slot: &usize| matches!(shape.slots[slot].domain, Domain::Words { .. });
    let steps = shape.choices().filter(worded).filter_map(|slot| judge.directions(slot));
    let ranked = places.chain(steps).filter(|scored| scored.0 >= CONVINCING);
    let ranked = ranked.sorted_by(|a, b| b.0.total_cmp(&a.0));

    let (mut arguments, mut total) = (Vec::<Argument>::new(), 0.0);
    let is_free = |arguments: &[Argument], slot: &usize| {
        arguments.iter().all(|argument| !argument.slots().contains(slot))
    };
    for (score, argument) in ranked {
        if argument.slots().iter().all(|slot| is_free(&arguments, slot)) {
            total += score * argument.slots().len() as f64;
            arguments.push(argument);
        }
    }
    let free = shape.choices().filter(|slot| is_free(&arguments, slot)).collect_vec();
    total += free.iter().map(|&slot| judge.naming(slot)).filter(|it| *it >= STEADY).sum::<f64>();
    // Which block a move is in may matter as a number too.
    let nested = arguments.iter().filter(|argument| matches!(argument, Argument::Nested { .. }));
    arguments.extend(nested.map(|it| Argument::Number(it.slots()[0])).collect_vec());
    arguments.extend(off_the_board(shape, &free));
    // Places come first, so that a move's start and end are its first two arguments.
    arguments.sort_by_key(|argument| (!argument.is_cell(), argument.slots()[0]));
    (arguments, total)
}

/// Every way in which one slot, or two in a row, could name a cell or a line.
pub fn places(shape: &Shape, widths: &[usize]) -> Vec<Argument> {
    let (height, width) = (widths.len() as i32, widths.iter().max().map_or(0, |&w| w as i32));
    let area = widths.iter().sum::<usize>();
    let slots = shape.choices().filter(|&slot| shape.slots[slot].is_ordinal()).collect_vec();
    let mut places = Vec::new();
    for (&a, &b) in slots.iter().tuple_windows() {
        for (row, column) in [(a, b), (b, a)] {
            let axes = iproduct!(Axis::fits(shape, row, height), Axis::fits(shape, column, width));
            places.extend(axes.map(|(r, c)| Argument::Square { row: Some(r), column: Some(c) }));
        }
        let (side, range) = (height.isqrt(), shape.slots[a].range());
        if b == a + 1 && side * side == height && height == width && side > 1 {
            places.push(Argument::Nested { slot: a, first: *range.start(), side });
        }
    }
    for &slot in &slots {
        let (range, count) = (shape.slots[slot].range(), shape.slots[slot].range().count());
        if count <= area && (count * 2 > area || shape.is_synonym) {
            let firsts = [0, 1, *range.start()].into_iter().unique();
            let orders = iproduct!(firsts, [false, true]);
            places.extend(orders.map(|(first, upward)| Argument::Numbered { slot, first, upward }));
        }
        let column = |axis| Argument::Square { row: None, column: Some(axis) };
        let row = |axis| Argument::Square { row: Some(axis), column: None };
        places.extend(Axis::fits(shape, slot, width).into_iter().map(column));
        places.extend(Axis::fits(shape, slot, height).into_iter().map(row));
    }
    places
}

/// How far `count` moves account for their own changes. `is_hit` takes a move and a set of changes,
/// and those of some other move give the rate that chance alone would.
pub fn beyond_chance(count: usize, is_hit: impl Fn(usize, usize) -> bool) -> f64 {
    let hit_rate = |lag: usize| {
        (0..count).filter(|&own| is_hit(own, (own + lag) % count)).count() as f64
            / count.max(1) as f64
    };
    let chance = hit_rate(count / 2 + 1);
    ((hit_rate(0) - chance) / (1.0 - chance).max(0.1)).max(0.0)
}

struct Judge<'a> {
    kind: usize,
    shape: &'a Shape,
    samples: &'a [Sample<'a>],
    widths: &'a [usize],
    played: Vec<(&'a Move, Vec<Change>)>,
}

impl<'a> Judge<'a> {
    fn new(kind: usize, shape: &'a Shape, samples: &'a [Sample<'a>], widths: &'a [usize]) -> Self {
        let played = samples.iter().filter_map(|it| Some((it.played.as_ref()?.0, it.changes())));
        let played = played.filter(|played| played.0.shape == kind).collect();
        Self { kind, shape, samples, widths, played }
    }

    /// High when moves change the cell named, or its symbol tells legal moves from illegal.
    fn score(&self, place: &Argument) -> f64 {
        let named = |play: &Move| place.value(self.shape, &play.values, self.widths).cell();
        // A move that changes nothing, as turning up two unlike cards, points nowhere.
        let mut telling = self.played.iter().filter(|played| !played.1.is_empty()).collect_vec();
        if telling.len() < FEWEST_CHANGES {
            telling = self.played.iter().collect();
        }
        let explained = beyond_chance(telling.len(), |own, other| {
            telling[other].1.iter().any(|change| place.covers(named(telling[own].0), change.0))
        });

        let labelled = self.samples.iter().flat_map(|sample| {
            let on_range = |play: &Move| {
                self.shape.slots.iter().zip(&play.values).all(|(slot, v)| slot.range().contains(v))
            };
            let own =
                sample.labels.iter().filter(move |it| it.0.shape == self.kind && on_range(&it.0));
            own.map(|(play, legal)| ((sample.player, at(&sample.rows, named(play))), *legal))
        });
        // A symbol that all but decides legality outweighs changes, which may be another's view.
        let information = information(labelled);
        place.precision() * (explained + 0.7 * information + 0.5 * information.powi(4))
    }

    /// The share of moves that shift the symbol with which `slot` is written.
    fn naming(&self, slot: usize) -> f64 {
        let shifts = |(play, changes): &&(&Move, Vec<Change>)| {
            let name = self.shape.slots[slot].spell(play.values[slot]);
            changes.iter().any(|change| change.1.as_str().eq_ignore_ascii_case(&name))
        };
        self.played.iter().filter(shifts).count() as f64 / self.played.len().max(1) as f64
    }

    /// The direction in which each word of `slot` carries symbols, if they all differ.
    fn directions(&self, slot: usize) -> Option<(f64, Argument)> {
        let shown = self.samples.iter().flat_map(|sample| sample.rows.iter().flatten()).counts();
        let changed =
            self.played.iter().flat_map(|played| &played.1).map(|change| change.1).counts();
        let commonness =
            |symbol: &&Symbol| (shown[symbol] / self.samples.len(), changed.get(symbol), **symbol);
        let background = *shown.keys().copied().max_by_key(commonness)?;

        let mut votes: BTreeMap<(i32, usize), usize> = BTreeMap::new();
        for (play, changes) in &self.played {
            let carried =
                iproduct!(changes, changes).filter(|(a, b)| a.1 == b.2 && a.1 != background);
            let steps = carried.map(|(a, b)| (b.0.0 - a.0.0, b.0.1 - a.0.1));
            let in_line = steps.filter(|(r, c)| *r == 0 || *c == 0 || r.abs() == c.abs());
            let headings = in_line.map(|(r, c)| (r.signum(), c.signum())).unique();
            for direction in headings.filter_map(|step| DIRECTIONS.iter().position(|&d| d == step))
            {
                *votes.entry((play.values[slot], direction)).or_default() += 1;
            }
        }
        let best = |word| {
            let tally = (0..DIRECTIONS.len()).filter_map(|d| Some((*votes.get(&(word, d))?, d)));
            tally.max().map_or((0, (0, 0)), |(votes, direction)| (votes, DIRECTIONS[direction]))
        };
        let (votes, steps): (Vec<_>, Vec<_>) = self.shape.slots[slot].range().map(best).unzip();
        let moving = steps.iter().filter(|step| **step != (0, 0)).unique().count();
        let agreement = votes.iter().sum::<usize>() as f64 / self.played.len().max(1) as f64;
        (moving >= 2 && moving * 2 >= steps.len() && agreement >= STEADY)
            .then_some((agreement, Argument::Step { slot, steps }))
    }
}
