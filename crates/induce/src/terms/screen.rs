//! Quick ways to rule out most of the tests that a production could make, before any is run.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::enumerator::Term;
use crate::rule::{Expr, Value, ops};

/// How many examples of each label are looked at.
const HALF: usize = 64;

type Lanes = [i32; 2 * HALF];

/// What is kept of a term's column.
pub enum Digest {
    /// The legal examples first, with each label's repeated to fill its half.
    Numbers(Box<Lanes>),
    /// A Bloom filter of its words.
    Words([u64; 8]),
    Other,
}

impl Digest {
    pub fn of(term: &Term, legal: usize) -> Self {
        let (legal, illegal) = term.column.split_at(legal);
        match legal.first().zip(illegal.first()) {
            Some((Value::Number(_), _)) => Self::Numbers(Box::new(std::array::from_fn(|at| {
                let half = [legal, illegal][at / HALF];
                half[at % HALF % half.len()].number().clamp(-30_000, 30_000) as i32
            }))),
            Some((Value::Symbol(_) | Value::List(_), _)) => {
                let mut bits = [0; 8];
                for word in term.column.iter().flat_map(Value::members) {
                    let Value::Symbol(word) = word else { return Self::Other };
                    let bit = (FxBuildHasher.hash_one(word.as_str()) % 512) as usize;
                    bits[bit / 64] |= u64::from(!word.as_str().is_empty()) << (bit % 64);
                }
                Self::Words(bits)
            }
            _ => Self::Other,
        }
    }
}

/// Whether `template` compares two things that have no word in common.
pub fn is_mismatched(template: &Expr, fillers: &[&Digest]) -> bool {
    let comparisons = [&ops::EQUAL, &ops::AMONG, &ops::WITHIN, &ops::IN_COMMON];
    matches!(
        (template, template.parts(), fillers),
        (Expr::Call(op, _), [Expr::Argument(_), Expr::Argument(_)], [Digest::Words(a), Digest::Words(b)])
            if comparisons.contains(op) && a.iter().zip(b).all(|(a, b)| a & b == 0)
    )
}

/// For a comparison of sums and products, a bit for each legal example that meets it, and the same
/// for the illegal ones. A number meets the range that it has in the legal examples.
pub fn compared(template: &Expr, fillers: &[&Digest]) -> Option<[u64; 2]> {
    fn bits(holds: impl Fn(usize) -> bool) -> [u64; 2] {
        [0, HALF]
            .map(|start| (0..HALF).fold(0, |bits, at| bits | u64::from(holds(start + at)) << at))
    }
    match (template, template.parts()) {
        (Expr::Call(op, _), [a, b]) if [&ops::AT_MOST, &ops::EQUAL].contains(op) => {
            let (a, b, is_bound) = (lanes(a, fillers)?, lanes(b, fillers)?, **op == ops::AT_MOST);
            Some(bits(|at| a[at] == b[at] || is_bound && a[at] < b[at]))
        }
        (Expr::Call(..), _) => {
            let numbers = lanes(template, fillers)?;
            let (low, high) = (numbers[..HALF].iter().min()?, numbers[..HALF].iter().max()?);
            Some(bits(|at| (low..=high).contains(&&numbers[at])))
        }
        _ => None,
    }
}

fn lanes(term: &Expr, fillers: &[&Digest]) -> Option<Lanes> {
    match (term, term.parts()) {
        (Expr::Argument(at), _) if let Digest::Numbers(lanes) = fillers[*at] => Some(**lanes),
        (Expr::Constant(Value::Number(number)), _) => Some([*number as i32; 2 * HALF]),
        (Expr::Call(op, _), [a]) if **op == ops::ABS => Some(lanes(a, fillers)?.map(i32::abs)),
        (Expr::Call(op, _), [a, b]) => {
            let (a, b) = (lanes(a, fillers)?, lanes(b, fillers)?);
            match op.name {
                "plus" => Some(std::array::from_fn(|at| a[at] + b[at])),
                "minus" => Some(std::array::from_fn(|at| a[at] - b[at])),
                "times" => Some(std::array::from_fn(|at| a[at] * b[at])),
                _ => None,
            }
        }
        _ => None,
    }
}

/// How well a test that holds on these examples tells their labels apart. It counts most if every
/// legal one falls on one side.
pub fn merit([legal, illegal]: [u64; 2]) -> u32 {
    let gap = legal.count_ones().abs_diff(illegal.count_ones());
    if [0, u64::MAX].contains(&legal) { 3 * gap } else { gap }
}
