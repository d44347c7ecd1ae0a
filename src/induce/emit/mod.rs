//! Writing a reading and its rules out as a standalone Python harness that a person can read.

mod actions;
mod phrase;
mod source;

use std::sync::Arc;

use itertools::Itertools;

use self::phrase::Names;
use self::source::{assemble, function, returning, wrapped};
use super::evidence::Position;
use super::reading::{Argument, Reading, Turn, UNMARKED};
use super::rule::{Expr, MoveTest, Rule};

/// From this many actions, those that no position could allow are weeded out once, on loading.
const WORTH_WEEDING: u64 = 300;

pub fn harness(reading: &Reading, rules: &[Rule], evidence: &[Position]) -> String {
    let mut move_tests = Vec::new();
    rules.iter().flat_map(Rule::conditions).for_each(|it| collect_move_tests(it, &mut move_tests));
    let file = File { names: Names { reading, rules, move_tests }, evidence };

    let mut functions = file.rules();
    functions.extend(file.interface());
    functions.extend(file.readers(&functions.concat()));
    assemble(&file.docstring(), &file.constants(&functions.concat()), &functions, file.has_kinds())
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
    evidence: &'a [Position],
}

impl File<'_> {
    fn reading(&self) -> &Reading {
        self.names.reading
    }

    fn kinds(&self) -> impl Iterator<Item = usize> {
        self.names.kinds().into_iter()
    }

    /// The rule for when the game takes any text at all, if it ever does.
    fn nonsense_rule(&self) -> Option<&Rule> {
        self.names.rules.last().filter(|rule| !rule.cases.is_empty())
    }

    /// Whether a side has several kinds of piece, so that a symbol and its owner differ.
    fn has_kinds(&self) -> bool {
        let views = self.reading().sides.iter().flat_map(|sides| sides.roles.values());
        views.flat_map(|roles| roles.values()).any(|role| role.as_str().contains(' '))
    }

    fn is_turned(&self) -> bool {
        self.reading().sides.as_ref().is_some_and(|sides| sides.turned.is_some())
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

    fn docstring(&self) -> String {
        let mut lines =
            vec!["A legal-move checker, learned by Harnesser from the game's answers.".to_owned()];
        for (kind, rule) in self.names.rules.iter().enumerate().filter(|it| !it.1.cases.is_empty())
        {
            let subject =
                self.reading().space.shapes.get(kind).map_or("Any text".into(), |shape| {
                    let arguments = self.names.arguments(kind).join(", ");
                    let naming = if arguments.is_empty() {
                        arguments
                    } else {
                        format!(", naming {arguments},")
                    };
                    actions::sketch(shape) + &naming
                });
            let Expr::All(tests) = rule.as_expr() else { unreachable!("a rule is a conjunction") };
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
        }
        lines.join("\n")
    }

    fn constants(&self, code: &str) -> Vec<String> {
        let reading = self.reading();
        let compiled = |name: &str, pattern: &str| format!(r#"{name} = re.compile(r"{pattern}")"#);
        let mut constants = Vec::new();
        for kind in self.kinds() {
            let shape = &reading.space.shapes[kind];
            let name = format!("ACTION{}", self.names.suffix(kind));
            constants.push(compiled(&name, shape.pattern()));
            let numbered = shape.numbering.iter().map(|numbering| numbering.shape.pattern());
            constants
                .extend(numbered.map(|pattern| compiled(&format!("NUMBERED_{name}"), pattern)));
        }
        if let Some(layout) = reading.layout.as_ref().filter(|_| code.contains("last_rows")) {
            constants.extend([
                compiled("ROW", layout.row.as_str()),
                compiled("CELL", layout.cell.as_str()),
            ]);
        }
        for (index, line) in reading.lines.iter().enumerate() {
            let name = self.names.line(index);
            constants.extend(
                code.contains(&format!("({name},")).then(|| compiled(&name, line.regex.as_str())),
            );
        }
        if let Some(sides) = reading.sides.as_ref().filter(|_| code.contains("ROLES")) {
            let views =
                sides.roles.iter().map(|(side, roles)| format!("    {side:?}: {roles:?},\n"));
            constants.push(format!("ROLES = {{\n{}}}", views.format("")));
        }
        constants
    }

    /// The guards of a kind that hold or fail whatever the position, if weeding by them pays.
    fn weeding(&self, kind: usize) -> Vec<&Expr> {
        let shared = |guard: &Expr| {
            let mut tests = self.names.move_tests.iter().filter(|any| any.kind == kind);
            tests.all(|any| any.test.parts().contains(&guard))
        };
        let large = self.reading().space.shapes[kind].size() >= WORTH_WEEDING;
        let guards = self.names.rules[kind].guards.iter();
        guards.filter(|guard| large && !guard.uses_position() && shared(guard)).collect()
    }

    fn conjunction(&self, kind: usize, tests: &[&Expr]) -> String {
        let part = |test: &&Expr| match test {
            Expr::Either(cases) if cases.len() > 1 => {
                let cases = cases.iter().map(|case| self.names.operand(kind, case));
                format!("(\n    {}\n)", cases.format("\n    or "))
            }
            _ => self.names.python(kind, test),
        };
        if let [Expr::Either(cases)] = tests
            && !cases.is_empty()
        {
            return returning(
                &cases.iter().map(|case| self.names.operand(kind, case)).collect_vec(),
                "or",
            );
        }
        let parts = tests.iter().map(part).collect_vec();
        if parts.is_empty() { "return True".into() } else { returning(&parts, "and") }
    }

    fn rules(&self) -> Vec<String> {
        let mut functions = Vec::new();
        let test = |name: String, kind: usize, test: &Expr| {
            let parameters = [self.context(), self.names.arguments(kind)].concat().join(", ");
            let weeded = self.weeding(kind);
            let rest = test.parts().into_iter().filter(|test| !weeded.contains(test)).collect_vec();
            function(&format!("def {name}({parameters})"), "", &[self.conjunction(kind, &rest)])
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
            functions.push(test(
                format!("allows{suffix}"),
                kind,
                &self.names.rules[kind].as_expr(),
            ));
        }
        for any in &self.names.move_tests {
            let (number, rule) =
                (self.names.move_test(any), format!("allows{}", self.names.suffix(any.kind)));
            let name =
                if self.names.is_whole_rule(any) { rule.clone() } else { format!("fits_{number}") };
            functions.extend((name != rule).then(|| test(name.clone(), any.kind, &any.test)));
            let moves =
                format!("for _, rule, move in all_moves({}) if rule is {rule}", self.side().1);
            let body = self
                .reading_grid()
                .into_iter()
                .chain([format!("return any({} {moves})", self.applying(&name))]);
            let signature = format!("@lru_cache(maxsize=64)\ndef on_offer_{number}(board)");
            functions.push(function(&signature, "", &body.collect_vec()));
        }
        if let Some(rule) = self.nonsense_rule() {
            let result = self.conjunction(self.names.rules.len() - 1, &rule.as_expr().parts());
            let grid = result.contains("grid").then(|| "grid = read_grid(board)".to_owned());
            functions.push(function(
                "def takes_anything(board)",
                "",
                &grid.into_iter().chain([result]).collect_vec(),
            ));
        }
        functions
    }

    /// How far a number is listed: somewhat past the largest seen, in case a larger one turns up.
    fn limit(&self, kind: usize, slot: usize) -> i32 {
        let shape = &self.reading().space.shapes[kind];
        let end = *shape.slots[slot].range().end();
        let is_amount = self.reading().kinds[kind].contains(&Argument::Number(slot));
        if is_amount && shape.choices().count() <= 3 { end + (end / 2).max(2) } else { end }
    }

    /// Whether every legal action can be listed: there are not too many, and no number is unbounded.
    fn is_listable(&self) -> bool {
        let labels = self.evidence.iter().flat_map(|position| &position.labels);
        let mut legal = labels.filter(|label| label.1).map(|label| &label.0);
        let is_far = |kind: usize, slot, value: i32| {
            self.reading().kinds[kind].contains(&Argument::Number(slot))
                && value > self.limit(kind, slot)
        };
        self.kinds().all(|kind| self.reading().is_listed(kind))
            && !legal.any(|play| {
                play.values.iter().enumerate().any(|(slot, &it)| is_far(play.shape, slot, it))
            })
    }

    fn interface(&self) -> Vec<String> {
        let side = self.side().1;
        let escape = |result: &str| {
            self.nonsense_rule().map(|_| format!("if takes_anything(board):\n    return {result}"))
        };
        let parsing = ["action", side].iter().filter(|it| !it.is_empty()).join(", ");
        let mut checking = escape("True").into_iter().chain(self.reading_grid()).collect_vec();
        checking.push(format!("rule, move = parse({parsing})"));
        checking.push(format!("return rule is not None and {}", self.applying("rule")));
        let mut functions =
            vec![function("def is_legal_action(board: str, action: str) -> bool", "", &checking)];

        let mut proposing = Vec::new();
        if self.is_listable() {
            let mut listing =
                escape(r#"["[pass]"]"#).into_iter().chain(self.reading_grid()).collect_vec();
            listing.push(format!(
                "return [action for action, rule, move in all_moves({side}) if {}]",
                self.applying("rule")
            ));
            functions.push(function("def legal_actions(board: str) -> list[str]", "", &listing));
            proposing.push(format!(
                "return random.choice(legal_actions(board) or [m[0] for m in all_moves({side})])"
            ));
        } else {
            let drawing =
                self.kinds().flat_map(|kind| actions::random(&self.reading().space.shapes[kind]));
            proposing.extend(["for _ in range(20_000):".to_owned(), "    actions = []".to_owned()]);
            proposing.extend(drawing.map(|line| format!("    {line}")));
            proposing.push(
                "    if is_legal_action(board, action := random.choice(actions)):\n        break"
                    .into(),
            );
            proposing.push("return action".into());
        }
        functions.push(function("def propose_action(board: str) -> str", "", &proposing));
        functions
    }

    /// The functions that read actions and the board, as far as `code` calls on them.
    fn readers(&self, code: &str) -> Vec<String> {
        let (reading, side) = (self.reading(), self.side().0);
        let parameters = ["action", side].iter().filter(|it| !it.is_empty()).join(", ");
        let mut functions = vec![self.parser(&parameters)];
        if code.contains("all_moves(") {
            let listed = self.kinds().filter(|&kind| reading.is_listed(kind));
            let lists = listed.map(|kind| {
                actions::all(&reading.space.shapes[kind], |slot| self.limit(kind, slot))
            });
            let mut body = lists
                .enumerate()
                .map(|(at, list)| format!("actions {} {list}", if at == 0 { "=" } else { "+=" }))
                .collect_vec();
            let moves = format!("[(action, *parse({parameters})) for action in actions]");
            body.push(match self.kinds().all(|kind| self.weeding(kind).is_empty()) {
                true => format!("return {moves}"),
                false => format!("moves = {moves}\nreturn [move for move in moves if move[1]]"),
            });
            functions.push(function(&format!("@cache\ndef all_moves({side})"), "", &body));
        }
        functions.extend(code.contains("read_grid(").then(|| self.grid_reader()));
        if let Some(sides) = &reading.sides {
            if let Some((turned, turn)) = sides.turned {
                let (last_row, last_column) = reading.last_cell();
                let (last, cell) = match turn {
                    Turn::FlipRows => (format!(", last={last_row}"), "(last - cell[0], cell[1])"),
                    Turn::FlipColumns => {
                        (format!(", last={last_column}"), "(cell[0], last - cell[1])")
                    }
                    Turn::Transpose => (String::new(), "(cell[1], cell[0])"),
                };
                let body = [format!("return {cell} if side == {turned:?} else cell")];
                let purpose = "Turns the board for one side, so that both face the same way.";
                functions.push(function(&format!("def facing(side, cell{last})"), purpose, &body));
            }
            if functions.concat().contains("side_of(") || code.contains("side_of(") {
                let (pick, line) =
                    (if sides.first { "first" } else { "latest" }, self.names.line(sides.line));
                let body = [format!("return {pick}({line}, board, {})", sides.field)];
                functions.push(function("def side_of(board)", "", &body));
            }
        }
        functions
    }

    fn parser(&self, parameters: &str) -> String {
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
            body.extend(actions::recognise(&self.names, kind, &result));
        }
        body.push("return None, []".into());
        function(
            &format!("def parse({parameters})"),
            "The rule that judges `action`, and what the action names.",
            &body,
        )
    }

    fn grid_reader(&self) -> String {
        let layout = self.reading().layout.as_ref().expect("only a board's terms read the grid");
        let mut body = vec![match layout.below {
            0 => format!("rows = last_rows(board, ROW, CELL, {})", layout.height),
            below => {
                format!("rows = last_rows(board, ROW, CELL, {})[:-{below}]", layout.height + below)
            }
        }];
        let has_roles = self.reading().sides.as_ref().is_some_and(|sides| !sides.roles.is_empty());
        body.extend(self.is_turned().then(|| "side = side_of(board)".to_owned()));
        let side = if self.is_turned() { "side" } else { "side_of(board)" };
        body.extend(has_roles.then(|| format!("roles = ROLES.get({side}, {{}})")));
        let cell = if self.is_turned() { "facing(side, (r, c))" } else { "(r, c)" };
        let plain =
            layout.marks.as_ref().map(|marks| format!("s if s in {marks:?} else {UNMARKED:?}"));
        let plain = plain.unwrap_or_else(|| "s".into());
        let symbol = if has_roles { format!("roles.get(s, {plain})") } else { plain };
        body.push(format!(
            "return {{{cell}: {symbol} for r, row in enumerate(rows) for c, s in enumerate(row)}}"
        ));
        function("@lru_cache(maxsize=64)\ndef read_grid(board)", "", &body)
    }
}
