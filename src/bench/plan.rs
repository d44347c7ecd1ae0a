//! What a benchmark is asked to do. It travels between processes as JSON.

use std::path::{Path, PathBuf};

use harnesser_base::{Error, Result};
use harnesser_env::Pickled;
use harnesser_llm::model::Model;
use harnesser_sandbox::read_harness;
use serde::{Deserialize, Serialize};

use crate::arena::{Contender, Entry};
use crate::jobs::{Game, Setup};

/// In an agent's `FILE`, it stands for each game's id.
const GAME: &str = "{game}";

#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    pub games: Vec<Game>,
    pub agents: Vec<Agent>,
    pub out: PathBuf,
    /// Games at once. By default one here, and on an executor as many as it will take.
    pub jobs: Option<usize>,
    pub terms: Terms,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Agent {
    #[serde(flatten)]
    pub entry: Entry,
    /// A `harnesser.Model`, if it has one of its own.
    pub model: Option<Pickled>,
}

/// What holds for each game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    pub matches: Option<u64>,
    /// Whether the agents meet each other, and not only random play.
    pub all_pairs: bool,
    pub hints: bool,
    pub examples: Vec<String>,
    /// For learning each harness.
    pub seconds: f64,
    pub threads: Option<usize>,
    pub seed: u64,
    pub setup: Setup,
}

impl Agent {
    /// The contender that it will be, but for its harness. `model` is its pickled one.
    pub(super) fn preview(&self, model: Option<Model>) -> Result<Contender> {
        let source = self.entry.source.clone().or(self.entry.wants().map(|_| String::new()));
        let contender = Entry { source, ..self.entry.clone() }.contender(model);
        let contender = contender.map_err(|error| match error {
            Error::Usage(why) if why.contains("is not an agent") => {
                Error::Usage(format!("{why}. Leave `:FILE` out to have it learned for each game"))
            }
            other => other,
        })?;
        // It reads the prompts.
        contender.fingerprint().map(|_| contender)
    }

    /// As it goes to `game`'s job: under its `name`, and with the code of any file that it names.
    pub(super) fn for_game(&self, name: &str, game: &Game) -> Result<Self> {
        let file = self.entry.wants().map(|(_, file)| file).filter(|file| !file.is_empty());
        let read = file.map(|file| read_harness(Path::new(&file.replace(GAME, &game.id))));
        let entry = Entry {
            name: Some(name.to_owned()),
            source: read.transpose()?.or(self.entry.source.clone()),
            prompts: self.entry.prompts.as_ref().and_then(|it| std::path::absolute(it).ok()),
            ..self.entry.clone()
        };
        Ok(Self { entry, model: self.model.clone() })
    }
}
