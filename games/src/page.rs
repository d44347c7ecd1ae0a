//! The text that a game writes on.

use std::fmt;

/// Text that only grows. `write!(page, ...)` works and cannot fail; the methods are faster.
#[derive(Clone, Debug, Default)]
pub struct Page(pub(crate) String);

impl Page {
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0.push_str(text);
        self
    }

    #[inline]
    pub fn number(&mut self, number: usize) -> &mut Self {
        match number {
            0..10 => self.ascii([digit(number)]),
            _ => self.text(itoa::Buffer::new().format(number)),
        }
    }

    /// A number at the right of a field of `width`.
    pub fn aligned(&mut self, number: usize, width: usize) -> &mut Self {
        let digits = number.checked_ilog10().unwrap_or(0) as usize + 1;
        self.repeat(b' ', width.saturating_sub(digits)).number(number)
    }

    #[inline]
    pub fn repeat(&mut self, byte: u8, times: usize) -> &mut Self {
        self.cells(times, |_| [byte])
    }

    /// `count` pieces of ASCII, all as wide: the quick way to draw a row.
    #[inline]
    pub fn cells<const WIDTH: usize>(
        &mut self,
        count: usize,
        cell: impl Fn(usize) -> [u8; WIDTH],
    ) -> &mut Self {
        (0..count).fold(self, |page, index| page.ascii(cell(index)))
    }

    #[inline]
    pub fn ascii<const WIDTH: usize>(&mut self, piece: [u8; WIDTH]) -> &mut Self {
        // SAFETY: each byte is masked to ASCII, so the text stays UTF-8.
        unsafe { self.0.as_mut_vec() }.extend_from_slice(&piece.map(|byte| byte & 0x7f));
        self
    }

    /// The numbers from 0 to below `count`, with spaces between them.
    #[inline]
    pub(crate) fn column_numbers(&mut self, count: usize) -> &mut Self {
        self.text(&"0 1 2 3 4 5 6 7 8 9"[..2 * count.min(10) - 1]);
        (10..count).fold(self, |page, col| page.text(" ").number(col))
    }

    /// Changes one character of a drawing that is kept. Both it and `byte` must be ASCII.
    #[inline]
    pub(crate) fn overwrite(&mut self, place: usize, byte: u8) {
        assert!(self.0.as_bytes()[place].is_ascii() && byte.is_ascii());
        // SAFETY: one ASCII byte takes the place of another, so the text stays UTF-8.
        unsafe { self.0.as_bytes_mut()[place] = byte };
    }

    /// Takes back the separator that followed the last cell.
    #[inline]
    pub(crate) fn unspace(&mut self) -> &mut Self {
        self.0.pop();
        self
    }

    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        fmt::write(&mut self.0, text).expect("writing to a string cannot fail");
    }
}

#[inline]
pub(crate) fn digit(below_ten: usize) -> u8 {
    b'0' + below_ten as u8
}
