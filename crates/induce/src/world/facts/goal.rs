//! Learning which facts must hold at once for an episode to be won.
//!
//! Random play seldom wins, so rewards alone leave much open. A relation that never changes, and
//! whose name ends as that of one that does, is therefore taken to state a goal until a win shows
//! otherwise.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::{Fact, Facts, History, rows};
use crate::parser::StateParser;
use crate::rule::Symbol;

#[derive(Clone, Default)]
pub struct Goal {
    /// Each fact of the first relation must become one of the second.
    pub stated: Vec<(usize, usize)>,
    pub fixed: Vec<(usize, Vec<Symbol>)>,
}

#[derive(Clone, PartialEq)]
enum Condition {
    Stated(usize, usize),
    Fixed(Fact),
}

impl Condition {
    fn holds(&self, facts: &Facts) -> bool {
        match self {
            Self::Stated(wanted, relation) => {
                rows(facts, *wanted).all(|row| facts.contains(&(*relation, row.clone())))
            }
            Self::Fixed(fact) => facts.contains(fact),
        }
    }

    fn is_namesake(&self, parser: &StateParser) -> bool {
        let Self::Stated(wanted, relation) = *self else { return false };
        let last_word = |it: usize| {
            let words = parser.relations[it].title.split(|c: char| !c.is_alphanumeric());
            words.rev().find(|word| !word.is_empty())
        };
        last_word(wanted).is_some() && last_word(wanted) == last_word(relation)
    }
}

/// What a goal might be made of.
fn candidates(
    parser: &StateParser,
    histories: &[History<'_>],
    fluents: &BTreeSet<usize>,
) -> Vec<Condition> {
    let facts: BTreeSet<_> = histories.iter().flat_map(|it| &it.states).flatten().collect();
    let words = |relation: usize| {
        let own = facts.iter().filter(|it| it.0 == relation).map(|it| &it.1);
        own.collect::<BTreeSet<_>>()
    };
    let fixed = (0..parser.relations.len()).filter(|it| !fluents.contains(it));
    let pairs =
        iproduct!(fixed, fluents).filter(|&(wanted, &it)| !words(wanted).is_disjoint(&words(it)));
    let stated = pairs.map(|(wanted, &relation)| Condition::Stated(wanted, relation));
    let unstated = facts.iter().filter(|it| fluents.contains(&it.0));
    let is_won_with = |fact: &Fact| {
        let mut won = histories.iter().filter(|it| it.episode.is_won()).peekable();
        won.peek().is_some() && won.all(|it| !it.states[0].contains(fact))
    };
    stated
        .chain(unstated.filter(|it| is_won_with(it)).map(|&it| Condition::Fixed(it.clone())))
        .collect()
}

impl Goal {
    pub(super) fn learn(
        parser: &StateParser,
        histories: &[History<'_>],
        fluents: &BTreeSet<usize>,
    ) -> Option<Self> {
        let mut candidates = candidates(parser, histories, fluents);
        let (won, lost): (Vec<_>, Vec<_>) = histories.iter().partition(|it| it.episode.is_won());
        let with =
            |taken: &[Condition], new: &Condition| [taken, std::slice::from_ref(new)].concat();
        let fits_wins = |all: &[Condition]| won.iter().all(|it| is_reached(all, it));
        let false_wins = |all: &[Condition]| lost.iter().filter(|it| is_reached(all, it)).count();

        let mut taken = Vec::new();
        for namesake in candidates.iter().filter(|it| it.is_namesake(parser)) {
            if fits_wins(&with(&taken, namesake)) {
                taken.push(namesake.clone());
            }
        }
        // Without a win, any condition that is never met would seem to account for the losses.
        while !won.is_empty() {
            candidates.retain(|it| fits_wins(&with(&taken, it)));
            let left = false_wins(&taken);
            let gains = candidates.iter().map(|it| (left - false_wins(&with(&taken, it)), it));
            let best = gains.min_by_key(|it| Reverse(it.0)).filter(|it| it.0 > 0);
            let Some((_, best)) = best else { break };
            taken.push(best.clone());
        }
        let mut goal = Self::default();
        for condition in &taken {
            match condition {
                Condition::Stated(wanted, relation) => goal.stated.push((*wanted, *relation)),
                Condition::Fixed(fact) => goal.fixed.push(fact.clone()),
            }
        }
        (!taken.is_empty()).then_some(goal)
    }

    pub fn relations(&self) -> impl Iterator<Item = usize> {
        self.stated.iter().flat_map(|it| [it.0, it.1]).chain(self.fixed.iter().map(|it| it.0))
    }

    pub(super) fn is_reached(&self, history: &History<'_>) -> bool {
        let stated = self.stated.iter().map(|it| Condition::Stated(it.0, it.1));
        let all = stated.chain(self.fixed.iter().cloned().map(Condition::Fixed)).collect_vec();
        is_reached(&all, history)
    }
}

/// Whether the conditions all held after some move.
fn is_reached(conditions: &[Condition], history: &History<'_>) -> bool {
    history.states.iter().skip(1).any(|facts| conditions.iter().all(|it| it.holds(facts)))
}
