//! Search on a toy problem: a candidate is a list of the cases it gets right.

mod autosaddler;
mod baselines;
mod bench;
mod milo;
mod mstar;

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use harnesser_base::Error;
use harnesser_verify::{Counterexample, Effort, Mistake, Status, Tally, Verdict};

use super::strategy::{Note, Thompson};
use super::*;
use crate::store::{Identity, Spent, Store};

const THOMPSON: Thompson = Thompson { weight: 20.0 };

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
            attempts: Vec::new(),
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

    fn attempt(&self, _: Code<'_>, _: &[Task], _: &[Counterexample], _: &Stop) -> Result<Score> {
        unreachable!("Thompson sampling uses no tasks")
    }

    fn verdict(&self, code: Code<'_>, round: u64, _: Effort, _: &Stop) -> Result<Verdict> {
        self.rounds.borrow_mut().push(round);
        let cases = self.common.to_owned() + (self.rare)(round);
        let Score { heuristic, tally, counterexamples, .. } = Self::try_cases(code, &cases);
        let status = if tally.errors() == 0 { Status::Exact } else { Status::Legal };
        Ok(Verdict { status, heuristic, tally, counterexamples, doubt: None, rewards: None })
    }
}

/// The script, and how many of its refinements may be in flight.
struct Scripted<F>(F, usize);

impl<F: FnMut(&Request<'_>) -> Option<String>> Refiner for Scripted<F> {
    fn author(&self, request: &Request<'_>) -> Author {
        Author { name: format!("mutator {}", request.direction.mutator), trusted: true }
    }

    fn width(&self) -> usize {
        self.1
    }

    fn refine(&mut self, request: &Request<'_>) -> Result<Work> {
        let made = self.0(request).map(|code| Candidate {
            caveat: code.contains('?').then(|| "a guess".to_owned()),
            summary: format!("knows {code}"),
            notes: request.iteration.into(),
            code,
        });
        Ok(Work::Done(made.map_or(Refinement::Stopped(StopReason::Exhausted), Refinement::Made)))
    }
}

/// Adds to the parent one banked case that it lacks.
fn learner() -> impl Refiner {
    let learn = |request: &Request<'_>| {
        let known = request.parent.map_or("-", |parent| &parent.code);
        let lacking = actions(request.bank).replace(|case| known.contains(case), "");
        let case = lacking.chars().cycle().nth(request.attempt as usize);
        Some(known.chars().chain(case).collect())
    };
    Scripted(learn, 1)
}

fn in_turn(codes: &'static [&str]) -> impl Refiner {
    abreast(codes, 1)
}

fn abreast(codes: &'static [&str], width: usize) -> impl Refiner {
    let code =
        |request: &Request<'_>| codes.get(request.iteration as usize).filter(|it| **it != "!");
    Scripted(move |request: &Request<'_>| code(request).map(|&code| code.into()), width)
}

fn budget(iterations: Option<u64>) -> Budget {
    let (time, meter) = (Duration::from_secs(3600), Default::default());
    Budget { started: Instant::now(), time, iterations, calls: None, meter }
}

fn search_with(
    strategy: &dyn Strategy,
    objective: &dyn Objective,
    refiner: &mut dyn Refiner,
    budget: Budget,
    tree: &mut Tree,
    journal: &dyn Fn(&Event) -> Result<()>,
) -> Result<StopReason> {
    let (progress, stop) = (&|_: &Progress| {}, &Stop::default());
    let (seed, trusts_all) = (7, false);
    Search { strategy, objective, refiner, journal, progress, budget, seed, trusts_all, stop }
        .run(tree)
}

fn search(
    objective: &dyn Objective,
    mut refiner: impl Refiner,
    budget: Budget,
) -> (Tree, StopReason) {
    let mut tree = Tree::default();
    let reason =
        search_with(&THOMPSON, objective, &mut refiner, budget, &mut tree, &|_| Ok(())).unwrap();
    (tree, reason)
}

fn unscored(code: &str) -> Event {
    let (summary, notes) = (String::new(), serde_json::Value::Null);
    Event::Added {
        ticket: 0,
        origin: Origin { parent: None, author: Author { name: String::new(), trusted: true } },
        candidate: Candidate { code: code.into(), summary, caveat: None, notes },
        score: Score::default(),
    }
}

/// How often each node is the parent, or is tried as one, in so many plans.
fn parents_drawn(strategy: &dyn Strategy, tree: &Tree, plans: usize) -> Vec<usize> {
    let (mut rng, mut counts) = (seed::rng(0, "test", 0), vec![0; tree.nodes().len()]);
    for _ in 0..plans {
        match strategy.plan(tree, &mut rng, &Stop::default()).unwrap() {
            Step::Refine(Order { parent: Some(node), .. }) | Step::Try(node, _) => {
                counts[node] += 1
            }
            other => panic!("{other:?} has no parent"),
        }
    }
    counts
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
    let script = |request: &Request<'_>| {
        assert!(request.bank.is_empty() && request.failures.is_empty());
        ["a", "aa"].get(request.iteration as usize).map(|&code| code.into())
    };
    let cases = Cases::new("a", only_the_first_verdict_meets_it);
    let (tree, reason) = search(&cases, Scripted(script, 1), budget(None));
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
fn a_poor_node_does_not_win_by_having_faced_a_larger_bank() {
    let mut tree = Tree::default();
    for (code, cases) in [("abc", "abcd"), ("-", "abcde")] {
        let Event::Added { ticket, origin, candidate, .. } = unscored(code) else { unreachable!() };
        let score = Cases::try_cases(Code { source: code, trusted: true }, cases);
        tree.tell(Event::Added { ticket, origin, candidate, score });
    }
    assert_eq!(tree.best(), Some(0));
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
    let reason =
        search_with(&THOMPSON, &cases, &mut learner(), budget(None), &mut tree, &|_| Ok(()));
    assert_eq!((reason.unwrap(), tree.iterations()), (StopReason::Exact, 1));
}

/// Searches with a new refiner and a newly opened store after every event.
fn search_in_fits<R: Refiner>(
    strategy: &dyn Strategy,
    objective: &dyn Objective,
    refiner: impl Fn() -> R,
    iterations: Option<u64>,
) -> Tree {
    let identity = Identity::default();
    let folder = tempfile::tempdir().unwrap();
    loop {
        let store = Store::open(folder.path()).unwrap();
        let (run, _) = store.begin("cases", &identity).unwrap();
        let mut tree = store.database.tree(&run).unwrap();
        let has_recorded = Cell::new(false);
        let record_one = |event: &Event| match has_recorded.replace(true) {
            true => Err(Error::Interrupted),
            false => store.database.record(&run, Spent::default(), Some(event)),
        };
        if search_with(
            strategy,
            objective,
            &mut refiner(),
            budget(iterations),
            &mut tree,
            &record_one,
        )
        .is_ok()
        {
            return tree;
        }
    }
}

#[test]
fn a_run_cut_off_at_any_event_resumes_from_the_store_to_the_same_tree() {
    let cases = Cases::new("abc", |_| "yz");
    for (iterations, expected) in [(Some(5), StopReason::Iterations), (None, StopReason::Exact)] {
        let (unbroken, reason) = search(&cases, learner(), budget(iterations));
        assert_eq!(reason, expected);
        assert_eq!(search_in_fits(&THOMPSON, &cases, learner, iterations), unbroken);
    }
    let wide = || abreast(&["a", "b", "a", "ab", "abc", "c", "abcy", "abcyz", "y", "z"], 3);
    let (unbroken, _) = search(&cases, wide(), budget(None));
    assert_eq!(unbroken.pending().collect::<Vec<_>>(), [8, 9]);
    assert_eq!(search_in_fits(&THOMPSON, &cases, wide, None), unbroken);
}

#[test]
fn work_in_flight_is_kept_when_an_earlier_refinement_runs_out_of_budget() {
    let refiner = abreast(&["-", "--", "!", "a", "unused"], 2);
    let (tree, reason) = search(&Cases::new("ab", |_| ""), refiner, budget(None));
    assert_eq!((reason, chosen(&tree).candidate.code.as_str()), (StopReason::Exhausted, "a"));
    assert_eq!(tree.pending().collect::<Vec<_>>(), [2]);
}

#[test]
fn thompson_draws_match_the_beta_distributions() {
    let mut tree = Tree::default();
    tree.tell(unscored("first"));
    tree.tell(unscored("second"));
    for ticket in 2..42 {
        tree.tell(Event::Failed { ticket, parent: Some(1), why: String::new() });
    }
    (0..2).for_each(|_| tree.tell(Event::Issued(Order::of(Some(1)))));
    // Beta(1, a) beats Beta(1, b) with probability b / (a + b): here 63 / 84, and then 44 / 46.
    for (strategy, expected) in [(THOMPSON, 7_350..7_650), (Thompson::PAPER, 9_490..9_640)] {
        let wins = parents_drawn(&strategy, &tree, 10_000)[0];
        assert!(expected.contains(&wins), "{wins}");
    }
}

/// A policy's objective: code is its training score and its selection score, as two digits.
struct Lucky;

impl Lucky {
    fn digit(code: Code<'_>, at: usize) -> f64 {
        f64::from(code.source.as_bytes()[at] - b'0') / 10.0
    }
}

impl Objective for Lucky {
    fn score(&self, code: Code<'_>, _: &[Counterexample], _: &Stop) -> Result<Score> {
        Ok(Score { heuristic: Self::digit(code, 0), ..Cases::try_cases(code, &code.source[..1]) })
    }

    fn attempt(&self, _: Code<'_>, _: &[Task], _: &[Counterexample], _: &Stop) -> Result<Score> {
        unreachable!("Thompson sampling uses no tasks")
    }

    fn verdict(&self, code: Code<'_>, round: u64, effort: Effort, stop: &Stop) -> Result<Verdict> {
        let verdict = Cases::new("z", |_| "").verdict(code, round, effort, stop)?;
        Ok(Verdict { counterexamples: Vec::new(), ..verdict })
    }

    fn audition(&self, code: Code<'_>, _: &Stop) -> Result<Option<f64>> {
        Ok(Some(Self::digit(code, 1)))
    }
}

#[test]
fn the_best_of_the_finalists_is_chosen_on_seeds_of_its_own() {
    let (tree, _) = search(&Lucky, in_turn(&["59", "95", "77", "86", "66"]), budget(None));
    assert_eq!(chosen(&tree).candidate.code, "77");
}
