//! Waiting for a long call: without the interpreter's lock, with progress, and until Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use harnesser::cli::LiveDisplay;
use harnesser::stop::Stop;
use harnesser::{Progress, Result};
use pyo3::prelude::*;

use crate::errors::{HarnesserError, exception};

const POLL: Duration = Duration::from_millis(50);
/// How long an interrupted call gets to tidy up before it is left to do so alone.
const GRACE: Duration = Duration::from_millis(1500);
/// How long the next call waits for such a straggler, which may hold the same folder.
const PATIENCE: Duration = Duration::from_secs(10);

static STRAGGLERS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

pub type Report<'a> = &'a (dyn Fn(&Progress) + Sync);

/// A `harnesser._progress.Display`.
#[derive(FromPyObject)]
pub struct Display(Py<PyAny>);

impl Display {
    pub fn show(&self, py: Python<'_>, news: impl IntoIterator<Item = Progress>) -> PyResult<()> {
        for it in news {
            self.0.call_method1(py, "show", (it.to_string(), it.fraction(), it.is_activity()))?;
        }
        self.0.call_method0(py, "refresh").map(drop)
    }
}

/// Works on another thread. Python runs signal handlers only on the calling one, and a notebook
/// knows only that one's cell.
pub fn interruptible<T: Send + 'static>(
    py: Python<'_>,
    display: Option<&Display>,
    work: impl FnOnce(Report<'_>, &Stop) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    let (stop, (answer, answered), (tell, told)) =
        (Stop::default(), mpsc::channel(), mpsc::channel());
    let watched = stop.clone();
    let worker = thread::Builder::new().spawn(move || {
        await_stragglers(&watched);
        answer.send(work(&|news| drop(tell.send(news.clone())), &watched)).ok();
    })?;
    py.detach(move || {
        loop {
            let result = answered.recv_timeout(POLL);
            let attend = |py: Python<'_>| {
                py.check_signals()?;
                let news: Vec<_> = told.try_iter().collect();
                display.map_or(Ok(()), |display| display.show(py, news))
            };
            if let Err(interrupt) = Python::attach(attend) {
                stop.interrupt();
                if let Err(RecvTimeoutError::Timeout) = answered.recv_timeout(GRACE) {
                    STRAGGLERS.lock().unwrap_or_else(PoisonError::into_inner).push(worker);
                }
                return Err(interrupt);
            }
            match result {
                Ok(result) => return result.map_err(exception),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(HarnesserError::new_err("the engine panicked, which is a bug"));
                }
            }
        }
    })
}

fn await_stragglers(stop: &Stop) {
    let stop = stop.by(Instant::now() + PATIENCE);
    let all_ended = || {
        let mut stragglers = STRAGGLERS.lock().unwrap_or_else(PoisonError::into_inner);
        stragglers.retain(|straggler| !straggler.is_finished());
        stragglers.is_empty()
    };
    while !all_ended() && !stop.is_due() {
        thread::sleep(POLL);
    }
}

/// The command's own display, on standard error.
#[pyclass(module = "harnesser._native")]
pub struct Terminal(Option<LiveDisplay>);

#[pymethods]
impl Terminal {
    #[new]
    fn new() -> Self {
        Self(Some(LiveDisplay::start()))
    }

    fn show(&self, message: &str, fraction: Option<(u64, u64)>, is_activity: bool) {
        self.0.iter().for_each(|display| display.update(message, fraction, is_activity));
    }

    /// It redraws itself.
    fn refresh(&self) {}

    fn close(&mut self) {
        self.0 = None;
    }
}
