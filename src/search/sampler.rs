//! A run's tasks. Those for training and those held out are dealt apart, and a verdict's apart
//! from both.

use std::ops::Range;

use harnesser_base::seed;
use harnesser_verify::Task;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub tasks: Vec<Task>,
    /// Whether only the scores are kept, so that no refiner can learn from these tasks.
    pub is_held_out: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct TaskSampler {
    pub seed: u64,
    pub players: usize,
    /// How many tasks a score rests on.
    pub size: usize,
}

impl Batch {
    pub fn training(tasks: Vec<Task>) -> Self {
        Self { tasks, is_held_out: false }
    }
}

impl TaskSampler {
    /// There is no end to them.
    pub fn training(&self, places: Range<usize>) -> Vec<Task> {
        self.deal("training task", places)
    }

    /// A training set, for the methods that have a fixed one. Each `edition` is dealt anew.
    pub fn pool(&self, edition: usize) -> Vec<Task> {
        let size = self.size + self.size / 2;
        self.training(edition * size..(edition + 1) * size)
    }

    pub fn held_out(&self) -> Batch {
        Batch { tasks: self.held_out_tasks(self.size), is_held_out: true }
    }

    pub fn held_out_tasks(&self, count: usize) -> Vec<Task> {
        self.deal("held-out task", 0..count)
    }

    /// Each deal from every seat in turn.
    fn deal(&self, purpose: &str, places: Range<usize>) -> Vec<Task> {
        let task = |place: usize| Task {
            seed: seed::training_episode(self.seed, purpose, (place / self.players) as u64),
            seat: place % self.players,
        };
        places.map(task).collect()
    }
}
