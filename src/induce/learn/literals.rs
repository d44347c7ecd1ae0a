//! Turning terms into yes-or-no conditions, each with the examples on which it holds.

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::{Example, Examples};
use crate::induce::rule::{Expr, Value, call};
use crate::stop::Stop;

/// A term with more values than this is compared only with the most telling of them.
const MAX_CONSTANTS: usize = 20;

pub struct Literal {
    pub test: Expr,
    pub cost: u32,
    /// The legal and the illegal examples on which it holds.
    pub legal: Bits,
    pub illegal: Bits,
}

/// Every condition on `terms`. Of those that the examples cannot tell apart, only the cheapest.
pub fn literals(terms: &[Expr], examples: &Examples<'_>, stop: &Stop) -> Vec<Literal> {
    let terms = terms.par_iter().filter(|_| !stop.is_due());
    let all: Vec<Literal> =
        terms.flat_map_iter(|term| of_term(term, &examples.legal, &examples.illegal)).collect();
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

fn of_term(term: &Expr, legal: &[Example<'_>], illegal: &[Example<'_>]) -> Vec<Literal> {
    let (on_legal, on_illegal) = (column(term, legal), column(term, illegal));
    let frequencies =
        on_legal.iter().chain(&on_illegal).fold(FxHashMap::default(), |mut seen, value| {
            *seen.entry(value).or_insert(0_usize) += 1;
            seen
        });
    if frequencies.len() < 2 {
        return Vec::new();
    }
    // Comparing small ranks is far quicker than comparing values.
    let values = frequencies.keys().copied().sorted().collect_vec();
    let rank_of: FxHashMap<&Value, usize> = values.iter().copied().zip(0..).collect();
    let ranks = |column: &[Value]| column.iter().map(|value| rank_of[value]).collect_vec();
    let (on_legal, on_illegal) = (ranks(&on_legal), ranks(&on_illegal));

    let mut literals = Vec::new();
    let mut add = |test: Expr, ranks: std::ops::RangeInclusive<usize>, surcharge: u32| {
        for (test, wanted) in [(test.negated(), false), (test, true)] {
            let holds =
                |column: &[usize]| column.iter().map(|it| ranks.contains(it) == wanted).collect();
            let (legal, illegal): (Bits, Bits) = (holds(&on_legal), holds(&on_illegal));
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
    let constant = |rank: usize| Expr::Constant(values[rank].clone());
    let commonest =
        (0..values.len()).sorted_by_key(|&rank| std::cmp::Reverse(frequencies[values[rank]]));
    let commonest = commonest.take(MAX_CONSTANTS).collect_vec();
    for &rank in &commonest {
        add(call!(EQUAL, term, constant(rank)), rank..=rank, 0);
    }
    if let (Value::Number(_), Some((&low, &high))) =
        (values[0], on_legal.iter().minmax().into_option())
    {
        for rank in commonest.into_iter().chain([high]).chain(low.checked_sub(1)).unique() {
            // A bound that only the largest legal value seen suggests is often a coincidence.
            let arbitrary = u32::from(values[rank].number().abs() > 2);
            add(call!(AT_MOST, term, constant(rank)), 0..=rank, arbitrary);
        }
    }
    literals
}

fn column(term: &Expr, examples: &[Example<'_>]) -> Vec<Value> {
    let value = |example: &Example<'_>| term.value(example.state, &example.arguments);
    if term.uses_move() {
        return examples.iter().map(value).collect();
    }
    let positions = examples.chunk_by(|a, b| std::ptr::eq(a.state, b.state));
    positions.flat_map(|same| std::iter::repeat_n(value(&same[0]), same.len())).collect()
}
