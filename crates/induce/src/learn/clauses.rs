//! Conditions of the form "this or that", which every legal example meets.
//!
//! Covering finds one such choice as two cases. It seldom finds a second, which doubles the cases.

use std::cmp::Reverse;

use itertools::Itertools;
use rayon::prelude::*;

use super::cover::Conditions;
use super::literals::Literal;
use crate::rule::Expr;

const MOST_KEPT: usize = 24;
/// Enough that the same choice costs less as two cases, which are easier to put to the test.
const SURCHARGE: u32 = 16;
/// Each side alone must account for one in this many legal examples, or it only patches the other.
const RAREST_SIDE: u32 = 16;

impl Conditions<'_> {
    /// The clauses of two literals that best keep out what the guards let in.
    pub fn clauses(&self) -> Vec<Literal> {
        let (left, count) = (self.illegal_under(&self.guards()), self.legal.count());
        let is_partial = |it: &&Literal| {
            let missed = count - it.legal.count();
            missed > 2 && missed * RAREST_SIDE >= count && !left.within(&it.illegal)
        };
        let sides = self.literals.iter().filter(is_partial).collect_vec();
        // Most pairs fail on one of a few examples, which fit in a word.
        let digest = |it: &&Literal| {
            let spread = (0..64).map(|at| it.legal.has(at * count as usize / 64));
            spread.fold(0, |word, holds| word << 1 | u64::from(holds))
        };
        let digests = sides.iter().map(digest).collect_vec();
        let partners = |(at, a): (usize, &&Literal)| {
            let (missed, refused) = (self.legal.without(&a.legal), left.without(&a.illegal));
            let likely = digests[..at].iter().positions(|it| it | digests[at] == u64::MAX);
            let fitting = likely.filter(|&other| missed.within(&sides[other].legal));
            let ranked = fitting.map(|other| {
                let removed = refused.count() - refused.shared(&sides[other].illegal);
                (Reverse(1000 * removed / (a.cost + sides[other].cost + SURCHARGE)), other, at)
            });
            ranked.filter(|it| it.0 != Reverse(0)).min()
        };
        let pairs: Vec<_> = sides.par_iter().enumerate().filter_map(partners).collect();
        let clause = |(_, a, b): (_, usize, usize)| Literal {
            test: Expr::Either(vec![sides[a].test.clone(), sides[b].test.clone()]),
            cost: sides[a].cost + sides[b].cost + SURCHARGE,
            legal: self.legal.clone(),
            illegal: sides[a].illegal.or(&sides[b].illegal),
        };
        let best = pairs.into_iter().sorted().map(clause);
        best.unique_by(|it| it.illegal.and(&left)).take(MOST_KEPT).collect()
    }
}
