//! The Rust simulators as a [`GameSource`].

use std::borrow::Cow;
use std::sync::Arc;

use harnesser_games::{Episode, FactSheet, Variant};
use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::hints::Hints;
use super::{
    Environment, GameFacts, GameSettings, GameSource, Observation, Playout, Preview, Step, Trial,
};
use crate::{Error, Result, seed};

/// One of the games in [`harnesser_games::GAMES`].
pub struct BuiltIn {
    variant: Variant,
    /// `None` when nothing is hidden, which spares a copy of each observation.
    hints: Option<Hints>,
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
        let hide = &settings.hide;
        let hints = (!hide.is_empty()).then(|| Hints::new(hide, [])).transpose()?;
        let facts = GameFacts {
            name: name.into(),
            players,
            fingerprint: fingerprint(sheet, settings),
            deals_slowly: false,
        };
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
        Ok(Box::new(Simulation { episode: self.variant.start(seed), hints: self.hints.as_ref() }))
    }
}

#[derive(Clone)]
struct Simulation<'a> {
    episode: Episode,
    hints: Option<&'a Hints>,
}

impl Simulation<'_> {
    fn strip<'t>(&self, text: &'t str) -> Cow<'t, str> {
        self.hints.map_or(text.into(), |hints| hints.strip(text).into())
    }
}

impl Environment for Simulation<'_> {
    fn observe(&mut self) -> Result<Observation> {
        let (player, whole) = (self.episode.player(), self.episode.observation());
        let text: Arc<str> = self.strip(whole).into();
        let hinted = (text.len() != whole.len()).then(|| whole.into());
        Ok(Observation { player, text, hinted })
    }

    fn step(&mut self, action: &str) -> Result<Step> {
        let refusal = self.episode.step(action).err();
        let refusal = refusal.map(|reason| self.strip(&reason.to_string()).into_owned());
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

    fn rewards(&mut self) -> Result<Option<Vec<f64>>> {
        Ok(self.episode.rewards())
    }

    fn playout(&mut self, trial: &Trial<'_>) -> Result<Playout> {
        let (mut fork, mut rng) = (self.episode.clone(), seed::rng(trial.seed, "playout", 0));
        let mut may_branch = trial
            .line
            .iter()
            .all(|action| fork.check(action).and_then(|()| fork.step(action)).is_ok());
        let mut branch = None;
        for _ in 0..trial.depth {
            let mut actions = fork.legal_actions();
            actions.retain(|action| !(may_branch && trial.tried.contains(action)));
            let Some(action) = actions.choose(&mut rng) else { break };
            if std::mem::take(&mut may_branch) {
                branch = Some((fork.player(), action.clone()));
            }
            fork.step(action).expect("a listed action is legal");
        }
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
