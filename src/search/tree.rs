//! The state of a search. It changes only by [`Event`]s, so replaying them resumes a run.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use sha2::{Digest, Sha256};

use crate::refine::Candidate;
use crate::score::{BANK_WEIGHT, Counterexample, Mistake, Score, Status, Verdict};

/// A node's place in the order of creation.
pub type NodeId = usize;
/// A refinement's place in the order of issue.
pub type Ticket = u64;

/// Why a refinement that gave no new code failed.
pub const REPEATED: &str = "the code is that of an earlier node";

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A refinement was decided on, and got the next ticket.
    Issued { parent: Option<NodeId> },
    /// A refinement gave new code.
    Added { ticket: Ticket, origin: Origin, candidate: Candidate, score: Score },
    /// A refinement gave none.
    Failed { ticket: Ticket, parent: Option<NodeId>, why: String },
    /// A node was scored again, on a bank that had grown.
    Rescored { node: NodeId, score: Score },
    /// A node got a verdict, which is `complete` unless it was cut short.
    Judged { node: NodeId, verdict: Verdict, complete: bool },
    /// Search ended, and picked this node.
    Chosen { node: NodeId },
    /// The inducer is done, and the model's first refinement is of this node.
    HandedOver { node: Option<NodeId> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub parent: Option<NodeId>,
    pub refiner: String,
    pub trusted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub origin: Origin,
    pub candidate: Candidate,
    /// The latest quick score.
    pub score: Score,
    pub verdict: Option<Verdict>,
    pub has_complete_verdict: bool,
    /// How many times the node has been refined. None of them ended the search.
    pub refinements: u32,
    /// The size of the bank that `score` accounts for.
    bank_seen: usize,
}

impl Node {
    /// The quick score, lowered to a failed verdict's.
    pub fn heuristic(&self) -> f64 {
        self.verdict.iter().map(|verdict| verdict.heuristic).fold(self.score.heuristic, f64::min)
    }

    pub fn is_exact(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.status == Status::Exact)
    }

    /// The mistakes that refiners may see: a verdict's first, since it looks harder.
    pub fn failures(&self) -> Vec<&Counterexample> {
        let judged = self.verdict.iter().flat_map(|verdict| &verdict.counterexamples);
        judged.chain(&self.score.counterexamples).filter(|it| !it.privileged).collect()
    }

    /// The quick score, except that a policy is worth nothing once it has moved illegally.
    fn merit(&self) -> f64 {
        let disqualifies = |it: &Verdict| it.rewards.is_some() && it.tally.errors() > 0;
        if self.verdict.as_ref().is_some_and(disqualifies) { 0.0 } else { self.score.heuristic }
    }

    /// Whether nothing known speaks against the node, so that a full verdict could end the search.
    pub fn awaits_verdict(&self) -> bool {
        self.score.heuristic >= 1.0
            && self.candidate.caveat.is_none()
            && !self.has_complete_verdict
            && self.verdict.as_ref().is_none_or(|verdict| verdict.tally.errors() == 0)
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Tree {
    nodes: Vec<Node>,
    code_hashes: FxHashSet<[u8; 32]>,
    bank: Vec<Counterexample>,
    privileged: Vec<Counterexample>,
    iterations: u64,
    /// The parent of each refinement that is issued and has no result yet.
    pending: BTreeMap<Ticket, Option<NodeId>>,
    failures: Vec<String>,
    chosen: Option<NodeId>,
    is_handed_over: bool,
    lead: Option<NodeId>,
}

impl Tree {
    pub fn tell(&mut self, event: Event) {
        match event {
            Event::Issued { parent } => {
                self.pending.insert(self.next_ticket(), parent);
                self.lead = None;
            }
            Event::Added { ticket, origin, candidate, score } => {
                self.count_refinement(ticket, origin.parent);
                self.code_hashes.insert(Sha256::digest(&candidate.code).into());
                self.deposit(&score.counterexamples);
                self.nodes.push(Node {
                    origin,
                    candidate,
                    score,
                    verdict: None,
                    has_complete_verdict: false,
                    refinements: 0,
                    bank_seen: self.bank.len(),
                });
            }
            Event::Failed { ticket, parent, why } => {
                self.count_refinement(ticket, parent);
                self.failures.push(why);
            }
            Event::Rescored { node, score } => {
                self.nodes[node].score = score;
                self.nodes[node].bank_seen = self.bank.len();
            }
            Event::Judged { node, verdict, complete } => {
                self.deposit(&verdict.counterexamples);
                let node = &mut self.nodes[node];
                let saw_more = |old: &Verdict| verdict.tally.steps > old.tally.steps;
                if complete || node.verdict.as_ref().is_none_or(saw_more) {
                    node.verdict = Some(verdict);
                    node.has_complete_verdict = complete;
                }
            }
            Event::Chosen { node } => self.chosen = Some(node),
            Event::HandedOver { node } => {
                (self.is_handed_over, self.lead) = (true, node);
                self.pending.clear();
            }
        }
    }

    fn count_refinement(&mut self, ticket: Ticket, parent: Option<NodeId>) {
        self.pending.remove(&ticket);
        self.iterations += 1;
        self.chosen = None;
        if let Some(parent) = parent {
            self.nodes[parent].refinements += 1;
        }
    }

    fn deposit(&mut self, counterexamples: &[Counterexample]) {
        for new in counterexamples.iter().filter(|it| it.mistake != Mistake::LowReward) {
            let bank = if new.privileged { &mut self.privileged } else { &mut self.bank };
            if !bank.iter().any(|old| old.action == new.action && old.board == new.board) {
                bank.push(new.clone());
            }
        }
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn holds(&self, code: &str) -> bool {
        self.code_hashes.contains::<[u8; 32]>(&Sha256::digest(code).into())
    }

    /// The counterexamples that refiners and quick scores may see, oldest first.
    pub fn bank(&self) -> &[Counterexample] {
        &self.bank
    }

    /// The bank and the privileged counterexamples. For verdicts only.
    pub fn every_counterexample(&self) -> Vec<Counterexample> {
        self.bank.iter().chain(&self.privileged).cloned().collect()
    }

    /// How many refinements there have been, counting those that failed.
    pub fn iterations(&self) -> u64 {
        self.iterations
    }

    /// Why each failed refinement failed.
    pub fn failures(&self) -> &[String] {
        &self.failures
    }

    /// The refinements that are issued and have no result yet, oldest first.
    pub fn pending(&self) -> impl Iterator<Item = Ticket> {
        self.pending.keys().copied()
    }

    pub fn parent_of(&self, pending: Ticket) -> Option<NodeId> {
        self.pending[&pending]
    }

    pub fn next_ticket(&self) -> Ticket {
        self.iterations + self.pending.len() as u64
    }

    /// How often `node` has been refined, counting pending refinements issued `before` a ticket.
    pub fn attempts(&self, node: NodeId, before: Ticket) -> u32 {
        let pending = self.pending.range(..before).filter(|&(_, &parent)| parent == Some(node));
        self.nodes[node].refinements + pending.count() as u32
    }

    pub fn is_handed_over(&self) -> bool {
        self.is_handed_over
    }

    /// The node that is to be refined next, whatever the strategy would say.
    pub fn lead(&self) -> Option<NodeId> {
        self.lead
    }

    pub fn exact(&self) -> Option<NodeId> {
        self.nodes.iter().position(Node::is_exact)
    }

    /// The node that search ended on, unless it has gone on since.
    pub fn chosen(&self) -> Option<NodeId> {
        self.exact().or(self.chosen)
    }

    /// The node with the best quick score, if it owes that to a smaller bank than today's.
    pub fn stale_leader(&self) -> Option<NodeId> {
        self.best_by(|_| 0).filter(|&node| self.nodes[node].bank_seen < self.bank.len())
    }

    /// The best of the nodes that were scored on the largest bank, unless an older one leads by
    /// more than the bank could take from it.
    pub fn best(&self) -> Option<NodeId> {
        let (fresh, leader) = (self.best_by(|node| node.bank_seen)?, self.best_by(|_| 0)?);
        let is_out_of_reach =
            (1.0 - BANK_WEIGHT) * self.nodes[leader].merit() > self.nodes[fresh].merit();
        Some(if is_out_of_reach { leader } else { fresh })
    }

    /// Up to `count` of the nodes that are worth anything, the best quick score first.
    pub fn leaders(&self, count: usize) -> Vec<NodeId> {
        let merit = |node: &NodeId| self.nodes[*node].merit();
        let worthy = (0..self.nodes.len()).rev().filter(|node| merit(node) > 0.0);
        worthy.sorted_by(|a, b| merit(b).total_cmp(&merit(a))).take(count).collect()
    }

    /// A verdict only breaks ties: few nodes have one, and it looks harder than a quick score.
    fn best_by(&self, class: impl Fn(&Node) -> usize) -> Option<NodeId> {
        let ranked = self.nodes.iter().enumerate().max_by(|(_, a), (_, b)| {
            (class(a).cmp(&class(b)))
                .then(a.merit().total_cmp(&b.merit()))
                .then(a.heuristic().total_cmp(&b.heuristic()))
        });
        ranked.map(|(id, _)| id)
    }
}
