//! What comes before search: a first try on few calls, and the action syntax.

use harnesser_base::{Progress, Result, Stop, affinity, seed};
use harnesser_env::{Blind, GameSource};
use harnesser_grammar::ActionSpace;
use harnesser_verify::Candidate;

use super::job::Job;
use crate::search::{Node, Phase, Tree};

/// The most calls of a first try that search can follow.
const MOST_CALLS: u64 = 8_000;
/// With fewer calls than this, search would do worse than a first try that had them all.
const SCARCE_CALLS: u64 = 20_000;
/// The share of a first try's budget after which it plays no more positions for the syntax, and
/// that at which it is cut off.
const SYNTAX_SHARES: [f64; 2] = [0.3, 0.85];

pub(super) struct Opening {
    pub space: ActionSpace,
    pub first_try: Option<FirstTry>,
}

pub(super) struct FirstTry {
    pub candidate: Candidate,
    /// The run's calls to the game by the time that it was written.
    pub calls: u64,
}

impl Job<'_> {
    /// A first try never sees the full syntax. Finding that is the start of its verdict, as it is
    /// of a `check`, and search goes on from there if the verdict fails.
    pub fn open(&self, tree: &Tree) -> Result<Opening> {
        let budget = self.budget();
        let left = budget.calls.as_ref().map_or(u64::MAX, |calls| calls.end);
        let is_only = left < SCARCE_CALLS && !self.settings.uses_model();
        // A run that is resumed with more calls than it has had may learn more from a new try.
        let is_due = tree.iterations() == 0 || is_only && left > self.earlier_calls;
        if !(is_due && self.may_try(tree)) {
            return Ok(Opening { space: self.find_syntax()?, first_try: None });
        }
        let mut stop =
            budget.end_of(if is_only { Phase::TRYING_ONCE } else { Phase::TRYING }, self.stop);
        if !is_only {
            let most = stop.most_calls().min(budget.meter.calls() + MOST_CALLS);
            stop = stop.within(Some(budget.meter.allowance(most)));
        }
        let try_first = || affinity::on_own_core(|| self.try_first(tree, is_only, &stop));
        let (Opening { space: sketch, first_try }, space) = match budget.calls {
            Some(_) => (try_first()?, None),
            None => self.beside_syntax_search(try_first)?,
        };
        if is_only && !sketch.is_empty() {
            return Ok(Opening { space: sketch, first_try });
        }
        let space = space.map_or_else(|| self.find_syntax(), Ok)?;
        // A verdict could miss a rare word that the first try never met.
        let first_try = first_try.filter(|_| sketch.covers(&space));
        let is_cut_short = budget.end_of(Phase::PREPARING, self.stop).is_due() || space.is_empty();
        let space = if is_cut_short && space.size() < sketch.size() { sketch } else { space };
        Ok(Opening { space, first_try })
    }

    /// Finds the syntax while another thread does `work`. The calls count as if that came first.
    fn beside_syntax_search<T: Send>(
        &self,
        work: impl FnOnce() -> Result<T> + Send,
    ) -> Result<(T, Option<ActionSpace>)> {
        // A game is surveyed at its first episode, and those calls are not to go to either by luck.
        self.budget().enter(Phase::TRYING, self.stop);
        self.stop.unless_cut(self.game.start(0))?;
        let game = self.game.branch();
        let beside = Job { game: &game, progress: &|_| {}, ..*self };
        let (done, space) = rayon::join(work, || affinity::on_own_core(|| beside.find_syntax()));
        self.game.merge(game);
        self.budget().enter(Phase::PREPARING_AT_MOST, self.stop);
        Ok((done?, Some(space?)))
    }

    /// Whether the inducer, and nothing else, is to write the run's next checker.
    fn may_try(&self, tree: &Tree) -> bool {
        let settings = self.settings;
        let is_inducers =
            settings.uses_inducer() && settings.mutators.is_empty() && settings.replay.is_none();
        let is_usual =
            !self.plays() && !settings.strategy.uses_tasks() && self.game.log().is_none();
        let is_waiting =
            tree.pending().next().is_some() || tree.nodes().iter().any(Node::awaits_verdict);
        let has_room = self.budget().iterations.is_none_or(|most| tree.iterations() < most);
        is_inducers && is_usual && has_room && !is_waiting && !tree.is_handed_over()
    }

    fn try_first(&self, tree: &Tree, is_only: bool, stop: &Stop) -> Result<Opening> {
        let game = Blind(self.game);
        let seed = seed::derive(self.settings.seed, "first try", tree.iterations());
        (self.progress)(&Progress::FindingSyntax);
        let [soon, at_most] = SYNTAX_SHARES.map(|share| stop.share(share));
        self.game.meter.hold_to(&at_most);
        let space = harnesser_grammar::sketch(&game, &self.settings.examples, seed, &soon)?;
        self.game.meter.hold_to(stop);
        (self.progress)(&Progress::Refining { iteration: tree.iterations() + 1 });
        let learned = harnesser_induce::first_try(&game, &space, seed, is_only, stop);
        Ok(match stop.unless_cut(learned)?.flatten().filter(|it| !tree.holds(&it.0.code)) {
            Some((candidate, space)) => {
                Opening { space, first_try: Some(FirstTry { candidate, calls: self.calls() }) }
            }
            None => Opening { space, first_try: None },
        })
    }
}
