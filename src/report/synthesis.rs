//! What a synthesis made, and what it cost.

use std::fmt;
use std::path::PathBuf;

use harnesser_base::stop::StopReason;
use harnesser_base::text::count;
use harnesser_verify::Status;
use serde::{Serialize, Serializer};

use super::structure::{Standing, standings};
use super::{Assessment, Page};
use crate::search::{Donor, Node, Tree};

/// The result of [`synthesize`](crate::synthesize). It serializes as `--json` and displays as the
/// text.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Synthesis {
    /// Its `seconds` are this call's, and its `environment_calls` the whole run's.
    #[serde(flatten)]
    pub assessment: Assessment,
    /// The run's calls to the game before its last verdict.
    pub learning_calls: u64,
    pub iterations: u64,
    /// The iterations that gave no new code.
    pub failed_iterations: u64,
    pub model_calls: u64,
    /// Language-model tokens used. The inducer uses none.
    pub tokens: u64,
    /// What the tokens cost, if the model's prices were given.
    pub cost: Option<f64>,
    pub stopped: StopReason,
    /// Why the result that the folder held was not given again, if it no longer counted.
    pub outdated: Option<String>,
    /// Seconds of work on this run, counting those before it was resumed.
    pub run_seconds: f64,
    /// The path of `harness.py`, if there is a run folder.
    #[serde(serialize_with = "as_text")]
    pub harness: Option<PathBuf>,
    /// The path of `report.html`, if there is a run folder.
    #[serde(serialize_with = "as_text")]
    pub report: Option<PathBuf>,
    /// The harness's code.
    #[serde(skip)]
    pub source: String,
    /// Whether the code is Harnesser's own, and not a model's.
    #[serde(skip)]
    pub induced: bool,
    #[serde(skip)]
    pub page: Page,
    /// The search tree, in the order in which it grew.
    #[serde(skip)]
    pub nodes: Vec<NodeSummary>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct NodeSummary {
    pub number: usize,
    pub parent: Option<usize>,
    /// The node that was grafted onto the parent, or whose patch was cherry-picked.
    pub donor: Option<usize>,
    pub refiner: String,
    /// From 0 to 1.
    pub score: f64,
    /// Only a node that had a verdict has one.
    pub status: Option<Status>,
    pub summary: String,
    /// Its place in the strategy's structure, such as `island 1`, `rejected` or `new tool`.
    pub labels: Vec<String>,
    /// Why the strategy admitted or rejected it, or what it learned from it.
    pub lesson: Option<String>,
    pub code: String,
}

impl NodeSummary {
    pub(crate) fn of_tree(tree: &Tree) -> Vec<Self> {
        tree.nodes().iter().zip(standings(tree)).enumerate().map(Self::new).collect()
    }

    fn new((number, (node, Standing { labels, lesson })): (usize, (&Node, Standing))) -> Self {
        Self {
            number,
            parent: node.origin.parent,
            donor: node.order.donor.map(Donor::node),
            refiner: node.origin.author.name.clone(),
            labels,
            lesson,
            score: node.heuristic(),
            status: node.verdict.as_ref().map(|verdict| verdict.status),
            summary: node.candidate.summary.clone(),
            code: node.candidate.code.clone(),
        }
    }
}

/// Serde itself fails on a path that is not UTF-8.
pub(crate) fn as_text<S: Serializer>(
    path: &Option<PathBuf>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    path.as_ref().map(|path| path.to_string_lossy()).serialize(serializer)
}

impl fmt::Display for Synthesis {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut details = vec![format!(
            "{}, {}, {} ({} to learn), {:.1} s",
            count(self.iterations, "iteration"),
            count(self.tokens, "token"),
            count(self.assessment.environment_calls, "environment call"),
            indicatif::HumanCount(self.learning_calls),
            self.run_seconds,
        )];
        if self.model_calls > 0 {
            let calls = count(self.model_calls, "model call");
            let cost = self.cost.map(|cost| format!(" costing {cost:.4}")).unwrap_or_default();
            let failed = count(self.failed_iterations, "iteration");
            details.push(format!("{calls}{cost}; {failed} gave no new code"));
        }
        if !self.assessment.status.is_flawless() {
            details.push(format!("search stopped because {}", self.stopped));
        }
        details.extend(self.harness.iter().map(|path| format!("harness: {}", path.display())));
        details.extend(self.report.iter().map(|path| format!("report:  {}", path.display())));
        self.assessment.write(out, &details)
    }
}
