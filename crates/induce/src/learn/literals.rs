//! Turning terms into yes-or-no conditions, each with the examples on which it holds.

use std::ops::RangeInclusive;

use harnesser_base::stop::Stop;
use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Examples;
use super::bits::Bits;
use super::columns::Columns;
use crate::rule::{Expr, Value, call};

/// A term with more values than this is compared only with the most telling of them.
const MAX_CONSTANTS: usize = 20;

pub struct Literal {
    pub test: Expr,
    pub cost: u32,
    /// The legal and the illegal examples on which it holds.
    pub legal: Bits,
    pub illegal: Bits,
}

impl Literal {
    /// Whether `other` holds on every example on which this does.
    pub fn implies(&self, other: &Self) -> bool {
        self.legal.within(&other.legal) && self.illegal.within(&other.illegal)
    }

    /// Whether `other` holds on no example on which this does.
    pub fn excludes(&self, other: &Self) -> bool {
        !self.legal.meets(&other.legal) && !self.illegal.meets(&other.illegal)
    }
}

/// Every condition on `terms`. Of those that the examples cannot tell apart, only the cheapest.
pub fn literals(terms: &[Expr], examples: &Examples<'_>, stop: &Stop) -> Vec<Literal> {
    let columns = Columns::new(terms, examples);
    let everyone =
        [&examples.legal, &examples.illegal].map(|all| all.iter().map(|_| true).collect());
    let terms = terms.par_iter().filter(|_| !stop.is_due());
    let all: Vec<Literal> =
        terms.flat_map_iter(|it| of_term(it, &columns.of(it), &everyone)).collect();
    let mut cheapest: FxHashMap<(&Bits, &Bits), usize> = FxHashMap::default();
    for (index, literal) in all.iter().enumerate() {
        let best = cheapest.entry((&literal.legal, &literal.illegal)).or_insert(index);
        if literal.cost < all[*best].cost {
            *best = index;
        }
    }
    let mut kept = vec![false; all.len()];
    cheapest.into_values().for_each(|index| kept[index] = true);
    let kept = all.into_iter().zip(kept).filter(|pair| pair.1).map(|pair| pair.0);
    kept.sorted_by_key(|literal| literal.cost).collect()
}

/// `everyone` is the set of all legal examples, and that of all illegal ones.
fn of_term(term: &Expr, column: &[Value], everyone: &[Bits; 2]) -> Vec<Literal> {
    if column.iter().all_equal() {
        return Vec::new();
    }
    let (values, frequencies, ranks) = ranked(column);
    let (on_legal, on_illegal) = ranks.split_at(everyone[0].count() as usize);

    let mut literals = Vec::new();
    let mut add = |test: Expr, ranks: RangeInclusive<u32>, surcharge: u32| {
        let holds = [on_legal, on_illegal].map(|column| Bits::of(column, |it| ranks.contains(&it)));
        let fails = [0, 1].map(|label| everyone[label].without(&holds[label]));
        for (test, wanted, [legal, illegal]) in
            [(test.negated(), false, fails), (test, true, holds)]
        {
            if !legal.is_empty() && (illegal.count() as usize) < on_illegal.len() {
                // Saying what a thing is beats saying what it is not.
                let cost = 2 * (test.cost() + surcharge) + u32::from(!wanted);
                literals.push(Literal { test, cost, legal, illegal });
            }
        }
    };
    if let Value::Truth(_) = values[0] {
        add(term.clone(), 1..=1, 0);
        return literals;
    }
    let constant = |rank: u32| Expr::Constant(values[rank as usize].clone());
    let commonest = (0..values.len() as u32)
        .sorted_by_key(|&rank| std::cmp::Reverse(frequencies[rank as usize]));
    let commonest = commonest.take(MAX_CONSTANTS).collect_vec();
    for &rank in &commonest {
        add(call!(EQUAL, term, constant(rank)), rank..=rank, 0);
    }
    if let (Value::Number(_), Some((&low, &high))) =
        (values[0], on_legal.iter().minmax().into_option())
    {
        for rank in commonest.into_iter().chain([high]).chain(low.checked_sub(1)).unique() {
            // A bound that only the largest legal value seen suggests is often a coincidence.
            let arbitrary = u32::from(values[rank as usize].number().abs() > 2);
            add(call!(AT_MOST, term, constant(rank)), 0..=rank, arbitrary);
        }
    }
    literals
}

/// The different values in order, how often each comes, and the place among them of each in
/// `column`. Comparing small ranks is far quicker than comparing values.
fn ranked(column: &[Value]) -> (Vec<&Value>, Vec<usize>, Vec<u32>) {
    let mut ids = FxHashMap::default();
    let mut id_of = |value| {
        let next = ids.len();
        *ids.entry(value).or_insert(next)
    };
    let mut column_ids = Vec::with_capacity(column.len());
    for same in column.chunk_by(|a, b| a == b) {
        column_ids.extend(std::iter::repeat_n(id_of(&same[0]), same.len()));
    }
    let (mut rank_of, mut frequencies) = (vec![0; ids.len()], vec![0; ids.len()]);
    let (values, order): (Vec<_>, Vec<_>) = ids.into_iter().sorted().unzip();
    order.into_iter().zip(0..).for_each(|(id, rank)| rank_of[id] = rank);
    let ranks = column_ids.into_iter().map(|id| rank_of[id]).collect_vec();
    ranks.iter().for_each(|&rank| frequencies[rank as usize] += 1);
    (values, frequencies, ranks)
}
