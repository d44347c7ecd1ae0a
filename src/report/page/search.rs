//! A search tree as the page draws it: an outline, a score curve, and each node's details.

use std::time::Duration;

use harnesser_base::text::{count, excerpt, printable, score};
use harnesser_verify::Tally;
use itertools::Itertools;
use minijinja::{Value, context};
use rustc_hash::FxHashMap;
use serde::Serialize;
use similar::{DiffTag, TextDiff};

use crate::report::failure::Failure;
use crate::report::structure::{self, Standing};
use crate::search::{Batch, Node, NodeId, Point, Tree};

const FAILURES_A_NODE: usize = 4;
/// The curve's bottom and middle: the first pair that leaves no node below.
const SCALES: [(f64, f64); 4] = [(0.98, 0.99), (0.9, 0.95), (0.5, 0.75), (0.0, 0.5)];
const REASONS_SHOWN: usize = 10;
/// After this a diff is still right, but may be longer than it need be.
const DIFF_TIME: Duration = Duration::from_millis(200);

pub(super) fn describe(tree: &Tree, is_logged: bool) -> Value {
    let nodes = tree.nodes();
    let mut gallery = Gallery::default();
    let standings = structure::standings(tree);
    let placed = || nodes.iter().zip(&standings);
    let details =
        placed().map(|(node, it)| details(tree, node, it, &mut gallery, is_logged)).collect_vec();
    let shown = tree.chosen().or(tree.best());
    let setbacks = tree.failures().map(|why| excerpt(why, 200)).counts().into_iter();
    let setbacks = setbacks.sorted_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
    context! {
        rows => placed().map(row).collect_vec(),
        tables => structure::tables(tree),
        outline => Outline::of(tree).branches(nodes.len()),
        curve => curve(nodes),
        details,
        gallery => gallery.failures,
        chosen => tree.chosen(),
        shown,
        code => shown.map(|node| &nodes[node].candidate.code),
        failed => tree.failures().count(),
        setbacks => setbacks.take(REASONS_SHOWN).collect_vec(),
    }
}

fn row((node, standing): (&Node, &Standing)) -> Value {
    context! {
        labels => standing.labels,
        score => score(node.heuristic()),
        status => node.verdict.as_ref().map(|verdict| verdict.status),
        summary => excerpt(&node.candidate.summary, 100),
    }
}

fn details(
    tree: &Tree,
    node: &Node,
    standing: &Standing,
    gallery: &mut Gallery,
    is_logged: bool,
) -> Value {
    let found = |tally: &Tally| {
        let mistakes = tally.in_words().unwrap_or_else(|| "no error".into());
        format!("{mistakes} in {}", count(tally.steps, "step"))
    };
    let (quick, refiner) = (&node.score, printable(&node.origin.author.name));
    let mut notes = vec![
        printable(&node.candidate.summary),
        format!("Written by {refiner}. Score {}: {}.", score(quick.heuristic), found(&quick.tally)),
    ];
    let tasks = quick.attempts.iter().map(|it| it.task).collect();
    let Point { tokens, seconds, .. } = Point::of(node, &Batch::training(tasks));
    if seconds > 0.0 {
        notes.push(format!("The model used {tokens:.0} tokens and {seconds:.2} s a match."));
    }
    notes.extend(
        standing
            .lesson
            .iter()
            .map(|it| printable(&format!("{}: {it}", standing.labels.join(", ")))),
    );
    let verdict = node.verdict.iter();
    notes.extend(verdict.clone().map(|it| format!("Verdict {}: {}.", it.status, found(&it.tally))));
    notes.extend(node.candidate.caveat.iter().map(|caveat| printable(caveat)));

    let wrong = verdict
        .flat_map(|it| &it.counterexamples)
        .chain(&quick.counterexamples)
        .chain(node.failures());
    let failures = wrong.map(|it| Failure::new(it, is_logged)).unique().take(FAILURES_A_NODE);
    let before = node.origin.parent.map_or("", |parent| &tree.nodes()[parent].candidate.code);
    context! {
        parent => node.origin.parent,
        notes,
        edits => edits(before, &node.candidate.code),
        failures => failures.map(|failure| gallery.place_of(failure)).collect_vec(),
    }
}

/// Each failure once, since many nodes fail on the same banked positions.
#[derive(Default)]
struct Gallery {
    failures: Vec<Failure>,
    places: FxHashMap<Failure, usize>,
}

impl Gallery {
    fn place_of(&mut self, failure: Failure) -> usize {
        *self.places.entry(failure).or_insert_with_key(|failure| {
            self.failures.push(failure.clone());
            self.failures.len() - 1
        })
    }
}

/// The page holds a node's code only as a change to its parent's.
#[derive(Serialize)]
#[serde(untagged)]
enum Edit<'a> {
    /// So many lines are kept, or removed if the number is negative.
    Pass(isize),
    Add(Vec<&'a str>),
}

fn edits<'a>(before: &'a str, after: &'a str) -> Vec<Edit<'a>> {
    let (before, after) = (before.lines().collect_vec(), after.lines().collect_vec());
    let diff = TextDiff::configure().timeout(DIFF_TIME).diff_slices(&before, &after);
    let mut edits = Vec::new();
    for (tag, old, new) in diff.ops().iter().map(|op| op.as_tag_tuple()) {
        let lines = old.len().cast_signed();
        if tag == DiffTag::Equal {
            edits.push(Edit::Pass(lines));
        } else {
            edits.extend((lines > 0).then_some(Edit::Pass(-lines)));
            edits.extend((!new.is_empty()).then(|| Edit::Add(after[new].to_vec())));
        }
    }
    edits
}

/// A node's largest child carries on its line, and the others branch off. The indentation then
/// grows only with the logarithm of the tree's size.
struct Outline {
    /// Of each node, and then of a root above them all. The largest comes last.
    children: Vec<Vec<NodeId>>,
}

#[derive(Serialize)]
struct Stop {
    node: NodeId,
    branches: Vec<Vec<Stop>>,
}

impl Outline {
    fn of(tree: &Tree) -> Self {
        let root = tree.nodes().len();
        let (mut children, mut sizes) = (vec![Vec::new(); root + 1], vec![1; root + 1]);
        for (id, node) in tree.nodes().iter().enumerate().rev() {
            let parent = node.origin.parent.unwrap_or(root);
            sizes[parent] += sizes[id];
            children[parent].push(id);
        }
        children[..root].iter_mut().for_each(|ids| ids.sort_by_key(|&id| (sizes[id], id)));
        children[root].reverse();
        Self { children }
    }

    fn branches(&self, parent: NodeId) -> Vec<Vec<Stop>> {
        self.children[parent].iter().map(|&child| self.line(child)).collect()
    }

    fn line(&self, first: NodeId) -> Vec<Stop> {
        let stop = |node: NodeId| {
            let others = self.children[node].split_last().map_or(&[][..], |split| split.1);
            Stop { node, branches: others.iter().map(|&child| self.line(child)).collect() }
        };
        std::iter::successors(Some(first), |&node| self.children[node].last().copied())
            .map(stop)
            .collect()
    }
}

/// Each node's score and the best so far, on axes that run from 0 to 100, downwards as in SVG.
fn curve(nodes: &[Node]) -> Value {
    let tidy = |share: f64| (10_000.0 * share).round() / 100.0;
    let lowest = nodes.iter().map(Node::heuristic).fold(1.0, f64::min);
    let (bottom, middle) =
        SCALES.into_iter().find(|it| it.0 <= lowest && lowest < 1.0).unwrap_or((0.0, 0.5));
    let down = |heuristic: f64| tidy((1.0 - heuristic) / (1.0 - bottom));
    let levels = [1.0, middle, bottom].map(|level| (down(level), level.to_string()));
    let across = |id: usize| tidy((id as f64 + 0.5) / nodes.len() as f64);
    let points = nodes.iter().enumerate().map(|(id, it)| (across(id), down(it.heuristic())));
    let points = points.collect_vec();
    let (mut best, mut top) = (String::new(), f64::INFINITY);
    for &(x, y) in &points {
        if y < top {
            best += &if best.is_empty() { format!("M{x} {y}") } else { format!("H{x}V{y}") };
            top = y;
        }
    }
    let ticks = (0..nodes.len()).step_by(round_step(nodes.len())).map(|id| (across(id), id));
    context! { points, levels, best => best + "H100", ticks => ticks.collect_vec() }
}

/// The least of 1, 2, 5, 10, 20… that crosses `length` in ten steps.
fn round_step(length: usize) -> usize {
    let steps = (0..).flat_map(|power| [1, 2, 5].map(|lead| lead * 10usize.pow(power)));
    steps.into_iter().find(|step| 10 * step >= length).unwrap_or(1)
}
