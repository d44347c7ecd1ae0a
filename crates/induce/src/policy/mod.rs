//! The model-free refiner for policies: it learns the rules, and then how to play well by them.
//!
//! It plays the real game at random, and learns a model of the [world](crate::world) from that. A
//! model of a board also needs a value function: [`planning`] fits one in the real game, and under
//! chance [`imagination`] fits one on the model. A game with no model gets tuned [`preferences`].

mod credit;
mod imagination;
mod network;
mod planning;
mod preferences;
mod value_function;

use std::collections::VecDeque;

use harnesser_base::text::count;
use harnesser_base::{Result, Stop, seed};
use harnesser_env::GameSource;
use harnesser_grammar::ActionSpace;
use harnesser_verify::Candidate;
use serde_json::json;

pub(super) use self::imagination::Outlook;
pub(super) use self::planning::{Planner, Search};
pub(super) use self::preferences::Preference;
pub(super) use self::value_function::ValueFunction;
use crate::practice::{Practice, Round, Trajectory, at_random};
use crate::world::{BoardModel, Experience, FactModel, HiddenModel};
use crate::{Assignment, Hypothesis, Inducer, emit};

/// Random play that a model is learned from, and that it is checked on.
const SAMPLE_PLIES: usize = 6_000;
const HELD_OUT_PLIES: usize = 1_500;
const REREAD_PLIES: usize = 1_500;
/// Learning to play may take this share of the time that is left for refining.
const LEARNING_SHARE: f64 = 0.6;
/// How much of the chance that a scoring rule was tuned with stays in its play.
const TEMPERATURES: [f64; 2] = [0.05, 0.5];

/// How a policy picks among the legal moves.
#[derive(Clone)]
pub(super) enum Plan {
    Search(Box<Planner>),
    Sample(HiddenModel),
    Reach(FactModel),
    Prefer { preferences: Vec<Preference>, temperature: f64 },
    AtRandom,
}

pub(super) struct Strategist<'a> {
    pub inducer: Inducer<'a>,
    seed: u64,
    pub style: super::InducerStyle,
    /// The latest checker, and how many there have been.
    checker: Option<Candidate>,
    studies: u64,
    agenda: Agenda,
}

/// What has been learned about playing, and what is left to try.
#[derive(Default)]
struct Agenda {
    /// The parser and the number of kinds of move that the plans speak of.
    subject: Option<(usize, usize)>,
    plans: VecDeque<Plan>,
    offered: Option<Plan>,
    /// Whether to tune a scoring rule once the plans run out.
    will_tune: bool,
}

impl<'a> Strategist<'a> {
    pub fn new(game: &'a dyn GameSource, space: &ActionSpace, seed: u64) -> Self {
        let inducer = Inducer::new(game, space, seed);
        let (style, agenda) = Default::default();
        Self { inducer, seed, style, checker: None, studies: 0, agenda }
    }

    /// The latest hypothesis, if its rules have passed their tests.
    fn confirmed(&self) -> Option<Hypothesis> {
        let hypothesis = serde_json::from_value(self.checker.as_ref()?.notes.clone()).ok()?;
        self.inducer.records.get(&hypothesis)?.is_confirmed().then_some(hypothesis)
    }

    /// Learns the rules or mends them, unless the inducer has nothing left to try.
    fn learn_rules(&mut self, assignment: &Assignment<'_>) -> Result<bool> {
        let parent = self.checker.as_ref();
        let assignment = Assignment { parent, iteration: self.studies, ..*assignment };
        let Some(checker) = self.inducer.next_candidate(&assignment, self.style)? else {
            return Ok(false);
        };
        (self.checker, self.studies) = (Some(checker), self.studies + 1);
        Ok(true)
    }

    fn practice<'s>(&'s self, hypothesis: Hypothesis, stop: &'s Stop) -> Practice<'s> {
        let Inducer { explorer, parsers, records, .. } = &self.inducer;
        Practice::new(explorer.game, &parsers[hypothesis.parser], &records[&hypothesis].rules, stop)
    }

    /// Whether whole games show pieces, such as promoted ones, that the parser had no owner for.
    fn has_reread(&mut self, hypothesis: Hypothesis, stop: &Stop) -> Result<bool> {
        let practice = self.practice(hypothesis, stop);
        if practice.parser.owned_symbols() == 0 {
            return Ok(false);
        }
        let round = Round {
            seed: seed::derive(self.seed, "rereading", 0),
            plies: REREAD_PLIES,
            repeats: 1,
        };
        let positions =
            practice.play(round, &at_random, |episode, _| episode.positions())?.concat();
        Ok(self.inducer.reread(hypothesis.parser, &positions))
    }

    /// Fills the agenda, at first from a model and later by tuning. It mends the rules if they
    /// prove wrong on the way.
    fn learn(&mut self, hypothesis: Hypothesis, assignment: &Assignment<'_>) -> Result<()> {
        let stop = assignment.stop.share(LEARNING_SHARE);
        let practice = self.practice(hypothesis, &stop);
        let round =
            Round { seed: seed::derive(self.seed, "sample", 0), plies: SAMPLE_PLIES, repeats: 1 };
        let sample = practice.play(round, &at_random, |episode, _| episode)?;
        let is_perfect = |it: &Trajectory<'_>| it.rewards.as_deref() == Some(&[1.0]);
        let can_plan = emit::can_plan(practice.parser, practice.rules, &self.inducer.evidence);
        let (plans, will_tune) = if sample.iter().all(is_perfect) {
            (vec![Plan::AtRandom], false)
        } else if self.agenda.will_tune || !can_plan {
            (tuned(&practice, &sample, self.seed)?, false)
        } else {
            modelled(&practice, &sample, self.seed)?
        };
        drop(sample);
        let refusals = practice.into_refusals();
        (self.agenda.plans, self.agenda.will_tune) = (plans.into(), will_tune);
        if !refusals.is_empty() && !assignment.stop.is_due() {
            self.inducer.evidence.extend(refusals);
            self.learn_rules(assignment)?;
        }
        Ok(())
    }

    pub fn next_candidate(&mut self, assignment: &Assignment<'_>) -> Result<Option<Candidate>> {
        let was_refuted = assignment.bank.len() > self.inducer.banked;
        if (was_refuted || self.confirmed().is_none()) && !self.learn_rules(assignment)? {
            return Ok(None);
        }
        // Rules in doubt get no strategy, but they may well play legally.
        let Some(hypothesis) = self.confirmed() else { return Ok(self.checker.clone()) };
        let subject = Some((hypothesis.parser, self.inducer.explorer.space.shapes.len()));
        if self.agenda.subject != subject {
            if self.has_reread(hypothesis, assignment.stop)? {
                self.checker = None;
            } else {
                self.agenda = Agenda { subject, ..Agenda::default() };
                self.learn(hypothesis, assignment)?;
            }
            return self.next_candidate(assignment);
        }
        // A plan that was let down by the rules is offered again with the mended ones.
        if !was_refuted || self.agenda.offered.is_none() {
            if self.agenda.plans.is_empty() && self.agenda.will_tune {
                self.learn(hypothesis, assignment)?;
                return self.next_candidate(assignment);
            }
            self.agenda.offered = self.agenda.plans.pop_front();
        }
        let Inducer { parsers, records, evidence, .. } = &self.inducer;
        let (parser, rules) = (&parsers[hypothesis.parser], &records[&hypothesis].rules);
        Ok(self.agenda.offered.as_ref().map(|plan| Candidate {
            code: emit::policy(parser, rules, evidence, plan),
            summary: plan.summary(),
            caveat: None,
            notes: json!(hypothesis),
        }))
    }
}

/// The plans that rest on a model of the game, and whether a scoring rule might do better.
fn modelled(
    practice: &Practice<'_>,
    sample: &[Trajectory<'_>],
    seed: u64,
) -> Result<(Vec<Plan>, bool)> {
    let is_alone = practice.players() == 1;
    let round =
        Round { seed: seed::derive(seed, "held out", 0), plies: HELD_OUT_PLIES, repeats: 1 };
    let held_out = practice.play(round, &at_random, |episode, _| episode)?;
    let seen = Experience { training: sample, held_out: &held_out };
    if is_alone && let Some(hidden) = HiddenModel::learn(practice.parser, seen) {
        Ok((vec![Plan::Sample(hidden)], false))
    } else if let Some(board) = BoardModel::learn(practice, seen) {
        let is_complete = board.is_complete();
        let (planners, is_enough) = match imagination::planner(practice, &board, sample, seed) {
            Some(planner) => (vec![planner], is_complete),
            None => {
                let is_enough = is_complete && board.chance.is_none();
                (planning::planners(practice, board, sample, seed)?, is_enough)
            }
        };
        Ok((planners.into_iter().map(|it| Plan::Search(it.into())).collect(), !is_enough))
    } else if is_alone && let Some(facts) = FactModel::learn(practice, seen) {
        let is_complete = facts.goal_accuracy.is_faithful();
        Ok((vec![Plan::Reach(facts)], !is_complete))
    } else {
        Ok((Vec::new(), true))
    }
}

fn tuned(practice: &Practice<'_>, sample: &[Trajectory<'_>], seed: u64) -> Result<Vec<Plan>> {
    let preferences = preferences::learn(practice, sample, seed)?;
    let plan = |temperature| Plan::Prefer { preferences: preferences.clone(), temperature };
    Ok(if preferences.is_empty() { vec![Plan::AtRandom] } else { TEMPERATURES.map(plan).into() })
}

impl Plan {
    fn summary(&self) -> String {
        match self {
            Self::Search(planner) => {
                let (search, accuracy): (&str, _) =
                    ((&planner.search).into(), planner.world.accuracy);
                format!("{search} search, on a model that foresaw {accuracy} fresh moves")
            }
            Self::Sample(HiddenModel { accuracy, .. }) => {
                format!("samples what is hidden, on a model that fitted {accuracy} fresh clues")
            }
            Self::Reach(FactModel { accuracy, .. }) => {
                format!("goal search, on a model that foresaw {accuracy} fresh moves")
            }
            Self::Prefer { preferences, temperature } => format!(
                "scores moves by {}, at temperature {temperature}",
                count(preferences.len() as u64, "condition")
            ),
            Self::AtRandom => "found nothing better than random legal play".to_owned(),
        }
    }
}
