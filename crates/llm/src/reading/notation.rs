//! What a move looks like in one position, as far as a harness shows it.

use std::ops::Range;
use std::sync::LazyLock;

use harnesser_base::text::skeleton;
use regex::Regex;

const LONGEST_MOVE: usize = 2_000;

static ENVELOPE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)^(?:(\[).*(\])|(\().*(\))|((?:\\\w+)?\{).*(\})|(<\w+>).*(</\w+>))$")
        .expect("a fixed pattern")
});

pub struct Notation<'a> {
    examples: Vec<&'a str>,
    /// What opens and closes a move, if anything does.
    envelope: Option<(&'a str, &'a str)>,
    observation: &'a str,
    pub accepts: &'a dyn Fn(&str) -> bool,
}

impl<'a> Notation<'a> {
    /// `examples` are moves that are legal after `observation`.
    pub fn new(
        examples: Vec<&'a str>,
        observation: &'a str,
        accepts: &'a dyn Fn(&str) -> bool,
    ) -> Self {
        let envelope = ENVELOPE.captures(examples.first().unwrap_or(&"[]")).and_then(|found| {
            let mut parts = found.iter().skip(1).flatten().map(|part| part.as_str());
            parts.next().zip(parts.next())
        });
        Self { examples, envelope, observation, accepts }
    }

    pub fn has_envelope(&self) -> bool {
        self.envelope.is_some()
    }

    pub fn has_form(&self, action: &str) -> bool {
        let form = skeleton(action);
        self.examples.iter().any(|example| skeleton(example) == form)
    }

    /// Whether it has an example's form and first word.
    pub fn shares_verb(&self, action: &str) -> bool {
        let verb = |it: &str| it.split(|c: char| !c.is_alphabetic()).next().map(str::to_owned);
        self.has_form(action) && self.examples.iter().any(|example| verb(example) == verb(action))
    }

    /// Whether it is legal, or else looks like a move but for its punctuation, and is no speaker's
    /// tag such as `[GAME]`.
    pub fn is_move(&self, action: &str) -> bool {
        let loose = |it: &str| skeleton(it).replace(|c: char| !c.is_alphanumeric(), "");
        let resembles = || self.examples.iter().any(|example| loose(example) == loose(action));
        let is_tag = || self.observation.contains(&format!("\n{action} "));
        action.len() <= LONGEST_MOVE && ((self.accepts)(action) || resembles() && !is_tag())
    }

    /// `text` as an action. It is none if it holds an envelope and more, since a game would pick
    /// that out of any prose.
    pub fn spell(&self, text: &str) -> Option<String> {
        let text = bare(text);
        match self.envelope {
            _ if text.is_empty() => None,
            Some((open, close)) if !text.contains(open) => Some(format!("{open}{text}{close}")),
            Some(_) if self.enclosed(text) != std::slice::from_ref(&(0..text.len())) => {
                self.has_form(text).then(|| text.to_owned())
            }
            _ => Some(text.to_owned()),
        }
    }

    /// The outermost stretches of `text` that are in the envelope.
    pub fn enclosed(&self, text: &str) -> Vec<Range<usize>> {
        let Some((open, close)) = self.envelope else { return Vec::new() };
        let (mut opened, mut spans) = (Vec::new(), Vec::<Range<usize>>::new());
        for (at, _) in text.char_indices() {
            if text[at..].starts_with(open) {
                opened.push(at);
            } else if text[at..].starts_with(close)
                && let Some(start) = opened.pop()
            {
                spans.truncate(spans.partition_point(|earlier| earlier.start < start));
                spans.push(start..at + close.len());
            }
        }
        spans
    }
}

/// `text` without Markdown, quotes and closing punctuation.
pub fn bare(text: &str) -> &str {
    text.trim_start_matches(is_dressing).trim_end_matches(|c| is_dressing(c) || ".,!".contains(c))
}

pub fn is_dressing(character: char) -> bool {
    character.is_whitespace() || "*_`\"'$“”‘’".contains(character)
}
