//! Random well-typed terms, on positions of real games.

use harnesser_base::Stop;
use harnesser_base::seed::{self, Rng};
use harnesser_env::GameSettings;
use itertools::Itertools;
use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::assert_agreement;
use crate::explorer::Explorer;
use crate::parser::{FieldKind, StateParser};
use crate::rule::{Binder, Expr, Pick, Query, Symbol, Value, call, ops};

const WORDS: [&str; 16] = [
    "",
    " ",
    ".",
    "mine",
    "theirs",
    "my k",
    "their q",
    "0",
    "-7",
    "007",
    "10h",
    "Q♠",
    "İß",
    "a b  c",
    "a word of far more than twenty-two bytes",
    "\"\"\"\\{0}\n",
];
const TYPES: [&str; 10] = [
    "truth", "number", "word", "content", "cell", "[word]", "[[word]]", "[cell]", "[number]",
    "board",
];

struct Drawer<'a> {
    parser: &'a StateParser,
    rng: Rng,
    /// The types of the bound variables, the innermost last.
    scope: Vec<&'static str>,
}

impl Drawer<'_> {
    fn term(&mut self, wanted: &str, depth: u32) -> Expr {
        let variable =
            self.scope.iter().rev().position(|it| *it == wanted).filter(|_| self.rng.random());
        let composed = (depth > 0).then(|| match self.rng.random_range(0..6) {
            0 => self.bound(wanted, depth - 1),
            1 => self.query(wanted, depth - 1),
            _ => self.call(wanted, depth - 1),
        });
        composed.flatten().or(variable.map(Expr::Variable)).unwrap_or_else(|| self.leaf(wanted))
    }

    fn leaf(&mut self, wanted: &str) -> Expr {
        let mut number = |low: i32, high: i32| self.rng.random_range(low..=high);
        match wanted {
            "truth" => Expr::constant(number(0, 1) == 1),
            "number" => Expr::constant(number(-3, 9)),
            "positive" => Expr::constant(number(1, 7)),
            "bit" => Expr::constant(number(0, 1)),
            "letter" => Expr::Constant(Value::text(["a", "Q", "z"][number(0, 2) as usize])),
            "content" if number(0, 3) == 0 => Expr::constant(Symbol::OFF_BOARD),
            "word" | "content" => Expr::Constant(Value::text(WORDS[number(0, 15) as usize])),
            "cell" if number(0, 1) == 0 => Expr::constant((number(-1, 1), number(-1, 1))),
            "cell" => Expr::constant((number(-1, 8), number(-1, 8))),
            "size" => Expr::constant((number(1, 4), number(1, 4))),
            "board" => call!(NOW),
            list => {
                Expr::List((0..number(0, 4)).map(|_| self.leaf(&list[1..list.len() - 1])).collect())
            }
        }
    }

    fn call(&mut self, wanted: &str, depth: u32) -> Option<Expr> {
        let fitting = ops::all()
            .filter(|op| op.result == wanted || op.result == "T" && wanted != "board")
            .collect_vec();
        let op = *fitting.choose(&mut self.rng)?;
        let any = if op.result == "T" {
            wanted
        } else {
            ["word", "cell", "number"].choose(&mut self.rng)?
        };
        // A cell or a step far off the board would make lists of millions.
        let depth = if [&ops::CELL, &ops::RECTANGLE].contains(&op) { 0 } else { depth };
        Some(Expr::Call(
            op,
            op.parameters.iter().map(|it| self.term(&it.1.replace('T', any), depth)).collect(),
        ))
    }

    fn bound(&mut self, wanted: &str, depth: u32) -> Option<Expr> {
        let (binder, body) = match (wanted, self.rng.random_range(0..3)) {
            ("truth", 0) => return Some(self.term(wanted, depth).negated()),
            ("truth", 1) => {
                let tests =
                    (0..self.rng.random_range(0..4)).map(|_| self.term(wanted, depth)).collect();
                return Some(if self.rng.random() {
                    Expr::All(tests)
                } else {
                    Expr::Either(tests)
                });
            }
            ("truth", _) => (Binder::Any, "truth"),
            ("number", _) => (Binder::HowMany, "truth"),
            ("[word]", 0) => (Binder::Gather, "[word]"),
            ("[word]", 1) => (Binder::Closure, "[word]"),
            _ => (Binder::Map, wanted.strip_prefix('[')?.strip_suffix(']')?),
        };
        let item = if binder == Binder::Closure || self.rng.random() { "word" } else { "cell" };
        let list = self.term(&format!("[{item}]"), depth);
        self.scope.push(item);
        // A closure ends only if its step makes no new words.
        let body = if binder == Binder::Closure {
            self.query(body, 0)
        } else {
            Some(self.term(body, depth))
        };
        self.scope.pop();
        Some(Expr::For(binder, vec![list, body?]))
    }

    fn query(&mut self, wanted: &str, depth: u32) -> Option<Expr> {
        let relation =
            (0..self.parser.relations.len()).collect_vec().choose(&mut self.rng).copied()?;
        let fields = &self.parser.relations[relation].fields;
        let (field, key) =
            (self.rng.random_range(0..fields.len()), self.rng.random_range(0..=fields.len()));
        let pick = match (wanted, fields[field]) {
            ("truth", _) => Pick::Exists,
            ("number", _) => Pick::Count,
            ("[word]", FieldKind::List) if self.rng.random() => Pick::Last(field),
            ("[word]", _) => Pick::All(field),
            ("word", kind) if kind != FieldKind::List => Pick::Last(field),
            _ => return None,
        };
        let keys =
            Vec::from_iter((key != field && key < fields.len()).then(|| self.term("word", depth)));
        Some(Expr::Query(Query { relation, keyed: (keys.len() as u32) << key, pick }, keys))
    }
}

#[test]
fn python_and_rust_agree_on_random_terms() {
    let (stop, mut drawn) = (Stop::default(), Vec::new());
    for game in ["breakthrough", "checkers"] {
        let game = harnesser_env::open(game, &GameSettings::default()).unwrap();
        let space = harnesser_grammar::discover(&*game, &[], 0, &stop).unwrap();
        let positions = Explorer::new(&*game, &space, 0).explore(None, 100, &stop).unwrap();
        let parser = &StateParser::propose(&space, &positions)[0];
        assert!(
            parser.board.is_some() && parser.sides.as_ref().is_some_and(|it| it.turned.is_some())
        );
        let mut drawer =
            Drawer { parser, rng: seed::rng(0, "terms", drawn.len() as u64), scope: Vec::new() };
        let terms =
            TYPES.iter().cycle().take(1200).map(|wanted| match (*wanted, drawer.term(wanted, 3)) {
                // Facts that are there stand for true.
                ("truth", test) => Expr::Not(vec![test]),
                (_, term) => term,
            });
        let terms = terms.collect_vec();
        assert_agreement(
            parser,
            &positions,
            &terms,
            &positions.iter().step_by(13).cloned().collect_vec(),
        );
        drawn.extend(terms);
    }
    let is_drawn = |op| {
        drawn.iter().any(|term| term.contains(&|it| matches!(it, Expr::Call(own, _) if *own == op)))
    };
    assert_eq!(ops::all().find(|&op| !is_drawn(op)), None);
}
