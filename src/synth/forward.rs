//! A game that can be neither copied nor replayed is played forward, and learned from that record.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use harnesser_base::{Error, Progress, Result, Stop, interpreter, seed};
use harnesser_env::{EpisodeSeeds, GameSettings, GameSource, Log, Metered, Rollout};
use harnesser_grammar::Guesser;
use harnesser_sandbox::Sandbox;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::job::Job;
use crate::report::Synthesis;
use crate::search::Phase;
use crate::settings::SynthSettings;
use crate::store::{Spent, cannot_write};

/// How many steps are recorded, if the budgets allow.
pub(super) const STEPS: usize = 3_000;
const EPISODE_STEPS: usize = 200;

pub(super) fn is_forward_only(game: &dyn GameSource) -> bool {
    game.log().is_none() && game.habits().is_some_and(|habits| habits.is_forward_only)
}

/// The rows of a log, as JSON Lines.
#[derive(Default)]
pub(super) struct Record {
    lines: Vec<u8>,
    /// Where each row is kept as soon as it is played.
    file: Option<(PathBuf, File)>,
}

impl Record {
    fn open(path: PathBuf) -> Result<Self> {
        let failed = |error| cannot_write(&path, &error);
        let file = File::options().create(true).append(true).open(&path).map_err(failed)?;
        let mut lines = fs::read(&path).map_err(failed)?;
        // A kill may have cut the last row short.
        lines.truncate(lines.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1));
        file.set_len(lines.len() as u64).map_err(failed)?;
        Ok(Self { lines, file: Some((path, file)) })
    }

    fn add(&mut self, row: &Value) -> Result<()> {
        let line = format!("{row}\n");
        self.lines.extend(line.as_bytes());
        let Some((path, file)) = &mut self.file else { return Ok(()) };
        file.write_all(line.as_bytes()).map_err(|error| cannot_write(path, &error))
    }

    /// Plays until there are `steps` rows or `stop` is due, and gives the log.
    pub fn play(
        mut self,
        game: &dyn GameSource,
        examples: &[String],
        seed: u64,
        steps: usize,
        stop: &Stop,
    ) -> Result<Log> {
        let mut rows = self.lines.iter().filter(|&&byte| byte == b'\n').count();
        let seed = seed::derive(seed, "forward", rows as u64);
        let (mut deals, mut guesser) =
            (EpisodeSeeds::new(game, seed, false), Guesser::new(examples));
        while rows < steps && !stop.is_due() {
            let (was_known, most) = (is_forward_only(game), EPISODE_STEPS.min(steps - rows));
            match stop.unless_cut(self.play_episode(game, deals.next_seed(), &mut guesser, most)) {
                // A resumed run's game has yet to find that out.
                Err(Error::Game(_)) if !was_known && is_forward_only(game) => {}
                Ok(None | Some(0)) => break,
                played => rows += played?.unwrap_or(0),
            }
        }
        let name = &game.facts().name;
        let log = Log::read(name, &self.lines[..], &GameSettings::default()).map_err(|_| {
            let why = "it can only be played forward, and too few moves were played to learn from. \
                       Pass a legal action with --example, or a larger budget";
            Error::Game(format!("{name}: {why}").into())
        })?;
        Ok(log.of_game(game.facts(), game.habits().unwrap_or_default()))
    }

    /// Returns the number of rows that it added.
    fn play_episode(
        &mut self,
        game: &dyn GameSource,
        episode: u64,
        guesser: &mut Guesser,
        most: usize,
    ) -> Result<usize> {
        let (mut rollout, rng) =
            (Rollout::start(game, episode)?, &mut seed::rng(episode, "forward", 0));
        guesser.read(&rollout.env.observe()?.text);
        while !rollout.is_over() && rollout.history.len() < most {
            let seen = rollout.env.observe()?;
            let listed = rollout.env.move_list()?.filter(|_| game.facts().teaches);
            let action = match &listed {
                Some(listed) => listed.choose(rng).cloned(),
                None => guesser.next(&seen.text, rng),
            };
            let Some(action) = action else { break };
            rollout.step(action.clone())?;
            let legal = !rollout.has_failed();
            if legal {
                guesser.note_accepted(&action);
            }
            if rollout.steps.last().is_some_and(|step| !step.crashed) {
                self.add(&json!({
                    "episode": episode, "player": seen.player, "observation": seen.text,
                    "action": action, "legal": legal, "legal_actions": listed,
                }))?;
            }
        }
        Ok(rollout.history.len())
    }
}

impl Job<'_> {
    /// Where the run folder keeps the record of this version of the game.
    pub fn record_path(&self) -> Option<PathBuf> {
        let version = harnesser_base::text::digest(&self.game.facts().fingerprint);
        Some(self.settings.out.as_ref()?.join(format!("play-{}.jsonl", &version[..8])))
    }

    pub fn run_forward(mut self) -> Result<Synthesis> {
        let sandbox = Sandbox::new(&interpreter::find(self.settings.python.as_deref())?)?;
        let stored = self.resume(&sandbox)?.stored;
        (self.progress)(&Progress::PlayingForward);
        let record = self.record_path().map(Record::open).transpose()?.unwrap_or_default();
        let (SynthSettings { examples, seed, .. }, stop) =
            (self.settings, self.budget().enter(Phase::RECORDING, self.stop));
        let log = record.play(self.game, examples, *seed, STEPS, &stop);
        if let Some((store, run)) = stored {
            store.database.record(
                &run,
                Spent { environment_calls: self.calls(), ..run.spent },
                None,
            )?;
            store.close_tally()?;
        }

        let (log, time) = (log?, Some(self.settings.time().saturating_sub(self.started.elapsed())));
        let settings = &SynthSettings { time, call_budget: None, ..self.settings.clone() };
        let (game, started) = (&Metered::new(&log), Instant::now());
        let mut result =
            Job { game, settings, started, recorded_calls: self.calls(), ..self }.run()?;
        result.assessment.seconds = self.started.elapsed().as_secs_f64();
        Ok(result)
    }
}
