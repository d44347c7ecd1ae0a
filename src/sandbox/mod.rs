//! Running candidate code in confined CPython workers.
//!
//! One warm server forks a fresh worker for each use of a harness. A worker never shares a process
//! with the engine, and gets boards and actions but no labels.

mod call;
mod confinement;
mod harness;
mod server;
mod source;
mod worker;

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub(crate) use call::{Answer, Call, KitCall, Memo, Question};
use confinement::Confinement;
pub use harness::Harness;
use server::{Process, Server};
pub use source::{python_code, read_harness};

use crate::stop::Stop;
use crate::{Error, Result};

/// Makes this machine behave like one that cannot confine.
const NO_CONFINEMENT: &str = "HARNESSER_NO_CONFINEMENT";
const DEADLINE: Duration = Duration::from_secs(2);

/// A harness's source, and whether it may run where confinement is unavailable.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub source: &'a str,
    pub trusted: bool,
}

impl<'a> Code<'a> {
    pub fn trusted(source: &'a str) -> Self {
        Self { source, trusted: true }
    }

    pub fn untrusted(source: &'a str) -> Self {
        Self { source, trusted: false }
    }
}

/// Starts workers for any number of harnesses, from any thread. Clones share one fork server.
#[derive(Clone)]
pub struct Sandbox {
    server: Arc<Server>,
    /// The rules, or why this machine cannot enforce any.
    confinement: Result<Arc<Confinement>, String>,
    /// Forked and confined ahead of need. It has seen no code.
    spare: Arc<Mutex<Option<Process>>>,
    deadline: Duration,
}

impl Sandbox {
    pub fn new(python: &Path) -> Result<Self> {
        let (server, own_files) = Server::start(python)?;
        let confinement = match std::env::var_os(NO_CONFINEMENT) {
            Some(value) if !value.is_empty() => Err(format!("{NO_CONFINEMENT} is set")),
            _ => Confinement::new(&own_files).map(Arc::new),
        };
        let mut sandbox = Self {
            server: Arc::new(server),
            confinement,
            spare: Arc::default(),
            deadline: DEADLINE,
        };
        // A container may forbid the calls, or Python may lack `ctypes`: only a trial tells.
        let trial = "is_legal_action = propose_action = print";
        if sandbox.is_confined()
            && let Err(worker::Loss::Broke(why)) =
                worker::Worker::start(&sandbox, trial, &Stop::default())?
        {
            sandbox.confinement = Err(format!("a trial worker {why}"));
            sandbox.spare = Arc::default();
        }
        Ok(sandbox)
    }

    /// The same sandbox with another limit on one call, in place of two seconds.
    pub fn with_deadline(self, deadline: Duration) -> Self {
        Self { deadline, ..self }
    }

    /// Whether workers are confined. If they can be they are, trusted or not.
    pub fn is_confined(&self) -> bool {
        self.confinement.is_ok()
    }

    /// Refuses code that is not `trusted` where workers cannot be confined.
    pub fn permit(&self, trusted: bool) -> Result<()> {
        match &self.confinement {
            Err(why) if !trusted => Err(Error::Harness(format!(
                "harness code cannot be confined here ({why}), so it would have the run of your \
                 files and network: if you trust it, pass --trust (in Python, trusted=True)"
            ).into())),
            _ => Ok(()),
        }
    }

    /// The source of `code`, if it may run here.
    pub(crate) fn admit<'a>(&self, code: Code<'a>) -> Result<&'a str> {
        self.permit(code.trusted).map(|()| code.source)
    }

    /// Loads `code` in a worker of its own, which ends when the [`Harness`] is dropped.
    pub fn load(&self, code: Code<'_>) -> Result<Harness> {
        let mut harness = Harness::new(self, self.admit(code)?, None);
        match harness.load(&Stop::default())? {
            Some(fault) => Err(harness.blame(fault)),
            None => Ok(harness),
        }
    }
}
