//! Matches as they are kept: one line of JSON each, appended as they end.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use harnesser_base::text::digest;
use harnesser_base::{Error, Result};
use harnesser_env::DataFiles;
use harnesser_sandbox::Memo;
use harnesser_verify::VERDICT_VERSION;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::archive::Archive;
use crate::play::Miss;
use crate::store::{Folder, cannot_write};

pub const JOURNAL: &str = "matches.jsonl";
const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub format: u32,
    /// A digest of the game, the deal and who sat where.
    pub key: String,
    #[serde(default)]
    pub verdict_version: u32,
    /// The same for the matches that one command played, which count or go stale together.
    #[serde(default)]
    pub batch: u64,
    /// The data files that the game has read since the batch's previous match.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub files: DataFiles,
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
    /// A digest of what was seen and played, once the match is [abridged](Self::abridged).
    #[serde(skip)]
    pub course: String,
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
    /// Which of the two that is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_appended: Option<bool>,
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
    /// Why each of those that failed did.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub misses: Vec<Miss>,
    /// The reason that the harness gave the model for each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub tokens: u64,
    /// How many of those the model wrote.
    #[serde(skip_serializing_if = "is_default")]
    pub output_tokens: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub fallback: bool,
    /// Whether a filter's model could not be held to the legal moves.
    #[serde(skip_serializing_if = "is_default")]
    pub unconstrained: bool,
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
            verdict_version: VERDICT_VERSION,
            batch: 0,
            files: DataFiles::new(),
            game,
            seed,
            agents,
            rewards,
            ending: Ending::Unfinished,
            turns: Vec::new(),
            memos: BTreeMap::new(),
            course: String::new(),
        }
    }

    /// Only what the standings and the memories need, since transcripts are most of a match.
    pub fn abridged(mut self) -> Self {
        let course: Vec<_> = self.turns.iter().map(|it| (&it.seen, &it.action)).collect();
        self.course = digest(&serde_json::json!([course, self.rewards]).to_string());
        for turn in &mut self.turns {
            (turn.seen, turn.action, turn.replies, turn.reasons) = Default::default();
        }
        self
    }
}

pub struct Journal {
    pub folder: Folder,
    file: File,
    batch: u64,
    /// Those that this batch has noted.
    files: DataFiles,
}

impl Journal {
    /// Takes the folder, and gives the matches that it holds with any of these keys.
    pub fn open(path: &Path, keys: &FxHashSet<&str>) -> Result<(Self, Archive)> {
        let folder = Folder::claim(path, JOURNAL)?;
        let path = folder.file(JOURNAL);
        let failed = |error| cannot_write(&path, &error);
        let open =
            || File::options().create(true).read(true).append(true).open(&path).map_err(failed);
        let (mut lines, mut line) = (BufReader::new(open()?), Vec::new());
        let (mut archive, mut is_torn) = (Archive::default(), false);
        while lines.read_until(b'\n', &mut line).map_err(failed)? > 0 {
            let value: serde_json::Value = serde_json::from_slice(&line).unwrap_or_default();
            is_torn |= !line.ends_with(b"\n") || value.is_null() && is_cut(&line);
            if value["format"].as_u64() > Some(FORMAT.into()) {
                let path = path.display();
                return Err(Error::Store(format!(
                    "{path} is from a newer Harnesser: upgrade, or pass another --out"
                )));
            }
            Match::deserialize(value).into_iter().for_each(|it| archive.add(it, keys));
            line.clear();
        }
        // A line that a crash cut short goes, and its match is played again.
        if is_torn {
            let bytes = folder.read(JOURNAL)?.unwrap_or_default();
            let whole = bytes.split(|&byte| byte == b'\n').filter(|line| !is_cut(line));
            folder.write(
                JOURNAL,
                whole.flat_map(|line| [line, b"\n"]).collect::<Vec<_>>().concat(),
            )?;
        }
        let file = open()?;
        Ok((Self { folder, file, batch: archive.next_batch(), files: DataFiles::new() }, archive))
    }

    pub fn path(&self) -> PathBuf {
        self.folder.file(JOURNAL)
    }

    /// `files` are all that the game has read so far.
    pub fn append(&mut self, played: &mut Match, files: &DataFiles) -> Result<()> {
        (played.batch, played.files) = (self.batch, files.clone());
        played.files.retain(|name, it| self.files.insert(name.clone(), it.clone()).is_none());
        let line = serde_json::to_string(played).expect("a match is plain data") + "\n";
        let length = self.file.metadata().map(|file| file.len());
        self.file.write_all(line.as_bytes()).map_err(|error| {
            length.and_then(|length| self.file.set_len(length)).ok();
            cannot_write(&self.path(), &error)
        })
    }
}

/// Whether it is only the start of a line of JSON. A power cut can pad that with zeros.
fn is_cut(line: &[u8]) -> bool {
    let end = line.iter().rposition(|byte| !b"\0\r\n".contains(byte)).map_or(0, |last| last + 1);
    serde_json::from_slice::<serde::de::IgnoredAny>(&line[..end]).is_err_and(|error| error.is_eof())
}
