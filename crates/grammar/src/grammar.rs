//! The grammar as learned so far, and how one more accepted string changes it.

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_env::Environment;
use itertools::Itertools;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

use crate::folding::generalise;
use crate::forms::Form;
use crate::found::Found;
use crate::mutation::{may_be_several, mutant, truncations};
use crate::respelling::{Respeller, drawing, holds, skeleton};
use crate::shape::{Shape, Walk};
use crate::snippets::{self, Snippet};
use crate::token::{self, Kind};
use crate::vocabulary::Vocabulary;
use crate::{Domain, JUNK_FORMS, NONSENSE};

const MAX_PRODUCTIONS: usize = 24;
/// A list holds no junk, and one verb needs a production for each way in which its objects are spelled.
const MAX_LISTED_PRODUCTIONS: usize = 96;
/// Past this many different actions, lists teach no more about how they are written.
const MOST_LISTED: usize = 20_000;
/// The most actions of one production that are searched for another's synonym.
const MAX_COUNTERPARTS: u64 = 25_000;

#[derive(Clone, Debug, Default)]
pub struct Grammar {
    pub vocabulary: Vocabulary,
    pub found: Vec<Found>,
    /// Respellings of legal actions that the game refused.
    pub misspelt: Vec<String>,
    /// Keywords and other forms that the text shows as it does actions, and that were never legal.
    pub unused: Vec<Shape>,
    pub unmet: Vec<Form>,
    /// The actions that move lists have held, if those teach.
    pub listed: FxHashSet<String>,
}

impl Grammar {
    /// Takes in the new actions of the position's move list, and says whether it had any.
    pub fn take_in_list(&mut self, env: &mut dyn Environment, rng: &mut Rng) -> Result<bool> {
        let mut new = env.move_list()?.unwrap_or_default();
        new.retain(|action| self.listed.len() < MOST_LISTED && self.listed.insert(action.clone()));
        if !new.is_empty() {
            self.vocabulary.look_at(&env.observe()?.text);
        }
        for action in &new {
            let Some(snippet) = Snippet::parse(action).filter(|it| it.text() == *action) else {
                continue;
            };
            snippet.tokens.iter().for_each(|token| self.vocabulary.add(token));
            // Each verb has arguments of its own. The letters that open `Nf3` are no verb.
            if snippet.gaps.get(1).is_some_and(|gap| !gap.is_empty()) {
                self.vocabulary.add_listed(&snippet);
            }
            if let Some((index, walk)) = self.reading(action) {
                self.found[index].record(walk, &self.vocabulary);
            } else if self.found.len() < MAX_LISTED_PRODUCTIONS {
                self.add_production(env, snippet, rng)?;
            }
        }
        Ok(!new.is_empty())
    }

    /// The latest production that `action` is written as, and its tokens.
    pub fn reading(&self, action: &str) -> Option<(usize, Walk<String>)> {
        self.found.iter().enumerate().rev().find_map(|(index, found)| {
            let walk = found.production.read(action, &self.vocabulary)?;
            found.production.admits(&walk, &self.vocabulary).then_some((index, walk))
        })
    }

    /// Takes in `action`, which the game accepts here, unless it respells another action, such as
    /// its `parent`, or holds prose.
    pub fn absorb(
        &mut self,
        env: &mut dyn Environment,
        action: &str,
        parent: Option<&str>,
        rng: &mut Rng,
    ) -> Result<()> {
        let reading = self.reading(action);
        let usual =
            self.found.iter().find_map(|it| Some(it.shape().spell(&it.shape().parse(action)?)));
        if usual.as_ref().is_some_and(|usual| usual != action)
            || usual.is_none()
                && !self.found.iter().any(|it| it.shape().has_round_decimal(action))
                && (self.is_respelling(env, action, parent)? || self.has_junk_word(env, action)?)
        {
            return Ok(());
        }
        if let Some((index, walk)) = reading {
            let found = &mut self.found[index];
            if usual.is_some() || !found.production.holds_prose(env, &walk)? {
                found.record(walk, &self.vocabulary);
            }
            return Ok(());
        }
        let Some(snippet) = Snippet::parse(action).filter(|_| usual.is_none()) else {
            return Ok(());
        };
        let garbled = (0..snippet.tokens.len()).cartesian_product(JUNK_FORMS).map(|(at, junk)| {
            let mut tokens = snippet.tokens.clone();
            tokens[at] = junk.into();
            snippet.with(&tokens)
        });
        if env.probe(&garbled.collect_vec())?.contains(&true) {
            // Prose may have an action in it.
            for inner in
                snippets::enclosed(action).map(|it| it.text()).filter(|it| it.len() < action.len())
            {
                if env.probe(std::slice::from_ref(&inner))?[0] {
                    return self.absorb(env, &inner, None, rng);
                }
            }
        } else if snippet.text() == action && self.found.len() < MAX_PRODUCTIONS {
            let gaps =
                snippet.gaps.iter().map(|gap| self.vocabulary.as_shown(gap).clone()).collect();
            let shown = Snippet { gaps, ..snippet.clone() };
            if shown != snippet && env.probe(&[shown.text()])?[0] {
                return self.absorb(env, &shown.text(), parent, rng);
            }
            self.add_production(env, snippet, rng)?;
            self.try_out(env, &truncations(action), None, rng)?;
        }
        Ok(())
    }

    fn is_respelling(
        &self,
        env: &mut dyn Environment,
        action: &str,
        parent: Option<&str>,
    ) -> Result<bool> {
        let known = parent.map(str::to_owned).into_iter().chain(self.readings(action)).unique();
        let known =
            known.filter(|known| known != action && holds(action, known)).take(6).collect_vec();
        for (known, _) in known.iter().zip(env.probe(&known)?).filter(|it| it.1) {
            let other = self.other_than(env, known)?;
            let known = [(&**known, other.as_deref())];
            if Respeller::default().respelt(env, action, known, true)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A move that is legal here and is not `action`, if a few that were accepted before hold one.
    fn other_than(&self, env: &mut dyn Environment, action: &str) -> Result<Option<String>> {
        let productions = self.found.iter().map(|found| &found.production);
        let earlier =
            productions.flat_map(|it| it.accepted.iter().rev().take(4).map(|walk| it.spell(walk)));
        let others =
            earlier.filter(|other| skeleton(other) != skeleton(action)).take(6).collect_vec();
        Ok(env.probe(&others)?.into_iter().zip(others).find(|it| it.0).map(|it| it.1))
    }

    /// Whether `action` has a word that the text does not, and that could as well be longer.
    fn has_junk_word(&self, env: &mut dyn Environment, action: &str) -> Result<bool> {
        let is_strange = |word: &str| Kind::of(word) == Kind::Word && !self.vocabulary.knows(word);
        let strange = token::spans(action).filter(|span| is_strange(&action[span.clone()]));
        let longer =
            strange.map(|span| [&action[..span.end], NONSENSE, &action[span.end..]].concat());
        Ok(!self.found.is_empty() && env.probe(&longer.collect_vec())?.contains(&true))
    }

    fn add_production(
        &mut self,
        env: &mut dyn Environment,
        action: Snippet,
        rng: &mut Rng,
    ) -> Result<()> {
        let Some(mut production) = generalise(env, action, &self.vocabulary, rng)? else {
            return Ok(());
        };
        production.sight(&production.accepted[0].clone(), &self.vocabulary.text);
        let mut new = Found::new(env, production)?;
        self.found.iter().for_each(|old| new.inherit(&old.production));
        for old in std::mem::take(&mut self.found) {
            let walks = old.production.accepted.iter().map(|walk| old.production.spell(walk));
            let walks = walks.map(|action| {
                let walk = new.production.read(&action, &self.vocabulary)?;
                new.production.admits(&walk, &self.vocabulary).then_some(walk)
            });
            match walks.collect::<Option<Vec<_>>>() {
                Some(walks) => {
                    walks.into_iter().for_each(|walk| new.recall(walk, &self.vocabulary))
                }
                None => self.found.push(old),
            }
        }
        new.is_synonym = self.listed.is_empty() && self.has_counterpart(env, &new)?;
        self.found.push(new);
        Ok(())
    }

    /// Whether `new` names places that an earlier production names in another way: its action
    /// draws what just one of that production's several legal actions does.
    fn has_counterpart(&self, env: &mut dyn Environment, new: &Found) -> Result<bool> {
        let names_places = |found: &&Found| {
            found.production.lists.is_empty()
                && found
                    .production
                    .form
                    .tokens
                    .iter()
                    .all(|it| matches!(Kind::of(it), Kind::Number | Kind::Letter))
        };
        let extends = |old: &&Found| new.shape().extends(old.shape());
        let others =
            self.found.iter().filter(|it| names_places(it) && !it.is_synonym && !extends(it));
        let Some(old) = { others }.next().filter(|_| names_places(&new)) else { return Ok(false) };
        let mut shape = old.shape().clone();
        shape
            .slots
            .iter_mut()
            .for_each(|it| it.extend(it.range().start() - 3..=it.range().end() + 3));
        let drawn = drawing(env, &new.production.spell(&new.production.accepted[0]), &[])?;
        if shape.size() > MAX_COUNTERPARTS || drawn.as_ref().is_none_or(String::is_empty) {
            return Ok(false);
        }
        let actions = shape.all().map(|values| shape.spell(&values)).collect_vec();
        let legal = actions.iter().zip(env.probe(&actions)?).filter(|it| it.1).take(200);
        let drawings: Vec<_> = legal.map(|it| drawing(env, it.0, &[])).try_collect()?;
        Ok(drawings.len() > 1 && drawings.iter().filter(|it| **it == drawn).count() == 1)
    }

    /// Absorbs the first few of `trials` that the game accepts and no shape reads.
    pub fn try_out(
        &mut self,
        env: &mut dyn Environment,
        trials: &[String],
        parent: Option<&str>,
        rng: &mut Rng,
    ) -> Result<()> {
        let accepted = trials.iter().zip(env.probe(trials)?).filter(|it| it.1).map(|it| it.0);
        let unread =
            accepted.filter(|it| self.found.iter().all(|found| found.shape().parse(it).is_none()));
        // A game that ignores junk takes most of them, and each costs several steps to explain.
        let unread = unread.sorted_by_key(|it| it.len()).take(2 + trials.len() / 8).collect_vec();
        unread.into_iter().try_for_each(|action| self.absorb(env, action, parent, rng))
    }

    /// Tries `count` mutants of an action that is legal here.
    pub fn fuzz(
        &mut self,
        env: &mut dyn Environment,
        action: &str,
        count: usize,
        rng: &mut Rng,
    ) -> Result<()> {
        let kin = self.found.iter().find(|found| found.shape().parse(action).is_some());
        let mutants = (0..count).map(|_| {
            let donor =
                kin.and_then(|it| Some(it.production.spell(it.production.accepted.choose(rng)?)));
            mutant(action, donor.as_deref().unwrap_or(action), &self.vocabulary, rng)
        });
        let own = skeleton(action);
        let mutants = mutants.unique().filter(|mutant| skeleton(mutant) != own).collect_vec();
        let (several, mutants): (Vec<_>, Vec<_>) =
            mutants.into_iter().partition(|it| may_be_several(it, action));
        self.try_out(env, &mutants, Some(action), rng)?;
        several
            .chunks(1)
            .take(count / 4)
            .try_for_each(|alone| self.try_out(env, alone, Some(action), rng))
    }

    /// Tries other tokens in each slot of a legal action, and many mutants of it.
    pub fn explore_around(
        &mut self,
        env: &mut dyn Environment,
        action: &str,
        rng: &mut Rng,
    ) -> Result<()> {
        for found in &mut self.found {
            let is_its_own = found.shape().parse(action).is_some();
            if let Some(walk) =
                found.production.read(action, &self.vocabulary).filter(|_| is_its_own)
            {
                found.widen(env, &self.vocabulary, &walk)?;
                let count = found.mutants_due();
                return self.fuzz(env, action, count, rng);
            }
        }
        Ok(())
    }

    pub fn has_verb(&self, verb: &str) -> bool {
        self.found.iter().flat_map(|it| &it.production.terminals).any(|it| it.knows(verb))
    }

    /// The whole actions that `text` sets off inside itself, as it spells them.
    pub fn actions_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = String> {
        // Brackets in a game's text close on their line, but those of an action need not.
        let parts = snippets::set_off(&text.replace('\n', " "))
            .into_iter()
            .sorted_by_key(|it| it.start)
            .map(|span| &text[span]);
        let is_action = |part: &&str| self.found.iter().any(|it| it.shape().parse(part).is_some());
        parts.filter(|part| part.len() < text.len()).filter(is_action).map(str::to_owned)
    }

    /// The actions that `text` may be a spelling of.
    pub fn readings<'a>(&'a self, text: &'a str) -> impl Iterator<Item = String> {
        // Some games take no notice of spaces even inside a number.
        let texts = [text.to_owned(), text.replace(' ', "")].into_iter().dedup();
        let loose = texts.cartesian_product(&self.found);
        self.actions_in(text).chain(
            loose.flat_map(|(text, it)| it.shape().readings(it.loose_shape(), &text).collect_vec()),
        )
    }

    /// The shapes, less those whose every action a broader one reads.
    pub fn shapes(&self) -> Vec<Shape> {
        let slots =
            self.found.iter().flat_map(|it| it.production.with_names(it.shape(), &[]).slots);
        let names = slots
            .flat_map(|it| if let Domain::Names(names) = it.domain { names } else { Vec::new() });
        let names = &names.collect_vec();
        let named = self.found.iter().map(|it| (it, it.production.with_names(it.shape(), names)));
        let broadest_first = |(Found { production, .. }, shape): &(&Found, Shape)| {
            let has_items = production.terminals.iter().any(|it| it.items.is_some());
            let breadth = (shape.name_slots().count(), has_items, production.terminals.len());
            (production.lists.is_empty(), std::cmp::Reverse(breadth))
        };
        let mut shapes: Vec<(usize, Shape)> = Vec::new();
        for (index, (found, shape)) in named.enumerate().sorted_by_key(|it| broadest_first(&it.1)) {
            let actions = found.production.accepted.iter().map(|walk| found.production.spell(walk));
            let is_read = |action: String| shapes.iter().any(|it| it.1.parse(&action).is_some());
            if !{ actions }.all(is_read) {
                let mut shape = self.misspelt.iter().fold(shape, |shape, misspelt| {
                    let is_misread =
                        shape.parse(misspelt).is_some_and(|it| shape.spell(&it) != *misspelt);
                    if is_misread { shape.tightened(misspelt) } else { shape }
                });
                shape.is_synonym = found.is_synonym;
                shapes.push((index, shape));
            }
        }
        let mut shapes = shapes.into_iter().sorted_by_key(|it| it.0).map(|it| it.1).collect_vec();
        // A rare longer form ranges over the same values as the one that it goes on from.
        for (long, short) in (0..shapes.len()).cartesian_product(0..shapes.len()) {
            if shapes[long].extends(&shapes[short]) {
                for (slot, base) in shapes[short].slots.clone().iter().enumerate() {
                    if shapes[long].slots[slot].numeral.unit() == base.numeral.unit() {
                        shapes[long].slots[slot].extend(base.range());
                    }
                }
            }
        }
        widen_synonyms(&mut shapes);
        for keyword in &self.unused {
            if shapes.iter().all(|known| known.parse(&keyword.spell(&[0])).is_none()) {
                shapes.push(keyword.clone());
            }
        }
        shapes
    }
}

/// A form that mixes two ways to name a place, as `b2 5` does, may have been met only once. Each of
/// its slots ranges as widely as one that is written alike in another form.
fn widen_synonyms(shapes: &mut [Shape]) {
    let role = |shape: &Shape, at: usize| {
        let slot = &shape.slots[at];
        let is_attached = at > 0 && shape.gaps[at].usual.is_empty();
        (Kind::of(&slot.spell(*slot.range().start())), is_attached)
    };
    for (mixed, other) in (0..shapes.len()).cartesian_product(0..shapes.len()) {
        let (shape, donor) = (&shapes[mixed], &shapes[other]);
        let roles = (0..shape.slots.len()).map(|at| role(shape, at)).collect_vec();
        if !shape.is_synonym || roles.iter().map(|it| it.1).all_equal() {
            continue;
        }
        let Shape { frame, mut slots, gaps, repeats, .. } = shape.clone();
        for (slot, at) in (0..roles.len()).cartesian_product(0..donor.slots.len()) {
            let (own, known) = (&mut slots[slot], &donor.slots[at]);
            match (&own.domain, &known.domain) {
                _ if roles[slot] != role(donor, at) => {}
                (Domain::Words { .. }, Domain::Letters { .. }) => own.domain = known.domain.clone(),
                _ if known.is_ordinal() => own.extend(known.range()),
                _ => {}
            }
        }
        shapes[mixed] = Shape::new(frame, slots, gaps, repeats);
        shapes[mixed].is_synonym = true;
    }
}
