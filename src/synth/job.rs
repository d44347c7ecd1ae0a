//! One call of [`synthesize`](super::synthesize): resume the run, search, and write the results.

use std::cell::Cell;
use std::path::PathBuf;
use std::time::Instant;

use harnesser_base::stop::{Stop, StopReason};
use harnesser_base::text::digest;
use harnesser_base::{Error, Progress, Result, affinity, interpreter};
use harnesser_env::{Blind, GameSource, Metered};
use harnesser_grammar::ActionSpace;
use harnesser_llm::ledger::{Call, Ledger, Limits, Source};
use harnesser_llm::prompt::Prompts;
use harnesser_sandbox::{Code, Sandbox};
use harnesser_verify::Scorer;

use super::opening::Opening;
use super::resuming::Resumed;
use super::searches::Searches;
use crate::Mode;
use crate::report::{Assessment, Cost, NodeSummary, Page, Synthesis};
use crate::search::{Budget, Event, Phase, Tree};
use crate::settings::SynthSettings;
use crate::store::{BLANK_HARNESS, HARNESS, Identity, Run, Spent, Store};

/// The share of an agent's tokens that is kept for its closing verdict, as that of the time is.
const VERDICT_RESERVE: f64 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub game: &'a Metered<'a>,
    pub settings: &'a SynthSettings,
    pub progress: &'a (dyn Fn(&Progress) + Sync),
    pub stop: &'a Stop,
    pub started: Instant,
    /// The run's calls to the game before this command, once the run has been opened.
    pub earlier_calls: u64,
    /// The calls that it took to record the log which stands in for the game, if one does.
    pub recorded_calls: u64,
}

impl<'a> Job<'a> {
    pub fn new(
        game: &'a Metered<'a>,
        settings: &'a SynthSettings,
        progress: &'a (dyn Fn(&Progress) + Sync),
        stop: &'a Stop,
    ) -> Self {
        Self {
            game,
            settings,
            progress,
            stop,
            started: Instant::now(),
            earlier_calls: 0,
            recorded_calls: 0,
        }
    }

    pub fn run(mut self) -> Result<Synthesis> {
        self.settings.validate()?;
        if self.plays() || self.settings.paper {
            self.game.require_live("playing, or the paper's protocol,")?;
        }
        let prompts = Prompts::load(self.settings.prompts.as_deref())?;
        let source = self.source()?;
        let sandbox = Sandbox::new(&interpreter::find(self.settings.python.as_deref())?)?;
        if let Some(checker) = &self.settings.checker {
            sandbox.load(Code { source: checker, trusted: self.settings.trusted })?;
        }
        let Resumed { stored, mut tree, outdated, is_unchecked } = self.resume(&sandbox)?;
        let stored = stored.as_ref();
        self.game.meter.carry_over(self.earlier_calls.max(self.recorded_calls));

        let earlier = stored.map_or_else(Spent::default, |(_, run)| run.spent);
        let spent = || Spent {
            seconds: earlier.seconds + self.started.elapsed().as_secs_f64(),
            environment_calls: self.calls(),
        };
        let record = |event: Option<&Event>| {
            stored.iter().try_for_each(|(store, run)| store.database.record(run, spent(), event))
        };
        let record_call = |call: &Call| {
            stored.iter().try_for_each(|(store, run)| store.database.record_call(run, call))
        };
        let calls = stored.map(|(store, run)| store.database.calls(run)).transpose()?;
        let ledger =
            Ledger::new(self.limits(), calls.unwrap_or_default(), &record_call, self.progress);

        let (mut empty_space, mut shortage) = (None, None);
        let mut search = || {
            if is_unchecked {
                return Ok(self.budget().end_of(Phase::PREPARING, self.stop).reason());
            } else if tree.exact().is_some() {
                return Ok(StopReason::Exact);
            }
            let Opening { space, first_try } = self.open(&tree)?;
            if space.is_empty() {
                let preparing = self.budget().end_of(Phase::PREPARING, self.stop);
                shortage = preparing.is_due().then(|| preparing.reason());
                empty_space = Some(space.clone());
            }
            let has_judged = Cell::new(false);
            let searches = Searches {
                job: &self,
                space: &space,
                sandbox: &sandbox,
                scorer: &Scorer::new(self.game, &space, &sandbox, self.settings.seed)
                    .reporting_to(self.progress),
                prompts: &prompts,
                ledger: &ledger,
                source: &source,
                first_try: first_try.as_ref(),
                journal: &|event| {
                    has_judged.update(|it| it || matches!(event, Event::Judged { .. }));
                    record(Some(event))
                },
            };
            // Only a model can write a checker without the syntax, and none can measure a player.
            let needs_syntax = !self.settings.uses_model() || self.plays();
            let stopped = match shortage.filter(|_| needs_syntax) {
                Some(reason) => reason,
                None => self
                    .stop
                    .unless_cut(searches.run(&mut tree))?
                    .unwrap_or_else(|| self.budget().end_of(Phase::PREPARING, self.stop).reason()),
            };
            if let Some(stored) = stored.filter(|_| has_judged.get() || tree.nodes().is_empty()) {
                affinity::on_own_core(|| self.record_trace(stored, &tree, &space, &sandbox))?;
            }
            Ok(stopped)
        };
        let searched = search();
        record(None)?;
        stored.iter().try_for_each(|(store, _)| store.close_tally())?;
        let (Spent { seconds, environment_calls }, bill) = (spent(), ledger.bill());
        let cost = Cost { seconds, environment_calls, tokens: bill.usage.tokens() };
        let stopped = match searched {
            Err(Error::Model(why)) => {
                return Err(Error::Model(why + &self.salvage(stored, &tree, cost)?));
            }
            Err(Error::Harness(why)) => {
                let kept = self.salvage(stored, &tree, cost)?;
                return Err(Error::Harness(why.reworded(|why| format!("{why}{kept}"))));
            }
            // A harness that is there already may have a verdict, and the best so far has none.
            Err(Error::Interrupted) => {
                let empty = stored.filter(|(store, _)| !store.folder.file(HARNESS).exists());
                return self.salvage(empty, &tree, cost).and(Err(Error::Interrupted));
            }
            Ok(StopReason::Exact) if self.game.log().is_some() => StopReason::Goal,
            other => other?,
        };

        let mut assessment =
            Assessment::of_tree(&self.game.facts().name, &tree).with_findings_of(self.game);
        if let Some(space) = empty_space.filter(|_| !assessment.meets_goal()) {
            assessment.blame_syntax(&space, shortage);
        }
        if is_unchecked {
            assessment.doubt(stopped);
        }
        let chosen = tree.chosen().or(tree.best()).map(|id| &tree.nodes()[id]);
        let source = chosen.map_or(BLANK_HARNESS, |node| &node.candidate.code);
        let page = Page::of_run(&assessment, &tree, cost);
        let written = stored.map(|stored| write(stored, source, &page)).transpose()?;
        assessment.seconds = self.started.elapsed().as_secs_f64();
        assessment.environment_calls = environment_calls;
        let (harness, report) = written.unzip();
        Ok(Synthesis {
            assessment,
            learning_calls: tree.learning_calls().unwrap_or(environment_calls),
            iterations: tree.iterations(),
            failed_iterations: tree.failures().count() as u64,
            model_calls: bill.calls,
            tokens: cost.tokens,
            cost: bill.cost,
            stopped,
            outdated,
            run_seconds: spent().seconds,
            harness,
            report,
            source: source.to_owned(),
            induced: chosen.is_none_or(|node| node.origin.author.trusted),
            page,
            nodes: NodeSummary::of_tree(&tree),
        })
    }

    pub fn identity(&self) -> Identity<'_> {
        let (facts, settings) = (self.game.facts(), self.settings);
        Identity {
            fingerprint: &facts.fingerprint,
            players: facts.players,
            mode: settings.mode.to_string(),
            strategy: if settings.paper { "paper".into() } else { settings.strategy.to_string() },
            seed: settings.seed,
            examples: &settings.examples,
            agent: settings.player().map(|player| {
                let checker = settings.checker.as_deref().unwrap_or_default();
                digest(&(player.fingerprint() + checker))
            }),
            tasks: (settings.player().is_some() || settings.strategy.uses_tasks())
                .then(|| settings.tasks()),
            edition: 0,
        }
    }

    /// With neither a model nor a run to replay, only the run's own stored replies are left.
    fn source(&self) -> Result<Source> {
        Ok(match (&self.settings.model, &self.settings.replay) {
            (Some(model), _) => Source::of(model),
            (None, Some(folder)) => Source::recording(Store::calls_in(folder, &self.identity())?),
            (None, None) => Source::Recording(Vec::new()),
        })
    }

    fn limits(&self) -> Limits {
        let SynthSettings { token_budget, cost_budget, mode, .. } = *self.settings;
        let reserve = if mode == Mode::Agent { VERDICT_RESERVE } else { 0.0 };
        Limits { tokens: token_budget, cost: cost_budget, reserve }
    }

    pub fn budget(&self) -> Budget {
        let (time, iterations) = (self.settings.time(), self.settings.iterations());
        let left = self.settings.call_budget.map(|most| most.saturating_sub(self.earlier_calls));
        let (calls, meter) = (left.map(|left| 0..left), self.game.meter.clone());
        Budget { started: self.started, time, iterations, calls, meter }
    }

    /// The run's calls to the game, over all its commands.
    pub fn calls(&self) -> u64 {
        self.earlier_calls.max(self.recorded_calls) + self.game.meter.calls()
    }

    /// Whether its harness is measured by matches.
    pub fn plays(&self) -> bool {
        matches!(self.settings.mode, Mode::Policy | Mode::Agent)
    }

    pub fn find_syntax(&self) -> Result<ActionSpace> {
        (self.progress)(&Progress::FindingSyntax);
        self.budget().enter(Phase::PREPARING_AT_MOST, self.stop);
        let (game, stop) = (Blind(self.game), self.budget().end_of(Phase::PREPARING, self.stop));
        let SynthSettings { examples, seed, .. } = self.settings;
        let space = harnesser_grammar::discover(&game, examples, *seed, &stop)?;
        if self.plays() { harnesser_grammar::widen(&game, space, *seed, &stop) } else { Ok(space) }
    }

    /// Writes the best harness so far, when the search cannot go on, and says what is kept.
    fn salvage(&self, stored: Option<&(Store, Run)>, tree: &Tree, cost: Cost) -> Result<String> {
        let Some(stored) = stored else { return Ok(String::new()) };
        let mut kept = "\nThe run is kept, and the same command resumes it".to_owned();
        if let Some(node) = tree.chosen().or(tree.best()) {
            let assessment =
                Assessment::of_tree(&self.game.facts().name, tree).with_findings_of(self.game);
            let page = Page::of_run(&assessment, tree, cost);
            let (harness, _) = write(stored, &tree.nodes()[node].candidate.code, &page)?;
            kept += &format!(". The best harness so far is {}", harness.display());
        }
        Ok(kept)
    }
}

/// Writes the harness and the report, and gives their paths.
fn write((store, run): &(Store, Run), source: &str, page: &Page) -> Result<(PathBuf, PathBuf)> {
    Ok((store.write_harness(run, source)?, store.write_report(page)?))
}
