//! Terms for rules that look ahead. Few others go with them, since rare cases invite coincidences.

use super::board::{Contents, path, peers};
use crate::lookahead::Lookahead;
use crate::parser::{Argument, StateParser};
use crate::rule::{Expr, Value, call};

const FROM: Expr = Expr::Argument(0);
const TO: Expr = Expr::Argument(1);

/// Whether moves of this kind write a number on a cell.
pub fn is_entry(parser: &StateParser, kind: usize) -> bool {
    matches!(&parser.kinds[kind][..], [cell, Argument::Number(_)] if cell.is_cell())
}

/// What a from-to move moves.
pub fn piece() -> Expr {
    call!(AT, FROM)
}

pub fn is_mine() -> Expr {
    call!(EQUAL, call!(OWNER, FROM), Expr::Constant(Value::text("mine")))
}

/// What a piece's way of moving may depend on.
pub fn move_pattern(contents: &Contents) -> Vec<Expr> {
    [contents.at(&FROM), path(contents, &FROM, &TO)].concat()
}

/// How often the number of an entry stands near its cell already.
pub fn rivals(parser: &StateParser) -> Vec<Expr> {
    peers(parser, &FROM, &call!(TEXT, TO))
}

/// The cells, other than its ends, that a from-to move may empty.
pub fn passed_cells() -> [Expr; 3] {
    let before_end = call!(SHIFT, TO, call!(HEADING, TO, FROM));
    [call!(CORNER, FROM, TO), call!(CORNER, TO, FROM), before_end]
}

pub fn terms(
    parser: &StateParser,
    kind: usize,
    contents: &Contents,
    lookahead: &Lookahead,
) -> Vec<Expr> {
    let mut terms = contents.at(&FROM);
    if is_entry(parser, kind) {
        terms.extend(rivals(parser));
        let solved = lookahead.puzzle.iter().map(|it| Expr::Solved(it.clone(), Box::new(FROM)));
        terms.extend(solved.map(|solved| call!(EQUAL, call!(TEXT, TO), solved)));
    }
    let (true, Some(background)) = (parser.is_from_to(kind), contents.common.first()) else {
        return terms;
    };
    let heading = call!(HEADING, FROM, TO);
    let (next, blocker) = (call!(SHIFT, FROM, heading), call!(BEYOND, FROM, heading, background));
    terms.extend(path(contents, &FROM, &TO));
    terms.extend([call!(ROW, FROM), call!(ROW, TO), call!(COLUMN, TO), call!(AT, blocker)]);
    terms.extend(contents.at(&TO));
    terms.extend([&FROM, &TO, &blocker].map(|cell| call!(UNCHANGED, *cell)));

    let (vacated, filled) = (call!(VACATED, background), call!(FILLED, background));
    terms.extend([call!(AT, filled), call!(DISTANCE, vacated, filled), call!(EQUAL, TO, vacated)]);
    terms.extend([FROM, call!(CORNER, FROM, TO)].map(|cell| call!(EQUAL, cell, filled)));
    if let Some(threat) = &lookahead.threat {
        let stops = [TO, FROM, call!(SHIFT, next, heading), next];
        terms.extend(stops.map(|stop| Expr::Exposed(threat.clone(), vec![FROM, stop])));
    }
    terms
}

/// Terms whose values together tell one sort of from-to move from another, so that each can be tried.
pub fn situation(parser: &StateParser, kind: usize, contents: &Contents) -> Vec<Expr> {
    let is_varied = parser.kinds[kind].len() == 2 && parser.has_several_pieces();
    let (true, Some(background)) = (is_varied && parser.is_from_to(kind), contents.common.first())
    else {
        return Vec::new();
    };
    let is = |term: Expr, value: i64| call!(EQUAL, term, Expr::constant(value));
    let is_clear = is(call!(COUNT_OTHERS, call!(BETWEEN, FROM, TO), background), 0);
    let is_near = call!(AT_MOST, call!(DISTANCE, FROM, TO), Expr::constant(2));
    let (vacated, filled) = (call!(VACATED, background), call!(FILLED, background));
    let passes_last = call!(EQUAL, call!(CORNER, FROM, TO), filled);
    let is_reply = Expr::All(vec![is(call!(DISTANCE, FROM, TO), 1), passes_last]);
    let and_reply = |test| Expr::All(vec![is_reply.clone(), test]);
    vec![
        piece(),
        call!(ROWS_APART, FROM, TO),
        call!(ABS, call!(COLUMNS_APART, FROM, TO)),
        contents.owner(TO),
        Expr::All(vec![is_near, is(call!(ROW, TO), 0)]),
        Expr::All(vec![call!(IN_LINE, FROM, TO), is_clear.clone(), call!(UNCHANGED, FROM)]),
        is_clear,
        and_reply(is(call!(DISTANCE, vacated, filled), 2)),
        and_reply(call!(EQUAL, call!(AT, filled), call!(RIVAL, call!(AT, FROM)))),
        is_reply,
    ]
}
