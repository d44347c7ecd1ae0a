//! Synthesis on many games, a process each, so that a broken game costs one row.
//!
//! It is public only for the Python package, which hands the jobs to executors.

mod job;
mod plan;
mod row;
mod state_blind;
mod summary;
mod table;

use std::fmt;
use std::path::Path;

use harnesser_base::text::{excerpt, printable};
use harnesser_base::{Error, Progress, Result, Stop, threads};
use harnesser_llm::model::Model;

use crate::jobs::{self, Batch, Game, Message};
use crate::store::{Folder, HARNESS, REPORT, folder_name, foreign};
use crate::{Page, SynthSettings};
pub(crate) use job::SweepJob;
pub use plan::{Plan, Terms};
use row::{Row, Stale};
use table::{FORMAT, Rows};

const STATE: &str = "sweep.json";

/// A sweep under way, which holds its folder. Each job's row is saved as soon as it is told.
///
/// It displays as the command's text.
pub struct Sweep {
    folder: Folder,
    /// With the rows of any other games that the folder holds.
    table: Rows,
    /// Those that have never run come first.
    jobs: Vec<SweepJob>,
    done: usize,
}

impl Sweep {
    /// `model` is the plan's pickled one, if it has one.
    pub fn open(plan: &Plan, model: Option<Model>, on_executor: bool) -> Result<Self> {
        let settings = plan.terms.model.settings()?;
        let settings = SynthSettings { model: model.or(settings.model), ..settings };
        settings.validate()?;
        // An executor's workers have keys of their own.
        settings.model.iter().filter(|_| !on_executor).try_for_each(Model::check)?;
        threads::validate(plan.terms.threads)?;
        let games = Game::distinct(&plan.games, "a sweep")?;
        let folder = Folder::claim(&plan.out, STATE)?;
        let mut table = load(&folder)?;

        let usual = jobs::usual_threads(plan.jobs, on_executor);
        let terms = Terms { threads: plan.terms.threads.or(Some(usual)), ..plan.terms.clone() };
        let job = |game: Game| {
            let (out, earlier) =
                (plan.out.join(folder_name(&game.id)), table.row(&game.id).clone());
            SweepJob { game, out, terms: terms.clone(), earlier }
        };
        let mut jobs: Vec<_> = games.into_iter().map(job).collect();
        jobs.sort_by_key(|job| job.earlier.status() != "pending");
        let sweep = Self { folder, table, jobs, done: 0 };
        sweep.save().map(|()| sweep)
    }

    fn tell(&mut self, row: Row) -> Result<Progress> {
        // The other games would fare no better.
        if row.model_failed {
            return Err(Error::Model(format!("{}\nThe same command resumes", row.cause)));
        }
        let (id, result) = (row.id.clone(), describe(&row));
        *self.table.row(&id) = Row { outdated: None, ..row };
        self.save()?;
        self.done += 1;
        Ok(Progress::Swept { games: self.done, of: self.jobs(), result })
    }

    fn save(&self) -> Result<()> {
        let Self { folder, table, .. } = self;
        folder.write(STATE, serde_json::to_string_pretty(table).expect("rows are plain data"))?;
        folder.write("rows.csv", table.to_csv())?;
        folder.write("summary.md", table.to_markdown())?;
        folder.write_report(&table.page()).map(drop)
    }

    /// Whether each game that was asked for is `exact`.
    pub fn meets_goal(&self) -> bool {
        self.jobs.iter().all(|job| self.table.is_exact(&job.game.id))
    }

    pub fn to_json(&self) -> serde_json::Value {
        let path = |name: &str| self.folder.file(name).to_string_lossy().into_owned();
        let finished = self
            .table
            .rows
            .iter()
            .filter(|row| row.measured.is_some() && row.stale != Some(Stale::OtherHarness));
        let harness = |row: &Row| path(&format!("{}/{HARNESS}", folder_name(&row.id)));
        let mut all = self.table.to_json();
        all["harnesses"] = finished.map(|row| (&row.id, harness(row))).collect();
        all["report"] = path(REPORT).into();
        all
    }
}

impl Batch for Sweep {
    fn jobs(&self) -> usize {
        self.jobs.len()
    }

    fn announcement(&self) -> Progress {
        Progress::Sweeping { of: self.jobs() }
    }

    fn run_here(
        &mut self,
        width: usize,
        python: Option<&Path>,
        progress: &dyn Fn(&Progress),
        stop: &Stop,
    ) -> Result<()> {
        progress(&self.announcement());
        jobs::run_here(&self.jobs.clone(), width, python, stop, |_, message| {
            if let Message::Answer(row) = message {
                progress(&self.tell(row)?);
            }
            Ok(())
        })
    }

    fn pack(&self, job: usize) -> Result<String> {
        jobs::pack(&self.jobs[job])
    }

    fn receive(&mut self, job: usize, receipt: Result<&str, &str>) -> Result<Progress> {
        let job = &self.jobs[job];
        self.tell(match receipt {
            Ok(receipt) => Row { id: job.game.id.clone(), ..jobs::unpack(job, receipt)? },
            Err(cause) if job.earlier.measured.is_some() => {
                let id = printable(&job.game.id);
                return Err(Error::Python(format!(
                    "{id}: {cause}. Its earlier row is kept, and the same sweep resumes"
                )));
            }
            Err(cause) => Row::failed(&job.game.id, cause),
        })
    }

    fn results(&self) -> (serde_json::Value, String, Page) {
        (self.to_json(), self.table.headline(), self.table.page())
    }
}

impl fmt::Display for Sweep {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "{}\nEvery row is in {}",
            self.table.headline(),
            self.folder.file(REPORT).display()
        )
    }
}

/// The page of the sweep in `path`, if that is a sweep's folder.
pub(crate) fn reopen(path: &Path) -> Option<Result<(Folder, Page)>> {
    path.join(STATE).is_file().then(|| {
        let folder = Folder::claim(path, STATE)?;
        load(&folder).map(|table| (folder, table.page()))
    })
}

fn load(folder: &Folder) -> Result<Rows> {
    let Some(bytes) = folder.read(STATE)? else {
        return Ok(Rows { schema: FORMAT, rows: Vec::new() });
    };
    let table = serde_json::from_slice(&bytes).ok().filter(|table: &Rows| table.schema == FORMAT);
    let mut table = table
        .ok_or_else(|| foreign(&folder.file(STATE), "is not a sweep that this version can read"))?;
    for row in &mut table.rows {
        row.stale = row.staleness(&folder.file(&folder_name(&row.id)));
    }
    Ok(table)
}

fn describe(row: &Row) -> String {
    let time = row.measured.as_ref().map(|measured| format!(" in {:.1} s", measured.seconds));
    let cause = (!row.cause.is_empty()).then(|| format!(": {}", excerpt(&row.cause, 120)));
    let (time, cause) = (time.unwrap_or_default(), cause.unwrap_or_default());
    let outdated = row.outdated.as_ref().map(|why| format!("; {why}")).unwrap_or_default();
    format!("{}: {}{time}{cause}{outdated}", printable(&row.id), row.status())
}
