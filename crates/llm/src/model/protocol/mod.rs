//! The providers' request and reply shapes: one fact sheet each.

mod anthropic;
mod events;
mod gemini;
mod ollama;
mod openai;

use serde_json::Value;

pub(super) use self::events::Events;
use super::settings::Settings;
use super::{Ending, Usage};

pub(super) const PROTOCOLS: [&Protocol; 4] =
    [&openai::PROTOCOL, &anthropic::PROTOCOL, &gemini::PROTOCOL, &ollama::PROTOCOL];

pub(super) struct Protocol {
    pub name: &'static str,
    /// The base URL, unless the user or `url_variable` gives another.
    pub url: &'static str,
    pub url_variable: &'static str,
    /// The server that the provider's own keys are for.
    pub home: &'static str,
    /// The port for an address with no scheme, if such a one means HTTP on any host.
    pub plain_port: Option<u16>,
    /// Whether the server usually answers one call at a time.
    pub is_serial: bool,
    /// Whether its servers but the provider's own take a schema that limits a string's length.
    pub limits_strings: bool,
    /// The first that is set holds the key.
    pub key_variables: &'static [&'static str],
    /// The header for the key, and what comes before the key in it.
    pub key_header: (&'static str, &'static str),
    pub headers: &'static [(&'static str, &'static str)],
    /// The context in tokens, where the client has to choose one.
    pub context: Option<u64>,
    /// From the base URL and the model's name.
    pub endpoint: fn(&str, &str) -> String,
    /// The request's fields by dotted path. Null ones are not sent.
    pub fields: fn(&Question<'_>) -> Vec<(&'static str, Value)>,
    /// The further fields that hold the reply to a JSON schema.
    pub constraint: fn(Value) -> Vec<(&'static str, Value)>,
    /// From the request and the response. `None` if that is not of this protocol.
    pub read: fn(&Value, &Events) -> Option<ParsedReply>,
    pub usage: fn(&Events) -> Option<Usage>,
}

pub(super) struct Question<'a> {
    pub model: &'a str,
    pub prompt: &'a str,
    pub settings: &'a Settings,
}

/// A finish reason that is not known counts as [`Ending::Text`]: providers keep adding them.
pub(super) struct ParsedReply {
    /// `None` if no finish reason came.
    pub ending: Option<Ending>,
    pub text: String,
}

/// The `text` of those `parts` that are wanted, joined.
fn text_of(parts: &Value, is_wanted: fn(&Value) -> bool) -> String {
    let parts = parts.as_array().into_iter().flatten();
    parts.filter(|part| is_wanted(part)).filter_map(|part| part["text"].as_str()).collect()
}

/// The sum of the counts named, each of which may be absent. No real one nears the cap.
fn sum(counts: &Value, names: &[&str]) -> u64 {
    names.iter().filter_map(|name| counts[name].as_u64()).map(|it| it.min(u32::MAX.into())).sum()
}
