//! Each rule that defines the method.

use harnesser_base::stop::Stop;
use harnesser_verify::{Attempt, Task};
use itertools::Itertools;

use super::candidates::{Breeder, CANDIDATES, variations};
use super::design::Feature::*;
use super::design::{Design, Feature, Foundation};
use super::diagnosis::{Diagnosis, Fault, Faults};
use super::examples::json_lines;
use super::trial::{Pair, Transcript, Trial, ranked};
use crate::play::{Exchange, Step};

fn foundation() -> Foundation {
    let (checker, policy) = ("# checker".into(), Some("# policy".into()));
    Foundation { checker, policy, is_induced: true, caveat: None }
}

fn design(features: &[Feature]) -> Design {
    Design(features.iter().copied().collect())
}

fn step(news: &str, refused: &[&str], action: &str) -> Step {
    let refused = refused.iter().map(|&it| it.into()).collect();
    let first_try = Some(Exchange { prompt: format!("see {news}"), reply: None });
    Step { news: news.into(), refused, action: action.into(), first_try, ..Step::default() }
}

fn rollout(score: f64, steps: &[Step]) -> Transcript {
    let attempt = Attempt { task: Task { seed: 0, seat: 0 }, score, tokens: 100, seconds: 1.0 };
    Transcript { attempt, is_success: score == 1.0, steps: steps.to_vec(), failures: Vec::new() }
}

fn failing(fault: Fault, score: f64) -> Transcript {
    let second = match fault {
        Fault::Planning => step("b", &[], "2"),
        Fault::Action => step("b", &[""], "2"),
        Fault::Memory => step("b", &["1"], "2"),
    };
    rollout(score, &[step("a", &[], "1"), second])
}

fn trial(features: &[Feature], rollouts: &[Transcript]) -> Trial {
    let pair = Pair::first(&foundation()).redesigned(design(features), &foundation());
    Trial { pair, rollouts: rollouts.to_vec() }
}

fn counts(rollouts: &[Transcript]) -> [usize; 3] {
    Fault::ALL.map(|fault| Faults::of(&trial(&[], rollouts)).count(fault))
}

#[test]
fn a_failure_is_put_down_to_planning_action_or_memory() {
    assert_eq!(counts(&[failing(Fault::Planning, 0.5)]), [1, 0, 0]);
    assert_eq!(counts(&[failing(Fault::Action, 0.5)]), [0, 1, 0]);
    assert_eq!(counts(&[failing(Fault::Memory, 0.5)]), [0, 0, 1]);
    assert_eq!(counts(&[failing(Fault::Action, 1.0)]), [0, 0, 0], "a success is no failure");
    assert_eq!(counts(&[failing(Fault::Planning, 0.0)]), [0, 1, 0], "an illegal move");
    let circling = [step("a", &[], "1"), step("b", &[], "2"), step("a", &[], "1")];
    assert_eq!(counts(&[rollout(0.5, &circling)]), [0, 0, 1]);
}

#[test]
fn naming_a_move_again_is_not_forgetful_where_moves_may_be_repeated() {
    let repeats = rollout(1.0, &[step("a", &[], "1"), step("b", &[], "1")]);
    assert_eq!(counts(&[failing(Fault::Memory, 0.5), repeats]), [0, 1, 0]);
}

#[test]
fn retrieval_keeps_near_the_front_and_puts_like_faults_first() {
    let parent = trial(&[], &[failing(Fault::Memory, 0.6)]);
    let archive = [
        trial(&[Plan], &[failing(Fault::Planning, 0.9)]),
        trial(&[Recent], &[failing(Fault::Memory, 0.8)]),
        trial(&[Table], &[failing(Fault::Memory, 0.5)]),
        parent.clone(),
    ];
    let diagnosis = Diagnosis::new(&parent, &archive);
    let cases = diagnosis.cases.iter().map(|it| it.pair.summary.as_str()).collect_vec();
    assert_eq!(cases, ["recent memory", "plan first"]);
    let brief = diagnosis.brief();
    assert!(brief[0].contains("(recent memory) scored 0.800"), "{brief:?}");
    assert!(brief[2].contains("Work on memory"), "{brief:?}");
}

#[test]
fn the_first_variations_address_the_commonest_fault() {
    for (fault, expected) in [
        (Fault::Memory, [Recent, Retrieval, Table]),
        (Fault::Action, [Adviser, Listing, Terse]),
        (Fault::Planning, [Adviser, Ambition, Plan]),
    ] {
        let parent = trial(&[], &[failing(fault, 0.5)]);
        let first = &variations(&Diagnosis::new(&parent, &[]), &[])[..3];
        assert_eq!(first, expected.map(|it| design(&[it])), "{fault:?}");
    }
}

#[test]
fn a_better_case_lends_its_feature_and_a_tried_design_comes_last() {
    let parent = trial(&[Terse], &[failing(Fault::Action, 0.5)]);
    let archive = [
        trial(&[Table], &[failing(Fault::Action, 0.9)]),
        trial(&[Terse, Adviser], &[failing(Fault::Action, 0.5)]),
    ];
    let all = variations(&Diagnosis::new(&parent, &archive), &archive);
    assert_eq!((&all[0], &all[7]), (&design(&[Terse, Table]), &design(&[Terse, Adviser])));
}

#[test]
fn a_round_has_eight_candidates_that_keep_their_parents_adapters() {
    let mut parents = [&[Terse], &[Listing]].map(|it| trial(it, &[failing(Fault::Action, 0.5)]));
    parents[0].pair.adapter = Some("first".into());
    let diagnoses = parents.iter().map(|it| Diagnosis::new(it, &[])).collect_vec();
    let breeder = Breeder { foundation: &foundation(), archive: &[], rewriter: None, round: 1 };
    let all = breeder.candidates(&diagnoses, &Stop::default()).unwrap();
    assert_eq!(all.iter().map(|it| &it.code).unique().count(), CANDIDATES);
    assert_eq!(all.iter().filter(|it| it.adapter.is_some()).count(), CANDIDATES / 2);
    assert!(parents.iter().all(|parent| all.iter().any(|it| it.code == parent.pair.code)));
}

#[test]
fn a_design_has_one_memory_and_only_an_adviser_gets_the_policy() {
    assert_eq!(design(&[Terse, Recent]).toggled(Table), design(&[Terse, Table]));
    assert_eq!(design(&[Terse, Recent]).toggled(Terse), design(&[Recent]));
    assert!(design(&[Adviser]).code(&foundation()).starts_with("# policy"));
    assert!(design(&[Listing]).code(&foundation()).starts_with("# checker"));
}

#[test]
fn ranking_goes_by_reward_and_then_by_tokens_and_latency() {
    let costing = |feature, score, tokens, seconds| {
        let mut only = rollout(score, &[]);
        (only.attempt.tokens, only.attempt.seconds) = (tokens, seconds);
        trial(&[feature], &[only])
    };
    let trials = [
        costing(Table, 0.5, 1, 1.0),
        costing(Plan, 0.705, 200, 2.0),
        costing(Recent, 0.703, 100, 2.0),
        costing(Terse, 0.7, 100, 1.0),
        costing(Adviser, 0.9, 900, 9.0),
    ];
    let order = ranked(&trials).into_iter().map(|it| it.pair.design.unwrap()).collect_vec();
    assert_eq!(order, [Adviser, Terse, Recent, Plan, Table].map(|it| design(&[it])));
}

#[test]
fn examples_are_the_first_prompts_of_successes_with_a_reply_that_works() {
    let replying = |text: &str, step: Step| {
        let first_try = step.first_try.map(|it| Exchange { reply: Some(text.into()), ..it });
        Step { first_try, ..step }
    };
    let plan = Some(Exchange { prompt: "plan d".into(), reply: Some("Go \"left\".".into()) });
    let steps = [
        replying("So I play 1", step("a", &[], "1")),
        replying("So I play 9", step("b", &["9"], "2")),
        Step { first_try: None, ..step("forced", &[], "3") },
        Step { plan, ..step("d", &[], "4") },
    ];
    let lines = json_lines(&trial(&[], &[rollout(1.0, &steps), failing(Fault::Planning, 0.5)]));
    let read = |line: &String| {
        let messages = &serde_json::from_str::<serde_json::Value>(line).unwrap()["messages"];
        assert!(messages[0]["role"] == "user" && messages[1]["role"] == "assistant");
        [0, 1].map(|at| messages[at]["content"].as_str().unwrap().to_owned())
    };
    let expected =
        [["see a", "So I play 1"], ["see b", "2"], ["plan d", "Go \"left\"."], ["see d", "4"]];
    assert_eq!(lines.iter().map(read).collect_vec(), expected);
}
