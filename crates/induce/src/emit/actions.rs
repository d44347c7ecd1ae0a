//! The part of a harness that takes actions apart.

use harnesser_grammar::{Domain, Shape};
use itertools::Itertools;

use super::{File, Names, compiled, function, writing};
use crate::parser::{Argument, Axis, Turn};
use crate::rule::{Expr, Symbol, ops};

impl File<'_> {
    /// The patterns of actions, and the functions that take actions apart and list them.
    pub(super) fn action_readers(&self) -> Vec<String> {
        let parameters = ["action", self.side().0].iter().filter(|it| !it.is_empty()).join(", ");
        let mut all =
            vec![self.action_parser(&parameters), self.all_moves(&parameters), self.named_moves()];
        for kind in self.kinds() {
            let (shape, name) = (&self.parser().space.shapes[kind], self.names.action(kind));
            all.push(compiled(&name, shape.pattern()));
            let lists = 0..shape.repeats.len();
            all.extend(
                lists
                    .map(|it| compiled(&format!("{name}_LIST_{}", it + 1), shape.item_pattern(it))),
            );
            let shown = (1..).zip(&shape.names);
            all.extend(shown.map(|(at, it)| {
                compiled(&format!("{name}_NAME_{at}"), &format!(r"(?<!\w){}(?!\w)", it.pattern))
            }));
        }
        all
    }

    fn action_parser(&self, parameters: &str) -> String {
        let mut body = Vec::new();
        for kind in self.kinds() {
            let (suffix, arguments) =
                (self.names.suffix(kind), self.names.arguments(kind).join(", "));
            let mut result = vec![format!("return allows{suffix}, [{arguments}]")];
            if !self.weeding(kind).is_empty() {
                result = vec![
                    format!("if could_be_legal{suffix}({arguments}):"),
                    format!("    {}", result[0]),
                ];
            }
            body.extend(recognise(&self.names, kind, &result));
        }
        body.push("return None, []".into());
        let signature = format!("@lru_cache(maxsize=4096)\ndef parse({parameters})");
        function(&signature, "The rule that judges `action`, and what the action names.", &body)
    }

    /// The statements that put the actions of `lists` in `actions`.
    fn gathering(lists: impl Iterator<Item = String>) -> Vec<String> {
        let lines = lists.zip(["="].into_iter().chain(std::iter::repeat("+=")));
        let lines = lines.map(|(list, sign)| format!("actions {sign} {list}")).collect_vec();
        if lines.is_empty() { vec!["actions = []".into()] } else { lines }
    }

    fn all_moves(&self, parameters: &str) -> String {
        let mut body = Self::gathering(self.listed_kinds().map(|kind| {
            let range = |slot| self.listed_range(kind, slot);
            writing::all(
                &self.parser().space.shapes[kind],
                range,
                |slot| self.stretches(kind, slot),
                |_| None,
            )
        }));
        let moves = format!("[(action, *parse({parameters})) for action in actions]");
        body.push(match self.kinds().all(|kind| self.weeding(kind).is_empty()) {
            true => format!("return {moves}"),
            false => format!("moves = {moves}\nreturn [move for move in moves if move[1]]"),
        });
        let signature = match (self.stretch(), self.side().0) {
            (None, side) => format!("@cache\ndef all_moves({side})"),
            (Some(_), "") => "@lru_cache(maxsize=32)\ndef all_moves(extra=0)".into(),
            (Some(_), side) => format!("@lru_cache(maxsize=32)\ndef all_moves({side}, extra=0)"),
        };
        function(&signature, "", &body)
    }

    fn named_moves(&self) -> String {
        let mut body = Self::gathering(
            self.kinds().filter(|&kind| self.parser().has_names(kind)).map(|kind| {
                let source = |slot: usize| {
                    let at = self.parser().kinds[kind]
                        .iter()
                        .position(|it| *it == Argument::Name(slot))?;
                    let (name, list) = self.names.rules[kind].source(at)?;
                    // Facts are in lower case, and a list is to spell names as the text does.
                    let place = &self.parser().space.shapes[kind].slots[slot];
                    let has_capitals =
                        place.range().any(|it| place.spell(it).contains(char::is_uppercase));
                    let is_lowered = matches!(name, Expr::Call(op, _) if **op == ops::LOWER)
                        || place.any_case && has_capitals;
                    let list = self.names.python(kind, list);
                    let list = if is_lowered { format!("as_shown(board, {list})") } else { list };
                    Some((self.names.arguments(kind).swap_remove(at), list))
                };
                writing::all(
                    &self.parser().space.shapes[kind],
                    |slot| self.listed_range(kind, slot),
                    |_| false,
                    source,
                )
            }),
        );
        let parsing = ["action", self.side().1].iter().filter(|it| !it.is_empty()).join(", ");
        body.push(format!(
            "moves = [(action, *parse({parsing})) for action in dict.fromkeys(actions)]"
        ));
        body.push("return [move for move in moves if move[1]]".into());
        function(
            "def named_moves(board)",
            "The moves that could be made with the objects in this position.",
            &body,
        )
    }
}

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
    lines.push(format!("if {binding}{}.fullmatch({action}):", names.action(kind)));
    let meanings = names.parser.kinds[kind].iter().map(|it| meaning(names, kind, it)).collect_vec();
    match format!("    {} = {}", names.arguments(kind).join(", "), meanings.join(", ")) {
        line if meanings.len() > 1 && line.len() < 90 => lines.push(line),
        _ => lines.extend(
            names
                .arguments(kind)
                .iter()
                .zip(meanings)
                .map(|(name, it)| format!("    {name} = {it}")),
        ),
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
    format!("match[{}]", group_number(shape, slot))
}

/// The group of the shape's pattern that holds `slot`.
pub fn group_number(shape: &Shape, slot: usize) -> usize {
    shape.groups().take_while(|&it| it <= slot).count()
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
            "[{item} for each in {}_LIST_{list}.finditer({})]",
            names.action(kind),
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
            let columns = |row: &std::ops::Range<i32>| {
                format!("range({}, {})", row.start, row.end).replace("(0, ", "(")
            };
            let rows = match parser.extent.iter().all_equal_value() {
                Ok(row) => format!("[{}] * {}", columns(row), parser.extent.len()),
                Err(_) => format!("[{}]", parser.extent.iter().map(columns).format(", ")),
            };
            format!("nth_cell({index}, {rows}{upward})")
        }
        Argument::Table { slots, cells } => {
            let key = |values: &[i32]| {
                slots
                    .iter()
                    .zip(values)
                    .map(|(&slot, &it)| shape.slots[slot].spell(it).to_lowercase())
                    .join(" ")
            };
            let entries = cells
                .iter()
                .map(|(values, cell)| format!("{:?}: {cell:?}", Symbol::new(&key(values))));
            let entries =
                entries.chunks(5).into_iter().map(|mut line| line.join(", ")).join(",\n        ");
            format!(
                "{{\n        {entries}\n    }}.get({}, (-9, -9))",
                slots.iter().map(word).join(r#" + " " + "#)
            )
        }
        Argument::Name(slot) if shape.slots[*slot].any_case => format!("{}.lower()", token(*slot)),
        Argument::Name(slot) => token(*slot),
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
