//! Telling whether two actions are the same move, by what the game draws after each.

use itertools::Itertools;

use crate::Result;
use crate::env::Environment;

/// A line with this many lower-case letters is prose, which may repeat the action as it was typed.
const PROSE_LETTERS: usize = 12;

/// What the game draws after `action`, less anything that repeats it or one of `words`.
/// Nothing if the action is refused.
pub fn outcome(
    env: &mut dyn Environment,
    action: &str,
    words: &[String],
) -> Result<Option<String>> {
    let before = env.observe()?.text;
    let preview = env.preview(action)?;
    let after = preview.next.map(|next| next.text).unwrap_or_default();
    let added = after.strip_prefix(&*before).unwrap_or(&after);
    let is_drawing = |line: &&str| {
        let letters = line.chars().filter(|c| c.is_lowercase()).count();
        let mut shown = line.split(|c: char| !c.is_alphanumeric());
        let repeats =
            letters > 4 && shown.any(|it| words.iter().any(|w| w.eq_ignore_ascii_case(it)));
        letters < PROSE_LETTERS && !repeats && !line.contains(action)
    };
    let drawn = added.lines().filter(is_drawing).filter(|line| !line.trim().is_empty());
    Ok(preview.step.refusal.is_none().then(|| drawn.format("\n").to_string()))
}
