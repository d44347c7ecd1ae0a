//! A sweep, which runs here or sends its jobs to other machines.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use harnesser::{Error, Progress, Result, sweep};
use pyo3::prelude::*;

use crate::engine::{Views, views};
use crate::errors::{exception, from_json};
use crate::model::Client;
use crate::waiting::{Display, interruptible};

/// Returns each game's id and name.
#[pyfunction]
pub fn games_of(argument: &str, is_list: bool) -> PyResult<Vec<(String, String)>> {
    if is_list { sweep::games_in(argument) } else { sweep::games_of(argument) }.map_err(exception)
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
        sweep::work_on(&remote_job, &scratch, &python, stop)
    })
}

/// It holds its folder until it is closed.
#[pyclass(frozen, module = "harnesser._native")]
#[derive(Clone)]
pub struct Sweep(Arc<Mutex<Option<sweep::Sweep>>>);

#[pymethods]
impl Sweep {
    #[new]
    fn new(plan: &str, client: Option<Py<Client>>, on_executor: bool) -> PyResult<Self> {
        let model = client.map(|client| client.get().model.clone());
        let sweep = from_json(plan).and_then(|plan| sweep::Sweep::open(&plan, model, on_executor));
        Ok(Self(Arc::new(Mutex::new(Some(sweep.map_err(exception)?)))))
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
            shared.with(|sweep| sweep.run_here(width, Some(&python), progress, stop))
        })
    }

    /// Returns the number of jobs.
    fn begin(&self, py: Python<'_>, display: Display) -> PyResult<usize> {
        let of = self.with(|sweep| Ok(sweep.jobs())).map_err(exception)?;
        display.show(py, [Progress::Sweeping { of }]).map(|()| of)
    }

    fn pack(&self, py: Python<'_>, job: usize) -> PyResult<String> {
        py.detach(|| self.with(|sweep| sweep.pack(job))).map_err(exception)
    }

    fn receive(&self, py: Python<'_>, job: usize, receipt: &str, display: Display) -> PyResult<()> {
        let news = py.detach(|| self.with(|sweep| sweep.receive(job, Ok(receipt))));
        display.show(py, [news.map_err(exception)?])
    }

    fn give_up(&self, py: Python<'_>, job: usize, cause: &str, display: Display) -> PyResult<()> {
        let news = py.detach(|| self.with(|sweep| sweep.receive(job, Err(cause))));
        display.show(py, [news.map_err(exception)?])
    }

    fn result(&self) -> PyResult<Views> {
        let result = self.with(|it| Ok(views(&it.to_json(), &it.headline(), &it.page())));
        result.map_err(exception)
    }

    fn close(&self, py: Python<'_>) {
        py.detach(|| *self.0.lock().unwrap_or_else(PoisonError::into_inner) = None);
    }
}

impl Sweep {
    fn with<T>(&self, work: impl FnOnce(&mut sweep::Sweep) -> Result<T>) -> Result<T> {
        let mut sweep = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        work(sweep.as_mut().ok_or(Error::Interrupted)?)
    }
}
