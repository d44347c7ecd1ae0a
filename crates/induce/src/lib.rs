//! The model-free refiner: it learns a game's rules from observations and refusals alone.
//!
//! A [`parser`] says how the text shows the state and what actions name. [`terms`] lists what a
//! rule might depend on, [`learn`] finds a short rule that fits the evidence, [`cegis`] tests it in
//! the [`explorer`] until it stops being surprised, and [`emit`] writes it out as Python. For a
//! [`policy`] it goes on to learn how to play.
//!
//! It uses `base`, `env` and `grammar`, and `verify` for the counterexamples that it is given.

mod cegis;
mod emit;
mod evidence;
mod explorer;
mod learn;
mod lines;
mod lookahead;
mod parser;
mod policy;
mod regrammar;
mod rule;
mod statistics;
mod terms;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, HashSet};

use harnesser_base::{Result, Stop};
use harnesser_env::GameSource;
use harnesser_grammar::ActionSpace;
use harnesser_verify::Candidate;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use self::cegis::{Cegis, Findings};
use self::evidence::Position;
use self::explorer::Explorer;
pub use self::lines::{Assignment, InducerStyle, Inducers};
use self::lookahead::{Lookahead, Survey};
use self::parser::{State, StateParser};
use self::rule::Rule;
use self::terms::Language;

/// Positions played blind, from which the parsers are drawn.
const SURVEY: usize = 300;
/// The most of a budget that they may take. Testing a rule teaches more for a call.
const SURVEY_SHARE: f64 = 0.5;
/// How often one hypothesis is repaired before it is given up.
const MAX_REPAIRS: usize = 4;

/// What a node of the search tree stands for, beside its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Hypothesis {
    #[serde(rename = "reading")]
    parser: usize,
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
    explorer: Explorer<'a>,
    parsers: Vec<StateParser>,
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
        let (parsers, hypotheses, evidence, records) = Default::default();
        Self {
            explorer: Explorer::new(game, space, seed),
            parsers,
            hypotheses,
            evidence,
            banked: 0,
            grammars: 0,
            records,
        }
    }

    fn play_blind(&mut self, count: usize, stop: &Stop) -> Result<Vec<Position>> {
        let mut positions = self.explorer.explore(None, count, stop)?;
        if self.explorer.game.log().is_some() {
            parser::correct_played(&self.explorer.space, &mut positions);
        }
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
        // With no refusals to test a rule by, all that narrows it must be read at once.
        let count = if self.explorer.lacks_refusals() { 5 * SURVEY } else { SURVEY };
        let rows = self.explorer.game.log().map_or(usize::MAX, |log| log.training().len());
        let mut positions = self.play_blind(count.min(rows), stop)?;
        if positions.is_empty() {
            return Ok(());
        }
        self.parsers = StateParser::propose(&self.explorer.space, &positions);
        if self.parsers[0].layout.is_none() && StateParser::wants_more_play(&positions) {
            let known = positions.len();
            positions.extend(self.play_blind(4 * SURVEY, stop)?);
            self.parsers = StateParser::propose(&self.explorer.space, &positions);
            // If it was no board after all, the further play would only slow every fit.
            if self.parsers[0].layout.is_none() {
                positions.truncate(known);
            }
        }
        for (index, parser) in self.parsers.iter().enumerate() {
            let states = &positions.iter().map(|it| State::new(parser, &it.text)).collect_vec();
            let survey = Survey { parser, evidence: &positions, states, stop: assignment.stop };
            let Lookahead { threat, puzzle } = survey.lookahead(&Lookahead::default());
            let ahead = (threat.is_some() || puzzle.is_some()).then_some(Language::Ahead);
            let languages = ahead.into_iter().chain([Language::Local, Language::Wide]);
            self.hypotheses
                .extend(languages.map(|language| Hypothesis { parser: index, language }));
        }
        self.evidence = positions;
        Ok(())
    }

    /// Reads the game again with `more` positions to go by. If that shows a piece to have an owner,
    /// the parser is replaced and its rules are forgotten.
    fn reread(&mut self, parser: usize, more: &[Position]) -> bool {
        let old = &self.parsers[parser];
        let positions = self.evidence.iter().take(SURVEY).chain(more).filter(|it| it.plain);
        let new =
            StateParser::new(&self.explorer.space, &positions.collect_vec(), old.layout.clone());
        let is_better = new.owned_symbols() > old.owned_symbols() && new.kinds == old.kinds;
        if is_better {
            self.parsers[parser] = new;
            self.records.retain(|hypothesis, _| hypothesis.parser != parser);
        }
        is_better
    }

    /// Takes in what `other` has seen, and opens each hypothesis to another try with it.
    fn absorb(&mut self, other: &Self) {
        if self.explorer.space.shapes == other.explorer.space.shapes && !self.parsers.is_empty() {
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
    fn next_hypothesis(
        &self,
        parent: Option<Hypothesis>,
        style: InducerStyle,
    ) -> Option<Hypothesis> {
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
        style: InducerStyle,
    ) -> Result<Option<Candidate>> {
        if self.explorer.space.is_empty() {
            return Ok(None);
        }
        if self.parsers.is_empty() {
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
        let Hypothesis { parser, language } = hypothesis;
        let narrow = self.records.get(&Hypothesis { parser, language: Language::Local });
        let earlier = self.records.get(&hypothesis).or(narrow);
        let mut rules = earlier.map(|record| record.rules.clone()).unwrap_or_default();
        let attempts = self.records.get(&hypothesis).map_or(0, |record| record.attempts) + 1;

        self.explorer.begin(assignment.iteration + 1);
        let findings = loop {
            let (explorer, evidence) = (&mut self.explorer, &mut self.evidence);
            let mut cegis =
                Cegis::new(explorer, evidence, &self.parsers[parser], language, assignment.stop);
            let findings = cegis.run(&rules, style.proof() * attempts)?;
            let Some((route, actions)) = self.explorer.discovery.take() else { break findings };
            if assignment.stop.is_due() {
                break findings;
            }
            self.records
                .insert(hypothesis, Record { rules: findings.rules, attempts, confirmed: true });
            self.extend_grammar(&route, &actions, assignment.stop)?;
            rules = self.records[&hypothesis].rules.clone();
        };

        let parser = &self.parsers[parser];
        let sight = match parser.last_cell() {
            (row, column) if parser.layout.is_some() => {
                format!("a {}×{} board", row + 1, column + 1)
            }
            _ => "lines of text".to_owned(),
        };
        let conditions: usize = findings.rules.iter().map(|rule| rule.conditions().count()).sum();
        let breadth = format!("{language:?}").to_lowercase();
        let safe = if findings.confirmed { Vec::new() } else { self.explorer.safe_actions() };
        let mut caveat = self.caveat(&findings, assignment.stop);
        if let Some(caveat) = caveat.as_mut().filter(|_| !safe.is_empty()) {
            *caveat += ", so it proposes only actions that the game never refused";
        }
        let candidate = Candidate {
            code: emit::harness(parser, &findings.rules, &safe, &self.evidence),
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
