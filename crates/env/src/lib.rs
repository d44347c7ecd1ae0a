//! Games as the engine sees them: text in, text out, and a refusal for an illegal action.
//!
//! It uses `base` and `games`, and knows nothing of harnesses.

mod blind;
mod buffer;
mod builtin;
mod crash;
mod habits;
mod hints;
mod log;
mod meter;
mod open;
mod python;
mod rollout;
mod seeds;

use std::collections::BTreeMap;
use std::path::PathBuf;

use harnesser_base::{Error, Result, Stop};
use serde::{Deserialize, Serialize};

pub use self::blind::Blind;
pub use self::buffer::Text;
pub use self::builtin::BuiltIn;
pub use self::crash::Crash;
pub use self::habits::{Habits, RefusalSignal, Refused};
pub use self::log::{Log, Row};
use self::meter::MeteredEpisode;
pub use self::meter::{Meter, Metered};
pub use self::open::{Pickled, open, open_pickled, read_game_file, split_file};
pub use self::rollout::{MatchEnd, Rollout, Sent};
pub use self::seeds::EpisodeSeeds;

/// How to set a game up. The default is the game as it comes.
#[derive(Clone, Debug, Default)]
pub struct GameSettings {
    /// The number of players, where the game leaves it open.
    pub players: Option<usize>,
    /// Arguments for the game's constructor, as `KEY` and `VALUE`.
    pub options: Vec<(String, String)>,
    /// Lines of an observation that match one of these regular expressions are hints.
    pub hide: Vec<String>,
    /// Whether to keep a Python game's move list from search, so that only verdicts have it.
    pub black_box: bool,
    /// What a refusal looks like, for a Python game that does not flag it.
    pub refused: Option<Refused>,
    /// The interpreter for Python games, unless `HARNESSER_PYTHON` names another.
    pub python: Option<PathBuf>,
    /// An interrupt here ends a call into a Python game, however slow, and the game with it.
    pub stop: Stop,
}

impl GameSettings {
    /// [`GameFacts::options`], for a game that was built with `options`.
    fn described(&self, options: impl Iterator<Item = String>) -> Vec<String> {
        let refused = self.refused.iter().map(|it| format!("--refused {}", it.name()));
        options.chain(self.hide.iter().map(|it| format!("--hide {it}"))).chain(refused).collect()
    }
}

/// A digest for each file's name, which is empty if there is no such file.
pub type DataFiles = BTreeMap<String, String>;

/// A game that can start any number of episodes, from any thread.
pub trait GameSource: Send + Sync {
    fn facts(&self) -> &GameFacts;

    /// The data files that the game has read so far, and those in `known` as they are now.
    fn data_files(&self, _known: &[String]) -> Result<DataFiles> {
        Ok(DataFiles::new())
    }

    /// A new episode, reset with `seed`.
    fn start(&self, seed: u64) -> Result<Box<dyn Environment + '_>>;

    /// The same, with each run of the game's `step` charged to `meter`. A game that may run it
    /// more than once for an action has to count for itself.
    fn start_metered<'a>(
        &'a self,
        seed: u64,
        meter: &'a Meter,
    ) -> Result<Box<dyn Environment + 'a>> {
        Ok(Box::new(MeteredEpisode { episode: self.start(seed)?, meter }))
    }

    /// How it refuses. A Python game knows that only once an episode has started.
    fn habits(&self) -> Option<Habits> {
        Some(Habits::default())
    }

    /// The log that stands in for the game, if one does.
    fn log(&self) -> Option<&Log> {
        None
    }

    /// Fails for a log, which cannot be played in `purpose`.
    fn require_live(&self, purpose: &str) -> Result<()> {
        let name = &self.facts().name;
        let refusal =
            |_| Err(Error::Usage(format!("{name} is a log, and {purpose} needs a live game")));
        self.log().map_or(Ok(()), refusal)
    }

    /// A sample of the crashes so far. No two have the same action and place in the code.
    fn crashes(&self) -> Vec<Crash> {
        Vec::new()
    }

    /// How many steps, probes and previews have crashed so far.
    fn crash_count(&self) -> u64 {
        0
    }

    /// How often `step` has run, if that is [`Metered`].
    fn calls_made(&self) -> u64 {
        0
    }
}

#[derive(Clone, Debug)]
pub struct GameFacts {
    pub name: String,
    pub players: usize,
    /// How it was set up, for people to read: `size=5`, `--hide ^Hint`.
    pub options: Vec<String>,
    /// Changes whenever the game's code or options do, which makes stored labels stale.
    pub fingerprint: String,
    /// Whether starting from a new seed takes far longer than playing an episode.
    pub deals_slowly: bool,
    /// Whether it runs in this process, where a step costs next to nothing.
    pub is_native: bool,
    /// Whether search may use its [move lists](Environment::move_list). Otherwise only verdicts do.
    pub teaches: bool,
}

/// One episode in progress.
pub trait Environment {
    /// What the player to move sees.
    fn observe(&mut self) -> Result<Observation>;

    /// Plays `action` for real. A refused action has whatever consequence the game gives it.
    fn step(&mut self, action: &str) -> Result<Step>;

    /// What the game would do with each action here. The episode is left as it was.
    fn label(&mut self, actions: &[String]) -> Result<Vec<Label>>;

    /// Whether the game would accept each action here. A crash is `false`, but is no refusal.
    fn probe(&mut self, actions: &[String]) -> Result<Vec<bool>> {
        Ok(self.label(actions)?.into_iter().map(|label| label == Label::Accepted).collect())
    }

    /// The [`Step::refusal`] that each action would get here. The episode is left as it was.
    fn refusals(&mut self, actions: &[String]) -> Result<Vec<Option<String>>> {
        actions.iter().map(|action| Ok(self.try_step(action)?.refusal)).collect()
    }

    /// Plays `action` on a fork of this position. The episode is left as it was.
    fn preview(&mut self, action: &str) -> Result<Preview>;

    /// The step of a [`preview`](Self::preview), which may cost less without the text.
    fn try_step(&mut self, action: &str) -> Result<Step> {
        Ok(self.preview(action)?.step)
    }

    /// Each player's reward, once the episode is over and if the game gives any.
    fn rewards(&mut self) -> Result<Option<Vec<f64>>> {
        Ok(None)
    }

    /// Plays on from this position, on a fork with fresh luck. The episode is left as it was.
    fn playout(&mut self, _trial: &Trial<'_>) -> Result<Playout> {
        Err(Error::Usage("this game cannot be played out on a fork".into()))
    }

    /// Every legal action, if the game can list them.
    fn move_list(&mut self) -> Result<Option<Vec<String>>> {
        Ok(None)
    }
}

#[derive(Clone, Debug)]
pub struct Observation {
    pub player: usize,
    /// The text with legal-move hints removed.
    pub text: Text,
    /// The untouched text, where that differs.
    pub hinted: Option<Text>,
}

/// The game's answer to an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    Accepted,
    Refused,
    /// The game raised by accident, or a log does not hold the action. It may be legal or not.
    Unknown,
}

impl From<bool> for Label {
    fn from(accepted: bool) -> Self {
        if accepted { Self::Accepted } else { Self::Refused }
    }
}

#[derive(Clone, Debug)]
pub struct Step {
    /// The game's reason, with hints removed, unless it accepted the action. Empty for a crash.
    pub refusal: Option<String>,
    pub done: bool,
    /// A crash ends the episode, with no rewards.
    pub crashed: bool,
}

impl Step {
    pub fn label(&self) -> Label {
        if self.crashed { Label::Unknown } else { self.refusal.is_none().into() }
    }
}

/// What to play on a fork: `line`, then a random move that is not `tried`, then any random moves.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Trial<'a> {
    /// Where the game refuses one of these, random play starts there.
    pub line: &'a [String],
    pub tried: &'a [String],
    /// What random moves are drawn from, unless the game has a move list.
    pub actions: &'a [String],
    /// The most random moves.
    pub depth: usize,
    pub seed: u64,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Playout {
    /// The move that followed the whole line, and its player.
    pub branch: Option<(usize, String)>,
    /// Absent unless the game ended, and gave any.
    pub rewards: Option<Vec<f64>>,
}

#[derive(Clone, Debug)]
pub struct Preview {
    pub step: Step,
    /// What the next player to move would see, hints removed, unless the game would be over.
    pub next: Option<Observation>,
}
