//! What a sweep's rows add up to.

use harnesser_base::Estimate;
use itertools::Itertools;
use serde::Serialize;

use super::row::Row;
use super::state_blind::StateBlind;
use super::table::Rows;
use crate::report::{self, Cell};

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
pub struct Summary {
    paper_legal: Passes,
    exact: Passes,
    /// Among the families in which a state-blind checker fails on some id.
    exact_where_state_blind_fails: Passes,
    /// Families left out of that count for want of a measurement.
    families_with_state_blind_unknown: usize,
    /// Over the games that ran to a result.
    pub median_seconds: Option<f64>,
    pending: usize,
    stale: usize,
}

impl Rows {
    pub fn summary(&self) -> Summary {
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
            stale: self.rows.iter().filter(|row| row.stale.is_some()).count(),
        }
    }

    /// The totals, as Markdown.
    pub fn headline(&self) -> String {
        let summary = self.summary();
        let mut text = "| | ids | families (all ids) | families (any id) |\n".to_owned();
        text += "|---|---|---|---|\n";
        for (test, passes) in summary.tests() {
            text += &format!("| {test} | {} |\n", passes.counts().join(" | "));
        }
        let median = summary.median_seconds.map(|it| format!("Median time for a game: {it:.1} s."));
        text.extend(median.into_iter().chain(summary.warnings()).map(|note| format!("\n{note}\n")));
        text
    }
}

impl Summary {
    fn tests(&self) -> [(&'static str, &Passes); 3] {
        [
            ("100% legal by the paper's test", &self.paper_legal),
            ("exact", &self.exact),
            ("exact, where a state-blind checker fails", &self.exact_where_state_blind_fails),
        ]
    }

    pub fn warnings(&self) -> Vec<String> {
        let counts = [
            (
                "Families in which the state-blind result is unknown",
                self.families_with_state_blind_unknown,
            ),
            ("Still to run, and counted as misses", self.pending),
            ("Stale, and counted as misses until they are swept again", self.stale),
        ];
        counts
            .iter()
            .filter(|it| it.1 > 0)
            .map(|(what, count)| format!("{what}: {count}."))
            .collect()
    }

    pub fn totals(&self) -> report::Table {
        let header = ["", "ids", "share of ids", "families (all ids)", "families (any id)"];
        let row = |(test, passes): (&str, &Passes)| {
            let [ids, all, any] = passes.counts().map(Cell::number);
            let share = Estimate::of_share(passes.ids as u64, passes.of_ids as u64);
            vec![Cell::text(test), ids, Cell::interval(share, []), all, any]
        };
        let tests = self.tests().into_iter().filter(|(_, passes)| passes.of_ids > 0);
        report::Table::new("Totals", &header, tests.map(row))
    }
}

impl Passes {
    fn counts(&self) -> [String; 3] {
        let Self { ids, of_ids, families, families_with_any_id: any, of_families } = *self;
        [(ids, of_ids), (families, of_families), (any, of_families)]
            .map(|(n, of)| format!("{n} of {of}"))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sweep::table::tests::table;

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
}
