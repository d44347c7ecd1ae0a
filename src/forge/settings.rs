//! What a caller can ask of [`forge`](super::forge).

use std::path::{Path, PathBuf};
use std::time::Duration;

use harnesser_base::{Error, Result};
use harnesser_llm::model::{Local, Model};

use super::checkpoints::ADAPTER;

const MOST_ROUNDS: usize = 100;
const MOST_TASKS: usize = 1_000;
const MOST_MATCHES: u64 = 100_000;
/// Enough for a move. A small model that has not learned to stop would go on for pages.
const MAX_TOKENS: u64 = 32;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ForgeSettings {
    /// A Hugging Face model's name or folder, as it would follow `hf:`.
    pub base_model: String,
    pub out: PathBuf,
    pub rounds: usize,
    /// Each stage gets its share of this. By default none is cut short.
    pub time: Option<Duration>,
    /// The matches of each candidate in a round's first heat. The other stages play multiples.
    pub tasks: usize,
    /// For each agent of the closing comparison. By default 20 for each seat.
    pub matches: Option<u64>,
    pub learning_rate: f64,
    /// Writes the candidates. Without one they are variations of the inducer's harnesses.
    pub model: Option<Model>,
    /// The code of the checker to build on. By default the inducer learns one, and a policy.
    pub checker: Option<String>,
    /// Actions that show the game's syntax, for when its text does not.
    pub examples: Vec<String>,
    pub seed: u64,
    /// One for each core by default.
    pub threads: Option<usize>,
    /// A folder of prompts to use in place of the built-in ones.
    pub prompts: Option<PathBuf>,
    /// Whether code that the inducer did not write may run where confinement is unavailable.
    pub trusted: bool,
}

impl ForgeSettings {
    pub(crate) const ROUNDS: usize = 3;
    pub(crate) const TASKS: usize = 6;
    /// The paper's 2e-6 is for models thirty times as large, and far more examples.
    pub(crate) const LEARNING_RATE: f64 = 1e-3;

    pub fn new(base_model: &str, out: PathBuf) -> Self {
        Self {
            base_model: base_model.to_owned(),
            out,
            rounds: Self::ROUNDS,
            time: None,
            tasks: Self::TASKS,
            matches: None,
            learning_rate: Self::LEARNING_RATE,
            model: None,
            checker: None,
            examples: Vec::new(),
            seed: 0,
            threads: None,
            prompts: None,
            trusted: false,
        }
    }

    pub(super) fn validate(&self) -> Result<()> {
        let problem = if !(1..=MOST_ROUNDS).contains(&self.rounds) {
            format!("the rounds must number from 1 to {MOST_ROUNDS}")
        } else if !(1..=MOST_TASKS).contains(&self.tasks) {
            format!("the tasks must number from 1 to {MOST_TASKS}")
        } else if self.matches.is_some_and(|matches| !(1..=MOST_MATCHES).contains(&matches)) {
            format!("the matches must number from 1 to {MOST_MATCHES}")
        } else if !(f64::MIN_POSITIVE..1.0).contains(&self.learning_rate) {
            "the learning rate must lie between 0 and 1".into()
        } else {
            return self.model.iter().try_for_each(Model::check);
        };
        Err(Error::Usage(problem))
    }

    pub(super) fn player(&self) -> Result<Local> {
        let name = self.base_model.trim();
        let name = name.strip_prefix("hf:").unwrap_or(name);
        if harnesser_llm::model::names_provider(name) {
            return Err(Error::Usage(
                "only a Hugging Face model can be trained: give its name or its folder".into(),
            ));
        }
        let threads = self.threads.map(|threads| ("threads", threads as u64));
        let defaults = [("max_tokens", MAX_TOKENS), ("seed", self.seed)].into_iter().chain(threads);
        let defaults: Vec<_> = defaults.map(|(key, it)| (key.into(), it.to_string())).collect();
        let player = Local::open(name, &defaults)?;
        let real = |path: &Path| path.canonicalize().ok();
        if player.adapter_folder().is_some_and(|it| real(it) == real(&self.out.join(ADAPTER))) {
            return Err(Error::Usage(
                "the run would replace the adapter that it starts from: pass another --out, or \
                 name the base model alone with more --rounds"
                    .into(),
            ));
        }
        Ok(player)
    }
}
