//! Which searches a run makes: the inducer's, the model's, or one and then the other.

use std::thread;

use super::job::Job;
use crate::Result;
use crate::env::Blind;
use crate::induce::{Inducer, Strategist};
use crate::prompt::Prompts;
use crate::refine::{Brief, Ledger, ModelRefiner, Refiner, Workshop};
use crate::sandbox::Sandbox;
use crate::score::{PolicyScorer, Scorer};
use crate::search::{
    Budget, Checker, Event, LegalRate, Objective, Replay, Search, Strategy, Thompson, Tree,
};
use crate::settings::{Mode, StrategyName};
use crate::stop::StopReason;
use crate::syntax::ActionSpace;

const REPAIRS: u32 = 3;

pub(super) struct Searches<'a> {
    pub job: &'a Job<'a>,
    pub space: &'a ActionSpace,
    pub sandbox: &'a Sandbox,
    pub scorer: &'a Scorer<'a>,
    pub journal: &'a dyn Fn(&Event) -> Result<()>,
}

impl Searches<'_> {
    pub fn run(
        &self,
        tree: &mut Tree,
        ledger: &Ledger<'_>,
        prompts: Prompts,
    ) -> Result<StopReason> {
        let (settings, budget) = (self.job.settings, self.job.budget());
        let objective = self.objective()?;
        let blind = Blind(self.job.game);
        let thompson = match settings.strategy {
            StrategyName::Thompson if settings.paper => &Thompson::PAPER,
            StrategyName::Thompson => &Thompson::USUAL,
        };
        let replay = Replay(ledger.recorded_parents());
        // In a replay, the inducer gets the iterations that came before the first model call.
        let induced = replay.0.keys().next().copied();
        let is_models_turn = induced == Some(0) || settings.uses_model() && tree.is_handed_over();
        if settings.uses_inducer() && !is_models_turn {
            let mut inducer: Box<dyn Refiner> = match settings.mode {
                Mode::Policy => Box::new(Strategist::new(&blind, self.space, settings.seed)),
                _ => Box::new(Inducer::new(&blind, self.space, settings.seed)),
            };
            if !settings.uses_model() {
                return self.search(thompson, &*objective, &mut *inducer, budget).run(tree);
            }
            settings.model.iter().try_for_each(|model| model.check())?;
            let half = budget.first_half();
            let half = Budget { iterations: induced.or(half.iterations), ..half };
            let mut search = self.search(thompson, &*objective, &mut *inducer, half);
            if let reason @ (StopReason::Exact | StopReason::Goal) = search.run(tree)? {
                return Ok(reason);
            }
            search.tell(tree, Event::HandedOver { node: tree.chosen() })?;
        }

        self.sandbox.permit(settings.trusted)?;
        let (mode, examples) = (settings.mode, &settings.examples);
        let brief = Brief::new(prompts, mode, &blind, self.space, examples, settings.seed)?;
        let repairs = if settings.paper { 0 } else { REPAIRS };
        let workshop = Workshop::new(brief, ledger, self.sandbox, repairs, self.job.progress);
        let strategy: &dyn Strategy = if induced.is_some() { &replay } else { thompson };
        thread::scope(|scope| {
            let mut refiner = ModelRefiner::new(&workshop, scope);
            self.search(strategy, &*objective, &mut refiner, budget).run(tree)
        })
    }

    fn objective(&self) -> Result<Box<dyn Objective + '_>> {
        let Job { settings, stop, .. } = self.job;
        let checker = Checker { scorer: self.scorer, must_list: settings.mode == Mode::Filter };
        Ok(match settings.mode {
            Mode::Policy => {
                let stop = stop.by(self.job.budget().preparation_deadline());
                Box::new(PolicyScorer::new(self.scorer, &stop)?)
            }
            _ if settings.paper => Box::new(LegalRate(checker)),
            _ => Box::new(checker),
        })
    }

    fn search<'s>(
        &'s self,
        strategy: &'s dyn Strategy,
        objective: &'s dyn Objective,
        refiner: &'s mut dyn Refiner,
        budget: Budget,
    ) -> Search<'s> {
        let Job { settings, progress, stop, .. } = *self.job;
        let (journal, seed, trusts_all) = (self.journal, settings.seed, settings.trusted);
        Search { strategy, objective, refiner, journal, progress, budget, seed, trusts_all, stop }
    }
}
