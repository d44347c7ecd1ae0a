//! Finding a short rule that allows the legal examples and none of the illegal ones.
//!
//! Conditions that every legal move meets become guards. Cases are then grown one at a time, each
//! covering as many of the remaining legal moves as it can, and the whole is shortened.

mod bits;
mod literals;
mod shorten;

use itertools::Itertools;
use rayon::prelude::*;

use self::bits::Bits;
use self::literals::{Literal, literals};
use super::reading::State;
use super::rule::{Expr, Rule, Value};
use crate::stop::Stop;

const MAX_CASES: usize = 16;
const MAX_CONDITIONS: usize = 9;
const BEAM_WIDTH: usize = 6;
/// How many legal examples each case is also grown from, to find what the beam overlooks.
const SEEDS: usize = 6;

pub struct Example<'a> {
    pub state: &'a State<'a>,
    pub arguments: Vec<Value>,
}

/// A rule that allows no illegal example. It leaves out the legal ones that it cannot explain.
pub fn learn(terms: &[Expr], legal: &[Example<'_>], illegal: &[Example<'_>], stop: &Stop) -> Rule {
    if legal.is_empty() {
        return Rule::default();
    }
    let table = Table {
        literals: literals(terms, legal, illegal),
        legal: legal.iter().map(|_| true).collect(),
        illegal: illegal.iter().map(|_| true).collect(),
    };
    // Guards found first may be coincidences that crowd out the real conditions, so try both ways.
    let drafts =
        [true, false].into_par_iter().map(|guarded| table.shorten(table.cover(guarded, stop)));
    let best = drafts.min_by_key(|draft| table.badness(draft)).expect("two drafts");

    let tests = |literals: &[usize]| {
        let literals = literals.iter().map(|&index| &table.literals[index]);
        let cheap_first = |literal: &&Literal| {
            let test = &literal.test;
            (test.looks_ahead(), test.uses_position(), literal.cost / 2, literal.illegal.count())
        };
        literals.sorted_by_key(cheap_first).map(|literal| literal.test.clone()).collect()
    };
    Rule { guards: tests(&best.guards), cases: best.cases.iter().map(|case| tests(case)).collect() }
}

struct Table {
    literals: Vec<Literal>,
    legal: Bits,
    illegal: Bits,
}

/// A rule, as indices into the table's literals.
#[derive(Clone)]
struct Draft {
    guards: Vec<usize>,
    cases: Vec<Vec<usize>>,
}

/// A case being grown, with the examples that it still allows.
#[derive(Clone)]
struct Growth {
    literals: Vec<usize>,
    legal: Bits,
    illegal: Bits,
}

impl Table {
    fn legal_under(&self, literals: &[usize]) -> Bits {
        literals.iter().fold(self.legal.clone(), |left, &at| left.and(&self.literals[at].legal))
    }

    fn illegal_under(&self, literals: &[usize]) -> Bits {
        literals.iter().fold(self.illegal.clone(), |left, &at| left.and(&self.literals[at].illegal))
    }

    fn cost(&self, literals: &[usize]) -> u32 {
        literals.iter().map(|&at| self.literals[at].cost + 4).sum()
    }

    fn uncovered(&self, cases: &[Vec<usize>]) -> Bits {
        cases.iter().fold(self.legal.clone(), |left, case| left.without(&self.legal_under(case)))
    }

    fn badness(&self, draft: &Draft) -> u32 {
        let cases: u32 = draft.cases.iter().map(|case| self.cost(case) + 4).sum();
        self.cost(&draft.guards) + cases + 40 * self.uncovered(&draft.cases).count()
    }

    fn cover(&self, guarded: bool, stop: &Stop) -> Draft {
        let guards = if guarded { self.guards() } else { Vec::new() };
        let illegal = self.illegal_under(&guards);
        let mut draft = Draft { guards, cases: Vec::new() };
        let mut far_fetched = 0;
        while draft.cases.len() < MAX_CASES && far_fetched < 2 {
            let legal = self.uncovered(&draft.cases);
            if legal.is_empty() || stop.is_due() && !draft.cases.is_empty() {
                break;
            }
            let start = Growth { literals: Vec::new(), legal, illegal: illegal.clone() };
            let Some(case) = self.best_case(&start) else { break };
            // Long cases that each explain little mean that the real condition cannot be said.
            let covered = self.legal_under(&case).shared(&start.legal);
            far_fetched += usize::from(case.len() >= 5 && covered * 5 < start.legal.count());
            draft.cases.push(case);
        }
        draft
    }

    fn guards(&self) -> Vec<usize> {
        let necessary = self.literals.iter().positions(|literal| literal.legal == self.legal);
        let necessary = necessary.collect_vec();
        let mut guards = Vec::new();
        loop {
            let left = self.illegal_under(&guards);
            let removed = |at: usize| left.count() - left.shared(&self.literals[at].illegal);
            let worth =
                |&at: &usize| u64::from(removed(at)) * 1000 / u64::from(self.cost(&[at]) + 12);
            match necessary.iter().copied().rev().max_by_key(worth) {
                Some(best) if removed(best) > 0 => guards.push(best),
                _ => return guards,
            }
        }
    }

    fn best_case(&self, start: &Growth) -> Option<Vec<usize>> {
        let stride = start.legal.count() as usize / SEEDS + 1;
        let seeds = start.legal.members().step_by(stride).map(Some).chain([None]).collect_vec();
        let grown = seeds.into_par_iter().flat_map_iter(|seed| self.grow(start, seed));
        let cases: Vec<_> = grown.map(|case| self.trim(case, &start.illegal)).collect();
        let worth = |case: &Vec<usize>| {
            let covered = f64::from(self.legal_under(case).shared(&start.legal));
            let overall = f64::from(self.legal_under(case).count());
            (covered + 0.02 * overall) / f64::from(self.cost(case) + 40)
        };
        cases.into_iter().rev().max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }

    /// Cases that allow no illegal example, by beam search, or greedily while keeping `seed`.
    fn grow(&self, start: &Growth, seed: Option<usize>) -> Vec<Vec<usize>> {
        let width = if seed.is_some() { 1 } else { BEAM_WIDTH };
        let purity =
            |legal: u32, illegal: u32| (f64::from(legal) / f64::from(legal + illegal)).log2();
        let baseline = purity(start.legal.count(), start.illegal.count());
        let (mut beam, mut finished) = (vec![start.clone()], Vec::new());
        for _ in 0..=MAX_CONDITIONS {
            let (done, growing): (Vec<_>, Vec<_>) =
                beam.into_iter().partition(|it| it.illegal.is_empty());
            finished.extend(done.into_iter().map(|growth| growth.literals));
            let mut steps = Vec::new();
            for (parent, growth) in growing.iter().enumerate() {
                let (legal_before, illegal_before) = (growth.legal.count(), growth.illegal.count());
                let floor =
                    if seed.is_some() { purity(legal_before, illegal_before) } else { baseline };
                for (at, literal) in self.literals.iter().enumerate() {
                    if seed.is_some_and(|seed| !literal.legal.has(seed)) {
                        continue;
                    }
                    let legal = growth.legal.shared(&literal.legal);
                    let illegal =
                        if legal > 0 { growth.illegal.shared(&literal.illegal) } else { continue };
                    if illegal < illegal_before {
                        let gain = f64::from(legal) * (purity(legal, illegal) - floor);
                        let cost = self.cost(&growth.literals) / 4 + literal.cost;
                        steps.push((gain / f64::from(cost + 50), parent, at, (legal, illegal)));
                    }
                }
            }
            let best = steps.into_iter().k_smallest_by(4 * width, |a, b| {
                b.0.total_cmp(&a.0).then((a.1, a.2).cmp(&(b.1, b.2)))
            });
            let extend = |(_, parent, at, _): (f64, usize, usize, _)| {
                let (growth, literal) = (&growing[parent], &self.literals[at]);
                Growth {
                    literals: [&growth.literals[..], &[at]].concat(),
                    legal: growth.legal.and(&literal.legal),
                    illegal: growth.illegal.and(&literal.illegal),
                }
            };
            beam = best.unique_by(|step| step.3).take(width).map(extend).collect();
        }
        finished
    }

    /// `case` without the conditions that it does not need to keep out `illegal`, dearest first.
    fn trim(&self, mut case: Vec<usize>, illegal: &Bits) -> Vec<usize> {
        for dropped in case.clone().into_iter().sorted().rev() {
            let rest = case.iter().copied().filter(|&at| at != dropped).collect_vec();
            if !self.illegal_under(&rest).meets(illegal) {
                case = rest;
            }
        }
        case
    }
}
