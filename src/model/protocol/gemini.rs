//! Google's Gemini API.

use serde_json::{Value, json};

use super::{Protocol, Question, Reading, sum, text_of};
use crate::model::{Ending, Usage};

pub const PROTOCOL: Protocol = Protocol {
    name: "gemini",
    url: "https://generativelanguage.googleapis.com",
    url_variable: "GOOGLE_GEMINI_BASE_URL",
    key_variables: &["GEMINI_API_KEY", "GOOGLE_API_KEY"],
    key_header: ("x-goog-api-key", ""),
    headers: &[],
    context: None,
    endpoint,
    fields,
    read,
    usage,
};

fn endpoint(base: &str, model: &str) -> String {
    let has_version = ["/v1", "/v1alpha", "/v1beta"].iter().any(|version| base.ends_with(version));
    let version = if has_version { "" } else { "/v1beta" };
    format!("{base}{version}/models/{}:generateContent", model.trim_start_matches("models/"))
}

fn fields(&Question { prompt, settings, .. }: &Question<'_>) -> Vec<(&'static str, Value)> {
    vec![
        ("contents", json!([{ "role": "user", "parts": [{ "text": prompt }] }])),
        ("generationConfig.maxOutputTokens", json!(settings.max_tokens)),
        ("generationConfig.temperature", json!(settings.temperature)),
    ]
}

/// The candidates, their content and its parts can each be absent.
fn read(_request: &Value, body: &Value) -> Option<Reading> {
    ["candidates", "promptFeedback", "usageMetadata"].iter().find_map(|field| body.get(field))?;
    let candidate = &body["candidates"][0];
    let ending = match candidate["finishReason"].as_str() {
        _ if body["promptFeedback"]["blockReason"].is_string() => Ending::Refused,
        Some("SAFETY" | "RECITATION" | "BLOCKLIST" | "PROHIBITED_CONTENT" | "SPII") => {
            Ending::Refused
        }
        Some("MAX_TOKENS") => Ending::Truncated,
        _ => Ending::Text,
    };
    let text = text_of(&candidate["content"]["parts"], |part| part["thought"] != true);
    Some(Reading { ending, text })
}

fn usage(body: &Value) -> Option<Usage> {
    let counts = body.get("usageMetadata")?;
    let output = sum(counts, &["candidatesTokenCount", "thoughtsTokenCount"]);
    Some(Usage { input: sum(counts, &["promptTokenCount"]), output })
}
