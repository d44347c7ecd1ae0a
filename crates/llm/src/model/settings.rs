//! The `KEY=VALUE` settings that may follow a model's name.

use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use harnesser_base::{Error, Result};
use regex::Regex;
use serde_json::Value;

/// Those that a command or a function can have too.
const COMMON: [&str; 5] = ["timeout", "retries", "context", "input_price", "output_price"];
/// Those that a local model has beside them.
const LOCAL: [&str; 6] =
    ["max_tokens", "temperature", "constrain", "seed", "threads", "enable_thinking"];

static NEXT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^,\s*([A-Za-z_][\w.]*)=").expect("a fixed pattern"));

/// What answers the prompts, which decides the settings that there are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Server,
    Local,
    /// A command or a function.
    Opaque,
}

#[derive(Clone)]
pub(super) struct Settings {
    pub base_url: Option<String>,
    pub key_variable: Option<String>,
    pub max_tokens: Option<u64>,
    pub temperature: Option<f64>,
    /// Whether a reply may be held to the legal moves.
    pub constrains: bool,
    /// For one try or, if it is a server's, for a silence in one.
    pub timeout: Duration,
    pub retries: u32,
    /// In tokens.
    pub context: Option<u64>,
    /// For a million tokens of input, and of output.
    pub prices: Option<(f64, f64)>,
    /// These two are a local model's.
    pub seed: Option<u64>,
    pub threads: Option<u64>,
    /// Further fields of each request, by dotted path, or values for a local model's template.
    pub extra: Vec<(String, Value)>,
}

impl Settings {
    /// A later pair overrides an earlier one.
    pub fn read<'a>(
        pairs: impl IntoIterator<Item = &'a (String, String)>,
        kind: Kind,
    ) -> Result<Self> {
        let mut settings = Self {
            base_url: None,
            key_variable: None,
            max_tokens: None,
            temperature: None,
            constrains: true,
            timeout: Duration::from_secs(600),
            // With pauses that double, these outlast a limit on calls per minute.
            retries: 8,
            context: None,
            prices: None,
            seed: None,
            threads: None,
            extra: Vec::new(),
        };
        let mut prices = (None, None);
        let own = if kind == Kind::Local { &LOCAL[..] } else { &[] };
        let taken = [&COMMON, own].concat();
        for (key, text) in pairs {
            let count = || number::<u64>(key, text, "a whole number from 1 up", |&it| it > 0);
            let amount = || number::<f64>(key, text, "a number", |it| (0.0..1e9).contains(it));
            let switch = || number::<bool>(key, &text.to_lowercase(), "true or false", |_| true);
            match key.as_str() {
                // One `--base-url` is given to all the models of a command.
                "base_url" if kind == Kind::Local => {}
                _ if kind != Kind::Server && !taken.contains(&key.as_str()) => {
                    let taken = taken.join(", ");
                    return Err(Error::Usage(format!(
                        "`{key}` is a setting for a server: this model takes only {taken}"
                    )));
                }
                "api_key" | "key" => {
                    return Err(Error::Usage(format!(
                        "`{key}` is not a setting: put the key in an environment variable, and \
                         name that with `key_variable`"
                    )));
                }
                "base_url" => settings.base_url = Some(text.clone()),
                "key_variable" => settings.key_variable = Some(text.clone()),
                "max_tokens" => settings.max_tokens = Some(count()?),
                "temperature" => settings.temperature = Some(amount()?),
                "constrain" => settings.constrains = switch()?,
                "timeout" => settings.timeout = Duration::from_secs_f64(amount()?),
                "retries" => settings.retries = number(key, text, "a whole number", |_| true)?,
                "context" => settings.context = Some(count()?),
                "input_price" => prices.0 = Some(amount()?),
                "output_price" => prices.1 = Some(amount()?),
                "seed" if kind == Kind::Local => {
                    settings.seed = Some(number(key, text, "a whole number", |_| true)?);
                }
                "threads" if kind == Kind::Local => settings.threads = Some(count()?),
                "enable_thinking" if kind == Kind::Local => {
                    settings.extra.push((key.clone(), switch()?.into()));
                }
                _ => {
                    let value = serde_json::from_str(text).unwrap_or_else(|_| text.as_str().into());
                    settings.extra.push((key.clone(), value));
                }
            }
        }
        if prices.0.is_some() != prices.1.is_some() {
            return Err(Error::Usage("give both input_price and output_price, or neither".into()));
        }
        settings.prices = prices.0.zip(prices.1);
        Ok(settings)
    }
}

fn number<T: FromStr>(key: &str, text: &str, wanted: &str, fits: fn(&T) -> bool) -> Result<T> {
    let number = text.trim().parse().ok().filter(fits);
    number
        .ok_or_else(|| Error::Usage(format!("the model's `{key}` must be {wanted}, not `{text}`")))
}

/// Splits `NAME,KEY=VALUE,...`. A command's own arguments may look like settings, so only the
/// known ones end it.
pub(super) fn split(text: &str, kind: Kind) -> (&str, Vec<(String, String)>) {
    let starts: Vec<(usize, &str, usize)> = (text.match_indices(','))
        .filter_map(|(at, _)| {
            let found = NEXT.captures(&text[at..])?;
            Some((at, found.get(1)?.as_str(), at + found.get(0)?.end()))
        })
        .filter(|(_, key, _)| kind != Kind::Opaque || COMMON.contains(key))
        .collect();
    let end = |index: usize| starts.get(index).map_or(text.len(), |start| start.0);
    let pairs = (starts.iter().enumerate())
        .map(|(index, &(_, key, from))| (key.into(), text[from..end(index + 1)].trim().into()));
    (text[..end(0)].trim(), pairs.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_follow_the_name_and_may_hold_json() {
        let (name, pairs) =
            split(r#"org/big:8b,stop=["a","b"], max_tokens=9,a.b=high"#, Kind::Server);
        let settings = Settings::read(&pairs, Kind::Server).unwrap();
        assert_eq!((name, settings.max_tokens), ("org/big:8b", Some(9)));
        let values: Vec<String> = settings.extra.iter().map(|(_, it)| it.to_string()).collect();
        assert_eq!(values, [r#"["a","b"]"#, r#""high""#]);
    }

    #[test]
    fn a_command_keeps_arguments_that_look_like_settings() {
        let (line, pairs) = split("run --with a=1,b=2,timeout=5", Kind::Opaque);
        assert_eq!((line, pairs), ("run --with a=1,b=2", vec![("timeout".into(), "5".into())]));
    }
}
