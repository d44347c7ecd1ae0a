//! Finding a move in a player's reply, without allocating.

use std::fmt;

/// A move that is written as numbers with spaces between them, such as `[4]` or `[0 2]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers<const N: usize>(pub [usize; N]);

impl<const N: usize> fmt::Display for Numbers<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_numbers(f, &self.0)
    }
}

#[inline]
pub(crate) fn write_numbers(f: &mut fmt::Formatter, numbers: &[usize]) -> fmt::Result {
    for (at, &number) in numbers.iter().enumerate() {
        f.write_str(if at == 0 { "[" } else { " " })?;
        f.write_str(itoa::Buffer::new().format(number))?;
    }
    f.write_str("]")
}

/// An action with no bracket at all is read as if it stood between a pair.
pub(crate) fn is_bare(action: &str) -> bool {
    !action.bytes().any(|byte| matches!(byte, b'[' | b']'))
}

/// The text inside each innermost pair of square brackets, with its byte offset, left to right.
pub(crate) fn bracketed(action: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut open = None;
    let pairs = action.bytes().enumerate().filter_map(move |(at, byte)| match byte {
        b'[' => {
            open = Some(at + 1);
            None
        }
        b']' => open.take().map(|start| (start, &action[start..at])),
        _ => None,
    });
    pairs.chain([(0, action)].into_iter().filter(|whole| is_bare(whole.1)))
}

/// The first bracketed text that `read` understands. An action with no bracket is read whole.
pub fn first<T>(action: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    bracketed(action).find_map(|(_, text)| read(text))
}

/// The bracketed text, if the action holds nothing else.
pub(crate) fn only(action: &str) -> Option<&str> {
    if is_bare(action) { Some(action) } else { action.trim().strip_prefix('[')?.strip_suffix(']') }
}

/// Reads a text made only of digits. A number too large for `usize` is out of range in every game,
/// so it saturates.
#[inline]
pub fn number(text: &str) -> Option<usize> {
    let append = |number: usize, byte: u8| {
        let digit = byte.is_ascii_digit().then(|| usize::from(byte - b'0'))?;
        Some(number.saturating_mul(10).saturating_add(digit))
    };
    text.bytes().try_fold(0, append).filter(|_| !text.is_empty())
}

/// Reads exactly `N` pieces.
pub(crate) fn several<'a, T: Copy + Default, const N: usize>(
    mut pieces: impl Iterator<Item = &'a str>,
    read: impl Fn(&str) -> Option<T>,
) -> Option<[T; N]> {
    let mut values = [T::default(); N];
    for value in &mut values {
        *value = read(pieces.next()?)?;
    }
    pieces.next().is_none().then_some(values)
}

/// Reads `N` numbers with exactly one space between each two, and none around them.
pub(crate) fn tight_numbers<const N: usize>(text: &str) -> Option<Numbers<N>> {
    several(text.split(char::is_whitespace), number).map(Numbers)
}

/// The words of a text that has no space around it.
pub(crate) fn unpadded_words(text: &str) -> Option<impl Iterator<Item = &str>> {
    (text.trim().len() == text.len()).then(|| text.split_whitespace())
}

/// Splits `text` after its leading digits.
pub(crate) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// What follows `word`, in any letter case, at the start of `text`.
pub(crate) fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// What follows any spaces and one `mark` among them.
pub(crate) fn after_gap(text: &str, mark: char) -> &str {
    let text = text.trim_start();
    text.strip_prefix(mark).map_or(text, str::trim_start)
}

/// Reads two ASCII characters with nothing between them but spaces and one comma.
pub(crate) fn two_symbols(text: &str) -> Option<[u8; 2]> {
    let (first, rest) = text.split_at_checked(1)?;
    let &[second] = after_gap(rest, ',').as_bytes() else { return None };
    Some([first.as_bytes()[0], second])
}
