//! Writing one expression out, in Python and in words.

use std::sync::Arc;

use itertools::Itertools;

use crate::parser::{Argument, FieldKind, StateParser};
use crate::rule::{Expr, MoveTest, Pick, Rule, Symbol, Value, ops};

/// Python's operator precedence, the loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Atom,
}

/// The names that a harness gives to the things its expressions mention.
#[derive(Clone)]
pub struct Names<'a> {
    pub parser: &'a StateParser,
    pub rules: &'a [Rule],
    /// The tests on other moves, in the order in which they are numbered.
    pub move_tests: Vec<Arc<MoveTest>>,
    /// What the mover's side is called.
    pub side: &'static str,
    /// The arguments that follow a move's own.
    pub extras: &'static [&'static str],
}

impl Names<'_> {
    /// The kinds of move that the harness knows: those ever legal, or all if none has a rule.
    pub fn kinds(&self) -> Vec<usize> {
        let all = 0..self.parser.space.shapes.len();
        let ruled = all.clone().filter(|&kind| !self.rules[kind].cases.is_empty()).collect_vec();
        if ruled.is_empty() { all.collect() } else { ruled }
    }

    /// What tells one kind's names from another's, if there are several.
    pub fn suffix(&self, kind: usize) -> String {
        if self.kinds().len() > 1 { format!("_{}", kind + 1) } else { String::new() }
    }

    pub fn arguments(&self, kind: usize) -> Vec<String> {
        let arguments = &self.parser.kinds[kind];
        let noun = |argument: &Argument| match argument {
            Argument::Square { row: None, .. } => "top_cell",
            Argument::Step { .. } => "step",
            Argument::Number(_) => "n",
            Argument::Word(_) => "word",
            Argument::Decimal(slot) => {
                match self.parser.space.shapes[kind].slots[*slot].numeral.unit() {
                    10 => "tenths",
                    100 => "hundredths",
                    _ => "thousandths",
                }
            }
            Argument::Numbers(_) => "amounts",
            Argument::Words(_) => "words",
            _ => "cell",
        };
        let name = |(at, argument): (usize, &Argument)| {
            let alike =
                |others: &[Argument]| others.iter().filter(|it| noun(it) == noun(argument)).count();
            match (noun(argument), alike(arguments), alike(&arguments[..at])) {
                (noun, 1, _) => noun.to_owned(),
                ("cell", 2, place) => ["source", "target"][place].to_owned(),
                (noun, _, place) => format!("{noun}{}", place + 1),
            }
        };
        arguments.iter().enumerate().map(name).collect()
    }

    /// The constant that holds a line's pattern, named after its first words.
    pub fn line(&self, line: usize) -> String {
        let stem = |line: usize| {
            let sketch = &self.parser.lines[line].sketch;
            let untagged = sketch.strip_prefix('[').and_then(|rest| rest.split_once(']'));
            let words =
                untagged.map_or(&**sketch, |it| it.1).split(|c: char| !c.is_ascii_alphabetic());
            let words = words.filter(|word| word.len() > 1).take(3).chain(["line"]);
            words.format("_").to_string().to_uppercase()
        };
        match (0..line).filter(|&other| stem(other) == stem(line)).count() {
            0 => stem(line),
            earlier => format!("{}_{}", stem(line), earlier + 1),
        }
    }

    pub fn move_test(&self, test: &MoveTest) -> usize {
        self.move_tests.iter().position(|known| known.key == test.key).expect("collected first") + 1
    }

    pub fn python(&self, kind: usize, expr: &Expr) -> String {
        self.bound(kind, expr, Binding::And)
    }

    /// As an operand of `or`, where brackets around an `and` help the reader.
    pub fn operand(&self, kind: usize, expr: &Expr) -> String {
        self.bound(kind, expr, Binding::Not)
    }

    /// The expression, in brackets if it binds more loosely than `needed`.
    fn bound(&self, kind: usize, expr: &Expr, needed: Binding) -> String {
        let inner = |expr: &Expr| self.bound(kind, expr, Binding::Or);
        let joined = |parts: &[Expr], by, needed| {
            parts.iter().map(|it| self.bound(kind, it, needed)).join(by)
        };
        let (text, binding) = match expr {
            Expr::Constant(value) => (literal(value), Binding::Atom),
            Expr::Named(name, _) => ((*name).to_owned(), Binding::Atom),
            Expr::Argument(index) => {
                let extras = self.extras.iter().map(|&name| name.to_owned());
                let name = self.arguments(kind).into_iter().chain(extras).nth(*index);
                (name.expect("every argument has a name"), Binding::Atom)
            }
            Expr::Each => ("each".into(), Binding::Atom),
            Expr::Side => (self.side.into(), Binding::Atom),
            Expr::Call(op, operands) if let Some(cell) = tested_for_edge(operands) => {
                let test = if **op == ops::EQUAL { "not in" } else { "in" };
                (format!("{} {test} grid", inner(cell)), Binding::Comparison)
            }
            Expr::Call(op, operands) => {
                let (own, left, right) = bindings(op.python);
                let operand =
                    |(at, operand)| self.bound(kind, operand, if at == 0 { left } else { right });
                (fill(op.python, operands.iter().enumerate().map(operand)), own)
            }
            Expr::List(items) => (format!("[{}]", joined(items, ", ", Binding::Or)), Binding::Atom),
            Expr::Not(test) => {
                (format!("not {}", self.bound(kind, test, Binding::Not)), Binding::Not)
            }
            Expr::All(tests) if tests.is_empty() => ("True".into(), Binding::Atom),
            Expr::All(tests) if tests.len() == 1 => return self.bound(kind, &tests[0], needed),
            Expr::All(tests) => (joined(tests, " and ", Binding::And), Binding::And),
            Expr::Either(tests) if tests.is_empty() => ("False".into(), Binding::Atom),
            Expr::Either(tests) => (joined(tests, " or ", Binding::And), Binding::Or),
            Expr::Any { list, test } => {
                (format!("any({} for each in {})", inner(test), inner(list)), Binding::Atom)
            }
            Expr::Field { line, field, pick: Pick::Listing } => {
                (format!("listing({}, board, {field})", self.line(*line)), Binding::Atom)
            }
            Expr::Field { line, field, pick } => {
                let name = self.line(*line);
                let text = match pick {
                    Pick::Last | Pick::Listing => format!("latest({name}, board, {field})"),
                    Pick::Keyed(at, key) => {
                        format!("lookup({name}, board, {at}, {}, {field})", inner(key))
                    }
                };
                let text = match self.parser.lines[*line].fields[*field] {
                    FieldKind::List => format!("items({text})"),
                    FieldKind::Tally => format!("tally({text})"),
                    FieldKind::Number | FieldKind::Word => text,
                };
                (text, Binding::Atom)
            }
            Expr::Logged { line, field, tokens } => {
                let (name, tokens) = (self.line(*line), joined(tokens, ", ", Binding::Or));
                (
                    format!("logged({name}, board, {field}, {tokens})").replace(", )", ")"),
                    Binding::Atom,
                )
            }
            Expr::Recency(line) => (format!("recency({}, board)", self.line(*line)), Binding::Atom),
            Expr::AnyMove(test) => {
                (format!("on_offer_{}(board)", self.move_test(test)), Binding::Atom)
            }
            Expr::Exposed(_, ends) => {
                (format!("exposes(grid, {})", joined(ends, ", ", Binding::Or)), Binding::Atom)
            }
            Expr::Solved(_, cell) => {
                (format!("solution(board).get({})", inner(cell)), Binding::Atom)
            }
        };
        if binding < needed { format!("({text})") } else { text }
    }

    pub fn words(&self, kind: usize, expr: &Expr) -> String {
        let of = |expr: &Expr| self.words(kind, expr);
        let line = |line: &usize| format!("“{}”", self.parser.lines[*line].sketch);
        match expr {
            Expr::Constant(Value::Symbol(symbol)) => match symbol.as_str() {
                "\0" => "off the board".into(),
                role @ ("mine" | "theirs") => role.into(),
                other => format!("“{other}”"),
            },
            Expr::Named(name, _) => format!("the {}", name.to_lowercase().replace('_', " ")),
            Expr::Constant(_) | Expr::Argument(_) => self.python(kind, expr),
            Expr::Each => "X".into(),
            Expr::Side => "the side to move".into(),
            Expr::Call(op, operands) => fill(op.words, operands.iter().map(of)),
            Expr::List(items) => items.iter().map(of).join(", "),
            Expr::Not(test) => match &**test {
                Expr::AnyMove(any) if self.is_whole_rule(any) => "no ordinary move is legal".into(),
                Expr::Exposed(..) => of(test).replace(" would leave ", " would not leave "),
                _ => format!("it is not so that {}", of(test)),
            },
            Expr::All(tests) => tests.iter().map(of).join(" and "),
            Expr::Either(tests) => format!("({})", tests.iter().map(of).join(", or ")),
            Expr::Any { list, test } => format!("for some X among {}, {}", of(list), of(test)),
            Expr::Exposed(threat, ends) => {
                let going = if ends[0] == ends[1] {
                    "standing still".into()
                } else {
                    format!("going to {}", of(&ends[1]))
                };
                format!("{going} would leave “{}” open to capture", threat.royal.as_str())
            }
            Expr::Solved(_, cell) => format!("what {} holds when the board is completed", of(cell)),
            Expr::Field { line: at, field, pick: Pick::Listing } => {
                format!("blank {} of the latest run of {}", field + 1, line(at))
            }
            Expr::Field { line: at, field, pick } => {
                let key = if let Pick::Keyed(_, key) = pick {
                    format!(" for {}", of(key))
                } else {
                    "".into()
                };
                format!("blank {} of the latest {}{key}", field + 1, line(at))
            }
            Expr::Logged { line: at, tokens, .. } if tokens.is_empty() => {
                format!("the number of lines {}", line(at))
            }
            Expr::Logged { line: at, tokens, .. } => {
                format!(
                    "the times {} has been shown in {}",
                    tokens.iter().map(of).join(", "),
                    line(at)
                )
            }
            Expr::Recency(at) => format!("the place of the latest {}", line(at)),
            Expr::AnyMove(any) if self.is_whole_rule(any) => "some ordinary move is legal".into(),
            Expr::AnyMove(any) => format!("for some move, {}", self.words(any.kind, &any.test)),
        }
    }

    pub fn is_whole_rule(&self, any: &MoveTest) -> bool {
        self.rules[any.kind].as_expr() == any.test
    }
}

/// The cell, if these are the operands of a test of whether a cell is off the board.
fn tested_for_edge(operands: &[Expr]) -> Option<&Expr> {
    match operands {
        [Expr::Call(_, cell), Expr::Constant(Value::Symbol(Symbol::OFF_BOARD))] => cell.first(),
        _ => None,
    }
}

/// How tightly an operation's template binds, and how tightly its first and other operands must.
fn bindings(template: &str) -> (Binding, Binding, Binding) {
    let has = |signs: &[&str]| signs.iter().any(|sign| template.contains(sign));
    match () {
        () if template.starts_with('[') || template.ends_with(')') && !template.ends_with("()") => {
            (Binding::Atom, Binding::Or, Binding::Or)
        }
        () if has(&[" == ", " != ", " <= ", " > ", " in "]) => {
            (Binding::Comparison, Binding::Sum, Binding::Sum)
        }
        () if has(&[" + ", " - "]) => (Binding::Sum, Binding::Sum, Binding::Product),
        () if has(&[" * ", " % "]) => (Binding::Product, Binding::Atom, Binding::Atom),
        () => (Binding::Atom, Binding::Atom, Binding::Atom),
    }
}

/// Fills `{0}`, `{1}`, ... in one pass, since an operand may hold such text itself.
fn fill(template: &str, operands: impl Iterator<Item = String>) -> String {
    let operands = operands.collect_vec();
    let mut parts = template.split('{');
    let head = parts.next().unwrap_or_default().to_owned();
    parts.fold(head, |text, part| {
        text + &operands[usize::from(part.as_bytes()[0] - b'0')] + &part[2..]
    })
}

pub fn literal(value: &Value) -> String {
    match value {
        Value::Truth(truth) => if *truth { "True" } else { "False" }.into(),
        Value::Number(number) => number.to_string(),
        Value::Symbol(symbol) => format!("{symbol:?}"),
        Value::Cell(cell) => format!("{cell:?}"),
        Value::List(items) => format!("[{}]", items.iter().map(literal).format(", ")),
    }
}
