//! A model behind HTTP, in any of the [protocols](super::protocol).

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use harnesser_base::{Result, Stop};
use serde_json::{Value, json};
use ureq::http::HeaderMap;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy, Timeout};

use super::failure::{Cause, Complaint, Failure, Outlook};
use super::protocol::{Events, ParsedReply, Protocol, Question};
use super::route::{Key, Route};
use super::settings::Settings;
use super::{Backend, Choices, Ending, Reply, Usage};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// A streamed token takes some 300 bytes.
const MOST_BYTES: u64 = 128 << 20;
/// Fields that some models refuse, and what to call them instead, if anything.
const REFUSABLE: [(&str, Option<&str>); 4] = [
    ("max_tokens", Some("max_completion_tokens")),
    ("temperature", None),
    ("stream_options", None),
    ("stream", None),
];

pub(super) struct Server {
    protocol: &'static Protocol,
    model: String,
    settings: Settings,
    route: Route,
    /// Which of [`REFUSABLE`] this model has refused.
    refused: [AtomicBool; REFUSABLE.len()],
    /// Whether it has refused a schema, and then answered without one.
    refuses_schemas: AtomicBool,
    agent: Agent,
}

struct Response {
    status: u16,
    headers: HeaderMap,
    text: String,
    /// What cut the text short.
    loss: Option<ureq::Error>,
}

impl Server {
    pub fn new(protocol: &'static Protocol, model: &str, settings: &Settings) -> Result<Self> {
        let route = Route::new(protocol, model, settings, &variable)?;
        Ok(Self {
            protocol,
            model: model.to_owned(),
            settings: settings.clone(),
            refused: Default::default(),
            refuses_schemas: AtomicBool::new(false),
            agent: agent(route.proxy.clone(), settings.timeout),
            route,
        })
    }

    fn body(&self, prompt: &str, schema: Option<&Value>) -> Value {
        let question = Question { model: &self.model, prompt, settings: &self.settings };
        let mut body = json!({});
        let extra = self.settings.extra.iter().map(|(path, value)| (path.as_str(), value.clone()));
        let mut usual = (self.protocol.fields)(&question);
        usual.extend(schema.cloned().into_iter().flat_map(self.protocol.constraint));
        for (path, value) in usual.into_iter().filter(|(_, value)| !value.is_null()).chain(extra) {
            *path.split('.').fold(&mut body, field) = value;
        }
        let fields = body.as_object_mut().expect("it began as an object");
        for ((old, new), refused) in REFUSABLE.iter().zip(&self.refused) {
            if refused.load(Ordering::Relaxed)
                && let Some(value) = fields.remove(*old)
                && let Some(new) = new
            {
                fields.insert((*new).to_owned(), value);
            }
        }
        if fields.get("stream") != Some(&json!(true)) {
            fields.remove("stream_options");
        }
        body
    }

    fn post(&self, body: &Value, stop: &Stop) -> Result<Result<Response, ureq::Error>> {
        let mut request = self.agent.post(&self.route.url).content_type("application/json");
        for (name, value) in self.protocol.headers {
            request = request.header(*name, *value);
        }
        if let Key::Sent { value, .. } = &self.route.key {
            let (name, prefix) = self.protocol.key_header;
            request = request.header(name, format!("{prefix}{value}"));
        }
        let (body, watched) = (body.to_string(), stop.clone());
        let send = move || {
            let (head, body) = request.send(body)?.into_parts();
            let (mut lines, mut bytes) =
                (BufReader::new(body.into_reader().take(MOST_BYTES)), vec![]);
            // Hanging up on a reply that is no longer wanted ends its bill.
            let loss = loop {
                match lines.read_until(b'\n', &mut bytes) {
                    Ok(0) => break None,
                    Ok(_) if watched.is_due() => break Some(ureq::Error::ConnectionFailed),
                    Ok(_) => {}
                    Err(error) => break Some(error.into()),
                }
            };
            let text = String::from_utf8_lossy(&bytes).into_owned();
            Ok(Response { status: head.status.as_u16(), headers: head.headers, text, loss })
        };
        Ok(stop.wait_for(Duration::MAX, send)?.unwrap_or(Err(ureq::Error::ConnectionFailed)))
    }

    fn lost(&self, error: &ureq::Error) -> Failure {
        use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
        let place = self.route.place();
        match error {
            ureq::Error::Timeout(Timeout::PerRead) => Failure::timeout(self.settings.timeout),
            ureq::Error::Io(broken)
                if [BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof]
                    .contains(&broken.kind()) =>
            {
                Failure::new(Outlook::Passing(None), format!("{place} hung up ({broken})"))
            }
            _ if error.to_string().contains("certificate") => Failure::new(
                Outlook::Final,
                format!("{place} is not trusted ({error}). SSL_CERT_FILE can name its authority"),
            ),
            _ => {
                let proxy = self.route.proxy.as_ref().map(|it| format!(" through {}", it.host()));
                let (proxy, remedy) =
                    (proxy.unwrap_or_default(), "Start the server, or check --base-url");
                Failure::new(
                    Outlook::Absent,
                    format!("cannot reach {place}{proxy} ({error}). {remedy}"),
                )
            }
        }
    }

    fn explain(&self, complaint: &Complaint) -> Failure {
        let remedy = match complaint.cause() {
            Cause::Key => format!(". {}", self.route.key.remedy()),
            Cause::Model => {
                format!(". Check the model's name, and that {} is right", self.route.place())
            }
            Cause::Api => ". Only OpenAI's Responses API serves this model, and Harnesser speaks \
                           chat completions: choose another"
                .into(),
            Cause::Credit => ". The quota is used up: add credit, or wait until it renews".into(),
            Cause::Request => ". Check the model's settings and --base-url".into(),
            Cause::Overflow | Cause::Load | Cause::Moderation => String::new(),
        };
        let (status, message) = (complaint.status, complaint.message.trim_end_matches('.'));
        Failure::new(complaint.outlook(), format!("HTTP {status}: {message}{remedy}"))
    }

    /// Notes a field of `body` that the model refuses. The same request is then worth making again.
    fn adapts(&self, body: &Value, complaint: &Complaint) -> bool {
        let is_refused = |field: &str| body.get(field).is_some() && complaint.refuses(field);
        let found = REFUSABLE.iter().position(|(field, _)| is_refused(field));
        found.inspect(|&index| self.refused[index].store(true, Ordering::Relaxed)).is_some()
    }

    fn exchange(
        &self,
        prompt: &str,
        schema: Option<&Value>,
        stop: &Stop,
    ) -> Result<Result<Reply, Failure>> {
        if let Some(flaw) = self.flaw() {
            return Ok(Err(Failure::new(Outlook::Final, flaw)));
        }
        let request = self.body(prompt, schema);
        let estimate = |text: &str| Reply::uncounted(prompt, text.to_owned()).usage;
        let Response { status, headers, text, loss } = match self.post(&request, stop)? {
            Ok(response) => response,
            Err(error) => {
                let failure = self.lost(&error);
                // The server has the prompt, and may be at work on it still.
                let is_billed = failure.outlook == Outlook::Silent;
                let usage = if is_billed { estimate("") } else { Usage::default() };
                return Ok(Err(Failure { usage, ..failure }));
            }
        };
        let events = Events::read(&text);
        let reading = (self.protocol.read)(&request, &events);
        let estimate = reading.as_ref().map(|reading| estimate(&reading.text)).unwrap_or_default();
        let reported = (self.protocol.usage)(&events);
        let mut usage = reported.unwrap_or(estimate);

        let failure = match (Complaint::find(status, &headers, &text, &events), reading) {
            (Some(complaint), _) if self.adapts(&request, &complaint) => {
                return self.exchange(prompt, schema, stop);
            }
            (Some(complaint), _) if schema.is_some() && complaint.may_refuse_schema() => {
                let answer = self.exchange(prompt, None, stop)?;
                self.refuses_schemas.fetch_or(answer.is_ok(), Ordering::Relaxed);
                return Ok(answer);
            }
            (Some(complaint), _) if matches!(complaint.cause(), Cause::Moderation) => {
                return Ok(Ok(Reply { ending: Ending::Refused, text: complaint.message, usage }));
            }
            (Some(complaint), _) => self.explain(&complaint),
            (None, Some(ParsedReply { ending, text })) => {
                match ending.or(events.is_whole.then_some(Ending::Text)) {
                    Some(Ending::Overflow) => Failure::new(Outlook::Overflow, text),
                    Some(Ending::Failed) => {
                        Failure::new(Outlook::Passing(None), "it failed part way".into())
                    }
                    Some(ending) => return Ok(Ok(Reply { ending, text, usage })),
                    None => {
                        // The count of what was written comes only at a stream's end.
                        usage.output = usage.output.max(estimate.output);
                        self.lost(&loss.unwrap_or(ureq::Error::Io(ErrorKind::UnexpectedEof.into())))
                    }
                }
            }
            (None, None) if let Some(loss) = &loss => self.lost(loss),
            (None, None) => {
                let (place, name) = (self.route.place(), self.protocol.name);
                let why = format!("{place} did not answer as {name} does. Check --base-url");
                Failure::new(Outlook::Absent, why)
            }
        };
        Ok(Err(Failure { usage, ..failure }))
    }
}

impl Backend for Server {
    fn attempt(&self, prompt: &str, stop: &Stop) -> Result<Result<Reply, Failure>> {
        self.exchange(prompt, None, stop)
    }

    fn choose(
        &self,
        prompt: &str,
        choices: &Choices,
        stop: &Stop,
    ) -> Result<Result<Reply, Failure>> {
        // A small model may reason until it is cut off, and a hosted one stops by itself.
        let room = choices.room(self.settings.max_tokens);
        let is_limited = room == 0 || self.protocol.limits_strings && !self.route.is_providers;
        let schema = choices.json_schema(is_limited.then_some(room));
        let is_taken = !self.refuses_schemas.load(Ordering::Relaxed);
        self.exchange(prompt, is_taken.then_some(&schema), stop)
    }

    fn flaw(&self) -> Option<String> {
        self.route.key.flaw()
    }
}

fn variable(name: &str) -> Option<String> {
    Some(std::env::var(name).ok()?.trim().to_owned()).filter(|value| !value.is_empty())
}

/// The field `key` of `object`, which becomes an object if it is not one.
fn field<'a>(object: &'a mut Value, key: &str) -> &'a mut Value {
    if !object.is_object() {
        *object = json!({});
    }
    &mut object[key]
}

/// A reply may take any time, so long as no `silence` in it is longer.
fn agent(proxy: Option<Proxy>, silence: Duration) -> Agent {
    // It fails only if the program has chosen a provider already.
    #[allow(deprecated, reason = "it lacks post-quantum key exchange, but builds far faster")]
    rustls::crypto::ring::default_provider().install_default().ok();
    Agent::config_builder()
        .http_status_as_error(false)
        // A redirect could take the key to another host.
        .max_redirects(0)
        // A forked program would share a kept connection with its parent.
        .max_idle_connections(0)
        .proxy(proxy)
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_per_write(Some(silence))
        .timeout_per_read(Some(silence))
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .user_agent(concat!("harnesser/", env!("CARGO_PKG_VERSION")))
        .build()
        .new_agent()
}
