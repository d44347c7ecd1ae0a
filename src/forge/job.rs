//! One call of [`forge`](super::forge): resume the run, do its stages, and write the results.

use std::time::Instant;

use harnesser_base::text::{count, digest};
use harnesser_base::{Error, Progress, Result, Stop, interpreter};
use harnesser_env::{Blind, GameSource};
use harnesser_llm::ledger::{Call, Ledger, Limits, Source};
use harnesser_llm::model::{Local, Model};
use harnesser_llm::prompt::Prompts;
use harnesser_sandbox::{Code, Sandbox};
use harnesser_verify::{PolicyScorer, Scorer};
use serde_json::json;

use super::candidates::Rewriter;
use super::checkpoints::Checkpoints;
use super::comparison::{Comparison, compare};
use super::outcome::{Chronicle, Forging};
use super::rounds::Rounds;
use super::stages::Stages;
use super::{ForgeSettings, foundation};
use crate::play::{Agent, Fallback, Scaffold, Stage, TRIES};
use crate::refine::{Brief, Workshop};
use crate::report::SCHEMA;
use crate::store::{Identity, Run, Spent, Store};
use crate::{Mode, Page};

/// The stage under which the latest result is kept.
const RESULT: &str = "result";
const UNFINISHED: &str = "The run stopped before its end: the same command carries on.";
/// Of their shares of the time, beside those of the rounds.
const FOUNDATION_WEIGHT: f64 = 1.5;
const COMPARISON_WEIGHT: f64 = 6.0;

pub(super) struct Job<'a> {
    pub game: &'a dyn GameSource,
    pub settings: &'a ForgeSettings,
    pub base: &'a Local,
    pub progress: &'a (dyn Fn(&Progress) + Sync),
    pub stop: &'a Stop,
    pub started: Instant,
}

/// The page of the run's latest result, if it is a forging that has one.
pub(crate) fn page(store: &Store, run: &Run) -> Result<Option<Page>> {
    Ok(store.database.stage(run, RESULT)?.as_ref().map(Forging::page))
}

impl Job<'_> {
    pub fn run(&self) -> Result<Forging> {
        let Self { settings, progress, stop, .. } = *self;
        let prompts = &Prompts::load(settings.prompts.as_deref())?;
        let sandbox = &Sandbox::new(&interpreter::find(None)?)?;
        if let Some(checker) = &settings.checker {
            Scaffold::of(
                &sandbox.load(Code { source: checker, trusted: settings.trusted })?.into(),
            )?;
        }
        settings.model.iter().try_for_each(|_| sandbox.permit(settings.trusted))?;
        let store = &Store::open(&settings.out)?;
        Checkpoints::refuse_edits(store)?;
        progress(&Progress::Forging { stage: "loading the model".into(), done: 0, of: 0 });
        self.in_time(self.base.load(stop))?;

        let (run, displaces) = &store.begin(&self.game.facts().name, &self.identity(prompts)?)?;
        if *displaces {
            progress(&Progress::StartedAfresh);
        }
        let record = |call: &Call| {
            store.database.record_call(run, call)?;
            call.reply.iter().try_for_each(|_| store.database.record(run, self.spent(run), None))
        };
        let ledger = &Ledger::new(Limits::default(), store.database.calls(run)?, &record, progress);
        let weight = FOUNDATION_WEIGHT + Rounds::weight(settings.rounds) + COMPARISON_WEIGHT;
        let stages = &Stages { store, run, progress, stop, weight: weight.into() };
        let (checkpoints, mut chronicle) = (Checkpoints { store, run }, Chronicle::default());
        let earlier: Option<Forging> = store.database.stage(run, RESULT)?;
        if earlier.is_none() {
            self.keep(checkpoints, &self.result(run, &chronicle, None, ledger))?;
        }

        let worked = self.work(stages, checkpoints, sandbox, prompts, ledger, &mut chronicle);
        let comparison = self.in_time(worked);
        let finished = comparison.as_ref().ok().and_then(Option::as_ref);
        let mut result = self.result(run, &chronicle, finished, ledger);
        let earlier = earlier.filter(|it| it.headway() > result.headway());
        let kept = match earlier.filter(|_| !result.is_finished && !displaces) {
            // A call that got no further takes nothing away.
            Some(earlier) => self.keep(checkpoints, &earlier).map(|mut earlier| {
                earlier.warnings.retain(|it| it != UNFINISHED);
                earlier.warnings.push(UNFINISHED.into());
                Forging { is_finished: false, ..earlier }
            }),
            // Even after a failure, so that the best pair so far is not left to be dug out.
            None => self
                .publish(checkpoints, &chronicle, &mut result)
                .and_then(|()| self.keep(checkpoints, &result)),
        };
        match comparison {
            Err(Error::Model(why)) => {
                Err(Error::Model(why + "\nThe run is kept, and the same command resumes it"))
            }
            other => other.and(kept),
        }
    }

    fn work(
        &self,
        stages: &Stages<'_>,
        checkpoints: Checkpoints<'_>,
        sandbox: &Sandbox,
        prompts: &Prompts,
        ledger: &Ledger<'_>,
        chronicle: &mut Chronicle,
    ) -> Result<Comparison> {
        let Self { game, settings, base, progress, stop, .. } = *self;
        let (blind, seed, examples) = (&Blind(game), settings.seed, &settings.examples);
        progress(&Progress::FindingSyntax);
        let space = harnesser_grammar::discover(blind, examples, seed, stop)?;
        let space = &harnesser_grammar::widen(blind, space, seed, stop)?;
        if stop.is_due() {
            return Err(Error::Interrupted);
        }
        let scorer = Scorer::new(game, space, sandbox, seed);
        let scorer = &PolicyScorer::new(&scorer, stop)?;
        let foundation = foundation::lay(game, settings, stages, checkpoints, FOUNDATION_WEIGHT)?;
        chronicle.caveat.clone_from(&foundation.caveat);

        // What the policy plays in a failed try's place is what the adapter is to learn.
        let agent =
            Agent::new(&base.model(), TRIES, Fallback::Policy, settings.prompts.as_deref())?;
        let brief = || Brief::new(prompts, Mode::Agent, blind, space, examples, seed, self.stop);
        let brief = settings.model.as_ref().map(|_| brief()).transpose()?;
        let rewriter = brief.as_ref().zip(settings.model.as_ref()).map(|(brief, model)| Rewriter {
            workshop: Workshop { brief, ledger, sandbox, repairs: Workshop::REPAIRS, width: 1 },
            source: Source::of(model),
            progress,
        });
        let rounds = Rounds {
            settings,
            base,
            scorer,
            stage: &Stage { agent, ledger, sandbox },
            rewriter: rewriter.as_ref(),
            stages,
            checkpoints,
            players: game.facts().players,
        };
        rounds.run(&foundation, chronicle)?;
        compare(game, settings, stages, checkpoints, base, &chronicle.leaders)
    }

    /// Nothing if the deadline cut the work short.
    fn in_time<T>(&self, work: Result<T>) -> Result<Option<T>> {
        match work {
            Err(Error::Interrupted) => self.stop.check().map(|()| None),
            other => other.map(Some),
        }
    }

    fn identity(&self, prompts: &Prompts) -> Result<Identity<'_>> {
        let (facts, settings) = (self.game.facts(), self.settings);
        let (player, prompts) = (self.base.model().fingerprint(), prompts.for_play());
        let agent = json!([player, prompts, settings.checker, settings.learning_rate]);
        let rewriter = settings.model.as_ref().map(Model::fingerprint).unwrap_or_default();
        self.game.start(0)?.observe()?;
        let data: String = self.game.data_files(&[])?.into_values().collect();
        Ok(Identity {
            fingerprint: &facts.fingerprint,
            players: facts.players,
            mode: Mode::Agent.to_string(),
            strategy: "forge".into(),
            seed: settings.seed,
            examples: &settings.examples,
            agent: Some(digest(&format!("{agent}{rewriter}{data}"))),
            tasks: Some(settings.tasks),
            edition: 0,
        })
    }

    fn spent(&self, run: &Run) -> Spent {
        Spent { seconds: run.spent.seconds + self.started.elapsed().as_secs_f64(), ..run.spent }
    }

    fn result(
        &self,
        run: &Run,
        chronicle: &Chronicle,
        comparison: Option<&Comparison>,
        ledger: &Ledger<'_>,
    ) -> Forging {
        let is_finished = comparison.is_some();
        let untrained = chronicle.survivors.iter().filter(|it| it.training.is_none());
        let hurried = (chronicle.hurried > 0).then(|| {
            let stages = count(chronicle.hurried as u64, "stage");
            format!(
                "To fit --time, {stages} did less than usual. More --rounds build on the result."
            )
        });
        let unplayed = comparison.filter(|it| it.unplayed > 0).map(|Comparison { unplayed, .. }| {
            format!("Time left {unplayed} of the comparison's matches unplayed: the same command plays them.")
        });
        Forging {
            schema: SCHEMA,
            game: self.game.facts().name.clone(),
            base_model: self.base.base().to_owned(),
            rounds: chronicle.rounds,
            is_finished,
            best: chronicle.leaders.first().map(|pair| pair.name.clone()),
            agents: comparison.map(|it| it.agents.clone()).unwrap_or_default(),
            gains: comparison.map(|it| it.gains.clone()).unwrap_or_default(),
            briefs: chronicle.briefs.clone(),
            candidates: chronicle.candidates.clone(),
            survivors: chronicle.survivors.clone(),
            warnings: (chronicle.caveat.iter().cloned())
                .chain(untrained.map(|it| it.account() + "."))
                .chain(hurried)
                .chain(unplayed)
                .chain((!is_finished).then(|| UNFINISHED.into()))
                .collect(),
            tokens: ledger.bill().usage.tokens(),
            run_seconds: self.spent(run).seconds,
            harness: None,
            adapter: None,
            examples: None,
            report: None,
            model: None,
            induced: chronicle.leaders.iter().take(1).all(|pair| pair.is_induced),
        }
    }

    fn publish(
        &self,
        checkpoints: Checkpoints<'_>,
        chronicle: &Chronicle,
        result: &mut Forging,
    ) -> Result<()> {
        let Some(best) = chronicle.leaders.first() else { return Ok(()) };
        let files =
            checkpoints.publish(best, &checkpoints.player(self.base, best.adapter.as_deref())?)?;
        result.model = Some(self.base.description(files.adapter.as_deref()));
        (result.harness, result.examples) = (Some(files.harness), Some(files.examples));
        result.adapter = files.adapter;
        Ok(())
    }

    /// Stores the result, and gives it back with the path of its report.
    fn keep(
        &self,
        Checkpoints { store, run }: Checkpoints<'_>,
        result: &Forging,
    ) -> Result<Forging> {
        store.database.record(run, self.spent(run), None)?;
        store.database.record_stage(run, RESULT, result)?;
        Ok(Forging { report: Some(store.write_report(&result.page())?), ..result.clone() })
    }
}
