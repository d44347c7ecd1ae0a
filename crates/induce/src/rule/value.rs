//! The values that rules compute with. Each behaves as its Python counterpart does.

use std::fmt;
use std::sync::Arc;

/// A row and a column, or a step between two cells.
pub type Cell = (i32, i32);

/// A short string held inline, so that rules compare symbols without touching the heap.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol {
    bytes: [u8; Self::CAPACITY],
    length: u8,
}

impl Symbol {
    const CAPACITY: usize = 22;
    /// What lies off the board: Python's `None`.
    pub const OFF_BOARD: Self = Self { bytes: [0; Self::CAPACITY], length: 1 };

    pub fn new(text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(Self::CAPACITY)];
        let mut bytes = [0; Self::CAPACITY];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, length: text.len() as u8 }
    }

    /// Whether it shows two things, such as a height and a piece.
    pub fn is_layered(&self) -> bool {
        self.as_str().split(' ').filter(|part| part.contains(char::is_alphanumeric)).count() > 1
    }

    /// The role that the other side sees in place of this one.
    pub fn swapped(&self) -> Self {
        match (self.as_str(), self.as_str().split_once(' ')) {
            ("mine", _) => Self::new("theirs"),
            ("theirs", _) => Self::new("mine"),
            (_, Some(("my", kind))) => Self::new(&format!("their {kind}")),
            (_, Some(("their", kind))) => Self::new(&format!("my {kind}")),
            _ => *self,
        }
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).expect("cut at a character boundary")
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
