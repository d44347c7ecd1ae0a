//! Learning by experiment: fit rules, test them on fresh play, keep what surprised them, repeat.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use rayon::prelude::*;

use super::evidence::Position;
use super::lab::{Lab, Theory};
use super::learn::{Example, learn};
use super::reading::{Reading, State};
use super::rule::{Rule, Standing};
use super::terms::{Language, terms};
use crate::Result;
use crate::stop::Stop;

const MAX_FITS: usize = 24;
/// Fits in a row that leave examples unexplained, after which the language is taken to be too poor.
const PATIENCE: usize = 2;
/// A fit that leaves this share of the legal examples unexplained is not worth testing.
const HOPELESS: f64 = 0.1;
const FIRST_TEST: usize = 200;
/// The most positions with a mistake that one test adds to the evidence.
const MAX_SURPRISES: usize = 80;
/// How many confirmed examples of each standing one test adds, to hold the next fit in place.
const CONFIRMATIONS: usize = 12;

pub struct Findings {
    pub rules: Vec<Rule>,
    /// The share of the legal examples that the rules do not allow.
    pub unexplained: f64,
    /// Whether the last test, as long as was asked, found no mistake.
    pub confirmed: bool,
    pub examples: usize,
}

pub struct Study<'a, 'game> {
    pub lab: &'a mut Lab<'game>,
    pub evidence: &'a mut Vec<Position>,
    pub reading: &'a Reading,
    pub language: Language,
    pub stop: &'a Stop,
}

impl Study<'_, '_> {
    /// Goes on until rules pass `proof` fresh positions in a row, or seem out of reach.
    pub fn run(&mut self, start: &[Rule], proof: usize) -> Result<Findings> {
        let mut findings = self.fit(start);
        let mut poor_fits = 0;
        // Looking ahead builds on the last fit's cases, so it takes a second to show its worth.
        let looks = usize::from(self.language == Language::Wide);
        for fits in 1..=MAX_FITS {
            poor_fits = if findings.unexplained > 0.0 { poor_fits + 1 } else { 0 };
            // A rule of many cases that keeps being surprised is a list of coincidences.
            let sprawling = fits >= 6 && findings.rules.iter().any(|rule| rule.cases.len() > 9);
            if poor_fits > PATIENCE
                || findings.unexplained > HOPELESS && fits > looks
                || sprawling
                || self.stop.is_due()
            {
                break;
            }
            let mut passed = 0;
            while passed < proof && !self.stop.is_due() {
                let count = passed.clamp(FIRST_TEST, 3 * FIRST_TEST);
                if self.test(&findings.rules, count)? > 0 {
                    break;
                }
                passed += count;
            }
            // A test cut short by the clock may have seen nothing.
            if passed >= proof || self.stop.is_due() {
                findings.confirmed = !self.stop.is_due();
                break;
            }
            findings = self.fit(&findings.rules);
        }
        Ok(findings)
    }

    fn fit(&self, earlier: &[Rule]) -> Findings {
        let reading = self.reading;
        let states: Vec<_> =
            self.evidence.par_iter().map(|it| State::new(reading, &it.text)).collect();
        let mut rules = earlier.to_vec();
        rules.resize(reading.kinds.len(), Rule::default());
        let (mut legal_count, mut missed, mut examples) = (0, 0, 0);
        for kind in 0..rules.len() {
            let (mut legal, mut illegal) = (Vec::new(), Vec::new());
            for (position, state) in self.evidence.iter().zip(&states) {
                for (play, label) in position.labels.iter().filter(|label| label.0.shape == kind) {
                    let example = Example { state, arguments: state.arguments(play) };
                    if *label { &mut legal } else { &mut illegal }.push(example);
                }
            }
            let terms = terms(reading, kind, self.language, &states, &rules);
            let rule = learn(&terms, &legal, &illegal, self.stop);
            missed += legal.iter().filter(|it| !rule.allows(it.state, &it.arguments)).count();
            legal_count += legal.len();
            examples += legal.len() + illegal.len();
            rules[kind] = rule;
        }
        let unexplained = missed as f64 / legal_count.max(1) as f64;
        Findings { rules, unexplained, confirmed: false, examples }
    }

    /// Tries `rules` on fresh play, adds what is worth keeping to the evidence, and counts mistakes.
    fn test(&mut self, rules: &[Rule], count: usize) -> Result<usize> {
        let reading = self.reading;
        let positions = self.lab.explore(Some(Theory { reading, rules }), count, self.stop)?;
        let standings = |position: &Position| {
            let state = State::new(reading, &position.text);
            let labels = position.labels.iter().enumerate();
            let standing = labels.map(|(turn, (play, _))| {
                rules[play.shape].standing(&state, &state.arguments(play), turn)
            });
            standing.collect_vec()
        };
        let standings: Vec<_> = positions.par_iter().map(standings).collect();

        let mut surprises = 0;
        let mut kept: HashMap<(usize, Standing), usize> = HashMap::new();
        let mixed = positions.into_iter().zip(standings).enumerate();
        // Striding through the positions spreads what is kept over openings and endings.
        for (_, (mut position, standings)) in mixed.sorted_by_key(|it| it.0 % 17) {
            let is_wrong = |legal: bool, standing: &Standing| legal != standing.is_allowed();
            let surprising =
                position.labels.iter().zip(&standings).any(|it| is_wrong(it.0.1, it.1));
            surprises += usize::from(surprising);
            let mut seen = HashSet::new();
            let mut standings = standings.into_iter();
            position.labels.retain(|(play, legal)| {
                let standing = standings.next().expect("one a label");
                let first_here = seen.insert((play.shape, standing, *legal));
                if surprising {
                    return first_here && surprises <= MAX_SURPRISES;
                }
                let kept = kept.entry((play.shape, standing)).or_default();
                *kept += usize::from(first_here);
                first_here && *kept <= CONFIRMATIONS
            });
            if !position.labels.is_empty() {
                self.evidence.push(Position { played: None, ..position });
            }
        }
        Ok(surprises)
    }
}
