//! Anthropic's Messages API.

use serde_json::{Value, json};

use super::{Events, ParsedReply, Protocol, Question, sum, text_of};
use crate::model::{Ending, Usage};

/// The API requires a limit, and thought counts against it.
const MAX_TOKENS: u64 = 32_000;

pub const PROTOCOL: Protocol = Protocol {
    name: "anthropic",
    url: "https://api.anthropic.com",
    url_variable: "ANTHROPIC_BASE_URL",
    home: "https://api.anthropic.com",
    plain_port: None,
    is_serial: false,
    limits_strings: false,
    key_variables: &["ANTHROPIC_API_KEY"],
    key_header: ("x-api-key", ""),
    headers: &[("anthropic-version", "2023-06-01")],
    context: None,
    endpoint: |base, _| format!("{}/v1/messages", base.trim_end_matches("/v1")),
    fields,
    constraint: |schema| {
        vec![("output_config.format", json!({ "type": "json_schema", "schema": schema }))]
    },
    read,
    usage,
};

fn fields(&Question { model, prompt, settings }: &Question<'_>) -> Vec<(&'static str, Value)> {
    vec![
        ("model", json!(model)),
        ("messages", json!([{ "role": "user", "content": prompt }])),
        ("stream", json!(true)),
        ("max_tokens", json!(settings.max_tokens.unwrap_or(MAX_TOKENS))),
        ("temperature", json!(settings.temperature)),
    ]
}

fn read(_request: &Value, events: &Events) -> Option<ParsedReply> {
    let blocks = events.at("/content").chain(events.at("/message/content")).next()?;
    let text = text_of(blocks, |block| block["type"] == "text") + &events.joined("/delta/text");
    let reason = events.last("/stop_reason").or(events.last("/delta/stop_reason"));
    let ending = reason.map(|reason| match reason {
        "max_tokens" | "model_context_window_exceeded" => Ending::Truncated,
        "refusal" => Ending::Refused,
        _ => Ending::Text,
    });
    Some(ParsedReply { ending, text })
}

/// A stream gives running totals, at its start and its end.
fn usage(events: &Events) -> Option<Usage> {
    let input = ["input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"];
    let totals = || events.at("/message/usage").chain(events.at("/usage"));
    let most = |names: &[&str]| totals().map(|counts| sum(counts, names)).max();
    Some(Usage { input: most(&input)?, output: most(&["output_tokens"])? })
}
