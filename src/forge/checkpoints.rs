//! The files of a run: a folder for each trained pair, and a copy of the best at the top.

use std::fs;
use std::path::PathBuf;

use harnesser_base::{Error, Result};
use harnesser_llm::model::{ADAPTER_FILES, Local};
use harnesser_verify::{Candidate, Score};

use super::trial::Pair;
use crate::refine::Author;
use crate::search::{Event, Origin};
use crate::store::{HARNESS, Run, Store, edited};

pub const ADAPTER: &str = "adapter";
const EXAMPLES: &str = "examples.jsonl";
/// Where an adapter is saved, so that one that was cut short is never taken for whole.
const UNFINISHED: &str = "adapter.part";

#[derive(Clone, Copy)]
pub struct Checkpoints<'a> {
    pub store: &'a Store,
    pub run: &'a Run,
}

/// Where a pair's files are.
pub struct Files {
    pub harness: PathBuf,
    pub adapter: Option<PathBuf>,
    pub examples: PathBuf,
}

impl Checkpoints<'_> {
    /// Each run of a folder has its own.
    fn name(&self, within: &str) -> String {
        format!("run-{}/{within}", self.run.id)
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.store.folder.file(&self.name(within))
    }

    /// `base` in the adapter of the pair that is called `trainer`.
    pub fn player(&self, base: &Local, trainer: Option<&str>) -> Result<Local> {
        let Some(name) = trainer else { return Ok(base.clone()) };
        base.wearing(name, &self.path(&format!("{name}/{ADAPTER}")))
    }

    /// Gives the file of examples, and a place for the adapter.
    pub fn begin(&self, name: &str, code: &str, examples: &str) -> Result<(PathBuf, PathBuf)> {
        let write =
            |file, text| self.store.folder.write(&self.name(&format!("{name}/{file}")), text);
        write(HARNESS, code)?;
        Ok((write(EXAMPLES, examples)?, self.path(&format!("{name}/{UNFINISHED}"))))
    }

    /// Gives the pair `name` the adapter that `player` wears, if any.
    pub fn finish(&self, name: &str, player: &Local) -> Result<()> {
        self.copy_adapter(player, &self.name(&format!("{name}/{ADAPTER}")))?;
        fs::remove_dir_all(self.path(&format!("{name}/{UNFINISHED}"))).ok();
        Ok(())
    }

    /// The files at the top are replaced only while some pair's folder has them too.
    pub fn refuse_edits(store: &Store) -> Result<()> {
        let within = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten();
        let adapter = ADAPTER_FILES.map(|file| format!("{ADAPTER}/{file}"));
        for name in adapter.iter().map(String::as_str).chain([EXAMPLES]) {
            let Some(bytes) = store.folder.read(name)? else { continue };
            let mut pairs = within(store.folder.file("")).flat_map(|run| within(run.path()));
            if !pairs.any(|pair| fs::read(pair.path().join(name)).is_ok_and(|it| it == bytes)) {
                return Err(edited(&store.folder.file(name)));
            }
        }
        Ok(())
    }

    /// Puts the pair's files at the top of the folder, in place of those of any other.
    pub fn publish(&self, pair: &Pair, player: &Local) -> Result<Files> {
        let Self { store, run } = *self;
        Self::refuse_edits(store)?;
        // The store tells its own harnesses from the user's by its nodes.
        let tree = store.database.tree(run)?;
        if !tree.holds(&pair.code) {
            let author = Author { name: "forge".into(), trusted: pair.is_induced };
            let (code, summary) = (pair.code.clone(), pair.summary.clone());
            let added = Event::Added {
                ticket: tree.next_ticket(),
                origin: Origin { parent: None, author },
                candidate: Candidate { code, summary, ..Candidate::default() },
                score: Score::default(),
            };
            store.database.record(run, run.spent, Some(&added))?;
        }
        let harness = store.write_harness(run, &pair.code)?;
        let examples = store.folder.read(&self.name(&format!("{}/{EXAMPLES}", pair.name)))?;
        let examples = store.folder.write(EXAMPLES, examples.unwrap_or_default())?;
        Ok(Files { harness, adapter: self.copy_adapter(player, ADAPTER)?, examples })
    }

    fn copy_adapter(&self, player: &Local, to: &str) -> Result<Option<PathBuf>> {
        let folder = &self.store.folder;
        for file in ADAPTER_FILES {
            let name = format!("{to}/{file}");
            let Some(from) = player.adapter_folder().map(|it| it.join(file)) else {
                fs::remove_file(folder.file(&name)).ok();
                continue;
            };
            let unreadable =
                |error| Error::Store(format!("cannot read {}: {error}", from.display()));
            folder.write(&name, fs::read(&from).map_err(unreadable)?)?;
        }
        Ok(player.adapter_folder().map(|_| folder.file(to)))
    }
}
