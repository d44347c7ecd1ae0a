//! Recording the trace that is stored with a verdict.

use std::time::{Duration, Instant};

use harnesser_base::seed::{self, Rng};
use harnesser_base::{Error, Result, Stop};
use harnesser_env::{Environment, EpisodeSeeds, GameSource, Rollout};
use harnesser_grammar::{ActionSpace, JUNK};
use harnesser_sandbox::{Code, Harness, Sandbox};
use itertools::{Itertools, chain};
use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::job::Job;
use crate::search::{Node, Phase, Tree};
use crate::store::{Run, Store};
use crate::trace::{Seen, Step, Trace, TracedEpisode};

const POSITIONS: usize = 400;
const EPISODE_STEPS: usize = 150;
/// Probes of each kind at a position: the harness's moves, near misses, and random actions.
const PROBES: usize = 4;
const MOST_TIME: Duration = Duration::from_secs(10);

impl Job<'_> {
    /// Stores what the game does and reads now, for a later command to check it against.
    pub fn record_trace(
        &self,
        (store, run): &(Store, Run),
        tree: &Tree,
        space: &ActionSpace,
        sandbox: &Sandbox,
    ) -> Result<()> {
        let Self { game, settings, stop, .. } = *self;
        let node = tree.chosen().map(|node| &tree.nodes()[node]);
        let needs_rewards = node.and_then(|it| it.verdict.as_ref()?.rewards).is_some();
        let stop = self.budget().enter(Phase::WHOLE, &stop.by(Instant::now() + MOST_TIME));
        let (recorder, mut episodes) =
            (Recorder { game, space, sandbox, seed: settings.seed, needs_rewards }, Vec::new());
        stop.unless_cut(recorder.record(
            node.map(|node| self.code_of(node)),
            &mut episodes,
            &stop,
        ))?;
        episodes.retain(|episode| !episode.steps.is_empty());
        // An empty trace would vouch for any game.
        if episodes.is_empty() && tree.exact().is_some() {
            return Ok(());
        }
        let known = store.database.trace(run)?.and_then(|it| it.files).unwrap_or_default();
        let files = Some(game.data_files(&known.into_keys().collect_vec())?);
        store.database.record_trace(run, &Trace { episodes, files, habits: game.habits() })
    }

    pub fn code_of<'n>(&self, node: &'n Node) -> Code<'n> {
        let trusted = node.origin.author.trusted || self.settings.trusted;
        Code { source: &node.candidate.code, trusted }
    }
}

struct Recorder<'a> {
    game: &'a dyn GameSource,
    space: &'a ActionSpace,
    sandbox: &'a Sandbox,
    seed: u64,
    /// Whether the verdict rests on rewards. Otherwise the game is never asked for any.
    needs_rewards: bool,
}

impl Recorder<'_> {
    /// Plays moves that `code` offers, or that probing finds.
    fn record(
        &self,
        code: Option<Code<'_>>,
        episodes: &mut Vec<TracedEpisode>,
        stop: &Stop,
    ) -> Result<()> {
        let mut harness = code.map_or(Ok(None), |code| unless_faulty(self.sandbox.load(code)))?;
        let mut seeds = EpisodeSeeds::new(self.game, seed::derive(self.seed, "trace", 0), true);
        let rng = &mut seed::rng(self.seed, "trace", 1);
        let mut left = POSITIONS;
        while left > 0 && !stop.is_due() {
            let seed = seeds.next_seed();
            let (rollout, mut seen) = (Rollout::start(self.game, seed)?, Seen::default());
            let TracedEpisode { steps, rewards, .. } =
                episodes.push_mut(TracedEpisode { seed, steps: Vec::new(), rewards: None });
            // Each answer is noted at once, so that a recording that is cut short keeps its steps.
            let mut pending = None;
            let mut settle = |pending: Option<Step>, rollout: &Rollout<'_>| {
                let accepted = Some(!rollout.has_failed());
                steps.extend(pending.map(|step| Step { accepted, ..step }));
            };
            let mut played = rollout.play(left.min(EPISODE_STEPS), |rollout| {
                settle(pending.take(), rollout);
                if rollout.has_failed() || stop.is_due() {
                    return Ok(None);
                }
                let step = self.look(&mut *rollout.env, &mut seen, &mut harness, rng)?;
                let legal = step.probes.iter().filter(|it| it.1 && it.0 != JUNK).collect_vec();
                let action = Some(legal.choose(rng).map_or(JUNK, |it| &it.0).to_owned());
                Ok(pending.insert(Step { action, ..step }).action.clone())
            })?;
            settle(pending, &played);
            let is_rewarded = played.is_over() && self.needs_rewards;
            *rewards = if is_rewarded { played.env.rewards()? } else { None };
            left -= steps.len();
        }
        stop.check()
    }

    fn look(
        &self,
        env: &mut dyn Environment,
        seen: &mut Seen,
        harness: &mut Option<Harness>,
        rng: &mut Rng,
    ) -> Result<Step> {
        let observation = env.observe()?;
        let offered = match harness {
            // A policy may think long over a proposal.
            Some(it) if it.has_legal_actions() => it.legal_actions(&observation.text),
            Some(it) => it.propose_action(&observation.text, rng.random()).map(|it| vec![it]),
            None => Ok(Vec::new()),
        };
        let offered = unless_faulty(offered)?;
        // Each further fault could cost a timeout.
        harness.take_if(|_| offered.is_none());
        let offered = offered.unwrap_or_default();
        let moves = offered.choose_multiple(rng, PROBES).cloned().collect_vec();
        let near = moves.iter().cycle().take(PROBES).filter_map(|it| self.space.near_miss(it, rng));
        let near = near.collect_vec();
        let drawn = (0..PROBES).filter_map(|_| self.space.sample(rng));
        let actions = chain!(moves, near, drawn, [JUNK.to_owned()]).unique().collect_vec();
        let labels = env.probe(&actions)?;
        Ok(Step {
            text: Some(seen.gain(observation.player, &observation.text)),
            probes: actions.into_iter().zip(labels).collect(),
            ..Step::default()
        })
    }
}

fn unless_faulty<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Harness(_)) => Ok(None),
        other => other.map(Some),
    }
}
