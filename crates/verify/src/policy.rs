//! Measuring a harness that plays by itself: it must never move illegally, and should win.

use harnesser_base::{Error, Estimate, Result, Stop, seed};
use harnesser_sandbox::Code;
use itertools::Itertools;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use statrs::statistics::Statistics;

use crate::examiner::Examiner;
use crate::findings::Findings;
use crate::matches::{Match, Schedule};
use crate::player::Player;
use crate::scorer::finished;
use crate::{Attempt, Counterexample, Mistake, Score, Scorer, Status, Task, Verdict};

/// For each seat, as in the paper's tests.
const TRAINING_MATCHES: u64 = 20;
const TRAINING: &str = "policy score";
const SELECTION: &str = "policy selection";
/// A verdict plays this many matches in each of its stages, and time may end it after any.
const STAGE_MATCHES: u64 = 40;
const STAGES: usize = 5;
pub(crate) const FEWEST_MATCHES: usize = 30;
/// A verdict ends early after this many of the policy's moves, if its gain is twice the margin.
const AMPLE_STEPS: u64 = 1_500;
const WORST_SHOWN: usize = 10;

/// A policy's mean reward beside that of random legal play, on the same deals and seats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rewards {
    pub matches: u64,
    pub reward: f64,
    pub random_reward: f64,
    /// Half the width of the 95% interval of their paired difference.
    pub margin: f64,
    pub beats_random: bool,
}

pub struct PolicyScorer<'a> {
    pub(crate) scorer: &'a Scorer<'a>,
    scale: Scale,
    /// The reward for a match that has none, so that stalling never pays.
    lowest: f64,
    /// The heuristic of random legal play.
    random: f64,
}

/// Puts a game's rewards between 0 and 1.
#[derive(Clone, Copy)]
enum Scale {
    /// From this up to 1.
    From(f64),
    /// With no known best: an S-curve around random play's rewards.
    Open { mean: f64, spread: f64 },
}

impl<'a> PolicyScorer<'a> {
    /// Plays at random first, to learn the range of the rewards.
    pub fn new(scorer: &'a Scorer<'a>, stop: &Stop) -> Result<Self> {
        if scorer.space.is_empty() {
            return Err(Error::Usage(
                "a policy is measured against random play, which needs the action syntax, and that \
                 was not found: pass a legal action with --example"
                    .into(),
            ));
        }
        let (matches, _) = scorer.matches(None, schedule(scorer, TRAINING), stop)?;
        let rewards = matches.iter().filter_map(|it| it.reward).collect_vec();
        let scale = if rewards.iter().any(|reward| reward.abs() > 1.0) {
            Scale::Open { mean: (&rewards).mean(), spread: (&rewards).std_dev().max(1.0) }
        } else if scorer.game.facts().players > 1 || rewards.iter().any(|&reward| reward < 0.0) {
            Scale::From(-1.0)
        } else {
            Scale::From(0.0)
        };
        let own =
            Self { scorer, scale, lowest: rewards.into_iter().fold(0.0, f64::min), random: 0.0 };
        Ok(Self { random: own.heuristic(&matches, matches.len()), ..own })
    }

    /// The score of a match that counts as a success: halfway from random legal play to the best.
    pub fn pass_mark(&self) -> f64 {
        self.random.max(0.5).midpoint(1.0)
    }

    /// The paper's heuristic on the training matches: 0 after any illegal move, on them or on a
    /// banked position, and otherwise 0.5 + 0.5·r.
    pub fn score(&self, code: Code<'_>, bank: &[Counterexample], stop: &Stop) -> Result<Score> {
        let code = self.scorer.sandbox.admit(code)?;
        let schedule = schedule(self.scorer, TRAINING);
        let (matches, mut findings) = self.scorer.matches(Some(code), schedule, stop)?;
        if findings.tally.errors() == 0 {
            let mut examiner = Examiner::patient(self.scorer, code, stop);
            match examiner.replay(&proposals(bank)) {
                Ok(()) | Err(Error::Interrupted) => findings.merge(examiner.finish()),
                Err(error) => return Err(error),
            }
        }
        let (heuristic, counterexamples) = match findings.tally.errors() {
            0 => (self.heuristic(&matches, schedule.matches as usize), self.worst(&matches)),
            _ => (0.0, findings.sample()),
        };
        Ok(Score { heuristic, tally: findings.tally, counterexamples, ..Score::default() })
    }

    /// One match a task, and a retired task's banked positions. Those that `stop` cuts short are
    /// left out.
    pub fn attempt(
        &self,
        code: Code<'_>,
        tasks: &[Task],
        bank: &[Counterexample],
        stop: &Stop,
    ) -> Result<Score> {
        let scorer @ Scorer { sandbox, .. } = self.scorer;
        let code = sandbox.admit(code)?;
        let attempt = |&task: &Task| {
            let mut examiner = Examiner::patient(scorer, code, stop);
            let player = &mut Player::new(scorer);
            let played = scorer.play_code(Some(&mut examiner), player, task.into(), stop)?;
            examiner.replay(&proposals(&task.cases(bank)))?;
            let mut findings = examiner.finish();
            Ok((Attempt::of_code(task, self.mark(played, &mut findings), code), findings))
        };
        let finished = finished(tasks.par_iter().map(attempt).collect(), stop)?;
        Ok(Score::of_tasks(finished, tasks.len()))
    }

    /// The heuristic of one match. If it was legal but fell short, `findings` get its last move.
    pub(crate) fn mark(&self, played: Match, findings: &mut Findings) -> f64 {
        if findings.tally.errors() > 0 {
            return 0.0;
        }
        let played = [played];
        self.worst(&played).into_iter().for_each(|last_move| findings.keep(last_move));
        self.heuristic(&played, 1)
    }

    /// The heuristic on deals that no refiner has had feedback from, unless time runs out.
    pub fn audition(&self, code: Code<'_>, stop: &Stop) -> Result<Option<f64>> {
        let code = self.scorer.sandbox.admit(code)?;
        let schedule = schedule(self.scorer, SELECTION);
        let (matches, findings) = self.scorer.matches(Some(code), schedule, stop)?;
        Ok(match findings.tally.errors() {
            0 if stop.is_due() => None,
            0 => Some(self.heuristic(&matches, schedule.matches as usize)),
            _ => Some(0.0),
        })
    }

    /// Plays fresh deals, each with the harness and then with random play in its seat.
    pub fn verdict(&self, code: Code<'_>, round: u64, stop: &Stop) -> Result<Verdict> {
        let code = self.scorer.sandbox.admit(code)?;
        let mut play = |schedule| self.scorer.matches(Some(code), schedule, stop);
        self.compare(&[STAGE_MATCHES; STAGES], round, &mut play, stop)
    }

    /// A verdict in `stages` of so many matches, which `play` plays.
    pub(crate) fn compare(
        &self,
        stages: &[u64],
        round: u64,
        play: &mut dyn FnMut(Schedule) -> Result<(Vec<Match>, Findings)>,
        stop: &Stop,
    ) -> Result<Verdict> {
        let seed = seed::derive(self.scorer.seed, "policy verdict", round);
        let (mut played, mut pairs, mut findings) = (Vec::new(), Vec::new(), Findings::default());
        for (&matches, stage) in stages.iter().zip(0..) {
            let seed = seed::derive(seed, "stage", stage);
            let schedule = Schedule { seed, matches, for_verdict: true };
            let (random, _) = self.scorer.matches(None, schedule, stop)?;
            let (own, found) = play(schedule)?;
            for one in &own {
                let twin = random.iter().find(|twin| twin.index == one.index);
                pairs.extend(twin.map(|twin| (self.reward(one), self.reward(twin))));
            }
            played.extend(own);
            findings.merge(found);
            let so_far = Rewards::of(&pairs);
            let is_plain = so_far.reward - so_far.random_reward > 2.0 * so_far.margin;
            if findings.tally.errors() > 0 || is_plain && findings.tally.steps >= AMPLE_STEPS {
                break;
            }
        }
        let (tally, rewards) = (findings.tally, Rewards::of(&pairs));
        let is_legal = tally.steps > 0 && tally.errors() == 0;
        let doubt = if !is_legal || rewards.beats_random {
            None
        } else if pairs.len() < FEWEST_MATCHES {
            Some(format!("the budget ran out after {} matches", pairs.len()))
        } else if self.scale.apply(rewards.random_reward) >= 1.0 {
            Some("random legal play already earns the highest reward".into())
        } else if played.iter().all(|it| it.reward.is_none()) {
            Some("no match ended with a reward: `close` must return one for each player".into())
        } else {
            Some("its reward is not measurably above that of random legal play".into())
        };
        Ok(Verdict {
            status: if is_legal { Status::Legal } else { Status::Partial },
            heuristic: if is_legal { self.heuristic(&played, played.len()) } else { 0.0 },
            tally,
            counterexamples: if doubt.is_some() { self.worst(&played) } else { findings.sample() },
            doubt,
            rewards: Some(rewards),
        })
    }

    fn reward(&self, played: &Match) -> f64 {
        played.reward.unwrap_or(self.lowest)
    }

    /// Of the `planned` matches, any that were not played count for nothing.
    fn heuristic(&self, matches: &[Match], planned: usize) -> f64 {
        let each = matches.iter().map(|it| 0.5 + 0.5 * self.scale.apply(self.reward(it)));
        each.sum::<f64>() / planned.max(1) as f64
    }

    fn worst(&self, matches: &[Match]) -> Vec<Counterexample> {
        let short = matches.iter().filter(|it| self.scale.apply(self.reward(it)) < 1.0);
        let worst_first = short.sorted_by(|a, b| self.reward(a).total_cmp(&self.reward(b)));
        worst_first.filter_map(|it| it.last_move.clone()).take(WORST_SHOWN).collect()
    }
}

impl Scale {
    fn apply(self, reward: f64) -> f64 {
        match self {
            Self::From(lowest) => ((reward - lowest) / (1.0 - lowest)).clamp(0.0, 1.0),
            Self::Open { mean, spread } => {
                let gain = (reward - mean) / spread;
                0.5 + 0.5 * gain / (1.0 + gain.abs())
            }
        }
    }
}

impl Rewards {
    fn of(pairs: &[(f64, f64)]) -> Self {
        let (own, random): (Vec<f64>, Vec<f64>) = pairs.iter().copied().unzip();
        let gain = Estimate::of_difference(pairs.iter().copied());
        let margin = gain.margin().unwrap_or(0.0);
        Self {
            matches: pairs.len() as u64,
            reward: Estimate::of_mean(&own).mean,
            random_reward: Estimate::of_mean(&random).mean,
            margin,
            beats_random: pairs.len() >= FEWEST_MATCHES && gain.mean > margin,
        }
    }
}

/// The banked positions on which a proposal failed. A policy's checker is not asked about them.
fn proposals(bank: &[Counterexample]) -> Vec<Counterexample> {
    let failed =
        bank.iter().filter(|it| it.mistake == Mistake::IllegalProposal || it.legal.is_none());
    failed.map(|it| Counterexample { legal: None, ..it.clone() }).collect()
}

/// The same matches each time for one `purpose`.
fn schedule(scorer: &Scorer<'_>, purpose: &str) -> Schedule {
    let matches = TRAINING_MATCHES * scorer.game.facts().players as u64;
    Schedule { seed: seed::derive(scorer.seed, purpose, 0), matches, for_verdict: false }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gain_must_exceed_its_interval() {
        let pairs = |wins: usize| (0..30).map(|it| (f64::from(it < wins), 0.0)).collect_vec();
        // Three ones among thirty have a standard error of 0.0557, and four of 0.0631.
        let (three, four) = (Rewards::of(&pairs(3)), Rewards::of(&pairs(4)));
        assert!((three.margin - 0.1139).abs() < 1e-4, "{three:?}");
        assert!(!three.beats_random && four.beats_random);
        assert!(!Rewards::of(&pairs(30)[..29]).beats_random);
    }
}
