//! Telling whether a string that the game accepts is only another spelling of a known action.
//!
//! It is one if it reduces to that action once junk, case and spacing are taken away, and has the
//! same effect. Junk is what the game takes nonsense in place of, or what changes nothing in a game
//! that shows the difference between two moves.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use harnesser_base::Result;
use harnesser_env::{Environment, Preview};
use itertools::Itertools;
use regex::Regex;

use crate::JUNK_FORMS;

const SPACING: &str = ",;:[](){}'\"`";
/// How often an action is played again to see whether luck decides what it does.
const REPEATS: usize = 4;
/// A line with this many lower-case letters is prose, which may repeat the action as it was typed.
const PROSE_LETTERS: usize = 12;

/// The characters of `text` that can tell two moves apart, in lower case, each with its offset.
fn significant(text: &str) -> Vec<(usize, char)> {
    // The groups hold what leaves a number's value as it is.
    static PADDING: LazyLock<Regex> = LazyLock::new(|| {
        let number = r"(\B\+|\B-0+\b)?(?:(0*)[1-9][0-9]*|(0*)0)?";
        Regex::new(&format!(r"{number}(?:\b\.[0-9]*[1-9](0*)|\b(\.0*))?")).expect("a fixed pattern")
    });
    let mut padding: Vec<Range<usize>> = Vec::new();
    let may_pad = |pair: &[u8]| {
        matches!(pair, [b'+' | b'0', b'0'..=b'9'] | [b'-', b'0'] | [b'0'..=b'9', b'.'])
    };
    if text.as_bytes().windows(2).any(may_pad) {
        let numbers = PADDING.captures_iter(text);
        for number in numbers.filter(|it| it[0].contains(|c: char| c.is_ascii_digit())) {
            let is_fraction = number.get(4).is_some();
            padding.extend(number.iter().skip(1).flatten().map(|part| match part.as_str() {
                sign if sign.starts_with('-') => {
                    part.start()..part.start() + usize::from(!is_fraction)
                }
                _ => part.range(),
            }));
        }
    }
    let counts = |&(at, c): &(usize, char)| {
        !c.is_whitespace() && !SPACING.contains(c) && !padding.iter().any(|it| it.contains(&at))
    };
    text.char_indices().filter(counts).map(|(at, c)| (at, c.to_ascii_lowercase())).collect()
}

/// `text` without case and spacing.
pub fn skeleton(text: &str) -> String {
    significant(text).into_iter().map(|it| it.1).collect()
}

/// The stretches of `action` that `known` does not account for, if it holds all of `known`: at its
/// first or its `last` place, if there are several.
fn extras(action: &str, known: &str, last: bool) -> Option<Vec<Range<usize>>> {
    let held = significant(action);
    let wanted = skeleton(known).chars().collect_vec();
    if held.iter().map(|it| it.1).eq(wanted.iter().copied())
        || skeleton(&action.replace(' ', "")).chars().eq(wanted.iter().copied())
    {
        return Some(Vec::new());
    }
    if let Some(at) = if last { action.rfind(known) } else { action.find(known) } {
        let around = [0..at, at + known.len()..action.len()];
        return Some(
            around.into_iter().filter(|it| !skeleton(&action[it.clone()]).is_empty()).collect(),
        );
    }
    let matches =
        |window: &[(usize, char)]| window.iter().map(|it| it.1).eq(wanted.iter().copied());
    let mut starts = held.windows(wanted.len().max(1)).positions(matches);
    let start = if last { starts.next_back() } else { starts.next() }.unwrap_or(0);
    let (mut wanted, mut extras) = (wanted.into_iter().peekable(), Vec::<Range<usize>>::new());
    for (index, &(at, character)) in held.iter().enumerate() {
        if index < start || wanted.next_if_eq(&character).is_none() {
            match extras.last_mut().filter(|last| last.end == at) {
                Some(last) => last.end += character.len_utf8(),
                None => extras.push(at..at + character.len_utf8()),
            }
        }
    }
    // The zeros that pad a stray number are part of it, and not another number that it lengthens.
    let pads = |at: usize| action[at..].starts_with('0') && held.iter().all(|it| it.0 != at);
    for extra in &mut extras {
        let is_digit = |c: char| c.is_ascii_digit();
        while action[extra.start..].starts_with(is_digit)
            && action[..extra.start].ends_with('0')
            && pads(extra.start - 1)
        {
            extra.start -= 1;
        }
        while action[..extra.end].ends_with(is_digit) && pads(extra.end) {
            extra.end += 1;
        }
    }
    // A dash or a slash between two words is spacing too, unless it is a sign.
    extras.retain(|extra| {
        let (before, after) = (&action[..extra.start], &action[extra.end..]);
        let is_word = |c: char| c.is_alphanumeric();
        let separates = before.trim_end().ends_with(is_word)
            && after.trim_start().starts_with(is_word)
            && before.ends_with(' ') == after.starts_with(' ');
        !(separates && ["-", "/", ">", "->"].contains(&&action[extra.clone()]))
    });
    wanted.peek().is_none().then_some(extras)
}

/// Whether `action` holds `known`, but for case and spacing.
pub fn holds(action: &str, known: &str) -> bool {
    !skeleton(known).is_empty() && extras(action, known, false).is_some()
}

/// Tells respellings, and remembers where in an action the game has ignored nonsense.
#[derive(Default)]
pub struct Respeller {
    /// Actions with nonsense in them that the game took, each with its digits blanked.
    ignored: HashSet<String>,
}

impl Respeller {
    /// The first of `known` that `action` respells. The game accepts them all here. Each comes with
    /// a different move that it accepts, if there is one. Unless `thorough`, effects are compared
    /// only for numbers.
    pub fn respelt<'a>(
        &mut self,
        env: &mut dyn Environment,
        action: &str,
        known: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
        thorough: bool,
    ) -> Result<Option<&'a str>> {
        let (mut own_effect, mut unlike) = (None, Vec::new());
        for (known, other) in known {
            let ways = [false, true].into_iter().filter_map(|last| extras(action, known, last));
            let ways = ways.dedup().collect_vec();
            let Some(first) = ways.first() else { continue };
            let is_ignored = first.is_empty() || self.ignores(env, action, &ways, thorough)?;
            let changes_number = first.iter().any(|extra| changes_number(action, extra));
            if is_ignored && !thorough && !changes_number {
                return Ok(Some(known));
            }
            let effect = match &mut own_effect {
                Some(effect) => &*effect,
                unknown => unknown.insert(env.preview(action)?),
            };
            if !are_alike((effect, action), (&env.preview(known)?, known)) {
                unlike.extend(is_ignored.then_some(known));
                continue;
            }
            let respells = match other {
                _ if is_ignored && (!changes_number || effect.step.done) => true,
                Some(other) => !are_alike((effect, action), (&env.preview(other)?, other)),
                None => is_ignored,
            };
            if respells {
                return Ok(Some(known));
            }
        }
        // Only now, since it takes many calls to show that luck made the difference.
        for known in unlike {
            if have_same_effect(env, action, known)? {
                return Ok(Some(known));
            }
        }
        Ok(None)
    }

    /// Whether the game takes `action` with nonsense in place of the stretches of one of the `ways`.
    fn ignores(
        &mut self,
        env: &mut dyn Environment,
        action: &str,
        ways: &[Vec<Range<usize>>],
        asks_afresh: bool,
    ) -> Result<bool> {
        let garbled = |(extras, junk): (&Vec<Range<usize>>, &str)| {
            let mut control = action.to_owned();
            for extra in extras.iter().rev() {
                let part = &action[extra.clone()];
                let start = extra.start + part.len() - part.trim_start().len();
                control.replace_range(start..start + part.trim().len(), junk);
            }
            control
        };
        let controls = ways.iter().cartesian_product(JUNK_FORMS).map(garbled).collect_vec();
        let blanked = |control: &String| control.replace(|c: char| c.is_ascii_digit(), "0");
        if !asks_afresh && controls.iter().any(|it| self.ignored.contains(&blanked(it))) {
            return Ok(true);
        }
        let taken = controls.iter().zip(env.probe(&controls)?).find(|it| it.1);
        self.ignored.extend(taken.map(|it| blanked(it.0)));
        Ok(taken.is_some())
    }
}

/// Whether the `extra` stretch of `action` gives a number more digits, or a sign.
fn changes_number(action: &str, extra: &Range<usize>) -> bool {
    let (part, is_digit) = (&action[extra.clone()], |c: char| c.is_ascii_digit());
    action[..extra.start].ends_with(is_digit)
        && part.strip_prefix('.').unwrap_or(part).starts_with(is_digit)
        || action[extra.end..].starts_with(is_digit) && part.ends_with(|c| is_digit(c) || c == '-')
}

/// Whether two actions led to the same text, but for where it repeats them.
fn are_alike((a, first): (&Preview, &str), (b, second): (&Preview, &str)) -> bool {
    let (Some(a), Some(b)) = (&a.next, &b.next) else { return a.step.done == b.step.done };
    let shared = a.text.bytes().zip(b.text.bytes()).take_while(|(a, b)| a == b).count();
    let start = a.text.as_bytes()[..shared].iter().rposition(|&it| it == b'\n').unwrap_or(0);
    let echoes = first.lines().chain(second.lines()).map(|it| it.trim().to_lowercase());
    let echoes = echoes.filter(|echo| !echo.is_empty()).collect_vec();
    // A game may leave out part of what it repeats, such as a tag that would pass for its own.
    let speaker = b.text[start..].lines().find_map(|line| line.strip_suffix(second));
    let is_abridged = |line: &str| {
        let said = speaker.filter(|it| !it.is_empty()).and_then(|it| line.strip_prefix(it));
        // An action that opens with a line break leaves the speaker's tag alone on its line.
        said.is_some_and(|said| said.is_empty() || holds(first, said) && holds(said, second))
    };
    let said = |text: &str| {
        let own = text[start..].lines().filter(|line| {
            let lower = line.to_lowercase();
            !line.trim().is_empty() && !echoes.iter().any(|it| lower.contains(it))
        });
        let own = own.filter(|line| !is_abridged(line));
        own.map(|line| if is_prose(line) { skeleton(line) } else { line.to_owned() }).collect_vec()
    };
    a.player == b.player && said(&a.text) == said(&b.text)
}

/// Whether two legal actions do the same, as far as the game shows. One that does not always do
/// the same itself shows nothing by doing something else.
pub fn have_same_effect(env: &mut dyn Environment, a: &str, b: &str) -> Result<bool> {
    let effects = [(env.preview(a)?, a), (env.preview(b)?, b)];
    if are_alike((&effects[0].0, a), (&effects[1].0, b)) {
        return Ok(true);
    }
    for (effect, action) in effects.iter().cycle().take(2 * REPEATS) {
        if !are_alike((effect, action), (&env.preview(action)?, action)) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_prose(line: &str) -> bool {
    line.chars().filter(|c| c.is_lowercase()).count() >= PROSE_LETTERS
}

/// What the game draws after `action`, less prose and anything that repeats it or one of `words`.
/// Two names for one move draw the same. Nothing if the action is refused.
pub fn drawing(
    env: &mut dyn Environment,
    action: &str,
    words: &[String],
) -> Result<Option<String>> {
    let before = env.observe()?.text;
    let preview = env.preview(action)?;
    let after = preview.next.map(|next| next.text).unwrap_or_default();
    // An action that spans lines is repeated on as many.
    let echo = action.replace('\n', " ");
    let added = after.strip_prefix(&*before).unwrap_or(&after).replace(action, &echo);
    let is_drawing = |line: &&str| {
        let mut shown = line.split(|c: char| !c.is_alphanumeric());
        let repeats = line.chars().filter(|c| c.is_lowercase()).count() > 4
            && shown.any(|it| words.iter().any(|w| w.eq_ignore_ascii_case(it)));
        !is_prose(line) && !repeats && !line.contains(&echo)
    };
    let drawn = added.lines().filter(is_drawing).filter(|line| !line.trim().is_empty());
    Ok(preview.step.refusal.is_none().then(|| drawn.format("\n").to_string()))
}

#[cfg(test)]
mod tests {
    use harnesser_env::{Observation, Step};

    use super::*;

    #[test]
    fn only_what_changes_a_move_is_significant() {
        for (text, expected) in [
            ("[Bid: 03, +4]", "bid34"),
            ("bid 10.50", "bid10.5"),
            ("[100.0]", "100"),
            ("[-0] -0.5 -20", "0-0.5-20"),
            ("0.05 a2b3*", "0.05a2b3*"),
        ] {
            assert_eq!(skeleton(text), expected);
        }
    }

    #[test]
    fn an_echo_with_a_part_left_out_is_no_effect() {
        let after = |echo: &str, score: u32| {
            let text = format!("Go.\n[You] {echo}\nScore: {score}").into();
            let next = Some(Observation { player: 0, text, hinted: None });
            Preview { step: Step { refusal: None, done: false, crashed: false }, next }
        };
        let is_alike = |score| {
            are_alike((&after("[up*] and ", score), "[up*] and [You]"), (&after("[up]", 4), "[up]"))
        };
        assert!(is_alike(4) && !is_alike(8));
    }

    #[test]
    fn what_a_known_action_leaves_over_is_found() {
        let left = |action: &'static str, known| {
            extras(action, known, false)
                .map(|all| all.into_iter().map(|it| &action[it]).collect_vec())
        };
        assert_eq!(left("[5]]", "[5]"), Some(vec![]));
        assert_eq!(left("[e2-E4]", "[e2e4]"), Some(vec![]));
        assert_eq!(left("[drop 7H 8S]", "[drop 7H]"), Some(vec!["8S"]));
        assert_eq!(left("[bid -5]", "[bid 5]"), Some(vec!["-"]));
        assert_eq!(left("so [5] [6]", "[5]"), Some(vec!["so ", " [6]"]));
        assert_eq!(left("[0.]04]", "[0.0]"), Some(vec!["04"]));
        assert_eq!(left("[7.]1.50", "[7]"), Some(vec!["1.50"]));
        assert_eq!(left("[107]", "[7]"), Some(vec!["10"]));
        assert_eq!(left("[5]", "[col 5]"), None);
    }
}
