//! The engine's errors as the package's exceptions.

use harnesser::Error;
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::{PyErr, import_exception};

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
        Error::Game(message) => GameError::new_err(message),
        Error::Harness(message) => HarnessError::new_err(message),
        Error::Model(message) => ModelError::new_err(message),
        Error::Python(message) => InterpreterError::new_err(message),
        Error::Store(message) => StoreError::new_err(message),
        Error::Interrupted => PyKeyboardInterrupt::new_err(()),
        other => HarnesserError::new_err(other.to_string()),
    }
}
