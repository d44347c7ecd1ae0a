use std::sync::LazyLock;

use itertools::Itertools;

use super::bench::{SAMPLER, Says, Searched, assert_resumes, assorted, place, run};
use super::*;
use crate::refine::{Advisor, Form};
use crate::search::strategy::{Archipelago, Milo, Move};

static MUTATORS: LazyLock<[String; 3]> = LazyLock::new(|| ["a", "b", "c"].map(Into::into));

fn milo(orchestrator: Option<&dyn Advisor>) -> Milo<'_> {
    Milo { sampler: SAMPLER, mutators: &*MUTATORS, orchestrator }
}

/// `first` in island 0's turns, and poor code in the others', with a held-out score that keeps rising.
fn on_first_island(first: &[&str]) -> Searched {
    let rounds = first.iter().enumerate().map(|(round, code)| {
        [(*code).to_owned(), format!("t_{round} h_{round}"), format!("t_0 {round}")]
    });
    run(&milo(None), &rounds.flatten().collect_vec())
}

/// Three seeds, of which the first is the best, and then `turns` children that come to nothing.
fn stalling(turns: usize) -> Vec<String> {
    let seeds = ["t_999900 h_5", "t_999811 h_3", "t_999700 h_1"].map(String::from);
    seeds.into_iter().chain((0..turns).map(|turn| format!("t_0 {turn}"))).collect()
}

fn members(outcome: &Searched) -> Vec<Vec<NodeId>> {
    Archipelago::of(&outcome.tree, 3).islands.into_iter().map(|it| it.members).collect()
}

fn moves(outcome: &Searched) -> Vec<(bool, Vec<Move>)> {
    let moves = |note: &Note| match note {
        Note::Orchestration { by_model, moves, .. } => Some((*by_model, moves.clone())),
        _ => None,
    };
    outcome.tree.notes().filter_map(moves).collect()
}

#[test]
fn three_islands_have_their_own_seeds_and_mutators_and_never_compete() {
    let outcome = run(&milo(None), &["t_8", "t_1", "t_2", "t_7", "t_3", "t_4"]);
    let turns = outcome.asked.iter().map(|it| (it.parent, it.direction.mutator)).collect_vec();
    assert_eq!(turns, [(None, 0), (None, 1), (None, 2), (Some(0), 0), (Some(1), 1), (Some(2), 2)]);
    assert_eq!(outcome.asked[..3].iter().map(|it| it.direction.seed).collect_vec(), [0, 1, 2]);
    assert_eq!(members(&outcome), [vec![0], vec![1, 4], vec![2, 5]]);
}

#[test]
fn an_island_whose_seed_is_anothers_shares_it() {
    assert_eq!(members(&run(&milo(None), &["t_5 h_1", "t_5 h_1", "t_1", "t_2", "t_6"]))[1], [0, 3]);
}

#[test]
fn accuracy_decides_admission_beyond_epsilon_and_cost_within_it() {
    let base = Point { accuracy: 0.5, tokens: 100.0, seconds: 1.0 };
    let is_admitted = |accuracy, tokens, seconds| !base.covers(Point { accuracy, tokens, seconds });
    assert!(is_admitted(0.52, 900.0, 9.0) && !is_admitted(0.48, 1.0, 0.1));
    assert!(is_admitted(0.495, 99.0, 1.0) && !is_admitted(0.505, 101.0, 1.0));
    assert!(is_admitted(0.5, 200.0, 0.8) && !is_admitted(0.5, 100.0, 0.95));

    let outcome = on_first_island(&[
        "t_5 slow..",
        "t_5 slow...",
        "t_5 slow.",
        "t_5 but quick",
        "t_4",
        "t_6 slow and long",
    ]);
    assert_eq!(members(&outcome)[0], [0, 6, 9, 15]);
}

#[test]
fn the_mutator_rewrites_the_whole_file_from_the_failures_and_a_lineage_with_the_rejected() {
    let asked = &on_first_island(&["t_9599", "t_2", "t_1"]).asked[6];
    assert_eq!(
        (asked.parent, asked.direction.form, &asked.failures[..]),
        (Some(0), Form::File, &["t1".to_owned()][..])
    );
    let [seed, child] = &asked.direction.lineage[..] else { panic!("{asked:?}") };
    assert!(seed.contains("t_9599) was admitted") && child.contains("t_2) was rejected"));
}

#[test]
fn parents_are_admitted_nodes_drawn_by_dominance_against_similarity() {
    let share = |first: &[&str], node: NodeId| {
        let drawn = parents_drawn(&milo(None), &on_first_island(first).tree, 4_000);
        drawn[node] as f64 / 4_000.0
    };
    // They are equally alike, and one dominates: 1 / (1 + exp(-1 / 0.25)).
    assert!((share(&["t_4", "t_5"], 3) - 0.982).abs() < 0.01);
    assert_eq!(share(&["t_4", "t_3"], 3), 0.0);
    let [like, unlike] = ["t_9900 slow", "t_0099 slow"]
        .map(|last| share(&["t_9900 quick.", "t_9900 quick", last], 6));
    // The last is shorter but slower than both, and its results are theirs or the opposite.
    assert!((like - 0.106).abs() < 0.02 && (unlike - 0.245).abs() < 0.02, "{like} {unlike}");
}

#[test]
fn the_orchestrator_waits_for_three_rounds_without_held_out_progress() {
    assert_eq!([7, 8].map(|turns| moves(&run(&milo(None), &stalling(turns))).len()), [0, 1]);
    let with = |child: &str| {
        let mut codes = stalling(8);
        codes[7] = child.into();
        moves(&run(&milo(None), &codes)).len()
    };
    assert_eq!([with("t_9 h_6"), with("t_9 h_5")], [0, 1]);
}

#[test]
fn the_rules_make_two_moves_at_a_time_and_come_round_to_each_kind() {
    let mut codes = stalling(17);
    codes[5] = "t_0009 h_0".into();
    let made = moves(&run(&milo(None), &codes));
    let [(false, first), (false, second)] = &made[..] else { panic!("{made:?}") };
    assert!(
        matches!(first[..], [Move::Curriculum { .. }, Move::Graft { from: 0, into: 2 }]),
        "{first:?}"
    );
    assert!(
        matches!(second[..], [Move::Reassign { .. }, Move::Speciate { from: 2, .. }]),
        "{second:?}"
    );
}

#[test]
fn a_model_orchestrates_if_there_is_one_and_gets_two_moves_that_can_be_made() {
    let says =
        Says("Diagnosis: ruts.\ngraft 0 7\n- `reassign 1 0`\nWe graft 1 0.\ngraft 0 2\ncurriculum");
    let outcome = run(&milo(Some(&says)), &stalling(12));
    let expected = vec![Move::Reassign { island: 1, mutator: 0 }, Move::Graft { from: 0, into: 2 }];
    assert_eq!(moves(&outcome), [(true, expected)]);
    let turns =
        outcome.asked[10..].iter().map(|it| (it.direction.mutator, it.co_parent.as_deref()));
    assert_eq!(
        turns.collect_vec(),
        [(0, None), (2, Some("t_999900 h_5")), (0, None), (0, None), (2, None)]
    );

    assert!(!moves(&run(&milo(Some(&Says("I cannot tell."))), &stalling(8)))[0].0);
}

#[test]
fn speciation_gives_a_crowded_out_subtree_an_island_of_its_own() {
    let mut codes = stalling(14);
    codes[2] = "t_0009".into();
    codes[5] = "t_8888".into();
    let outcome = run(&milo(Some(&Says("speciate 5\nspeciate 2"))), &codes);
    assert_eq!(members(&outcome)[2..], [vec![2, 5], vec![2]]);
    assert_eq!(outcome.tree.nodes()[12].order.island, Some(3));
    assert_eq!(outcome.asked[12].parent, Some(2));
}

#[test]
fn the_curriculum_moves_to_the_tasks_that_few_harnesses_solve() {
    let outcome = run(&milo(Some(&Says("curriculum"))), &stalling(8));
    let [(_, made)] = &moves(&outcome)[..] else { panic!() };
    let [Move::Curriculum { tasks }] = &made[..] else { panic!() };
    assert_eq!(tasks.iter().map(|&it| place(it).1).collect_vec(), [4, 5, 3, 0]);
    assert_eq!(outcome.met(10, 't'), [4, 5, 3, 0]);
}

#[test]
fn it_ends_on_the_admitted_node_that_is_best_on_the_held_out_tasks() {
    let outcome = run(&milo(None), &["t_8 h_2", "t_3 h_6", "t_5 h_4", "t_1 h_8"]);
    assert_eq!((outcome.tree.chosen(), outcome.met(3, 'h').len()), (Some(1), 0));
}

#[test]
fn it_resumes_from_any_event() {
    assert_resumes(&milo(None), &assorted(12));
}
