//! The command, synthesis and checking.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use harnesser::env::{self, GameSettings, GameSource};
use harnesser::jobs::Package;
use harnesser::stop::Stop;
use harnesser::{CheckSettings, Mutator, Page, Progress, Result, SynthSettings};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::errors::{exception, from_json};
use crate::model::{self, Client};
use crate::waiting::{Display, Report, interruptible};

/// A result as JSON, as text, as an HTML element and as an HTML file.
pub type Views = (String, String, String, String);

pub fn views(json: &Value, text: &impl ToString, page: &Page) -> Views {
    (json.to_string(), text.to_string(), page.fragment(), page.document())
}

/// `harnesser._request.Request`.
#[derive(FromPyObject)]
pub struct Request {
    name: String,
    /// As JSON.
    pickled: Option<String>,
    players: Option<usize>,
    options: Vec<(String, String)>,
    hide: Vec<String>,
    /// As JSON.
    refused: String,
    black_box: bool,
    pub examples: Vec<String>,
    pub seed: u64,
    pub threads: Option<usize>,
    pub python: PathBuf,
}

impl Request {
    pub fn open(&self, progress: Report<'_>, stop: &Stop) -> Result<Box<dyn GameSource>> {
        progress(&Progress::OpeningGame);
        let settings = GameSettings {
            players: self.players,
            options: self.options.clone(),
            hide: self.hide.clone(),
            refused: from_json(&self.refused)?,
            black_box: self.black_box,
            python: Some(self.python.clone()),
            stop: stop.clone(),
        };
        match &self.pickled {
            Some(pickled) => env::open_pickled(&from_json(pickled)?, &settings),
            None => env::open(&self.name, &settings),
        }
    }
}

/// Runs the command line and returns its exit code.
#[pyfunction]
pub fn command(py: Python<'_>, arguments: Vec<OsString>, python: PathBuf) -> u8 {
    let package = Package { python, unpickle_model: model::unpickle };
    py.detach(|| harnesser::cli::main(arguments, Some(package)))
}

/// `harnesser._request.Plan`.
#[derive(FromPyObject)]
pub struct Plan {
    mode: String,
    strategy: String,
    out: PathBuf,
    /// Whether `out` is to be removed, so that the result must not point into it.
    is_scratch: bool,
    time: Option<f64>,
    iterations: Option<u64>,
    call_budget: Option<u64>,
    tasks: Option<usize>,
    client: Option<Py<Client>>,
    mutators: Vec<Writer>,
    player: Option<Py<Client>>,
    checker: Option<String>,
    refiner: String,
    paper: bool,
    token_budget: Option<u64>,
    cost_budget: Option<f64>,
    in_flight: Option<usize>,
    prompts: Option<PathBuf>,
    replay: Option<PathBuf>,
    trusted: bool,
}

/// A mutator: an inducer's name, or a model.
#[derive(FromPyObject)]
enum Writer {
    Inducer(String),
    Model(Py<Client>),
}

impl Writer {
    fn mutator(&self) -> Result<Mutator> {
        Ok(match self {
            Self::Inducer(name) => Mutator::Inducer(name.parse()?),
            Self::Model(client) => Mutator::Model(client.get().model.clone().into()),
        })
    }

    fn client(&self) -> Option<&Py<Client>> {
        if let Self::Model(client) = self { Some(client) } else { None }
    }
}

#[pyfunction]
pub fn synthesize(
    py: Python<'_>,
    request: Request,
    plan: Plan,
    display: Display,
) -> PyResult<Views> {
    let model_of = |client: &Py<Client>| client.get().model.clone();
    let mut settings = SynthSettings::default();
    settings.mode = plan.mode.parse().map_err(exception)?;
    settings.strategy = plan.strategy.parse().map_err(exception)?;
    settings.out = Some(plan.out);
    settings.iterations = plan.iterations;
    settings.call_budget = plan.call_budget;
    settings.tasks = plan.tasks;
    settings.model = plan.client.as_ref().map(model_of);
    settings.mutators =
        plan.mutators.iter().map(Writer::mutator).collect::<Result<_>>().map_err(exception)?;
    settings.player = plan.player.as_ref().map(model_of);
    settings.checker = plan.checker;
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
    settings.time = plan.time.map(|it| Duration::try_from_secs_f64(it).unwrap_or(Duration::MAX));
    let run = interruptible(py, Some(&display), move |progress, stop| {
        let began = Instant::now();
        let game = request.open(progress, stop)?;
        settings.time = settings.time.map(|time| time.saturating_sub(began.elapsed()));
        harnesser::synthesize(&*game, &settings, progress, stop)
    });
    let mutators = plan.mutators.iter().filter_map(Writer::client);
    let clients = plan.client.iter().chain(&plan.player).chain(mutators);
    let mut run =
        run.map_err(|error| clients.fold(error, |error, it| it.get().explain(py, error)))?;
    if plan.is_scratch {
        (run.harness, run.report) = (None, None);
    }
    let result =
        json!({ "run": run, "source": run.source, "induced": run.induced, "nodes": run.nodes });
    Ok(py.detach(|| views(&result, &run, &run.page)))
}

#[pyfunction]
pub fn check(
    py: Python<'_>,
    request: Request,
    source: String,
    trusted: bool,
    steps: Option<u64>,
    probes: Option<u64>,
    display: Display,
) -> PyResult<Views> {
    let mut settings = CheckSettings::default();
    settings.trusted = trusted;
    settings.steps = steps.unwrap_or(settings.steps);
    settings.probes = probes.unwrap_or(settings.probes);
    settings.examples = request.examples.clone();
    settings.seed = request.seed;
    settings.threads = request.threads;
    settings.python = Some(request.python.clone());
    let assessment = interruptible(py, Some(&display), move |progress, stop| {
        harnesser::check(&*request.open(progress, stop)?, &source, &settings, progress, stop)
    })?;
    Ok(views(&json!(assessment), &assessment, &assessment.page()))
}

/// Returns the path of `report.html`, and its content as an element.
#[pyfunction]
pub fn report(py: Python<'_>, folder: PathBuf) -> PyResult<(PathBuf, String)> {
    let write = || harnesser::report(&folder).map(|(path, page)| (path, page.fragment()));
    py.detach(write).map_err(exception)
}
