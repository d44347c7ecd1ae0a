//! What a harness demands of a text before it reads it. Each demand held in all the evidence.

use itertools::Itertools;
use rayon::prelude::*;
use regex::Regex;
use serde_json::json;

use super::File;
use super::source::{Library, function};
use crate::parser::{BoardCode, Page, Relation, Sides, any_numbers};
use crate::rule::Value;

const ENTRY_POINTS: [&str; 3] = ["is_legal_action", "legal_actions", "propose_action"];
/// How far into a text, in lines, and into a line, in words, a telltale is looked for.
const TELLTALE_LINES: usize = 40;
const TELLTALE_WORDS: usize = 16;
/// A board with more symbols than this may well have some that were never seen.
const MOST_PIECES: usize = 4;
/// How many kinds of fact are looked for, of which a text must have one.
const MOST_DEMANDED: usize = 4;

/// A test in Python that a text fails to be readable, and what was expected instead.
pub struct Demand {
    pub unmet: String,
    pub expected: String,
}

impl File<'_> {
    /// If `functions` read the text, makes each entry point check it first, whatever the action.
    pub(super) fn add_checks(
        &self,
        functions: &mut Vec<String>,
        library: &Library,
        board: Option<BoardCode>,
    ) {
        let (parser, needed) = (self.parser(), library.needed(functions));
        let is_called = |name: &str| needed.contains(&name);
        let sides = parser.sides.as_ref().filter(|_| is_called("side_of"));
        let used = (0..parser.relations.len()).filter(|&it| is_called(&self.names.relation(it)));
        let (lines, others): (Vec<_>, Vec<_>) =
            used.partition(|&it| parser.relations[it].parser.pattern().is_some());
        if board.is_none() && sides.is_none() && lines.len() + others.len() == 0 {
            return;
        }
        // Each kind of line is demanded, but a kind of fact may be lacking where objects differ.
        let lines = lines.into_iter().filter(|&it| sides.is_none_or(|sides| sides.relation != it));
        let groups = lines.map(|it| vec![it]).chain((!others.is_empty()).then_some(others));
        let lines = groups.filter(|group| self.always_shows(group)).map(|group| Demand {
            unmet: group
                .iter()
                .take(MOST_DEMANDED)
                .map(|&it| format!("not {}(board)", self.names.relation(it)))
                .join(" and "),
            expected: like(&parser.relations[group[0]].blanked()),
        });
        let lines = lines.collect_vec();
        let pieces =
            board.as_ref().filter(|_| sides.is_none()).and_then(|it| self.piece_demand(it));
        let has_wording = !lines.is_empty()
            || pieces.is_some()
            || sides.is_some_and(|it| self.always_shows(&[it.relation]));
        // Without fixed words to look for, another game's text might pass for this one's.
        let telltale = (!has_wording).then(|| self.telltale()).flatten();
        let telltale = telltale
            .map(|it| Demand { unmet: "not TELLTALE.search(board)".into(), expected: it.1 });
        let own =
            [board.and_then(|it| it.demand), sides.and_then(|it| self.side_demand(it)), pieces];
        let demands = own.into_iter().flatten().chain(lines).chain(telltale);
        let body = demands.map(|Demand { unmet, expected }| {
            format!("if {unmet}:\n    raise unreadable({})", json!(expected))
        });
        let body = body.collect_vec();
        if body.is_empty() {
            return;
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
    }

    /// Whether each position has a fact of one of the first few of these relations.
    fn always_shows(&self, relations: &[usize]) -> bool {
        self.evidence.par_iter().all(|position| {
            let page = Page::new(&position.text);
            relations.iter().take(MOST_DEMANDED).map(|&it| &self.parser().relations[it].parser).any(
                |parser| {
                    parser.pattern().map_or_else(
                        || !parser.read(&page).is_empty(),
                        |it| it.is_match(page.plain()),
                    )
                },
            )
        })
    }

    fn side_demand(&self, sides: &Sides) -> Option<Demand> {
        let relation @ Relation { parser, sketch, .. } = &self.parser().relations[sides.relation];
        let said = self.evidence.par_iter().map(|position| {
            let rows = parser.read(&Page::new(&position.text));
            let row = if sides.first { rows.first() } else { rows.last() }?;
            Some(row[..sketch.len() - 1].to_vec())
        });
        let said = said.collect::<Vec<_>>().into_iter().unique().sorted().collect_vec();
        let names = said.iter().map(|it| it.as_ref().map_or("", |it| it[sides.field].as_str()));
        let names = names.unique().sorted().collect_vec();
        let greetings =
            said.iter().flatten().filter(|row| row.iter().all(|it| matches!(it, Value::Symbol(_))));
        let greetings =
            greetings.map(|row| row.iter().map(Value::as_str).collect_vec()).collect_vec();
        // Where a greeting names the side in several ways, they must agree.
        let is_repeated = sides.first
            && parser.pattern().is_some()
            && sketch.len() > 2
            && greetings.len() == said.len()
            && said.len() == names.len();
        let (unmet, filled) = if is_repeated {
            let filled = greetings.iter().map(|it| format!("({})", it.join(", "))).join(" or ");
            let lists = greetings.iter().map(|it| list(it)).join(", ");
            let found = format!("(found := TURN.search({}))", self.plain_text());
            (format!("not {found} or [*map(plain, found.groups())] not in [{lists}]"), filled)
        } else {
            (
                format!("side_of(board) not in {}", list(&names)),
                names.iter().filter(|it| !it.is_empty()).join(" or "),
            )
        };
        let expected =
            format!("{} that names the side to move as {filled}", like(&relation.blanked()));
        (!filled.is_empty()).then_some(Demand { unmet, expected })
    }

    /// The players' pieces tell a game well enough, whatever the words around its board.
    fn piece_demand(&self, board: &BoardCode) -> Option<Demand> {
        let symbols = board.symbols.as_ref().filter(|_| self.parser().owned_symbols() > 0)?;
        let seen = symbols.iter().map(|it| it.as_str()).filter(|it| it.parse::<u64>().is_err());
        let seen = seen.sorted().collect_vec();
        let strange = format!("s not in {} and not s.isdigit()", list(&seen));
        (seen.len() <= MOST_PIECES).then(|| Demand {
            unmet: format!("any({strange} for row in read_rows(board) for s in row)"),
            expected: format!("only numbers and {} on the board", seen.join(" ")),
        })
    }

    /// A line that every observation has, whatever its numbers, and how to describe it.
    pub(super) fn telltale(&self) -> Option<(Regex, String)> {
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
            let is_always_there =
                |it: &Regex| self.evidence.iter().all(|position| it.is_match(&position.text));
            Some((Regex::new(&pattern).ok().filter(is_always_there)?, words))
        })
    }
}

fn list(texts: &[impl AsRef<str>]) -> String {
    format!("[{}]", texts.iter().map(|text| json!(text.as_ref())).format(", "))
}

fn like(sketch: &str) -> String {
    format!("a line like “{sketch}”")
}
