//! The combinators that terms are made of. One entry gives each its type, its wording, its Python
//! and its Rust, and a property test holds the last two equal.

mod board;
mod geometry;
mod lists;
mod scalars;

pub use self::board::*;
pub use self::geometry::*;
pub use self::lists::*;
pub use self::scalars::*;
use super::Value;
use crate::parser::State;

pub struct Op {
    /// As the bias writes it.
    pub name: &'static str,
    /// Each parameter's name and type. A list's type is in square brackets, and `T` is any type.
    pub parameters: &'static [(&'static str, &'static str)],
    #[cfg(test)]
    pub result: &'static str,
    pub reads: Reads,
    /// `{0}`, `{1}` and `{2}` stand for the operands, here and in inline Python.
    pub words: &'static str,
    pub python: Python,
    pub apply: fn(&[Value], &State<'_>) -> Value,
}

/// What a combinator needs beside its operands.
#[derive(Clone, Copy, PartialEq)]
pub enum Reads {
    Nothing,
    /// The board, which Python calls `grid`.
    Grid,
    /// The whole observation, which Python calls `board`.
    Text,
}

#[derive(Clone, Copy)]
pub enum Python {
    Infix(&'static str, Binding),
    /// An expression that binds as tightly as a call.
    Inline(&'static str),
    /// The body of a function with the combinator's name.
    Function(&'static str),
    /// The same, for one that is worth caching.
    Cached(&'static str),
}

/// Operator precedence in Python and in the bias, the loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Binding {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Atom,
}

impl Binding {
    pub fn tighter(self) -> Self {
        match self {
            Self::Or => Self::And,
            Self::And => Self::Not,
            Self::Not => Self::Comparison,
            Self::Comparison => Self::Sum,
            Self::Sum => Self::Product,
            Self::Product | Self::Atom => Self::Atom,
        }
    }
}

pub fn all() -> impl Iterator<Item = &'static Op> {
    [SCALARS, LISTS, GEOMETRY, BOARD, IMAGINED, OBSERVATION].into_iter().flatten().copied()
}

impl std::fmt::Debug for Op {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

impl PartialEq for Op {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Op {}

impl std::hash::Hash for Op {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

macro_rules! ops {
    ($group:ident reads $reads:ident;
     $($id:ident = $name:ident($($parameter:ident: $type:tt),*) -> $result:tt,
       $words:literal, $python:expr, $apply:expr;)*) => {
        $(pub static $id: super::Op = super::Op {
            name: stringify!($name),
            parameters: &[$((stringify!($parameter), stringify!($type))),*],
            #[cfg(test)]
            result: stringify!($result),
            reads: super::Reads::$reads,
            words: $words,
            python: $python,
            apply: $apply,
        };)*
        pub(super) static $group: &[&super::Op] = &[$(&$id),*];
    };
}
use ops;
