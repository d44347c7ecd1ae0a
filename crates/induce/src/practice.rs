//! Whole episodes against the real game, in which the learned rules supply the moves.

use std::sync::Mutex;

use harnesser_base::seed::{self, Rng};
use harnesser_base::{Result, Stop};
use harnesser_env::{GameSource, Label, Observation, Rollout, Step};
use harnesser_grammar::{JUNK, Move};
use itertools::Itertools;
use rand::Rng as _;
use rayon::prelude::*;

use crate::evidence::{Position, Route};
use crate::move_finder::MoveFinder;
use crate::parser::{State, StateParser};
use crate::rule::{Rule, Value};

const LONGEST_EPISODE: usize = 600;
/// Of more legal moves than this, a player is offered a sample.
const MOST_CHOICES: usize = 40;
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

    pub fn is_won(&self) -> bool {
        self.reward() >= Some(1.0)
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
