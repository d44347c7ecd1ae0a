//! One game of a benchmark: learning what its agents lack, and then its arena.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use harnesser_base::text::excerpt;
use harnesser_base::{Error, Progress, Result, Stop};
use harnesser_env::GameSource;
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};

use super::learning::{LEARNED, learn};
use super::outcome::Outcome;
use super::plan::{Agent, Terms};
use crate::SynthSettings;
use crate::arena::{self, ArenaSettings, Contender, Entry, JOURNAL, Method};
use crate::jobs::{self, Game, Job, Message, Package};
use crate::store::DATABASE;

/// The folder of a game's matches.
pub(super) const ARENA: &str = "arena";
/// Every agent meets it in a game for more, so `random` can be scored as the others are.
pub(super) const OPPONENT: &str = "random opponent";
const PROBLEM_CHARACTERS: usize = 400;

#[derive(Clone, Serialize, Deserialize)]
pub struct BenchJob {
    pub game: Game,
    pub out: PathBuf,
    pub agents: Vec<Agent>,
    pub terms: Terms,
}

impl Job for BenchJob {
    type Answer = Outcome;

    const COMMAND: &str = "bench-job";
    const FOLDERS: &[(&str, &str)] =
        &[("policy", DATABASE), ("verifier", DATABASE), ("filter", DATABASE), (ARENA, JOURNAL)];

    fn game(&self) -> &Game {
        &self.game
    }

    fn out(&self) -> &Path {
        &self.out
    }

    fn moved(self, game: Game, out: PathBuf) -> Self {
        Self { game, out, ..self }
    }

    fn travels(name: &str) -> bool {
        jobs::is_of_a_run(name) || name == LEARNED || arena::FILES.contains(&name)
    }

    /// Games, harnesses and models each have a limit of their own on one call.
    fn time(&self, _: bool) -> Duration {
        Duration::MAX
    }

    fn work(
        &self,
        package: Option<&Package>,
        tell: &(dyn Fn(Message<Outcome>) + Sync),
        stop: &Stop,
    ) -> Result<()> {
        let (terms, python) = (&self.terms, package.map(|package| package.python.clone()));
        let game = &*self.game.open(&terms.setup, python.clone(), stop)?;
        game.require_live("a benchmark")?;
        let mut outcome = Outcome::pending(&self.game.id);
        let on_stage = |stage| tell(Message::Stage(stage));
        let (numbers, agents): (Vec<_>, Vec<_>) =
            self.enter(game, package, &mut outcome, &on_stage, stop)?.into_iter().unzip();
        if !agents.is_empty() {
            let opponent = Contender::new(OPPONENT, Method::Random);
            let contenders = chain((game.facts().players > 1).then_some(opponent), agents);
            let contenders = contenders.collect_vec();
            let settings = ArenaSettings {
                matches: terms.matches,
                gauntlet: !terms.all_pairs && game.facts().players > 1,
                // The others have met random play already.
                spared: (contenders.iter())
                    .positions(|it| game.facts().players > 1 && matches!(it.method, Method::Random))
                    .collect(),
                second_sits_alone: true,
                hints: terms.hints,
                out: Some(self.out.join(ARENA)),
                seed: terms.seed,
                examples: terms.examples.clone(),
                threads: terms.threads,
                python,
            };
            let progress = |progress: &Progress| on_stage(progress.to_string());
            let standings = arena::arena(game, &contenders, &settings, &progress, stop)?;
            outcome.record(&standings, &contenders, &numbers);
        }
        tell(Message::Answer(outcome));
        Ok(())
    }

    fn failed(&self, error: &Error) -> Outcome {
        Outcome { problems: vec![brief(error)], ..Outcome::pending(&self.game.id) }
    }

    fn complaints(outcome: &mut Outcome) -> &mut [String] {
        &mut outcome.problems
    }
}

impl BenchJob {
    /// The agents that can play, each with its number. `outcome` is told of those that cannot.
    fn enter(
        &self,
        game: &dyn GameSource,
        package: Option<&Package>,
        outcome: &mut Outcome,
        on_stage: &dyn Fn(String),
        stop: &Stop,
    ) -> Result<Vec<(usize, Contender)>> {
        let wanted = self.agents.iter().filter_map(|agent| Some(agent.entry.wants()?.0));
        let mut harnesses = BTreeMap::new();
        for mode in wanted.unique_by(|mode| mode.to_string()) {
            let settings = SynthSettings {
                mode,
                examples: self.terms.examples.clone(),
                seed: self.terms.seed,
                time: Duration::try_from_secs_f64(self.terms.seconds).ok(),
                threads: self.terms.threads,
                python: package.map(|package| package.python.clone()),
                ..SynthSettings::default()
            };
            let on_start = || on_stage(format!("learning a {mode}"));
            let learned = learn(game, settings, &self.out.join(mode.to_string()), on_start, stop);
            stop.check()?;
            if let Some(why) = learned.as_ref().ok().and_then(|it| it.shortfall.as_ref()) {
                outcome.notes.push(format!("The {mode} that was learned falls short ({why})."));
            }
            harnesses.insert(mode.to_string(), learned);
        }

        let mut entered = Vec::new();
        for (number, Agent { entry, model }) in self.agents.iter().enumerate() {
            let entry = match entry.wants().map(|(mode, _)| (mode, &harnesses[&mode.to_string()])) {
                None => entry.clone(),
                Some((_, Ok(learned))) => {
                    Entry { source: Some(learned.source.clone()), trusted: true, ..entry.clone() }
                }
                Some((mode, Err(error))) => {
                    let (name, why) = (entry.name.as_deref().unwrap_or_default(), brief(error));
                    outcome
                        .problems
                        .push(format!("{name} did not play, for want of a {mode}: {why}"));
                    continue;
                }
            };
            let model =
                model.as_ref().zip(package).map(|(it, package)| (package.unpickle_model)(it));
            entered.push((number, entry.contender(model.transpose()?)?));
        }
        Ok(entered)
    }
}

fn brief(error: &Error) -> String {
    excerpt(&error.to_string().lines().join(" "), PROBLEM_CHARACTERS)
}
