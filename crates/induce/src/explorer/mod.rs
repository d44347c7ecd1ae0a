//! Experiments: playing the game, and probing where the current rules are likeliest to be wrong.

mod challenges;
mod logged;
mod thrift;
mod visit;

use harnesser_base::seed::{self, Rng};
use harnesser_base::{Result, Stop};
use harnesser_env::{EpisodeSeeds, GameSource, Rollout};
use harnesser_grammar::{ActionSpace, JUNK, Move};
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub use self::challenges::situation_of;
use self::visit::Visit;
use crate::CurvePoint;
use crate::evidence::{Position, Route};
use crate::parser::{State, StateParser};
use crate::rule::{Expr, Rule};

/// Work is cut into runs of this many positions, whatever the number of threads.
const RUN_LENGTH: usize = 100;
/// How many positions are played on from a rare one.
const EXCURSION: usize = 10;
/// A thrifty run ends once its theory has been wrong at this many positions.
const ENOUGH_SURPRISES: usize = 4;
const SAFE_AFTER: usize = 120;

/// A whole account of what is legal, and where to put it to the test.
#[derive(Clone, Copy)]
pub struct Theory<'a> {
    pub parser: &'a StateParser,
    pub rules: &'a [Rule],
    /// For each kind, the terms that tell one sort of move from another, if there are many sorts.
    pub situations: &'a [Vec<Expr>],
    /// Ways to rare positions, in groups, each with its weight.
    pub restarts: &'a [(usize, Vec<Route>)],
    /// Whether a from-to move attacks the other side's royal piece, if there is one.
    pub menace: Option<&'a Expr>,
}

/// The way to a position, and actions outside the grammar that the game accepted there.
type Discovery = (Route, Vec<String>);

pub struct Explorer<'a> {
    pub game: &'a dyn GameSource,
    pub space: ActionSpace,
    seed: u64,
    runs: u64,
    /// Moves that have been legal somewhere, which are the likeliest to be legal again.
    familiar: Vec<Move>,
    /// How often each move has been accepted, or nothing once it has been refused.
    record: FxHashMap<Move, Option<usize>>,
    /// How often each sort of move has been probed.
    tried: FxHashMap<u64, u32>,
    /// Waiting to be adopted.
    pub discovery: Option<Discovery>,
    /// How many there have been.
    discoveries: usize,
    /// Whether calls are dear, so that it plays one run at a time and asks little of a position.
    pub is_thrifty: bool,
    /// The tests since the last candidate.
    pub curve: Vec<CurvePoint>,
}

/// One unit of work, with what it has learned so far.
struct Run<'a> {
    explorer: &'a Explorer<'a>,
    theory: Option<Theory<'a>>,
    /// Whether its episodes start from rare positions, where only the intricate cases are news.
    revisits: bool,
    /// About how many positions it is to label.
    length: usize,
    /// At how many of them the theory has been wrong, if the explorer is thrifty.
    surprises: usize,
    rng: Rng,
    familiar: Vec<Move>,
    tried: FxHashMap<u64, u32>,
    positions: Vec<Position>,
    discovery: Option<Discovery>,
}

impl<'a> Explorer<'a> {
    pub fn new(game: &'a dyn GameSource, space: &ActionSpace, seed: u64) -> Self {
        let (runs, familiar, record, tried, discovery, discoveries) = Default::default();
        Self {
            game,
            space: space.clone(),
            seed,
            runs,
            familiar,
            record,
            tried,
            discovery,
            discoveries,
            is_thrifty: false,
            curve: Vec::new(),
        }
    }

    /// Moves on to episodes of `iteration`'s own, so that a resumed run does not repeat old ones.
    pub fn begin(&mut self, iteration: u64) {
        self.runs = iteration << 32;
    }

    pub fn regrammar(&mut self, space: ActionSpace, translate: impl Fn(&Move) -> Option<Move>) {
        self.record.clear();
        self.familiar = self.familiar.iter().filter_map(translate).collect();
        self.space = space;
    }

    /// Labels about `count` new positions, testing `theory` if there is one.
    pub fn explore(
        &mut self,
        theory: Option<Theory<'_>>,
        count: usize,
        stop: &Stop,
    ) -> Result<Vec<Position>> {
        let length = if self.is_thrifty { count } else { RUN_LENGTH };
        let runs = self.runs..self.runs + count.div_ceil(length) as u64;
        self.runs = runs.end;
        let runs = runs.into_par_iter().map(|index| {
            let (tried, positions, discovery) = Default::default();
            let (mut rng, familiar) = (seed::rng(self.seed, "lab", index), self.familiar.clone());
            let revisits = theory.is_some_and(|it| !it.restarts.is_empty()) && rng.random_bool(0.7);
            let mut run = Run {
                explorer: self,
                theory,
                revisits,
                length,
                surprises: 0,
                rng,
                familiar,
                tried,
                positions,
                discovery,
            };
            let done = match self.game.log() {
                Some(log) => run.read(log, index, stop),
                None => run.play(stop),
            };
            stop.unless_cut(done).map(|_| (run.positions, run.tried, run.discovery))
        });
        let mut positions = Vec::new();
        for (found, tried, discovery) in runs.collect::<Result<Vec<_>>>()? {
            positions.extend(found);
            tried
                .into_iter()
                .for_each(|(sort, times)| *self.tried.entry(sort).or_default() += times);
            self.discoveries += usize::from(discovery.is_some());
            self.discovery = self.discovery.take().or(discovery);
        }
        // A game that is stuck refuses everything, which says nothing against any one move.
        let playable = positions.iter().filter(|it| it.labels.iter().any(|label| label.1));
        for (play, legal) in playable.flat_map(|position| &position.labels) {
            let times = self.record.entry(play.clone()).or_insert(Some(0));
            *times = times.filter(|_| *legal).map(|times| times + 1);
        }
        let legal = positions.iter().flat_map(|position| &position.labels).filter(|label| label.1);
        if self.is_thrifty {
            // A sketch of the syntax has seen little but openings.
            legal.clone().for_each(|label| self.space.take_in(&label.0));
        }
        let legal = legal.map(|label| &label.0).filter(|play| self.is_move(play));
        self.familiar = self.familiar.iter().chain(legal).unique().take(5000).cloned().collect();
        Ok(positions)
    }

    /// Whether the game is a log of little but legal moves.
    pub fn lacks_refusals(&self) -> bool {
        self.game.log().is_some_and(|log| log.lacks_refusals())
    }

    /// The actions that the game has accepted many times, and never refused.
    pub fn safe_actions(&self) -> Vec<String> {
        let safe = self
            .record
            .iter()
            .filter(|(play, times)| self.is_move(play) && **times >= Some(SAFE_AFTER));
        safe.map(|it| it.0).sorted().take(20).map(|play| self.spell(play)).collect()
    }

    /// Whether `play` is anything but nonsense.
    fn is_move(&self, play: &Move) -> bool {
        play.shape < self.space.shapes.len()
    }

    fn spell(&self, play: &Move) -> String {
        if self.is_move(play) { self.space.spell(play) } else { JUNK.into() }
    }
}

impl Theory<'_> {
    fn is_wrong_at(&self, position: &Position) -> bool {
        let state = State::new(self.parser, &position.text);
        let allows = |play: &Move| self.rules[play.shape].allows(&state, &state.arguments(play));
        position.labels.iter().any(|(play, legal)| allows(play) != *legal)
    }
}

impl Run<'_> {
    fn has_seen_enough(&self) -> bool {
        self.surprises >= ENOUGH_SURPRISES
    }

    /// How often a move of this sort has been probed.
    fn times(&self, sort: u64) -> u32 {
        self.explorer.tried.get(&sort).unwrap_or(&0) + self.tried.get(&sort).unwrap_or(&0)
    }

    fn play(&mut self, stop: &Stop) -> Result<()> {
        let restarts = self.theory.map_or(&[][..], |theory| theory.restarts);
        let mut episodes = EpisodeSeeds::new(self.explorer.game, self.rng.random(), false);
        for _ in 0..RUN_LENGTH {
            let restart = restarts
                .choose_weighted(&mut self.rng, |restart| restart.0)
                .ok()
                .filter(|_| self.revisits);
            if let Some(mut route) =
                restart.and_then(|restart| restart.1.choose(&mut self.rng)).cloned()
            {
                let earlier = self.rng.random_range(0..3);
                route.actions.truncate(route.actions.len().saturating_sub(earlier));
                self.episode(route, self.positions.len() + EXCURSION, stop)?;
            } else {
                // The last episode may run over, since late positions would otherwise never be seen.
                let route = Route { seed: episodes.next_seed(), actions: Vec::new() };
                // A short survey must see several deals all the same.
                let is_brief = self.explorer.is_thrifty && self.theory.is_none();
                let most = if is_brief {
                    self.positions.len() + self.length / 3
                } else {
                    RUN_LENGTH * 3 / 2
                };
                self.episode(route, most, stop)?;
            }
            if self.positions.len() >= self.length * 4 / 5
                || self.has_seen_enough()
                || stop.is_due()
            {
                break;
            }
        }
        stop.check()
    }

    /// Plays on from the end of `route`, until the run holds `most` positions.
    fn episode(&mut self, mut route: Route, most: usize, stop: &Stop) -> Result<()> {
        let explorer = self.explorer;
        let Some(rollout) = route.retrace(explorer.game)? else { return Ok(()) };
        // Untidy histories expose rules that trust what players, not the game, have said.
        let untidy = self.theory.is_some() && self.rng.random_bool(0.3);
        let plain = !untidy && route.actions.is_empty();
        let restless = self.rng.random_bool(0.5);
        let mut history: Vec<Move> = Vec::new();
        rollout.play(usize::MAX, |Rollout { env, .. }| {
            self.familiar.extend(history.last().filter(|it| explorer.is_move(it)).cloned());
            if self.positions.len() >= most || self.has_seen_enough() || stop.is_due() {
                return Ok(None);
            }
            let seen = env.observe()?;
            if let (Some(last), Some(play)) = (self.positions.last_mut(), history.last()) {
                last.played = explorer.is_move(play).then(|| (play.clone(), seen.text.clone()));
            }
            let (text, player, labels) = (seen.text, seen.player, Vec::new());
            let position =
                Position { text, player, labels, played: None, plain, route: route.clone() };
            let mut visit = Visit { run: self, env: env.as_mut(), position };
            // A list that teaches labels any number of actions for nothing.
            let next = match explorer.is_thrifty && !explorer.game.facts().teaches {
                true => visit.examine_thriftily(&history, restless)?,
                false => visit.examine(&history, restless)?,
            };
            let action = next.as_ref().map(|play| visit.wording(play, untidy)).transpose()?;
            let Visit { position, .. } = visit;
            let is_wrong = |it: Theory<'_>| explorer.is_thrifty && it.is_wrong_at(&position);
            self.surprises += usize::from(self.theory.is_some_and(is_wrong));
            self.positions.push(position);
            route.actions.extend(action.as_deref().map(Into::into));
            history.extend(next);
            Ok(action)
        })?;
        Ok(())
    }
}
