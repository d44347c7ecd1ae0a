//! Keeping keys out of whatever is printed or stored.

use std::cmp::Reverse;

use itertools::Itertools;

/// Anything shorter is a placeholder such as `EMPTY`, which may well occur in a harness.
const SHORTEST: usize = 8;

/// The keys that a server or a command might echo, longest first.
#[derive(Clone)]
pub(super) struct Secrets(Vec<String>);

impl Secrets {
    /// The values of `variable` and of every variable named `..._API_KEY`.
    pub fn of_environment(variable: Option<&str>) -> Self {
        let keys = std::env::vars_os().filter_map(|(name, value)| {
            let (name, value) = (name.to_str()?, value.to_str()?.trim());
            let is_key = name.ends_with("_API_KEY") || Some(name) == variable;
            (is_key && value.len() >= SHORTEST).then(|| value.to_owned())
        });
        Self(keys.sorted_by_key(|key| Reverse(key.len())).collect())
    }

    pub fn redact(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, key| text.replace(key, "[key]"))
    }
}
