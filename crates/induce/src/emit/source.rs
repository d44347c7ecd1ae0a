//! Laying out a Python file: functions, literals, and the helpers and imports that they need.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use rustc_hash::FxHashSet;
use textwrap::WordSplitter::NoHyphenation;

use crate::parser::{self, fixed};
use crate::rule::ops::{self, Op, Python, Reads};

const COPIED_FROM_HERE: &str = "# Harnesses get a copy of what follows.";
pub const WIDTH: usize = 100;

/// The helpers of every harness, without their annotations, and a function for each combinator.
static HELPERS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let types = r"re\.Pattern|re\.Match|list|dict|tuple|range|Sequence|Itera\w+|Callable|Cell|Grid|Rows|Entries|Any|None|ValueError|str|int|float|bool";
    let annotation =
        fixed(&format!(r"(?::| ->) (?:{types})(?:\[[\w\[\]., ]+\])?(?: \| None)?( =|[,):\n])"));
    let folded = fixed(r"(def \w+\()\n    (.*)\n\)");
    let bare = |text: &str| {
        let text = annotation.replace_all(text.trim(), "$1");
        let line =
            |it: &str| if it.starts_with("def ") { it.replace(" = ", "=") } else { it.into() };
        folded.replace(&text, "$1$2)").lines().map(line).join("\n")
    };
    let files = parser::helpers().chain([include_str!("helpers.py")]);
    let blocks = files.flat_map(|file| file.split("\n\n")).map(str::to_owned);
    let whole = blocks
        .coalesce(|a, b| if b.starts_with(' ') { Ok(format!("{a}\n\n{b}")) } else { Err((a, b)) });
    let defined = whole.map(|text| bare(&text)).filter(|text| !defined_by(text).is_empty());
    ops::all().filter_map(combinator).chain(defined).collect()
});

/// What a call of `op` passes before its operands.
pub fn context_of(op: &Op) -> Option<&'static str> {
    match op.reads {
        Reads::Nothing => None,
        Reads::Grid => Some("grid"),
        Reads::Text => Some("board"),
    }
}

fn combinator(op: &Op) -> Option<String> {
    let (decorator, body) = match op.python {
        Python::Function(body) => ("", body),
        Python::Cached(body) => ("@lru_cache(maxsize=4096)\n", body),
        Python::Infix(..) | Python::Inline(_) => return None,
    };
    let parameters =
        context_of(op).into_iter().chain(op.parameters.iter().map(|it| it.0)).join(", ");
    // A cache of whole observations must stay small.
    let decorator =
        if op.reads == Reads::Text { &decorator.replace("4096", "64") } else { decorator };
    Some(function(&format!("{decorator}def {}({parameters})", op.name), "", &[body.to_owned()]))
}

pub fn function(signature: &str, purpose: &str, body: &[String]) -> String {
    let docstring = (!purpose.is_empty()).then(|| format!(r#""""{}""""#, as_prose(purpose)));
    let lines = docstring.iter().chain(body).flat_map(|line| line.lines());
    format!("{signature}:\n{}", lines.map(|line| format!("    {line}")).format("\n"))
}

/// `return` with the parts joined by `operator`, one a line if they do not fit on one.
pub fn returning(parts: &[String], operator: &str) -> String {
    let line = format!("return {}", parts.join(&format!(" {operator} ")));
    if line.chars().count() + 4 <= WIDTH && !line.contains('\n') {
        return line;
    }
    let lines = parts.join(&format!("\n{operator} "));
    format!("return (\n{}\n)", lines.lines().map(|line| format!("    {line}")).format("\n"))
}

fn as_prose(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', "'").replace(char::is_control, " ")
}

/// `text` as a docstring's lines, after `bullet` and indented to match it.
pub fn wrapped(bullet: &str, text: &str) -> String {
    let margin = " ".repeat(bullet.len());
    let options = textwrap::Options::new(WIDTH - 1).initial_indent(bullet).break_words(false);
    textwrap::fill(&as_prose(text), options.subsequent_indent(&margin).word_splitter(NoHyphenation))
}

/// A pattern as a raw string, which can hold neither a quote nor a control character.
pub fn raw(pattern: impl ToString) -> String {
    let written = |it: char| {
        if it == '"' || it.is_control() { format!(r"\x{:02x}", it as u32) } else { it.into() }
    };
    format!(r#"r"{}""#, pattern.to_string().chars().map(written).format(""))
}

pub fn compiled(name: &str, pattern: &str) -> String {
    format!("{name} = re.compile({})", raw(pattern))
}

pub fn tuple<T: std::fmt::Debug>(items: &[T]) -> String {
    format!("({:?}{})", items.iter().format(", "), if items.len() == 1 { "," } else { "" })
}

/// The part of a planner's file that harnesses get.
pub fn template(file: &str) -> String {
    let (_, copied) = file.split_once(COPIED_FROM_HERE).expect("every template has the mark");
    copied.trim().to_owned()
}

/// The names that `code` defines at the top level.
fn defined_by(code: &str) -> Vec<&str> {
    static NAMES: LazyLock<Regex> =
        LazyLock::new(|| fixed(r"(?m)^(?:def (\w+)|([A-Z][A-Z0-9_, ]*) = )"));
    NAMES.captures_iter(code).flat_map(|it| it.extract::<1>().1[0].split(", ")).collect()
}

/// The names that `code` takes from outside itself. What its strings and comments say is no name.
pub fn free_names(code: &str) -> FxHashSet<String> {
    static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        let text = r#"(\bf)?(?:"""(?s:.*?)"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|#.*"#;
        let binding =
            r"(?m)def \w+(\(.*\))|for (.*?) in |^([\w, ()*]+) [-+|]?= |(\w+) :=|lambda (.*?):";
        [text, r"\{\{|\{([^{}]*)\}", binding, r"(\.?)\b([^\W\d]\w*)(\(?)"].map(fixed)
    });
    let [text, filling, binding, name] = &*PATTERNS;
    let code = text.replace_all(code, |it: &regex::Captures<'_>| {
        let fillings =
            filling.captures_iter(&it[0]).filter_map(|it| it.get(1)).map(|it| it.as_str());
        format!("[{}]", fillings.filter(|_| it.get(1).is_some()).format(" "))
    });
    let targets = binding.captures_iter(&code).filter_map(|it| it.iter().skip(1).flatten().next());
    let bound: FxHashSet<_> = targets
        .flat_map(|it| name.captures_iter(it.as_str()))
        .map(|it| it.extract::<3>().1[1])
        .collect();
    let names = name.captures_iter(&code).map(|it| it.extract().1);
    let free = names
        .filter(|[dot, name, call]| dot.is_empty() && (!call.is_empty() || !bound.contains(name)));
    free.map(|[_, name, _]| name.to_owned()).collect()
}

/// Whether a name that comes from a game's words would hide one that a harness needs.
pub fn is_reserved(name: &str) -> bool {
    static RESERVED: LazyLock<FxHashSet<String>> = LazyLock::new(|| {
        let python = "and as assert async await break class continue def del elif else except finally for from \
                      global if import in is lambda nonlocal not or pass raise return try while with yield \
                      abs any len list max min set str sum random re";
        let emitted = "action after board conditions each exposes facing flipped grid match move other parse rule side \
                       text third ANY_ROW BOARD CELL DRAWN PLAYER_TAG ROLES ROW TELLTALE TURN";
        let constant = fixed(r"\b[A-Z][A-Z_]{2,}\b");
        let planners = super::planners::TEMPLATES.iter().flat_map(|it| constant.find_iter(it));
        let helpers = HELPERS.iter().flat_map(|it| defined_by(it));
        python
            .split_whitespace()
            .chain(emitted.split_whitespace())
            .chain(helpers)
            .chain(planners.map(|it| it.as_str()))
            .map(str::to_owned)
            .collect()
    });
    RESERVED.contains(name) || name.starts_with("ACTION")
}

/// Definitions that a file gets if it needs them. Of two with one name, the first counts.
pub struct Library(Vec<String>);

impl Library {
    pub fn new(own: Vec<String>, has_kinds: bool) -> Self {
        // With one kind of piece a side, a cell's owner is simply what the cell holds.
        let plainer = |it: &String| match has_kinds || defined_by(it) == ["owner"] {
            true => it.clone(),
            false => it.replace("owner(grid, cell)", "grid.get(cell)"),
        };
        Self(own.into_iter().chain(HELPERS.iter().map(plainer)).collect())
    }

    /// The names of the definitions that `code` needs.
    pub fn needed(&self, code: &[String]) -> Vec<&str> {
        self.called(code).into_iter().flat_map(defined_by).collect()
    }

    /// Those that `code` calls on, and that those call on in turn.
    fn called(&self, code: &[String]) -> Vec<&str> {
        let mut defined: FxHashSet<_> = code.iter().flat_map(|it| defined_by(it)).collect();
        let mut wanted: FxHashSet<_> =
            code.iter().flat_map(|it| it.split("\n\n\n")).flat_map(free_names).collect();
        let (names, mut taken) = (self.0.iter().map(|it| defined_by(it)).collect_vec(), Vec::new());
        while let Some(next) = names
            .iter()
            .position(|names| names.iter().any(|it| wanted.contains(*it) && !defined.contains(it)))
        {
            defined.extend(&names[next]);
            wanted.extend(free_names(&self.0[next]));
            taken.push(next);
        }
        taken.into_iter().sorted().map(|at| &*self.0[at]).collect()
    }

    /// The whole file, with all that `constants` and `functions` need, and no more.
    pub fn assemble(
        &self,
        docstring: &str,
        constants: &[String],
        functions: &[String],
        is_terse: bool,
    ) -> String {
        let (helpers, values): (Vec<_>, Vec<_>) = self
            .called(&[constants, functions].concat())
            .into_iter()
            .partition(|it| it.starts_with(['d', '@']));
        // A relation is made by functions, and so comes after them.
        let (relations, values): (Vec<_>, Vec<_>) =
            values.into_iter().partition(|it| free_names(it).contains("relation"));
        let constants = values.into_iter().chain(constants.iter().map(String::as_str)).join("\n");
        let relations = Some(relations.join("\n")).filter(|it| !it.is_empty());
        let notes = fixed(r#"(?s)\n    """.*?"""|\n(\n )"#);
        let terse =
            |it: &&str| if is_terse { notes.replace_all(it, "$1").into() } else { it.to_string() };
        let helpers = helpers.iter().map(terse).collect_vec();
        let code = functions
            .iter()
            .map(String::as_str)
            .chain(helpers.iter().map(String::as_str))
            .chain(relations.as_deref())
            .join("\n\n\n");
        let names: FxHashSet<_> =
            code.split("\n\n\n").chain([&*constants]).flat_map(free_names).collect();
        let used = |all: &'static [&'static str]| all.iter().filter(|it| names.contains(**it));
        // The planners keep their annotations, which name types that a harness does not define.
        let has_planner = functions.iter().any(|it| it.contains("\n\n\n"));
        let future = has_planner.then(|| "from __future__ import annotations\n".to_owned());
        let modules = used(&["bisect", "heapq", "itertools", "math", "random", "re"])
            .map(|it| format!("import {it}"));
        let caches = Some(used(&["cache", "lru_cache"]).join(", ")).filter(|it| !it.is_empty());
        let imports = future
            .into_iter()
            .chain(modules)
            .chain(caches.map(|it| format!("from functools import {it}")))
            .join("\n");
        let code = if is_terse { code.replace("\n\n\n", "\n\n") } else { code };
        format!("\"\"\"{docstring}\n\"\"\"\n\n{imports}\n\n{constants}\n\n\n{code}\n")
    }
}
