//! The two entry points that the command line and the Python package share.

mod forward;
mod job;
mod opening;
mod recording;
mod refiners;
mod resuming;
mod searches;

use std::time::Instant;

use harnesser_base::threads::on_threads;
use harnesser_base::{Error, Progress, Result, Stop, affinity, interpreter, seed};
use harnesser_env::{Blind, GameSource, Metered};
use harnesser_sandbox::{Code, Sandbox};
use harnesser_verify::{Effort, Scorer, Status};

use self::forward::{Record, is_forward_only};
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
    let (first, second) = (&Metered::new(game), &Metered::new(game));
    let job = Job::new(first, settings, progress, stop);
    let forward = || Job { game: second, ..job }.run_forward();
    on_threads(settings.threads, || match job.record_path() {
        _ if job.plays() => job.run(),
        Some(record) if record.is_file() => forward(),
        _ => match job.run() {
            Err(Error::Game(_)) if is_forward_only(game) => forward(),
            result => result,
        },
    })
}

/// The code and the status that [`synthesize`] left in [`SynthSettings::out`], if they still count.
pub(crate) fn vouch(
    game: &dyn GameSource,
    settings: &SynthSettings,
    stop: &Stop,
) -> Result<Option<(String, Status)>> {
    let (game, progress) = (&Metered::new(game), &|_: &Progress| ());
    let job = Job::new(game, settings, progress, stop);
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
    let (started, game) = (Instant::now(), &Metered::new(game));
    let assess = |game: &dyn GameSource| assess(game, code, settings, progress, stop);
    let assessment = on_threads(settings.threads, || match assess(game) {
        Err(Error::Game(_)) if is_forward_only(game) => {
            progress(&Progress::PlayingForward);
            let steps = forward::STEPS.min(settings.steps as usize);
            assess(&Record::default().play(game, &settings.examples, settings.seed, steps, stop)?)
        }
        result => result,
    })?;
    stop.check()?;
    let (seconds, environment_calls) = (started.elapsed().as_secs_f64(), game.meter.calls());
    Ok(Assessment { seconds, environment_calls, ..assessment })
}

fn assess(
    game: &dyn GameSource,
    code: &str,
    settings: &CheckSettings,
    progress: &(dyn Fn(&Progress) + Sync),
    stop: &Stop,
) -> Result<Assessment> {
    let sandbox = Sandbox::new(&interpreter::find(settings.python.as_deref())?)?;
    progress(&Progress::FindingSyntax);
    let discover =
        || harnesser_grammar::discover(&Blind(game), &settings.examples, settings.seed, stop);
    let space = affinity::on_own_core(discover)?;
    // Its own stream of seeds: a run's later nodes have learned from its early verdicts.
    let scorer = Scorer::new(game, &space, &sandbox, seed::derive(settings.seed, "check", 0))
        .reporting_to(progress);
    let code = Code { source: code, trusted: settings.trusted };
    let effort = Effort { steps: settings.steps, probes: settings.probes, ..Effort::default() };
    let verdict = match game.log() {
        Some(log) => scorer.verdict_on(&log.rows().collect::<Vec<_>>(), code, stop)?,
        None => scorer.verdict(code, 0, effort, stop)?,
    };
    Ok(Assessment::of_verdict(&game.facts().name, &verdict).with_findings_of(game))
}
