//! A toy problem with tasks, on which a candidate's code says how well it does.
//!
//! `t_` is followed by a digit for each training task and `h_` by one for each held-out task, over
//! and over. A 9 solves its task, and each digit below is worth a tenth less than 0.9.

use harnesser_verify::Attempt;
use minijinja::Value;

use super::*;
use crate::refine::{Advisor, Direction};

pub const SAMPLER: TaskSampler = TaskSampler { seed: 7, players: 1, size: 4 };

#[derive(Default)]
pub struct Bench {
    /// Each code, with each task that it was run on.
    pub runs: RefCell<Vec<(String, Task)>>,
}

/// `t0`, `t1`… for training, and `h0`, `h1`… for the held-out tasks.
pub fn place(task: Task) -> (char, usize) {
    let find = |tasks: Vec<Task>| tasks.iter().position(|it| *it == task);
    let held_out = || ('h', find(SAMPLER.held_out_tasks(3 * SAMPLER.size)).unwrap());
    find(SAMPLER.training(0..200)).map_or_else(held_out, |place| ('t', place))
}

impl Objective for Bench {
    fn score(&self, code: Code<'_>, bank: &[Counterexample], stop: &Stop) -> Result<Score> {
        self.attempt(code, &SAMPLER.training(0..SAMPLER.size), bank, stop)
    }

    fn attempt(
        &self,
        code: Code<'_>,
        tasks: &[Task],
        _: &[Counterexample],
        _: &Stop,
    ) -> Result<Score> {
        let mut all = Score::default();
        for &task in tasks {
            self.runs.borrow_mut().push((code.source.to_owned(), task));
            let (split, place) = place(task);
            let digits = code.source.rsplit_once(&format!("{split}_")).map_or("0", |it| it.1);
            let digit = digits.chars().map_while(|it| it.to_digit(10)).cycle().nth(place).unwrap();
            let score = if digit == 9 { 1.0 } else { f64::from(digit) / 10.0 };
            let seconds = if code.source.contains("slow") { 2.0 } else { 1.0 };
            all.attempts.push(Attempt { task, score, tokens: code.source.len() as u64, seconds });
            all.heuristic += score / tasks.len() as f64;
            let (action, seed) = (format!("{split}{place}"), task.seed);
            all.counterexamples.extend((digit < 9).then(|| Counterexample {
                action,
                seed,
                ..counterexample('-')
            }));
        }
        Ok(all)
    }

    fn verdict(&self, code: Code<'_>, round: u64, effort: Effort, stop: &Stop) -> Result<Verdict> {
        let verdict = Cases::new("%", |_| "").verdict(code, round, effort, stop)?;
        Ok(Verdict { heuristic: 1.0, counterexamples: Vec::new(), ..verdict })
    }

    fn uses_bank(&self) -> bool {
        false
    }
}

/// What a refiner was asked.
#[derive(Debug)]
pub struct Asked {
    pub parent: Option<NodeId>,
    pub co_parent: Option<String>,
    pub direction: Direction,
    pub failures: Vec<String>,
    pub bank: Vec<String>,
}

pub struct Searched {
    pub tree: Tree,
    pub asked: Vec<Asked>,
    pub runs: Vec<(String, Task)>,
    pub reason: StopReason,
}

impl Searched {
    /// The places of the tasks of one split that `node` was run on.
    pub fn met(&self, node: NodeId, split: char) -> Vec<usize> {
        let own = self.runs.iter().filter(|it| it.0 == self.tree.nodes()[node].candidate.code);
        own.map(|it| place(it.1)).filter(|it| it.0 == split).map(|it| it.1).collect()
    }
}

/// Searches for as many iterations as there are `codes`, which the refiner gives in turn.
pub fn run(strategy: &dyn Strategy, codes: &[impl AsRef<str>]) -> Searched {
    run_for(strategy, codes, codes.len() as u64)
}

pub fn run_for(strategy: &dyn Strategy, codes: &[impl AsRef<str>], iterations: u64) -> Searched {
    let (bench, mut tree, mut asked) = (Bench::default(), Tree::default(), Vec::new());
    let script = |request: &Request<'_>| {
        asked.push(Asked {
            parent: request.parent_id,
            co_parent: request.co_parent.map(|it| it.0.code.clone()),
            direction: request.direction.clone(),
            failures: request.failures.iter().map(|it| it.action.clone()).collect(),
            bank: request.bank.iter().map(|it| it.action.clone()).collect(),
        });
        codes.get(asked.len() - 1).map(|code| code.as_ref().to_owned())
    };
    let (refiner, budget) = (&mut Scripted(script, 1), budget(Some(iterations)));
    let reason = search_with(strategy, &bench, refiner, budget, &mut tree, &|_| Ok(())).unwrap();
    Searched { tree, asked, runs: bench.runs.take(), reason }
}

/// Fails unless a search that is cut off at every event ends with the tree of an unbroken one.
pub fn assert_resumes(strategy: &dyn Strategy, codes: &[String]) {
    let refiner = || Scripted(|it: &Request<'_>| codes.get(it.iteration as usize).cloned(), 1);
    let (bench, iterations, mut unbroken) =
        (Bench::default(), Some(codes.len() as u64), Tree::default());
    search_with(strategy, &bench, &mut refiner(), budget(iterations), &mut unbroken, &|_| Ok(()))
        .unwrap();
    assert!(unbroken.notes().count() > 0 && unbroken.iterations() == codes.len() as u64);
    assert_eq!(search_in_fits(strategy, &bench, refiner, iterations), unbroken);
}

/// Codes of all qualities, the same each time.
pub fn assorted(count: u64) -> Vec<String> {
    let digits = |purpose, index| seed::derive(0, purpose, index) % 9000 + 1000;
    (0..count).map(|it| format!("x = t_{}, h_{}", digits("t", it), digits("h", it / 12))).collect()
}

/// An advisor with one answer.
pub struct Says(pub &'static str);

impl Advisor for Says {
    fn advise(&self, template: &str, values: Value, _: u64, _: &Stop) -> Result<Option<String>> {
        harnesser_llm::prompt::Prompts::load(None)?.render(template, values)?;
        Ok(Some(self.0.to_owned()))
    }
}
