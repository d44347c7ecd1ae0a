//! The two entry points that the command line and the Python package share.

use std::time::Instant;

use crate::env::{Blind, Counted, GameSource};
use crate::induce::Inducer;
use crate::progress::Progress;
use crate::refine::Refiner;
use crate::report::{self, Assessment, Synthesis};
use crate::sandbox::Sandbox;
use crate::score::{Effort, Scorer};
use crate::search::{Budget, Checker, Event, Search, StopReason, Strategy, Thompson, Tree};
use crate::settings::{CheckSettings, Mode, StrategyName, SynthSettings};
use crate::stop::Stop;
use crate::store::{BLANK_HARNESS, Identity, Run, Spent, Store};
use crate::syntax::{self, ActionSpace};
use crate::{Error, Result, interpreter, seed};

/// Writes a harness for `game`, and gives it a verdict on fresh seeds.
///
/// Falling short of `exact` is a result, not an error. With [`SynthSettings::out`] set, a call
/// that failed, was interrupted or ran out of budget carries on when it is made again.
pub fn synthesize(
    game: &dyn GameSource,
    settings: &SynthSettings,
    progress: &(dyn Fn(&Progress) + Sync),
    stop: &Stop,
) -> Result<Synthesis> {
    let game = Counted::new(game);
    let job = Job { game: &game, settings, progress, stop, started: Instant::now() };
    on_threads(settings.threads, || job.run())
}

/// Gives the harness whose source is `code` a verdict on `game`.
pub fn check(
    game: &dyn GameSource,
    code: &str,
    settings: &CheckSettings,
    stop: &Stop,
) -> Result<Assessment> {
    let started = Instant::now();
    let game = Counted::new(game);
    on_threads(settings.threads, || {
        let sandbox = Sandbox::new(&interpreter::find(settings.python.as_deref())?)?;
        let space = syntax::discover(&Blind(&game), &settings.examples, settings.seed, stop)?;
        let effort = Effort { steps: settings.steps, probes: settings.probes, ..Effort::default() };
        // Its own stream of seeds: a run's later nodes have learned from its early verdicts.
        let scorer = Scorer::new(&game, &space, &sandbox, seed::derive(settings.seed, "check", 0));
        let verdict = scorer.verdict(code, settings.trusted, 0, effort, stop)?;
        stop.check()?;
        Ok(Assessment {
            seconds: started.elapsed().as_secs_f64(),
            environment_calls: game.calls(),
            ..Assessment::of_verdict(&game.facts().name, &verdict)
        })
    })
}

fn on_threads<T: Send>(
    threads: Option<usize>,
    work: impl FnOnce() -> Result<T> + Send,
) -> Result<T> {
    const MOST: usize = 1024;
    if threads.is_some_and(|threads| !(1..=MOST).contains(&threads)) {
        return Err(Error::Usage(format!("the number of threads must be from 1 to {MOST}")));
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    pool.map_err(|error| Error::Usage(format!("cannot start the threads: {error}")))?.install(work)
}

/// One call of [`synthesize`].
struct Job<'a> {
    game: &'a Counted<'a>,
    settings: &'a SynthSettings,
    progress: &'a (dyn Fn(&Progress) + Sync),
    stop: &'a Stop,
    started: Instant,
}

impl Job<'_> {
    fn run(&self) -> Result<Synthesis> {
        let sandbox = Sandbox::new(&interpreter::find(self.settings.python.as_deref())?)?;
        let (stored, mut tree) = self.resume()?;
        let earlier = stored.as_ref().map_or_else(Spent::default, |(_, run)| run.spent);
        let spent = || Spent {
            seconds: earlier.seconds + self.started.elapsed().as_secs_f64(),
            environment_calls: earlier.environment_calls + self.game.calls(),
        };
        let record = |event: Option<&Event>| {
            stored.iter().try_for_each(|(store, run)| store.database.record(run, spent(), event))
        };

        let (mut stopped, mut empty_space) = (StopReason::Exact, None);
        if tree.exact().is_none() {
            let space = self.find_syntax()?;
            empty_space = space.is_empty().then(|| space.clone());
            stopped = self.search(&space, &sandbox, &mut tree, &mut |event| record(Some(event)))?;
            record(None)?;
        }

        let mut assessment = Assessment::of_tree(&self.game.facts().name, &tree);
        if let Some(space) = empty_space {
            assessment.blame_syntax(&space);
        }
        let source = tree.chosen().map_or(BLANK_HARNESS, |id| &tree.nodes()[id].candidate.code);
        let (mut harness, mut report) = (None, None);
        if let Some((store, run)) = &stored {
            harness = Some(store.write_harness(run, source)?);
            report = Some(store.write_report(&report::html(&assessment, &tree))?);
        }
        assessment.seconds = self.started.elapsed().as_secs_f64();
        assessment.environment_calls = spent().environment_calls;
        Ok(Synthesis {
            assessment,
            iterations: tree.iterations(),
            tokens: 0,
            stopped,
            run_seconds: spent().seconds,
            harness,
            report,
            source: source.to_owned(),
        })
    }

    fn resume(&self) -> Result<(Option<(Store, Run)>, Tree)> {
        let Some(out) = &self.settings.out else { return Ok((None, Tree::default())) };
        let facts = self.game.facts();
        let identity = Identity {
            fingerprint: &facts.fingerprint,
            players: facts.players,
            mode: self.settings.mode.name(),
            strategy: self.settings.strategy.name(),
            seed: self.settings.seed,
            examples: &self.settings.examples,
        };
        let store = Store::open(out)?;
        let (run, displaces) = store.begin(&facts.name, &identity)?;
        let tree = store.database.tree(&run)?;
        if tree.iterations() > 0 {
            (self.progress)(&Progress::Resumed { iterations: tree.iterations() });
        } else if displaces {
            (self.progress)(&Progress::StartedAfresh);
        }
        Ok((Some((store, run)), tree))
    }

    fn budget(&self) -> Budget {
        let SynthSettings { time, iterations, .. } = *self.settings;
        Budget { started: self.started, time, iterations }
    }

    fn find_syntax(&self) -> Result<ActionSpace> {
        (self.progress)(&Progress::FindingSyntax);
        let stop = self.stop.by(self.budget().preparation_deadline());
        syntax::discover(&Blind(self.game), &self.settings.examples, self.settings.seed, &stop)
    }

    fn search(
        &self,
        space: &ActionSpace,
        sandbox: &Sandbox,
        tree: &mut Tree,
        journal: &mut dyn FnMut(&Event) -> Result<()>,
    ) -> Result<StopReason> {
        let SynthSettings { mode, strategy, seed, .. } = *self.settings;
        let strategy: &dyn Strategy = match strategy {
            StrategyName::Thompson => &Thompson,
        };
        let scorer = Scorer::new(self.game, space, sandbox, seed);
        let blind = Blind(self.game);
        let refiner: &mut dyn Refiner = &mut Inducer::new(&blind, space, seed);
        let mut search = Search {
            strategy,
            objective: &Checker { scorer, must_list: mode == Mode::Filter },
            refiner,
            journal,
            progress: self.progress,
            budget: self.budget(),
            seed,
            stop: self.stop,
        };
        search.run(tree)
    }
}
