//! Choosing the few failures that a model is shown, and the functions that they blame.

use harnesser_base::text::skeleton;
use harnesser_verify::{Counterexample, Mistake};
use itertools::Itertools;

use crate::Mode;

const MOST_FAILURES: usize = 5;

/// More failures with one cause seldom show more of it.
const MOST_OF_A_CAUSE: usize = 2;

pub const CHECKER: &str = "is_legal_action";
pub const PROPOSER: &str = "propose_action";
pub const LISTER: &str = "legal_actions";

/// Up to five failures, as unlike each other as can be: first each kind of mistake, then each kind
/// of feedback. Each further `attempt` on the same code starts with other positions.
pub fn choose(failures: &[&Counterexample], attempt: u32) -> Vec<Counterexample> {
    // An illegal proposal that the checker accepts is one failure, and the checker's is the graver.
    let accepted = |proposal: &Counterexample| {
        failures.iter().any(|it| it.mistake == Mistake::FalseAccept && place(it) == place(proposal))
    };
    let failures = (failures.iter().copied())
        .filter(|it| !(it.privileged || it.mistake == Mistake::IllegalProposal && accepted(it)));

    let mut groups: Vec<Vec<&Counterexample>> = Vec::new();
    for failure in failures {
        match groups.iter_mut().find(|group| kind(group[0]) == kind(failure)) {
            Some(group) => group.push(failure),
            None => groups.push(vec![failure]),
        }
    }
    let mut ranked = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let siblings =
            groups[..index].iter().filter(|it| it[0].mistake == group[0].mistake).count();
        let mut group = unlike_first(group);
        let turn = attempt as usize % group.len();
        group.rotate_left(turn);
        ranked.extend(group.into_iter().enumerate().map(|(rank, it)| ((rank, siblings), it)));
    }
    let ranked = ranked.into_iter().sorted_by_key(|&(order, _)| order).map(|(_, it)| it);
    ranked.unique_by(|&it| place(it)).take(MOST_FAILURES).cloned().collect()
}

/// The `chosen` failures with those of one cause together, and only a few of each.
pub fn by_cause(chosen: Vec<Counterexample>) -> Vec<Counterexample> {
    let causes = chosen.iter().map(cause).unique().collect_vec();
    let of = |wanted| chosen.iter().filter(move |it| cause(it) == wanted).take(MOST_OF_A_CAUSE);
    causes.into_iter().flat_map(of).cloned().collect()
}

/// What failures with one cause have in common: the game's wording or, without one, a form of action.
pub fn cause(failure: &Counterexample) -> (Mistake, String) {
    let general = failure.feedback.replace(&failure.action, "");
    let words = general.split_whitespace().filter(|it| !it.contains(char::is_numeric)).join(" ");
    (failure.mistake, if words.is_empty() { skeleton(&failure.action) } else { words })
}

fn place(failure: &Counterexample) -> (&str, &str) {
    (&failure.board, &failure.action)
}

fn kind(failure: &Counterexample) -> (Mistake, String) {
    (failure.mistake, failure.feedback.replace(char::is_numeric, ""))
}

/// One action of each form, and then the rest.
fn unlike_first<'a>(group: &[&'a Counterexample]) -> Vec<&'a Counterexample> {
    let forms = group.iter().map(|it| skeleton(&it.action)).collect_vec();
    let repeats = |index: usize| forms[..index].contains(&forms[index]);
    (0..group.len()).sorted_by_key(|&index| repeats(index)).map(|index| group[index]).collect()
}

/// The paper's rule: if the checker accepted an illegal action, both functions are refined, and if
/// it rejected it, only the proposer. A false reject blames the checker alone.
pub fn blamed(failures: &[Counterexample]) -> Vec<&'static str> {
    let blames = |function: &str, failure: &Counterexample| match failure.mistake {
        Mistake::FalseAccept => function != LISTER,
        Mistake::FalseReject => function == CHECKER,
        Mistake::IllegalProposal | Mistake::LowReward => function == PROPOSER,
        Mistake::ListedIllegal | Mistake::Unlisted | Mistake::ListedTwice => function == LISTER,
        Mistake::Fault => match failure.feedback.split(' ').next() {
            Some(named @ (CHECKER | PROPOSER | LISTER)) => function == named,
            _ => function != LISTER,
        },
    };
    let functions = [CHECKER, PROPOSER, LISTER].into_iter();
    functions.filter(|function| failures.iter().any(|it| blames(function, it))).collect()
}

pub fn describe(mistake: Mistake, mode: Mode) -> &'static str {
    match mistake {
        Mistake::IllegalProposal if mode == Mode::Agent => {
            "The harness let this action through, and the game refused it."
        }
        Mistake::IllegalProposal => "propose_action gave this action, and the game refused it.",
        Mistake::FalseAccept => "is_legal_action returned True, but the game refused this action.",
        Mistake::FalseReject => {
            "is_legal_action returned False, but the game accepted this action."
        }
        Mistake::ListedIllegal => "legal_actions listed this action, and the game refused it.",
        Mistake::Unlisted => "legal_actions left out this move, which the game accepted.",
        Mistake::ListedTwice => "legal_actions listed this move twice.",
        Mistake::Fault => "A call failed.",
        Mistake::LowReward => "This is the last move of one of the matches that went worst.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failure(mistake: Mistake, action: &str, feedback: &str) -> Counterexample {
        Counterexample {
            mistake,
            board: "board".into(),
            player: 0,
            action: action.into(),
            legal: None,
            feedback: feedback.into(),
            seed: 0,
            history: Vec::new(),
            privileged: false,
        }
    }

    fn chosen(failures: &[Counterexample], attempt: u32) -> Vec<String> {
        let chosen = choose(&failures.iter().collect_vec(), attempt);
        chosen.into_iter().map(|it| it.action).collect()
    }

    #[test]
    fn rare_kinds_of_failure_come_before_more_of_a_common_one() {
        let taken = |n| failure(Mistake::FalseAccept, &format!("[{n}]"), &format!("{n} is taken"));
        let mut failures = (0..20).map(taken).collect_vec();
        failures.push(failure(Mistake::FalseAccept, "[99]", "off the board"));
        failures.push(failure(Mistake::FalseReject, "[ 7 ]", ""));
        failures.push(Counterexample { privileged: true, ..failure(Mistake::Unlisted, "[x]", "") });
        assert_eq!(chosen(&failures, 0), ["[0]", "[ 7 ]", "[99]", "[1]", "[2]"]);
        assert_eq!(chosen(&failures, 3), ["[3]", "[ 7 ]", "[99]", "[4]", "[5]"]);
    }

    #[test]
    fn the_checkers_answer_decides_which_functions_are_refined() {
        let blame = |mistakes: &[Mistake]| {
            let failures = mistakes.iter().map(|&it| failure(it, "[1]", "")).collect_vec();
            blamed(&choose(&failures.iter().collect_vec(), 0))
        };
        assert_eq!(blame(&[Mistake::IllegalProposal]), [PROPOSER]);
        assert_eq!(blame(&[Mistake::IllegalProposal, Mistake::FalseAccept]), [CHECKER, PROPOSER]);
        assert_eq!(blame(&[Mistake::FalseReject]), [CHECKER]);
        assert_eq!(blamed(&[failure(Mistake::Fault, "", "legal_actions raised")]), [LISTER]);
    }
}
