//! Words that name the same move as another word, found by what the game draws after each.

use itertools::Itertools;

use crate::slot::Domain;
use crate::token::Kind;

/// What each word of one slot led to in one position.
pub type Outcomes = Vec<(String, Option<String>)>;

/// Turns a word into an alias of the one longer word that always did the same.
pub fn fold_aliases(domain: Domain, samples: &[Outcomes]) -> Domain {
    let Domain::Words { words, .. } = &domain else { return domain };
    let agree = |a: &String, b: &String| {
        let pairs = samples.iter().filter_map(|outcomes| {
            let of =
                |word: &String| outcomes.iter().find(|outcome| outcome.0 == *word).map(|o| &o.1);
            Some((of(a)?, of(b)?))
        });
        let pairs = pairs.collect_vec();
        pairs.iter().any(|pair| pair.0.is_some()) && pairs.iter().all(|pair| pair.0 == pair.1)
    };
    let full_form = |word: &String| {
        let lower = word.to_lowercase();
        let same = words.iter().filter(|other| other.len() > 1 && *other != word);
        let same = same.filter(|other| agree(word, other)).collect_vec();
        let related = same.iter().filter(|other| {
            let other = other.to_lowercase();
            word.len() == 1 && other.starts_with(&lower) || lower.contains(&other)
        });
        let only = same.iter().exactly_one().ok().filter(|_| Kind::of(word) == Kind::Letter);
        related.min_by_key(|other| other.len()).or(only).map(|other| (*other).clone())
    };
    let full_forms = words.iter().map(full_form).collect_vec();
    let kept = words.iter().zip(&full_forms).filter(|pair| pair.1.is_none());
    let kept = kept.map(|pair| pair.0.clone()).collect_vec();
    let aliases = words.iter().zip(&full_forms).filter_map(|(word, full)| {
        Some((word.clone(), kept.iter().position(|kept| Some(kept) == full.as_ref())?))
    });
    Domain::Words { aliases: aliases.collect(), words: kept }
}
