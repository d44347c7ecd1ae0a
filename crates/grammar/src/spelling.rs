//! Which spellings of an action a game tolerates: case, spacing, separators and short forms.

use harnesser_base::Result;
use harnesser_env::Environment;
use itertools::Itertools;
use regex::Regex;

use crate::numeral::Numeral;
use crate::production::Production;
use crate::respelling::have_same_effect;
use crate::shape::{Frame, Gap, Shape, Walk};
use crate::slot::{Domain, Slot, class, escape};
use crate::token::{Kind, letter_like, place, swap_case};

const PADDINGS: [&str; 4] = ["", " ", "  ", "\t"];
const SEPARATORS: [&str; 18] = [
    "", " ", "  ", "\t", ",", ", ", " ,", " , ", ",  ", ",,", "-", " - ", ":", ": ", ";", "/",
    "->", " -> ",
];

/// The spellings of one accepted action that the game also accepted.
#[derive(Clone, Debug)]
pub struct Tolerance {
    pub frame: Frame,
    pub gaps: Vec<Gap>,
    pub joints: Vec<Gap>,
    any_case: Vec<bool>,
    leading_zeros: Vec<bool>,
    droppable: Vec<bool>,
}

impl Tolerance {
    /// Respells `walk`, which is legal in the position `env` is in, one change at a time.
    pub fn measure(
        env: &mut dyn Environment,
        production: &Production,
        walk: &Walk<String>,
    ) -> Result<Self> {
        let mut frame = Frame { brackets: production.form.brackets, ..Frame::default() };
        let (action, bracket) = (production.spell(walk), usize::from(frame.brackets.is_some()));
        let body = action[bracket..action.len() - bracket].to_owned();
        let outer = env.probe(&[body, format!(" {action} ")])?;
        (frame.brackets_optional, frame.padding_allowed) = (outer[0], outer[1]);

        let (usual, count) = (production.between(), production.terminals.len());
        let mut gaps = Vec::new();
        for at in 0..usual.len() {
            let trials = alternatives(&usual[at], at == 0 || at == count);
            let respell = |trial: &String| {
                let mut between = usual.clone();
                between[at].clone_from(trial);
                production.spell_with(walk, &between)
            };
            let taken = env.probe(&trials.iter().map(respell).collect_vec())?;
            gaps.push(Gap { usual: usual[at].clone(), pattern: gap_pattern(&trials, &taken) });
        }
        let joints = gaps.split_off(count + 1);
        let respell = |slot: usize, change: &dyn Fn(&str) -> String| {
            let (mut walk, mut between) = (walk.clone(), usual.clone());
            for (_, token) in walk.iter_mut().filter(|step| step.0 == slot) {
                *token = change(token);
                if token.is_empty() {
                    between[slot + 1].clear();
                }
            }
            production.spell_with(&walk, &between)
        };
        let mut each_slot = |change: &dyn Fn(&str) -> String| {
            env.probe(&(0..count).map(|slot| respell(slot, change)).collect_vec())
        };
        let any_case = each_slot(&swap_case)?;
        let leading_zeros = each_slot(&|token| {
            let (sign, digits) = token.split_at(usize::from(token.starts_with(['-', '+'])));
            format!("{sign}0{digits}")
        })?;
        let mut droppable = each_slot(&|_| String::new())?;
        // Without a word that matters, it is another move.
        for slot in droppable.iter().positions(|&it| it).collect_vec() {
            let shorter = respell(slot, &|_| String::new());
            droppable[slot] = have_same_effect(env, &action, &shorter)?;
        }
        Ok(Self { frame, gaps, joints, any_case, leading_zeros, droppable })
    }

    /// A shape of one word, in the same frame and with the same padding.
    pub fn lone_keyword(&self, keyword: &str) -> Shape {
        let domain = Domain::Words { words: vec![keyword.to_owned()], aliases: Vec::new() };
        let any_case = self.any_case.iter().all(|&any_case| any_case);
        let slot = Slot {
            domain,
            numeral: Numeral::default(),
            any_case,
            optional: false,
            is_shown: false,
        };
        let edges = [self.gaps.first(), self.gaps.last()].into_iter().flatten().cloned().collect();
        Shape::new(self.frame.clone(), vec![slot], edges, Vec::new())
    }

    pub fn slot(&self, at: usize, mut domain: Domain, mut numeral: Numeral) -> Slot {
        if let Domain::Words { words, .. } = &mut domain
            && self.any_case[at]
            && words.iter().all(|word| Kind::of(word) == Kind::Letter)
        {
            let model = words[0].clone();
            words.iter_mut().for_each(|word| *word = letter_like(&model, place(word)));
        }
        numeral.leading_zeros = self.leading_zeros[at];
        let slot =
            Slot { domain, numeral, any_case: self.any_case[at], optional: false, is_shown: false };
        let has_others = self.droppable.len() > 1;
        Slot { optional: self.droppable[at] && slot.keyword().is_some() && has_others, ..slot }
    }
}

/// The spellings worth trying for a gap that is usually written `usual`.
fn alternatives(usual: &str, at_edge: bool) -> Vec<String> {
    let mark = usual.trim();
    let spaced = [mark.into(), format!(" {mark}"), format!("{mark} "), format!(" {mark} ")];
    let others: &[&str] = if at_edge { &PADDINGS } else { &SEPARATORS };
    let others = others.iter().map(|other| (*other).to_owned());
    [usual.to_owned(), format!("{mark}  "), format!("  {mark}")]
        .into_iter()
        .chain(spaced)
        .chain(others)
        .unique()
        .collect()
}

/// The first familiar pattern that matches exactly the trials taken, or else a list of them.
fn gap_pattern(trials: &[String], taken: &[bool]) -> String {
    let accepted = trials.iter().zip(taken).filter(|pair| *pair.1).map(|pair| pair.0).collect_vec();
    let marks = accepted.iter().map(|gap| gap.trim()).filter(|mark| !mark.is_empty());
    // A doubled comma is one mark twice over.
    let marks = marks.map(|mark| if mark == ",," { "," } else { mark }).unique().collect_vec();
    let mut patterns =
        ["", " ", " ?", r"\s*", r"\s+", r"\s", r"\s?", " *", " +"].map(String::from).to_vec();
    if !marks.is_empty() {
        let mark = match marks[..] {
            _ if marks.iter().all(|mark| mark.chars().count() == 1) => {
                class(marks.concat().chars())
            }
            _ => format!("(?:{})", marks.iter().map(|mark| escape(mark)).join("|")),
        };
        let required = if let [only] = marks[..] { escape(only) } else { mark.clone() };
        let spaced = class(marks.concat().chars().chain([' ']));
        for run in [spaced.replacen(' ', r"\s", 1), spaced] {
            patterns.extend(["+", "*", "", "?"].map(|count| format!("{run}{count}")));
        }
        let spaces = [r"\s*", "", r"\s+", " ?", " ", " *"];
        for (before, after) in spaces.into_iter().cartesian_product(spaces) {
            patterns.push(format!("{before}{required}{after}"));
            patterns.push(format!("{before}{mark}?{after}"));
            patterns.push(format!(r"(?:{before}{mark}{after}|\s+)"));
        }
    }
    let fits = |pattern: &String| {
        Regex::new(&format!("^(?:{pattern})$")).is_ok_and(|pattern| {
            trials.iter().zip(taken).all(|(trial, &taken)| pattern.is_match(trial) == taken)
        })
    };
    let listed = || format!("(?:{})", accepted.iter().map(|gap| escape(gap)).join("|"));
    patterns.into_iter().find(fits).unwrap_or_else(listed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_pattern_is_recovered_from_what_it_takes() {
        let trials = alternatives(", ", false);
        for truth in [r"\s*,?\s*", r"\s+", r",\s*", r"[\s,]+", " "] {
            let pattern = Regex::new(&format!("^{truth}$")).unwrap();
            let taken = trials.iter().map(|trial| pattern.is_match(trial)).collect_vec();
            assert_eq!(gap_pattern(&trials, &taken), truth);
        }
    }
}
