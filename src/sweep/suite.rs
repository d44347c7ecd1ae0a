//! Published lists of games.

use crate::{Error, Result};

const NAME: &str = "autoharness-145";
const TABLE: &str = include_str!("autoharness-145.tsv");

pub struct Entry {
    pub id: &'static str,
    pub family: &'static str,
    pub players: usize,
    pub paper_iterations: u64,
}

fn entries() -> impl Iterator<Item = Entry> {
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

/// The games of the suite called `name`.
pub fn suite(name: &str) -> Result<Vec<String>> {
    if name != NAME {
        return Err(Error::Usage(format!("there is no suite `{name}`: use `{NAME}`")));
    }
    Ok(entries().map(|entry| entry.id.to_owned()).collect())
}

/// What the paper says of `game`, if it is one of the paper's.
pub fn entry(game: &str) -> Option<Entry> {
    let id = game.strip_prefix("textarena:").unwrap_or(game);
    entries().find(|entry| entry.id == id)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn matches_the_papers_totals() {
        assert_eq!(suite(NAME).unwrap().iter().unique().count(), 145);
        assert_eq!(entries().map(|entry| entry.family).unique().count(), 55);
        let iterations: u64 = entries().map(|entry| entry.paper_iterations).sum();
        assert_eq!(format!("{:.1}", iterations as f64 / 145.0), "10.3");
    }
}
