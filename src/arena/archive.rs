//! Which of a folder's stored matches still count.

use std::collections::BTreeMap;

use harnesser_base::text::count;
use harnesser_base::{Result, Stop};
use harnesser_env::GameSource;
use harnesser_verify::VERDICT_VERSION;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::record::{Ending, JOURNAL, Match, Turn};
use crate::trace::{Finding, Step, Trace, TracedEpisode, Witness, text_digest};

/// The stored matches that an arena could use, by batch, with what the game did in them.
#[derive(Default)]
pub struct Archive(BTreeMap<u64, (Vec<Match>, Trace)>);

impl Archive {
    /// Keeps the match if it has one of the `keys`. Its data files count for its batch either way.
    pub fn add(&mut self, mut record: Match, keys: &FxHashSet<&str>) {
        let (matches, trace) = self.0.entry(record.batch).or_default();
        trace.files.get_or_insert_default().append(&mut record.files);
        if keys.contains(&*record.key) {
            trace.episodes.push(episode(&record));
            matches.push(record.abridged());
        }
    }

    pub fn next_batch(&self) -> u64 {
        self.0.keys().last().map_or(1, |last| last.saturating_add(1))
    }

    /// The matches that count, by key, and why any are to be played again.
    pub fn sift(
        self,
        game: &dyn GameSource,
        stop: &Stop,
    ) -> Result<(FxHashMap<String, Match>, Option<String>)> {
        let witness = Witness::new(game, stop)?;
        let (mut good, mut stale) = (FxHashMap::<String, Match>::default(), Vec::new());
        for (matches, trace) in self.0.into_values().rev() {
            if matches.iter().all(|it| good.contains_key(&it.key)) {
                continue;
            }
            let why = if matches.iter().any(|it| it.verdict_version < VERDICT_VERSION) {
                "an older version did the playing".to_owned()
            } else if let Finding::Changed(how) = witness.check(&trace)? {
                format!("the game has changed, as {how}")
            } else {
                for record in matches {
                    good.entry(record.key.clone()).or_insert(record);
                }
                continue;
            };
            stale.extend(matches.into_iter().map(|it| (it.key, why.clone())));
        }
        stale.retain(|(key, _)| !good.contains_key(key));
        let why = stale.first().map(|(_, why)| {
            let number = stale.iter().unique_by(|it| &it.0).count() as u64;
            let results = count(number, "stored result");
            format!("{results} in {JOURNAL} no longer counted, because {why}")
        });
        Ok((good, why))
    }
}

fn episode(record: &Match) -> TracedEpisode {
    let step = |turn: &Turn| Step {
        text: Some(text_digest(turn.player, &turn.seen)),
        action: Some(turn.action.clone()),
        accepted: Some(turn.refusal.is_none()),
        ..Step::default()
    };
    let rewards = (record.ending == Ending::Played).then(|| record.rewards.clone());
    TracedEpisode { seed: record.seed, steps: record.turns.iter().map(step).collect(), rewards }
}
