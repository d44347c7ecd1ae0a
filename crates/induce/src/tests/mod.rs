//! The emitted Python must compute what the learner computed: for every term, and every parser.

mod parsers;
mod terms;

use harnesser_base::interpreter;
use harnesser_sandbox::{Code, Sandbox};

use crate::emit;
use crate::evidence::Position;
use crate::parser::{State, StateParser};
use crate::rule::Expr;

/// Fails unless Python gives each of `terms` the value that Rust does, in each of `positions`.
fn assert_agreement(
    parser: &StateParser,
    evidence: &[Position],
    terms: &[Expr],
    positions: &[Position],
) {
    let (code, sandbox) = (
        emit::calculator(parser, evidence, terms),
        Sandbox::new(&interpreter::find(None).unwrap()).unwrap(),
    );
    let mut harness =
        sandbox.load(Code::trusted(&code)).unwrap_or_else(|error| panic!("{error:?}\n{code}"));
    for position in positions {
        let state = State::new(parser, &position.text);
        let values = terms.iter().map(|term| term.value(&state, &[])).collect();
        if let Err(error) = harness.is_legal_action(&position.text, &emit::literal(&values)) {
            panic!("{error:?}\n{:?}", &*position.text);
        }
    }
}
