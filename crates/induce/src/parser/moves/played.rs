//! Telling which of a position's legal moves was played, from the board that followed.

use harnesser_grammar::{ActionSpace, Move};
use itertools::Itertools;
use rayon::prelude::*;

use super::grounding::{CONVINCING, Sample, beyond_chance, places};
use super::{Argument, samples, usual_extent};
use crate::evidence::Position;
use crate::parser::Page;
use crate::parser::board::{Extent, PROPOSERS};
use crate::rule::Cell;
use crate::statistics::spread;

/// Where a board shows otherwise, corrects the guess in each position's `played`.
pub fn correct_played(space: &ActionSpace, positions: &mut [Position]) {
    let all = positions.iter().collect_vec();
    let some = spread(&all, 60).map(|position| Page::new(&position.text)).collect_vec();
    let boards =
        PROPOSERS.iter().flat_map(|propose| propose(&some.iter().collect_vec())).collect_vec();
    let readings = boards.into_par_iter().rev().map(|board| {
        let samples = samples(&super::Step::all(&all), Some(&board));
        Steps::new(space, &samples).likeliest_moves()
    });
    let readings: Vec<_> = readings.collect();
    let Some((_, moves)) = readings.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
    for (position, play) in positions.iter_mut().zip(moves) {
        position.played = position.played.take().map(|(guess, next)| (play.unwrap_or(guess), next));
    }
}

struct Steps<'a> {
    space: &'a ActionSpace,
    extent: Extent,
    /// For each position, its legal moves and the cells that changed.
    steps: Vec<(Vec<&'a Move>, Vec<Cell>)>,
}

impl<'a> Steps<'a> {
    fn new(space: &'a ActionSpace, samples: &[Sample<'a>]) -> Self {
        let step = |sample: &Sample<'a>| {
            let legal = sample.labels.iter().filter(|label| label.1).map(|label| &label.0);
            (legal.collect(), sample.changes().into_iter().map(|change| change.0).collect())
        };
        Self { space, extent: usual_extent(samples), steps: samples.iter().map(step).collect() }
    }

    fn explains(&self, (kind, place): &(usize, Argument), play: &Move, changed: &[Cell]) -> bool {
        play.shape == *kind && {
            let named = place.value(&self.space.shapes[*kind], &play.values, &self.extent).cell();
            changed.iter().any(|&cell| place.covers(named, cell))
        }
    }

    /// How much more often than by chance some legal move names a cell that changed.
    fn score(&self, place: &(usize, Argument)) -> f64 {
        let telling = self.steps.iter().filter(|step| !step.1.is_empty()).collect_vec();
        let is_hit = |own: usize, other: usize| {
            telling[own].0.iter().any(|play| self.explains(place, play, &telling[other].1))
        };
        place.1.precision() * beyond_chance(telling.len(), is_hit)
    }

    /// How convincing the reading is, and for each position the one move that fits it best.
    fn likeliest_moves(&self) -> (f64, Vec<Option<Move>>) {
        let shapes = self.space.shapes.iter().enumerate();
        let all = shapes
            .flat_map(|(kind, it)| places(it, &self.extent).into_iter().map(move |it| (kind, it)));
        let scored = all.map(|place| (self.score(&place), place)).filter(|it| it.0 >= CONVINCING);
        let (mut total, mut chosen) = (0.0, Vec::<(usize, Argument)>::new());
        for (score, (kind, place)) in scored.sorted_by(|a, b| b.0.total_cmp(&a.0)) {
            let mut taken = chosen.iter().filter(|it| it.0 == kind).flat_map(|it| it.1.slots());
            if !taken.any(|slot| place.slots().contains(&slot)) {
                total += score;
                chosen.push((kind, place));
            }
        }
        let best = |(legal, changed): &(Vec<&Move>, Vec<Cell>)| {
            let hits =
                |play: &&&Move| chosen.iter().filter(|it| self.explains(it, play, changed)).count();
            legal.iter().max_set_by_key(hits).into_iter().exactly_one().ok().map(|it| (*it).clone())
        };
        (total, self.steps.iter().map(best).collect())
    }
}
