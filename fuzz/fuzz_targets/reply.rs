//! Everything that reads a model's text. The input is a reply, or a file, `====` and a reply.
//!
//! The modules are included by path: they are private to the engine, and need none of the rest.
#![no_main]

#[path = "../../src/refine/patch.rs"]
mod patch;
#[path = "../../src/play/reading/mod.rs"]
mod reading;
#[path = "../../src/refine/reply.rs"]
mod reply;
#[path = "../../src/text.rs"]
#[expect(dead_code, reason = "only some of it reads replies")]
mod text;
#[path = "../../src/model/thought.rs"]
mod thought;
mod model {
    pub use crate::thought::strip as without_thought;
}

const CODE: &str = "def f(x):\n    if x:\n        return 1\n    return 0\n";

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (code, reply) = input.split_once("====\n").unwrap_or((CODE, input));
    let answer = thought::strip(reply);
    text::abridge(&answer, code.len() % 7, code.len() % 11);
    let (examples, accepts) = (code.lines().take(2).collect(), |it: &str| code.contains(it));
    reading::extract_action(reply, &reading::Notation::new(examples, code, &accepts));
    reply::labelled(&answer, "intent");

    let Ok(edit) = reply::read(&answer, Some(code), &["f"]) else { return };
    assert!(reply::defines(&edit.code, "f"));
    if edit.is_patch {
        // No line is lost unless the patch removes it, and a bad last chunk undoes the others.
        let removes = |line: &str| {
            let mut removed = answer.lines().filter_map(|it| it.trim_start().strip_prefix('-'));
            answer.contains("*** Add File:") || removed.any(|it| it.trim() == line.trim())
        };
        let stays = |line: &str| edit.code.split('\n').any(|it| it == line);
        assert!(code.lines().all(|line| stays(line) || removes(line)));
        let spoilt = answer.replace("*** End Patch", "@@\n-====\n*** End Patch");
        let outcome = reply::read(&spoilt, Some(code), &["f"]);
        assert!(code.contains("====") || !outcome.is_ok_and(|edit| edit.is_patch));
    }
});
