//! Published lists of games.

pub const NAME: &str = "autoharness-145";
const TABLE: &str = include_str!("autoharness-145.tsv");

pub struct Entry {
    pub id: &'static str,
    pub family: &'static str,
    pub players: usize,
    pub paper_iterations: u64,
}

pub fn entries() -> impl Iterator<Item = Entry> {
    TABLE.lines().filter(|line| !line.starts_with('#')).skip(1).filter_map(|line| {
        let mut fields = line.split('\t');
        Some(Entry {
            id: fields.next()?,
            family: fields.next()?,
            players: fields.next()?.parse().ok()?,
            paper_iterations: fields.next()?.parse().ok()?,
        })
    })
}

/// What the paper says of `game`, if it is one of the paper's.
pub fn entry(game: &str) -> Option<Entry> {
    entries().find(|entry| entry.id.eq_ignore_ascii_case(bare(game)))
}

pub fn bare(game: &str) -> &str {
    game.strip_prefix("textarena:").unwrap_or(game)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn matches_the_papers_totals() {
        assert_eq!(entries().map(|entry| entry.id).unique().count(), 145);
        assert_eq!(entries().map(|entry| entry.family).unique().count(), 55);
        let iterations: u64 = entries().map(|entry| entry.paper_iterations).sum();
        assert_eq!(format!("{:.1}", iterations as f64 / 145.0), "10.3");
    }
}
