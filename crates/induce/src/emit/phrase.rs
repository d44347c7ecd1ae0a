//! Writing one term out, in Python and in words.

use itertools::Itertools;

use super::names::Names;
use super::source::context_of;
use crate::parser::FieldKind;
use crate::rule::ops::{self, Binding, Python};
use crate::rule::{Binder, Expr, Pick, Query, Symbol, Value};

/// What binders call their items, the outermost first.
const VARIABLES: [&str; 4] = ["each", "other", "third", "fourth"];
/// In words that are to be an f-string, Python stands between these.
const FILLING: [char; 2] = ['\u{1}', '\u{2}'];
/// How to deny what a test's wording says.
const DENIALS: [(&str, &str); 4] = [
    (" share ", " do not share "),
    ("all of ", "not all of "),
    (" divides ", " does not divide "),
    (" has never changed", " has changed"),
];

/// Where a term stands: in a rule for which kind of move, and inside how many binders.
#[derive(Clone, Copy)]
struct Place {
    kind: usize,
    depth: usize,
}

impl Place {
    fn inside(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }
}

impl Names<'_> {
    pub fn python(&self, kind: usize, expr: &Expr) -> String {
        self.bound(Place { kind, depth: 0 }, expr, Binding::And)
    }

    /// As an operand of `or`, where brackets around an `and` help the reader.
    pub fn operand(&self, kind: usize, expr: &Expr) -> String {
        self.bound(Place { kind, depth: 0 }, expr, Binding::Not)
    }

    pub fn words(&self, kind: usize, expr: &Expr) -> String {
        self.worded(Place { kind, depth: 0 }, expr)
    }

    /// The words for `test` failing.
    pub fn denial(&self, kind: usize, test: &Expr) -> String {
        match test {
            Expr::Either(sides) => sides.iter().map(|it| self.denial(kind, it)).join(", and "),
            // What is there instead is worth more to a player than what is not.
            Expr::Call(op, parts)
                if **op == ops::EQUAL
                    && let [seen @ Expr::Call(look, _), wanted @ Expr::Constant(_)] =
                        &parts[..]
                    && [&ops::AT, &ops::OWNER].contains(look)
                    && let Some(held) = self.filling_of(kind, seen) =>
            {
                let (held, wanted) =
                    (filling(&format!("described({held})")), self.words(kind, wanted));
                format!("{} is {held}, not {wanted}", self.words(kind, seen))
            }
            _ => self.words(kind, &test.negated()),
        }
    }

    /// The term as Python that an f-string of Python 3.10 can hold.
    fn filling_of(&self, kind: usize, expr: &Expr) -> Option<String> {
        let python = self.python(kind, expr);
        (!python.contains(['\\', '\'', '#', '{', '}'])).then(|| python.replace('"', "'"))
    }

    fn denied(&self, place: Place, test: &Expr) -> String {
        match test {
            Expr::AnyMove(any) if self.is_whole_rule(any) => "no ordinary move is legal".into(),
            Expr::Call(op, parts)
                if let Some((old, new)) = DENIALS.iter().find(|it| op.words.contains(it.0)) =>
            {
                fill(&op.words.replace(old, new), parts.iter().map(|it| self.worded(place, it)))
            }
            Expr::Query(..) => self.worded(place, test).replacen("says", "does not say", 1),
            Expr::For(Binder::Any, _) => self.worded(place, test).replacen("some", "no", 1),
            _ => format!("it is not so that {}", self.worded(place, test)),
        }
    }

    /// The term, in brackets if it binds more loosely than `needed`.
    fn bound(&self, place: Place, expr: &Expr, needed: Binding) -> String {
        let of = |expr: &Expr, needed| self.bound(place, expr, needed);
        let joined = |parts: &[Expr], by, needed| parts.iter().map(|it| of(it, needed)).join(by);
        let called = |name: &str, first: Option<&str>, operands: &[Expr]| {
            let operands = operands.iter().map(|it| of(it, Binding::Or));
            format!("{name}({})", first.map(str::to_owned).into_iter().chain(operands).format(", "))
        };
        let atom = |text: String| (text, Binding::Atom);
        let (text, binding) = match expr {
            Expr::Constant(Value::Number(number @ ..0)) => (number.to_string(), Binding::Product),
            Expr::Constant(value) => atom(literal(value)),
            Expr::Named(name, _) => atom((*name).to_owned()),
            Expr::Argument(index) => {
                let extras = self.extras.iter().map(|&name| name.to_owned());
                let name = self.arguments(place.kind).into_iter().chain(extras).nth(*index);
                atom(name.expect("every argument has a name"))
            }
            Expr::Variable(outward) => atom(VARIABLES[place.depth - 1 - outward].into()),
            Expr::Side => atom(self.side.into()),
            Expr::Call(op, parts)
                if **op == ops::AMONG
                    && let Some(fact) = as_fact(&parts[0], &parts[1]) =>
            {
                return of(&fact, needed);
            }
            Expr::Call(op, operands) if let Some((cell, test)) = tested_for_edge(op, operands) => {
                (format!("{} {test} grid", of(cell, Binding::Sum)), Binding::Comparison)
            }
            Expr::Call(op, operands) => match op.python {
                Python::Infix(sign, own) => {
                    let left = if own == Binding::Comparison { own.tighter() } else { own };
                    (
                        format!(
                            "{} {sign} {}",
                            of(&operands[0], left),
                            of(&operands[1], own.tighter())
                        ),
                        own,
                    )
                }
                Python::Inline(form) => {
                    let needed = if form.starts_with("{0}") { Binding::Atom } else { Binding::Or };
                    atom(fill(form, operands.iter().map(|it| of(it, needed))))
                }
                Python::Function(_) | Python::Cached(_) => {
                    atom(called(op.name, context_of(op), operands))
                }
            },
            Expr::List(items) => atom(format!("[{}]", joined(items, ", ", Binding::Or))),
            Expr::Not(test) => (format!("not {}", of(&test[0], Binding::Not)), Binding::Not),
            Expr::All(tests) | Expr::Either(tests) if tests.len() == 1 => {
                return of(&tests[0], needed);
            }
            Expr::All(tests) if tests.is_empty() => atom("True".into()),
            Expr::All(tests) => (joined(tests, " and ", Binding::And), Binding::And),
            Expr::Either(tests) if tests.is_empty() => atom("False".into()),
            Expr::Either(tests) => (joined(tests, " or ", Binding::And), Binding::Or),
            Expr::For(binder, parts) => {
                let (list, each) = (of(&parts[0], Binding::Or), VARIABLES[place.depth]);
                let body = self.bound(place.inside(), &parts[1], Binding::Or);
                atom(match binder {
                    Binder::Any => format!("any({body} for {each} in {list})"),
                    Binder::HowMany => format!("sum(1 for {each} in {list} if {body})"),
                    Binder::Map => format!("[{body} for {each} in {list}]"),
                    Binder::Gather => format!("joined_up({body} for {each} in {list})"),
                    Binder::Closure => format!("closure({list}, lambda {each}: {body})"),
                })
            }
            Expr::Query(query, keys) => {
                let is_list = |field: usize| {
                    self.parser.relations[query.relation].fields[field] == FieldKind::List
                };
                let wanted = match query.pick {
                    Pick::Last(field) if is_list(field) => "LAST_LIST",
                    Pick::Last(_) => "LAST",
                    _ => "ALL",
                };
                let fields = fields(*query, keys, |key| of(key, Binding::Or), wanted);
                let fields = fields.iter().map(|it| it.as_deref().unwrap_or("ANY"));
                let rows = format!(
                    "{}({})",
                    self.relation(query.relation),
                    ["board"].into_iter().chain(fields).format(", ")
                );
                atom(if query.pick == Pick::Count { format!("len({rows})") } else { rows })
            }
            Expr::Apply(definition, operands) => {
                atom(called(definition.name, Some("grid"), operands))
            }
            Expr::ApplyOn(definition, operands) => atom(called(definition.name, None, operands)),
            Expr::AnyMove(test) => atom(format!("on_offer_{}(board)", self.move_test(test))),
            Expr::Solved(_, cell) => atom(called("solution(board).get", None, cell)),
        };
        if binding < needed { format!("({text})") } else { text }
    }

    fn worded(&self, place: Place, expr: &Expr) -> String {
        let of = |expr: &Expr| self.worded(place, expr);
        match expr {
            Expr::Constant(Value::Symbol(Symbol::OFF_BOARD)) => "off the board".into(),
            Expr::Constant(Value::Symbol(symbol)) => match (symbol.as_str(), &self.spoken) {
                (symbol, Some(_)) => described(symbol),
                (role @ ("mine" | "theirs"), _) => role.into(),
                (other, _) => format!("“{other}”"),
            },
            Expr::Argument(index) if let Some(spoken) = &self.spoken => spoken[*index].clone(),
            Expr::Named(name, _) => format!("the {}", name.to_lowercase().replace('_', " ")),
            Expr::Constant(_) | Expr::Argument(_) => self.bound(place, expr, Binding::Or),
            Expr::Variable(outward) => ["X", "Y", "Z", "W"][place.depth - 1 - outward].into(),
            Expr::Side => "the side to move".into(),
            Expr::Call(op, parts)
                if **op == ops::AMONG
                    && let Some(fact) = as_fact(&parts[0], &parts[1]) =>
            {
                of(&fact)
            }
            Expr::Call(op, parts)
                if **op == ops::NOT_AMONG
                    && let Some(fact) = as_fact(&parts[0], &parts[1]) =>
            {
                self.denied(place, &fact)
            }
            Expr::Call(op, operands) => fill(op.words, operands.iter().map(of)),
            Expr::List(items) => format!("({})", items.iter().map(of).format(", ")),
            Expr::Not(test) => self.denied(place, &test[0]),
            Expr::All(tests) => tests.iter().map(of).join(" and "),
            Expr::Either(tests) => format!("({})", tests.iter().map(of).join(", or ")),
            Expr::For(binder, parts) => {
                let [each, body] =
                    [&Expr::Variable(0), &parts[1]].map(|it| self.worded(place.inside(), it));
                let list = of(&parts[0]);
                match binder {
                    Binder::Any => format!("for some {each} among {list}, {body}"),
                    Binder::HowMany => {
                        format!("the number of {each} among {list} for which {body}")
                    }
                    Binder::Map | Binder::Gather => {
                        format!("({body}, for each {each} among {list})")
                    }
                    Binder::Closure => {
                        format!("what is reached from {list} by going from {each} to {body}")
                    }
                }
            }
            Expr::Query(query, keys) => {
                let relation = &self.parser.relations[query.relation];
                let is_known = self.spoken.is_some() && place.depth == 0;
                let value = match query.pick {
                    Pick::Last(field)
                        if is_known
                            && ![FieldKind::Line, FieldKind::List]
                                .contains(&relation.fields[field]) =>
                    {
                        self.filling_of(place.kind, expr).map(|it| filling(&format!("{it} or '?'")))
                    }
                    _ => None,
                };
                let value = value.as_deref().unwrap_or("?");
                let fields = fields(
                    *query,
                    keys,
                    |key| match key {
                        Expr::Constant(word) => word.as_str().to_owned(),
                        _ if self.spoken.is_some() => of(key),
                        _ => format!("{{{}}}", of(key)),
                    },
                    value,
                );
                let fact =
                    relation.worded(|at| fields.get(at).cloned().flatten().unwrap_or("_".into()));
                match query.pick {
                    Pick::Exists => format!("the text says “{fact}”"),
                    Pick::Count => format!("how often the text says “{fact}”"),
                    Pick::Last(field) if relation.fields[field] == FieldKind::Line => {
                        format!("the line of the last “{fact}”")
                    }
                    Pick::Last(_) => format!("the {value} in “{fact}”"),
                    Pick::All(_) => format!("the ?s in all “{fact}”"),
                }
            }
            Expr::Apply(definition, operands) => fill(definition.words, operands.iter().map(of)),
            Expr::ApplyOn(definition, operands) => {
                format!(
                    "{} on {}",
                    fill(definition.words, operands[1..].iter().map(of)),
                    of(&operands[0])
                )
            }
            Expr::Solved(_, cell) => {
                format!("what {} holds when the board is completed", of(&cell[0]))
            }
            Expr::AnyMove(any) if self.is_whole_rule(any) => "some ordinary move is legal".into(),
            Expr::AnyMove(any) => {
                let names = Self { spoken: None, ..self.clone() };
                format!("for some move, {}", names.words(any.kind, &any.test))
            }
        }
    }
}

/// What a cell holds, as the helper of this name tells it to a player.
fn described(symbol: &str) -> String {
    match symbol.split_once(' ').unwrap_or((symbol, "")) {
        ("mine", "") => "yours".into(),
        ("theirs", "") => "your opponent's".into(),
        ("" | "empty", "") => "empty".into(),
        ("my", kind) => format!("your “{kind}”"),
        ("their", kind) => format!("your opponent's “{kind}”"),
        _ => format!("“{symbol}”"),
    }
}

/// Words that stand for the value of `python`.
pub fn filling(python: &str) -> String {
    format!("{}{python}{}", FILLING[0], FILLING[1])
}

/// `words` as a Python string, in which each [`filling`] gets its value.
pub fn f_string(words: &str) -> String {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let parts = words.split(FILLING).enumerate().map(|(at, part)| match (at % 2, quoted(part)) {
        (0, text) => text[1..text.len() - 1].replace('{', "{{").replace('}', "}}"),
        _ => format!("{{{part}}}"),
    });
    if words.contains(FILLING) { format!("f\"{}\"", parts.format("")) } else { quoted(words) }
}

/// What a query says of each field, as far as the last that it says anything of.
fn fields(
    query: Query,
    keys: &[Expr],
    write: impl Fn(&Expr) -> String,
    wanted: &str,
) -> Vec<Option<String>> {
    let mut said = query.keyed_fields().zip(keys.iter().map(write)).collect_vec();
    if let Pick::Last(field) | Pick::All(field) = query.pick {
        said.push((field, wanted.into()));
    }
    let length = said.iter().map(|it| it.0 + 1).max().unwrap_or(0);
    (0..length).map(|field| Some(said.iter().find(|it| it.0 == field)?.1.clone())).collect()
}

/// That `word` is in one field of all the facts that `list` asks for, as one fact.
fn as_fact(word: &Expr, list: &Expr) -> Option<Expr> {
    let Expr::Query(query @ Query { pick: Pick::All(field), .. }, keys) = list else { return None };
    let (before, after) = keys.split_at(query.keyed_fields().filter(|it| it < field).count());
    let query = Query { keyed: query.keyed | 1 << field, pick: Pick::Exists, ..*query };
    Some(Expr::Query(query, [before, std::slice::from_ref(word), after].concat()))
}

/// The cell and Python's operator, if this is a test of whether a cell is off the board.
fn tested_for_edge<'a>(op: &ops::Op, operands: &'a [Expr]) -> Option<(&'a Expr, &'static str)> {
    let [Expr::Call(look, cell), Expr::Constant(Value::Symbol(Symbol::OFF_BOARD))] = operands
    else {
        return None;
    };
    let test =
        [(&ops::EQUAL, "not in"), (&ops::UNEQUAL, "in")].into_iter().find(|it| it.0 == op)?;
    [&ops::AT, &ops::OWNER].contains(look).then(|| (&cell[0], test.1))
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
        Value::Board(grid) => format!(
            "{{{}}}",
            grid.cells().map(|it| format!("{it:?}: {:?}", grid.at(it))).format(", ")
        ),
    }
}
