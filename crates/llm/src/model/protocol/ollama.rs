//! Ollama's own API. Its OpenAI-compatible one cannot raise the context from 4,096 tokens, and cuts
//! a longer prompt without a word.

use serde_json::{Value, json};

use super::{Events, ParsedReply, Protocol, Question, sum};
use crate::model::{Ending, Usage};

pub const PROTOCOL: Protocol = Protocol {
    name: "ollama",
    url: "http://127.0.0.1:11434",
    url_variable: "OLLAMA_HOST",
    home: "https://ollama.com",
    plain_port: Some(11434),
    is_serial: true,
    limits_strings: true,
    key_variables: &["OLLAMA_API_KEY"],
    key_header: ("authorization", "Bearer "),
    headers: &[],
    context: Some(16_384),
    endpoint,
    fields,
    constraint: |schema| vec![("format", schema)],
    read,
    usage,
};

fn endpoint(base: &str, _model: &str) -> String {
    format!("{}/api/chat", base.trim_end_matches("/v1").trim_end_matches("/api"))
}

fn fields(&Question { model, prompt, settings }: &Question<'_>) -> Vec<(&'static str, Value)> {
    vec![
        ("model", json!(model)),
        ("messages", json!([{ "role": "user", "content": prompt }])),
        ("stream", json!(true)),
        // Otherwise a long prompt is cut, or a long reply pushes it out, without a word.
        ("truncate", json!(false)),
        ("shift", json!(false)),
        ("options.num_ctx", json!(settings.context)),
        ("options.num_predict", json!(settings.max_tokens)),
        ("options.temperature", json!(settings.temperature)),
    ]
}

fn read(request: &Value, events: &Events) -> Option<ParsedReply> {
    events.at("/message").next()?;
    let (text, last) = (events.joined("/message/content"), events.values.last()?);
    // Older versions ignore `truncate`, and a prompt that they have cut fills the context.
    let context = request["options"]["num_ctx"].as_u64().unwrap_or(u64::MAX);
    if sum(last, &["prompt_eval_count"]) + 1 >= context {
        let text = format!("the prompt was cut to its `context` of {context} tokens");
        return Some(ParsedReply { ending: Some(Ending::Overflow), text });
    }
    let ending = match last["done_reason"].as_str() {
        _ if last["done"] == false => Ending::Failed,
        Some("length") => Ending::Truncated,
        _ => Ending::Text,
    };
    Some(ParsedReply { ending: Some(ending), text })
}

fn usage(events: &Events) -> Option<Usage> {
    let last = events.values.last().filter(|last| last.get("eval_count").is_some())?;
    Some(Usage { input: sum(last, &["prompt_eval_count"]), output: sum(last, &["eval_count"]) })
}
