//! Choosing the moves that test a rule hardest: at each condition's edge, and of untried sorts.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use harnesser_grammar::Move;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};
use rustc_hash::FxHasher;

use super::{Run, Theory};
use crate::parser::State;
use crate::rule::{Expr, Standing, Value};

/// How many moves of a kind are held up against the rule in one position.
const CONSIDERED: usize = 700;
/// How many are looked through for those that pass the guards.
const SCANNED: usize = 25_000;
/// How many moves of the least tried sorts are probed in one position.
const NOVELTIES: usize = 12;
/// How often a move from a space too large to list is changed, to bring it closer to the rule.
const REPAIRS: usize = 60;
/// How many moves that name objects are drawn in one position, for each slot.
const DRAWN: usize = 30;
/// A kind of which no more moves than this have been legal gets more probes.
const SCARCE: usize = 30;

pub struct Challenge {
    pub play: Move,
    pub standing: Standing,
    /// Whether its sort has hardly been tried.
    pub is_new: bool,
    /// Whether it would attack the other side's royal piece, or the cells beside it.
    pub harries: bool,
}

/// Identifies the sort of a move, by the values of `terms`.
pub fn situation_of(terms: &[Expr], state: &State<'_>, arguments: &[Value]) -> u64 {
    let mut hasher = FxHasher::default();
    terms.iter().for_each(|term| term.value(state, arguments).hash(&mut hasher));
    hasher.finish()
}

impl Run<'_> {
    pub fn challenges(
        &mut self,
        theory: Theory<'_>,
        state: &State<'_>,
        kind: usize,
    ) -> Vec<Challenge> {
        let rule = &theory.rules[kind];
        let drawn = self.drawn(theory, state, kind);
        let mut considered = self.listed(theory, state, kind);
        let plausible = considered.len();
        considered.extend(self.far_fetched(state, kind).chain(&drawn));

        let mut by_standing: BTreeMap<Standing, Vec<&Move>> = BTreeMap::new();
        let mut sorts = Vec::new();
        for (turn, (play, arguments)) in considered.into_iter().enumerate() {
            let standing = rule.standing(state, arguments, turn);
            by_standing.entry(standing).or_default().push(play);
            if turn < plausible && !theory.situations[kind].is_empty() {
                sorts.push((
                    situation_of(&theory.situations[kind], state, arguments),
                    play,
                    standing,
                ));
            }
        }
        let mut challenges = Vec::new();
        sorts.shuffle(&mut self.rng);
        let sorts =
            sorts.into_iter().unique_by(|sort| sort.0).map(|sort| (self.times(sort.0), sort));
        for (times, (sort, play, standing)) in sorts.k_smallest_by_key(NOVELTIES, |it| it.0) {
            if times < 3 || !self.revisits {
                *self.tried.entry(sort).or_default() += 1;
                let (play, is_new) = (play.clone(), times < 3);
                challenges.push(Challenge { play, standing, is_new, harries: false });
            }
        }
        if let Some(menace) = theory.menace.filter(|_| theory.parser.is_from_to(kind)) {
            let allowed = by_standing.iter().filter(|it| it.0.is_allowed());
            let mut allowed =
                allowed.flat_map(|it| it.1.iter().map(|play| (*it.0, *play))).collect_vec();
            allowed.shuffle(&mut self.rng);
            let attack = allowed.into_iter().find(|it| menace.holds(state, &state.arguments(it.1)));
            challenges.extend(attack.map(|(standing, play)| Challenge {
                play: play.clone(),
                standing,
                is_new: false,
                harries: true,
            }));
        }
        let is_simple = |case: usize| {
            rule.cases.len() > 5 && rule.every_case().nth(case).is_some_and(|it| it.len() < 4)
        };
        let is_scarce = self.familiar.iter().filter(|it| it.shape == kind).nth(SCARCE).is_none();
        for (standing, moves) in by_standing {
            let count = match standing {
                Standing::Allowed { case } | Standing::FailsOnlyCondition { case, .. }
                    if self.revisits && is_simple(case) =>
                {
                    usize::from(self.rng.random_bool(0.3))
                }
                Standing::Allowed { .. } => 1,
                _ if theory.parser.has_names(kind) => 2 + 6 * usize::from(is_scarce),
                Standing::FitsNoCase | Standing::Far => 8,
                _ if rule.cases.len() > 5 => 2,
                _ => 3,
            };
            let chosen = moves.choose_multiple(&mut self.rng, count);
            challenges.extend(chosen.map(|play| Challenge {
                play: (*play).clone(),
                standing,
                is_new: false,
                harries: false,
            }));
        }
        challenges
    }

    /// Some moves at random, where [`Self::listed`] leaves any out.
    pub(super) fn far_fetched<'a>(
        &mut self,
        state: &State<'a>,
        kind: usize,
    ) -> impl Iterator<Item = &'a (Move, Vec<Value>)> + use<'a> {
        let count = if state.moves(kind).len() > CONSIDERED { CONSIDERED / 4 } else { 0 };
        state.moves(kind).choose_multiple(&mut self.rng, count)
    }

    /// The listed moves worth a look: all if they are few, else those that pass the quick guards,
    /// and some that pass only the guards on their first argument.
    pub(super) fn listed<'a>(
        &mut self,
        theory: Theory<'_>,
        state: &State<'a>,
        kind: usize,
    ) -> Vec<&'a (Move, Vec<Value>)> {
        let moves = state.moves(kind);
        if moves.len() <= CONSIDERED {
            return moves.iter().collect();
        }
        let guards = theory.rules[kind].split_guards().0.iter();
        let (later, first): (Vec<_>, Vec<_>) = guards.partition(|guard| guard.uses_rest_of_move());
        let passes =
            |guards: &[&Expr], it: &[Value]| guards.iter().all(|guard| guard.holds(state, it));
        let mut scanned = moves.iter().collect_vec();
        if moves.len() > SCANNED {
            scanned = moves.choose_multiple(&mut self.rng, SCANNED).collect();
        }
        // Moves are listed by their first argument, so each is judged once.
        let starts = scanned.chunk_by(|a, b| a.1.first() == b.1.first());
        let starts = starts.filter(|alike| passes(&first, &alike[0].1)).flatten().copied();
        let (likely, others): (Vec<_>, Vec<_>) = starts.partition(|it| passes(&later, &it.1));
        let mut chosen =
            likely.choose_multiple(&mut self.rng, CONSIDERED + 100).copied().collect_vec();
        chosen.extend(others.choose_multiple(&mut self.rng, CONSIDERED / 2).copied());
        chosen
    }

    /// Familiar moves and, where none can be listed, fresh ones worked on slot by slot.
    pub(super) fn drawn(
        &mut self,
        theory: Theory<'_>,
        state: &State<'_>,
        kind: usize,
    ) -> Vec<(Move, Vec<Value>)> {
        let (listed, shape) = (state.moves(kind).len(), &self.explorer.space.shapes[kind]);
        let mut moves = Vec::new();
        if theory.parser.has_names(kind) {
            let count = DRAWN * shape.choices().count();
            return theory.rules[kind].draw(state, kind, count, 0.5, &mut self.rng);
        }
        if listed == 0 || listed > CONSIDERED {
            let known = self.familiar.choose_multiple(&mut self.rng, CONSIDERED / 4);
            moves.extend(known.filter(|play| play.shape == kind).cloned());
            let named = moves.iter().take(NOVELTIES).filter_map(|it| {
                self.explorer.space.with_shown_names(it, state.text(), &mut self.rng)
            });
            moves.extend(named.collect_vec());
        }
        if listed == 0 || listed > SCANNED {
            let rule = &theory.rules[kind];
            let faults = |play: &Move| {
                let arguments = state.arguments(play);
                let count =
                    |tests: &[Expr]| tests.iter().filter(|it| !it.holds(state, &arguments)).count();
                count(&rule.guards) + rule.cases.iter().map(|case| count(case)).min().unwrap_or(0)
            };
            for _ in 0..4 {
                let start = Move { shape: kind, values: shape.sample(&mut self.rng) };
                let start = self
                    .explorer
                    .space
                    .with_shown_names(&start, state.text(), &mut self.rng)
                    .unwrap_or(start);
                let mut best = (faults(&start), start);
                for _ in 0..REPAIRS {
                    let changed = self.explorer.space.mutate(&best.1, &mut self.rng);
                    moves.push(changed.clone());
                    best = std::cmp::min_by_key((faults(&changed), changed), best, |it| it.0);
                }
            }
        }
        moves.into_iter().map(|play| (play.clone(), state.arguments(&play))).collect()
    }
}
