//! Finding what an action's slots mean on the board, from the cells that moves change.

use std::collections::BTreeMap;

use harnesser_grammar::{Domain, Move, Shape};
use itertools::{Itertools, iproduct};

use super::arguments::{Argument, Axis, off_the_board};
use crate::parser::board::{Extent, Rows, at, cells};
use crate::rule::{Cell, Symbol};
use crate::statistics::information;

pub const DIRECTIONS: [Cell; 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
/// The least score at which slots are believed to name something on the board.
pub const CONVINCING: f64 = 0.45;
/// From this score on, no table of places is looked for.
const PLAIN: f64 = 0.9;
const LARGEST_TABLE: usize = 80;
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

/// The arguments of the moves of one shape, and how well the board bears them out.
pub fn ground(
    kind: usize,
    shape: &Shape,
    samples: &[Sample<'_>],
    extent: &Extent,
) -> (Vec<Argument>, f64) {
    let judge = Judge::new(kind, shape, samples, extent);
    let places = places(shape, extent).into_iter().map(|place| (judge.score(&place), place));
    let mut places = places.collect_vec();
    if places.iter().all(|place| place.0 < PLAIN) {
        places.extend(judge.tables());
    }
    let worded = |&slot: &usize| matches!(shape.slots[slot].domain, Domain::Words { .. });
    let steps = shape.choices().filter(worded).filter_map(|slot| judge.directions(slot));
    let ranked = places.into_iter().chain(steps).filter(|scored| scored.0 >= CONVINCING);
    let ranked = ranked.sorted_by(|a, b| b.0.total_cmp(&a.0));

    let (mut arguments, mut total) = (Vec::<Argument>::new(), 0.0);
    let is_free = |arguments: &[Argument], slot: &usize| {
        arguments.iter().all(|argument| !argument.slots().contains(slot))
    };
    for (score, argument) in ranked {
        if argument.slots().iter().all(|slot| is_free(&arguments, slot)) {
            // A table could be made to fit the changes on any reading of a board.
            let is_table = matches!(argument, Argument::Table { .. });
            total += score * if is_table { 1.0 } else { argument.slots().len() as f64 };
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
pub fn places(shape: &Shape, extent: &Extent) -> Vec<Argument> {
    let (height, width) =
        (extent.len() as i32, extent.iter().map(|row| row.end).max().unwrap_or(0));
    let area = extent.iter().map(|row| row.len()).sum::<usize>();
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
    let counts = slots.iter().map(|&slot| shape.slots[slot].range().count()).collect_vec();
    let is_numbered = shape.is_synonym || counts.iter().any(|&it| it <= area && it * 2 > area);
    for (&slot, count) in slots.iter().zip(counts) {
        let range = shape.slots[slot].range();
        if count <= area && is_numbered {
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
    extent: &'a Extent,
    played: Vec<(&'a Move, Vec<Change>)>,
}

impl<'a> Judge<'a> {
    fn new(kind: usize, shape: &'a Shape, samples: &'a [Sample<'a>], extent: &'a Extent) -> Self {
        let played = samples.iter().filter_map(|it| Some((it.played.as_ref()?.0, it.changes())));
        let played = played.filter(|played| played.0.shape == kind).collect();
        Self { kind, shape, samples, extent, played }
    }

    /// High when moves change the cell named, or its symbol tells legal moves from illegal.
    fn score(&self, place: &Argument) -> f64 {
        let named = |play: &Move| place.value(self.shape, &play.values, self.extent).cell();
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

    /// For each run of slots, the cell that each of its values always changes, if all differ.
    fn tables(&self) -> impl Iterator<Item = (f64, Argument)> {
        let choices =
            self.shape.choices().filter(|&it| !self.shape.name_slots().contains(&it)).collect_vec();
        let runs =
            (1..=3).flat_map(|length| choices.windows(length).map(<[_]>::to_vec).collect_vec());
        runs.collect_vec().into_iter().filter_map(|slots| self.table(slots))
    }

    fn table(&self, slots: Vec<usize>) -> Option<(f64, Argument)> {
        let key = |play: &Move| slots.iter().map(|&slot| play.values[slot]).collect_vec();
        let by_key = self.played.iter().into_group_map_by(|played| key(played.0));
        let outcomes = |played: &[&(&Move, Vec<Change>)]| {
            let changes = played.iter().flat_map(|it| &it.1);
            changes.flat_map(|change| [(change.0, None), (change.0, Some(change.2))]).counts()
        };
        let usual = outcomes(&self.played.iter().collect_vec());
        let best = |own: &[&(&Move, Vec<Change>)]| {
            let counts = outcomes(own);
            let others = (self.played.len() - own.len()).max(1) as f64;
            let lift = |it| {
                counts[it] as f64 / own.len() as f64 - (usual[it] - counts[it]) as f64 / others
            };
            let always = |cell: Cell| counts[&(cell, None)] == own.len();
            let ranked =
                counts.keys().filter(|it| always(it.0)).sorted().map(|it| (lift(it), it.0));
            ranked.max_by(|a, b| a.0.total_cmp(&b.0))
        };
        let entries = by_key
            .iter()
            .sorted_by_key(|it| it.0)
            .map(|(key, own)| Some((key.clone(), best(own)?)));
        let entries: Vec<_> = entries.collect::<Option<_>>()?;
        let is_learned = (3..=LARGEST_TABLE).contains(&entries.len())
            && 4 * entries.len() <= self.played.len()
            && entries.iter().map(|it| it.1.1).all_unique();
        let lift = entries.iter().map(|it| it.1.0).sum::<f64>() / entries.len().max(1) as f64;
        let cells = entries.into_iter().map(|(key, (_, cell))| (key, cell)).collect();
        let table = Argument::Table { slots: slots.clone(), cells };
        // Of tables that fit, the one that needs fewest slots says most.
        is_learned
            .then(|| ((self.score(&table) + lift) / 2.0 - 0.1 * (slots.len() - 1) as f64, table))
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
            let is_carried = |a: &Change, b: &Change| {
                let has = |symbol: Symbol, mark: &str| symbol.as_str().split(' ').contains(&mark);
                let mut colours = a.1.as_str().split(' ').filter(|it| it.starts_with('~'));
                a.1 == b.2 && a.1 != background || colours.any(|it| !has(a.2, it) && has(b.2, it))
            };
            let carried = iproduct!(changes, changes).filter(|(a, b)| is_carried(a, b));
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
