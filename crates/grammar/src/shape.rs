//! One production of an action grammar, such as `[a2 a3]` or `drop 7H 8S`: a sequence of slots with
//! fixed text between them, in which some stretches repeat.

use std::mem::discriminant;
use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use regex::Regex;

use crate::shown::Name;
use crate::slot::{Domain, Slot, escape};
use crate::token;

/// The slots that an action goes through in order, each with what stands in it.
pub(crate) type Walk<T> = Vec<(usize, T)>;

/// What stands between two slots, or between a slot and the action's edge.
#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    pub usual: String,
    pub pattern: String,
}

impl Gap {
    pub fn exactly(usual: &str) -> Self {
        Self { usual: usual.to_owned(), pattern: escape(usual) }
    }
}

/// The brackets around an action, and what the game tolerates outside them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub brackets: Option<(char, char)>,
    pub brackets_optional: bool,
    pub padding_allowed: bool,
}

impl Frame {
    pub fn around(&self, body: &str) -> String {
        match self.brackets {
            Some((open, close)) => format!("{open}{body}{close}"),
            None => body.to_owned(),
        }
    }
}

/// Slots that come once or more, as the items of a list or the characters of a code do.
#[derive(Clone, Debug, PartialEq)]
pub struct Repeat {
    pub slots: Range<usize>,
    /// What stands between two items.
    pub joint: Gap,
    /// The usual numbers of items. If there is only one, no other matches.
    pub lengths: RangeInclusive<usize>,
    /// For sampling: the slots whose values always differed, and one whose sum never did.
    pub distinct: Vec<usize>,
    pub total: Option<(usize, i32)>,
}

impl Repeat {
    pub fn is_fixed(&self) -> bool {
        self.lengths.start() == self.lengths.end()
    }
}

/// An action's values are one for each slot. If anything repeats, its whole [`Walk`] follows.
#[derive(Clone, Debug)]
pub struct Shape {
    pub frame: Frame,
    pub slots: Vec<Slot>,
    /// One before each slot and one after the last.
    pub gaps: Vec<Gap>,
    pub repeats: Vec<Repeat>,
    /// Whether it only gives other names to the moves of an earlier shape, and so is never listed.
    pub is_synonym: bool,
    pub names: Vec<Name>,
    regex: Regex,
    /// For each repeat, finds its items in turn.
    item_regexes: Vec<Regex>,
}

/// Whether the same values make the same action in both.
impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.regex.as_str() == other.regex.as_str()
            && (&self.frame, &self.slots) == (&other.frame, &other.slots)
    }
}

impl Shape {
    pub fn new(frame: Frame, slots: Vec<Slot>, gaps: Vec<Gap>, repeats: Vec<Repeat>) -> Self {
        let compile = |pattern: String| Regex::new(&pattern).expect("built from escaped parts");
        let item = |repeat: &Repeat, captures: bool| {
            let inner = gaps[repeat.slots.clone()].iter().skip(1).map(|gap| gap.pattern.clone());
            let slots = slots[repeat.slots.clone()].iter().map(|slot| slot.pattern(captures));
            slots.interleave(inner).collect::<String>()
        };
        let (mut pattern, mut at) = (gaps[0].pattern.clone(), 0);
        while at < slots.len() {
            if let Some(repeat) = repeats.iter().find(|repeat| repeat.slots.start == at) {
                let (item, joint, length) =
                    (item(repeat, false), &repeat.joint.pattern, repeat.lengths.start());
                let is_class = joint.is_empty() && repeat.slots.len() == 1;
                let list = match (is_class, repeat.is_fixed()) {
                    (true, true) => format!("{item}{{{length}}}"),
                    (true, false) => format!("{item}+"),
                    (false, true) => format!("{item}(?:{joint}{item}){{{}}}", length - 1),
                    (false, false) => format!("{item}(?:{joint}{item})*"),
                };
                at = repeat.slots.end;
                pattern += &format!("({list}){}", gaps[at].pattern);
            } else {
                let part = slots[at].pattern(true) + &gaps[at + 1].pattern;
                pattern += &if slots[at].optional { format!("(?:{part})?") } else { part };
                at += 1;
            }
        }
        if let Some((open, close)) = frame.brackets {
            pattern = escape(&open.to_string()) + &pattern + &escape(&close.to_string());
        }
        let item_regex = |repeat: &Repeat| match &*repeat.joint.pattern {
            "" => compile(item(repeat, true)),
            joint => compile(format!("(?:^|{joint}){}", item(repeat, true))),
        };
        let item_regexes = repeats.iter().map(item_regex).collect();
        let regex = compile(format!("^{pattern}$"));
        let names = Name::all(&slots, &gaps);
        Self { frame, slots, gaps, repeats, is_synonym: false, names, regex, item_regexes }
    }

    /// Matches a whole action in Rust and Python alike, with a group for each of [`Self::groups`].
    pub fn pattern(&self) -> &str {
        let anchored = self.regex.as_str();
        &anchored[1..anchored.len() - 1]
    }

    /// Finds each item in the group of a repeat, with a group for each slot but keywords.
    pub fn item_pattern(&self, repeat: usize) -> &str {
        self.item_regexes[repeat].as_str()
    }

    /// The index of the repeat that `slot` is part of.
    pub fn repeat_of(&self, slot: usize) -> Option<usize> {
        self.repeats.iter().position(|repeat| repeat.slots.contains(&slot))
    }

    /// The indices of the slots that offer a choice, and come once.
    pub fn choices(&self) -> impl Iterator<Item = usize> + '_ {
        self.groups().filter(|&slot| self.repeat_of(slot).is_none())
    }

    /// The choices, and the first slot of each repeat.
    pub fn groups(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.slots.len()).filter(|&slot| match self.repeat_of(slot) {
            Some(repeat) => self.repeats[repeat].slots.start == slot,
            None => self.slots[slot].keyword().is_none(),
        })
    }

    /// Whether it is written as `base` is, and then goes on.
    pub fn extends(&self, base: &Self) -> bool {
        let kind = |slot: &Slot| discriminant(&slot.domain);
        let alike = |(a, b): (&Slot, &Slot)| kind(a) == kind(b) && a.keyword() == b.keyword();
        self.slots.len() > base.slots.len()
            && self.repeats.len() + base.repeats.len() == 0
            && base.choices().next().is_some()
            && self.slots.iter().zip(&base.slots).all(alike)
    }

    /// Whether its slots stand for the same things as those of `other`, whatever their ranges.
    pub fn has_slots_of(&self, other: &Self) -> bool {
        let outline = |shape: &Self| {
            let slot = |it: &Slot| {
                (discriminant(&it.domain), it.keyword().map(str::to_owned), it.numeral.unit())
            };
            let gaps = shape.gaps.iter().map(|gap| gap.usual.clone()).collect_vec();
            let repeats = shape.repeats.iter().map(|repeat| repeat.slots.clone()).collect_vec();
            (shape.slots.iter().map(slot).collect_vec(), gaps, repeats)
        };
        outline(self) == outline(other)
    }

    /// Whether `action` has a number such as `2.0` where this shape writes `2.5`. That is as usual a
    /// way to write two as `2` is, and so no mere respelling.
    pub fn has_round_decimal(&self, action: &str) -> bool {
        action.match_indices(".0").any(|(at, _)| {
            let other = format!("{}.5{}", &action[..at], &action[at + 2..]);
            self.parse(&other).is_some_and(|values| self.spell(&values) == other)
        })
    }

    pub fn parse(&self, action: &str) -> Option<Vec<i32>> {
        let action = match self.frame.brackets {
            Some((open, _)) if self.frame.brackets_optional && !action.contains(open) => {
                &self.frame.around(action)
            }
            _ if self.frame.padding_allowed => action.trim(),
            _ => action,
        };
        let found = self.regex.captures(action)?;
        let read = |slot: usize, groups: &mut dyn Iterator<Item = &str>| {
            let place = &self.slots[slot];
            Some((slot, if place.keyword().is_some() { 0 } else { place.read(groups.next()?)? }))
        };
        let mut groups = found.iter().skip(1).flatten().map(|group| group.as_str());
        let mut walk = Vec::with_capacity(self.slots.len());
        for slot in 0..self.slots.len() {
            match self.repeat_of(slot) {
                None => walk.push(read(slot, &mut groups)?),
                Some(repeat) if self.repeats[repeat].slots.start == slot => {
                    for item in self.item_regexes[repeat].captures_iter(groups.next()?) {
                        let mut groups = item.iter().skip(1).flatten().map(|it| it.as_str());
                        for slot in self.repeats[repeat].slots.clone() {
                            walk.push(read(slot, &mut groups)?);
                        }
                    }
                }
                Some(_) => {}
            }
        }
        Some(self.pack(&walk))
    }

    pub fn pack(&self, walk: &[(usize, i32)]) -> Vec<i32> {
        if self.repeats.is_empty() {
            return walk.iter().map(|step| step.1).collect();
        }
        let firsts = walk.iter().unique_by(|step| step.0).map(|step| step.1);
        firsts.chain(walk.iter().flat_map(|&(slot, value)| [slot as i32, value])).collect()
    }

    pub fn walk(&self, values: &[i32]) -> Walk<i32> {
        match &values[self.slots.len()..] {
            [] => values.iter().copied().enumerate().collect(),
            steps => steps.iter().tuples().map(|(&slot, &value)| (slot as usize, value)).collect(),
        }
    }

    /// The values that a repeated slot takes, item by item.
    pub fn column<'a>(&self, values: &'a [i32], slot: usize) -> impl Iterator<Item = i32> + 'a {
        let steps = values[self.slots.len()..].chunks(2);
        steps.filter(move |step| step[0] == slot as i32).map(|step| step[1])
    }

    pub fn spell(&self, values: &[i32]) -> String {
        let write = |slot: usize, value, text: &mut String| self.slots[slot].write(value, text);
        match self.repeats[..] {
            [] => self.weave(values.iter().copied().enumerate(), write),
            _ => self.weave(self.walk(values), write),
        }
    }

    /// The usual spelling around whatever `write` puts in each slot of a walk.
    pub fn weave<T>(
        &self,
        walk: impl IntoIterator<Item = (usize, T)>,
        write: impl Fn(usize, T, &mut String),
    ) -> String {
        let (mut action, mut next) = (String::with_capacity(24), 0);
        action.extend(self.frame.brackets.map(|it| it.0));
        for (slot, token) in walk {
            let repeat = (slot < next).then(|| self.repeat_of(slot)).flatten();
            action += &repeat.map_or(&self.gaps[slot], |it| &self.repeats[it].joint).usual;
            write(slot, token, &mut action);
            next = slot + 1;
        }
        action += &self.gaps[self.slots.len()].usual;
        action.extend(self.frame.brackets.map(|it| it.1));
        action
    }

    /// How many actions lie in the usual ranges: the most there is, if that has no fixed number.
    pub fn size(&self) -> u64 {
        let is_open = self.repeats.iter().any(|repeat| !repeat.is_fixed())
            || self.slots.iter().any(|slot| slot.numeral.is_dense());
        let counts = self.route(|it| *it.lengths.start()).into_iter().map(|it| self.count(it));
        if is_open { u64::MAX } else { counts.fold(1, u64::saturating_mul) }
    }

    fn count(&self, slot: usize) -> u64 {
        let (start, end) = self.slots[slot].range().into_inner();
        u64::from(start.abs_diff(end)) + 1
    }

    /// The slots in order, with as many items in each repeat as `length` says.
    pub fn route(&self, mut length: impl FnMut(&Repeat) -> usize) -> Vec<usize> {
        let mut route = (0..self.slots.len()).collect_vec();
        for repeat in self.repeats.iter().rev() {
            let count = length(repeat) * repeat.slots.len();
            route.splice(repeat.slots.clone(), repeat.slots.clone().cycle().take(count));
        }
        route
    }

    /// The actions that [`Self::size`] counts.
    pub fn all(&self) -> impl Iterator<Item = Vec<i32>> + '_ {
        let route = self.route(|repeat| *repeat.lengths.start());
        let ranges = route.iter().map(|&slot| self.slots[slot].range()).collect_vec();
        ranges.into_iter().multi_cartesian_product().map(move |values| match self.repeats[..] {
            [] => values,
            _ => self.pack(&route.iter().copied().zip(values).collect_vec()),
        })
    }

    /// The shape in any case and spacing, with anything after it. It says what move a string may
    /// be a spelling of, and never that the game takes it.
    pub fn loosened(&self) -> Self {
        let Self { mut slots, mut gaps, mut repeats, .. } = self.clone();
        let loosen = |gap: &mut Gap, between_numbers: bool| {
            let count = if between_numbers { "+?" } else { "*?" };
            gap.pattern = format!(r"(?:{}|[^\pL\d]{count})", escape(&gap.usual));
        };
        for at in 1..slots.len() {
            loosen(&mut gaps[at], slots[at - 1].is_numeric() && slots[at].is_numeric());
        }
        for repeat in &mut repeats {
            let ends = [repeat.slots.start, repeat.slots.end - 1];
            loosen(&mut repeat.joint, ends.iter().all(|&slot| slots[slot].is_numeric()));
        }
        (gaps[0].pattern, gaps[slots.len()].pattern) = (r"[^\pL\d]*?".into(), "(?s:.*)".into());
        for slot in &mut slots {
            (slot.any_case, slot.numeral.leading_zeros, slot.is_shown) = (true, true, false);
        }
        Self::new(Frame::default(), slots, gaps, repeats)
    }

    /// The actions that [`Self::loosened`] finds in `text`, in their usual spelling and with aliases.
    pub fn readings<'a>(&'a self, loose: &'a Self, text: &'a str) -> impl Iterator<Item = String> {
        let aliased = |slot: usize, value: i32, text: &mut String| match &self.slots[slot].domain {
            Domain::Words { aliases, .. }
                if let Some(alias) = aliases.iter().find(|it| it.1 == value as usize) =>
            {
                text.push_str(&alias.0);
            }
            _ => self.slots[slot].write(value, text),
        };
        let starts = token::spans(text).map(|span| span.start).take(24);
        let found = starts.filter_map(|start| loose.parse(&text[start..]));
        found
            .flat_map(move |values| [self.spell(&values), self.weave(self.walk(&values), aliased)])
            .dedup()
    }

    /// The shape with just those liberties of spelling taken away that let it read `misread`.
    pub fn tightened(&self, misread: &str) -> Self {
        type Parts = (Frame, Vec<Slot>, Vec<Gap>, Vec<Repeat>);
        let strict = |parts: &mut Parts, part: usize| {
            let mut gaps = parts.2.iter_mut().chain(parts.3.iter_mut().map(|it| &mut it.joint));
            match part.checked_sub(1 + parts.1.len()) {
                Some(gap) => gaps.nth(gap).into_iter().for_each(|it| *it = Gap::exactly(&it.usual)),
                None if part == 0 => {
                    parts.0 = Frame { brackets: parts.0.brackets, ..Frame::default() }
                }
                None => {
                    let Slot { numeral, any_case, optional, .. } = &mut parts.1[part - 1];
                    (*any_case, *optional, numeral.plus) = (false, false, numeral.needs_plus);
                    (numeral.leading_zeros, numeral.trailing_zeros) = (false, false);
                }
            }
        };
        let without = |liberties: &[usize]| {
            let Self { frame, slots, gaps, repeats, .. } = self.clone();
            let mut parts = (frame, slots, gaps, repeats);
            liberties.iter().for_each(|&part| strict(&mut parts, part));
            Self { is_synonym: self.is_synonym, ..Self::new(parts.0, parts.1, parts.2, parts.3) }
        };
        let all = (0..=self.slots.len() + self.gaps.len() + self.repeats.len()).collect_vec();
        let needed = all.iter().copied().filter(|&part| without(&[part]).parse(misread).is_none());
        let needed = needed.collect_vec();
        without(if needed.is_empty() { &all } else { &needed })
    }
}
