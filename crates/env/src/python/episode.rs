//! An episode of a Python game, which lives in a host process.

use std::sync::{Arc, Mutex, PoisonError};

use harnesser_base::Result;
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::PythonGame;
use super::host::Host;
use crate::hints::Transcript;
use crate::{Crash, Environment, Label, Meter, Observation, Playout, Preview, Step, Trial};

/// A player's text: all of it, or what has been appended since that player last saw it.
#[derive(Deserialize)]
struct News {
    player: usize,
    appended: bool,
    text: String,
    /// The game's list, which comes with a real step to spare a round trip.
    moves: Vec<String>,
}

#[derive(Deserialize)]
struct StepReply {
    refusal: Option<String>,
    /// Absent once the episode is over.
    news: Option<News>,
}

/// The reply to a request that has put actions to the game.
#[derive(Deserialize)]
struct Tried<T> {
    answer: T,
    #[serde(default)]
    crashes: Vec<Crashed>,
}

#[derive(Deserialize)]
struct Crashed {
    /// Among the request's actions.
    index: usize,
    site: String,
    error: String,
    traceback: String,
    seed: u64,
    history: Vec<String>,
}

#[derive(Serialize)]
struct Probes<'a> {
    episode: u64,
    actions: &'a [String],
}

pub(super) struct HostedEpisode<'a> {
    game: &'a PythonGame,
    host: Arc<Mutex<Host>>,
    meter: Option<&'a Meter>,
    id: u64,
    player: usize,
    transcripts: FxHashMap<usize, Transcript>,
    moves: Vec<String>,
}

impl<'a> HostedEpisode<'a> {
    pub fn start(
        game: &'a PythonGame,
        host: Arc<Mutex<Host>>,
        meter: Option<&'a Meter>,
        id: u64,
        seed: u64,
        habits: &Value,
    ) -> Result<Self> {
        let request = json!({ "episode": id, "seed": seed, "habits": habits });
        let (news, transcripts) =
            (game.call(&host, meter, "start", request)?, FxHashMap::default());
        let mut episode = Self { game, host, meter, id, player: 0, transcripts, moves: Vec::new() };
        episode.take_in(news);
        Ok(episode)
    }

    fn call<T: DeserializeOwned>(&self, name: &str, arguments: impl Serialize) -> Result<T> {
        self.game.call(&self.host, self.meter, name, arguments)
    }

    /// Logs the crashes among `actions`, and gives their indices.
    fn log(&self, crashes: Vec<Crashed>, actions: &[impl AsRef<str>]) -> Vec<usize> {
        let log = |Crashed { index, site, error, traceback, seed, history }| {
            let (action, turn) = (actions[index].as_ref().to_owned(), history.len() + 1);
            self.game
                .crash_log()
                .add(site, Crash { action, error, traceback, seed, turn, history });
            index
        };
        crashes.into_iter().map(log).collect()
    }

    fn play(&self, request: &str, action: &str) -> Result<(Step, Option<News>)> {
        let Tried { answer: StepReply { refusal, news }, crashes } =
            self.call(request, json!({ "episode": self.id, "action": action }))?;
        let crashed = !self.log(crashes, &[action]).is_empty();
        let refusal = refusal.map(|reason| self.game.hints.strip(&reason));
        Ok((Step { refusal, done: news.is_none(), crashed }, news))
    }

    fn take_in(&mut self, news: News) {
        let before = self.transcripts.remove(&news.player);
        self.transcripts.insert(news.player, self.updated(before, &news));
        (self.player, self.moves) = (news.player, news.moves);
    }

    fn updated(&self, before: Option<Transcript>, news: &News) -> Transcript {
        let mut transcript = before.filter(|_| news.appended).unwrap_or_default();
        transcript.append(&news.text, &self.game.hints);
        transcript
    }
}

impl Environment for HostedEpisode<'_> {
    fn observe(&mut self) -> Result<Observation> {
        Ok(self.transcripts[&self.player].observation(self.player))
    }

    fn step(&mut self, action: &str) -> Result<Step> {
        let (step, news) = self.play("step", action)?;
        match news {
            Some(news) => self.take_in(news),
            None => self.moves.clear(),
        }
        Ok(step)
    }

    fn label(&mut self, actions: &[String]) -> Result<Vec<Label>> {
        let mut labels = vec![Label::Refused; actions.len()];
        if !actions.is_empty() {
            let Tried::<Vec<usize>> { answer, crashes } =
                self.call("label", Probes { episode: self.id, actions })?;
            answer.into_iter().for_each(|index| labels[index] = Label::Accepted);
            self.log(crashes, actions).into_iter().for_each(|index| labels[index] = Label::Unknown);
        }
        Ok(labels)
    }

    fn refusals(&mut self, actions: &[String]) -> Result<Vec<Option<String>>> {
        let Tried::<Vec<Option<String>>> { answer: reasons, crashes } =
            self.call("refusals", Probes { episode: self.id, actions })?;
        self.log(crashes, actions);
        Ok(reasons.into_iter().map(|it| it.map(|reason| self.game.hints.strip(&reason))).collect())
    }

    fn preview(&mut self, action: &str) -> Result<Preview> {
        let (step, news) = self.play("preview", action)?;
        let next = news.map(|news| {
            let before = self.transcripts.get(&news.player).cloned();
            self.updated(before, &news).observation(news.player)
        });
        Ok(Preview { step, next })
    }

    fn rewards(&mut self) -> Result<Option<Vec<f64>>> {
        self.call("rewards", json!({ "episode": self.id }))
    }

    fn playout(&mut self, trial: &Trial<'_>) -> Result<Playout> {
        self.call("playout", json!({ "episode": self.id, "trial": trial }))
    }

    fn move_list(&mut self) -> Result<Option<Vec<String>>> {
        Ok(self.game.lists.then(|| self.moves.clone()))
    }
}

impl Drop for HostedEpisode<'_> {
    fn drop(&mut self) {
        self.host.lock().unwrap_or_else(PoisonError::into_inner).forget(self.id);
    }
}
