//! `harnesser._native`: the engine, for the Python package to wrap.

mod arena;
mod engine;
mod errors;
mod harness;
mod model;
mod simulator;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::arena::arena;
    #[pymodule_export]
    use crate::engine::{check, command, synthesize};
    #[pymodule_export]
    use crate::harness::{Worker, read_harness};
    #[pymodule_export]
    use crate::model::{Agent, Client};
    #[pymodule_export]
    use crate::simulator::Simulator;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
