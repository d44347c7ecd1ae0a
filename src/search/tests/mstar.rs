use itertools::Itertools;

use super::bench::{SAMPLER, assert_resumes, assorted, place, run};
use super::*;
use crate::refine::Form;
use crate::search::strategy::MStar;

const MSTAR: MStar<'_> = MStar { sampler: SAMPLER, sketch: &|_| Ok(String::new()) };

#[test]
fn the_validation_set_is_picked_for_diversity() {
    let sketch = &|task| {
        Ok(match place(task).1 {
            3 => "a b c d x".into(),
            odd @ (5 | 8 | 11) => format!("its own {odd} text {odd}"),
            _ => "a b c d e".into(),
        })
    };
    let outcome = run(&MStar { sketch, ..MSTAR }, &["t_1"]);
    assert_eq!(outcome.met(0, 'h'), [0, 5, 8, 11]);
}

#[test]
fn it_starts_from_three_seeds_and_keeps_every_child() {
    let outcome = run(&MSTAR, &["h_5", "h_4", "h_3", "h_0", "h_1"]);
    let seeds = outcome.asked.iter().filter(|it| it.parent.is_none()).map(|it| it.direction.seed);
    assert_eq!(seeds.collect_vec(), [0, 1, 2]);
    assert!(parents_drawn(&MSTAR, &outcome.tree, 2_000).iter().all(|&times| times > 0));
}

#[test]
fn parents_are_drawn_by_softmax_at_a_temperature_of_0_15() {
    let drawn = parents_drawn(&MSTAR, &run(&MSTAR, &["h_5", "h_4", "h_2"]).tree, 10_000);
    // The weights are 1, exp(-2/3) and exp(-2).
    for (times, expected) in drawn.into_iter().zip([6_065, 3_114, 821]) {
        assert!(times.abs_diff(expected) < 150, "{times} for {expected}");
    }
}

#[test]
fn the_fixed_set_gives_the_fitness_and_a_rotating_set_of_five_only_the_feedback() {
    let outcome = run(&MSTAR, &["t_0 h_8", "t_1 h_0", "t_2 h_0", "t_9 h_0", "t_3 h_1"]);
    assert_eq!(outcome.asked[3].failures, ["t15", "t16", "t17", "t18", "t19"]);
    assert_eq!(outcome.asked[4].failures, ["t20", "t21", "t22", "t23", "t24"]);
    assert!((0..5).all(|node| outcome.met(node, 'h') == [0, 1, 2, 3]));
    assert!(outcome.tree.bank().iter().all(|it| it.action.starts_with('t')));
    assert_eq!(outcome.tree.chosen(), Some(0));
}

#[test]
fn the_reflector_gets_three_failures_and_the_lineage_and_owes_a_patch() {
    let outcome = run(&MSTAR, &["h_0", "h_00", "h_8", "h_1", "h_2"]);
    let direction = &outcome.asked[4].direction;
    assert_eq!((direction.form, direction.most_failures), (Form::Patch, Some(3)));
    assert_eq!(
        direction.lineage,
        ["the current code scored 0.800: knows h_8", "an earlier child scored 0.100: knows h_1"]
    );
}

#[test]
fn it_resumes_from_any_event() {
    assert_resumes(&MSTAR, &assorted(6));
}
