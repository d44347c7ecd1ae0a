//! Measuring an agent: a model that plays inside a harness, on a policy's scale.

use harnesser_base::{Error, Result, Stop};
use rand::Rng as _;

use crate::findings::Findings;
use crate::matches::{Match, PoolMatch, Schedule};
use crate::player::{Player, Turn};
use crate::policy::FEWEST_MATCHES;
use crate::position::Position;
use crate::{Attempt, Counterexample, Mistake, PolicyScorer, Score, Task, Verdict};

/// One agent. It plays its matches in turn, and may remember the earlier ones.
pub trait Contestant {
    /// `rng_seed` fixes its own random choices.
    fn act(&mut self, board: &str, rng_seed: u64) -> Result<String>;

    /// Tells it how the match ended.
    fn finish(&mut self, reward: Option<f64>) -> Result<()>;

    /// What it has used since it was last asked.
    fn take_expense(&mut self) -> Expense;
}

#[derive(Default)]
pub struct Expense {
    pub tokens: u64,
    pub seconds: f64,
    /// How the match went for the model, for a refiner to read.
    pub account: String,
}

impl PolicyScorer<'_> {
    /// One match a task, until `stop` is due or the contestant's budget ends.
    pub fn attempt_with(
        &self,
        contestant: &mut dyn Contestant,
        tasks: &[Task],
        stop: &Stop,
    ) -> Result<Score> {
        let mut finished = Vec::new();
        for &task in tasks {
            let mut findings = Findings::default();
            let Some((played, Expense { tokens, seconds, .. })) =
                self.play(contestant, task.into(), &mut findings, stop)?
            else {
                break;
            };
            let score = self.mark(played, &mut findings);
            finished.push((Attempt { task, score, tokens, seconds }, findings));
        }
        Ok(Score::of_tasks(finished, tasks.len()))
    }

    /// As a policy's verdict, on the fewest matches that can tell it from random play.
    pub fn verdict_with(
        &self,
        contestant: &mut dyn Contestant,
        round: u64,
        stop: &Stop,
    ) -> Result<Verdict> {
        let players = self.scorer.game.facts().players;
        let mut play = |schedule: Schedule| {
            let (mut matches, mut findings) = (Vec::new(), Findings::default());
            for spec in (0..schedule.matches).map(|index| schedule.spec(index, players)) {
                let Some((played, _)) = self.play(contestant, spec, &mut findings, stop)? else {
                    break;
                };
                matches.push(played);
            }
            Ok((matches, findings))
        };
        self.compare(&[FEWEST_MATCHES.next_multiple_of(players) as u64], round, &mut play, stop)
    }

    /// Nothing if the match was cut short.
    fn play(
        &self,
        contestant: &mut dyn Contestant,
        spec: PoolMatch,
        findings: &mut Findings,
        stop: &Stop,
    ) -> Result<Option<(Match, Expense)>> {
        let mut player = Player::new(self.scorer);
        let played =
            self.scorer.play_match(&mut player, spec, stop, &mut |player, position, rng| {
                findings.tally.steps += 1;
                let failure = match contestant.act(&position.observation.text, rng.random()) {
                    Ok(action) => match player.by_choice(action.clone(), position, rng)? {
                        Turn::Illegal => refused(position, action)?,
                        turn => return Ok(turn),
                    },
                    Err(Error::Harness(fault)) => faulted(position, fault.message),
                    Err(error) => return Err(error),
                };
                findings.tally.illegal_proposals += 1;
                findings.tally.faults += u64::from(failure.mistake == Mistake::Fault);
                findings.keep(failure);
                Ok(Turn::Illegal)
            });
        let mut played = match played {
            Err(Error::Interrupted) => return stop.check().map(|()| None),
            other => other?,
        };
        match contestant.finish(played.reward) {
            Err(Error::Harness(fault)) => {
                findings.tally.faults += 1;
                let (mistake, legal, feedback) = (Mistake::Fault, None, fault.message);
                let last = played.last_move.clone();
                last.into_iter().for_each(|last| {
                    findings.keep(Counterexample {
                        mistake,
                        legal,
                        feedback: feedback.clone(),
                        ..last
                    });
                });
            }
            other => other?,
        }
        let expense = contestant.take_expense();
        played.last_move.iter_mut().for_each(|it| it.feedback += &format!(" {}", expense.account));
        Ok(Some((played, expense)))
    }
}

fn faulted(position: &Position<'_>, feedback: String) -> Counterexample {
    Counterexample {
        mistake: Mistake::Fault,
        board: position.observation.text.clone(),
        player: position.observation.player,
        action: String::new(),
        legal: None,
        feedback,
        seed: position.seed,
        history: position.history.to_vec(),
        privileged: false,
    }
}

fn refused(position: &mut Position<'_>, action: String) -> Result<Counterexample> {
    let feedback = position.env.try_step(&action)?.refusal.unwrap_or_default();
    let (mistake, legal) = (Mistake::IllegalProposal, Some(false));
    Ok(Counterexample { mistake, action, legal, ..faulted(position, feedback) })
}
