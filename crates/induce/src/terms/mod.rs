//! Terms: the things about a position and a move that a rule might depend on.
//!
//! The learner compares each with constants, so only comparisons between terms are spelled out.

pub mod ahead;
mod board;
mod compound;
pub mod effects;
mod text;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use self::board::Contents;
use crate::lookahead::Lookahead;
use crate::parser::{Argument, State, StateParser};
use crate::rule::{Expr, Rule, Value, call};

/// How much of the rule language is in use. A narrow language learns faster and with fewer accidents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    /// Little of the board, but what a move would lead to, and what has moved before.
    Ahead,
    /// The board around the move or, without a board, the latest lines of text.
    Local,
    /// Also the text beside a board, arithmetic, and what other moves are on offer.
    Wide,
}

/// A move's arguments, by type.
struct Arguments {
    cells: Vec<Expr>,
    steps: Vec<Expr>,
    numbers: Vec<Expr>,
    words: Vec<Expr>,
    /// What could count along a list: the numbers, from zero or one, and single letters.
    indices: Vec<Expr>,
    /// The places in the alphabet of the words that are single letters.
    letters: Vec<Expr>,
    /// The numbers and words in order, as tokens.
    tokens: Vec<Expr>,
    /// The lists of words.
    lists: Vec<Expr>,
    /// Whole numbers that sum up a decimal or a list, and may be compared with the text's.
    measures: Vec<Expr>,
}

impl Arguments {
    fn of(parser: &StateParser, kind: usize) -> Self {
        let arguments = &parser.kinds[kind];
        let is_letter = |slots: &[usize]| {
            let [slot] = slots else { return false };
            let slot = &parser.space.shapes[kind].slots[*slot];
            slot.range().all(
                |value| matches!(slot.spell(value).as_bytes(), [one] if one.is_ascii_alphabetic()),
            )
        };
        let indices = |(at, argument): (usize, &Argument)| match argument {
            Argument::Number(_) => {
                vec![Expr::Argument(at), call!(MINUS, Expr::Argument(at), Expr::constant(1))]
            }
            Argument::Word(slots) if is_letter(slots) => vec![call!(LETTER, Expr::Argument(at))],
            _ => Vec::new(),
        };
        let having = |test: fn(&Argument) -> bool| {
            arguments.iter().positions(test).map(Expr::Argument).collect_vec()
        };
        let token = |(at, argument): (usize, &Argument)| match argument {
            Argument::Number(_) => Some(call!(TEXT, Expr::Argument(at))),
            Argument::Word(_) => Some(Expr::Argument(at)),
            _ => None,
        };
        Self {
            cells: having(Argument::is_cell),
            steps: having(|argument| matches!(argument, Argument::Step { .. })),
            numbers: having(|argument| matches!(argument, Argument::Number(_))),
            words: having(|argument| matches!(argument, Argument::Word(_))),
            indices: arguments.iter().enumerate().flat_map(indices).take(4).collect(),
            letters: (arguments.iter().enumerate().filter(|it| matches!(it.1, Argument::Word(_))))
                .flat_map(indices)
                .collect(),
            tokens: arguments.iter().enumerate().filter_map(token).collect(),
            lists: having(|argument| matches!(argument, Argument::Words(_))),
            measures: compound::measures(parser, kind),
        }
    }
}

/// The terms for moves of one `kind`. `rules` are the latest for each kind, to look ahead with.
pub fn terms(
    parser: &StateParser,
    kind: usize,
    language: Language,
    states: &[State<'_>],
    rules: &[Rule],
    lookahead: &Lookahead,
) -> Vec<Expr> {
    let arguments = Arguments::of(parser, kind);
    let mut terms = [&arguments.numbers[..], &arguments.words, &arguments.steps].concat();
    terms.extend(parser.sides.as_ref().map(|_| Expr::Side));
    terms.extend(among_themselves(&arguments.numbers));
    terms.extend(arguments.measures.iter().cloned().chain(compound::terms(parser, kind)));
    if arguments.words.len() > 2 {
        terms.push(call!(DISTINCT, Expr::List(arguments.words.clone())));
    }
    terms.extend(arguments.letters.iter().cloned());
    terms.extend(arguments.words.iter().tuple_combinations().map(|(a, b)| call!(EQUAL, a, b)));
    if language == Language::Ahead && !arguments.cells.is_empty() {
        terms.extend(ahead::terms(parser, kind, &Contents::of(states), lookahead));
        return terms;
    }
    if parser.layout.is_some() {
        terms.extend(board::terms(parser, &arguments, language, states));
    }
    if parser.layout.is_none() || language == Language::Wide {
        terms.extend(text::terms(parser, &arguments, language, states));
    }
    terms.extend(other_moves(parser, kind, language, rules));
    terms
}

fn among_themselves(numbers: &[Expr]) -> Vec<Expr> {
    let mut terms = Vec::new();
    if numbers.len() > 1 {
        terms.extend(numbers.iter().cloned().reduce(|sum, next| call!(PLUS, sum, next)));
        terms.push(call!(DISTINCT, Expr::List(numbers.to_vec())));
    }
    terms.extend(numbers.iter().tuple_windows().map(|(a, b)| call!(MINUS, b, a)));
    let apart = numbers
        .iter()
        .enumerate()
        .flat_map(|(at, a)| numbers.iter().skip(at + 2).map(move |b| (a, b)));
    terms.extend(apart.take(10).map(|(a, b)| call!(EQUAL, a, b)));
    terms.extend(numbers.iter().map(|number| call!(PARITY, number)));
    terms
}

/// Whether a move of an earlier kind is legal, and whether one fits each case of this kind's rule.
fn other_moves(parser: &StateParser, kind: usize, language: Language, rules: &[Rule]) -> Vec<Expr> {
    let affordable =
        |kind: usize| parser.space.shapes.get(kind).is_some_and(|it| it.size() <= 20_000);
    // Kinds that differ only in how many values they list say nothing about each other.
    let earlier = 0..if parser.kinds[kind].len() < 4 { kind } else { 0 };
    let earlier = earlier.filter(|&other| affordable(other) && !rules[other].cases.is_empty());
    let mut terms =
        earlier.map(|other| Expr::any_move(other, rules[other].as_expr())).collect_vec();
    if language == Language::Wide && affordable(kind) {
        let Rule { guards, cases, .. } = &rules[kind];
        if parser.is_from_to(kind) {
            // Until it is known that captures come first, they may have no case of their own.
            let target = Expr::Argument(1);
            let owner =
                if parser.has_several_pieces() { call!(OWNER, target) } else { call!(AT, target) };
            let takes = call!(EQUAL, owner, Expr::Constant(Value::text("theirs")));
            let tests = guards.iter().filter(|test| !test.looks_ahead()).cloned();
            terms.push(Expr::any_move(kind, Expr::All(tests.chain([takes]).collect())));
        }
        let plain = cases.iter().filter(|case| !case.iter().any(Expr::looks_ahead));
        for case in plain.sorted_by_key(|case| case.len()).take(6) {
            let tests = guards.iter().chain(case).filter(|test| !test.looks_ahead());
            terms.push(Expr::any_move(kind, Expr::All(tests.cloned().collect())));
        }
    }
    terms
}
