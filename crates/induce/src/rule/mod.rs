//! The rule language: when a move is legal, as conditions on the position and the move.

mod drawing;
mod expr;
pub mod ops;
mod puzzle;
mod query;
mod value;

pub(crate) use self::expr::call;
pub use self::expr::{Binder, Definition, Expr, MoveTest};
pub use self::puzzle::{MOST_ENTRIES, Puzzle};
pub use self::query::{Pick, Query};
pub use self::value::{Cell, MINE, Symbol, THEIRS, Value};
use crate::parser::State;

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

    /// The name in `argument` as a guard has it, and the list that the guard takes it from by the
    /// arguments before it alone.
    pub fn source(&self, argument: usize) -> Option<(&Expr, &Expr)> {
        let is_own = |name: &Expr| match name {
            Expr::Call(op, parts) if **op == ops::LOWER => parts[0] == Expr::Argument(argument),
            _ => *name == Expr::Argument(argument),
        };
        let is_later = |it: &Expr| matches!(it, Expr::Argument(at) if *at >= argument);
        self.guards
            .iter()
            .filter(|it| self.exceptions.iter().all(|tests| tests.contains(it)))
            .find_map(|guard| match guard {
                Expr::Call(op, parts) if **op == ops::AMONG && is_own(&parts[0]) => {
                    Some((&parts[0], &parts[1]))
                        .filter(|it| !it.1.contains(&is_later) && !it.1.reads_grid())
                }
                _ => None,
            })
    }

    /// How many conditions it has, beside those that say where a name comes from.
    pub fn size(&self) -> usize {
        let is_source = |test: &&Expr| matches!(test, Expr::Call(op, _) if **op == ops::AMONG);
        self.literals().count() - self.guards.iter().take_while(is_source).count()
    }

    /// The cases and then the exceptions.
    pub fn every_case(&self) -> impl Iterator<Item = &Vec<Expr>> {
        self.cases.iter().chain(&self.exceptions)
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Expr> {
        self.guards.iter().chain(self.every_case().flatten())
    }

    /// The conditions, with the sides of a choice each on its own.
    pub fn literals(&self) -> impl Iterator<Item = &Expr> {
        self.conditions().flat_map(|test| match test {
            Expr::Either(sides) => sides,
            _ => std::slice::from_ref(test),
        })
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
