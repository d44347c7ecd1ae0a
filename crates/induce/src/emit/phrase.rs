//! Writing one term out, in Python.

use itertools::Itertools;

use super::names::Names;
use super::source::context_of;
use crate::parser::FieldKind;
use crate::rule::ops::{self, Binding, Python};
use crate::rule::{Binder, Expr, Pick, Query, Symbol, Value};

/// What binders call their items, the outermost first.
const VARIABLES: [&str; 4] = ["each", "other", "third", "fourth"];

/// Where a term stands: in a rule for which kind of move, and inside how many binders.
#[derive(Clone, Copy)]
pub struct Place {
    pub kind: usize,
    pub depth: usize,
}

impl Place {
    pub fn inside(self) -> Self {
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

    /// The term, in brackets if it binds more loosely than `needed`.
    pub fn bound(&self, place: Place, expr: &Expr, needed: Binding) -> String {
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
}

/// What a query says of each field, as far as the last that it says anything of.
pub fn fields(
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
pub fn as_fact(word: &Expr, list: &Expr) -> Option<Expr> {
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
pub fn fill(template: &str, operands: impl Iterator<Item = String>) -> String {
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
