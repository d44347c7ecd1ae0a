//! What a game once did on known seeds and actions. Replaying that shows whether it is still the
//! game on which a result was earned, which its code alone cannot.

use std::thread;

use harnesser_base::text::{digest, excerpt};
use harnesser_base::{Result, Stop};
use harnesser_env::{DataFiles, GameSource, Habits, Rollout, Text};
use harnesser_verify::Counterexample;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The most steps that one check replays.
const MOST_STEPS: usize = 5_000;
/// A game repeats if it agrees with itself at this many positions, or in so many replays.
const AMPLE_POSITIONS: usize = 400;
const MOST_REPLAYS: usize = 24;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Trace {
    pub episodes: Vec<TracedEpisode>,
    /// What the game had read, if that was recorded.
    pub files: Option<DataFiles>,
    pub habits: Option<Habits>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TracedEpisode {
    pub seed: u64,
    pub steps: Vec<Step>,
    pub rewards: Option<Vec<f64>>,
}

/// One position. What is absent was not recorded, and is not compared.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Step {
    /// The [`text_digest`] of what the player's text, with or without hints, has gained.
    pub text: Option<String>,
    /// Actions, and whether the game would accept each.
    pub probes: Vec<(String, bool)>,
    /// What was played, and whether the game accepted it.
    pub action: Option<String>,
    pub accepted: Option<bool>,
}

#[derive(Debug, PartialEq)]
pub enum Finding {
    Same,
    /// How the game differs, in the user's terms.
    Changed(String),
    /// The game's seeds do not repeat. Its data files are as they were.
    Unrepeatable,
    /// The calls or the time ran out in the replay. Its data files are as they were.
    Unaffordable,
}

/// Each player's latest text.
#[derive(Default)]
pub struct Seen(FxHashMap<usize, Text>);

impl Seen {
    /// The digest of what `text` adds to the player's last, or of all of it if it was rewritten.
    pub fn gain(&mut self, player: usize, text: &Text) -> String {
        let known = self.0.insert(player, text.clone()).unwrap_or_default();
        text_digest(player, text.strip_prefix(&*known).unwrap_or(text))
    }
}

pub fn text_digest(player: usize, text: &str) -> String {
    digest(&format!("{player} {text}"))[..16].to_owned()
}

/// What the live game made of an episode's actions.
#[derive(PartialEq)]
struct Replay {
    answers: Vec<Answer>,
    rewards: Option<Vec<f64>>,
}

#[derive(Default, PartialEq)]
struct Answer {
    texts: Vec<String>,
    labels: Vec<bool>,
    accepted: Option<bool>,
}

impl Trace {
    /// The labels in `bank`, for a run that has no trace of its own.
    pub fn of_counterexamples(bank: &[Counterexample]) -> Self {
        let episode = |case: &Counterexample| {
            let played = |action: &String| Step { action: Some(action.clone()), ..Step::default() };
            let last = Step {
                text: Some(text_digest(case.player, &case.board)),
                probes: vec![(case.action.clone(), case.legal?)],
                ..Step::default()
            };
            let steps = case.history.iter().map(played).chain([last]).collect();
            Some(TracedEpisode { seed: case.seed, steps, rewards: None })
        };
        Self { episodes: bank.iter().filter_map(episode).collect(), ..Self::default() }
    }
}

/// The live game, ready to be checked against traces.
pub struct Witness<'a> {
    game: &'a dyn GameSource,
    /// What it read as it was opened, which depends on no trace.
    opening: DataFiles,
    stop: &'a Stop,
}

impl<'a> Witness<'a> {
    pub fn new(game: &'a dyn GameSource, stop: &'a Stop) -> Result<Self> {
        Ok(Self { game, opening: game.data_files(&[])?, stop })
    }

    /// Looks at the data files, and replays the episodes, or an even sample if they are many.
    pub fn check(&self, trace: &Trace) -> Result<Finding> {
        let Self { game, stop, .. } = *self;
        let steps: usize = trace.episodes.iter().map(|episode| episode.steps.len()).sum();
        let sample = trace.episodes.iter().step_by(steps / MOST_STEPS + 1).collect_vec();
        let replay = || -> Result<Vec<Replay>> {
            sample.iter().map(|episode| episode.replay(game, stop)).collect()
        };
        let live = stop.unless_cut(replay())?;
        if let Some(name) = trace.files.as_ref().map_or(Ok(None), |it| self.changed_file(it))? {
            let name = excerpt(&name, 200);
            return Ok(Finding::Changed(format!("its data file {name} is not as it was")));
        }
        let Some(live) = live else { return Ok(Finding::Unaffordable) };
        let mut pairs = sample.iter().zip(&live);
        let Some(how) = pairs.find_map(|(episode, live)| episode.difference(live)) else {
            let name = trace.files.as_ref().and_then(|files| self.new_file(files));
            let how = name.map(|name| format!("it now reads {}", excerpt(name, 200)));
            return Ok(how.map_or(Finding::Same, Finding::Changed));
        };

        // While an episode is open here, another thread gets another of the game's processes. So
        // luck that is drawn once for each process is not taken for a change.
        let _open = stop.unless_cut(game.start(sample[0].seed))?;
        let positions = sample.iter().flat_map(|it| &it.steps).filter(|it| it.text.is_some());
        for _ in 0..AMPLE_POSITIONS.div_ceil(positions.count().max(1)).min(MOST_REPLAYS) {
            let again = thread::scope(|scope| scope.spawn(replay).join());
            match stop.unless_cut(again.expect("a replay does not panic"))? {
                Some(again) if again == live => {}
                Some(_) => return Ok(Finding::Unrepeatable),
                None => return Ok(Finding::Unaffordable),
            }
        }
        Ok(Finding::Changed(how))
    }

    /// A file that is gone has only moved, if the game reads the same contents elsewhere.
    fn changed_file(&self, then: &DataFiles) -> Result<Option<String>> {
        let now = self.game.data_files(&then.keys().cloned().collect_vec())?;
        let changed = then.iter().find(|&(name, digest)| match now.get(name) {
            Some(own) if own.is_empty() => !now.values().contains(digest),
            own => own.is_some_and(|own| own != digest),
        });
        Ok(changed.map(|(name, _)| name.clone()))
    }

    fn new_file(&self, then: &DataFiles) -> Option<&String> {
        let is_new = |digest: &String| !digest.is_empty() && !then.values().contains(digest);
        self.opening.iter().find(|(_, digest)| is_new(digest)).map(|(name, _)| name)
    }
}

impl TracedEpisode {
    fn replay(&self, game: &dyn GameSource, stop: &Stop) -> Result<Replay> {
        let (mut plain, mut hinted, mut answers) = (Seen::default(), Seen::default(), Vec::new());
        let mut played = Rollout::start(game, self.seed)?.play(
            self.steps.len(),
            |Rollout { env, .. }| {
                stop.check()?;
                let step = &self.steps[answers.len()];
                let mut answer = Answer::default();
                if step.text.is_some() {
                    let it = env.observe()?;
                    let whole = it.hinted.as_ref().unwrap_or(&it.text);
                    answer.texts =
                        vec![plain.gain(it.player, &it.text), hinted.gain(it.player, whole)];
                }
                answer.labels =
                    env.probe(&step.probes.iter().map(|it| it.0.clone()).collect_vec())?;
                answers.push(answer);
                Ok(step.action.clone())
            },
        )?;
        for (answer, step) in answers.iter_mut().zip(&played.steps) {
            answer.accepted = Some(step.refusal.is_none());
        }
        let is_rewarded = played.is_over() && self.rewards.is_some();
        let rewards = if is_rewarded { played.env.rewards()? } else { None };
        Ok(Replay { answers, rewards })
    }

    fn difference(&self, live: &Replay) -> Option<String> {
        let seed = self.seed;
        for (at, step) in self.steps.iter().enumerate() {
            let how = match live.answers.get(at) {
                Some(answer) => step.difference(answer),
                None => Some("it is already over".to_owned()),
            };
            if let Some(how) = how {
                return Some(format!("{how} at step {} of seed {seed}", at + 1));
            }
        }
        (live.rewards != self.rewards).then(|| format!("it ends differently on seed {seed}"))
    }
}

impl Step {
    fn difference(&self, live: &Answer) -> Option<String> {
        if self.text.as_ref().is_some_and(|text| !live.texts.contains(text)) {
            return Some("it shows other text".to_owned());
        }
        let probed = self.probes.iter().zip(&live.labels).map(|(it, &now)| ((&it.0, it.1), now));
        let played = self.action.as_ref().zip(self.accepted).zip(live.accepted);
        let ((action, _), accepts) = probed.chain(played).find(|((_, then), now)| then != now)?;
        let verb = if accepts { "accepts" } else { "refuses" };
        Some(format!("it now {verb} `{}`", excerpt(action, 80)))
    }
}
