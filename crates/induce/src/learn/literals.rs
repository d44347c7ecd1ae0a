//! Turning terms into yes-or-no conditions, each with the examples on which it holds.

use std::ops::RangeInclusive;

use harnesser_base::stop::Stop;
use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Examples;
use super::bits::Bits;
use super::columns::Columns;
use crate::parser::StateParser;
use crate::rule::{Expr, Value, call};

/// A term with more values than this is compared only with the most telling of them.
const MAX_CONSTANTS: usize = 20;
/// A number that costs more than this to work out is compared with only a few.
const SIMPLE: u32 = 3;
const FEW_CONSTANTS: usize = 6;
/// Of more conditions than this, the cheapest and the most telling are kept.
const MAX_LITERALS: usize = 8_000;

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
    let Some(first) = examples.legal.first() else { return Vec::new() };
    let columns = Columns::new(terms, examples);
    let everyone: [Bits; 2] =
        [&examples.legal, &examples.illegal].map(|all| all.iter().map(|_| true).collect());
    let terms = terms.par_iter().filter(|_| !stop.is_due());
    let all: Vec<Literal> = terms
        .flat_map_iter(|it| of_term(it, &columns.of(it), &everyone, first.state.parser))
        .collect();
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
    let mut kept = kept.sorted_by_key(|literal| literal.cost).collect_vec();
    let dear = kept.split_off(kept.len().min(MAX_LITERALS / 2));
    let worth = |it: &Literal| {
        let [legal, illegal] = [(&it.legal, 0), (&it.illegal, 1)]
            .map(|(own, at)| f64::from(own.count()) / f64::from(everyone[at].count().max(1)));
        // As a guard it must hold of all that is legal, and as a case of nothing that is illegal.
        (legal - illegal).abs()
            + legal.powi(20) * (1.0 - illegal)
            + (1.0 - illegal).powi(20) * legal
    };
    let telling = dear.into_iter().sorted_by_cached_key(|it| {
        std::cmp::Reverse((1e6 * worth(it)) as u64 / u64::from(it.cost + 20))
    });
    kept.extend(telling.take(MAX_LITERALS / 2).sorted_by_key(|it| it.cost));
    kept
}

/// `everyone` is the set of all legal examples, and that of all illegal ones.
fn of_term(
    term: &Expr,
    column: &[Value],
    everyone: &[Bits; 2],
    parser: &StateParser,
) -> Vec<Literal> {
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
    // An intricate number with many values is compared with few, or it could single out any example.
    let is_amount = matches!(values[0], Value::Number(_))
        && values.len() > FEW_CONSTANTS
        && term.cost() > SIMPLE;
    let commonest =
        commonest.take(if is_amount { FEW_CONSTANTS } else { MAX_CONSTANTS }).collect_vec();
    let is_special = |rank: &u32| {
        values[*rank as usize].number().abs() < 2 || on_legal.iter().all(|it| it == rank)
    };
    let small = (0..values.len() as u32).filter(|rank| is_amount && is_special(rank));
    for rank in commonest.iter().copied().filter(|_| !is_amount).chain(small) {
        let is_object =
            matches!(values[rank as usize], Value::Symbol(it) if parser.objects.has(it.as_str()));
        add(
            call!(EQUAL, term, constant(rank)),
            rank..=rank,
            6 * u32::from(is_object && term.reads_facts()),
        );
    }
    if let (Value::Number(_), Some((&low, &high))) =
        (values[0], on_legal.iter().minmax().into_option())
    {
        let (least, most) = on_illegal.iter().copied().minmax().into_option().unwrap_or_default();
        let edges = [Some(high), low.checked_sub(1), Some(most), least.checked_sub(1)];
        let near_zero = (0..values.len() as u32)
            .filter(|&it| is_amount && values[it as usize].number().abs() < 4);
        for rank in
            commonest.into_iter().chain(edges.into_iter().flatten()).chain(near_zero).unique()
        {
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
