//! An observation, with the forms of it that several parsers share.

use std::borrow::Cow;
use std::sync::OnceLock;

use harnesser_base::text::uncoloured;
use harnesser_env::Text;

use super::facts::{FORMATS, Paths, Records};

#[derive(Default)]
pub struct Page {
    pub text: Text,
    plain: OnceLock<Option<String>>,
    /// For each format, every path through the structure that it finds.
    pub paths: [OnceLock<Paths>; FORMATS.len()],
    pub records: OnceLock<Records>,
    pub statements: OnceLock<String>,
}

impl Page {
    pub fn new(text: &Text) -> Self {
        Self { text: text.clone(), ..Self::default() }
    }

    /// The text without its colour codes.
    pub fn plain(&self) -> &str {
        let stripped = || match uncoloured(&self.text) {
            Cow::Owned(plain) => Some(plain),
            Cow::Borrowed(_) => None,
        };
        self.plain.get_or_init(stripped).as_deref().unwrap_or(&self.text)
    }

    pub fn is_coloured(&self) -> bool {
        self.plain().len() < self.text.len()
    }
}
