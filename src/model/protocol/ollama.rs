//! Ollama's own API. Its OpenAI-compatible one cannot raise the context from 4,096 tokens, and cuts
//! a longer prompt without a word.

use serde_json::{Value, json};

use super::{Protocol, Question, Reading, sum};
use crate::model::{Ending, Usage};

const PORT: u16 = 11434;

pub const PROTOCOL: Protocol = Protocol {
    name: "ollama",
    url: "http://127.0.0.1:11434",
    url_variable: "OLLAMA_HOST",
    key_variables: &[],
    key_header: ("authorization", "Bearer "),
    headers: &[],
    context: Some(16_384),
    endpoint,
    fields,
    read,
    usage,
};

/// `OLLAMA_HOST` is often a host alone.
fn endpoint(base: &str, _model: &str) -> String {
    let base = base.trim_end_matches("/v1").trim_end_matches("/api");
    match base.strip_prefix("http://") {
        Some(host) if !host.contains([':', '/']) => format!("{base}:{PORT}/api/chat"),
        _ => format!("{base}/api/chat"),
    }
}

fn fields(&Question { model, prompt, settings }: &Question<'_>) -> Vec<(&'static str, Value)> {
    vec![
        ("model", json!(model)),
        ("messages", json!([{ "role": "user", "content": prompt }])),
        ("stream", json!(false)),
        ("truncate", json!(false)),
        ("options.num_ctx", json!(settings.context)),
        ("options.num_predict", json!(settings.max_tokens)),
        ("options.temperature", json!(settings.temperature)),
    ]
}

fn read(request: &Value, body: &Value) -> Option<Reading> {
    let text = body.get("message")?["content"].as_str().unwrap_or_default().to_owned();
    // Older versions ignore `truncate`, and a prompt that they have cut fills the context.
    let context = request["options"]["num_ctx"].as_u64().unwrap_or(u64::MAX);
    if sum(body, &["prompt_eval_count"]) + 1 >= context {
        let text = format!("the prompt was cut to its `context` of {context} tokens");
        return Some(Reading { ending: Ending::Overflow, text });
    }
    let ending = if body["done_reason"] == "length" { Ending::Truncated } else { Ending::Text };
    Some(Reading { ending, text })
}

fn usage(body: &Value) -> Option<Usage> {
    body.get("eval_count")?;
    Some(Usage { input: sum(body, &["prompt_eval_count"]), output: sum(body, &["eval_count"]) })
}
