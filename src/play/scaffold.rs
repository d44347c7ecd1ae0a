//! The optional parts of a harness that serve a playing model: text, settings, tools and a memory.

use std::ops::RangeInclusive;
use std::sync::Mutex;

use harnesser_base::text::abridge;
use harnesser_base::{Error, Result};
use harnesser_sandbox::{Harness, Memo, ScaffoldCall};
use serde::{Deserialize, Serialize};

use super::referee::lock;

/// In characters, for a memory's read, a tool's result and each text. The rest is cut off.
const LONGEST_TEXT: usize = 3_000;
const MOST_TOOLS: usize = 8;
const TRIES: RangeInclusive<u32> = 1..=10;

/// What a harness says of itself.
#[derive(Deserialize)]
struct Parts {
    instructions: String,
    reminder: String,
    settings: serde_json::Value,
    /// The name and the docstring of each.
    tools: Vec<(String, String)>,
    remembers: bool,
}

/// `AGENT_SETTINGS`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    pub tries: Option<u32>,
    pub list_moves: bool,
    /// Whether the model is first asked for a plan, in a call of its own.
    pub plan: bool,
    /// How much of the observation's end is shown, beside the episode's opening.
    window: Option<usize>,
}

/// What a scaffold adds to one move. The default adds nothing.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Briefing {
    #[serde(skip)]
    pub(super) settings: Settings,
    /// What the model is shown in place of the whole observation.
    #[serde(skip)]
    pub(super) view: Option<String>,
    /// What the game has shown since the last move.
    #[serde(skip)]
    pub(super) news: String,
    instructions: String,
    reminder: String,
    tools: Vec<ToolResult>,
    memory: String,
}

#[derive(Clone, Debug, Serialize)]
struct ToolResult {
    name: String,
    description: String,
    result: String,
}

/// One agent's use of a harness, through any number of episodes.
///
/// Its tools and its memory run in a confined worker of their own, so that the harness's other
/// functions keep no state, and agents that share a harness share no memory.
pub struct Scaffold {
    harness: Harness,
    parts: Parts,
    settings: Settings,
    /// All that the memory has been told, from which a new worker's is rebuilt.
    memos: Vec<Memo>,
    /// How many of them the worker has.
    told: usize,
    episodes: u64,
    episode: Option<EpisodeSoFar>,
}

struct EpisodeSoFar {
    /// The length of its first observation, which has the rules.
    opening: usize,
    observation: String,
    /// Whether the last observation went on from the one before.
    grows: bool,
    action: Option<String>,
}

impl Scaffold {
    /// Fails if a part has the wrong form.
    pub fn of(harness: &Mutex<Harness>) -> Result<Self> {
        let (mut harness, wrong) = (lock(harness), |why: String| Error::Harness(why.into()));
        let parts: Parts = serde_json::from_str(
            &harness.ask_scaffold("", &ScaffoldCall::Describe(()))?,
        )
        .map_err(|error| wrong(format!("the harness's AGENT_ names cannot be read: {error}")))?;
        let settings = Settings::deserialize(&parts.settings)
            .map_err(|error| wrong(format!("AGENT_SETTINGS cannot be used: {error}")))?;
        if settings.tries.is_some_and(|tries| !TRIES.contains(&tries)) {
            let (least, most) = TRIES.into_inner();
            return Err(wrong(format!("AGENT_SETTINGS must have from {least} to {most} tries")));
        } else if settings.list_moves && !harness.has_legal_actions() {
            return Err(wrong("AGENT_SETTINGS has list_moves, which needs legal_actions".into()));
        } else if parts.tools.len() > MOST_TOOLS {
            return Err(wrong(format!("AGENT_TOOLS may hold at most {MOST_TOOLS} functions")));
        }
        let (memos, told, episodes, episode) = Default::default();
        Ok(Self { harness: harness.twin(), parts, settings, memos, told, episodes, episode })
    }

    pub fn remembers(&self) -> bool {
        self.parts.remembers
    }

    /// Tells the memory what is new in `observation`, reads it, and runs the tools.
    pub fn brief(&mut self, observation: &str) -> Result<Briefing> {
        let (opening, news) = self.observe(observation)?;
        let memory = if self.remembers() {
            self.ask(observation, &ScaffoldCall::Read(()))?
        } else {
            String::new()
        };
        let mut tools = Vec::new();
        for (index, (name, description)) in self.parts.tools.clone().iter().enumerate() {
            let result = self.ask(observation, &ScaffoldCall::Tool(index))?;
            tools.push(ToolResult { name: clip(name), description: clip(description), result });
        }
        Ok(Briefing {
            settings: self.settings,
            view: self.settings.window.map(|window| abridge(observation, opening, window)),
            news: news.to_owned(),
            instructions: clip(&self.parts.instructions),
            reminder: clip(&self.parts.reminder),
            tools,
            memory,
        })
    }

    /// The action that answered the last briefing.
    pub fn played(&mut self, action: &str) {
        self.episode.iter_mut().for_each(|episode| episode.action = Some(action.to_owned()));
    }

    /// The next observation starts a new episode.
    pub fn end_episode(&mut self, reward: Option<f64>) -> Result<()> {
        let Some(EpisodeSoFar { action, .. }) = self.episode.take() else { return Ok(()) };
        self.episodes += 1;
        self.write(Memo { episode: self.episodes - 1, action, seen: String::new(), reward })
    }

    pub(crate) fn memos(&self) -> &[Memo] {
        &self.memos
    }

    /// Takes in what the same agent was told in another process.
    pub(crate) fn recall(&mut self, memos: &[Memo]) {
        self.memos.extend_from_slice(memos);
        self.episodes = self.memos.last().map_or(0, |memo| memo.episode + 1);
    }

    /// Gives the length of the episode's opening, and what is new.
    fn observe<'o>(&mut self, observation: &'o str) -> Result<(usize, &'o str)> {
        let goes_on = |episode: &EpisodeSoFar| observation.starts_with(&episode.observation);
        if self.episode.as_ref().is_some_and(|episode| episode.grows && !goes_on(episode)) {
            self.end_episode(None)?;
        }
        let (opening, grows, action, seen) = match self.episode.take() {
            Some(it) => (it.opening, goes_on(&it), it.action, news(&it.observation, observation)),
            None => (observation.len(), false, None, observation),
        };
        let memo = Memo { episode: self.episodes, action, seen: seen.to_owned(), reward: None };
        self.episode =
            Some(EpisodeSoFar { opening, observation: observation.into(), grows, action: None });
        self.write(memo).map(|()| (opening, seen))
    }

    /// A memo on which `write` fails is dropped, so that it does not fail every later call too.
    fn write(&mut self, memo: Memo) -> Result<()> {
        if self.remembers() {
            self.ask("", &ScaffoldCall::Write(&memo))?;
            self.memos.push(memo);
            self.told += 1;
        }
        Ok(())
    }

    fn ask(&mut self, board: &str, call: &ScaffoldCall<'_>) -> Result<String> {
        if !self.harness.keeps_worker() {
            self.told = 0;
        }
        while let Some(memo) = self.memos.get(self.told) {
            self.told += 1;
            self.harness.ask_scaffold("", &ScaffoldCall::Write(memo))?;
        }
        self.harness.ask_scaffold(board, call).map(|text| clip(&text))
    }
}

fn clip(text: &str) -> String {
    text.trim().chars().take(LONGEST_TEXT).collect()
}

/// What `new` has after all of `old` or, if it was rewritten, after the lines that they share.
fn news<'t>(old: &str, new: &'t str) -> &'t str {
    let pairs = old.split_inclusive('\n').zip(new.split_inclusive('\n'));
    let shared: usize = pairs.take_while(|(a, b)| a == b).map(|(line, _)| line.len()).sum();
    new.strip_prefix(old).unwrap_or(&new[shared..])
}
