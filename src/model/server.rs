//! A model behind HTTP, in any of the [protocols](super::protocol).

use std::io::ErrorKind;
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use ureq::http::{HeaderMap, HeaderValue, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy, Timeout};

use super::failure::{Cause, Complaint, Failure, Outlook};
use super::protocol::{Protocol, Question, Reading};
use super::settings::Settings;
use super::{Backend, Ending, Reply};
use crate::stop::Stop;
use crate::{Error, Result};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// Fields that some models refuse, and what to call them instead, if anything.
const REFUSABLE: [(&str, Option<&str>); 2] =
    [("max_tokens", Some("max_completion_tokens")), ("temperature", None)];

pub(super) struct Server {
    protocol: &'static Protocol,
    model: String,
    settings: Settings,
    url: Uri,
    /// The variable that holds the key, or should.
    key_variable: Option<String>,
    key: Option<String>,
    needs_key: bool,
    /// Which of [`REFUSABLE`] this model has refused.
    refused: [AtomicBool; REFUSABLE.len()],
    agent: Agent,
}

struct Response {
    status: u16,
    headers: HeaderMap,
    text: String,
}

impl Server {
    pub fn new(protocol: &'static Protocol, model: &str, settings: &Settings) -> Result<Self> {
        let base = settings.base_url.clone().or_else(|| variable(protocol.url_variable));
        let url = endpoint(protocol, base.as_deref().unwrap_or(protocol.url), model)?;
        let named = settings.key_variable.as_deref();
        let names = named.map_or(protocol.key_variables.to_vec(), |name| vec![name]);
        let name = names.iter().find(|name| variable(name).is_some()).or(names.first());
        let is_providers_own = protocol.url.parse().is_ok_and(|own: Uri| own.host() == url.host());
        Ok(Self {
            protocol,
            model: model.to_owned(),
            settings: settings.clone(),
            key_variable: name.map(|name| (*name).to_owned()),
            key: name.and_then(|name| variable(name)),
            needs_key: named.is_some() || is_providers_own && !names.is_empty(),
            refused: Default::default(),
            agent: agent(&url, settings.timeout),
            url,
        })
    }

    fn body(&self, prompt: &str) -> Value {
        let question = Question { model: &self.model, prompt, settings: &self.settings };
        let mut body = json!({});
        let extra = self.settings.extra.iter().map(|(path, value)| (path.as_str(), value.clone()));
        let usual = (self.protocol.fields)(&question);
        for (path, value) in usual.into_iter().filter(|(_, value)| !value.is_null()).chain(extra) {
            *path.split('.').fold(&mut body, field) = value;
        }
        for ((old, new), refused) in REFUSABLE.iter().zip(&self.refused) {
            if refused.load(Ordering::Relaxed)
                && let Some(value) = body.as_object_mut().and_then(|body| body.remove(*old))
                && let Some(new) = new
            {
                body[*new] = value;
            }
        }
        body
    }

    fn post(&self, body: &Value, stop: &Stop) -> Result<Result<Response, Failure>> {
        let mut request = self.agent.post(&self.url).content_type("application/json");
        for (name, value) in self.protocol.headers {
            request = request.header(*name, *value);
        }
        if let Some(key) = &self.key {
            let (name, prefix) = self.protocol.key_header;
            request = request.header(name, format!("{prefix}{key}"));
        }
        let body = body.to_string();
        let send = move || {
            let (head, mut body) = request.send(body)?.into_parts();
            let text = String::from_utf8_lossy(&body.read_to_vec()?).into_owned();
            Ok(Response { status: head.status.as_u16(), headers: head.headers, text })
        };
        let sent =
            stop.wait_for(Duration::MAX, send)?.unwrap_or(Err(ureq::Error::ConnectionFailed));
        Ok(sent.map_err(|error| self.lost(&error)))
    }

    fn lost(&self, error: &ureq::Error) -> Failure {
        use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
        let place = self.place();
        match error {
            ureq::Error::Timeout(Timeout::Global) => Failure::timeout(self.settings.timeout),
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
            _ => Failure::new(
                Outlook::Absent,
                format!("cannot reach {place} ({error}). Start the server, or check --base-url"),
            ),
        }
    }

    /// The address without any password in it.
    fn place(&self) -> String {
        let (scheme, authority) = (self.url.scheme_str(), self.url.authority());
        let host = authority.and_then(|authority| authority.as_str().rsplit('@').next());
        format!("{}://{}{}", scheme.unwrap_or_default(), host.unwrap_or_default(), self.url.path())
    }

    fn explain(&self, complaint: &Complaint) -> Failure {
        let variable = self.key_variable.as_deref().unwrap_or("a `key_variable`");
        let remedy = match complaint.cause() {
            Cause::Key if self.key.is_none() => format!(". No key was sent: set {variable}"),
            Cause::Key => format!(". The key was refused: check {variable}"),
            Cause::Model => format!(". Check the model's name, and that {} is right", self.place()),
            Cause::Credit => ". The quota is used up: add credit, or wait until it renews".into(),
            Cause::Request => ". Check the model's settings and --base-url".into(),
            Cause::Overflow | Cause::Load => String::new(),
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
}

impl Backend for Server {
    fn attempt(&self, prompt: &str, stop: &Stop) -> Result<Result<Reply, Failure>> {
        if let Some(flaw) = self.flaw() {
            return Ok(Err(Failure::new(Outlook::Final, flaw)));
        }
        let request = self.body(prompt);
        let Response { status, headers, text } = match self.post(&request, stop)? {
            Ok(response) => response,
            Err(failure) => return Ok(Err(failure)),
        };
        let body = serde_json::from_str(&text).unwrap_or_default();
        let usage = (self.protocol.usage)(&body);
        let failure = match Complaint::find(status, &headers, &text, &body) {
            Some(complaint) if self.adapts(&request, &complaint) => {
                return self.attempt(prompt, stop);
            }
            Some(complaint) => self.explain(&complaint),
            None => match (self.protocol.read)(&request, &body) {
                Some(Reading { ending: Ending::Overflow, text }) => {
                    Failure::new(Outlook::Overflow, text)
                }
                Some(Reading { ending: Ending::Failed, text }) => {
                    Failure::new(Outlook::Passing(None), text)
                }
                Some(Reading { ending, text }) => {
                    let estimate = Reply::uncounted(prompt, text);
                    let usage = usage.unwrap_or(estimate.usage);
                    return Ok(Ok(Reply { ending, usage, ..estimate }));
                }
                None => {
                    let (place, name) = (self.place(), self.protocol.name);
                    let why = format!("{place} did not answer as {name} does. Check --base-url");
                    Failure::new(Outlook::Absent, why)
                }
            },
        };
        Ok(Err(Failure { usage: usage.unwrap_or_default(), ..failure }))
    }

    fn flaw(&self) -> Option<String> {
        let variable = self.key_variable.as_ref()?;
        match &self.key {
            None if self.needs_key => Some(format!("there is no key: set {variable}")),
            Some(key) if !key.is_ascii() || HeaderValue::from_str(key).is_err() => {
                Some(format!("{variable} holds characters that no key has: set it again"))
            }
            _ => None,
        }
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

fn endpoint(protocol: &Protocol, base: &str, model: &str) -> Result<Uri> {
    let base = base.trim().trim_end_matches('/');
    let base = if base.contains("://") { base.to_owned() } else { format!("http://{base}") };
    let url = (protocol.endpoint)(&base, model).parse::<Uri>().ok();
    let is_web = |url: &Uri| matches!(url.scheme_str(), Some("http" | "https"));
    url.filter(|url| is_web(url) && url.host().is_some_and(|host| !host.is_empty())).ok_or_else(
        || Error::Usage(format!("the base URL must be an address such as {}", protocol.url)),
    )
}

fn agent(url: &Uri, timeout: Duration) -> Agent {
    // It fails only if the program has chosen a provider already.
    #[allow(deprecated, reason = "it lacks post-quantum key exchange, but builds far faster")]
    rustls::crypto::ring::default_provider().install_default().ok();
    let host = url.host().unwrap_or_default().trim_matches(['[', ']']);
    let is_local = host == "localhost" || host.parse().is_ok_and(|it: IpAddr| it.is_loopback());
    Agent::config_builder()
        .http_status_as_error(false)
        // A redirect could take the key to another host.
        .max_redirects(0)
        // A forked program would share a kept connection with its parent.
        .max_idle_connections(0)
        .proxy(Proxy::try_from_env().filter(|_| !is_local))
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_global(Some(timeout))
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .user_agent(concat!("harnesser/", env!("CARGO_PKG_VERSION")))
        .build()
        .new_agent()
}
