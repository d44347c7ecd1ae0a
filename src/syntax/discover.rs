//! Finding a game's action syntax by playing it: try what its text shows, keep what it accepts.

use std::collections::HashSet;

use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::climb::climb;
use super::draft::{Draft, Kind, Vocabulary};
use super::found::Found;
use super::numbering::Numbering;
use super::pending::{Effort, Pending};
use super::shape::Shape;
use super::snippets::{self, MAX_TOKENS, Snippet};
use super::{ActionSpace, JUNK};
use crate::env::{Environment, GameSource};
use crate::seed::{self, Rng};
use crate::stop::Stop;
use crate::{Error, Result};

const POSITIONS: usize = 140;
/// How long play goes on while the text shows a keyword, such as a pass, that is yet to be legal.
const POSITIONS_AWAITING: usize = 800;
/// Long episodes show late kinds of move, and short ones show what differs between deals.
const EPISODE_STEPS: [usize; 6] = [10, 10, 100, 10, 10, 10];
/// The longest observation that is read, in bytes.
const MAX_OBSERVATION: usize = 4 << 20;
/// The most actions that one shape may have, as a power of ten.
const MAX_SIZE_DIGITS: f64 = 24.0;
/// How far back a list may stand and still be part of the position.
const RECENT_LINES: usize = 40;
const MAX_SHAPES: usize = 12;
const MAX_UNUSED_KEYWORDS: usize = 3;

/// Finds how `game`'s actions are written, from `examples`, its text and its refusals.
pub fn discover(
    game: &dyn GameSource,
    examples: &[String],
    seed: u64,
    stop: &Stop,
) -> Result<ActionSpace> {
    let mut search = Discovery::new(seed);
    for example in examples {
        if snippets::tokens(example).count() > MAX_TOKENS {
            let problem = format!(
                "the action `{example}` is past the limit of {MAX_TOKENS} words and numbers"
            );
            return Err(Error::Usage(problem));
        }
        snippets::tokens(example).for_each(|token| search.vocabulary.add(token));
    }
    search.pending.add(examples.iter().filter_map(|example| Snippet::parse(example)), true);
    let opening = game.start(seed::training_episode(seed, "opening", 0))?.observe()?.text;
    // A short line may be one card of a hand, which two deals can share.
    search.constant_lines.extend(opening.lines().filter(|it| it.len() > 24).map(str::to_owned));
    for episode in 0.. {
        let mut env = game.start(seed::training_episode(seed, "syntax", episode))?;
        let steps =
            if game.facts().deals_slowly { 100 } else { EPISODE_STEPS[episode as usize % 6] };
        for _ in 0..steps {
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
    let space = search.finish(game, seed)?;
    let digits =
        |shape: &Shape| shape.slots.iter().map(|it| (it.range().count() as f64).log10()).sum();
    match space.shapes.iter().map(digits).find(|digits: &f64| *digits > MAX_SIZE_DIGITS) {
        Some(digits) => Err(Error::Game(format!(
            "{}: about 10^{digits:.0} actions can be written, which is past the limit of 10^{MAX_SIZE_DIGITS}",
            game.facts().name
        ).into())),
        None => Ok(space),
    }
}

struct Discovery {
    rng: Rng,
    positions: usize,
    /// The positions at which no action that was tried was legal.
    dead_ends: usize,
    vocabulary: Vocabulary,
    lines: HashSet<String>,
    /// The lines of another deal's opening. Those that recur are instructions, not a position.
    constant_lines: HashSet<String>,
    /// The last position at which a long list of words grew.
    last_news: usize,
    refuses_nonsense: bool,
    played: HashSet<String>,
    pending: Pending,
    found: Vec<Found>,
}

impl Discovery {
    fn new(seed: u64) -> Self {
        let (vocabulary, lines, constant_lines, played, pending, found) = Default::default();
        let rng = seed::rng(seed, "syntax", 0);
        Self {
            rng,
            positions: 0,
            dead_ends: 0,
            vocabulary,
            lines,
            constant_lines,
            last_news: 0,
            refuses_nonsense: false,
            played,
            pending,
            found,
        }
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
            || self.positions >= POSITIONS.max(3 * self.last_news)
                && self.positions.is_multiple_of(20)
                && !awaiting()
            || self.dead_ends >= 5
    }

    /// Learns what one position can teach, and returns an action to leave it by.
    fn study(&mut self, env: &mut dyn Environment) -> Result<Option<String>> {
        self.positions += 1;
        let mut text = env.observe()?.text.to_string();
        if text.len() > MAX_OBSERVATION {
            let problem = format!(
                "an observation of {} bytes is past the limit of {MAX_OBSERVATION}",
                text.len()
            );
            return Err(Error::Game(problem.into()));
        }
        if env.probe(&[JUNK.into()])?[0] {
            return Ok(Some(JUNK.into()));
        }
        self.refuses_nonsense = true;
        let recent = text.lines().rev().take(RECENT_LINES);
        self.vocabulary.lists =
            snippets::lists(recent.filter(|it| !self.constant_lines.contains(*it)));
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
            if self.found.is_empty() {
                let lists = snippets::enclosed(&opening).flat_map(|it| it.at_other_lengths());
                self.pending.add(lists, true);
            }
            let effort = match () {
                () if self.found.is_empty() && self.dead_ends > 0 => Effort::Lost,
                () if legal.is_empty() => Effort::Stuck,
                () => Effort::Usual,
            };
            self.try_pending(env, effort)?;
            legal = self.try_found(env, 8)?;
        }
        if legal.is_empty() {
            legal = self.climb(env)?;
        }
        for (index, tokens) in &legal {
            let found = &mut self.found[*index];
            let known = found.word_count();
            found.widen(env, &self.vocabulary, tokens)?;
            if found.word_count() > known.max(5) {
                self.last_news = self.positions;
            }
        }
        self.dead_ends += usize::from(legal.is_empty());
        let choice = legal.choose(&mut self.rng);
        Ok(choice.map(|(index, tokens)| self.found[*index].draft.spell(tokens)))
    }

    /// A legal filling of a long shape, found slot by slot.
    fn climb(&mut self, env: &mut dyn Environment) -> Result<Vec<(usize, Vec<String>)>> {
        let known = self.found.iter().map(|found| found.draft.clone()).filter(Draft::is_long);
        for draft in known.chain(self.pending.long_drafts()).take(3).collect_vec() {
            if let Some(draft) = climb(env, &draft)? {
                let (gaps, tokens) = (draft.form.gaps.clone(), draft.accepted[0].clone());
                self.adopt(env, draft)?;
                let index = self.found.iter().position(|it| it.draft.form.gaps == gaps);
                return Ok(index.map(|index| (index, tokens)).into_iter().collect());
            }
        }
        Ok(Vec::new())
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
    fn adopt(&mut self, env: &mut dyn Environment, mut draft: Draft) -> Result<()> {
        let written = draft.spell(&draft.accepted[0]);
        let inner =
            snippets::enclosed(&written).find(|it| it.brackets.is_some()).map(Draft::written);
        if let Some(mut inner) = inner.filter(|_| draft.form.brackets.is_none())
            && !inner.try_fillings(env, vec![inner.form.tokens.clone()])?.is_empty()
        {
            draft = inner;
        }
        draft.fuse(&self.vocabulary);
        let tokens = draft.accepted[0].clone();
        let action = draft.spell(&tokens);
        if draft.holds_prose(env, &tokens)? {
            return Ok(());
        }
        for found in &mut self.found {
            let form = &found.draft.form;
            let alike = |(a, b): (&String, &String)| {
                (Kind::of(a) == Kind::Number) == (Kind::of(b) == Kind::Number)
            };
            let takes_items = [found.draft.items.is_some(), draft.items.is_some()];
            let fits = form.tokens.len() == tokens.len()
                && takes_items[0] == takes_items[1]
                && (takes_items[0]
                    || form.tokens.iter().zip(&tokens).all(alike)
                    || form.gaps == draft.form.gaps);
            if fits && env.probe(&[found.draft.spell(&tokens)])?[0] {
                found.draft.accepted.push(tokens);
                return Ok(());
            }
            let shape = found.shape();
            let mut parts = snippets::enclosed(&action).chain(snippets::unenclosed(&action));
            let known = |part: Snippet| {
                let part = Draft::written(part);
                shape.parse(&part.spell(&part.form.tokens)).is_some()
            };
            let squeezed = shape.parse(&action).is_some();
            if squeezed || draft.form.brackets.is_none() && parts.any(known) {
                return Ok(());
            }
        }
        if self.found.len() < MAX_SHAPES {
            self.pending.add(Snippet { tokens, ..draft.form.clone() }.resized(), false);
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
        let broadest_first = |Found { draft, .. }: &&Found| {
            (draft.items.is_none(), std::cmp::Reverse(draft.form.tokens.len()))
        };
        'found: for found @ Found { draft, .. } in self.found.iter().sorted_by_key(broadest_first) {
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
        Ok(ActionSpace { shapes, takes_anything: !self.refuses_nonsense })
    }
}
