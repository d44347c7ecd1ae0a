//! Running candidate code in confined CPython workers.
//!
//! One warm server forks a fresh worker for each use of a harness. A worker never shares a process
//! with the engine, and gets boards and actions but no labels.
//!
//! It uses `base`, and `env` for the text of an observation.

mod call;
mod confinement;
mod harness;
mod server;
mod source;
mod worker;

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use harnesser_base::{Error, Result, Stop};

pub use call::{Answer, Call, Memo, Question, ScaffoldCall};
use confinement::Confinement;
pub use harness::Harness;
use server::{Fork, Server};
pub use source::{python_code, read_harness};

/// Makes this machine behave like one that lacks `landlock`, `seccomp` or, for any other value, both.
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
    confinement: Confinement,
    /// Forked and confined ahead of need. It has seen no code.
    spare: Arc<Mutex<Option<Fork>>>,
    deadline: Duration,
}

impl Sandbox {
    pub fn new(python: &Path) -> Result<Self> {
        let (server, own_files) = Server::start(python)?;
        let (full, why) = (Confinement::new(&own_files), format!("{NO_CONFINEMENT} is set"));
        let confinement = match &*std::env::var(NO_CONFINEMENT).unwrap_or_default() {
            "" => full,
            "landlock" => full.without_landlock(&why),
            "seccomp" => full.without_seccomp(&why),
            _ => Confinement::absent(&why),
        };
        let server = Arc::new(server);
        let under = |confinement| Self {
            server: server.clone(),
            confinement,
            spare: Arc::default(),
            deadline: DEADLINE,
        };
        let sandbox = under(confinement.clone());
        let Some(why) = sandbox.fails_trial()? else { return Ok(sandbox) };
        for layer in [confinement.without_landlock(&why), confinement.without_seccomp(&why)] {
            let sandbox = under(layer);
            if sandbox.has_layer() && sandbox.fails_trial()?.is_none() {
                return Ok(sandbox);
            }
        }
        Ok(under(Confinement::absent(&why)))
    }

    fn has_layer(&self) -> bool {
        self.confinement.ruleset.is_ok() || self.confinement.seccomp.is_ok()
    }

    /// A container may forbid the calls, or Python may lack `ctypes`: only a trial tells.
    fn fails_trial(&self) -> Result<Option<String>> {
        let trial = "is_legal_action = propose_action = print";
        if self.has_layer()
            && let Err(worker::Loss::Broke(why)) =
                worker::Worker::start(self, trial, &Stop::default())?
        {
            return Ok(Some(format!("a trial worker {why}")));
        }
        Ok(None)
    }

    /// The same sandbox with another limit on one call, in place of two seconds.
    pub fn with_deadline(self, deadline: Duration) -> Self {
        Self { deadline, ..self }
    }

    /// Whether workers are wholly confined. They get what layers there are, trusted or not.
    pub fn is_confined(&self) -> bool {
        self.confinement.gap().is_none()
    }

    /// Refuses code that is not `trusted` where workers cannot be confined.
    pub fn permit(&self, trusted: bool) -> Result<()> {
        match self.confinement.gap() {
            Some((why, danger)) if !trusted => Err(Error::Harness(format!(
                "harness code cannot be confined here ({why}), so it {danger}: if you trust it, \
                 pass --trust (in Python, trusted=True)"
            ).into())),
            _ => Ok(()),
        }
    }

    /// The source of `code`, if it may run here.
    pub fn admit<'a>(&self, code: Code<'a>) -> Result<&'a str> {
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
