//! The model-free refiner: it learns a game's rules from observations and refusals alone.
//!
//! A [`reading`] says how the text shows the state and what actions name. [`terms`] lists what a
//! rule might depend on, [`learn`] finds a short rule that fits the evidence, [`study`] tests it in
//! the [`lab`] until it stops being surprised, and [`emit`] writes it out as Python. For a
//! [`policy`] it goes on to learn how to play.
//!
//! It uses `base`, `env` and `grammar`, and `verify` for the counterexamples that it is given.

mod emit;
mod evidence;
mod foresight;
mod lab;
mod learn;
mod lines;
mod policy;
mod reading;
mod regrammar;
mod rule;
mod statistics;
mod study;
mod terms;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, HashSet};

use harnesser_base::Result;
use harnesser_base::stop::Stop;
use harnesser_env::GameSource;
use harnesser_grammar::ActionSpace;
use harnesser_verify::Candidate;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use self::evidence::Position;
use self::foresight::{Foresight, Survey};
use self::lab::Lab;
pub use self::lines::{Assignment, Inducers, Style};
use self::reading::{Reading, State};
use self::rule::Rule;
use self::study::{Findings, Study};
use self::terms::Language;

/// Positions played blind, from which the readings are drawn.
const SURVEY: usize = 300;
/// The most of a budget that they may take. Testing a rule teaches more for a call.
const SURVEY_SHARE: f64 = 0.5;
/// How often one hypothesis is repaired before it is given up.
const MAX_REPAIRS: usize = 4;

/// What a node of the search tree stands for, beside its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Hypothesis {
    reading: usize,
    language: Language,
}

/// How a hypothesis has fared.
#[derive(Default)]
struct Record {
    rules: Vec<Rule>,
    attempts: usize,
    confirmed: bool,
}

struct Inducer<'a> {
    lab: Lab<'a>,
    readings: Vec<Reading>,
    /// Every hypothesis, in the order in which they are worth trying.
    hypotheses: Vec<Hypothesis>,
    evidence: Vec<Position>,
    /// How much of the counterexample bank is already in the evidence.
    banked: usize,
    records: BTreeMap<Hypothesis, Record>,
    /// How often the grammar has changed.
    grammars: usize,
}

impl<'a> Inducer<'a> {
    fn new(game: &'a dyn GameSource, space: &ActionSpace, seed: u64) -> Self {
        let (readings, hypotheses, evidence, records) = Default::default();
        Self {
            lab: Lab::new(game, space, seed),
            readings,
            hypotheses,
            evidence,
            banked: 0,
            grammars: 0,
            records,
        }
    }

    fn play_blind(&mut self, count: usize, stop: &Stop) -> Result<Vec<Position>> {
        let mut positions = self.lab.explore(None, count, stop)?;
        for position in &mut positions {
            // The last labels are near misses, which teach more than the blind guesses before them.
            let (legal, illegal): (Vec<_>, Vec<_>) = position.labels.drain(..).partition(|it| it.1);
            let spread = illegal.iter().step_by(illegal.len() / 4 + 1).cloned();
            let near = illegal.iter().rev().take(5).cloned();
            position.labels = legal.into_iter().take(5).chain(spread).chain(near).collect();
        }
        Ok(positions)
    }

    fn survey(&mut self, assignment: &Assignment<'_>) -> Result<()> {
        let stop = &assignment.stop.share(SURVEY_SHARE);
        let mut positions = self.play_blind(SURVEY, stop)?;
        if positions.is_empty() {
            return Ok(());
        }
        self.readings = Reading::propose(&self.lab.space, &positions);
        if self.readings[0].layout.is_none() && Reading::wants_more_play(&positions) {
            let known = positions.len();
            positions.extend(self.play_blind(4 * SURVEY, stop)?);
            self.readings = Reading::propose(&self.lab.space, &positions);
            // If it was no board after all, the further play would only slow every fit.
            if self.readings[0].layout.is_none() {
                positions.truncate(known);
            }
        }
        for (index, reading) in self.readings.iter().enumerate() {
            let states = &positions.iter().map(|it| State::new(reading, &it.text)).collect_vec();
            let survey = Survey { reading, evidence: &positions, states, stop: assignment.stop };
            let Foresight { threat, puzzle } = survey.foresight(&Foresight::default());
            let ahead = (threat.is_some() || puzzle.is_some()).then_some(Language::Ahead);
            let languages = ahead.into_iter().chain([Language::Local, Language::Wide]);
            self.hypotheses
                .extend(languages.map(|language| Hypothesis { reading: index, language }));
        }
        self.evidence = positions;
        Ok(())
    }

    /// Reads the game again with `more` positions to go by. If that shows a piece to have an owner,
    /// the reading is replaced and its rules are forgotten.
    fn reread(&mut self, reading: usize, more: &[Position]) -> bool {
        let old = &self.readings[reading];
        let positions = self.evidence.iter().take(SURVEY).chain(more).filter(|it| it.plain);
        let new = Reading::new(&self.lab.space, &positions.collect_vec(), old.layout.clone());
        let is_better = new.owned_symbols() > old.owned_symbols() && new.kinds == old.kinds;
        if is_better {
            self.readings[reading] = new;
            self.records.retain(|hypothesis, _| hypothesis.reading != reading);
        }
        is_better
    }

    /// Takes in what `other` has seen, and opens each hypothesis to another try with it.
    fn absorb(&mut self, other: &Self) {
        if self.lab.space.shapes == other.lab.space.shapes && !self.readings.is_empty() {
            let known: HashSet<_> = self.evidence.iter().map(|it| &*it.text).collect();
            let news = other.evidence.iter().filter(|it| !known.contains(&*it.text)).cloned();
            let news = news.collect_vec();
            if !news.is_empty() {
                self.records.retain(|_, record| record.confirmed);
            }
            self.evidence.extend(news);
        }
    }

    /// The parent's hypothesis repaired if it nearly held, else widened, else another one.
    fn next_hypothesis(&self, parent: Option<Hypothesis>, style: Style) -> Option<Hypothesis> {
        let untried = |it: &Hypothesis| !self.records.contains_key(it) && style.speaks(it.language);
        let repairable = |hypothesis: &Hypothesis| {
            self.records
                .get(hypothesis)
                .is_some_and(|it| it.confirmed && it.attempts <= MAX_REPAIRS)
        };
        let all = self.hypotheses.iter().copied();
        let parent = parent.filter(|parent| self.hypotheses.contains(parent));
        let local = parent.filter(|parent| parent.language == Language::Local);
        let widened = local.map(|parent| Hypothesis { language: Language::Wide, ..parent });
        (parent.filter(|parent| repairable(parent) || untried(parent)))
            .or_else(|| all.clone().find(repairable))
            .or(widened.filter(untried))
            .or_else(|| all.clone().find(untried))
    }

    fn caveat(&self, findings: &Findings, stop: &Stop) -> Option<String> {
        let mut labels = HashMap::new();
        let mut all = self.evidence.iter().flat_map(|it| it.labels.iter().map(move |l| (it, l)));
        let contradicted = |(position, (play, legal)): (&Position, &(_, bool))| {
            labels.insert((position.text.clone(), Clone::clone(play)), *legal) == Some(!legal)
        };
        if findings.confirmed {
            None
        } else if all.any(contradicted) {
            Some(
                "legality depends on hidden information: the game both accepted and refused one \
                 action after the same text"
                    .into(),
            )
        } else if stop.is_due() {
            Some(format!(
                "{} ran out while the rule was still being learned",
                stop.reason().budget()
            ))
        } else {
            Some("no rule that the inducer can express fits everything the game accepted".into())
        }
    }

    fn next_candidate(
        &mut self,
        assignment: &Assignment<'_>,
        style: Style,
    ) -> Result<Option<Candidate>> {
        if self.lab.space.is_empty() {
            return Ok(None);
        }
        if self.readings.is_empty() {
            self.survey(assignment)?;
        }
        self.learn_from(assignment.bank.get(self.banked..).unwrap_or_default(), assignment.stop)?;
        self.banked = assignment.bank.len();

        let parent = match assignment.parent {
            Some(parent) => serde_json::from_value(parent.notes.clone()).ok(),
            // Each seed starts from another hypothesis, so that fresh starts do not all fail alike.
            None => self.hypotheses.iter().cycle().nth(assignment.start).copied(),
        };
        let Some(hypothesis) = self.next_hypothesis(parent, style) else { return Ok(None) };
        let Hypothesis { reading, language } = hypothesis;
        let narrow = self.records.get(&Hypothesis { reading, language: Language::Local });
        let earlier = self.records.get(&hypothesis).or(narrow);
        let mut rules = earlier.map(|record| record.rules.clone()).unwrap_or_default();
        let attempts = self.records.get(&hypothesis).map_or(0, |record| record.attempts) + 1;

        self.lab.begin(assignment.iteration + 1);
        let findings = loop {
            let (lab, evidence) = (&mut self.lab, &mut self.evidence);
            let mut study =
                Study::new(lab, evidence, &self.readings[reading], language, assignment.stop);
            let findings = study.run(&rules, style.proof() * attempts)?;
            let Some((route, actions)) = self.lab.discovery.take() else { break findings };
            if assignment.stop.is_due() {
                break findings;
            }
            self.records
                .insert(hypothesis, Record { rules: findings.rules, attempts, confirmed: true });
            self.extend_grammar(&route, &actions, assignment.stop)?;
            rules = self.records[&hypothesis].rules.clone();
        };

        let reading = &self.readings[reading];
        let sight = match reading.last_cell() {
            (row, column) if reading.layout.is_some() => {
                format!("a {}×{} board", row + 1, column + 1)
            }
            _ => "lines of text".to_owned(),
        };
        let conditions: usize = findings.rules.iter().map(|rule| rule.conditions().count()).sum();
        let breadth = format!("{language:?}").to_lowercase();
        let safe = if findings.confirmed { Vec::new() } else { self.lab.safe_actions() };
        let mut caveat = self.caveat(&findings, assignment.stop);
        if let Some(caveat) = caveat.as_mut().filter(|_| !safe.is_empty()) {
            *caveat += ", so it proposes only actions that the game never refused";
        }
        let candidate = Candidate {
            code: emit::harness(reading, &findings.rules, &safe, &self.evidence),
            summary: format!(
                "read {sight}; {conditions} conditions ({breadth}) from {} examples",
                findings.examples
            ),
            caveat,
            notes: serde_json::json!(hypothesis),
        };
        let Findings { rules, confirmed, .. } = findings;
        self.records.insert(hypothesis, Record { rules, attempts, confirmed });
        Ok(Some(candidate))
    }
}
