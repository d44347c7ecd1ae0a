//! Cells and steps, with no regard to what the board holds.

use itertools::{Itertools, iproduct};

use super::Python::{Cached, Function, Inline};
use crate::rule::{Cell, Value};

super::ops! {
    GEOMETRY reads Nothing;
    ROW = row(cell: cell) -> number, "the row of {0}", Inline("{0}[0]"), |x, _| x[0].cell().0.into();
    COLUMN = column(cell: cell) -> number, "the column of {0}", Inline("{0}[1]"),
        |x, _| x[0].cell().1.into();
    CELL = cell(row: number, column: number) -> cell, "the cell in row {0} and column {1}",
        Inline("({0}, {1})"), |x, _| (x[0].number() as i32, x[1].number() as i32).into();
    CORNER = corner(a: cell, b: cell) -> cell, "the cell in the row of {0} and the column of {1}",
        Function("return a[0], b[1]"), |x, _| (x[0].cell().0, x[1].cell().1).into();
    SHIFT = shift(cell: cell, step: cell) -> cell, "the cell reached from {0} by {1}",
        Function("return cell[0] + step[0], cell[1] + step[1]"),
        |x, _| shift(x[0].cell(), x[1].cell()).into();
    REVERSE = reverse(step: cell) -> cell, "the opposite of {0}", Function("return -step[0], -step[1]"),
        |x, _| (-x[0].cell().0, -x[0].cell().1).into();
    WRAP = wrap(cell: cell, size: size) -> cell, "{0}, wrapped around the edges",
        Function("return cell[0] % size[0], cell[1] % size[1]"), |x, _| {
            let ((row, column), (height, width)) = (x[0].cell(), x[1].cell());
            (row.rem_euclid(height), column.rem_euclid(width)).into()
        };
    HEADING = heading(a: cell, b: cell) -> cell, "the way from {0} to {1}",
        Function("return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])"),
        |x, _| heading(x).into();

    ROWS_APART = rows_down(a: cell, b: cell) -> number, "the rows down from {0} to {1}",
        Function("return b[0] - a[0]"), |x, _| offset(x).0.into();
    COLUMNS_APART = columns_right(a: cell, b: cell) -> number, "the columns right from {0} to {1}",
        Function("return b[1] - a[1]"), |x, _| offset(x).1.into();
    DISTANCE = distance(a: cell, b: cell) -> number, "the distance from {0} to {1}",
        Function("return max(abs(b[0] - a[0]), abs(b[1] - a[1]))"), |x, _| distance(x).into();
    WALK = walk(a: cell, b: cell) -> number, "the rows plus the columns from {0} to {1}",
        Function("return abs(b[0] - a[0]) + abs(b[1] - a[1])"),
        |x, _| (offset(x).0.abs() + offset(x).1.abs()).into();
    STRAIGHT = straight(a: cell, b: cell) -> truth, "{0} and {1} share a row or column",
        Function("return (a[0] == b[0]) != (a[1] == b[1])"),
        |x, _| ((offset(x).0 == 0) != (offset(x).1 == 0)).into();
    DIAGONAL = diagonal(a: cell, b: cell) -> truth, "{0} and {1} share a diagonal",
        Function("return abs(b[0] - a[0]) == abs(b[1] - a[1]) != 0"),
        |x, _| (offset(x).0.abs() == offset(x).1.abs() && offset(x).0 != 0).into();
    IN_LINE = in_line(a: cell, b: cell) -> truth, "{0} and {1} share a row, column or diagonal",
        Function("return straight(a, b) or diagonal(a, b)"), |x, _| in_line(x).into();

    AROUND = around(cell: cell, ways: [cell]) -> [cell], "the cells one step from {0} in {1}",
        Function("return [(cell[0] + down, cell[1] + right) for down, right in ways]"),
        |x, _| x[1].list().iter().map(|step| shift(x[0].cell(), step.cell())).collect();
    BORDER = border(cells: [cell], ways: [cell]) -> [cell], "the cells next to {0} in {1}",
        Function("return sorted({near for cell in cells for near in around(cell, ways)} - set(cells))"), |x, _| {
            let near = x[0].list().iter().cartesian_product(x[1].list()).map(|(a, b)| shift(a.cell(), b.cell()));
            near.sorted_unstable().dedup().filter(|&it| !x[0].list().contains(&it.into())).collect()
        };
    BETWEEN = between(a: cell, b: cell) -> [cell], "the cells between {0} and {1}",
        Cached("down, right = heading(a, b)
steps = range(1, min(distance(a, b), 99) if in_line(a, b) else 0)
return [(a[0] + n * down, a[1] + n * right) for n in steps]"), |x, _| {
            let steps = if in_line(x) { distance(x).min(99) - 1 } else { 0 };
            ray(x[0].cell(), heading(x)).take(steps as usize).collect()
        };
    BLOCK = block(cell: cell, size: size) -> [cell], "the block of size {1} that holds {0}",
        Function("top, left = cell[0] - cell[0] % size[0], cell[1] - cell[1] % size[1]
return [(top + row, left + column) for row in range(size[0]) for column in range(size[1])]"), |x, _| {
            let ((row, column), (height, width)) = (x[0].cell(), x[1].cell());
            let (top, left) = (row - row.rem_euclid(height), column - column.rem_euclid(width));
            iproduct!(top..top + height, left..left + width).collect()
        };
    RECTANGLE = rectangle(a: cell, b: cell) -> [cell], "the rectangle from {0} to {1}",
        Function("(top, bottom), (left, right) = sorted([a[0], b[0]]), sorted([a[1], b[1]])
return [(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]"), |x, _| {
            let (a, b) = (x[0].cell(), x[1].cell());
            iproduct!(a.0.min(b.0)..=a.0.max(b.0), a.1.min(b.1)..=a.1.max(b.1)).collect()
        };
    EXTENT = extent(cells: [cell], axis: bit) -> number, "the extent of {0} along axis {1}",
        Function("return len({cell[axis] for cell in cells})"), |x, _| {
            let lines = x[0].list().iter().map(Value::cell).map(|it| [it.0, it.1][x[1].number() as usize]);
            lines.unique().count().into()
        };
}

pub fn shift(cell: Cell, step: Cell) -> Cell {
    (cell.0 + step.0, cell.1 + step.1)
}

/// The cells after `cell` along `step`, without end unless the step goes nowhere.
pub(super) fn ray(cell: Cell, step: Cell) -> impl Iterator<Item = Cell> {
    let first = (step != (0, 0)).then(|| shift(cell, step));
    std::iter::successors(first, move |&cell| Some(shift(cell, step)))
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
