//! HarnessForge (arXiv 2606.01779): a harness and a local model's adapter, evolved together.
//!
//! `rounds` is the method. It plays on the agent objective's stage, and keeps each of its `stages`
//! in the run store.

mod candidates;
mod checkpoints;
mod comparison;
mod design;
mod diagnosis;
mod examples;
mod foundation;
mod job;
mod outcome;
mod rounds;
mod settings;
mod stages;
mod summary;
#[cfg(test)]
mod tests;
mod trial;

use std::time::Instant;

use harnesser_base::threads::on_threads;
use harnesser_base::{Progress, Result, Stop};
use harnesser_env::GameSource;

use self::job::Job;
pub(crate) use self::job::page;
pub use self::outcome::{Attribution, Candidacy, Forging, Gain, Survivor};
pub use self::settings::ForgeSettings;

/// Evolves a harness for `game`, trains an adapter to play in it, and compares the two with their
/// halves on fresh seeds.
///
/// Running out of time is a result, not an error. A call that failed, was interrupted or ran out
/// of time carries on from its last finished stage when it is made again.
pub fn forge(
    game: &dyn GameSource,
    settings: &ForgeSettings,
    progress: &(dyn Fn(&Progress) + Sync),
    stop: &Stop,
) -> Result<Forging> {
    settings.validate()?;
    game.require_live("forging")?;
    let started = Instant::now();
    // A moment is left to write the results.
    let deadline = settings.time.and_then(|time| started.checked_add(time - time / 50));
    let stop = &deadline.map_or(stop.clone(), |deadline| stop.by(deadline));
    let base = &settings.player()?;
    on_threads(settings.threads, || Job { game, settings, base, progress, stop, started }.run())
}
