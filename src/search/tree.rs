//! The state of a search. It changes only by [`Event`]s, so replaying them resumes a run.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use harnesser_verify::{BANK_WEIGHT, Candidate, Counterexample, Mistake, Score, Task, Verdict};
use itertools::Itertools;
use rustc_hash::FxHashSet;
use sha2::{Digest, Sha256};

use super::strategy::Note;
use super::{Batch, Node, Order, Origin};

/// A node's place in the order of creation.
pub type NodeId = usize;
/// A refinement's place in the order of issue.
pub type Ticket = u64;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A refinement was decided on, and got the next ticket.
    Issued(Order),
    /// A refinement gave new code.
    Added {
        ticket: Ticket,
        origin: Origin,
        candidate: Candidate,
        score: Score,
    },
    /// A refinement gave none.
    Failed {
        ticket: Ticket,
        parent: Option<NodeId>,
        why: String,
    },
    /// A node was scored again, on a bank that had grown.
    Rescored {
        node: NodeId,
        score: Score,
    },
    /// A node was run on those of a batch's tasks that it had not met.
    Tried {
        node: NodeId,
        batch: Batch,
        score: Score,
    },
    Noted(Note),
    /// A node got a verdict, which is `complete` unless it was cut short.
    Judged {
        node: NodeId,
        verdict: Verdict,
        complete: bool,
        version: u32,
        /// The run's calls to the game before it began, unless a release stored it without them.
        calls_before: Option<u64>,
    },
    /// A node's verdict no longer counts. Its counterexamples stay banked.
    Withdrawn {
        node: NodeId,
    },
    /// Search ended, and picked this node.
    Chosen {
        node: NodeId,
    },
    /// The inducer is done, and the model's first refinement is of this node.
    HandedOver {
        node: Option<NodeId>,
    },
}

/// What a strategy can look back on.
#[derive(Debug, PartialEq)]
pub enum Entry {
    Child(NodeId),
    /// A refinement that gave no new code.
    Setback {
        order: Order,
        why: String,
    },
    Note(Note),
}

#[derive(Debug, Default, PartialEq)]
pub struct Tree {
    nodes: Vec<Node>,
    code_hashes: FxHashSet<[u8; 32]>,
    bank: Vec<Counterexample>,
    privileged: Vec<Counterexample>,
    iterations: u64,
    /// The refinements that are issued and have no result yet.
    pending: BTreeMap<Ticket, Order>,
    history: Vec<Entry>,
    chosen: Option<NodeId>,
    is_handed_over: bool,
    lead: Option<NodeId>,
    learning_calls: Option<u64>,
}

impl Tree {
    pub fn tell(&mut self, event: Event) {
        match event {
            Event::Issued(order) => {
                self.pending.insert(self.next_ticket(), order);
                self.lead = None;
            }
            Event::Added { ticket, origin, candidate, score } => {
                let order = self.count_refinement(ticket, origin.parent);
                self.code_hashes.insert(Sha256::digest(&candidate.code).into());
                self.deposit(&score.counterexamples);
                let mut node = Node {
                    line: origin.parent.map_or(ticket, |parent| self.nodes[parent].line),
                    origin,
                    order,
                    candidate,
                    score: Score::default(),
                    verdict: None,
                    has_complete_verdict: false,
                    verdict_version: 0,
                    is_withdrawn: false,
                    refinements: 0,
                    bank_seen: self.bank.len(),
                    attempts: BTreeMap::new(),
                    traces: Vec::new(),
                };
                node.note_attempts(&score);
                self.history.push(Entry::Child(self.nodes.len()));
                self.nodes.push(Node { score, ..node });
            }
            Event::Failed { ticket, parent, why } => {
                let order = self.count_refinement(ticket, parent);
                self.history.push(Entry::Setback { order, why });
            }
            Event::Tried { node, batch, score } => {
                self.deposit(&score.counterexamples);
                let node = &mut self.nodes[node];
                node.note_attempts(&score);
                if batch.is_held_out {
                    node.score = Score { heuristic: node.accuracy(&batch), ..score };
                    self.chosen = None;
                }
            }
            Event::Noted(note) => self.history.push(Entry::Note(note)),
            Event::Rescored { node, score } => {
                // After tasks it is the node's first quick score, whose mistakes are news.
                if self.nodes[node].has_only_met_tasks() {
                    self.deposit(&score.counterexamples);
                }
                self.nodes[node].score = score;
                self.nodes[node].bank_seen = self.bank.len();
            }
            Event::Judged { node, verdict, complete, version, calls_before } => {
                self.deposit(&verdict.counterexamples);
                self.learning_calls = calls_before;
                let node = &mut self.nodes[node];
                if node.is_unscored() {
                    (node.score.heuristic, node.score.tally) = (verdict.heuristic, verdict.tally);
                    node.bank_seen = self.bank.len();
                }
                let saw_more = |old: &Verdict| verdict.tally.steps > old.tally.steps;
                if complete
                    || node.has_older_verdict()
                    || node.standing_verdict().is_none_or(saw_more)
                {
                    node.verdict = Some(verdict);
                    node.has_complete_verdict = complete;
                    (node.verdict_version, node.is_withdrawn) = (version, false);
                }
            }
            Event::Withdrawn { node } => {
                let node = &mut self.nodes[node];
                node.verdict.take_if(|it| it.status.is_flawless());
                (node.has_complete_verdict, node.is_withdrawn) = (false, true);
            }
            Event::Chosen { node } => self.chosen = Some(node),
            Event::HandedOver { node } => {
                (self.is_handed_over, self.lead) = (true, node);
                self.pending.clear();
            }
        }
    }

    fn count_refinement(&mut self, ticket: Ticket, parent: Option<NodeId>) -> Order {
        self.iterations += 1;
        self.chosen = None;
        if let Some(parent) = parent {
            self.nodes[parent].refinements += 1;
        }
        self.pending.remove(&ticket).unwrap_or_else(|| Order::of(parent))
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

    /// The run's calls to the game before its last verdict.
    pub fn learning_calls(&self) -> Option<u64> {
        self.learning_calls
    }

    /// Why each failed refinement failed.
    pub fn failures(&self) -> impl Iterator<Item = &str> {
        self.history.iter().filter_map(|entry| match entry {
            Entry::Setback { why, .. } => Some(why.as_str()),
            _ => None,
        })
    }

    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    pub fn notes(&self) -> impl DoubleEndedIterator<Item = &Note> {
        self.history.iter().filter_map(|entry| match entry {
            Entry::Note(note) => Some(note),
            _ => None,
        })
    }

    /// The node and then its ancestors, by their first parents.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.nodes[node].origin.parent)
    }

    /// The tasks on which verdicts have failed, oldest first. They are for training from then on.
    pub fn retired_tasks(&self) -> Vec<Task> {
        self.bank.iter().map(Task::of).filter(|task| task.is_retired()).unique().collect()
    }

    /// The best of `nodes` on `batch`. A verdict breaks ties, and then the later node wins.
    pub fn fittest(
        &self,
        nodes: impl IntoIterator<Item = NodeId>,
        batch: &Batch,
    ) -> Option<NodeId> {
        let rank = |&id: &NodeId| {
            let node = &self.nodes[id];
            (!node.is_disqualified(), node.accuracy(batch), node.heuristic(), id)
        };
        nodes.into_iter().max_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(Ordering::Equal))
    }

    /// The refinements that are issued and have no result yet, oldest first.
    pub fn pending(&self) -> impl Iterator<Item = Ticket> {
        self.pending.keys().copied()
    }

    pub fn order(&self, pending: Ticket) -> &Order {
        &self.pending[&pending]
    }

    pub fn next_ticket(&self) -> Ticket {
        self.iterations + self.pending.len() as u64
    }

    /// How often `node` has been refined, counting pending refinements issued `before` a ticket.
    pub fn attempts(&self, node: NodeId, before: Ticket) -> u32 {
        let pending = self.pending.range(..before).filter(|(_, order)| order.parent == Some(node));
        self.nodes[node].refinements + pending.count() as u32
    }

    pub fn is_handed_over(&self) -> bool {
        self.is_handed_over
    }

    /// The node that is to be refined next, by a strategy that is free to.
    pub fn lead(&self) -> Option<NodeId> {
        self.lead
    }

    pub fn exact(&self) -> Option<NodeId> {
        self.nodes.iter().position(Node::is_exact)
    }

    /// The nodes whose verdicts could be given as a result. Any other verdict only ended on a
    /// mistake, which is banked.
    pub fn vouched_for(&self) -> Vec<NodeId> {
        let vouches = |&id: &NodeId| {
            let node = &self.nodes[id];
            let is_result = node.has_complete_verdict || self.chosen == Some(id);
            node.standing_verdict().is_some_and(|it| is_result || it.tally.errors() == 0)
        };
        (0..self.nodes.len()).filter(vouches).collect()
    }

    /// The node that search ended on, unless it has gone on since.
    pub fn chosen(&self) -> Option<NodeId> {
        self.exact().or(self.chosen)
    }

    /// The node with the best quick score.
    pub fn leader(&self) -> Option<NodeId> {
        self.best_by(|_| 0)
    }

    /// The leader, if it owes that to a smaller bank than today's.
    pub fn stale_leader(&self) -> Option<NodeId> {
        self.leader().filter(|&node| self.nodes[node].bank_seen < self.bank.len())
    }

    /// The best of the nodes that were scored on the largest bank, unless an older one leads by
    /// more than the bank could take from it.
    pub fn best(&self) -> Option<NodeId> {
        let (fresh, leader) = (self.best_by(|node| node.bank_seen)?, self.leader()?);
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
