//! Slots that take the name of any object in the position, and not only the words met so far.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::{LazyLock, RwLock};

use itertools::Itertools;
use regex::Regex;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::production::Production;
use crate::shape::{Shape, Walk};
use crate::slot::{Domain, Slot};
use crate::token::Kind;
use crate::vocabulary::NAMING_BYTES;

pub const NAME: &str = r"\w+(?:-\w+|\.\d+)*";
/// An action with no keyword must be accepted this often before its words are taken for names.
const FEWEST_SIGHTINGS: usize = 5;
/// The values of names that no slot has listed have this bit.
const UNLISTED: i32 = 1 << 30;

static UNLISTED_NAMES: LazyLock<RwLock<FxHashMap<i32, String>>> = LazyLock::new(RwLock::default);

/// Every name in `text`, as often as it comes. In a script with no spaces, another script sets one off.
pub fn names_in(text: &str) -> impl Iterator<Item = &str> {
    static NAMES: LazyLock<Regex> = LazyLock::new(|| {
        let spaced = NAME.replace(r"\w", r"[^\W\u3040-\u9fff]");
        Regex::new(&format!(r"[\u3040-\u9fff]+\d*|{spaced}")).expect("a fixed pattern")
    });
    NAMES.find_iter(text).map(|found| found.as_str())
}

/// What the names of a family share: `truck` for `truck12`, and nothing for a number.
pub fn stem(name: &str) -> &str {
    name.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default()
}

/// The value that stands for `name`. It comes from a hash, so that threads do not decide it.
pub(crate) fn unlisted_value(name: &str) -> i32 {
    let mut table = UNLISTED_NAMES.write().expect("no holder panics");
    let values =
        (0u32..).map(|turn| (FxBuildHasher.hash_one((name, turn)) >> 35) as i32 | UNLISTED);
    let mut own = values.filter(|&value| table.entry(value).or_insert_with(|| name.into()) == name);
    own.next().expect("the values do not end")
}

pub(crate) fn unlisted_name(value: i32) -> String {
    UNLISTED_NAMES.read().expect("no holder panics")[&value].clone()
}

/// How the words accepted at one place of a production have stood to the text.
#[derive(Clone, Debug, Default)]
pub struct Sightings {
    words: Vec<String>,
    count: usize,
    /// Whether one was accepted that the text did not show.
    was_unshown: bool,
    /// Whether the text has lacked one, or lost a mention of it. Otherwise they are only its wording.
    was_absent: bool,
    last_text: String,
}

pub(crate) fn shows(text: &str, name: &str) -> bool {
    mentions(text, name).next().is_some()
}

fn mentions(text: &str, name: &str) -> impl Iterator<Item = usize> {
    let is_unspaced = |c: char| ('\u{3040}'..='\u{9fff}').contains(&c);
    let has_unspaced = name.contains(is_unspaced);
    let is_part =
        move |c: char| (c.is_alphanumeric() || c == '_') && (has_unspaced || !is_unspaced(c));
    let found = text.rmatch_indices(name).map(|it| it.0);
    found.filter(move |&at| {
        !text[..at].ends_with(is_part) && !text[at + name.len()..].starts_with(is_part)
    })
}

/// Whether a mention of `name` went from the text while little else changed, as in one game's course.
fn was_lost(name: &str, earlier: &str, text: &str) -> bool {
    let is_fewer = || mentions(text, name).count() < mentions(earlier, name).count();
    // A history loses its mentions too, but only when a new game makes it far shorter.
    earlier.len() < NAMING_BYTES / 2 && is_fewer() && {
        let (mut left, size) = (names_in(earlier).counts(), names_in(earlier).count());
        for name in names_in(text) {
            left.entry(name).and_modify(|count| *count = count.saturating_sub(1));
        }
        left.values().sum::<usize>() <= (size / 20).max(4)
    }
}

impl Production {
    /// The runs of slots that are written as one name, as those of `depot_2` are.
    fn name_spans(&self) -> Vec<Range<usize>> {
        let is_symbol = |at: usize| Kind::of(&self.form.tokens[at]) == Kind::Symbol;
        let starts = (0..self.terminals.len()).filter(|&at| {
            at == 0
                || !["", "_", "-"].contains(&&*self.form.gaps[at])
                || is_symbol(at)
                || is_symbol(at - 1)
        });
        starts.chain([self.terminals.len()]).tuple_windows().map(|(a, b)| a..b).collect()
    }

    /// Notes an action that was accepted after `text`.
    pub fn sight(&mut self, walk: &Walk<String>, text: &str) {
        for span in self.name_spans().into_iter().filter(|_| self.lists.is_empty()) {
            let tokens = walk[span.clone()].iter().map(|step| &step.1);
            let name = tokens.interleave(&self.form.gaps[span.start + 1..span.end]).join("");
            let sightings = &mut self.terminals[span.start].sightings;
            if sightings.was_unshown {
                continue;
            }
            sightings.count += 1;
            sightings.was_unshown = !shows(text, &name) || names_in(&name).next() != Some(&name);
            if !sightings.was_absent {
                let earlier = std::mem::replace(&mut sightings.last_text, text.to_owned());
                sightings.was_absent = sightings.words.iter().any(|word| !shows(text, word))
                    || sightings.words.first().is_some_and(|word| was_lost(word, &earlier, text));
            }
            if !sightings.words.contains(&name) {
                sightings.words.push(name);
            }
        }
    }

    /// `shape`, which is this production's, with one open slot for each name. `elsewhere` has the
    /// words that other slots are known to take as names.
    pub fn with_names(&self, shape: &Shape, elsewhere: &[String]) -> Shape {
        let has_keyword = shape.slots.iter().any(|it| it.keyword().is_some_and(|it| it.len() > 1));
        let is_name = |span: &Range<usize>| {
            let Sightings { words, count, was_unshown, was_absent, .. } =
                &self.terminals[span.start].sightings;
            let varies = match &shape.slots[span.start].domain {
                // A column's letter with a row's number is a place, even where the board shows it.
                Domain::Letters { range, .. } => span.len() > 1 && range.clone().count() < 3,
                Domain::Words { aliases, .. } if aliases.is_empty() => {
                    let is_numbered = |it: &String| ![&**it, ""].contains(&stem(it));
                    let is_word = |it: &String| !stem(it).is_empty() && it.chars().count() > 1;
                    let are_named = span.start > 0 && words.iter().any(|it| elsewhere.contains(it));
                    words.iter().all(is_word)
                        && (*was_absent || are_named || words.iter().all(is_numbered))
                }
                // Large numbers that come and go are identifiers.
                Domain::Numbers(range) => span.len() == 1 && *range.start() >= 100 && *was_absent,
                _ => false,
            };
            varies && !was_unshown && *count >= if has_keyword { 1 } else { FEWEST_SIGHTINGS }
        };
        let (mut slots, mut gaps) = (shape.slots.clone(), shape.gaps.clone());
        // Lists know their slots by number. Sightings may have come from a kindred form without any.
        let may_merge = |span: &Range<usize>| span.len() == 1 || shape.repeats.is_empty();
        for span in self.name_spans().into_iter().filter(may_merge).filter(is_name).rev() {
            let domain = Domain::Names(self.terminals[span.start].sightings.words.clone());
            let any_case = slots[span.start].any_case && !slots[span.start].is_numeric();
            let numeral = Default::default();
            gaps.drain(span.start + 1..span.end);
            slots.splice(
                span,
                [Slot { domain, numeral, any_case, optional: false, is_shown: true }],
            );
        }
        Shape::new(shape.frame.clone(), slots, gaps, shape.repeats.clone())
    }
}

impl Shape {
    /// The slots that take any name.
    pub fn name_slots(&self) -> impl Iterator<Item = usize> + '_ {
        self.slots.iter().positions(|slot| matches!(slot.domain, Domain::Names(_)))
    }
}

impl Slot {
    /// A test of whether a name is of a family that this slot has taken.
    pub fn kinship(&self) -> impl Fn(&str) -> bool {
        fn family(name: &str) -> (&str, bool) {
            (stem(name), stem(name) != name)
        }
        let known = if let Domain::Names(known) = &self.domain { Some(known) } else { None };
        let families = known.map(|it| it.iter().map(|it| family(it)).collect::<FxHashSet<_>>());
        move |name| families.as_ref().is_none_or(|it| it.contains(&family(name)))
    }
}
