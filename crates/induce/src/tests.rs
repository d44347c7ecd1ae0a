//! The emitted Python must compute what the learner computed, for every kind of term.

use harnesser_base::interpreter;
use harnesser_base::stop::Stop;
use harnesser_env::GameSettings;
use harnesser_sandbox::{Code, Sandbox};
use itertools::Itertools;

use crate::emit;
use crate::explorer::Explorer;
use crate::parser::{State, StateParser};
use crate::rule::{Expr, Rule, Value, call};
use crate::statistics::spread;
use crate::terms::effects::{self, Vocabulary};
use crate::terms::{Contents, Language, terms};

const RANDOM_GAME: &str = "../../tests/python/random_games/game.py:RandomGame";

/// The expression with its constants and lines left out, so that one term stands for its like.
fn skeleton(expr: &Expr) -> String {
    let name = match expr {
        Expr::Call(op, _) => op.python.to_owned(),
        other => format!("{:?}", std::mem::discriminant(other)),
    };
    format!("{name}({})", expr.parts().into_iter().map(skeleton).format(","))
}

/// Those that fit in a rule, with the move's first cell for the one that changes.
fn policy_terms(parser: &StateParser, states: &[State<'_>], rules: &[Rule]) -> Vec<Expr> {
    let mut all = effects::merits(parser, 0, states, rules);
    if parser.kinds[0].first().is_some_and(|argument| argument.is_cell()) {
        let symbols = states[0].grid.symbols().unique().collect_vec();
        all.extend(Vocabulary::new(parser, 0, &Contents::of(states), &symbols, None).places);
        let endings = effects::endings(parser, None, &symbols).into_iter();
        all.extend(endings.filter(|term| !term.uses_rest_of_move()));
        all.push(call!(OPENING, Expr::Argument(0)));
    }
    all
}

#[test]
#[ignore = "./test --long"]
fn python_and_rust_agree_on_every_kind_of_term() {
    let (stop, mut compared, mut outcomes) = (Stop::default(), Vec::new(), Vec::new());
    let sandbox = Sandbox::new(&interpreter::find(None).unwrap()).unwrap();
    for variant in [1, 9, 16, 20, 24, 25, 28] {
        let options = vec![("variant".to_owned(), variant.to_string())];
        let game =
            harnesser_env::open(RANDOM_GAME, &GameSettings { options, ..Default::default() })
                .unwrap();
        let space = harnesser_grammar::discover(&*game, &[], 0, &stop).unwrap();
        let positions = Explorer::new(&*game, &space, 0).explore(None, 200, &stop).unwrap();
        let parser = &StateParser::propose(&space, &positions)[0];
        let states = positions.iter().map(|it| State::new(parser, &it.text)).collect_vec();
        let examples = positions.iter().zip(&states).flat_map(|(position, state)| {
            let own = position.labels.iter().filter(|label| label.0.shape == 0);
            own.map(move |(play, _)| (&*position.text, state, play))
        });
        let examples = examples.collect_vec();
        let examples = spread(&examples, 24).collect_vec();

        let mut rules = vec![Rule::default(); parser.kinds.len()];
        let mut all = terms(parser, 0, Language::Wide, &states, &rules, &Default::default());
        all.extend(policy_terms(parser, &states, &rules));
        for term in all {
            if compared.contains(&skeleton(&term)) {
                continue;
            }
            compared.push(skeleton(&term));
            let (_, state, play) = examples[examples.len() / 2];
            let test = match term.value(state, &state.arguments(play)) {
                Value::Truth(_) => term,
                value => call!(EQUAL, term, Expr::Constant(value)),
            };
            rules[0] = Rule { cases: vec![vec![test]], ..Rule::default() };
            let code = emit::harness(parser, &rules, &[], &positions);
            let mut harness = sandbox.load(Code::trusted(&code)).unwrap();
            for (text, state, play) in &examples {
                let expected = rules[0].allows(state, &state.arguments(play));
                let answer = harness.is_legal_action(text, &space.spell(play));
                assert_eq!(answer.ok(), Some(expected), "{}\n{text}\n{code}", space.spell(play));
                outcomes.push(expected);
            }
        }
    }
    assert!(compared.len() > 100 && outcomes.contains(&true) && outcomes.contains(&false));
}
