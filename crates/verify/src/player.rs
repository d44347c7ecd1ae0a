//! One move, by the harness or at random, with no probing beyond what the move needs.

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_env::{Environment, Trial};
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::Scorer;
use crate::examiner::{Examiner, Offer};
use crate::position::{Origin, Position};
use crate::prober::{Hunt, Prober};

/// Draws from a space too large to list, before the prober's more knowing guesses.
const DRAWS: usize = 2_000;
/// How many actions an opportunist probes, and how many legal ones it tries in search of a win.
const GLANCES: usize = 500;
const MOST_TRIED: usize = 16;

pub(crate) enum Turn {
    Move(String),
    /// The harness's proposal was refused, or it made none.
    Illegal,
    /// No legal action was to be found.
    Stuck,
}

pub struct Player<'a> {
    scorer: &'a Scorer<'a>,
    prober: Prober<'a>,
}

impl<'a> Player<'a> {
    pub fn new(scorer: &'a Scorer<'a>) -> Self {
        Self { scorer, prober: Prober::new(scorer) }
    }

    /// The checker is asked only about an illegal proposal, to tell which function is to blame.
    pub(crate) fn by_harness(
        &mut self,
        examiner: &mut Examiner<'_>,
        position: &mut Position<'_>,
        offer: &Offer,
        rng: &mut Rng,
    ) -> Result<Turn> {
        position.probe(offer.proposal.iter().map(|it| (it.clone(), Origin::Offered, true)))?;
        if let Some(action) = offer.proposal.iter().find(|action| position.accepts(action)) {
            examiner.findings.tally.steps += 1;
            return Ok(Turn::Move(action.clone()));
        } else if self.prober.hunt(position, true, |_| true, rng)? == Hunt::Exhausted {
            return Ok(Turn::Stuck);
        }
        position.probes.iter_mut().for_each(|it| it.for_checker = it.origin == Origin::Offered);
        examiner.mark_checker(position, offer, &[])?;
        examiner.mark_proposal(position, offer)?;
        examiner.findings.tally.steps += 1;
        examiner.findings.tally.illegal_proposals += 1;
        Ok(Turn::Illegal)
    }

    /// What comes of an `action` that is not the harness's own proposal.
    pub(crate) fn by_choice(
        &mut self,
        action: String,
        position: &mut Position<'_>,
        rng: &mut Rng,
    ) -> Result<Turn> {
        position.probe([(action.clone(), Origin::Offered, false)])?;
        if position.accepts(&action) {
            return Ok(Turn::Move(action));
        }
        let is_stuck = self.prober.hunt(position, true, |_| true, rng)? == Hunt::Exhausted;
        Ok(if is_stuck { Turn::Stuck } else { Turn::Illegal })
    }

    /// A random legal action, outside any measurement, unless there is none to be found.
    pub fn random_action(
        &mut self,
        env: &mut dyn Environment,
        history: &[String],
        rng: &mut Rng,
    ) -> Result<Option<String>> {
        Ok(match self.at_random(&mut Position::new(env, 0, history)?, rng)? {
            Turn::Move(action) => Some(action),
            _ => None,
        })
    }

    /// Those of `most` actions, drawn evenly from the space, that the game accepts here.
    pub fn legal_among(
        &self,
        env: &mut dyn Environment,
        most: usize,
        rng: &mut Rng,
    ) -> Result<Vec<String>> {
        let Scorer { every_action, space, .. } = self.scorer;
        if let Some(listed) = self.taught(env)? {
            return Ok(listed.choose_multiple(rng, most).cloned().collect());
        }
        let actions: Vec<String> = match every_action.len() {
            0 => (0..most.min(DRAWS)).filter_map(|_| space.sample(rng)).unique().collect(),
            _ => every_action.choose_multiple(rng, most).cloned().collect(),
        };
        let labels = env.probe(&actions)?;
        Ok(actions.into_iter().zip(labels).filter(|it| it.1).map(|it| it.0).collect())
    }

    fn taught(&self, env: &mut dyn Environment) -> Result<Option<Vec<String>>> {
        if self.scorer.game.facts().teaches { env.move_list() } else { Ok(None) }
    }

    /// A move that wins at once, if a glance finds one, and otherwise a random one.
    pub(crate) fn as_opportunist(
        &mut self,
        position: &mut Position<'_>,
        rng: &mut Rng,
    ) -> Result<Turn> {
        let (legal, player) =
            (self.legal_among(position.env, GLANCES, rng)?, position.observation.player);
        for line in legal.chunks(1).take(MOST_TRIED) {
            let trial = Trial { line, seed: rng.random::<u32>().into(), ..Trial::default() };
            let rewards = position.env.playout(&trial)?.rewards.unwrap_or_default();
            if rewards.get(player).is_some_and(|own| rewards.iter().any(|other| other < own)) {
                return Ok(Turn::Move(line[0].clone()));
            }
        }
        legal
            .into_iter()
            .next()
            .map_or_else(|| self.at_random(position, rng), |it| Ok(Turn::Move(it)))
    }

    /// The first action of a shuffled space that the game accepts: each legal one is as likely.
    pub(crate) fn at_random(&mut self, position: &mut Position<'_>, rng: &mut Rng) -> Result<Turn> {
        if let Some(listed) = self.taught(position.env)? {
            return Ok(listed.choose(rng).cloned().map_or(Turn::Stuck, Turn::Move));
        }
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
