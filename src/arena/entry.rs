//! An agent as a caller asks for it, in a form that can travel between processes.

use std::path::PathBuf;

use harnesser_base::Result;
use harnesser_llm::model::Model;
use serde::{Deserialize, Serialize};

use super::contender::{Contender, Method, split};
use crate::Mode;
use crate::settings::served_at;

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    /// An `AGENT` argument. Beside a model of its own it is `llm`, `verifier`, `filter` or
    /// `function`.
    pub kind: String,
    pub name: Option<String>,
    /// The harness, in place of any file.
    pub source: Option<String>,
    pub trusted: bool,
    pub tries: u32,
    pub fallback: String,
    /// Tells a function from others of its name.
    pub revision: String,
    pub prompts: Option<PathBuf>,
    /// The server of a model that names none.
    pub base_url: Option<String>,
}

impl Entry {
    /// `model` is its own, if it has one.
    pub fn contender(&self, model: Option<Model>) -> Result<Contender> {
        let method = model.map(|model| match (self.kind.as_str(), self.source.clone()) {
            ("function", _) => Method::Function { function: model.revised(&self.revision) },
            (_, None) => Method::Bare { model },
            ("filter", Some(harness)) => Method::Filter { harness, model },
            (_, Some(harness)) => Method::Verifier { harness, model },
        });
        let server = served_at(self.base_url.as_deref());
        let Contender { name, method, .. } = match method {
            Some(method) => Contender::new(&self.kind, method),
            None => Contender::parse_with(&self.kind, &server, self.source.as_deref())?,
        };
        Ok(Contender {
            name: self.name.clone().unwrap_or(name),
            method,
            trusted: self.trusted,
            tries: self.tries,
            fallback: self.fallback.parse()?,
            prompts: self.prompts.clone(),
        })
    }

    /// The sort of harness that it has yet to be given, and the file that it names for that, which
    /// may be empty.
    pub(crate) fn wants(&self) -> Option<(Mode, &str)> {
        let head = split(self.kind.trim()).0;
        let (kind, file) = head.split_once(':').unwrap_or((head, ""));
        let mode = kind.to_lowercase().parse().ok().filter(|&mode| mode != Mode::Agent)?;
        self.source.is_none().then_some((mode, file))
    }
}
