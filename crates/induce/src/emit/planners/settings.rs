//! The constants of a search on a board: its value function, and how far it may look.

use itertools::Itertools;

use crate::emit::phrase::literal;
use crate::emit::source::WIDTH;
use crate::policy::{Outlook, Planner, Search, ValueFunction};
use crate::rule::ops::{self, Python, Reads};
use crate::rule::{Expr, Rule};
use crate::world::Reach;

/// Search is bounded by a count of positions, so that a move does not depend on the machine. The
/// count is set so that an episode takes about this long, within these limits on one move.
const CONTEST_MICROSECONDS: (f64, [f64; 2]) = (1_000_000.0, [25_000.0, 100_000.0]);
const PUZZLE_MICROSECONDS: (f64, [f64; 2]) = (3_000_000.0, [15_000.0, 150_000.0]);
const CHANCE_MICROSECONDS: (f64, [f64; 2]) = (2_000_000.0, [2_000.0, 50_000.0]);
/// Expectimax looks deeper only if it can take this many samples of chance at each level.
const FEWEST_SAMPLES: f64 = 3.0;
const MOST_SAMPLES: f64 = 8.0;

pub fn of(planner: &Planner) -> Vec<String> {
    let Planner { world, endings, search, .. } = planner;
    let background = world.background().map_or("None".to_owned(), |it| format!("{it:?}"));
    let mut constants = vec![format!("BACKGROUND = {background}")];
    let worth = match search {
        Search::Wary(worth) | Search::Hopeful(worth) | Search::Path(worth) => worth,
        Search::Expectimax(outlook) => return [constants, expectimax(planner, outlook)].concat(),
    };
    let tables = (0..worth.symbols.len()).map(|at| {
        let rows = worth.prices(at).iter().map(|row| thousandths(row)).collect_vec();
        (worth.symbols[at], rows)
    });
    let tables = tables.filter(|it| it.1.iter().flatten().any(|&price| price != 0)).collect_vec();
    let prices =
        tables.iter().map(|(symbol, rows)| format!("    {symbol:?}: {},\n", matrix(rows, 4)));
    constants.extend([
        format!("MOST_POSITIONS = {}", (most_positions(planner) / 10.0).ceil() * 10.0),
        "# In thousandths of a reward.".to_owned(),
        format!("PRICES = {{\n{}}}", prices.format("")),
    ]);
    if let Search::Path(_) = search {
        let steepest = tables.iter().flat_map(|it| it.1.iter().flatten()).map(|it| it.abs());
        constants.push(format!("HASTE = {}", (steepest.max().unwrap_or(0) / 40).max(1)));
        return constants;
    }
    let bonds = worth.bonds().into_iter();
    let bonds =
        bonds.map(|(a, b, bond)| format!("    ({a:?}, {b:?}): {:?},\n", thousandths(&bond)));
    constants.extend([
        format!("BONDS = {{\n{}}}", bonds.format("")),
        format!("BASE = {}", thousandths(&[worth.base()])[0]),
        format!("NEXT_SIDE = {:?}", world.next_sides),
        format!("BLOCKED = {}", endings.blocked.map_or("None".into(), |it| it.to_string())),
        format!("PASSES = {}", literal(&world.passes.into())),
        format!("HOPEFUL = {}", literal(&matches!(search, Search::Hopeful(_)).into())),
    ]);
    constants
}

fn expectimax(planner: &Planner, Outlook { pay, worth, discount }: &Outlook) -> Vec<String> {
    let chance = planner.world.chance.as_ref().expect("expectimax is only for chance");
    let (positions, breadth) = (most_positions(planner), planner.breadth.max(2.0));
    let deeper = (positions / breadth).log(breadth * FEWEST_SAMPLES).floor().max(0.0);
    let samples = ((positions / breadth).powf(1.0 / deeper.max(1.0)) / breadth).round();

    let scaled = |value: f64| (10_000.0 * value).round() as i64;
    let symbols = worth.tables.iter().flat_map(|it| it.weights.keys()).flat_map(|it| [it.0, it.1]);
    let symbols =
        symbols.unique().sorted_by_key(|it| (ops::number(&(*it).into()), *it)).collect_vec();
    let tables = worth.tables.iter().map(|table| {
        let weight = |a, b| scaled(table.weights.get(&(a, b)).copied().unwrap_or(0.0));
        let rows = symbols.iter().map(|&a| symbols.iter().map(|&b| weight(a, b)).collect_vec());
        let (pairs, rows) = (table.pairs.chunks(4), matrix(&rows.collect_vec(), 8));
        let pairs =
            pairs.map(|line| format!("{:?}", line.iter().format(", "))).join(",\n         ");
        format!("    (\n        [{pairs}],\n        {rows},\n    ),\n")
    });
    let outcomes = chance.outcomes.iter().map(|it| format!("({:?}, {:.3})", it.0, it.1));
    let for_symbols = pay.for_symbols.iter().map(|it| format!("{:?}: {}", it.0, scaled(it.1)));
    let for_results = [pay.for_losing, 0.0, pay.for_winning].map(|it| scaled(pay.for_moving + it));
    vec![
        format!("CHANCE_ONTO = {:?}", chance.onto),
        format!("CHANCE_ADDS = [{}]", outcomes.format(", ")),
        format!(
            "SEARCH_DEPTH, CHANCE_SAMPLES = {}, {}",
            deeper + 1.0,
            samples.clamp(1.0, MOST_SAMPLES)
        ),
        format!("DISCOUNT = {discount:.4}"),
        "# In ten-thousandths of a reward.".to_owned(),
        format!(
            "PAY_BY_RESULT = {{{}}}",
            (-1..).zip(for_results).map(|it| format!("{}: {}", it.0, it.1)).format(", ")
        ),
        format!("PAY_BY_SYMBOL = {{{}}}", for_symbols.format(", ")),
        format!("NETWORK_SYMBOLS = {symbols:?}"),
        "# Pairs of cells, and the worth of each two symbols on any of them.".to_owned(),
        format!("NETWORK = [\n{}]", tables.format("")),
    ]
}

fn thousandths(values: &[f64]) -> Vec<i64> {
    values.iter().map(|it| (1000.0 * it).round() as i64).collect()
}

/// On one line if that is short, and otherwise a row a line, to stand at this `margin`.
fn matrix(rows: &[Vec<i64>], margin: usize) -> String {
    let (line, margin) = (format!("{rows:?}"), " ".repeat(margin));
    if line.len() + 20 < WIDTH {
        return line;
    }
    format!("[\n{}{margin}]", rows.iter().map(|row| format!("{margin}    {row:?},\n")).format(""))
}

/// From a rough account of what a position costs in CPython, in microseconds.
fn most_positions(Planner { world, endings, search, length, breadth }: &Planner) -> f64 {
    let has_bonds = |worth: &ValueFunction| !worth.bonds().is_empty();
    let ((episode, [least, most]), searches, has_pairs) = match search {
        Search::Wary(worth) => (CONTEST_MICROSECONDS, 1.0, has_bonds(worth)),
        Search::Hopeful(worth) => (CONTEST_MICROSECONDS, 2.0, has_bonds(worth)),
        Search::Path(_) => (PUZZLE_MICROSECONDS, 1.0, false),
        Search::Expectimax(_) => (CHANCE_MICROSECONDS, 1.0, true),
    };
    let cells = f64::from(world.size.0 * world.size.1);
    let cost = |expr: &Expr| {
        let sweeps = expr.contains(&|it| {
            matches!(it, Expr::Call(op, _) if op.reads == Reads::Grid && matches!(op.python, Python::Function(_)))
        });
        0.1 * f64::from(expr.cost()) + if sweeps { 2.0 } else { 0.0 }
    };
    let effects = world.effects.iter().flatten();
    let effects = effects
        .map(|it| cost(&it.place) + if it.reach == Reach::Lines { 2.0 * cells } else { 0.5 });
    let ending = endings.sudden.iter().map(|it| cost(&it.0)).sum::<f64>();
    let rule = world.rules.iter().flat_map(Rule::conditions).map(cost).sum::<f64>().min(6.0);
    let listing = (rule * (3.0 * breadth).min(cells) + 0.15 * cells) / breadth.max(1.0);
    let valuing = cells * if has_pairs { 0.19 } else { 0.04 };
    let position = 3.0 + valuing + effects.sum::<f64>() + ending + listing;
    (episode / length).clamp(least, most) / searches / position
}
