//! The plot of a run's mistakes against its calls to the game.

use harnesser_induce::CurvePoint;
use indicatif::HumanCount;
use itertools::Itertools;
use minijinja::{Value, context};

use crate::search::Tree;

/// Each place is a percentage of the plot. Calls are on a logarithmic scale.
pub(super) fn describe(tree: &Tree) -> Option<Value> {
    let tests = tree.nodes().iter().flat_map(|node| CurvePoint::all_of(&node.candidate));
    let tests = tests.filter(|it| it.calls > 0).sorted_by_key(|it| it.calls).collect_vec();
    let (low, high) = (tests.first()?.calls.ilog10(), tests.last()?.calls.ilog10() + 1);
    let across = |power: f64| 100.0 * (power - f64::from(low)) / f64::from(high - low);
    let point = |test: &CurvePoint| {
        let CurvePoint { calls, positions, wrong } = *test;
        let label =
            format!("after {} calls: wrong at {wrong} of {positions} positions", HumanCount(calls));
        let share = wrong as f64 / positions as f64;
        (
            format!("{:.1}", across((calls as f64).log10())),
            format!("{:.1}", 100.0 * (1.0 - share)),
            label,
        )
    };
    let points = tests.iter().map(point).collect_vec();
    let tick =
        |power: u32| (across(power.into()), HumanCount(10u64.saturating_pow(power)).to_string());
    Some(context! {
        line => format!("M{}", points.iter().map(|(x, y, _)| format!("{x} {y}")).join("L")),
        ticks => (low..=high).map(tick).collect_vec(),
        points,
    })
}
