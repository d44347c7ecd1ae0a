//! A log of play, in place of a live game. What it does not hold is unknown, and not illegal.

mod lines;
mod reader;

use std::io::Read;

use harnesser_base::text::{count, digest};
use harnesser_base::{Error, Result};
use itertools::Itertools;

use self::reader::Reader;
use crate::hints::Hints;
use crate::{
    Environment, GameFacts, GameSettings, GameSource, Habits, Label, Meter, Observation, Preview,
    RefusalSignal, Step, Text,
};

/// One part in this many is held out.
const PARTS: usize = 5;
const MOST_HELD_OUT: usize = 10_000;
/// Where rows name no episodes, they are held out in runs of at most this many positions.
const LONGEST_RUN: usize = 50;
/// With fewer refusals and no lists, a log says next to nothing of what is illegal.
const FEW_REFUSALS: usize = 20;

pub struct Log {
    facts: GameFacts,
    habits: Habits,
    /// Each action once. Positions refer to them by place.
    actions: Vec<String>,
    /// An episode's are together, in the order of play.
    positions: Vec<Position>,
    is_held_out: Vec<bool>,
    training: Vec<usize>,
}

/// What consecutive rows say of one observation.
struct Position {
    line: u64,
    episode: u32,
    player: usize,
    text: Text,
    legal: Vec<u32>,
    refused: Vec<u32>,
    /// Whether `legal` has every legal action.
    is_complete: bool,
}

impl Log {
    /// The largest file that is read.
    pub const MOST_BYTES: u64 = 4 << 30;

    /// Reads JSON Lines. Messages call it `name`.
    pub fn read(name: &str, source: impl Read, settings: &GameSettings) -> Result<Self> {
        if !settings.options.is_empty() || settings.refused.is_some() || settings.black_box {
            let options = "--game-option, --refused and --black-box";
            return Err(Error::Usage(format!(
                "{name} is a log, and {options} are for a live game"
            )));
        }
        let hints = Hints::new(&settings.hide, [])?;
        let (actions, mut positions, contents) =
            Reader::new(name, &hints).read(source, &settings.stop)?;
        if positions.len() < PARTS {
            let held = count(positions.len() as u64, "position");
            return Err(Error::Usage(format!(
                "{name} holds {held}, and a log needs {PARTS} or more"
            )));
        }
        positions.sort_by_key(|position| position.episode);
        let is_held_out = held_out(&positions);
        let seats = positions.iter().map(|position| position.player + 1).max().unwrap_or(1);
        let facts = GameFacts {
            name: name.to_owned(),
            players: settings.players.unwrap_or(seats),
            options: settings.described([].into_iter()),
            fingerprint: digest(&format!("{contents} {:?}", settings.hide)),
            deals_slowly: false,
            is_native: true,
            teaches: true,
        };
        let training = is_held_out.iter().positions(|is_held_out| !is_held_out).collect();
        let habits = Habits { signal: RefusalSignal::Log, ..Habits::default() };
        let mut log = Self { facts, habits, actions, positions, is_held_out, training };
        log.habits.note = log.lacks_refusals().then(|| {
            "the log has no lists and hardly a refused action, so wrong accepts go untested. A rule \
             learned from it is the most specific one, and may reject legal moves that were never \
             played"
                .to_owned()
        });
        Ok(log)
    }

    /// The log as the record of `game`, which could only be played forward.
    pub fn of_game(self, game: &GameFacts, habits: Habits) -> Self {
        let why = "the game can be neither copied nor replayed, so it was played forward only, and \
                   the harness is measured on the record of that";
        let note = Some(
            [why.to_owned()].into_iter().chain(habits.note).chain(self.habits.note).join("; "),
        );
        let facts =
            GameFacts { options: game.options.clone(), players: game.players, ..self.facts };
        Self { facts, habits: Habits { note, is_forward_only: true, ..habits }, ..self }
    }

    pub fn lacks_refusals(&self) -> bool {
        let refusals: usize = self.positions.iter().map(|it| it.refused.len()).sum();
        refusals < FEW_REFUSALS && !self.positions.iter().any(|it| it.is_complete)
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.positions.len()).map(|index| Row { log: self, index })
    }

    /// The positions that search may learn from.
    pub fn training(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.training.iter().map(|&index| Row { log: self, index })
    }

    pub fn held_out(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows().filter(|row| self.is_held_out[row.index])
    }
}

/// Whole episodes if there are enough of them, and otherwise runs of positions.
fn held_out(positions: &[Position]) -> Vec<bool> {
    let every = PARTS.max(positions.len().div_ceil(MOST_HELD_OUT));
    let episodes = positions.chunk_by(|a, b| a.episode == b.episode).collect_vec();
    let run = (positions.len() / (PARTS * PARTS)).clamp(1, LONGEST_RUN);
    let parts = if episodes.len() > 1 { episodes } else { positions.chunks(run).collect() };
    let first = every.min(parts.len()) - 1;
    let marks = parts.iter().enumerate().map(|(at, part)| vec![at % every == first; part.len()]);
    marks.concat()
}

impl GameSource for Log {
    fn facts(&self) -> &GameFacts {
        &self.facts
    }

    /// A seed is the [line](Row::line) of a training position, or else picks one.
    fn start(&self, seed: u64) -> Result<Box<dyn Environment + '_>> {
        let on_that_line = self.training().find(|row| row.line() == seed);
        let index = self.training[seed as usize % self.training.len()];
        Ok(Box::new(on_that_line.unwrap_or(Row { log: self, index })))
    }

    /// Reading costs no calls.
    fn start_metered<'a>(&'a self, seed: u64, _: &'a Meter) -> Result<Box<dyn Environment + 'a>> {
        self.start(seed)
    }

    fn habits(&self) -> Option<Habits> {
        Some(self.habits.clone())
    }

    fn log(&self) -> Option<&Log> {
        Some(self)
    }
}

/// One position of a log. As an episode, any legal action leads on to the next one logged.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    log: &'a Log,
    index: usize,
}

impl<'a> Row<'a> {
    fn position(&self) -> &'a Position {
        &self.log.positions[self.index]
    }

    /// Where in the file it begins.
    pub fn line(&self) -> u64 {
        self.position().line
    }

    pub fn text(&self) -> &'a Text {
        &self.position().text
    }

    pub fn legal(&self) -> Vec<String> {
        self.spelt(&self.position().legal)
    }

    pub fn refused(&self) -> Vec<String> {
        self.spelt(&self.position().refused)
    }

    /// Whether [`Self::legal`] has every legal action.
    pub fn is_complete(&self) -> bool {
        self.position().is_complete
    }

    /// The position after it, unless that is of another episode or on the other side of the split.
    pub fn successor(&self) -> Option<Self> {
        let (Log { positions, is_held_out, .. }, index) = (self.log, self.index + 1);
        let follows = positions.get(index)?.episode == self.position().episode
            && is_held_out[index] == is_held_out[self.index];
        follows.then_some(Self { index, ..*self })
    }

    fn spelt(&self, places: &[u32]) -> Vec<String> {
        places.iter().map(|&place| self.log.actions[place as usize].clone()).collect()
    }

    fn label_of(&self, action: &str) -> Label {
        let Position { legal, refused, is_complete, .. } = self.position();
        let holds =
            |places: &[u32]| places.iter().any(|&it| self.log.actions[it as usize] == action);
        match () {
            () if holds(legal) => Label::Accepted,
            () if *is_complete || holds(refused) => Label::Refused,
            () => Label::Unknown,
        }
    }
}

impl Environment for Row<'_> {
    fn observe(&mut self) -> Result<Observation> {
        Ok(Observation { player: self.position().player, text: self.text().clone(), hinted: None })
    }

    fn step(&mut self, action: &str) -> Result<Step> {
        let is_legal = self.label_of(action) == Label::Accepted;
        let next = if is_legal { self.successor() } else { Some(*self) };
        *self = next.unwrap_or(*self);
        let refusal = (!is_legal).then(|| "The log does not allow it.".to_owned());
        Ok(Step { refusal, done: next.is_none(), crashed: false })
    }

    fn label(&mut self, actions: &[String]) -> Result<Vec<Label>> {
        Ok(actions.iter().map(|action| self.label_of(action)).collect())
    }

    /// A log cannot say what would have followed.
    fn preview(&mut self, action: &str) -> Result<Preview> {
        Ok(Preview { step: { *self }.step(action)?, next: None })
    }

    fn move_list(&mut self) -> Result<Option<Vec<String>>> {
        Ok(Some(self.legal()))
    }
}
