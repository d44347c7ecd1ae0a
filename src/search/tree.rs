//! The state of a search. It changes only by [`Event`]s, so replaying them resumes a run.

use rustc_hash::FxHashSet;
use sha2::{Digest, Sha256};

use crate::refine::Candidate;
use crate::score::{Counterexample, Score, Status, Verdict};

/// A node's place in the order of creation.
pub type NodeId = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A refinement gave new code.
    Added { origin: Origin, candidate: Candidate, score: Score },
    /// A refinement gave code that the tree already holds.
    Repeated { parent: Option<NodeId> },
    /// A node was scored again, on a bank that had grown.
    Rescored { node: NodeId, score: Score },
    /// A node got a verdict, which is `complete` unless it was cut short.
    Judged { node: NodeId, verdict: Verdict, complete: bool },
    /// Search ended, and picked this node.
    Chosen { node: NodeId },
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

    /// Whether the quick score falls short with no error to show for it.
    pub fn has_unfinished_score(&self) -> bool {
        self.score.heuristic < 1.0 && self.score.tally.errors() == 0 && !self.has_complete_verdict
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
    chosen: Option<NodeId>,
}

impl Tree {
    pub fn tell(&mut self, event: Event) {
        match event {
            Event::Added { origin, candidate, score } => {
                self.count_refinement(origin.parent);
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
            Event::Repeated { parent } => self.count_refinement(parent),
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
        }
    }

    fn count_refinement(&mut self, parent: Option<NodeId>) {
        self.iterations += 1;
        self.chosen = None;
        if let Some(parent) = parent {
            self.nodes[parent].refinements += 1;
        }
    }

    fn deposit(&mut self, counterexamples: &[Counterexample]) {
        for new in counterexamples {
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

    /// How many refinements there have been, counting those that repeated earlier code.
    pub fn iterations(&self) -> u64 {
        self.iterations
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

    /// The best of the nodes that were scored on the largest bank.
    pub fn best(&self) -> Option<NodeId> {
        self.best_by(|node| node.bank_seen)
    }

    /// A verdict only breaks ties: few nodes have one, and it looks harder than a quick score.
    fn best_by(&self, class: impl Fn(&Node) -> usize) -> Option<NodeId> {
        let ranked = self.nodes.iter().enumerate().max_by(|(_, a), (_, b)| {
            (class(a).cmp(&class(b)))
                .then(a.score.heuristic.total_cmp(&b.score.heuristic))
                .then(a.heuristic().total_cmp(&b.heuristic()))
        });
        ranked.map(|(id, _)| id)
    }
}
