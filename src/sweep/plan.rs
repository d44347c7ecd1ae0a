//! What a sweep is asked to do. It travels between processes as JSON.

use std::path::PathBuf;
use std::time::Duration;

use harnesser_base::{Error, Result};
use harnesser_env::{Pickled, Refused, split_file};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::suite;
use crate::settings::ModelArgs;
use crate::store::folder_name;

#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    pub games: Vec<Game>,
    pub out: PathBuf,
    /// Games at once. By default one here, and on an executor as many as it will take.
    pub jobs: Option<usize>,
    pub terms: Terms,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    /// What its row and its folder are called.
    pub id: String,
    /// A `GAME` argument, unless it is `pickled`.
    pub name: String,
    pub options: Vec<(String, String)>,
    pub pickled: Option<Pickled>,
}

/// What holds for each game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    pub seconds: f64,
    /// By default the jobs share this machine's cores, and on an executor each has one.
    pub threads: Option<usize>,
    pub seed: u64,
    pub players: Option<usize>,
    pub hide: Vec<String>,
    pub refused: Option<Refused>,
    pub black_box: bool,
    pub model: ModelArgs,
    /// A `harnesser.Model`, in place of a model's name.
    pub pickled_model: Option<Pickled>,
}

impl Terms {
    pub(super) fn time(&self) -> Duration {
        Duration::try_from_secs_f64(self.seconds).unwrap_or(Duration::MAX)
    }
}

impl Plan {
    /// Each game once, under the usual spelling of its name.
    pub(super) fn distinct_games(&self) -> Result<Vec<Game>> {
        let games = self.games.iter().map(Game::respelt);
        let games = games.unique_by(Game::key).collect_vec();
        // Folders that differ only in letter case are one folder on a Mac.
        let mut folders = games.iter().map(|game| folder_name(&game.id));
        match folders.by_ref().duplicates_by(|name| name.to_lowercase()).next() {
            Some(name) => Err(Error::Usage(format!(
                "two of the games would share the run folder `{name}`: from Python, a dict names them"
            ))),
            None if games.is_empty() => Err(Error::Usage("a sweep needs at least one game".into())),
            None => Ok(games),
        }
    }
}

impl Game {
    fn is_named(&self) -> bool {
        self.pickled.is_none() && split_file(&self.name).is_none()
    }

    fn respelt(&self) -> Self {
        let built_in = harnesser_games::find(&self.id).map(|sheet| sheet.name);
        let usual = built_in.or_else(|| Some(suite::entry(&self.id)?.id));
        match usual.filter(|usual| {
            self.is_named() && self.id == self.name && usual.eq_ignore_ascii_case(&self.id)
        }) {
            Some(usual) => Self { id: usual.to_owned(), ..self.clone() },
            None => self.clone(),
        }
    }

    fn key(&self) -> ([String; 2], Vec<(String, String)>) {
        let what = self.pickled.as_ref().map_or(&self.name, |pickled| &pickled.identity);
        let names = [&self.id, what].map(|name| match self.is_named() {
            true => suite::bare(name).to_lowercase(),
            false => name.clone(),
        });
        (names, self.options.clone())
    }
}
