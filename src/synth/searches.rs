//! Which searches a run makes: the inducer's, the model's, one and then the other, or an agent's.

use std::thread;

use harnesser_base::stop::StopReason;
use harnesser_base::{Error, Progress, Result};
use harnesser_env::{Blind, GameSource};
use harnesser_grammar::ActionSpace;
use harnesser_induce::{InducerStyle, Inducers};
use harnesser_llm::ledger::{Ledger, Source};
use harnesser_llm::prompt::Prompts;
use harnesser_sandbox::Sandbox;
use harnesser_verify::{PolicyScorer, Scorer};
use itertools::Itertools;
use strum::VariantArray;

use super::job::Job;
use super::opening::FirstTry;
use super::refiners::{Member, RefinerSet, Seeds};
use crate::Mode;
use crate::play::{Agent, Fallback, Stage, TRIES};
use crate::refine::{Advisor, Author, Brief, ModelAdvisor, ModelRefiner, Seed, Workshop};
use crate::search::strategy::{
    AutoSaddler, BestOfN, Greedy, MStar, Milo, Replay, Strategy, Thompson,
};
use crate::search::{
    Agency, Budget, Checker, Event, LegalRate, Objective, Phase, Search, TaskSampler, Tree,
};
use crate::settings::{Mutator, StrategyName, SynthSettings};

/// More at once would make the tree wide and shallow.
const WIDTH: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Searches<'a> {
    pub job: &'a Job<'a>,
    pub space: &'a ActionSpace,
    pub sandbox: &'a Sandbox,
    pub scorer: &'a Scorer<'a>,
    pub prompts: &'a Prompts,
    pub ledger: &'a Ledger<'a>,
    /// Where the replies of the run's own model come from.
    pub source: &'a Source,
    pub first_try: Option<&'a FirstTry>,
    pub journal: &'a dyn Fn(&Event) -> Result<()>,
}

/// What writes candidates in one search.
enum Writer<'a> {
    Inducer(InducerStyle),
    Model { name: &'a str, source: &'a Source },
}

impl Searches<'_> {
    pub fn run(&self, tree: &mut Tree) -> Result<StopReason> {
        let (settings, budget) = (self.job.settings, self.job.budget());
        let objective = &*self.objective()?;
        settings.mutators.iter().filter_map(Mutator::model).try_for_each(|model| model.check())?;
        let sources = settings.mutators.iter().map(|it| it.model().map(Source::of)).collect_vec();
        let chosen = settings.mutators.iter().zip(&sources).filter_map(|(mutator, source)| {
            Some(match mutator {
                Mutator::Inducer(style) => Writer::Inducer(*style),
                Mutator::Model(model) => {
                    Writer::Model { name: model.name(), source: source.as_ref()? }
                }
            })
        });
        let mut writers = chosen.collect_vec();
        let model = Writer::Model { name: "llm", source: self.source };
        if settings.mode == Mode::Agent {
            let seeds = self.seeds(tree)?;
            writers.extend((writers.is_empty() && settings.uses_model()).then_some(model));
            if !writers.is_empty() {
                return self.search(tree, objective, &writers, Some(&seeds), budget);
            }
            // With nothing to refine them, no match is to be played for a refiner's sake.
            let all = seeds.kinds.len() as u64;
            let iterations = budget.iterations.into_iter().chain([all]).min();
            let reason =
                self.search(tree, objective, &[], Some(&seeds), Budget { iterations, ..budget })?;
            let is_done = reason == StopReason::Iterations && tree.iterations() >= all;
            return Ok(if is_done { StopReason::Exhausted } else { reason });
        } else if !writers.is_empty() {
            return self.search(tree, objective, &writers, None, budget);
        }

        // In a replay, the inducer gets the iterations that came before the first model call.
        let induced = self.source.recorded_parents().into_keys().next();
        let is_models_turn = induced == Some(0) || settings.uses_model() && tree.is_handed_over();
        if settings.uses_inducer() && !is_models_turn {
            let inducers = InducerStyle::VARIANTS.iter().map(|&it| Writer::Inducer(it));
            let styles = if settings.strategy == StrategyName::Milo { inducers.len() } else { 1 };
            let inducers = &inducers.take(styles).collect_vec();
            if !settings.uses_model() {
                return self.search(tree, objective, inducers, None, budget);
            }
            settings.model.iter().try_for_each(|model| model.check())?;
            let half = budget.first_half();
            let half = Budget { iterations: induced.or(half.iterations), ..half };
            if let reason @ (StopReason::Exact | StopReason::Goal) =
                self.search(tree, objective, inducers, None, half)?
            {
                return Ok(reason);
            }
            self.job.stop.check()?;
            let handover = Event::HandedOver { node: tree.chosen() };
            (self.journal)(&handover)?;
            (self.job.progress)(&Progress::HandingOver { node: tree.chosen() });
            tree.tell(handover);
        }
        self.search(tree, objective, &[model], None, budget)
    }

    fn search(
        &self,
        tree: &mut Tree,
        objective: &dyn Objective,
        writers: &[Writer<'_>],
        seeds: Option<&Seeds>,
        budget: Budget,
    ) -> Result<StopReason> {
        let Job { settings, progress, stop, game, .. } = *self.job;
        let (blind, seed) = (Blind(game), settings.seed);
        let has_model = writers.iter().any(|it| matches!(it, Writer::Model { .. }));
        let brief = has_model.then(|| {
            self.sandbox.permit(settings.trusted)?;
            let (SynthSettings { mode, examples, .. }, stop) =
                (settings, budget.enter(Phase::SCORING, stop));
            let brief = Brief::new(self.prompts, *mode, &blind, self.space, examples, seed, &stop)?;
            match mode {
                _ if settings.paper => Ok(brief.plain()),
                Mode::Agent => Ok(brief),
                _ => brief.consulting(&blind, self.scorer, seed, &stop),
            }
        });
        let brief = brief.transpose()?;
        let workshop = brief.as_ref().map(|brief| Workshop {
            brief,
            ledger: self.ledger,
            sandbox: self.sandbox,
            repairs: if settings.paper { 0 } else { Workshop::REPAIRS },
            width: self.width(tree),
        });

        let names = writers.iter().map(Writer::name).collect_vec();
        let advisor =
            ModelAdvisor { source: self.source, ledger: self.ledger, prompts: self.prompts };
        let is_advised = settings.model.is_some() && settings.uses_model();
        let advisor = is_advised.then_some(&advisor as &dyn Advisor);
        let (sampler, sketch) = (self.sampler(), &|task| self.scorer.sketch(task));
        let replay = Replay(self.source.recorded_parents());
        let strategy: &dyn Strategy = match settings.strategy {
            _ if has_model && !replay.0.is_empty() => &replay,
            _ if settings.paper => &Thompson::PAPER,
            StrategyName::Thompson { weight } => &Thompson { weight: weight.into() },
            StrategyName::Greedy => &Greedy,
            StrategyName::BestOfN => &BestOfN,
            StrategyName::Milo => &Milo { sampler, mutators: &names, orchestrator: advisor },
            StrategyName::AutoSaddler => &AutoSaddler { sampler, reflector: advisor },
            StrategyName::MStar => &MStar { sampler, sketch },
        };
        thread::scope(|scope| {
            let members = writers.iter().filter_map(|writer| {
                let member = match writer {
                    Writer::Inducer(style) => Member::Inducer(*style),
                    Writer::Model { source, .. } => {
                        Member::Model(ModelRefiner::new(workshop.as_ref()?, source, scope))
                    }
                };
                Some((writer.name(), member))
            });
            let inducers = Inducers::new(&blind, self.space, seed, settings.mode == Mode::Policy);
            let refiner = &mut RefinerSet { members: members.collect(), inducers, seeds };
            let (journal, trusts_all) = (self.journal, settings.trusted);
            let mut search = Search {
                strategy,
                objective,
                refiner,
                journal,
                progress,
                budget,
                seed,
                trusts_all,
                stop,
            };
            if let Some(FirstTry { candidate, calls }) = self.first_try.filter(|_| !has_model) {
                let author = Author { name: InducerStyle::Usual.to_string(), trusted: true };
                search.open_with(tree, author, candidate.clone(), *calls)?;
            }
            search.run(tree)
        })
    }

    fn width(&self, tree: &Tree) -> usize {
        let settings = self.job.settings;
        let usual = match self.source {
            Source::Model(model) if model.is_concurrent() && !settings.paper => WIDTH,
            Source::Model(_) => 1,
            // Any refinement that a resumed run left in flight may have a stored reply.
            Source::Recording(_) => tree.pending().count().max(1),
        };
        if settings.replay.is_some() { 1 } else { settings.in_flight.unwrap_or(usual) }
    }

    fn sampler(&self) -> TaskSampler {
        let Job { settings, game, .. } = self.job;
        TaskSampler { seed: settings.seed, players: game.facts().players, size: settings.tasks() }
    }

    fn objective(&self) -> Result<Box<dyn Objective + '_>> {
        let Job { settings, stop, .. } = self.job;
        let checker = Checker { scorer: self.scorer, must_list: settings.mode == Mode::Filter };
        let policy = || {
            let stop = self.job.budget().enter(Phase::PREPARING_AT_MOST, stop);
            PolicyScorer::new(self.scorer, &stop)
        };
        Ok(match settings.player() {
            Some(player) => {
                player.check()?;
                let agent =
                    Agent::new(player, TRIES, Fallback::Random, settings.prompts.as_deref())?;
                let Self { ledger, sandbox, .. } = *self;
                let stage = Stage { agent, ledger, sandbox };
                Box::new(Agency { scorer: policy()?, stage, player, sampler: self.sampler() })
            }
            None if settings.mode == Mode::Policy => Box::new(policy()?),
            None if settings.paper => Box::new(LegalRate(checker)),
            None => Box::new(checker),
        })
    }

    /// They are built on the user's checker, or on the one that the run has, or on a new one.
    fn seeds(&self, tree: &Tree) -> Result<Seeds> {
        let settings = self.job.settings;
        let kinds =
            if settings.strategy == StrategyName::MStar { Seed::MEMORIES } else { Seed::USUAL };
        let stored = tree.nodes().iter().find_map(|node| Seed::checker_in(&node.candidate));
        let checker = match (&settings.checker, stored) {
            (Some(given), _) => given.clone(),
            (None, Some(stored)) => stored.to_owned(),
            (None, None) => self.learn_checker()?,
        };
        Ok(Seeds { kinds, checker, is_induced: settings.checker.is_none() })
    }

    /// A search of its own, which leaves nothing in the run but its result.
    fn learn_checker(&self) -> Result<String> {
        (self.job.progress)(&Progress::LearningChecker);
        let settings = &SynthSettings { seed: self.job.settings.seed, ..SynthSettings::default() };
        let job = &Job { settings, progress: &|_| {}, ..*self.job };
        let (inner, mut tree) = (Searches { job, journal: &|_| Ok(()), ..*self }, Tree::default());
        let budget = Budget { iterations: None, ..self.job.budget().first_half().first_half() };
        let inducer = [Writer::Inducer(InducerStyle::Usual)];
        inner.search(&mut tree, &*inner.objective()?, &inducer, None, budget)?;
        let checker = tree.chosen().map(|node| tree.nodes()[node].candidate.code.clone());
        checker.ok_or_else(|| {
            Error::Usage(
                "the inducer learned no checker for the agent: pass one with --checker".into(),
            )
        })
    }
}

impl Writer<'_> {
    fn name(&self) -> String {
        match self {
            Self::Inducer(style) => style.to_string(),
            Self::Model { name, .. } => (*name).to_owned(),
        }
    }
}
