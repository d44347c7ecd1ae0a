//! An arena on each of many games, with one table.
//!
//! It is public only for the Python package, which hands the jobs to executors.

mod benchmark;
mod job;
mod learning;
mod outcome;
mod plan;
mod rating;

use std::fmt;
use std::path::Path;

use harnesser_base::text::{excerpt, printable};
use harnesser_base::threads::{self, on_threads};
use harnesser_base::{Error, Progress, Result, Stop};
use harnesser_llm::model::Model;
use itertools::Itertools;
use rayon::prelude::*;

use self::benchmark::Benchmark;
use self::job::ARENA;
pub(crate) use self::job::BenchJob;
use self::outcome::{ALL_GAMES, Outcome};
pub use self::plan::{Agent, Plan, Terms};
use crate::Page;
use crate::arena::{self, Contender, JOURNAL};
use crate::jobs::{self, Batch, Game, Job, Message};
use crate::report::{SCHEMA, Transcripts};
use crate::store::{Folder, REPORT, folder_name, foreign};

const STATE: &str = "bench.json";

/// A benchmark under way. It displays as the command's text.
pub struct Bench {
    folder: Folder,
    benchmark: Benchmark,
    /// These two go by game.
    jobs: Vec<BenchJob>,
    matches: Vec<Option<Transcripts>>,
    done: usize,
}

/// Where the jobs are to run.
#[derive(Clone, Copy)]
pub enum Workers<'a> {
    /// On this machine. The Python package names its interpreter.
    Here { python: Option<&'a Path> },
    /// An executor's workers have keys and games of their own, so those are not checked here.
    Executor,
}

impl Bench {
    /// Checks the plan before it touches the folder. `models` are the agents' pickled ones.
    pub fn open(
        plan: &Plan,
        models: &[Option<Model>],
        workers: Workers<'_>,
        stop: &Stop,
    ) -> Result<Self> {
        arena::validate_matches(plan.terms.matches)?;
        threads::validate(plan.terms.threads)?;
        let games = Game::distinct(&plan.games, "a benchmark")?;
        if plan.agents.is_empty() {
            return Err(Error::Usage("a benchmark needs at least one agent".into()));
        } else if games.iter().any(|game| game.id == ALL_GAMES) {
            return Err(Error::Usage(format!("no game may be called `{ALL_GAMES}`")));
        }
        let preview = |(at, agent): (_, &Agent)| agent.preview(models.get(at).cloned().flatten());
        let contenders: Vec<Contender> =
            plan.agents.iter().enumerate().map(preview).try_collect()?;
        let agents = arena::distinct_names(&contenders.iter().map(|it| &*it.name).collect_vec());

        let usual = jobs::usual_threads(plan.jobs, matches!(workers, Workers::Executor));
        let terms = Terms { threads: plan.terms.threads.or(Some(usual)), ..plan.terms.clone() };
        let job = |game: Game| {
            let named = plan.agents.iter().zip(&agents);
            let agents = named.map(|(agent, name)| agent.for_game(name, &game)).try_collect()?;
            let out = plan.out.join(folder_name(&game.id));
            Ok(BenchJob { game, out, agents, terms: terms.clone() })
        };
        let jobs = games.into_iter().map(job).collect::<Result<Vec<_>>>()?;
        if let Workers::Here { python } = workers {
            contenders.iter().filter_map(Contender::model).try_for_each(Model::check)?;
            on_threads(None, || {
                jobs.par_iter().try_for_each(|job| require_game(job, python, stop))
            })?;
        }

        let folder = Folder::claim(&plan.out, STATE)?;
        let is_new = load(&folder)?.is_none();
        let games = jobs.iter().map(|job| Outcome::pending(&job.game.id)).collect();
        let benchmark = Benchmark { schema: SCHEMA, agents, games };
        let bench = Self { folder, benchmark, matches: vec![None; jobs.len()], jobs, done: 0 };
        // An earlier command's table stands until this one has a result.
        if is_new { bench.save().map(|()| bench) } else { Ok(bench) }
    }

    /// The benchmark as the last command left it in `path`, with no jobs.
    pub(crate) fn reopen(path: &Path) -> Result<Self> {
        let folder = Folder::claim(path, STATE)?;
        let benchmark = load(&folder)?.ok_or_else(|| foreign(path, "holds no benchmark"))?;
        let mut bench = Self { folder, benchmark, jobs: Vec::new(), matches: Vec::new(), done: 0 };
        bench.matches = bench.benchmark.games.iter().map(|game| bench.matches_of(game)).collect();
        Ok(bench)
    }

    /// Whether every match was played.
    pub fn is_complete(&self) -> bool {
        self.benchmark.is_complete()
    }

    pub fn to_json(&self) -> serde_json::Value {
        let mut all = self.benchmark.to_json();
        all["report"] = self.folder.file(REPORT).to_string_lossy().into();
        all
    }

    /// The table as CSV, Markdown and LaTeX and the figure as SVG, each with the name of its file.
    pub fn exports(&self) -> [(&'static str, String); 4] {
        self.benchmark.exports()
    }

    fn page(&self) -> Page {
        self.benchmark.page(self.matches.iter().flatten())
    }

    /// A folder that has gone costs only its matches on the page.
    fn matches_of(&self, outcome: &Outcome) -> Option<Transcripts> {
        let journal = self.folder.file(&folder_name(&outcome.game)).join(ARENA).join(JOURNAL);
        let read = || arena::transcripts(&journal, &outcome.game, self.benchmark.games.len()).ok();
        (!outcome.rows.is_empty()).then(read).flatten()
    }

    fn tell(&mut self, job: usize, outcome: Outcome) -> Result<Progress> {
        let problem = outcome.problems.first().map(|it| format!(": {}", excerpt(it, 120)));
        let (game, status) = (printable(&outcome.game), outcome.status());
        let result = format!("{game}: {status}{}", problem.unwrap_or_default());
        self.matches[job] = self.matches_of(&outcome);
        self.benchmark.games[job] = outcome;
        self.save()?;
        self.done += 1;
        Ok(Progress::Swept { games: self.done, of: self.jobs(), result })
    }

    fn stage(&self, stage: String) -> Progress {
        Progress::Benching { stage, games: self.done, of: self.jobs() }
    }

    fn save(&self) -> Result<()> {
        self.folder.write(STATE, format!("{:#}\n", serde_json::json!(self.benchmark)))?;
        for (name, text) in self.exports() {
            self.folder.write(name, text)?;
        }
        self.folder.write_report(&self.page()).map(drop)
    }
}

impl Batch for Bench {
    fn jobs(&self) -> usize {
        self.jobs.len()
    }

    fn announcement(&self) -> Progress {
        self.stage("learning and playing".into())
    }

    fn run_here(
        &mut self,
        width: usize,
        python: Option<&Path>,
        progress: &dyn Fn(&Progress),
        stop: &Stop,
    ) -> Result<()> {
        progress(&self.announcement());
        jobs::run_here(&self.jobs.clone(), width, python, stop, |job, message| {
            progress(&match message {
                Message::Stage(stage) => self.stage(format!("{}: {stage}", self.jobs[job].game.id)),
                Message::Answer(outcome) => self.tell(job, outcome)?,
            });
            Ok(())
        })
    }

    fn pack(&self, job: usize) -> Result<String> {
        jobs::pack(&self.jobs[job])
    }

    fn receive(&mut self, job: usize, receipt: Result<&str, &str>) -> Result<Progress> {
        let outcome = match receipt {
            Ok(receipt) => jobs::unpack(&self.jobs[job], receipt)?,
            Err(cause) => self.jobs[job].failed(&Error::Python(cause.to_owned())),
        };
        self.tell(job, outcome)
    }

    fn results(&self) -> (serde_json::Value, String, Page) {
        let mut json = self.to_json();
        json["exports"] = self.exports().into_iter().collect();
        (json, self.benchmark.to_string(), self.page())
    }
}

impl fmt::Display for Bench {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = self.folder.file(REPORT);
        let files = "table.csv, table.md, table.tex and figure.svg";
        writeln!(out, "{}\nThe matches are in {}, beside {files}", self.benchmark, report.display())
    }
}

/// The page of the benchmark in `path`, if that is a benchmark's folder.
pub(crate) fn reopen(path: &Path) -> Option<Result<(Folder, Page)>> {
    path.join(STATE).is_file().then(|| {
        let bench = Bench::reopen(path)?;
        let page = bench.page();
        Ok((bench.folder, page))
    })
}

/// Fails on a game that is wrongly asked for. One that is merely broken costs only its own rows.
fn require_game(job: &BenchJob, python: Option<&Path>, stop: &Stop) -> Result<()> {
    let game = job.game.open(&job.terms.setup, python.map(Path::to_owned), stop);
    match game.and_then(|game| game.require_live("a benchmark")) {
        Err(error @ Error::Usage(_)) => Err(error),
        _ => stop.check(),
    }
}

fn load(folder: &Folder) -> Result<Option<Benchmark>> {
    let read = |bytes: Vec<u8>| {
        let known =
            serde_json::from_slice(&bytes).ok().filter(|it: &Benchmark| it.schema == SCHEMA);
        let problem = "is not a benchmark that this version can read";
        known.ok_or_else(|| foreign(&folder.file(STATE), problem))
    };
    folder.read(STATE)?.map(read).transpose()
}
