//! The values that rules compute with. Each behaves as its Python counterpart does.

use std::fmt;
use std::sync::{Arc, LazyLock};

use ustr::Ustr;

use crate::parser::Grid;

/// A row and a column, or a step between two cells.
pub type Cell = (i32, i32);

/// An interned string, so that rules compare two in one instruction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(Option<Ustr>);

pub static MINE: LazyLock<Symbol> = LazyLock::new(|| Symbol::new("mine"));
pub static THEIRS: LazyLock<Symbol> = LazyLock::new(|| Symbol::new("theirs"));

impl Symbol {
    /// What lies off the board: Python's `None`.
    pub const OFF_BOARD: Self = Self(None);

    pub fn new(text: &str) -> Self {
        Self(Some(Ustr::from(text)))
    }

    /// Whether it shows two things, such as a height and a piece. A colour is no thing.
    pub fn is_layered(&self) -> bool {
        let is_thing = |part: &&str| part.contains(char::is_alphanumeric) && !part.starts_with('~');
        self.as_str().split(' ').filter(is_thing).count() > 1
    }

    /// The role that the other side sees in place of this one.
    pub fn swapped(&self) -> Self {
        match self.as_str().split_once(' ') {
            None if *self == *MINE => *THEIRS,
            None if *self == *THEIRS => *MINE,
            Some(("my", kind)) => Self::new(&format!("their {kind}")),
            Some(("their", kind)) => Self::new(&format!("my {kind}")),
            _ => *self,
        }
    }

    /// `mine` or `theirs` for any kind of piece, and otherwise the symbol itself.
    pub fn owner(&self) -> Self {
        match self.as_str().split_once(' ') {
            Some(("my", _)) => *MINE,
            Some(("their", _)) => *THEIRS,
            _ => *self,
        }
    }

    /// The symbol as a word, of which none lies off the board.
    pub fn or_empty(self) -> Self {
        if self == Self::OFF_BOARD { Self::default() } else { self }
    }

    pub fn as_str(&self) -> &'static str {
        self.0.map_or("", |text| text.as_str())
    }
}

impl Default for Symbol {
    fn default() -> Self {
        static EMPTY: LazyLock<Symbol> = LazyLock::new(|| Symbol::new(""));
        *EMPTY
    }
}

impl fmt::Debug for Symbol {
    /// The Python literal.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OFF_BOARD => formatter.write_str("None"),
            _ => write!(formatter, "{}", serde_json::Value::from(self.as_str())),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Truth(bool),
    Number(i64),
    Symbol(Symbol),
    Cell(Cell),
    List(Arc<[Value]>),
    Board(Arc<Grid>),
}

/// Terms are built well typed, so a mismatch here is a fault in the term builder.
impl Value {
    pub fn text(text: &str) -> Self {
        Self::Symbol(Symbol::new(text))
    }

    pub fn truth(&self) -> bool {
        let Self::Truth(truth) = self else { unreachable!("{self:?} is no truth value") };
        *truth
    }

    pub fn number(&self) -> i64 {
        let Self::Number(number) = self else { unreachable!("{self:?} is no number") };
        *number
    }

    pub fn symbol(&self) -> &Symbol {
        let Self::Symbol(symbol) = self else { unreachable!("{self:?} is no symbol") };
        symbol
    }

    pub fn cell(&self) -> Cell {
        let Self::Cell(cell) = self else { unreachable!("{self:?} is no cell") };
        *cell
    }

    pub fn as_str(&self) -> &'static str {
        self.symbol().as_str()
    }

    pub fn board(&self) -> &Grid {
        let Self::Board(grid) = self else { unreachable!("{self:?} is no board") };
        grid
    }

    /// The items of a list, or else the value alone.
    pub fn members(&self) -> &[Self] {
        if let Self::List(list) = self { list } else { std::slice::from_ref(self) }
    }

    pub fn list(&self) -> &[Self] {
        let Self::List(list) = self else { unreachable!("{self:?} is no list") };
        list
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Truth(truth)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Number(count as i64)
    }
}

impl From<Symbol> for Value {
    fn from(symbol: Symbol) -> Self {
        Self::Symbol(symbol)
    }
}

impl From<Grid> for Value {
    fn from(grid: Grid) -> Self {
        Self::Board(Arc::new(grid))
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
