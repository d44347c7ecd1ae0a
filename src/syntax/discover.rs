//! Finding a game's action syntax by playing it: try what its text shows, keep what it accepts.

use std::collections::HashSet;

use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::draft::{Draft, Kind, Vocabulary};
use super::numbering::Numbering;
use super::outcome::outcome;
use super::shape::{Domain, Shape};
use super::snippets::{self, Snippet};
use super::spelling::Tolerance;
use super::{ActionSpace, JUNK, repeated_half};
use crate::Result;
use crate::env::{Environment, GameSource};
use crate::seed::{self, Rng};
use crate::stop::Stop;

const POSITIONS: usize = 220;
const EPISODE_STEPS: usize = 70;
const MAX_SHAPES: usize = 12;
const MAX_PENDING: usize = 1500;
/// Probes spent on unconfirmed drafts in each position, once some shape is known.
const PENDING_PROBES: usize = 150;
const NONSENSE_WORD: &str = "qzxv";

/// Finds how `game`'s actions are written, from `examples`, its text and its refusals.
pub fn discover(
    game: &dyn GameSource,
    examples: &[String],
    seed: u64,
    stop: &Stop,
) -> Result<ActionSpace> {
    let mut search = Discovery::new(seed);
    for example in examples {
        snippets::tokens(example).for_each(|token| search.vocabulary.add(token));
    }
    search.consider(examples.iter().filter_map(|example| Snippet::parse(example)), true);
    for episode in 0.. {
        let mut env = game.start(seed::training_episode(seed, "syntax", episode))?;
        for _ in 0..EPISODE_STEPS {
            stop.check()?;
            search.positions += 1;
            let Some(action) = search.study(env.as_mut())? else { break };
            search.played.insert(action.clone());
            if env.step(&action)?.done || search.positions >= POSITIONS || stop.is_due() {
                break;
            }
        }
        if search.positions >= POSITIONS || stop.is_due() || episode >= 2 && search.found.is_empty()
        {
            break;
        }
    }
    search.finish(game, seed)
}

type Outcomes = Vec<(String, Option<String>)>;

/// A draft that the game has accepted.
struct Found {
    draft: Draft,
    tolerance: Tolerance,
    times_legal: usize,
    /// For each sampled position and slot, what each word in that slot led to.
    outcomes: Vec<(usize, Outcomes)>,
}

struct Discovery {
    rng: Rng,
    positions: usize,
    vocabulary: Vocabulary,
    lines: HashSet<String>,
    played: HashSet<String>,
    signatures: HashSet<Snippet>,
    /// Drafts not yet accepted, each with how many guesses it gets when first tried.
    pending: Vec<(Draft, usize)>,
    found: Vec<Found>,
}

impl Discovery {
    fn new(seed: u64) -> Self {
        Self {
            rng: seed::rng(seed, "syntax", 0),
            positions: 0,
            vocabulary: Vocabulary::default(),
            lines: HashSet::new(),
            played: HashSet::new(),
            signatures: HashSet::new(),
            pending: Vec::new(),
            found: Vec::new(),
        }
    }

    /// Learns what one position can teach, and returns an action to leave it by.
    fn study(&mut self, env: &mut dyn Environment) -> Result<Option<String>> {
        let mut text = env.observe()?.text.to_string();
        if env.probe(&[JUNK.into()])?[0] {
            return Ok(Some(JUNK.into()));
        }
        if self.positions <= 3 {
            text += "\n";
            text += &env.preview(JUNK)?.step.refusal.unwrap_or_default();
        }
        self.read(&text);
        self.try_pending(env, false)?;
        let mut legal = self.try_found(env, 1)?;
        if legal.is_empty() {
            legal = self.try_found(env, 40)?;
        }
        let bracketed = self.found.iter().any(|found| found.draft.form.brackets.is_some());
        if legal.is_empty() || self.positions == 1 && !bracketed {
            let recent = text.lines().unique().take(150).join("\n");
            self.consider(snippets::unenclosed(&recent), false);
            self.try_pending(env, legal.is_empty())?;
            legal = self.try_found(env, 4)?;
        }
        // A shape first, so that rare shapes are played as often as common ones.
        let by_shape = legal.into_iter().chunk_by(|legal| legal.0);
        let by_shape = by_shape.into_iter().map(|group| group.1.collect_vec()).collect_vec();
        for group in &by_shape {
            let (index, tokens) = group.choose(&mut self.rng).expect("groups are not empty");
            self.widen(env, *index, tokens)?;
        }
        let group = by_shape.choose(&mut self.rng);
        let choice = group.and_then(|group| group.choose(&mut self.rng));
        Ok(choice.map(|(index, tokens)| self.found[*index].draft.spell(tokens)))
    }

    fn read(&mut self, text: &str) {
        for line in text.lines() {
            let echoed = self.played.iter().any(|action| line.ends_with(action));
            if echoed || !self.lines.insert(line.to_owned()) {
                continue;
            }
            // Later numbers may only repeat our own moves, and would raise the ceiling for ever.
            let telling = |token: &&str| self.positions == 1 || Kind::of(token) != Kind::Number;
            snippets::tokens(line).filter(telling).for_each(|token| self.vocabulary.add(token));
            self.consider(snippets::enclosed(line), true);
        }
    }

    fn consider(&mut self, snippets: impl IntoIterator<Item = Snippet>, marked: bool) {
        for snippet in snippets {
            let readings = Draft::readings(&snippet).into_iter().enumerate();
            for (rank, draft) in readings.take(if marked { usize::MAX } else { 5 }) {
                let varying =
                    draft.signature().tokens.iter().filter(|token| token.len() < 2).count();
                let guesses = [1, 40, 200, 500, 1500][varying.min(4)];
                let guesses = if marked && rank < 3 { guesses } else { guesses / 4 + 1 };
                if self.pending.len() < MAX_PENDING && self.signatures.insert(draft.signature()) {
                    self.pending.push((draft, guesses));
                }
            }
        }
    }

    /// Gives new drafts their first guesses, and the older ones a share of a small budget.
    fn try_pending(&mut self, env: &mut dyn Environment, stuck: bool) -> Result<()> {
        let pending = std::mem::take(&mut self.pending);
        let stride = pending.len() / PENDING_PROBES + 1;
        for (index, (mut draft, first)) in pending.into_iter().enumerate() {
            let turn = (index + self.positions).is_multiple_of(stride) || index < 30;
            let first = if self.found.is_empty() || index < 30 { first } else { first.min(60) };
            let count = first.max(if stuck { 30 } else { usize::from(turn) });
            let guesses = (0..count).map(|_| draft.guess(&self.vocabulary, &mut self.rng));
            let literal = (first > 0).then(|| draft.form.tokens.clone());
            let guesses = literal.into_iter().chain(guesses).unique().collect_vec();
            match first_accepted(env, &draft, guesses)? {
                Some(tokens) => {
                    draft.accepted.push(tokens);
                    self.adopt(env, draft)?;
                }
                None => self.pending.push((draft, 0)),
            }
        }
        Ok(())
    }

    /// Keeps a newly accepted draft, unless it is a known shape respelled or wrapped in prose.
    fn adopt(&mut self, env: &mut dyn Environment, draft: Draft) -> Result<()> {
        let tokens = draft.accepted[0].clone();
        let action = draft.spell(&tokens);
        for found in &mut self.found {
            let form = &found.draft.form;
            let alike = |(a, b): (&String, &String)| {
                (Kind::of(a) == Kind::Number) == (Kind::of(b) == Kind::Number)
            };
            let fits = form.tokens.len() == tokens.len()
                && (form.tokens.iter().zip(&tokens).all(alike) || form.gaps == draft.form.gaps);
            if fits && env.probe(&[found.draft.spell(&tokens)])?[0] {
                found.draft.accepted.push(tokens);
                return Ok(());
            }
            let shape = found.shape();
            let mut parts = snippets::enclosed(&action).chain(snippets::unenclosed(&action));
            let known = |part: Snippet| {
                let part = Draft { form: part, blank: vec![], accepted: vec![] };
                shape.parse(&part.spell(&part.form.tokens)).is_some()
            };
            let squeezed = shape.parse(&action).is_some();
            if squeezed || draft.form.brackets.is_none() && parts.any(known) {
                return Ok(());
            }
        }
        let garbled = (0..tokens.len()).map(|slot| {
            let mut garbled = tokens.clone();
            garbled[slot] = NONSENSE_WORD.into();
            draft.spell(&garbled)
        });
        let holds_prose = env.probe(&garbled.collect_vec())?.contains(&true);
        if !holds_prose && self.found.len() < MAX_SHAPES {
            let tolerance = Tolerance::measure(env, &draft, &tokens)?;
            self.found.push(Found { draft, tolerance, times_legal: 0, outcomes: Vec::new() });
        }
        Ok(())
    }

    /// Some legal fillings of the known shapes, grouped by shape.
    fn try_found(
        &mut self,
        env: &mut dyn Environment,
        effort: usize,
    ) -> Result<Vec<(usize, Vec<String>)>> {
        let mut legal = Vec::new();
        for (index, Found { draft, .. }) in self.found.iter_mut().enumerate() {
            let count = effort * [8, 8, 16, 40, 120][draft.form.tokens.len().min(4)];
            let old = draft.accepted.iter().rev().take(effort * 4).cloned().collect_vec();
            let new = (0..count).map(|_| draft.guess(&self.vocabulary, &mut self.rng));
            let guesses = new.chain(old).unique().collect_vec();
            for batch in guesses.chunks(32) {
                let taken = accepted(env, draft, batch.to_vec())?;
                legal.extend(taken.iter().map(|tokens| (index, tokens.clone())));
                draft.record(&taken);
                if legal.iter().filter(|legal| legal.0 == index).count() >= 3 {
                    break;
                }
            }
        }
        Ok(legal)
    }

    /// Tries other tokens in each slot of a legal action.
    fn widen(&mut self, env: &mut dyn Environment, index: usize, tokens: &[String]) -> Result<()> {
        let found = &mut self.found[index];
        found.times_legal += 1;
        let thorough = found.times_legal <= 3 || found.times_legal.is_multiple_of(12);
        let with = |slot: usize, token: String| {
            let mut changed = tokens.to_vec();
            changed[slot] = token;
            changed
        };
        for slot in (0..tokens.len()).filter(|_| thorough || found.times_legal.is_multiple_of(2)) {
            let substitutes = found.draft.substitutes(slot, &self.vocabulary, thorough);
            let trials = substitutes.into_iter().map(|token| with(slot, token)).collect();
            let taken = accepted(env, &found.draft, trials)?;
            found.draft.record(&taken);

            let Domain::Words { words, .. } = found.draft.domain(slot) else { continue };
            if thorough && (2..=24).contains(&words.len()) {
                let mut outcomes = Vec::new();
                for word in words {
                    let action = found.draft.spell(&with(slot, word.clone()));
                    outcomes.push((word.clone(), outcome(env, &action, &word)?));
                }
                found.outcomes.push((slot, outcomes));
            }
        }
        Ok(())
    }

    /// The shapes found, less those that only respell or renumber another.
    fn finish(self, game: &dyn GameSource, seed: u64) -> Result<ActionSpace> {
        let mut shapes: Vec<Shape> = Vec::new();
        let longest_first = |found: &&Found| std::cmp::Reverse(found.draft.form.tokens.len());
        'found: for found @ Found { draft, .. } in self.found.iter().sorted_by_key(longest_first) {
            let covers = |shape: &Shape| {
                draft.accepted.iter().all(|tokens| shape.parse(&draft.spell(tokens)).is_some())
            };
            if shapes.iter().any(covers) {
                continue;
            }
            let shape = found.shape();
            for named in shapes.iter_mut().filter(|named| named.numbering.is_none()) {
                if let Some(numbering) = Numbering::find(game, named, &shape, seed)? {
                    named.numbering = Some(Box::new(numbering));
                    continue 'found;
                }
            }
            shapes.push(shape);
        }
        Ok(ActionSpace { shapes })
    }
}

impl Found {
    fn shape(&self) -> Shape {
        let slots = 0..self.draft.form.tokens.len();
        let domains = slots.map(|slot| self.fold_aliases(slot, self.draft.domain(slot)));
        let mut shape = self.tolerance.shape(domains.collect());
        // Both ends of a move range over the same places, even if play has not yet shown it.
        if let Some(half) = repeated_half(&shape.slots) {
            for slot in 0..half {
                let (a, b) = (shape.slots[slot].range(), shape.slots[slot + half].range());
                for at in [slot, slot + half] {
                    if let Domain::Numbers(range) | Domain::Letters { range, .. } =
                        &mut shape.slots[at].domain
                    {
                        *range = *a.start().min(b.start())..=*a.end().max(b.end());
                    }
                }
            }
        }
        shape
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

impl Draft {
    fn record(&mut self, fillings: &[Vec<String>]) {
        for filling in fillings {
            if !self.accepted.contains(filling) {
                self.accepted.push(filling.clone());
            }
        }
    }
}

fn accepted(
    env: &mut dyn Environment,
    draft: &Draft,
    fillings: Vec<Vec<String>>,
) -> Result<Vec<Vec<String>>> {
    if fillings.is_empty() {
        return Ok(fillings);
    }
    let taken = env.probe(&fillings.iter().map(|tokens| draft.spell(tokens)).collect_vec())?;
    Ok(fillings.into_iter().zip(taken).filter(|pair| pair.1).map(|pair| pair.0).collect())
}

fn first_accepted(
    env: &mut dyn Environment,
    draft: &Draft,
    fillings: Vec<Vec<String>>,
) -> Result<Option<Vec<String>>> {
    for batch in fillings.chunks(64) {
        if let Some(tokens) = accepted(env, draft, batch.to_vec())?.into_iter().next() {
            return Ok(Some(tokens));
        }
    }
    Ok(None)
}
