//! Terms about the board: the cells that a move names, what lies near them and between them.

use itertools::{Itertools, iproduct};

use super::{Arguments, Language};
use crate::parser::{DIRECTIONS, State, StateParser};
use crate::rule::{Expr, Symbol, call};
use crate::statistics::spread;

const MAX_CONTENTS: usize = 5;

/// What the board is seen to hold.
pub struct Contents {
    /// The commonest owners and unowned symbols, the background first.
    pub common: Vec<Expr>,
    /// Symbols of which there is nearly always exactly one.
    pub unique: Vec<Expr>,
    several_kinds: bool,
    /// Whether a cell may show two things, such as a height and a piece.
    layered: bool,
}

impl Contents {
    pub fn of(states: &[State<'_>]) -> Self {
        let states = spread(states, 60).collect_vec();
        let grids = || states.iter().map(|state| &state.grid);
        let owners = grids().flat_map(|grid| grid.cells().map(|cell| grid.owner(cell))).counts();
        let background = states.first().and_then(|state| state.parser.background);
        let common = owners.iter().sorted_by_key(|&(&symbol, &count)| {
            (Some(symbol) != background, std::cmp::Reverse(count), symbol)
        });
        let alone = grids().flat_map(|grid| {
            let counts = grid.cells().map(|cell| grid.at(cell)).counts();
            counts.into_iter().filter(|count| count.1 == 1).map(|count| count.0)
        });
        let alone = alone.counts().into_iter().filter(|count| count.1 * 10 >= states.len() * 9);
        let is_number = |symbol: &Symbol| symbol.as_str().parse::<i64>().is_ok();
        let unique =
            alone.map(|count| count.0).sorted_by_key(|symbol| (is_number(symbol), *symbol));
        Self {
            common: common.take(MAX_CONTENTS).map(|common| Expr::constant(*common.0)).collect(),
            unique: unique.take(3).map(Expr::constant).collect(),
            layered: owners.keys().any(Symbol::is_layered),
            several_kinds: grids().any(|grid| grid.cells().any(|it| grid.at(it) != grid.owner(it))),
        }
    }

    pub fn at(&self, cell: &Expr) -> Vec<Expr> {
        [call!(AT, cell)]
            .into_iter()
            .chain(self.several_kinds.then(|| call!(OWNER, cell)))
            .collect()
    }

    pub fn owner(&self, cell: Expr) -> Expr {
        if self.several_kinds { call!(OWNER, cell) } else { call!(AT, cell) }
    }

    /// How many of each common thing `region` holds, and how many cells that are not background.
    pub fn counts(&self, region: &Expr) -> Vec<Expr> {
        let filled = self.common.first().map(|background| call!(COUNT_OTHERS, region, background));
        self.common.iter().map(|content| call!(COUNT, region, content)).chain(filled).collect()
    }
}

pub fn direction_sets() -> [Expr; 3] {
    let named = |name, steps: &[_]| Expr::Named(name, steps.iter().copied().collect());
    [
        named("EIGHT_WAYS", &DIRECTIONS),
        named("STRAIGHT_WAYS", &DIRECTIONS[..4]),
        named("DIAGONAL_WAYS", &DIRECTIONS[4..]),
    ]
}

pub fn terms(
    parser: &StateParser,
    arguments: &Arguments,
    language: Language,
    states: &[State<'_>],
) -> Vec<Expr> {
    let contents = Contents::of(states);
    let mut terms = contents.counts(&call!(CELLS));
    if contents.layered && !arguments.cells.is_empty() {
        return layers(&contents, arguments);
    }
    let found = |symbol: &Expr| call!(FIND, symbol);
    let mut landmarks = contents.unique.iter().map(found).collect_vec();
    let mut cells = arguments.cells.clone();
    if let ([], Some(token)) = (&cells[..], arguments.tokens.first()) {
        // The move may name a piece by the token that it is drawn with, on one cell or several.
        cells.push(found(token));
        if let Some(token) = arguments.letters.first().map(|letter| letter.parts()[0]) {
            cells =
                vec![call!(FIND, call!(CAPITALS, token)), call!(FIND_LAST, call!(CAPITALS, token))];
            let back = call!(HEADING, cells[1], cells[0]);
            terms.extend(contents.at(&call!(SHIFT, cells[0], back)));
        }
    }
    if let (Language::Wide, Some(background), [first, ..]) =
        (language, contents.common.first(), &arguments.cells[..])
    {
        let (vacated, filled) = (call!(VACATED, background), call!(FILLED, background));
        for cell in &arguments.cells {
            terms.extend([call!(EQUAL, cell, vacated), call!(EQUAL, cell, filled)]);
        }
        terms.extend([call!(UNCHANGED, first), call!(AT, filled)]);
        landmarks.push(filled);
    }
    for (cell, step) in
        iproduct!(if cells.is_empty() { &landmarks } else { &cells }, &arguments.steps)
    {
        terms.extend(along(&contents, cell, step));
        let size = Expr::constant((parser.last_cell().0 + 1, parser.last_cell().1 + 1));
        terms.extend(contents.at(&call!(WRAP, call!(SHIFT, cell, step), size)));
    }
    for step in &arguments.steps {
        terms.extend(anywhere_along(&contents, step));
    }
    for cell in &cells {
        terms.extend(around(&contents, cell));
        for token in arguments.tokens.iter().filter(|_| !arguments.cells.is_empty()) {
            terms.extend(peers(parser, cell, token));
        }
        if let [_] = &cells[..] {
            terms.extend(along_rays(&contents, cell));
            terms.extend(landmarks.iter().flat_map(|landmark| between(&contents, landmark, cell)));
        }
    }
    terms.extend(cells.iter().tuple_windows().flat_map(|(from, to)| between(&contents, from, to)));
    terms
}

/// For cells that show two things: each on its own, compared between cells and with the move's words.
fn layers(contents: &Contents, arguments: &Arguments) -> Vec<Expr> {
    let (cells, mut terms) = (&arguments.cells, Vec::new());
    for (cell, layer) in iproduct!(cells, [0, 1].map(Expr::constant)) {
        let part = call!(PART, cell, layer);
        terms.extend(arguments.tokens.iter().map(|token| call!(EQUAL, part, token)));
        terms.extend([call!(AT, cell), call!(NUMBER, part), part]);
    }
    for (from, to) in cells.iter().tuple_combinations() {
        terms.extend(path(contents, from, to));
        for layer in [0, 1].map(Expr::constant) {
            let [low, high] = [from, to].map(|cell| call!(NUMBER, call!(PART, cell, layer)));
            terms.push(call!(MINUS, high, low));
        }
    }
    terms
}

fn around(contents: &Contents, cell: &Expr) -> Vec<Expr> {
    let (row, column) = (call!(ROW, cell), call!(COLUMN, cell));
    let mut terms = contents.at(cell);
    terms.extend([call!(PARITY, call!(PLUS, row, column)), row, column]);
    for step in DIRECTIONS.map(Expr::constant) {
        terms.extend(contents.at(&call!(SHIFT, cell, step)));
    }
    let neighbours = direction_sets().map(|ways| call!(AROUND, cell, ways));
    let lines = [(0, 1), (1, 0)].map(|step| call!(LINE, cell, Expr::constant(step)));
    terms.extend(neighbours.iter().chain(&lines).flat_map(|region| contents.counts(region)));
    terms
}

/// Patterns that start at `cell` and run in some direction.
fn along_rays(contents: &Contents, cell: &Expr) -> Vec<Expr> {
    let next = call!(SHIFT, cell, Expr::Each);
    let is = |cell: Expr, content: &Expr| call!(EQUAL, contents.owner(cell), content);
    let few = &contents.common[..contents.common.len().min(3)];
    let mut terms = Vec::new();
    for (ways, run, end) in iproduct!(direction_sets(), few, few) {
        let past = is(call!(BEYOND, cell, Expr::Each, run), end);
        let second = is(call!(SHIFT, next, Expr::Each), end);
        let behind = is(call!(SHIFT, cell, call!(REVERSE, Expr::Each)), end);
        let first = is(next.clone(), run);
        let mut patterns = vec![vec![first.clone(), second], vec![first.clone(), behind]];
        if run != end {
            patterns.extend([vec![first, past.clone()], vec![past]]);
        }
        terms.extend(patterns.into_iter().map(|tests| Expr::any(ways.clone(), tests)));
    }
    terms
}

/// The shape of a move from one cell to another, and what it passes over.
pub fn path(contents: &Contents, from: &Expr, to: &Expr) -> Vec<Expr> {
    let (rows, columns) = (call!(ROWS_APART, from, to), call!(COLUMNS_APART, from, to));
    let mut terms = vec![call!(ABS, rows), call!(ABS, columns), rows, columns];
    terms.extend([call!(DISTANCE, from, to), call!(WALK, from, to), call!(IN_LINE, from, to)]);
    terms.extend([call!(STRAIGHT, from, to), call!(DIAGONAL, from, to)]);
    terms.extend(contents.counts(&call!(BETWEEN, from, to)));
    terms
}

fn between(contents: &Contents, from: &Expr, to: &Expr) -> Vec<Expr> {
    let (distance, heading) = (call!(DISTANCE, from, to), call!(HEADING, from, to));
    let mut terms = path(contents, from, to);
    let on_line = contents.counts(&call!(LINE, from, heading));
    terms.extend(on_line.iter().map(|count| call!(EQUAL, distance, count)));
    let before = call!(SHIFT, to, call!(REVERSE, heading));
    let nearby = [call!(SHIFT, from, heading), call!(SHIFT, to, heading), before];
    let corners = [call!(CORNER, from, to), call!(CORNER, to, from)];
    terms.extend(nearby.iter().chain(&corners).flat_map(|cell| contents.at(cell)));
    let (source, target) = (call!(AT, from), call!(AT, to));
    terms.push(call!(EQUAL, source, target));
    terms.push(call!(MINUS, call!(NUMBER, source), call!(NUMBER, target)));
    terms.push(call!(EQUAL, distance, call!(NUMBER, source)));
    terms
}

/// What lies ahead of and behind `cell` in the direction that the move names.
fn along(contents: &Contents, cell: &Expr, step: &Expr) -> Vec<Expr> {
    let next = call!(SHIFT, cell, step);
    let behind = call!(SHIFT, cell, call!(REVERSE, step));
    let past = contents.common.iter().map(|run| call!(BEYOND, cell, step, run));
    let cells = [call!(SHIFT, next, step), next, behind].into_iter().chain(past);
    cells.flat_map(|cell| contents.at(&cell)).collect()
}

/// Whether some two cells, a `step` apart, hold a given pair or the same thing.
fn anywhere_along(contents: &Contents, step: &Expr) -> Vec<Expr> {
    let Some(background) = contents.common.first() else { return Vec::new() };
    let (here, next) = (call!(AT, Expr::Each), call!(AT, call!(SHIFT, Expr::Each, step)));
    let somewhere =
        |content: &Expr, test| Expr::any(call!(CELLS), vec![call!(UNEQUAL, here, content), test]);
    let fillers = contents.common.iter().take(2).chain([background]).dedup();
    let pairs = fillers.map(|filler| {
        [call!(EQUAL, next, filler), call!(EQUAL, next, here)].map(|test| somewhere(filler, test))
    });
    pairs.flatten().collect()
}

/// How often the token that the move writes is already in the cell's row, column, block or next to it.
pub fn peers(parser: &StateParser, cell: &Expr, token: &Expr) -> Vec<Expr> {
    let side = parser.widths.len() as i32;
    let shapes =
        (2..side).filter(|height| side % height == 0).map(|height| (height, side / height));
    let blocks = shapes.map(|shape| call!(BLOCK, cell, Expr::constant(shape)));
    let lines = [(0, 1), (1, 0)].map(|step| call!(LINE, cell, Expr::constant(step)));
    let neighbours = direction_sets().map(|ways| call!(AROUND, cell, ways));
    let regions = lines.into_iter().chain(blocks).chain(neighbours).chain([call!(CELLS)]);
    regions.map(|region| call!(COUNT, region, token)).collect()
}
