//! Moves that a reply labels as its answer: `Move: 4`, `<answer>4</answer>`, `{"move": 4}`.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use serde_json::Value;

use super::notation::{Notation, is_dressing};
use super::prose::is_hedged;

static KEY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?i)^(?:(?:my|best|final|chosen|selected|next)[_ ]?)?(?:move|action|answer|choice)$",
    )
    .expect("a fixed pattern")
});
static MARKED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"(?is)<(?:move|action|answer)>(.*?)</(?:move|action|answer)>",
        r"|\\boxed\{(?:\\text\w*\{([^{}]*)\}|((?:[^{}]|\{[^{}]*\})*))\}",
        // What a model writes for JSON is not always JSON.
        r#"|\{\s*["']?(?:move|action|answer)["']?\s*:([^{}:]*)\}"#,
    ))
    .expect("a fixed pattern")
});
/// A label opens its sentence, so that "Your last move:" is none.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"(?im)(?:^|[.!?:,]\s)[\s*_#>-]*(?:(?:so|the|final|best|chosen|selected) )*",
        r"(?:move|action|answer|choice)[*_]*\s*:",
        r"|\b(?:my|final) (?:(?:final|chosen) )?(?:move|action|answer|choice|guess)",
        r"(?:[*_]*\s*:| is\b:?| will be\b:?)",
    ))
    .expect("a fixed pattern")
});
static SENTENCE_END: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[.!;]\s|,\s+\pL{2}|\s[(–—-]\s?\pL|\s(?:because|since)\b").expect("a fixed pattern")
});

/// Each declared move, with where its declaration ends, in no order.
pub fn moves(reply: &str, notation: &Notation<'_>) -> Vec<(usize, String)> {
    let marked =
        MARKED.captures_iter(reply).filter(|it| !is_hedged(&reply[..it.get_match().start()]));
    let marked = marked.filter_map(|found| {
        let (whole, inner) = (found.get_match(), found.iter().skip(1).flatten().next()?);
        Some((whole.end(), read(whole.as_str(), &[inner.as_str().to_owned()], notation)?))
    });
    let in_json = objects(reply).filter_map(|(span, object)| {
        let fields = object.as_object()?.iter();
        let (_, value) = fields.rev().find(|(key, _)| KEY.is_match(key))?;
        Some((span.end, read(&reply[span], &texts(value), notation)?))
    });
    let is_meant = |label: &regex::Match<'_>| {
        !is_hedged(&reply[..label.start() + label.as_str().find(char::is_alphabetic).unwrap_or(0)])
    };
    let labelled = LABEL.find_iter(reply).filter(is_meant).filter_map(|label| {
        let line = reply[label.end()..].trim_start_matches(is_dressing).lines().next()?;
        Some((label.end(), after_label(line, notation)?))
    });
    marked.chain(in_json).chain(labelled).collect()
}

/// The whole declaration, where that is how the game writes its moves, or else what it holds.
fn read(whole: &str, values: &[String], notation: &Notation<'_>) -> Option<String> {
    if notation.has_form(whole) {
        return Some(whole.to_owned());
    }
    let actions = values.iter().filter_map(|value| notation.spell(value)).collect_vec();
    let legal = actions.iter().find(|action| (notation.accepts)(action));
    legal.or_else(|| actions.iter().find(|action| notation.has_form(action))).cloned()
}

fn after_label(line: &str, notation: &Notation<'_>) -> Option<String> {
    static LIST_ITEM: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^1[.)]\s+\S").expect("a fixed pattern"));
    if LIST_ITEM.is_match(line) {
        return None;
    }
    let first = notation.enclosed(line).into_iter().next().filter(|span| span.start == 0);
    let clause = SENTENCE_END.find(line).map_or(line, |end| &line[..end.start()]);
    let rest = first.as_ref().map(|span| line[span.end..].trim_start_matches(is_dressing));
    if rest.is_some_and(|rest| rest.starts_with("or ") || rest.starts_with('?')) {
        return None;
    }
    // Any word has the form of a word, so only the checker can tell that it is a move.
    let may_count = |action: &String| {
        rest.is_some() || action.contains(char::is_numeric) || (notation.accepts)(action)
    };
    let texts = [Some(line), Some(clause), first.map(|span| &line[span])];
    let actions = texts.into_iter().flatten().filter_map(|text| notation.spell(text));
    let actions = actions.filter(may_count).collect_vec();
    let formed = actions.iter().find(|it| notation.has_form(it) && notation.is_move(it));
    formed.or_else(|| actions.iter().rfind(|it| notation.is_move(it))).cloned()
}

/// The outermost JSON objects in `text`.
fn objects(text: &str) -> impl Iterator<Item = (Range<usize>, Value)> {
    let mut end = 0;
    text.match_indices('{').filter_map(move |(start, _)| {
        let rest = text.get(start..).filter(|_| start >= end)?;
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
        let object = values.next()?.ok()?;
        end = start + values.byte_offset();
        Some((start..end, object))
    })
}

/// The ways in which a game might write a JSON value.
fn texts(value: &Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match value {
        Value::Array(items) => {
            [" ", ", ", ",", ""].map(|it| items.iter().map(text).join(it)).into()
        }
        Value::Null => Vec::new(),
        _ => vec![text(value)],
    }
}
