//! Having the inducer write the checker, and the policy, that a run builds on.

use std::time::Duration;

use super::ForgeSettings;
use super::design::Foundation;
use super::shelf::Shelf;
use super::stages::Stages;
use crate::env::GameSource;
use crate::score::Status;
use crate::{Error, Mode, Result, StopReason, SynthSettings, synthesize};

const CHECKER_TIME: Duration = Duration::from_secs(300);
const POLICY_TIME: Duration = Duration::from_secs(120);
const POLICY_ITERATIONS: u64 = 6;

/// Nothing can be done without a checker, so that may take up to half of all the time.
pub fn lay(
    game: &dyn GameSource,
    settings: &ForgeSettings,
    stages: &Stages<'_>,
    shelf: Shelf<'_>,
    weight: f64,
) -> Result<Foundation> {
    let learn = |mode: Mode, time: Duration, iterations| {
        let ForgeSettings { ref examples, seed, threads, .. } = *settings;
        let (examples, out, time) = (examples.clone(), Some(shelf.path(mode.name())), Some(time));
        let settings = SynthSettings {
            mode,
            examples,
            out,
            seed,
            time,
            iterations,
            threads,
            ..Default::default()
        };
        synthesize(game, &settings, &|_| (), &stages.stop.without_budget())
    };
    stages.once("learning the rules", weight, |shift| {
        if let Some(checker) = settings.checker.clone() {
            return Ok(Foundation { checker, policy: None, is_induced: false, caveat: None });
        }
        let most = |usual: Duration, left: Option<Duration>| left.map_or(usual, |it| it.min(usual));
        let policy_time = most(POLICY_TIME, shift.share.time_left());
        let time = most(CHECKER_TIME, stages.stop.share(0.5).time_left());
        let checker = learn(Mode::Verifier, time, None)?;
        let is_legal = checker.assessment.status >= Status::Legal;
        if !is_legal && checker.stopped == StopReason::Time && time < CHECKER_TIME {
            return Err(Error::Interrupted);
        }
        let policy = learn(
            Mode::Policy,
            most(policy_time, stages.stop.time_left()),
            Some(POLICY_ITERATIONS),
        )?;
        Ok(Foundation {
            caveat: (!is_legal).then(|| checker.assessment.reasons.join("; ")),
            checker: checker.source,
            policy: policy.assessment.meets_goal().then_some(policy.source),
            is_induced: true,
        })
    })
}
