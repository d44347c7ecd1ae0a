//! The functions of a harness that judge a move.

use itertools::Itertools;

use super::source::{WIDTH, function, returning};
use super::{File, TAKES_ANYTHING, WORTH_WEEDING};
use crate::rule::Expr;

impl File<'_> {
    /// The guards of a kind that hold or fail whatever the position, if weeding by them pays.
    pub(super) fn weeding(&self, kind: usize) -> Vec<Expr> {
        let shared = |guard: &Expr| {
            let mut tests = self.names.move_tests.iter().filter(|any| any.kind == kind);
            tests.all(|any| any.test.parts().contains(guard))
        };
        let large = self.parser().space.shapes[kind].size() >= WORTH_WEEDING
            && !self.parser().has_names(kind)
            && self.names.rules[kind].exceptions.is_empty();
        let guards = self.names.rules[kind].guards.iter();
        guards.filter(|guard| large && !guard.uses_position() && shared(guard)).cloned().collect()
    }

    /// A case as one operand of `or`, over several lines if it is long.
    fn case(&self, kind: usize, case: &Expr) -> String {
        let line = self.names.operand(kind, case);
        if line.len() + 15 <= WIDTH || !matches!(case, Expr::All(tests) if tests.len() > 1) {
            return line;
        }
        let tests = case.parts().iter().map(|test| self.names.python(kind, test));
        let tests = tests.coalesce(|a, b| {
            if a.len() + b.len() + 28 <= WIDTH { Ok(format!("{a} and {b}")) } else { Err((a, b)) }
        });
        format!("(\n    {}\n)", tests.format("\n    and "))
    }

    pub(super) fn conjunction(&self, kind: usize, tests: &[Expr]) -> String {
        let operands =
            |cases: &[Expr]| cases.iter().map(|case| self.case(kind, case)).collect_vec();
        let part = |test: &Expr| match test {
            Expr::Either(cases) if cases.len() > 1 => {
                let (operands, indent) = (operands(cases), "\n    ");
                match operands.join(" or ") {
                    line if line.len() + 14 <= WIDTH && !line.contains('\n') => format!("({line})"),
                    _ => format!("({indent}{}\n)", operands.join("\nor ").replace('\n', indent)),
                }
            }
            _ => self.names.python(kind, test),
        };
        if let [Expr::Either(cases)] = tests
            && !cases.is_empty()
        {
            return returning(&operands(cases), "or");
        }
        let parts = tests.iter().map(part).collect_vec();
        if parts.is_empty() { "return True".into() } else { returning(&parts, "and") }
    }

    pub(super) fn rules(&self) -> Vec<String> {
        let mut functions = Vec::new();
        let test = |name: String, kind: usize, test: &Expr, exceptions: &[Vec<Expr>]| {
            let parameters = [self.context(), self.names.arguments(kind)].concat().join(", ");
            let weeded = self.weeding(kind);
            let rest =
                test.parts().iter().filter(|test| !weeded.contains(test)).cloned().collect_vec();
            let exceptions =
                exceptions.iter().map(|tests| self.case(kind, &Expr::All(tests.clone())));
            let body = exceptions.map(|test| format!("if {test}:\n    return True"));
            let body = body.chain([self.conjunction(kind, &rest)]).collect_vec();
            function(&format!("def {name}({parameters})"), "", &body)
        };
        for kind in self.kinds() {
            let (suffix, weeded) = (self.names.suffix(kind), self.weeding(kind));
            if !weeded.is_empty() {
                let signature = format!(
                    "def could_be_legal{suffix}({})",
                    self.names.arguments(kind).join(", ")
                );
                functions.push(function(&signature, "", &[self.conjunction(kind, &weeded)]));
            }
            let rule = &self.names.rules[kind];
            functions.push(test(
                format!("allows{suffix}"),
                kind,
                &rule.ordinary(),
                &rule.exceptions,
            ));
        }
        for any in &self.names.move_tests {
            let (number, rule) =
                (self.names.move_test(any), format!("allows{}", self.names.suffix(any.kind)));
            let name =
                if self.names.is_whole_rule(any) { rule.clone() } else { format!("fits_{number}") };
            functions.extend((name != rule).then(|| test(name.clone(), any.kind, &any.test, &[])));
            let moves =
                format!("for _, rule, move in all_moves({}) if rule is {rule}", self.side().1);
            let body = self
                .reading_grid()
                .into_iter()
                .chain([format!("return any({} {moves})", self.applying(&name))]);
            let signature = format!("@lru_cache(maxsize=64)\ndef on_offer_{number}(board)");
            functions.push(function(&signature, "", &body.collect_vec()));
        }
        if let Some(rule) = self
            .nonsense_rule()
            .filter(|_| self.takes_anything().as_deref() == Some(TAKES_ANYTHING))
        {
            let result = self.conjunction(self.names.rules.len() - 1, rule.as_expr().parts());
            let grid = rule.as_expr().reads_grid().then(|| "grid = read_grid(board)".to_owned());
            functions.push(function(
                &format!("def {TAKES_ANYTHING}"),
                "",
                &grid.into_iter().chain([result]).collect_vec(),
            ));
        }
        functions
    }
}
