//! The model-free refiner: it learns a game's rules from observations and refusals alone.
//!
//! A [`parser`] says how the text shows the state and what actions name. [`terms`] lists what a
//! rule might depend on, [`learn`] finds a short rule that fits the evidence, [`cegis`] tests it in
//! the [`explorer`] until it stops being surprised, and [`emit`] writes it out as Python. For a
//! [`policy`] it goes on to learn a model of the [`world`], and how to play by it.
//!
//! It uses `base`, `env` and `grammar`, and `verify` for the counterexamples that it is given.

mod cegis;
mod curve;
mod emit;
mod evidence;
mod explorer;
mod first_try;
mod learn;
mod lines;
mod lookahead;
mod move_finder;
mod parser;
mod policy;
mod practice;
mod regrammar;
mod regression;
mod rule;
mod statistics;
mod survey;
mod terms;
#[cfg(test)]
mod tests;
mod world;

use std::collections::{BTreeMap, HashMap, HashSet};

use harnesser_base::{Result, Stop};
use harnesser_env::GameSource;
use harnesser_grammar::ActionSpace;
use harnesser_verify::Candidate;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use self::cegis::{Cegis, Findings, Outcome};
pub use self::curve::CurvePoint;
use self::evidence::Position;
use self::explorer::Explorer;
pub use self::first_try::first_try;
pub use self::lines::{Assignment, InducerStyle, Inducers};
use self::parser::StateParser;
#[doc(hidden)]
pub use self::parser::read_every_way;
use self::rule::Rule;
use self::terms::Language;

/// Where the notes of a candidate in doubt keep its parser and grammar, as a harness with no rule.
const OUTLINE: &str = "outline";

/// What a model is to start from in place of `candidate`, if that is the inducer's: its code if it
/// `is_close`, and otherwise just its readers, since a far-off rule is only a heap of coincidences.
pub fn for_a_model(candidate: &Candidate, is_close: bool) -> Option<Handover> {
    let outline = candidate.notes.as_object()?.get(OUTLINE).and_then(|it| it.as_str());
    let outline = outline.filter(|_| !is_close);
    let code = outline.map_or_else(|| emit::without_reasons(&candidate.code), str::to_owned);
    Some(Handover { code, is_outline: outline.is_some() })
}

pub struct Handover {
    pub code: String,
    /// Whether the code has no rule.
    pub is_outline: bool,
}

/// How often one hypothesis is repaired before it is given up.
const MAX_REPAIRS: usize = 4;
/// How often it is taken up again after a step that left it unfinished.
const MAX_PAUSES: usize = 1;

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
    /// How often it has passed its tests, and how many steps have ended unfinished.
    passes: usize,
    pauses: usize,
    outcome: Outcome,
}

impl Record {
    fn is_confirmed(&self) -> bool {
        self.outcome == Outcome::Confirmed
    }

    /// Whether another step may mend it.
    fn is_open(&self) -> bool {
        self.outcome != Outcome::Inexpressible
            && self.passes <= MAX_REPAIRS
            && self.pauses <= MAX_PAUSES
    }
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
    /// Whether parsers have been sought for the lines that are seldom shown.
    has_read_rare_lines: bool,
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
            has_read_rare_lines: false,
            records,
        }
    }

    /// Takes in what `other` has seen, and opens each hypothesis to another try with it.
    fn absorb(&mut self, other: &Self) {
        if self.explorer.space.shapes == other.explorer.space.shapes && !self.parsers.is_empty() {
            let known: HashSet<_> = self.evidence.iter().map(|it| &*it.text).collect();
            let news = other.evidence.iter().filter(|it| !known.contains(&*it.text)).cloned();
            let news = news.collect_vec();
            if !news.is_empty() {
                self.records.retain(|_, record| record.is_confirmed());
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
        let repairable = |it: &Hypothesis| self.records.get(it).is_some_and(Record::is_open);
        let all = self.hypotheses.iter().copied();
        let parent = parent.filter(|parent| self.hypotheses.contains(parent));
        let others = parent.into_iter().flat_map(|it| {
            let languages = [Language::Ahead].into_iter().chain(it.language.widened());
            languages.map(move |language| Hypothesis { language, ..it })
        });
        (parent.filter(|parent| repairable(parent) || untried(parent)))
            .or(others.filter(|it| self.hypotheses.contains(it)).find(untried))
            .or_else(|| all.clone().find(repairable))
            .or_else(|| all.clone().find(untried))
    }

    fn caveat(&self, findings: &Findings, stop: &Stop) -> Option<String> {
        let mut labels = HashMap::new();
        let mut all = self.evidence.iter().flat_map(|it| it.labels.iter().map(move |l| (it, l)));
        let contradicted = |(position, (play, legal)): (&Position, &(_, bool))| {
            labels.insert((position.text.clone(), Clone::clone(play)), *legal) == Some(!legal)
        };
        if findings.is_confirmed() {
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
        self.candidate_after(style.proof(), assignment, style)
    }

    /// One step of refinement, whose rules are tested at `proof` fresh positions.
    fn candidate_after(
        &mut self,
        proof: usize,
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
        if self.next_hypothesis(parent, style).is_none() {
            self.read_rare_lines(assignment.stop);
        }
        let Some(hypothesis) = self.next_hypothesis(parent, style) else { return Ok(None) };
        let Hypothesis { parser, language } = hypothesis;
        let narrower = Hypothesis { parser, language: language.min(Language::Local) }..=hypothesis;
        let earlier = self.records.range(narrower).next_back().map(|it| it.1);
        let mut rules = earlier.map(|record| record.rules.clone()).unwrap_or_default();
        let (passes, pauses) =
            self.records.get(&hypothesis).map_or((0, 0), |it| (it.passes, it.pauses));

        self.explorer.begin(assignment.iteration + 1);
        let findings = loop {
            let (explorer, evidence) = (&mut self.explorer, &mut self.evidence);
            let mut cegis =
                Cegis::new(explorer, evidence, &self.parsers[parser], language, assignment.stop);
            let findings = cegis.run(&rules, proof * (passes + 1))?;
            let Some((route, actions)) = self.explorer.discovery.take() else { break findings };
            if assignment.stop.is_due() {
                break findings;
            }
            self.records.insert(
                hypothesis,
                Record { rules: findings.rules, passes, pauses, outcome: Outcome::Confirmed },
            );
            self.extend_grammar(&route, &actions, assignment.stop)?;
            rules = self.records[&hypothesis].rules.clone();
        };

        let (ahead, parser) =
            (Hypothesis { parser, language: Language::Ahead }, &self.parsers[parser]);
        // The evidence that defeated this hypothesis may show more than the survey did.
        if findings.outcome == Outcome::Inexpressible
            && !self.hypotheses.contains(&ahead)
            && self.can_look_ahead(parser, assignment.stop)
        {
            self.hypotheses.push(ahead);
        }
        let sight = match parser.last_cell() {
            (row, column) if parser.board.is_some() => {
                format!("a {}×{} board", row + 1, column + 1)
            }
            _ if parser.is_thorough => "facts".to_owned(),
            _ => "lines of text".to_owned(),
        };
        let conditions = findings.conditions();
        let breadth = format!("{language:?}").to_lowercase();
        let safe = if findings.is_confirmed() { Vec::new() } else { self.explorer.safe_actions() };
        let mut caveat = self.caveat(&findings, assignment.stop);
        if let Some(caveat) = caveat.as_mut().filter(|_| !safe.is_empty()) {
            *caveat += ", so it proposes only actions that the game never refused";
        }
        let mut notes = serde_json::json!(hypothesis);
        notes[curve::KEY] = serde_json::json!(std::mem::take(&mut self.explorer.curve));
        if !findings.is_confirmed() {
            let outline = emit::outline(parser, &self.evidence);
            notes[OUTLINE] = emit::named(&outline, self.explorer.game.facts()).into();
        }
        let candidate = Candidate {
            code: emit::harness(
                parser,
                &findings.rules,
                (!findings.is_confirmed()).then_some(&safe),
                &self.evidence,
            ),
            summary: format!(
                "read {sight}; {conditions} conditions ({breadth}) from {} examples",
                findings.examples
            ),
            caveat,
            notes,
        };
        let Findings { rules, outcome, .. } = findings;
        let passes = passes + usize::from(outcome == Outcome::Confirmed);
        let pauses = pauses + usize::from(outcome == Outcome::Unfinished);
        self.records.insert(hypothesis, Record { rules, passes, pauses, outcome });
        Ok(Some(candidate))
    }
}
