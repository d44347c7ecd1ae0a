//! Finding the action syntax with no example, where actions are not words in square brackets.

use harnesser::stop::Stop;
use harnesser_grammar::discover;

use crate::{here, opened};

fn assert_found(game: &str, actions: &[&str]) {
    let space = discover(&*opened(game), &[], 0, &Stop::default()).unwrap();
    for action in actions {
        assert_eq!(space.canonical(action).as_deref(), Some(*action), "{game}");
    }
}

fn case(name: &str) -> String {
    here(&format!("../python/cases/beyond_grids.py:{name}"))
}

#[test]
fn a_planners_round_brackets_are_found() {
    let actions = ["(pickup b2)", "(putdown b3)", "(stack b4 b1)", "(unstack b2 b3)"];
    assert_found(&case("Blocks"), &actions);
}

#[test]
fn json_calls_are_found() {
    let call = |name| format!(r#"{{"name": "{name}", "arguments": {{"order": "W512"}}}}"#);
    let calls = ["pay", "ship", "deliver", "cancel", "refund"].map(call);
    assert_found(&case("Shop"), &calls.each_ref().map(String::as_str));
}

#[test]
fn plain_words_are_found() {
    assert_found(&case("Manor"), &["go west", "take lamp", "drop coin"]);
    assert_found(&case("Jugs"), &["fill B", "empty C", "pour C into A"]);
    assert_found(&case("Taxi"), &["[north]", "[south]", "[east]", "[west]"]);
}

#[test]
fn nested_brackets_are_found() {
    assert_found("Tak-v0", &["[place () {(1,2): [W1]}]", "[move (1,1) {(1,2): [F0]}]"]);
}
