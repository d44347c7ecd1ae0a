//! Search on a toy problem: a candidate is a list of the cases it gets right.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use super::*;
use crate::Error;
use crate::refine::Candidate;
use crate::score::{Counterexample, Mistake, Tally};
use crate::store::{Identity, Spent, Store};

/// Cases are letters. A quick score tries `common` and the bank, and a verdict tries `rare` too.
/// Capitals are privileged.
struct Cases {
    common: &'static str,
    rare: fn(round: u64) -> &'static str,
    rounds: RefCell<Vec<u64>>,
}

impl Cases {
    fn new(common: &'static str, rare: fn(u64) -> &'static str) -> Self {
        Self { common, rare, rounds: RefCell::default() }
    }

    fn try_cases(code: Code<'_>, cases: &str) -> Score {
        let missed = cases.chars().filter(|&case| !code.source.contains(case));
        let counterexamples: Vec<_> = missed.map(counterexample).collect();
        let (steps, false_rejects) = (cases.len() as u64, counterexamples.len() as u64);
        Score {
            heuristic: 1.0 - false_rejects as f64 / steps as f64,
            tally: Tally { steps, false_rejects, ..Tally::default() },
            counterexamples,
        }
    }
}

fn counterexample(case: char) -> Counterexample {
    Counterexample {
        mistake: Mistake::FalseReject,
        board: "<board>".into(),
        player: 0,
        action: case.to_string(),
        legal: Some(true),
        feedback: String::new(),
        seed: 1,
        history: vec!["[0]".to_owned()],
        privileged: case.is_uppercase(),
    }
}

fn actions(bank: &[Counterexample]) -> String {
    bank.iter().map(|counterexample| counterexample.action.as_str()).collect()
}

impl Objective for Cases {
    fn score(&self, code: Code<'_>, bank: &[Counterexample], _: &Stop) -> Result<Score> {
        Ok(Self::try_cases(code, &(self.common.to_owned() + &actions(bank))))
    }

    fn verdict(&self, code: Code<'_>, round: u64, _: Effort, _: &Stop) -> Result<Verdict> {
        self.rounds.borrow_mut().push(round);
        let cases = self.common.to_owned() + (self.rare)(round);
        let Score { heuristic, tally, counterexamples } = Self::try_cases(code, &cases);
        let status = if tally.errors() == 0 { Status::Exact } else { Status::Legal };
        Ok(Verdict { status, heuristic, tally, counterexamples, doubt: None })
    }
}

struct Scripted<F>(F);

impl<F: FnMut(&Request<'_>) -> Option<String> + Send> Refiner for Scripted<F> {
    fn name(&self) -> &'static str {
        "scripted"
    }

    fn is_trusted(&self) -> bool {
        true
    }

    fn refine(&mut self, request: &Request<'_>) -> Result<Option<Candidate>> {
        Ok(self.0(request).map(|code| Candidate {
            caveat: code.contains('?').then(|| "a guess".to_owned()),
            summary: format!("knows {code}"),
            notes: request.iteration.into(),
            code,
        }))
    }
}

/// Adds to the parent one banked case that it lacks.
fn learner() -> impl Refiner {
    Scripted(|request: &Request<'_>| {
        let known = request.parent.map_or("-", |parent| &parent.code);
        let lacking = actions(request.bank).replace(|case| known.contains(case), "");
        let case = lacking.chars().cycle().nth(request.attempt as usize);
        Some(known.chars().chain(case).collect())
    })
}

fn in_turn(codes: &'static [&str]) -> impl Refiner {
    Scripted(|request: &Request<'_>| codes.get(request.iteration as usize).map(|&code| code.into()))
}

fn budget(iterations: Option<u64>) -> Budget {
    Budget { started: Instant::now(), time: Duration::from_secs(3600), iterations }
}

fn search_with(
    objective: &Cases,
    refiner: &mut dyn Refiner,
    budget: Budget,
    tree: &mut Tree,
    journal: &mut dyn FnMut(&Event) -> Result<()>,
) -> Result<StopReason> {
    let (strategy, progress, stop) = (&Thompson, &|_: &Progress| {}, &Stop::default());
    Search { strategy, objective, refiner, journal, progress, budget, seed: 7, stop }.run(tree)
}

fn search(objective: &Cases, mut refiner: impl Refiner, budget: Budget) -> (Tree, StopReason) {
    let mut tree = Tree::default();
    let reason = search_with(objective, &mut refiner, budget, &mut tree, &mut |_| Ok(())).unwrap();
    (tree, reason)
}

fn unscored(code: &str) -> Event {
    let (summary, notes) = (String::new(), serde_json::Value::Null);
    Event::Added {
        origin: Origin { parent: None, refiner: String::new(), trusted: true },
        candidate: Candidate { code: code.into(), summary, caveat: None, notes },
        score: Score::default(),
    }
}

fn chosen(tree: &Tree) -> &Node {
    &tree.nodes()[tree.chosen().unwrap()]
}

#[test]
fn a_failed_verdict_is_banked_lowers_its_node_and_retires_its_seeds() {
    let cases = Cases::new("ab", |_| "z");
    let (tree, reason) = search(&cases, in_turn(&["a", "ab", "abz", "unused"]), budget(None));
    assert_eq!((reason, tree.iterations()), (StopReason::Exact, 3));
    assert_eq!(actions(tree.bank()), "bz");
    assert_eq!(tree.nodes()[1].score.heuristic, 1.0);
    assert!(tree.nodes()[1].heuristic() < 0.7);
    assert_eq!(*cases.rounds.borrow(), [1, 2]);
}

#[test]
fn privileged_counterexamples_deny_exact_but_stay_out_of_search() {
    let only_the_first_verdict_meets_it = |round| if round == 0 { "Z" } else { "" };
    let refiner = Scripted(|request: &Request<'_>| {
        assert!(request.bank.is_empty());
        ["a", "aa"].get(request.iteration as usize).map(|&code| code.into())
    });
    let (tree, reason) =
        search(&Cases::new("a", only_the_first_verdict_meets_it), refiner, budget(None));
    assert_eq!(reason, StopReason::Exhausted);
    assert_eq!(tree.nodes()[1].score.heuristic, 1.0);
    assert_eq!(actions(&tree.nodes()[1].verdict.as_ref().unwrap().counterexamples), "Z");
}

#[test]
fn repeated_code_is_a_failed_refinement() {
    let (tree, reason) = search(&Cases::new("ab", |_| ""), in_turn(&["a"; 9]), budget(Some(4)));
    assert_eq!((reason, tree.iterations()), (StopReason::Iterations, 4));
    assert_eq!((tree.nodes().len(), chosen(&tree).refinements), (1, 3));
    assert_eq!(chosen(&tree).verdict.as_ref().unwrap().status, Status::Legal);
}

#[test]
fn a_caveat_puts_the_verdict_off_until_the_end() {
    let cases = Cases::new("a", |_| "z");
    search(&cases, in_turn(&["a?", "a??"]), budget(None));
    assert_eq!(*cases.rounds.borrow(), [1]);
}

#[test]
fn an_early_node_does_not_win_by_having_faced_a_smaller_bank() {
    let (tree, _) = search(&Cases::new("ab", |_| "xyz"), in_turn(&["ab", "abxy"]), budget(None));
    assert_eq!(chosen(&tree).candidate.code, "abxy");
    let (tree, _) = search(&Cases::new("ab", |_| "xyz"), in_turn(&["abxy", "a"]), budget(None));
    assert_eq!(chosen(&tree).candidate.code, "abxy");
}

#[test]
fn with_no_time_nothing_is_refined() {
    let budget = Budget { time: Duration::ZERO, ..budget(None) };
    let (tree, reason) = search(&Cases::new("a", |_| ""), learner(), budget);
    assert_eq!((reason, tree.iterations()), (StopReason::Time, 0));
}

#[test]
fn a_score_that_time_cut_short_is_finished_on_resuming() {
    let mut tree = Tree::default();
    tree.tell(unscored("a"));
    let cases = Cases::new("a", |_| "");
    let reason = search_with(&cases, &mut learner(), budget(None), &mut tree, &mut |_| Ok(()));
    assert_eq!((reason.unwrap(), tree.iterations()), (StopReason::Exact, 1));
}

#[test]
fn a_run_cut_off_at_any_event_resumes_from_the_store_to_the_same_tree() {
    let cases = Cases::new("abc", |_| "yz");
    let identity =
        Identity { fingerprint: "", players: 1, mode: "", strategy: "", seed: 7, examples: &[] };
    for (iterations, expected) in [(Some(5), StopReason::Iterations), (None, StopReason::Exact)] {
        let (unbroken, reason) = search(&cases, learner(), budget(iterations));
        assert_eq!(reason, expected);

        let folder = tempfile::tempdir().unwrap();
        let resumed = loop {
            let store = Store::open(folder.path()).unwrap();
            let (run, _) = store.begin("cases", &identity).unwrap();
            let mut tree = store.database.tree(&run).unwrap();
            let mut has_recorded = false;
            let mut record_one = |event: &Event| match std::mem::replace(&mut has_recorded, true) {
                true => Err(Error::Interrupted),
                false => store.database.record(&run, Spent::default(), Some(event)),
            };
            let budget = budget(iterations);
            if search_with(&cases, &mut learner(), budget, &mut tree, &mut record_one).is_ok() {
                break tree;
            }
        };
        assert_eq!(resumed, unbroken);
    }
}

#[test]
fn thompson_draws_match_the_beta_distributions() {
    let mut tree = Tree::default();
    tree.tell(unscored("first"));
    tree.tell(unscored("second"));
    (0..42).for_each(|_| tree.tell(Event::Repeated { parent: Some(1) }));
    // Beta(1, 21) beats Beta(1, 63) with probability 63 / (21 + 63).
    let mut rng = seed::rng(0, "test", 0);
    let wins = (0..10_000).filter(|_| Thompson.select(&tree, &mut rng) == Some(0)).count();
    assert!((7_350..7_650).contains(&wins), "{wins}");
}
