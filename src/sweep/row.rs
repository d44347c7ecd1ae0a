//! One game's result in a sweep.

use std::path::Path;

use harnesser_base::stop::StopReason;
use harnesser_base::text::{digest, excerpt};
use harnesser_verify::{Status, VERDICT_VERSION};
use serde::{Deserialize, Serialize};

use super::state_blind::StateBlind;
use crate::jobs::suite;
use crate::report::Synthesis;
use crate::store::HARNESS;

/// The paper's test is 1,000 steps on each of 10 seeds, without an illegal proposal. A verdict
/// takes a new seed at least every 500 steps, so this many steps cover enough seeds.
const PAPER_STEPS: u64 = 10_000;
const CAUSE_CHARACTERS: usize = 400;

/// A row with no `measured` part is pending, or says in `cause` why the game could not run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Row {
    pub id: String,
    pub family: String,
    pub paper_iterations: Option<u64>,
    #[serde(flatten)]
    pub measured: Option<Measured>,
    pub state_blind: StateBlind,
    /// Why the game is not `exact`.
    pub cause: String,
    /// Whether the cause lies with the language model, and not with the game.
    #[serde(default)]
    pub model_failed: bool,
    /// Why its stored run no longer counted. It is told once, and not kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outdated: Option<String>,
    /// Found anew whenever the folder is opened.
    #[serde(skip)]
    pub stale: Option<Stale>,
}

/// Why a row's verdict does not count, as far as that shows without the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stale {
    OlderVerdict,
    OtherHarness,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Measured {
    pub status: Status,
    pub paper_legal: bool,
    pub illegal_proposals: u64,
    pub false_accepts: u64,
    pub false_rejects: u64,
    pub steps: u64,
    pub probes: u64,
    pub iterations: u64,
    #[serde(default)]
    pub tokens: u64,
    pub environment_calls: u64,
    /// A row that a release wrote has none.
    #[serde(default)]
    pub learning_calls: Option<u64>,
    pub seconds: f64,
    /// The fingerprint of the game and any model, the seed and the time allowed: whether
    /// the row can be kept.
    pub fingerprint: String,
    pub seed: u64,
    pub time_allowed: f64,
    #[serde(default)]
    pub verdict_version: u32,
    /// The digest of the code that the verdict was given to.
    #[serde(default)]
    pub harness: String,
}

impl Row {
    pub fn pending(id: &str) -> Self {
        let entry = suite::entry(id);
        Self {
            id: id.to_owned(),
            family: entry.as_ref().map_or(id, |entry| entry.family).to_owned(),
            paper_iterations: entry.map(|entry| entry.paper_iterations),
            ..Self::default()
        }
    }

    pub fn failed(id: &str, cause: &str) -> Self {
        Self { cause: excerpt(cause, CAUSE_CHARACTERS), ..Self::pending(id) }
    }

    pub fn finished(job: &super::job::SweepJob, fingerprint: &str, result: &Synthesis) -> Self {
        let (assessment, tally) = (&result.assessment, &result.assessment.tally);
        let measured = Measured {
            status: assessment.status,
            paper_legal: assessment.status >= Status::Legal && tally.steps >= PAPER_STEPS,
            illegal_proposals: tally.illegal_proposals,
            false_accepts: tally.false_accepts,
            false_rejects: tally.false_rejects,
            steps: tally.steps,
            probes: assessment.probes,
            iterations: result.iterations,
            tokens: result.tokens,
            environment_calls: assessment.environment_calls,
            learning_calls: Some(result.learning_calls),
            seconds: result.run_seconds,
            fingerprint: fingerprint.to_owned(),
            seed: job.terms.seed,
            time_allowed: job.terms.seconds,
            verdict_version: VERDICT_VERSION,
            harness: digest(&result.source),
        };
        let mut causes = assessment.reasons.clone();
        match result.stopped {
            StopReason::Exact => causes.clear(),
            StopReason::Time => causes.push("time ran out".to_owned()),
            StopReason::Calls | StopReason::Tokens | StopReason::Cost => {
                causes.push("the budget ran out".to_owned())
            }
            StopReason::Goal | StopReason::Iterations | StopReason::Exhausted => {}
        }
        Self {
            measured: Some(measured),
            outdated: result.outdated.clone(),
            ..Self::failed(&job.game.id, &causes.join("; "))
        }
    }

    /// Why the verdict does not count for the harness in the run folder `out`, if it does not.
    pub fn staleness(&self, out: &Path) -> Option<Stale> {
        let measured = self.measured.as_ref()?;
        if measured.verdict_version < VERDICT_VERSION {
            return Some(Stale::OlderVerdict);
        }
        let on_disk = std::fs::read_to_string(out.join(HARNESS)).map(|code| digest(&code));
        (on_disk.ok().as_ref() != Some(&measured.harness)).then_some(Stale::OtherHarness)
    }

    /// The cause as it is shown.
    pub fn explanation(&self) -> String {
        let Some((stale, measured)) = self.stale.zip(self.measured.as_ref()) else {
            return self.cause.clone();
        };
        let why = match stale {
            Stale::OlderVerdict => "is an older version's",
            Stale::OtherHarness => "was not given to the harness.py that is there now",
        };
        let cause = if self.cause.is_empty() { String::new() } else { format!("; {}", self.cause) };
        format!("its verdict, {}, {why}{cause}", measured.status)
    }

    pub fn status(&self) -> String {
        match &self.measured {
            Some(_) if self.stale.is_some() => "stale".to_owned(),
            Some(measured) => measured.status.to_string(),
            None if self.cause.is_empty() => "pending".to_owned(),
            None => "error".to_owned(),
        }
    }

    pub fn is_exact(&self) -> bool {
        self.stale.is_none()
            && self.measured.as_ref().is_some_and(|measured| measured.status.is_flawless())
    }

    pub fn is_paper_legal(&self) -> bool {
        self.stale.is_none() && self.measured.as_ref().is_some_and(|measured| measured.paper_legal)
    }
}
