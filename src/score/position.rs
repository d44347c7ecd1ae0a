//! One position of an episode, and what the game has said about actions there.

use rustc_hash::FxHashMap;

use crate::Result;
use crate::env::{Environment, Observation};
use crate::syntax::JUNK;

/// Who thought of an action. An action has the first origin under which it was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// The scorer, blind, in the usual spelling.
    Drawn,
    /// The scorer, blind, by altering a spelling.
    Respelled,
    /// The harness, from the text without hints.
    Offered,
    /// The game's move list or hints, or the harness from the hinted text.
    Privileged,
}

#[derive(Debug)]
pub(super) struct Probe {
    pub action: String,
    pub origin: Origin,
    pub legal: bool,
    /// Whether the checker is to be asked about it too.
    pub for_checker: bool,
}

pub(super) struct Position<'a> {
    pub env: &'a mut dyn Environment,
    pub observation: Observation,
    pub seed: u64,
    pub history: &'a [String],
    /// In the order tried.
    pub probes: Vec<Probe>,
    index: FxHashMap<String, usize>,
}

impl<'a> Position<'a> {
    pub fn new(env: &'a mut dyn Environment, seed: u64, history: &'a [String]) -> Result<Self> {
        let observation = env.observe()?;
        Ok(Self { env, observation, seed, history, probes: vec![], index: FxHashMap::default() })
    }

    /// Has the game label, in one batch, those actions that it has not labelled yet.
    /// Each comes with its origin and whether it is for the checker.
    pub fn probe(&mut self, tries: impl IntoIterator<Item = (String, Origin, bool)>) -> Result<()> {
        let known = self.probes.len();
        for (action, origin, for_checker) in tries {
            if !self.index.contains_key(&action) {
                self.index.insert(action.clone(), self.probes.len());
                self.probes.push(Probe { action, origin, legal: false, for_checker });
            }
        }
        let new = &mut self.probes[known..];
        if !new.is_empty() {
            let actions: Vec<_> = new.iter().map(|probe| probe.action.clone()).collect();
            for (probe, legal) in new.iter_mut().zip(self.env.probe(&actions)?) {
                probe.legal = legal;
            }
        }
        Ok(())
    }

    pub fn get(&self, action: &str) -> Option<&Probe> {
        self.index.get(action).map(|&index| &self.probes[index])
    }

    pub fn accepts(&self, action: &str) -> bool {
        self.get(action).is_some_and(|probe| probe.legal)
    }

    /// As on a forced pass. Only known once [`JUNK`] has been probed.
    pub fn accepts_anything(&self) -> bool {
        self.accepts(JUNK)
    }

    /// The probes that play may draw on.
    pub fn blind(&self) -> impl Iterator<Item = &Probe> {
        self.probes.iter().filter(|probe| probe.origin != Origin::Privileged)
    }
}
