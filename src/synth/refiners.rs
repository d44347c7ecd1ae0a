//! The refiners of one search, behind one front: its mutators, and an agent's seed harnesses.

use harnesser_base::Result;
use harnesser_base::stop::StopReason;
use harnesser_induce::{Assignment, InducerStyle, Inducers};
use harnesser_verify::Candidate;

use crate::refine::{Author, ModelRefiner, Refinement, Refiner, Request, Seed, Work};

pub struct RefinerSet<'a, 'scope> {
    /// With none, search ends when the seeds do.
    pub members: Vec<(String, Member<'scope, 'a>)>,
    pub inducers: Inducers<'a>,
    pub seeds: Option<&'a Seeds>,
}

pub enum Member<'scope, 'a> {
    Inducer(InducerStyle),
    Model(ModelRefiner<'scope, 'a>),
}

pub struct Seeds {
    pub kinds: [Seed; 3],
    pub checker: String,
    pub is_induced: bool,
}

impl RefinerSet<'_, '_> {
    /// A run may be resumed with fewer mutators than it had.
    fn place(&self, request: &Request<'_>) -> Option<usize> {
        request.direction.mutator.checked_rem(self.members.len())
    }

    fn seed(&self, request: &Request<'_>) -> Option<Candidate> {
        let Seeds { kinds, checker, .. } = self.seeds?;
        let index = match request.parent {
            _ if self.members.is_empty() => request.iteration as usize,
            None => request.direction.seed,
            Some(_) => return None,
        };
        Some(kinds.get(index)?.around(checker))
    }
}

impl Refiner for RefinerSet<'_, '_> {
    fn author(&self, request: &Request<'_>) -> Author {
        let member = self.place(request).filter(|_| self.seed(request).is_none());
        match member.map(|place| &self.members[place]) {
            Some((name, it)) => {
                Author { name: name.clone(), trusted: matches!(it, Member::Inducer(_)) }
            }
            None => {
                Author { name: "seed".into(), trusted: self.seeds.is_some_and(|it| it.is_induced) }
            }
        }
    }

    fn width(&self) -> usize {
        match &self.members[..] {
            [(_, Member::Model(model))] => model.width(),
            _ => 1,
        }
    }

    fn refine(&mut self, request: &Request<'_>) -> Result<Work> {
        if let Some(seed) = self.seed(request) {
            return Ok(Work::Done(Refinement::Made(seed)));
        }
        // An agent's harness is never written from nothing: its checker is already known.
        let start = self.seeds.map(|seeds| seeds.kinds[0].around(&seeds.checker));
        let (parent, failures) = (request.parent.or(start.as_ref()), request.failures.clone());
        match self.place(request).map(|place| &mut self.members[place].1) {
            Some(Member::Inducer(style)) => {
                induce(&mut self.inducers, request, *style).map(Work::Done)
            }
            Some(Member::Model(model)) => model.refine(&Request { parent, failures, ..*request }),
            None => Ok(Work::Done(Refinement::Stopped(StopReason::Exhausted))),
        }
    }
}

fn induce(
    inducers: &mut Inducers<'_>,
    request: &Request<'_>,
    style: InducerStyle,
) -> Result<Refinement> {
    let &Request { parent, line, co_parent, direction, bank, iteration, stop, .. } = request;
    let (donor_line, start) = (co_parent.map(|(_, line)| line), direction.seed);
    let assignment = Assignment { parent, line, donor_line, start, bank, iteration, stop };
    Ok(match inducers.refine(&assignment, style)? {
        Some(candidate) => Refinement::Made(candidate),
        None if inducers.is_exhausted() => Refinement::Stopped(StopReason::Exhausted),
        None => Refinement::Failed("the inducer has nothing left to try from this node".into()),
    })
}
