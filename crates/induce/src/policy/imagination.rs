//! Learning what boards are worth under chance, by playing on the model and not in the game.
//!
//! Luck drowns what one move is worth, so this takes more play than a real game could give. It is
//! TD(λ) on afterstates: boards as a move leaves them, before chance acts.

use harnesser_base::seed::{self, Rng};
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::network::{Network, Symmetry};
use super::planning::{Planner, Search};
use crate::move_finder::MoveFinder;
use crate::parser::{Grid, State};
use crate::practice::{Practice, Trajectory};
use crate::rule::Expr;
use crate::statistics::spread;
use crate::world::{Aftermath, BoardModel, Chance, Endings, Pay, turn_limit};

const PLIES: usize = 800_000;
/// Episodes are played this many at a time on fixed weights, so that threads change nothing.
const BATCH: u64 = 8;
const LONGEST_EPISODE: usize = 1_000;
/// The step size falls evenly from the first of these to the second.
const RATES: (f64, f64) = (0.1, 0.01);
const LAMBDA: f64 = 0.3;
/// An episode has about this many random moves.
const WHIMS: f64 = 0.5;
/// How often a lost board is tried for a chance that leaves no move.
const TRIES: usize = 30;

/// What expectimax needs beside the model.
#[derive(Clone)]
pub struct Outlook {
    pub pay: Pay,
    pub worth: Network,
    pub discount: f64,
}

struct Simulator<'a> {
    model: &'a BoardModel,
    chance: &'a Chance,
    moves: MoveFinder,
}

/// An imagined move.
struct Afterstate {
    grid: Grid,
    paid: f64,
    is_last: bool,
}

/// `None` if the model has no chance in it, or `sample` does not show what is paid.
pub fn planner(
    practice: &Practice<'_>,
    model: &BoardModel,
    sample: &[Trajectory<'_>],
    seed: u64,
) -> Option<Planner> {
    // An imagined board has no earlier ones to look back at.
    let mut conditions = model.effects.iter().flatten().flat_map(|it| &it.when);
    if conditions.any(Expr::looks_back) {
        return None;
    }
    let simulator =
        Simulator { model, chance: model.chance.as_ref()?, moves: MoveFinder::new(&model.rules) };
    let aftermaths = simulator.aftermaths(sample, &mut seed::rng(seed, "aftermaths", 0));
    let endings = Endings::learn(model, aftermaths.iter().collect(), practice.stop);
    let pay = Pay::learn(model, &endings, sample)?;
    let states = sample.iter().flat_map(|it| &it.plies).map(|ply| &ply.state).collect_vec();
    let horizon = turn_limit(sample.iter().map(|it| it.plies.len())).unwrap_or(LONGEST_EPISODE);
    let mut outlook = Outlook {
        pay,
        worth: Network::new(&states[0].grid, &simulator.symmetries(&states)),
        discount: 1.0 - 1.0 / horizon as f64,
    };

    let (mut plies, mut length) = (0, 1.0);
    for first in (0..).step_by(BATCH as usize) {
        if plies >= PLIES || practice.stop.is_due() {
            break;
        }
        let play = |deal: u64| {
            let start = &sample[deal as usize % sample.len()].plies[0].state;
            let rng = &mut seed::rng(seed, "imagination", deal);
            simulator.play(start, &endings, &outlook, horizon, rng)
        };
        let episodes: Vec<_> = (first..first + BATCH).into_par_iter().map(play).collect();
        let played = episodes.iter().map(Vec::len).sum::<usize>().max(1);
        (plies, length) = (plies + played, played as f64 / BATCH as f64);
        let rate = RATES.0 + (RATES.1 - RATES.0) * (plies as f64 / PLIES as f64).min(1.0);
        episodes.iter().for_each(|episode| outlook.learn(episode, rate));
    }
    let choices = sample.iter().flat_map(|it| &it.plies).map(|ply| ply.choices.len());
    let breadth = choices.sum::<usize>() as f64 / states.len() as f64;
    let search = Search::Expectimax(outlook);
    Some(Planner { world: model.clone(), endings, search, length, breadth })
}

impl Outlook {
    fn prospect(&self, after: &Afterstate) -> f64 {
        after.paid + if after.is_last { 0.0 } else { self.discount * self.worth.of(&after.grid) }
    }

    /// Moves the worth of each afterstate toward what followed it, the last first.
    fn learn(&mut self, episode: &[Afterstate], rate: f64) {
        let Some(last) = episode.last() else { return };
        let mut target = if last.is_last { 0.0 } else { self.worth.of(&last.grid) };
        for Afterstate { grid, paid, .. } in episode.iter().rev() {
            let own = self.worth.of(grid);
            self.worth.adjust(grid, rate * (target - own));
            target = paid + self.discount * (LAMBDA * target + (1.0 - LAMBDA) * own);
        }
    }
}

impl Simulator<'_> {
    fn play(
        &self,
        start: &State<'_>,
        endings: &Endings,
        outlook: &Outlook,
        horizon: usize,
        rng: &mut Rng,
    ) -> Vec<Afterstate> {
        let mut state = State::imagined(start.parser, start.grid.clone());
        let mut episode: Vec<Afterstate> = Vec::new();
        while episode.len() < horizon && episode.last().is_none_or(|it| !it.is_last) {
            let options = self.moves.all(&state).map(|choice| {
                let after = self.model.after(&state, choice);
                let result = endings.result(&after.state, &after.filled);
                let paid = outlook.pay.of(&state.grid, &after.state.grid, result);
                Afterstate { grid: after.state.grid, paid, is_last: result.is_some() }
            });
            let mut options = options.map(|it| (outlook.prospect(&it), it)).collect_vec();
            options.shuffle(rng);
            if rng.random_bool(WHIMS / horizon as f64) {
                options.truncate(1);
            }
            match options.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((_, best)) => {
                    state = self.with_chance(&state, &best.grid, rng);
                    episode.push(best);
                }
                None => match episode.last_mut() {
                    Some(last) => last.is_last = true,
                    None => break,
                },
            }
        }
        episode
    }

    fn with_chance<'a>(&self, like: &State<'a>, grid: &Grid, rng: &mut Rng) -> State<'a> {
        let mut grid = grid.clone();
        self.chance.act(&mut grid, rng);
        State::imagined(like.parser, grid)
    }

    /// Those under which the image of a board leads to the images of what the board leads to.
    fn symmetries(&self, states: &[&State<'_>]) -> Vec<Symmetry> {
        let successors = |grid: Grid| {
            let state = State::imagined(states[0].parser, grid);
            self.moves.all(&state).map(|it| self.model.after(&state, it).state.grid).collect_vec()
        };
        let commutes = |symmetry: &Symmetry| {
            spread(states, 60).all(|State { grid, .. }| {
                let images = successors(grid.clone()).into_iter().map(|it| symmetry.image(&it));
                images.sorted().eq(successors(symmetry.image(grid)).into_iter().sorted())
            })
        };
        Symmetry::all(states[0].grid.size()).filter(commutes).collect()
    }

    fn aftermaths<'a>(&self, sample: &[Trajectory<'a>], rng: &mut Rng) -> Vec<Aftermath<'a>> {
        let mut all = Vec::new();
        for episode in sample {
            for (length, ply) in (1..).zip(&episode.plies) {
                let Some(choice) = ply.choice().filter(|_| episode.rewards.is_some()) else {
                    continue;
                };
                let after = self.model.after(&ply.state, choice);
                let is_last = length == episode.plies.len();
                let mut tries =
                    (0..TRIES).map(|_| self.with_chance(&ply.state, &after.state.grid, rng));
                all.push(Aftermath {
                    is_stuck: is_last && tries.any(|it| !self.moves.any(&it)),
                    is_blocked: false,
                    result: is_last.then_some(if episode.is_won() { 1 } else { -1 }),
                    state: after.state,
                    arguments: after.filled,
                    length,
                });
            }
        }
        all
    }
}
