//! Running candidate code in confined CPython workers.

mod source;

use std::path::{Path, PathBuf};

pub use source::read_harness;

use crate::Result;

/// Starts workers for any number of harnesses, from any thread.
pub struct Sandbox {
    python: PathBuf,
}

impl Sandbox {
    pub fn new(python: &Path) -> Result<Self> {
        Ok(Self { python: python.to_owned() })
    }

    pub fn python(&self) -> &Path {
        &self.python
    }
}
