//! Everything that reads a model's text. The input is a reply, or a file, `====` and a reply.
#![no_main]

use harnesser_base::text;
use harnesser_llm::model::without_thought;
use harnesser_llm::{edit, reading};

const CODE: &str = "def f(x):\n    if x:\n        return 1\n    return 0\n";

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (code, reply) = input.split_once("====\n").unwrap_or((CODE, input));
    let answer = without_thought(reply);
    text::abridge(&answer, code.len() % 7, code.len() % 11);
    let (examples, accepts) = (code.lines().take(2).collect(), |it: &str| code.contains(it));
    reading::extract_action(reply, &reading::Notation::new(examples, code, &accepts));
    edit::labelled(&answer, "intent");

    let Ok(edit) = edit::read(&answer, Some(code), &["f"]) else { return };
    assert!(edit::defines(&edit.code, "f"));
    if edit.is_patch {
        // No line is lost unless the patch removes it, and a bad last chunk undoes the others.
        let removes = |line: &str| {
            let mut removed = answer.lines().filter_map(|it| it.trim_start().strip_prefix('-'));
            answer.contains("*** Add File:") || removed.any(|it| it.trim() == line.trim())
        };
        let stays = |line: &str| edit.code.split('\n').any(|it| it == line);
        assert!(code.lines().all(|line| stays(line) || removes(line)));
        let spoilt = answer.replace("*** End Patch", "@@\n-====\n*** End Patch");
        let outcome = edit::read(&spoilt, Some(code), &["f"]);
        assert!(code.contains("====") || !outcome.is_ok_and(|edit| edit.is_patch));
    }
});
