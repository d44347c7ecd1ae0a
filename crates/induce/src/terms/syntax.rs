//! Reading a bias: a grammar of terms, in a notation close to Python's.

use std::iter::Peekable;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use regex::Regex;

use crate::parser::fixed;
use crate::rule::ops::{self, Binding, Python};
use crate::rule::{Definition, Expr, Value};

/// One right-hand side.
pub enum Production {
    /// A term in which argument `n` stands for hole `n`.
    Template {
        term: Expr,
        holes: Vec<&'static str>,
    },
    Generator {
        name: &'static str,
        sorts: Vec<&'static str>,
    },
}

/// The name of a definition that is not there, such as one that has not been learned.
type Missing = &'static str;

/// The productions of the sections whose tags are all among `tags`, each with its sort. One that
/// calls on a missing definition is left out.
pub fn productions(
    bias: &'static str,
    tags: &[&str],
    mut definitions: Vec<Arc<Definition>>,
) -> Vec<(&'static str, Result<Production, Missing>)> {
    static STATEMENT: LazyLock<Regex> = LazyLock::new(|| fixed(r"(?m)^[\[\w].*(?:\n .*)*"));
    static LEXEME: LazyLock<Regex> =
        LazyLock::new(|| fixed(r#""[^"]*"|not in\b|\w+|[:=!<]=|//|\S"#));
    let (mut found, mut is_on) = (Vec::new(), false);
    for statement in STATEMENT.find_iter(bias).map(|it| it.as_str()) {
        if let Some(section) = statement.strip_prefix('[') {
            is_on = section.trim_end_matches(']').split_whitespace().all(|tag| tags.contains(&tag));
            continue;
        } else if !is_on {
            continue;
        }
        let lexemes = LEXEME.find_iter(statement).map(|it| it.as_str()).collect_vec();
        let (head, body) =
            lexemes.split_at(lexemes.iter().position(|it| *it == ":=").expect(statement));
        if let ["def", name, "(", parameters @ .., ")", words] = head {
            let parameters = parameters.iter().step_by(2).copied().collect_vec();
            let body = Reader::new(&body[1..], parameters.clone(), &definitions).term(Binding::Or);
            let words = words.trim_matches('"');
            definitions
                .extend(body.map(|body| Arc::new(Definition { name, parameters, words, body })));
        } else {
            let alternatives = body[1..].split(|it| *it == "|");
            found.extend(alternatives.map(|it| (head[0], production(it, &definitions))));
        }
    }
    found
}

fn production(
    lexemes: &[&'static str],
    definitions: &[Arc<Definition>],
) -> Result<Production, Missing> {
    if let ["@", name, "(", sorts @ .., ")"] = lexemes {
        return Ok(Production::Generator {
            name,
            sorts: sorts.iter().step_by(2).copied().collect(),
        });
    }
    let mut reader = Reader::new(lexemes, Vec::new(), definitions);
    let term = reader.term(Binding::Or)?;
    assert_eq!(reader.lexemes.next(), None, "{lexemes:?}");
    Ok(Production::Template { term, holes: reader.arguments })
}

struct Reader<'a> {
    lexemes: Peekable<std::iter::Copied<std::slice::Iter<'a, &'static str>>>,
    /// The holes met so far, or a definition's parameters.
    arguments: Vec<&'static str>,
    variables: Vec<&'static str>,
    definitions: &'a [Arc<Definition>],
}

impl<'a> Reader<'a> {
    fn new(
        lexemes: &'a [&'static str],
        arguments: Vec<&'static str>,
        definitions: &'a [Arc<Definition>],
    ) -> Self {
        Self {
            lexemes: lexemes.iter().copied().peekable(),
            arguments,
            variables: Vec::new(),
            definitions,
        }
    }

    fn takes(&mut self, lexeme: &str) -> bool {
        self.lexemes.next_if_eq(&lexeme).is_some()
    }

    fn expect(&mut self, lexeme: &str) {
        assert_eq!(self.lexemes.next(), Some(lexeme), "the bias is misspelt");
    }

    /// A term whose operators bind at least as tightly as `level`.
    fn term(&mut self, level: Binding) -> Result<Expr, Missing> {
        match level {
            Binding::Atom => return self.atom(),
            Binding::Not if self.takes("not") => return Ok(self.term(level)?.negated()),
            _ => {}
        }
        let mut parts = vec![self.term(level.tighter())?];
        while self.takes(if level == Binding::Or {
            "or"
        } else if level == Binding::And {
            "and"
        } else {
            ""
        }) {
            parts.push(self.term(level.tighter())?);
        }
        let mut term = match parts.len() {
            1 => parts.remove(0),
            _ if level == Binding::Or => Expr::Either(parts),
            _ => Expr::All(parts),
        };
        while let Some(op) = ops::all().find(
            |op| matches!(op.python, Python::Infix(sign, own) if own == level && self.takes(sign)),
        ) {
            term = Expr::Call(op, vec![term, self.term(level.tighter())?]);
        }
        Ok(term)
    }

    fn terms_until(&mut self, end: &str) -> Result<Vec<Expr>, Missing> {
        let mut terms = Vec::new();
        while !self.takes(end) {
            terms.push(self.term(Binding::Or)?);
            self.takes(",");
        }
        Ok(terms)
    }

    fn atom(&mut self) -> Result<Expr, Missing> {
        let lexeme = self.lexemes.next().expect("the bias ends too soon");
        let constant =
            |it: &Expr| if let Expr::Constant(value) = it { Some(value.clone()) } else { None };
        Ok(match lexeme {
            "-" => Expr::constant(-constant(&self.atom()?).expect("a number").number()),
            "(" => match &self.terms_until(")")?[..] {
                [Expr::Constant(a), Expr::Constant(b)] => {
                    Expr::constant((a.number() as i32, b.number() as i32))
                }
                inner => inner[0].clone(),
            },
            "[" => {
                let items = self.terms_until("]")?;
                items
                    .iter()
                    .map(constant)
                    .collect::<Option<Value>>()
                    .map_or(Expr::List(items), Expr::Constant)
            }
            _ if let Ok(number) = lexeme.parse::<i64>() => Expr::constant(number),
            _ if lexeme.starts_with('"') => Expr::Constant(Value::text(lexeme.trim_matches('"'))),
            _ if self.takes("(") => return self.call(lexeme),
            _ if let Some(depth) = self.variables.iter().rev().position(|it| *it == lexeme) => {
                Expr::Variable(depth)
            }
            _ => Expr::Argument(self.arguments.iter().position(|it| *it == lexeme).unwrap_or_else(
                || {
                    self.arguments.push(lexeme);
                    self.arguments.len() - 1
                },
            )),
        })
    }

    fn call(&mut self, name: &'static str) -> Result<Expr, Missing> {
        if let Ok(binder) = name.parse() {
            let variable = self.lexemes.next().expect("a variable");
            self.expect("in");
            let list = self.term(Binding::Or)?;
            self.expect(":");
            self.variables.push(variable);
            let body = self.term(Binding::Or)?;
            self.variables.pop();
            self.expect(")");
            return Ok(Expr::For(binder, vec![list, body]));
        }
        let operands = self.terms_until(")")?;
        if let ("on", [board, Expr::Apply(definition, rest)]) = (name, &operands[..]) {
            return Ok(Expr::ApplyOn(
                definition.clone(),
                [std::slice::from_ref(board), rest].concat(),
            ));
        } else if let Some(definition) = self.definitions.iter().find(|it| it.name == name) {
            return Ok(Expr::Apply(definition.clone(), operands));
        }
        let op = ops::all().find(|op| op.name == name && op.parameters.len() == operands.len());
        Ok(Expr::Call(op.ok_or(name)?, operands))
    }
}
