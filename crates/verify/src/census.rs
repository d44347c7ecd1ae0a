//! Listing the positions of a small game, so that a verdict can check each of them once.
//!
//! A position is what a harness gets: a player's text. Where the text keeps a history, each way
//! to a board is a position of its own, and few such games are small.

use std::collections::{BTreeMap, VecDeque};
use std::hash::BuildHasher;

use harnesser_env::{Observation, Text};
use rustc_hash::{FxBuildHasher, FxHashMap};

/// A census is taken if the sample suggests at most this many positions, or the second number
/// where they form a tree, whose size a sample understates by more.
const MOST_EXPECTED: [f64; 2] = [3_000.0, 300.0];
/// It is given up at this many times the estimate.
const MARGIN: f64 = 3.0;
/// The most calls to the game that it may be expected to take.
const MOST_CALLS: usize = 90_000;

fn key(seen: &Observation) -> u64 {
    FxBuildHasher.hash_one((seen.player, &seen.text))
}

/// How often a sample of play has met each position.
#[derive(Debug, Default)]
pub(crate) struct Sightings {
    times: FxHashMap<u64, u32>,
    /// A seed for each first position.
    openings: BTreeMap<u64, u64>,
    /// The turns at which a player's text had only grown, less those at which it had not.
    growth: i64,
}

impl Sightings {
    /// `before` is what the same player saw last.
    pub fn add(&mut self, seen: &Observation, before: Option<&Text>, opening: Option<u64>) {
        let key = key(seen);
        *self.times.entry(key).or_default() += 1;
        self.openings.extend(opening.map(|seed| (key, seed)));
        let grew = |before| seen.text.added_to(before).is_some_and(|it| !it.is_empty());
        self.growth += before.map_or(0, |it| if grew(it) { 1 } else { -1 });
    }

    pub fn merge(&mut self, other: Self) {
        other.times.into_iter().for_each(|(key, more)| *self.times.entry(key).or_default() += more);
        self.openings.extend(other.openings);
        self.growth += other.growth;
    }

    /// How many positions there are, seen or not (Chao 1984).
    fn estimate(&self) -> f64 {
        let [once, twice] =
            [1, 2].map(|n| self.times.values().filter(|&&it| it == n).count() as f64);
        self.times.len() as f64 + once * (once - 1.0) / (2.0 * (twice + 1.0))
    }

    /// A census of at most `steps` positions with so many `actions`, if one looks within reach.
    pub fn census(&self, actions: usize, steps: u64) -> Option<Census> {
        let estimate = self.estimate();
        let most =
            ((MARGIN * estimate) as usize).min(MOST_CALLS / actions.max(1)).min(steps as usize);
        let is_small = estimate <= MOST_EXPECTED[usize::from(self.growth > 0)].min(most as f64);
        let route = |(&key, &seed)| Route { seed, moves: Vec::new(), key };
        (actions > 0 && is_small && !self.openings.is_empty()).then(|| Census {
            legal: self.openings.keys().map(|&key| (key, None)).collect(),
            waiting: self.openings.iter().map(route).collect(),
            most,
        })
    }
}

/// A way to a position.
pub(crate) struct Route {
    pub seed: u64,
    pub moves: Vec<String>,
    key: u64,
}

impl Route {
    pub fn leads_to(&self, seen: &Observation) -> bool {
        self.key == key(seen)
    }
}

/// The positions found so far, breadth first: a longer way could meet a limit on turns.
pub(crate) struct Census {
    /// For each position that has been checked, its legal actions.
    legal: FxHashMap<u64, Option<Vec<String>>>,
    waiting: VecDeque<Route>,
    most: usize,
}

impl Census {
    /// The way to a position that is yet to be checked, unless there have come to be too many.
    pub fn next(&mut self) -> Option<Route> {
        let replayed = self.waiting.back()?.moves.len() * self.size();
        self.waiting.pop_front_if(|_| self.legal.len() <= self.most && replayed <= MOST_CALLS)
    }

    /// Notes the legal actions at the end of `route`, and what each leads to.
    pub fn record(&mut self, route: &Route, outcomes: Vec<(String, Option<Observation>)>) {
        for (action, next) in &outcomes {
            let Some(key) = next.as_ref().map(key) else { continue };
            self.legal.entry(key).or_insert_with(|| {
                let moves = route.moves.iter().chain([action]).cloned().collect();
                self.waiting.push_back(Route { seed: route.seed, moves, key });
                None
            });
        }
        self.legal.insert(route.key, Some(outcomes.into_iter().map(|it| it.0).collect()));
    }

    pub fn size(&self) -> usize {
        self.legal.len()
    }

    pub fn is_complete(&self) -> bool {
        self.legal.values().all(Option::is_some)
    }

    pub fn legal_at(&self, seen: &Observation) -> Option<&[String]> {
        self.legal.get(&key(seen))?.as_deref()
    }
}
