//! A job on another machine. Its run folder travels there and back, so no disk need be shared.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use harnesser_base::{Error, Result, Stop, saved};
use harnesser_env::split_file;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::job::Job;
use super::row::Row;
use crate::store::{DATABASE, Folder, REPORT, Store, cannot_write};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A run folder's files by name, in Base64.
type Files = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct RemoteJob {
    job: Job,
    /// The bytes of a game that is a file, in Base64.
    game_file: Option<String>,
    files: Files,
}

#[derive(Serialize, Deserialize)]
struct Receipt {
    row: Row,
    /// A digest of the files that the job began with.
    began_with: String,
    changed: Files,
}

pub(super) fn pack(job: &Job) -> Result<String> {
    let (mut job, mut game_file) = (job.clone(), None);
    let in_file = split_file(&job.game.name).filter(|_| job.game.pickled.is_none());
    if let Some((file, _)) = in_file
        && let Ok(path) = std::path::absolute(saved::locate(Path::new(file)))
        && let Ok(bytes) = fs::read(&path)
    {
        job.game.name = job.game.name.replacen(file, &path.to_string_lossy(), 1);
        game_file = Some(BASE64.encode(bytes));
    }
    let files = gather(&job.out)?;
    serde_json::to_string(&(VERSION, RemoteJob { job, game_file, files }))
        .map_err(|error| Error::Usage(format!("the job cannot be sent: {error}")))
}

/// Does the job in `remote_job` inside the empty folder `scratch`, and gives the receipt.
pub fn work_on(remote_job: &str, scratch: &Path, python: &Path, stop: &Stop) -> Result<String> {
    let (version, remote_job): (String, serde_json::Value) = decode(remote_job)?;
    if version != VERSION {
        let problem = format!("the sweep runs Harnesser {version}, and its worker {VERSION}");
        return Err(Error::Usage(problem));
    }
    let RemoteJob { mut job, game_file, files } =
        serde_json::from_value(remote_job).map_err(garbled)?;
    let home = std::mem::replace(&mut job.out, scratch.join("run"));
    let mut aliases = vec![(job.out.clone(), home)];
    if let Some((bytes, (file, _))) = game_file.zip(split_file(&job.game.name.clone())) {
        // Where this machine has the very file, the modules beside it can be imported too.
        let bytes = BASE64.decode(bytes).map_err(garbled)?;
        if !fs::read(file).is_ok_and(|own| own == bytes) {
            let copy = scratch.join(Path::new(file).file_name().unwrap_or_default());
            fs::write(&copy, bytes).map_err(|error| cannot_write(&copy, &error))?;
            job.game.name = job.game.name.replacen(file, &copy.to_string_lossy(), 1);
            aliases.push((copy, file.into()));
        }
    }
    spread(&job.out, &files)?;

    let mut row = job.spawn(Some(python), stop)?;
    for (here, there) in aliases {
        row.cause = row.cause.replace(&*here.to_string_lossy(), &there.to_string_lossy());
    }
    let mut changed = gather(&job.out)?;
    changed.retain(|name, bytes| files.get(name) != Some(bytes));
    Ok(json!(Receipt { row, began_with: digest(&files), changed }).to_string())
}

/// Brings the job's run folder up to date, and gives its row.
pub(super) fn unpack(job: &Job, receipt: &str) -> Result<Row> {
    let Receipt { row, began_with, changed } = decode(receipt)?;
    if digest(&gather(&job.out)?) != began_with {
        let cause =
            format!("{} changed while the job was away, and was left alone", job.out.display());
        return Ok(Row::failed(&job.game.id, &cause));
    }
    spread(&job.out, &changed).map(|()| Row { id: job.game.id.clone(), ..row })
}

/// Opening the store first rolls back whatever a killed process left half written.
fn gather(path: &Path) -> Result<Files> {
    if !path.exists() {
        return Ok(Files::new());
    }
    let _store = Store::open(path)?;
    let unreadable = |error| Error::Store(format!("cannot read {}: {error}", path.display()));
    let mut files = Files::new();
    for entry in fs::read_dir(path).map_err(unreadable)?.flatten() {
        if let Some(name) = entry.file_name().to_str().filter(|name| is_of_a_run(name)) {
            files.insert(
                name.to_owned(),
                BASE64.encode(fs::read(entry.path()).map_err(unreadable)?),
            );
        }
    }
    Ok(files)
}

/// The store goes first, since a harness that it does not know counts as the user's own.
fn spread(path: &Path, files: &Files) -> Result<()> {
    if files.is_empty() {
        return Ok(());
    }
    let folder = Folder::claim(path, DATABASE)?;
    let (store, others): (Vec<_>, Vec<_>) = files.iter().partition(|file| file.0 == DATABASE);
    for (name, bytes) in store.into_iter().chain(others).filter(|file| is_of_a_run(file.0)) {
        folder.write(name, BASE64.decode(bytes).map_err(garbled)?)?;
    }
    Ok(())
}

fn is_of_a_run(name: &str) -> bool {
    let is_harness = name.starts_with("harness.") && name.ends_with(".py") && !name.contains('/');
    is_harness || name == DATABASE || name == REPORT
}

fn digest(files: &Files) -> String {
    harnesser_base::text::digest(&json!(files).to_string())
}

fn decode<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(garbled)
}

fn garbled(error: impl std::fmt::Display) -> Error {
    Error::Python(format!("a sweep and its worker do not understand each other: {error}"))
}
