//! A sweep's rows, and the files made from them.

use harnesser_base::text::count;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::row::Row;
use crate::report::{self, Cell, Page, Tile};
use crate::store::{REPORT, folder_name};

pub const FORMAT: u32 = 1;

const LEGEND: &str = include_str!("legend.md");
const INTERVALS: &str =
    "An interval is Wilson's, at 95%, and takes the games for a sample of their kind.";

const COLUMNS: [&str; 17] = [
    "id",
    "family",
    "status",
    "paper_legal",
    "illegal_proposals",
    "false_accepts",
    "false_rejects",
    "steps",
    "probes",
    "iterations",
    "paper_iterations",
    "tokens",
    "environment_calls",
    "learning_calls",
    "seconds",
    "state_blind",
    "cause",
];

#[derive(Serialize, Deserialize)]
pub struct Rows {
    pub schema: u32,
    pub rows: Vec<Row>,
}

impl Rows {
    /// The row for `id`, added as pending if there is none.
    pub fn row(&mut self, id: &str) -> &mut Row {
        let index = self.rows.iter().position(|row| row.id == id).unwrap_or_else(|| {
            self.rows.push(Row::pending(id));
            self.rows.len() - 1
        });
        &mut self.rows[index]
    }

    pub fn is_exact(&self, id: &str) -> bool {
        self.rows.iter().any(|row| row.id == id && row.is_exact())
    }

    pub fn to_json(&self) -> Value {
        let rows: Vec<Value> = self.rows.iter().map(fields).collect();
        json!({ "schema": self.schema, "summary": self.summary(), "rows": rows })
    }

    pub fn to_markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let escape =
            |cell: &String| cell.replace('|', "\\|").replace('<', "&lt;").replace("](", "]\\(");
        let mut text = format!("# Sweep\n\n{}\n{}\n", self.headline(), LEGEND);
        let columns = &self.columns();
        text += &line(columns.iter().map(|column| column.replace('_', " ")).collect());
        text += &line(vec!["---".to_owned(); columns.len()]);
        let rows = self.rows.iter().map(|row| cells(row, columns));
        text.extend(rows.map(|cells| line(cells.iter().map(escape).collect())));
        text
    }

    pub fn to_csv(&self) -> String {
        let columns = &self.columns();
        report::csv(columns, self.rows.iter().map(|row| cells(row, columns)))
    }

    pub fn page(&self) -> Page {
        let summary = self.summary();
        let with =
            |status: &str| self.rows.iter().filter(|row| row.status() == status).count() as u64;
        let mut tiles =
            Vec::from(["exact", "legal", "partial"].map(|it| Tile::count(it, with(it))));
        tiles.push(Tile::errors("could not run", with("error")));
        tiles.extend(summary.median_seconds.map(|it| Tile::seconds("median time", it)));

        let hidden = ["family", "probes", "environment_calls", "cause"];
        let columns: Vec<_> =
            self.columns().into_iter().filter(|it| !hidden.contains(it)).collect();
        let row = |row: &Row| {
            let cell = |(&column, text): (&&str, String)| match column {
                "id" if row.measured.is_some() => {
                    Cell::link(&text, format!("{}/{REPORT}", folder_name(&row.id)))
                }
                "status" => Cell::status(&text),
                "id" | "paper_legal" | "state_blind" => Cell::text(&text),
                _ => Cell::number(text),
            };
            let cells = columns.iter().zip(cells(row, &columns)).map(cell);
            cells.chain([Cell::remark(&row.explanation())]).collect()
        };
        let mut games = report::Table::new("Games", &columns, self.rows.iter().map(row));
        games.header.iter_mut().for_each(|name| *name = name.replace('_', " "));
        let title = format!("Sweep of {}", count(self.rows.len() as u64, "game"));
        let legend = format!("{INTERVALS} {LEGEND}");
        Page::of_tables(&title, &summary.warnings(), &tiles, &[summary.totals(), games], &legend)
    }

    /// Tokens are shown only if a model was used.
    fn columns(&self) -> Vec<&'static str> {
        let has_tokens = self.rows.iter().flat_map(|row| &row.measured).any(|it| it.tokens > 0);
        COLUMNS.into_iter().filter(|&column| has_tokens || column != "tokens").collect()
    }
}

/// The row as an object with a field for each column.
fn fields(row: &Row) -> Value {
    let mut all = json!(row);
    all["status"] = row.status().into();
    all["cause"] = row.explanation().into();
    all["paper_legal"] = row.measured.as_ref().map(|_| row.is_paper_legal()).into();
    COLUMNS.iter().map(|&column| (column, all[column].take())).collect()
}

fn cells(row: &Row, columns: &[&str]) -> Vec<String> {
    let fields = fields(row);
    let cell = |column: &&str| match &fields[column] {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        seconds if seconds.is_f64() => format!("{:.1}", seconds.as_f64().unwrap_or_default()),
        other => other.to_string(),
    };
    columns.iter().map(cell).collect()
}

#[cfg(test)]
pub(super) mod tests {
    use harnesser_verify::Status;

    use super::*;
    use crate::sweep::row::Measured;
    use crate::sweep::state_blind::StateBlind;

    fn row(id: &str, status: Status, state_blind: StateBlind, seconds: f64) -> Row {
        let measured = Measured {
            status,
            paper_legal: status >= Status::Legal,
            illegal_proposals: 0,
            false_accepts: 0,
            false_rejects: 0,
            steps: 10_000,
            probes: 7,
            iterations: 2,
            tokens: 0,
            environment_calls: 9,
            learning_calls: Some(5),
            seconds,
            fingerprint: String::new(),
            seed: 0,
            time_allowed: 120.0,
            verdict_version: 0,
            harness: String::new(),
        };
        Row { measured: Some(measured), state_blind, ..Row::pending(id) }
    }

    pub fn table() -> Rows {
        let rows = vec![
            row("2048-v0", Status::Exact, StateBlind::Fails, 1.0),
            row("2048-v0-easy", Status::Legal, StateBlind::Unknown, 2.0),
            row("nim", Status::Exact, StateBlind::Fails, 4.0),
            row("dice", Status::Exact, StateBlind::Passes, 90.0),
            Row::failed("broken", "it said \"no\", twice"),
        ];
        Rows { schema: FORMAT, rows }
    }

    #[test]
    fn rows_survive_saving_and_come_out_as_csv() {
        let saved: Rows = serde_json::from_value(json!(table())).unwrap();
        let csv = saved.to_csv();
        let lines: Vec<&str> = csv.lines().collect();
        assert_eq!(lines[1], "2048-v0,Game2048,exact,true,0,0,0,10000,7,2,27,9,5,1.0,fails,");
        assert_eq!(lines[5], r#"broken,broken,error,,,,,,,,,,,,unknown,"it said ""no"", twice""#);
    }
}
