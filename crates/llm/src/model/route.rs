//! Where a request goes, through which proxy, and whether a key goes with it.

use std::net::IpAddr;

use harnesser_base::{Error, Result};
use ureq::Proxy;
use ureq::http::{HeaderValue, Uri};

use super::protocol::Protocol;
use super::settings::Settings;

/// Reads an environment variable. One that is blank is not set.
pub(super) type Variables<'a> = &'a dyn Fn(&str) -> Option<String>;

pub(super) struct Route {
    pub url: Uri,
    pub proxy: Option<Proxy>,
    pub key: Key,
    /// Whether it leads to the provider's own server.
    pub is_providers: bool,
}

/// Each names the variable that holds the key, or should.
#[derive(PartialEq)]
pub(super) enum Key {
    Sent {
        variable: String,
        value: String,
    },
    Unset {
        variable: String,
        is_needed: bool,
    },
    /// The server is not one that the provider's own key is for.
    Withheld {
        variable: String,
    },
}

impl Route {
    pub fn new(
        protocol: &Protocol,
        model: &str,
        settings: &Settings,
        variables: Variables<'_>,
    ) -> Result<Self> {
        let usual = variables(protocol.url_variable);
        let base = settings.base_url.as_deref().or(usual.as_deref()).unwrap_or(protocol.url);
        let url = endpoint(protocol, base, model).ok_or_else(|| {
            Error::Usage(format!("the base URL must be an address such as {}", protocol.url))
        })?;
        let leads_here = |base: &str| {
            endpoint(protocol, base, model).is_some_and(|it| origin(&it) == origin(&url))
        };
        let is_providers = leads_here(protocol.home);
        // Only a user who has written `http://` has agreed to send a key in clear text.
        let is_usual = usual.as_deref().is_some_and(|usual| {
            leads_here(usual) && (usual.contains("://") || url.scheme_str() == Some("https"))
        });

        let named = settings.key_variable.as_deref();
        let mut set = protocol.key_variables.iter().copied().filter(|it| variables(it).is_some());
        let variable = named
            .or_else(|| set.next())
            .or(protocol.key_variables.last().copied())
            .unwrap_or_default()
            .to_owned();
        let key = match variables(&variable) {
            _ if !(named.is_some() || is_providers || is_usual || is_local(&url)) => {
                Key::Withheld { variable }
            }
            Some(value) => Key::Sent { variable, value },
            None => Key::Unset { variable, is_needed: named.is_some() || is_providers },
        };
        let is_guessed_plain = !base.contains("://") && !is_local(&url) && !origin(&url).0;
        if is_guessed_plain && matches!(key, Key::Sent { .. }) {
            return Err(Error::Usage(
                "the key would travel in clear text: begin the address with https://, or with \
                 http:// if that is meant"
                    .into(),
            ));
        }
        Ok(Self { proxy: proxy(&url, variables)?, url, key, is_providers })
    }

    /// The address without any password or query, either of which may be a secret.
    pub fn place(&self) -> String {
        let (scheme, authority) = (self.url.scheme_str(), self.url.authority());
        let host = authority.and_then(|authority| authority.as_str().rsplit('@').next());
        format!("{}://{}{}", scheme.unwrap_or_default(), host.unwrap_or_default(), self.url.path())
    }
}

impl Key {
    /// Why no call can succeed, if that is plain already.
    pub fn flaw(&self) -> Option<String> {
        match self {
            Self::Unset { variable, is_needed: true } => {
                Some(format!("there is no key: set {variable}"))
            }
            Self::Sent { variable, value }
                if !value.is_ascii() || HeaderValue::from_str(value).is_err() =>
            {
                Some(format!("{variable} holds characters that no key has: set it again"))
            }
            _ => None,
        }
    }

    /// What to do about a server that asks for another key.
    pub fn remedy(&self) -> String {
        match self {
            Self::Sent { variable, .. } => format!("The key was refused: check {variable}"),
            Self::Unset { variable, .. } => format!("No key was sent: set {variable}"),
            Self::Withheld { variable } => format!(
                "No key was sent, since {variable} is not for this server: put the server's key \
                 in a variable, and add `,key_variable=NAME` to the model"
            ),
        }
    }
}

fn endpoint(protocol: &Protocol, base: &str, model: &str) -> Option<Uri> {
    let (base, query) = base.trim().split_once('?').unwrap_or((base.trim(), ""));
    let base = with_scheme(protocol, base.trim_end_matches('/'))?;
    let mut url = (protocol.endpoint)(&base, model);
    if !query.is_empty() {
        url += &format!("{}{query}", if url.contains('?') { '&' } else { '?' });
    }
    let is_web = |url: &Uri| matches!(url.scheme_str(), Some("http" | "https"));
    url.parse().ok().filter(|url| is_web(url) && !host(url).is_empty())
}

fn with_scheme(protocol: &Protocol, base: &str) -> Option<String> {
    if base.contains("://") {
        return Some(base.to_owned());
    }
    let host = if base.starts_with(':') { "127.0.0.1" } else { "" };
    let plain: Uri = format!("http://{host}{base}").parse().ok()?;
    let (authority, path) = (plain.authority()?, plain.path().trim_end_matches('/'));
    Some(match protocol.plain_port {
        Some(port) if plain.port().is_none() => format!("http://{authority}:{port}{path}"),
        None if !is_local(&plain) => format!("https://{authority}{path}"),
        _ => format!("http://{authority}{path}"),
    })
}

fn host(url: &Uri) -> String {
    url.host().unwrap_or_default().trim_matches(['[', ']']).to_ascii_lowercase()
}

fn origin(url: &Uri) -> (bool, String, u16) {
    let is_secure = url.scheme_str() == Some("https");
    (is_secure, host(url), url.port_u16().unwrap_or(if is_secure { 443 } else { 80 }))
}

/// `0.0.0.0` is what a server is told to listen on, and as a destination it is this computer.
fn is_local(url: &Uri) -> bool {
    let host = host(url);
    host == "localhost"
        || host.parse().is_ok_and(|it: IpAddr| it.is_loopback() || it.is_unspecified())
}

/// As curl chooses: by the scheme, and `ALL_PROXY` only for want of that.
fn proxy(url: &Uri, variables: Variables<'_>) -> Result<Option<Proxy>> {
    let either_case = |prefix: &str| {
        let names = [format!("{prefix}_proxy"), format!("{prefix}_proxy").to_uppercase()];
        names.into_iter().find_map(|name| Some((variables(&name)?, name)))
    };
    let (exempt, host) = (either_case("no").unwrap_or_default().0.to_lowercase(), host(url));
    let is_exempt = exempt.split(',').map(str::trim).any(|entry| {
        let domain = entry.trim_start_matches(['*', '.']);
        entry == "*" || host == domain || host.ends_with(&format!(".{domain}"))
    });
    let chosen = either_case(url.scheme_str().unwrap_or_default()).or_else(|| either_case("all"));
    let open = |(address, name): (String, String)| {
        Proxy::new(&address).map_err(|_| {
            Error::Usage(format!("{name} is not a proxy's address, such as http://HOST:3128"))
        })
    };
    chosen.filter(|_| !is_exempt && !is_local(url)).map(open).transpose()
}

/// These only decide. Nothing is sent.
#[cfg(test)]
mod tests {
    use super::super::protocol::PROTOCOLS;
    use super::super::settings::{Kind, split};
    use super::*;

    fn route(model: &str, variables: &[(&str, &str)]) -> Result<Route> {
        let (provider, rest) = model.split_once(':').unwrap();
        let protocol = PROTOCOLS.into_iter().find(|it| it.name == provider).unwrap();
        let (name, pairs) = split(rest, Kind::Server);
        let read = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
        Route::new(protocol, name, &Settings::read(&pairs, Kind::Server)?, &read)
    }

    fn key(model: &str, variables: &[(&str, &str)]) -> Option<String> {
        match route(model, variables).unwrap().key {
            Key::Sent { value, .. } => Some(value),
            _ => None,
        }
    }

    #[test]
    fn a_default_key_goes_only_to_its_provider_its_own_variables_server_or_loopback() {
        let variables = [("OPENAI_API_KEY", "k"), ("OPENAI_BASE_URL", "https://gateway.test/v1")];
        for (base, is_sent) in [
            ("https://api.openai.com/v1", true),
            ("API.openai.com:443", true),
            ("gateway.test/other", true),
            ("localhost:8080", true),
            ("http://[::1]:8080", true),
            ("https://other.test/v1", false),
            ("http://api.openai.com/v1", false),
            ("http://gateway.test/v1", false),
            ("https://gateway.test:8443", false),
            ("https://api.openai.com.other.test", false),
            ("https://api.openai.com@other.test", false),
            ("https://other.test?api.openai.com", false),
            ("http://127.0.0.1.other.test", false),
        ] {
            let model = format!("openai:m,base_url={base}");
            assert_eq!(key(&model, &variables).is_some(), is_sent, "{base}");
        }
        assert!(key("openai:m", &variables).is_some());
        let named = "openai:m,base_url=other.test,key_variable=OPENAI_API_KEY";
        assert!(key(named, &variables).is_some());
    }

    #[test]
    fn one_providers_key_never_reaches_another() {
        for from in PROTOCOLS {
            let variables = [(from.key_variables[0], "k")];
            for to in PROTOCOLS {
                let model = format!("{}:m,base_url={}", from.name, to.home);
                assert_eq!(key(&model, &variables).is_some(), from.name == to.name, "{model}");
            }
        }
    }

    #[test]
    fn keys_are_read_as_the_providers_sdks_read_them() {
        let both = [("GEMINI_API_KEY", "gemini"), ("GOOGLE_API_KEY", "google")];
        assert_eq!(key("gemini:m", &both).unwrap(), "google");
        assert_eq!(key("gemini:m", &both[..1]).unwrap(), "gemini");
        let at = |host| key("ollama:m", &[("OLLAMA_API_KEY", "k"), ("OLLAMA_HOST", host)]);
        assert!(at("https://ollama.com").is_some() && at("http://lab.test").is_some());
        assert!(at("lab.test").is_none(), "nobody asked for clear text");
        assert!(route("ollama:m,base_url=lab.test,key_variable=K", &[("K", "k")]).is_err());
    }

    #[test]
    fn an_address_is_completed() {
        for (provider, base, url) in [
            ("openai", "other.test", "https://other.test/v1/chat/completions"),
            ("openai", "10.0.0.7:8000/v1/", "https://10.0.0.7:8000/v1/chat/completions"),
            ("openai", "localhost:8000", "http://localhost:8000/v1/chat/completions"),
            (
                "openai",
                "a.test/d/m?api-version=1",
                "https://a.test/d/m/chat/completions?api-version=1",
            ),
            (
                "gemini",
                "a.test?x=1",
                "https://a.test/v1beta/models/m:streamGenerateContent?alt=sse&x=1",
            ),
            ("ollama", ":56789", "http://127.0.0.1:56789/api/chat"),
            ("ollama", "[::1]", "http://[::1]:11434/api/chat"),
            ("ollama", "0.0.0.0:11434", "http://0.0.0.0:11434/api/chat"),
            ("ollama", "lab.test/path/", "http://lab.test:11434/path/api/chat"),
            ("ollama", "http://lab.test", "http://lab.test/api/chat"),
        ] {
            let route = route(&format!("{provider}:m,base_url={base}"), &[]).unwrap();
            assert_eq!(route.url.to_string(), url);
        }
    }

    #[test]
    fn a_proxy_goes_by_the_scheme_and_is_never_passed_over() {
        let all = ("ALL_PROXY", "socks5://all.test");
        let proxies = [all, ("https_proxy", "http://secure.test"), ("NO_PROXY", "x, .near.test")];
        for (base, expected) in [
            ("https://other.test", Some("secure.test")),
            ("http://other.test", Some("all.test")),
            ("https://a.near.test", None),
            ("https://notnear.test", Some("secure.test")),
            ("0.0.0.0:8000", None),
        ] {
            let route = route(&format!("openai:m,base_url={base}"), &proxies).unwrap();
            assert_eq!(route.proxy.as_ref().map(Proxy::host), expected, "{base}");
        }
        let error = route("openai:m", &[all, ("HTTPS_PROXY", "ftp://u:secret@x")]).err().unwrap();
        assert!(error.to_string().starts_with("HTTPS_PROXY is not a proxy's"));
    }
}
