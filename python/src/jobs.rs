//! A sweep or a benchmark, which runs here or sends its jobs to other machines.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use harnesser::bench::{Bench, Workers};
use harnesser::sweep::Sweep;
use harnesser::{Error, Result, jobs};
use harnesser_llm::model::Model;
use pyo3::prelude::*;

use crate::engine::{Views, views};
use crate::errors::{exception, from_json};
use crate::model::Client;
use crate::waiting::{Display, interruptible};

/// Returns each game's id and name.
#[pyfunction]
pub fn games_of(argument: &str, is_list: bool) -> PyResult<Vec<(String, String)>> {
    if is_list { jobs::games_in(argument) } else { jobs::games_of(argument) }.map_err(exception)
}

#[pyfunction]
pub fn work_on(
    py: Python<'_>,
    remote_job: String,
    scratch: PathBuf,
    python: PathBuf,
    display: Display,
) -> PyResult<String> {
    interruptible(py, Some(&display), move |_, stop| {
        harnesser::work_on(&remote_job, &scratch, &python, stop)
    })
}

/// It holds its folder until it is closed.
#[pyclass(frozen, module = "harnesser._native")]
#[derive(Clone)]
pub struct Batch(Arc<Mutex<Option<Box<dyn jobs::Batch>>>>);

#[pymethods]
impl Batch {
    #[staticmethod]
    fn sweep(plan: &str, client: Option<Py<Client>>, on_executor: bool) -> PyResult<Self> {
        let sweep = from_json(plan).and_then(|plan| Sweep::open(&plan, model(client), on_executor));
        sweep.map(Self::of).map_err(exception)
    }

    /// `python` is for jobs that run here, and an executor's have none.
    #[staticmethod]
    fn bench(
        py: Python<'_>,
        plan: &str,
        clients: Vec<Option<Py<Client>>>,
        python: Option<PathBuf>,
    ) -> PyResult<Self> {
        let plan = from_json(plan).map_err(exception)?;
        let models: Vec<_> = clients.into_iter().map(model).collect();
        interruptible(py, None, move |_, stop| {
            let python = python.as_deref();
            let workers = python.map_or(Workers::Executor, |_| Workers::Here { python });
            Bench::open(&plan, &models, workers, stop).map(Self::of)
        })
    }

    fn run_here(
        &self,
        py: Python<'_>,
        width: usize,
        python: PathBuf,
        display: Display,
    ) -> PyResult<()> {
        let shared = self.clone();
        interruptible(py, Some(&display), move |progress, stop| {
            shared.with(|batch| batch.run_here(width, Some(&python), progress, stop))
        })
    }

    /// Returns the number of jobs.
    fn begin(&self, py: Python<'_>, display: Display) -> PyResult<usize> {
        let begun = self.with(|batch| Ok((batch.announcement(), batch.jobs())));
        let (news, jobs) = begun.map_err(exception)?;
        display.show(py, [news]).map(|()| jobs)
    }

    fn pack(&self, py: Python<'_>, job: usize) -> PyResult<String> {
        py.detach(|| self.with(|batch| batch.pack(job))).map_err(exception)
    }

    fn receive(&self, py: Python<'_>, job: usize, receipt: &str, display: Display) -> PyResult<()> {
        let news = py.detach(|| self.with(|batch| batch.receive(job, Ok(receipt))));
        display.show(py, [news.map_err(exception)?])
    }

    fn give_up(&self, py: Python<'_>, job: usize, cause: &str, display: Display) -> PyResult<()> {
        let news = py.detach(|| self.with(|batch| batch.receive(job, Err(cause))));
        display.show(py, [news.map_err(exception)?])
    }

    fn result(&self) -> PyResult<Views> {
        let (json, text, page) = self.with(|batch| Ok(batch.results())).map_err(exception)?;
        Ok(views(&json, &text, &page))
    }

    fn close(&self, py: Python<'_>) {
        py.detach(|| *self.0.lock().unwrap_or_else(PoisonError::into_inner) = None);
    }
}

impl Batch {
    fn of(batch: impl jobs::Batch + 'static) -> Self {
        Self(Arc::new(Mutex::new(Some(Box::new(batch)))))
    }

    fn with<T>(&self, work: impl FnOnce(&mut dyn jobs::Batch) -> Result<T>) -> Result<T> {
        let mut batch = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut **batch.as_mut().ok_or(Error::Interrupted)?)
    }
}

fn model(client: Option<Py<Client>>) -> Option<Model> {
    client.map(|client| client.get().model.clone())
}
