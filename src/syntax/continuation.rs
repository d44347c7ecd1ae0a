//! Actions that take one more letter at the end, as where a piece may turn into another.

use itertools::{Itertools, iproduct};

use super::shape::{Domain, Gap, Shape, Slot, escape, weave};
use crate::Result;
use crate::env::Environment;

/// The longer shape, if the game takes the refused action `values` with something after it.
pub fn continuation(
    env: &mut dyn Environment,
    shape: &Shape,
    values: &[i32],
) -> Result<Option<Shape>> {
    let body = weave(&shape.usual_gaps(), &shape.tokens(values));
    let spell = |gap: &str, word: &str| shape.frame.around(&format!("{body}{gap}{word}"));
    let letters = || ('a'..='z').map(String::from);
    let trials = iproduct!(["", " "], letters())
        .chain(letters().map(|letter| ("=", letter.to_uppercase())))
        .chain([("", "+".to_owned())]);
    let trials = trials.collect_vec();
    let taken = env.probe(&trials.iter().map(|(gap, word)| spell(gap, word)).collect_vec())?;
    let taken = trials.into_iter().zip(taken).filter(|it| it.1).map(|it| it.0).collect_vec();
    let Some(&(gap, _)) = taken.first() else { return Ok(None) };

    let words = taken.iter().filter(|it| it.0 == gap).map(|it| it.1.clone()).collect_vec();
    let cases = [words[0].to_lowercase(), words[0].to_uppercase()].map(|word| spell(gap, &word));
    let any_case = !env.probe(&cases)?.contains(&false);
    let domain = Domain::Words { words, aliases: Vec::new() };
    let (mut slots, mut gaps) = (shape.slots.clone(), shape.gaps.clone());
    let pattern = format!("(?:{})", taken.iter().map(|it| escape(it.0)).unique().format("|"));
    gaps.insert(slots.len(), Gap { usual: gap.to_owned(), pattern: pattern.replace("(?:)", "") });
    slots.push(Slot { domain, any_case, leading_zeros: false, optional: false });
    Ok(Some(Shape::new(shape.frame.clone(), slots, gaps)))
}
