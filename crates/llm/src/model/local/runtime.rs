//! The Python process that holds one base model. It starts at the first request.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use harnesser_base::interpreter::{self, Process, Signal, is_silence};
use harnesser_base::{Error, Result, Stop, modules};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::model::failure::{Failure, Outlook};

const MODULES: &[(&str, &str)] =
    &modules!["harnesser_model": "faults", "machine", "writer", "player", "trainer", "server"];
const PATIENCE_TO_SEND: Duration = Duration::from_secs(60);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Answer<T> {
    Ok(T),
    Progress(u64, u64),
    Overflow(String),
    Failed(String),
}

pub(super) struct Request<'a> {
    pub method: &'static str,
    pub arguments: Value,
    pub timeout: Duration,
    /// Hears how much is done, and of how much.
    pub on_progress: &'a dyn Fn(u64, u64),
}

impl Request<'_> {
    pub fn new(method: &'static str, arguments: Value) -> Self {
        Self { method, arguments, timeout: Duration::MAX, on_progress: &|_, _| () }
    }
}

pub(super) struct Runtime {
    /// The arguments of `load`.
    model: Value,
    process: Mutex<Option<Process>>,
}

impl Runtime {
    pub fn new(model: Value) -> Self {
        Self { model, process: Mutex::default() }
    }

    /// The outer error is [`Error::Interrupted`].
    ///
    /// A process that has failed is ended, so that the next request finds a sound one.
    pub fn call<T: DeserializeOwned>(
        &self,
        request: &Request<'_>,
        stop: &Stop,
    ) -> Result<Result<T, Failure>> {
        let mut slot = self.process.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = slot.take().map_or_else(|| self.start(stop), Ok).and_then(|mut process| {
            let answer = exchange(&mut process, request, stop);
            if !answer.as_ref().is_err_and(|failure| failure.outlook != Outlook::Overflow) {
                *slot = Some(process);
            }
            answer
        });
        if answer.is_err() && stop.is_due() { Err(Error::Interrupted) } else { Ok(answer) }
    }

    fn start(&self, stop: &Stop) -> Result<Process, Failure> {
        let python = interpreter::find(None).map_err(|error| lasting(error.to_string()))?;
        let mut process = Process::serve(&python, MODULES, PATIENCE_TO_SEND)
            .map_err(|error| lasting(format!("cannot start {}: {error}", python.display())))?;
        exchange::<()>(&mut process, &Request::new("load", self.model.clone()), stop)?;
        Ok(process)
    }
}

fn exchange<T: DeserializeOwned>(
    process: &mut Process,
    request: &Request<'_>,
    stop: &Stop,
) -> Result<T, Failure> {
    let mut talk = || -> io::Result<_> {
        process.send(&json!([request.method, request.arguments]))?;
        loop {
            return Ok(match process.receive(request.timeout, || stop.is_due())? {
                Answer::Ok(value) => Ok(value),
                Answer::Overflow(why) => Err(Failure::new(Outlook::Overflow, why)),
                Answer::Failed(why) => Err(lasting(why)),
                Answer::Progress(done, of) => {
                    (request.on_progress)(done, of);
                    continue;
                }
            });
        }
    };
    talk().unwrap_or_else(|error| {
        if is_silence(&error) {
            return Err(Failure { outlook: Outlook::Final, ..Failure::timeout(request.timeout) });
        }
        let ended = process.end().ok();
        let was_killed = ended.is_some_and(|status| status.signal() == Some(Signal::KILL.as_raw()));
        Err(lasting(if was_killed && error.kind() != io::ErrorKind::InvalidData {
            "its process was killed, most likely because there is too little memory".into()
        } else {
            let how = ended.map_or(error.to_string(), |status| status.to_string());
            format!("its process broke ({how}), as PyTorch can where there is too little memory")
        }))
    })
}

fn lasting(why: String) -> Failure {
    Failure::new(Outlook::Final, why)
}
