//! The two entry points that the command line and the Python package share.

mod job;
mod recording;
mod refiners;
mod resuming;
mod searches;

use std::time::Instant;

use harnesser_base::threads::on_threads;
use harnesser_base::{Progress, Result, Stop, interpreter, seed};
use harnesser_env::{Blind, GameSource, Metered};
use harnesser_sandbox::{Code, Sandbox};
use harnesser_verify::{Effort, Scorer, Status};

use self::job::Job;
use crate::report::{Assessment, Synthesis};
use crate::settings::{CheckSettings, SynthSettings};

/// Writes a harness for `game`, and gives it a verdict on fresh seeds.
///
/// Falling short of `exact` is a result, not an error. With [`SynthSettings::out`] set, a call
/// that failed, was interrupted or ran out of budget carries on when it is made again.
pub fn synthesize(
    game: &dyn GameSource,
    settings: &SynthSettings,
    progress: &(dyn Fn(&Progress) + Sync),
    stop: &Stop,
) -> Result<Synthesis> {
    let game = Metered::new(game);
    let job =
        Job { game: &game, settings, progress, stop, started: Instant::now(), earlier_calls: 0 };
    on_threads(settings.threads, || job.run())
}

/// The code and the status that [`synthesize`] left in [`SynthSettings::out`], if they still count.
pub(crate) fn vouch(
    game: &dyn GameSource,
    settings: &SynthSettings,
    stop: &Stop,
) -> Result<Option<(String, Status)>> {
    let (game, progress) = (&Metered::new(game), &|_: &Progress| ());
    let job = Job { game, settings, progress, stop, started: Instant::now(), earlier_calls: 0 };
    let sandbox = Sandbox::new(&interpreter::find(settings.python.as_deref())?)?;
    on_threads(settings.threads, || job.vouch(&sandbox))
}

/// Gives the harness whose source is `code` a verdict on `game`.
pub fn check(
    game: &dyn GameSource,
    code: &str,
    settings: &CheckSettings,
    progress: &(dyn Fn(&Progress) + Sync),
    stop: &Stop,
) -> Result<Assessment> {
    let started = Instant::now();
    let game = Metered::new(game);
    on_threads(settings.threads, || {
        let sandbox = Sandbox::new(&interpreter::find(settings.python.as_deref())?)?;
        progress(&Progress::FindingSyntax);
        let space =
            harnesser_grammar::discover(&Blind(&game), &settings.examples, settings.seed, stop)?;
        let effort = Effort { steps: settings.steps, probes: settings.probes, ..Effort::default() };
        // Its own stream of seeds: a run's later nodes have learned from its early verdicts.
        let scorer = Scorer::new(&game, &space, &sandbox, seed::derive(settings.seed, "check", 0))
            .reporting_to(progress);
        let code = Code { source: code, trusted: settings.trusted };
        let verdict = scorer.verdict(code, 0, effort, stop)?;
        stop.check()?;
        Ok(Assessment {
            seconds: started.elapsed().as_secs_f64(),
            environment_calls: game.meter.calls(),
            ..Assessment::of_verdict(&game.facts().name, &verdict).with_crashes(&game)
        })
    })
}
