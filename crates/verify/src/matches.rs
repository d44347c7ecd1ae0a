//! Whole matches, in which a harness or random play holds one seat and the pool the others.
//!
//! The pool takes deals in turn: random legal play, and an opportunist who takes a win in one.

use harnesser_base::seed::{self, Rng};
use harnesser_base::stop::Stop;
use harnesser_base::{Error, Result};
use harnesser_env::Environment;
use harnesser_grammar::JUNK;
use rand::Rng as _;
use rayon::prelude::*;

use crate::examiner::Examiner;
use crate::findings::Findings;
use crate::player::{Player, Turn};
use crate::position::Position;
use crate::{Counterexample, Mistake, Scorer, Task};

/// Matches that share one worker.
const UNIT: u64 = 5;
pub const LONGEST_MATCH: usize = 2_000;
/// More refusals in a row than any game allows that ends on them at all.
pub const MOST_REFUSALS: usize = 20;

/// Which matches to play. Each deal is played once from every seat.
#[derive(Clone, Copy)]
pub(crate) struct Fixtures {
    pub seed: u64,
    pub matches: u64,
    pub for_verdict: bool,
}

/// One match to play.
#[derive(Clone, Copy)]
pub(crate) struct Bout {
    pub task: Task,
    /// These two fix the players' own random choices.
    seed: u64,
    index: u64,
    meets_opportunist: bool,
}

/// Who moves in the seat that is measured.
pub(crate) type Mover<'m, 'a> =
    &'m mut dyn FnMut(&mut Player<'a>, &mut Position<'_>, &mut Rng) -> Result<Turn>;

impl Fixtures {
    pub fn bout(&self, index: u64, players: usize) -> Bout {
        let deal = if self.for_verdict { seed::verdict_episode } else { seed::training_episode };
        let (round, seat) = (index / players as u64, index as usize % players);
        let task = Task { seed: deal(self.seed, "deal", round), seat };
        Bout { task, seed: self.seed, index, meets_opportunist: round % 2 == 1 }
    }
}

impl From<Task> for Bout {
    fn from(task: Task) -> Self {
        let (seed, index) = (task.seed, task.seat as u64);
        Self { task, seed, index, meets_opportunist: seed / 2 % 2 == 1 }
    }
}

pub(crate) struct Match {
    pub index: u64,
    /// `None` if the game gave none or went on too long, or a move was illegal.
    pub reward: Option<f64>,
    /// The harness's last move, if it had one and it was legal.
    pub last_move: Option<Counterexample>,
}

/// What stands in for the rewards where a game gives none after a player's forfeit.
pub fn forfeited(players: usize, offender: usize) -> Option<Vec<f64>> {
    (players > 1).then(|| (0..players).map(|it| if it == offender { -1.0 } else { 1.0 }).collect())
}

/// The game's rewards once a player with no legal move has sent something all the same.
fn stranded(env: &mut dyn Environment) -> Result<Option<Vec<f64>>> {
    for _ in 0..MOST_REFUSALS {
        if env.step(JUNK)?.done {
            return env.rewards();
        }
    }
    Ok(None)
}

impl Scorer<'_> {
    /// With no `code`, the seat plays at random too. Matches that `stop` cuts short are left out.
    pub(crate) fn matches(
        &self,
        code: Option<&str>,
        fixtures: Fixtures,
        stop: &Stop,
    ) -> Result<(Vec<Match>, Findings)> {
        let play_unit = |unit: u64| {
            let mut examiner = code.map(|code| Examiner::patient(self, code, stop));
            let (mut player, mut played) = (Player::new(self), Vec::new());
            for index in unit * UNIT..fixtures.matches.min((unit + 1) * UNIT) {
                if examiner.as_ref().is_some_and(|examiner| examiner.lost_workers > 0) {
                    break;
                }
                let bout = fixtures.bout(index, self.game.facts().players);
                match self.play_code(examiner.as_mut(), &mut player, bout, stop) {
                    Err(Error::Interrupted) => break,
                    other => played.push(other?),
                }
            }
            Ok((played, examiner.map(Examiner::finish).unwrap_or_default()))
        };
        let units = (0..fixtures.matches.div_ceil(UNIT)).into_par_iter().map(play_unit);
        let units: Vec<Result<_>> = units.collect();
        stop.check()?;
        let (mut matches, mut findings) = (Vec::new(), Findings::default());
        for unit in units {
            let (played, found) = unit?;
            matches.extend(played);
            findings.merge(found);
        }
        Ok((matches, findings))
    }

    pub(crate) fn play_code(
        &self,
        mut examiner: Option<&mut Examiner<'_>>,
        player: &mut Player<'_>,
        bout: Bout,
        stop: &Stop,
    ) -> Result<Match> {
        self.play_match(player, bout, stop, &mut |player, position, rng| match &mut examiner {
            Some(examiner) => {
                let offer =
                    examiner.offer(&position.observation.text, Some(rng.random()), false)?;
                player.by_harness(examiner, position, &offer, rng)
            }
            None => player.at_random(position, rng),
        })
    }

    pub(crate) fn play_match<'p>(
        &self,
        player: &mut Player<'p>,
        bout: Bout,
        stop: &Stop,
        own_move: Mover<'_, 'p>,
    ) -> Result<Match> {
        let (Task { seed, seat }, index) = (bout.task, bout.index);
        let mut rngs = ["others", "seat"].map(|purpose| seed::rng(bout.seed, purpose, index));
        let go_on = || if stop.is_due() { Err(Error::Interrupted) } else { Ok(()) };

        go_on()?;
        let (mut env, mut history) = (self.game.start(seed)?, Vec::new());
        let (mut reward, mut last) = (None, None);
        while history.len() < LONGEST_MATCH {
            go_on()?;
            let mut position = Position::new(&mut *env, seed, &history)?;
            let (board, mover) = (position.observation.text.clone(), position.observation.player);
            let is_seat = mover == seat;
            let rng = &mut rngs[usize::from(is_seat)];
            let turn = if is_seat {
                own_move(player, &mut position, rng)?
            } else if bout.meets_opportunist {
                player.as_opportunist(&mut position, rng)?
            } else {
                player.at_random(&mut position, rng)?
            };
            let action = match turn {
                Turn::Move(action) => action,
                Turn::Stuck => {
                    let players = self.game.facts().players;
                    let rewards = stranded(&mut *env)?.or_else(|| forfeited(players, mover));
                    reward = rewards.and_then(|rewards| rewards.get(seat).copied());
                    break;
                }
                Turn::Illegal => return Ok(Match { index, reward: None, last_move: None }),
            };
            if is_seat {
                last = Some((board, history.len()));
            }
            let done = env.step(&action)?.done;
            history.push(action);
            if done {
                reward = env.rewards()?.and_then(|rewards| rewards.get(seat).copied());
                break;
            }
        }
        let last_move = last.map(|(board, turn)| Counterexample {
            mistake: Mistake::LowReward,
            board,
            player: seat,
            action: history[turn].clone(),
            legal: Some(true),
            feedback: match reward {
                Some(reward) => format!("The match ended with a reward of {reward}."),
                None => "The match did not end.".to_owned(),
            },
            seed,
            history: history[..turn].to_vec(),
            privileged: false,
        });
        Ok(Match { index, reward, last_move })
    }
}
