//! Matches as they are kept: one line of JSON each, appended as they end.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::sandbox::Memo;
use crate::store::{Folder, cannot_write};
use crate::{Error, Result};

pub const JOURNAL: &str = "matches.jsonl";
const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub format: u32,
    /// A digest of the game, the deal and who sat where. A match is never played twice.
    pub key: String,
    pub game: String,
    /// The game's own seed.
    pub seed: u64,
    /// These two go by seat.
    pub agents: Vec<String>,
    pub rewards: Vec<f64>,
    pub ending: Ending,
    pub turns: Vec<Turn>,
    /// By seat, what the agents that have a memory wrote to it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub memos: BTreeMap<usize, Vec<Memo>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Played,
    /// It ended on an action that was refused, or on a player who had no move.
    Forfeit,
    /// The game went on too long, crashed or gave no rewards, so nobody gets any.
    Unfinished,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    pub player: usize,
    /// What the observation gained since this player's last turn, or all of it if it was rewritten.
    pub seen: String,
    pub action: String,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
    /// Whether the game crashed on the action.
    #[serde(skip_serializing_if = "is_default")]
    pub crashed: bool,
    /// Why the harness gave no action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
    /// What a harnessed model said, at each try.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replies: Vec<String>,
    /// How often a model was asked for the move.
    #[serde(skip_serializing_if = "is_default")]
    pub tries: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub tokens: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub fallback: bool,
    /// Whether a baseline found no legal action, and so sent nonsense.
    #[serde(skip_serializing_if = "is_default")]
    pub stuck: bool,
}

impl Turn {
    pub fn is_illegal(&self) -> bool {
        self.refusal.is_some() && !self.stuck
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Match {
    pub fn new(key: &str, game: &str, seed: u64, agents: Vec<String>) -> Self {
        let (key, game, rewards) = (key.to_owned(), game.to_owned(), vec![0.0; agents.len()]);
        Self {
            format: FORMAT,
            key,
            game,
            seed,
            agents,
            rewards,
            ending: Ending::Unfinished,
            turns: Vec::new(),
            memos: BTreeMap::new(),
        }
    }

    /// Only what the standings and the memories need, since transcripts are most of a match.
    pub fn abridged(mut self) -> Self {
        for turn in &mut self.turns {
            (turn.seen, turn.action, turn.replies) = Default::default();
        }
        self
    }
}

pub struct Journal {
    pub folder: Folder,
    file: File,
}

impl Journal {
    /// Takes the folder, and gives the matches that it holds, by key.
    pub fn open(path: &Path) -> Result<(Self, FxHashMap<String, Match>)> {
        let folder = Folder::claim(path, JOURNAL)?;
        let path = folder.file(JOURNAL);
        let failed = |error| cannot_write(&path, &error);
        let file =
            File::options().create(true).read(true).append(true).open(&path).map_err(failed)?;
        let (mut lines, mut line, mut known) =
            (BufReader::new(&file), Vec::new(), FxHashMap::default());
        while lines.read_until(b'\n', &mut line).map_err(failed)? > 0 {
            // A line that a crash cut short is passed over, and its match is played again.
            if !line.ends_with(b"\n") {
                (&file).write_all(b"\n").map_err(failed)?;
            }
            let value: serde_json::Value = serde_json::from_slice(&line).unwrap_or_default();
            if value["format"].as_u64() > Some(FORMAT.into()) {
                let path = path.display();
                return Err(Error::Store(format!(
                    "{path} is from a newer Harnesser: upgrade, or pass another --out"
                )));
            }
            known.extend(Match::deserialize(value).ok().map(|it| (it.key.clone(), it.abridged())));
            line.clear();
        }
        Ok((Self { folder, file }, known))
    }

    pub fn path(&self) -> PathBuf {
        self.folder.file(JOURNAL)
    }

    pub fn append(&mut self, played: &Match) -> Result<()> {
        let line = serde_json::to_string(played).expect("a match is plain data") + "\n";
        self.file.write_all(line.as_bytes()).map_err(|error| cannot_write(&self.path(), &error))
    }
}
