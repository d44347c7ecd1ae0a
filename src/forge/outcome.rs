//! What came of forging.

use std::path::PathBuf;

use harnesser_base::Estimate;
use harnesser_base::text::count;
use harnesser_llm::model::Training;
use serde::{Deserialize, Serialize};

use super::diagnosis::{Diagnosis, Fault};
use super::trial::{Pair, Trial};
use crate::arena::Performance;
use crate::report::as_text;

/// The result of [`forge`](super::forge). It serializes as `--json` and displays as the text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forging {
    pub schema: u32,
    pub game: String,
    pub base_model: String,
    /// Those that are finished.
    pub rounds: usize,
    /// Whether every round is, and there is a closing comparison.
    pub is_finished: bool,
    /// The name of the pair whose files are at the top of the folder.
    pub best: Option<String>,
    /// The closing comparison, on seeds that no round has seen.
    pub agents: Vec<Performance>,
    pub gains: Vec<Gain>,
    pub briefs: Vec<Attribution>,
    pub candidates: Vec<Candidacy>,
    pub survivors: Vec<Survivor>,
    /// What fell short, and what to do about it.
    pub warnings: Vec<String>,
    /// Used by the rounds, without the closing comparison.
    pub tokens: u64,
    /// Counts the work done before the run was resumed.
    pub run_seconds: f64,
    #[serde(serialize_with = "as_text")]
    pub harness: Option<PathBuf>,
    #[serde(serialize_with = "as_text")]
    pub adapter: Option<PathBuf>,
    #[serde(serialize_with = "as_text")]
    pub examples: Option<PathBuf>,
    #[serde(serialize_with = "as_text")]
    pub report: Option<PathBuf>,
    /// The best pair's player, as `--model` and the arena take it.
    pub model: Option<String>,
    /// Whether the harness is Harnesser's own code, and not a model's or the user's.
    pub induced: bool,
}

/// How far the matched pair lies above another agent, paired by deal.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gain {
    pub over: String,
    pub reward: Estimate,
    pub first_try_legal: Option<Estimate>,
}

/// Why a round's parent failed: of its matches, how many were put down to each fault.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Attribution {
    pub round: usize,
    pub pair: String,
    pub matches: usize,
    pub planning: usize,
    pub action: usize,
    pub memory: usize,
    pub text: String,
}

/// A candidate, by its means over the heats that it played.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Candidacy {
    pub round: usize,
    pub parent: String,
    pub summary: String,
    pub matches: usize,
    /// From 0 to 1.
    pub score: f64,
    pub tokens: f64,
    pub seconds: f64,
    /// The heat that it went out in, unless it survived.
    pub out_in: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Survivor {
    pub round: usize,
    /// Its folder's too.
    pub name: String,
    pub parent: String,
    pub summary: String,
    pub rollouts: usize,
    pub successes: usize,
    pub examples: usize,
    /// Absent if there were no examples.
    pub training: Option<Training>,
    /// With its new adapter, on fresh tasks.
    pub score: Option<f64>,
}

/// What the rounds have come to so far.
#[derive(Default)]
pub(super) struct Chronicle {
    pub rounds: usize,
    pub briefs: Vec<Attribution>,
    pub candidates: Vec<Candidacy>,
    pub survivors: Vec<Survivor>,
    /// The latest pairs, the best first.
    pub leaders: Vec<Pair>,
    /// How many stages their share of the time cut short.
    pub hurried: usize,
    /// How the inducer's code falls short.
    pub caveat: Option<String>,
}

impl Forging {
    /// Rises as a run goes on.
    pub(super) fn headway(&self) -> (usize, bool, u64) {
        (self.rounds, self.best.is_some(), self.agents.iter().map(|it| it.matches).sum())
    }

    /// Whether the run is finished, and has an adapter to show for it.
    pub fn meets_goal(&self) -> bool {
        self.is_finished
            && self.adapter.is_some()
            && self.survivors.iter().any(|it| it.training.is_some())
    }
}

impl Candidacy {
    pub(super) fn new(round: usize, trial: &Trial, out_in: Option<&str>) -> Self {
        let (Pair { name, summary, .. }, point) = (&trial.pair, trial.point());
        Self {
            round,
            parent: name.clone(),
            summary: summary.clone(),
            matches: trial.rollouts.len(),
            score: point.accuracy,
            tokens: point.tokens,
            seconds: point.seconds,
            out_in: out_in.map(str::to_owned),
        }
    }
}

impl Survivor {
    pub(super) fn new(
        round: usize,
        name: &str,
        trial: &Trial,
        examples: usize,
        training: Option<Training>,
    ) -> Self {
        Self {
            round,
            name: name.to_owned(),
            parent: trial.pair.name.clone(),
            summary: trial.pair.summary.clone(),
            rollouts: trial.rollouts.len(),
            successes: trial.successes().count(),
            examples,
            training,
            score: None,
        }
    }

    pub(super) fn account(&self) -> String {
        let Self { name, summary, successes, rollouts, .. } = self;
        match self.training {
            Some(Training { steps, loss_before, loss_after, .. }) => format!(
                "{name} ({summary}): trained on {} from {}, and the loss went from {loss_before:.3} to {loss_after:.3}",
                count(steps, "example"),
                count(*successes as u64, "successful rollout"),
            ),
            None if *successes > 0 => {
                format!(
                    "{name} ({summary}): every move of its successful rollouts was forced, so nothing was trained"
                )
            }
            None => format!(
                "{name} ({summary}): no successful rollout among its {rollouts}, so nothing was trained. \
                 More --tasks, a larger model or an easier game may help"
            ),
        }
    }
}

/// The methods that take a record give the line that tells the user of it.
impl Chronicle {
    pub fn diagnosed(&mut self, round: usize, diagnosis: &Diagnosis<'_>) -> String {
        let (faults, pair) = (diagnosis.faults, diagnosis.trial.pair.name.clone());
        let [planning, action, memory] = Fault::ALL.map(|fault| faults.count(fault));
        let (matches, text) = (faults.matches, diagnosis.brief().join(" "));
        let line = format!("round {round}, from {pair}: {faults}");
        self.briefs.push(Attribution { round, pair, matches, planning, action, memory, text });
        line
    }

    pub fn trained(&mut self, survivor: Survivor) -> String {
        let is_cut_short = |it: Training| it.steps < survivor.examples as u64;
        self.hurried += usize::from(survivor.training.is_some_and(is_cut_short));
        let line = survivor.account();
        self.survivors.push(survivor);
        line
    }

    pub fn finish_round(&mut self, round: usize, ranked: &[Trial]) {
        for survivor in &mut self.survivors {
            let trial = ranked.iter().find(|trial| trial.pair.name == survivor.name);
            survivor.score = trial.map(|it| it.point().accuracy).or(survivor.score);
        }
        (self.rounds, self.leaders) = (round, ranked.iter().map(|it| it.pair.clone()).collect());
        // One that has only inherited its adapter is not matched to it.
        self.leaders.sort_by_key(|pair| pair.adapter.as_ref() != Some(&pair.name));
    }
}
