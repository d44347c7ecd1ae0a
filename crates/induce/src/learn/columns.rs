//! A term's value on each example. Terms pair a few facts in many ways, so those are worked out once.

use std::borrow::Cow;
use std::cmp::Reverse;

use itertools::{Itertools, izip};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Example, Examples};
use crate::rule::{Expr, Value};

/// About 200 MB.
const MOST_KEPT: usize = 8_000_000;

pub struct Columns<'a> {
    /// The legal ones first.
    examples: Vec<&'a Example<'a>>,
    facts: FxHashMap<&'a Expr, Vec<Value>>,
}

/// The operands of `term` that read facts, and theirs in turn.
fn operands<'a>(term: &'a Expr, found: &mut Vec<&'a Expr>) {
    if let Expr::Call(_, parts) = term {
        for part in parts.iter().filter(|part| part.reads_facts()) {
            found.push(part);
            if part.parts().len() > 1 {
                operands(part, found);
            }
        }
    }
}

impl<'a> Columns<'a> {
    pub fn new(terms: &'a [Expr], examples: &'a Examples<'a>) -> Self {
        let (examples, mut all) =
            (examples.legal.iter().chain(&examples.illegal).collect_vec(), Vec::new());
        terms.iter().for_each(|term| operands(term, &mut all));
        let shared = all.into_iter().counts().into_iter().filter(|it| it.1 > 1);
        let commonest = shared.sorted_by_key(|it| Reverse(it.1)).map(|it| it.0);
        let kept = commonest.take(MOST_KEPT / examples.len().max(1)).collect_vec();
        let plain = Self { examples, facts: FxHashMap::default() };
        Self { facts: kept.into_par_iter().map(|it| (it, plain.of(it))).collect(), ..plain }
    }

    pub fn of(&self, term: &Expr) -> Vec<Value> {
        let value = |example: &Example<'_>| term.value(example.state, &example.arguments);
        if let Expr::Call(op, parts) = term
            && let [a, b] = &parts[..]
            && term.reads_facts()
        {
            let [a, b] = [a, b].map(|it| {
                self.facts.get(it).map_or_else(|| Cow::Owned(self.of(it)), Cow::Borrowed)
            });
            let apply = |(example, a, b): (&&Example<'_>, &Value, &Value)| {
                (op.apply)(&[a.clone(), b.clone()], example.state)
            };
            return izip!(&self.examples, &*a, &*b).map(apply).collect();
        } else if term.uses_move() {
            return self.examples.iter().map(|example| value(example)).collect();
        }
        let positions = self.examples.chunk_by(|a, b| std::ptr::eq(a.state, b.state));
        positions.flat_map(|same| std::iter::repeat_n(value(same[0]), same.len())).collect()
    }
}
