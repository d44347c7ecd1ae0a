//! Language models: a prompt goes in and a [`Reply`] comes out, whoever answers.
//!
//! A [`Model`] is one retry loop over a backend: a server, a local model, a command or a function.

mod choices;
mod command;
mod failure;
mod function;
mod local;
mod protocol;
mod reply;
mod room;
mod route;
mod secrets;
mod server;
mod settings;
mod thought;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use harnesser_base::text::{digest, excerpt};
use harnesser_base::{Error, Result, Stop, seed};
pub use local::Training;
pub use local::{ADAPTER_FILES, Course, Local};
use rand::Rng as _;
use serde_json::json;

pub use self::choices::Choices;
use self::command::Program;
use self::failure::{Failure, Outlook};
use self::function::Function;
use self::protocol::PROTOCOLS;
use self::secrets::Secrets;
use self::server::Server;
use self::settings::{Kind, Settings};
pub use reply::{Ending, Reply, Usage};
pub use room::Room;
pub use thought::strip as without_thought;

const COMMAND: &str = "command";
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// The longest wait that a server may ask for.
const LONGEST_ASKED: Duration = Duration::from_secs(60);
const LONGEST_MESSAGE: usize = 900;

trait Backend: Send + Sync {
    /// One try. The outer error is [`Error::Interrupted`], once `stop` is due.
    fn attempt(&self, prompt: &str, stop: &Stop) -> Result<Result<Reply, Failure>>;

    /// The same, with the reply held to `choices` if it can be.
    fn choose(&self, prompt: &str, _: &Choices, stop: &Stop) -> Result<Result<Reply, Failure>> {
        self.attempt(prompt, stop)
    }

    /// What is wrong that can be told without a call.
    fn flaw(&self) -> Option<String> {
        None
    }
}

/// A language model. Any number of threads may ask at once.
#[derive(Clone)]
pub struct Model {
    name: String,
    /// A command's line, which may hold a key, or a function's revision.
    target: String,
    backend: Arc<dyn Backend>,
    settings: Settings,
    secrets: Secrets,
    is_concurrent: bool,
    has_answered: Arc<AtomicBool>,
}

impl Model {
    /// Opens `PROVIDER:NAME[,KEY=VALUE...]`, whose own settings override `defaults`. It calls
    /// nothing yet.
    pub fn open(description: &str, defaults: &[(String, String)]) -> Result<Self> {
        let (provider, rest) = description.trim().split_once(':').unwrap_or((description, ""));
        let provider = provider.to_lowercase();
        if provider == local::PROVIDER {
            return Local::open(rest, defaults).map(|local| local.model());
        }
        let protocol = PROTOCOLS.into_iter().find(|protocol| protocol.name == provider);
        let kind = if protocol.is_some() { Kind::Server } else { Kind::Opaque };
        let (name, given) = settings::split(rest, kind);
        if name.is_empty() || protocol.is_none() && provider != COMMAND {
            return Err(Error::Usage(format!(
                "`{}` is not a model: write openai:NAME (for any compatible server too), \
                 anthropic:NAME, gemini:NAME, ollama:NAME, hf:NAME or command:PROGRAM",
                excerpt(&format!("{provider}:{name}"), 80).trim_end_matches(':'),
            )));
        }
        let mut settings = Settings::read(defaults.iter().chain(&given), kind)?;
        let Some(protocol) = protocol else {
            let program = Program::new(name, settings.timeout)?;
            let (name, target) = (format!("{COMMAND}:{}", program.name()), name.to_owned());
            return Ok(Self { target, ..Self::new(name, program, settings) });
        };
        settings.context = settings.context.or(protocol.context);
        let server = Server::new(protocol, name, &settings)?;
        let is_concurrent = !protocol.is_serial;
        Ok(Self { is_concurrent, ..Self::new(format!("{provider}:{name}"), server, settings) })
    }

    /// A model that is a function from a prompt to a reply, or to the reason it has none.
    pub fn from_function(
        name: &str,
        function: impl Fn(&str) -> Result<String, String> + Send + Sync + 'static,
        settings: &[(String, String)],
    ) -> Result<Self> {
        let settings = Settings::read(settings, Kind::Opaque)?;
        let function = Function { function: Arc::new(function), timeout: settings.timeout };
        Ok(Self::new(name.to_owned(), function, settings))
    }

    fn new(name: String, backend: impl Backend + 'static, settings: Settings) -> Self {
        let secrets = Secrets::of_environment(settings.key_variable.as_deref());
        let backend = Arc::new(backend);
        let target = String::new();
        Self {
            name,
            target,
            backend,
            settings,
            secrets,
            is_concurrent: false,
            has_answered: Arc::default(),
        }
    }

    /// The same model, told apart from functions of its name that have another `revision`.
    pub fn revised(self, revision: &str) -> Self {
        Self { target: revision.to_owned(), ..self }
    }

    /// The provider and the model, without settings.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Changes with whatever shapes the replies, and gives no key away.
    pub fn fingerprint(&self) -> String {
        let Settings { max_tokens, temperature, context, extra, .. } = &self.settings;
        let traits = json!([self.name, self.target, max_tokens, temperature, context, extra]);
        digest(&format!("{traits}{}", if self.settings.constrains { "" } else { " free" }))
    }

    /// Fails if a call is bound to, as for want of a key.
    pub fn check(&self) -> Result<()> {
        self.backend.flaw().map_or(Ok(()), |flaw| Err(Error::Model(self.tell(&flaw))))
    }

    /// Asks until there is an answer or no hope of one, and tells `on_retry` of each wait.
    ///
    /// The only error is [`Error::Interrupted`], once `stop` is due: a failure is a [`Reply`],
    /// since it may have used tokens.
    pub fn ask(&self, prompt: &str, on_retry: &dyn Fn(&str), stop: &Stop) -> Result<Reply> {
        self.ask_among(prompt, None, on_retry, stop)
    }

    /// The same, with the reply held to any `choices`, if this model can be.
    pub fn ask_among(
        &self,
        prompt: &str,
        choices: Option<&Choices>,
        on_retry: &dyn Fn(&str),
        stop: &Stop,
    ) -> Result<Reply> {
        let (mut wasted, mut retries) = (Usage::default(), 0);
        loop {
            if stop.is_due() {
                return Err(Error::Interrupted);
            }
            let answer = match choices.filter(|_| self.settings.constrains) {
                Some(choices) => self.backend.choose(prompt, choices, stop),
                None => self.backend.attempt(prompt, stop),
            };
            let Failure { outlook, why, usage } = match answer? {
                Ok(Reply { ending, text, usage }) => {
                    self.has_answered.store(true, Ordering::Relaxed);
                    let text = self.secrets.redact(&text);
                    return Ok(Reply { ending, text, usage: usage + wasted });
                }
                Err(failure) => failure,
            };
            wasted = wasted + usage;
            let why = self.tell(&why);
            let Some(pause) = self.pause(outlook, retries) else {
                let overflowed = outlook == Outlook::Overflow;
                let ending = if overflowed { Ending::Overflow } else { Ending::Failed };
                return Ok(Reply { ending, text: why, usage: wasted });
            };
            on_retry(&format!("{why} (trying again in {:.1} s)", pause.as_secs_f64()));
            stop.sleep(pause)?;
            retries += 1;
        }
    }

    /// How long to wait before another try, if there is to be one.
    fn pause(&self, outlook: Outlook, retries: u32) -> Option<Duration> {
        let (most, asked) = match outlook {
            Outlook::Final | Outlook::Overflow => (0, None),
            // What has never answered is far more often misnamed than restarting.
            Outlook::Absent if !self.has_answered.load(Ordering::Relaxed) => (1, None),
            Outlook::Absent => (u32::MAX, None),
            Outlook::Silent => (1, None),
            Outlook::Passing(asked) => (u32::MAX, asked.map(|it| it.min(LONGEST_ASKED))),
        };
        let usual = FIRST_PAUSE.saturating_mul(1 << retries.min(16)).min(LONGEST_PAUSE);
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
        let jitter = seed::rng(now.into(), "jitter", 0).random_range(0.75..1.0);
        (retries < most.min(self.settings.retries)).then(|| asked.unwrap_or(usual.mul_f64(jitter)))
    }

    fn tell(&self, problem: &str) -> String {
        excerpt(&self.secrets.redact(&format!("{}: {problem}", self.name)), LONGEST_MESSAGE)
    }

    /// What `usage` costs, if the prices were given.
    pub fn cost(&self, usage: Usage) -> Option<f64> {
        let (input, output) = self.settings.prices?;
        Some((input * usage.input as f64 + output * usage.output as f64) / 1e6)
    }

    /// Whether it bears being called twice at once, which a command or a function may not.
    pub fn is_concurrent(&self) -> bool {
        self.is_concurrent
    }

    pub fn room(&self) -> Room {
        Room::new(self.settings.context, self.settings.max_tokens)
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Model").field(&self.name).finish()
    }
}

/// Whether `text` starts as a model's description does.
pub fn names_provider(text: &str) -> bool {
    let provider = text.split_once(':').map_or("", |parts| parts.0).to_lowercase();
    [COMMAND, local::PROVIDER].contains(&provider.as_str())
        || PROTOCOLS.into_iter().any(|protocol| protocol.name == provider)
}

#[cfg(test)]
mod tests {
    use harnesser_base::interpreter::KEY_VARIABLES;

    use super::*;

    #[test]
    fn no_providers_key_reaches_a_python_process() {
        for variable in PROTOCOLS.into_iter().flat_map(|protocol| protocol.key_variables) {
            assert!(KEY_VARIABLES.contains(variable), "{variable}");
        }
    }

    #[test]
    fn retries_outlast_a_minute_and_no_wait_is_longer() {
        let model = Model::open("ollama:m", &[]).unwrap();
        let pauses = (0..).map_while(|retries| model.pause(Outlook::Passing(None), retries));
        assert!(pauses.sum::<Duration>() > Duration::from_secs(60));
        let asked = Outlook::Passing(Some(Duration::from_secs(86_400)));
        assert_eq!(model.pause(asked, 0), Some(Duration::from_secs(60)));
    }
}
