//! Model calls as rows.

use harnesser_llm::ledger::{Call, Slot};
use harnesser_llm::model::{Reply, Usage};
use rusqlite::{Connection, Result, Row, params};

use super::events::{from_word, to_word};

/// Adds a call that has no reply yet, or gives the latest in its slot its reply.
pub fn record(db: &Connection, run: i64, call: &Call) -> Result<()> {
    let Slot { purpose, iteration, round, parent } = call.slot;
    let purpose = to_word(&purpose)?;
    match &call.reply {
        None => db.execute(
            "INSERT INTO calls (run, purpose, iteration, round, parent, model, prompt)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![run, purpose, iteration, round, parent, call.model, call.prompt],
        ),
        Some(Reply { ending, text, usage }) => db.execute(
            "UPDATE calls
             SET ending = ?, reply = ?, input_tokens = ?, output_tokens = ?, cost = ?, seconds = ?
             WHERE id = (SELECT max(id) FROM calls
                         WHERE run = ? AND purpose = ? AND iteration = ? AND round = ?)",
            params![
                to_word(ending)?,
                text,
                usage.input,
                usage.output,
                call.cost,
                call.seconds,
                run,
                purpose,
                iteration,
                round
            ],
        ),
    }
    .map(drop)
}

/// In the order in which their refinements joined the tree, and then those of the ones that have not.
pub fn read(db: &Connection, run: i64) -> Result<Vec<Call>> {
    let query = "SELECT calls.* FROM calls
                 LEFT JOIN events ON events.run = calls.run AND ticket = iteration
                 WHERE calls.run = ? ORDER BY events.id NULLS LAST, iteration, calls.id";
    db.prepare(query)?.query_map([run], read_call)?.collect()
}

fn read_call(row: &Row<'_>) -> Result<Call> {
    let reply = |ending: String| -> Result<Reply> {
        let usage = Usage { input: row.get("input_tokens")?, output: row.get("output_tokens")? };
        Ok(Reply { ending: from_word(ending)?, text: row.get("reply")?, usage })
    };
    Ok(Call {
        slot: Slot {
            purpose: from_word(row.get("purpose")?)?,
            iteration: row.get("iteration")?,
            round: row.get("round")?,
            parent: row.get("parent")?,
        },
        model: row.get("model")?,
        prompt: row.get("prompt")?,
        reply: row.get::<_, Option<String>>("ending")?.map(reply).transpose()?,
        cost: row.get("cost")?,
        seconds: row.get("seconds")?,
    })
}
