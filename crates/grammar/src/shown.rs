//! The parts of an action that name something in the position, such as a card in the hand.
//!
//! Blind draws seldom hit on these, so they are taken from the end of the text.

use std::cell::LazyCell;
use std::ops::Range;

use harnesser_base::seed::Rng;
use harnesser_base::text::uncoloured;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;
use regex::Regex;

use crate::names::names_in;
use crate::shape::{Gap, Shape};
use crate::slot::{Domain, Slot};
use crate::vocabulary::NAMING_BYTES;

/// How many bytes at the end of a text are searched.
const SHOWN_BYTES: usize = 600;

#[derive(Clone, Debug)]
pub struct Name {
    pub slots: Range<usize>,
    /// With a group for each slot but keywords.
    regex: Regex,
    /// The same, with none.
    pub pattern: String,
}

impl Name {
    /// Each slot that is shown, with the number that is written hard against it.
    pub(crate) fn all(slots: &[Slot], gaps: &[Gap]) -> Vec<Self> {
        let name = |start: usize| {
            let is_numbered = !matches!(slots[start].domain, Domain::Names(_))
                && gaps[start + 1].usual.is_empty()
                && slots.get(start + 1).is_some_and(Slot::is_numeric);
            let range = start..start + 1 + usize::from(is_numbered);
            let pattern =
                |captures| slots[range.clone()].iter().map(|it| it.pattern(captures)).join("");
            let regex = Regex::new(&pattern(true)).expect("built from escaped parts");
            Self { regex, pattern: pattern(false), slots: range }
        };
        let names = slots.iter().positions(|slot| slot.is_shown).map(name);
        names
            .filter(|name| slots[name.slots.clone()].iter().any(|it| it.keyword().is_none()))
            .collect()
    }
}

impl Shape {
    /// `values` with each name replaced by one that `text` shows, if it shows any.
    pub fn with_shown_names(&self, values: &[i32], text: &str, rng: &mut Rng) -> Vec<i32> {
        let (mut walk, text) = (self.walk(values), uncoloured(text));
        let end = |reach: usize| &text[text.ceil_char_boundary(text.len().saturating_sub(reach))..];
        let names = LazyCell::new(|| names_in(end(NAMING_BYTES)).unique().collect_vec());
        for name in &self.names {
            let first = &self.slots[name.slots.start];
            if matches!(first.domain, Domain::Names(_)) {
                let (is_any, is_akin) = (rng.random_ratio(1, 10), first.kinship());
                let shown = names.iter().filter(|it| is_any || is_akin(it));
                let value = shown.collect_vec().choose(rng).and_then(|it| first.read(it));
                walk[name.slots.start].1 = value.unwrap_or(walk[name.slots.start].1);
                continue;
            }
            let text = end(SHOWN_BYTES);
            let stands_alone = |found: &regex::Match<'_>| {
                !text[..found.start()].ends_with(char::is_alphanumeric)
                    && !text[found.end()..].starts_with(char::is_alphanumeric)
            };
            let shown = name.regex.find_iter(text).filter(stands_alone).collect_vec();
            for start in walk.iter().positions(|step| step.0 == name.slots.start).collect_vec() {
                let found =
                    shown.choose(rng).and_then(|it| name.regex.captures_at(text, it.start()));
                let Some(found) = found else { break };
                let steps = walk[start..].iter_mut().take(name.slots.len());
                let steps = steps.filter(|step| self.slots[step.0].keyword().is_none());
                for (step, token) in steps.zip(found.iter().skip(1).flatten()) {
                    step.1 = self.slots[step.0].read(token.as_str()).unwrap_or(step.1);
                }
            }
        }
        self.pack(&walk)
    }
}
