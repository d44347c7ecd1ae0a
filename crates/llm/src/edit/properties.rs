//! Seeded properties of the reply and patch parsers. `fuzz/` looks further for panics.

use harnesser_base::text::fenced;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{defines, read};
use crate::model::Reply;

const HEADER: &str = "def f():\n";

/// The lines of a file, all different, each with whether to remove it and what to add after it.
fn edits() -> impl Strategy<Value = Vec<(String, bool, Option<String>)>> {
    let line = || ("( {4}){1,3}", "[a-z*@`+é-][a-z *@`+é-]{0,6}");
    prop::collection::vec((line(), any::<bool>(), prop::option::of(line())), 1..12).prop_map(
        |all| {
            let numbered = all.into_iter().enumerate().map(|(number, (old, removed, added))| {
                let spell = |(indent, text), mark| format!("{indent}{mark}{number}{text};");
                (spell(old, 'o'), removed, added.map(|added| spell(added, 'n')))
            });
            numbered.collect()
        },
    )
}

/// The old file, the new one, and a patch with a chunk for each change.
fn files(edits: &[(String, bool, Option<String>)], margin: usize) -> (String, String, String) {
    let (mut old, mut new) = (HEADER.to_owned(), HEADER.to_owned());
    let mut patch = "*** Begin Patch\n*** Update File: harness.py\n".to_owned();
    for (line, removed, added) in edits {
        old += &format!("{line}\n");
        new.extend((!removed).then(|| format!("{line}\n")));
        new.extend(added.iter().map(|added| format!("{added}\n")));
        if *removed || added.is_some() {
            patch += &format!("@@\n{}{}\n", if *removed { '-' } else { ' ' }, &line[margin..]);
            patch.extend(added.iter().map(|added| format!("+{}\n", &added[margin..])));
        }
    }
    (old, new, patch)
}

fn rubble() -> impl Strategy<Value = String> {
    const PIECES: [&str; 18] = [
        "\n",
        "\n",
        "\r\n",
        "*** Begin Patch\n",
        "\n*** End Patch",
        "*** End of File",
        "@@",
        "+",
        "-",
        " ",
        "\t",
        "```",
        "python",
        "def f():",
        "    pass",
        "<think>",
        "</think>",
        "é",
    ];
    prop::collection::vec(prop::sample::select(&PIECES[..]), 0..40).prop_map(|it| it.concat())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(4), cases: 2000, ..Config::default() })]

    #[test]
    fn a_patch_gives_the_new_file_even_if_it_lost_its_margin(edits in edits(), lost: bool) {
        let (old, new, patch) = files(&edits, if lost { 4 } else { 0 });
        let result = read(&format!("So:\n{patch}*** End Patch\nDone."), Some(&old), &["f"]);
        prop_assert_eq!(result.ok().map(|edit| edit.code), (new != old).then_some(new));
    }

    #[test]
    fn one_bad_chunk_or_a_missing_end_refuses_the_whole_patch(edits in edits()) {
        let (old, _, patch) = files(&edits, 0);
        for ending in ["@@\n-absent\n*** End Patch", "absent\n*** End Patch", ""] {
            let reply = patch.clone() + ending;
            prop_assert!(read(&reply, Some(&old), &["f"]).is_err());
        }
    }

    #[test]
    fn a_fenced_file_comes_back_whole_after_any_thought(edits in edits(), thought in rubble()) {
        let (code, _, _) = files(&edits, 0);
        let thought = thought.replace("</think>", "");
        let reply = format!("<think>{thought}</think>Here:\n{}\nDone.", fenced(&code, "python"));
        let answer = Reply::uncounted("", reply).answer();
        prop_assert_eq!(read(&answer, None, &["f"]).map(|edit| edit.code), Ok(code));
    }

    #[test]
    fn rubble_gives_an_error_or_a_changed_file_with_its_function(reply in rubble()) {
        let old = "def f():\n    pass\n\n    pass\n";
        if let Ok(edit) = read(&Reply::uncounted("", reply).answer(), Some(old), &["f"]) {
            prop_assert!(defines(&edit.code, "f") && !(edit.is_patch && edit.code == old));
        }
    }
}
