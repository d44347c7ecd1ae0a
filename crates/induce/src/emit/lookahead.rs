//! The functions of a harness that play a move out before judging it.

use itertools::Itertools;

use super::source::function;
use super::{File, Names};
use crate::rule::{Definition, Expr, MOST_ENTRIES, Puzzle, ops};

impl File<'_> {
    pub(super) fn lookahead(&self) -> Vec<String> {
        let rules = self
            .kinds()
            .flat_map(|kind| self.names.rules[kind].conditions().map(move |it| (kind, it)));
        let (mut waiting, mut functions) = (rules.collect_vec(), Vec::new());
        while let Some((kind, expr)) = waiting.pop() {
            match expr {
                Expr::Apply(definition, _) | Expr::ApplyOn(definition, _) => {
                    functions.push(self.definition(definition));
                    waiting.push((kind, &definition.body));
                }
                Expr::Solved(puzzle, _) => functions.extend(self.puzzle(kind, puzzle)),
                _ => {}
            }
            waiting.extend(expr.parts().iter().map(|part| (kind, part)));
        }
        functions
    }

    fn definition(&self, Definition { name, parameters, body, .. }: &Definition) -> String {
        let file = File { names: Names { extras: parameters, ..self.names.clone() }, ..*self };
        let python = |expr: &Expr| file.names.python(self.names.nameless(), expr);
        // A board that is changed cell by cell gets a statement for each.
        let (mut body, mut lines) = (body, Vec::new());
        while let Expr::Call(op, parts) = body
            && **op == ops::PUT
        {
            lines.insert(
                0,
                format!("moved = put(moved, {}, {})", python(&parts[1]), python(&parts[2])),
            );
            body = &parts[0];
        }
        let lines = match body {
            _ if !lines.is_empty() => {
                [vec![format!("moved = {}", python(body))], lines, vec!["return moved".into()]]
                    .concat()
            }
            Expr::All(tests) => vec![file.conjunction(self.names.nameless(), tests)],
            _ => vec![format!("return {}", python(body))],
        };
        function(&format!("def {name}(grid, {})", parameters.join(", ")), "", &lines)
    }

    fn puzzle(&self, kind: usize, puzzle: &Puzzle) -> Vec<String> {
        let Puzzle { background, numbers, fits, .. } = puzzle;
        let numbers = super::tuple(numbers);
        let body = [format!(
            "return completed(tuple(opening(board).items()), {background:?}, {numbers}, fits, {MOST_ENTRIES})"
        )];
        let signature = format!("def fits(grid, {})", self.names.arguments(kind).join(", "));
        vec![
            function("@lru_cache(maxsize=64)\ndef solution(board)", "", &body),
            function(&signature, "", &[self.conjunction(kind, fits.parts())]),
        ]
    }
}
