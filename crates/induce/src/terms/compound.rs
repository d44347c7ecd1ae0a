//! Terms about the arguments that are more than one whole number or word: decimals and lists.

use itertools::Itertools;

use crate::parser::{Argument, StateParser};
use crate::rule::{Expr, call};

/// Whole numbers that sum such arguments up.
pub fn measures(parser: &StateParser, kind: usize) -> Vec<Expr> {
    let rounded =
        |amount: Expr, slot: usize| match parser.space.shapes[kind].slots[slot].numeral.unit() {
            1 => vec![amount],
            unit => vec![
                call!(CEILING, amount, Expr::constant(unit)),
                call!(FLOOR, amount, Expr::constant(unit)),
            ],
        };
    let measures = |(at, argument): (usize, &Argument)| {
        let own = Expr::Argument(at);
        match *argument {
            Argument::Decimal(slot) => rounded(own, slot),
            Argument::Numbers(slot) => {
                let extremes = [call!(LARGEST, own), call!(SMALLEST, own), call!(SUM, own)];
                extremes
                    .into_iter()
                    .flat_map(|it| rounded(it, slot))
                    .chain([call!(LENGTH, own)])
                    .collect()
            }
            Argument::Words(_) => vec![call!(LENGTH, own)],
            _ => Vec::new(),
        }
    };
    parser.kinds[kind].iter().enumerate().flat_map(measures).collect()
}

/// What else can be said of them without the text.
pub fn terms(parser: &StateParser, kind: usize) -> Vec<Expr> {
    let terms = |(at, argument): (usize, &Argument)| {
        let own = Expr::Argument(at);
        match *argument {
            Argument::Decimal(slot) => {
                let unit = parser.space.shapes[kind].slots[slot].numeral.unit();
                let steps = [1, 2, 4, 5, 10, 20]
                    .into_iter()
                    .filter(|parts| unit % parts == 0 && unit > *parts);
                let left = steps.map(|parts| call!(REMAINDER, own, Expr::constant(unit / parts)));
                left.chain([own.clone()]).collect()
            }
            Argument::Numbers(_) => {
                vec![call!(ALL_DIFFERENT, own), call!(AMONG, Expr::constant(0), own)]
            }
            Argument::Words(_) => vec![call!(ALL_DIFFERENT, own)],
            _ => Vec::new(),
        }
    };
    let arguments = &parser.kinds[kind];
    let decimals =
        arguments.iter().positions(|it| matches!(it, Argument::Decimal(_))).map(Expr::Argument);
    let alike = decimals.tuple_combinations().map(|(a, b)| call!(EQUAL, a, b));
    arguments.iter().enumerate().flat_map(terms).chain(alike).collect()
}
