//! A round's candidates: each parent as it is, what a model makes of it, and its variations.

use std::cmp::Reverse;
use std::thread;

use harnesser_base::{Progress, Result, Stop};
use harnesser_llm::ledger::Source;
use harnesser_verify::Candidate;
use itertools::Itertools;
use strum::IntoEnumIterator;

use super::design::{Design, Feature, Foundation};
use super::diagnosis::{Diagnosis, Fault};
use super::trial::{Pair, Trial};
use crate::refine::{Direction, ModelRefiner, Refinement, Request, Workshop};

pub const CANDIDATES: usize = 8;

/// A model that rewrites harnesses.
pub struct Rewriter<'a> {
    pub workshop: Workshop<'a>,
    pub source: Source,
    pub progress: &'a dyn Fn(&Progress),
}

pub struct Breeder<'a> {
    pub foundation: &'a Foundation,
    pub archive: &'a [Trial],
    pub rewriter: Option<&'a Rewriter<'a>>,
    pub round: usize,
}

impl Breeder<'_> {
    /// The parents have equal shares. No two candidates have the same code.
    pub fn candidates(&self, parents: &[Diagnosis<'_>], stop: &Stop) -> Result<Vec<Pair>> {
        let mut all = parents.iter().map(|it| it.trial.pair.clone()).collect_vec();
        for (slot, parent) in (parents.len()..CANDIDATES).zip(parents.iter().cycle()) {
            let iteration = ((self.round - 1) * CANDIDATES + slot) as u64;
            let written =
                self.rewriter.map(|it| it.rewrite(parent, iteration, stop)).transpose()?;
            let varied = variations(parent, self.archive).into_iter();
            let varied = varied.map(|design| parent.trial.pair.redesigned(design, self.foundation));
            let is_new = |new: &Pair| all.iter().all(|it| it.code != new.code);
            let next = written.flatten().into_iter().chain(varied).find(is_new);
            all.extend(next);
        }
        Ok(all)
    }
}

/// Every change of one feature. Untried designs come first, then changes that make the parent more
/// like a case that did better, and then additions by how many of its failures they address.
pub fn variations(parent: &Diagnosis<'_>, archive: &[Trial]) -> Vec<Design> {
    let Some(design) = &parent.trial.pair.design else { return Vec::new() };
    let priority = |&feature: &Feature| {
        let varied = design.toggled(feature);
        let is_tried = archive.iter().any(|it| it.pair.design.as_ref() == Some(&varied));
        let better = parent.cases.iter().filter(|it| it.point().dominates(parent.trial.point()));
        let mut better = better.filter_map(|case| case.pair.design.as_ref());
        let is_borrowed = better.any(|it| it.has(feature) && varied.has(feature));
        let faults =
            Fault::ALL.into_iter().filter(|&it| varied.has(feature) && feature.addresses(it));
        let addressed: usize = faults.map(|fault| parent.faults.count(fault)).sum();
        (is_tried, !is_borrowed, Reverse(addressed), !varied.has(feature))
    };
    Feature::iter().sorted_by_key(priority).map(|it| design.toggled(it)).collect()
}

impl Rewriter<'_> {
    fn rewrite(&self, parent: &Diagnosis<'_>, iteration: u64, stop: &Stop) -> Result<Option<Pair>> {
        let Trial { pair, rollouts } = parent.trial;
        let request = Request {
            parent: Some(&Candidate { code: pair.code.clone(), ..Candidate::default() }),
            parent_id: None,
            line: iteration,
            co_parent: None,
            direction: &Direction { lineage: parent.brief(), ..Direction::default() },
            failures: rollouts.iter().flat_map(|it| &it.failures).collect(),
            heuristic: 0.0,
            earlier: &[],
            // Each slot is shown other failures.
            attempt: iteration as u32,
            bank: &[],
            iteration,
            stop,
        };
        let (workshop, source) = (&self.workshop, &self.source);
        let refinement = thread::scope(|scope| {
            let refiner = ModelRefiner::new(workshop, source, scope);
            refiner.refine(&request)?.finish()
        })?;
        Ok(match refinement {
            Refinement::Made(Candidate { code, summary, .. }) => {
                Some(Pair { code, summary, design: None, is_induced: false, ..pair.clone() })
            }
            Refinement::Failed(why) => {
                (self.progress)(&Progress::Failed { iteration: iteration + 1, why });
                None
            }
            Refinement::Stopped(_) => None,
        })
    }
}
