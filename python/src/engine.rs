//! The long calls. They run without the interpreter's lock, and stop on Ctrl-C.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use harnesser::env::{self, GameSettings, GameSource};
use harnesser::stop::Stop;
use harnesser::{CheckSettings, Result, SynthSettings};
use pyo3::prelude::*;
use serde_json::json;

use crate::errors::{HarnesserError, UsageError, exception};
use crate::model::Client;

const SIGNAL_POLL: Duration = Duration::from_millis(50);
/// How long an interrupted call gets to tidy up. Only a hanging game needs longer.
const GRACE: Duration = Duration::from_secs(3);

/// `harnesser._request.Request`.
#[derive(FromPyObject)]
pub struct Request {
    name: String,
    pickle: Option<Vec<u8>>,
    search_path: Vec<String>,
    players: Option<usize>,
    options: Vec<(String, String)>,
    hide: Vec<String>,
    pub examples: Vec<String>,
    pub seed: u64,
    pub threads: Option<usize>,
    pub python: PathBuf,
}

impl Request {
    pub fn open(&self) -> Result<Box<dyn GameSource>> {
        let settings = GameSettings {
            players: self.players,
            options: self.options.clone(),
            hide: self.hide.clone(),
            python: Some(self.python.clone()),
        };
        match &self.pickle {
            Some(payload) => env::open_pickled(&self.name, payload, &self.search_path, &settings),
            None => env::open(&self.name, &settings),
        }
    }
}

/// Runs the command line and returns its exit code.
#[pyfunction]
pub fn command(py: Python<'_>, arguments: Vec<OsString>, python: PathBuf) -> u8 {
    py.detach(|| harnesser::cli::main(arguments, Some(python)))
}

/// `harnesser._request.Plan`.
#[derive(FromPyObject)]
pub struct Plan {
    mode: String,
    out: Option<PathBuf>,
    time: Option<f64>,
    iterations: Option<u64>,
    client: Option<Py<Client>>,
    refiner: String,
    paper: bool,
    token_budget: Option<u64>,
    cost_budget: Option<f64>,
    in_flight: Option<usize>,
    prompts: Option<PathBuf>,
    replay: Option<PathBuf>,
    trusted: bool,
}

/// Returns the result as JSON and as text, the harness's source, and whether the inducer wrote it.
#[pyfunction]
pub fn synthesize(
    py: Python<'_>,
    request: Request,
    plan: Plan,
) -> PyResult<(String, String, String, bool)> {
    let client = plan.client.as_ref().map(Py::get);
    let mut settings = SynthSettings::default();
    settings.mode = plan.mode.parse().map_err(exception)?;
    settings.out = plan.out;
    settings.iterations = plan.iterations;
    settings.model = client.map(|client| client.model.clone());
    settings.refiner = plan.refiner.parse().map_err(exception)?;
    settings.paper = plan.paper;
    settings.token_budget = plan.token_budget;
    settings.cost_budget = plan.cost_budget;
    settings.in_flight = plan.in_flight;
    settings.prompts = plan.prompts;
    settings.replay = plan.replay;
    settings.trusted = plan.trusted;
    settings.examples = request.examples.clone();
    settings.seed = request.seed;
    settings.threads = request.threads;
    settings.python = Some(request.python.clone());
    if let Some(seconds) = plan.time {
        let time = Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero());
        settings.time = Some(time.ok_or_else(|| {
            UsageError::new_err(format!("time must be a positive number of seconds, not {seconds}"))
        })?);
    }
    let run = interruptible(py, move |stop| {
        harnesser::synthesize(&*request.open()?, &settings, &|_| (), stop)
    });
    let run = run.map_err(|error| match client {
        Some(client) => client.explain(py, error),
        None => error,
    })?;
    Ok((json!(run).to_string(), run.to_string(), run.source, run.induced))
}

/// Returns the result as JSON and as text.
#[pyfunction]
pub fn check(
    py: Python<'_>,
    request: Request,
    source: String,
    trusted: bool,
    steps: Option<u64>,
    probes: Option<u64>,
) -> PyResult<(String, String)> {
    let mut settings = CheckSettings::default();
    settings.trusted = trusted;
    settings.steps = steps.unwrap_or(settings.steps);
    settings.probes = probes.unwrap_or(settings.probes);
    settings.examples = request.examples.clone();
    settings.seed = request.seed;
    settings.threads = request.threads;
    settings.python = Some(request.python.clone());
    let assessment = interruptible(py, move |stop| {
        harnesser::check(&*request.open()?, &source, &settings, stop)
    })?;
    Ok((json!(assessment).to_string(), assessment.to_string()))
}

/// Works on another thread, since Python runs signal handlers only on the calling one.
pub fn interruptible<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&Stop) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    let stop = Stop::default();
    let (sender, receiver) = mpsc::channel();
    let watched = stop.clone();
    thread::Builder::new().spawn(move || sender.send(work(&watched)).ok())?;
    py.detach(move || {
        loop {
            match receiver.recv_timeout(SIGNAL_POLL) {
                Ok(result) => return result.map_err(exception),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(HarnesserError::new_err("the engine panicked, which is a bug"));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Err(interrupt) = Python::attach(|py| py.check_signals()) {
                stop.interrupt();
                receiver.recv_timeout(GRACE).ok();
                return Err(interrupt);
            }
        }
    })
}
