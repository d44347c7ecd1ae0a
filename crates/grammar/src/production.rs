//! A production still being learned: its written form, and what the game took in each slot.

use std::ops::Range;

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_env::Environment;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

use crate::JUNK_FORMS;
use crate::guess::{Hint, guess};
use crate::list::List;
use crate::shape::{Gap, Repeat, Walk};
use crate::slot::Domain;
use crate::snippets::{MAX_TOKENS, Snippet};
use crate::terminal::Terminal;
use crate::token::{self, Kind};
use crate::vocabulary::Vocabulary;

#[derive(Clone, Debug)]
pub struct Production {
    /// With one item in each list.
    pub form: Snippet,
    pub terminals: Vec<Terminal>,
    pub lists: Vec<List>,
    pub accepted: Vec<Walk<String>>,
    /// The same again, to look up quickly.
    pub recorded: FxHashSet<Walk<String>>,
}

impl Production {
    /// The gaps, and then each list's joint.
    pub fn between(&self) -> Vec<String> {
        self.form.gaps.iter().chain(self.lists.iter().map(|list| &list.joint)).cloned().collect()
    }

    pub fn spell(&self, walk: &Walk<String>) -> String {
        self.spell_with(walk, &self.between())
    }

    pub fn spell_with(&self, walk: &Walk<String>, between: &[String]) -> String {
        let (count, mut next) = (self.terminals.len(), 0);
        let mut action = String::from_iter(self.form.brackets.map(|it| it.0));
        for (slot, token) in walk {
            let list = self.lists.iter().position(|it| *slot < next && it.slots.start == *slot);
            action += &between[list.map_or(*slot, |list| count + 1 + list)];
            action += token;
            next = slot + 1;
        }
        action += &between[count];
        action.extend(self.form.brackets.map(|it| it.1));
        action
    }

    /// `action` taken apart, if it is written just as the form is, whatever its tokens.
    pub fn read(&self, action: &str, vocabulary: &Vocabulary) -> Option<Walk<String>> {
        let body = match self.form.brackets {
            Some((open, close)) => action.strip_prefix(open)?.strip_suffix(close)?,
            None => action,
        };
        self.read_from(0, body.strip_prefix(&self.form.gaps[0])?, vocabulary)
    }

    fn read_from(&self, slot: usize, text: &str, vocabulary: &Vocabulary) -> Option<Walk<String>> {
        let Some(terminal) = self.terminals.get(slot) else {
            return text.is_empty().then(Vec::new);
        };
        terminal.openings(text, vocabulary).into_iter().find_map(|token| {
            let rest = &text[token.len()..];
            let again = self.lists.iter().find(|list| list.slots.end == slot + 1);
            let again = again.map(|list| (list.slots.start, &list.joint));
            let mut ways = again.into_iter().chain([(slot + 1, &self.form.gaps[slot + 1])]);
            let mut walk = ways.find_map(|(next, gap)| {
                self.read_from(next, rest.strip_prefix(gap)?, vocabulary)
            })?;
            walk.insert(0, (slot, token.to_owned()));
            Some(walk)
        })
    }

    /// Whether `walk` keeps to this production's verb. Where the text shows two verbs, each has
    /// arguments of its own.
    pub fn admits(&self, walk: &Walk<String>, vocabulary: &Vocabulary) -> bool {
        let tokens = walk.iter().map(|step| step.1.as_str()).collect_vec();
        walk.iter().enumerate().all(|(at, (slot, token))| {
            let is_head = |word: &String| vocabulary.is_head(&tokens[..at], word);
            let terminal = &self.terminals[*slot];
            terminal.knows(token) || !is_head(token) || !terminal.seen.iter().any(is_head)
        })
    }

    /// Whether `walk` has a word or a length that no accepted action had.
    pub fn is_novel(&self, walk: &Walk<String>) -> bool {
        let is_new = |(slot, token): &(usize, String)| {
            let terminal = &self.terminals[*slot];
            !terminal.is_numeric() && !terminal.knows(token)
        };
        walk.iter().any(is_new) || self.accepted.iter().all(|known| known.len() != walk.len())
    }

    /// Whether the game takes nonsense in some slot of this legal action, and so ignores it.
    pub fn holds_prose(&self, env: &mut dyn Environment, walk: &Walk<String>) -> Result<bool> {
        let garbled = (0..walk.len()).cartesian_product(JUNK_FORMS).map(|(at, junk)| {
            let mut garbled = walk.clone();
            garbled[at].1 = junk.into();
            self.spell(&garbled)
        });
        Ok(env.probe(&garbled.collect_vec())?.contains(&true))
    }

    /// Remembers an accepted action, and says whether it showed anything new.
    pub fn record(&mut self, walk: Walk<String>, vocabulary: &Vocabulary) -> bool {
        let mut is_news = false;
        if walk.len() > MAX_TOKENS && !self.accepted.is_empty() {
            return false;
        }
        for chunk in self.chunks(&walk) {
            let text: String = walk[chunk.clone()].iter().map(|step| step.1.as_str()).collect();
            let is_shown = vocabulary.shows(&text);
            let is_name = text.contains(char::is_alphabetic);
            self.terminals[walk[chunk.start].0].shown += if is_shown && is_name { 1 } else { -1 };
        }
        for (slot, token) in &walk {
            // Where a game takes any amount, the usual ones are still those near the text's.
            let is_huge = token::place(token).abs() > 4 * vocabulary.ceiling().min(20_000);
            if is_huge && self.terminals[*slot].is_numeric() {
                continue;
            }
            let Terminal { seen, items, .. } = &mut self.terminals[*slot];
            let listed = vocabulary.lists.iter().filter(|list| list.contains(token)).flatten();
            let known = [(seen, vec![token])].into_iter();
            for (known, all) in known.chain(items.as_mut().map(|items| (items, listed.collect()))) {
                let new = all
                    .into_iter()
                    .unique()
                    .filter(|it| !known.contains(it))
                    .cloned()
                    .collect_vec();
                is_news |= !new.is_empty();
                known.extend(new);
            }
        }
        if self.recorded.insert(walk.clone()) {
            is_news |= self.accepted.is_empty();
            for list in &mut self.lists {
                is_news |= list.record(&walk);
            }
            self.accepted.push(walk);
        }
        is_news
    }

    /// Takes over what `kin` has seen, if one of the two is the other with more at its end.
    pub fn inherit(&mut self, kin: &Self) {
        let shared = self.terminals.len().min(kin.terminals.len());
        let is_alike = |slot: usize| {
            let (ours, theirs, token) =
                (&self.terminals[slot], &kin.terminals[slot], &self.form.tokens[slot]);
            self.form.gaps[slot] == kin.form.gaps[slot]
                && (ours.items.is_some(), ours.is_character)
                    == (theirs.items.is_some(), theirs.is_character)
                && (ours.items.is_some() || theirs.has(Kind::of(token)))
                && (Kind::of(token) != Kind::Word
                    || theirs.knows(token)
                    || ours.items.is_some()
                    || ours.is_character)
        };
        let is_listed = |slot: usize| {
            self.lists.iter().any(|it| it.slots.start < shared && it.slots.contains(&slot))
        };
        if self.terminals.len() == kin.terminals.len() || !(0..shared).all(is_alike) {
            return;
        }
        for slot in (0..shared).filter(|&slot| !is_listed(slot)).collect_vec() {
            let (ours, theirs) = (&mut self.terminals[slot], &kin.terminals[slot]);
            *ours = Terminal {
                seen: theirs.seen.iter().chain(&ours.seen).unique().cloned().collect(),
                ..theirs.clone()
            };
        }
    }

    /// The steps of `walk` that are written hard against each other.
    fn chunks(&self, walk: &Walk<String>) -> Vec<Range<usize>> {
        let starts = (0..walk.len()).filter(|&at| {
            let (slot, token) = &walk[at];
            at == 0
                || *slot <= walk[at - 1].0 && !self.terminals[*slot].is_character
                || *slot > walk[at - 1].0 && !self.form.gaps[*slot].is_empty()
                || Kind::of(token) == Kind::Symbol
        });
        starts.chain([walk.len()]).tuple_windows().map(|(start, end)| start..end).collect()
    }

    /// Whether the slot's token could change kind without running into a neighbour.
    pub fn stands_apart(&self, slot: usize) -> bool {
        let touches = |other: Option<usize>, gap: usize| {
            let other = other.and_then(|other| self.form.tokens.get(other));
            self.form.gaps[gap].is_empty() && other.is_some_and(|it| Kind::of(it) != Kind::Symbol)
        };
        !touches(slot.checked_sub(1), slot) && !touches(Some(slot + 1), slot + 1)
    }

    /// An accepted action with other values, and other names from the present position.
    pub fn guess(&self, vocabulary: &Vocabulary, rng: &mut Rng) -> Walk<String> {
        let base = self.accepted.choose(rng).expect("a production starts from an accepted action");
        let hint = |(slot, token): &'_ (usize, String)| (&self.terminals[*slot], token.clone());
        let known = base.iter().map(hint).collect_vec();
        let hints = known.iter().map(|(terminal, token)| Hint {
            token,
            other: terminal.seen.choose(rng).unwrap_or(token),
            open: false,
            takes_items: terminal.items.is_some(),
        });
        let mut tokens = guess(&hints.collect_vec(), false, vocabulary, rng);
        let (keeps, borrows) = (rng.random_bool(0.25), rng.random_bool(0.75));
        let mut chosen = Vec::new();
        for chunk in self.chunks(base) {
            let terminal = &self.terminals[base[chunk.start].0];
            let model = base[chunk.clone()].iter().map(|step| step.1.clone()).collect_vec();
            let is_shown = borrows && terminal.shown > 0 && terminal.items.is_none();
            let piece =
                is_shown.then(|| vocabulary.piece_like(&model.concat(), &chosen, rng)).flatten();
            let is_keyword = model.len() == 1 && terminal.seen.len() == 1 && rng.random_bool(0.9);
            match piece.map(|piece| token::tokens(piece).map(str::to_owned).collect_vec()) {
                Some(piece) if piece.len() == model.len() && !is_keyword => {
                    tokens[chunk].clone_from_slice(&piece);
                    chosen.push(piece.concat());
                }
                // Only one of them may suit each object, so that a change of the word alone finds none.
                _ if chunk.start > 0
                    && Kind::of(&model[0]) == Kind::Word
                    && model.len() == 1
                    && let Some(words) = vocabulary.alternatives_to(&model[0])
                    && rng.random() =>
                {
                    tokens[chunk.start].clone_from(words.choose(rng).unwrap_or(&model[0]));
                }
                _ if terminal.is_character || keeps && terminal.items.is_none() && rng.random() => {
                    tokens[chunk].clone_from_slice(&model);
                }
                _ => {}
            }
        }
        let walk = base.iter().map(|step| step.0).zip(tokens).collect();
        if self.admits(&walk, vocabulary) { walk } else { base.clone() }
    }

    pub fn domain(&self, slot: usize) -> Domain {
        self.terminals[slot].domain(self.lists.iter().any(|list| list.slots.contains(&slot)))
    }

    /// The lists, with what all accepted ones have had in common.
    pub fn repeats(&self, joints: &[Gap]) -> Vec<Repeat> {
        let lists = self.lists.iter().enumerate();
        lists.map(|(index, list)| list.repeat(joints.get(index), &self.terminals)).collect()
    }
}
