//! What a sweep is asked to do. It travels between processes as JSON.

use std::path::PathBuf;
use std::time::Duration;

use harnesser_env::Pickled;
use serde::{Deserialize, Serialize};

use crate::jobs::{Game, Setup};
use crate::settings::ModelArgs;

#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    pub games: Vec<Game>,
    pub out: PathBuf,
    /// Games at once. By default one here, and on an executor as many as it will take.
    pub jobs: Option<usize>,
    pub terms: Terms,
}

/// What holds for each game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    pub seconds: f64,
    /// By default the jobs share this machine's cores, and on an executor each has one.
    pub threads: Option<usize>,
    pub seed: u64,
    pub setup: Setup,
    pub model: ModelArgs,
    /// A `harnesser.Model`, in place of a model's name.
    pub pickled_model: Option<Pickled>,
}

impl Terms {
    pub(super) fn time(&self) -> Duration {
        Duration::try_from_secs_f64(self.seconds).unwrap_or(Duration::MAX)
    }
}
