//! What the board holds, and what the rest of the observation adds to that.

use itertools::Itertools;

use super::Python::{Cached, Function, Inline};
use super::{ray, shift};
use crate::parser::{Grid, State};
use crate::rule::{Cell, MINE, Symbol, THEIRS, Value};

pub const NOWHERE: Cell = (-99, -99);

super::ops! {
    BOARD reads Grid;
    AT = at(cell: cell) -> content, "{0}", Inline("grid.get({0})"),
        |x, state| state.grid.at(x[0].cell()).into();
    ENTRY = entry(cell: cell) -> word, "{0}", Inline(r#"grid.get({0}, "")"#),
        |x, state| state.grid.at(x[0].cell()).or_empty().into();
    OWNER = owner(cell: cell) -> content, "{0}", Function(r#"symbol = grid.get(cell)
if symbol and symbol.startswith(("my ", "their ")):
    return "mine" if symbol[0] == "m" else "theirs"
return symbol"#), |x, state| state.grid.owner(x[0].cell()).into();
    CELLS = cells() -> [cell], "the board", Inline("sorted(grid)"), |_, state| state.grid.cells().collect();
    CONTENTS = contents(cells: [cell]) -> [word], "what {0} holds",
        Function(r#"return [grid.get(cell, "") for cell in cells]"#),
        |x, state| x[0].list().iter().map(|it| state.grid.at(it.cell()).or_empty()).collect();
    EDGE = edge(step: cell) -> [cell], "the last cells going {0}",
        Function("return sorted([(r, c) for r, c in grid if (r + step[0], c + step[1]) not in grid])"),
        |x, State { grid, .. }| grid.cells().filter(|&it| !grid.has(shift(it, x[0].cell()))).collect();
    HOLDING = holding(symbol: content) -> number, "the number of {0} on the board",
        Function("return [*grid.values()].count(symbol)"), |x, state| state.grid.symbols().filter(|it| it == x[0].symbol()).count().into();
    FIND = find(symbol: content) -> cell, "the cell with {0}",
        Function("return min((cell for cell in grid if grid[cell] == symbol), default=(-99, -99))"),
        |x, state| state.grid.find(*x[0].symbol()).unwrap_or(NOWHERE).into();
    MARKED = marked(mark: word) -> cell, "the cell with {0}",
        Function(r#"return min((cell for cell in grid if mark in grid[cell].split(" ~")), default=(-99, -99))"#),
        |x, state| {
            let is_marked = |&cell: &Cell| state.grid.at(cell).as_str().split(" ~").contains(&x[0].as_str());
            state.grid.cells().find(is_marked).unwrap_or(NOWHERE).into()
        };
    COUNT = count(cells: [cell], content: word) -> number, "the number of {1} in {0}",
        Function("return [owner(grid, cell) for cell in cells].count(content)"),
        |x, state| owners(state, &x[0]).filter(|owner| owner == x[1].symbol()).count().into();
    COUNT_OTHERS = count_others(cells: [cell], content: word) -> number, "the number of cells not {1} in {0}",
        Function("return sum(owner(grid, cell) not in (content, None) for cell in cells)"),
        |x, state| owners(state, &x[0]).filter(|it| ![x[1].symbol(), &Symbol::OFF_BOARD].contains(&it)).count().into();

    BEYOND = beyond(cell: cell, step: cell, run: content) -> cell,
        "the first cell that is not {2} going {1} from {0}", Function("cell = shift(cell, step)
while step != (0, 0) and run is not None and owner(grid, cell) == run:
    cell = shift(cell, step)
return cell"), |x, state| {
            let ends = |&cell: &Cell| !state.grid.has(cell) || state.grid.owner(cell) != *x[2].symbol();
            ray(x[0].cell(), x[1].cell()).find(ends).unwrap_or(x[0].cell()).into()
        };
    LINE = line(cell: cell, step: cell) -> [cell], "the whole line through {0} going {1}",
        Function("cells = [cell] if cell in grid else []
for down, right in [step, reverse(step)] if step != (0, 0) else []:
    row, column = cell[0] + down, cell[1] + right
    while (row, column) in grid:
        cells.append((row, column))
        row, column = row + down, column + right
return cells"), |x, state| {
            let (start, step, is_on) = (x[0].cell(), x[1].cell(), |cell: &Cell| state.grid.has(*cell));
            let rays = [step, (-step.0, -step.1)].map(|way| ray(start, way).take_while(is_on));
            Some(start).filter(is_on).into_iter().chain(rays.into_iter().flatten()).collect()
        };
    GROUP = group(cell: cell, ways: [cell]) -> [cell], "the group that is joined to {0} in {1}",
        Function("cells, whose = [cell], owner(grid, cell)
for row, column in cells:
    for down, right in ways:
        cell = row + down, column + right
        if cell in grid and owner(grid, cell) == whose and cell not in cells:
            cells.append(cell)
return cells"), |x, State { grid, .. }| {
            let (mut cells, mut done) = (vec![x[0].cell()], 0);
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
    FLANKED = flanked(start: cell, ways: [cell], longest: number) -> [cell],
        "the runs of up to {2} of theirs that go from {0} in {1} and end at mine",
        Function(r#"cells = []
for down, right in ways:
    run, cell = [], (start[0] + down, start[1] + right)
    while (there := owner(grid, cell)) == "theirs" and (down or right):
        run.append(cell)
        cell = cell[0] + down, cell[1] + right
    if there == "mine" and len(run) <= longest:
        cells += run
return cells"#), |x, State { grid, .. }| {
            let closed_in = |step: &Value| {
                let run = ray(x[0].cell(), step.cell());
                let mut run = run.take_while_inclusive(|&cell| grid.owner(cell) == *THEIRS).collect_vec();
                let is_closed = run.pop().is_some_and(|end| grid.owner(end) == *MINE);
                if is_closed && run.len() as i64 <= x[2].number() { run } else { Vec::new() }
            };
            x[1].list().iter().flat_map(closed_in).collect()
        };
    RUN = longest_run(cell: cell, ways: [cell]) -> number, "the longest line of one symbol through {0} in {1}",
        Function(r#"symbol, longest = grid.get(cell, ""), 1
for down, right in ways:
    if (down, right) > (0, 0):
        ahead = behind = 1
        while grid.get((cell[0] + ahead * down, cell[1] + ahead * right)) == symbol:
            ahead += 1
        while grid.get((cell[0] - behind * down, cell[1] - behind * right)) == symbol:
            behind += 1
        longest = max(longest, ahead + behind - 1)
return longest"#), |x, State { grid, .. }| {
            let cell = x[0].cell();
            let reach = |step| ray(cell, step).take_while(|&it| grid.has(it) && grid.at(it) == grid.at(cell)).count();
            let steps = x[1].list().iter().map(Value::cell).filter(|&step| step > (0, 0));
            steps.map(|step| 1 + reach(step) + reach((-step.0, -step.1))).max().unwrap_or(1).into()
        };

    NOW = now() -> board, "the board", Inline("grid"), |_, state| state.grid.clone().into();
}

super::ops! {
    IMAGINED reads Nothing;
    PUT = put(old: board, cell: cell, symbol: content) -> board, "{0} with {2} on {1}",
        Function("return old | {cell: symbol} if cell in old and symbol not in (None, old[cell]) else old"), |x, _| {
            let (old, cell, symbol) = (x[0].board(), x[1].cell(), *x[2].symbol());
            if !old.has(cell) || [Symbol::OFF_BOARD, old.at(cell)].contains(&symbol) {
                return x[0].clone();
            }
            let mut new = Grid::clone(old);
            new.put(cell, symbol);
            new.into()
        };
    OPPOSITE = opposite(seen: board) -> board, "{0} as the other side sees it",
        Function("return {across(r, c): swapped(symbol) for (r, c), symbol in seen.items()}"),
        |x, state| x[0].board().opposite(state.parser).into();
}

super::ops! {
    OBSERVATION reads Text;
    OPENING = at_start(cell: cell) -> content, "what {0} held at the start", Inline("opening(board).get({0})"),
        |x, state| state.past().opening.at(x[0].cell()).into();
    UNCHANGED = unchanged(cell: cell) -> truth, "{0} has never changed", Cached("grids = past(board)
now = next(grids, {}).get(cell)
return now is not None and all(grid.get(cell) == now for grid in grids)"),
        |x, state| state.past().unchanged.has(x[0].cell()).into();
    VACATED = vacated(blank: word) -> cell, "the cell last vacated",
        Cached("return min((cell for cell, now in last_changes(board) if now == blank), default=(-99, -99))"),
        |x, state| last_change(state, |now| now == *x[0].symbol());
    FILLED = filled(blank: word) -> cell, "the cell last filled",
        Cached("return min((cell for cell, now in last_changes(board) if now != blank), default=(-99, -99))"),
        |x, state| last_change(state, |now| now != *x[0].symbol());
    NAMES = names() -> [word], "the names in the text", Inline("names_in(board)"),
        |_, state| state.names().clone();
    FACING = faced(cell: cell) -> cell, "{0}", Inline("facing(side_of(board), {0})"),
        |x, state| state.facing(x[0].cell()).into();
    ROLE = role(symbol: word) -> word, "the role of {0}",
        Function("return ROLES.get(side_of(board), {}).get(symbol, symbol)"),
        |x, state| state.parser.role(state.side, *x[0].symbol()).into();
}

fn owners<'a>(state: &'a State<'_>, cells: &'a Value) -> impl Iterator<Item = Symbol> + 'a {
    cells.list().iter().map(|cell| state.grid.owner(cell.cell()))
}

fn last_change(state: &State<'_>, became: impl Fn(Symbol) -> bool) -> Value {
    let (now, before) = (&state.grid, &state.past().previous);
    let changed = now.cells().find(|&it| now.at(it) != before.at(it) && became(now.at(it)));
    changed.unwrap_or(NOWHERE).into()
}
