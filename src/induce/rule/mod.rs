//! The rule language: when a move is legal, as conditions on the position and the move.

mod expr;
pub mod ops;
mod value;

pub(crate) use expr::call;
pub use expr::{Expr, MoveTest, Pick};
pub use value::{Cell, Symbol, Value};

use super::reading::State;

/// A move is legal when every guard holds, and every condition of at least one case.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rule {
    pub guards: Vec<Expr>,
    pub cases: Vec<Vec<Expr>>,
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
    pub fn allows(&self, state: &State<'_>, arguments: &[Value]) -> bool {
        let all = |tests: &[Expr]| tests.iter().all(|test| test.holds(state, arguments));
        all(&self.guards) && self.cases.iter().any(|case| all(case))
    }

    /// `turn` rotates the cases, so that a move one short of several is not always the first's.
    pub fn standing(&self, state: &State<'_>, arguments: &[Value], turn: usize) -> Standing {
        let failures = |tests: &[Expr]| {
            let mut failed = (0..tests.len()).filter(|&at| !tests[at].holds(state, arguments));
            failed.next().map(|first| (first, failed.next().is_some()))
        };
        let guard = match failures(&self.guards) {
            Some((_, true)) => return Standing::Far,
            failed => failed.map(|failed| failed.0),
        };
        let mut closest = Standing::FitsNoCase;
        for case in (0..self.cases.len()).map(|case| (case + turn) % self.cases.len()) {
            match failures(&self.cases[case]) {
                None => return guard.map_or(Standing::Allowed { case }, Standing::FailsOnlyGuard),
                Some((condition, false)) => {
                    closest = Standing::FailsOnlyCondition { case, condition }
                }
                Some(_) => {}
            }
        }
        if guard.is_some() { Standing::Far } else { closest }
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Expr> {
        self.guards.iter().chain(self.cases.iter().flatten())
    }

    pub fn as_expr(&self) -> Expr {
        let mut tests = self.guards.clone();
        match &self.cases[..] {
            [only] => tests.extend(only.iter().cloned()),
            cases => tests.push(Expr::Either(cases.iter().cloned().map(Expr::All).collect())),
        }
        Expr::All(tests)
    }
}
