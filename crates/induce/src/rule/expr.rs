//! Expressions over a position and a move, and how to evaluate them.

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::lookahead::{Puzzle, Threat};
use super::ops::{self, Op};
use super::value::Value;
use crate::parser::State;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Constant(Value),
    /// A constant with a name in the emitted file.
    Named(&'static str, Value),
    /// One of the move's arguments.
    Argument(usize),
    /// The item that the enclosing `Any` is at.
    Each,
    /// Which side the player is on.
    Side,
    Call(&'static Op, Vec<Expr>),
    List(Vec<Expr>),
    Not(Box<Expr>),
    All(Vec<Expr>),
    Either(Vec<Expr>),
    /// Whether the test holds for some item of the list.
    Any {
        list: Box<Expr>,
        test: Box<Expr>,
    },
    /// A field of one of the lines that match a pattern.
    Field {
        line: usize,
        field: usize,
        pick: Pick,
    },
    /// How many matching lines have these tokens in their fields from `field` on.
    Logged {
        line: usize,
        field: usize,
        tokens: Vec<Expr>,
    },
    /// How far into the text the last matching line is.
    Recency(usize),
    AnyMove(Arc<MoveTest>),
    /// Whether the threat would stand once the piece on one cell had gone to the other.
    Exposed(Arc<Threat>, Vec<Expr>),
    /// What a cell holds in the completed board.
    Solved(Arc<Puzzle>, Box<Expr>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Pick {
    Last,
    /// The last line whose given field holds the given token.
    Keyed(usize, Box<Expr>),
    /// All the lines that stand together at the end, as one list.
    Listing,
}

/// A test put to every move of one kind, as in "a capture is on offer".
#[derive(Debug, PartialEq)]
pub struct MoveTest {
    pub kind: usize,
    pub test: Expr,
    /// Identifies the test, so that a position answers it once.
    pub key: u64,
}

impl Expr {
    pub fn constant(value: impl Into<Value>) -> Self {
        Self::Constant(value.into())
    }

    pub fn any(list: Self, tests: Vec<Self>) -> Self {
        Self::Any { list: Box::new(list), test: Box::new(Self::All(tests)) }
    }

    pub fn any_move(kind: usize, test: Self) -> Self {
        let key = FxBuildHasher.hash_one(format!("{kind} {test:?}"));
        Self::AnyMove(Arc::new(MoveTest { kind, test, key }))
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
            Self::Not(inner) => (**inner).clone(),
            _ => Self::Not(Box::new(self.clone())),
        }
    }

    pub fn holds(&self, state: &State<'_>, arguments: &[Value]) -> bool {
        self.value(state, arguments).truth()
    }

    pub fn value(&self, state: &State<'_>, arguments: &[Value]) -> Value {
        self.evaluate(state, arguments, &Value::Truth(false))
    }

    fn evaluate(&self, state: &State<'_>, arguments: &[Value], each: &Value) -> Value {
        let of = |expr: &Self| expr.evaluate(state, arguments, each);
        match self {
            Self::Constant(value) | Self::Named(_, value) => value.clone(),
            Self::Argument(index) => arguments[*index].clone(),
            Self::Each => each.clone(),
            Self::Side => state.side.into(),
            Self::Call(op, operands) => match &operands[..] {
                [] => (op.apply)(&[], state),
                [a] => (op.apply)(&[of(a)], state),
                [a, b] => (op.apply)(&[of(a), of(b)], state),
                [a, b, c, ..] => (op.apply)(&[of(a), of(b), of(c)], state),
            },
            Self::List(items) => items.iter().map(of).collect(),
            Self::Not(inner) => (!of(inner).truth()).into(),
            Self::All(tests) => tests.iter().all(|test| of(test).truth()).into(),
            Self::Either(tests) => tests.iter().any(|test| of(test).truth()).into(),
            Self::Any { list, test } => of(list)
                .list()
                .iter()
                .any(|item| test.evaluate(state, arguments, item).truth())
                .into(),
            Self::Field { line, field, pick: Pick::Listing } => {
                let matches = state.matches(*line);
                let items = |record: &Vec<Value>| match &record[*field] {
                    Value::List(items) => items.to_vec(),
                    token => vec![token.clone()],
                };
                matches.records[matches.listing_start..].iter().flat_map(items).collect()
            }
            Self::Field { line, field, pick } => {
                let mut records = state.matches(*line).records.iter();
                let record = match pick {
                    Pick::Last | Pick::Listing => records.next_back(),
                    Pick::Keyed(at, key) => {
                        let key = of(key);
                        records.rfind(|record| record[*at] == key)
                    }
                };
                let missing = || state.parser.lines[*line].missing(*field);
                record.map_or_else(missing, |record| record[*field].clone())
            }
            Self::Logged { line, field, tokens } => {
                let tokens: Vec<Value> = tokens.iter().map(of).collect();
                let records = &state.matches(*line).records;
                records.iter().filter(|it| it[*field..].starts_with(&tokens)).count().into()
            }
            Self::Recency(line) => state.matches(*line).last_at.into(),
            Self::AnyMove(any) => {
                let mut moves = state.moves(any.kind).iter();
                state.remember(any.key, || moves.any(|play| any.test.holds(state, &play.1))).into()
            }
            Self::Exposed(threat, ends) => {
                threat.follows(state, of(&ends[0]).cell(), of(&ends[1]).cell()).into()
            }
            Self::Solved(puzzle, cell) => {
                puzzle.solution(state.parser, &state.past().opening).at(of(cell).cell()).into()
            }
        }
    }

    /// The expressions directly inside this one. A test on other moves is a world of its own.
    pub fn parts(&self) -> Vec<&Self> {
        self.each_part().collect()
    }

    fn each_part(&self) -> impl Iterator<Item = &Self> {
        let (parts, last): (&[Self], _) = match self {
            Self::Call(_, parts) | Self::List(parts) | Self::All(parts) | Self::Either(parts) => {
                (parts, None)
            }
            Self::Logged { tokens: parts, .. } | Self::Exposed(_, parts) => (parts, None),
            Self::Solved(_, part) | Self::Not(part) => (&[], Some(&**part)),
            Self::Field { pick: Pick::Keyed(_, key), .. } => (&[], Some(&**key)),
            Self::Any { list, test } => (std::slice::from_ref(list), Some(&**test)),
            _ => (&[], None),
        };
        parts.iter().chain(last)
    }

    /// A copy in which `replace` has had its way with each part, from the outside in.
    pub fn rewritten(&self, replace: &impl Fn(&Self) -> Option<Self>) -> Self {
        let all = |parts: &[Self]| parts.iter().map(|part| part.rewritten(replace)).collect();
        let boxed = |part: &Self| Box::new(part.rewritten(replace));
        replace(self).unwrap_or_else(|| match self {
            Self::Call(op, parts) => Self::Call(op, all(parts)),
            Self::List(parts) => Self::List(all(parts)),
            Self::All(parts) => Self::All(all(parts)),
            Self::Either(parts) => Self::Either(all(parts)),
            Self::Not(part) => Self::Not(boxed(part)),
            Self::Any { list, test } => Self::Any { list: boxed(list), test: boxed(test) },
            &Self::Field { line, field, pick: Pick::Keyed(by, ref key) } => {
                Self::Field { line, field, pick: Pick::Keyed(by, boxed(key)) }
            }
            _ => self.clone(),
        })
    }

    pub fn contains(&self, wanted: &impl Fn(&Self) -> bool) -> bool {
        wanted(self) || self.each_part().any(|part| part.contains(wanted))
    }

    pub fn uses_move(&self) -> bool {
        self.contains(&|expr| matches!(expr, Self::Argument(_)))
    }

    /// Whether some argument other than the first matters.
    pub fn uses_rest_of_move(&self) -> bool {
        self.contains(&|expr| matches!(expr, Self::Argument(1..)))
    }

    pub fn looks_ahead(&self) -> bool {
        self.contains(&|it| matches!(it, Self::AnyMove(_) | Self::Exposed(..) | Self::Solved(..)))
    }

    /// Whether the earlier boards matter.
    pub fn looks_back(&self) -> bool {
        self.contains(&|expr| matches!(expr, Self::Call(op, _) if op.python.contains("board")))
    }

    pub fn reads_grid(&self) -> bool {
        self.contains(&|expr| matches!(expr, Self::Call(op, _) if op.python.contains("grid")))
    }

    pub fn reads_lines(&self) -> bool {
        self.contains(&|it| {
            matches!(it, Self::Field { .. } | Self::Logged { .. } | Self::Recency(_))
        })
    }

    /// Whether the value can differ between positions, for one move.
    pub fn uses_position(&self) -> bool {
        let reads_side = self.contains(&|expr| *expr == Self::Side);
        self.reads_grid()
            || reads_side
            || self.reads_lines()
            || self.looks_ahead()
            || self.looks_back()
    }

    /// How much there is to read: the learner prefers the rule that costs least.
    pub fn cost(&self) -> u32 {
        let own = match self {
            Self::Argument(_) | Self::Each | Self::All(_) | Self::Not(_) | Self::List(_) => 0,
            Self::Constant(Value::Cell(_)) | Self::Field { .. } | Self::Logged { .. } => 2,
            Self::Call(op, _) if [&ops::NUMBER, &ops::TEXT].contains(op) => 0,
            Self::Call(op, _) if [&ops::ROW, &ops::COLUMN].contains(op) => 2,
            Self::Side | Self::Recency(_) | Self::AnyMove(_) | Self::Exposed(..) => 2,
            _ => 1,
        };
        own + self.each_part().map(Self::cost).sum::<u32>()
    }
}

/// Builds `Expr::Call` from an operation's name and its operands, which are cloned.
macro_rules! call {
    ($op:ident $(, $operand:expr)*) => {
        $crate::rule::Expr::Call(&$crate::rule::ops::$op, vec![$($operand.clone()),*])
    };
}
pub(crate) use call;
