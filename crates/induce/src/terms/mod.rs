//! Terms: the things about a position and a move that a rule might depend on.
//!
//! A bias is a grammar of terms, kept as data in `rules.bias` and `policies.bias`. The
//! [`enumerator`] expands it from the sorts that are [`given`], and [`joins`] puts queries to facts.

mod compound;
mod enumerator;
mod generators;
mod given;
mod joins;
mod moves;
mod screen;
mod syntax;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use self::enumerator::{Enumerator, Sample, TERM};
pub use self::given::{Contents, token, tokens};
pub use self::moves::other_moves;
use crate::learn::{Example, Examples};
use crate::parser::Argument;
use crate::rule::{Expr, Rule, call, ops};
use crate::statistics::spread;

pub const RULES: &str = include_str!("rules.bias");
pub const POLICIES: &str = include_str!("policies.bias");

/// For each label, how many telling examples terms are run on, and among how many they are sought.
const SAMPLED: usize = 64;
const OF_EACH_STANDING: usize = 6;
const LATEST: usize = 3000;
/// A text of fewer bytes keeps no history, and is cheap to read for facts.
const BRIEF: usize = 1000;

/// How much of the rule language is in use. A narrow language learns faster and with fewer accidents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    /// Little of the board, but what a move would lead to, and what has moved before.
    Ahead,
    /// The board around the move or, without a board, the facts about its arguments.
    Local,
    /// Also the text beside a board, arithmetic, a join, groups, and what other moves are on offer.
    Wide,
    /// Also a second join, closures, and sums that are compared with a third number.
    Deep,
}

impl Language {
    pub fn is_wide(self) -> bool {
        self >= Self::Wide
    }

    pub fn widened(self) -> Option<Self> {
        match self {
            Self::Local => Some(Self::Wide),
            Self::Wide => Some(Self::Deep),
            Self::Ahead | Self::Deep => None,
        }
    }
}

impl<'a> Sample<'a> {
    /// A spread of `examples`, with the latest that `rule` gets wrong and some of each that stand to
    /// it in another way.
    pub fn of(examples: &'a Examples<'a>, rule: &Rule) -> Self {
        let of_label = |all: &'a [Example<'a>], is_legal: bool| {
            let latest = all.iter().rev().take(if rule.cases.is_empty() { 0 } else { LATEST });
            let mut seen = FxHashMap::default();
            let telling = latest.filter(|it| {
                let standing = rule.standing(it.state, &it.arguments, 0);
                let times: &mut usize = seen.entry(standing).or_default();
                *times += 1;
                *times
                    <= if standing.is_allowed() == is_legal {
                        OF_EACH_STANDING
                    } else {
                        SAMPLED / 3
                    }
            });
            let mut sampled = telling.take(SAMPLED).cloned().collect_vec();
            sampled.extend(spread(all, (3 * SAMPLED / 2 - sampled.len()) / 3).cloned());
            sampled
        };
        let legal = of_label(&examples.legal, true);
        Self {
            legal: legal.len(),
            examples: [legal, of_label(&examples.illegal, false)].concat(),
            all_legal: &examples.legal,
        }
    }
}

impl Enumerator<'_> {
    /// Enumerates the terms that a rule in `language` may be made of.
    pub fn enumerate_rules(&mut self, language: Language, contents: &Contents) {
        let (has_board, has_cells) = (self.parser.board.is_some(), !self.sort("Cell").is_empty());
        let is_ahead = language == Language::Ahead && has_cells;
        let is_layered = contents.is_layered && has_cells && !is_ahead;
        let is_brief = self.sample.examples.iter().all(|it| it.state.text().len() < BRIEF);
        let is_placed = has_cells && !self.parser.has_names(self.kind);
        let tags = [
            ("ahead", is_ahead),
            ("brief", is_brief),
            ("board", has_board && !is_ahead && !is_layered),
            ("objects", self.parser.has_names(self.kind)),
            ("layers", is_layered),
            ("ways", has_board),
            ("entries", has_cells && !is_layered),
            ("facts", !has_board || language.is_wide() || !is_placed && self.parser.is_thorough),
            ("wide", language.is_wide()),
            ("joins", self.parser.is_thorough),
            ("deep", language == Language::Deep),
        ];
        self.enumerate(RULES, &tags.iter().filter(|it| it.1).map(|it| it.0).collect_vec());
    }

    /// The most specific start: for each name in a move, a guard that it is in the shortest list that
    /// the arguments before it lead to, and that held it in every legal example.
    pub fn sources(&self) -> Vec<Expr> {
        let arguments = &self.parser.kinds[self.kind];
        let named = arguments.iter().positions(|it| matches!(it, Argument::Name(_)));
        let guards = named.flat_map(|at| {
            let (name, own) = (token(self.parser, self.kind, at).expect("a name is a token"), Expr::Argument(at));
            let is_unknown = |it: &Expr| matches!(it, Expr::Argument(other) if *other >= at || !matches!(arguments[*other], Argument::Name(_)));
            let lists = self.sort("Domain").iter().filter(|list| !list.expr.contains(&is_unknown));
            let lists = lists.sorted_by_cached_key(|list| {
                let lengths = list.column.iter().take(self.sample.legal).map(|it| it.list().len() + 1);
                lengths.sum::<usize>() * (list.expr.cost() as usize + 4)
            });
            let mut guards = lists.map(|list| Expr::Call(&ops::AMONG, vec![name.clone(), list.expr.clone()]));
            let is_met = |guard: &Expr| self.sample.all_legal.iter().all(|it| it.meets(guard));
            let guard = guards.find(is_met);
            // Facts are in lower case, so only the text can say how a name is spelled.
            let shown = Some(call!(AMONG, own, call!(NAMES))).filter(|it| (name != own || guard.is_none()) && is_met(it));
            guard.into_iter().chain(shown)
        });
        guards.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_a_bias_calls_only_on_what_is_defined_or_learned() {
        for bias in [RULES, POLICIES] {
            let tags = bias.lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix(']'));
            let tags = tags.flat_map(str::split_whitespace).collect_vec();
            let learned = ["takes", "after"].map(|name| {
                crate::rule::Definition {
                    name,
                    parameters: Vec::new(),
                    words: "",
                    body: Expr::Side,
                }
                .into()
            });
            let productions = syntax::productions(bias, &tags, learned.into());
            assert!(productions.len() > 50);
            assert_eq!(productions.into_iter().find_map(|it| it.1.err()), None);
        }
    }
}
