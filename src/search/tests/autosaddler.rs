use itertools::Itertools;

use super::bench::{SAMPLER, Says, Searched, assert_resumes, assorted, place, run, run_for};
use super::*;
use crate::refine::Change;
use crate::search::strategy::{AutoSaddler, Fate};

const SADDLER: AutoSaddler<'_> = AutoSaddler { sampler: SAMPLER, reflector: None };

/// Each batch's epoch, and the places of its tasks.
fn draws(outcome: &Searched) -> Vec<(usize, Vec<usize>)> {
    let draw = |note: &Note| match note {
        Note::Draw { epoch, tasks, .. } => {
            Some((*epoch, tasks.iter().map(|&it| place(it).1).collect()))
        }
        _ => None,
    };
    outcome.tree.notes().filter_map(draw).collect()
}

fn gates(outcome: &Searched) -> Vec<bool> {
    let gate = |note: &Note| match note {
        Note::Reflection { accepted, .. } => Some(*accepted),
        _ => None,
    };
    outcome.tree.notes().filter_map(gate).collect()
}

#[test]
fn each_epoch_is_a_new_shuffle_of_the_train_set_in_batches_of_three() {
    let draws = draws(&run(&SADDLER, &["t_5", "t_4", "t_3", "t_2", "t_1"]));
    assert_eq!(
        draws.iter().map(|it| (it.0, it.1.len())).collect_vec(),
        [(0, 3), (0, 3), (1, 3), (1, 3)]
    );
    let [first, second] = [0, 2].map(|at| [&draws[at].1[..], &draws[at + 1].1].concat());
    assert_ne!(first, second);
    assert!([first, second].iter().all(|epoch| epoch.iter().copied().sorted().eq(0..6)));
}

#[test]
fn a_patch_sees_its_batchs_failures_and_nothing_of_dev() {
    let outcome = run(&SADDLER, &["t_1 h_1", "t_0 h_2", "t_3 h_3", "t_4 h_4"]);
    for (asked, (_, batch)) in outcome.asked[1..].iter().zip(draws(&outcome)) {
        let batch = batch.iter().map(|place| format!("t{place}"));
        assert_eq!(
            asked.failures.iter().cloned().sorted().collect_vec(),
            batch.sorted().collect_vec()
        );
        assert!(asked.bank.iter().all(|it| it.starts_with('t')));
    }
    assert!(
        SAMPLER.held_out().tasks.iter().all(|it| !SAMPLER.pool(0).contains(it) && !it.is_retired())
    );
}

#[test]
fn steering_is_refused_for_one_epoch_whatever_its_author_calls_it() {
    let steer = |rule: &str| format!("x = 1\nAGENT_INSTRUCTIONS = '{rule}'  # A new tool.\n");
    let outcome = run(&SADDLER, &[steer("t_1"), steer("t_2"), steer("t_3"), steer("t_4")]);
    assert_eq!(outcome.tree.failures().filter(|why| why.contains("steering")).count(), 2);
    let Some(Note::Reflection { node: 1, changes, accepted: true, .. }) =
        outcome.tree.notes().last()
    else {
        panic!("the patch of the second epoch was not taken");
    };
    assert_eq!(changes, &[Change::ModifyRule]);
}

#[test]
fn only_a_strictly_higher_batch_passes_the_gate_and_goes_on_to_dev() {
    let outcome = run(&SADDLER, &["t_5 h_1", "t_55 h_8", "t_4 h_8", "t_6 h_2"]);
    assert_eq!(gates(&outcome), [false, false, true]);
    let on_dev = (0..4).map(|node| outcome.met(node, 'h').len());
    assert_eq!(on_dev.collect_vec(), [4, 0, 0, 4]);
    assert_eq!(outcome.met(3, 't'), draws(&outcome)[2].1);
    assert_eq!(outcome.tree.chosen(), Some(3));
}

#[test]
fn the_best_on_dev_is_returned_and_not_the_last_to_pass_the_gate() {
    let outcome = run(&SADDLER, &["t_1 h_5", "t_2 h_7", "t_8 h_3"]);
    assert_eq!((gates(&outcome), outcome.tree.chosen()), (vec![true, true], Some(1)));
}

#[test]
fn reflection_labels_each_task_and_its_lesson_reaches_the_next_patch() {
    let reflector = Says("Let me see.\n**Lesson:** count the corners.");
    let saddler = AutoSaddler { reflector: Some(&reflector), ..SADDLER };
    // The first batch holds the tasks 0, 2 and 4.
    for (patched, expected) in [
        ("t_009090", [Fate::Regressed, Fate::Fixed, Fate::StillPassing]),
        ("t_901090", [Fate::StillPassing, Fate::StillFailing, Fate::StillPassing]),
    ] {
        let outcome = run(&saddler, &["t_900090", patched, "t_1"]);
        let Some(Note::Reflection { fates, .. }) = outcome.tree.notes().nth(1) else { panic!() };
        let fates = fates.iter().sorted_by_key(|it| place(it.0)).map(|it| it.1);
        assert_eq!(fates.collect_vec(), expected);
        let [lesson] = &outcome.asked[2].direction.lineage[..] else { panic!() };
        assert!(lesson.contains(patched) && lesson.ends_with("count the corners."), "{lesson}");
    }
}

#[test]
fn an_accepted_patch_on_a_side_branch_is_cherry_picked_onto_the_best() {
    let code = |top: &str, bottom: &str| format!("a = {top}\nb = 0\nc = 0\nd = {bottom}\n");
    let codes = [code("t_1, h_5", "0"), code("t_1, h_5", "t_8, h_4"), code("t_2, h_6", "0")];
    let tree = run_for(&SADDLER, &codes, 4).tree;
    let merged = &tree.nodes()[3];
    assert_eq!((merged.origin.parent, merged.order.donor), (Some(2), Some(Donor::CherryPick(1))));
    assert_eq!(merged.candidate.code, code("t_2, h_6", "t_8, h_4"));
    assert_eq!((merged.accuracy(&SAMPLER.held_out()), tree.chosen()), (0.4, Some(2)));
}

#[test]
fn a_batch_without_a_failure_gets_no_patch_and_a_clean_epoch_brings_new_tasks() {
    let outcome = run(&SADDLER, &["t_9 h_1", "unused"]);
    assert_eq!((outcome.reason, outcome.asked.len()), (StopReason::Exhausted, 1));
    assert!(outcome.met(0, 't').into_iter().sorted().eq(0..18));
    assert_eq!(run(&SADDLER, &["t_99999990 h_1", "t_9"]).asked[1].failures, ["t7"]);
}

#[test]
fn it_resumes_from_any_event() {
    assert_resumes(&SADDLER, &assorted(6));
}
