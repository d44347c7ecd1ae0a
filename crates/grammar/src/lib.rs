//! How a game's actions are written: a grammar, found from its text and by membership queries.
//!
//! [`discover`] plays the game and tries what its text shows: [`forms`] filled from the position,
//! and blind guesses at [`pending`] drafts. The [`grammar`] takes in each accepted string, unless it
//! is a [`respelling`]. [`folding`] generalises it to a [`production`], whose [`terminal`]s widen as
//! play goes on, and [`mutation`] looks for what is still missing. The result is a [`shape`] each.
//! Where a move list teaches, there is no guessing: the grammar takes in what is listed.
//!
//! It uses `base` and `env`.

mod aliases;
mod climb;
mod discover;
mod draft;
mod folding;
mod form_search;
mod forms;
mod found;
mod grammar;
mod guess;
mod guesser;
mod list;
mod mutation;
mod names;
mod numeral;
mod pending;
mod production;
mod respelling;
mod sample;
mod shape;
mod shown;
mod slot;
mod snippets;
mod spelling;
mod terminal;
mod token;
mod vocabulary;
mod widen;

use std::sync::Arc;

use harnesser_base::Result;
use harnesser_base::seed::{self, Rng};
use harnesser_env::Environment;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;

use self::grammar::Grammar;
pub use discover::{discover, sketch};
pub use forms::Form;
pub use guesser::Guesser;
pub use mutation::{continuations, continued, doublings, may_be_several, mutant, substitutions};
pub use names::{NAME, names_in, stem};
pub use respelling::{Respeller, drawing, holds, skeleton};
pub use shape::Shape;
pub use slot::{Domain, Slot, class, escape};
pub use token::{tokens, wording};
pub use vocabulary::Vocabulary;
pub use widen::widen;

/// A word that no game knows.
const NONSENSE: &str = "qzxv";
/// Some games skip a strange word only if it stands apart, and some skip only symbols.
const JUNK_FORMS: [&str; 3] = [NONSENSE, " qzxv ", "~"];
/// A nonsense action. A position that accepts it accepts anything, as a forced pass may.
pub const JUNK: &str = "[qzxv]";

/// An action taken apart: which shape, and the value in each slot.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    pub shape: usize,
    pub values: Vec<i32>,
}

/// Every action that can be written for a game, legal or not. Empty if the syntax was not found.
#[derive(Clone, Debug, Default)]
pub struct ActionSpace {
    pub shapes: Vec<Shape>,
    /// Whether the game accepted nonsense in every position.
    pub takes_anything: bool,
    /// What the shapes were made from, so that they can be made again with more to go by.
    grammar: Arc<Grammar>,
}

impl ActionSpace {
    fn of(grammar: Arc<Grammar>, takes_anything: bool) -> Self {
        Self { shapes: grammar.shapes(), takes_anything, grammar }
    }

    /// The space with `actions` in it, which the game accepts in the position that `env` is in.
    pub fn extended(&self, env: &mut dyn Environment, actions: &[String]) -> Result<Self> {
        let (mut grammar, mut rng) = (Grammar::clone(&self.grammar), seed::rng(0, "extension", 0));
        let text = env.observe()?.text;
        grammar.vocabulary.look_at(&text);
        if !grammar.listed.is_empty() {
            grammar.take_in_list(env, &mut rng)?;
            return Ok(self.succeeded_by(grammar));
        }
        for action in actions {
            grammar.absorb(env, action, None, &mut rng)?;
            grammar.explore_around(env, action, &mut rng)?;
        }
        Ok(self.succeeded_by(grammar))
    }

    /// The space without the liberty of spelling in `action`, which the game does not allow.
    pub fn tightened(&self, action: &str) -> Self {
        let mut grammar = Grammar::clone(&self.grammar);
        grammar.misspelt.push(action.to_owned());
        self.succeeded_by(grammar)
    }

    /// Ranges that have been widened since discovery stay so.
    fn succeeded_by(&self, grammar: Grammar) -> Self {
        let mut space = Self::of(Arc::new(grammar), self.takes_anything);
        for shape in &mut space.shapes {
            let old = self.shapes.iter().find(|old| old.pattern() == shape.pattern());
            for (slot, old) in shape.slots.iter_mut().zip(old.iter().flat_map(|old| &old.slots)) {
                slot.extend(old.range());
            }
        }
        space
    }

    /// The actions that `text` may be a spelling of.
    pub fn readings<'a>(&'a self, text: &'a str) -> impl Iterator<Item = String> {
        self.grammar.readings(text)
    }

    pub fn actions_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = String> {
        self.grammar.actions_in(text)
    }

    /// The actions that the text shows and discovery never saw accepted, each with its verb.
    pub fn unmet_forms(&self) -> impl Iterator<Item = (String, &str)> {
        let forms =
            self.grammar.unmet.iter().filter_map(|it| Some((it.snippet.text(), it.verb()?)));
        forms.filter(|(_, verb)| !self.grammar.has_verb(verb))
    }

    /// Whether it reads every action that the game accepted while `other` was being found.
    pub fn covers(&self, other: &Self) -> bool {
        let mut productions = other.grammar.found.iter().map(|found| &found.production);
        productions.all(|it| it.accepted.iter().all(|walk| self.parse(&it.spell(walk)).is_some()))
    }

    pub fn is_empty(&self) -> bool {
        self.shapes.is_empty()
    }

    /// How many actions lie in the slots' usual ranges.
    pub fn size(&self) -> u64 {
        self.shapes.iter().fold(0, |size, shape| size.saturating_add(shape.size()))
    }

    /// Every action in its usual spelling, unless there are more than `limit`.
    pub fn list(&self, limit: usize) -> Option<Vec<String>> {
        (self.size() <= limit as u64).then(|| self.moves().map(|play| self.spell(&play)).collect())
    }

    pub fn sample(&self, rng: &mut Rng) -> Option<String> {
        self.sample_move(rng).map(|play| self.spell(&play))
    }

    /// `action` with a slot or two changed, sometimes to a value past the usual range.
    pub fn near_miss(&self, action: &str, rng: &mut Rng) -> Option<String> {
        Some(self.spell(&self.mutate(&self.parse(action)?, rng)))
    }

    /// For each number that `actions` take to the end of its usual range or further, the action
    /// with that number one larger: alone, and with the one taken from each other number.
    pub fn just_past(&self, actions: &[String]) -> Vec<String> {
        let plays: Vec<_> = actions.iter().filter_map(|action| self.parse(action)).collect();
        let mut past = Vec::new();
        for (kind, shape) in self.shapes.iter().enumerate().filter(|it| it.1.repeats.is_empty()) {
            let numbers = || (0..shape.slots.len()).filter(|&slot| shape.slots[slot].is_numeric());
            for slot in numbers() {
                let own = plays.iter().filter(|play| play.shape == kind);
                let largest = own.max_by_key(|play| play.values[slot]);
                let end = *shape.slots[slot].range().end();
                let Some(mut play) = largest.filter(|it| it.values[slot] >= end).cloned() else {
                    continue;
                };
                play.values[slot] += 1;
                past.push(self.spell(&play));
                for other in numbers().filter(|&it| it != slot && play.values[it] > 0) {
                    let mut traded = play.clone();
                    traded.values[other] -= 1;
                    past.push(self.spell(&traded));
                }
            }
        }
        past
    }

    /// An action whose numbers may all lie well outside their usual ranges, if it has several. A
    /// near miss moves only one of them so far.
    pub fn far_out(&self, rng: &mut Rng) -> Option<String> {
        let mut play = self.sample_move(rng)?;
        let shape = Some(&self.shapes[play.shape]).filter(|it| it.repeats.is_empty())?;
        let numbers = play.values.iter_mut().zip(&shape.slots).filter(|it| it.1.is_numeric());
        let mut moved = 0;
        for (value, slot) in numbers {
            let (start, end) = slot.range().into_inner();
            let reach = end.saturating_add((end - start + 1).saturating_mul(2));
            *value = rng.random_range(start..=reach).min(*slot.writable().end());
            moved += 1;
        }
        (moved > 1).then(|| self.spell(&play))
    }

    /// An action close to where `action` ended, as replies often are.
    pub fn nearby(&self, action: &str, rng: &mut Rng) -> Option<String> {
        let mut play = self.parse(action)?;
        let Shape { slots, repeats, .. } = &self.shapes[play.shape];
        if !repeats.is_empty() {
            return Some(self.spell(&self.mutate(&play, rng)));
        }
        if let Some(period) = repeated_half(slots) {
            play.values.copy_within(period..2 * period, 0);
        }
        for (value, slot) in play.values.iter_mut().zip(slots) {
            let moved = value.saturating_add(rng.random_range(-1..=1));
            *value = moved.clamp(*slot.range().start(), *slot.range().end());
        }
        Some(self.spell(&play))
    }

    /// Widens the usual ranges to take in `play`.
    pub fn take_in(&mut self, play: &Move) {
        let Some(shape) = self.shapes.get_mut(play.shape) else { return };
        for (slot, value) in shape.walk(&play.values) {
            shape.slots[slot].extend(value..=value);
        }
    }

    /// The one usual spelling of the move that `action` names.
    pub fn canonical(&self, action: &str) -> Option<String> {
        self.parse(action).map(|play| self.spell(&play))
    }

    /// Equal for all spellings of one move. A name that is none of the usual ones has no usual case.
    pub fn identity(&self, action: &str) -> Option<String> {
        let play = self.parse(action)?;
        let (shape, usual) = (&self.shapes[play.shape], self.spell(&play));
        let mut names = shape.name_slots().peekable();
        let ignores_case = names.peek().is_some() && names.all(|slot| shape.slots[slot].any_case);
        Some(if ignores_case { usual.to_lowercase() } else { usual })
    }

    /// `action` inside the kind of reply a talkative player gives. The game may refuse it.
    pub fn chatty(&self, action: &str, rng: &mut Rng) -> String {
        let other = self.sample(rng).unwrap_or_default();
        match rng.random_range(0..5) {
            0 => format!("After some thought, my move is {action}"),
            1 => format!("{action} looks stronger than {other} to me."),
            2 => format!("Let me think.\n1. The middle matters [really].\n2. So I pick {action}"),
            3 => format!("I nearly played {other}, but no.\n\n**Answer:** {action}"),
            _ => format!("{action}\nThat leaves me 2 ways to win in 3 turns | your move."),
        }
    }

    pub fn parse(&self, action: &str) -> Option<Move> {
        let parse =
            |(shape, form): (usize, &Shape)| Some(Move { shape, values: form.parse(action)? });
        self.shapes.iter().enumerate().find_map(parse)
    }

    pub fn spell(&self, play: &Move) -> String {
        self.shapes[play.shape].spell(&play.values)
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let shapes = self.shapes.iter().enumerate();
        shapes.flat_map(|(shape, form)| form.all().map(move |values| Move { shape, values }))
    }

    pub fn sample_move(&self, rng: &mut Rng) -> Option<Move> {
        let indices: Vec<usize> = (0..self.shapes.len()).collect();
        // By the logarithm, so that a lone keyword is not lost beside thousands of moves.
        let weight = |&shape: &usize| (self.shapes[shape].size() as f64 + 1.0).ln();
        let shape = *indices.choose_weighted(rng, weight).ok()?;
        Some(Move { shape, values: self.shapes[shape].sample(rng) })
    }

    /// `play` with the names that `text` shows, if it has any names.
    pub fn with_shown_names(&self, play: &Move, text: &str, rng: &mut Rng) -> Option<Move> {
        let shape = self.shapes.get(play.shape).filter(|shape| !shape.names.is_empty())?;
        Some(Move { shape: play.shape, values: shape.with_shown_names(&play.values, text, rng) })
    }

    /// The shapes that go on from an earlier one, each after that one.
    pub fn extensions(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let pairs = (0..self.shapes.len()).tuple_combinations();
        pairs.filter(|&(base, longer)| self.shapes[longer].extends(&self.shapes[base]))
    }

    pub fn mutate(&self, play: &Move, rng: &mut Rng) -> Move {
        let mut changed = play.clone();
        for _ in 0..rng.random_range(1..=2) {
            self.shapes[play.shape].mutate(&mut changed.values, rng);
        }
        changed
    }
}

/// Two if the action opens with one pair of slots twice over, as `a2 a3` does.
fn repeated_half(slots: &[Slot]) -> Option<usize> {
    let kind = |slot: &Slot| std::mem::discriminant(&slot.domain);
    let [a, b, c, d, ..] = slots else { return None };
    (a.is_ordinal() && b.is_ordinal() && kind(a) == kind(c) && kind(b) == kind(d)).then_some(2)
}
