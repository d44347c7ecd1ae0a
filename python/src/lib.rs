//! `harnesser._native`: the engine, for the Python package to wrap.

mod arena;
mod engine;
mod errors;
mod harness;
mod model;
mod simulator;
mod sweep;
mod waiting;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::arena::arena;
    #[pymodule_export]
    use crate::engine::{check, command, report, synthesize};
    #[pymodule_export]
    use crate::harness::{Worker, python_code, read_harness};
    #[pymodule_export]
    use crate::model::{Agent, Client};
    #[pymodule_export]
    use crate::simulator::{Simulator, game_names};
    #[pymodule_export]
    use crate::sweep::{Sweep, games_of, work_on};
    #[pymodule_export]
    use crate::waiting::Terminal;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
