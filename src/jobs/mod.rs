//! Work on many games, a job for each: in a process on this machine, or on an executor's worker.
//!
//! It is public only for the Python package, which hands the jobs to executors.

mod game;
mod list;
mod process;
mod remote_job;
pub(crate) mod suite;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use harnesser_base::{Error, Progress, Result, Stop, interpreter};
use harnesser_env::Pickled;
use harnesser_llm::model::Model;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::game::{Game, Setup};
pub use self::list::{games_in, games_of};
pub(crate) use self::process::serve;
pub(crate) use self::remote_job::{Sent, is_of_a_run, pack, unpack};
use crate::Page;

/// What the Python package adds when the command is `python -m harnesser`.
pub struct Package {
    /// Harnesses and Python games run on it, and jobs are started through it.
    pub python: PathBuf,
    pub unpickle_model: fn(&Pickled) -> Result<Model>,
}

/// A command's jobs under way. It holds its folder, and saves each result as soon as it is told.
pub trait Batch: Send {
    fn jobs(&self) -> usize;

    /// What to show before the first result.
    fn announcement(&self) -> Progress;

    /// Runs every job in a process on this machine, `width` at once.
    ///
    /// Pass `python` if this program is the Python package.
    fn run_here(
        &mut self,
        width: usize,
        python: Option<&Path>,
        progress: &dyn Fn(&Progress),
        stop: &Stop,
    ) -> Result<()>;

    /// The job numbered `job`, for [`work_on`](crate::work_on) to do anywhere.
    fn pack(&self, job: usize) -> Result<String>;

    /// Takes in what `work_on` gave for `job`, or why it gave nothing.
    fn receive(&mut self, job: usize, receipt: Result<&str, &str>) -> Result<Progress>;

    /// The results so far as JSON, as text and as a page.
    fn results(&self) -> (serde_json::Value, String, Page);
}

/// The work on one game.
pub(crate) trait Job: Clone + Send + Sync + Serialize + DeserializeOwned {
    type Answer: Send + Serialize + DeserializeOwned;

    /// The hidden subcommand that calls [`serve`].
    const COMMAND: &str;
    /// The folders within [`Self::out`] that it works in, each with the file that marks it.
    const FOLDERS: &[(&str, &str)];

    fn game(&self) -> &Game;

    fn out(&self) -> &Path;

    /// The same job, with the game's file and the folder elsewhere.
    fn moved(self, game: Game, out: PathBuf) -> Self;

    /// Whether a file of this name in one of its folders goes with it to a worker and back.
    fn travels(name: &str) -> bool;

    /// How long it may work before its next message.
    fn time(&self, has_answered: bool) -> Duration;

    /// Each answer that it tells is better than the last.
    fn work(
        &self,
        package: Option<&Package>,
        tell: &(dyn Fn(Message<Self::Answer>) + Sync),
        stop: &Stop,
    ) -> Result<()>;

    fn failed(&self, error: &Error) -> Self::Answer;

    /// The parts of an answer that may name a path.
    fn complaints(answer: &mut Self::Answer) -> &mut [String];
}

/// What a job tells its command.
#[derive(Serialize, Deserialize)]
pub(crate) enum Message<A> {
    /// What it is doing now.
    Stage(String),
    Answer(A),
}

/// Runs each job in a process, and gives `listen` its number with its stages and its last answer.
pub(crate) fn run_here<J: Job>(
    jobs: &[J],
    width: usize,
    python: Option<&Path>,
    stop: &Stop,
    mut listen: impl FnMut(usize, Message<J::Answer>) -> Result<()>,
) -> Result<()> {
    interpreter::find(python)?;
    let queue = Mutex::new(jobs.iter().enumerate());
    let next = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        // Leaving early ends the games that are still running.
        let (alive, (sender, messages)) = (Arc::default(), mpsc::channel());
        for _ in 0..width.min(jobs.len()) {
            let (sender, stop) = (sender.clone(), stop.while_alive(&alive));
            scope.spawn(move || {
                std::iter::from_fn(next).all(|(number, job)| {
                    let on_stage = |stage| drop(sender.send((number, Message::Stage(stage))));
                    process::spawn(job, python, &on_stage, &stop)
                        .is_ok_and(|answer| sender.send((number, Message::Answer(answer))).is_ok())
                })
            });
        }
        drop(sender);
        for (number, message) in messages {
            listen(number, message)?;
        }
        stop.check()
    })
}

/// A job's threads if the caller names none: `width` jobs share the cores, or on an executor each
/// has one.
pub(crate) fn usual_threads(width: Option<usize>, on_executor: bool) -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    if on_executor { 1 } else { cores.div_ceil(width.unwrap_or(1)) }
}
