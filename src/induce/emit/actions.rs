//! The part of a harness that takes actions apart and writes them.

use itertools::Itertools;

use super::phrase::Names;
use crate::induce::reading::{Argument, Axis, Turn};
use crate::induce::rule::Symbol;
use crate::syntax::{Domain, Shape, weave};

/// The lines of `parse` that recognise one kind of move. `result` is what they return it with.
pub fn recognise(names: &Names<'_>, kind: usize, result: &[String]) -> Vec<String> {
    let shape = &names.reading.space.shapes[kind];
    let group = |slot: usize| shape.choices().position(|it| it == slot).expect("a choice") + 1;
    let token = |slot: usize| format!("match[{}]", group(slot));
    let value = |slot: usize| match shape.slots[slot].domain {
        Domain::Letters { .. } => format!("letter({})", token(slot)),
        _ => format!("int({})", token(slot)),
    };
    let pattern = format!("ACTION{}", names.suffix(kind));
    let mut lines = branch(names, kind, (&pattern, shape), &token, &value, result);
    if let Some(numbering) = &shape.numbering {
        let value = |slot: usize| {
            let index = plus(&format!("int(match[{}])", slot / 2 + 1), -numbering.first);
            let (index, width, rows) = (format!("({index})"), numbering.width, &numbering.rows);
            match (slot % 2, numbering.descending) {
                (0, _) => format!("{index} % {width}"),
                (_, true) => format!("({} - {index} // {width})", rows.end()),
                (_, false) => format!("({} + {index} // {width})", rows.start()),
            }
        };
        let token = |slot: usize| match slot % 2 {
            0 => format!("chr(97 + {})", value(slot)),
            _ => format!("str({})", value(slot)),
        };
        let pattern = format!("NUMBERED_{pattern}");
        lines.extend(branch(names, kind, (&pattern, &numbering.shape), &token, &value, result));
    }
    lines
}

fn branch(
    names: &Names<'_>,
    kind: usize,
    (pattern, written): (&str, &Shape),
    token: &dyn Fn(usize) -> String,
    value: &dyn Fn(usize) -> String,
    result: &[String],
) -> Vec<String> {
    let mut lines = Vec::new();
    let mut action =
        if written.frame.padding_allowed { "action.strip()" } else { "action" }.to_owned();
    if let Some((open, close)) = written.frame.brackets.filter(|_| written.frame.brackets_optional)
    {
        lines.push(format!(
            r#"text = {action} if "{open}" in action else "{open}" + {action} + "{close}""#
        ));
        action = "text".into();
    }
    let binding = if names.reading.kinds[kind].is_empty() { "" } else { "match := " };
    lines.push(format!("if {binding}{pattern}.fullmatch({action}):"));
    for (name, argument) in names.arguments(kind).iter().zip(&names.reading.kinds[kind]) {
        lines.push(format!("    {name} = {}", meaning(names, kind, argument, token, value)));
    }
    lines.extend(result.iter().map(|line| format!("    {line}")));
    lines
}

/// The Python for one argument, from the tokens and values of its slots.
fn meaning(
    names: &Names<'_>,
    kind: usize,
    argument: &Argument,
    token: &dyn Fn(usize) -> String,
    value: &dyn Fn(usize) -> String,
) -> String {
    let (reading, shape) = (names.reading, &names.reading.space.shapes[kind]);
    let axis = |axis: &Option<Axis>| match axis {
        None => "0".to_owned(),
        Some(Axis { slot, sign: 1, offset }) => plus(&value(*slot), *offset),
        Some(Axis { slot, offset, .. }) => format!("{offset} - {}", value(*slot)),
    };
    let text = match argument {
        Argument::Square { row, column } => format!("({}, {})", axis(row), axis(column)),
        Argument::Numbered { slot, first, upward } => {
            let (index, upward) =
                (plus(&value(*slot), -first), if *upward { ", upward=True" } else { "" });
            format!("nth_cell({index}, {:?}{upward})", reading.widths)
        }
        Argument::Nested { slot, first, side } => {
            let [outer, inner] = [*slot, slot + 1].map(|slot| plus(&value(slot), -first));
            format!("nested_cell({outer}, {inner}, {side})")
        }
        Argument::Step { slot, steps } => {
            let entries =
                spellings(shape, *slot).map(|(word, at)| format!("{word:?}: {:?}", steps[at]));
            format!("{{{}}}[{}.lower()]", entries.format(", "), token(*slot))
        }
        Argument::Number(slot) => value(*slot),
        Argument::Word(slots) => {
            let word = |&slot: &usize| {
                let lower = format!("{}.lower()", token(slot));
                let full =
                    |at: usize| Symbol::new(&shape.slots[slot].spell(at as i32).to_lowercase());
                let short = spellings(shape, slot).filter(|&(word, at)| word != full(at));
                let short = short.map(|(word, at)| format!("{word:?}: {:?}", full(at))).join(", ");
                if short.is_empty() { lower } else { format!("{{{short}}}.get({lower}, {lower})") }
            };
            slots.iter().map(word).join(" + ")
        }
    };
    match (reading.sides.as_ref().and_then(|sides| sides.turned), argument) {
        (Some((_, turn)), Argument::Step { .. }) if turn != Turn::Transpose => {
            format!("facing(side, {text}, 0)")
        }
        (Some(_), Argument::Number(_) | Argument::Word(_)) | (None, _) => text,
        (Some(_), _) => format!("facing(side, {text})"),
    }
}

/// Each word that a slot takes, in lower case, with the index of the word that it stands for.
fn spellings(shape: &Shape, slot: usize) -> impl Iterator<Item = (Symbol, usize)> {
    let mut all = Vec::new();
    if let Domain::Words { words, aliases } = &shape.slots[slot].domain {
        all.extend(words.iter().cloned().zip(0..).chain(aliases.iter().cloned()));
    }
    all.into_iter().map(|(word, at)| (Symbol::new(&word.to_lowercase()), at))
}

fn plus(term: &str, offset: i32) -> String {
    match offset {
        0 => term.to_owned(),
        1.. => format!("{term} + {offset}"),
        _ => format!("{term} - {}", -offset),
    }
}

/// An f-string for the shape's usual spelling, with `hole` in each slot that offers a choice.
fn template(shape: &Shape, hole: impl Fn(usize) -> String) -> String {
    let marked = shape.slots.iter().map(|slot| slot.keyword().unwrap_or("\0")).collect_vec();
    let text = shape.frame.around(&weave(&shape.usual_gaps(), &marked));
    let quoted = serde_json::Value::from(text).to_string();
    if shape.choices().next().is_none() {
        return quoted;
    }
    let quoted = quoted.replace('{', "{{").replace('}', "}}");
    let holes = shape.choices().map(|slot| format!("{{{}}}", hole(slot)));
    format!("f{}", quoted.split(r"\u0000").map(str::to_owned).interleave(holes).format(""))
}

fn options(shape: &Shape, slot: usize) -> String {
    let tokens = shape.slots[slot].range().map(|value| shape.slots[slot].spell(value));
    match shape.slots[slot].domain {
        Domain::Letters { .. } => format!("{:?}", tokens.collect::<String>()),
        _ => serde_json::Value::from_iter(tokens).to_string().replace("\",\"", "\", \""),
    }
}

/// A list of every action of the shape, with each number running up to `limit(slot)`.
pub fn all(shape: &Shape, limit: impl Fn(usize) -> i32) -> String {
    let variable = |slot: usize| {
        let place = shape.choices().position(|it| it == slot).expect("a choice");
        char::from(b'a' + place as u8).to_string()
    };
    let ranges = shape.choices().map(|slot| match shape.slots[slot].domain {
        Domain::Numbers(ref range) => {
            format!("range({}, {})", range.start(), limit(slot) + 1).replace("(0, ", "(")
        }
        _ => options(shape, slot),
    });
    let loops = shape
        .choices()
        .zip(ranges)
        .map(|(slot, range)| format!(" for {} in {range}", variable(slot)));
    format!("[{}{}]", template(shape, variable), loops.format(""))
}

/// Statements that leave a random action of the shape in `action`.
pub fn random(shape: &Shape) -> Vec<String> {
    let mut drawn = shape.choices().map(|slot| match shape.slots[slot].domain {
        Domain::Numbers(ref range) => format!("draw({}, {}, reach)", range.start(), range.end()),
        _ => format!("random.choice({})", options(shape, slot)),
    });
    let drawn = drawn.join(", ");
    let place =
        |slot: usize| format!("drawn[{}]", shape.choices().take_while(|&it| it != slot).count());
    let mut lines = vec![format!("actions.append({})", template(shape, place))];
    if !drawn.is_empty() {
        lines.insert(0, format!("drawn = [{drawn}]"));
    }
    lines
}

/// The shape's usual spelling with `_` in each slot, for people to read.
pub fn sketch(shape: &Shape) -> String {
    let tokens = shape.slots.iter().map(|slot| slot.keyword().unwrap_or("_")).collect_vec();
    shape.frame.around(&weave(&shape.usual_gaps(), &tokens))
}
