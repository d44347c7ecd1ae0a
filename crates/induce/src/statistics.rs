//! The little statistics and sampling that learning takes.

use std::collections::BTreeMap;

/// The share of the uncertainty about the second of each pair that the first removes, from 0 to 1.
pub fn information<A: Ord, B: Ord>(pairs: impl Iterator<Item = (A, B)>) -> f64 {
    let mut groups: BTreeMap<A, BTreeMap<B, usize>> = BTreeMap::new();
    for (clue, outcome) in pairs {
        *groups.entry(clue).or_default().entry(outcome).or_default() += 1;
    }
    let mut overall: BTreeMap<&B, usize> = BTreeMap::new();
    for (outcome, count) in groups.values().flatten() {
        *overall.entry(outcome).or_default() += count;
    }
    let before = surprise(overall.values());
    let after: f64 = groups.values().map(|group| surprise(group.values())).sum();
    if before > 0.0 { 1.0 - after / before } else { 0.0 }
}

/// About `count` of the items, evenly spread. They are taken in threes, so that games in which
/// players alternate do not yield one player's positions only.
pub fn spread<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    items.chunks(3).step_by(items.len() / count + 1).flatten()
}

/// The entropy of the counts, times their total.
fn surprise<'a>(counts: impl Iterator<Item = &'a usize> + Clone) -> f64 {
    let total = counts.clone().sum::<usize>() as f64;
    counts.map(|&count| count as f64 * (total / count as f64).ln()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_perfect_clue_scores_one_and_a_useless_one_zero() {
        assert_eq!(information((0..8).map(|n| (n % 2, n % 2 == 0))), 1.0);
        assert!(information((0..8).map(|n| (n % 2, n < 4))).abs() < 1e-9);
    }
}
