//! What one line of a log may hold: a row, or an arena's whole match.

use harnesser_base::text::{excerpt, skeleton};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Map, Value};

const SHAPES: &str =
    r#"a row is {"observation", "action", "legal"} or {"observation", "legal_actions"}"#;
const MOST_PLAYERS: u64 = 1_000;

pub(super) struct Entry {
    pub episode: Option<String>,
    pub player: usize,
    pub text: String,
    pub labels: Vec<(String, bool)>,
    /// Whether the labels name every legal action.
    pub is_complete: bool,
}

/// The error says what is wrong with the line.
pub(super) fn entries(line: Value) -> Result<Vec<Entry>, String> {
    match line {
        Value::Object(it) if it.contains_key("turns") && !it.contains_key("observation") => {
            Match::deserialize(Value::Object(it)).map(Match::entries).map_err(|it| it.to_string())
        }
        Value::Object(row) => Ok(vec![entry(row)?]),
        Value::Array(_) => Err("it is a list, and a log has one row on each line".into()),
        other => Err(format!("it is {}, and {SHAPES}", shown(&other))),
    }
}

fn entry(mut row: Map<String, Value>) -> Result<Entry, String> {
    // A table that is saved as JSON has nulls in its empty cells.
    let mut take = |key: &str| row.remove(key).filter(|value| !value.is_null());
    let text = match take("observation") {
        Some(Value::String(text)) => text,
        Some(other) => return Err(format!("`observation` must be text, not {}", shown(&other))),
        None => return Err(format!("it has no `observation`: {SHAPES}")),
    };
    let listed = match take("legal_actions") {
        Some(Value::Array(listed)) => {
            Some(listed.into_iter().map(action).collect::<Result<Vec<_>, _>>()?)
        }
        Some(other) => {
            return Err(format!("`legal_actions` must be a list, not {}", shown(&other)));
        }
        None => None,
    };
    let tried = match (take("action").map(action).transpose()?, take("legal")) {
        (Some(action), Some(legal)) => Some((action, truth(&legal)?)),
        _ if listed.is_some() => None,
        (Some(_), None) => return Err(format!("it has no `legal`: {SHAPES}")),
        (None, _) => return Err(format!("it has no `action` or `legal_actions`: {SHAPES}")),
    };
    if let (Some(listed), Some((action, false))) = (&listed, &tried)
        && listed.contains(action)
    {
        return Err(format!("`{}` is both refused and in `legal_actions`", excerpt(action, 80)));
    }
    // A player may be named and not numbered, and then only the text tells whose turn it is.
    let player = take("player").and_then(|it| it.as_u64()).filter(|&it| it < MOST_PLAYERS);
    Ok(Entry {
        episode: take("episode").map(|it| it.to_string()),
        player: player.unwrap_or(0) as usize,
        text,
        is_complete: listed.is_some(),
        labels: listed.map_or_else(
            || tried.into_iter().collect(),
            |listed| listed.into_iter().map(|action| (action, true)).collect(),
        ),
    })
}

fn action(value: Value) -> Result<String, String> {
    match value {
        Value::String(action) => Ok(action),
        // A table's column of whole numbers turns to floats once a cell is empty.
        Value::Number(number) => Ok(number.to_string().trim_end_matches(".0").to_owned()),
        other => Err(format!("an action must be text or a number, not {}", shown(&other))),
    }
}

fn truth(value: &Value) -> Result<bool, String> {
    match &*value.to_string().trim_matches('"').trim().to_lowercase() {
        "true" | "1" | "1.0" => Ok(true),
        "false" | "0" | "0.0" => Ok(false),
        _ => Err(format!("`legal` must be true or false, not {}", shown(value))),
    }
}

fn shown(value: &Value) -> String {
    excerpt(&value.to_string(), 60)
}

/// A line of an arena's `matches.jsonl`.
#[derive(Deserialize)]
struct Match {
    key: String,
    turns: Vec<Turn>,
}

#[derive(Deserialize)]
struct Turn {
    player: usize,
    seen: String,
    is_appended: Option<bool>,
    action: String,
    refusal: Option<String>,
    fault: Option<String>,
    #[serde(default)]
    crashed: bool,
}

impl Match {
    fn entries(self) -> Vec<Entry> {
        let mut texts = FxHashMap::<usize, String>::default();
        let entry = |turn: Turn| {
            let text = texts.entry(turn.player).or_default();
            // The first release did not say. A rewritten text opens as the last one did.
            let opening = |text: &str| text.lines().next().map(skeleton);
            if !turn.is_appended.unwrap_or_else(|| opening(text) != opening(&turn.seen)) {
                text.clear();
            }
            *text += &turn.seen;
            (turn.fault.is_none() && !turn.crashed).then(|| Entry {
                episode: Some(self.key.clone()),
                player: turn.player,
                text: text.clone(),
                labels: vec![(turn.action, turn.refusal.is_none())],
                is_complete: false,
            })
        };
        self.turns.into_iter().filter_map(entry).collect()
    }
}
