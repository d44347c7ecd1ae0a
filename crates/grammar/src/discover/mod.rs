//! Finding a game's action syntax by playing it: try what its text shows, keep what it accepts.

mod sketching;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use harnesser_base::seed::{self, Rng};
use harnesser_base::text::uncoloured;
use harnesser_base::{Error, Result, Stop, text};
use harnesser_env::{Environment, GameFacts, GameSource, Log, Rollout, Row};
use itertools::Itertools;
use rand::seq::IndexedRandom;

use crate::climb::climb;
use crate::form_search::FormSearch;
use crate::grammar::Grammar;
use crate::mutation::continued;
use crate::pending::{Effort, Pending};
use crate::shape::{Shape, Walk};
use crate::snippets::{self, MAX_TOKENS, Snippet};
use crate::token::{self, Kind};
use crate::{ActionSpace, JUNK, NONSENSE};

const POSITIONS: usize = 140;
/// How long play goes on while the text shows a keyword, such as a pass, that is yet to be legal.
const POSITIONS_AWAITING: usize = 800;
/// How long it goes on where actions name objects, once every form in the text has been legal.
const POSITIONS_NAMING: usize = 200;
/// Long episodes show late kinds of move, and short ones show what differs between deals.
const EPISODE_STEPS: [usize; 6] = [10, 10, 100, 10, 10, 10];
/// The longest observation that is read, in bytes.
const MAX_OBSERVATION: usize = 4 << 20;
/// The most actions that one shape may have, as a power of ten.
const MAX_SIZE_DIGITS: f64 = 24.0;
const MAX_UNUSED_KEYWORDS: usize = 3;

/// Finds how `game`'s actions are written, from its move lists if they teach, and otherwise from
/// `examples`, its text and its refusals.
pub fn discover(
    game: &dyn GameSource,
    examples: &[String],
    seed: u64,
    stop: &Stop,
) -> Result<ActionSpace> {
    run(Discovery::new(seed), game, examples, seed, stop)
}

/// The same with a few hundred calls. It may miss what is rarely legal, or never shown.
pub fn sketch(
    game: &dyn GameSource,
    examples: &[String],
    seed: u64,
    stop: &Stop,
) -> Result<ActionSpace> {
    run(Discovery { is_sketch: true, ..Discovery::new(seed) }, game, examples, seed, stop)
}

fn run(
    mut search: Discovery,
    game: &dyn GameSource,
    examples: &[String],
    seed: u64,
    stop: &Stop,
) -> Result<ActionSpace> {
    for example in examples {
        if token::tokens(example).count() > MAX_TOKENS {
            let problem = format!(
                "the action `{example}` is past the limit of {MAX_TOKENS} words and numbers"
            );
            return Err(Error::Usage(problem));
        }
        token::tokens(example).for_each(|token| search.grammar.vocabulary.add(token));
    }
    search.pending.add(examples.iter().filter_map(|example| Snippet::parse(example)), true);
    stop.unless_cut(match game.log() {
        Some(log) => search.read_log(log, stop),
        None => search.play(game, seed, stop),
    })?;
    let space = search.finish();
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

fn require_readable(text: &str) -> Result<()> {
    let problem =
        |bytes| format!("an observation of {bytes} bytes is past the limit of {MAX_OBSERVATION}");
    if text.len() > MAX_OBSERVATION { Err(Error::Game(problem(text.len()).into())) } else { Ok(()) }
}

struct Discovery {
    rng: Rng,
    is_sketch: bool,
    positions: usize,
    /// The positions at which no action that was tried was legal.
    dead_ends: usize,
    lines: HashSet<String>,
    /// The last position at which a long list of words grew.
    last_news: usize,
    /// `None` until the game has answered nonsense, and true once it has refused any.
    refuses_nonsense: Option<bool>,
    played: HashSet<String>,
    /// The last few actions played, the latest last.
    recent: Vec<String>,
    pending: Pending,
    forms: FormSearch,
    grammar: Grammar,
}

impl Discovery {
    fn new(seed: u64) -> Self {
        let (lines, played, recent, pending, forms, grammar) = Default::default();
        let (rng, positions, dead_ends, last_news) = (seed::rng(seed, "syntax", 0), 0, 0, 0);
        let refuses_nonsense = None;
        Self {
            rng,
            is_sketch: false,
            positions,
            dead_ends,
            lines,
            last_news,
            refuses_nonsense,
            played,
            recent,
            pending,
            forms,
            grammar,
        }
    }

    fn play(&mut self, game: &dyn GameSource, seed: u64, stop: &Stop) -> Result<()> {
        let opening = game.start(seed::training_episode(seed, "opening", 0))?.observe()?.text;
        if game.habits().is_some_and(|habits| habits.is_forward_only) {
            let why = "it can be neither copied nor replayed, so no action can be tried on it";
            return Err(Error::Game(format!("{}: {why}", game.facts().name).into()));
        }
        self.grammar.vocabulary.add_instructions(&uncoloured(&opening));
        for episode in 0.. {
            let rollout = Rollout::start(game, seed::training_episode(seed, "syntax", episode))?;
            let GameFacts { deals_slowly, teaches, .. } = *game.facts();
            let is_long = deals_slowly || teaches && !self.is_sketch;
            let steps = if is_long { 100 } else { EPISODE_STEPS[episode as usize % 6] };
            rollout.play(usize::MAX, |Rollout { env, history, .. }| {
                stop.check()?;
                if let Some(action) = history.last() {
                    if self.is_finished() || stop.is_due() {
                        return Ok(None);
                    }
                    if episode == 0 && !teaches {
                        self.forms.drop_changed(&uncoloured(&env.observe()?.text));
                    }
                    self.recent.drain(..self.recent.len().saturating_sub(3));
                    self.recent.push(action.clone());
                    self.played.insert(action.clone());
                }
                match history.len() < steps {
                    true if teaches => self.study_list(env.as_mut()),
                    true => self.study(env.as_mut()),
                    false => Ok(None),
                }
            })?;
            if self.is_finished() || stop.is_due() || episode >= 2 && self.grammar.found.is_empty()
            {
                break;
            }
        }
        Ok(())
    }

    /// The usual ways of writing come first, so that a rare one can be seen to respell them.
    fn read_log(&mut self, log: &Log, stop: &Stop) -> Result<()> {
        let form = |row: &Row<'_>| row.legal().first().map(|action| text::skeleton(action));
        let counts = log.training().filter_map(|row| form(&row)).counts();
        let rows = log.training().filter_map(|row| Some((counts[&form(&row)?], row)));
        for (_, mut row) in rows.sorted_by_key(|it| Reverse(it.0)).take_while(|_| !stop.is_due()) {
            require_readable(row.text())?;
            let is_respelt = |action: &String| {
                !self.grammar.listed.contains(action)
                    && self.grammar.reading(action).is_none()
                    && self.grammar.readings(action).any(|usual| usual != *action)
            };
            if row.is_complete() || !row.legal().iter().all(is_respelt) {
                self.grammar.take_in_list(&mut row, &mut self.rng)?;
            }
        }
        stop.check()
    }

    fn study_list(&mut self, env: &mut dyn Environment) -> Result<Option<String>> {
        self.positions += 1;
        require_readable(&env.observe()?.text)?;
        if self.grammar.take_in_list(env, &mut self.rng)? {
            self.last_news = self.positions;
        }
        let mut listed = env.move_list()?.unwrap_or_default();
        if self.is_sketch {
            // A kind of move that is seldom played is the likeliest way to a new one.
            let kind = |action: &String| self.grammar.reading(action).map(|it| it.0);
            let times = self.played.iter().counts_by(kind);
            listed = listed.into_iter().min_set_by_key(|action| times.get(&kind(action)));
        }
        Ok(listed.choose(&mut self.rng).cloned())
    }

    fn is_bracketed(&self) -> bool {
        self.grammar.found.iter().any(|found| found.production.form.brackets.is_some())
    }

    /// The keywords shown as actions are shown, that have not been legal yet.
    fn awaited(&self) -> impl Iterator<Item = &str> {
        // `[GAME]` at the start of many lines says who is speaking.
        let is_tag = |word: &str| {
            let opens = |line: &&String| line.get(1..).is_some_and(|rest| rest.starts_with(word));
            self.lines.iter().filter(opens).nth(1).is_some()
        };
        let brackets = self.grammar.found.first().and_then(|found| found.production.form.brackets);
        let keywords = self.pending.keywords(brackets).filter(|word| *word != NONSENSE);
        keywords.filter(move |word| !is_tag(word) && !token::is_placeholder(word))
    }

    fn is_finished(&self) -> bool {
        if self.is_sketch {
            return self.is_sketched();
        }
        // Without brackets, any word of the text might be such a keyword.
        let is_taught = !self.grammar.listed.is_empty();
        let is_promised =
            || self.awaited().next().is_some() || !self.forms.unmet(&self.grammar).is_empty();
        let awaiting = || !is_taught && (!self.is_bracketed() || is_promised());
        // Each deal may bring new names, which say nothing more of how actions are written.
        let is_named = || {
            let mut found = self.grammar.found.iter();
            found.any(|it| it.production.with_names(it.shape(), &[]).name_slots().next().is_some())
                && self.forms.unmet(&self.grammar).is_empty()
        };
        self.positions >= POSITIONS_AWAITING
            || self.positions >= POSITIONS_NAMING && !is_taught && is_named()
            || self.positions >= POSITIONS.max(3 * self.last_news)
                && self.positions.is_multiple_of(20)
                && !awaiting()
            || self.dead_ends >= 5
    }

    /// Learns what one position can teach, and returns an action to leave it by.
    fn study(&mut self, env: &mut dyn Environment) -> Result<Option<String>> {
        self.positions += 1;
        let mut text = uncoloured(&env.observe()?.text).into_owned();
        require_readable(&text)?;
        if env.probe(&[JUNK.into()])?[0] {
            self.refuses_nonsense.get_or_insert(false);
            return Ok(Some(JUNK.into()));
        }
        self.refuses_nonsense = Some(true);
        self.grammar.vocabulary.look_at(&text);
        if self.positions <= if self.is_sketch { 1 } else { 3 } {
            let refusal = env.try_step(JUNK)?.refusal.unwrap_or_default();
            text = format!("{text}\n{refusal}");
        }
        if self.positions <= POSITIONS {
            self.read(&text);
        }
        let is_new = self.positions <= 2 && self.forms.read(&text, &mut self.grammar.vocabulary);
        if self.is_sketch
            && let Some(action) = self.glance(env)?
        {
            return Ok(Some(action));
        }
        if is_new {
            self.try_forms(env, 48)?;
        }
        self.try_forms(env, if is_new { 2000 } else { 24 })?;
        self.try_pending(
            env,
            if self.positions <= POSITIONS { Effort::Usual } else { Effort::KeywordsOnly },
        )?;
        let mut legal = self.try_found(env, 2)?;
        if legal.is_empty() {
            legal = self.try_found(env, 40)?;
        }
        let mut actions = Vec::new();
        if legal.is_empty() && !self.grammar.found.is_empty() {
            actions.extend(self.climb(env)?);
        }
        if legal.is_empty() && actions.is_empty() || self.positions == 1 && !self.is_bracketed() {
            self.read(&text);
            self.try_forms(env, if self.grammar.found.is_empty() { 6000 } else { 200 })?;
            let opening = text.lines().unique().take(150).join("\n");
            self.pending.add(snippets::unenclosed(&opening), false);
            let effort = match () {
                () if self.grammar.found.is_empty() && self.dead_ends > 0 => Effort::Lost,
                () if legal.is_empty() => Effort::Stuck,
                () => Effort::Usual,
            };
            self.try_pending(env, effort)?;
            legal = self.try_found(env, 8)?;
        }
        if self.grammar.found.is_empty() {
            actions.extend(self.climb(env)?);
        }
        let mut trials = self.unfinished();
        let mut fuzzed = Vec::new();
        for (index, walk) in &legal {
            let found = &mut self.grammar.found[*index];
            let known = found.word_count();
            trials.extend(found.widen(env, &self.grammar.vocabulary, walk)?);
            if found.word_count() > known.max(5) {
                self.last_news = self.positions;
            }
            actions.push(found.production.spell(walk));
            fuzzed.push(found.mutants_due());
        }
        for (action, count) in actions.iter().zip(fuzzed) {
            self.grammar.fuzz(env, action, count, &mut self.rng)?;
        }
        self.grammar.try_out(env, &trials, None, &mut self.rng)?;
        self.dead_ends += usize::from(actions.is_empty());
        Ok(actions.choose(&mut self.rng).cloned())
    }

    /// Moves that need a mark after them, such as one for a capture, look like others without it.
    fn unfinished(&mut self) -> Vec<String> {
        let Self { grammar: Grammar { vocabulary, found, .. }, rng, .. } = self;
        let marks = vocabulary.symbols.iter().filter(|it| it.is_ascii()).collect_vec();
        let trials = (0..24).filter_map(|_| {
            let (mark, production) = (marks.choose(rng)?, &found.choose(rng)?.production);
            Some(continued(&production.spell(production.accepted.choose(rng)?), mark))
        });
        trials.unique().collect()
    }

    /// A legal action of a long form, found slot by slot.
    fn climb(&mut self, env: &mut dyn Environment) -> Result<Option<String>> {
        // The latest find is likeliest to be the furthest on.
        let known = self.grammar.found.iter().map(|found| &found.production);
        let known = known.filter_map(|it| Snippet::parse(&it.spell(it.accepted.last()?)));
        for start in
            known.filter(Snippet::is_long).chain(self.pending.long_drafts()).take(3).collect_vec()
        {
            if let Some(action) = climb(env, &start)? {
                self.grammar.absorb(env, &action, None, &mut self.rng)?;
                return Ok(Some(action));
            }
        }
        Ok(None)
    }

    fn read(&mut self, text: &str) {
        for line in text.lines() {
            if self.lines.contains(line) || self.played.iter().any(|it| line.ends_with(it)) {
                continue;
            }
            self.lines.insert(line.to_owned());
            // Later numbers may only repeat our own moves, and would raise the ceiling for ever.
            let telling = |token: &&str| self.positions == 1 || Kind::of(token) != Kind::Number;
            token::tokens(line)
                .filter(telling)
                .for_each(|token| self.grammar.vocabulary.add(token));
            self.pending.add(snippets::enclosed(line), true);
        }
    }

    fn try_forms(&mut self, env: &mut dyn Environment, count: usize) -> Result<()> {
        self.forms.try_out(env, &mut self.grammar, &self.recent, count, &mut self.rng)
    }

    fn try_pending(&mut self, env: &mut dyn Environment, effort: Effort) -> Result<()> {
        let accepted =
            self.pending.try_out(env, &self.grammar.vocabulary, effort, &mut self.rng)?;
        accepted.iter().try_for_each(|action| self.grammar.absorb(env, action, None, &mut self.rng))
    }

    /// One legal action of each production that has any, so that rare ones are played as often.
    fn try_found(
        &mut self,
        env: &mut dyn Environment,
        effort: usize,
    ) -> Result<Vec<(usize, Walk<String>)>> {
        let mut legal = Vec::new();
        let Grammar { found, vocabulary, .. } = &mut self.grammar;
        for (index, found) in found.iter_mut().enumerate() {
            let walks =
                found.legal_walks(env, vocabulary, effort, self.is_sketch, &mut self.rng)?;
            legal.extend(walks.choose(&mut self.rng).map(|walk| (index, walk.clone())));
        }
        Ok(legal)
    }

    fn finish(mut self) -> ActionSpace {
        // Probing these later is all that could show them to be legal after all.
        if let Some(model) =
            self.grammar.found.first().filter(|it| it.production.form.brackets.is_some())
        {
            let unused = self.awaited().take(MAX_UNUSED_KEYWORDS);
            self.grammar.unused =
                unused.map(|keyword| model.tolerance.lone_keyword(keyword)).collect();
        }
        self.grammar.unmet = self.forms.unmet(&self.grammar);
        ActionSpace::of(Arc::new(self.grammar), self.refuses_nonsense == Some(false))
    }
}
