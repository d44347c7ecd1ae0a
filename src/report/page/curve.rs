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
    let steps: &[u64] = if high - low < 3 { &[1, 2, 5] } else { &[1] };
    let ticks = (low..=high).cartesian_product(steps).map(|(power, step)| step * 10u64.pow(power));
    let ticks = ticks.map(|calls| (across((calls as f64).log10()), HumanCount(calls).to_string()));
    Some(context! {
        line => format!("M{}", points.iter().map(|(x, y, _)| format!("{x} {y}")).join("L")),
        ticks => ticks.filter(|tick| tick.0 <= 100.0).collect_vec(),
        points,
    })
}
