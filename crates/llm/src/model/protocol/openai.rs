//! Chat completions, as OpenAI, llama.cpp, vLLM, OpenRouter and many others serve them.

use serde_json::{Value, json};

use super::{Events, ParsedReply, Protocol, Question, sum, text_of};
use crate::model::{Ending, Usage};

pub const PROTOCOL: Protocol = Protocol {
    name: "openai",
    url: "https://api.openai.com/v1",
    url_variable: "OPENAI_BASE_URL",
    home: "https://api.openai.com",
    plain_port: None,
    is_serial: false,
    limits_strings: true,
    key_variables: &["OPENAI_API_KEY"],
    key_header: ("authorization", "Bearer "),
    headers: &[],
    context: None,
    endpoint,
    fields,
    constraint: |schema| {
        let format = json!({ "name": "move", "strict": true, "schema": schema });
        vec![("response_format", json!({ "type": "json_schema", "json_schema": format }))]
    },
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
        ("stream", json!(true)),
        ("stream_options.include_usage", json!(true)),
        ("max_tokens", json!(settings.max_tokens)),
        ("temperature", json!(settings.temperature)),
    ]
}

/// Thought, in `reasoning` or `reasoning_content`, is left where it is.
fn read(_request: &Value, events: &Events) -> Option<ParsedReply> {
    let (mut text, mut refusal) = (String::new(), String::new());
    events.at("/choices/0").next()?;
    for message in events.at("/choices/0/message").chain(events.at("/choices/0/delta")) {
        text += message["content"].as_str().unwrap_or_default();
        text += &text_of(&message["content"], |part| part["type"] == "text");
        refusal += message["refusal"].as_str().unwrap_or_default();
    }
    if !refusal.is_empty() {
        return Some(ParsedReply { ending: Some(Ending::Refused), text: refusal });
    }
    let ending = events.last("/choices/0/finish_reason").map(|reason| match reason {
        "error" => Ending::Failed,
        "content_filter" => Ending::Refused,
        "length" => Ending::Truncated,
        _ => Ending::Text,
    });
    Some(ParsedReply { ending, text })
}

/// Some servers count thought in the total alone.
fn usage(events: &Events) -> Option<Usage> {
    let counts = events.at("/usage").next_back()?;
    let [input, output, total] =
        ["prompt_tokens", "completion_tokens", "total_tokens"].map(|name| sum(counts, &[name]));
    let usage = Usage { input, output: output.max(total.saturating_sub(input)) };
    (usage.tokens() > 0).then_some(usage)
}
