//! What to do about a stall: a model's moves if there is one and it names any, and else the rules'.

use std::fmt;
use std::mem::discriminant;

use harnesser_base::text::{excerpt, score};
use harnesser_base::{Result, Stop};
use harnesser_llm::edit::labelled;
use harnesser_llm::prompt::ORCHESTRATE;
use harnesser_verify::Task;
use itertools::Itertools;
use minijinja::context;
use serde::{Deserialize, Serialize};

use super::{Archipelago, Milo};
use crate::search::strategy::{Note, Step, latest};
use crate::search::{Batch, NodeId, Point, Tree};

const MOST_MOVES: usize = 2;
const MOST_ISLANDS: usize = 6;
const LONGEST_DIAGNOSIS: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "snake_case")]
pub enum Move {
    Reassign {
        island: usize,
        mutator: usize,
    },
    Graft {
        from: usize,
        into: usize,
    },
    /// A crowded-out node, and then its descendants, become a new island.
    Speciate {
        from: usize,
        nodes: Vec<NodeId>,
    },
    Curriculum {
        tasks: Vec<Task>,
    },
}

pub(super) struct Orchestrator<'a> {
    pub milo: &'a Milo<'a>,
    pub tree: &'a Tree,
    pub world: &'a Archipelago,
    pub curriculum: &'a Batch,
}

impl Orchestrator<'_> {
    /// It first has each island's best meet every training task, to see which of them are hard.
    pub fn step(&self, stop: &Stop) -> Result<Step> {
        let leaders = (0..self.world.islands.len()).filter_map(|island| self.best(island));
        let trial = Step::complete(self.tree, leaders, &self.pool())
            .or_else(|| Step::complete(self.tree, self.world.members(), self.curriculum));
        Ok(match trial {
            Some(trial) => trial,
            None => Step::Note(self.by_model(stop)?.unwrap_or_else(|| self.by_rules())),
        })
    }

    fn pool(&self) -> Batch {
        let retired = self.tree.retired_tasks().into_iter().rev().take(self.milo.sampler.size);
        let all = self
            .milo
            .sampler
            .pool(0)
            .into_iter()
            .chain(retired)
            .chain(self.curriculum.tasks.clone());
        Batch::training(all.unique().collect())
    }

    fn best(&self, island: usize) -> Option<NodeId> {
        self.tree.fittest(self.world.islands[island].members.clone(), &self.milo.sampler.held_out())
    }

    fn held_out(&self, node: NodeId) -> f64 {
        self.tree.nodes()[node].accuracy(&self.milo.sampler.held_out())
    }

    /// Of the moves that have a cause, those of the kinds that it has made least often.
    fn by_rules(&self) -> Note {
        let past = self.tree.notes().flat_map(|note| match note {
            Note::Orchestration { moves, .. } => &moves[..],
            _ => &[],
        });
        let made = past.map(discriminant).counts();
        let causes = [
            ("the curriculum leaves out the hardest tasks", self.harder_curriculum()),
            ("one island lags behind another", self.graft_onto_weakest()),
            ("an island's mutator has stopped advancing it", self.reassign_stuck()),
            (
                "a node that is best at some task was crowded out",
                self.crowded_out().into_iter().next(),
            ),
        ];
        let (causes, moves): (Vec<_>, _) = (causes.into_iter())
            .filter_map(|(cause, step)| Some((cause, step?)))
            .sorted_by_key(|(_, step)| made.get(&discriminant(step)))
            .take(MOST_MOVES)
            .unzip();
        let diagnosis =
            if causes.is_empty() { "no cause was found".into() } else { causes.join(", and ") };
        Note::Orchestration { by_model: false, diagnosis, moves }
    }

    /// The tasks that the fewest of the harnesses that met them solve, unless those are the curriculum.
    fn harder_curriculum(&self) -> Option<Move> {
        let ease = |task: &Task| {
            let attempts =
                self.tree.nodes().iter().filter_map(|it| it.attempt(*task)).collect_vec();
            let share = |sum: f64| sum / attempts.len().max(1) as f64;
            let solved = attempts.iter().filter(|it| it.is_solved()).count();
            [share(solved as f64), share(attempts.iter().map(|it| it.score).sum())]
                .map(f64::to_bits)
        };
        let is_new = |task: &Task| !self.curriculum.tasks.contains(task);
        let hardest =
            self.pool().tasks.into_iter().sorted_by_cached_key(|it| (ease(it), is_new(it)));
        let tasks = hardest.take(self.milo.sampler.size).collect_vec();
        tasks.iter().any(is_new).then_some(Move::Curriculum { tasks })
    }

    fn graft_onto_weakest(&self) -> Option<Move> {
        let leaders = (0..self.world.islands.len()).filter_map(|it| Some((it, self.best(it)?)));
        let ranked = leaders.sorted_by(|a, b| self.held_out(b.1).total_cmp(&self.held_out(a.1)));
        let ranked = ranked.unique_by(|it| it.1).map(|it| it.0).collect_vec();
        let [from, .., into] = ranked[..] else { return None };
        Some(Move::Graft { from, into })
    }

    /// The island with the most rejections, of those that are stuck, gets the next mutator.
    fn reassign_stuck(&self) -> Option<Move> {
        let stuck = self.world.islands.iter().enumerate().filter(|(_, it)| !it.has_advanced);
        let (island, worst) =
            stuck.max_by_key(|(_, it)| it.turns.saturating_sub(it.members.len()))?;
        let mutators = self.milo.mutators.len();
        (mutators > 1).then(|| Move::Reassign { island, mutator: (worst.mutator + 1) % mutators })
    }

    /// A speciation for each node that is off its island's front, yet beats the front at some task.
    fn crowded_out(&self) -> Vec<Move> {
        let (nodes, islands) = (self.tree.nodes(), &self.world.islands);
        let point = |node: NodeId| Point::of(&nodes[node], self.curriculum);
        let on = |node: NodeId, task: Task| nodes[node].attempt(task).map_or(0.0, |it| it.score);
        let mut found = Vec::new();
        for (from, island) in islands.iter().enumerate().filter(|_| islands.len() < MOST_ISLANDS) {
            let is_beaten =
                |&node: &NodeId| island.members.iter().any(|&it| point(it).dominates(point(node)));
            let (beaten, front): (Vec<_>, Vec<_>) =
                island.members.iter().copied().partition(is_beaten);
            let own = island.members.iter().chain(&island.rejected).copied().sorted().collect_vec();
            for &node in beaten.iter().chain(&island.rejected) {
                let leads = |&task: &Task| front.iter().all(|&it| on(node, task) > on(it, task));
                let has_founded = islands.iter().any(|it| it.founder == Some(node));
                if self.curriculum.tasks.iter().any(leads) && !has_founded {
                    // The front stays where it is: a new island that held it would be no refuge.
                    let descends = |&it: &NodeId| {
                        self.tree.ancestry(it).take_while(|it| !front.contains(it)).contains(&node)
                    };
                    found.push(Move::Speciate {
                        from,
                        nodes: own.iter().copied().filter(descends).collect(),
                    });
                }
            }
        }
        found
    }

    fn by_model(&self, stop: &Stop) -> Result<Option<Note>> {
        let Some(advisor) = self.milo.orchestrator else { return Ok(None) };
        let islands = self.world.islands.iter().enumerate().map(|(index, island)| {
            context! {
                mutator => island.mutator % self.milo.mutators.len(),
                best => self.best(index),
                held_out => self.best(index).map(|node| score(self.held_out(node))),
                lineage => latest(island.lineage.clone()),
            }
        });
        let values = context! {
            islands => islands.collect_vec(),
            mutators => self.milo.mutators,
            crowded_out => self.crowded_out().iter().filter_map(Move::founder).collect_vec(),
            most => MOST_MOVES,
        };
        let reply = advisor.advise(ORCHESTRATE, values, self.tree.next_ticket(), stop)?;
        let reply = reply.unwrap_or_default();
        let moves = reply.lines().filter_map(|line| self.read_move(line)).dedup().take(MOST_MOVES);
        let diagnosis =
            excerpt(labelled(&reply, "diagnosis").unwrap_or("none given"), LONGEST_DIAGNOSIS);
        let moves = Some(moves.collect_vec()).filter(|moves| !moves.is_empty());
        Ok(moves.map(|moves| Note::Orchestration { by_model: true, diagnosis, moves }))
    }

    /// The move that `line` names, if it can be made.
    fn read_move(&self, line: &str) -> Option<Move> {
        let line = line.trim_start_matches(|c: char| !c.is_alphabetic()).to_lowercase();
        let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        let name = words.next()?;
        let numbers: Vec<usize> = words.map(str::parse).try_collect().ok()?;
        let has_best =
            |island: usize| island < self.world.islands.len() && self.best(island).is_some();
        match (name, &numbers[..]) {
            ("reassign", &[island, mutator])
                if has_best(island) && mutator < self.milo.mutators.len() =>
            {
                Some(Move::Reassign { island, mutator })
            }
            ("graft", &[from, into]) if from != into && has_best(from) && has_best(into) => {
                Some(Move::Graft { from, into })
            }
            ("speciate", &[node]) => {
                self.crowded_out().into_iter().find(|it| it.founder() == Some(node))
            }
            ("curriculum", []) => self.harder_curriculum(),
            _ => None,
        }
    }
}

impl Move {
    fn founder(&self) -> Option<NodeId> {
        match self {
            Self::Speciate { nodes, .. } => nodes.first().copied(),
            _ => None,
        }
    }

    pub fn list(moves: &[Self]) -> String {
        if moves.is_empty() { "no move".into() } else { moves.iter().join("; ") }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reassign { island, mutator } => {
                write!(out, "reassign island {island} to mutator {mutator}")
            }
            Self::Graft { from, into } => write!(out, "graft island {from} onto island {into}"),
            Self::Speciate { from, nodes } => {
                write!(out, "speciate node {} out of island {from}", nodes.iter().format(", "))
            }
            Self::Curriculum { tasks } => {
                write!(out, "move the curriculum to the {} hardest tasks", tasks.len())
            }
        }
    }
}
