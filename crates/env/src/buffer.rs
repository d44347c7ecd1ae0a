//! Observations that share their history, so that a step costs only the text that it adds.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use append_only_bytes::{AppendOnlyBytes, BytesSlice};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An immutable string that is cheap to clone. Make one from a `&str` or a `String` with `into`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Text(BytesSlice);

impl Text {
    /// What follows `earlier`, if this text begins with it.
    pub fn added_to(&self, earlier: &Self) -> Option<&str> {
        // Every text starts where its buffer does.
        match self.0.ptr_eq(&earlier.0) {
            true => self.get(earlier.len()..),
            false => self.strip_prefix(&**earlier),
        }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        // SAFETY: a text is a whole `str`, or all that a buffer held after whole `str`s were added.
        unsafe { str::from_utf8_unchecked(&self.0) }
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(BytesSlice::from_bytes(text.as_bytes()))
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl Default for Text {
    fn default() -> Self {
        "".into()
    }
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        str::hash(self, hasher);
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, out)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self)
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::from)
    }
}

/// A string that only grows, and that the [`Text`]s taken from it go on sharing.
#[derive(Clone, Debug, Default)]
pub(crate) struct AppendBuffer(AppendOnlyBytes);

impl AppendBuffer {
    pub fn with_capacity(bytes: usize) -> Self {
        Self(AppendOnlyBytes::with_capacity(bytes))
    }

    pub fn push(&mut self, text: &str) {
        self.0.push_str(text);
    }

    pub fn text(&self) -> Text {
        Text(self.0.slice(..))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_stays_as_it_was_while_its_buffer_grows() {
        let (mut buffer, mut texts) = (AppendBuffer::default(), vec![Text::default()]);
        for _ in 0..100 {
            buffer.push("é.");
            texts.push(buffer.text());
        }
        for (length, pair) in texts.windows(2).enumerate() {
            assert_eq!(&*pair[0], "é.".repeat(length));
            assert_eq!(
                (pair[1].added_to(&pair[0]), pair[0].added_to(&pair[1])),
                (Some("é."), None)
            );
        }
        assert_eq!(texts[2].added_to(&"e".into()), None);
    }
}
