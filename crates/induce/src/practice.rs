//! Whole episodes against the real game, in which the learned rules supply the moves.

use std::sync::Mutex;

use harnesser_base::seed::{self, Rng};
use harnesser_base::{Result, Stop};
use harnesser_env::{GameSource, Label, Observation, Rollout, Step};
use harnesser_grammar::{JUNK, Move};
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::evidence::{Position, Route};
use crate::parser::{State, StateParser};
use crate::rule::{Expr, Rule, Value};

const LONGEST_EPISODE: usize = 600;
/// Of more legal moves than this, a player is offered a sample.
const MOST_CHOICES: usize = 40;
/// A kind with more moves than this is sampled before it is gone through.
const WORTH_SAMPLING: usize = 5_000;
/// Deals are played this many at a time, so that the thread count changes nothing.
const BATCH: u64 = 8;
/// How many deals there are in all, where dealing is slow.
const SLOW_DEALS: u64 = 16;
const MOST_REFUSALS: usize = 100;

/// A move, and its arguments as the mover sees them.
pub type Choice = (Move, Vec<Value>);

pub struct Ply<'a> {
    pub state: State<'a>,
    pub player: usize,
    /// Empty where the rules allow no move, and the player passes.
    pub choices: Vec<Choice>,
    pub chosen: usize,
}

impl Ply<'_> {
    pub fn choice(&self) -> Option<&Choice> {
        self.choices.get(self.chosen)
    }
}

pub struct Trajectory<'a> {
    /// Counts the deals of a round. Whatever varies between episodes is drawn from it.
    pub deal: u64,
    /// The seat that is learning.
    pub seat: usize,
    pub plies: Vec<Ply<'a>>,
    /// `None` if the episode got stuck or went on too long.
    pub rewards: Option<Vec<f64>>,
}

impl Trajectory<'_> {
    pub fn reward(&self) -> Option<f64> {
        self.rewards.as_ref()?.get(self.seat).copied()
    }

    /// Its moves as a parser is drawn from them.
    pub fn positions(&self) -> Vec<Position> {
        let position = |(ply, next): (&Ply<'_>, &Ply<'_>)| {
            let (play, _) = ply.choice()?;
            Some(Position {
                text: ply.state.text().clone(),
                player: ply.player,
                labels: vec![(play.clone(), true)],
                played: Some((play.clone(), next.state.text().clone())),
                plain: true,
                route: Route { seed: 0, actions: Vec::new() },
            })
        };
        self.plies.iter().tuple_windows().filter_map(position).collect()
    }
}

/// How much to play.
#[derive(Clone, Copy)]
pub struct Round {
    pub seed: u64,
    pub plies: usize,
    /// How often each deal is played, which tells good play from a good deal.
    pub repeats: usize,
}

/// Picks one of the choices of an episode's last ply.
pub type Chooser<'c> = dyn Fn(&Trajectory<'_>, &mut Rng) -> usize + Sync + 'c;

pub fn at_random(episode: &Trajectory<'_>, rng: &mut Rng) -> usize {
    rng.random_range(0..episode.plies.last().map_or(1, |ply| ply.choices.len()))
}

pub struct Practice<'a> {
    game: &'a dyn GameSource,
    pub parser: &'a StateParser,
    pub rules: &'a [Rule],
    pub stop: &'a Stop,
    moves: MoveFinder,
    /// Moves that the rules allowed and the game did not.
    refusals: Mutex<Vec<Position>>,
}

impl<'a> Practice<'a> {
    pub fn new(
        game: &'a dyn GameSource,
        parser: &'a StateParser,
        rules: &'a [Rule],
        stop: &'a Stop,
    ) -> Self {
        let moves = MoveFinder::new(&rules[..parser.space.shapes.len()]);
        Self { game, parser, rules, stop, moves, refusals: Mutex::default() }
    }

    pub fn players(&self) -> usize {
        self.game.facts().players
    }

    pub fn into_refusals(self) -> Vec<Position> {
        let refusals = self.refusals.into_inner().expect("no holder panics").into_iter();
        let ordered = refusals.sorted_by_key(|it| (it.route.actions.len(), it.text.clone()));
        ordered.take(MOST_REFUSALS).collect()
    }

    /// Plays a round, and keeps what `digest` makes of each episode, in order.
    pub fn play<T: Send>(
        &self,
        round: Round,
        choose: &Chooser<'_>,
        digest: impl Fn(Trajectory<'a>, &mut Rng) -> T + Sync,
    ) -> Result<Vec<T>> {
        let (mut digests, mut plies, mut first) = (Vec::new(), 0, 0);
        while plies < round.plies && !self.stop.is_due() {
            let play_deal = |deal: u64| {
                let mut rng = seed::rng(round.seed, "practice", deal);
                let play_once = |_| {
                    let episode = self.episode(round, deal, choose, &mut rng);
                    let episode = self.stop.unless_cut(episode)?;
                    Ok(episode.map(|episode| (episode.plies.len(), digest(episode, &mut rng))))
                };
                let repeats = (0..round.repeats).take_while(|_| !self.stop.is_due());
                repeats.map(play_once).collect::<Result<Vec<_>>>()
            };
            let batch: Result<Vec<_>> =
                (first..first + BATCH).into_par_iter().map(play_deal).collect();
            for (length, digest) in batch?.into_iter().flatten().flatten() {
                plies += length;
                digests.push(digest);
            }
            first += BATCH;
        }
        Ok(digests)
    }

    fn episode(
        &self,
        round: Round,
        deal: u64,
        choose: &Chooser<'_>,
        rng: &mut Rng,
    ) -> Result<Trajectory<'a>> {
        // A host keeps its last slow deal, so neighbours share one.
        let shared = deal / (8 * BATCH) % SLOW_DEALS;
        let index = if self.game.facts().deals_slowly { shared } else { deal };
        let seed = seed::training_episode(round.seed, "deal", index);
        let seat = deal as usize % self.players();
        let mut episode = Trajectory { deal, seat, plies: Vec::new(), rewards: None };
        let mut last_seen = None;
        let mut played = Rollout::start(self.game, seed)?.play(LONGEST_EPISODE, |rollout| {
            if rollout.has_failed() {
                return Ok(None);
            }
            let seen = last_seen.insert(rollout.env.observe()?);
            let state = State::new(self.parser, &seen.text);
            let choices = self.moves.some(&state, MOST_CHOICES, rng);
            let must_choose = choices.len() > 1;
            episode.plies.push(Ply { state, player: seen.player, choices, chosen: 0 });
            let chosen = if must_choose { choose(&episode, rng) } else { 0 };
            let ply = episode.plies.last_mut().expect("it has just been pushed");
            ply.chosen = chosen;

            let play = ply.choice().map(|choice| &choice.0);
            Ok(Some(play.map_or(JUNK.to_owned(), |play| self.parser.space.spell(play))))
        })?;
        let play = episode.plies.last().and_then(Ply::choice).map(|choice| choice.0.clone());
        match (played.steps.last().map(Step::label), last_seen, play) {
            (Some(Label::Refused), Some(Observation { text, player, .. }), Some(play)) => {
                let actions = played.history.iter().dropping_back(1).map(|it| it.as_str().into());
                let (route, labels) =
                    (Route { seed, actions: actions.collect() }, vec![(play, false)]);
                let refusal = Position { text, player, labels, played: None, plain: true, route };
                self.refusals.lock().expect("no holder panics").push(refusal);
            }
            (Some(Label::Accepted), ..) if played.is_over() => {
                episode.rewards = played.env.rewards()?.or(Some(vec![0.0; self.players()]));
            }
            _ => {}
        }
        Ok(episode)
    }
}

/// Lists the moves that rules allow.
pub struct MoveFinder {
    /// For each kind: the guards that need only the first argument, and the whole rule.
    tests: Vec<(Expr, Expr)>,
    rules: Vec<Rule>,
}

impl MoveFinder {
    pub fn new(rules: &[Rule]) -> Self {
        let tests = |rule: &Rule| {
            let guards = rule.guards.iter().filter(|_| rule.exceptions.is_empty());
            let early = guards.filter(|guard| !guard.uses_rest_of_move()).cloned();
            (Expr::All(early.collect()), rule.as_expr())
        };
        Self { tests: rules.iter().map(tests).collect(), rules: rules.to_vec() }
    }

    pub fn any(&self, state: &State<'_>) -> bool {
        self.all(state).next().is_some()
    }

    pub fn all<'s>(&'s self, state: &'s State<'_>) -> impl Iterator<Item = &'s Choice> {
        (0..self.tests.len()).flat_map(|kind| self.listed(state, kind))
    }

    /// At most `most` of the legal moves, each as likely as the next.
    fn some(&self, state: &State<'_>, most: usize, rng: &mut Rng) -> Vec<Choice> {
        let quick = self.drawn(state, most, 2 * most, rng);
        if quick.is_empty() { self.drawn(state, most, WORTH_SAMPLING, rng) } else { quick }
    }

    /// The same, from so many `draws` of each kind that names objects.
    fn drawn(&self, state: &State<'_>, most: usize, draws: usize, rng: &mut Rng) -> Vec<Choice> {
        let mut choices = Vec::new();
        for (kind, shape) in state.parser.space.shapes.iter().enumerate() {
            let known = choices.len();
            if state.parser.has_names(kind) {
                let drawn = self.rules[kind].draw(state, kind, draws, 0.0, rng).into_iter();
                choices.extend(drawn.filter(|choice| self.tests[kind].1.holds(state, &choice.1)));
            } else if shape.size() > WORTH_SAMPLING as u64 {
                let drawn =
                    (0..WORTH_SAMPLING).map(|_| Move { shape: kind, values: shape.sample(rng) });
                let drawn = drawn.map(|play| (play.clone(), state.arguments(&play)));
                let legal = drawn.filter(|choice| self.tests[kind].1.holds(state, &choice.1));
                choices.extend(legal.take(most).unique());
            }
            if choices.len() == known {
                choices.extend(self.listed(state, kind).cloned());
            }
        }
        choices.shuffle(rng);
        choices.truncate(most);
        choices
    }

    fn listed<'s>(&'s self, state: &'s State<'_>, kind: usize) -> impl Iterator<Item = &'s Choice> {
        let (early, whole) = &self.tests[kind];
        let groups = state.moves(kind).chunk_by(|a, b| a.1.first() == b.1.first());
        let hopeful = groups.filter(move |group| early.holds(state, &group[0].1));
        hopeful.flatten().filter(move |choice| whole.holds(state, &choice.1))
    }
}
