//! Language models, and the agents that play with them.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use harnesser::Error;
use harnesser::env::Pickled;
use harnesser::play::{self, Aid, Briefing, Chooser, Miss, Scaffold};
use harnesser_llm::model::{Choices, Model, Reply};
use pyo3::exceptions::{PyException, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::exception;
use crate::harness::Worker;
use crate::waiting::interruptible;

#[pyclass(frozen, module = "harnesser._native")]
pub struct Client {
    pub model: Model,
    function: Option<Py<PyAny>>,
    /// What the function last raised on one of the engine's threads.
    raised: Arc<Mutex<Option<PyErr>>>,
}

#[pymethods]
impl Client {
    #[staticmethod]
    fn open(description: &str, settings: Vec<(String, String)>) -> PyResult<Self> {
        let model = Model::open(description, &settings).map_err(exception)?;
        Ok(Self { model, function: None, raised: Arc::default() })
    }

    /// The engine's own threads call `detached` in place of `function`.
    #[staticmethod]
    fn of_function(
        name: &str,
        revision: &str,
        function: Py<PyAny>,
        detached: Py<PyAny>,
        settings: Vec<(String, String)>,
    ) -> PyResult<Self> {
        let raised = Arc::<Mutex<_>>::default();
        let ask = {
            let raised = raised.clone();
            move |prompt: &str| {
                Python::attach(|py| call(py, &detached, prompt)).map_err(|error| {
                    let why = format!("it raised {error}");
                    *raised.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
                    why
                })
            }
        };
        let model =
            Model::from_function(name, ask, &settings).map_err(exception)?.revised(revision);
        Ok(Self { model, function: Some(function), raised })
    }

    #[getter]
    fn name(&self) -> &str {
        self.model.name()
    }

    /// Returns the answer, how it ended, and the tokens in and out.
    fn ask(&self, py: Python<'_>, prompt: &str) -> PyResult<(String, String, u64, u64)> {
        let reply = self.reply(py, prompt, None)?.answered().map_err(exception)?;
        let ending = format!("{:?}", reply.ending).to_lowercase();
        Ok((reply.answer(), ending, reply.usage.input, reply.usage.output))
    }
}

impl Client {
    /// A function is called on the caller's own thread, and its exceptions pass through.
    fn reply(&self, py: Python<'_>, prompt: &str, choices: Option<&Choices>) -> PyResult<Reply> {
        if let Some(function) = &self.function {
            return Ok(Reply::uncounted(prompt, call(py, function, prompt)?));
        }
        let (model, prompt, choices) = (self.model.clone(), prompt.to_owned(), choices.cloned());
        interruptible(py, None, move |_, stop| {
            model.ask_among(&prompt, choices.as_ref(), &|_| (), stop)
        })
    }

    /// `error`, caused by whatever the function raised during a synthesis.
    pub fn explain(&self, py: Python<'_>, error: PyErr) -> PyErr {
        match self.raised.lock().unwrap_or_else(PoisonError::into_inner).take() {
            // Such as `KeyboardInterrupt`, which must not be caught as a model's failure.
            Some(raised) if !raised.is_instance_of::<PyException>(py) => return raised,
            Some(raised) => error.set_cause(py, Some(raised)),
            None => {}
        }
        error
    }
}

/// The model that a job's caller sent to this process.
pub fn unpickle(model: &Pickled) -> harnesser::Result<Model> {
    let load = |py: Python<'_>| {
        let module = py.import("harnesser._pickling")?;
        let model = module.call_method1("unpickled", (&model.payload, &model.search_path))?;
        PyResult::Ok(model.getattr("_client")?.cast::<Client>()?.get().model.clone())
    };
    Python::attach(load)
        .map_err(|error| Error::Model(format!("{}: unpickling it raised {error}", model.name)))
}

fn call(py: Python<'_>, function: &Py<PyAny>, prompt: &str) -> PyResult<String> {
    let reply = function.bind(py).call1((prompt,))?;
    match reply.cast::<PyString>() {
        Ok(text) => Ok(text.to_string_lossy().into_owned()),
        Err(_) => {
            let kind = reply.get_type().name()?;
            Err(PyTypeError::new_err(format!("a model must return str, not {kind}")))
        }
    }
}

struct Failure(PyErr);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(exception(error))
    }
}

#[pyclass(frozen, module = "harnesser._native")]
pub struct Agent {
    agent: play::Agent,
    client: Py<Client>,
    scaffold: Option<Mutex<Scaffold>>,
}

#[pymethods]
impl Agent {
    #[new]
    fn new(
        py: Python<'_>,
        client: Py<Client>,
        harness: Option<Py<Worker>>,
        tries: u32,
        fallback: &str,
        prompts: Option<PathBuf>,
    ) -> PyResult<Self> {
        let fallback = fallback.parse().map_err(exception)?;
        let agent = play::Agent::new(&client.get().model, tries, fallback, prompts.as_deref());
        let scaffold =
            py.detach(|| harness.as_ref().map(|it| Scaffold::of(&it.get().0)).transpose());
        let scaffold = scaffold.map_err(exception)?.map(Mutex::new);
        Ok(Self { agent: agent.map_err(exception)?, client, scaffold })
    }

    fn end_episode(&self, py: Python<'_>, reward: Option<f64>) -> PyResult<()> {
        py.detach(|| self.scaffold().map_or(Ok(()), |mut scaffold| scaffold.end_episode(reward)))
            .map_err(exception)
    }

    /// Returns the action, the counts that it adds one to, the tries, the calls made and the tokens used.
    fn act(
        &self,
        py: Python<'_>,
        observation: &str,
        harness: Option<Py<Worker>>,
        filters: bool,
        seed: u64,
    ) -> PyResult<(String, Vec<&'static str>, u32, u32, u64)> {
        let aid = match &harness {
            Some(harness) if filters => Aid::Filter(&harness.get().0),
            Some(harness) => Aid::Verifier(&harness.get().0),
            None => Aid::None,
        };
        let ask = |prompt: &str, choices: Option<&Choices>| {
            Python::attach(|py| self.client.get().reply(py, prompt, choices)).map_err(Failure)
        };
        let decision = py.detach(|| {
            let briefing = self
                .scaffold()
                .map_or(Ok(Briefing::default()), |mut scaffold| scaffold.brief(observation))?;
            let decision = self.agent.act(aid, &briefing, observation, seed, ask)?;
            self.scaffold().iter_mut().for_each(|scaffold| scaffold.played(&decision.action));
            Ok(decision)
        });
        let decision = decision.map_err(|Failure(error)| error)?;
        let chooser = match decision.chooser {
            Chooser::Model => "chosen",
            Chooser::Forced => "forced",
            _ => "fallbacks",
        };
        let misses = decision.misses.iter().map(|miss| match miss {
            Miss::NoMove => "no_move",
            Miss::CutOff => "cut_off",
            Miss::Illegal(_) => "illegal",
        });
        let is_first_try = decision.chooser == Chooser::Model && decision.misses.is_empty();
        let counts = misses.chain([chooser]).chain(is_first_try.then_some("first_try"));
        let counts = counts.chain(decision.is_unconstrained.then_some("unconstrained")).collect();
        Ok((decision.action, counts, decision.tries, decision.calls, decision.usage.tokens()))
    }
}

impl Agent {
    fn scaffold(&self) -> Option<MutexGuard<'_, Scaffold>> {
        self.scaffold
            .as_ref()
            .map(|scaffold| scaffold.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
