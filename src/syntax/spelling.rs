//! Which spellings of an action a game tolerates: case, spacing, separators and short forms.

use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;
use regex::Regex;

use super::draft::Draft;
use super::shape::{Domain, Frame, Gap, Shape, Slot, class, escape, weave};
use crate::Result;
use crate::env::Environment;
use crate::seed::Rng;

const PADDINGS: [&str; 4] = ["", " ", "  ", "\t"];
const SEPARATORS: [&str; 18] = [
    "", " ", "  ", "\t", ",", ", ", " ,", " , ", ",  ", ",,", "-", " - ", ":", ": ", ";", "/",
    "->", " -> ",
];

/// The spellings of one accepted action that the game also accepted.
pub struct Tolerance {
    frame: Frame,
    gaps: Vec<Gap>,
    any_case: Vec<bool>,
    leading_zeros: Vec<bool>,
    droppable: Vec<bool>,
}

impl Tolerance {
    /// Respells `tokens`, which are legal in the position `env` is in, one change at a time.
    pub fn measure(env: &mut dyn Environment, draft: &Draft, tokens: &[String]) -> Result<Self> {
        let usual = &draft.form.gaps;
        let mut frame = Frame { brackets: draft.form.brackets, ..Frame::default() };
        let body = weave(usual, tokens);
        let outer = env.probe(&[body.clone(), format!(" {} ", frame.around(&body))])?;
        (frame.brackets_optional, frame.padding_allowed) = (outer[0], outer[1]);

        let mut gaps = Vec::new();
        for at in 0..usual.len() {
            let trials = alternatives(&usual[at], at == 0 || at == tokens.len());
            let respell = |trial: &String| {
                let mut gaps = usual.clone();
                gaps[at].clone_from(trial);
                frame.around(&weave(&gaps, tokens))
            };
            let taken = env.probe(&trials.iter().map(respell).collect_vec())?;
            gaps.push(Gap { usual: usual[at].clone(), pattern: gap_pattern(&trials, &taken) });
        }
        let mut each_slot = |change: &dyn Fn(&str) -> String| {
            let respell = |slot: usize| {
                let (mut tokens, mut gaps) = (tokens.to_vec(), usual.clone());
                tokens[slot] = change(&tokens[slot]);
                if tokens[slot].is_empty() {
                    gaps[slot + 1].clear();
                }
                frame.around(&weave(&gaps, &tokens))
            };
            env.probe(&(0..tokens.len()).map(respell).collect_vec())
        };
        let any_case = each_slot(&swap_case)?;
        let leading_zeros = each_slot(&|token| format!("0{token}"))?;
        let droppable = each_slot(&|_| String::new())?;
        Ok(Self { frame, gaps, any_case, leading_zeros, droppable })
    }

    /// A shape of one word, in the same frame and with the same padding.
    pub fn lone_keyword(&self, keyword: &str) -> Shape {
        let domain = Domain::Words { words: vec![keyword.to_owned()], aliases: Vec::new() };
        let any_case = self.any_case.iter().all(|&any_case| any_case);
        let slot = Slot { domain, any_case, leading_zeros: false, optional: false };
        let edges = [self.gaps.first(), self.gaps.last()].into_iter().flatten().cloned().collect();
        Shape::new(self.frame.clone(), vec![slot], edges)
    }

    pub fn shape(&self, domains: Vec<Domain>) -> Shape {
        let count = domains.len();
        let slot = |(at, domain)| {
            let (any_case, leading_zeros) = (self.any_case[at], self.leading_zeros[at]);
            let slot = Slot { domain, any_case, leading_zeros, optional: false };
            Slot { optional: self.droppable[at] && slot.keyword().is_some() && count > 1, ..slot }
        };
        let slots = domains.into_iter().enumerate().map(slot).collect();
        Shape::new(self.frame.clone(), slots, self.gaps.clone())
    }
}

/// The spellings worth trying for a gap that is usually written `usual`.
fn alternatives(usual: &str, at_edge: bool) -> Vec<String> {
    let mark = usual.trim();
    let spaced = [mark.into(), format!(" {mark}"), format!("{mark} "), format!(" {mark} ")];
    let others: &[&str] = if at_edge { &PADDINGS } else { &SEPARATORS };
    let others = others.iter().map(|other| (*other).to_owned());
    [usual.to_owned(), format!("{mark}  ")]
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
        let spaced = class(marks.concat().chars().chain([' ']));
        for run in [spaced.replacen(' ', r"\s", 1), spaced] {
            patterns.extend(["+", "*", "", "?"].map(|count| format!("{run}{count}")));
        }
        let spaces = [r"\s*", "", r"\s+", " ?", " ", " *"];
        for (before, after) in spaces.into_iter().cartesian_product(spaces) {
            patterns.push(format!("{before}{mark}{after}"));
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

fn swap_case(token: &str) -> String {
    if token.to_lowercase() == token { token.to_uppercase() } else { token.to_lowercase() }
}

/// The action with one thing about its spelling changed.
pub fn vary(shape: &Shape, values: &[i32], rng: &mut Rng) -> String {
    if let Some(numbering) = shape.numbering.as_ref().filter(|_| rng.random_bool(0.2)) {
        return numbering.spell(values);
    }
    let mut tokens = shape.tokens(values);
    let mut gaps = shape.gaps.iter().map(|gap| gap.usual.clone()).collect_vec();
    let at = rng.random_range(0..tokens.len());
    match (rng.random_range(0..8), &shape.slots[at].domain) {
        (0, _) => tokens = tokens.iter().map(|token| swap_case(token)).collect(),
        (1, _) => tokens[at] = swap_case(&tokens[at]),
        (2, _) => return weave(&gaps, &tokens),
        (3, Domain::Words { aliases, .. }) if !aliases.is_empty() => {
            let short = aliases.iter().find(|alias| alias.1 == values[at] as usize);
            tokens[at] = short.map_or(tokens[at].clone(), |alias| alias.0.clone());
        }
        (4, _) if shape.slots[at].optional => {
            tokens[at].clear();
            gaps[at + 1].clear();
        }
        _ => {
            let at = rng.random_range(0..gaps.len());
            let trials = alternatives(&gaps[at], at == 0 || at == tokens.len());
            gaps[at] = trials.choose(rng).cloned().unwrap_or_default();
        }
    }
    shape.frame.around(&weave(&gaps, &tokens))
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
