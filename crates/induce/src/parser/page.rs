//! An observation, with the forms of it that several parsers share.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use harnesser_env::Text;
use regex::Regex;

use super::facts::{FORMATS, Paths};
use super::fixed;

pub static COLOUR_CODE: LazyLock<Regex> = LazyLock::new(|| fixed(r"\x1b\[([0-9;]*)m"));

#[derive(Default)]
pub struct Page {
    pub text: Text,
    plain: OnceLock<Option<String>>,
    /// For each format, every path through the structure that it finds.
    pub paths: [OnceLock<Paths>; FORMATS.len()],
}

impl Page {
    pub fn new(text: &Text) -> Self {
        Self { text: text.clone(), ..Self::default() }
    }

    /// The text without its colour codes.
    pub fn plain(&self) -> &str {
        let stripped = || match COLOUR_CODE.replace_all(&self.text, "") {
            Cow::Owned(plain) => Some(plain),
            Cow::Borrowed(_) => None,
        };
        self.plain.get_or_init(stripped).as_deref().unwrap_or(&self.text)
    }

    pub fn is_coloured(&self) -> bool {
        self.plain().len() < self.text.len()
    }
}
