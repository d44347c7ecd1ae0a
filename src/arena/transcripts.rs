//! The matches behind an arena's last standings, read back for the page.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;

use harnesser_base::text::{printable, uncoloured};
use harnesser_base::{Error, Result};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::record::{Match, Turn};
use super::standings::Played;
use crate::report::Transcripts;

/// By key, the batch of each match that counts and what its agents are called now.
pub(super) const COUNTED: &str = "counted.json";
type Counted = BTreeMap<String, (u64, Vec<String>)>;

/// For all the matches on a page, so that a browser opens it quickly.
const MOST_BYTES: usize = 30 << 20;

pub(super) fn counted(names: &[String], outcomes: &[Played<'_>]) -> String {
    let entry = |Played { spec, record }: &Played<'_>| {
        let agents = spec.seats.iter().map(|&seat| names[seat].clone()).collect();
        (record.key.clone(), (record.batch, agents))
    };
    json!(outcomes.iter().map(entry).collect::<Counted>()).to_string()
}

/// The matches in `journal` that count, for a page that shows so many `games`. A folder that does
/// not say which count gives them all.
pub(crate) fn transcripts(journal: &Path, game: &str, games: usize) -> Result<Transcripts> {
    let unreadable = |error| Error::Store(format!("cannot read {}: {error}", journal.display()));
    let counted = fs::read(journal.with_file_name(COUNTED)).ok();
    let counted: Option<Counted> = counted.and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let (mut lines, mut shown, mut left_out) = (Lines::default(), Vec::new(), 0);
    let (mut bytes, room) = (0, MOST_BYTES / games);
    for line in BufReader::new(File::open(journal).map_err(unreadable)?).split(b'\n') {
        let Ok(record) = serde_json::from_slice::<Match>(&line.map_err(unreadable)?) else {
            continue;
        };
        let agents = match counted.as_ref().map(|counted| counted.get(&record.key)) {
            None => &record.agents,
            Some(Some((batch, agents))) if *batch == record.batch => agents,
            Some(_) => continue,
        };
        // The last third of the room is kept for what a reader most often looks for.
        let has_illegal = record.turns.iter().any(Turn::is_illegal);
        if bytes + lines.bytes > if has_illegal { room } else { room / 3 * 2 } {
            left_out += 1;
            continue;
        }
        let Match { seed, rewards, ending, turns, .. } = &record;
        let json = json!({
            // JavaScript's numbers cannot hold every seed.
            "seed": seed.to_string(),
            "agents": agents.iter().map(|name| printable(name)).collect_vec(),
            "rewards": rewards,
            "ending": ending,
            "turns": turns.iter().map(|turn| lines.turn(turn)).collect_vec(),
        });
        bytes += shown.push_mut(json.to_string()).len();
    }
    let (game, lines, shown) = (json!(printable(game)), json!(lines.texts), shown.join(","));
    Ok(Transcripts::of_json(&format!(
        r#"{{"game":{game},"left_out":{left_out},"lines":{lines},"matches":[{shown}]}}"#
    )))
}

/// Boards repeat most of their lines, so each line is kept once and known by its number.
#[derive(Default)]
struct Lines {
    numbers: FxHashMap<String, usize>,
    texts: Vec<String>,
    bytes: usize,
}

impl Lines {
    fn number(&mut self, line: &str) -> usize {
        if let Some(&number) = self.numbers.get(line) {
            return number;
        }
        let plain = uncoloured(line.trim_end_matches('\r'));
        self.bytes += self.texts.push_mut(plain.split('\t').map(printable).join("\t")).len();
        self.numbers.insert(line.to_owned(), self.texts.len() - 1);
        self.texts.len() - 1
    }

    /// The turn as it is stored, with the numbers of its lines for what was seen.
    fn turn(&mut self, turn: &Turn) -> Value {
        let mut json = json!(turn);
        json["seen"] = turn.seen.split('\n').map(|line| self.number(line)).collect();
        json["seconds"] = json!((turn.seconds * 1000.0).round() / 1000.0);
        json
    }
}
