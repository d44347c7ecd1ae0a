//! Choosing actions for a game in which each try is a real move, so that nothing can be asked twice.

use harnesser_base::seed::Rng;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;

use crate::guess::{Hint, guess};
use crate::snippets::{self, Snippet};
use crate::token::tokens;
use crate::vocabulary::Vocabulary;

const MOST_DRAFTS: usize = 200;
/// Only this many lines of an opening are searched for how actions are written.
const LINES_READ: usize = 150;

#[derive(Default)]
pub struct Guesser {
    vocabulary: Vocabulary,
    /// What the text shows as it would an action, the likeliest first.
    drafts: Vec<Snippet>,
    accepted: Vec<Snippet>,
}

impl Guesser {
    pub fn new(examples: &[String]) -> Self {
        Self {
            drafts: examples.iter().filter_map(|it| Snippet::parse(it)).collect(),
            ..Self::default()
        }
    }

    /// Reads the first observation of an episode.
    pub fn read(&mut self, text: &str) {
        let opening = text.lines().take(LINES_READ).join("\n");
        tokens(&opening).for_each(|token| self.vocabulary.add(token));
        let shown =
            opening.lines().flat_map(snippets::enclosed).chain(snippets::unenclosed(&opening));
        self.drafts = self.drafts.drain(..).chain(shown).unique().take(MOST_DRAFTS).collect();
    }

    pub fn note_accepted(&mut self, action: &str) {
        let action = Snippet::parse(action).filter(|action| !self.accepted.contains(action));
        self.accepted.extend(action);
    }

    /// An action that was accepted before, one with other values, or now and then a new form.
    pub fn next(&mut self, text: &str, rng: &mut Rng) -> Option<String> {
        self.vocabulary.look_at(text);
        let known = self.accepted.choose(rng).filter(|_| rng.random_ratio(9, 10));
        let early = (rng.random::<f64>().powi(3) * self.drafts.len() as f64) as usize;
        let model = known.or(self.drafts.get(early))?;
        if rng.random() {
            return Some(model.text());
        }
        let kin = self.accepted.iter().filter(|it| it.gaps == model.gaps).collect_vec();
        let hints = model.tokens.iter().enumerate().map(|(at, token)| Hint {
            token,
            other: kin.choose(rng).map_or(token, |it| &it.tokens[at]),
            open: rng.random_ratio(1, 4),
            takes_items: false,
        });
        Some(model.with(&guess(&hints.collect_vec(), false, &self.vocabulary, rng)))
    }
}
