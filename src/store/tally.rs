//! The count of a run's calls to the game, kept where a kill cannot lose it.
//!
//! The file has the count and then the run's id, in eight bytes each. A Python game's own process
//! adds to the count before each `step`.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use harnesser_base::Result;

use super::{Run, Store, cannot_write};

const TALLY: &str = ".harnesser.calls";

impl Store {
    /// Starts the count at `calls`, in place: a process may have the file open already.
    pub fn open_tally(&self, run: &Run, calls: u64) -> Result<PathBuf> {
        let path = self.folder.file(TALLY);
        let file = File::options().create(true).write(true).truncate(false).open(&path);
        let bytes = [calls.to_ne_bytes(), run.id.to_ne_bytes()].concat();
        file.and_then(|mut it| it.write_all(&bytes)).map_err(|it| cannot_write(&path, &it))?;
        Ok(path)
    }

    /// Moves any count that a command has left into the database.
    pub fn close_tally(&self) -> Result<()> {
        let Some(bytes) = self.folder.read(TALLY)? else { return Ok(()) };
        if let ([calls, run], []) = bytes.as_chunks() {
            self.database.raise_calls(i64::from_ne_bytes(*run), u64::from_ne_bytes(*calls))?;
        }
        let path = self.folder.file(TALLY);
        fs::remove_file(&path).map_err(|error| cannot_write(&path, &error))
    }
}
