//! The run folder: `run.db`, and the files made from it.

mod calls;
mod database;
mod events;
mod folder;
mod tally;

use std::path::{Path, PathBuf};

use harnesser_base::{Error, Result};
use harnesser_llm::ledger::Call;

use crate::Page;
pub use database::{Database, Identity, Run, Spent};
pub use folder::{Folder, OWNER, REPORT, cannot_write, edited, folder_name, foreign};

pub const DATABASE: &str = "run.db";
pub const HARNESS: &str = "harness.py";

/// What a run that made no candidate has for a harness.
pub const BLANK_HARNESS: &str = include_str!("../../python/runtime/seeds/blank_harness.py");

pub struct Store {
    pub database: Database,
    pub folder: Folder,
}

impl Store {
    /// Opens or creates the store in `path`, and keeps other processes out until it is dropped.
    pub fn open(path: &Path) -> Result<Self> {
        Database::refuse_foreign(&path.join(DATABASE))?;
        let folder = Folder::claim(path, DATABASE)?;
        let store = Self { database: Database::open(&folder.file(DATABASE))?, folder };
        store.close_tally().map(|()| store)
    }

    /// Opens the store in `path` with the run that was worked on last.
    pub fn open_latest(path: &Path) -> Result<(Self, Run)> {
        let no_run = || Error::Store(format!("{} holds no run of `synth`", path.display()));
        if !Self::is_at(path) {
            return Err(no_run());
        } else if path.join(DATABASE).metadata().is_ok_and(|file| file.len() == 0) {
            return Err(folder::emptied(path, DATABASE));
        }
        let store = Self::open(path)?;
        let run = store.database.latest_run()?.ok_or_else(no_run)?;
        Ok((store, run))
    }

    pub fn is_at(path: &Path) -> bool {
        path.join(DATABASE).is_file()
    }

    /// The model calls of the run in `path` that has this identity.
    pub fn calls_in(path: &Path, identity: &Identity<'_>) -> Result<Vec<Call>> {
        let (store, _) = Self::open_latest(path)?;
        let run = store.database.editions(identity)?.into_iter().next().ok_or_else(|| {
            Error::Usage(format!(
                "{} holds no run of this game with this --mode, --strategy, --seed, --example and --paper",
                path.display()
            ))
        })?;
        store.database.calls(&run)
    }

    /// Refuses a folder that is another game's, or whose `harness.py` is the user's own.
    pub fn refuse_foreign(&self, game: &str) -> Result<()> {
        if let Some(other) = self.database.latest_run()?.filter(|latest| latest.game != game) {
            let problem = format!("holds a run of another game ({})", other.game);
            return Err(foreign(&self.folder.file(DATABASE), &problem));
        }
        self.harness_on_disk().map(drop)
    }

    /// The run to work on, and whether it displaces another.
    pub fn begin(&self, game: &str, identity: &Identity<'_>) -> Result<(Run, bool)> {
        self.refuse_foreign(game)?;
        let latest = self.database.latest_run()?;
        let run = self.database.open_run(game, identity)?;
        let displaces = latest.is_some_and(|latest| latest.id != run.id);
        Ok((run, displaces))
    }

    /// Writes `harness.py`. If another run wrote the one there, that stays as `harness.run-N.py`.
    pub fn write_harness(&self, run: &Run, code: &str) -> Result<PathBuf> {
        if let Some((old, authors)) = self.harness_on_disk()?
            && let Some(author) = authors.last().filter(|_| !authors.contains(&run.id))
        {
            let name = format!("harness.run-{author}.py");
            if !self.folder.file(&name).exists() {
                self.folder.write(&name, &old)?;
            }
        }
        self.folder.write(HARNESS, code)
    }

    pub fn write_report(&self, page: &Page) -> Result<PathBuf> {
        self.folder.write_report(page)
    }

    /// The code in `harness.py` and the runs that made it. Fails if it is the user's own.
    fn harness_on_disk(&self) -> Result<Option<(String, Vec<i64>)>> {
        let Some(bytes) = self.folder.read(HARNESS)? else { return Ok(None) };
        let code = String::from_utf8_lossy(&bytes).into_owned();
        let authors = self.database.runs_with_code(&code)?;
        if authors.is_empty() && code != BLANK_HARNESS {
            return Err(edited(&self.folder.file(HARNESS)));
        }
        Ok(Some((code, authors)))
    }
}
