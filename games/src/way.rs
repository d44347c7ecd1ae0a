//! The four directions of the games that are played with arrow keys.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Up,
    Down,
    Left,
    Right,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// Reads a name, or one of W, A, S and D, in any letter case.
    pub fn read(word: &str) -> Option<Self> {
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(|&way| is(way.name()) || is(["w", "s", "a", "d"][way as usize]))
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The cell next to `cell`, where cells are numbered along the rows, unless the board ends.
    pub fn beside(self, cell: usize, rows: usize, cols: usize) -> Option<usize> {
        match self {
            Self::Up => cell.checked_sub(cols),
            Self::Down => (cell + cols < rows * cols).then_some(cell + cols),
            Self::Left => (!cell.is_multiple_of(cols)).then(|| cell - 1),
            Self::Right => (!(cell + 1).is_multiple_of(cols)).then_some(cell + 1),
        }
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["[up]", "[down]", "[left]", "[right]"][*self as usize])
    }
}
