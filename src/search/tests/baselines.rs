use super::bench::run;
use crate::search::strategy::{BestOfN, Greedy};

const CODES: [&str; 5] = ["t_3", "t_6", "t_2", "t_7", "t_1"];

#[test]
fn greedy_refines_the_best_node_however_often_that_fails() {
    let parents: Vec<_> = run(&Greedy, &CODES).asked.iter().map(|it| it.parent).collect();
    assert_eq!(parents, [None, Some(0), Some(1), Some(1), Some(3)]);
}

#[test]
fn best_of_n_shows_no_sample_anything_of_another_and_keeps_the_best() {
    let outcome = run(&BestOfN, &CODES);
    assert!(outcome.asked.iter().all(|it| it.parent.is_none() && it.bank.is_empty()));
    assert_eq!((outcome.tree.bank().len(), outcome.tree.chosen()), (4, Some(3)));
}
