//! Dropping the thought that some models write into their replies.

const TAGS: [(&str, &str); 4] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<reasoning>", "</reasoning>"),
];

/// `reply` without tagged thought. Thought that is never closed runs to the end, and a closing tag
/// on its own ends thought that began in the server's template.
pub fn strip(reply: &str) -> String {
    let (mut kept, mut rest, mut in_code) = (String::new(), reply, false);
    while let Some(next) = rest.chars().next() {
        let opened = TAGS.iter().find(|(opening, _)| rest.starts_with(opening));
        let after_closing = TAGS.iter().find_map(|(_, closing)| rest.strip_prefix(closing));
        // A tag in code is text, unless it starts its line: thought may have left a fence open.
        if let Some((_, closing)) = opened.filter(|_| !in_code) {
            rest = rest.split_once(closing).map_or("", |(_, after)| after);
        } else if let Some(after) = after_closing.filter(|_| !in_code || kept.ends_with('\n')) {
            (kept, rest, in_code) = (String::new(), after, false);
        } else if rest.starts_with("```") {
            let after = rest.trim_start_matches('`');
            in_code ^= kept.trim_end_matches(' ').chars().next_back().is_none_or(|c| c == '\n');
            kept.push_str(&rest[..rest.len() - after.len()]);
            rest = after;
        } else {
            kept.push(next);
            rest = &rest[next.len_utf8()..];
        }
    }
    kept.trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thought_goes_however_it_is_marked() {
        for (reply, answer) in [
            ("<think>[1]?</think>\n[2]", "[2]"),
            ("<thought>[1]</thought>[2] <thinking>[3]</thinking>", "[2]"),
            ("[1], perhaps.</think>[2]", "[2]"),
            ("```python\ndraft\n</think>\n[2]", "[2]"),
            ("[2]<think>or\n```python\ndraft\n```", "[2]"),
            ("<think>\n```python\ndraft\n```", ""),
        ] {
            assert_eq!(strip(reply), answer, "{reply}");
        }
    }

    #[test]
    fn a_tag_in_code_is_text() {
        let code = "```python\nTAGS = '</think>', '<think>'\n```";
        assert_eq!(strip(&format!("<think>So.</think>{code}")), code);
    }
}
