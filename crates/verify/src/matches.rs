//! Whole matches, in which a harness or random play holds one seat and the pool the others.
//!
//! The pool takes deals in turn: random legal play, and an opportunist who takes a win in one.

use harnesser_base::seed::{self, Rng};
use harnesser_base::{Error, Result, Stop};
use harnesser_env::{Rollout, Sent};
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

/// Which matches to play. Each deal is played once from every seat.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    pub seed: u64,
    pub matches: u64,
    pub for_verdict: bool,
}

/// One match to play.
#[derive(Clone, Copy)]
pub(crate) struct PoolMatch {
    pub task: Task,
    /// These two fix the players' own random choices.
    seed: u64,
    index: u64,
    meets_opportunist: bool,
}

/// Who moves in the seat that is measured.
pub(crate) type Mover<'m, 'a> =
    &'m mut dyn FnMut(&mut Player<'a>, &mut Position<'_>, &mut Rng) -> Result<Turn>;

impl Schedule {
    pub fn spec(&self, index: u64, players: usize) -> PoolMatch {
        let deal = if self.for_verdict { seed::verdict_episode } else { seed::training_episode };
        let (round, seat) = (index / players as u64, index as usize % players);
        let task = Task { seed: deal(self.seed, "deal", round), seat };
        PoolMatch { task, seed: self.seed, index, meets_opportunist: round % 2 == 1 }
    }
}

impl From<Task> for PoolMatch {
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

impl Scorer<'_> {
    /// With no `code`, the seat plays at random too. Matches that `stop` cuts short are left out.
    pub(crate) fn matches(
        &self,
        code: Option<&str>,
        schedule: Schedule,
        stop: &Stop,
    ) -> Result<(Vec<Match>, Findings)> {
        let play_unit = |unit: u64| {
            let mut examiner = code.map(|code| Examiner::patient(self, code, stop));
            let (mut player, mut played) = (Player::new(self), Vec::new());
            for index in unit * UNIT..schedule.matches.min((unit + 1) * UNIT) {
                if examiner.as_ref().is_some_and(|examiner| examiner.lost_workers > 0) {
                    break;
                }
                let spec = schedule.spec(index, self.game.facts().players);
                match self.play_code(examiner.as_mut(), &mut player, spec, stop) {
                    Err(Error::Interrupted) => break,
                    other => played.push(other?),
                }
            }
            Ok((played, examiner.map(Examiner::finish).unwrap_or_default()))
        };
        let units = (0..schedule.matches.div_ceil(UNIT)).into_par_iter().map(play_unit);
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
        spec: PoolMatch,
        stop: &Stop,
    ) -> Result<Match> {
        self.play_match(player, spec, stop, &mut |player, position, rng| match &mut examiner {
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
        spec: PoolMatch,
        stop: &Stop,
        own_move: Mover<'_, 'p>,
    ) -> Result<Match> {
        let (Task { seed, seat }, index) = (spec.task, spec.index);
        let mut rngs = ["others", "seat"].map(|purpose| seed::rng(spec.seed, purpose, index));
        let go_on = || if stop.is_due() { Err(Error::Interrupted) } else { Ok(()) };

        go_on()?;
        let (rollout, players) = (Rollout::start(self.game, seed)?, self.game.facts().players);
        let (mut last, mut stuck, mut is_illegal) = (None, None, false);
        let (Rollout { history, .. }, end) = rollout.play_match(players, |rollout| {
            go_on()?;
            let mut position = Position::of(rollout)?;
            let mover = position.observation.player;
            let rng = &mut rngs[usize::from(mover == seat)];
            let turn = if stuck == Some(mover) {
                Turn::Stuck
            } else if mover == seat {
                own_move(player, &mut position, rng)?
            } else if spec.meets_opportunist {
                player.as_opportunist(&mut position, rng)?
            } else {
                player.at_random(&mut position, rng)?
            };
            stuck = matches!(turn, Turn::Stuck).then_some(mover);
            is_illegal = matches!(turn, Turn::Illegal);
            if mover == seat && stuck.is_none() {
                last = Some((position.observation.text, position.history.len()));
            }
            let action = if let Turn::Move(action) = turn { action } else { JUNK.to_owned() };
            Ok((!is_illegal).then(|| Sent { player: mover, action, is_stuck: stuck.is_some() }))
        })?;
        let reward = end.rewards.and_then(|rewards| rewards.get(seat).copied());
        let last_move = last.filter(|_| !is_illegal).map(|(board, turn)| Counterexample {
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
