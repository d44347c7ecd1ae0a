//! The functions of a harness that play a move out before judging it.

use super::File;
use super::source::function;
use crate::rule::{Expr, MOST_ENTRIES, Puzzle, Threat};

impl File<'_> {
    pub(super) fn lookahead(&self) -> Vec<String> {
        let mut waiting = Vec::new();
        for kind in self.kinds() {
            waiting.extend(self.names.rules[kind].conditions().map(|test| (kind, test)));
        }
        while let Some((kind, expr)) = waiting.pop() {
            match expr {
                Expr::Exposed(threat, _) => return self.threat(kind, threat),
                Expr::Solved(puzzle, _) => return self.puzzle(kind, puzzle),
                _ => waiting.extend(expr.parts().into_iter().map(|part| (kind, part))),
            }
        }
        Vec::new()
    }

    fn threat(&self, kind: usize, threat: &Threat) -> Vec<String> {
        let Threat { royal, background, takes, clears } = threat;
        let names = self.names.arguments(kind);
        let (from, to) = (&names[0], &names[1]);
        let across = self.across();
        let mut body = vec![
            format!("if {from} not in grid or {to} not in grid:\n    return False"),
            format!("moved = {{**grid, {from}: {background:?}}}"),
        ];
        for (cell, when) in clears {
            let (cell, when) = (self.names.python(kind, cell), self.names.python(kind, when));
            body.push(format!("if {when}:\n    moved[{cell}] = {background:?}"));
        }
        body.extend([
            format!("moved[{to}] = grid[{from}]"),
            format!("seen = {{{across}: swapped(s) for (r, c), s in moved.items()}}"),
            format!("royal = find(seen, {:?})", royal.swapped()),
            r#"pieces = [cell for cell, s in seen.items() if s.startswith("my ")]"#.to_owned(),
            "return royal in seen and any(takes(seen, cell, royal) for cell in pieces)".to_owned(),
        ]);
        let purpose =
            format!("Whether the other side could take {} after this move.", royal.as_str());
        let taking = "Whether one piece attacks another.";
        vec![
            function(&format!("def exposes(grid, {from}, {to})"), &purpose, &body),
            function(
                &format!("def takes(grid, {from}, {to})"),
                taking,
                &[self.conjunction(kind, &takes.parts())],
            ),
        ]
    }

    fn puzzle(&self, kind: usize, puzzle: &Puzzle) -> Vec<String> {
        let Puzzle { background, numbers, fits, .. } = puzzle;
        let numbers = format!("{numbers:?}");
        let body = [format!(
            "return completed(tuple(opening(board).items()), {background:?}, tuple({numbers}), fits, {MOST_ENTRIES})"
        )];
        let signature = format!("def fits(grid, {})", self.names.arguments(kind).join(", "));
        vec![
            function("@lru_cache(maxsize=64)\ndef solution(board)", "", &body),
            function(&signature, "", &[self.conjunction(kind, &fits.parts())]),
        ]
    }
}
