//! Finding a move in a player's reply, without allocating.

/// An action with no bracket at all is read as if it stood between a pair.
pub(crate) fn is_bare(action: &str) -> bool {
    !action.contains(['[', ']'])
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
    pairs.chain(is_bare(action).then_some((0, action)))
}

/// The first bracketed text that `read` understands.
pub(crate) fn first<T>(action: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    bracketed(action).find_map(|(_, text)| read(text))
}

/// Reads a text made only of digits. A number too large for `usize` is out of range in every game,
/// so it saturates.
pub(crate) fn number(text: &str) -> Option<usize> {
    let all_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| text.parse().unwrap_or(usize::MAX))
}

/// Splits `text` after its leading digits.
pub(crate) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
