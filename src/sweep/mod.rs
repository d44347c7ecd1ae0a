//! Synthesis on many games, a process each, so that a broken game costs one row.

mod job;
mod row;
mod state_blind;
mod suite;
mod table;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use itertools::Itertools;

pub use job::{JOB_COMMAND, serve_job};
pub use suite::suite;

use crate::cli::ModelArgs;
use crate::env::GameSettings;
use crate::report::{excerpt, printable};
use crate::stop::Stop;
use crate::store::{Folder, folder_name, foreign};
use crate::{Error, Result, interpreter};
use job::Job;
use row::Row;
use table::{FORMAT, Table};

const STATE: &str = "sweep.json";

pub struct Plan {
    pub games: Vec<String>,
    pub out: PathBuf,
    /// For each game.
    pub time: Duration,
    pub jobs: usize,
    /// For each game. By default the jobs share the cores.
    pub threads: Option<usize>,
    pub seed: u64,
    pub game_settings: GameSettings,
    pub model: ModelArgs,
}

/// Runs the games, and returns their rows along with any others that the folder holds.
pub fn run(plan: &Plan, progress: &dyn Fn(&str), stop: &Stop) -> Result<Table> {
    let python = plan.game_settings.python.as_deref();
    interpreter::find(python)?;
    let settings = plan.model.settings()?;
    settings.validate()?;
    settings.model.iter().try_for_each(|model| model.check())?;
    let games: Vec<&String> = plan.games.iter().unique().collect();
    if let Some(name) = games.iter().map(|game| folder_name(game)).duplicates().next() {
        return Err(Error::Usage(format!("two of the games would share the run folder `{name}`")));
    }
    let folder = Folder::claim(&plan.out, STATE)?;
    let mut table = load(&folder)?;
    let mut jobs: Vec<Job> = games.iter().map(|game| plan.job(table.row(game))).collect();
    jobs.sort_by_key(|job| job.earlier.status() != "pending");
    save(&folder, &table)?;

    let queue = Mutex::new(jobs.iter());
    let next = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        // Leaving early ends the games that are still running.
        let (alive, (sender, finished)) = (Arc::default(), mpsc::channel());
        for _ in 0..plan.jobs.min(jobs.len()) {
            let (sender, stop) = (sender.clone(), stop.while_alive(&alive));
            scope.spawn(move || {
                let rows = std::iter::from_fn(next).map(|job| job.spawn(python, &stop));
                rows.map_while(Result::ok).all(|row| sender.send(row).is_ok())
            });
        }
        drop(sender);
        for (done, row) in finished.into_iter().enumerate() {
            // The other games would fare no better.
            if row.model_failed {
                return Err(Error::Model(format!("{}\nThe same command resumes", row.cause)));
            }
            let (id, line) = (row.id.clone(), describe(&row));
            *table.row(&id) = row;
            save(&folder, &table)?;
            progress(&format!("[{}/{}] {line}", done + 1, jobs.len()));
        }
        stop.check()
    })?;
    Ok(table)
}

impl Plan {
    fn job(&self, earlier: &Row) -> Job {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let paper_players = suite::entry(&earlier.id).map(|entry| entry.players);
        Job {
            game: earlier.id.clone(),
            players: self.game_settings.players.or(paper_players),
            options: self.game_settings.options.clone(),
            hide: self.game_settings.hide.clone(),
            out: self.out.join(folder_name(&earlier.id)),
            seed: self.seed,
            time: self.time,
            threads: self.threads.unwrap_or(cores.div_ceil(self.jobs)),
            model: self.model.clone(),
            earlier: earlier.clone(),
        }
    }
}

fn load(folder: &Folder) -> Result<Table> {
    let Some(bytes) = folder.read(STATE)? else {
        return Ok(Table { schema: FORMAT, rows: Vec::new() });
    };
    let table = serde_json::from_slice(&bytes).ok().filter(|table: &Table| table.schema == FORMAT);
    table.ok_or_else(|| foreign(&folder.file(STATE), "is not a sweep that this version can read"))
}

fn save(folder: &Folder, table: &Table) -> Result<()> {
    folder.write(STATE, &serde_json::to_string_pretty(table).expect("rows are plain data"))?;
    folder.write("rows.csv", &table.to_csv())?;
    folder.write("summary.md", &table.to_markdown()).map(drop)
}

fn describe(row: &Row) -> String {
    let time = row.measured.as_ref().map(|measured| format!(" in {:.1} s", measured.seconds));
    let cause = (!row.cause.is_empty()).then(|| format!(": {}", excerpt(&row.cause, 120)));
    let (time, cause) = (time.unwrap_or_default(), cause.unwrap_or_default());
    format!("{}: {}{time}{cause}", printable(&row.id), row.status())
}
