//! Reading a log line by line, and keeping each action and each stretch of history once.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use harnesser_base::{Error, Result, Stop};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::{Deserializer, Value};
use sha2::{Digest, Sha256};

use super::Position;
use super::lines::{Entry, entries};
use crate::Text;
use crate::buffer::AppendBuffer;
use crate::hints::Hints;

const LONGEST_LINE: u64 = 64 << 20;
/// How many histories are kept open for later rows to go on from.
const OPEN_HISTORIES: usize = 8;

pub(super) struct Reader<'a> {
    name: &'a str,
    hints: &'a Hints,
    actions: FxHashMap<String, u32>,
    episodes: FxHashMap<Option<String>, u32>,
    /// The latest last.
    histories: Vec<AppendBuffer>,
    positions: Vec<Position>,
    digest: Sha256,
}

impl<'a> Reader<'a> {
    pub fn new(name: &'a str, hints: &'a Hints) -> Self {
        let (actions, episodes, histories, positions, digest) = Default::default();
        Self { name, hints, actions, episodes, histories, positions, digest }
    }

    /// The actions, the positions, and a digest of them that is the same however they were saved.
    pub fn read(
        mut self,
        source: impl Read,
        stop: &Stop,
    ) -> Result<(Vec<String>, Vec<Position>, String)> {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let (mut source, mut line) = (BufReader::with_capacity(1 << 16, decoded), String::new());
        for number in 1.. {
            stop.check()?;
            line.clear();
            let taken = match source.by_ref().take(LONGEST_LINE).read_line(&mut line) {
                Ok(0) => break,
                Ok(length) if length as u64 == LONGEST_LINE => {
                    Err(format!("it is past the limit of {} MiB", LONGEST_LINE >> 20))
                }
                Ok(_) => self.take_line(number, &line),
                Err(error) if error.kind() == ErrorKind::InvalidData => {
                    Err("it is not UTF-8 text: save the file again with that encoding".into())
                }
                Err(error) => Err(error.to_string()),
            };
            taken.map_err(|why| Error::Usage(format!("{}, line {number}: {why}", self.name)))?;
        }
        let actions = self.actions.into_iter().sorted_by_key(|it| it.1).map(|it| it.0).collect();
        Ok((actions, self.positions, format!("{:x}", self.digest.finalize())))
    }

    fn take_line(&mut self, number: u64, line: &str) -> Result<(), String> {
        // Files that were joined keep a byte-order mark each.
        for value in
            Deserializer::from_str(line.trim_start_matches('\u{feff}')).into_iter::<Value>()
        {
            let value = value.map_err(|error| match error.is_eof() {
                true => "it ends in the middle of a row, and a log has one whole row on each line"
                    .into(),
                false => format!("it is not JSON, from column {}", error.column()),
            })?;
            entries(value)?.into_iter().for_each(|entry| self.take(number, entry));
        }
        Ok(())
    }

    fn take(&mut self, line: u64, entry: Entry) {
        let Entry { episode, player, text, labels, is_complete } = entry;
        // A finished game has an empty list, and nothing to ask a harness about.
        if labels.is_empty() {
            return;
        }
        let episode = place_in(&mut self.episodes, episode);
        self.digest.update(format!("{episode} {player} {is_complete} {labels:?} {}", text.len()));
        self.digest.update(&text);
        let (mut legal, mut refused) = (Vec::new(), Vec::new());
        for (action, is_legal) in labels {
            if is_legal { &mut legal } else { &mut refused }
                .push(place_in(&mut self.actions, action));
        }
        let text = self.hints.strip(&text);
        // Rows that contradict each other stay apart, so that both count.
        let is_same = |last: &&mut Position| {
            (last.episode, last.player, &*last.text) == (episode, player, &*text)
                && (last.is_complete, is_complete) == (false, false)
                && !legal.iter().any(|it| last.refused.contains(it))
                && !refused.iter().any(|it| last.legal.contains(it))
        };
        if let Some(last) = self.positions.last_mut().filter(is_same) {
            for (known, new) in [(&mut last.legal, legal), (&mut last.refused, refused)] {
                *known = known.iter().copied().chain(new).unique().collect();
            }
        } else {
            let (text, legal) = (self.shared(&text), legal.into_iter().unique().collect());
            self.positions.push(Position {
                line,
                episode,
                player,
                text,
                legal,
                refused,
                is_complete,
            });
        }
    }

    fn shared(&mut self, text: &str) -> Text {
        let earlier = self.histories.iter().rposition(|it| text.starts_with(&*it.text()));
        let mut history = earlier.map_or_else(
            || AppendBuffer::with_capacity(text.len()),
            |at| self.histories.remove(at),
        );
        history.push(&text[history.text().len()..]);
        self.histories.drain(..self.histories.len().saturating_sub(OPEN_HISTORIES));
        self.histories.push_mut(history).text()
    }
}

fn place_in<T: Eq + std::hash::Hash>(places: &mut FxHashMap<T, u32>, key: T) -> u32 {
    let next = places.len() as u32;
    *places.entry(key).or_insert(next)
}
