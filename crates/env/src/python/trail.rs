//! What a host's game was doing, read from shared memory once the host can no longer say.
//!
//! `trail.py` writes it, and describes the layout.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;

use harnesser_base::text::printable;
use itertools::Itertools;
use serde_json::Value;
use tempfile::{NamedTempFile, TempPath};

const ACTION_BYTES: usize = 256;
/// Room for the moves of any episode. Only what is written takes memory.
const BYTES: usize = 1 << 22;

pub(super) struct Trail(File);

impl Trail {
    /// The path is needed only until the host has opened it.
    pub fn new() -> io::Result<(Self, TempPath)> {
        let (file, path) = NamedTempFile::new()?.into_parts();
        file.set_len(BYTES as u64)?;
        Ok((Self(file), path))
    }

    /// For example ` on "[c]" at turn 3 with seed 7, after "[a]", "[b]"`. Empty outside an episode.
    pub fn describe(&self) -> String {
        self.read().unwrap_or_default()
    }

    fn read(&self) -> Option<String> {
        let mut bytes = vec![0; BYTES];
        self.0.read_exact_at(&mut bytes, 0).ok()?;
        let (action, rest) = bytes.split_at(ACTION_BYTES);
        let (length, route) = rest.split_first_chunk()?;
        let route = route.get(..u32::from_le_bytes(*length) as usize)?;
        let mut lines = serde_json::Deserializer::from_slice(route).into_iter::<Value>().flatten();
        let (seed, moves) = (lines.next()?, lines.collect_vec());

        let action = action[1..=usize::from(action[0])].split_first();
        let action = action.map(|(_mark, it)| Value::from(String::from_utf8_lossy(it)));
        let on = action.map(|it| format!(" on {it}")).unwrap_or_default();
        let mut text = format!("{on} at turn {} with seed {seed}", moves.len() + 1);
        if !moves.is_empty() {
            text += &format!(", after {}", moves.iter().format(", "));
        }
        Some(printable(&text))
    }
}
