//! The AutoHarness paper's own measure: the share of a harness's proposals that are legal.

use rand::Rng as _;
use rayon::prelude::*;

use super::examiner::Examiner;
use super::findings::Findings;
use super::player::{Player, Turn};
use super::position::Position;
use super::{Score, Scorer};
use crate::stop::Stop;
use crate::{Error, Result, seed};

const ENVIRONMENTS: u64 = 10;
const STEPS: u64 = 1_000;

impl Scorer<'_> {
    /// Ten environments play up to 1,000 steps each, starting a new game whenever one ends. Each
    /// stops at its first illegal move or exception.
    pub fn legal_rate(&self, code: &str, trusted: bool, stop: &Stop) -> Result<Score> {
        self.sandbox.permit(trusted)?;
        let roll_out = |index| {
            let mut examiner = Examiner::new(self.sandbox, self.space, code, stop);
            match self.roll_out(&mut examiner, seed::derive(self.seed, "legal rate", index), stop) {
                Ok(()) | Err(Error::Interrupted) => stop.check().map(|()| examiner.finish()),
                Err(error) => Err(error),
            }
        };
        let rollouts: Vec<_> = (0..ENVIRONMENTS).into_par_iter().map(roll_out).collect();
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
        Ok(Score { heuristic, tally, counterexamples: findings.sample() })
    }

    fn roll_out(&self, examiner: &mut Examiner<'_>, seed: u64, stop: &Stop) -> Result<()> {
        let (mut player, mut rng) = (Player::new(self), seed::rng(seed, "proposals", 0));
        let mut episodes = seed::Episodes::new(self.game, seed, false);
        loop {
            let (seed, mut history) = (episodes.next_seed(), Vec::new());
            let mut env = self.game.start(seed)?;
            loop {
                if examiner.findings.tally.steps == STEPS || stop.is_due() {
                    return Ok(());
                }
                let mut position = Position::new(&mut *env, seed, &history)?;
                let luck = history.is_empty().then(|| rng.random());
                match player.by_harness(examiner, &mut position, luck, &mut rng)? {
                    Turn::Illegal => return Ok(()),
                    Turn::Move(action) if !env.step(&action)?.done => history.push(action),
                    Turn::Move(_) | Turn::Stuck => break,
                }
            }
        }
    }
}
