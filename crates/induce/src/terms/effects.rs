//! Terms for what a move does, for how a game ends, and for what makes a move good.

use itertools::{Itertools, iproduct};

use super::board::{direction_sets, path};
use super::{Arguments, Contents, Language};
use crate::parser::{DIRECTIONS, Grid, State, StateParser};
use crate::rule::{Expr, Rule, Symbol, Value, call};

/// The longest runs of the other side's pieces that a move might take by closing them in.
const RUNS: [i32; 3] = [1, 2, 99];

/// What the effects of one kind of move are put together from.
pub struct Vocabulary {
    /// Cells, and lists of cells.
    pub places: Vec<Expr>,
    /// These two may speak of the cell that changes, as one more argument.
    pub values: Vec<Expr>,
    pub conditions: Vec<Expr>,
}

impl Vocabulary {
    /// `written` are the symbols that moves put down. With no board, `entries` are the cells that
    /// the move's [`tokens`] might name.
    pub fn new(
        parser: &StateParser,
        kind: usize,
        contents: &Contents,
        written: &[Symbol],
        entries: Option<Vec<Expr>>,
    ) -> Self {
        let arguments = Arguments::of(parser, kind);
        let spot = Expr::Argument(parser.kinds[kind].len());
        let (named, places) = match &entries {
            Some(entries) => (entries.clone(), entries.clone()),
            None => board_places(parser, &arguments, contents),
        };

        let mut values = written.iter().map(|symbol| Expr::constant(*symbol)).collect_vec();
        values.extend(named.iter().map(|cell| call!(AT, cell)));
        values.extend(arguments.tokens.iter().cloned());
        values.extend(arguments.words.iter().map(|word| call!(CAPITALS, word)));
        let amount = |cell: &Expr| call!(NUMBER, call!(AT, cell));
        if written.iter().any(|symbol| symbol.as_str().parse::<i64>().is_ok()) {
            let amounts = arguments.numbers.iter().cloned().chain(named.iter().map(amount));
            for by in amounts.chain([Expr::constant(1)]) {
                let sums = [call!(PLUS, amount(&spot), by), call!(MINUS, amount(&spot), by)];
                values.extend(sums.map(|sum| call!(TEXT, sum)));
            }
        }
        if entries.is_some() {
            let list = |cell: &Expr| call!(SPLIT, call!(NOTED, cell));
            let tops = named.iter().map(|cell| call!(LAST_ITEM, list(cell)));
            let pushed =
                tops.chain(arguments.tokens.clone()).map(|it| call!(WITH, list(&spot), it));
            let lists = pushed.chain([call!(ALL_BUT_LAST, list(&spot))]);
            let labelled = arguments.tokens.iter().map(|it| call!(PAST, list(&spot), it));
            let indices = arguments.indices.iter().cloned().chain(labelled).collect_vec();
            let amended = iproduct!(&indices, &arguments.numbers).flat_map(|(index, by)| {
                let old = call!(NUMBER, call!(ITEM, list(&spot), index));
                let sums = [call!(PLUS, old, by), call!(MINUS, old, by)];
                sums.map(|sum| call!(AMENDED, list(&spot), index, call!(TEXT, sum)))
            });
            values.extend(lists.chain(amended).map(|list| call!(JOINED, list)));
        }

        let mut conditions = [&arguments.numbers[..], &arguments.words, &arguments.steps].concat();
        conditions.extend(named.iter().chain([&spot]).flat_map(|cell| contents.at(cell)));
        conditions.extend([call!(ROW, spot), call!(COLUMN, spot)]);
        conditions
            .extend(arguments.tokens.iter().tuple_combinations().map(|(a, b)| call!(EQUAL, a, b)));
        conditions
            .extend(arguments.cells.iter().tuple_windows().flat_map(|(a, b)| path(contents, a, b)));
        // What a piece stands on shows only on an earlier board.
        let remembers = entries.is_none() && parser.sides.is_none();
        conditions.extend(if remembers {
            Some(call!(OPENING, spot))
        } else {
            parser.sides.as_ref().map(|_| Expr::Side)
        });
        Self { places, values, conditions }
    }
}

/// The numbers and words of one kind of move.
pub fn tokens(parser: &StateParser, kind: usize) -> Vec<Expr> {
    Arguments::of(parser, kind).tokens
}

/// The cells that a move points to, and these with everything else that it might change.
fn board_places(
    parser: &StateParser,
    arguments: &Arguments,
    contents: &Contents,
) -> (Vec<Expr>, Vec<Expr>) {
    let mut named = arguments.cells.clone();
    let landmarks = contents.unique.iter().map(|symbol| call!(FIND, symbol)).collect_vec();
    if !arguments.steps.is_empty() && named.is_empty() {
        named.clone_from(&landmarks);
    }
    let mut places = landmarks;
    for (cell, step) in iproduct!(named.clone(), &arguments.steps) {
        let next = call!(SHIFT, cell, step);
        named.extend([call!(SHIFT, cell, call!(REVERSE, step)), call!(SHIFT, next, step), next]);
        places.extend(contents.common.iter().flat_map(|run| slide(&cell, step, run)));
    }
    for cell in &arguments.cells {
        for step in DIRECTIONS.map(Expr::constant) {
            places.push(call!(SHIFT, cell, step));
            places.extend(contents.common.iter().take(3).flat_map(|run| slide(cell, &step, run)));
        }
        places.extend([(0, 1), (1, 0)].map(|step| call!(LINE, cell, Expr::constant(step))));
        let (last_row, last_column) = parser.last_cell();
        let corners = iproduct!([0, last_row], [0, last_column]).map(Expr::constant);
        places.extend(corners.map(|corner| call!(RECTANGLE, cell, corner)));
        for ways in direction_sets() {
            places.extend(RUNS.map(|longest| call!(FLANKED, cell, ways, Expr::constant(longest))));
            places.push(call!(NEIGHBOURS, cell, ways));
        }
    }
    for (from, to) in arguments.cells.iter().tuple_windows() {
        let heading = call!(HEADING, from, to);
        places.extend([
            call!(BETWEEN, from, to),
            call!(CORNER, from, to),
            call!(SHIFT, to, heading),
        ]);
        places.push(call!(SHIFT, from, call!(REVERSE, heading)));
    }
    places.retain(|place| !named.contains(place));
    (named.clone(), [named, places].concat())
}

/// Where something that slides from `cell` over `run` comes to rest, and what stops it.
fn slide(cell: &Expr, step: &Expr, run: &Expr) -> [Expr; 2] {
    let obstacle = call!(BEYOND, cell, step, run);
    [call!(SHIFT, obstacle, call!(REVERSE, step)), obstacle]
}

/// What might end a game, on the board after a move. The arguments are the cell that the move
/// filled, and what that cell held before. Where no board is drawn, `ledger` shows the entries.
pub fn endings(parser: &StateParser, text_grid: Option<&Grid>, symbols: &[Symbol]) -> Vec<Expr> {
    let (spot, held) = (Expr::Argument(0), Expr::Argument(1));
    let mut terms = vec![held, call!(AT, spot), call!(ROW, spot), call!(COLUMN, spot)];
    terms.extend(symbols.iter().map(|symbol| call!(HOLDING, Expr::constant(*symbol))));
    terms.extend(parser.sides.as_ref().map(|_| Expr::Side));
    if let Some(text_grid) = text_grid {
        for cell in text_grid.cells().map(Expr::constant) {
            terms.extend([call!(AT, cell), call!(NUMBER, call!(AT, cell))]);
        }
        return terms;
    }
    let hexagonal = [[4, 7], [5, 6]].map(|slants| {
        Expr::Constant([0, 1, 2, 3].iter().chain(&slants).map(|&at| DIRECTIONS[at]).collect())
    });
    for ways in direction_sets().into_iter().chain(hexagonal) {
        let group = call!(GROUP, spot, ways);
        terms.extend([0, 1].map(|axis| call!(EXTENT, group, Expr::constant(axis))));
        let whole = call!(COUNT, call!(CELLS), Expr::Constant(Value::text("mine")));
        terms.extend([call!(RUN, spot, ways), call!(EQUAL, call!(LENGTH, group), whole)]);
    }
    terms
}

/// What might make one legal move better than another: all that a rule can speak of, and more.
pub fn merits(
    parser: &StateParser,
    kind: usize,
    states: &[State<'_>],
    rules: &[Rule],
) -> Vec<Expr> {
    let mut terms = super::terms(parser, kind, Language::Wide, states, rules, &Default::default());
    terms.retain(|term| !term.looks_ahead() && !term.looks_back());
    let lines = || parser.lines.iter().enumerate().filter(|line| line.1.recurs);
    terms.extend(lines().map(|(line, _)| Expr::Logged { line, field: 0, tokens: Vec::new() }));

    let contents = Contents::of(states);
    for cell in Arguments::of(parser, kind).cells {
        for ((line, _), first) in iproduct!(lines().filter(|it| it.1.fields.len() == 2), [0, 1]) {
            let counted = |index: Expr| match first {
                0 => call!(TEXT, index),
                _ => call!(TEXT, call!(PLUS, index, Expr::constant(first))),
            };
            let tokens = [call!(ROW, cell), call!(COLUMN, cell)].map(counted).into();
            terms.push(Expr::Logged { line, field: 0, tokens });
        }
        // A number on the board may count something around it.
        let [ways, ..] = direction_sets();
        let number = call!(NUMBER, call!(AT, Expr::Each));
        let is_number = call!(OVER, number, Expr::constant(0));
        for (content, gap) in iproduct!(contents.common.iter().take(2), 0..4) {
            let count = call!(COUNT, call!(NEIGHBOURS, Expr::Each, ways), content);
            let test = call!(AT_MOST, call!(MINUS, count, number), Expr::constant(gap));
            terms.push(Expr::any(call!(NEIGHBOURS, cell, ways), vec![is_number.clone(), test]));
        }
    }
    terms
}
