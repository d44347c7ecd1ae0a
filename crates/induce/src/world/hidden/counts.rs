//! Boards with hazards under some cells, on which an uncovered cell counts the hazards in a region.
//!
//! The hazards are never all shown. But a move that uncovers no number has met one, so each number
//! must lie between the hazards met in its region and the cells that are still covered there.

use itertools::Itertools;

use crate::parser::{State, StateParser};
use crate::practice::{Choice, Trajectory};
use crate::rule::{Cell, Expr, Symbol, Value, ops};
use crate::terms::{Contents, Enumerator, POLICIES, Sample};
use crate::world::{Accuracy, turn_limit};

const FEWEST_HAZARDS: usize = 20;

#[derive(Clone)]
pub struct Counts {
    pub covered: Symbol,
    /// The cells that the number on a cell counts in.
    pub region: Expr,
    /// The share of cells that hold a hazard, of those that no number counts.
    pub density: f64,
}

/// An episode's last board, and the cells that are known to hold hazards.
struct Field<'a> {
    state: &'a State<'a>,
    hazards: Vec<Cell>,
}

/// A number on a board, and the least and the most that it could be.
struct Bounded {
    number: usize,
    least: usize,
    most: usize,
}

impl Counts {
    pub fn learn(parser: &StateParser, episodes: &[Trajectory<'_>]) -> Option<Self> {
        let plies = episodes.iter().flat_map(|it| &it.plies);
        let mut named = plies.flat_map(|ply| {
            ply.choices.iter().map(|choice| Some(ply.state.grid.at(named_cell(choice)?)))
        });
        let covered = named.all_equal_value().ok()?.filter(|it| *it != Symbol::OFF_BOARD)?;
        let fields = fields(covered, episodes);
        if fields.iter().map(|it| it.hazards.len()).sum::<usize>() < FEWEST_HAZARDS {
            return None;
        }
        let mut terms = Enumerator::new(parser, 0, &Contents::default(), Sample::default());
        terms.give("Spot", [Expr::Argument(0)]);
        terms.enumerate(POLICIES, &["regions"]);
        let candidates = terms.terms("Counted").into_iter();
        let candidates = candidates.map(|region| Self { covered, region, density: 0.0 });
        // The right region is never contradicted, and often pins a number down.
        let tightness = |counts: &Self| {
            let numbers = fields.iter().flat_map(|it| counts.numbers(it)).collect_vec();
            let is_tight =
                |it: &&Bounded| it.number > 0 && [it.least, it.most].contains(&it.number);
            numbers.iter().all(Bounded::holds).then(|| numbers.iter().filter(is_tight).count())
        };
        let scored = candidates.filter_map(|it| Some((tightness(&it)?, it)));
        let (_, counts) = scored.filter(|it| it.0 >= FEWEST_HAZARDS).max_by_key(|it| it.0)?;

        // A game may spare the first move.
        let tries = episodes.iter().zip(&fields).flat_map(|(episode, field)| {
            let tries =
                episode.plies.iter().skip(1).filter_map(|it| Some((it, named_cell(it.choice()?)?)));
            let blind = tries.filter(|(ply, cell)| counts.is_blind(&ply.state, *cell));
            blind.map(|(_, cell)| field.hazards.contains(&cell))
        });
        let (hits, misses): (Vec<_>, Vec<_>) = tries.partition(|is_hit| *is_hit);
        let density = (hits.len() + 1) as f64 / (hits.len() + misses.len() + 2) as f64;
        Some(Self { density, ..counts })
    }

    pub fn accuracy(&self, episodes: &[Trajectory<'_>]) -> Accuracy {
        let fields = fields(self.covered, episodes);
        fields.iter().flat_map(|it| self.numbers(it)).map(|it| it.holds()).collect()
    }

    fn counted(&self, state: &State<'_>, cell: Cell) -> Vec<Cell> {
        let cells = self.region.value(state, &[cell.into()]);
        cells.list().iter().map(Value::cell).filter(|&it| state.grid.has(it)).collect()
    }

    fn is_blind(&self, state: &State<'_>, cell: Cell) -> bool {
        self.counted(state, cell).iter().all(|&it| state.grid.at(it) == self.covered)
    }

    /// An uncovered cell that shows no number counts none.
    fn numbers(&self, Field { state, hazards }: &Field<'_>) -> Vec<Bounded> {
        let is_covered = |cell: &Cell| state.grid.at(*cell) == self.covered;
        let bounded = |cell: Cell| {
            let region = self.counted(state, cell);
            Bounded {
                number: ops::number(&state.grid.at(cell).into()) as usize,
                least: region.iter().filter(|it| hazards.contains(it)).count(),
                most: region.into_iter().filter(is_covered).count(),
            }
        };
        state.grid.cells().filter(|it| !is_covered(it)).map(bounded).collect()
    }
}

impl Bounded {
    fn holds(&self) -> bool {
        (self.least..=self.most).contains(&self.number)
    }
}

fn named_cell(choice: &Choice) -> Option<Cell> {
    if let [Value::Cell(cell)] = choice.1[..] { Some(cell) } else { None }
}

/// A move met a hazard if its cell stayed covered, or if it cut the episode short without a win.
fn fields<'a>(covered: Symbol, episodes: &'a [Trajectory<'a>]) -> Vec<Field<'a>> {
    let limit = turn_limit(episodes.iter().map(|it| it.plies.len()));
    let field = |episode: &'a Trajectory<'a>| {
        let state = &episode.plies.last()?.state;
        let is_lost =
            episode.rewards.is_some() && !episode.is_won() && Some(episode.plies.len()) != limit;
        let played = episode.plies.iter().dropping_back(usize::from(!is_lost));
        let hazards = played
            .filter_map(|it| named_cell(it.choice()?))
            .filter(|&it| state.grid.at(it) == covered);
        Some(Field { state, hazards: hazards.unique().collect() })
    };
    episodes.iter().filter_map(field).collect()
}
