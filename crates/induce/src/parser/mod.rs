//! State parsers: competing accounts of how a game's text shows its state and what its actions name.

mod arguments;
mod blocks;
mod drawing;
mod echoes;
mod grid;
mod grounding;
mod layout;
mod lines;
mod played;
mod sides;
mod state;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use harnesser_grammar::{ActionSpace, Move};
use itertools::Itertools;
use rayon::prelude::*;
use regex::Regex;

pub use self::drawing::{Drawing, Size};
use self::echoes::Echoes;
pub use self::grid::Grid;
pub use self::grounding::{Argument, Axis, DIRECTIONS};
use self::grounding::{Sample, ground};
pub use self::layout::{Layout, UNMARKED};
pub use self::lines::{FieldKind, Line, any_numbers};
pub use self::played::correct_played;
pub use self::sides::{Sides, Turn};
pub use self::state::State;
use crate::evidence::Position;
use crate::rule::{Cell, Symbol, Value};
use crate::statistics::spread;

/// A kind of move with more actions than this is sampled, never listed.
pub const MAX_LISTED: u64 = 140_000;
/// With no board to rule most of them out, a list of more would be too long to use.
const MAX_LISTED_IN_TEXT: u64 = 12_000;
const MAX_BOARDS: usize = 2;
/// How many moves must change a board to show how they point at it.
const TELLING_MOVES: usize = 12;

type MoveTable = Vec<(Move, Vec<Value>)>;

pub struct StateParser {
    pub space: ActionSpace,
    pub layout: Option<Layout>,
    /// The widths of the board's rows.
    pub widths: Vec<usize>,
    /// What a piece leaves behind when it moves, if pieces do.
    pub background: Option<Symbol>,
    pub lines: Vec<Line>,
    /// Matches one item of a list.
    pub item: Regex,
    pub sides: Option<Sides>,
    /// The arguments of each kind of move: one kind a shape, and a last for nonsense actions.
    pub kinds: Vec<Vec<Argument>>,
    /// For each kind, its moves as they are and as turned.
    tables: Vec<[OnceLock<MoveTable>; 2]>,
}

impl StateParser {
    /// The parsers worth trying, the likeliest first. One sees no board.
    pub fn propose(space: &ActionSpace, positions: &[Position]) -> Vec<Self> {
        let positions = positions.iter().filter(|position| position.plain).collect_vec();
        let texts = positions.iter().map(|position| &*position.text).collect_vec();
        let some = spread(&texts, 60).copied().collect_vec();
        let scored = |layout: Layout| {
            let samples = samples(&positions, Some(&layout));
            let widths = widths(&samples);
            let (_, score) = ground_all(space, &samples, &widths);
            let symbols = samples.iter().flat_map(|it| it.rows.iter().flatten()).unique().count();
            // Of two that explain as much, prefer the last board, fewer symbols, and then the whole
            // board to a part.
            let lateness = if layout.below == 0 { 1.0 } else { 0.95 };
            (
                score * lateness * (1.0 - 0.05 * (symbols as f64).ln())
                    + 1e-4 * widths.iter().sum::<usize>() as f64,
                score,
                layout,
            )
        };
        let mut boards: Vec<_> = Layout::propose(&some).into_par_iter().map(scored).collect();
        boards.sort_by(|a, b| b.0.total_cmp(&a.0));
        let boards = boards.into_iter().filter(|board| board.1 > 0.0).take(MAX_BOARDS);
        let mut layouts = boards.map(|board| Some(board.2)).collect_vec();
        layouts.insert(layouts.len().min(1), None);
        layouts.into_par_iter().map(|layout| Self::new(space, &positions, layout)).collect()
    }

    /// Whether a board is drawn that too few of these moves have changed to show what they name.
    pub fn wants_more_play(positions: &[Position]) -> bool {
        let positions = positions.iter().collect_vec();
        let some = spread(&positions, 60).map(|position| &*position.text).collect_vec();
        Layout::propose(&some).iter().any(|layout| {
            let samples = samples(&positions, Some(layout));
            let changing = samples.iter().filter(|sample| !sample.changes().is_empty()).count();
            changing < TELLING_MOVES && widths(&samples).len() > 2
        })
    }

    pub fn new(space: &ActionSpace, positions: &[&Position], layout: Option<Layout>) -> Self {
        let samples = samples(positions, layout.as_ref());
        let widths = widths(&samples);
        let (kinds, _) = ground_all(space, &samples, &widths);
        let texts = positions.iter().map(|position| &*position.text).collect_vec();
        let item = lines::item_pattern(space);
        let some = spread(&texts, 100).copied().collect_vec();
        let is_row = |line: &str| layout.iter().any(|it| it.row.is_match(&format!("{line} ")));
        let echoes = Echoes::find(space, positions);
        let mut lines = Line::mine(&some, |line| !is_row(line) && !echoes.holds(line), &item);
        lines.extend(echoes.lines);
        let anchor = |sample: &Sample<'_>| {
            let play = sample.played.as_ref()?.0;
            let cell = kinds[play.shape].iter().find(|argument| argument.is_cell())?;
            Some(cell.value(&space.shapes[play.shape], &play.values, &widths).cell())
        };
        let vacated = samples.iter().filter_map(|sample| {
            let changes = sample.changes();
            let left = changes.iter().find(|change| Some(change.0) == anchor(sample))?;
            changes.iter().any(|change| change.2 == left.1).then_some(left.2)
        });
        let background =
            vacated.counts().into_iter().find(|it| it.1 * 2 > samples.len()).map(|it| it.0);
        let sides = Sides::find(&texts, &samples, &lines, anchor);
        let (space, tables) = (space.clone(), Vec::new());
        let mut parser =
            Self { space, layout, widths, background, lines, item, sides, kinds, tables };
        parser.reach_the_edges();
        parser
    }

    /// Lets the slots that name places range over the whole board.
    fn reach_the_edges(&mut self) {
        for (shape, arguments) in self.space.shapes.iter_mut().zip(&self.kinds) {
            for (slot, range) in arguments.iter().flat_map(|argument| argument.reach(&self.widths))
            {
                shape.slots[slot].extend(range);
            }
        }
        self.tables = self.kinds.iter().map(|_| Default::default()).collect();
    }

    /// The same parser of the text, for the actions of `space`. Each of its kinds that has a
    /// forebear among the present ones keeps that one's arguments.
    pub fn regrammar(
        &mut self,
        space: &ActionSpace,
        forebears: &[Option<usize>],
        positions: &[&Position],
    ) {
        let (kinds, _) = ground_all(space, &samples(positions, self.layout.as_ref()), &self.widths);
        let kept = |(new, old): (Vec<Argument>, &Option<usize>)| {
            old.map_or(new, |old| self.kinds[old].clone())
        };
        self.kinds = kinds.into_iter().zip(forebears).map(kept).collect();
        self.space = space.clone();
        self.reach_the_edges();
    }

    /// Whether moves of this kind go from one cell to another.
    pub fn is_from_to(&self, kind: usize) -> bool {
        matches!(&self.kinds[kind][..], [from, to, ..] if from.is_cell() && to.is_cell())
    }

    /// Whether a side has several kinds of piece, so that a symbol and its owner differ.
    pub fn has_several_pieces(&self) -> bool {
        let views = self.sides.iter().flat_map(|sides| sides.roles.values());
        views.flat_map(|roles| roles.values()).any(|role| role.as_str().contains(' '))
    }

    pub fn owned_symbols(&self) -> usize {
        self.sides
            .iter()
            .flat_map(|sides| sides.roles.values())
            .map(BTreeMap::len)
            .max()
            .unwrap_or(0)
    }

    /// Where a cell of one side's view lies in the other's.
    pub fn across(&self, cell: Cell) -> Cell {
        let turned = self.sides.as_ref().and_then(|sides| sides.turned);
        turned.map_or(cell, |(_, turn)| turn.apply(cell, self.last_cell()))
    }

    pub fn last_cell(&self) -> Cell {
        let width = self.widths.iter().max().map_or(0, |&width| width as i32);
        (self.widths.len() as i32 - 1, width - 1)
    }

    pub fn is_listed(&self, kind: usize) -> bool {
        let most = if self.layout.is_some() { MAX_LISTED } else { MAX_LISTED_IN_TEXT };
        self.space.shapes.get(kind).is_none_or(|shape| shape.size() <= most)
    }

    fn turn(&self, side: Symbol) -> Option<Turn> {
        self.sides.as_ref()?.turned.filter(|turned| turned.0 == side).map(|turned| turned.1)
    }

    fn arguments(&self, play: &Move, turn: Option<Turn>) -> Vec<Value> {
        let value = |argument: &Argument| {
            let value = argument.value(&self.space.shapes[play.shape], &play.values, &self.widths);
            match (turn, &value) {
                (Some(turn), &Value::Cell(cell)) => turn
                    .apply(cell, if argument.is_cell() { self.last_cell() } else { (0, 0) })
                    .into(),
                _ => value,
            }
        };
        self.kinds[play.shape].iter().map(value).collect()
    }

    fn moves(&self, kind: usize, turn: Option<Turn>) -> &MoveTable {
        self.tables[kind][usize::from(turn.is_some())].get_or_init(|| {
            let shape = self.space.shapes.get(kind).filter(|_| self.is_listed(kind));
            let moves = shape.into_iter().flat_map(|shape| shape.all());
            let moves = moves.map(|values| Move { shape: kind, values });
            moves.map(|play| (play.clone(), self.arguments(&play, turn))).collect()
        })
    }
}

fn samples<'a>(positions: &[&'a Position], layout: Option<&Layout>) -> Vec<Sample<'a>> {
    let read = |text: &str| layout.map(|layout| layout.read(text)).unwrap_or_default();
    let sample = |position: &&'a Position| Sample {
        player: position.player,
        rows: read(&position.text),
        labels: &position.labels,
        played: position.played.as_ref().map(|(play, next)| (play, read(next))),
    };
    positions.iter().map(sample).collect()
}

/// The usual widths of the board's rows.
fn widths(samples: &[Sample<'_>]) -> Vec<usize> {
    let shapes = samples.iter().map(|it| it.rows.iter().map(Vec::len).collect_vec()).counts();
    shapes.into_iter().map(|(widths, count)| (count, widths)).max().unwrap_or_default().1
}

fn ground_all(
    space: &ActionSpace,
    samples: &[Sample<'_>],
    widths: &[usize],
) -> (Vec<Vec<Argument>>, f64) {
    let shapes = space.shapes.iter().enumerate();
    let (mut kinds, scores): (Vec<_>, Vec<f64>) =
        shapes.map(|(kind, shape)| ground(kind, shape, samples, widths)).unzip();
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
