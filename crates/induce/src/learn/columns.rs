//! A term's value on each example. Terms pair a few facts in many ways, so those are worked out once.

use std::cmp::Reverse;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Example, Examples};
use crate::rule::{Expr, Value};

/// About 50 MB.
const MOST_KEPT: usize = 2_000_000;

pub struct Columns<'a> {
    /// The legal ones first.
    examples: Vec<&'a Example<'a>>,
    /// By their debug text, since expressions have no hash.
    facts: FxHashMap<String, Vec<Value>>,
}

impl<'a> Columns<'a> {
    pub fn new(terms: &[Expr], examples: &'a Examples<'a>) -> Self {
        let examples = examples.legal.iter().chain(&examples.illegal).collect_vec();
        let operands = terms.iter().filter(|term| term.uses_move()).flat_map(|term| match term {
            Expr::Call(_, operands) if operands.len() == 2 => &operands[..],
            _ => &[],
        });
        let uses = operands.filter(|it| it.reads_lines()).into_group_map_by(|it| format!("{it:?}"));
        let shared = uses.into_iter().filter(|(_, uses)| uses.len() > 1);
        let commonest = shared.sorted_by_key(|(_, uses)| Reverse(uses.len()));
        let kept = commonest.take(MOST_KEPT / examples.len().max(1)).collect_vec();
        let plain = Self { examples, facts: FxHashMap::default() };
        let facts = kept.into_par_iter().map(|(key, uses)| (key, plain.of(uses[0]))).collect();
        Self { facts, ..plain }
    }

    pub fn of(&self, term: &Expr) -> Vec<Value> {
        let value =
            |term: &Expr, example: &Example<'_>| term.value(example.state, &example.arguments);
        if !term.uses_move() {
            let positions = self.examples.chunk_by(|a, b| std::ptr::eq(a.state, b.state));
            let repeated =
                |same: &[&Example<'_>]| std::iter::repeat_n(value(term, same[0]), same.len());
            return positions.flat_map(repeated).collect();
        }
        if let Expr::Call(op, operands) = term
            && let [a, b] = &operands[..]
            && term.reads_lines()
        {
            let operands = [a, b].map(|it| (it, self.facts.get(&format!("{it:?}"))));
            let apply = |(index, example): (usize, &&Example<'_>)| {
                let values = operands.map(|(operand, known)| {
                    known.map_or_else(|| value(operand, example), |known| known[index].clone())
                });
                (op.apply)(&values, example.state)
            };
            return self.examples.iter().enumerate().map(apply).collect();
        }
        self.examples.iter().map(|example| value(term, example)).collect()
    }
}
