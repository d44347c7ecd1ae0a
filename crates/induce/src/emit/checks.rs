//! What a harness demands of a text before it reads it. Each demand held in all the evidence.

use itertools::Itertools;
use regex::Regex;
use serde_json::json;

use super::source::function;
use super::{File, compiled, origin};
use crate::parser::{Drawing, Line, Sides, Size, any_numbers};

const ENTRY_POINTS: [&str; 3] = ["is_legal_action", "legal_actions", "propose_action"];
/// How far into a text, in lines, and into a line, in words, a telltale is looked for.
const TELLTALE_LINES: usize = 40;
const TELLTALE_WORDS: usize = 16;
/// A board with more symbols than this may well have some that were never seen.
const MOST_PIECES: usize = 4;

/// A test in Python that a text fails to be readable, and what was expected instead.
struct Demand {
    unmet: String,
    expected: String,
}

impl File<'_> {
    /// If `functions` read the text, makes each entry point check it first, whatever the action.
    /// Gives the constants that this needs.
    pub(super) fn add_checks(
        &self,
        functions: &mut Vec<String>,
        drawing: Option<&Drawing<'_>>,
    ) -> Vec<String> {
        let code = functions.concat();
        let sides = self.parser().sides.as_ref().filter(|_| code.contains("side_of("));
        if drawing.is_none() && sides.is_none() && !code.contains("LINE") {
            return Vec::new();
        }
        let side = sides.and_then(|sides| self.side_demand(sides));
        let is_demanded = |&(index, line): &(usize, &Line)| {
            self.uses_line(&code, index)
                && sides.is_none_or(|sides| sides.line != index)
                && self.always_shows(&line.regex)
        };
        let lines = self.parser().lines.iter().enumerate().filter(is_demanded).collect_vec();
        let pieces = drawing.filter(|_| sides.is_none()).and_then(|it| self.piece_demand(it));
        let has_wording = !lines.is_empty()
            || pieces.is_some()
            || sides.is_some_and(|sides| self.always_shows(&self.side_line(sides).regex));
        // Without fixed words to look for, another game's text might pass for this one's.
        let telltale = (!has_wording).then(|| self.telltale()).flatten();
        let constants = telltale.iter().map(|it| compiled("TELLTALE", it.0.as_str()));
        let constants = constants.chain([origin::constant()]).collect();

        let lines = lines.into_iter().map(|(index, it)| (self.names.line(index), like(&it.sketch)));
        let lines = lines.chain(telltale.map(|it| ("TELLTALE".to_owned(), it.1)));
        let lines = lines.map(|(name, expected)| Demand {
            unmet: format!("not {name}.search(board)"),
            expected,
        });
        let demands =
            drawing.and_then(board_demand).into_iter().chain(side).chain(pieces).chain(lines);
        let body = demands.map(|Demand { unmet, expected }| {
            format!("if {unmet}:\n    raise unreadable({})", json!(expected))
        });
        let body = body.collect_vec();
        if body.is_empty() {
            return Vec::new();
        }
        let mut last = 0;
        for (at, text) in functions.iter_mut().enumerate() {
            if ENTRY_POINTS.iter().any(|name| text.starts_with(&format!("def {name}("))) {
                *text = text.replacen(":\n", ":\n    require_readable(board)\n", 1);
                last = at;
            }
        }
        let signature = "@lru_cache(maxsize=64)\ndef require_readable(board)";
        functions.insert(last + 1, function(signature, "", &body));
        constants
    }

    fn always_shows(&self, pattern: &Regex) -> bool {
        self.evidence.iter().all(|position| pattern.is_match(&position.text))
    }

    fn side_line(&self, sides: &Sides) -> &Line {
        &self.parser().lines[sides.line]
    }

    /// The fields of the line that names the side, in each position that has one.
    fn side_records(&self, pattern: &Regex, first: bool) -> Vec<Option<Vec<String>>> {
        let record = |text: &str| {
            let found =
                if first { pattern.captures(text) } else { pattern.captures_iter(text).last() }?;
            Some(found.iter().skip(1).flatten().map(|it| it.as_str().to_lowercase()).collect())
        };
        self.evidence.iter().map(|position| record(&position.text)).collect()
    }

    /// A pattern for a recurring turn line that takes any name, so that a line with an unknown one
    /// is not passed over for an older line.
    pub(super) fn turn_line(&self) -> Option<Regex> {
        let line = self.side_line(self.parser().sides.as_ref().filter(|sides| !sides.first)?);
        let is_alike =
            |open: &Regex| self.side_records(open, false) == self.side_records(&line.regex, false);
        line.with_any_words().filter(is_alike)
    }

    fn side_demand(&self, sides: &Sides) -> Option<Demand> {
        let line = self.side_line(sides);
        let records = self.side_records(&line.regex, sides.first);
        let records = records.into_iter().unique().sorted().collect_vec();
        let names = records.iter().map(|it| it.as_ref().map_or("", |it| &it[sides.field]));
        let names = names.unique().sorted().collect_vec();
        let named = names.iter().filter(|name| !name.is_empty()).join(" or ");
        let greetings = records.iter().flatten().collect_vec();
        // Where a greeting names the side in several ways, they must agree.
        let is_repeated = sides.first
            && line.fields.len() > 1
            && greetings.len() == records.len()
            && greetings.len() == names.len();
        let (unmet, filled) = if is_repeated {
            let name = self.names.line(sides.line);
            let filled = greetings.iter().map(|it| format!("({})", it.join(", "))).join(" or ");
            let lists = greetings.iter().map(|fields| list(fields)).join(", ");
            (format!("earliest({name}, board) not in [{lists}]"), filled)
        } else {
            (format!("side_of(board) not in {}", list(&names)), named)
        };
        let expected = format!("{} that names the side to move as {filled}", like(&line.sketch));
        (!filled.is_empty()).then_some(Demand { unmet, expected })
    }

    /// The players' pieces tell a game well enough, whatever the words around its board.
    fn piece_demand(&self, drawing: &Drawing<'_>) -> Option<Demand> {
        let is_fixed = matches!(drawing.size, Size::Fixed { is_optional: false, .. });
        let symbols = (is_fixed && self.parser().owned_symbols() > 0)
            .then(|| drawing.symbols(self.evidence))?;
        let seen = symbols.iter().map(|it| it.as_str()).filter(|it| it.parse::<u64>().is_err());
        let seen = seen.sorted().collect_vec();
        let strange = format!("s not in {} and not s.isdigit()", list(&seen));
        (seen.len() <= MOST_PIECES).then(|| Demand {
            unmet: format!("any({strange} for row in read_rows(board) for s in row)"),
            expected: format!("only numbers and {} on the board", seen.join(" ")),
        })
    }

    /// A line that every observation has, whatever its numbers, and how to describe it.
    fn telltale(&self) -> Option<(Regex, String)> {
        let lines = self.evidence.first()?.text.lines().take(TELLTALE_LINES);
        let openings = lines.map(|line| line.trim_end().split(' ').take(TELLTALE_WORDS).join(" "));
        let words = |line: &String| {
            line.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2).count()
        };
        let openings = openings.filter(|it| words(it) > 0 && !it.contains(char::is_control));
        let patterns = openings
            .sorted_by_key(|opening| words(opening) < 4)
            .map(|opening| (format!("(?m)^{}", any_numbers(&opening)), like(opening.trim())));
        patterns.chain([(r"\S".to_owned(), "some text".to_owned())]).find_map(|(pattern, words)| {
            Some((Regex::new(&pattern).ok().filter(|it| self.always_shows(it))?, words))
        })
    }
}

fn list(texts: &[impl AsRef<str>]) -> String {
    format!("[{}]", texts.iter().map(|text| json!(text.as_ref())).format(", "))
}

fn like(sketch: &str) -> String {
    format!("a line like “{sketch}”")
}

fn board_demand(drawing: &Drawing<'_>) -> Option<Demand> {
    let height = drawing.layout.height + drawing.layout.below;
    match &drawing.size {
        Size::Fixed { widths, is_optional } => {
            let list = match widths.iter().all_equal_value() {
                Ok(width) => format!("[{width}] * {}", widths.len()),
                Err(_) => format!("{widths:?}"),
            };
            let test =
                if *is_optional { format!("not in ([], {list})") } else { format!("!= {list}") };
            let rows = widths.iter().filter(|&&width| width > 0).collect_vec();
            let cells = match rows.iter().all_equal_value() {
                Ok(width) => width.to_string(),
                Err(_) => rows.iter().join(", "),
            };
            Some(Demand {
                unmet: format!("[len(row) for row in read_rows(board)] {test}"),
                expected: format!("the latest board to have {} rows of {cells} cells", rows.len()),
            })
        }
        Size::Enough => Some(Demand {
            unmet: format!("len(read_rows(board)) < {height}"),
            expected: format!("a board of {height} rows"),
        }),
        Size::Unknown => None,
    }
}
