//! The Rust simulators as a [`GameSource`].

use harnesser_base::text::count;
use harnesser_base::{Error, Result, seed};
use harnesser_games::{Episode, FactSheet, Refusal, Variant};
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;

use crate::hints::{Hints, Transcript};
use crate::{
    Environment, GameFacts, GameSettings, GameSource, Label, Observation, Playout, Preview, Step,
    Trial,
};

/// One of [`harnesser_games::GAMES`], or a [`harnesser_games::Game`] of your own.
pub struct BuiltIn {
    variant: Variant,
    hints: Hints,
    facts: GameFacts,
}

impl BuiltIn {
    /// The built-in game called `name`, in any letter case, or `None` if there is no such game.
    pub fn open(name: &str, settings: &GameSettings) -> Result<Option<Self>> {
        harnesser_games::find(name).map(|sheet| Self::new(sheet, settings)).transpose()
    }

    /// The game of any fact sheet, in the registry or not.
    pub fn new(sheet: &'static FactSheet, settings: &GameSettings) -> Result<Self> {
        let FactSheet { name, players, .. } = *sheet;
        if let Some(asked) = settings.players.filter(|&asked| asked != players) {
            let players = count(players as u64, "player");
            return Err(Error::Usage(format!("{name} is for {players}, not {asked}")));
        } else if settings.refused.is_some() {
            return Err(Error::Usage(format!(
                "{name} flags its own refusals: leave out --refused"
            )));
        }
        let variant =
            sheet.configure(&settings.options).map_err(|error| Error::Usage(error.to_string()))?;
        let facts = GameFacts {
            name: name.into(),
            players,
            options: settings.described(options(sheet, settings)),
            fingerprint: fingerprint(sheet, settings),
            deals_slowly: false,
            is_native: true,
            teaches: false,
        };
        Ok(Self { variant, hints: Hints::new(&settings.hide, [])?, facts })
    }
}

/// Every option with its value, given or not.
fn options(sheet: &FactSheet, settings: &GameSettings) -> impl Iterator<Item = String> {
    sheet.options.iter().map(|option| {
        let given = settings.options.iter().rfind(|(name, _)| name == option.name);
        format!("{}={}", option.name, given.map_or(option.default, |(_, value)| value.trim()))
    })
}

/// Spelling out a default or reordering the options leaves the fingerprint as it was.
fn fingerprint(sheet: &FactSheet, settings: &GameSettings) -> String {
    let options = options(sheet, settings);
    let hidden = settings.hide.iter().map(|pattern| format!("hide={pattern:?}"));
    let game = format!("{} v{}", sheet.name, sheet.rules_version);
    [game].into_iter().chain(options).chain(hidden).join(" ")
}

impl GameSource for BuiltIn {
    fn facts(&self) -> &GameFacts {
        &self.facts
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Environment + '_>> {
        let transcripts = vec![Transcript::default(); self.facts.players];
        Ok(Box::new(Simulation {
            episode: self.variant.start(seed),
            hints: &self.hints,
            transcripts,
        }))
    }
}

struct Simulation<'a> {
    episode: Episode,
    hints: &'a Hints,
    /// Each player's text, as far as it has been observed.
    transcripts: Vec<Transcript>,
}

impl Simulation<'_> {
    fn reason(&self, played: Result<(), Refusal>) -> Option<String> {
        played.err().map(|refusal| self.hints.strip(&refusal.to_string()))
    }
}

impl Environment for Simulation<'_> {
    fn observe(&mut self) -> Result<Observation> {
        let player = self.episode.player();
        self.transcripts[player].catch_up(self.episode.observation(), self.hints);
        Ok(self.transcripts[player].observation(player))
    }

    fn step(&mut self, action: &str) -> Result<Step> {
        let played = self.episode.step(action);
        Ok(Step { refusal: self.reason(played), done: self.episode.is_over(), crashed: false })
    }

    fn label(&mut self, actions: &[String]) -> Result<Vec<Label>> {
        Ok(actions.iter().map(|action| self.episode.check(action).is_ok().into()).collect())
    }

    fn refusals(&mut self, actions: &[String]) -> Result<Vec<Option<String>>> {
        Ok(actions.iter().map(|action| self.reason(self.episode.check(action))).collect())
    }

    fn preview(&mut self, action: &str) -> Result<Preview> {
        let transcripts = vec![Transcript::default(); self.transcripts.len()];
        let mut fork = Self { episode: self.episode.clone(), transcripts, ..*self };
        let step = fork.step(action)?;
        let next = if step.done { None } else { Some(fork.observe()?) };
        Ok(Preview { step, next })
    }

    fn try_step(&mut self, action: &str) -> Result<Step> {
        let mut fork = self.episode.position().clone();
        let played = fork.play(action);
        let done = fork.is_over() || played.is_err() && self.episode.is_retrying();
        Ok(Step { refusal: self.reason(played), done, crashed: false })
    }

    fn rewards(&mut self) -> Result<Option<Vec<f64>>> {
        Ok(self.episode.rewards())
    }

    fn playout(&mut self, trial: &Trial<'_>) -> Result<Playout> {
        let (mut fork, mut rng) =
            (self.episode.position().clone(), seed::rng(trial.seed, "playout", 0));
        fork.reseed(rng.random());
        let (mut branch, mut depth) = (None, trial.depth);
        if trial.line.iter().all(|action| fork.play(action).is_ok()) && depth > 0 {
            let mut untried = fork.legal_actions();
            untried.retain(|action| !trial.tried.contains(action));
            branch = untried.choose(&mut rng).map(|action| (fork.player(), action.clone()));
            depth = match &branch {
                Some((_, action)) if fork.play(action).is_ok() => depth - 1,
                _ => 0,
            };
        }
        fork.play_out(depth);
        Ok(Playout { branch, rewards: fork.rewards() })
    }

    fn move_list(&mut self) -> Result<Option<Vec<String>>> {
        Ok(Some(self.episode.legal_actions()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nim(settings: GameSettings) -> Result<BuiltIn> {
        BuiltIn::open("NIM", &settings).map(Option::unwrap)
    }

    fn piles(sizes: &str) -> GameSettings {
        GameSettings { options: vec![("piles".into(), sizes.into())], ..Default::default() }
    }

    #[test]
    fn probes_and_previews_leave_the_episode_alone() -> Result<()> {
        let game = nim(piles("2"))?;
        let mut episode = game.start(0)?;
        let before = episode.observe()?.text;
        assert_eq!(
            episode.probe(&["[0 3]", "?", "[0 2]"].map(String::from))?,
            [false, false, true]
        );
        assert!(episode.preview("[0 1]")?.next.unwrap().text.ends_with("pile 0: 1"));
        assert!(episode.preview("[0 2]")?.next.is_none());
        assert!(episode.preview("[0 3]")?.step.refusal.is_some());
        assert_eq!(episode.observe()?.text, before);
        assert_eq!(episode.move_list()?.unwrap(), ["[0 1]", "[0 2]"]);
        Ok(())
    }

    #[test]
    fn hidden_lines_stay_only_in_the_hinted_text() -> Result<()> {
        let game = nim(GameSettings { hide: vec!["^Reply".into()], ..Default::default() })?;
        let seen = game.start(0)?.observe()?;
        assert!(!seen.text.contains("Reply") && seen.hinted.unwrap().contains("Reply"));
        Ok(())
    }

    #[test]
    fn the_fingerprint_follows_the_options() -> Result<()> {
        let default = nim(GameSettings::default())?.facts.fingerprint;
        assert_eq!(nim(piles("3,4,5"))?.facts.fingerprint, default);
        assert_ne!(nim(piles("3,4"))?.facts.fingerprint, default);
        Ok(())
    }

    #[test]
    fn a_wrong_number_of_players_is_refused() {
        let error = nim(GameSettings { players: Some(3), ..Default::default() }).err().unwrap();
        assert_eq!(error.to_string(), "nim is for 2 players, not 3");
    }
}
