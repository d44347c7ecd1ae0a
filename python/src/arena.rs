//! The arena.

use std::path::PathBuf;

use harnesser::Result;
use harnesser::arena::{self as engine, ArenaSettings, Contender};
use pyo3::prelude::*;
use serde_json::json;

use crate::engine::{Request, Views, views};
use crate::errors::exception;
use crate::model::Client;
use crate::waiting::{Display, interruptible};

/// `harnesser._request.Entry`.
#[derive(FromPyObject)]
pub struct Entry {
    kind: String,
    name: Option<String>,
    source: Option<String>,
    client: Option<Py<Client>>,
    trusted: bool,
    tries: u32,
    fallback: String,
    revision: String,
    prompts: Option<PathBuf>,
}

impl Entry {
    fn contender(&self) -> Result<Contender> {
        let entry = engine::Entry {
            kind: self.kind.clone(),
            name: self.name.clone(),
            source: self.source.clone(),
            trusted: self.trusted,
            tries: self.tries,
            fallback: self.fallback.clone(),
            revision: self.revision.clone(),
            prompts: self.prompts.clone(),
            base_url: None,
        };
        entry.contender(self.client.as_ref().map(|client| client.get().model.clone()))
    }
}

/// `harnesser._request.Meeting`.
#[derive(FromPyObject)]
pub struct Meeting {
    entries: Vec<Entry>,
    matches: Option<u64>,
    out: PathBuf,
    gauntlet: bool,
    hints: bool,
}

#[pyfunction]
pub fn arena(
    py: Python<'_>,
    request: Request,
    meeting: Meeting,
    display: Display,
) -> PyResult<Views> {
    let Meeting { entries, matches, out, gauntlet, hints } = meeting;
    let contenders = entries.iter().map(Entry::contender).collect::<Result<Vec<_>>>();
    let contenders = contenders.map_err(exception)?;
    let mut settings = ArenaSettings::default();
    (settings.matches, settings.out) = (matches, Some(out));
    (settings.gauntlet, settings.hints) = (gauntlet, hints);
    settings.examples = request.examples.clone();
    settings.seed = request.seed;
    settings.threads = request.threads;
    settings.python = Some(request.python.clone());
    let standings = interruptible(py, Some(&display), move |progress, stop| {
        engine::arena(&*request.open(progress, stop)?, &contenders, &settings, progress, stop)
    });
    let clients = entries.iter().flat_map(|entry| &entry.client).map(Py::get);
    let standings =
        standings.map_err(|error| clients.fold(error, |error, it| it.explain(py, error)))?;
    Ok(views(&json!(standings), &standings, &standings.page()))
}
