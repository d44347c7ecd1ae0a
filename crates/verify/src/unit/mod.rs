//! One unit of work: a fixed number of steps, played and examined with one worker.

mod listed;

use std::iter::repeat_n;

use harnesser_base::seed::{self, Rng};
use harnesser_base::{Error, Result, Stop};
use harnesser_env::{EpisodeSeeds, Rollout, Text};
use harnesser_grammar::{ActionSpace, JUNK, tokens};
use rand::Rng as _;
use rand::seq::{IndexedRandom, IteratorRandom};
use rustc_hash::FxHashMap;

use crate::census::Census;
use crate::examiner::{Examiner, Offer};
use crate::findings::Findings;
use crate::fuzzer::Fuzzer;
use crate::player::{Player, Turn};
use crate::position::{Origin, Position};
use crate::privileged::KnownMoves;
use crate::prober::{Hunt, Prober};
use crate::steering::{EpisodeStyle, Move, RolloutPolicy, Steering};
use crate::trail::Trail;
use crate::{Counterexample, Mistake, Scorer, Task, Until};

/// `legal_actions` is examined at one position in this many.
const LIST_EVERY: u32 = 5;
/// The game plays every listed action, so lists longer than this are examined less often.
const LONG_LIST: u32 = 40;
/// The game labels this many actions of a list, and the checker is asked about this many.
const LISTED_FOR_GAME: usize = 500;
const LISTED_FOR_CHECKER: usize = 4;
/// A unit that fails fast ends after mistakes at this many positions.
const MOST_BAD_POSITIONS: u32 = 24;
/// One question in this many steps is asked again after its episode and at the end, to expose
/// state kept between calls.
const RECALL_EVERY: u32 = 32;

/// After a census, one episode in this many is still probed, for what a position's text hides and
/// for what play adds to it.
const PROBE_EVERY: u32 = 10;

/// Which positions a unit probes.
#[derive(Clone, Copy)]
pub(crate) enum Scope<'a> {
    /// Those that it plays through.
    Sample,
    /// The same, noting how often they recur.
    Pilot,
    /// Each position of the game, in full.
    Census,
    /// Mostly those that a census has missed.
    Beyond(&'a Census),
}

#[derive(Clone, Copy)]
pub(crate) struct Plan<'a> {
    pub scope: Scope<'a>,
    pub seed: u64,
    pub steps: u64,
    /// The steps of the whole measurement up to this unit's end, and in all.
    pub milestone: (u64, u64),
    pub probes_per_step: u64,
    /// At how many of the steps to probe every action.
    pub sweeps: u64,
    pub is_verdict: bool,
    pub until: Until,
    /// Whether to test only the proposals, as for a checker that is known to be wrong.
    pub proposals_only: bool,
    /// The only deal to play, over and over, and the only seat to examine.
    pub task: Option<Task>,
}

/// Ordered so that the greatest among several units describes the whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ending {
    Complete,
    /// Cut short because the harness had clearly failed.
    Failed,
    OutOfBudget,
    /// Cut short because the harness kept hanging or dying.
    Lost,
}

struct EpisodeState<'a> {
    style: EpisodeStyle,
    /// The accepted actions, without any prose.
    played: Vec<String>,
    trail: Trail<'a>,
    known_moves: KnownMoves,
    /// What each player saw last.
    texts: FxHashMap<usize, Text>,
}

impl<'a> EpisodeState<'a> {
    fn new(space: &'a ActionSpace, style: EpisodeStyle) -> Self {
        let (played, known_moves, texts) = Default::default();
        Self { style, played, trail: Trail::new(space), known_moves, texts }
    }
}

/// All of a list that is not too long, and else its ends and a random share.
fn sample_of<'a>(list: &'a [String], rng: &mut Rng) -> impl Iterator<Item = &'a String> + use<'a> {
    let is_long = list.len() > LISTED_FOR_GAME;
    let share = list.choose_multiple(rng, if is_long { LISTED_FOR_GAME } else { 0 });
    list.iter().take(if is_long { 1 } else { list.len() }).chain(list.last()).chain(share)
}

pub(crate) struct Unit<'a> {
    scorer: &'a Scorer<'a>,
    plan: &'a Plan<'a>,
    stop: &'a Stop,
    examiner: Examiner<'a>,
    prober: Prober<'a>,
    fuzzer: Fuzzer,
    steering: Steering<'a>,
    /// Takes the seats that are not examined.
    stand_in: Option<Player<'a>>,
    rng: Rng,
    /// A stream of its own, so that withholding the move list and hints changes nothing else.
    privileged_rng: Rng,
    far_rng: Rng,
    bad_positions: u32,
    last_list_length: u32,
    recalled: Vec<Counterexample>,
}

impl<'a> Unit<'a> {
    pub fn new(scorer: &'a Scorer<'a>, plan: &'a Plan<'a>, code: &str, stop: &'a Stop) -> Self {
        Self {
            scorer,
            plan,
            stop,
            examiner: Examiner::new(scorer, code, stop),
            prober: Prober::new(scorer),
            fuzzer: Fuzzer::new(plan.seed),
            steering: Steering::new(scorer.space),
            stand_in: plan.task.map(|_| Player::new(scorer)),
            rng: seed::rng(plan.seed, "blind", 0),
            privileged_rng: seed::rng(plan.seed, "privileged", 0),
            far_rng: seed::rng(plan.seed, "far out", 0),
            bad_positions: 0,
            last_list_length: 0,
            recalled: Vec::new(),
        }
    }

    /// Gives up as soon as `is_needed` says that the result will not be used.
    pub fn run(mut self, is_needed: &dyn Fn() -> bool) -> Result<(Findings, Ending)> {
        let ending = match self.play(is_needed) {
            Err(Error::Interrupted) => Ending::OutOfBudget,
            other => other?,
        };
        Ok((self.examiner.finish(), ending))
    }

    fn play(&mut self, is_needed: &dyn Fn() -> bool) -> Result<Ending> {
        let mut episodes =
            EpisodeSeeds::new(self.scorer.game, self.plan.seed, self.plan.is_verdict);
        let mut replays = self.plan.task.map(|task| repeat_n(task.seed, self.plan.steps as usize));
        while self.ending(is_needed).is_none()
            && let Some(seed) =
                replays.as_mut().map_or_else(|| Some(episodes.next_seed()), Iterator::next)
        {
            let known = self.recalled.len();
            self.play_episode(seed, is_needed)?;
            if self.ending(is_needed).is_none() {
                self.examiner.replay(&self.recalled[known..])?;
            }
        }
        let ending = self.ending(is_needed).unwrap_or(Ending::Complete);
        if ending == Ending::Complete {
            self.examiner.replay(&self.recalled)?;
        }
        Ok(ending)
    }

    fn ending(&self, is_needed: &dyn Fn() -> bool) -> Option<Ending> {
        let fails_fast = self.plan.until == Until::Mistake;
        let spare_workers = u32::from(!fails_fast);
        if self.examiner.lost_workers > spare_workers {
            Some(Ending::Lost)
        } else if self.examiner.findings.tally.steps >= self.plan.steps {
            Some(Ending::Complete)
        } else if !is_needed() || fails_fast && self.bad_positions >= MOST_BAD_POSITIONS {
            Some(Ending::Failed)
        } else {
            self.stop.is_due().then_some(Ending::OutOfBudget)
        }
    }

    fn play_episode(&mut self, seed: u64, is_needed: &dyn Fn() -> bool) -> Result<()> {
        let mut rollout = Rollout::start(self.scorer.game, seed)?;
        let mut episode = EpisodeState::new(self.scorer.space, EpisodeStyle::draw(&mut self.rng));
        let longest = episode.style.longest;
        if let Scope::Beyond(census) = self.plan.scope
            && !self.examiner.findings.has_strayed
            && !self.rng.random_ratio(1, PROBE_EVERY)
        {
            rollout = self.retrace(rollout, census, longest, is_needed)?;
            if !self.examiner.findings.has_strayed {
                return Ok(());
            }
            episode.played.clone_from(&rollout.history);
        }
        self.examiner.findings.tally.episodes += u64::from(rollout.history.is_empty());
        let played = rollout.play(longest, |rollout| {
            if self.ending(is_needed).is_some() {
                return Ok(None);
            }
            let mut position = Position::of(rollout)?;
            let player = position.observation.player;
            if matches!(self.plan.scope, Scope::Pilot) && episode.style.is_plain() {
                let (seen, opening) = (&position.observation, position.history.is_empty());
                let before = episode.texts.insert(player, seen.text.clone());
                self.examiner.findings.sightings.add(
                    seen,
                    before.as_ref(),
                    opening.then_some(seed),
                );
            }
            let is_examined = self.plan.task.is_none_or(|task| task.seat == player);
            let chosen = match self.stand_in.as_mut().filter(|_| !is_examined) {
                None => self.visit(&mut position, &mut episode)?,
                Some(stand_in) => match stand_in.at_random(&mut position, &mut self.rng)? {
                    Turn::Move(text) => Some(Move { action: Some(text.clone()), text }),
                    _ => None,
                },
            };
            if let Some(action) = chosen.as_ref().and_then(|it| it.action.clone()) {
                episode.trail.record(player, &action);
                episode.played.push(action);
            }
            Ok(chosen.map(|it| it.text))
        })?;
        // A list vouches for a move without playing it.
        if played.steps.last().is_some_and(|step| step.crashed) {
            let findings = &mut self.examiner.findings;
            findings.crashing = findings.crashing.take().or(played.history.last().cloned());
        }
        Ok(())
    }

    /// Examines the harness at `position`, and chooses the move that leads on from it.
    fn visit(
        &mut self,
        position: &mut Position<'_>,
        episode: &mut EpisodeState<'_>,
    ) -> Result<Option<Move>> {
        let (lost_before, mistakes_before) =
            (self.examiner.lost_workers, self.examiner.findings.blind_mistakes);
        let list_every = LIST_EVERY.max(LIST_EVERY * self.last_list_length / LONG_LIST);
        // The hinted text gets the same luck, and must not change that of later steps.
        let seed =
            Some(self.rng.random()).filter(|_| position.history.is_empty() || episode.style.hinted);
        let with_list = matches!(self.plan.scope, Scope::Census)
            || self.rng.random_ratio(1, list_every) && !self.plan.proposals_only;
        let offer = self.examiner.offer(&position.observation.text, seed, with_list)?;
        if offer.list.is_some() {
            self.last_list_length = offer.listed().len() as u32;
        }
        let proposal = offer.proposal.as_ref().ok();
        let hunt = self.probe_blind(position, episode, &offer)?;
        if !self.plan.proposals_only {
            self.fuzzer.probe(position, &self.prober, hunt == Hunt::Exhausted)?;
        }
        let mut suggested = Vec::new();
        if self.plan.is_verdict && !self.scorer.game.facts().teaches {
            let label_all = offer.list.is_some() || hunt == Hunt::Exhausted;
            let rng = &mut self.privileged_rng;
            suggested = episode.known_moves.suggest(position, label_all, rng)?;
        }
        // Some games get stuck instead of ending. No proposal could be legal there.
        if hunt == Hunt::Exhausted && !position.probes.iter().any(|probe| probe.legal) {
            self.examiner.lost_workers = lost_before;
            return Ok(None);
        }

        let mut is_legal = self.mark(position, &offer, &suggested, lost_before)?;
        if let Some(hinted) = position.observation.hinted.clone()
            && self.plan.is_verdict
            && episode.style.hinted
            && self.examiner.lost_workers == lost_before
        {
            let offer = Offer { hinted: true, ..self.examiner.offer(&hinted, seed, with_list)? };
            let offered =
                offer.proposal.iter().chain(sample_of(offer.listed(), &mut self.privileged_rng));
            position.probe(offered.map(|action| (action.clone(), Origin::Privileged, false)))?;
            is_legal &= self.mark(position, &offer, &suggested, lost_before)?;
        }
        let findings = &mut self.examiner.findings;
        findings.tally.steps += 1;
        findings.tally.illegal_proposals += u64::from(!is_legal);
        let erred = findings.blind_mistakes > mistakes_before;
        self.bad_positions += u32::from(erred);
        let agreed = !std::mem::take(&mut self.examiner.has_excused) && !erred;
        if self.rng.random_ratio(1, RECALL_EVERY) && agreed && !self.plan.proposals_only {
            self.recall(position);
        }
        self.note_verbs(position);
        self.prober.learn(position);
        self.steering.choose(position, episode.style, proposal, &episode.played, &mut self.rng)
    }

    /// Labels the harness's offer and the scorer's own draws, and hunts if none is legal.
    fn probe_blind(
        &mut self,
        position: &mut Position<'_>,
        episode: &mut EpisodeState<'_>,
        offer: &Offer,
    ) -> Result<Hunt> {
        let (plan, rng, findings) = (self.plan, &mut self.rng, &mut self.examiner.findings);
        let proposal = offer.proposal.as_ref().ok();
        let (count, player) = (plan.probes_per_step as usize, position.observation.player);
        let mut drawn =
            self.prober.draw(count, &position.observation, &episode.played, proposal, rng);
        let edges = (offer.proposal.iter().chain(offer.listed().choose_multiple(rng, 2)))
            .filter_map(|action| episode.trail.further(action));
        let edges = edges.chain(episode.trail.replies(player, rng));
        drawn.extend(edges.map(|action| (action, Origin::Drawn)));
        let teaches = self.scorer.game.facts().teaches;
        let taught =
            if teaches { position.env.move_list()?.unwrap_or_default() } else { Vec::new() };
        if teaches {
            let fresh = episode.known_moves.fresh(player, &taught, rng);
            drawn.extend(fresh.into_iter().map(|action| (action, Origin::Drawn)));
        }

        // Selection sampling: exactly the planned number of sweeps, at random steps.
        let sweeps = matches!(plan.scope, Scope::Census)
            || rng.random_range(0..plan.steps - findings.tally.steps)
                < plan.sweeps - findings.tally.full_positions;
        let swept = self.scorer.every_action.iter().take_while(|_| sweeps);
        let repeats = episode.style.policy == RolloutPolicy::Repetitive;
        let repeated = episode.played.iter().rev().take(if repeats { 2 } else { 0 });

        let checked = offer.listed().choose_multiple(rng, LISTED_FOR_CHECKER);
        let tries = (proposal.into_iter().chain(checked))
            .map(|action| (action.clone(), Origin::Offered, true))
            .chain(swept.chain(repeated).map(|action| (action.clone(), Origin::Drawn, true)))
            .chain(drawn.into_iter().map(|(action, origin)| (action, origin, true)))
            .chain(
                sample_of(offer.listed(), rng)
                    .map(|action| (action.clone(), Origin::Offered, false)),
            )
            .chain(taught.into_iter().map(|action| (action, Origin::Drawn, false)));
        // Nonsense goes first, where its refusal leaves the game's copy good for the next action.
        let nonsense = (JUNK.to_owned(), Origin::Drawn, true);
        position.probe(std::iter::once(nonsense).chain(tries))?;

        let is_own = |action: &str| proposal.is_none_or(|proposal| proposal != action);
        let found_own = |position: &Position<'_>| {
            position.probes.iter().any(|probe| probe.legal && is_own(&probe.action))
        };
        let mut hunt = Hunt::Found;
        if !position.probes.iter().any(|probe| probe.legal) {
            hunt = self.prober.hunt(position, true, |_| true, rng)?;
        } else if episode.style.policy != RolloutPolicy::Proposal && !found_own(position) {
            self.prober.hunt(position, false, is_own, rng)?;
        }
        findings.found_own_move |= found_own(position);
        findings.tally.full_positions += u64::from(sweeps);
        Ok(hunt)
    }

    /// Whether the proposal was legal. Asks nothing more of a harness that has lost its worker.
    fn mark(
        &mut self,
        position: &mut Position<'_>,
        offer: &Offer,
        suggested: &[String],
        lost_before: u32,
    ) -> Result<bool> {
        if self.examiner.lost_workers == lost_before {
            self.examiner.look_past_list(position, offer, &mut self.far_rng)?;
        }
        if !self.plan.proposals_only && self.examiner.lost_workers == lost_before {
            self.examiner.mark_checker(position, offer, suggested)?;
        }
        self.examiner.mark_list(position, offer)?;
        self.examiner.mark_proposal(position, offer)
    }

    fn note_verbs(&mut self, position: &Position<'_>) {
        for (_, verb) in self.scorer.space.unmet_forms().filter(|_| !position.accepts_anything()) {
            let mut legal =
                position.probes.iter().filter(|it| it.legal && it.origin != Origin::Mutated);
            if legal.any(|probe| tokens(&probe.action).any(|token| token == verb)) {
                self.examiner.findings.verbs_met.insert(verb.to_owned());
            }
        }
    }

    /// Notes a question that the checker has just got right.
    fn recall(&mut self, position: &Position<'_>) {
        let asked = position
            .blind()
            .filter(|it| it.for_checker && it.legal && it.origin != Origin::Mutated);
        self.recalled.extend(asked.choose_stable(&mut self.rng).map(|probe| Counterexample {
            mistake: Mistake::FalseReject,
            board: position.observation.text.clone(),
            player: position.observation.player,
            action: probe.action.clone(),
            legal: Some(true),
            feedback: "an earlier call with the same arguments gave True".to_owned(),
            seed: position.seed,
            history: position.history.to_vec(),
            privileged: false,
        }));
    }
}
