//! Putting questions to a harness and marking its answers against the game's.

use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::findings::Findings;
use super::position::{Origin, Position};
use super::{Counterexample, Mistake};
use crate::Result;
use crate::sandbox::{Answer, Call, Harness, Sandbox};
use crate::stop::Stop;
use crate::syntax::ActionSpace;

/// The longest that calls may take on average: a verdict makes over 100,000 of them.
const PACE: Duration = Duration::from_millis(50);
const POLICY_PACE: Duration = Duration::from_millis(500);

/// What a harness volunteers about one text.
pub(super) struct Offer {
    pub board: Arc<str>,
    /// Whether `board` is the text with its hints left in.
    pub hinted: bool,
    /// The action, or the fault.
    pub proposal: Result<String, String>,
    pub list: Option<Result<Vec<String>, String>>,
}

impl Offer {
    pub fn listed(&self) -> &[String] {
        self.list.as_ref().and_then(|list| list.as_deref().ok()).unwrap_or_default()
    }
}

pub(super) struct Examiner<'a> {
    harness: Harness,
    space: &'a ActionSpace,
    stop: &'a Stop,
    pub findings: Findings,
    pub lost_workers: u32,
}

impl<'a> Examiner<'a> {
    pub fn new(sandbox: &Sandbox, space: &'a ActionSpace, code: &str, stop: &'a Stop) -> Self {
        let harness = Harness::new(sandbox, code, Some(PACE));
        Self { harness, space, stop, findings: Findings::default(), lost_workers: 0 }
    }

    /// For a policy, which is called less and may think for longer.
    pub fn patient(sandbox: &Sandbox, space: &'a ActionSpace, code: &str, stop: &'a Stop) -> Self {
        let harness = Harness::new(sandbox, code, Some(POLICY_PACE));
        Self { harness, ..Self::new(sandbox, space, "", stop) }
    }

    pub fn finish(self) -> Findings {
        self.findings
    }

    fn ask(&mut self, board: &Arc<str>, calls: &[Call<'_>]) -> Result<Vec<Answer>> {
        let answers = self.harness.run(board, calls, self.stop)?;
        self.findings.tally.candidate_seconds += answers.seconds;
        self.lost_workers += u32::from(answers.lost_worker);
        Ok(answers.answers)
    }

    /// Asks for a proposal, and if `with_list` for `legal_actions` where the harness has it.
    pub fn offer(&mut self, board: &Arc<str>, seed: u64, with_list: bool) -> Result<Offer> {
        let lost_before = self.lost_workers;
        let proposal = match self.ask(board, &[Call::Propose(seed)])?.pop() {
            Some(Answer::Proposal(action)) => Ok(action),
            other => Err(fault_of(other)),
        };
        let mut list = None;
        if with_list && self.harness.has_legal_actions() && self.lost_workers == lost_before {
            list = Some(match self.ask(board, &[Call::List])?.pop() {
                Some(Answer::Listed(actions)) => Ok(actions),
                other => Err(fault_of(other)),
            });
        }
        Ok(Offer { board: board.clone(), hinted: false, proposal, list })
    }

    /// Whether the proposal, which `position` has labelled, was legal.
    pub fn mark_proposal(&mut self, position: &mut Position<'_>, offer: &Offer) -> Result<bool> {
        match &offer.proposal {
            Ok(action) if position.accepts(action) => return Ok(true),
            Ok(action) => self.report(position, offer, Mistake::IllegalProposal, action, "")?,
            Err(fault) => self.report_fault(position, offer, "", fault)?,
        }
        Ok(false)
    }

    pub fn mark_checker(&mut self, position: &mut Position<'_>, offer: &Offer) -> Result<()> {
        let probes = position.probes.iter().filter(|probe| probe.for_checker);
        let actions: Vec<_> = probes.map(|probe| probe.action.clone()).collect();
        let answers = self.check(&offer.board, &actions)?;
        self.mark_answers(position, offer, answers)
    }

    /// Puts moves that the game lists to the checker. Playing a move costs far more than refusing
    /// one, so only those that the checker disputes are probed and counted.
    pub fn mark_suggested(
        &mut self,
        position: &mut Position<'_>,
        offer: &Offer,
        moves: &[String],
    ) -> Result<()> {
        let mut disputed = self.check(&offer.board, moves)?;
        disputed.retain(|(_, answer)| !matches!(answer, Answer::Legal(true)));
        position
            .probe(disputed.iter().map(|&(it, _)| (it.to_owned(), Origin::Privileged, false)))?;
        self.mark_answers(position, offer, disputed)
    }

    fn check<'b>(
        &mut self,
        board: &Arc<str>,
        actions: &'b [String],
    ) -> Result<Vec<(&'b str, Answer)>> {
        let calls: Vec<_> = actions.iter().map(|action| Call::Check(action)).collect();
        Ok(actions.iter().map(String::as_str).zip(self.ask(board, &calls)?).collect())
    }

    fn mark_answers(
        &mut self,
        position: &mut Position<'_>,
        offer: &Offer,
        answers: Vec<(&str, Answer)>,
    ) -> Result<()> {
        for (action, answer) in answers {
            let (legal, tally) = (position.accepts(action), &mut self.findings.tally);
            *if legal { &mut tally.accepted_probes } else { &mut tally.refused_probes } += 1;
            match answer {
                Answer::Legal(answer) if answer == legal => {}
                Answer::Legal(true) => {
                    tally.false_accepts += 1;
                    self.report(position, offer, Mistake::FalseAccept, action, "")?;
                }
                Answer::Legal(false) => {
                    tally.false_rejects += 1;
                    self.report(position, offer, Mistake::FalseReject, action, "")?;
                }
                other => self.report_fault(position, offer, action, &fault_of(Some(other)))?,
            }
        }
        Ok(())
    }

    /// `position` has labelled every listed action.
    pub fn mark_list(&mut self, position: &mut Position<'_>, offer: &Offer) -> Result<()> {
        let list = match &offer.list {
            None => return Ok(()),
            Some(Err(fault)) => return self.report_fault(position, offer, "", fault),
            Some(Ok(list)) => list,
        };
        let mut wrong = Vec::new();
        let mut moves = FxHashSet::default();
        for action in list {
            if !position.accepts(action) {
                wrong.push((Mistake::ListedIllegal, action.clone()));
            } else if !moves.insert(self.move_of(action)) {
                wrong.push((Mistake::ListedTwice, action.clone()));
            }
        }
        if !position.accepts_anything() {
            for probe in position.probes.iter().filter(|probe| probe.legal) {
                // A guess that does not parse may be just another spelling of a listed move.
                let is_guess = matches!(probe.origin, Origin::Drawn | Origin::Respelled);
                let is_a_move = !is_guess || self.space.canonical(&probe.action).is_some();
                if is_a_move && moves.insert(self.move_of(&probe.action)) {
                    wrong.push((Mistake::Unlisted, probe.action.clone()));
                }
            }
        }
        self.findings.tally.list_errors += u64::from(!wrong.is_empty());
        wrong.iter().try_for_each(|(kind, action)| self.report(position, offer, *kind, action, ""))
    }

    /// One name for all spellings of a move, as far as they can be told.
    fn move_of(&self, action: &str) -> String {
        self.space.canonical(action).unwrap_or_else(|| action.trim().to_owned())
    }

    fn report_fault(
        &mut self,
        position: &mut Position<'_>,
        offer: &Offer,
        action: &str,
        fault: &str,
    ) -> Result<()> {
        self.findings.tally.faults += 1;
        self.report(position, offer, Mistake::Fault, action, fault)
    }

    fn report(
        &mut self,
        position: &mut Position<'_>,
        offer: &Offer,
        mistake: Mistake,
        action: &str,
        fault: &str,
    ) -> Result<()> {
        let probe =
            position.get(action).filter(|_| mistake != Mistake::Fault || !action.is_empty());
        let privileged = offer.hinted || probe.is_some_and(|it| it.origin == Origin::Privileged);
        let legal = probe.map(|probe| probe.legal);
        self.findings.blind_mistakes += u64::from(!privileged);
        if self.findings.wants(mistake, privileged, &offer.board, action) {
            let feedback = if legal == Some(false) && mistake != Mistake::Fault {
                position.env.preview(action)?.step.refusal.unwrap_or_default()
            } else {
                fault.to_owned()
            };
            self.findings.keep(Counterexample {
                mistake,
                board: offer.board.clone(),
                player: position.observation.player,
                action: action.to_owned(),
                legal,
                feedback,
                seed: position.seed,
                history: position.history.to_vec(),
                privileged,
            });
        }
        Ok(())
    }

    /// Asks each case's question again, without the game, until a worker is lost.
    pub fn replay(&mut self, cases: &[Counterexample]) -> Result<()> {
        let lost_before = self.lost_workers;
        for case in cases {
            if self.lost_workers > lost_before {
                break;
            }
            let Some((mistake, fault)) = self.repeats(case)? else { continue };
            let tally = &mut self.findings.tally;
            tally.steps += u64::from(mistake == Mistake::IllegalProposal);
            *match mistake {
                Mistake::IllegalProposal => &mut tally.illegal_proposals,
                Mistake::FalseAccept => &mut tally.false_accepts,
                Mistake::FalseReject => &mut tally.false_rejects,
                Mistake::Fault => &mut tally.faults,
                _ => &mut tally.list_errors,
            } += 1;
            self.findings.blind_mistakes += u64::from(!case.privileged);
            let refusal = (case.mistake != Mistake::Fault).then(|| case.feedback.clone());
            let feedback = fault.or(refusal).unwrap_or_default();
            self.findings.keep(Counterexample { mistake, feedback, ..case.clone() });
        }
        Ok(())
    }

    /// The mistake that the harness makes on `case`, and the description if that is a fault.
    fn repeats(&mut self, case: &Counterexample) -> Result<Option<(Mistake, Option<String>)>> {
        let faulted = |fault| Ok(Some((Mistake::Fault, Some(fault))));
        if let Some(legal) = case.legal {
            match self.ask(&case.board, &[Call::Check(&case.action)])?.pop() {
                Some(Answer::Legal(answer)) if answer == legal => {}
                Some(Answer::Legal(true)) => return Ok(Some((Mistake::FalseAccept, None))),
                Some(Answer::Legal(false)) => return Ok(Some((Mistake::FalseReject, None))),
                other => return faulted(fault_of(other)),
            }
            if matches!(case.mistake, Mistake::FalseAccept | Mistake::FalseReject) {
                return Ok(None);
            }
        }
        let offer = self.offer(&case.board, case.seed, true)?;
        let (proposal, list) = match (offer.proposal, offer.list.transpose()) {
            (Err(fault), _) | (_, Err(fault)) => return faulted(fault),
            (Ok(proposal), Ok(list)) => (proposal, list),
        };
        let the_move = self.move_of(&case.action);
        let times_listed =
            |list: &[String]| list.iter().filter(|action| self.move_of(action) == the_move).count();
        let repeated = match (case.mistake, list) {
            (Mistake::IllegalProposal, _) => proposal == case.action,
            (Mistake::ListedIllegal, Some(list)) => list.contains(&case.action),
            (Mistake::Unlisted, Some(list)) => times_listed(&list) == 0,
            (Mistake::ListedTwice, Some(list)) => times_listed(&list) > 1,
            _ => false,
        };
        Ok(repeated.then_some((case.mistake, None)))
    }
}

/// Answers are vetted, so one that is not of its call's type is a fault.
fn fault_of(answer: Option<Answer>) -> String {
    match answer {
        Some(Answer::Fault { fault }) => fault,
        _ => unreachable!("every call has an answer of its own type, or a fault"),
    }
}
