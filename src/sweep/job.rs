//! One game of a sweep: its synthesis, and the row that comes of it.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use harnesser_base::text::digest;
use harnesser_base::{Result, Stop};
use harnesser_env::{Blind, GameSettings, GameSource, Pickled};
use harnesser_llm::model::Model;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::plan::{Game, Terms};
use super::row::Row;
use super::state_blind::{self, StateBlind};
use super::suite;
use crate::{SynthSettings, synth};

/// For each of finding the syntax again and looking for a state-dependent action.
pub const STATE_BLIND_TIME: Duration = Duration::from_secs(8);

/// What the Python package adds when the command is `python -m harnesser`.
pub struct Package {
    /// Harnesses and Python games run on it, and `sweep` starts its processes through it.
    pub python: PathBuf,
    pub unpickle_model: fn(&Pickled) -> Result<Model>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub game: Game,
    pub out: PathBuf,
    pub terms: Terms,
    /// The game's row from before the sweep was resumed.
    pub earlier: Row,
}

impl Job {
    /// Gives `answer` the row as soon as there is one, and again once it is complete.
    pub fn work(
        &self,
        package: Option<&Package>,
        answer: &dyn Fn(&Row),
        stop: &Stop,
    ) -> Result<()> {
        let (began, terms) = (Instant::now(), &self.terms);
        let python = package.map(|package| package.python.clone());
        let game = self.open(python.clone(), stop)?;
        let mut settings = terms.model.settings()?;
        if let Some((model, package)) = terms.pickled_model.as_ref().zip(package) {
            settings.model = Some((package.unpickle_model)(model)?);
        }
        let fingerprint = &self.fingerprint(&*game, &settings);
        let time_left = || Some(terms.time().saturating_sub(began.elapsed()));
        let settings = SynthSettings {
            out: Some(self.out.clone()),
            seed: terms.seed,
            time: time_left(),
            threads: terms.threads,
            python,
            ..settings
        };
        if self.earlier_row_stands(fingerprint, &*game, &settings, stop)? {
            answer(&self.earlier);
            return Ok(());
        }
        let settings = SynthSettings { time: time_left(), ..settings };
        let result = crate::synthesize(&*game, &settings, &|_| {}, stop)?;
        let row = Row::finished(self, fingerprint, &result);
        answer(&row);
        let state_blind = self.measure_state_blind(&Blind(&*game), stop).unwrap_or_default();
        stop.check()?;
        answer(&Row { state_blind, ..row });
        Ok(())
    }

    fn open(&self, python: Option<PathBuf>, stop: &Stop) -> Result<Box<dyn GameSource>> {
        let Game { name, options, pickled, .. } = &self.game;
        let paper_players = suite::entry(name).map(|entry| entry.players);
        let settings = GameSettings {
            players: self.terms.players.or(paper_players),
            options: options.clone(),
            hide: self.terms.hide.clone(),
            black_box: self.terms.black_box,
            refused: self.terms.refused.clone(),
            python,
            stop: stop.clone(),
        };
        match pickled {
            Some(pickled) => harnesser_env::open_pickled(pickled, &settings),
            None => harnesser_env::open(name, &settings),
        }
    }

    fn fingerprint(&self, game: &dyn GameSource, settings: &SynthSettings) -> String {
        let digest = settings.model.as_ref().map(|model| {
            let traits = json!([model.fingerprint(), self.terms.model.without_model()]);
            format!(" {}", digest(&traits.to_string()))
        });
        game.facts().fingerprint.clone() + &digest.unwrap_or_default()
    }

    fn earlier_row_stands(
        &self,
        fingerprint: &str,
        game: &dyn GameSource,
        settings: &SynthSettings,
        stop: &Stop,
    ) -> Result<bool> {
        let earlier = self.earlier.measured.as_ref().filter(|earlier| {
            let had_its_time = earlier.time_allowed >= self.terms.seconds;
            earlier.fingerprint == fingerprint
                && earlier.seed == self.terms.seed
                && (self.earlier.is_exact() || had_its_time)
                && self.earlier.staleness(&self.out).is_none()
        });
        let Some(earlier) = earlier else { return Ok(false) };
        Ok(synth::vouch(game, settings, stop)?.is_some_and(|(code, status)| {
            digest(&code) == earlier.harness && status == earlier.status
        }))
    }

    fn measure_state_blind(&self, game: &dyn GameSource, stop: &Stop) -> Result<StateBlind> {
        let soon = || stop.by(Instant::now() + STATE_BLIND_TIME);
        let space = harnesser_grammar::discover(game, &[], self.terms.seed, &soon())?;
        state_blind::measure(game, &space, self.terms.seed, &soon())
    }
}
