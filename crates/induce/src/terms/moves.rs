//! Terms about the other moves that are on offer, which build on the rules learned so far.

use itertools::Itertools;

use super::Language;
use crate::parser::StateParser;
use crate::rule::{Expr, Rule, THEIRS, call};

/// Whether a move of an earlier kind is legal, and whether one fits each case of this kind's rule.
/// `patterns` learns roughly how each piece moves.
pub fn other_moves(
    parser: &StateParser,
    kind: usize,
    language: Language,
    rules: &[Rule],
    patterns: impl FnOnce() -> Rule,
) -> Vec<Expr> {
    let affordable = |kind: usize| {
        parser.space.shapes.get(kind).is_some_and(|it| it.size() <= 20_000)
            && !parser.has_names(kind)
    };
    // Kinds that differ only in how many values they list say nothing about each other.
    let earlier = 0..if parser.kinds[kind].len() < 4 { kind } else { 0 };
    let earlier = earlier.filter(|&other| affordable(other) && !rules[other].cases.is_empty());
    let mut terms =
        earlier.map(|other| Expr::any_move(other, rules[other].as_expr())).collect_vec();
    if language.is_wide() && affordable(kind) {
        let Rule { guards, cases, .. } = &rules[kind];
        if parser.is_from_to(kind) {
            // Until it is known that captures come first, they may have no case of their own.
            let (source, target, theirs) =
                (Expr::Argument(0), Expr::Argument(1), Expr::constant(*THEIRS));
            let owner =
                if parser.has_several_pieces() { call!(OWNER, target) } else { call!(AT, target) };
            let leapt = call!(COUNT, call!(BETWEEN, source, target), theirs);
            let guards = guards
                .iter()
                .filter(|test| !test.looks_ahead() && !test.reads_text())
                .cloned()
                .collect_vec();
            let patterns = patterns().as_expr();
            for takes in [call!(EQUAL, owner, theirs), call!(EQUAL, leapt, Expr::constant(1))] {
                let tests = [&guards[..], &[takes]].concat();
                terms.push(Expr::any_move(kind, Expr::All([&tests, patterns.parts()].concat())));
                terms.push(Expr::any_move(kind, Expr::All(tests)));
            }
        }
        let plain = cases.iter().filter(|case| !case.iter().any(Expr::looks_ahead));
        for case in plain.sorted_by_key(|case| case.len()).take(6) {
            let tests = guards.iter().chain(case).filter(|test| !test.looks_ahead());
            terms.push(Expr::any_move(kind, Expr::All(tests.cloned().collect())));
        }
    }
    terms
}
