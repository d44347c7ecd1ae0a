//! The functions of a harness that read actions and the board.

use itertools::Itertools;

use super::source::function;
use super::{File, actions};
use crate::induce::reading::{Turn, UNMARKED};

impl File<'_> {
    /// The functions that read actions and the board, as far as `code` calls on them.
    pub(super) fn readers(&self, code: &str) -> Vec<String> {
        let (reading, side) = (self.reading(), self.side().0);
        let parameters = ["action", side].iter().filter(|it| !it.is_empty()).join(", ");
        let mut functions = vec![self.parser(&parameters)];
        if code.contains("all_moves(") {
            let listed = self.kinds().filter(|&kind| reading.is_listed(kind));
            let lists = listed.map(|kind| {
                actions::all(&reading.space.shapes[kind], |slot| self.limit(kind, slot))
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
            functions.push(function(&format!("@cache\ndef all_moves({side})"), "", &body));
        }
        functions.extend(self.grid_readers(code));
        if let Some(sides) = &reading.sides {
            if let Some((turned, turn)) = sides.turned {
                let (last_row, last_column) = reading.last_cell();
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
                    false => format!("return latest({line}, board, {field})"),
                }];
                functions.push(function("def side_of(board)", "", &body));
            }
        }
        functions
    }

    /// Where the cell `(r, c)` of one side's view lies in the other's.
    pub(super) fn across(&self) -> String {
        let (last_row, last_column) = self.reading().last_cell();
        match self.reading().sides.as_ref().and_then(|sides| sides.turned) {
            Some((_, Turn::FlipRows)) => format!("({last_row} - r, c)"),
            Some((_, Turn::FlipColumns)) => format!("(r, {last_column} - c)"),
            Some((_, Turn::Transpose)) => "(c, r)".to_owned(),
            None => "(r, c)".to_owned(),
        }
    }

    fn parser(&self, parameters: &str) -> String {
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

    fn grid_readers(&self, code: &str) -> Vec<String> {
        let Some(layout) = &self.reading().layout else { return Vec::new() };
        let height = layout.height + layout.below;
        let upper = if layout.below > 0 { format!("[:-{}]", layout.below) } else { String::new() };
        let last = format!("last_rows(board, ROW, CELL, {height}){upper}");
        let reader =
            |body: &[String]| function("@lru_cache(maxsize=64)\ndef read_grid(board)", "", body);
        if ["past(", "opening(", "unchanged(", "last_change("]
            .iter()
            .any(|name| code.contains(name))
        {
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
        } else if code.contains("read_grid(") {
            vec![reader(&[vec![format!("rows = {last}")], self.viewing()].concat())]
        } else {
            Vec::new()
        }
    }

    /// The statements that return the drawn `rows` as the mover sees them.
    fn viewing(&self) -> Vec<String> {
        let layout = self.reading().layout.as_ref().expect("only a board's terms read the grid");
        let mut body = Vec::new();
        let has_roles = self.reading().sides.as_ref().is_some_and(|sides| !sides.roles.is_empty());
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
