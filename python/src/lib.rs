//! `harnesser._native`: the engine, for the Python package to wrap.

mod arena;
mod choices;
mod engine;
mod errors;
mod forge;
mod harness;
mod jobs;
mod model;
mod simulator;
mod waiting;

use pyo3::prelude::*;

/// A verdict makes many small strings, and the system's allocator is slow with them.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::arena::arena;
    #[pymodule_export]
    use crate::choices::Choices;
    #[pymodule_export]
    use crate::engine::{check, command, report, synthesize};
    #[pymodule_export]
    use crate::forge::forge;
    #[pymodule_export]
    use crate::harness::{Worker, python_code, read_harness};
    #[pymodule_export]
    use crate::jobs::{Batch, games_of, work_on};
    #[pymodule_export]
    use crate::model::{Agent, Client};
    #[pymodule_export]
    use crate::simulator::{Simulator, game_file, game_names};
    #[pymodule_export]
    use crate::waiting::Terminal;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let python = module.py().import("sys")?.getattr("executable")?;
        python.extract().into_iter().for_each(harnesser_base::interpreter::embed_in);
        Ok(())
    }
}
