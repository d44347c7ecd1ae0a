//! Search events as rows.

use harnesser_verify::{Candidate, Counterexample, Score, Verdict};
use rusqlite::types::{Type, ValueRef};
use rusqlite::{Connection, Error, Result, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::refine::Author;
use crate::search::{Event, NodeId, Order, Origin, Ticket, Tree};

pub fn insert(db: &Connection, run: i64, event: &Event) -> Result<()> {
    let (kind, node, ticket, why) = match event {
        Event::Issued(order) => ("issued", order.parent, None, None),
        Event::Added { ticket, origin, .. } => ("added", origin.parent, Some(ticket), None),
        Event::Failed { ticket, parent, why } => ("failed", *parent, Some(ticket), Some(why)),
        Event::Rescored { node, .. } => ("rescored", Some(*node), None, None),
        Event::Tried { node, .. } => ("tried", Some(*node), None, None),
        Event::Noted(_) => ("noted", None, None, None),
        Event::Judged { node, .. } => ("judged", Some(*node), None, None),
        Event::Withdrawn { node } => ("withdrawn", Some(*node), None, None),
        Event::Chosen { node } => ("chosen", Some(*node), None, None),
        Event::HandedOver { node } => ("handed_over", *node, None, None),
    };
    let detail = match event {
        Event::Issued(order) if *order != Order::of(order.parent) => Some(to_json(order)?),
        Event::Tried { batch, .. } => Some(to_json(batch)?),
        Event::Noted(note) => Some(to_json(note)?),
        _ => None,
    };
    db.execute(
        "INSERT INTO events (run, kind, node, ticket, why, detail) VALUES (?, ?, ?, ?, ?, ?)",
        params![run, kind, node, ticket, why, detail],
    )?;
    let id = db.last_insert_rowid();
    match event {
        Event::Added { origin, candidate, score, .. } => {
            let Candidate { code, summary, caveat, notes } = candidate;
            let Author { name, trusted } = &origin.author;
            db.execute(
                "INSERT INTO nodes VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![id, name, trusted, code, summary, caveat, to_json(notes)?],
            )?;
            insert_score(db, id, score)
        }
        Event::Rescored { score, .. } | Event::Tried { score, .. } => insert_score(db, id, score),
        Event::Judged { verdict, complete, version, calls_before, .. } => {
            let (status, tally) = (to_word(&verdict.status)?, to_json(&verdict.tally)?);
            let rewards = to_json(&verdict.rewards)?;
            db.execute(
                "INSERT INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    id,
                    status,
                    verdict.heuristic,
                    tally,
                    verdict.doubt,
                    complete,
                    rewards,
                    version,
                    calls_before
                ],
            )?;
            insert_counterexamples(db, id, &verdict.counterexamples)
        }
        _ => Ok(()),
    }
}

fn insert_score(db: &Connection, event: i64, score: &Score) -> Result<()> {
    let values = params![event, score.heuristic, to_json(&score.tally)?, to_json(&score.attempts)?];
    db.execute("INSERT INTO scores VALUES (?, ?, ?, ?)", values)?;
    insert_counterexamples(db, event, &score.counterexamples)
}

fn insert_counterexamples(db: &Connection, event: i64, all: &[Counterexample]) -> Result<()> {
    let mut insert = db.prepare("INSERT INTO counterexamples (event, record) VALUES (?, ?)")?;
    all.iter().try_for_each(|one| insert.execute(params![event, to_json(one)?]).map(drop))
}

/// Replays the events of `run`.
pub fn replay(db: &Connection, run: i64) -> Result<Tree> {
    let mut tree = Tree::default();
    let mut select = db.prepare("SELECT * FROM events WHERE run = ? ORDER BY id")?;
    let mut rows = select.query([run])?;
    while let Some(row) = rows.next()? {
        let (id, kind, node): (i64, String, Option<NodeId>) =
            (row.get("id")?, row.get("kind")?, row.get("node")?);
        if node.is_some_and(|node| node >= tree.nodes().len()) {
            return Err(malformed(format!("event {id} names a node that does not exist")));
        }
        tree.tell(match (kind.as_str(), node) {
            ("issued", parent) if row.get_ref("detail")? == ValueRef::Null => {
                Event::Issued(Order::of(parent))
            }
            ("issued", parent) => Event::Issued(Order { parent, ..from_json(row, "detail")? }),
            ("noted", _) => Event::Noted(from_json(row, "detail")?),
            ("tried", Some(node)) => {
                Event::Tried { node, batch: from_json(row, "detail")?, score: read_score(db, id)? }
            }
            ("added", parent) => read_node(db, id, row.get("ticket")?, parent)?,
            ("failed", parent) => {
                Event::Failed { ticket: row.get("ticket")?, parent, why: row.get("why")? }
            }
            ("handed_over", node) => Event::HandedOver { node },
            ("rescored", Some(node)) => Event::Rescored { node, score: read_score(db, id)? },
            ("judged", Some(node)) => read_verdict(db, id, node)?,
            ("withdrawn", Some(node)) => Event::Withdrawn { node },
            ("chosen", Some(node)) => Event::Chosen { node },
            _ => return Err(malformed(format!("event {id} is of no known kind"))),
        });
    }
    Ok(tree)
}

fn read_node(db: &Connection, event: i64, ticket: Ticket, parent: Option<NodeId>) -> Result<Event> {
    db.query_row("SELECT * FROM nodes WHERE event = ?", [event], |row| {
        let author = Author { name: row.get("refiner")?, trusted: row.get("trusted")? };
        Ok(Event::Added {
            ticket,
            origin: Origin { parent, author },
            candidate: Candidate {
                code: row.get("code")?,
                summary: row.get("summary")?,
                caveat: row.get("caveat")?,
                notes: from_json(row, "notes")?,
            },
            score: read_score(db, event)?,
        })
    })
}

fn read_score(db: &Connection, event: i64) -> Result<Score> {
    db.query_row("SELECT * FROM scores WHERE event = ?", [event], |row| {
        Ok(Score {
            heuristic: row.get("heuristic")?,
            tally: from_json(row, "tally")?,
            counterexamples: read_counterexamples(db, event)?,
            attempts: from_json(row, "attempts")?,
        })
    })
}

fn read_verdict(db: &Connection, event: i64, node: NodeId) -> Result<Event> {
    db.query_row("SELECT * FROM verdicts WHERE event = ?", [event], |row| {
        let verdict = Verdict {
            status: from_word(row.get("status")?)?,
            heuristic: row.get("heuristic")?,
            tally: from_json(row, "tally")?,
            counterexamples: read_counterexamples(db, event)?,
            doubt: row.get("doubt")?,
            rewards: from_json(row, "rewards")?,
        };
        Ok(Event::Judged {
            node,
            verdict,
            complete: row.get("complete")?,
            version: row.get("version")?,
            calls_before: row.get("calls_before")?,
        })
    })
}

fn read_counterexamples(db: &Connection, event: i64) -> Result<Vec<Counterexample>> {
    db.prepare("SELECT record FROM counterexamples WHERE event = ? ORDER BY id")?
        .query_map([event], |row| from_json(row, "record"))?
        .collect()
}

pub fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::ToSqlConversionFailure(error.into()))
}

/// The name of an enum's variant.
pub fn to_word(variant: &impl Serialize) -> Result<String> {
    Ok(to_json(variant)?.trim_matches('"').to_owned())
}

pub fn from_word<T: DeserializeOwned>(word: String) -> Result<T> {
    serde_json::from_value(word.into()).map_err(malformed)
}

pub fn from_json<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(malformed)
}

fn malformed(why: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Error {
    Error::FromSqlConversionFailure(0, Type::Text, why.into())
}
