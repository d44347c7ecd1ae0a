//! The Rust simulators as a [`GameSource`].

use std::sync::Arc;

use harnesser_games::{Episode, FactSheet, Variant};
use itertools::Itertools;
use regex::RegexSet;

use super::{Environment, GameFacts, GameSettings, GameSource, Observation, Preview, Step};
use crate::{Error, Result};

/// One of the games in [`harnesser_games::GAMES`].
pub struct BuiltIn {
    variant: Variant,
    hints: RegexSet,
    facts: GameFacts,
}

impl BuiltIn {
    /// The built-in game called `name`, in any letter case, or `None` if there is no such game.
    pub fn open(name: &str, settings: &GameSettings) -> Result<Option<Self>> {
        let Some(sheet @ &FactSheet { name, players, .. }) = harnesser_games::find(name) else {
            return Ok(None);
        };
        if let Some(asked) = settings.players.filter(|&asked| asked != players) {
            return Err(Error::Usage(format!("{name} is for {players} players, not {asked}")));
        }
        let variant =
            sheet.configure(&settings.options).map_err(|error| Error::Usage(error.to_string()))?;
        let hints = RegexSet::new(&settings.hide)
            .map_err(|error| Error::Usage(format!("--hide needs a regular expression: {error}")))?;
        let facts =
            GameFacts { name: name.into(), players, fingerprint: fingerprint(sheet, settings) };
        Ok(Some(Self { variant, hints, facts }))
    }
}

/// Spelling out a default or reordering the options leaves the fingerprint as it was.
fn fingerprint(sheet: &FactSheet, settings: &GameSettings) -> String {
    let options = sheet.options.iter().map(|option| {
        let given = settings.options.iter().rfind(|(name, _)| name == option.name);
        format!("{}={}", option.name, given.map_or(option.default, |(_, value)| value.trim()))
    });
    let hidden = settings.hide.iter().map(|pattern| format!("hide={pattern:?}"));
    let game = format!("{} v{}", sheet.name, sheet.rules_version);
    [game].into_iter().chain(options).chain(hidden).join(" ")
}

impl GameSource for BuiltIn {
    fn facts(&self) -> &GameFacts {
        &self.facts
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Environment + '_>> {
        Ok(Box::new(Simulation { episode: self.variant.start(seed), hints: &self.hints }))
    }
}

#[derive(Clone)]
struct Simulation<'a> {
    episode: Episode,
    hints: &'a RegexSet,
}

impl Simulation<'_> {
    fn strip(&self, text: &str) -> String {
        text.split('\n').filter(|line| !self.hints.is_match(line)).join("\n")
    }
}

impl Environment for Simulation<'_> {
    fn observe(&mut self) -> Result<Observation> {
        let (player, whole) = (self.episode.player(), self.episode.observation());
        let text: Arc<str> =
            if self.hints.is_empty() { whole.into() } else { self.strip(whole).into() };
        let hinted = (text.len() != whole.len()).then(|| whole.into());
        Ok(Observation { player, text, hinted })
    }

    fn step(&mut self, action: &str) -> Result<Step> {
        let refusal = self.episode.step(action).err();
        let refusal = refusal.map(|reason| self.strip(&reason.to_string()));
        Ok(Step { refusal, done: self.episode.is_over() })
    }

    fn probe(&mut self, actions: &[String]) -> Result<Vec<bool>> {
        Ok(actions.iter().map(|action| self.episode.check(action).is_ok()).collect())
    }

    fn preview(&mut self, action: &str) -> Result<Preview> {
        let mut fork = self.clone();
        let step = fork.step(action)?;
        let next = if step.done { None } else { Some(fork.observe()?) };
        Ok(Preview { step, next })
    }

    fn move_list(&mut self) -> Result<Option<Vec<String>>> {
        Ok(Some(self.episode.legal_actions()))
    }
}
