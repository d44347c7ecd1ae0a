//! A Hugging Face model on this computer, with or without an adapter. It can be trained too.

mod runtime;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::available_parallelism;

use harnesser_base::{Error, Result, Stop, saved};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use self::runtime::{Request, Runtime};
use super::failure::Failure;
use super::settings::{self, Kind, Settings};
use super::{Backend, Choices, Ending, Model, Reply, Usage};

pub(super) const PROVIDER: &str = "hf";
/// Enough for some thought, and a harness.
const MAX_TOKENS: u64 = 4096;
/// What a PEFT adapter's folder must hold.
pub const ADAPTER_FILES: [&str; 2] = ["adapter_config.json", "adapter_model.safetensors"];

/// Its clones share one copy of the base model, whichever adapter each wears.
#[derive(Clone)]
pub struct Local {
    base: String,
    adapter: Option<Adapter>,
    settings: Settings,
    runtime: Arc<Runtime>,
}

#[derive(Clone)]
struct Adapter {
    label: String,
    folder: PathBuf,
    digest: String,
}

/// One epoch on a file of chat-format examples.
#[derive(Serialize)]
pub struct Course<'a> {
    pub examples: &'a Path,
    /// The folder for the new adapter.
    pub out: &'a Path,
    pub learning_rate: f64,
    pub seed: u64,
    /// After so long it stops, with the examples that it has met.
    pub seconds: Option<f64>,
}

/// What came of training an adapter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Training {
    /// One for each example, unless time ran out.
    pub steps: u64,
    /// It grows with each round, since an adapter holds its parent's.
    pub rank: u64,
    /// The mean loss on the replies of a sample of the examples.
    pub loss_before: f64,
    pub loss_after: f64,
}

#[derive(Deserialize)]
struct Written {
    text: String,
    ending: Ending,
    input: u64,
    output: u64,
}

impl Local {
    /// Reads `NAME[+ADAPTER][,KEY=VALUE...]`, and loads nothing yet.
    pub fn open(description: &str, defaults: &[(String, String)]) -> Result<Self> {
        let (name, given) = settings::split(description, Kind::Local);
        let settings = Settings::read(defaults.iter().chain(&given), Kind::Local)?;
        let (base, adapter) = split(name);
        if base.is_empty() {
            return Err(Error::Usage(
                "name a Hugging Face model, such as HuggingFaceTB/SmolLM2-135M-Instruct, or a \
                 folder that holds one"
                    .into(),
            ));
        }
        let runtime = Runtime::new(json!({
            "name": saved::locate(base.as_ref()),
            "threads": settings.threads.unwrap_or(available_parallelism().map_or(1, usize::from) as u64),
            "seed": settings.seed,
            "context": settings.context,
            "template": serde_json::Map::from_iter(settings.extra.clone()),
        }));
        let bare = Self { base: base.into(), adapter: None, settings, runtime: runtime.into() };
        match adapter {
            Some(folder) => bare.wearing(folder, &saved::locate(folder.as_ref())),
            None => Ok(bare),
        }
    }

    /// The same base model with the adapter in `folder`, which its name calls `label`.
    pub fn wearing(&self, label: &str, folder: &Path) -> Result<Self> {
        let mut digest = Sha256::new();
        for name in ADAPTER_FILES {
            let read =
                File::open(folder.join(name)).and_then(|mut it| io::copy(&mut it, &mut digest));
            read.map_err(|error| {
                let folder = folder.display();
                Error::Usage(format!("{folder} is not a PEFT adapter's folder: {name}: {error}"))
            })?;
        }
        let (label, digest) = (label.to_owned(), format!("{:x}", digest.finalize()));
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        Ok(Self { adapter: Some(Adapter { label, folder, digest }), ..self.clone() })
    }

    pub fn at_temperature(&self, temperature: f64) -> Self {
        let settings = Settings { temperature: Some(temperature), ..self.settings.clone() };
        Self { settings, ..self.clone() }
    }

    pub fn base(&self) -> &str {
        &self.base
    }

    /// What opens this model again with the adapter in `folder`, and the same replies.
    pub fn description(&self, folder: Option<&Path>) -> String {
        let adapter = folder.map(|it| format!("+{}", it.display())).unwrap_or_default();
        let Settings { max_tokens, temperature, context, .. } = self.settings;
        let settings = [
            max_tokens.map(|it| format!(",max_tokens={it}")),
            temperature.map(|it| format!(",temperature={it}")),
            context.map(|it| format!(",context={it}")),
            self.settings.extra.last().map(|(key, value)| format!(",{key}={value}")),
        ];
        format!(
            "{PROVIDER}:{}{adapter}{}",
            self.base,
            String::from_iter(settings.into_iter().flatten())
        )
    }

    pub fn adapter_folder(&self) -> Option<&Path> {
        self.adapter.as_ref().map(|adapter| &*adapter.folder)
    }

    pub fn model(&self) -> Model {
        let (label, digest) = match &self.adapter {
            Some(Adapter { label, digest, .. }) => (format!("+{label}"), digest.as_str()),
            None => (String::new(), ""),
        };
        let name = format!("{PROVIDER}:{}{label}", self.base);
        Model::new(name, self.clone(), self.settings.clone()).revised(digest)
    }

    /// Fetches and loads the base model now, so that what is wrong shows early.
    pub fn load(&self, stop: &Stop) -> Result<()> {
        self.runtime
            .call(&Request::new("ready", json!({})), stop)?
            .map_err(|failure| self.blame(&failure))
    }

    /// Trains a new adapter on top of the one that it wears, and saves the two as one.
    pub fn train(
        &self,
        course: &Course<'_>,
        on_progress: &dyn Fn(u64, u64),
        stop: &Stop,
    ) -> Result<Training> {
        let mut arguments = serde_json::to_value(course)
            .map_err(|error| Error::Usage(format!("the folder cannot be used: {error}")))?;
        arguments["parent"] = json!(self.adapter_folder().map(Path::to_string_lossy));
        let request = Request { on_progress, ..Request::new("train", arguments) };
        self.runtime.call(&request, stop)?.map_err(|failure| self.blame(&failure))
    }

    fn blame(&self, failure: &Failure) -> Error {
        Error::Model(self.model().tell(&failure.why))
    }
}

/// A folder's own name may hold a `+`.
fn split(name: &str) -> (&str, Option<&str>) {
    let is_folder = |path: &str| saved::locate(path.as_ref()).is_dir();
    let cuts = || name.match_indices('+').map(|(at, _)| (&name[..at], Some(&name[at + 1..])));
    let cut = cuts().find(|cut| is_folder(cut.0)).or_else(|| cuts().next());
    cut.filter(|_| !is_folder(name)).unwrap_or((name, None))
}

impl Backend for Local {
    fn attempt(&self, prompt: &str, stop: &Stop) -> Result<Result<Reply, Failure>> {
        self.write(prompt, &[], stop)
    }

    fn choose(
        &self,
        prompt: &str,
        choices: &Choices,
        stop: &Stop,
    ) -> Result<Result<Reply, Failure>> {
        self.write(prompt, choices.moves(), stop)
    }
}

impl Local {
    /// A reply that ends on one of the `moves`, if there are any.
    fn write(&self, prompt: &str, moves: &[String], stop: &Stop) -> Result<Result<Reply, Failure>> {
        let Settings { max_tokens, temperature, timeout, .. } = self.settings;
        let arguments = json!({
            "prompt": prompt,
            "moves": moves,
            "adapter": self.adapter_folder().map(Path::to_string_lossy),
            "max_tokens": max_tokens.unwrap_or(MAX_TOKENS),
            "temperature": temperature.unwrap_or(0.0),
        });
        let request = Request { timeout, ..Request::new("reply", arguments) };
        let written = self.runtime.call(&request, stop)?;
        Ok(written.map(|Written { text, ending, input, output }| Reply {
            ending,
            text,
            usage: Usage { input, output },
        }))
    }
}
