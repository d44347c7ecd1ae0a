//! Why one try failed, and whether another is worth making.

use std::time::{Duration, SystemTime};

use serde_json::Value;
use ureq::http::HeaderMap;

use super::Usage;
use super::protocol::Events;

/// How providers word a prompt that is too long.
const OVERFLOW: [&str; 7] = [
    "context_length_exceeded",
    "context length",
    "context size",
    "context window",
    "context limit",
    "prompt is too long",
    "input token count",
];
/// These come with status 429 or 400, but no short wait mends them.
const NO_CREDIT: [&str; 4] =
    ["insufficient_quota", "perday", "credit balance", "enforced_spend_limit_reached"];
/// OpenAI's 429 for a prompt that is longer than a whole minute's allowance.
const TOO_LARGE: [&str; 1] = ["request too large"];
const FLAGGED: [&str; 2] = ["flagged", "moderation"];
const OTHER_API: [&str; 2] = ["v1/responses", "responses api"];
const BAD_KEY: [&str; 2] = ["api_key_invalid", "invalid_api_key"];
const BAD_MODEL: [&str; 2] = ["model_not_found", "not a valid model"];

pub(super) struct Failure {
    pub outlook: Outlook,
    /// The cause, and the remedy if there is one.
    pub why: String,
    pub usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outlook {
    /// It should pass, after this long if the server says.
    Passing(Option<Duration>),
    /// Nothing that speaks the protocol is there.
    Absent,
    /// It took the prompt and said nothing for too long. Each such try may be billed.
    Silent,
    Overflow,
    Final,
}

impl Failure {
    pub fn new(outlook: Outlook, why: String) -> Self {
        Self { outlook, why, usage: Usage::default() }
    }

    pub fn timeout(timeout: Duration) -> Self {
        let why = format!("no answer within {timeout:?}: if it is only slow, raise its `timeout`");
        Self::new(Outlook::Silent, why)
    }
}

/// What a server said was wrong.
pub(super) struct Complaint {
    pub status: u16,
    pub message: String,
    /// The whole error in lower case, since each provider has other fields for its codes.
    details: String,
    pause: Option<Duration>,
    should_retry: Option<bool>,
}

pub(super) enum Cause {
    Key,
    Model,
    /// The model is served, but by another API.
    Api,
    Moderation,
    Credit,
    Overflow,
    Load,
    Request,
}

impl Complaint {
    /// The error in a response, which may be there even with status 200.
    pub fn find(status: u16, headers: &HeaderMap, text: &str, events: &Events) -> Option<Self> {
        let error = events.at("/error").chain(events.at("/choices/0/error")).next();
        let status = match status {
            200..300 => {
                let code = error?["code"].to_string().trim_matches('"').parse().ok();
                code.filter(|code| (400..600).contains(code)).unwrap_or(502)
            }
            _ => status,
        };
        let error = error.or(events.values.first()).unwrap_or(&Value::Null);
        let message = [error, &error["message"], &error["detail"]].into_iter();
        let message = message.filter_map(Value::as_str).next().unwrap_or(text);
        let header = |name: &str| headers.get(name)?.to_str().ok();
        Some(Self {
            status,
            message: message.split_whitespace().take(70).collect::<Vec<_>>().join(" "),
            details: format!("{error} {message}").to_lowercase(),
            pause: (header("retry-after-ms").and_then(seconds).map(|pause| pause / 1000))
                .or_else(|| header("retry-after").and_then(seconds_or_date))
                .or_else(|| retry_delay(error)),
            should_retry: header("x-should-retry").and_then(|it| it.parse().ok()),
        })
    }

    pub fn cause(&self) -> Cause {
        let says = |phrases: &[&str]| phrases.iter().any(|it| self.details.contains(it));
        match self.status {
            402 => Cause::Credit,
            413 => Cause::Overflow,
            403 if says(&FLAGGED) => Cause::Moderation,
            429 if says(&TOO_LARGE) => Cause::Overflow,
            400 | 404 if says(&OTHER_API) => Cause::Api,
            _ if says(&NO_CREDIT) => Cause::Credit,
            _ if says(&BAD_KEY) => Cause::Key,
            _ if says(&BAD_MODEL) => Cause::Model,
            400 | 422 | 500 if says(&OVERFLOW) => Cause::Overflow,
            401 | 403 => Cause::Key,
            404 => Cause::Model,
            408 | 409 | 429 | 500.. => Cause::Load,
            _ => Cause::Request,
        }
    }

    pub fn outlook(&self) -> Outlook {
        match (self.cause(), self.should_retry) {
            (Cause::Overflow, _) => Outlook::Overflow,
            (_, Some(true)) | (Cause::Load, None) => Outlook::Passing(self.pause),
            _ => Outlook::Final,
        }
    }

    /// Servers refuse a schema in too many ways to list, so any fault of the request may be that.
    pub fn may_refuse_schema(&self) -> bool {
        let is_named = ["schema", "grammar", "format"].iter().any(|it| self.details.contains(it));
        matches!(self.cause(), Cause::Request) || self.status >= 500 && is_named
    }

    /// Whether it says that this model does not take the request's field `parameter`.
    pub fn refuses(&self, parameter: &str) -> bool {
        let phrases = ["unsupported", "not supported", "not support", "deprecated"];
        // Servers that do not know this field each say so in their own way.
        let is_unknown = parameter == "stream_options";
        let mut words = self.details.split(|c: char| !c.is_alphanumeric() && c != '_');
        matches!(self.status, 400 | 422)
            && words.any(|word| word == parameter)
            && (is_unknown || phrases.iter().any(|phrase| self.details.contains(phrase)))
    }
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.trim().parse().ok()?).ok()
}

fn seconds_or_date(text: &str) -> Option<Duration> {
    seconds(text).or_else(|| {
        let date = httpdate::parse_http_date(text).ok()?;
        Some(date.duration_since(SystemTime::now()).unwrap_or_default())
    })
}

/// Gemini puts it in the body, as in `"retryDelay": "36s"`.
fn retry_delay(error: &Value) -> Option<Duration> {
    let mut details = error["details"].as_array()?.iter();
    details.find_map(|detail| seconds(detail["retryDelay"].as_str()?.strip_suffix('s')?))
}
