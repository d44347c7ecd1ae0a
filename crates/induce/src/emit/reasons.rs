//! The part of a harness that says why an action is illegal, in the terms of the rule itself.

use harnesser_grammar::Shape;
use itertools::Itertools;
use serde_json::json;

use super::actions::{group_number, recognise};
use super::source::{WIDTH, function};
use super::words::{f_string, filling};
use super::{File, Names};
use crate::parser::Argument;
use crate::rule::{Expr, Pick, Query, Value, ops};

/// What a file has only for the sake of its reasons.
const FUNCTIONS: [&str; 5] = ["why_illegal", "conditions", "nearest", "as_written", "described"];
const MOST_EXAMPLES: usize = 4;

/// `code` without its reasons, which would go stale if someone else changed its rule.
pub fn without_reasons(code: &str) -> String {
    let mut is_dropped = false;
    let mut kept = code.lines().filter(|line| {
        if line.starts_with(|c: char| !c.is_whitespace()) {
            is_dropped = FUNCTIONS.iter().any(|name| line.starts_with(&format!("def {name}(")));
        }
        !is_dropped
    });
    kept.join("\n").trim_end().to_owned() + "\n"
}

impl File<'_> {
    pub(super) fn why_illegal(&self) -> String {
        let body = [
            "if is_legal_action(board, action):\n    return \"\"".into(),
            "return next(reason for holds, reason in conditions(board, action) if not holds)"
                .into(),
        ];
        function("def why_illegal(board: str, action: str) -> str", "", &body)
    }

    /// A generator, so that no condition is tested after one has failed.
    pub(super) fn conditions(&self, is_terse: bool) -> String {
        let mut body = Vec::from_iter(self.reading_grid());
        if let Some((side, _)) = self.parser().sides.as_ref().and_then(|sides| sides.turned) {
            body.push("side = side_of(board)".into());
            let mut tests = self.kinds().flat_map(|kind| self.names.rules[kind].conditions());
            let note = format!(r#"flipped = ", with the board flipped" * (side == {side:?})"#);
            body.extend(tests.any(has_direction).then_some(note));
        }
        for kind in self.kinds() {
            let tests = self.names.rules[kind].ordinary();
            let lines = tests.parts().iter().map(|test| self.condition(kind, test, is_terse));
            let lines = lines.flat_map(|it| it.lines().map(str::to_owned).collect_vec());
            if !tests.parts().is_empty() {
                body.extend(recognise(&self.names, kind, &lines.collect_vec()));
            }
        }
        let examples =
            self.kinds().filter_map(|kind| self.legal_moves().find(|it| it.shape == kind));
        let mut examples = examples.take(MOST_EXAMPLES).map(|it| self.parser().space.spell(it));
        let reason = match examples.join(" or ") {
            none if none.is_empty() => "it is not written as this game's actions are".to_owned(),
            some => format!("it is not written as this game's actions are, such as {some}"),
        };
        body.push(format!("yield False, {}", json!(reason)));
        let purpose = "Whether the action meets each condition, and what to say if it does not.";
        function("def conditions(board, action)", if is_terse { "" } else { purpose }, &body)
    }

    fn condition(&self, kind: usize, test: &Expr, is_terse: bool) -> String {
        let cases = match test {
            Expr::Either(cases) if cases.is_empty() => {
                return r#"yield False, "the game has never accepted such an action""#.into();
            }
            Expr::Either(cases) if cases.iter().any(|it| matches!(it, Expr::All(_))) => cases,
            _ => return format!("yield {}", self.test_and_reason(kind, test)),
        };
        let listed = |case: &Expr| {
            let tests =
                if let Expr::All(tests) = case { tests } else { std::slice::from_ref(case) };
            let pairs = tests.iter().map(|it| format!("({})", self.test_and_reason(kind, it)));
            let pairs = pairs.collect_vec();
            match pairs.join(", ") {
                line if is_terse || line.len() + 15 <= WIDTH => format!("    [{line}],"),
                _ => format!("    [{}],", pairs.join(",\n     ")),
            }
        };
        format!("yield nearest(\n{}\n)", cases.iter().map(listed).join("\n"))
    }

    fn test_and_reason(&self, kind: usize, test: &Expr) -> String {
        let shape = &self.parser().space.shapes[kind];
        let arguments = self.parser().kinds[kind].iter().zip(self.names.arguments(kind));
        let spoken = arguments.map(|(it, name)| spoken(shape, it, &name)).collect_vec();
        let names = Names { spoken: Some(spoken), ..self.names.clone() };
        let mut reason = names.denial(kind, test);
        if self.is_turned() && has_direction(test) {
            reason += &filling("flipped");
        }
        let mut reason = f_string(&reason);
        if let Some(fact) = presumed(test) {
            let missing = f_string(&names.denial(kind, &fact));
            reason += &format!(" if {} else {missing}", self.names.python(kind, &fact));
        }
        format!("{}, {reason}", self.names.python(kind, test))
    }
}

/// The fact about an argument that `test` takes a value from. Without it, the test's words mean nothing.
fn presumed(test: &Expr) -> Option<Expr> {
    match test {
        Expr::Call(_, parts) => parts.iter().find_map(presumed),
        Expr::Query(query @ Query { pick: Pick::Last(_), .. }, keys) if test.uses_move() => {
            Some(Expr::Query(Query { pick: Pick::Exists, ..*query }, keys.clone()))
        }
        _ => None,
    }
}

/// An argument as the player wrote it, which Python knows by `name`.
fn spoken(shape: &Shape, argument: &Argument, name: &str) -> String {
    if let Argument::Number(_) = argument {
        return filling(name);
    }
    let slots = argument.slots();
    let mut chosen = slots.iter().filter(|&&slot| shape.slots[slot].keyword().is_none());
    let Some(&first) = chosen.next() else {
        return slots.iter().filter_map(|&slot| shape.slots[slot].keyword()).join(" ");
    };
    let [start, end] =
        [first, *chosen.next_back().unwrap_or(&first)].map(|it| group_number(shape, it));
    let noun = match argument {
        Argument::Square { row: None, .. } => "the top of column ",
        Argument::Square { column: None, .. } => "the start of row ",
        _ if argument.is_cell() && shape.slots[first].is_numeric() => "cell ",
        _ => "",
    };
    match start == end {
        true => format!("{noun}{}", filling(&format!("match[{start}]"))),
        false => format!("{noun}{}", filling(&format!("as_written(match, {start}, {end})"))),
    }
}

/// Whether its wording depends on which way up the board is.
fn has_direction(test: &Expr) -> bool {
    let oriented = [&ops::ROW, &ops::COLUMN, &ops::CELL, &ops::ROWS_APART, &ops::COLUMNS_APART];
    test.contains(&|it| match it {
        Expr::Call(op, _) => oriented.contains(op),
        _ => matches!(it, Expr::Constant(Value::Cell(_))),
    })
}
