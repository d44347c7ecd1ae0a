//! Who takes part in an arena, and how an `AGENT` argument names one.

use std::path::{Path, PathBuf};

use harnesser_base::text::{digest, excerpt};
use harnesser_base::{Error, Result};
use harnesser_llm::model::{Model, names_provider};
use harnesser_llm::prompt::Prompts;
use harnesser_sandbox::read_harness;
use serde_json::json;

use crate::play::{Fallback, TRIES};

/// For each move of `mcts`.
const PLAYOUTS: u32 = 100;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contender {
    /// What the results call it.
    pub name: String,
    pub method: Method,
    /// Whether its harness may run where confinement is unavailable.
    pub trusted: bool,
    /// The most calls to a harnessed model for one move.
    pub tries: u32,
    /// What its harness plays after that.
    pub fallback: Fallback,
    /// A folder of prompts to use in place of the built-in ones.
    pub prompts: Option<PathBuf>,
}

/// How a contender picks its moves. Each harness is given as its source.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Method {
    Random,
    Mcts {
        playouts: u32,
    },
    Policy {
        harness: String,
    },
    Bare {
        model: Model,
    },
    Verifier {
        harness: String,
        model: Model,
    },
    Filter {
        harness: String,
        model: Model,
    },
    /// The observation is the whole prompt, and the reply is the action.
    Function {
        function: Model,
    },
}

impl Contender {
    pub fn new(name: &str, method: Method) -> Self {
        let (name, fallback) = (name.to_owned(), Fallback::default());
        Self { name, method, trusted: false, tries: TRIES, fallback, prompts: None }
    }

    /// Reads `random`, `mcts[:PLAYOUTS]`, `policy:FILE`, `llm@MODEL`, `verifier:FILE@MODEL` or
    /// `filter:FILE@MODEL`. A model's own settings override `defaults`.
    pub fn parse(text: &str, defaults: &[(String, String)]) -> Result<Self> {
        Self::parse_with(text, defaults, None)
    }

    /// The same, with any `source` in place of the `FILE`, which may then be left out.
    pub(super) fn parse_with(
        text: &str,
        defaults: &[(String, String)],
        source: Option<&str>,
    ) -> Result<Self> {
        let (head, model) = split(text.trim());
        let model = model.map(|model| Model::open(model, defaults)).transpose()?;
        // A model's settings and a command's arguments stay out of the results.
        let name = model.iter().fold(head.to_owned(), |head, it| format!("{head}@{}", it.name()));
        let (kind, detail) = head.split_once(':').unwrap_or((head, ""));
        let harness = || source.map_or_else(|| read_harness(Path::new(detail)), |it| Ok(it.into()));
        let has_harness = source.is_some() || !detail.is_empty();
        let method = match (kind.to_lowercase().as_str(), detail, model) {
            ("random", "", None) => Method::Random,
            ("mcts", "", None) => Method::Mcts { playouts: PLAYOUTS },
            ("mcts", count, None) if let Ok(playouts @ 1..) = count.parse() => {
                Method::Mcts { playouts }
            }
            ("llm", "", Some(model)) => Method::Bare { model },
            ("policy", _, None) if has_harness => Method::Policy { harness: harness()? },
            ("verifier", _, Some(model)) if has_harness => {
                Method::Verifier { harness: harness()?, model }
            }
            ("filter", _, Some(model)) if has_harness => {
                Method::Filter { harness: harness()?, model }
            }
            _ => {
                return Err(Error::Usage(format!(
                    "`{}` is not an agent: write random, mcts, policy:FILE, llm@MODEL, \
                     verifier:FILE@MODEL or filter:FILE@MODEL, with a MODEL such as openai:NAME",
                    excerpt(&name, 120)
                )));
            }
        };
        Ok(Self::new(&name, method))
    }

    pub(super) fn harness(&self) -> Option<&str> {
        match &self.method {
            Method::Policy { harness }
            | Method::Verifier { harness, .. }
            | Method::Filter { harness, .. } => Some(harness),
            _ => None,
        }
    }

    pub(crate) fn model(&self) -> Option<&Model> {
        match &self.method {
            Method::Bare { model }
            | Method::Verifier { model, .. }
            | Method::Filter { model, .. } => Some(model),
            Method::Function { function } => Some(function),
            _ => None,
        }
    }

    /// Changes with whatever bears on its play, which its name and its file's path do not.
    pub(crate) fn fingerprint(&self) -> Result<String> {
        let follows_policy = self.fallback == Fallback::Policy;
        let kind = match self.method {
            Method::Random => json!("random"),
            Method::Mcts { playouts } => json!(["mcts", playouts]),
            Method::Policy { .. } => json!("policy"),
            Method::Bare { .. } => json!("llm"),
            Method::Verifier { .. } => json!(["verifier", self.tries, follows_policy]),
            Method::Filter { .. } => json!(["filter", self.tries, follows_policy]),
            Method::Function { .. } => json!(["function", self.name]),
        };
        let prompts = self.model().map(|_| Prompts::load(self.prompts.as_deref())).transpose()?;
        let (model, prompts) =
            (self.model().map(Model::fingerprint), prompts.map(|it| it.for_play()));
        Ok(digest(&json!([kind, self.harness(), model, prompts]).to_string()))
    }
}

/// Cuts at the first `@` that a provider's name follows, since a path may hold one too.
pub(super) fn split(text: &str) -> (&str, Option<&str>) {
    let at = text.match_indices('@').map(|it| it.0).find(|at| names_provider(&text[at + 1..]));
    at.map_or((text, None), |at| (&text[..at], Some(&text[at + 1..])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_agent_splits_at_the_first_provider() {
        let whole = "verifier:me@home/h.py@openai:org/m@openai:2";
        assert_eq!(split(whole), ("verifier:me@home/h.py", Some("openai:org/m@openai:2")));
        assert_eq!(split("policy:v@2:h.py"), ("policy:v@2:h.py", None));
    }

    #[test]
    fn settings_stay_out_of_the_name_and_count_in_the_fingerprint() {
        let parse = |text| Contender::parse(text, &[]).unwrap();
        let (plain, cool) = (parse("llm@ollama:m"), parse("llm@ollama:m,temperature=0"));
        assert_eq!(cool.name, "llm@ollama:m");
        assert_ne!(plain.fingerprint().unwrap(), cool.fingerprint().unwrap());
        let moved = parse("llm@ollama:m,base_url=http://127.0.0.1:9");
        assert_eq!(plain.fingerprint().unwrap(), moved.fingerprint().unwrap());
    }
}
