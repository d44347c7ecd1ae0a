//! Thinking of actions worth trying, with no move list and no hints.

use std::collections::BTreeMap;

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_env::Observation;
use harnesser_grammar::ActionSpace;
use rand::Rng as _;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rustc_hash::FxHashSet;

use crate::Scorer;
use crate::position::{Origin, Position};

/// How many guesses to spend on finding a legal action where the space cannot be listed.
const LONGEST_HUNT: usize = 2_000;
/// After this many hunts in vain, later ones end after their guesses.
const MOST_VAIN_HUNTS: u32 = 3;

/// How a search for a legal action ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hunt {
    Found,
    GaveUp,
    /// The game refuses every action of its syntax.
    Exhausted,
}

pub(crate) struct Prober<'a> {
    space: &'a ActionSpace,
    every_action: &'a [String],
    /// For each player, the actions accepted at earlier positions.
    accepted: BTreeMap<usize, Vec<String>>,
    seen: FxHashSet<(usize, String)>,
    has_names: bool,
    vain_hunts: u32,
}

impl<'a> Prober<'a> {
    pub fn new(scorer: &'a Scorer<'_>) -> Self {
        Self {
            space: scorer.space,
            every_action: &scorer.every_action,
            accepted: BTreeMap::new(),
            seen: FxHashSet::default(),
            has_names: scorer.space.shapes.iter().any(|shape| !shape.names.is_empty()),
            vain_hunts: 0,
        }
    }

    /// Up to `count` different actions that are likely to lie near the edge of legality.
    ///
    /// `played` holds the episode's moves, and `offered` is the harness's proposal.
    pub fn draw(
        &self,
        count: usize,
        seen: &Observation,
        played: &[String],
        offered: Option<&String>,
        rng: &mut Rng,
    ) -> Vec<(String, Origin)> {
        let (player, mut drawn) = (seen.player, FxHashSet::default());
        let attempts = (0..count.saturating_mul(4)).filter_map(|_| {
            let earlier = self.earlier(player, rng);
            let plausible = offered.filter(|_| rng.random_ratio(2, 3)).or(earlier);
            let action = match rng.random_range(0..36) {
                0..11 => self.near_miss(plausible?, rng),
                11..18 => self.space.nearby(played.last()?, rng),
                18..28 => earlier.cloned(),
                28..31 => played.choose(rng).cloned(),
                _ => self.space.sample(rng),
            };
            let play = action
                .as_ref()
                .filter(|_| self.has_names && rng.random())
                .and_then(|it| self.space.parse(it));
            let named = play.and_then(|play| self.space.with_shown_names(&play, &seen.text, rng));
            Some((named.map(|play| self.space.spell(&play)).or(action)?, Origin::Drawn))
        });
        attempts.filter(|(action, _)| drawn.insert(action.clone())).take(count).collect()
    }

    /// Probes in growing batches until the game accepts something that `suits`.
    ///
    /// A `thorough` hunt goes on to the whole space. Only what is accepted is for the checker.
    pub fn hunt(
        &mut self,
        position: &mut Position<'_>,
        thorough: bool,
        suits: impl Fn(&str) -> bool,
        rng: &mut Rng,
    ) -> Result<Hunt> {
        let player = position.observation.player;
        let mut finds = |actions: Vec<String>| -> Result<bool> {
            let known = position.probes.len();
            position.probe(actions.into_iter().map(|action| (action, Origin::Drawn, false)))?;
            let new = &mut position.probes[known..];
            new.iter_mut().for_each(|probe| probe.for_checker = probe.legal);
            Ok(new.iter().any(|probe| probe.legal && suits(&probe.action)))
        };
        for &batch in if thorough { &[8, 24, 64][..] } else { &[6] } {
            if finds((0..batch).filter_map(|_| self.guess(player, rng)).collect())? {
                return Ok(Hunt::Found);
            }
        }
        if !thorough || self.vain_hunts >= MOST_VAIN_HUNTS {
            return Ok(Hunt::GaveUp);
        }
        let mut rest = self.every_action.to_vec();
        rest.shuffle(rng);
        if rest.is_empty() {
            rest.extend((0..LONGEST_HUNT).filter_map(|_| self.guess(player, rng)));
        }
        for batch in rest.chunks(256) {
            if finds(batch.to_vec())? {
                return Ok(Hunt::Found);
            }
        }
        // A game with no first move is not stuck: it takes actions outside the known syntax.
        if !self.every_action.is_empty() && !position.history.is_empty() {
            return Ok(Hunt::Exhausted);
        }
        self.vain_hunts += 1;
        Ok(Hunt::GaveUp)
    }

    /// Remembers what the game accepted at `position`, to try it elsewhere.
    pub fn learn(&mut self, position: &Position<'_>) {
        if position.accepts_anything() {
            return;
        }
        let player = position.observation.player;
        for probe in position.blind().filter(|it| it.legal && it.origin != Origin::Mutated) {
            if self.seen.insert((player, probe.action.clone())) {
                self.accepted.entry(player).or_default().push(probe.action.clone());
            }
        }
    }

    /// An action accepted earlier: mostly this player's, and often a recent find.
    pub fn earlier(&self, player: usize, rng: &mut Rng) -> Option<&String> {
        let own = self.accepted.get(&player).filter(|_| rng.random_ratio(4, 5));
        let pool = own.or_else(|| self.accepted.values().choose(rng))?;
        let from = if rng.random() { pool.len().saturating_sub(32) } else { 0 };
        pool[from..].choose(rng)
    }

    fn guess(&self, player: usize, rng: &mut Rng) -> Option<String> {
        match self.earlier(player, rng) {
            Some(earlier) if rng.random_ratio(2, 3) => Some(earlier.clone()),
            Some(earlier) if rng.random() => self.near_miss(earlier, rng),
            _ => self.space.sample(rng),
        }
    }

    /// Outside the known syntax, falls back on changing one letter or digit.
    fn near_miss(&self, action: &str, rng: &mut Rng) -> Option<String> {
        self.space.near_miss(action, rng).or_else(|| {
            let (at, old) =
                action.match_indices(|c: char| c.is_ascii_alphanumeric()).choose(rng)?;
            let new = match old.as_bytes()[0] {
                b'0'..=b'9' => rng.random_range('0'..='9'),
                b'a'..=b'z' => rng.random_range('a'..='z'),
                _ => rng.random_range('A'..='Z'),
            };
            Some(format!("{}{new}{}", &action[..at], &action[at + 1..]))
        })
    }
}
