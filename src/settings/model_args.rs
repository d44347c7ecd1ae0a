//! The arguments that `synth` and `sweep` have for a language model.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use harnesser_base::Result;
use harnesser_llm::model::Model;
use serde::{Deserialize, Serialize};

use crate::SynthSettings;

#[derive(Args, Clone, Serialize, Deserialize)]
#[command(next_help_heading = "With a language model")]
#[command(group = ArgGroup::new("models").multiple(true))]
pub struct ModelArgs {
    /// openai:NAME, anthropic:NAME, gemini:NAME, ollama:NAME, hf:NAME or command:PROGRAM, then any ,KEY=VALUE
    #[arg(long, value_name = "MODEL", group = "models")]
    pub model: Option<String>,
    /// The server of each model that names none, if it is not the provider's own
    #[arg(long, value_name = "URL", requires = "models")]
    base_url: Option<String>,
    /// What writes the candidates: induce, llm, or auto for the inducer and then any model
    #[arg(long, value_name = "NAME", default_value = "auto")]
    refiner: String,
    /// Follow the AutoHarness paper's protocol and heuristic exactly
    #[arg(long)]
    paper: bool,
    /// Start no call once a run has used this many tokens
    #[arg(long, value_name = "N")]
    token_budget: Option<u64>,
    /// Start no call once a run has cost this much, by the model's input_price and output_price
    #[arg(long, value_name = "AMOUNT")]
    cost_budget: Option<f64>,
    /// Refinements at once [default: 4 for a server other than Ollama, else 1]
    #[arg(long, value_name = "N", value_parser = positive::<u16>)]
    in_flight: Option<u16>,
    /// A folder of prompts to use in place of the built-in ones
    #[arg(long, value_name = "DIR")]
    prompts: Option<PathBuf>,
    /// Run a model's code even where it cannot be confined
    #[arg(long)]
    trust: bool,
}

/// Reads an argument that counts something, of which there must be some.
pub(crate) fn positive<T: TryFrom<u128>>(text: &str) -> Result<T, &'static str> {
    let number = text.parse().ok().filter(|&number: &u128| number > 0);
    number.ok_or("expected a whole number from 1 up")?.try_into().map_err(|_| "that is too many")
}

/// `--base-url`, as a setting for the models that name no server.
pub fn served_at(base_url: Option<&str>) -> Vec<(String, String)> {
    base_url.iter().map(|&url| ("base_url".into(), url.into())).collect()
}

impl ModelArgs {
    /// A command's line or a server's address may hold a key.
    pub(crate) fn without_model(&self) -> Self {
        Self { model: None, base_url: None, ..self.clone() }
    }

    /// The settings of each model that does not give its own.
    pub(crate) fn defaults(&self) -> Vec<(String, String)> {
        served_at(self.base_url.as_deref())
    }

    /// The default settings, with these arguments applied.
    pub fn settings(&self) -> Result<SynthSettings> {
        let open = |model: &String| Model::open(model, &self.defaults());
        Ok(SynthSettings {
            model: self.model.as_ref().map(open).transpose()?,
            refiner: self.refiner.parse()?,
            paper: self.paper,
            token_budget: self.token_budget,
            cost_budget: self.cost_budget,
            in_flight: self.in_flight.map(usize::from),
            prompts: self.prompts.clone(),
            trusted: self.trust,
            ..SynthSettings::default()
        })
    }
}
