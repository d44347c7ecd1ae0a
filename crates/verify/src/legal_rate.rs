//! The AutoHarness paper's own measure: the share of a harness's proposals that are legal.

use std::ops::Range;

use harnesser_base::{Error, Result, Stop, affinity, seed};
use harnesser_env::{EpisodeSeeds, Rollout};
use harnesser_sandbox::Code;
use itertools::Itertools;
use rayon::prelude::*;

use crate::examiner::Examiner;
use crate::findings::Findings;
use crate::player::{Player, Turn};
use crate::position::Position;
use crate::{Score, Scorer};

const ENVIRONMENTS: u64 = 10;
const STEPS: u64 = 1_000;
/// Where the game costs nothing, this many environments share a worker and each round trip to it.
const NATIVE_LANES: u64 = 5;

/// One of the environments.
struct Lane<'a> {
    episodes: EpisodeSeeds,
    rollout: Rollout<'a>,
    steps_left: u64,
}

impl Scorer<'_> {
    /// Ten environments play up to 1,000 steps each, starting a new game whenever one ends. Each
    /// stops at its first illegal move or exception.
    pub fn legal_rate(&self, code: Code<'_>, stop: &Stop) -> Result<Score> {
        let code = self.sandbox.admit(code)?;
        let width = if self.game.facts().is_native { NATIVE_LANES } else { 1 };
        let roll_out = |unit| {
            let mut examiner = Examiner::new(self, code, stop);
            let indices = unit * width..(unit + 1) * width;
            match affinity::on_own_core(|| self.roll_out(&mut examiner, indices, stop)) {
                Ok(()) | Err(Error::Interrupted) => stop.check().map(|()| examiner.finish()),
                Err(error) => Err(error),
            }
        };
        let rollouts: Vec<_> = (0..ENVIRONMENTS / width).into_par_iter().map(roll_out).collect();
        let mut findings = Findings::default();
        for rollout in rollouts {
            findings.merge(rollout?);
        }
        let tally = findings.tally;
        let heuristic = match tally.illegal_proposals {
            // Less than 1 only if time ran out.
            0 => tally.steps as f64 / (ENVIRONMENTS * STEPS) as f64,
            _ => tally.legal_rate(),
        };
        Ok(Score { heuristic, tally, counterexamples: findings.sample(), ..Score::default() })
    }

    fn lane(&self, index: u64) -> Result<Lane<'_>> {
        let mut episodes =
            EpisodeSeeds::new(self.game, seed::derive(self.seed, "legal rate", index), false);
        let rollout = Rollout::start(self.game, episodes.next_seed())?;
        Ok(Lane { episodes, rollout, steps_left: STEPS })
    }

    fn roll_out(
        &self,
        examiner: &mut Examiner<'_>,
        indices: Range<u64>,
        stop: &Stop,
    ) -> Result<()> {
        let seed = seed::derive(self.seed, "proposals", indices.start);
        let (mut player, mut rng) = (Player::new(self), seed::rng(seed, "hunts", 0));
        let mut lanes: Vec<_> = indices.map(|index| self.lane(index)).try_collect()?;
        let mut rng_seed = Some(seed);
        while !lanes.is_empty() && !stop.is_due() {
            let seen: Vec<_> =
                lanes.iter_mut().map(|lane| lane.rollout.env.observe()).try_collect()?;
            let boards = seen.iter().map(|it| &it.text).collect_vec();
            for (lane, offer) in lanes.iter_mut().zip(examiner.offers(&boards, rng_seed.take())?) {
                let mut position = Position::of(&mut lane.rollout)?;
                let turn = player.by_harness(examiner, &mut position, &offer, &mut rng)?;
                let is_stuck = matches!(turn, Turn::Stuck);
                lane.steps_left -= u64::from(!is_stuck);
                match turn {
                    Turn::Move(action) => lane.rollout.step(action)?,
                    Turn::Illegal => lane.steps_left = 0,
                    Turn::Stuck => {}
                }
                if is_stuck || lane.rollout.is_over() {
                    lane.rollout = Rollout::start(self.game, lane.episodes.next_seed())?;
                }
            }
            lanes.retain(|lane| lane.steps_left > 0);
        }
        Ok(())
    }
}
