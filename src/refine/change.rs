//! What kind of patch turns one harness into another, told from the code and not from its author.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};

/// A comment, or a string without its prefix.
static LITERAL: LazyLock<Regex> = LazyLock::new(|| {
    let long = r#"(?s:"""(?:\\.|.)*?"""|\x27{3}(?:\\.|.)*?\x27{3})"#;
    let short = r#""(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*'"#;
    Regex::new(&format!("#.*|{long}|{short}")).expect("it is valid")
});
static NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?:(?:def|class)\s+(\w+)|(\w+)\s*[:=])").expect("it is valid"));
/// Stands for a line break inside a string, so that each string stays on one line.
const BREAK: &str = "\u{2028}";

/// AutoSaddler's types. The first five change code, and the others only text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    NewTool,
    Arguments,
    Implementation,
    Infrastructure,
    Loop,
    AddRule,
    ModifyRule,
    ToolDescription,
    ReminderHook,
    /// Nothing that a model or the interpreter reads.
    Comment,
}

impl Change {
    pub fn is_capability(self) -> bool {
        self <= Self::Loop
    }
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::NewTool => "new tool",
            Self::Arguments => "arguments",
            Self::Implementation => "implementation",
            Self::Infrastructure => "infrastructure",
            Self::Loop => "loop",
            Self::AddRule => "added rule",
            Self::ModifyRule => "modified rule",
            Self::ToolDescription => "tool description",
            Self::ReminderHook => "reminder hook",
            Self::Comment => "comment",
        })
    }
}

/// The top-level statements that bind one name.
#[derive(Clone, Default, PartialEq)]
struct Definition {
    code: Vec<String>,
    docstrings: Vec<String>,
}

/// Never empty. Changes of code come first.
pub fn changes(before: &str, after: &str) -> Vec<Change> {
    let (before, after) = (definitions(before), definitions(after));
    let tools = after.get("AGENT_TOOLS").map(|it| it.code.concat()).unwrap_or_default();
    let tools = tools.split(|c: char| !c.is_alphanumeric() && c != '_').collect_vec();
    let mut found = BTreeSet::new();
    for name in before.keys().chain(after.keys()).unique() {
        let [old, new] = [&before, &after].map(|it| it.get(name).cloned().unwrap_or_default());
        let is_tool = !name.is_empty() && tools.contains(&name.as_str());
        if old.code != new.code {
            found.insert(of_code(name, &old, &new, is_tool));
        } else if old != new && is_tool {
            found.insert(Change::ToolDescription);
        }
    }
    if found.is_empty() { vec![Change::Comment] } else { found.into_iter().collect() }
}

fn of_code(name: &str, old: &Definition, new: &Definition, is_tool: bool) -> Change {
    let texts = old.text().zip(new.text());
    match (name, texts, old.signature(), new.signature()) {
        ("AGENT_REMINDER", Some(_), ..) => Change::ReminderHook,
        ("AGENT_INSTRUCTIONS", Some((old, new)), ..) => {
            let mut rules = old.split(['.', '\u{2028}']).flat_map(|it| it.split(r"\n"));
            if rules.all(|it| new.contains(it.trim())) {
                Change::AddRule
            } else {
                Change::ModifyRule
            }
        }
        ("AGENT_SETTINGS", ..) => Change::Loop,
        ("AGENT_TOOLS", ..) if new.code.concat().len() > old.code.concat().len() => Change::NewTool,
        (.., None, Some(_)) if is_tool => Change::NewTool,
        (.., Some(old), Some(new)) if old != new => Change::Arguments,
        (.., Some(_), _) | (.., Some(_)) => Change::Implementation,
        _ => Change::Infrastructure,
    }
}

impl Definition {
    /// Only a function has one.
    fn signature(&self) -> Option<String> {
        let whole = self.code.concat();
        let signature = whole.strip_prefix("def ")?.split_inclusive(')').next()?;
        Some(signature.split_whitespace().collect())
    }

    /// What it is set to, if that is only text, with no code to work it out.
    fn text(&self) -> Option<String> {
        let whole = self.code.concat();
        let value = whole.split_once('=').map_or("", |parts| parts.1);
        let is_plain = LITERAL.replace_all(value, "").chars().all(|c| "()+\\ ".contains(c));
        let parts = LITERAL.find_iter(value).map(|it| it.as_str().trim_matches(['"', '\'']));
        is_plain.then(|| parts.collect())
    }
}

fn definitions(source: &str) -> BTreeMap<String, Definition> {
    let flat = LITERAL.replace_all(source, |found: &Captures<'_>| match &found[0] {
        comment if comment.starts_with('#') => String::new(),
        string => string.replace('\n', BREAK),
    });
    let (mut all, mut name) = (BTreeMap::<String, Definition>::new(), String::new());
    for line in flat.lines().map(str::trim_end).filter(|line| !line.is_empty()) {
        let is_string = LITERAL.find(line).is_some_and(|it| it.as_str() == line.trim_start());
        if !is_string && !line.starts_with([' ', '\t', ')', ']', '}']) {
            let bound = NAME.captures(line).and_then(|it| it.get(1).or(it.get(2)));
            name = bound.map_or(line, |it| it.as_str()).to_owned();
        }
        let definition = all.entry(name.clone()).or_default();
        let opens_block = definition.code.last().is_none_or(|last| last.ends_with(':'));
        match is_string && opens_block {
            true => definition.docstrings.push(line.to_owned()),
            false => definition.code.push(line.to_owned()),
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use super::Change::*;
    use super::*;

    const CODE: &str = r#""""A harness."""
import re
ACTION = re.compile("[#a]")  # The move.
AGENT_INSTRUCTIONS = """Take the centre.
def not_code(): it is text."""
AGENT_REMINDER = ""
AGENT_SETTINGS = {"tries": 2}

def count(board):
    """Counts marks."""
    return str(board.count("X"))

AGENT_TOOLS = [count]
"#;

    #[test]
    fn a_patch_has_the_types_of_what_it_touches() {
        let cases: [(&str, &str, &[Change]); 14] = [
            ("[count]", "[count, rows]\ndef rows(board):\n    return board", &[NewTool]),
            ("count(board):", "count(board, mark=1):", &[Arguments]),
            (r#"count("X")"#, r#"count("O")"#, &[Implementation]),
            ("[#a]", "[#b]", &[Infrastructure]),
            ("import re", "import re, math", &[Infrastructure]),
            (": 2}", ": 3}", &[Loop]),
            ("centre.", "centre. Then a corner.", &[AddRule]),
            ("it is text", "it is prose", &[ModifyRule]),
            ("Counts marks", "Counts your marks", &[ToolDescription]),
            (r#"REMINDER = """#, "REMINDER = (\n    'Use '\n    'brackets.'\n)", &[ReminderHook]),
            (r#"REMINDER = """#, "REMINDER = work_out()", &[Infrastructure]),
            ("The move.", "Type: capability, a new tool.", &[Comment]),
            ("A harness.", "A better harness.", &[Comment]),
            ("\"\"\nAGENT_SETTINGS = {\"tries\": 2}", "\"Again.\"", &[Loop, ReminderHook]),
        ];
        for (old, new, expected) in cases {
            assert_eq!(changes(CODE, &CODE.replacen(old, new, 1)), expected, "{new}");
        }
    }
}
