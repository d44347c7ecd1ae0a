//! Chat completions, as OpenAI, llama.cpp, vLLM, OpenRouter and many others serve them.

use serde_json::{Value, json};

use super::{Protocol, Question, Reading, sum, text_of};
use crate::model::{Ending, Usage};

pub const PROTOCOL: Protocol = Protocol {
    name: "openai",
    url: "https://api.openai.com/v1",
    url_variable: "OPENAI_BASE_URL",
    key_variables: &["OPENAI_API_KEY"],
    key_header: ("authorization", "Bearer "),
    headers: &[],
    context: None,
    endpoint,
    fields,
    read,
    usage,
};

fn endpoint(base: &str, _model: &str) -> String {
    let base = base.trim_end_matches("/chat/completions");
    let has_path = base.matches('/').count() > 2;
    format!("{base}{}/chat/completions", if has_path { "" } else { "/v1" })
}

/// `max_tokens` is the one name that every compatible server reads. OpenAI's own reasoning models
/// refuse it, and then get its successor.
fn fields(&Question { model, prompt, settings }: &Question<'_>) -> Vec<(&'static str, Value)> {
    vec![
        ("model", json!(model)),
        ("messages", json!([{ "role": "user", "content": prompt }])),
        ("max_tokens", json!(settings.max_tokens)),
        ("temperature", json!(settings.temperature)),
    ]
}

/// Thought, in `reasoning` or `reasoning_content`, is left where it is.
fn read(_request: &Value, body: &Value) -> Option<Reading> {
    let choice = body["choices"].get(0)?;
    let content = &choice["message"]["content"];
    let refusal = choice["message"]["refusal"].as_str().filter(|refusal| !refusal.is_empty());
    let parts = || text_of(content, |part| part["type"] == "text");
    let text = refusal.or(content.as_str()).map_or_else(parts, str::to_owned);
    let ending = match choice["finish_reason"].as_str() {
        Some("error") => {
            return Some(Reading { ending: Ending::Failed, text: "it failed part way".into() });
        }
        _ if refusal.is_some() => Ending::Refused,
        Some("content_filter") => Ending::Refused,
        Some("length") => Ending::Truncated,
        _ => Ending::Text,
    };
    Some(Reading { ending, text })
}

/// Some servers count thought in the total alone.
fn usage(body: &Value) -> Option<Usage> {
    let counts = &body["usage"];
    let [input, output, total] =
        ["prompt_tokens", "completion_tokens", "total_tokens"].map(|name| sum(counts, &[name]));
    let usage = Usage { input, output: output.max(total.saturating_sub(input)) };
    (usage.tokens() > 0).then_some(usage)
}
