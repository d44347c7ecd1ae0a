//! One position of an episode, and what the game has said about actions there.

use std::hash::BuildHasher;
use std::mem::take;

use harnesser_base::Result;
use harnesser_env::{Environment, Label, Observation, Rollout};
use harnesser_grammar::JUNK;
use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

const USUAL_PROBES: usize = 24;

/// Who thought of an action. An action has the first origin under which it was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The scorer, blind or from a list that teaches, in the usual spelling.
    Drawn,
    /// The scorer, blind, by changing a string. It may only be a respelling.
    Mutated,
    /// The harness, from the text without hints.
    Offered,
    /// The game's hints or a move list that does not teach, or the harness from the hinted text.
    Privileged,
}

#[derive(Debug)]
pub(crate) struct Probe {
    pub action: String,
    pub origin: Origin,
    pub legal: bool,
    /// Whether the game crashed, or a log is silent, so that it is neither legal nor refused.
    pub crashed: bool,
    /// Whether the checker is to be asked about it too.
    pub for_checker: bool,
    is_confirmed: bool,
}

fn hash(action: &str) -> u64 {
    FxBuildHasher.hash_one(action)
}

pub(crate) struct Position<'a> {
    pub env: &'a mut dyn Environment,
    pub observation: Observation,
    pub seed: u64,
    pub history: &'a [String],
    /// For each mutant, the actions that it was made from.
    pub parents: FxHashMap<String, [String; 2]>,
    /// In the order tried.
    pub probes: Vec<Probe>,
    /// Places in `probes`, by action.
    index: HashTable<usize>,
}

impl<'a> Position<'a> {
    pub fn new(env: &'a mut dyn Environment, seed: u64, history: &'a [String]) -> Result<Self> {
        let observation = env.observe()?;
        let (probes, index) =
            (Vec::with_capacity(USUAL_PROBES), HashTable::with_capacity(USUAL_PROBES));
        Ok(Self { env, observation, seed, history, parents: FxHashMap::default(), probes, index })
    }

    pub fn of(rollout: &'a mut Rollout<'_>) -> Result<Self> {
        Self::new(&mut *rollout.env, rollout.seed, &rollout.history)
    }

    /// Has the game label, in one batch, those actions that it has not labelled yet.
    /// Each comes with its origin and whether it is for the checker.
    pub fn probe(&mut self, tries: impl IntoIterator<Item = (String, Origin, bool)>) -> Result<()> {
        let known = self.probes.len();
        for (action, origin, for_checker) in tries {
            if self.get(&action).is_none() {
                let rehash = |&place: &usize| hash(&self.probes[place].action);
                self.index.insert_unique(hash(&action), self.probes.len(), rehash);
                self.probes.push(Probe {
                    action,
                    origin,
                    legal: false,
                    crashed: false,
                    for_checker,
                    is_confirmed: false,
                });
            }
        }
        let new = &mut self.probes[known..];
        if !new.is_empty() {
            let actions: Vec<_> = new.iter_mut().map(|probe| take(&mut probe.action)).collect();
            let labels = self.env.label(&actions)?;
            for ((probe, action), label) in new.iter_mut().zip(actions).zip(labels) {
                probe.action = action;
                (probe.legal, probe.crashed) = (label == Label::Accepted, label == Label::Unknown);
            }
        }
        Ok(())
    }

    /// Labels a probed action again, once, on a copy of its own, and says whether its label stands.
    /// In a batch, the one before it may have been played in part and then refused.
    pub fn confirm(&mut self, action: &str) -> Result<bool> {
        let unsure = self.probes.iter_mut().find(|it| it.action == action && !it.is_confirmed);
        let Some(probe) = unsure else { return Ok(true) };
        let (label, before) =
            (self.env.label(&[action.to_owned()])?[0], (probe.legal, probe.crashed));
        (probe.legal, probe.crashed) = (label == Label::Accepted, label == Label::Unknown);
        probe.is_confirmed = true;
        Ok((probe.legal, probe.crashed) == before)
    }

    pub fn get(&self, action: &str) -> Option<&Probe> {
        let place = self.index.find(hash(action), |&place| self.probes[place].action == action)?;
        Some(&self.probes[*place])
    }

    pub fn accepts(&self, action: &str) -> bool {
        self.get(action).is_some_and(|probe| probe.legal)
    }

    pub fn crashes_on(&self, action: &str) -> bool {
        self.get(action).is_some_and(|probe| probe.crashed)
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
