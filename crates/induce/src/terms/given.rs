//! The sorts that a bias starts from: a move's arguments by type, and what the board holds.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::compound;
use super::enumerator::{Enumerator, Sample, TERM};
use crate::parser::{Argument, DIRECTIONS, State, StateParser};
use crate::rule::{Expr, MINE, Symbol, call};
use crate::statistics::spread;

const MAX_CONTENTS: usize = 5;

/// What the board is seen to hold.
#[derive(Default)]
pub struct Contents {
    /// The commonest owners and unowned symbols, the background first.
    pub common: Vec<Symbol>,
    /// Symbols of which there is nearly always exactly one, and colours that no two cells share.
    unique: Vec<Symbol>,
    colours: Vec<Symbol>,
    /// Whether a cell may show two things, such as a height and a piece.
    pub is_layered: bool,
    /// Whether the text keeps earlier boards.
    has_past: bool,
}

impl Contents {
    pub fn of(states: &[State<'_>]) -> Self {
        let states = spread(states, 60).collect_vec();
        let grids = || states.iter().map(|state| &state.grid);
        let owners = grids().flat_map(|grid| grid.cells().map(|cell| grid.owner(cell))).counts();
        let background = states.first().and_then(|state| state.parser.background);
        let common = owners
            .iter()
            .sorted_by_key(|&(&it, &count)| (Some(it) != background, Reverse(count), it));
        let alone = grids().flat_map(|grid| {
            let places = grid.cells().map(|cell| (grid.at(cell), cell)).into_group_map();
            places
                .into_iter()
                .filter_map(|(symbol, cells)| Some((symbol, cells.into_iter().exactly_one().ok()?)))
        });
        let alone =
            alone.into_group_map().into_iter().filter(|it| it.1.len() * 10 >= states.len() * 9);
        let is_number = |symbol: &Symbol| symbol.as_str().parse::<i64>().is_ok();
        let unique =
            alone.sorted_by_key(|(it, cells)| (is_number(it), cells.iter().all_equal(), *it));
        let colours = |symbol: Symbol| symbol.as_str().split(" ~").skip(1);
        let tallies = grids()
            .flat_map(|grid| grid.symbols().flat_map(colours).counts())
            .into_grouping_map()
            .max();
        Self {
            common: common.take(MAX_CONTENTS).map(|it| *it.0).collect(),
            unique: unique.take(3).map(|it| it.0).collect(),
            colours: tallies
                .into_iter()
                .filter(|it| it.1 == 1)
                .map(|it| Symbol::new(it.0))
                .sorted()
                .take(6)
                .collect(),
            is_layered: owners.keys().any(Symbol::is_layered),
            has_past: states.iter().take(12).any(|state| state.past().previous != state.grid),
        }
    }
}

/// The numbers and words of one kind of move, as facts would show them.
pub fn tokens(parser: &StateParser, kind: usize) -> Vec<Expr> {
    (0..parser.kinds[kind].len()).filter_map(|at| token(parser, kind, at)).collect()
}

pub fn token(parser: &StateParser, kind: usize, at: usize) -> Option<Expr> {
    let own = Expr::Argument(at);
    match parser.kinds[kind][at] {
        Argument::Number(_) => Some(call!(TEXT, own)),
        Argument::Name(slot) => {
            let slot = &parser.space.shapes[kind].slots[slot];
            let has_capitals = slot.range().any(|it| slot.spell(it).contains(char::is_uppercase));
            Some(if has_capitals && !slot.any_case { call!(LOWER, own) } else { own })
        }
        Argument::Word(_) => Some(own),
        _ => None,
    }
}

impl<'a> Enumerator<'a> {
    pub fn new(
        parser: &'a StateParser,
        kind: usize,
        contents: &Contents,
        sample: Sample<'a>,
    ) -> Self {
        let mut given = Self::empty(parser, kind, sample);
        given.give_arguments();
        given.give("Side", parser.sides.as_ref().map(|_| Expr::Side));
        let constants = |symbols: &[Symbol], most: usize| {
            symbols.iter().take(most).map(|it| Expr::constant(*it)).collect_vec()
        };
        for (sort, most) in [("Content", MAX_CONTENTS), ("Run", 3), ("Two", 2), ("Blank", 1)] {
            given.give(sort, constants(&contents.common, most));
        }
        // The blank again, where earlier boards show what the last move changed.
        given.give("Last", constants(&contents.common, usize::from(contents.has_past)));
        let roles = parser.sides.iter().flat_map(|it| it.roles.values()).flat_map(|it| it.values());
        given.give(
            "Mine",
            roles.filter(|it| it.owner() == *MINE).unique().map(|it| Expr::constant(*it)),
        );
        given.give("Unique", constants(&contents.unique, usize::MAX));
        given.give("Colour", constants(&contents.colours, usize::MAX));

        let sets = [
            ("EIGHT_WAYS", &DIRECTIONS[..]),
            ("STRAIGHT_WAYS", &DIRECTIONS[..4]),
            ("DIAGONAL_WAYS", &DIRECTIONS[4..]),
        ];
        let sets = sets.map(|(name, steps)| Expr::Named(name, steps.iter().copied().collect()));
        given.give("Ways", sets);
        given.give("Way", DIRECTIONS.map(Expr::constant));
        let (bottom, right) = parser.last_cell();
        given.give("Size", [Expr::constant((bottom + 1, right + 1))]);
        given.give("Corner", iproduct!([0, bottom], [0, right]).map(Expr::constant));
        let heights = (2..=bottom).filter(|height| (bottom + 1) % height == 0);
        given.give("Block", heights.map(|height| Expr::constant((height, (bottom + 1) / height))));
        given
    }

    fn give_arguments(&mut self) {
        let (parser, kind) = (self.parser, self.kind);
        let arguments = &parser.kinds[kind];
        let having = |test: &dyn Fn(&Argument) -> bool| {
            arguments.iter().positions(test).map(Expr::Argument).collect_vec()
        };
        let is_letter = |argument: &Argument| {
            let Argument::Word(slots) = argument else { return false };
            let slot = &parser.space.shapes[kind].slots[slots[0]];
            let is_one =
                |value| matches!(slot.spell(value).as_bytes(), [one] if one.is_ascii_alphabetic());
            slots.len() == 1 && slot.range().all(is_one)
        };
        let (cells, tokens) = (having(&Argument::is_cell), tokens(parser, kind));
        let (amounts, letters) =
            (having(&|it| matches!(it, Argument::Number(_))), having(&is_letter));
        let choices = having(&|it| matches!(it, Argument::Word(_)));
        let is_word = |it: &&Expr| !amounts.contains(it.parts().first().unwrap_or(it));
        let words = tokens.iter().filter(is_word).cloned().collect_vec();

        self.give("Only", cells.iter().exactly_one().ok().cloned());
        self.give("From", cells.first().filter(|_| cells.len() > 1).cloned());
        self.give("To", cells.get(1).cloned());
        self.give("Third", cells.get(2).cloned());
        self.give("Step", having(&|it| matches!(it, Argument::Step { .. })));
        self.give("Name", having(&|it| matches!(it, Argument::Name(_))));
        self.give("Words", having(&|it| matches!(it, Argument::Words(_))));
        self.give("First", tokens.first().cloned());
        let named = arguments.iter().positions(|it| matches!(it, Argument::Name(_)));
        let named = named.filter_map(|at| token(parser, kind, at)).collect_vec();
        self.give(
            "Handle",
            tokens.first().filter(|_| cells.is_empty() && named.is_empty()).cloned(),
        );
        self.give("Object", named);
        let several = [(&amounts, 1), (&words, 2)].into_iter().filter(|it| it.0.len() > it.1);
        self.give("Together", several.map(|it| Expr::List(it.0.clone())));
        let total = amounts.iter().cloned().reduce(|sum, next| call!(PLUS, sum, next));
        self.give("Total", total.filter(|_| amounts.len() > 1));
        let counting =
            amounts.iter().flat_map(|it| [it.clone(), call!(MINUS, it, Expr::constant(1))]);
        self.give("Index", counting.chain(letters.iter().map(|it| call!(LETTER, it))).take(4));
        self.give("Measure", compound::measures(parser, kind));
        self.give(TERM, compound::terms(parser, kind));
        let rest = [
            ("Cell", cells),
            ("Amount", amounts),
            ("Letter", letters),
            ("Choice", choices),
            ("Word", words),
            ("Token", tokens),
        ];
        rest.into_iter().for_each(|(sort, terms)| self.give(sort, terms));
    }
}
