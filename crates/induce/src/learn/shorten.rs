//! Making a rule shorter without making it wrong, which is what removes coincidences from it.

use itertools::Itertools;

use super::bits::Bits;
use super::cover::{Conditions, Draft, Growth};

const MAX_PASSES: usize = 6;

impl Conditions<'_> {
    pub fn shorten(&self, mut draft: Draft) -> Draft {
        for _ in 0..MAX_PASSES {
            let before = self.badness(&draft);
            self.shorten_cases(&mut draft);
            self.merge_cases(&mut draft);
            self.hoist(&mut draft);
            self.shorten_guards(&mut draft);
            if self.badness(&draft) >= before {
                break;
            }
        }
        draft.cases.sort_by_key(|case| std::cmp::Reverse(self.legal_under(case).count()));
        draft
    }

    fn shorten_cases(&self, draft: &mut Draft) {
        let illegal = self.illegal_under(&draft.guards);
        for index in (0..draft.cases.len()).rev() {
            let case = draft.cases.remove(index);
            let own = self.uncovered(&draft.cases).and(&self.legal_under(&case));
            if !own.is_empty() {
                draft.cases.insert(index, self.rephrase(case, &own, &illegal));
            }
        }
    }

    /// Replaces two cases with one where a cheaper one covers what they alone cover.
    fn merge_cases(&self, draft: &mut Draft) {
        let illegal = self.illegal_under(&draft.guards);
        for (a, b) in (0..draft.cases.len()).tuple_combinations() {
            let others = draft.cases.iter().enumerate().filter(|case| case.0 != a && case.0 != b);
            let mut cases = others.map(|case| case.1.clone()).collect_vec();
            let own = self.uncovered(&cases).without(&self.uncovered(&draft.cases));
            let Some(merged) = self.enclose(&own, &illegal) else { continue };
            if self.cost(&merged) < self.cost(&draft.cases[a]) + self.cost(&draft.cases[b]) + 4 {
                cases.push(merged);
                draft.cases = cases;
                return self.merge_cases(draft);
            }
        }
    }

    /// Moves the conditions that every case has into the guards.
    fn hoist(&self, draft: &mut Draft) {
        let first = draft.cases.first().cloned().unwrap_or_default();
        for literal in first {
            let everywhere = draft.cases.iter().all(|case| case.contains(&literal));
            if everywhere && self.legal.within(&self.literals[literal].legal) {
                draft.cases.iter_mut().for_each(|case| case.retain(|&at| at != literal));
                draft.guards.push(literal);
            }
        }
    }

    fn shorten_guards(&self, draft: &mut Draft) {
        let escapes = |left: Bits, case: &Vec<usize>| left.without(&self.illegal_under(case));
        let illegal = self.illegal.without(&draft.cases.iter().fold(self.illegal.clone(), escapes));
        draft.guards = self.rephrase(std::mem::take(&mut draft.guards), &self.legal, &illegal);
    }

    /// The cheapest wording found of a conjunction that keeps all of `legal` and none of `illegal`.
    fn rephrase(&self, literals: Vec<usize>, legal: &Bits, illegal: &Bits) -> Vec<usize> {
        let usable = self.keeping(legal);
        let wordings = [Some(self.trim(literals, illegal)), self.enclose(legal, illegal)];
        let polished =
            wordings.into_iter().flatten().map(|it| self.substitute(it, &usable, illegal));
        polished.min_by_key(|wording| self.cost(wording)).expect("the first wording")
    }

    /// Swaps in any literal that lets dearer ones go.
    fn substitute(&self, mut best: Vec<usize>, usable: &[usize], illegal: &Bits) -> Vec<usize> {
        loop {
            let needed_for = |dropped: usize| {
                let rest = best.iter().copied().filter(|&at| at != dropped).collect_vec();
                self.illegal_under(&rest).and(illegal)
            };
            let duties = best.iter().map(|&at| (at, needed_for(at))).collect_vec();
            let swaps = usable.iter().filter(|new| !best.contains(new)).filter_map(|&new| {
                let relieved =
                    duties.iter().filter(|duty| !duty.1.meets(&self.literals[new].illegal));
                let relieved = relieved.map(|duty| duty.0).sorted().rev().collect_vec();
                if self.cost(&relieved) <= self.cost(&[new]) {
                    return None;
                }
                let mut swapped = [&best[..], &[new]].concat();
                for old in relieved {
                    let rest = swapped.iter().copied().filter(|&at| at != old).collect_vec();
                    if !self.illegal_under(&rest).meets(illegal) {
                        swapped = rest;
                    }
                }
                Some(swapped)
            });
            match swaps.min_by_key(|swapped| self.cost(swapped)) {
                Some(swapped) if self.cost(&swapped) < self.cost(&best) => best = swapped,
                _ => return best,
            }
        }
    }

    /// A conjunction that keeps all of `legal` and none of `illegal`, if there is one.
    pub fn enclose(&self, legal: &Bits, illegal: &Bits) -> Option<Vec<usize>> {
        let usable = self.keeping(legal);
        if self.illegal_under(&usable).meets(illegal) {
            return None;
        }
        let mut growth =
            Growth { literals: Vec::new(), legal: legal.clone(), illegal: illegal.clone() };
        while !growth.illegal.is_empty() {
            let left = growth.illegal.count();
            let worth = |&at: &usize| {
                let removed = left - growth.illegal.shared(&self.literals[at].illegal);
                u64::from(removed) * 1000 / u64::from(self.cost(&[at]))
            };
            let best = usable.iter().copied().rev().max_by_key(worth)?;
            growth.illegal = growth.illegal.and(&self.literals[best].illegal);
            growth.literals.push(best);
        }
        Some(self.trim(growth.literals, illegal))
    }
}
