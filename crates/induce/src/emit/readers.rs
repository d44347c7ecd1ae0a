//! The functions of a harness that read actions and the board.

use itertools::Itertools;
use serde_json::json;

use super::source::function;
use super::{File, actions, compiled, writing};
use crate::parser::{Drawing, Turn, UNMARKED};

fn reads_past(code: &str) -> bool {
    ["past(", "opening(", "unchanged(", "last_change("].iter().any(|name| code.contains(name))
}

pub(super) fn reads_grid(code: &str) -> bool {
    reads_past(code) || code.contains("read_grid(")
}

pub(super) fn drawing_constants(drawing: &Drawing<'_>) -> Vec<String> {
    let layout = drawing.layout;
    let patterns = [("ROW", &layout.row), ("CELL", &layout.cell)].into_iter();
    let patterns = patterns.chain(drawing.takes_any_row.then_some(("ANY_ROW", &layout.any_row)));
    let patterns = patterns.chain(drawing.speakers.as_ref().map(|it| ("PLAYER_TAG", &it.players)));
    patterns.map(|(name, pattern)| compiled(name, pattern.as_str())).collect()
}

/// `read_rows`, and a `lines_back` of its own where players' messages are echoed.
fn row_readers(drawing: &Drawing<'_>) -> Vec<String> {
    let any_row = if drawing.takes_any_row { "ANY_ROW" } else { "ROW" };
    let body =
        [format!("return last_drawing(board, ROW, CELL, {any_row}, {})", drawing.least_rows)];
    let mut functions = vec![function("@lru_cache(maxsize=64)\ndef read_rows(board)", "", &body)];
    if let Some(speakers) = &drawing.speakers {
        let body = [
            "end = len(board)\nwhile end > 0:".to_owned(),
            format!("    start = board.rfind({}, 0, end)", json!(speakers.game)),
            r#"    yield from PLAYER_TAG.split(board[start + 1 : end])[0].split("\n")[::-1]"#
                .into(),
            "    end = start".into(),
        ];
        let purpose = "The game's own lines, the latest first. A player may draw a board too.";
        functions.push(function("def lines_back(board)", purpose, &body));
    }
    functions
}

impl File<'_> {
    /// The functions that read actions and the board, as far as `code` calls on them.
    pub(super) fn readers(&self, code: &str, drawing: Option<&Drawing<'_>>) -> Vec<String> {
        let (parser, side) = (self.parser(), self.side().0);
        let parameters = ["action", side].iter().filter(|it| !it.is_empty()).join(", ");
        let mut functions = vec![self.action_parser(&parameters)];
        if code.contains("all_moves(") {
            let listed = self.listed_kinds();
            let lists = listed.map(|kind| {
                let range = |slot| self.listed_range(kind, slot);
                writing::all(&parser.space.shapes[kind], range, |slot| self.stretches(kind, slot))
            });
            let mut body = lists
                .enumerate()
                .map(|(at, list)| format!("actions {} {list}", if at == 0 { "=" } else { "+=" }))
                .collect_vec();
            let moves = format!("[(action, *parse({parameters})) for action in actions]");
            body.push(match self.kinds().all(|kind| self.weeding(kind).is_empty()) {
                true => format!("return {moves}"),
                false => format!("moves = {moves}\nreturn [move for move in moves if move[1]]"),
            });
            let signature = match self.stretch() {
                None => format!("@cache\ndef all_moves({side})"),
                Some(_) => {
                    let parameters =
                        [side, "extra=0"].iter().filter(|it| !it.is_empty()).join(", ");
                    format!("@lru_cache(maxsize=32)\ndef all_moves({parameters})")
                }
            };
            functions.push(function(&signature, "", &body));
        }
        functions.extend(drawing.into_iter().flat_map(|it| self.grid_readers(code, it)));
        if let Some(sides) = &parser.sides {
            if let Some((turned, turn)) = sides.turned {
                let (last_row, last_column) = parser.last_cell();
                let (last, cell) = match turn {
                    Turn::FlipRows => (format!(", last={last_row}"), "(last - cell[0], cell[1])"),
                    Turn::FlipColumns => {
                        (format!(", last={last_column}"), "(cell[0], last - cell[1])")
                    }
                    Turn::Transpose => (String::new(), "(cell[1], cell[0])"),
                };
                let body = [format!("return {cell} if side == {turned:?} else cell")];
                let purpose = "Turns the board for one side, so that both face the same way.";
                functions.push(function(&format!("def facing(side, cell{last})"), purpose, &body));
            }
            if functions.concat().contains("side_of(") || code.contains("side_of(") {
                let (line, field) = (self.names.line(sides.line), sides.field);
                let body = [match sides.first {
                    true => format!(
                        r#"return m[{}].lower() if (m := {line}.search(board)) else """#,
                        field + 1
                    ),
                    false if self.turn_line().is_some() => {
                        format!("return latest(TURN, board, {field})")
                    }
                    false => format!("return latest({line}, board, {field})"),
                }];
                functions.push(function("def side_of(board)", "", &body));
            }
        }
        functions
    }

    /// Where the cell `(r, c)` of one side's view lies in the other's.
    pub(super) fn across(&self) -> String {
        let (last_row, last_column) = self.parser().last_cell();
        match self.parser().sides.as_ref().and_then(|sides| sides.turned) {
            Some((_, Turn::FlipRows)) => format!("({last_row} - r, c)"),
            Some((_, Turn::FlipColumns)) => format!("(r, {last_column} - c)"),
            Some((_, Turn::Transpose)) => "(c, r)".to_owned(),
            None => "(r, c)".to_owned(),
        }
    }

    fn action_parser(&self, parameters: &str) -> String {
        let mut body = Vec::new();
        for kind in self.kinds() {
            let (suffix, arguments) =
                (self.names.suffix(kind), self.names.arguments(kind).join(", "));
            let mut result = vec![format!("return allows{suffix}, [{arguments}]")];
            if !self.weeding(kind).is_empty() {
                result = vec![
                    format!("if could_be_legal{suffix}({arguments}):"),
                    format!("    {}", result[0]),
                ];
            }
            body.extend(actions::recognise(&self.names, kind, &result));
        }
        body.push("return None, []".into());
        function(
            &format!("@lru_cache(maxsize=4096)\ndef parse({parameters})"),
            "The rule that judges `action`, and what the action names.",
            &body,
        )
    }

    fn grid_readers(&self, code: &str, drawing: &Drawing<'_>) -> Vec<String> {
        let layout = drawing.layout;
        let height = layout.height + layout.below;
        let upper = if layout.below > 0 { format!("[:-{}]", layout.below) } else { String::new() };
        let last = format!("[row for row in read_rows(board) if row][-{height}:]{upper}");
        let reader =
            |body: &[String]| function("@lru_cache(maxsize=64)\ndef read_grid(board)", "", body);
        let readers = if reads_past(code) {
            let past = [
                format!("drawn = drawings(board, ROW, CELL, {height})"),
                format!(
                    "return (view(board, rows{upper}) for rows in (drawn if oldest_first else drawn[::-1]))"
                ),
            ];
            vec![
                reader(&[format!("return view(board, {last})")]),
                function("def past(board, oldest_first=False)", "Every board shown so far.", &past),
                function("def view(board, rows)", "", &self.viewing()),
            ]
        } else {
            vec![reader(&[vec![format!("rows = {last}")], self.viewing()].concat())]
        };
        [readers, row_readers(drawing)].concat()
    }

    /// The statements that return the drawn `rows` as the mover sees them.
    fn viewing(&self) -> Vec<String> {
        let layout = self.parser().layout.as_ref().expect("only a board's terms read the grid");
        let mut body = Vec::new();
        let has_roles = self.tells_sides && self.parser().owned_symbols() > 0;
        body.extend(self.is_turned().then(|| "side = side_of(board)".to_owned()));
        let side = if self.is_turned() { "side" } else { "side_of(board)" };
        body.extend(has_roles.then(|| format!("roles = ROLES.get({side}, {{}})")));
        let cell = if self.is_turned() { "facing(side, (r, c))" } else { "(r, c)" };
        let plain =
            layout.marks.as_ref().map(|marks| format!("s if s in {marks:?} else {UNMARKED:?}"));
        let plain = plain.unwrap_or_else(|| "s".into());
        let symbol = if has_roles { format!("roles.get(s, {plain})") } else { plain };
        body.push(format!(
            "return {{{cell}: {symbol} for r, row in enumerate(rows) for c, s in enumerate(row)}}"
        ));
        body
    }
}
