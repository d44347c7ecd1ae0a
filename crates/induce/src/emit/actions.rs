//! The part of a harness that takes actions apart.

use harnesser_grammar::{Domain, Shape};
use itertools::Itertools;

use super::phrase::Names;
use crate::parser::{Argument, Axis, Turn};
use crate::rule::Symbol;

/// The lines of `parse` that recognise one kind of move. `result` is what they return it with.
pub fn recognise(names: &Names<'_>, kind: usize, result: &[String]) -> Vec<String> {
    let frame = &names.parser.space.shapes[kind].frame;
    let mut lines = Vec::new();
    let mut action = if frame.padding_allowed { "action.strip()" } else { "action" };
    if let Some((open, close)) = frame.brackets.filter(|_| frame.brackets_optional) {
        lines.push(format!(
            r#"text = {action} if "{open}" in action else "{open}" + action + "{close}""#
        ));
        action = "text";
    }
    let binding = if names.parser.kinds[kind].is_empty() { "" } else { "match := " };
    lines.push(format!("if {binding}ACTION{}.fullmatch({action}):", names.suffix(kind)));
    for (name, argument) in names.arguments(kind).iter().zip(&names.parser.kinds[kind]) {
        lines.push(format!("    {name} = {}", meaning(names, kind, argument)));
    }
    lines.extend(result.iter().map(|line| format!("    {line}")));
    lines
}

/// The Python for what was written in `slot`: in `each` item, if it repeats.
fn token(shape: &Shape, slot: usize) -> String {
    let is_choice = |it: &usize| shape.slots[*it].keyword().is_none();
    match (shape.slots[slot].keyword(), shape.repeat_of(slot)) {
        (Some(keyword), _) => serde_json::Value::from(keyword).to_string(),
        (_, Some(repeat)) => format!(
            "each[{}]",
            (shape.repeats[repeat].slots.start..=slot).filter(is_choice).count()
        ),
        (_, None) => group(shape, slot),
    }
}

fn group(shape: &Shape, slot: usize) -> String {
    format!("match[{}]", shape.groups().take_while(|&it| it <= slot).count())
}

fn value(shape: &Shape, slot: usize) -> String {
    let token = token(shape, slot);
    match shape.slots[slot].domain {
        Domain::Letters { .. } => format!("letter({token})"),
        Domain::Decimals(_) => format!("scaled({token}, {})", shape.slots[slot].numeral.unit()),
        _ => format!("int({token})"),
    }
}

/// The Python for one argument, from the tokens and values of its slots.
fn meaning(names: &Names<'_>, kind: usize, argument: &Argument) -> String {
    let (parser, shape) = (names.parser, &names.parser.space.shapes[kind]);
    let (token, value) = (|slot| token(shape, slot), |slot| value(shape, slot));
    let word = |&slot: &usize| {
        if let Some(keyword) = shape.slots[slot].keyword() {
            return format!("{:?}", Symbol::new(&keyword.to_lowercase()));
        } else if shape.slots[slot].is_numeric() {
            return format!("str({})", value(slot));
        }
        let lower = format!("{}.lower()", token(slot));
        let full = |at: usize| Symbol::new(&shape.slots[slot].spell(at as i32).to_lowercase());
        let short = spellings(shape, slot).filter(|&(word, at)| word != full(at));
        let short = short.map(|(word, at)| format!("{word:?}: {:?}", full(at))).join(", ");
        if short.is_empty() { lower } else { format!("{{{short}}}.get({lower}, {lower})") }
    };
    let each = |item: String, slot: usize| {
        let list = shape.repeat_of(slot).expect("a list is made of a repeat") + 1;
        format!(
            "[{item} for each in ACTION{}_LIST_{list}.finditer({})]",
            names.suffix(kind),
            group(shape, slot)
        )
    };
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
            format!("nth_cell({index}, {:?}{upward})", parser.widths)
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
        Argument::Number(slot) | Argument::Decimal(slot) => value(*slot),
        Argument::Word(slots) => slots.iter().map(word).join(" + "),
        Argument::Numbers(slot) => each(value(*slot), *slot),
        Argument::Words(slots) => {
            let is_apart = |slot: usize| slot != slots[0] && !shape.gaps[slot].usual.is_empty();
            let part = |slot: &usize| {
                format!("{}{}", if is_apart(*slot) { r#"" " + "# } else { "" }, word(slot))
            };
            each(slots.iter().map(part).join(" + "), slots[0])
        }
    };
    match (parser.sides.as_ref().and_then(|sides| sides.turned), argument) {
        (Some((_, turn)), Argument::Step { .. }) if turn != Turn::Transpose => {
            format!("facing(side, {text}, 0)")
        }
        (Some(_), _) if argument.is_cell() || matches!(argument, Argument::Step { .. }) => {
            format!("facing(side, {text})")
        }
        _ => text,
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
