//! Terms over a position and a move, and how to evaluate them.

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::ops::{self, Op, Reads};
use super::{Pick, Puzzle, Query, Value};
use crate::parser::State;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    Constant(Value),
    /// A constant with a name in the emitted file.
    Named(&'static str, Value),
    /// One of the move's arguments, or of a definition's parameters.
    Argument(usize),
    /// The item that an enclosing `For` is at, counting those from the innermost.
    Variable(usize),
    /// Which side the player is on.
    Side,
    Call(&'static Op, Vec<Expr>),
    List(Vec<Expr>),
    Not(Vec<Expr>),
    All(Vec<Expr>),
    Either(Vec<Expr>),
    /// A list, and a term about each of its items.
    For(Binder, Vec<Expr>),
    /// A query, and its keys.
    Query(Query, Vec<Expr>),
    /// A definition, and its operands.
    Apply(Arc<Definition>, Vec<Expr>),
    /// The same on another board, which comes before the operands.
    ApplyOn(Arc<Definition>, Vec<Expr>),
    AnyMove(Arc<MoveTest>),
    /// What a cell holds in the completed board.
    Solved(Arc<Puzzle>, Vec<Expr>),
}

/// What a `For` makes of its term's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Binder {
    Any,
    HowMany,
    Map,
    /// Joins them, each a list, into one.
    Gather,
    /// The list and all that the term leads to from it, again and again.
    Closure,
}

/// A term about the board, with a name and parameters of its own.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Definition {
    pub name: &'static str,
    pub parameters: Vec<&'static str>,
    /// With `{0}` and so on for the operands.
    pub words: &'static str,
    pub body: Expr,
}

/// A test put to every move of one kind, as in "a capture is on offer".
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct MoveTest {
    /// Identifies the test, so that a position answers it once.
    pub key: u64,
    pub kind: usize,
    pub test: Expr,
}

/// The items that the enclosing binders are at, the innermost first.
struct Scope<'a>(&'a Value, Option<&'a Scope<'a>>);

impl Expr {
    pub fn constant(value: impl Into<Value>) -> Self {
        Self::Constant(value.into())
    }

    pub fn any_move(kind: usize, test: Self) -> Self {
        Self::AnyMove(Arc::new(MoveTest { key: FxBuildHasher.hash_one((kind, &test)), kind, test }))
    }

    pub fn negated(&self) -> Self {
        let opposites = [
            (&ops::EQUAL, &ops::UNEQUAL),
            (&ops::AT_MOST, &ops::OVER),
            (&ops::AMONG, &ops::NOT_AMONG),
        ];
        if let Self::Call(op, operands) = self {
            for (a, b) in opposites {
                if *op == a || *op == b {
                    return Self::Call(if *op == a { b } else { a }, operands.clone());
                }
            }
        }
        match self {
            Self::Not(inner) => inner[0].clone(),
            _ => Self::Not(vec![self.clone()]),
        }
    }

    pub fn holds(&self, state: &State<'_>, arguments: &[Value]) -> bool {
        self.value(state, arguments).truth()
    }

    pub fn value(&self, state: &State<'_>, arguments: &[Value]) -> Value {
        self.evaluate(state, arguments, None)
    }

    fn evaluate(&self, state: &State<'_>, arguments: &[Value], scope: Option<&Scope<'_>>) -> Value {
        let of = |expr: &Self| expr.evaluate(state, arguments, scope);
        // The values of a few operands stay off the heap.
        macro_rules! with {
            ($operands:expr, $then:expr) => {
                match &$operands[..] {
                    [] => $then(&[]),
                    [a] => $then(&[of(a)]),
                    [a, b] => $then(&[of(a), of(b)]),
                    [a, b, c] => $then(&[of(a), of(b), of(c)]),
                    more => $then(&more.iter().map(of).collect::<Vec<_>>()),
                }
            };
        }
        match self {
            Self::Constant(value) | Self::Named(_, value) => value.clone(),
            Self::Argument(index) => arguments[*index].clone(),
            Self::Variable(depth) => {
                let mut scopes = std::iter::successors(scope, |scope| scope.1);
                scopes.nth(*depth).expect("every variable is bound").0.clone()
            }
            Self::Side => state.side.into(),
            Self::Call(op, operands) => with!(operands, |x: &[Value]| (op.apply)(x, state)),
            Self::List(items) => items.iter().map(of).collect(),
            Self::Not(inner) => (!of(&inner[0]).truth()).into(),
            Self::All(tests) => tests.iter().all(|test| of(test).truth()).into(),
            Self::Either(tests) => tests.iter().any(|test| of(test).truth()).into(),
            Self::For(binder, parts) => binder.apply(of(&parts[0]).list(), |item| {
                parts[1].evaluate(state, arguments, Some(&Scope(item, scope)))
            }),
            Self::Query(query, keys) => with!(keys, |x: &[Value]| query.answer(state, x)),
            Self::Apply(it, operands) => with!(operands, |x: &[Value]| it.body.value(state, x)),
            Self::ApplyOn(it, operands) => with!(operands, |x: &[Value]| {
                it.body.value(&State::imagined(state.parser, x[0].board().clone()), &x[1..])
            }),
            Self::AnyMove(any) => {
                let mut moves = state.moves(any.kind).iter();
                state.remember(any.key, || moves.any(|play| any.test.holds(state, &play.1))).into()
            }
            Self::Solved(puzzle, cell) => {
                puzzle.solution(state.parser, &state.past().opening).at(of(&cell[0]).cell()).into()
            }
        }
    }

    /// The terms directly inside this one. A definition or a test on other moves has its own world.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Call(_, parts)
            | Self::List(parts)
            | Self::Not(parts)
            | Self::All(parts)
            | Self::Either(parts)
            | Self::For(_, parts)
            | Self::Query(_, parts)
            | Self::Apply(_, parts)
            | Self::ApplyOn(_, parts)
            | Self::Solved(_, parts) => parts,
            _ => &[],
        }
    }

    /// A copy in which `replace` has had its way with each part, from the outside in.
    pub fn rewritten(&self, replace: &impl Fn(&Self) -> Option<Self>) -> Self {
        replace(self).unwrap_or_else(|| {
            let parts = self.parts().iter().map(|part| part.rewritten(replace)).collect();
            match self {
                Self::Call(op, _) => Self::Call(op, parts),
                Self::List(_) => Self::List(parts),
                Self::Not(_) => Self::Not(parts),
                Self::All(_) => Self::All(parts),
                Self::Either(_) => Self::Either(parts),
                Self::For(binder, _) => Self::For(*binder, parts),
                Self::Query(query, _) => Self::Query(*query, parts),
                Self::Apply(it, _) => Self::Apply(it.clone(), parts),
                Self::ApplyOn(it, _) => Self::ApplyOn(it.clone(), parts),
                Self::Solved(it, _) => Self::Solved(it.clone(), parts),
                leaf => leaf.clone(),
            }
        })
    }

    pub fn contains(&self, wanted: &impl Fn(&Self) -> bool) -> bool {
        wanted(self) || self.parts().iter().any(|part| part.contains(wanted))
    }

    pub fn uses_move(&self) -> bool {
        self.contains(&|expr| matches!(expr, Self::Argument(_)))
    }

    /// Whether some argument other than the first matters.
    pub fn uses_rest_of_move(&self) -> bool {
        self.contains(&|expr| matches!(expr, Self::Argument(1..)))
    }

    pub fn looks_ahead(&self) -> bool {
        self.contains(&|it| {
            matches!(it, Self::AnyMove(_) | Self::Apply(..) | Self::ApplyOn(..) | Self::Solved(..))
        })
    }

    /// Whether it takes from the text what is neither the board nor a fact, such as earlier boards.
    pub fn looks_back(&self) -> bool {
        self.contains(&|expr| matches!(expr, Self::Call(op, _) if op.reads == Reads::Text))
    }

    pub fn reads_grid(&self) -> bool {
        self.contains(&|expr| match expr {
            Self::Call(op, _) => op.reads == Reads::Grid,
            other => matches!(other, Self::Apply(..)),
        })
    }

    pub fn reads_facts(&self) -> bool {
        self.contains(&|it| matches!(it, Self::Query(..)))
    }

    /// Whether it needs more of the observation than the board.
    pub fn reads_text(&self) -> bool {
        let is_told = |it: &Self| matches!(it, Self::Side | Self::AnyMove(_) | Self::Solved(..));
        self.contains(&is_told) || self.reads_facts() || self.looks_back()
    }

    /// Whether the value can differ between positions, for one move.
    pub fn uses_position(&self) -> bool {
        self.reads_grid() || self.reads_text()
    }

    /// How much there is to read: the learner prefers the rule that costs least.
    pub fn cost(&self) -> u32 {
        let own = match self {
            Self::Argument(_) | Self::Variable(_) | Self::All(_) | Self::Not(_) | Self::List(_) => {
                0
            }
            Self::Constant(Value::List(entries)) => 1 + entries.len() as u32 / 2,
            Self::Call(op, _)
                if [&ops::NUMBER, &ops::NUMBERS, &ops::TEXT, &ops::LOWER].contains(op) =>
            {
                0
            }
            // A rule that names one place is seldom the true one.
            Self::Constant(Value::Cell(_)) => 2,
            Self::Call(op, _) if [&ops::ROW, &ops::COLUMN].contains(op) => 2,
            // Facts are mostly looked up by what comes first in them.
            Self::Query(query @ Query { pick: Pick::Last(field), .. }, _)
                if query.keyed_fields().any(|it| it > *field) =>
            {
                3
            }
            Self::Side | Self::Query(..) | Self::AnyMove(_) | Self::Apply(..) => 2,
            _ => 1,
        };
        own + self.parts().iter().map(Self::cost).sum::<u32>()
    }
}

impl Binder {
    fn apply(self, items: &[Value], of: impl Fn(&Value) -> Value) -> Value {
        match self {
            Self::Any => items.iter().any(|item| of(item).truth()).into(),
            Self::HowMany => items.iter().filter(|item| of(item).truth()).count().into(),
            Self::Map => items.iter().map(of).collect(),
            Self::Gather => items.iter().flat_map(|item| of(item).list().to_vec()).collect(),
            Self::Closure => {
                let (mut reached, mut done) = (items.to_vec(), 0);
                while let Some(next) = reached.get(done).map(&of) {
                    for item in next.list() {
                        if !reached.contains(item) {
                            reached.push(item.clone());
                        }
                    }
                    done += 1;
                }
                reached.into_iter().collect()
            }
        }
    }
}

/// Builds `Expr::Call` from a combinator's name and its operands, which are cloned.
macro_rules! call {
    ($op:ident $(, $operand:expr)*) => {
        $crate::rule::Expr::Call(&$crate::rule::ops::$op, vec![$($operand.clone()),*])
    };
}
pub(crate) use call;
