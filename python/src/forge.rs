//! Forging a harness and an adapter.

use std::path::PathBuf;
use std::time::Duration;

use harnesser::forge::ForgeSettings;
use pyo3::prelude::*;
use serde_json::json;

use crate::engine::{Request, Views, views};
use crate::model::Client;
use crate::waiting::{Display, interruptible};

/// `harnesser._request.Commission`.
#[derive(FromPyObject)]
pub struct Commission {
    base_model: String,
    out: PathBuf,
    rounds: usize,
    time: Option<f64>,
    tasks: Option<usize>,
    matches: Option<u64>,
    learning_rate: Option<f64>,
    client: Option<Py<Client>>,
    checker: Option<String>,
    prompts: Option<PathBuf>,
    trusted: bool,
}

#[pyfunction]
pub fn forge(
    py: Python<'_>,
    request: Request,
    asked: Commission,
    display: Display,
) -> PyResult<Views> {
    let mut settings = ForgeSettings::new(&asked.base_model, asked.out);
    settings.rounds = asked.rounds;
    settings.time = asked.time.and_then(|it| Duration::try_from_secs_f64(it).ok());
    settings.tasks = asked.tasks.unwrap_or(settings.tasks);
    settings.matches = asked.matches;
    settings.learning_rate = asked.learning_rate.unwrap_or(settings.learning_rate);
    settings.model = asked.client.as_ref().map(|client| client.get().model.clone());
    settings.checker = asked.checker;
    settings.prompts = asked.prompts;
    settings.trusted = asked.trusted;
    settings.examples = request.examples.clone();
    settings.seed = request.seed;
    settings.threads = request.threads;
    let result = interruptible(py, Some(&display), move |progress, stop| {
        harnesser::forge::forge(&*request.open(progress, stop)?, &settings, progress, stop)
    });
    let result = result.map_err(|error| {
        asked.client.iter().fold(error, |error, it| it.get().explain(py, error))
    })?;
    Ok(views(&json!(result), &result, &result.page()))
}
