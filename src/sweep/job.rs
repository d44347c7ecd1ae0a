//! One game of a sweep: its synthesis, and the row that comes of it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use harnesser_base::text::digest;
use harnesser_base::{Error, Result, Stop};
use harnesser_env::{Blind, GameSource};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::plan::Terms;
use super::row::Row;
use super::state_blind::{self, StateBlind};
use crate::jobs::{self, Game, Job, Message, Package};
use crate::store::DATABASE;
use crate::{SynthSettings, synth};

/// For each of finding the syntax again and looking for a state-dependent action.
const STATE_BLIND_TIME: Duration = Duration::from_secs(8);

#[derive(Clone, Serialize, Deserialize)]
pub struct SweepJob {
    pub game: Game,
    pub out: PathBuf,
    pub terms: Terms,
    /// The game's row from before the sweep was resumed.
    pub earlier: Row,
}

impl Job for SweepJob {
    type Answer = Row;

    const COMMAND: &str = "sweep-job";
    const FOLDERS: &[(&str, &str)] = &[("", DATABASE)];

    fn game(&self) -> &Game {
        &self.game
    }

    fn out(&self) -> &Path {
        &self.out
    }

    fn moved(self, game: Game, out: PathBuf) -> Self {
        Self { game, out, ..self }
    }

    fn travels(name: &str) -> bool {
        jobs::is_of_a_run(name)
    }

    fn time(&self, has_answered: bool) -> Duration {
        if has_answered { 2 * STATE_BLIND_TIME } else { self.terms.time() }
    }

    /// Tells the row as soon as there is one, and again once it is complete.
    fn work(
        &self,
        package: Option<&Package>,
        tell: &(dyn Fn(Message<Row>) + Sync),
        stop: &Stop,
    ) -> Result<()> {
        let answer = |row: &Row| tell(Message::Answer(row.clone()));
        let (began, terms) = (Instant::now(), &self.terms);
        let python = package.map(|package| package.python.clone());
        let game = self.game.open(&terms.setup, python.clone(), stop)?;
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

    fn failed(&self, error: &Error) -> Row {
        let (cause, model_failed) = match error {
            Error::Model(why) => (why.lines().next().unwrap_or_default().to_owned(), true),
            other => (other.to_string(), false),
        };
        Row { model_failed, ..Row::failed(&self.game.id, &cause) }
    }

    fn complaints(row: &mut Row) -> &mut [String] {
        std::slice::from_mut(&mut row.cause)
    }
}

impl SweepJob {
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
