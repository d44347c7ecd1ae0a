//! The legal moves as a constraint on a reply.

use harnesser::Error;
use harnesser_llm::model;
use pyo3::prelude::*;

use crate::errors::exception;

#[pyclass(frozen, module = "harnesser._native")]
pub struct Choices(model::Choices);

#[pymethods]
impl Choices {
    #[new]
    fn new(moves: Vec<String>) -> PyResult<Self> {
        let limit = "a constraint takes from 1 to 1,000 moves, of at most 15,000 characters in all";
        model::Choices::new(moves).map(Self).ok_or_else(|| exception(Error::Usage(limit.into())))
    }

    fn json_schema(&self, characters: Option<u64>) -> String {
        self.0.json_schema(characters).to_string()
    }

    fn gbnf(&self, characters: Option<u64>) -> String {
        self.0.gbnf(characters)
    }

    fn read(&self, reply: &str) -> Option<String> {
        self.0.read(reply).cloned()
    }
}
