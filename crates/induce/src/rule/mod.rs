//! The rule language: when a move is legal, as conditions on the position and the move.

mod expr;
mod lookahead;
pub mod ops;
mod value;

use crate::parser::State;
pub(crate) use expr::call;
pub use expr::{Expr, MoveTest, Pick};
pub use lookahead::{MOST_ENTRIES, Puzzle, Threat};
pub use value::{Cell, Symbol, Value};

/// A move is legal when every guard holds, and every condition of at least one case.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rule {
    pub guards: Vec<Expr>,
    pub cases: Vec<Vec<Expr>>,
    /// Rare cases that are legal whatever the guards say. Standings number them after the others.
    pub exceptions: Vec<Vec<Expr>>,
}

/// How a move stands to a rule. Probes are spread evenly over these, so that each condition is
/// attacked where it alone decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Standing {
    Allowed { case: usize },
    FailsOnlyGuard(usize),
    FailsOnlyCondition { case: usize, condition: usize },
    FitsNoCase,
    Far,
}

impl Standing {
    pub fn is_allowed(self) -> bool {
        matches!(self, Self::Allowed { .. })
    }
}

impl Rule {
    /// Whether it depends on the moves of some kind, which it knows by number.
    pub fn names_other_kinds(&self) -> bool {
        self.conditions().any(|test| test.contains(&|it| matches!(it, Expr::AnyMove(_))))
    }

    pub fn allows(&self, state: &State<'_>, arguments: &[Value]) -> bool {
        self.standing(state, arguments, 0).is_allowed()
    }

    /// `turn` rotates the cases, so that a move one short of several is not always the first's.
    pub fn standing(&self, state: &State<'_>, arguments: &[Value], turn: usize) -> Standing {
        let fails = |test: &Expr| !test.holds(state, arguments);
        let failures = |tests: &[Expr]| {
            let mut failed = (0..tests.len()).filter(|&at| fails(&tests[at]));
            // Looking ahead is too slow to spend on a move that has failed already.
            failed.next().map(|first| {
                (first, tests[first + 1..].iter().any(|test| !test.looks_ahead() && fails(test)))
            })
        };
        let mut closest = None;
        for (case, tests) in (self.cases.len()..).zip(&self.exceptions) {
            match failures(tests) {
                None => return Standing::Allowed { case },
                Some((condition, false)) => {
                    closest = Some(Standing::FailsOnlyCondition { case, condition })
                }
                Some(_) => {}
            }
        }
        let (early, late) = self.split_guards();
        let guard = match failures(early) {
            Some((_, true)) => return closest.unwrap_or(Standing::Far),
            failed => failed.map(|failed| failed.0),
        };
        for case in (0..self.cases.len()).map(|case| (case + turn) % self.cases.len()) {
            match failures(&self.cases[case]) {
                None => {
                    let guard = guard.or_else(|| Some(early.len() + late.iter().position(fails)?));
                    return guard.map_or(Standing::Allowed { case }, Standing::FailsOnlyGuard);
                }
                Some((condition, false)) if guard.is_none() => {
                    closest = Some(Standing::FailsOnlyCondition { case, condition })
                }
                Some(_) => {}
            }
        }
        closest.unwrap_or(if guard.is_some() { Standing::Far } else { Standing::FitsNoCase })
    }

    /// The guards that are tested before the cases, and the slow ones that are tested after.
    pub fn split_guards(&self) -> (&[Expr], &[Expr]) {
        self.guards.split_at(self.guards.partition_point(|guard| !guard.looks_ahead()))
    }

    /// The cases and then the exceptions.
    pub fn every_case(&self) -> impl Iterator<Item = &Vec<Expr>> {
        self.cases.iter().chain(&self.exceptions)
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Expr> {
        self.guards.iter().chain(self.every_case().flatten())
    }

    /// The rule but for its exceptions, as a conjunction.
    pub fn ordinary(&self) -> Expr {
        let (early, late) = self.split_guards();
        let middle = match &self.cases[..] {
            [only] => only.clone(),
            cases => vec![Expr::Either(cases.iter().cloned().map(Expr::All).collect())],
        };
        Expr::All([early, &middle, late].concat())
    }

    pub fn as_expr(&self) -> Expr {
        if self.exceptions.is_empty() {
            return self.ordinary();
        }
        let ways = self.exceptions.iter().cloned().map(Expr::All).chain([self.ordinary()]);
        Expr::All(vec![Expr::Either(ways.collect())])
    }
}
