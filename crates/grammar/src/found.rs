//! A production that the game has accepted, and the search for what else its slots take.

use std::sync::OnceLock;

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_env::Environment;
use itertools::Itertools;
use rand::seq::IndexedRandom;

use crate::aliases::{Outcomes, fold_aliases};
use crate::numeral::Numeral;
use crate::production::Production;
use crate::repeated_half;
use crate::respelling::drawing;
use crate::shape::{Shape, Walk};
use crate::slot::{Domain, Slot};
use crate::spelling::Tolerance;
use crate::token::{Kind, place};
use crate::vocabulary::Vocabulary;

/// After this many positions with a legal action, a shape with few words is taken to be known.
const SETTLED: usize = 90;

#[derive(Clone, Debug)]
pub struct Found {
    pub production: Production,
    pub tolerance: Tolerance,
    times_legal: usize,
    pub is_synonym: bool,
    /// Whether so little has been asked about it that a gap among its letters means nothing.
    is_sketch: bool,
    /// How many words it was known to take after its first few positions.
    early_words: usize,
    /// By slot.
    outcomes: Vec<Vec<Outcomes>>,
    /// The shape, and the same with any spelling, until something new is accepted.
    shapes: [OnceLock<Shape>; 2],
}

impl Found {
    /// The production's first action is legal in the position that `env` is in.
    pub fn new(env: &mut dyn Environment, production: Production) -> Result<Self> {
        Ok(Self {
            tolerance: Tolerance::measure(env, &production, &production.accepted[0])?,
            times_legal: 0,
            is_synonym: false,
            is_sketch: false,
            early_words: usize::MAX,
            outcomes: vec![Vec::new(); production.terminals.len()],
            shapes: Default::default(),
            production,
        })
    }

    pub fn record(&mut self, walk: Walk<String>, vocabulary: &Vocabulary) {
        self.production.sight(&walk, &vocabulary.text);
        self.recall(walk, vocabulary);
    }

    /// Takes in an action that was accepted in some earlier position.
    pub fn recall(&mut self, walk: Walk<String>, vocabulary: &Vocabulary) {
        if self.production.record(walk, vocabulary) {
            self.shapes = Default::default();
        }
    }

    /// A production that is only a squeezed spelling of this one has nothing to pass on.
    pub fn inherit(&mut self, kin: &Production) {
        if self.shape().parse(&kin.spell(&kin.accepted[0])).is_none() {
            self.production.inherit(kin);
            self.shapes = Default::default();
        }
    }

    /// Those of `walks` that the game accepts here, which are remembered.
    fn try_walks(
        &mut self,
        env: &mut dyn Environment,
        vocabulary: &Vocabulary,
        walks: Vec<Walk<String>>,
    ) -> Result<Vec<Walk<String>>> {
        let taken = env.probe(&walks.iter().map(|it| self.production.spell(it)).collect_vec())?;
        let mut legal = Vec::new();
        for (walk, _) in walks.into_iter().zip(taken).filter(|it| it.1) {
            if !self.production.is_novel(&walk) || !self.production.holds_prose(env, &walk)? {
                self.record(walk.clone(), vocabulary);
                legal.push(walk);
            }
        }
        Ok(legal)
    }

    /// A few actions that are legal here, if about `effort` times the usual guesses find any. A
    /// `thrifty` search asks about two at a time, and stops at the first.
    pub fn legal_walks(
        &mut self,
        env: &mut dyn Environment,
        vocabulary: &Vocabulary,
        effort: usize,
        thrifty: bool,
        rng: &mut Rng,
    ) -> Result<Vec<Walk<String>>> {
        let batch = [6, 6, 24, 48, 96][self.production.terminals.len().min(4)];
        for _ in 0..effort {
            let production = &self.production;
            let mut walks =
                production.accepted.choose_multiple(rng, batch / 3).cloned().collect_vec();
            walks.extend((0..batch).map(|_| production.guess(vocabulary, rng)));
            if !production.lists.is_empty() {
                walks.extend((0..batch).map(|_| self.sample(rng)));
            }
            if thrifty {
                walks = walks.into_iter().interleave(self.transplants(batch, rng)).collect();
            }
            let at_once = if thrifty { 2 } else { usize::MAX };
            for some in walks.into_iter().unique().collect_vec().chunks(at_once) {
                let legal = self.try_walks(env, vocabulary, some.to_vec())?;
                if !legal.is_empty() {
                    return Ok(legal);
                }
            }
        }
        Ok(Vec::new())
    }

    fn transplants(&self, count: usize, rng: &mut Rng) -> Vec<Walk<String>> {
        let (shape, accepted) = (self.shape(), self.production.accepted.iter());
        let known = accepted.filter_map(|it| shape.parse(&self.production.spell(it))).collect_vec();
        let spell = |(slot, value): (usize, i32)| (slot, shape.slots[slot].spell(value));
        let moved = (0..count).filter_map(|_| shape.transplant(&known, rng));
        moved.map(|values| shape.walk(&values).into_iter().map(spell).collect()).collect()
    }

    /// A fresh action of the shape, or an accepted one with a slot or an item changed.
    fn sample(&self, rng: &mut Rng) -> Walk<String> {
        let shape = self.shape();
        let old = self.production.accepted.choose(rng).filter(|_| rand::Rng::random(rng));
        let old = old.and_then(|walk| shape.parse(&self.production.spell(walk)));
        let mut values = old.unwrap_or_else(|| shape.sample(rng));
        shape.mutate(&mut values, rng);
        let limit = |slot: usize, value: i32| value.min(*shape.slots[slot].range().end());
        let steps = shape.walk(&values).into_iter();
        steps.map(|(slot, value)| (slot, shape.slots[slot].spell(limit(slot, value)))).collect()
    }

    /// How many different words, letters and items its slots are known to take.
    pub fn word_count(&self) -> usize {
        let count = |domain| if let Domain::Words { words, .. } = domain { words.len() } else { 0 };
        (0..self.outcomes.len()).map(|slot| count(self.production.domain(slot))).sum()
    }

    /// Tries other tokens in each slot of a legal action. Those that make it another kind of
    /// action are returned, legal or not.
    pub fn widen(
        &mut self,
        env: &mut dyn Environment,
        vocabulary: &Vocabulary,
        walk: &Walk<String>,
    ) -> Result<Vec<String>> {
        self.times_legal += 1;
        if self.times_legal == 10 {
            self.early_words = self.word_count();
        }
        let thorough = self.times_legal <= 3 || self.times_legal.is_multiple_of(16);
        let is_settled = self.times_legal > SETTLED && self.word_count() < 6;
        if is_settled || !thorough && !self.times_legal.is_multiple_of(2) {
            return Ok(Vec::new());
        }
        self.substitute(env, vocabulary, walk, thorough)
    }

    /// As [`Self::widen`], at ever longer intervals, and thoroughly only the first time.
    pub fn widen_briefly(
        &mut self,
        env: &mut dyn Environment,
        vocabulary: &Vocabulary,
        walk: &Walk<String>,
    ) -> Result<Vec<String>> {
        self.times_legal += 1;
        if !std::mem::replace(&mut self.is_sketch, true) {
            self.shapes = Default::default();
        }
        // Which word an alias stands for shows only where that word is legal.
        let has_letters =
            self.production.terminals.iter().any(|it| it.has(Kind::Letter) && it.has(Kind::Word));
        if self.times_legal.is_power_of_two() || has_letters {
            self.substitute(env, vocabulary, walk, self.times_legal == 1)
        } else {
            Ok(Vec::new())
        }
    }

    fn substitute(
        &mut self,
        env: &mut dyn Environment,
        vocabulary: &Vocabulary,
        walk: &Walk<String>,
        thorough: bool,
    ) -> Result<Vec<String>> {
        let mut strays = Vec::new();
        for (at, &(slot, _)) in walk.iter().enumerate().unique_by(|it| it.1.0) {
            let with = |token: String| {
                let mut changed = walk.clone();
                changed[at].1 = token;
                changed
            };
            let production = &self.production;
            let apart = production.stands_apart(slot);
            let substitutes = production.terminals[slot].substitutes(vocabulary, thorough, apart);
            let (own, others): (Vec<_>, Vec<_>) =
                substitutes.into_iter().map(with).partition(|it| production.admits(it, vocabulary));
            strays.extend(others.iter().map(|walk| production.spell(walk)));
            self.try_walks(env, vocabulary, own)?;

            let Domain::Words { words, .. } = self.production.domain(slot) else { continue };
            let may_alias = self.production.terminals[slot].items.is_none()
                && !self.production.terminals[slot].is_character;
            if may_alias && (thorough || self.times_legal <= 20) && (2..=24).contains(&words.len())
            {
                let mut outcomes = Vec::new();
                for word in &words {
                    let action = self.production.spell(&with(word.clone()));
                    outcomes.push((word.clone(), drawing(env, &action, &words)?));
                }
                self.outcomes[slot].push(outcomes);
                self.shapes = Default::default();
            }
        }
        Ok(strays)
    }

    /// How many mutants of its action to try at this position: many while it is new.
    pub fn mutants_due(&self) -> usize {
        let size = self.production.terminals.len().min(5);
        match self.times_legal {
            1 | 4 => 60 * (size + 1),
            ..SETTLED => 4 * (size + 1),
            _ => 0,
        }
    }

    pub fn shape(&self) -> &Shape {
        self.shapes[0].get_or_init(|| {
            let Self { production, tolerance, .. } = self;
            let slot = |at: usize| {
                let (terminal, domain) = (&production.terminals[at], production.domain(at));
                let numeral = Numeral::of(terminal.seen.iter().filter(|_| terminal.is_numeric()));
                let domain =
                    if production.lists.is_empty() { self.open_letters(domain) } else { domain };
                let slot = tolerance.slot(at, fold_aliases(domain, &self.outcomes[at]), numeral);
                Slot {
                    is_shown: terminal.shown > 0 && !terminal.is_character
                        || terminal.items.is_some(),
                    ..slot
                }
            };
            let mut slots = (0..self.outcomes.len()).map(slot).collect_vec();
            // Both ends of a move range over the same places, even if play has not yet shown it.
            for slot in 0..repeated_half(&slots).unwrap_or(0) {
                let (a, b) = (slots[slot].range(), slots[slot + 2].range());
                slots[slot].extend(b);
                slots[slot + 2].extend(a);
            }
            let repeats = production.repeats(&tolerance.joints);
            Shape::new(tolerance.frame.clone(), slots, tolerance.gaps.clone(), repeats)
        })
    }

    pub fn loose_shape(&self) -> &Shape {
        self.shapes[1].get_or_init(|| self.shape().loosened())
    }

    /// Letters that keep turning up, as the names of a deal's pieces do, may be any letter. In a
    /// sketch, those of two squares may be any between the ones seen.
    fn open_letters(&self, domain: Domain) -> Domain {
        let kinds = self.production.form.tokens.iter().map(|token| Kind::of(token));
        let has_squares = kinds.eq([Kind::Letter, Kind::Number].repeat(2));
        match &domain {
            Domain::Words { words, .. }
                if self.is_sketch
                    && has_squares
                    && words.iter().all(|it| Kind::of(it) == Kind::Letter) =>
            {
                let (low, high) =
                    words.iter().map(|it| place(it)).minmax().into_option().unwrap_or_default();
                Domain::Letters { range: low..=high, upper: words[0].contains(char::is_uppercase) }
            }
            Domain::Words { words, .. }
                if words.len() >= 6
                    && self.word_count() > self.early_words
                    && words.iter().all(|word| Kind::of(word) == Kind::Letter) =>
            {
                Domain::Letters { range: 0..=25, upper: words[0].contains(char::is_uppercase) }
            }
            _ => domain,
        }
    }
}
