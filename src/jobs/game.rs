//! A job's game, as it travels between processes.

use std::path::PathBuf;

use harnesser_base::{Error, Result, Stop};
use harnesser_env::{GameSettings, GameSource, Pickled, Refused, split_file};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::suite;
use crate::store::folder_name;

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    /// What its row and its folder are called.
    pub id: String,
    /// A `GAME` argument, unless it is `pickled`.
    pub name: String,
    pub options: Vec<(String, String)>,
    pub pickled: Option<Pickled>,
}

/// How each game is opened.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub players: Option<usize>,
    pub hide: Vec<String>,
    pub refused: Option<Refused>,
    pub black_box: bool,
}

impl Setup {
    pub(crate) fn settings(
        &self,
        options: Vec<(String, String)>,
        python: Option<PathBuf>,
        stop: &Stop,
    ) -> GameSettings {
        let Self { players, hide, refused, black_box } = self.clone();
        GameSettings { players, options, hide, black_box, refused, python, stop: stop.clone() }
    }
}

impl Game {
    /// Each game once, under the usual spelling of its name. `command` is what wants them.
    pub(crate) fn distinct(games: &[Self], command: &str) -> Result<Vec<Self>> {
        let games = games.iter().map(Self::respelt).unique_by(Self::key).collect_vec();
        // Folders that differ only in letter case are one folder on a Mac.
        let mut folders = games.iter().map(|game| folder_name(&game.id));
        match folders.by_ref().duplicates_by(|name| name.to_lowercase()).next() {
            Some(name) => Err(Error::Usage(format!(
                "two of the games would share the run folder `{name}`: from Python, a dict names them"
            ))),
            None if games.is_empty() => {
                Err(Error::Usage(format!("{command} needs at least one game")))
            }
            None => Ok(games),
        }
    }

    pub(crate) fn open(
        &self,
        setup: &Setup,
        python: Option<PathBuf>,
        stop: &Stop,
    ) -> Result<Box<dyn GameSource>> {
        let mut settings = setup.settings(self.options.clone(), python, stop);
        settings.players = settings.players.or(suite::entry(&self.name).map(|entry| entry.players));
        match &self.pickled {
            Some(pickled) => harnesser_env::open_pickled(pickled, &settings),
            None => harnesser_env::open(&self.name, &settings),
        }
    }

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
