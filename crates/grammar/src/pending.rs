//! The drafts that the game's text suggests and the game has not yet accepted.

use std::collections::{BTreeMap, HashSet};

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_env::Environment;
use itertools::Itertools;
use rand::seq::IndexedRandom;

use crate::draft::Draft;
use crate::snippets::Snippet;
use crate::token::Kind;
use crate::vocabulary::Vocabulary;

/// Blind guesses get nowhere with a snippet of more bytes.
const LONGEST: usize = 62;
const MAX_DRAFTS: usize = 1500;
/// The first few drafts come from what the text sets off, and are tried the hardest.
const FAVOURITES: usize = 30;
/// How many of the others get a guess in each position.
const TURNS: usize = 30;
/// How many drafts of two numbers are tried with every pair, when all else has failed.
const MAX_EXHAUSTED: usize = 12;
/// The most guesses that go to finding any one action, and how many are sent together.
const MOST_FOR_ONE: usize = 2000;
const AT_ONCE: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Not even the guesses that a new draft is owed.
    Least,
    KeywordsOnly,
    Usual,
    /// Nothing known is legal here, so one of the drafts must be the way on.
    Stuck,
    /// Nothing has been legal anywhere yet.
    Lost,
}

#[derive(Clone, Debug)]
struct Entry {
    draft: Draft,
    /// How many guesses it is owed for being new.
    owed: usize,
    /// How many it gets where nothing else is legal.
    deserved: usize,
    /// Whether it is one word that the text sets off, such as `[pass]`.
    is_keyword: bool,
    is_favourite: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Pending {
    entries: Vec<Entry>,
    signatures: HashSet<Snippet>,
    next_turn: usize,
}

impl Pending {
    /// `marked` snippets were set off by brackets or quotes, so they are worth more guesses.
    pub fn add(&mut self, snippets: impl IntoIterator<Item = Snippet>, marked: bool) {
        for snippet in snippets.into_iter().filter(|it| it.text().len() <= LONGEST) {
            let readings = Draft::readings(&snippet).into_iter().enumerate();
            for (rank, draft) in readings.take(if marked { usize::MAX } else { 8 }) {
                let signature = draft.signature();
                let varying = signature.tokens.iter().filter(|token| token.len() < 2).count();
                let guesses = [1, 40, 500, 800, 1500][varying.min(4)];
                let owed = if marked && rank < 5 { guesses } else { guesses / 4 + 1 };
                let lone_word =
                    matches!(&snippet.tokens[..], [word] if Kind::of(word) == Kind::Word);
                // What the text writes out counts for more than the same read into other words.
                if marked && rank == 0 && varying > 1 {
                    let is_lesser = |it: &Entry| {
                        it.draft.blank.contains(&true) && it.draft.signature() == signature
                    };
                    if let Some(at) = self.entries.iter().position(is_lesser) {
                        self.entries.remove(at);
                        self.signatures.remove(&signature);
                    }
                }
                if self.entries.len() < MAX_DRAFTS && self.signatures.insert(signature) {
                    self.entries.push(Entry {
                        draft,
                        owed,
                        deserved: (owed / 2).clamp(20, 600),
                        is_favourite: self.entries.len() < FAVOURITES || marked && rank == 0,
                        is_keyword: marked && rank == 0 && lone_word,
                    });
                }
            }
        }
    }

    /// The lone words shown in `brackets` that the game has refused so far.
    pub fn keywords(&self, brackets: Option<(char, char)>) -> impl Iterator<Item = &str> {
        let keywords = self.entries.iter().filter(|entry| entry.is_keyword);
        let forms = keywords.map(|entry| &entry.draft.form);
        forms.filter(move |form| form.brackets == brackets).map(|form| form.tokens[0].as_str())
    }

    /// The drafts that the text writes out in full, with too many slots to guess at whole.
    pub fn long_drafts(&self) -> impl Iterator<Item = Snippet> {
        let drafts = self.entries.iter().map(|entry| &entry.draft);
        let long = drafts.filter(|draft| draft.form.is_long() && !draft.blank.contains(&true));
        long.map(|draft| draft.form.clone())
    }

    /// Guesses at the drafts, each in proportion to what it is owed, until the game accepts one.
    pub fn try_for_one(
        &mut self,
        env: &mut dyn Environment,
        vocabulary: &Vocabulary,
        rng: &mut Rng,
    ) -> Result<Option<String>> {
        for _ in 0..MOST_FOR_ONE / AT_ONCE {
            let weight = |&at: &usize| self.entries[at].owed.min(500) as f64 / (4 + at) as f64;
            let places = (0..self.entries.len()).collect_vec();
            let drawn =
                (0..AT_ONCE).filter_map(|_| places.choose_weighted(rng, weight).ok().copied());
            let drawn = drawn.collect_vec();
            let spell = |&at: &usize| {
                let draft = &self.entries[at].draft;
                draft.form.with(&draft.guess(vocabulary, rng))
            };
            let mut actions = drawn.iter().map(spell).collect_vec();
            if let Some(first) = env.probe(&actions)?.iter().position(|legal| *legal) {
                self.entries.remove(drawn[first]);
                return Ok(Some(actions.swap_remove(first)));
            }
        }
        Ok(None)
    }

    /// Guesses at the drafts, and gives one action for each that the game accepts.
    pub fn try_out(
        &mut self,
        env: &mut dyn Environment,
        vocabulary: &Vocabulary,
        effort: Effort,
        rng: &mut Rng,
    ) -> Result<Vec<String>> {
        let (total, stuck) = (self.entries.len(), matches!(effort, Effort::Stuck | Effort::Lost));
        let (mut guesses, mut exhausted) = (Vec::new(), 0);
        for (index, entry) in self.entries.iter_mut().enumerate() {
            let owed = if effort == Effort::Least { 0 } else { std::mem::take(&mut entry.owed) };
            let owed = if entry.is_favourite || stuck { owed } else { owed.min(40) };
            let has_turn = (index + total - self.next_turn % total) % total < TURNS;
            let usual = usize::from(effort == Effort::Usual && has_turn || entry.is_keyword);
            let factor = if effort == Effort::Lost && entry.is_favourite { 12 } else { 1 };
            let count = owed.max(if stuck { factor * entry.deserved } else { usual });
            let as_written = (owed > 0).then(|| entry.draft.form.tokens.clone());
            let drawn = (0..count).map(|_| entry.draft.guess(vocabulary, rng));
            let mut pairs = Vec::new();
            if effort == Effort::Lost && entry.deserved >= 250 && exhausted < MAX_EXHAUSTED {
                pairs = entry.draft.number_pairs(vocabulary);
                exhausted += usize::from(!pairs.is_empty());
            }
            let fillings = as_written.into_iter().chain(drawn).chain(pairs).unique();
            guesses.extend(fillings.enumerate().map(|(rank, tokens)| (rank / 16, index, tokens)));
        }
        self.next_turn += TURNS;

        // In rounds, so that a draft is not guessed at again once it has been accepted.
        guesses.sort_by_key(|guess| guess.0);
        let mut accepted = BTreeMap::new();
        for round in guesses.chunk_by(|a, b| a.0 == b.0) {
            let open = round.iter().filter(|it| !accepted.contains_key(&it.1)).collect_vec();
            let actions =
                open.iter().map(|it| self.entries[it.1].draft.form.with(&it.2)).collect_vec();
            for ((guess, legal), action) in open.into_iter().zip(env.probe(&actions)?).zip(actions)
            {
                if legal {
                    accepted.entry(guess.1).or_insert(action);
                }
            }
        }
        let entries =
            accepted.into_iter().rev().map(|(at, action)| (self.entries.remove(at), action));
        // A game may add missing brackets itself, but those it shows belong to the action.
        let entries = entries.collect_vec().into_iter().rev();
        Ok(entries.sorted_by_key(|it| it.0.draft.form.brackets.is_none()).map(|it| it.1).collect())
    }
}
