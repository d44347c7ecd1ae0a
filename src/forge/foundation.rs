//! Having the inducer write the checker, and the policy, that a run builds on.

use std::time::Duration;

use harnesser_base::stop::StopReason;
use harnesser_base::{Error, Result};
use harnesser_env::GameSource;
use harnesser_verify::Status;

use super::ForgeSettings;
use super::checkpoints::Checkpoints;
use super::design::Foundation;
use super::stages::Stages;
use crate::{Mode, SynthSettings, synthesize};

const CHECKER_TIME: Duration = Duration::from_secs(300);
/// Its share of the time, within these bounds.
const POLICY_TIME: [Duration; 2] = [Duration::from_secs(20), Duration::from_secs(120)];
const POLICY_ITERATIONS: u64 = 6;

/// Nothing can be done without a checker, so that may take nearly all the time.
pub fn lay(
    game: &dyn GameSource,
    settings: &ForgeSettings,
    stages: &Stages<'_>,
    checkpoints: Checkpoints<'_>,
    weight: f64,
) -> Result<Foundation> {
    let learn = |mode: Mode, time: Duration, iterations| {
        let ForgeSettings { ref examples, seed, threads, .. } = *settings;
        let (examples, out, time) =
            (examples.clone(), Some(checkpoints.path(&mode.to_string())), Some(time));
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
        let policy_time = most(POLICY_TIME[1], shift.share.time_left()).max(POLICY_TIME[0]);
        let time = most(CHECKER_TIME, stages.stop.share(0.9).time_left());
        let checker = learn(Mode::Verifier, time, None)?;
        let is_legal = checker.assessment.status >= Status::Legal;
        if !is_legal && checker.stopped == StopReason::Time && time < CHECKER_TIME {
            return Err(Error::Interrupted);
        }
        if stages.stop.time_left().is_some_and(|left| left < POLICY_TIME[0]) {
            return Err(Error::Interrupted);
        }
        let time = most(policy_time, stages.stop.time_left());
        let policy = match learn(Mode::Policy, time, Some(POLICY_ITERATIONS)) {
            // Time ran out before it had found the syntax.
            Err(Error::Usage(_)) => None,
            other => Some(other?),
        };
        let was_hurried = time < POLICY_TIME[1]
            && policy.as_ref().is_none_or(|it| it.stopped == StopReason::Time);
        let policy = policy.filter(|it| it.assessment.meets_goal()).map(|it| it.source);
        let caveat = if !is_legal {
            let why = checker.assessment.reasons.join("; ");
            Some(format!(
                "The checker lets illegal moves through ({why}). --checker takes a better one."
            ))
        } else {
            let warning =
                "The inducer found no policy in its share of --time, so an adviser guesses.";
            (policy.is_none() && was_hurried).then(|| warning.to_owned())
        };
        Ok(Foundation { checker: checker.source, policy, is_induced: true, caveat })
    })
}
