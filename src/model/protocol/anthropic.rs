//! Anthropic's Messages API.

use serde_json::{Value, json};

use super::{Protocol, Question, Reading, sum, text_of};
use crate::model::{Ending, Usage};

/// The API requires a limit.
const MAX_TOKENS: u64 = 8192;

pub const PROTOCOL: Protocol = Protocol {
    name: "anthropic",
    url: "https://api.anthropic.com",
    url_variable: "ANTHROPIC_BASE_URL",
    key_variables: &["ANTHROPIC_API_KEY"],
    key_header: ("x-api-key", ""),
    headers: &[("anthropic-version", "2023-06-01")],
    context: None,
    endpoint: |base, _| format!("{}/v1/messages", base.trim_end_matches("/v1")),
    fields,
    read,
    usage,
};

fn fields(&Question { model, prompt, settings }: &Question<'_>) -> Vec<(&'static str, Value)> {
    vec![
        ("model", json!(model)),
        ("messages", json!([{ "role": "user", "content": prompt }])),
        ("max_tokens", json!(settings.max_tokens.unwrap_or(MAX_TOKENS))),
        ("temperature", json!(settings.temperature)),
    ]
}

fn read(_request: &Value, body: &Value) -> Option<Reading> {
    let blocks = body.get("content")?;
    let ending = match body["stop_reason"].as_str() {
        Some("max_tokens" | "model_context_window_exceeded") => Ending::Truncated,
        Some("refusal") => Ending::Refused,
        _ => Ending::Text,
    };
    Some(Reading { ending, text: text_of(blocks, |block| block["type"] == "text") })
}

fn usage(body: &Value) -> Option<Usage> {
    let counts = body.get("usage")?;
    let input = ["input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"];
    Some(Usage { input: sum(counts, &input), output: sum(counts, &["output_tokens"]) })
}
