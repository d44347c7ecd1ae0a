//! A unit's work in a small game: checking every position once, and then playing through them.

use harnesser_base::{Error, Result};
use harnesser_env::{Label, Rollout};
use harnesser_grammar::JUNK;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::{Ending, EpisodeState, Unit};
use crate::census::Census;
use crate::findings::Findings;
use crate::position::{Origin, Position};
use crate::steering::EpisodeStyle;
use crate::{Counterexample, Mistake};

impl Unit<'_> {
    /// Checks each position of `census` with every action, until the harness errs.
    pub fn take_census(mut self, census: &mut Census) -> Result<(Findings, Ending)> {
        let ending = match self.check_each(census) {
            Err(Error::Interrupted) => Ending::OutOfBudget,
            Ok(()) if self.examiner.lost_workers > 0 => Ending::Lost,
            other => other.map(|()| Ending::Complete)?,
        };
        Ok((self.examiner.finish(), ending))
    }

    fn check_each(&mut self, census: &mut Census) -> Result<()> {
        while self.examiner.findings.tally.errors() == 0
            && let Some(route) = census.next()
        {
            let mut rollout = Rollout::start(self.scorer.game, route.seed)?.follow(&route.moves)?;
            if rollout.is_over() || !route.leads_to(&rollout.env.observe()?) {
                break; // The game's seeds do not repeat.
            }
            let mut position = Position::of(&mut rollout)?;
            let episode = EpisodeState::new(self.scorer.space, EpisodeStyle::PLAIN);
            self.visit(
                &mut position,
                &mut EpisodeState { played: route.moves.clone(), ..episode },
            )?;
            let legal =
                position.probes.iter().filter(|it| it.legal && it.origin != Origin::Mutated);
            let legal = legal.filter(|it| !position.accepts_anything() || it.action == JUNK);
            let outcomes = legal.map(|it| it.action.clone()).collect_vec().into_iter();
            let outcomes = outcomes.map(|it| position.env.preview(&it).map(|seen| (it, seen.next)));
            census.record(&route, outcomes.try_collect()?);
        }
        Ok(())
    }

    /// Plays on for as long as the positions are those of `census`, with one call a step. That tests
    /// the proposals, and also the census, which luck or hidden state may have misled.
    pub(super) fn retrace<'r>(
        &mut self,
        rollout: Rollout<'r>,
        census: &Census,
        longest: usize,
        is_needed: &dyn Fn() -> bool,
    ) -> Result<Rollout<'r>> {
        let mut latest = None;
        let rollout = rollout.play(longest, |rollout| {
            if rollout.has_failed() || self.ending(is_needed).is_some() {
                return Ok(None);
            }
            let mut position = Position::of(rollout)?;
            let Some(legal) = census.legal_at(&position.observation) else {
                self.examiner.findings.has_strayed = true;
                return Ok(None);
            };
            let Some(other) = legal.choose(&mut self.rng) else { return Ok(None) };
            let seed = position.history.is_empty().then(|| self.rng.random());
            let offer = self.examiner.offer(&position.observation.text, seed, false)?;
            let proposal = offer.proposal.as_ref().ok().filter(|it| legal.contains(it));
            if proposal.is_none() {
                position
                    .probe(offer.proposal.iter().map(|it| (it.clone(), Origin::Offered, false)))?;
                let is_legal = self.examiner.mark_proposal(&mut position, &offer)?;
                self.examiner.findings.tally.illegal_proposals += u64::from(!is_legal);
            }
            self.examiner.findings.tally.steps += 1;
            latest = Some(position.observation);
            Ok(Some(proposal.filter(|_| self.rng.random_ratio(1, 4)).unwrap_or(other).clone()))
        })?;
        let (Some(seen), Some(step), Some((action, history))) =
            (latest, rollout.steps.last(), rollout.history.split_last())
        else {
            return Ok(rollout);
        };
        // The harness allowed this action at this text, as the game did then.
        let findings = &mut self.examiner.findings;
        findings.has_strayed |= rollout.has_failed();
        match step.label() {
            Label::Accepted => {}
            Label::Unknown => findings.crashing = Some(action.clone()),
            Label::Refused => {
                findings.tally.refused_probes += 1;
                findings.tally.false_accepts += 1;
                findings.blind_mistakes += 1;
                findings.keep(Counterexample {
                    mistake: Mistake::FalseAccept,
                    board: seen.text,
                    player: seen.player,
                    action: action.clone(),
                    legal: Some(false),
                    feedback: step.refusal.clone().unwrap_or_default(),
                    seed: rollout.seed,
                    history: history.to_vec(),
                    privileged: false,
                });
            }
        }
        Ok(rollout)
    }
}
