//! A rule that may allow a few illegal examples, where those are refused for some other reason.

use super::cover::{Conditions, Draft, Growth};

const MAX_CASES: usize = 12;
/// What leaving out a legal example and letting in an illegal one cost, as conditions are priced.
const MISS: i64 = 12;
const LAPSE: i64 = 8;

impl Conditions<'_> {
    pub fn rough_draft(&self) -> Draft {
        let (mut draft, mut explained) = (Draft::default(), self.clone());
        while draft.cases.len() < MAX_CASES {
            let (legal, illegal) = (self.uncovered(&draft.cases), explained.illegal.clone());
            if legal.is_empty() {
                break;
            }
            let start = Growth { literals: Vec::new(), legal, illegal };
            let cases = self.growths(&start).into_iter().map(|it| self.loosen(it.literals, &start));
            let best = cases.max_by_key(|case| self.profit(case, &start));
            let Some(case) = best.filter(|case| self.profit(case, &start) > 0) else { break };
            explained.illegal = explained.illegal.without(&self.illegal_under(&case));
            draft.cases.push(case);
        }
        explained.shorten(draft)
    }

    fn profit(&self, case: &[usize], start: &Growth) -> i64 {
        MISS * i64::from(self.legal_under(case).shared(&start.legal))
            - LAPSE * i64::from(self.illegal_under(case).shared(&start.illegal))
            - i64::from(self.cost(case))
    }

    /// Drops conditions for as long as that pays.
    fn loosen(&self, case: Vec<usize>, start: &Growth) -> Vec<usize> {
        let shorter = (0..case.len()).map(|at| [&case[..at], &case[at + 1..]].concat());
        match shorter.max_by_key(|case| self.profit(case, start)) {
            Some(best) if self.profit(&best, start) > self.profit(&case, start) => {
                self.loosen(best, start)
            }
            _ => case,
        }
    }
}
