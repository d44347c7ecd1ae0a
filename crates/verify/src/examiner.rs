//! Putting questions to a harness and marking its answers against the game's.

use std::time::Duration;

use harnesser_base::seed::Rng;
use harnesser_base::{Result, Stop};
use harnesser_env::Text;
use harnesser_grammar::ActionSpace;
use harnesser_sandbox::{Answer, Call, Harness, Question};
use rustc_hash::FxHashSet;

use crate::excuse::{Excuse, Excuses};
use crate::findings::Findings;
use crate::position::{Origin, Position};
use crate::{Counterexample, Mistake, Scorer};

/// The longest that calls may take on average: a verdict makes over 100,000 of them.
const PACE: Duration = Duration::from_millis(50);
const POLICY_PACE: Duration = Duration::from_millis(500);
/// How many actions far outside the usual ranges the checker is asked about with each list.
const FAR_OUT: usize = 4;

/// What a harness volunteers about one text.
pub(crate) struct Offer {
    pub board: Text,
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

pub(crate) struct Examiner<'a> {
    harness: Harness,
    space: &'a ActionSpace,
    excuses: Excuses<'a>,
    stop: &'a Stop,
    pub findings: Findings,
    pub lost_workers: u32,
    /// Whether, since this was last taken, the harness was let off for a spelling that is not listed.
    pub has_excused: bool,
}

impl<'a> Examiner<'a> {
    pub fn new(scorer: &Scorer<'a>, code: &str, stop: &'a Stop) -> Self {
        let (harness, space) = (Harness::new(scorer.sandbox, code, Some(PACE)), scorer.space);
        let excuses = Excuses::new(scorer.game, space);
        Self {
            harness,
            space,
            excuses,
            stop,
            findings: Findings::default(),
            lost_workers: 0,
            has_excused: false,
        }
    }

    /// For a policy, which is called less and may think for longer.
    pub fn patient(scorer: &Scorer<'a>, code: &str, stop: &'a Stop) -> Self {
        let harness = Harness::new(scorer.sandbox, code, Some(POLICY_PACE));
        Self { harness, ..Self::new(scorer, "", stop) }
    }

    pub fn finish(self) -> Findings {
        self.findings
    }

    fn ask(&mut self, board: &Text, calls: &[Call<'_>]) -> Result<Vec<Answer>> {
        self.ask_each(&calls.iter().map(|&call| (board, call)).collect::<Vec<_>>())
    }

    fn ask_each(&mut self, questions: &[Question<'_>]) -> Result<Vec<Answer>> {
        let answers = self.harness.run(questions, self.stop)?;
        self.findings.tally.candidate_seconds += answers.seconds;
        self.lost_workers += u32::from(answers.lost_worker);
        Ok(answers.answers)
    }

    /// Asks for a proposal, and if `with_list` for `legal_actions` where the harness has it.
    pub fn offer(&mut self, board: &Text, seed: Option<u64>, with_list: bool) -> Result<Offer> {
        let (calls, lost_before) = ([Call::Propose(seed), Call::List], self.lost_workers);
        // Only a loaded harness is known to list.
        let lists = self.harness.has_legal_actions();
        let mut answers = self.ask(board, &calls[..1 + usize::from(with_list && lists)])?;
        if with_list
            && !lists
            && self.harness.has_legal_actions()
            && self.lost_workers == lost_before
        {
            answers.extend(self.ask(board, &calls[1..])?);
        }
        let mut answers = answers.into_iter();
        let proposal = proposal_in(answers.next());
        let list = answers.next().map(|answer| match answer {
            Answer::Listed(actions) => Ok(actions),
            other => Err(fault_of(Some(other))),
        });
        Ok(Offer { board: board.clone(), hinted: false, proposal, list })
    }

    /// A proposal for each board, in one round trip. After a lost worker, the rest are left out.
    pub fn offers(&mut self, boards: &[&Text], mut seed: Option<u64>) -> Result<Vec<Offer>> {
        let questions: Vec<_> = boards.iter().map(|&it| (it, Call::Propose(seed.take()))).collect();
        let offer = |(&board, answer): (&&Text, Answer)| Offer {
            board: board.clone(),
            hinted: false,
            proposal: proposal_in(Some(answer)),
            list: None,
        };
        Ok(boards.iter().zip(self.ask_each(&questions)?).map(offer).collect())
    }

    /// Whether the proposal, which `position` has labelled, was legal.
    pub fn mark_proposal(&mut self, position: &mut Position<'_>, offer: &Offer) -> Result<bool> {
        match &offer.proposal {
            Ok(action) if position.accepts(action) => return Ok(true),
            Ok(action) if position.crashes_on(action) => {
                self.findings.crashing.get_or_insert_with(|| action.clone());
                return Ok(true);
            }
            Ok(action) => self.report(position, offer, Mistake::IllegalProposal, action, "")?,
            Err(fault) => self.report_fault(position, offer, "", fault)?,
        }
        Ok(false)
    }

    /// Puts to the checker the probes that are for it, and then moves that the game lists. Playing a
    /// move costs far more than refusing one, so of those only the disputed are probed and counted.
    pub fn mark_checker(
        &mut self,
        position: &mut Position<'_>,
        offer: &Offer,
        suggested: &[String],
    ) -> Result<()> {
        let asked = position.probes.iter().filter(|probe| probe.for_checker);
        let actions = asked.clone().map(|probe| &probe.action).chain(suggested);
        let calls: Vec<_> = actions.map(|action| Call::Check(action)).collect();
        let (mut answers, mut wrong) = (self.ask(&offer.board, &calls)?.into_iter(), Vec::new());
        for (probe, answer) in asked.zip(answers.by_ref()) {
            match answer {
                Answer::Legal(answer) if answer == probe.legal && !probe.crashed => {
                    self.count_probe(answer)
                }
                _ => wrong.push((probe.action.clone(), answer)),
            }
        }
        let disputed =
            suggested.iter().zip(answers).filter(|it| !matches!(it.1, Answer::Legal(true)));
        let labelled = wrong.len();
        wrong.extend(disputed.map(|(action, answer)| (action.clone(), answer)));
        position
            .probe(wrong[labelled..].iter().map(|it| (it.0.clone(), Origin::Privileged, false)))?;
        wrong
            .into_iter()
            .try_for_each(|(action, answer)| self.mark(position, offer, &action, answer))
    }

    fn count_probe(&mut self, legal: bool) {
        let tally = &mut self.findings.tally;
        *if legal { &mut tally.accepted_probes } else { &mut tally.refused_probes } += 1;
    }

    fn mark(
        &mut self,
        position: &mut Position<'_>,
        offer: &Offer,
        action: &str,
        answer: Answer,
    ) -> Result<()> {
        let is_mutant = position.get(action).is_some_and(|probe| probe.origin == Origin::Mutated);
        if is_mutant && position.crashes_on(action) {
            position.confirm(action)?;
        }
        let legal = position.accepts(action);
        match answer {
            Answer::Legal(allows) if position.crashes_on(action) => {
                self.findings.crashing =
                    self.findings.crashing.take().or(allows.then(|| action.into()));
                return Ok(());
            }
            Answer::Legal(false) if legal => match self.excuses.find(position, action)? {
                None => {}
                Some(Excuse::Batch) => return Ok(()),
                Some(Excuse::Listed(listed)) => {
                    self.has_excused = true;
                    return self.mark_instead(position, offer, listed, Origin::Privileged);
                }
                Some(Excuse::Respells(known))
                    if position
                        .get(&known)
                        .is_some_and(|it| it.for_checker && it.origin != Origin::Mutated) =>
                {
                    return Ok(());
                }
                // The harness answers for the usual spelling instead.
                Some(Excuse::Respells(known)) => {
                    let known = self.space.canonical(&known).unwrap_or(known);
                    return self.mark_instead(position, offer, known, Origin::Drawn);
                }
            },
            _ => {}
        }
        if is_mutant && !position.confirm(action)? {
            return self.mark(position, offer, action, answer);
        }
        self.count_probe(legal);
        match answer {
            Answer::Legal(answer) if answer == legal => Ok(()),
            Answer::Legal(true) => {
                self.findings.tally.false_accepts += 1;
                self.report(position, offer, Mistake::FalseAccept, action, "")
            }
            Answer::Legal(false) => {
                self.findings.tally.false_rejects += 1;
                self.report(position, offer, Mistake::FalseReject, action, "")
            }
            other => self.report_fault(position, offer, action, &fault_of(Some(other))),
        }
    }

    fn mark_instead(
        &mut self,
        position: &mut Position<'_>,
        offer: &Offer,
        action: String,
        origin: Origin,
    ) -> Result<()> {
        position.probe([(action.clone(), origin, false)])?;
        let answer = self.ask(&offer.board, &[Call::Check(&action)])?.pop();
        answer.map_or(Ok(()), |answer| self.mark(position, offer, &action, answer))
    }

    /// Probes those actions past the list's largest numbers that the checker allows. No draw would
    /// reach them. A list that stops short agrees with every other probe, and so does a rule that
    /// fits the usual ranges by a coincidence that recurs outside them.
    pub fn look_past_list(
        &mut self,
        position: &mut Position<'_>,
        offer: &Offer,
        rng: &mut Rng,
    ) -> Result<()> {
        let mut past = self.space.just_past(offer.listed());
        if offer.list.is_some() && !offer.hinted {
            past.extend((0..FAR_OUT).filter_map(|_| self.space.far_out(rng)));
        }
        if past.is_empty() {
            return Ok(());
        }
        let calls: Vec<_> = past.iter().map(|action| Call::Check(action)).collect();
        let answers = self.ask(&offer.board, &calls)?;
        let origin = if offer.hinted { Origin::Privileged } else { Origin::Drawn };
        let allowed = past.iter().zip(answers).filter(|it| !matches!(it.1, Answer::Legal(false)));
        position.probe(allowed.map(|(action, _)| (action.clone(), origin, true)))
    }

    /// `position` has labelled the listed actions, or a sample of a long list.
    pub fn mark_list(&mut self, position: &mut Position<'_>, offer: &Offer) -> Result<()> {
        let list = match &offer.list {
            None => return Ok(()),
            Some(Err(fault)) => return self.report_fault(position, offer, "", fault),
            Some(Ok(list)) => list,
        };
        let mut wrong = Vec::new();
        let mut moves = FxHashSet::default();
        for action in list {
            if position.get(action).is_some_and(|probe| !probe.legal && !probe.crashed) {
                wrong.push((Mistake::ListedIllegal, action.clone()));
            } else if !moves.insert(self.move_of(action)) {
                wrong.push((Mistake::ListedTwice, action.clone()));
            }
        }
        if !position.accepts_anything() {
            let legal = position.probes.iter().filter(|it| it.legal && !moves.contains(&it.action));
            for action in legal.map(|probe| probe.action.clone()).collect::<Vec<_>>() {
                if moves.insert(self.move_of(&action))
                    && !self.excuses.is_listed(position, &action, list)?
                {
                    wrong.push((Mistake::Unlisted, action));
                }
            }
        }
        self.findings.tally.list_errors += u64::from(!wrong.is_empty());
        wrong.iter().try_for_each(|(kind, action)| self.report(position, offer, *kind, action, ""))
    }

    /// One name for all spellings of a move, as far as they can be told.
    fn move_of(&self, action: &str) -> String {
        self.space.identity(action).unwrap_or_else(|| action.trim().to_owned())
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
        let legal = probe.filter(|probe| !probe.crashed).map(|probe| probe.legal);
        self.findings.blind_mistakes += u64::from(!privileged);
        if self.findings.wants(mistake, privileged, &offer.board, action) {
            let feedback = if legal == Some(false) && mistake != Mistake::Fault {
                position.env.try_step(action)?.refusal.unwrap_or_default()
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
        let offer = self.offer(&case.board, Some(case.seed), true)?;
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

fn proposal_in(answer: Option<Answer>) -> Result<String, String> {
    match answer {
        Some(Answer::Text(action)) => Ok(action),
        other => Err(fault_of(other)),
    }
}

/// Answers are vetted, so one that is not of its call's type is a fault.
fn fault_of(answer: Option<Answer>) -> String {
    match answer {
        Some(Answer::Fault { fault, .. }) => fault,
        _ => unreachable!("every call has an answer of its own type, or a fault"),
    }
}
