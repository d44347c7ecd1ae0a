//! The lines in which the history repeats what a player sent.
//!
//! A player may respell a move or talk around it, so such a line is read only for its action.

use harnesser_grammar::ActionSpace;
use itertools::Itertools;
use regex::Regex;

use super::lines::{Line, any_numbers};
use crate::evidence::Position;

pub struct Echoes {
    /// One for each shape that is repeated.
    pub lines: Vec<Line>,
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
        let firsts = heard.iter().unique_by(|it| it.0);
        let lines = firsts.filter_map(|it| Line::echo(it.1?, &space.shapes[it.0])).collect();
        let speakers = heard.iter().filter_map(|it| it.1.map(any_numbers)).counts();
        let speaker = speakers.into_iter().find(|it| 4 * it.1 > 3 * heard.len());
        Self {
            lines,
            actions: heard.iter().map(|it| it.2.clone()).unique().collect(),
            speaker: speaker.and_then(|it| Regex::new(&format!("^{}", it.0)).ok()),
        }
    }

    pub fn holds(&self, line: &str) -> bool {
        let said = self.speaker.as_ref().and_then(|it| Some(&line[it.find(line)?.end()..]));
        said.is_some_and(|said| self.actions.iter().any(|action| action == said))
    }
}
