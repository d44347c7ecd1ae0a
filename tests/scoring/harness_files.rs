//! Reading harness files and calling their functions.

use harnesser_sandbox::{Code, read_harness};

use crate::{SANDBOX, TICTACTOE, altered};

const BOARD: &str = " O | 1 | X \n 3 | O | X \n X | O | 8 \n";

#[test]
fn files_are_read_as_people_save_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("harness.py");
    let utf16 = format!("\u{feff}{TICTACTOE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        format!("\u{feff}{}", TICTACTOE.replace('\n', "\r\n")).into_bytes(),
        format!("\n```python\n{TICTACTOE}```\nHope this helps!\n").into_bytes(),
        format!("```\n{TICTACTOE}").into_bytes(),
        utf16,
    ] {
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(read_harness(&path).unwrap().trim(), TICTACTOE.trim());
    }
    std::fs::write(&path, [0xc3, 0x28]).unwrap();
    assert!(read_harness(&path).unwrap_err().to_string().contains("not UTF-8"));
    let missing = read_harness(&folder.path().join("missing.py")).unwrap_err();
    assert!(missing.to_string().contains("missing.py"));
}

#[test]
fn a_loaded_harness_answers_and_a_seed_fixes_its_proposal() {
    let mut harness = SANDBOX.load(Code::trusted(TICTACTOE)).unwrap();
    assert_eq!(harness.legal_actions(BOARD).unwrap(), ["[1]", "[3]", "[8]"]);
    assert!(harness.is_legal_action(BOARD, "[3]").unwrap());
    assert!(!harness.is_legal_action(BOARD, "[4]").unwrap());
    let mut proposals =
        || (0..20).map(|seed| harness.propose_action(BOARD, seed).unwrap()).collect::<Vec<_>>();
    let first = proposals();
    assert_eq!(first, proposals());
    assert!(first.iter().any(|action| *action != first[0]));
}

#[test]
fn boards_arrive_whole_whether_they_grow_or_not() {
    let mut harness =
        SANDBOX.load(Code::trusted(&altered("propose_action = lambda board: board"))).unwrap();
    let unrelated = (0..40).map(|number| format!("{number}♞"));
    let growing = ["", "é", "é\r\n\0", "é\r\n\0♞\"", "é", "1♞ more", ""].map(String::from);
    for board in unrelated.chain(growing) {
        assert_eq!(harness.propose_action(&board, 0).unwrap(), board);
    }
}

#[test]
fn the_standard_library_imports_and_hashes_repeat() {
    let code = altered(
        "import bisect, copy, dataclasses, decimal, fractions, hashlib, heapq, unicodedata, zlib\n\
         @dataclasses.dataclass\nclass Cell:\n    row: 'int'\n\
         propose_action = lambda board: str(hash(board))\n\
         if __name__ == '__main__': raise SystemExit",
    );
    let other = harnesser_sandbox::Sandbox::new(&harnesser_base::interpreter::find(None).unwrap());
    let hashes = [&*SANDBOX, &other.unwrap()].map(|sandbox| {
        sandbox.load(Code::trusted(&code)).unwrap().propose_action("board", 0).unwrap()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn code_that_does_not_load_says_why() {
    for (code, why) in [
        ("\ndef broken(:", "line 2"),
        ("def propose_action(board): pass", "no function is_legal_action"),
        ("import not_a_module", "ModuleNotFoundError"),
        ("\0", "null bytes"),
    ] {
        let error = SANDBOX.load(Code::trusted(code)).err().unwrap().to_string();
        assert!(error.contains(why), "{error}");
    }
}
