//! Laying out a Python file: functions, wrapped text, and the helpers and imports that they need.

use itertools::Itertools;
use regex::Regex;
use textwrap::WordSplitter::NoHyphenation;

const HELPERS: &str = include_str!("helpers.py");
const COPIED_FROM_HERE: &str = "# Harnesses get a copy of what follows.";
pub const WIDTH: usize = 100;

pub fn function(signature: &str, purpose: &str, body: &[String]) -> String {
    let docstring = (!purpose.is_empty()).then(|| format!(r#""""{purpose}""""#));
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

/// `text` as a docstring's lines, after `bullet` and indented to match it.
pub fn wrapped(bullet: &str, text: &str) -> String {
    let text = text.replace('\\', r"\\").replace('"', "'").replace(char::is_control, " ");
    let margin = " ".repeat(bullet.len());
    let options = textwrap::Options::new(WIDTH - 1).initial_indent(bullet).break_words(false);
    textwrap::fill(&text, options.subsequent_indent(&margin).word_splitter(NoHyphenation))
}

/// The part of a planner's file that harnesses get.
pub fn template(file: &str) -> String {
    let (_, copied) = file.split_once(COPIED_FROM_HERE).expect("every template has the mark");
    copied.trim().to_owned()
}

/// The whole file, with every helper that the rest calls, and no other.
pub fn assemble(
    docstring: &str,
    constants: &[String],
    functions: &[String],
    has_kinds: bool,
) -> String {
    let own = format!("{}\n\n\n{}", constants.join("\n"), functions.join("\n\n\n"));
    // With one kind of piece a side, a cell's owner is simply what the cell holds.
    let plainer = HELPERS.replace("owner(grid, cell)", "grid.get(cell)");
    let mut unused = definitions(if has_kinds { HELPERS } else { &plainer });
    unused.retain(|(_, name, _)| {
        !own.contains(&format!("def {name}(")) && !own.contains(&format!("\n{name} = "))
    });
    let (mut used, mut code) = (Vec::new(), own.clone());
    while let Some(next) = unused.iter().position(|(_, name, _)| mentions(&code, name)) {
        let definition = unused.remove(next);
        code.extend(["\n", &definition.2]);
        used.push(definition);
    }
    let used = used.into_iter().sorted().map(|definition| definition.2);
    let (helpers, values): (Vec<_>, Vec<_>) = used.partition(|text| text.contains("def "));
    let cached = ["cache", "lru_cache"].iter().filter(|name| code.contains(&format!("@{name}")));
    let modules = ["heapq", "itertools", "math", "random", "re"].into_iter();
    let modules =
        modules.filter(|name| code.contains(&format!("{name}."))).map(|it| format!("import {it}"));
    // The planners keep their annotations, which name types that a harness does not define.
    let future = code.contains("[Move]").then(|| "from __future__ import annotations\n".to_owned());
    let modules = future.into_iter().chain(modules);
    let imports =
        format!("{}\nfrom functools import {}", modules.format("\n"), cached.format(", "));
    let head = format!(r#""""{docstring}{}""""#, '\n');
    let constants = values.iter().chain(constants).join("\n");
    let imports = imports.trim_end_matches("\nfrom functools import ");
    format!(
        "{head}\n\n{imports}\n\n{constants}\n\n\n{}\n",
        functions.iter().chain(&helpers).join("\n\n\n")
    )
}

/// Each top-level definition among the helpers: its place, its name and its text, less annotations.
fn definitions(helpers: &str) -> Vec<(usize, String, String)> {
    let name = Regex::new(r"(?m)^(?:def (\w+)|([A-Z_]+) = )").expect("a fixed pattern");
    let annotation = r"(?::| ->) (?:re\.Pattern|list|dict|tuple|Sequence|Itera\w+|Callable|Cell|Grid|ValueError|str|int|float|bool)";
    let annotation = format!(r"{annotation}(?:\[[\w\[\]., ]+\])?(?: \| None)?( =|[,):\n])");
    let annotation = Regex::new(&annotation).expect("a fixed pattern");
    let folded = Regex::new(r"(def \w+\()\n    (.*)\n\)").expect("a fixed pattern");
    let definition = |(place, text): (usize, &str)| {
        let found = name.captures(text)?;
        let name = found.get(1).or(found.get(2))?.as_str().to_owned();
        let text = annotation.replace_all(text.trim(), "$1");
        let text = folded.replace(&text, "$1$2)");
        let line = |line: &str| {
            if line.starts_with("def ") { line.replace(" = ", "=") } else { line.into() }
        };
        Some((place, name, text.lines().map(line).join("\n")))
    };
    helpers.split("\n\n").enumerate().filter_map(definition).collect()
}

fn mentions(code: &str, name: &str) -> bool {
    let is_part_of_name = |c: char| c.is_alphanumeric() || c == '_' || c == '.';
    code.match_indices(name).any(|(at, _)| {
        let after = &code[at + name.len()..];
        let used = after.starts_with('(') || name == "number" && after.starts_with(',');
        !code[..at].ends_with(is_part_of_name) && (used || name.to_uppercase() == name)
    })
}
