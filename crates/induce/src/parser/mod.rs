//! Turning an observation into what rules speak of: a board, relations, and a move's arguments.
//!
//! A [`StateParser`] is one choice of [`Parser`]s for a game. Several compete.

mod board;
mod facts;
mod grid;
mod moves;
mod page;
mod proposal;
mod sides;
mod state;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use harnesser_grammar::{ActionSpace, Move};
use regex::Regex;

pub use self::board::BoardCode;
#[cfg(test)]
pub use self::board::PROPOSERS;
use self::board::{Board, Extent};
use self::facts::Names;
pub use self::facts::{FieldKind, Relation, any_numbers};
pub use self::grid::Grid;
pub use self::moves::{Argument, Axis, DIRECTIONS, correct_played};
use self::moves::{Step, ground_all, samples};
pub use self::page::Page;
pub use self::proposal::read_every_way;
pub use self::sides::{Sides, Turn};
pub use self::state::State;
use crate::evidence::Position;
use crate::rule::{Cell, Symbol, Value};

/// A kind of move with more actions than this is sampled, never listed.
pub const MAX_LISTED: u64 = 140_000;
/// With no board to rule most of them out, a list of more would be too long to use.
const MAX_LISTED_IN_TEXT: u64 = 12_000;

/// One way to read a text as rows: those of a board, or the facts of a relation.
pub trait Parser: Send + Sync {
    type Field;

    fn read(&self, page: &Page) -> Vec<Vec<Self::Field>>;
}

/// The Python that parsers call.
pub fn helpers() -> impl Iterator<Item = &'static str> {
    board::HELPERS.into_iter().chain(facts::HELPERS)
}

pub fn fixed(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a fixed pattern")
}

type MoveTable = Vec<(Move, Vec<Value>)>;

pub struct StateParser {
    pub space: ActionSpace,
    pub board: Option<Board>,
    pub extent: Extent,
    /// What a piece leaves behind when it moves, or what it is put on.
    pub background: Option<Symbol>,
    pub relations: Vec<Relation>,
    /// The words that name objects. A rule is seldom about one object.
    pub objects: Names,
    /// Whether each observation goes on from the last, so that later facts replace earlier ones.
    pub keeps_history: bool,
    /// Whether the relations come from structure and prose too, or from whole lines alone.
    pub is_thorough: bool,
    /// Matches one item of a list.
    pub item: Regex,
    pub sides: Option<Sides>,
    /// The arguments of each kind of move: one kind a shape, and a last for nonsense actions.
    pub kinds: Vec<Vec<Argument>>,
    /// For each kind, its moves as they are and as turned.
    tables: Vec<[OnceLock<MoveTable>; 2]>,
}

impl StateParser {
    /// Lets the slots that name places range over the whole board.
    fn reach_the_edges(&mut self) {
        for (shape, arguments) in self.space.shapes.iter_mut().zip(&self.kinds) {
            for (slot, range) in arguments.iter().flat_map(|argument| argument.reach(&self.extent))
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
        let samples = samples(&Step::all(positions), self.board.as_ref());
        let (kinds, _) = ground_all(space, &samples, &self.extent);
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
        let width = self.extent.iter().map(|row| row.end).max().unwrap_or(0);
        (self.extent.len() as i32 - 1, width - 1)
    }

    pub fn is_listed(&self, kind: usize) -> bool {
        let most = if self.board.is_some() { MAX_LISTED } else { MAX_LISTED_IN_TEXT };
        !self.has_names(kind)
            && self.space.shapes.get(kind).is_none_or(|shape| shape.size() <= most)
    }

    /// Whether moves of this kind name objects, so that only a position can say which there are.
    pub fn has_names(&self, kind: usize) -> bool {
        self.kinds[kind].iter().any(|argument| matches!(argument, Argument::Name(_)))
    }

    /// What `side` sees in a symbol.
    pub fn role(&self, side: Symbol, symbol: Symbol) -> Symbol {
        let roles = self.sides.as_ref().and_then(|sides| sides.roles.get(&side));
        *roles.and_then(|roles| roles.get(&symbol)).unwrap_or(&symbol)
    }

    fn turn(&self, side: Symbol) -> Option<Turn> {
        self.sides.as_ref()?.turned.filter(|turned| turned.0 == side).map(|turned| turned.1)
    }

    fn arguments(&self, play: &Move, turn: Option<Turn>) -> Vec<Value> {
        let value = |argument: &Argument| {
            let value = argument.value(&self.space.shapes[play.shape], &play.values, &self.extent);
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
