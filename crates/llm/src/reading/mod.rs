//! Which move a reply makes, if it makes one.

mod declared;
mod notation;
mod prose;

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

pub use self::notation::Notation;
use self::prose::Force;
use crate::model::without_thought;

/// Only so much of a reply's end is read.
const MOST_BYTES: usize = 32 << 10;

static RETRACTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"(?im)(?:^|[.!?…]\s+)(?:wait\b|actually,)",
        r"|\b(?:(?:no|but|oh|hmm),? wait|on second thought|scratch that)",
    ))
    .expect("a fixed pattern")
});
/// LaTeX's spaces and display brackets, and an abbreviation whose dots end no sentence.
const PLAINER: [(&str, &str); 6] =
    [(r"\,", " "), (r"\;", " "), (r"\ ", " "), (r"\[", "["), (r"\]", "]"), ("e.g.", "for example")];

/// The last move that `reply` declares or, if it declares none, the one that its prose makes.
/// It need not be legal.
pub fn extract_action(reply: &str, notation: &Notation<'_>) -> Option<String> {
    // An action with several brackets, or several lines, must not be taken apart.
    let whole = reply.trim();
    if notation.has_form(whole) && (notation.accepts)(whole) {
        return Some(whole.to_owned());
    }
    let reply = without_thought(reply);
    let reply = &reply[reply.ceil_char_boundary(reply.len().saturating_sub(MOST_BYTES))..];
    let reply = &PLAINER.iter().fold(reply.to_owned(), |text, (old, new)| text.replace(old, new));
    let retracted = RETRACTION.find_iter(reply).last().map_or(0, |found| found.end());
    let declared = declared::moves(reply, notation).into_iter().filter(|it| it.0 > retracted);
    let declared = declared.sorted().collect_vec();
    let made = prose::moves(&reply[retracted..], notation).into_iter().max();
    match (declared.last(), made) {
        // Several labels that disagree are a weighing of moves, if prose then settles on one.
        (Some(last), Some((Force::Committed, end, action)))
            if retracted + end > last.0 && !declared.iter().map(|it| &it.1).all_equal() =>
        {
            Some(action)
        }
        (Some(last), _) => Some(last.1.clone()),
        (None, made) => made.map(|it| it.2),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The checker finds a legal move anywhere in an action that has brackets, as many games do.
    fn read(reply: &str, legal: &[&str]) -> Option<String> {
        let is_in =
            |it: &&str, action: &str| action == *it || it.starts_with('[') && action.contains(it);
        let accepts = |action: &str| legal.iter().any(|it| is_in(it, action));
        extract_action(reply, &Notation::new(legal.to_vec(), "\n[GAME] Go.", &accepts))
    }

    const CELLS: &[&str] = &["[0]", "[1]", "[2]", "[3]", "[5]", "[7]", "[8]"];

    #[test]
    fn a_declared_move_wins_legal_or_not() {
        for reply in [
            r#"[2] is weak. {"move": 4}"#,
            "```json\n{\n  \"why\": \"I play [2]\",\n  \"Action\": \"[4]\"\n}\n```",
            "{'move': 4}",
            "<reasoning>try <answer>1</answer></reasoning><answer>4</answer>",
            "**Move: 4**",
            "**Move:** [4], which beats [3].",
            "Final Answer: 4\nThen I play [1].",
            "Move:\n4",
            "Move: [4]\n\nNext move: [8] if it is free",
            "Move: [4]\nNow I just wait.",
            r#"{"why": "Hmm, wait, I play [0] and lose.", "best_move": 4}"#,
            r"my move is \[4\]",
            "Move: 4 (the centre)",
            "[3] is taken, so my move is 4.",
            "Move: [1]\nWait, that loses.\nMove: [4]",
            r"So $\boxed{4}$",
            r"\boxed{\text{[4]}}",
            "<move>[4]</move> and not [5]",
        ] {
            assert_eq!(read(reply, CELLS).as_deref(), Some("[4]"), "{reply}");
        }
    }

    #[test]
    fn prose_makes_a_move_by_saying_so_or_by_ending_on_it() {
        for reply in [
            "7",
            "The corner is open.\n\n7",
            "I play 7.",
            "Not [1]. I play [7]",
            "Not [1] but [7]",
            "I'll take [7]. This sets up a win at [8].",
            "I'll take [7], blocking [8].",
            "I play [7]. Then I will play [8].",
            "I choose [7]. On my next turn I'll take [0].",
            "I think [7] is the best move.",
            "The best move is [7], because [1] loses.",
            "If my move is [0], they win. So I play [7].",
            "Move: [1]\n\nActually, that is taken. I'll play [7] instead.",
            "Move: [0] - loses\nMove: [1] - also loses\n\nSo I play [7].",
            "I must answer like <move>0</move>. I play [7].",
            "Ich spiele [7].",
            "One possible move is [3], but I choose [7]",
            "To stop the opponent, I'll take [7], since [1] would lose.",
            "I nearly played [3], but no: [7]. Over to you, [Player 1]",
            "The corner, [7], of course.",
            "The best cell is **[7]**.",
            "I'll go with **7**",
            "Available moves: [0], [1], [7]\n[7]",
            "[7]\nIt blocks the row, which [1] does not.",
            "<think>I play [1]</think>[7]",
        ] {
            assert_eq!(read(reply, CELLS).as_deref(), Some("[7]"), "{reply}");
        }
    }

    #[test]
    fn a_number_in_prose_or_a_mention_is_no_move() {
        for reply in [
            "",
            "I have 3 options, hmm.",
            "I think 3 is best here",
            "The number of options is **3**.",
            "Answer: 3 cells are open",
            "Not [0], because then they win. I'll take the bottom right.",
            "I won't play [0].",
            "If I play [0], they win.",
            "Should I play [3]?",
            "Maybe [1], but then",
            "[2] is weak.",
            "It would be a mistake to play [1].",
            "X threatens to win at [2].",
            "Option 1: [0]\nOption 2: [1]",
            "Write a cell, e.g. '[3]'.",
            "Here's my move:\n\n1. Look at the board.",
            "My opponent played [5].",
            "Your last move: [5]",
            "Available moves: [0], [1], [2]",
            "Either [1] or [2]",
            "Move: [1] or [2]",
            "- [0]\n- [1]\n- [2]",
            "I play [1]. No, wait, that loses.",
            "The board:\n0 | 1 | 2\n3 | 4 | 5",
            "0\n1\n2",
            r#"{"move": null}"#,
            "<think>[1]",
            "[GAME]",
        ] {
            assert_eq!(read(reply, CELLS), None, "{reply}");
        }
    }

    #[test]
    fn a_move_comes_in_the_games_own_notation() {
        for (reply, legal, expected) in [
            ("<move>2, 3</move> and not [4, 5]", "[0, 0]", Some("[2, 3]")),
            (r#"{"move": [2, 3]}"#, "[2 3]", Some("[2 3]")),
            (r"So \boxed{e2e4}", "[a2a3]", Some("[e2e4]")),
            ("Not `take 1` but `take 2`", "take 3", Some("take 2")),
            ("I take 3.", "take 3", Some("take 3")),
            ("I have 3", "take 3", None),
            ("take 9", "take 3", Some("take 9")),
            ("Let me go down.", "[down]", Some("[down]")),
            ("I fold.", "[fold]", Some("[fold]")),
            ("I give up", "[up]", None),
            ("I'll [bet], hoping for a [call].", "[bet]", Some("[bet]")),
            ("Action: none", "[bet]", None),
            ("I play [0, 2]", "[0 2]", Some("[0, 2]")),
            ("I agree.", "[up]", None),
            ("I play [put {(0,1): [F0]}] here", "[put {(2,2): [W0]}]", Some("[put {(0,1): [F0]}]")),
            ("Hm. <answer>5</answer>", "<answer>2</answer>", Some("<answer>5</answer>")),
            ("Move: 5", r"\boxed{2}", Some(r"\boxed{5}")),
            (r#"Hm: {"move": 5}"#, r#"{"move": 2}"#, Some(r#"{"move": 5}"#)),
            ("Action: f(1, 2)", "f(0, 0)", Some("f(1, 2)")),
        ] {
            assert_eq!(read(reply, &[legal]).as_deref(), expected, "{reply}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(0), ..Default::default() })]

        #[test]
        fn any_prose_leaves_a_closing_declaration_standing(
            prose in r#"([\[\]{}*`"é♟:,.\n 0-9]|I play |Move: |\[[0-9]\]|not ){0,30}"#
        ) {
            read(&prose, CELLS);
            prop_assert_eq!(read(&format!("{prose}\n<move>7</move>"), CELLS), Some("[7]".into()));
        }
    }
}
