//! Covering the legal examples: guards that all of them meet, then one case at a time.

use harnesser_base::stop::Stop;
use itertools::Itertools;
use rayon::prelude::*;

use super::bits::Bits;
use super::literals::Literal;

const MAX_CASES: usize = 16;
const MAX_CONDITIONS: usize = 9;
const BEAM_WIDTH: usize = 6;
/// How many legal examples each case is also grown from, to find what the beam overlooks.
const SEEDS: usize = 6;

/// The conditions to choose from, and the examples to be told apart.
#[derive(Clone)]
pub struct Conditions<'a> {
    pub literals: &'a [Literal],
    pub legal: Bits,
    pub illegal: Bits,
}

/// A rule, as indices into the table's literals.
#[derive(Clone, Default)]
pub struct Draft {
    pub guards: Vec<usize>,
    pub cases: Vec<Vec<usize>>,
}

/// A case being grown, with the examples that it still allows.
#[derive(Clone)]
pub struct Growth {
    pub literals: Vec<usize>,
    pub legal: Bits,
    pub illegal: Bits,
}

impl Conditions<'_> {
    pub fn legal_under(&self, literals: &[usize]) -> Bits {
        literals.iter().fold(self.legal.clone(), |left, &at| left.and(&self.literals[at].legal))
    }

    pub fn illegal_under(&self, literals: &[usize]) -> Bits {
        literals.iter().fold(self.illegal.clone(), |left, &at| left.and(&self.literals[at].illegal))
    }

    pub fn cost(&self, literals: &[usize]) -> u32 {
        literals.iter().map(|&at| self.literals[at].cost + 4).sum()
    }

    pub fn uncovered(&self, cases: &[Vec<usize>]) -> Bits {
        cases.iter().fold(self.legal.clone(), |left, case| left.without(&self.legal_under(case)))
    }

    pub fn badness(&self, draft: &Draft) -> u32 {
        let cases: u32 = draft.cases.iter().map(|case| self.cost(case) + 4).sum();
        self.cost(&draft.guards) + cases + 40 * self.uncovered(&draft.cases).count()
    }

    /// Adds cases to `draft` until it allows every legal example that can be explained.
    pub fn cover(&self, mut draft: Draft, stop: &Stop) -> Draft {
        let illegal = self.illegal_under(&draft.guards);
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

    pub fn guards(&self) -> Vec<usize> {
        let necessary = self.keeping(&self.legal);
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

    /// The literals that hold on all of `legal`.
    pub fn keeping(&self, legal: &Bits) -> Vec<usize> {
        self.literals.iter().positions(|literal| legal.within(&literal.legal)).collect()
    }

    /// An exception to `guards`, held to each that all its examples meet and to the opposite of each
    /// that they all break. It has so few examples that its shortest wording often lets in too much.
    pub fn confine(&self, mut exception: Vec<usize>, guards: &[usize]) -> Vec<usize> {
        let literal = |at: usize| &self.literals[at];
        let shared = self.keeping(&self.legal_under(&exception));
        // The exception's move may not be the one that a look ahead plays.
        for &guard in guards.iter().filter(|&&at| !literal(at).test.looks_ahead()) {
            let opposites =
                shared.iter().copied().filter(|&at| literal(at).excludes(literal(guard)));
            let widest = opposites.max_by_key(|&at| literal(at).illegal.count());
            if let Some(new) = shared.contains(&guard).then_some(guard).or(widest)
                && !exception.iter().any(|&old| literal(old).implies(literal(new)))
            {
                exception.retain(|&old| !literal(new).implies(literal(old)));
                exception.push(new);
            }
        }
        exception
    }

    /// Cases grown from `start`, whether or not they came to keep out every illegal example.
    pub fn growths(&self, start: &Growth) -> Vec<Growth> {
        let stride = start.legal.count() as usize / SEEDS + 1;
        let seeds =
            start.legal.clone().members().step_by(stride).map(Some).chain([None]).collect_vec();
        seeds.into_par_iter().flat_map_iter(|seed| self.grow(start, seed)).collect()
    }

    fn best_case(&self, start: &Growth) -> Option<Vec<usize>> {
        let sound = self.growths(start).into_iter().filter(|growth| growth.illegal.is_empty());
        let cases = sound.map(|growth| self.trim(growth.literals, &start.illegal)).collect_vec();
        let worth = |case: &Vec<usize>| {
            let covered = f64::from(self.legal_under(case).shared(&start.legal));
            let overall = f64::from(self.legal_under(case).count());
            (covered + 0.02 * overall) / f64::from(self.cost(case) + 40)
        };
        cases.into_iter().rev().max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }

    /// By beam search, or greedily while keeping `seed`.
    fn grow(&self, start: &Growth, seed: Option<usize>) -> Vec<Growth> {
        let width = if seed.is_some() { 1 } else { BEAM_WIDTH };
        let purity =
            |legal: u32, illegal: u32| (f64::from(legal) / f64::from(legal + illegal)).log2();
        let baseline = purity(start.legal.count(), start.illegal.count());
        let (mut beam, mut finished) = (vec![start.clone()], Vec::new());
        for _ in 0..=MAX_CONDITIONS {
            let (done, growing): (Vec<_>, Vec<_>) =
                beam.into_iter().partition(|it| it.illegal.is_empty());
            finished.extend(done);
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
            if beam.is_empty() {
                finished.extend(growing);
            }
        }
        finished.extend(beam.into_iter().filter(|growth| !growth.illegal.is_empty()));
        finished
    }

    /// `case` without the conditions that it does not need to keep out `illegal`, dearest first.
    pub fn trim(&self, mut case: Vec<usize>, illegal: &Bits) -> Vec<usize> {
        for dropped in case.clone().into_iter().sorted().rev() {
            let rest = case.iter().copied().filter(|&at| at != dropped).collect_vec();
            if !self.illegal_under(&rest).meets(illegal) {
                case = rest;
            }
        }
        case
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule::Expr;

    #[test]
    fn an_exception_keeps_the_guards_that_it_meets_and_opposes_those_that_it_breaks() {
        let bits = |marks: &str| marks.chars().map(|mark| mark == 'x').collect();
        let literal = |(legal, illegal)| Literal {
            test: Expr::constant(0),
            cost: 0,
            legal: bits(legal),
            illegal: bits(illegal),
        };
        // The last two legal examples are the exceptional ones.
        let marks = [
            ("x.xx", "...."), // the exception's own condition
            (".xxx", "x..."), // a guard that they meet
            ("xx..", ".xx."), // one that they break
            ("..xx", "x..x"), // its opposite
            ("xxx.", "..xx"), // one on which they differ
            ("xxxx", ".x.x"), // one that the exception implies
        ];
        let literals = &marks.map(literal);
        let rare = Conditions { literals, legal: bits("..xx"), illegal: bits("xxxx") };
        assert_eq!(rare.confine(vec![0], &[1, 2, 4, 5]), [0, 1, 3]);
    }
}
