//! Splitting a measurement into fixed units of work, and merging them in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use harnesser_base::{Error, Progress, Result, Stop, affinity, seed};
use harnesser_env::GameSource;
use harnesser_grammar::ActionSpace;
use harnesser_sandbox::{Code, Sandbox};
use itertools::Itertools;
use rayon::prelude::*;

use crate::examiner::Examiner;
use crate::findings::Findings;
use crate::unit::{Ending, Plan, Scope, Unit};
use crate::{Attempt, Counterexample, Effort, Score, Status, Tally, Task, Until, Verdict};

/// The most of a heuristic that failing banked counterexamples can cost.
pub const BANK_WEIGHT: f64 = 0.1;
const QUICK: Effort = Effort { steps: 600, probes: 3_000, until: Until::Mistake };
/// For a candidate that the bank has already condemned: just enough to rank it.
const GLANCE: Effort = Effort { steps: 50, probes: 250, until: Until::Mistake };
const TASK: Effort = Effort { steps: 50, probes: 250, until: Until::Mistake };
/// The most positions of a log that a score reads.
const SCORED_ROWS: usize = 5_000;
const QUICK_UNIT: u64 = 150;
const VERDICT_UNIT: u64 = 500;
/// The largest action space that is ever probed in full.
const LISTABLE: usize = 25_000;
/// A verdict spends more to probe this many positions in full.
const WANTED_SWEEPS: u64 = 8;

/// Measures harnesses against one game. Results depend on the seed, never on the thread count.
pub struct Scorer<'a> {
    pub(crate) game: &'a dyn GameSource,
    pub(crate) space: &'a ActionSpace,
    /// The whole space, or nothing if it is too large to list.
    pub(crate) every_action: Vec<String>,
    pub(crate) sandbox: &'a Sandbox,
    pub(crate) seed: u64,
    progress: &'a (dyn Fn(&Progress) + Sync),
}

impl<'a> Scorer<'a> {
    pub fn new(
        game: &'a dyn GameSource,
        space: &'a ActionSpace,
        sandbox: &'a Sandbox,
        seed: u64,
    ) -> Self {
        let every_action = space.list(LISTABLE).unwrap_or_default();
        Self { game, space, every_action, sandbox, seed, progress: &|_| {} }
    }

    pub fn space(&self) -> &ActionSpace {
        self.space
    }

    /// The same scorer, telling how far each verdict has come.
    pub fn reporting_to(self, progress: &'a (dyn Fn(&Progress) + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// The mistakes that `code` makes on `bank`: the first thing that [`Self::score`] finds out.
    pub fn replay(&self, code: Code<'_>, bank: &[Counterexample], stop: &Stop) -> Result<Tally> {
        let code = self.sandbox.admit(code)?;
        let mut examiner = Examiner::new(self, code, stop);
        examiner.replay(bank).map(|()| examiner.finish().tally)
    }

    /// Replays `bank`, then plays a few hundred steps on the same training seeds each time.
    pub fn score(&self, code: Code<'_>, bank: &[Counterexample], stop: &Stop) -> Result<Score> {
        let code = self.sandbox.admit(code)?;
        let mut examiner = Examiner::new(self, code, stop);
        let replayed = examiner.replay(bank);
        let (lost_worker, mut findings) = (examiner.lost_workers > 0, examiner.finish());
        let failed_share = findings.tally.errors() as f64 / bank.len().max(1) as f64;

        let mut heuristic = 0.0;
        match replayed {
            Ok(()) if !lost_worker => {
                let effort = if failed_share > 0.5 { GLANCE } else { QUICK };
                let plans = self.plans(seed::derive(self.seed, "score", 0), effort, false);
                let (played, ending) = match self.game.log() {
                    Some(log) => {
                        let rows =
                            log.training().step_by(log.training().len().div_ceil(SCORED_ROWS));
                        self.read(&rows.collect_vec(), code, stop)?
                    }
                    None => self.play(&plans, code, stop)?,
                };
                // The bank is a biased sample, so it must not pass for an error rate.
                heuristic =
                    played.tally.heuristic() * (1.0 - BANK_WEIGHT * failed_share.min(1.0).sqrt());
                if ending == Ending::OutOfBudget {
                    heuristic *=
                        played.tally.steps.min(effort.steps - 1) as f64 / effort.steps as f64;
                }
                findings.merge(played);
            }
            Ok(()) | Err(Error::Interrupted) => stop.check()?,
            Err(error) => return Err(error),
        }
        let (tally, counterexamples) = (findings.tally, findings.sample());
        Ok(Score { heuristic, tally, counterexamples, ..Score::default() })
    }

    /// Examines some fifty positions of each task's seat, or a retired task's banked positions.
    /// Tasks that `stop` cuts short are left out.
    pub fn attempt(
        &self,
        code: Code<'_>,
        tasks: &[Task],
        bank: &[Counterexample],
        stop: &Stop,
    ) -> Result<Score> {
        let code = self.sandbox.admit(code)?;
        let attempt = |&task: &Task| {
            let (score, findings) = match &task.cases(bank)[..] {
                [] => self.play_task(code, task, stop)?,
                cases => {
                    let mut examiner = Examiner::new(self, code, stop);
                    examiner.replay(cases)?;
                    let is_lost = examiner.lost_workers > 0;
                    let findings = examiner.finish();
                    let wrong = findings.tally.errors() as f64 / cases.len() as f64;
                    (if is_lost { 0.0 } else { 1.0 - wrong }, findings)
                }
            };
            Ok((Attempt::of_code(task, score, code), findings))
        };
        let finished = finished(tasks.par_iter().map(attempt).collect(), stop)?;
        Ok(Score::of_tasks(finished, tasks.len()))
    }

    fn play_task(&self, code: &str, task: Task, stop: &Stop) -> Result<(f64, Findings)> {
        let seed = seed::derive(task.seed, "task", task.seat as u64);
        let plan = Plan { task: Some(task), ..self.plans(seed, TASK, false)[0] };
        let played = match self.game.log() {
            Some(log) => {
                let rows = log.training().cycle().skip(seed as usize % log.training().len());
                self.read(&rows.take(TASK.steps as usize).collect_vec(), code, stop)
            }
            None => affinity::on_own_core(|| Unit::new(self, &plan, code, stop).run(&|| true)),
        };
        match played? {
            (_, Ending::OutOfBudget) => Err(Error::Interrupted),
            // On some deals a seat never gets a turn.
            (findings, Ending::Complete) if findings.tally.steps == 0 => Ok((1.0, findings)),
            (findings, _) => Ok((findings.tally.heuristic(), findings)),
        }
    }

    /// Plays on seeds that neither [`Self::score`] nor another `round` uses, or reads a log's
    /// held-out rows.
    pub fn verdict(
        &self,
        code: Code<'_>,
        round: u64,
        effort: Effort,
        stop: &Stop,
    ) -> Result<Verdict> {
        if let Some(log) = self.game.log() {
            return self.verdict_on(&log.held_out().collect_vec(), code, stop);
        }
        let code = self.sandbox.admit(code)?;
        let plans = self.plans(seed::derive(self.seed, "verdict", round), effort, true);
        let (findings, ending) = self.examine(&plans, code, stop)?;
        let tally = findings.tally;
        let doubt = self.doubt(&findings, ending, effort, stop);
        let status = if tally.steps == 0 || tally.illegal_proposals > 0 || ending == Ending::Lost {
            Status::Partial
        } else if tally.errors() > 0 || doubt.is_some() {
            Status::Legal
        } else {
            Status::Exact
        };
        let (heuristic, counterexamples) = (tally.heuristic(), findings.sample());
        Ok(Verdict { status, heuristic, tally, counterexamples, doubt, rewards: None })
    }

    fn plans(&self, seed: u64, effort: Effort, is_verdict: bool) -> Vec<Plan<'static>> {
        let Effort { steps, probes, until } = effort;
        let sweeps = self.sweeps(probes, is_verdict).min(steps);
        let unit = if is_verdict { VERDICT_UNIT } else { QUICK_UNIT };
        let sweeps_before = |step: u64| u128::from(step) * u128::from(sweeps) / u128::from(steps);
        (0..steps.div_ceil(unit))
            .map(|index| {
                let (start, end) = (index * unit, steps.min((index + 1) * unit));
                Plan {
                    scope: Scope::Sample,
                    seed: seed::derive(seed, "unit", index),
                    steps: end - start,
                    milestone: (end, steps),
                    probes_per_step: probes.div_ceil(steps),
                    sweeps: (sweeps_before(end) - sweeps_before(start)) as u64,
                    is_verdict,
                    until,
                    proposals_only: false,
                    task: None,
                }
            })
            .collect()
    }

    /// How many positions to probe in full, at a cost in proportion to `probes`.
    fn sweeps(&self, probes: u64, is_verdict: bool) -> u64 {
        let affordable = probes.checked_div(self.every_action.len() as u64).unwrap_or(0);
        (affordable / 4).max(if is_verdict { affordable.min(WANTED_SWEEPS) } else { 0 })
    }

    /// Plays two units, and lets what they find decide how the other steps are spent.
    fn examine(&self, plans: &[Plan<'_>], code: &str, stop: &Stop) -> UnitResult {
        let (pilot, rest) = plans.split_at(plans.len().min(2));
        let pilot = pilot.iter().map(|&it| Plan { scope: Scope::Pilot, ..it }).collect_vec();
        let (mut findings, mut ending) = self.play(&pilot, code, stop)?;
        let Some(&Plan { until, milestone: (_, steps), .. }) = rest.first() else {
            return Ok((findings, ending));
        };
        let is_promising = ending == Ending::Complete
            && findings.tally.errors() == 0
            && !self.game.facts().deals_slowly;
        let census =
            findings.sightings.census(self.every_action.len(), steps - findings.tally.steps);
        let mut census = census.filter(|_| is_promising);
        if let Some(census) = &mut census {
            let seed = seed::derive(rest[0].seed, "census", 0);
            let plan = Plan { scope: Scope::Census, seed, probes_per_step: 1, ..rest[0] };
            let take = || Unit::new(self, &plan, code, stop).take_census(census);
            let (mut found, its_ending) = affinity::on_own_core(take)?;
            // One that was given up has met only early positions, and is no part of the sample.
            if !census.is_complete() && found.tally.errors() == 0 {
                found.tally.steps = 0;
            }
            findings.merge(found);
            ending = its_ending;
            stop.check()?;
        }
        if ending == Ending::Complete && findings.reach(until) {
            ending = Ending::Failed;
        }
        if ending != Ending::Complete {
            return Ok((findings, ending));
        }

        let has_erred = findings.tally.errors() > 0;
        let census = census.filter(|it| it.is_complete() && !has_erred);
        let scope = census.as_ref().map_or(Scope::Sample, Scope::Beyond);
        let rest = rest.iter().map(|&plan| {
            let steps = plan.steps.min(plan.milestone.0.saturating_sub(findings.tally.steps));
            let sweeps = if census.is_some() { 0 } else { plan.sweeps.min(steps) };
            match until {
                // Only the proposals can still change the status.
                Until::IllegalProposal if has_erred => {
                    Plan { steps, proposals_only: true, probes_per_step: 1, sweeps: 0, ..plan }
                }
                _ => Plan { scope, steps, sweeps, ..plan },
            }
        });
        let (found, ending) = self.play(&rest.collect_vec(), code, stop)?;
        findings.merge(found);
        let is_listed = ending == Ending::Complete && !findings.has_strayed;
        findings.tally.listed_positions =
            census.filter(|_| is_listed).map_or(0, |it| it.size() as u64);
        Ok((findings, ending))
    }

    /// Runs the units in parallel. The result is that of running them in order, two at a time,
    /// until one settles the matter.
    fn play(&self, plans: &[Plan<'_>], code: &str, stop: &Stop) -> UnitResult {
        let (last_needed, merger) = (AtomicU64::new(u64::MAX), Mutex::new(Merger::new()));
        plans.iter().zip(0u64..).par_bridge().for_each(|(plan, index)| {
            let is_needed = || index <= last_needed.load(Ordering::Relaxed);
            let unit = affinity::on_own_core(|| Unit::new(self, plan, code, stop).run(&is_needed));
            let settles = unit.as_ref().map_or(true, |(findings, ending)| {
                *ending == Ending::Lost || plan.is_verdict && findings.reach(plan.until)
            });
            if settles {
                last_needed.fetch_min(index | 1, Ordering::Relaxed);
            }
            let mut merger = merger.lock().unwrap_or_else(PoisonError::into_inner);
            merger.add(index, unit, last_needed.load(Ordering::Relaxed));
            if let Some(last) = plans[..merger.merged as usize].last().filter(|it| it.is_verdict) {
                let (steps, of) = last.milestone;
                (self.progress)(&Progress::Tested { steps, of });
            }
        });
        stop.check()?;
        let Merger { total, merged, .. } =
            merger.into_inner().unwrap_or_else(PoisonError::into_inner);
        let (findings, ending) = total?;
        Ok((
            findings,
            if merged < plans.len() as u64 { ending.max(Ending::Failed) } else { ending },
        ))
    }

    fn doubt(
        &self,
        findings: &Findings,
        ending: Ending,
        effort: Effort,
        stop: &Stop,
    ) -> Option<String> {
        let Tally { steps, accepted_probes, refused_probes, .. } = findings.tally;
        let full = Effort::default();
        let unmet = self.space.unmet_forms().find(|form| !findings.verbs_met.contains(form.1));
        Some(match ending {
            Ending::Lost => format!("the harness could not be kept running past {steps} steps"),
            Ending::OutOfBudget => {
                format!(
                    "{} ran out after {steps} of {} steps",
                    stop.reason().budget(),
                    effort.steps
                )
            }
            Ending::Failed => format!("the verdict ended on errors after {steps} steps"),
            Ending::Complete if let Some(action) = &findings.crashing => {
                format!("the game crashes on `{action}`, which the harness allows")
            }
            Ending::Complete if effort.steps < full.steps || effort.probes < full.probes => {
                format!("`exact` takes at least {} steps and {} probes", full.steps, full.probes)
            }
            Ending::Complete if accepted_probes == 0 => {
                "the game accepted none of the actions tried".to_owned()
            }
            Ending::Complete if refused_probes == 0 => {
                "the game refused none of the actions tried, so a checker cannot be tested".into()
            }
            Ending::Complete if self.space.is_empty() && !findings.found_own_move => {
                "the action syntax was not found, so every legal move came from the harness".into()
            }
            Ending::Complete if let Some((form, _)) = unmet => {
                format!("the text shows `{form}`, and the game accepted no action of that form")
            }
            Ending::Complete if self.space.size() == 1 && !findings.found_own_move => {
                "the game accepted only one action, so others may have gone unfound".into()
            }
            Ending::Complete => return None,
        })
    }
}

/// The results of work that `stop` did not cut short.
pub(crate) fn finished<T>(results: Vec<Result<T>>, stop: &Stop) -> Result<Vec<T>> {
    stop.check()?;
    results.into_iter().filter(|it| !matches!(it, Err(Error::Interrupted))).collect()
}

type UnitResult = Result<(Findings, Ending)>;

/// Merges units in order as they finish, so that a long run holds only those that came early.
struct Merger {
    total: UnitResult,
    merged: u64,
    early: BTreeMap<u64, UnitResult>,
}

impl Merger {
    fn new() -> Self {
        let total = Ok((Findings::default(), Ending::Complete));
        Self { total, merged: 0, early: BTreeMap::new() }
    }

    /// No unit can make an earlier one needless, so `last_needed` is final for the next in order.
    fn add(&mut self, index: u64, unit: UnitResult, last_needed: u64) {
        self.early.insert(index, unit);
        while self.merged <= last_needed
            && let Some(unit) = self.early.remove(&self.merged)
        {
            self.merged += 1;
            match (&mut self.total, unit) {
                (Ok((findings, ending)), Ok((found, its_ending))) => {
                    findings.merge(found);
                    *ending = its_ending.max(*ending);
                }
                (Ok(_), failure) => self.total = failure,
                (Err(_), _) => {}
            }
        }
    }
}
