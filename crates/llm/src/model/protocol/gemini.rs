//! Google's Gemini API.

use serde_json::{Value, json};

use super::{Events, ParsedReply, Protocol, Question, sum, text_of};
use crate::model::{Ending, Usage};

pub const PROTOCOL: Protocol = Protocol {
    name: "gemini",
    url: "https://generativelanguage.googleapis.com",
    url_variable: "GOOGLE_GEMINI_BASE_URL",
    home: "https://generativelanguage.googleapis.com",
    plain_port: None,
    is_serial: false,
    limits_strings: false,
    key_variables: &["GOOGLE_API_KEY", "GEMINI_API_KEY"],
    key_header: ("x-goog-api-key", ""),
    headers: &[],
    context: None,
    endpoint,
    fields,
    constraint: |schema| {
        vec![
            ("generationConfig.responseMimeType", json!("application/json")),
            ("generationConfig.responseJsonSchema", schema),
        ]
    },
    read,
    usage,
};

fn endpoint(base: &str, model: &str) -> String {
    let has_version = ["/v1", "/v1alpha", "/v1beta"].iter().any(|version| base.ends_with(version));
    let version = if has_version { "" } else { "/v1beta" };
    let model = model.trim_start_matches("models/");
    format!("{base}{version}/models/{model}:streamGenerateContent?alt=sse")
}

fn fields(&Question { prompt, settings, .. }: &Question<'_>) -> Vec<(&'static str, Value)> {
    vec![
        ("contents", json!([{ "role": "user", "parts": [{ "text": prompt }] }])),
        ("generationConfig.maxOutputTokens", json!(settings.max_tokens)),
        ("generationConfig.temperature", json!(settings.temperature)),
    ]
}

/// The candidates, their content and its parts can each be absent.
fn read(_request: &Value, events: &Events) -> Option<ParsedReply> {
    ["/candidates", "/promptFeedback", "/usageMetadata"]
        .iter()
        .find_map(|it| events.at(it).next())?;
    let blocked = events.last("/promptFeedback/blockReason").map(|_| Ending::Refused);
    let finished = events.last("/candidates/0/finishReason").map(|reason| match reason {
        "SAFETY"
        | "RECITATION"
        | "BLOCKLIST"
        | "PROHIBITED_CONTENT"
        | "SPII"
        | "LANGUAGE"
        | "ESCALATION"
        | "MODEL_ARMOR"
        | "PUP_LIMITED_DISABLED" => Ending::Refused,
        "MAX_TOKENS" | "CONTINUATION" => Ending::Truncated,
        "MALFORMED_RESPONSE" | "MALFORMED_FUNCTION_CALL" => Ending::Failed,
        _ => Ending::Text,
    });
    let parts = events.at("/candidates/0/content/parts");
    let text = parts.map(|parts| text_of(parts, |part| part["thought"] != true)).collect();
    Some(ParsedReply { ending: blocked.or(finished), text })
}

fn usage(events: &Events) -> Option<Usage> {
    let counts = events.at("/usageMetadata").next_back()?;
    let output = sum(counts, &["candidatesTokenCount", "thoughtsTokenCount"]);
    Some(Usage { input: sum(counts, &["promptTokenCount"]), output })
}
