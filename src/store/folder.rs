//! An output folder that one process holds at a time, and whose files change atomically.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use harnesser_base::{Error, Result};

use crate::Page;

pub const REPORT: &str = "report.html";
/// In a default folder, the path of the game file that it is for.
pub const OWNER: &str = ".harnesser.game";
const LOCK: &str = ".harnesser.lock";
const UNFINISHED: &str = ".harnesser.tmp";
/// What an otherwise empty folder may hold.
const LITTER: [&str; 5] = [LOCK, OWNER, UNFINISHED, ".DS_Store", "lost+found"];

pub struct Folder {
    path: PathBuf,
    lock: File,
}

impl Folder {
    /// Creates and locks the folder, which must be empty unless it holds the file `marker`.
    pub fn claim(path: &Path, marker: &str) -> Result<Self> {
        if path.exists() && !path.is_dir() {
            return Err(foreign(path, "is a file, not a folder"));
        }
        let unusable = |error| cannot_write(path, &error);
        fs::create_dir_all(path).map_err(unusable)?;
        let names: Vec<_> = (fs::read_dir(path).map_err(unusable)?.flatten())
            .map(|entry| entry.file_name())
            .filter(|name| !LITTER.iter().any(|litter| name == litter))
            .filter(|name| !name.to_string_lossy().starts_with(marker))
            .collect();
        // An empty marker proves nothing, though a run that was killed early leaves one.
        let is_marked = path.join(marker).metadata().is_ok_and(|file| file.len() > 0);
        if let Some(name) = names.iter().min().filter(|_| !is_marked) {
            if path.join(marker).is_file() {
                return Err(emptied(path, marker));
            }
            let name = name.display();
            return Err(foreign(path, &format!("holds other files ({name}) and no {marker}")));
        }
        let lock = File::options().create(true).append(true).open(path.join(LOCK));
        let lock = lock.map_err(unusable)?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.to_owned(), lock }),
            Err(TryLockError::Error(error)) => Err(unusable(error)),
            Err(TryLockError::WouldBlock) => Err(Error::Store(format!(
                "another run is using {}: wait for it to end, or pass another --out",
                path.display()
            ))),
        }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// The file's bytes, if it exists.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.file(name);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::Store(format!("cannot read {}: {error}", path.display()))),
        }
    }

    /// Replaces the file whole or not at all. Its name may lead through folders.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let (unfinished, path) = (self.file(UNFINISHED), self.file(name));
        let written = File::create(&unfinished).and_then(|mut file| {
            file.write_all(contents.as_ref())?;
            file.sync_all()?;
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::rename(&unfinished, &path)
        });
        if let Err(error) = written {
            fs::remove_file(&unfinished).ok();
            return Err(cannot_write(&path, &error));
        }
        Ok(path)
    }

    pub fn write_report(&self, page: &Page) -> Result<PathBuf> {
        self.write(REPORT, page.document())
    }
}

impl Drop for Folder {
    /// Closing would not be enough while a child between fork and exec shares the descriptor.
    fn drop(&mut self) {
        self.lock.unlock().ok();
    }
}

pub fn foreign(path: &Path, problem: &str) -> Error {
    let path = path.display();
    Error::Store(format!("{path} {problem}, so it was left alone: pass another --out"))
}

pub fn emptied(folder: &Path, name: &str) -> Error {
    let path = folder.join(name);
    Error::Store(format!(
        "{} is damaged: it is empty. Restore it from a copy, or pass another --out",
        path.display()
    ))
}

pub fn edited(path: &Path) -> Error {
    let path = path.display();
    Error::Store(format!(
        "{path} was edited, so it was left alone: move it away, or pass another --out"
    ))
}

pub fn disk_full(path: &Path) -> Error {
    Error::Store(format!(
        "cannot write {}: the disk is full or failing. Free some space, and the same command resumes",
        path.display()
    ))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Error {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            disk_full(path)
        }
        _ => Error::Store(format!("cannot write {}: {error}", path.display())),
    }
}

/// A game's name as one harmless path component.
pub fn folder_name(game: &str) -> String {
    let name = game.strip_prefix("textarena:").unwrap_or(game);
    let words = name.split(|c: char| !c.is_alphanumeric() && c != '_');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "game".to_owned() } else { words.join("-") }
}
