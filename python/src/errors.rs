//! The engine's errors as the package's exceptions.

use harnesser::Error;
use harnesser_base::error::{Fault, Raised};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::import_exception;
use pyo3::prelude::*;
use serde::de::DeserializeOwned;

import_exception!(harnesser._errors, HarnesserError);
import_exception!(harnesser._errors, UsageError);
import_exception!(harnesser._errors, GameError);
import_exception!(harnesser._errors, HarnessError);
import_exception!(harnesser._errors, ModelError);
import_exception!(harnesser._errors, InterpreterError);
import_exception!(harnesser._errors, StoreError);

pub fn exception(error: Error) -> PyErr {
    match error {
        Error::Usage(message) => UsageError::new_err(message),
        Error::Game(fault) => blame(GameError::new_err, fault),
        Error::Harness(fault) => blame(HarnessError::new_err, fault),
        Error::Model(message) => ModelError::new_err(message),
        Error::Python(message) => InterpreterError::new_err(message),
        Error::Store(message) => StoreError::new_err(message),
        Error::Interrupted => PyKeyboardInterrupt::new_err(()),
    }
}

/// An exception whose cause is the user's own, with its traceback.
fn blame(kind: fn(String) -> PyErr, fault: Fault) -> PyErr {
    let error = kind(fault.message);
    if let Some(raised) = fault.raised {
        let Raised { kind, text, frames, source, .. } = *raised;
        Python::attach(|py| {
            let rebuild = |module: Bound<'_, PyModule>| {
                module.call_method1("rebuilt", (kind, text, frames, source)).map(PyErr::from_value)
            };
            // The message stands by itself, so a cause that cannot be rebuilt is no further error.
            error.set_cause(py, py.import("harnesser._causes").and_then(rebuild).ok());
        });
    }
    error
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> harnesser::Result<T> {
    serde_json::from_str(text).map_err(|error| Error::Usage(format!("bad arguments: {error}")))
}
