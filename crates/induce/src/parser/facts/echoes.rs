//! The lines in which the history repeats what a player sent.
//!
//! A player may respell a move or talk around it, so such a line is read only for its action.

use harnesser_grammar::{ActionSpace, Domain, Shape};
use itertools::Itertools;
use regex::Regex;

use super::mining::{Description, any_numbers};
use super::template::{Rest, Template};
use super::{FieldKind, Relation};
use crate::evidence::Position;

const MOST_SPEAKERS: usize = 8;

pub struct Echoes {
    /// One for each shape that is repeated.
    pub relations: Vec<Relation>,
    /// The actions that were played.
    actions: Vec<String>,
    /// What comes before each of them, if that is nearly always alike.
    speaker: Option<Regex>,
}

impl Echoes {
    pub fn find(space: &ActionSpace, positions: &[&Position]) -> Self {
        let played = positions.iter().filter_map(|position| position.played.as_ref());
        let heard = played.map(|(play, next)| {
            let action = space.spell(play);
            let speaker = next.lines().rev().find_map(|line| line.trim_end().strip_suffix(&action));
            (play.shape, speaker.filter(|it| !it.trim().is_empty()), action)
        });
        let heard = heard.collect_vec();
        let speakers = heard.iter().filter_map(|it| it.1.map(any_numbers)).counts();
        // What stands before an action may be the earlier ones, in a line that lists them all.
        let is_listed =
            speakers.len() > MOST_SPEAKERS && speakers.values().all(|&it| 2 * it < heard.len());
        let firsts = heard.iter().unique_by(|it| it.0);
        let relations = firsts
            .filter_map(|it| echo(Some(it.1?).filter(|_| !is_listed), &space.shapes[it.0]))
            .collect();
        let speaker = speakers.into_iter().find(|it| 4 * it.1 > 3 * heard.len());
        Self {
            relations,
            actions: heard.iter().map(|it| it.2.clone()).unique().collect(),
            speaker: speaker.and_then(|it| Regex::new(&format!("^{}", it.0)).ok()),
        }
    }

    pub fn holds(&self, line: &str) -> bool {
        let said = self.speaker.as_ref().and_then(|it| Some(&line[it.find(line)?.end()..]));
        said.is_some_and(|said| self.actions.iter().any(|action| action == said))
    }
}

/// The first action in each message that opens with `speaker`, however much talk surrounds it. With
/// no speaker, each action that follows a space.
fn echo(speaker: Option<&str>, shape: &Shape) -> Option<Relation> {
    let before = speaker.map_or(" ".to_owned(), |it| format!("(?ms)^{}.*?", any_numbers(it)));
    let regex = Regex::new(&(before + shape.pattern().trim_end_matches(r"\s*"))).ok()?;
    let kind = |slot: usize| match shape.slots[slot].domain {
        Domain::Numbers(_) if shape.repeat_of(slot).is_none() => FieldKind::Number,
        _ => FieldKind::Word,
    };
    let fields = shape.groups().map(kind).collect_vec();
    let mut sketch = vec![" ".to_owned(); fields.len() + 1];
    sketch[0] = format!("{}played ", speaker.unwrap_or_default());
    let template = Template { item: regex.clone(), regex, rest: Rest::Word, open: None };
    Some(Description { template, fields, sketch }.lines(false))
}
