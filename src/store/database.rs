//! `run.db`: every run that a folder has held.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use harnesser_base::{Error, Result};
use harnesser_llm::ledger::Call;
use rusqlite::{Connection, ErrorCode, OptionalExtension, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::folder::{disk_full, foreign};
use super::{calls, events};
use crate::search::{Event, Tree};
use crate::trace::Trace;

const APPLICATION_ID: [u8; 4] = *b"HRNS";
/// Where SQLite's file header keeps the application id.
const APPLICATION_ID_OFFSET: usize = 68;
const FIRST_FORMAT: usize = 4;
const SCHEMA: &str = include_str!("format-4.sql");
/// What takes a store from each format to the next. A new one goes through them all.
const MIGRATIONS: [&str; 1] = [include_str!("format-5.sql")];
const FORMAT: usize = FIRST_FORMAT + MIGRATIONS.len();

pub struct Database {
    connection: Mutex<Connection>,
    path: PathBuf,
}

/// What must be equal for stored labels and nodes to apply.
#[derive(Default, Serialize)]
pub struct Identity<'a> {
    pub fingerprint: &'a str,
    pub players: usize,
    pub mode: String,
    pub strategy: String,
    pub seed: u64,
    pub examples: &'a [String],
    /// In agent mode, a digest of the playing model and of any checker that was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tasks: Option<usize>,
    /// Tells apart the ways in which the same code and options have behaved, counting from 0.
    #[serde(skip_serializing_if = "is_first")]
    pub edition: usize,
}

fn is_first(edition: &usize) -> bool {
    *edition == 0
}

pub struct Run {
    pub id: i64,
    pub game: String,
    pub edition: usize,
    pub spent: Spent,
}

/// What a run has cost, over all the commands that worked on it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    pub seconds: f64,
    pub environment_calls: u64,
}

impl Database {
    /// Refuses another program's file by its header, since even opening a database can change it.
    pub fn refuse_foreign(path: &Path) -> Result<()> {
        let mut header = Vec::new();
        if let Ok(file) = File::open(path) {
            let length = APPLICATION_ID_OFFSET + APPLICATION_ID.len();
            file.take(length as u64).read_to_end(&mut header).ok();
        }
        if header.is_empty() || header.get(APPLICATION_ID_OFFSET..) == Some(&APPLICATION_ID) {
            Ok(())
        } else {
            Err(foreign(path, "is not a Harnesser run store"))
        }
    }

    pub fn open(path: &Path) -> Result<Self> {
        // A relative path could be taken for a `file:` URI.
        let connection = Connection::open(Path::new(".").join(path));
        let connection = connection.map_err(|error| explain(path, &error))?;
        let database = Self { connection: Mutex::new(connection), path: path.to_owned() };
        match database.with(|db| db.pragma_query_value(None, "user_version", |row| row.get(0)))? {
            older @ (0 | FIRST_FORMAT..FORMAT) => database.with(|db| {
                if older == 0 {
                    db.pragma_update(None, "application_id", i32::from_be_bytes(APPLICATION_ID))?;
                    db.execute_batch(SCHEMA)?;
                }
                db.pragma_update(None, "user_version", FORMAT)?;
                let due = &MIGRATIONS[older.saturating_sub(FIRST_FORMAT)..];
                due.iter().try_for_each(|migration| db.execute_batch(migration))
            })?,
            1..FIRST_FORMAT => return Err(foreign(path, "has a format that no release wrote")),
            FORMAT => {}
            newer => {
                return Err(Error::Store(format!(
                    "{} has format {newer}, from a newer Harnesser (this one reads format \
                     {FORMAT}): upgrade, or pass another --out",
                    path.display()
                )));
            }
        }
        Ok(database)
    }

    /// The run that was worked on last.
    pub fn latest_run(&self) -> Result<Option<Run>> {
        self.with(|db| {
            db.query_row("SELECT * FROM runs ORDER BY opened DESC", [], read_run).optional()
        })
    }

    /// The run with this identity, new if there is none. It becomes the latest.
    pub fn open_run(&self, game: &str, identity: &Identity<'_>) -> Result<Run> {
        self.with(|db| {
            db.query_row(
                "INSERT INTO runs (game, identity, opened)
                 VALUES (?, ?, (SELECT coalesce(max(opened), 0) + 1 FROM runs))
                 ON CONFLICT (identity) DO UPDATE SET opened = excluded.opened
                 RETURNING *",
                params![game, events::to_json(identity)?],
                read_run,
            )
        })
    }

    /// The runs that have this identity but for their edition, the latest to be worked on first.
    pub fn editions(&self, identity: &Identity<'_>) -> Result<Vec<Run>> {
        self.with(|db| {
            db.prepare(
                "SELECT * FROM runs
                 WHERE json_remove(identity, '$.edition') = json_remove(?, '$.edition')
                 ORDER BY opened DESC",
            )?
            .query_map([events::to_json(identity)?], read_run)?
            .collect()
        })
    }

    /// What the game did when the run's latest verdict was given, if that was recorded.
    pub fn trace(&self, run: &Run) -> Result<Option<Trace>> {
        self.with(|db| {
            let query = "SELECT trace FROM runs WHERE id = ? AND trace IS NOT NULL";
            db.query_row(query, [run.id], |row| events::from_json(row, "trace")).optional()
        })
    }

    pub fn record_trace(&self, run: &Run, trace: &Trace) -> Result<()> {
        self.with(|db| {
            let values = params![events::to_json(trace)?, run.id];
            db.execute("UPDATE runs SET trace = ? WHERE id = ?", values).map(drop)
        })
    }

    pub fn calls(&self, run: &Run) -> Result<Vec<Call>> {
        self.with(|db| calls::read(db, run.id))
    }

    pub fn record_call(&self, run: &Run, call: &Call) -> Result<()> {
        self.with(|db| calls::record(db, run.id, call))
    }

    /// What came of the stage, if the run has finished it.
    pub fn stage<T: DeserializeOwned>(&self, run: &Run, name: &str) -> Result<Option<T>> {
        self.with(|db| {
            let query = "SELECT record FROM stages WHERE run = ? AND name = ?";
            db.query_row(query, params![run.id, name], |row| events::from_json(row, "record"))
                .optional()
        })
    }

    pub fn record_stage(&self, run: &Run, name: &str, record: &impl Serialize) -> Result<()> {
        self.with(|db| {
            let values = params![run.id, name, events::to_json(record)?];
            db.execute("INSERT OR REPLACE INTO stages VALUES (?, ?, ?)", values).map(drop)
        })
    }

    pub fn tree(&self, run: &Run) -> Result<Tree> {
        self.with(|db| events::replay(db, run.id))
    }

    /// Commits the run's cost so far, and `event` with it.
    pub fn record(&self, run: &Run, spent: Spent, event: Option<&Event>) -> Result<()> {
        self.with(|db| {
            db.execute(
                "UPDATE runs SET seconds = ?, environment_calls = ? WHERE id = ?",
                params![spent.seconds, spent.environment_calls, run.id],
            )?;
            event.map_or(Ok(()), |event| events::insert(db, run.id, event))
        })
    }

    /// Notes that the run with this id has made at least so many calls to the game.
    pub(super) fn raise_calls(&self, run: i64, calls: u64) -> Result<()> {
        let query = "UPDATE runs SET environment_calls = max(environment_calls, ?) WHERE id = ?";
        self.with(|db| db.execute(query, params![calls, run]).map(drop))
    }

    /// The ids of the runs that have a node with this code.
    pub fn runs_with_code(&self, code: &str) -> Result<Vec<i64>> {
        self.with(|db| {
            db.prepare("SELECT run FROM nodes JOIN events ON event = id WHERE code = ?")?
                .query_map([code], |row| row.get(0))?
                .collect()
        })
    }

    /// Does `work` in one transaction.
    fn with<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let done = connection.transaction().and_then(|transaction| {
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        });
        done.map_err(|error| explain(&self.path, &error))
    }
}

fn read_run(row: &rusqlite::Row<'_>) -> rusqlite::Result<Run> {
    let spent =
        Spent { seconds: row.get("seconds")?, environment_calls: row.get("environment_calls")? };
    let identity: serde_json::Value = events::from_json(row, "identity")?;
    let edition = identity["edition"].as_u64().unwrap_or(0) as usize;
    Ok(Run { id: row.get("id")?, game: row.get("game")?, edition, spent })
}

fn explain(path: &Path, error: &rusqlite::Error) -> Error {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => disk_full(path),
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => {
            foreign(path, &format!("is damaged ({error})"))
        }
        Some(_) => Error::Store(format!("cannot use {}: {error}", path.display())),
    }
}
