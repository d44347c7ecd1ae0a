//! Finding whose turn it is and whose pieces are whose, so that one rule serves every side.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};

use super::board::{Rows, at, cells};
use super::moves::Sample;
use super::{FieldKind, Page, Relation};
use crate::rule::{Cell, Symbol, Value};
use crate::statistics::information;

const MAX_SIDES: usize = 6;

/// Where the text says which side is to move, and what each side's view of the board is.
#[derive(Clone, Debug)]
pub struct Sides {
    pub relation: usize,
    pub field: usize,
    /// Whether the first such line counts, as in a greeting, or the last.
    pub first: bool,
    /// For each side, the role that it sees in each symbol that somebody owns.
    pub roles: BTreeMap<Symbol, BTreeMap<Symbol, Symbol>>,
    /// The side that faces the other way, and how the board is turned for it.
    pub turned: Option<(Symbol, Turn)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    FlipRows,
    FlipColumns,
    Transpose,
}

impl Turn {
    /// `last` is the board's last row and column; for a step it is zero.
    pub fn apply(self, (row, column): Cell, last: Cell) -> Cell {
        match self {
            Self::FlipRows => (last.0 - row, column),
            Self::FlipColumns => (row, last.1 - column),
            Self::Transpose => (column, row),
        }
    }
}

impl Sides {
    /// `anchor` gives the first cell that a sample's move names.
    pub fn find(
        pages: &[&Page],
        samples: &[Sample<'_>],
        relations: &[Relation],
        anchor: impl Fn(&Sample<'_>) -> Option<Cell>,
    ) -> Option<Self> {
        let marks = samples.iter().map(|sample| marks(sample, anchor(sample))).collect_vec();
        let mut best: Option<(f64, Self, Vec<Symbol>)> = None;
        for (index, relation) in relations.iter().enumerate() {
            let found = pages.iter().map(|page| relation.parser.read(page)).collect_vec();
            let fields = relation
                .fields
                .iter()
                .positions(|it| matches!(it, FieldKind::Number | FieldKind::Word));
            for (field, first) in iproduct!(fields, [true, false]) {
                let side = |records: &Vec<Vec<Value>>| {
                    let record = if first { records.first() } else { records.last() };
                    record.map_or(Symbol::default(), |record| *record[field].symbol())
                };
                let sides = found.iter().map(side).collect_vec();
                let count = sides.iter().unique().count();
                let players = information(sides.iter().zip(samples.iter().map(|it| it.player)));
                let pieces =
                    sides.iter().zip(&marks).filter_map(|(s, marks)| Some((s, marks.last()?)));
                // A greeting is the safest: nothing a player types can come before it.
                let greeting = if first && !relation.recurs { 0.02 } else { 0.0 };
                let score = 0.3 * players + information(pieces) + greeting - 0.05 * count as f64;
                let telling = players > 0.9 || score > 0.2;
                if telling
                    && count <= MAX_SIDES
                    && best.as_ref().is_none_or(|best| score > best.0 + 1e-9)
                {
                    let roles = BTreeMap::new();
                    best = Some((
                        score,
                        Self { relation: index, field, first, roles, turned: None },
                        sides,
                    ));
                }
            }
        }
        let (_, mut found, sides) = best?;
        found.roles = roles(samples, &sides, &marks);
        found.turned = turned(samples, &sides, anchor);
        Some(found)
    }
}

/// The symbols that a move shows to be the mover's: one it lifted, and those it put down.
fn marks(sample: &Sample<'_>, anchor: Option<Cell>) -> Vec<Symbol> {
    let changes = sample.changes();
    let vacated = changes.iter().find(|change| Some(change.0) == anchor);
    let travelled =
        vacated.filter(|from| changes.iter().any(|to| to.2 == from.1 && to.0 != from.0));
    let named = travelled.map(|from| from.1).or(vacated.map(|change| change.2));
    let marks = changes.iter().map(|change| change.2).unique().chain(named);
    marks.filter(|mark| *mark != Symbol::OFF_BOARD).collect()
}

fn roles(
    samples: &[Sample<'_>],
    sides: &[Symbol],
    marks: &[Vec<Symbol>],
) -> BTreeMap<Symbol, BTreeMap<Symbol, Symbol>> {
    let mut users: BTreeMap<Symbol, Vec<Symbol>> = BTreeMap::new();
    for (side, marks) in sides.iter().zip(marks) {
        marks.iter().for_each(|mark| users.entry(*mark).or_default().push(*side));
    }
    let mut owned: BTreeMap<Symbol, Vec<Symbol>> = BTreeMap::new();
    for (symbol, users) in users.iter().sorted_by_key(|users| std::cmp::Reverse(users.1.len())) {
        let main = users.iter().counts().into_iter().find(|side| side.1 * 10 >= users.len() * 9);
        if let Some((side, _)) = main {
            owned.entry(*side).or_default().push(*symbol);
        }
    }
    let names = owned.values().next().cloned().unwrap_or_default();
    let several_kinds = owned.values().any(|symbols| symbols.len() > 1);
    // Where cells show two things, a symbol is no one's piece.
    let is_layered = users.keys().any(Symbol::is_layered);
    if is_layered || owned.len() < 2 || owned.values().any(|symbols| symbols.len() > 12) {
        return BTreeMap::new();
    }
    let move_patterns = move_patterns(samples);
    let kinds: BTreeMap<Symbol, Symbol> = owned
        .values()
        .flat_map(|symbols| pair_up(symbols, &names, &move_patterns, &samples[0].rows))
        .collect();
    let role = |mine: bool, symbol: Symbol| {
        let kind = kinds[&symbol];
        Symbol::new(&match (several_kinds, mine) {
            (false, true) => "mine".into(),
            (false, false) => "theirs".into(),
            (true, true) => format!("my {}", kind.as_str()),
            (true, false) => format!("their {}", kind.as_str()),
        })
    };
    let view = |viewer: &Symbol| {
        let each = owned.iter().flat_map(|(owner, symbols)| {
            symbols.iter().map(move |&symbol| (symbol, role(owner == viewer, symbol)))
        });
        (*viewer, each.collect())
    };
    sides.iter().map(view).collect()
}

/// How far, in rows and columns, each symbol has been seen to travel.
fn move_patterns(samples: &[Sample<'_>]) -> BTreeSet<(Symbol, Cell)> {
    let from_tos = |sample: &Sample<'_>| {
        let changes = sample.changes();
        let pairs = iproduct!(&changes, &changes).filter(|(from, to)| from.1 == to.2);
        let size = |a: Cell, b: Cell| ((a.0 - b.0).abs().min(3), (a.1 - b.1).abs().min(3));
        pairs.map(|(from, to)| (from.1, size(from.0, to.0))).collect_vec()
    };
    samples.iter().flat_map(from_tos).collect()
}

/// Gives each of a side's `symbols` the name of its counterpart among the first side's `names`.
fn pair_up(
    symbols: &[Symbol],
    names: &[Symbol],
    move_patterns: &BTreeSet<(Symbol, Cell)>,
    opening: &Rows,
) -> Vec<(Symbol, Symbol)> {
    let faces = |a: Symbol, b: Symbol| {
        let mut places = cells(opening).filter(|&cell| at(opening, cell) == a).peekable();
        let across = |(row, column): Cell| at(opening, (opening.len() as i32 - 1 - row, column));
        places.peek().is_some() && places.all(|cell| across(cell) == b)
    };
    let likeness = |(a, b): &(Symbol, Symbol)| {
        let (x, y) = (a.as_str(), b.as_str());
        let shared = x.chars().zip(y.chars()).filter(|pair| pair.0 == pair.1).count();
        let move_pattern =
            |of: Symbol| move_patterns.iter().filter(move |it| it.0 == of).map(|it| it.1);
        let either = move_pattern(*a).chain(move_pattern(*b)).collect_vec();
        let alike = 10 * either.iter().duplicates().count() / either.iter().unique().count().max(1);
        std::cmp::Reverse((x.eq_ignore_ascii_case(y), shared, faces(*a, *b), alike))
    };
    // The sort is stable, so what nothing else tells apart is paired by how often it moves.
    let mut pairs: Vec<(Symbol, Symbol)> = Vec::new();
    for pair in iproduct!(symbols.iter().copied(), names.iter().copied()).sorted_by_key(likeness) {
        if pairs.iter().all(|made| made.0 != pair.0 && made.1 != pair.1) {
            pairs.push(pair);
        }
    }
    let name = |symbol: &Symbol| pairs.iter().find(|pair| pair.0 == *symbol).map(|pair| pair.1);
    symbols.iter().map(|symbol| (*symbol, name(symbol).unwrap_or(*symbol))).collect()
}

/// The turn that makes the second side's moves look like the first's, if they do not already.
fn turned(
    samples: &[Sample<'_>],
    sides: &[Symbol],
    anchor: impl Fn(&Sample<'_>) -> Option<Cell>,
) -> Option<(Symbol, Turn)> {
    let (front, back) = sides.iter().unique().collect_tuple()?;
    let steps = |side: &Symbol| {
        let own = samples.iter().zip(sides).filter(|pair| pair.1 == side).map(|pair| pair.0);
        let steps = own.filter_map(|sample| {
            let from = anchor(sample)?;
            let changed = sample.changes().into_iter().filter(move |change| change.0 != from);
            Some(changed.map(move |(to, ..)| ((to.0 - from.0).signum(), (to.1 - from.1).signum())))
        });
        steps.flatten().collect_vec()
    };
    let (ours, theirs) = (steps(front), steps(back));
    let overlap = |turn: Option<Turn>| {
        let seen = theirs.iter().map(|&step| turn.map_or(step, |turn| turn.apply(step, (0, 0))));
        let seen = seen.counts();
        let shared = ours.iter().counts().into_iter().map(|(step, count)| {
            (count * theirs.len()).min(seen.get(step).unwrap_or(&0) * ours.len())
        });
        shared.sum::<usize>() as f64 / (ours.len() * theirs.len()).max(1) as f64
    };
    let rows = &samples[0].rows;
    let even = rows.iter().map(Vec::len).all_equal();
    let square = rows.first().is_some_and(|row| row.len() == rows.len());
    let turns = [Turn::Transpose, Turn::FlipColumns, Turn::FlipRows];
    let turns = turns.into_iter().filter(|turn| even && (square || *turn != Turn::Transpose));
    let (gain, turn) =
        turns.map(|turn| (overlap(Some(turn)), turn)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (gain > overlap(None) + 0.13).then_some((*back, turn))
}
