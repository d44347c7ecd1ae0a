//! Writing a parser and its rules out as a standalone Python harness that a person can read.

mod actions;
mod checks;
mod interface;
mod limits;
mod lookahead;
mod origin;
mod phrase;
mod planner;
mod policy;
mod readers;
mod source;
mod writing;

use std::sync::Arc;

use itertools::Itertools;
use regex::Regex;

pub(super) use self::origin::named;
use self::phrase::Names;
pub(super) use self::policy::policy;
use self::readers::{drawing_constants, reads_grid};
use self::source::{WIDTH, assemble, function, returning, wrapped};
use crate::evidence::Position;
use crate::parser::{Drawing, StateParser};
use crate::rule::{Expr, MoveTest, Rule};

/// From this many actions, those that no position could allow are weeded out once, on loading.
const WORTH_WEEDING: u64 = 300;
const TAKES_ANYTHING: &str = "takes_anything(board)";

/// Where the rules are in doubt, `safe` holds the only actions to propose.
pub fn harness(
    parser: &StateParser,
    rules: &[Rule],
    safe: &[String],
    evidence: &[Position],
) -> String {
    let mut file = File::new(parser, rules, safe, evidence);
    file.tells_sides = file.is_turned() || file.depends_on_side();
    let proposer = Part { functions: vec![file.proposer("propose_action")], ..Part::default() };
    file.write(&origin::title("A legal-move checker", "the game's answers"), proposer)
}

/// What a file has beside its checker.
#[derive(Default)]
struct Part {
    /// Paragraphs for the docstring.
    account: Vec<String>,
    constants: Vec<String>,
    functions: Vec<String>,
}

fn compiled(name: &str, pattern: &str) -> String {
    format!(r#"{name} = re.compile(r"{pattern}")"#)
}

fn collect_move_tests(expr: &Expr, found: &mut Vec<Arc<MoveTest>>) {
    if let Expr::AnyMove(any) = expr
        && !found.contains(any)
    {
        collect_move_tests(&any.test, found);
        found.push(any.clone());
    }
    expr.parts().into_iter().for_each(|part| collect_move_tests(part, found));
}

struct File<'a> {
    names: Names<'a>,
    safe: &'a [String],
    evidence: &'a [Position],
    /// Whether pieces are read as the mover's and the opponent's, or as they are drawn.
    tells_sides: bool,
}

impl<'a> File<'a> {
    fn new(
        parser: &'a StateParser,
        rules: &'a [Rule],
        safe: &'a [String],
        evidence: &'a [Position],
    ) -> Self {
        let mut move_tests = Vec::new();
        rules
            .iter()
            .flat_map(Rule::conditions)
            .for_each(|it| collect_move_tests(it, &mut move_tests));
        let names = Names { parser, rules, move_tests, side: "side_of(board)", extras: &[] };
        Self { names, safe, evidence, tells_sides: true }
    }

    /// Not if the rules only look at the move, and for cells that hold nobody's piece.
    fn depends_on_side(&self) -> bool {
        let look =
            Regex::new(r#"^grid\.get\([\w, ()+-]*\) [!=]= "([^"]*)"$"#).expect("a fixed pattern");
        let is_role = |it: &str| {
            ["mine", "theirs", "my", "their"].contains(&it.split(' ').next().unwrap_or(it))
        };
        let depends = |test: String| match look.captures(&test) {
            Some(found) => {
                is_role(&found[1]) || test.matches("grid").count() > 1 || test.contains("board")
            }
            None => test.contains("grid") || test.contains("board"),
        };
        let mut rules = self.names.rules.iter().enumerate();
        rules.any(|(kind, rule)| rule.conditions().any(|it| depends(self.names.python(kind, it))))
    }

    fn write(&self, title: &str, part: Part) -> String {
        let mut functions =
            [self.rules(), self.lookahead(), self.interface(), part.functions].concat();
        let layout = self.parser().layout.as_ref().filter(|_| reads_grid(&functions.concat()));
        let drawing = layout.map(|layout| Drawing::of(layout, self.evidence));
        functions.extend(self.readers(&functions.concat(), drawing.as_ref()));
        let constants = self.constants(&functions.concat(), drawing.as_ref());
        let demanded = self.add_checks(&mut functions, drawing.as_ref());
        assemble(
            &[vec![self.docstring(title)], part.account].concat().join("\n\n"),
            &[constants, demanded, part.constants].concat(),
            &functions,
            self.parser().has_several_pieces(),
        )
    }

    fn parser(&self) -> &StateParser {
        self.names.parser
    }

    fn kinds(&self) -> impl Iterator<Item = usize> {
        self.names.kinds().into_iter()
    }

    /// The rule for when the game takes any text at all, if it ever does.
    fn nonsense_rule(&self) -> Option<&Rule> {
        self.names.rules.last().filter(|rule| !rule.cases.is_empty())
    }

    /// The test for that: written out if it is short, and otherwise a call.
    fn takes_anything(&self) -> Option<String> {
        let test = self.names.python(self.names.rules.len() - 1, &self.nonsense_rule()?.as_expr());
        Some(if test.len() <= 40 && !test.contains("grid") { test } else { TAKES_ANYTHING.into() })
    }

    fn is_turned(&self) -> bool {
        self.parser().sides.as_ref().is_some_and(|sides| sides.turned.is_some())
    }

    /// What `parse` and `all_moves` are told about the mover, in a definition and in a call.
    fn side(&self) -> (&'static str, &'static str) {
        if self.is_turned() { ("side", "side_of(board)") } else { ("", "") }
    }

    /// What every rule is given besides its move, in a definition or, once `grid` is read, a call.
    fn context(&self) -> Vec<String> {
        let tests = self.names.move_tests.iter().map(|any| self.names.python(any.kind, &any.test));
        let own =
            self.kinds().map(|kind| self.names.python(kind, &self.names.rules[kind].as_expr()));
        let code = own.chain(tests).join(" ");
        let used = [("board", code.contains("board")), ("grid", code.contains("grid"))];
        used.iter().filter(|used| used.1).map(|used| used.0.to_owned()).collect()
    }

    fn reading_grid(&self) -> Option<String> {
        self.context().contains(&"grid".to_owned()).then(|| "grid = read_grid(board)".to_owned())
    }

    fn applying(&self, rule: &str) -> String {
        format!(
            "{rule}({})",
            self.context().iter().map(String::as_str).chain(["*move"]).format(", ")
        )
    }

    fn docstring(&self, title: &str) -> String {
        let mut lines = vec![title.to_owned()];
        for (kind, rule) in self.names.rules.iter().enumerate().filter(|it| !it.1.cases.is_empty())
        {
            let subject = self.parser().space.shapes.get(kind).map_or("Any text".into(), |shape| {
                let arguments = self.names.arguments(kind).join(", ");
                let naming =
                    if arguments.is_empty() { arguments } else { format!(", naming {arguments},") };
                writing::sketch(shape) + &naming
            });
            let Expr::All(tests) = rule.ordinary() else { unreachable!("a rule is a conjunction") };
            let when = if tests.is_empty() { "always legal." } else { "legal when:" };
            lines.push(format!("\n{}", wrapped("", &format!("{subject} is {when}"))));
            for test in &tests {
                if let Expr::Either(cases) = test {
                    lines.push("- one of these holds:".into());
                    lines.extend(
                        cases.iter().map(|case| wrapped("  - ", &self.names.words(kind, case))),
                    );
                } else {
                    lines.push(wrapped("- ", &self.names.words(kind, test)));
                }
            }
            for exception in &rule.exceptions {
                let words = self.names.words(kind, &Expr::All(exception.clone()));
                lines.push(wrapped("", &format!("It is also legal when {words}.")));
            }
        }
        lines.join("\n")
    }

    fn constants(&self, code: &str, drawing: Option<&Drawing<'_>>) -> Vec<String> {
        let parser = self.parser();
        let mut constants = Vec::new();
        for kind in self.kinds() {
            let shape = &parser.space.shapes[kind];
            let name = format!("ACTION{}", self.names.suffix(kind));
            constants.push(compiled(&name, shape.pattern()));
            let items = (0..shape.repeats.len()).map(|it| (format!("{name}_LIST_{}", it + 1), it));
            constants
                .extend(items.map(|(name, repeat)| compiled(&name, shape.item_pattern(repeat))));
            let names = shape
                .names
                .iter()
                .enumerate()
                .map(|(at, it)| (format!("{name}_NAME_{}", at + 1), it));
            let names = names.filter(|(name, _)| code.contains(&format!("{name},")));
            constants.extend(
                names.map(|(name, it)| compiled(&name, &format!(r"(?<!\w){}(?!\w)", it.pattern))),
            );
        }
        constants.extend(drawing.into_iter().flat_map(drawing_constants));
        if code.contains("items(l") || code.contains("listing(") {
            constants.push(compiled("ITEM", parser.item.as_str()));
        }
        for (index, line) in parser.lines.iter().enumerate() {
            let constant = || compiled(&self.names.line(index), line.regex.as_str());
            constants.extend(self.uses_line(code, index).then(constant));
        }
        if let Some(turn) = code.contains("latest(TURN,").then(|| self.turn_line()).flatten() {
            constants.push(compiled("TURN", turn.as_str()));
        }
        if let Some(sides) = parser.sides.as_ref().filter(|_| code.contains("ROLES")) {
            let views = sides
                .roles
                .iter()
                .map(|(side, roles)| format!("{side:?}: {roles:?}"))
                .collect_vec();
            constants.push(match format!("ROLES = {{{}}}", views.join(", ")) {
                line if line.len() <= WIDTH => line,
                _ => format!("ROLES = {{\n    {},\n}}", views.join(",\n    ")),
            });
        }
        constants
    }

    fn uses_line(&self, code: &str, line: usize) -> bool {
        let name = self.names.line(line);
        [format!("({name},"), format!(" {name}.")].iter().any(|it| code.contains(it))
    }

    /// The guards of a kind that hold or fail whatever the position, if weeding by them pays.
    fn weeding(&self, kind: usize) -> Vec<&Expr> {
        let shared = |guard: &Expr| {
            let mut tests = self.names.move_tests.iter().filter(|any| any.kind == kind);
            tests.all(|any| any.test.parts().contains(&guard))
        };
        let large = self.parser().space.shapes[kind].size() >= WORTH_WEEDING
            && self.names.rules[kind].exceptions.is_empty();
        let guards = self.names.rules[kind].guards.iter();
        guards.filter(|guard| large && !guard.uses_position() && shared(guard)).collect()
    }

    /// A case as one operand of `or`, with a line for each condition if it is long.
    fn case(&self, kind: usize, case: &Expr) -> String {
        let line = self.names.operand(kind, case);
        if line.len() + 15 <= WIDTH || !matches!(case, Expr::All(tests) if tests.len() > 1) {
            return line;
        }
        let tests = case.parts().into_iter().map(|test| self.names.python(kind, test));
        format!("(\n    {}\n)", tests.format("\n    and "))
    }

    fn conjunction(&self, kind: usize, tests: &[&Expr]) -> String {
        let operands =
            |cases: &[Expr]| cases.iter().map(|case| self.case(kind, case)).collect_vec();
        let part = |test: &&Expr| match test {
            Expr::Either(cases) if cases.len() > 1 => {
                format!("(\n    {}\n)", operands(cases).join("\nor ").replace('\n', "\n    "))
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

    fn rules(&self) -> Vec<String> {
        let mut functions = Vec::new();
        let test = |name: String, kind: usize, test: &Expr, exceptions: &[Vec<Expr>]| {
            let parameters = [self.context(), self.names.arguments(kind)].concat().join(", ");
            let weeded = self.weeding(kind);
            let rest = test.parts().into_iter().filter(|test| !weeded.contains(test)).collect_vec();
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
            let result = self.conjunction(self.names.rules.len() - 1, &rule.as_expr().parts());
            let grid = result.contains("grid").then(|| "grid = read_grid(board)".to_owned());
            functions.push(function(
                &format!("def {TAKES_ANYTHING}"),
                "",
                &grid.into_iter().chain([result]).collect_vec(),
            ));
        }
        functions
    }
}
