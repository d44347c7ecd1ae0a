//! A harness's functions, served by a confined worker.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use harnesser::Result;
use harnesser::play::{Fallback, Miss, Referee};
use harnesser_base::interpreter;
use harnesser_sandbox::{Code, Harness, Sandbox};
use pyo3::prelude::*;

use crate::errors::exception;

#[pyfunction]
pub fn read_harness(path: PathBuf) -> PyResult<String> {
    harnesser_sandbox::read_harness(&path).map_err(exception)
}

#[pyfunction]
pub fn python_code(text: &str) -> String {
    harnesser_sandbox::python_code(text)
}

#[pyclass(frozen, module = "harnesser._native")]
pub struct Worker(pub Mutex<Harness>);

#[pymethods]
impl Worker {
    #[new]
    fn new(py: Python<'_>, source: &str, trusted: bool, python: PathBuf) -> PyResult<Self> {
        let code = Code { source, trusted };
        let load = || Sandbox::new(&interpreter::find(Some(&python))?)?.load(code);
        py.detach(load).map(|harness| Self(Mutex::new(harness))).map_err(exception)
    }

    fn has_legal_actions(&self, py: Python<'_>) -> PyResult<bool> {
        self.call(py, |harness| Ok(harness.has_legal_actions()))
    }

    fn is_legal_action(&self, py: Python<'_>, board: &str, action: &str) -> PyResult<bool> {
        self.call(py, |harness| harness.is_legal_action(board, action))
    }

    fn propose_action(&self, py: Python<'_>, board: &str, seed: u64) -> PyResult<String> {
        self.call(py, |harness| harness.propose_action(board, seed))
    }

    fn legal_actions(&self, py: Python<'_>, board: &str) -> PyResult<Vec<String>> {
        self.call(py, |harness| harness.legal_actions(board))
    }

    fn are_legal(&self, py: Python<'_>, board: &str, actions: Vec<String>) -> PyResult<Vec<bool>> {
        self.call(py, |harness| harness.are_legal(board, &actions))
    }

    fn why_illegal(&self, py: Python<'_>, board: &str, action: &str) -> PyResult<String> {
        self.call(py, |harness| harness.why_illegal(board, action))
    }

    fn all_actions(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        self.call(py, Harness::all_actions)
    }

    /// The move that `reply` makes, if any, whether it is legal, and any reason why not.
    fn read_move(
        &self,
        py: Python<'_>,
        board: &str,
        reply: &str,
    ) -> PyResult<(Option<String>, bool, String)> {
        let read = || {
            let referee = Referee::new(&self.0, board, &[], 0)?;
            Ok(match referee.read(reply)? {
                Ok(action) => (Some(action), true, String::new()),
                Err(ref miss @ Miss::Illegal(ref action)) => {
                    (Some(action.clone()), false, referee.reason(miss))
                }
                Err(_) => (None, false, String::new()),
            })
        };
        py.detach(read).map_err(exception)
    }

    fn fallback(&self, py: Python<'_>, board: &str, kind: &str, seed: u64) -> PyResult<String> {
        py.detach(|| kind.parse::<Fallback>()?.play(&self.0, board, seed)).map_err(exception)
    }
}

impl Worker {
    fn call<T: Send>(
        &self,
        py: Python<'_>,
        function: impl FnOnce(&mut Harness) -> Result<T> + Send,
    ) -> PyResult<T> {
        py.detach(|| function(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner)))
            .map_err(exception)
    }
}
