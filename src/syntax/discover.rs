//! Finding a game's action syntax by playing it: try what its text shows, keep what it accepts.

use std::collections::HashSet;

use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::draft::{Draft, Kind, Vocabulary};
use super::found::Found;
use super::numbering::Numbering;
use super::pending::{Effort, Pending};
use super::shape::Shape;
use super::snippets::{self, Snippet};
use super::{ActionSpace, JUNK};
use crate::Result;
use crate::env::{Environment, GameSource};
use crate::seed::{self, Rng};
use crate::stop::Stop;

const POSITIONS: usize = 140;
/// How long play goes on while the text shows a keyword, such as a pass, that is yet to be legal.
const POSITIONS_AWAITING: usize = 800;
const EPISODE_STEPS: usize = 100;
const MAX_SHAPES: usize = 12;
const MAX_UNUSED_KEYWORDS: usize = 3;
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
    search.pending.add(examples.iter().filter_map(|example| Snippet::parse(example)), true);
    for episode in 0.. {
        let mut env = game.start(seed::training_episode(seed, "syntax", episode))?;
        for _ in 0..EPISODE_STEPS {
            stop.check()?;
            let Some(action) = search.study(env.as_mut())? else { break };
            if env.step(&action)?.done || search.is_finished() || stop.is_due() {
                break;
            }
            search.played.insert(action);
        }
        if search.is_finished() || stop.is_due() || episode >= 2 && search.found.is_empty() {
            break;
        }
    }
    search.finish(game, seed)
}

struct Discovery {
    rng: Rng,
    positions: usize,
    /// The positions at which no action that was tried was legal.
    dead_ends: usize,
    vocabulary: Vocabulary,
    lines: HashSet<String>,
    played: HashSet<String>,
    pending: Pending,
    found: Vec<Found>,
}

impl Discovery {
    fn new(seed: u64) -> Self {
        let (vocabulary, lines, played, pending, found) = Default::default();
        let rng = seed::rng(seed, "syntax", 0);
        Self { rng, positions: 0, dead_ends: 0, vocabulary, lines, played, pending, found }
    }

    fn is_bracketed(&self) -> bool {
        self.found.iter().any(|found| found.draft.form.brackets.is_some())
    }

    /// The keywords shown as actions are shown, that have not been legal yet.
    fn awaited(&self) -> impl Iterator<Item = &str> {
        // `[GAME]` at the start of many lines says who is speaking.
        let is_tag = |word: &str| {
            let opens = |line: &&String| line.get(1..).is_some_and(|rest| rest.starts_with(word));
            self.lines.iter().filter(opens).nth(1).is_some()
        };
        let brackets = self.found.first().and_then(|found| found.draft.form.brackets);
        self.pending.keywords(brackets).filter(move |word| !is_tag(word))
    }

    fn is_finished(&self) -> bool {
        // Without brackets, any word of the text might be such a keyword.
        let awaiting = || !self.is_bracketed() || self.awaited().next().is_some();
        self.positions >= POSITIONS_AWAITING
            || self.positions >= POSITIONS && self.positions.is_multiple_of(20) && !awaiting()
            || self.dead_ends >= 5
    }

    /// Learns what one position can teach, and returns an action to leave it by.
    fn study(&mut self, env: &mut dyn Environment) -> Result<Option<String>> {
        self.positions += 1;
        let mut text = env.observe()?.text.to_string();
        if env.probe(&[JUNK.into()])?[0] {
            return Ok(Some(JUNK.into()));
        }
        if self.positions <= 3 {
            text += "\n";
            text += &env.preview(JUNK)?.step.refusal.unwrap_or_default();
        }
        if self.positions <= POSITIONS {
            self.read(&text);
        }
        self.try_pending(
            env,
            if self.positions <= POSITIONS { Effort::Usual } else { Effort::KeywordsOnly },
        )?;
        let mut legal = self.try_found(env, 2)?;
        if legal.is_empty() {
            legal = self.try_found(env, 40)?;
        }
        if legal.is_empty() || self.positions == 1 && !self.is_bracketed() {
            self.read(&text);
            let opening = text.lines().unique().take(150).join("\n");
            self.pending.add(snippets::unenclosed(&opening), false);
            self.try_pending(env, if legal.is_empty() { Effort::Stuck } else { Effort::Usual })?;
            legal = self.try_found(env, 8)?;
        }
        for (index, tokens) in &legal {
            self.found[*index].widen(env, &self.vocabulary, tokens)?;
        }
        self.dead_ends += usize::from(legal.is_empty());
        let choice = legal.choose(&mut self.rng);
        Ok(choice.map(|(index, tokens)| self.found[*index].draft.spell(tokens)))
    }

    fn read(&mut self, text: &str) {
        for line in text.lines() {
            if self.lines.contains(line) || self.played.iter().any(|it| line.ends_with(it)) {
                continue;
            }
            self.lines.insert(line.to_owned());
            // Later numbers may only repeat our own moves, and would raise the ceiling for ever.
            let telling = |token: &&str| self.positions == 1 || Kind::of(token) != Kind::Number;
            snippets::tokens(line).filter(telling).for_each(|token| self.vocabulary.add(token));
            self.pending.add(snippets::enclosed(line), true);
        }
    }

    fn try_pending(&mut self, env: &mut dyn Environment, effort: Effort) -> Result<()> {
        let accepted = self.pending.try_out(env, &self.vocabulary, effort, &mut self.rng)?;
        accepted.into_iter().try_for_each(|draft| self.adopt(env, draft))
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
            self.found.push(Found::new(env, draft)?);
        }
        Ok(())
    }

    /// One legal filling of each shape that has any, so that rare shapes are played as often.
    fn try_found(
        &mut self,
        env: &mut dyn Environment,
        effort: usize,
    ) -> Result<Vec<(usize, Vec<String>)>> {
        let mut legal = Vec::new();
        for (index, found) in self.found.iter_mut().enumerate() {
            let fillings = found.legal_fillings(env, &self.vocabulary, effort, &mut self.rng)?;
            legal.extend(fillings.choose(&mut self.rng).map(|tokens| (index, tokens.clone())));
        }
        Ok(legal)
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
        // Probing these later is all that could show them to be legal after all.
        if let Some(model) = self.found.first() {
            let unused = self.awaited().filter(|_| model.draft.form.brackets.is_some());
            let unused = unused.map(|keyword| model.lookalike(keyword)).collect_vec();
            for shape in unused.into_iter().take(MAX_UNUSED_KEYWORDS) {
                if shapes.iter().all(|known| known.parse(&shape.spell(&[0])).is_none()) {
                    shapes.push(shape);
                }
            }
        }
        Ok(ActionSpace { shapes })
    }
}
