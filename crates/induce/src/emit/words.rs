//! Writing one term out in words, for a docstring or for a player.

use itertools::Itertools;

use super::names::Names;
use super::phrase::{Place, as_fact, fields, fill};
use crate::parser::FieldKind;
use crate::rule::ops::{self, Binding};
use crate::rule::{Binder, Expr, Pick, Symbol, Value};

/// In words that are to be an f-string, Python stands between these.
const FILLING: [char; 2] = ['\u{1}', '\u{2}'];
/// How to deny what a test's wording says.
const DENIALS: [(&str, &str); 4] = [
    (" share ", " do not share "),
    ("all of ", "not all of "),
    (" divides ", " does not divide "),
    (" has never changed", " has changed"),
];

impl Names<'_> {
    pub fn words(&self, kind: usize, expr: &Expr) -> String {
        self.worded(Place { kind, depth: 0 }, expr)
    }

    /// The words for `test` failing.
    pub fn denial(&self, kind: usize, test: &Expr) -> String {
        match test {
            Expr::Either(sides) => sides.iter().map(|it| self.denial(kind, it)).join(", and "),
            // The plain denial would be "0 is 0".
            Expr::Call(op, parts)
                if [&ops::EQUAL, &ops::UNEQUAL].contains(op)
                    && let [own @ Expr::Argument(at), Expr::Constant(_)] = &parts[..] =>
            {
                let place = match self.arguments(kind).len() {
                    1 => "here".to_owned(),
                    _ => format!("as part {} of this action", at + 1),
                };
                format!("{} is not allowed {place}", self.words(kind, own))
            }
            Expr::Call(op, parts)
                if **op == ops::UNEQUAL
                    && let [own @ Expr::Argument(_), Expr::Argument(_)] = &parts[..] =>
            {
                format!("{} is named twice", self.words(kind, own))
            }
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
            Expr::For(Binder::Any, parts) => {
                let [each, body] =
                    [&Expr::Variable(0), &parts[1]].map(|it| self.worded(place.inside(), it));
                format!(
                    "there is no {each} among {} for which {body}",
                    self.worded(place, &parts[0])
                )
            }
            _ => format!("it is not so that {}", self.worded(place, test)),
        }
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
