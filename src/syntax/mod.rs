//! How a game's actions are written, found from its own text and confirmed by probing.

mod climb;
mod continuation;
mod discover;
mod draft;
mod found;
mod numbering;
mod outcome;
mod pending;
mod shape;
mod snippets;
mod spelling;
mod widen;

use rand::Rng as _;
use rand::seq::IndexedRandom;

pub(crate) use continuation::continuation;
pub use discover::discover;
pub(crate) use shape::{Domain, Shape, Slot, class, escape, weave};
pub(crate) use widen::widen;

use crate::seed::Rng;

/// A nonsense action. A position that accepts it accepts anything, as a forced pass may.
pub const JUNK: &str = "[qzxv]";

/// An action taken apart: which shape, and the value in each slot.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Move {
    pub shape: usize,
    pub values: Vec<i32>,
}

/// Every action that can be written for a game, legal or not. Empty if the syntax was not found.
#[derive(Clone, Debug, Default)]
pub struct ActionSpace {
    pub(crate) shapes: Vec<Shape>,
    /// Whether the game accepted nonsense in every position.
    pub(crate) takes_anything: bool,
}

impl ActionSpace {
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
        let play = self.mutate(&self.parse(action)?, rng);
        let shape = &self.shapes[play.shape];
        // A list of letters may lack one that is seldom legal.
        let at = rng.random_range(0..shape.slots.len());
        if let Domain::Words { words, .. } = &shape.slots[at].domain
            && let [letter] = words[play.values[at] as usize].as_bytes()
            && letter.is_ascii_alphabetic()
            && rng.random_bool(0.5)
        {
            let mut tokens = shape.tokens(&play.values);
            tokens[at] = draft::letter_like(&tokens[at], rng.random_range(0..26));
            return Some(shape.frame.around(&weave(&shape.usual_gaps(), &tokens)));
        }
        Some(self.spell(&play))
    }

    /// An action close to where `action` ended, as replies often are.
    pub fn nearby(&self, action: &str, rng: &mut Rng) -> Option<String> {
        let mut play = self.parse(action)?;
        let slots = &self.shapes[play.shape].slots;
        if let Some(period) = repeated_half(slots) {
            play.values.copy_within(period..2 * period, 0);
        }
        for (value, slot) in play.values.iter_mut().zip(slots) {
            let moved = value.saturating_add(rng.random_range(-1..=1));
            *value = moved.clamp(*slot.range().start(), *slot.range().end());
        }
        Some(self.spell(&play))
    }

    /// `action` in another case, spacing or separator, which the game may or may not take.
    pub fn respell(&self, action: &str, rng: &mut Rng) -> Option<String> {
        let play = self.parse(action)?;
        Some(spelling::vary(&self.shapes[play.shape], &play.values, rng))
    }

    /// The one usual spelling of the move that `action` names.
    pub fn canonical(&self, action: &str) -> Option<String> {
        self.parse(action).map(|play| self.spell(&play))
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

    pub(crate) fn parse(&self, action: &str) -> Option<Move> {
        let parse =
            |(shape, form): (usize, &Shape)| Some(Move { shape, values: form.parse(action)? });
        self.shapes.iter().enumerate().find_map(parse)
    }

    pub(crate) fn spell(&self, play: &Move) -> String {
        self.shapes[play.shape].spell(&play.values)
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let shapes = self.shapes.iter().enumerate();
        shapes.flat_map(|(shape, form)| form.all().map(move |values| Move { shape, values }))
    }

    pub(crate) fn sample_move(&self, rng: &mut Rng) -> Option<Move> {
        let indices: Vec<usize> = (0..self.shapes.len()).collect();
        // By the logarithm, so that a lone keyword is not lost beside thousands of moves.
        let weight = |&shape: &usize| (self.shapes[shape].size() as f64 + 1.0).ln();
        let shape = *indices.choose_weighted(rng, weight).ok()?;
        Some(Move { shape, values: self.shapes[shape].sample(rng) })
    }

    pub(crate) fn mutate(&self, play: &Move, rng: &mut Rng) -> Move {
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
    let ordered = |slot: &Slot| !matches!(slot.domain, Domain::Words { .. });
    let [a, b, c, d, ..] = slots else { return None };
    (ordered(a) && ordered(b) && kind(a) == kind(c) && kind(b) == kind(d)).then_some(2)
}
