//! Exceptions that are a game's bugs, and not its way to refuse.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

const SITES: usize = 16;
const ACTIONS_PER_SITE: usize = 4;

/// An action on which the game raised by accident. It says nothing about the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash {
    pub action: String,
    /// The exception on one line, with its file and line number.
    pub error: String,
    pub traceback: String,
    /// The episode's seed and the actions in `history` lead to the position.
    pub seed: u64,
    /// Counts from 1.
    pub turn: usize,
    pub history: Vec<String>,
}

/// Counts crashes, and keeps the same few of them in whatever order they come.
#[derive(Default)]
pub(crate) struct CrashLog {
    pub count: u64,
    by_site: BTreeMap<String, Vec<Crash>>,
}

impl CrashLog {
    /// `site` is the exception's class, file and line.
    pub fn add(&mut self, site: String, crash: Crash) {
        self.count += 1;
        let kept = self.by_site.entry(site).or_default();
        kept.push(crash);
        kept.sort_by(|a, b| a.rank().cmp(&b.rank()));
        *kept = kept.drain(..).unique_by(|it| it.action.clone()).take(ACTIONS_PER_SITE).collect();
        if self.by_site.len() > SITES {
            self.by_site.pop_last();
        }
    }

    /// The simplest at each site come first.
    pub fn sample(&self) -> Vec<Crash> {
        let crashes = self.by_site.values().flat_map(|kept| kept.iter().enumerate());
        crashes.sorted_by_key(|&(nth, it)| (nth, it.rank())).map(|(_, it)| it.clone()).collect()
    }
}

impl Crash {
    /// The lowest is the easiest to follow.
    fn rank(&self) -> impl Ord + '_ {
        (self.action.len(), self.turn, &self.action, self.seed, &self.history)
    }
}
