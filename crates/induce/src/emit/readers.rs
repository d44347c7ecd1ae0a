//! The functions and constants of a harness that read the board and the facts.

use itertools::Itertools;

use super::source::{WIDTH, function};
use super::{File, compiled, origin};
use crate::parser::{BoardCode, Sides, Turn};

impl File<'_> {
    pub(super) fn fact_readers(&self) -> Vec<String> {
        let parser = self.parser();
        let relation = |at: usize| {
            format!(
                "{} = relation({})",
                self.names.relation(at),
                parser.relations[at].parser.python()
            )
        };
        let mut all = (0..parser.relations.len()).map(relation).collect_vec();
        all.extend([compiled("ITEM", parser.item.as_str()), origin::constant()]);
        all.extend(parser.relations.iter().flat_map(|it| it.parser.constants()).unique());
        all.extend(parser.sides.iter().flat_map(|sides| self.side_readers(sides)));
        all.extend(self.telltale().map(|it| compiled("TELLTALE", it.0.as_str())));
        let (last_row, last_column) = parser.last_cell();
        let across = match parser.sides.as_ref().and_then(|sides| sides.turned) {
            Some((_, Turn::FlipRows)) => format!("{last_row} - r, c"),
            Some((_, Turn::FlipColumns)) => format!("r, {last_column} - c"),
            Some((_, Turn::Transpose)) => "c, r".to_owned(),
            None => "r, c".to_owned(),
        };
        let purpose = "Where a cell of one side's view lies in the other's.";
        all.push(function("def across(r, c)", purpose, &[format!("return {across}")]));
        all
    }

    fn side_readers(&self, sides: &Sides) -> Vec<String> {
        let (name, before) = (self.names.relation(sides.relation), "ANY, ".repeat(sides.field));
        let pattern = self.parser().relations[sides.relation].parser.pattern();
        let (text, group) = (self.plain_text(), sides.field + 1);
        // One line is found without indexing the history around it.
        let side = match (sides.first, pattern) {
            (true, Some(_)) => {
                format!(r#"plain(found[{group}]) if (found := TURN.search({text})) else """#)
            }
            (false, Some(_)) => {
                format!("last([plain(found[{group}]) for found in TURN.finditer({text})])")
            }
            (true, None) => format!("item({name}(board, {before}ALL), 0)"),
            (false, None) => format!("{name}(board, {before}LAST)"),
        };
        let views =
            sides.roles.iter().map(|(side, roles)| format!("{side:?}: {roles:?}")).collect_vec();
        let roles = match format!("ROLES = {{{}}}", views.join(", ")) {
            line if line.len() <= WIDTH => line,
            _ => format!("ROLES = {{\n    {},\n}}", views.join(",\n    ")),
        };
        let mut all = vec![
            function("@lru_cache(maxsize=64)\ndef side_of(board)", "", &[format!("return {side}")]),
            roles,
        ];
        all.extend(pattern.map(|it| compiled("TURN", it.as_str())));
        if let Some((turned, turn)) = sides.turned {
            let (last_row, last_column) = self.parser().last_cell();
            let (last, cell) = match turn {
                Turn::FlipRows => (format!(", last={last_row}"), "(last - cell[0], cell[1])"),
                Turn::FlipColumns => (format!(", last={last_column}"), "(cell[0], last - cell[1])"),
                Turn::Transpose => (String::new(), "(cell[1], cell[0])"),
            };
            let body = [format!("return {cell} if side == {turned:?} else cell")];
            let purpose = "Turns the board for one side, so that both face the same way.";
            all.push(function(&format!("def facing(side, cell{last})"), purpose, &body));
        }
        all
    }

    /// With no `code`, these only show whether a board is read at all.
    pub(super) fn grid_readers(&self, code: Option<&BoardCode>) -> Vec<String> {
        let blank = BoardCode::default();
        let BoardCode { latest, every, symbol, is_on_board, definitions, .. } =
            code.unwrap_or(&blank);
        let has_roles = self.tells_sides && self.parser().owned_symbols() > 0;
        let mut view = Vec::from_iter(
            (self.is_turned() || has_roles).then(|| "side = side_of(board)".to_owned()),
        );
        view.extend(has_roles.then(|| "roles = ROLES.get(side, {})".to_owned()));
        let cell = if self.is_turned() { "facing(side, (r, c))" } else { "(r, c)" };
        let plain = symbol.as_deref().unwrap_or("s");
        let symbol = if has_roles { &format!("roles.get(s, {plain})") } else { plain };
        let test = is_on_board.map(|test| format!(" if {test}")).unwrap_or_default();
        view.push(format!("return {{{cell}: {symbol} for r, row in enumerate(rows) for c, s in enumerate(row){test}}}"));
        let past = [
            format!("drawn = {every}"),
            "return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))"
                .into(),
        ];
        let own = [
            function(
                "@lru_cache(maxsize=64)\ndef read_grid(board)",
                "",
                &[format!("return view(board, {latest})")],
            ),
            function("def past(board, oldest_first=False)", "Every board shown so far.", &past),
            function("def view(board, rows)", "", &view),
        ];
        [&own[..], definitions].concat()
    }
}
