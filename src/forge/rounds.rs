//! The method: roll out, diagnose, generate, halve and train, round after round.

use harnesser_base::{Error, Progress, Result, seed};
use harnesser_llm::ledger::Purpose;
use harnesser_llm::model::{Course, Local};
use harnesser_sandbox::Code;
use harnesser_verify::{PolicyScorer, Task};
use itertools::Itertools;

use super::candidates::{Breeder, Rewriter};
use super::checkpoints::Checkpoints;
use super::design::Foundation;
use super::diagnosis::Diagnosis;
use super::outcome::{Candidacy, Chronicle, Survivor};
use super::stages::Stages;
use super::trial::{Pair, Transcript, Trial, ranked};
use super::{ForgeSettings, examples};
use crate::play::{HarnessedPlayer, Stage};
use crate::search::TaskSampler;

/// Matches that each of some pairs plays, on the same fresh tasks.
#[derive(Clone, Copy)]
struct Heat {
    name: &'static str,
    /// As a multiple of `--tasks`.
    tasks: usize,
    /// Of its share of the time.
    weight: f64,
    /// In place of its own, for a player that has an adapter. Without one it would only ramble.
    temperature: Option<f64>,
}

const ROLLOUTS: Heat = Heat { name: "rollouts", tasks: 2, weight: 1.0, temperature: None };
const HALVING: [Heat; 2] = [
    Heat { name: "first heat", tasks: 1, weight: 2.5, temperature: None },
    Heat { name: "second heat", tasks: 2, weight: 2.0, temperature: None },
];
/// Sampled, so that a survivor meets successes that its likeliest moves would never lead to.
const PRACTICE: Heat = Heat { name: "practice", tasks: 4, weight: 2.0, temperature: Some(1.0) };
const WRITING_WEIGHT: f64 = 1.5;
const TRAINING_WEIGHT: f64 = 4.0;

pub struct Rounds<'a> {
    pub settings: &'a ForgeSettings,
    pub base: &'a Local,
    pub scorer: &'a PolicyScorer<'a>,
    pub stage: &'a Stage<'a>,
    pub rewriter: Option<&'a Rewriter<'a>>,
    pub stages: &'a Stages<'a>,
    pub checkpoints: Checkpoints<'a>,
    pub players: usize,
}

impl Rounds<'_> {
    /// Of all their stages.
    pub fn weight(rounds: usize) -> f64 {
        let heats: f64 = HALVING.iter().chain([&ROLLOUTS, &PRACTICE]).map(|it| it.weight).sum();
        rounds as f64 * (heats + WRITING_WEIGHT + TRAINING_WEIGHT) + ROLLOUTS.weight
    }

    /// `chronicle` is kept up to date, since time may run out in any stage.
    pub fn run(&self, foundation: &Foundation, chronicle: &mut Chronicle) -> Result<()> {
        let (mut archive, mut parents) = (Vec::new(), vec![Trial::of(Pair::first(foundation))]);
        parents = self.play(ROLLOUTS, 0, parents, chronicle)?;
        for round in 1..=self.settings.rounds {
            archive.extend(parents.iter().cloned());
            let diagnoses = parents.iter().map(|it| Diagnosis::new(it, &archive)).collect_vec();
            diagnoses.iter().for_each(|it| self.announce(chronicle.diagnosed(round, it)));

            let breeder = Breeder { foundation, archive: &archive, rewriter: self.rewriter, round };
            let name = format!("round {round}: candidates");
            let candidates: Vec<Pair> = (self.stages).once(&name, WRITING_WEIGHT, |shift| {
                breeder.candidates(&diagnoses, &shift.share)
            })?;

            let mut field = candidates.into_iter().map(Trial::of).collect_vec();
            for heat in HALVING {
                field = self.play(heat, round, field, chronicle)?;
                for out in field.split_off(field.len().div_ceil(2)).into_iter().rev() {
                    chronicle.candidates.push(Candidacy::new(round, &out, Some(heat.name)));
                    archive.push(out);
                }
            }
            chronicle
                .candidates
                .extend(field.iter().rev().map(|it| Candidacy::new(round, it, None)));
            archive.extend(field.iter().cloned());

            let survivors = self.play(PRACTICE, round, field, chronicle)?;
            let mut pairs = Vec::new();
            for (survivor, letter) in survivors.iter().zip('a'..) {
                let name = format!("round-{round}{letter}");
                let weight = TRAINING_WEIGHT / survivors.len() as f64;
                let (pair, record) = self.train(round, name, survivor, weight)?;
                self.announce(chronicle.trained(record));
                pairs.push(pair);
                // Any pair is better than none, but an untried one is not better than the last.
                if round == 1 {
                    chronicle.leaders.clone_from(&pairs);
                }
            }
            parents =
                self.play(ROLLOUTS, round, pairs.into_iter().map(Trial::of).collect(), chronicle)?;
            chronicle.finish_round(round, &parents);
        }
        Ok(())
    }

    fn announce(&self, what: String) {
        (self.stages.progress)(&Progress::Decided { what });
    }

    /// Adds the heat's matches to each trial. The best comes first, unless they were sampled.
    fn play(
        &self,
        heat: Heat,
        round: usize,
        mut trials: Vec<Trial>,
        chronicle: &mut Chronicle,
    ) -> Result<Vec<Trial>> {
        let name = format!("round {round}: {}", heat.name);
        let size = (heat.tasks * self.settings.tasks).next_multiple_of(self.players);
        let sampler = TaskSampler {
            seed: seed::derive(self.settings.seed, &name, 0),
            players: self.players,
            size,
        };
        let played: Vec<Vec<Transcript>> = self.stages.once(&name, heat.weight, |shift| {
            let seats = trials.iter().map(|it| self.seat(&it.pair, heat.temperature));
            let mut seats: Vec<_> = seats.try_collect()?;
            let mut played = vec![Vec::new(); trials.len()];
            // Task by task, so that a heat that is cut short is still fair.
            for (task, done) in sampler.training(0..size).into_iter().zip(1..) {
                for (seat, rollouts) in seats.iter_mut().zip(&mut played) {
                    rollouts.push(self.roll_out(seat, task)?);
                }
                shift.report(done, size as u64);
                if shift.share.is_due() {
                    break;
                }
            }
            Ok(played)
        })?;
        chronicle.hurried += usize::from(played.iter().any(|it| it.len() < size));
        trials.iter_mut().zip(played).for_each(|(trial, new)| trial.rollouts.extend(new));
        Ok(if heat.temperature.is_none() { ranked(&trials) } else { trials })
    }

    fn seat<'s>(&'s self, pair: &'s Pair, temperature: Option<f64>) -> Result<HarnessedPlayer<'s>> {
        let player = self.checkpoints.player(self.base, pair.adapter.as_deref())?;
        let temperature = temperature.filter(|_| pair.adapter.is_some());
        let player = temperature.map_or(player.model(), |it| player.at_temperature(it).model());
        let trusted = pair.is_induced || self.settings.trusted;
        let code = Code { source: &pair.code, trusted };
        self.stage.seat(&player, code, Purpose::Play, self.stages.stop)
    }

    fn roll_out(&self, seat: &mut HarnessedPlayer<'_>, task: Task) -> Result<Transcript> {
        let score = self.scorer.attempt_with(seat, &[task], self.stages.stop)?;
        let attempt = *score.attempts.first().ok_or(Error::Interrupted)?;
        let is_success = attempt.score >= self.scorer.pass_mark();
        Ok(Transcript {
            attempt,
            is_success,
            steps: seat.take_steps(),
            failures: score.counterexamples,
        })
    }

    /// With nothing to learn from, the survivor keeps its parent's adapter.
    fn train(
        &self,
        round: usize,
        name: String,
        survivor: &Trial,
        weight: f64,
    ) -> Result<(Pair, Survivor)> {
        let (Trial { pair, .. }, lines) = (survivor, examples::json_lines(survivor));
        let training = self.stages.once(&format!("{name}: training"), weight, |shift| {
            let parent = self.checkpoints.player(self.base, pair.adapter.as_deref())?;
            let (examples, out) = &self.checkpoints.begin(&name, &pair.code, &lines.concat())?;
            if lines.is_empty() {
                return self.checkpoints.finish(&name, &parent).map(|()| None);
            }
            let course = Course {
                examples,
                out,
                learning_rate: self.settings.learning_rate,
                seed: seed::derive(self.settings.seed, &name, 0),
                seconds: shift.share.time_left().map(|time| time.as_secs_f64()),
            };
            let training =
                parent.train(&course, &|done, of| shift.report(done, of), self.stages.stop)?;
            self.checkpoints.finish(&name, &parent.wearing(&name, out)?)?;
            Ok(Some(training))
        })?;
        let adapter = training.map(|_| name.clone()).or_else(|| pair.adapter.clone());
        let record = Survivor::new(round, &name, survivor, lines.len(), training);
        Ok((Pair { name, adapter, ..pair.clone() }, record))
    }
}
