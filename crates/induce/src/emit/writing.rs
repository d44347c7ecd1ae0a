//! The part of a harness that writes actions: all of them, or one at random.

use std::ops::RangeInclusive;

use harnesser_grammar::{Domain, Shape};
use itertools::Itertools;

use super::source::WIDTH;

/// Stands for a value in a spelled action.
const HOLE: char = '\0';

/// The usual spelling of a walk along `route`, with a hole in each slot that offers a choice.
fn with_holes(shape: &Shape, route: impl IntoIterator<Item = usize>) -> String {
    shape.weave(route.into_iter().map(|slot| (slot, ())), |slot, (), text| {
        match shape.slots[slot].keyword() {
            Some(keyword) => text.push_str(keyword),
            None => text.push(HOLE),
        }
    })
}

/// An f-string that fills the holes of `text`. No filling may hold a quote.
fn filled(text: &str, fillings: impl Iterator<Item = String>) -> String {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    if !text.contains(HOLE) {
        return quoted(text);
    }
    let escaped = |part: &str| {
        let part = quoted(part);
        part[1..part.len() - 1].replace('{', "{{").replace('}', "}}")
    };
    let fillings = fillings.map(|filling| format!("{{{filling}}}"));
    format!("f\"{}\"", text.split(HOLE).map(escaped).interleave(fillings).format(""))
}

fn options(shape: &Shape, slot: usize) -> String {
    let tokens = shape.slots[slot].range().map(|value| shape.slots[slot].spell(value));
    match shape.slots[slot].domain {
        Domain::Letters { .. } => format!("{:?}", tokens.collect::<String>()),
        _ => format!("[{}]", tokens.map(serde_json::Value::from).format(", ")),
    }
}

/// A list of every action of the shape. Each number runs over `range(slot)`, and `extra` further
/// if it `stretches`. A slot with a `source` has that for its variable and its list.
pub fn all(
    shape: &Shape,
    range: impl Fn(usize) -> RangeInclusive<i32>,
    stretches: impl Fn(usize) -> bool,
    source: impl Fn(usize) -> Option<(String, String)>,
) -> String {
    let route = shape.route(|repeat| *repeat.lengths.start());
    let choices = route.iter().copied().filter(|&slot| shape.slots[slot].keyword().is_none());
    let values = |slot: usize| match (shape.slots[slot].is_numeric(), range(slot).into_inner()) {
        (true, (start, end)) => {
            let extra = if stretches(slot) { " + extra" } else { "" };
            format!("range({start}, {}{extra})", end + 1).replace("(0, ", "(")
        }
        (false, _) => options(shape, slot),
    };
    let loops = choices.zip('a'..).map(|(slot, letter)| {
        (slot, source(slot).unwrap_or_else(|| (letter.into(), values(slot))))
    });
    let loops = loops.collect_vec();
    let fillings =
        loops.iter().map(|(slot, (variable, _))| shape.slots[*slot].numeral.python(variable));
    let loops = loops.iter().map(|(_, (variable, list))| format!("for {variable} in {list}"));
    let parts = [filled(&with_holes(shape, route.iter().copied()), fillings)]
        .into_iter()
        .chain(loops)
        .collect_vec();
    match format!("[{}]", parts.join(" ")) {
        line if line.len() + 15 <= WIDTH => line,
        _ if parts[1..].join(" ").len() + 10 <= WIDTH => {
            format!("[\n    {}\n    {}\n]", parts[0], parts[1..].join(" "))
        }
        _ => format!("[\n    {}\n]", parts.join("\n    ")),
    }
}

/// An expression for a random action of the shape, whose patterns are named after `constant`.
pub fn random(shape: &Shape, constant: &str) -> String {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let blind = |slot: usize| match (&shape.slots[slot], shape.slots[slot].range()) {
        (place, _) if let Some(keyword) = place.keyword() => quoted(keyword),
        (place, range) if place.is_numeric() => {
            let written =
                place.numeral.python(&format!("draw({}, {}, reach)", range.start(), range.end()));
            if written.starts_with("draw") { format!("str({written})") } else { written }
        }
        _ => format!("random.choice({})", options(shape, slot)),
    };
    // Each with the gap before it, which a list's first slot leaves to the list.
    let parts = |slot: usize| {
        let name = shape.names.iter().enumerate().find(|it| it.1.slots.contains(&slot));
        let value = match name {
            Some((_, name)) if name.slots.start != slot => return Vec::new(),
            Some((at, name)) => format!(
                "shown({constant}_NAME_{}, board, {})",
                at + 1,
                name.slots.clone().map(blind).format(" + ")
            ),
            None => blind(slot),
        };
        vec![quoted(&shape.gaps[slot].usual), value]
    };
    let (open, close) = shape.frame.brackets.unzip();
    let mut all = vec![quoted(&String::from_iter(open))];
    for slot in 0..shape.slots.len() {
        match shape.repeat_of(slot).map(|repeat| &shape.repeats[repeat]) {
            None => all.extend(parts(slot)),
            Some(repeat) if repeat.slots.start == slot => {
                let item = sum(repeat.slots.clone().flat_map(parts).skip(1));
                let (joint, (fewest, most)) =
                    (quoted(&repeat.joint.usual), repeat.lengths.clone().into_inner());
                let count = if fewest == most {
                    most.to_string()
                } else {
                    format!("draw({fewest}, {most}, random.random())")
                };
                all.extend([
                    quoted(&shape.gaps[slot].usual),
                    format!("{joint}.join({item} for _ in range({count}))"),
                ]);
            }
            Some(_) => {}
        }
    }
    all.extend([quoted(&shape.gaps[shape.slots.len()].usual), quoted(&String::from_iter(close))]);
    sum(all.into_iter())
}

/// The Python that joins strings, with literals that meet made one.
fn sum(parts: impl Iterator<Item = String>) -> String {
    let is_literal = |part: &str| serde_json::from_str::<String>(part).is_ok();
    let parts = parts.coalesce(|a, b| match is_literal(&a) && is_literal(&b) {
        true => Ok(format!("{}{}", &a[..a.len() - 1], &b[1..])),
        false => Err((a, b)),
    });
    parts.filter(|part| part != r#""""#).join(" + ")
}

/// The shape's usual spelling with `_` in each slot, for people to read.
pub fn sketch(shape: &Shape) -> String {
    let route = shape.route(|repeat| if repeat.is_fixed() { *repeat.lengths.start() } else { 2 });
    let open = shape.repeats.iter().any(|repeat| !repeat.is_fixed());
    with_holes(shape, route).replace(HOLE, "_")
        + if open { " (with a list of any length)" } else { "" }
}
