//! A draft that the game has accepted, and the search for what else its slots take.

use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::draft::{Draft, Kind, Vocabulary};
use super::outcome::outcome;
use super::repeated_half;
use super::shape::{Domain, Shape};
use super::spelling::Tolerance;
use crate::Result;
use crate::env::Environment;
use crate::seed::Rng;

/// After this many positions with a legal action, a shape with few words is taken to be known.
const SETTLED: usize = 90;

/// What each word of one slot led to in one position.
type Outcomes = Vec<(String, Option<String>)>;

pub struct Found {
    pub draft: Draft,
    tolerance: Tolerance,
    times_legal: usize,
    /// How many words it was known to take after its first few positions.
    early_words: usize,
    outcomes: Vec<(usize, Outcomes)>,
}

impl Found {
    /// `draft` holds one filling, which is legal in the position that `env` is in.
    pub fn new(env: &mut dyn Environment, draft: Draft) -> Result<Self> {
        let tolerance = Tolerance::measure(env, &draft, &draft.accepted[0])?;
        Ok(Self { draft, tolerance, times_legal: 0, early_words: usize::MAX, outcomes: Vec::new() })
    }

    /// A few fillings that are legal here, if about `effort` times the usual guesses find any.
    pub fn legal_fillings(
        &mut self,
        env: &mut dyn Environment,
        vocabulary: &Vocabulary,
        effort: usize,
        rng: &mut Rng,
    ) -> Result<Vec<Vec<String>>> {
        let draft = &mut self.draft;
        let batch = [6, 6, 24, 48, 96][draft.form.tokens.len().min(4)];
        let mut legal = Vec::new();
        for _ in 0..effort {
            let old = draft.accepted.choose_multiple(rng, batch / 3).cloned().collect_vec();
            let new = (0..batch).map(|_| draft.guess(vocabulary, rng));
            legal.extend(draft.try_fillings(env, new.chain(old).unique().collect())?);
            if !legal.is_empty() {
                break;
            }
        }
        Ok(legal)
    }

    /// How many different words, letters and items its slots are known to take.
    pub fn word_count(&self) -> usize {
        let words = (0..self.draft.form.tokens.len()).map(|slot| match self.draft.domain(slot) {
            Domain::Words { words, .. } => words.len(),
            Domain::Numbers(_) | Domain::Letters { .. } => 0,
        });
        words.sum()
    }

    /// Tries other tokens in each slot of a legal action.
    pub fn widen(
        &mut self,
        env: &mut dyn Environment,
        vocabulary: &Vocabulary,
        tokens: &[String],
    ) -> Result<()> {
        self.draft.note_items(tokens, vocabulary);
        self.times_legal += 1;
        if self.times_legal == 10 {
            self.early_words = self.word_count();
        }
        let thorough = self.times_legal <= 3 || self.times_legal.is_multiple_of(16);
        let is_settled = self.times_legal > SETTLED && self.word_count() < 6;
        if is_settled || !thorough && !self.times_legal.is_multiple_of(2) {
            return Ok(());
        }
        let with = |slot: usize, token: String| {
            let mut changed = tokens.to_vec();
            changed[slot] = token;
            changed
        };
        if self.times_legal == 1 && self.draft.form.is_paired() {
            // Amounts with a fixed total cannot be changed one at a time.
            let total: i64 = tokens.iter().filter_map(|token| token.parse::<i64>().ok()).sum();
            let mut heaped = with(1, total.to_string());
            heaped.iter_mut().skip(3).step_by(2).for_each(|amount| *amount = "0".into());
            self.draft.try_fillings(env, vec![heaped])?;
        }
        for slot in 0..tokens.len() {
            if self.draft.takes_items(slot) {
                continue;
            }
            let substitutes = self.draft.substitutes(slot, vocabulary, thorough);
            self.draft
                .try_fillings(env, substitutes.into_iter().map(|it| with(slot, it)).collect())?;

            let Domain::Words { words, .. } = self.draft.domain(slot) else { continue };
            if (thorough || self.times_legal <= 20) && (2..=24).contains(&words.len()) {
                let mut outcomes = Vec::new();
                for word in &words {
                    let action = self.draft.spell(&with(slot, word.clone()));
                    outcomes.push((word.clone(), outcome(env, &action, &words)?));
                }
                self.outcomes.push((slot, outcomes));
            }
        }
        Ok(())
    }

    /// The shape of a `keyword` that play never got to use, spelled as freely as this one.
    pub fn lookalike(&self, keyword: &str) -> Shape {
        self.tolerance.lone_keyword(keyword)
    }

    pub fn shape(&self) -> Shape {
        let slots = 0..self.draft.form.tokens.len();
        let domains =
            slots.map(|slot| self.fold_aliases(slot, self.open_letters(self.draft.domain(slot))));
        let mut shape = self.tolerance.shape(domains.collect());
        // Both ends of a move range over the same places, even if play has not yet shown it.
        if let Some(half) = repeated_half(&shape.slots) {
            for slot in 0..half {
                let (a, b) = (shape.slots[slot].range(), shape.slots[slot + half].range());
                shape.slots[slot].extend(b);
                shape.slots[slot + half].extend(a);
            }
        }
        shape
    }

    /// Letters that keep turning up, as the names of a deal's pieces do, may be any letter.
    fn open_letters(&self, domain: Domain) -> Domain {
        match &domain {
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

    /// Turns a word into an alias of the one longer word that always did the same.
    fn fold_aliases(&self, slot: usize, domain: Domain) -> Domain {
        let Domain::Words { words, .. } = &domain else { return domain };
        let agree = |a: &String, b: &String| {
            let sampled = self.outcomes.iter().filter(|sample| sample.0 == slot);
            let pairs = sampled.filter_map(|(_, outcomes)| {
                let of = |word: &String| {
                    outcomes.iter().find(|outcome| outcome.0 == *word).map(|o| &o.1)
                };
                Some((of(a)?, of(b)?))
            });
            let pairs = pairs.collect_vec();
            pairs.iter().any(|pair| pair.0.is_some()) && pairs.iter().all(|pair| pair.0 == pair.1)
        };
        let full_form = |word: &String| {
            let lower = word.to_lowercase();
            let same = words.iter().filter(|other| other.len() > 1 && *other != word);
            let same = same.filter(|other| agree(word, other)).collect_vec();
            let related = same.iter().filter(|other| {
                let other = other.to_lowercase();
                word.len() == 1 && other.starts_with(&lower) || lower.contains(&other)
            });
            let only = same.iter().exactly_one().ok().filter(|_| Kind::of(word) == Kind::Letter);
            related.min_by_key(|other| other.len()).or(only).map(|other| (*other).clone())
        };
        let full_forms = words.iter().map(full_form).collect_vec();
        let kept = words.iter().zip(&full_forms).filter(|pair| pair.1.is_none());
        let kept = kept.map(|pair| pair.0.clone()).collect_vec();
        let aliases = words.iter().zip(&full_forms).filter_map(|(word, full)| {
            Some((word.clone(), kept.iter().position(|kept| Some(kept) == full.as_ref())?))
        });
        Domain::Words { aliases: aliases.collect(), words: kept }
    }
}
