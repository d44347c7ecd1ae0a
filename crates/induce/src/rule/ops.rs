//! The operations that rules are made of. Each is given three ways: in Python, in words, in Rust.
//!
//! `{0}`, `{1}` and `{2}` stand for the operands. Python's helpers are in `emit/helpers.py`.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use regex::Regex;

use super::value::{Cell, Symbol, Value};
use crate::parser::State;

pub struct Op {
    pub python: &'static str,
    pub words: &'static str,
    pub apply: fn(&[Value], &State<'_>) -> Value,
}

impl std::fmt::Debug for Op {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.python)
    }
}

impl PartialEq for Op {
    fn eq(&self, other: &Self) -> bool {
        self.python == other.python
    }
}

macro_rules! ops {
    ($($name:ident: $python:literal, $words:literal, $apply:expr;)*) => {
        $(pub static $name: Op = Op { python: $python, words: $words, apply: $apply };)*
    };
}

// Comparisons and numbers.
ops! {
    EQUAL: "{0} == {1}", "{0} is {1}", |x, _| (x[0] == x[1]).into();
    UNEQUAL: "{0} != {1}", "{0} is not {1}", |x, _| (x[0] != x[1]).into();
    AT_MOST: "{0} <= {1}", "{0} is at most {1}", |x, _| (x[0] <= x[1]).into();
    OVER: "{0} > {1}", "{0} is over {1}", |x, _| (x[0] > x[1]).into();
    PLUS: "{0} + {1}", "{0} plus {1}", |x, _| (x[0].number() + x[1].number()).into();
    MINUS: "{0} - {1}", "{0} minus {1}", |x, _| (x[0].number() - x[1].number()).into();
    DOUBLE: "2 * {0}", "twice {0}", |x, _| (2 * x[0].number()).into();
    PARITY: "{0} % 2", "the parity of {0}", |x, _| x[0].number().rem_euclid(2).into();
    DIVIDES: "divides({0}, {1})", "{0} divides {1}",
        |x, _| (x[0].number() != 0 && x[1].number() % x[0].number() == 0).into();
    REMAINDER: "{0} % {1}", "what is left of {0} after taking out {1}s", |x, _| x[0].number().rem_euclid(x[1].number()).into();
    FLOOR: "floor({0}, {1})", "{0} over {1} rounded down", |x, _| x[0].number().div_euclid(x[1].number()).into();
    CEILING: "ceiling({0}, {1})", "{0} over {1} rounded up", |x, _| (-(-x[0].number()).div_euclid(x[1].number())).into();
    ABS: "abs({0})", "the size of {0}", |x, _| x[0].number().abs().into();
}

// Tokens and lists.
ops! {
    NUMBER: "number({0})", "{0}", |x, _| number(&x[0]).into();
    TEXT: "str({0})", "{0}", |x, _| Value::text(&x[0].number().to_string());
    HEAD: "halves({0})[0]", "the first half of {0}", |x, _| Value::text(halves(&x[0]).0);
    TAIL: "halves({0})[1]", "the second half of {0}", |x, _| Value::text(halves(&x[0]).1);
    HEADS: "[halves(each)[0] for each in {0}]", "the first halves of {0}",
        |x, _| x[0].list().iter().map(|item| Value::text(halves(item).0)).collect();
    TAILS: "[halves(each)[1] for each in {0}]", "the second halves of {0}",
        |x, _| x[0].list().iter().map(|item| Value::text(halves(item).1)).collect();
    RANK: "rank({0})", "the rank of {0}", |x, _| {
        let face = ["t", "j", "q", "k", "a"].iter().position(|it| *it == x[0].symbol().as_str());
        face.map_or_else(|| number(&x[0]), |face| 10 + face as i64).into()
    };
    AMONG: "{0} in {1}", "{0} is among {1}", |x, _| x[1].list().contains(&x[0]).into();
    NOT_AMONG: "{0} not in {1}", "{0} is not among {1}", |x, _| (!x[1].list().contains(&x[0])).into();
    LENGTH: "len({0})", "the length of {0}", |x, _| x[0].list().len().into();
    DISTINCT: "len(set({0}))", "the number of different values in {0}",
        |x, _| x[0].list().iter().unique().count().into();
    ALL_DIFFERENT: "all_different({0})", "all of {0} differ", |x, _| x[0].list().iter().all_unique().into();
    WITHIN: "within({0}, {1})", "all of {0} are among {1}", |x, _| x[0].list().iter().all(|item| x[1].list().contains(item)).into();
    SUM: "sum({0})", "the sum of {0}", |x, _| x[0].list().iter().map(Value::number).sum::<i64>().into();
    LARGEST: "max({0})", "the largest of {0}", |x, _| x[0].list().iter().map(Value::number).max().unwrap_or(0).into();
    SMALLEST: "min({0})", "the smallest of {0}", |x, _| x[0].list().iter().map(Value::number).min().unwrap_or(0).into();
    TOTAL: "sum(map(number, {0}))", "the sum of {0}",
        |x, _| x[0].list().iter().map(number).sum::<i64>().into();
    ITEM: "item({0}, {1})", "item {1} of {0}", |x, _| {
        let item = usize::try_from(x[1].number()).ok().and_then(|index| x[0].list().get(index));
        item.cloned().unwrap_or(Value::text(""))
    };
    AFTER: "after({0}, {1})", "what follows {1} in {0}", |x, _| {
        let mut rest = x[0].list().iter().skip_while(|item| **item != x[1]);
        rest.nth(1).cloned().unwrap_or(Value::text(""))
    };
    LETTER: "letter({0})", "the place of {0} in the alphabet",
        |x, _| (i64::from(x[0].symbol().as_str().as_bytes()[0]) - i64::from(b'a')).into();
    LAST_ITEM: "last_item({0})", "the last of {0}",
        |x, _| x[0].list().last().cloned().unwrap_or(Value::text(""));
}

// Geometry, which needs no board.
ops! {
    ROW: "{0}[0]", "the row of {0}", |x, _| x[0].cell().0.into();
    COLUMN: "{0}[1]", "the column of {0}", |x, _| x[0].cell().1.into();
    SHIFT: "shift({0}, {1})", "the cell one step {1} from {0}", |x, _| shift(x[0].cell(), x[1].cell()).into();
    WRAP: "wrap({0}, {1})", "{0}, wrapped around the edges", |x, _| {
        let ((row, column), (height, width)) = (x[0].cell(), x[1].cell());
        (row.rem_euclid(height), column.rem_euclid(width)).into()
    };
    REVERSE: "reverse({0})", "against {0}", |x, _| (-x[0].cell().0, -x[0].cell().1).into();
    ROWS_APART: "{1}[0] - {0}[0]", "the rows down from {0} to {1}", |x, _| offset(x).0.into();
    COLUMNS_APART: "{1}[1] - {0}[1]", "the columns right from {0} to {1}", |x, _| offset(x).1.into();
    DISTANCE: "distance({0}, {1})", "the distance from {0} to {1}", |x, _| distance(x).into();
    WALK: "walk({0}, {1})", "the rows plus the columns from {0} to {1}",
        |x, _| (offset(x).0.abs() + offset(x).1.abs()).into();
    STRAIGHT: "straight({0}, {1})", "{0} and {1} share a row or column",
        |x, _| ((offset(x).0 == 0) != (offset(x).1 == 0)).into();
    DIAGONAL: "diagonal({0}, {1})", "{0} and {1} share a diagonal",
        |x, _| (offset(x).0.abs() == offset(x).1.abs() && offset(x).0 != 0).into();
    IN_LINE: "in_line({0}, {1})", "{0} and {1} share a row, column or diagonal",
        |x, _| in_line(x).into();
    HEADING: "heading({0}, {1})", "the way of {0} to {1}", |x, _| heading(x).into();
    CORNER: "({0}[0], {1}[1])", "the cell in the row of {0} and the column of {1}",
        |x, _| (x[0].cell().0, x[1].cell().1).into();
    BETWEEN: "between({0}, {1})", "the cells between {0} and {1}", |x, _| {
        let ((row, column), (down, right)) = (x[0].cell(), heading(x));
        let steps = 1..if in_line(x) { distance(x).min(LONGEST_PATH) } else { 0 };
        steps.map(|n| (row + n * down, column + n * right)).collect()
    };
    AROUND: "[shift({0}, each) for each in {1}]", "the cells one step from {0} in {1}",
        |x, _| x[1].list().iter().map(|step| shift(x[0].cell(), step.cell())).collect();
    BLOCK: "block({0}, {1})", "the block of size {1} that holds {0}", |x, _| {
        let ((row, column), (height, width)) = (x[0].cell(), x[1].cell());
        let (top, left) = (row - row.rem_euclid(height), column - column.rem_euclid(width));
        iproduct!(top..top + height, left..left + width).collect()
    };
}

// The board.
ops! {
    AT: "grid.get({0})", "{0}", |x, state| state.grid.at(x[0].cell()).into();
    OWNER: "owner(grid, {0})", "{0}", |x, state| state.grid.owner(x[0].cell()).into();
    PART: "part(grid, {0}, {1})", "word {1} of {0}", |x, state| {
        let symbol = state.grid.at(x[0].cell());
        let word = symbol.as_str().split(' ').nth(x[1].number() as usize);
        Value::text(&word.filter(|_| symbol != Symbol::OFF_BOARD).unwrap_or("").to_lowercase())
    };
    CELLS: "grid", "the board", |_, state| state.grid.cells().collect();
    FIND: "find(grid, {0})", "the cell with {0}",
        |x, state| showing(state, &x[0]).next().unwrap_or(NOWHERE).into();
    FIND_LAST: "find_last(grid, {0})", "the last cell with {0}",
        |x, state| showing(state, &x[0]).last().unwrap_or(NOWHERE).into();
    RIVAL: "swapped({0})", "the other side's {0}", |x, _| x[0].symbol().swapped().into();
    CAPITALS: "{0}.upper()", "{0}", |x, _| Value::text(&x[0].symbol().as_str().to_uppercase());
    BEYOND: "beyond(grid, {0}, {1}, {2})", "the first cell that is not {2} going {1} from {0}",
        |x, state| {
            let mut cell = shift(x[0].cell(), x[1].cell());
            while x[1].cell() != (0, 0) && state.grid.owner(cell) == *x[2].symbol() {
                cell = shift(cell, x[1].cell());
            }
            cell.into()
        };
    LINE: "line(grid, {0}, {1})", "the whole line through {0} going {1}", |x, state| {
        let (start, step) = (x[0].cell(), x[1].cell());
        let on_board = |cell: &Cell| state.grid.at(*cell) != Symbol::OFF_BOARD;
        let ways = [step, (-step.0, -step.1)].into_iter().filter(|&way| way != (0, 0));
        Some(start).filter(on_board).into_iter().chain(ways.flat_map(|way| ray(start, way).take_while(on_board))).collect()
    };
    COUNT: "count(grid, {0}, {1})", "the number of {1} in {0}", |x, state| {
        let owners = x[0].list().iter().map(|cell| state.grid.owner(cell.cell()));
        owners.filter(|owner| owner == x[1].symbol()).count().into()
    };
    COUNT_OTHERS: "count_others(grid, {0}, {1})", "the number of cells not {1} in {0}", |x, state| {
        let owners = x[0].list().iter().map(|cell| state.grid.owner(cell.cell()));
        owners.filter(|owner| owner != x[1].symbol() && *owner != Symbol::OFF_BOARD).count().into()
    };
}

// The boards before this one.
ops! {
    UNCHANGED: "unchanged(board, {0})", "{0} has never changed",
        |x, state| state.past().unchanged.has(x[0].cell()).into();
    VACATED: "last_change(board, {0})[0]", "the cell last vacated",
        |x, state| last_change(state, |now| now == *x[0].symbol());
    FILLED: "last_change(board, {0})[1]", "the cell last filled",
        |x, state| last_change(state, |now| now != *x[0].symbol());
}

// What moves do, and how games end.
ops! {
    OPENING: "opening(board).get({0})", "what {0} held at the start",
        |x, state| state.past().opening.at(x[0].cell()).into();
    NEIGHBOURS: "around({0}, {1})", "the cells one step from {0} in {1}",
        |x, _| x[1].list().iter().map(|step| shift(x[0].cell(), step.cell())).collect();
    RECTANGLE: "rectangle({0}, {1})", "the rectangle from {0} to {1}", |x, _| {
        let (a, b) = (x[0].cell(), x[1].cell());
        iproduct!(a.0.min(b.0)..=a.0.max(b.0), a.1.min(b.1)..=a.1.max(b.1)).collect()
    };
    FLANKED: "flanked(grid, {0}, {1}, {2})",
        "the runs of up to {2} of theirs that go from {0} in {1} and end at mine", |x, state| {
            let closed_in = |step: &Value| {
                let owner = |cell| state.grid.owner(cell);
                let mut run = ray(x[0].cell(), step.cell())
                    .take_while_inclusive(|&cell| owner(cell).as_str() == "theirs")
                    .collect_vec();
                let is_closed = run.pop().is_some_and(|end| owner(end).as_str() == "mine");
                if is_closed && run.len() as i64 <= x[2].number() { run } else { Vec::new() }
            };
            x[1].list().iter().flat_map(closed_in).collect()
        };
    HOLDING: "holding(grid, {0})", "the number of {0} on the board",
        |x, state| showing(state, &x[0]).count().into();
    RUN: "longest_run(grid, {0}, {1})", "the longest line of one symbol through {0} in {1}",
        |x, state| {
            let (cell, grid) = (x[0].cell(), &state.grid);
            let reach = |step| ray(cell, step).take_while(|&it| grid.has(it) && grid.at(it) == grid.at(cell)).count();
            let steps = x[1].list().iter().map(Value::cell);
            steps.map(|step| 1 + reach(step) + reach((-step.0, -step.1))).max().unwrap_or(1).into()
        };
    GROUP: "group(grid, {0}, {1})", "the group that is joined to {0} in {1}", |x, state| {
        let (mut cells, mut done, grid) = (vec![x[0].cell()], 0, &state.grid);
        while let Some(&cell) = cells.get(done) {
            for next in x[1].list().iter().map(|step| shift(cell, step.cell())) {
                if grid.has(next) && grid.owner(next) == grid.owner(cell) && !cells.contains(&next) {
                    cells.push(next);
                }
            }
            done += 1;
        }
        cells.into_iter().collect()
    };
    EXTENT: "extent({0}, {1})", "the extent of {0} along axis {1}", |x, _| {
        let lines = x[0].list().iter().map(Value::cell).map(|it| [it.0, it.1][x[1].number() as usize]);
        lines.unique().count().into()
    };
}

// Positions that are told in lines of text, and guesses at a secret.
ops! {
    ENTRY: "entry({0}, {1}, {2})", "the entry for {1}", |x, _| {
        let row = x[0].list().iter().position(|label| *label == x[1]);
        (row.map_or(-1, |row| row as i32), x[2].number() as i32).into()
    };
    NOTED: "grid.get({0}, \"\")", "{0}", |x, state| {
        let cell = x[0].cell();
        if state.grid.has(cell) { state.grid.at(cell).into() } else { Value::text("") }
    };
    SPLIT: "{0}.split()", "{0}",
        |x, _| x[0].symbol().as_str().split_whitespace().map(Value::text).collect();
    JOINED: "\" \".join({0})", "{0}",
        |x, _| Value::text(&x[0].list().iter().map(|item| item.symbol().as_str()).join(" "));
    WITH: "[*{0}, {1}]", "{0} followed by {1}",
        |x, _| x[0].list().iter().chain(&x[1..2]).cloned().collect();
    PAST: "past_label({0}, {1})", "the place after {1} in {0}",
        |x, _| x[0].list().iter().position(|item| *item == x[1]).map_or(-1, |at| at as i64 + 1).into();
    AMENDED: "amended({0}, {1}, {2})", "{0} with {2} as item {1}", |x, _| {
        let items = (0..).zip(x[0].list());
        items.map(|(at, item)| if at == x[1].number() { &x[2] } else { item }).cloned().collect()
    };
    ALL_BUT_LAST: "{0}[:-1]", "all but the last of {0}",
        |x, _| x[0].list().iter().dropping_back(1).cloned().collect();
    IN_PLACE: "in_place({0}, {1})", "the places at which {0} and {1} agree",
        |x, _| x[0].list().iter().zip(x[1].list()).filter(|(a, b)| a == b).count().into();
    IN_COMMON: "in_common({0}, {1})", "the items that {0} and {1} share", |x, _| {
        let (ours, theirs) = (x[0].list().iter().counts(), x[1].list().iter().counts());
        ours.iter().map(|(item, &count)| count.min(*theirs.get(item).unwrap_or(&0))).sum::<usize>().into()
    };
}

const NOWHERE: Cell = (-99, -99);
const LONGEST_PATH: i32 = 99;

pub fn shift(cell: Cell, step: Cell) -> Cell {
    (cell.0 + step.0, cell.1 + step.1)
}

/// The cells after `cell` along `step`, without end.
fn ray(cell: Cell, step: Cell) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(shift(cell, step)), move |&cell| Some(shift(cell, step)))
}

fn offset(ends: &[Value]) -> Cell {
    let (from, to) = (ends[0].cell(), ends[1].cell());
    (to.0 - from.0, to.1 - from.1)
}

fn distance(ends: &[Value]) -> i32 {
    offset(ends).0.abs().max(offset(ends).1.abs())
}

fn heading(ends: &[Value]) -> Cell {
    (offset(ends).0.signum(), offset(ends).1.signum())
}

fn in_line(ends: &[Value]) -> bool {
    let (down, right) = offset(ends);
    (down, right) != (0, 0) && (down == 0 || right == 0 || down.abs() == right.abs())
}

fn number(token: &Value) -> i64 {
    let token = token.symbol().as_str();
    let digits = token.strip_prefix('-').unwrap_or(token);
    let plain = digits.len() <= 12 && digits.bytes().all(|byte| byte.is_ascii_digit());
    if plain { token.parse().unwrap_or(0) } else { 0 }
}

/// A card's rank and suit, in the order written: `10H`, `r3` and `7 of spades` all have two halves.
pub fn halves(token: &Value) -> (&str, &str) {
    static PIECES: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\u{fe0f}]").expect("a fixed pattern")
    });
    let token = token.symbol().as_str();
    let mut pieces = PIECES.find_iter(token).map(|piece| piece.as_str());
    let last = token.char_indices().last().map_or(0, |last| last.0);
    pieces.next().zip(pieces.last()).unwrap_or(token.split_at(last))
}

fn showing<'a>(state: &'a State<'_>, symbol: &'a Value) -> impl Iterator<Item = Cell> + 'a {
    state.grid.cells().filter(|&cell| state.grid.at(cell) == *symbol.symbol())
}

fn last_change(state: &State<'_>, became: impl Fn(Symbol) -> bool) -> Value {
    let (now, before) = (&state.grid, &state.past().previous);
    let changed = now.cells().find(|&it| now.at(it) != before.at(it) && became(now.at(it)));
    changed.unwrap_or(NOWHERE).into()
}
