//! A job on another machine. Its folders travel there and back, so no disk need be shared.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use harnesser_base::{Error, Result, Stop, saved};
use harnesser_env::split_file;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Job, process};
use crate::store::{DATABASE, Folder, REPORT, Store, cannot_write};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A folder's files by name, in Base64.
type Files = BTreeMap<String, String>;

/// A job as it reaches a worker, which does not know its type yet.
pub(crate) struct Sent {
    pub command: String,
    remote_job: serde_json::Value,
}

#[derive(Serialize, Deserialize)]
struct RemoteJob<J> {
    job: J,
    /// The bytes of a game that is a file, in Base64.
    game_file: Option<String>,
    /// One for each of [`Job::FOLDERS`].
    folders: Vec<Files>,
}

#[derive(Serialize, Deserialize)]
struct Receipt<A> {
    answer: A,
    /// A digest of the files that the job began with.
    began_with: String,
    changed: Vec<Files>,
}

pub(crate) fn pack<J: Job>(job: &J) -> Result<String> {
    let (mut game, mut game_file) = (job.game().clone(), None);
    let in_file = split_file(&job.game().name).filter(|_| game.pickled.is_none());
    if let Some((file, _)) = in_file
        && let Ok(path) = std::path::absolute(saved::locate(Path::new(file)))
        && let Ok(bytes) = fs::read(&path)
    {
        game.name = game.name.replacen(file, &path.to_string_lossy(), 1);
        game_file = Some(BASE64.encode(bytes));
    }
    let (folders, job) = (gather(job)?, job.clone().moved(game, job.out().to_owned()));
    serde_json::to_string(&(VERSION, (J::COMMAND, RemoteJob { job, game_file, folders })))
        .map_err(|error| Error::Usage(format!("the job cannot be sent: {error}")))
}

impl Sent {
    /// Reads what [`pack`] wrote.
    pub fn read(packed: &str) -> Result<Self> {
        let (version, rest): (String, serde_json::Value) = decode(packed)?;
        if version != VERSION {
            let problem = format!("the command runs Harnesser {version}, and its worker {VERSION}");
            return Err(Error::Usage(problem));
        }
        let (command, remote_job) = serde_json::from_value(rest).map_err(garbled)?;
        Ok(Self { command, remote_job })
    }

    /// Does the job inside the empty folder `scratch`, and gives the receipt.
    pub fn work<J: Job>(self, scratch: &Path, python: &Path, stop: &Stop) -> Result<String> {
        let RemoteJob::<J> { job, game_file, folders } =
            serde_json::from_value(self.remote_job).map_err(garbled)?;
        let (mut game, out) = (job.game().clone(), scratch.join("run"));
        let mut aliases = vec![(out.clone(), job.out().to_owned())];
        if let Some((bytes, (file, _))) = game_file.zip(split_file(&job.game().name)) {
            // Where this machine has the very file, the modules beside it can be imported too.
            let bytes = BASE64.decode(bytes).map_err(garbled)?;
            if !fs::read(file).is_ok_and(|own| own == bytes) {
                let copy = scratch.join(Path::new(file).file_name().unwrap_or_default());
                fs::write(&copy, bytes).map_err(|error| cannot_write(&copy, &error))?;
                game.name = game.name.replacen(file, &copy.to_string_lossy(), 1);
                aliases.push((copy, file.into()));
            }
        }
        let job = job.moved(game, out);
        spread(&job, &folders)?;

        let mut answer = process::spawn(&job, Some(python), &drop, stop)?;
        for complaint in J::complaints(&mut answer) {
            for (here, there) in &aliases {
                *complaint = complaint.replace(&*here.to_string_lossy(), &there.to_string_lossy());
            }
        }
        let mut changed = gather(&job)?;
        for (now, before) in changed.iter_mut().zip(&folders) {
            now.retain(|name, bytes| before.get(name) != Some(bytes));
        }
        Ok(json!(Receipt { answer, began_with: digest(&folders), changed }).to_string())
    }
}

/// Brings the job's folders up to date, and gives its answer.
pub(crate) fn unpack<J: Job>(job: &J, receipt: &str) -> Result<J::Answer> {
    let Receipt { answer, began_with, changed } = decode(receipt)?;
    if digest(&gather(job)?) != began_with {
        let out = job.out().display();
        let cause = format!("{out} changed while the job was away, and was left alone");
        return Ok(job.failed(&Error::Store(cause)));
    }
    spread(job, &changed).map(|()| answer)
}

fn gather<J: Job>(job: &J) -> Result<Vec<Files>> {
    let read = |&(name, marker): &(&str, &str)| {
        let (path, mut files) = (&within(job, name), Files::new());
        if !path.exists() {
            return Ok(files);
        }
        // Opening a store first rolls back whatever a killed process left half written.
        let _held = match marker {
            DATABASE => Store::open(path)?.folder,
            _ => Folder::claim(path, marker)?,
        };
        let unreadable = |error| Error::Store(format!("cannot read {}: {error}", path.display()));
        for entry in fs::read_dir(path).map_err(unreadable)?.flatten() {
            if let Some(name) = entry.file_name().to_str().filter(|name| J::travels(name)) {
                let bytes = fs::read(entry.path()).map_err(unreadable)?;
                files.insert(name.to_owned(), BASE64.encode(bytes));
            }
        }
        Ok(files)
    };
    J::FOLDERS.iter().map(read).collect()
}

/// The marker goes first, since a harness that its store does not know counts as the user's own.
fn spread<J: Job>(job: &J, folders: &[Files]) -> Result<()> {
    for (&(name, marker), files) in J::FOLDERS.iter().zip(folders).filter(|it| !it.1.is_empty()) {
        let folder = Folder::claim(&within(job, name), marker)?;
        let (first, others): (Vec<_>, Vec<_>) = files.iter().partition(|file| file.0 == marker);
        for (name, bytes) in first.into_iter().chain(others).filter(|file| J::travels(file.0)) {
            folder.write(name, BASE64.decode(bytes).map_err(garbled)?)?;
        }
    }
    Ok(())
}

/// `join` would leave a slash after the job's own folder, whose name is empty.
fn within(job: &impl Job, name: &str) -> PathBuf {
    job.out().join(name).components().collect()
}

/// Whether `synth` writes a file of this name.
pub(crate) fn is_of_a_run(name: &str) -> bool {
    let is_harness = name.starts_with("harness.") && name.ends_with(".py") && !name.contains('/');
    is_harness || name == DATABASE || name == REPORT
}

fn digest(folders: &[Files]) -> String {
    harnesser_base::text::digest(&json!(folders).to_string())
}

fn decode<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(garbled)
}

fn garbled(error: impl std::fmt::Display) -> Error {
    Error::Python(format!("a command and its worker do not understand each other: {error}"))
}
