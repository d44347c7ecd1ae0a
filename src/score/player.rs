//! One move, by the harness or at random, with no probing beyond what the move needs.

use rand::Rng as _;
use rand::seq::SliceRandom;

use super::Scorer;
use super::examiner::Examiner;
use super::position::{Origin, Position};
use super::prober::{Hunt, Prober};
use crate::Result;
use crate::seed::Rng;

/// Draws from a space too large to list, before the prober's more knowing guesses.
const DRAWS: usize = 2_000;

pub(super) enum Turn {
    Move(String),
    /// The harness's proposal was refused, or it made none.
    Illegal,
    /// No legal action was to be found.
    Stuck,
}

pub(super) struct Player<'a> {
    scorer: &'a Scorer<'a>,
    prober: Prober<'a>,
}

impl<'a> Player<'a> {
    pub fn new(scorer: &'a Scorer<'a>) -> Self {
        Self { scorer, prober: Prober::new(scorer) }
    }

    /// The checker is asked only about an illegal proposal, to tell which function is to blame.
    pub fn by_harness(
        &mut self,
        examiner: &mut Examiner<'_>,
        position: &mut Position<'_>,
        rng: &mut Rng,
    ) -> Result<Turn> {
        let offer = examiner.offer(&position.observation.text, rng.random(), false)?;
        position.probe(offer.proposal.iter().map(|it| (it.clone(), Origin::Offered, true)))?;
        if let Some(action) = offer.proposal.iter().find(|action| position.accepts(action)) {
            examiner.findings.tally.steps += 1;
            return Ok(Turn::Move(action.clone()));
        } else if self.prober.hunt(position, true, |_| true, rng)? == Hunt::Exhausted {
            return Ok(Turn::Stuck);
        }
        position.probes.iter_mut().for_each(|it| it.for_checker = it.origin == Origin::Offered);
        examiner.mark_checker(position, &offer)?;
        examiner.mark_proposal(position, &offer)?;
        examiner.findings.tally.steps += 1;
        examiner.findings.tally.illegal_proposals += 1;
        Ok(Turn::Illegal)
    }

    /// The first action of a shuffled space that the game accepts: each legal one is as likely.
    pub fn at_random(&mut self, position: &mut Position<'_>, rng: &mut Rng) -> Result<Turn> {
        let Scorer { every_action, space, .. } = self.scorer;
        let mut untried: Vec<&String> = every_action.iter().collect();
        untried.shuffle(rng);
        let (mut left, mut batch) = (if untried.is_empty() { DRAWS } else { untried.len() }, 1);
        let legal = |position: &Position<'_>| {
            position.probes.iter().find(|probe| probe.legal).map(|probe| probe.action.clone())
        };
        while left > 0 && legal(position).is_none() {
            let drawn =
                (0..batch).filter_map(|_| untried.pop().cloned().or_else(|| space.sample(rng)));
            position.probe(drawn.map(|action| (action, Origin::Drawn, false)))?;
            left -= batch;
            batch = left.min(2 * batch);
        }
        if legal(position).is_none() {
            self.prober.hunt(position, true, |_| true, rng)?;
        }
        self.prober.learn(position);
        Ok(legal(position).map_or(Turn::Stuck, Turn::Move))
    }
}
