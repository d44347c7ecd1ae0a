//! From a model of the moves to all that a planner needs: how games end, and what boards are worth.
//!
//! Random play seldom wins, so each round is played by what the rounds before it have taught.

use harnesser_base::Result;
use harnesser_base::seed::{self, Rng};
use itertools::Itertools;
use rand::Rng as _;

use super::imagination::Outlook;
use super::value_function::{Trace, ValueFunction};
use crate::move_finder::MoveFinder;
use crate::practice::{Practice, Round, Trajectory, at_random};
use crate::world::{Aftermath, BoardModel, Endings};

const ROUNDS: u64 = 5;
/// A round has this many episodes, unless they are so long that it would pass its plies.
const EPISODES: usize = 400;
const CONTEST_PLIES: usize = 14_000;
/// A puzzle's episode teaches only by its last board.
const PUZZLE_PLIES: usize = 40_000;
/// How often a greedy player moves at random.
const WHIM: f64 = 0.1;
/// Where this share of random episodes ends alike, the reward alone shows no way forward.
const MONOTONY: f64 = 0.7;

/// One way to plan on the model.
#[derive(Clone)]
pub struct Planner {
    pub world: BoardModel,
    pub endings: Endings,
    pub search: Search,
    /// The moves that one player makes in an episode, and the legal ones at each, on average.
    pub length: f64,
    pub breadth: f64,
}

#[derive(Clone, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Search {
    /// Expects the best reply.
    Wary(ValueFunction),
    /// Avoids forced losses, and beyond that expects any reply.
    Hopeful(ValueFunction),
    /// Looks for a way through a one-player game.
    Path(ValueFunction),
    /// Averages over what chance may add.
    Expectimax(Outlook),
}

/// What is kept of an episode.
struct Lesson<'a> {
    trace: Option<Trace>,
    aftermaths: Vec<Aftermath<'a>>,
    against_random: bool,
    plies: usize,
    choices: usize,
}

struct Training<'a> {
    practice: &'a Practice<'a>,
    world: &'a BoardModel,
    moves: MoveFinder,
    worth: ValueFunction,
    endings: Option<Endings>,
    /// Whether each deal is played for more or less of each symbol, as chance has it.
    explores: bool,
}

/// The planners worth trying, the likeliest first. `sample` holds episodes of random play.
pub fn planners(
    practice: &Practice<'_>,
    world: BoardModel,
    sample: &[Trajectory<'_>],
    seed: u64,
) -> Result<Vec<Planner>> {
    let is_contest = practice.players() == 2;
    let pieces = world.symbols.iter().copied().filter(|&it| Some(it) != world.background());
    let worth =
        ValueFunction::new(pieces.collect(), world.size, is_contest && world.text_grid.is_none());
    let moves = MoveFinder::new(&world.rules);
    let mut training =
        Training { practice, world: &world, moves, worth, endings: None, explores: false };
    let usual_length = sample.iter().map(|it| it.plies.len()).sum::<usize>().div_ceil(sample.len());
    let plies =
        (EPISODES * usual_length).min(if is_contest { CONTEST_PLIES } else { PUZZLE_PLIES });

    let mut lessons = Vec::new();
    for number in 0..ROUNDS {
        let round = Round { seed: seed::derive(seed, "planning", number), plies, repeats: 1 };
        let choose = |episode: &Trajectory<'_>, rng: &mut Rng| match number {
            0 => at_random(episode, rng),
            _ => training.choose(episode, round, rng),
        };
        let digest = |episode, rng: &mut Rng| training.digest(&episode, number == 0, rng);
        lessons.extend(practice.play(round, &choose, digest)?);
        let traces = lessons.iter().filter_map(|it| it.trace.as_ref()).collect_vec();
        let commonest = traces.iter().map(|it| it.reward.to_bits()).counts().into_values().max();
        training.explores =
            number == 0 && commonest.unwrap_or(0) as f64 > MONOTONY * traces.len() as f64;
        training.fit(&traces);
        if number == 1 || number == ROUNDS - 1 {
            let seen = lessons.iter().flat_map(|it| &it.aftermaths).collect();
            let stop = practice.stop.without_budget();
            training.endings = Some(Endings::learn(&world, seen, &stop));
        }
    }

    let recent = &lessons[lessons.len() / 2..];
    let plies = recent.iter().map(|it| it.plies).sum::<usize>().max(1) as f64;
    let planner = |search| Planner {
        world: world.clone(),
        endings: training.endings.clone().expect("the last round learns them"),
        search,
        length: plies / (recent.len().max(1) * practice.players()) as f64,
        breadth: recent.iter().map(|it| it.choices).sum::<usize>() as f64 / plies,
    };
    let worth = training.worth.clone();
    if !is_contest {
        let drawn = world.text_grid.is_none().then(|| worth.with_attraction());
        return Ok([worth].into_iter().chain(drawn).map(|it| planner(Search::Path(it))).collect());
    }
    let mut hopeful = worth.clone();
    let easy = lessons.iter().filter(|it| it.against_random).filter_map(|it| it.trace.as_ref());
    hopeful.fit_all_boards(&easy.collect_vec());
    Ok(vec![planner(Search::Wary(worth)), planner(Search::Hopeful(hopeful))])
}

impl<'a> Training<'a> {
    fn fit(&mut self, traces: &[&Trace]) {
        match self.practice.players() {
            1 => self.worth.fit_last_boards(traces),
            _ => self.worth.fit_all_boards(traces),
        }
    }

    /// The move after which the board is worth most, and in a puzzle has not been seen before.
    fn choose(&self, episode: &Trajectory<'_>, round: Round, rng: &mut Rng) -> usize {
        let ply = episode.plies.last().expect("there is a move to make");
        if rng.random_bool(WHIM) || ply.player != episode.seat && faces_random(episode) {
            return at_random(episode, rng);
        }
        let mut tastes = seed::rng(round.seed, "tastes", episode.deal);
        let craving = self.explores.then(|| self.worth.craving(|| tastes.random_range(-1.0..1.0)));
        let (worth, state) =
            (craving.as_ref().unwrap_or(&self.worth), self.world.enter(&ply.state));
        let earlier =
            episode.plies.iter().rev().take(if self.practice.players() == 1 { 12 } else { 0 });
        let earlier = earlier.map(|ply| self.world.enter(&ply.state).grid).collect_vec();
        let merit = |choice| {
            let after = self.world.after(&state, choice);
            let ending =
                self.endings.as_ref().and_then(|it| it.result(&after.state, &after.filled));
            let is_new = !earlier.contains(&after.state.grid);
            // Rounded, so that what is only noise leaves the choice to chance.
            (ending.unwrap_or(0), is_new, (200.0 * worth.of(&after.state.grid)).round() as i64)
        };
        ply.choices.iter().map(merit).position_max().unwrap_or(0)
    }

    fn digest(&self, episode: &Trajectory<'a>, is_random: bool, rng: &mut Rng) -> Lesson<'a> {
        let Trajectory { plies, seat, rewards, .. } = episode;
        let (is_contest, against_random) =
            (self.practice.players() == 2, is_random || faces_random(episode));
        let (mut boards, mut aftermaths) = (Vec::new(), Vec::new());
        for (length, ply) in (1..).zip(plies).filter(|_| rewards.is_some()) {
            let is_last = length == plies.len();
            // The moves just before the end are the near misses that pin an ending down.
            let is_telling = length + 3 > plies.len() || rng.random_range(0..plies.len()) < 3;
            let Some(choice) = ply.choice().filter(|_| is_contest || is_telling) else { continue };
            let after = self.world.after(&self.world.enter(&ply.state), choice);
            if is_contest || is_last {
                let is_own = ply.player == *seat;
                let grid = if is_own {
                    &after.state.grid
                } else {
                    &after.state.grid.opposite(after.state.parser)
                };
                let sign = |truth: bool| if truth { 1.0 } else { -1.0 };
                let edge = f32::from(against_random && !is_random);
                let circumstances = [sign(is_own), edge, length as f32 / 100.0]
                    .map(|it| it * f32::from(is_contest));
                boards.push(self.worth.features(grid, circumstances));
            }
            if is_telling {
                let result =
                    rewards.as_deref().filter(|_| is_last).map(|it| result(it, ply.player));
                let is_stuck = is_last && self.world.is_stuck(&self.moves, &after.state);
                let is_blocked = is_contest && !self.moves.any(&after.state);
                aftermaths.push(Aftermath {
                    is_blocked,
                    state: after.state,
                    arguments: after.filled,
                    result,
                    is_stuck,
                    length,
                });
            }
        }
        let reward =
            rewards.as_deref().map(|it| if is_contest { result(it, *seat).into() } else { it[0] });
        Lesson {
            trace: reward.map(|reward| Trace { boards, reward }),
            aftermaths,
            against_random,
            plies: plies.len(),
            choices: plies.iter().map(|ply| ply.choices.len()).sum(),
        }
    }
}

/// In the other deals, the learner plays itself.
fn faces_random(episode: &Trajectory<'_>) -> bool {
    episode.deal % 4 < 2
}

/// 1 for a win, -1 for a loss and 0 for a draw. Alone, anything short of a reward of 1 is a loss.
fn result(rewards: &[f64], player: usize) -> i32 {
    match rewards {
        [only] => {
            if *only >= 1.0 {
                1
            } else {
                -1
            }
        }
        _ => rewards[player].partial_cmp(&rewards[1 - player]).map_or(0, |it| it as i32),
    }
}
