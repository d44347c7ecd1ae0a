//! Reads the table of facts about TextArena's games.

use itertools::Itertools;

const TABLE: &str = include_str!("textarena.tsv");

/// Regular expressions, one for each kind of fact in the table.
#[derive(Debug, Default)]
pub(super) struct Quirks {
    pub line: Option<String>,
    pub phrase: Option<String>,
    pub excused: Option<String>,
    pub raises: Option<String>,
    pub notice: Option<String>,
    pub idle: Option<String>,
    pub played: Option<String>,
    pub scratch: Option<String>,
    pub deals_slowly: bool,
}

impl Quirks {
    pub fn of(family: &str) -> Self {
        let any = |kind: &str| {
            let patterns = rows().filter(|row| (row.0, row.1) == (family, kind)).map(|row| row.2);
            Some(patterns.format("|").to_string()).filter(|pattern| !pattern.is_empty())
        };
        Self {
            line: any("line").map(|start| format!(r"^(\[GAME\] )?({start})")),
            phrase: any("phrase"),
            excused: any("excused"),
            raises: any("raises"),
            notice: any("notice"),
            idle: any("idle"),
            played: any("played"),
            scratch: any("scratch"),
            deals_slowly: any("slow").is_some(),
        }
    }
}

fn rows() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    TABLE.lines().filter_map(|line| line.split('\t').collect_tuple())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_table_is_a_fact_with_a_valid_pattern() {
        let facts = TABLE.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        assert_eq!(facts.count(), rows().count());
        for (_, kind, pattern) in rows() {
            let kinds = "line phrase excused raises notice idle played scratch slow";
            assert!(kinds.split(' ').contains(&kind), "{kind}");
            regex::Regex::new(pattern).unwrap();
        }
    }
}
