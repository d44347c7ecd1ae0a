//! What the parts of an action mean.

mod arguments;
mod grounding;
mod played;

use harnesser_grammar::ActionSpace;
use itertools::Itertools;

pub use self::arguments::{Argument, Axis};
pub use self::grounding::{DIRECTIONS, Sample, ground};
pub use self::played::correct_played;
use super::Page;
use super::board::{Board, Extent, extent};
use crate::evidence::Position;

/// A position, with its text and that after its move as pages.
pub struct Step<'a> {
    pub position: &'a Position,
    pub before: Page,
    pub after: Option<Page>,
}

impl<'a> Step<'a> {
    pub fn all(positions: &[&'a Position]) -> Vec<Self> {
        let step = |&position: &&'a Position| {
            let after = position.played.as_ref().map(|it| Page::new(&it.1));
            Self { position, before: Page::new(&position.text), after }
        };
        positions.iter().map(step).collect()
    }
}

pub fn samples<'a>(steps: &[Step<'a>], board: Option<&Board>) -> Vec<Sample<'a>> {
    let read = |page| board.map(|board| board.read(page)).unwrap_or_default();
    let samples = steps.iter().map(|Step { position, before, after }| Sample {
        player: position.player,
        rows: read(before),
        labels: &position.labels,
        played: position.played.as_ref().map(|it| &it.0).zip(after.as_ref().map(read)),
    });
    samples.collect()
}

/// The shape that the board mostly has or, if it has several, one that holds them all.
pub fn usual_extent(samples: &[Sample<'_>]) -> Extent {
    let shapes = samples.iter().map(|it| extent(&it.rows)).counts();
    let rank = |&(extent, count): &(&Extent, &usize)| {
        (*count, extent.iter().map(|it| (it.end, it.start)).collect_vec())
    };
    match shapes.iter().max_by_key(rank) {
        Some((usual, count)) if 10 * count >= 9 * samples.len() => usual.clone(),
        _ => {
            let width = shapes.keys().flatten().map(|row| row.end).max().unwrap_or(0);
            vec![0..width; shapes.keys().map(Vec::len).max().unwrap_or(0)]
        }
    }
}

/// The arguments of each kind of move, and how well the board bears them out.
pub fn ground_all(
    space: &ActionSpace,
    samples: &[Sample<'_>],
    extent: &Extent,
) -> (Vec<Vec<Argument>>, f64) {
    let shapes = space.shapes.iter().enumerate();
    let (mut kinds, scores): (Vec<_>, Vec<f64>) =
        shapes.map(|(kind, shape)| ground(kind, shape, samples, extent)).unzip();
    // A longer form may be too rare to show what it names.
    for (base, longer) in space.extensions() {
        let cells = kinds[base].iter().filter(|argument| argument.is_cell()).cloned().collect_vec();
        if !cells.is_empty() {
            let is_free = |slot: &usize| cells.iter().all(|cell| !cell.slots().contains(slot));
            let free = space.shapes[longer].choices().filter(is_free).collect_vec();
            kinds[longer] =
                [cells, arguments::off_the_board(&space.shapes[longer], &free)].concat();
        }
    }
    kinds.push(Vec::new());
    (kinds, scores.iter().sum())
}
