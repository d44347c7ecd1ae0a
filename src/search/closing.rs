//! Verdicts, and picking the node that a search ends on.

use harnesser_base::{Progress, Result, Stop};
use harnesser_llm::ledger::Purpose;
use harnesser_verify::{Candidate, Effort, Score, Status, Until, VERDICT_VERSION, Verdict};

use super::{Event, Node, NodeId, Order, Origin, Phase, Search, Tree};
use crate::refine::Author;

/// How many of the best nodes are auditioned.
const FINALISTS: usize = 4;

impl Search<'_> {
    /// Gives a verdict to a node that has made no mistake so far.
    pub(super) fn examine(&mut self, tree: &mut Tree, node: NodeId) -> Result<()> {
        // Tasks leave the bank out, and it may well condemn the node at far less cost.
        let has_only_met_tasks = tree.nodes()[node].has_only_met_tasks();
        if has_only_met_tasks && self.objective.uses_bank() && !tree.bank().is_empty() {
            self.rescore(tree, node, &self.enter(Phase::JUDGING))?;
        }
        if tree.nodes()[node].awaits_verdict() {
            self.judge(tree, node, Until::Mistake)
        } else {
            Ok(())
        }
    }

    /// Replaces the withdrawn verdicts that may have ended the search, before it goes on.
    pub(super) fn judge_again(&mut self, tree: &mut Tree) -> Result<()> {
        while self.winner(tree).is_none()
            && let Some(node) = tree.nodes().iter().rposition(Node::is_owed_verdict)
        {
            self.judge(tree, node, Until::Mistake)?;
        }
        Ok(())
    }

    /// A node's round is its id: no other node meets its seeds, and it was written before they were.
    fn judge(&mut self, tree: &mut Tree, node: NodeId, until: Until) -> Result<()> {
        self.judge_since(self.budget.meter.total(), tree, node, until)
    }

    /// Adds a `candidate` that was written after so many `calls`, and gives it its verdict.
    pub fn open_with(
        &mut self,
        tree: &mut Tree,
        author: Author,
        candidate: Candidate,
        calls: u64,
    ) -> Result<()> {
        let (ticket, origin) = (tree.next_ticket(), Origin { parent: None, author });
        self.tell(tree, Event::Issued(Order { is_first_try: true, ..Order::default() }))?;
        self.tell(tree, Event::Added { ticket, origin, candidate, score: Score::default() })?;
        let until = if self.overrun().is_some() { Until::IllegalProposal } else { Until::Mistake };
        self.judge_since(calls, tree, tree.nodes().len() - 1, until)
    }

    fn judge_since(
        &mut self,
        calls: u64,
        tree: &mut Tree,
        node: NodeId,
        until: Until,
    ) -> Result<()> {
        (self.progress)(&Progress::Judging { node });
        let stop = self.enter(Phase::JUDGING);
        let code = self.code_of(&tree.nodes()[node]);
        let effort = Effort { until, ..Effort::default() };
        let mut verdict = self.objective.verdict(code, node as u64, effort, &stop)?;
        let failed_fast = until == Until::Mistake && verdict.tally.errors() > 0;
        let complete = verdict.status.is_flawless()
            || !(failed_fast
                || stop.is_due()
                || self.objective.exhaustion(Purpose::Verdict).is_some());
        // What is left of a budget may buy less than the run already has.
        let earlier = tree.nodes()[node].standing_verdict().map(|it| it.tally.steps);
        if !complete && verdict.tally.errors() == 0 && earlier > Some(verdict.tally.steps) {
            return Ok(());
        }

        // Fresh seeds may miss a rare position on which the node is known to be wrong.
        let known = tree.every_counterexample();
        if verdict.status.is_flawless() && !known.is_empty() {
            overrule(&mut verdict, self.objective.score(code, &known, self.stop)?);
        }
        let (version, calls_before) = (VERDICT_VERSION, Some(calls));
        self.tell(tree, Event::Judged { node, verdict, complete, version, calls_before })
    }

    pub(super) fn rescore(&mut self, tree: &mut Tree, node: NodeId, stop: &Stop) -> Result<()> {
        (self.progress)(&Progress::Scoring { node });
        let score = self.objective.score(self.code_of(&tree.nodes()[node]), tree.bank(), stop)?;
        let is_cut_short = stop.is_due() || self.objective.exhaustion(Purpose::Play).is_some();
        if is_cut_short { Ok(()) } else { self.tell(tree, Event::Rescored { node, score }) }
    }

    pub(super) fn conclude(&mut self, tree: &mut Tree) -> Result<()> {
        if tree.chosen().is_none() {
            let chosen = self.winner(tree).or_else(|| self.strategy.choose(tree));
            if let Some(node) = chosen.map_or_else(|| self.best(tree), |it| Ok(Some(it)))? {
                self.tell(tree, Event::Chosen { node })?;
            }
        }
        let is_late = self.budget.end_of(Phase::JUDGING, self.stop).is_due();
        let needs_verdict = |&node: &NodeId| {
            let node = &tree.nodes()[node];
            !(node.has_complete_verdict || is_late && node.standing_verdict().is_some())
        };
        match tree.chosen().filter(needs_verdict) {
            Some(node) => self.judge(tree, node, Until::IllegalProposal),
            None => Ok(()),
        }
    }

    /// The best node, once older leaders have been scored again so that all face the same bank.
    fn best(&mut self, tree: &mut Tree) -> Result<Option<NodeId>> {
        let stop = self.enter(Phase::CHOOSING);
        if !self.objective.uses_bank() {
            return Ok(self.audition(tree)?.or(tree.leader()));
        }
        while let Some(node) = tree.stale_leader().filter(|_| !stop.is_due()) {
            self.rescore(tree, node, &stop)?;
        }
        Ok(self.audition(tree)?.or(tree.best()))
    }

    /// The finalist that does best on seeds of the objective's own, if it has such seeds.
    fn audition(&self, tree: &Tree) -> Result<Option<NodeId>> {
        let (finalists, stop) = (tree.leaders(FINALISTS), self.enter(Phase::AUDITIONING));
        let mut best: Option<(f64, NodeId)> = None;
        for &node in finalists.iter().filter(|_| finalists.len() > 1) {
            let code = self.code_of(&tree.nodes()[node]);
            let Some(heuristic) = self.objective.audition(code, &stop)? else { break };
            (self.progress)(&Progress::Auditioned { node, heuristic });
            best = best.filter(|best| best.0 >= heuristic).or(Some((heuristic, node)));
        }
        Ok(best.map(|best| best.1))
    }
}

/// Takes `exact` away from a verdict if `replay` found an error.
fn overrule(verdict: &mut Verdict, replay: Score) {
    if replay.tally.errors() > 0 {
        let all_legal = replay.tally.illegal_proposals == 0;
        verdict.status = if all_legal { Status::Legal } else { Status::Partial };
        verdict.heuristic = replay.heuristic;
        verdict.tally += replay.tally;
        verdict.counterexamples = replay.counterexamples;
    }
}
