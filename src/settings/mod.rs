//! What a caller can ask of [`synthesize`](crate::synthesize) and [`check`](crate::check).

mod choices;
mod model_args;

use std::path::PathBuf;
use std::time::Duration;

use harnesser_base::{Error, Result};
use harnesser_llm::model::Model;
use harnesser_verify::Effort;

pub use self::choices::{Mutator, RefinerName, StrategyName};
pub(crate) use self::model_args::positive;
pub use self::model_args::{ModelArgs, served_at};
use crate::Mode;
use crate::search::strategy::MStar;
use crate::store::Store;

const TIME: Duration = Duration::from_secs(300);
const TIME_WITH_MODEL: Duration = Duration::from_secs(1800);
/// The paper's limit for policies. Without one, a model that never succeeds is paid until time is up.
const ITERATIONS_WITH_MODEL: u64 = 256;
const MOST_IN_FLIGHT: usize = 64;
const TASKS: usize = 8;
const MOST_TASKS: usize = 1_000;

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SynthSettings {
    pub mode: Mode,
    pub strategy: StrategyName,
    /// Actions that show the game's syntax, for when its text does not.
    pub examples: Vec<String>,
    /// The run folder. Without one nothing is written, and the run cannot resume.
    pub out: Option<PathBuf>,
    pub seed: u64,
    /// Bounds this call, closing verdict included. 300 s by default, or 1,800 s with a model.
    pub time: Option<Duration>,
    /// Bounds the run, counting the iterations made before it was resumed. By default there is
    /// no bound, or 256 with a model, or 23 for M⋆.
    pub iterations: Option<u64>,
    /// No candidate is worked on once the run has made this many calls to the game.
    pub call_budget: Option<u64>,
    /// How many tasks a score rests on, in agent mode and for the strategies that use tasks. 8 by
    /// default.
    pub tasks: Option<usize>,
    /// One for each core by default. Only under `call_budget` can it change the result.
    pub threads: Option<usize>,
    /// The interpreter for harnesses, unless `HARNESSER_PYTHON` names another.
    pub python: Option<PathBuf>,
    pub refiner: RefinerName,
    pub model: Option<Model>,
    /// For MILO's islands, in place of what `refiner` and `model` would give them.
    pub mutators: Vec<Mutator>,
    /// In agent mode, the model that plays, if that is not `model`.
    pub player: Option<Model>,
    /// In agent mode, the code of the checker to build on. By default the inducer learns one.
    pub checker: Option<String>,
    /// A run folder whose stored replies stand in for the model.
    pub replay: Option<PathBuf>,
    /// Whether to follow the AutoHarness paper's protocol and heuristic.
    pub paper: bool,
    /// No call starts once the run has used this many tokens.
    pub token_budget: Option<u64>,
    /// No call starts once the run has cost this much, by the model's prices.
    pub cost_budget: Option<f64>,
    /// Refinements at once. By default 4 for a server, and otherwise 1.
    pub in_flight: Option<usize>,
    /// A folder of prompts to use in place of the built-in ones.
    pub prompts: Option<PathBuf>,
    /// Whether a model's code may run where confinement is unavailable.
    pub trusted: bool,
}

impl SynthSettings {
    pub(crate) fn time(&self) -> Duration {
        self.time.unwrap_or(if self.uses_model() || self.pays() { TIME_WITH_MODEL } else { TIME })
    }

    pub(crate) fn iterations(&self) -> Option<u64> {
        (self.iterations)
            .or((self.strategy == StrategyName::MStar).then_some(MStar::ITERATIONS))
            .or((self.uses_model() || self.pays()).then_some(ITERATIONS_WITH_MODEL))
    }

    pub(crate) fn tasks(&self) -> usize {
        self.tasks.unwrap_or(TASKS)
    }

    pub(crate) fn player(&self) -> Option<&Model> {
        self.player.as_ref().or(self.model.as_ref()).filter(|_| self.mode == Mode::Agent)
    }

    /// Whether a model plays, or mutates an island.
    fn pays(&self) -> bool {
        self.player().is_some() || self.mutators.iter().any(|it| it.model().is_some())
    }

    fn models(&self) -> impl Iterator<Item = &Model> {
        self.model.iter().chain(&self.player).chain(self.mutators.iter().filter_map(Mutator::model))
    }

    pub(crate) fn uses_inducer(&self) -> bool {
        self.needs_model().is_none()
    }

    pub(crate) fn uses_model(&self) -> bool {
        self.needs_model().is_some() || self.refiner == RefinerName::Auto && self.has_replies()
    }

    fn has_replies(&self) -> bool {
        self.model.is_some() || self.replay.is_some()
    }

    /// The setting that rules the inducer out.
    fn needs_model(&self) -> Option<&'static str> {
        let settings =
            [(self.paper, "--paper"), (self.refiner == RefinerName::Llm, "--refiner llm")];
        settings.into_iter().find_map(|(is_set, name)| is_set.then_some(name))
    }

    pub(crate) fn validate(&self) -> Result<()> {
        let is_priceless = |model: &Model| model.cost(Default::default()).is_none();
        // A run that exists can go on with the replies that it has stored.
        let has_replies = self.has_replies() || self.out.as_deref().is_some_and(Store::is_at);
        let problem = match self.needs_model() {
            _ if let Some(problem) = self.misfit() => problem.into(),
            Some(setting) if self.refiner == RefinerName::Induce => {
                format!("{setting} needs a language model: leave out --refiner induce")
            }
            Some(setting) if !has_replies => {
                format!("{setting} needs a language model: name one with --model")
            }
            _ if self.model.is_some() && self.replay.is_some() => {
                "--replay stands in for the model: leave out --model".into()
            }
            _ if self.cost_budget.is_some_and(|budget| budget.is_nan() || budget < 0.0) => {
                "the cost budget must be a number from 0 up".into()
            }
            _ if self.cost_budget.is_some() && self.models().any(is_priceless) => {
                "a cost budget needs the prices of a million tokens, as in \
                 MODEL,input_price=0.3,output_price=2.5"
                    .into()
            }
            _ if self.in_flight.is_some_and(|width| !(1..=MOST_IN_FLIGHT).contains(&width)) => {
                format!("the refinements in flight must number from 1 to {MOST_IN_FLIGHT}")
            }
            _ if !(1..=MOST_TASKS).contains(&self.tasks()) => {
                format!("the tasks must number from 1 to {MOST_TASKS}")
            }
            _ => return Ok(()),
        };
        Err(Error::Usage(problem))
    }

    /// A setting that the mode or the strategy has no use for, or one that it lacks.
    fn misfit(&self) -> Option<&'static str> {
        let (is_agent, has_mutators) = (self.mode == Mode::Agent, !self.mutators.is_empty());
        let uses_tasks = is_agent || self.strategy.uses_tasks();
        let is_sampled = matches!(self.strategy, StrategyName::Thompson { .. });
        let misfits = [
            (
                is_agent && self.player().is_none(),
                "--mode agent needs a model to play: name one with --model or --player",
            ),
            (!is_agent && self.player.is_some(), "--player is for --mode agent"),
            (!is_agent && self.checker.is_some(), "--checker is for --mode agent"),
            (
                has_mutators && self.strategy != StrategyName::Milo,
                "--mutator is for --strategy milo",
            ),
            (
                has_mutators && self.refiner != RefinerName::Auto,
                "--mutator says what writes the candidates: leave out --refiner",
            ),
            (
                self.mutators.len() > 3,
                "there are three islands, so --mutator can be given at most three times",
            ),
            (
                is_agent && self.mutators.iter().any(|it| it.model().is_none()),
                "the inducer cannot rewrite an agent's harness: each --mutator must be a model",
            ),
            (
                self.tasks.is_some() && !uses_tasks,
                "--tasks is for --mode agent, and for --strategy milo, autosaddler or mstar",
            ),
            (
                self.paper && (is_agent || !is_sampled),
                "--paper has its own strategy and modes: leave out --strategy and --mode agent",
            ),
            (
                self.replay.is_some() && (uses_tasks || self.strategy == StrategyName::BestOfN),
                "--replay repeats only a thompson or greedy search, and not in agent mode",
            ),
        ];
        misfits.into_iter().find_map(|(applies, problem)| applies.then_some(problem))
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CheckSettings {
    /// Positions to play. Fewer than the default can never be `exact`.
    pub steps: u64,
    /// Actions to put to the checker. Fewer than the default can never be `exact`.
    pub probes: u64,
    /// Actions that show the game's syntax, for when its text does not.
    pub examples: Vec<String>,
    pub seed: u64,
    /// Whether the harness may run where confinement is unavailable.
    pub trusted: bool,
    /// One for each core by default. The result does not depend on it.
    pub threads: Option<usize>,
    /// The interpreter for the harness, unless `HARNESSER_PYTHON` names another.
    pub python: Option<PathBuf>,
}

impl Default for CheckSettings {
    fn default() -> Self {
        let Effort { steps, probes, .. } = Effort::default();
        let examples = Vec::new();
        Self { steps, probes, examples, seed: 0, trusted: false, threads: None, python: None }
    }
}
