//! A sweep's rows, and the files made from them.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::row::Row;
use super::state_blind::StateBlind;
use crate::report;

pub const FORMAT: u32 = 1;

const COLUMNS: [&str; 16] = [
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
    "seconds",
    "state_blind",
    "cause",
];

#[derive(Serialize, Deserialize)]
pub struct Table {
    pub schema: u32,
    pub rows: Vec<Row>,
}

/// How many ids and families pass a test.
#[derive(Debug, PartialEq, Serialize)]
struct Passes {
    ids: usize,
    of_ids: usize,
    /// Families all of whose ids pass.
    families: usize,
    families_with_any_id: usize,
    of_families: usize,
}

#[derive(Serialize)]
struct Summary {
    paper_legal: Passes,
    exact: Passes,
    /// Among the families in which a state-blind checker fails on some id.
    exact_where_state_blind_fails: Passes,
    /// Families left out of that count for want of a measurement.
    families_with_state_blind_unknown: usize,
    /// Over the games that ran to a result.
    median_seconds: Option<f64>,
    pending: usize,
}

impl Table {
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

    fn summary(&self) -> Summary {
        let families = self.rows.iter().into_group_map_by(|row| &row.family).into_values();
        let families: Vec<Vec<&Row>> = families.collect();
        let any = |rows: &[&Row], result| rows.iter().any(|row| row.state_blind == result);
        let (need_state, others): (Vec<_>, Vec<_>) =
            families.iter().cloned().partition(|rows| any(rows, StateBlind::Fails));
        let unknown = others.iter().filter(|rows| any(rows, StateBlind::Unknown)).count();
        let seconds = self.rows.iter().filter_map(|row| Some(row.measured.as_ref()?.seconds));
        let seconds: Vec<f64> = seconds.sorted_by(f64::total_cmp).collect();
        let last = seconds.len().checked_sub(1);
        Summary {
            paper_legal: passes(&families, Row::is_paper_legal),
            exact: passes(&families, Row::is_exact),
            exact_where_state_blind_fails: passes(&need_state, Row::is_exact),
            families_with_state_blind_unknown: unknown,
            median_seconds: last.map(|last| seconds[last / 2].midpoint(seconds[last.div_ceil(2)])),
            pending: self.rows.iter().filter(|row| row.status() == "pending").count(),
        }
    }

    pub fn to_json(&self) -> Value {
        let rows: Vec<Value> = self.rows.iter().map(fields).collect();
        json!({ "schema": self.schema, "summary": self.summary(), "rows": rows })
    }

    /// The totals, as Markdown.
    pub fn headline(&self) -> String {
        let summary = self.summary();
        let mut text = "| | ids | families (all ids) | families (any id) |\n".to_owned();
        text += "|---|---|---|---|\n";
        for (test, passes) in [
            ("100% legal by the paper's test", summary.paper_legal),
            ("exact", summary.exact),
            ("exact, where a state-blind checker fails", summary.exact_where_state_blind_fails),
        ] {
            let Passes { ids, of_ids, families, families_with_any_id: any, of_families } = passes;
            text += &format!(
                "| {test} | {ids} of {of_ids} | {families} of {of_families} | {any} of {of_families} |\n"
            );
        }
        if let unknown @ 1.. = summary.families_with_state_blind_unknown {
            text += &format!("\nFamilies in which the state-blind result is unknown: {unknown}.\n");
        }
        if let Some(median) = summary.median_seconds {
            text += &format!("\nMedian time for a game: {median:.1} s.\n");
        }
        if summary.pending > 0 {
            text += &format!("\nStill to run, and counted as misses: {}.\n", summary.pending);
        }
        text
    }

    pub fn to_markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let escape = |cell: &String| cell.replace('|', "\\|").replace('<', "&lt;");
        let mut text = format!("# Sweep\n\n{}\n{}\n", self.headline(), include_str!("legend.md"));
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

    /// Tokens are shown only if a model was used.
    fn columns(&self) -> Vec<&'static str> {
        let has_tokens = self.rows.iter().flat_map(|row| &row.measured).any(|it| it.tokens > 0);
        COLUMNS.into_iter().filter(|&column| has_tokens || column != "tokens").collect()
    }
}

fn passes(families: &[Vec<&Row>], test: fn(&Row) -> bool) -> Passes {
    let passing = |rows: &[&Row]| rows.iter().filter(|row| test(row)).count();
    Passes {
        ids: families.iter().map(|rows| passing(rows)).sum(),
        of_ids: families.iter().map(Vec::len).sum(),
        families: families.iter().filter(|rows| passing(rows) == rows.len()).count(),
        families_with_any_id: families.iter().filter(|rows| passing(rows) > 0).count(),
        of_families: families.len(),
    }
}

/// The row as an object with a field for each column.
fn fields(row: &Row) -> Value {
    let mut all = json!(row);
    all["status"] = row.status().into();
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
mod tests {
    use super::*;
    use crate::score::Status;
    use crate::sweep::row::Measured;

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
            seconds,
            fingerprint: String::new(),
            seed: 0,
            time_allowed: 120.0,
        };
        Row { measured: Some(measured), state_blind, ..Row::pending(id) }
    }

    fn table() -> Table {
        let rows = vec![
            row("2048-v0", Status::Exact, StateBlind::Fails, 1.0),
            row("2048-v0-easy", Status::Legal, StateBlind::Unknown, 2.0),
            row("nim", Status::Exact, StateBlind::Fails, 4.0),
            row("dice", Status::Exact, StateBlind::Passes, 90.0),
            Row::failed("broken", "it said \"no\", twice"),
        ];
        Table { schema: FORMAT, rows }
    }

    #[test]
    fn a_family_counts_only_when_all_its_ids_do() {
        let summary = table().summary();
        let passes = |ids, of_ids, families, families_with_any_id, of_families| Passes {
            ids,
            of_ids,
            families,
            families_with_any_id,
            of_families,
        };
        assert_eq!(summary.paper_legal, passes(4, 5, 3, 3, 4));
        assert_eq!(summary.exact, passes(3, 5, 2, 3, 4));
        assert_eq!(summary.exact_where_state_blind_fails, passes(2, 3, 1, 2, 2));
        assert_eq!(summary.families_with_state_blind_unknown, 1);
        assert_eq!(summary.median_seconds, Some(3.0));
    }

    #[test]
    fn rows_survive_saving_and_come_out_as_csv() {
        let saved: Table = serde_json::from_value(json!(table())).unwrap();
        let csv = saved.to_csv();
        let lines: Vec<&str> = csv.lines().collect();
        assert_eq!(lines[1], "2048-v0,Game2048,exact,true,0,0,0,10000,7,2,27,9,1.0,fails,");
        assert_eq!(lines[5], r#"broken,broken,error,,,,,,,,,,,unknown,"it said ""no"", twice""#);
    }
}
