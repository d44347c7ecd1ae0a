//! Every parser, on texts of its own sort and on damaged copies of them.

use harnesser_base::seed::{self, Rng};
use harnesser_grammar::ActionSpace;
use itertools::{Itertools, iproduct};
use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::assert_agreement;
use crate::evidence::{Position, Route};
use crate::parser::{PROPOSERS, Page, State, StateParser};
use crate::rule::{Expr, Pick, Query, Value, call};

/// In each, `@` stands for a colour and `%` for a digit. All give the colours of ann's and bob's hats.
const FACTS: [&str; 11] = [
    r#"{"people": [{"id": "ann", "hat": "@", "age": %}, {"id": "bob", "hat": "@", "age": %}]}"#,
    "State: {'ann': {'hat': '@', 'bag': ['@', %]},\n 'bob': {'hat': '@', 'bag': []}}",
    "people:\n- id: ann\n  hat: @\n- id: bob\n  hat: @\n  age: %\nday: %",
    "(:objects ann bob - person)\n(:init (hat ann @) (hat bob @) (age ann %) (calm))",
    "Facts:\nhat(ann, @), hat(bob, @), age(ann, %).",
    "<people>\n<p id=\"ann\" age='%'><hat>@</hat></p>\n<p id=\"bob\"><hat>@</hat><old/></p>\n</people>",
    "| who | hat | age |\n|---|---|---|\n| ann | @ | % |\n| bob | @ | % |",
    "who,hat,age\nann,@,%\nbob,@,%",
    "who   hat     age\nann   @   %\nbob   @   %",
    "Heute ist Tag %. Der Hut von ann ist @. Der Hut von bob ist @.",
    "\x1b[1mann\x1b[0m has the hat that \"\"\" \\ {0} calls \x1b[31m@\x1b[0m\r\nbob has the hat that \"\"\" \\ {0} calls @",
];

/// The same, as names with keys and values.
const RECORDS: [&str; 5] = [
    "day = %\n\n[[people]]\nname = \"ann\"\nhat = \"@\"\nage = %\n\n[[people]]\nname = \"bob\"\nhat = \"@\"",
    "[ann]\nage=%\nhat=@\n[bob]\nage=%\nhat=@",
    "12:0%:00 INFO seen: who=ann hat=@ age=%\n12:0%:30 INFO seen: who=bob age=% hat=@",
    "PEOPLE\n├── \x1b[1mann\x1b[0m  hat @  \x1b[3%m●well\x1b[0m  age %\n└── bob  hat @  age %\n├── cy  age %\n├── di  age %",
    "・「ann」のhatは@、ageは%、moodは良です。\n・「bob」のageは%、hatは@です。",
];

/// The same, as prose with pronouns, conjunctions and lists.
const PROSE: [&str; 7] = [
    "Guest a1 is % years old. It wears @ and is calm.\nGuest b2 wears @. It is % years old.",
    "Guest a1 is %, wears @ and knows b2, c3 and d%.\nGuest b2 knows a1 and c%, is % and wears @.",
    "a1 wears @, b2 wears @, and c3 is away. d4 is % years old.",
    "Guests:\n  a1: age %; wears @; knows b2\n  b2: knows a1, c%; wears @; age %",
    "La dama a1 tiene % años y lleva @. La dama b2 lleva @ y tiene % años.",
    "The guest a1 owns % figs, % yams and % peas. She wears @. The guest b2 wears @. She owns % figs.",
    "Room r1 holds a k1, a k2 and an o%. Guest a1 wears @. Guest b2 wears @. Room r2 holds a k%.",
];

/// In each, `@` stands for a piece. Each is given with its height and width.
const BOARDS: [(&str, (i32, i32)); 8] = [
    ("@@@@@@\n@@@@@@\n\nWater: 3\nSeeds: 4\nCrops:", (2, 6)),
    ("Board:\n@ @ @\n@ @ @\nYour move", (2, 3)),
    ("Board:\n@, @, @\n@, @, @\n@, @, @", (3, 3)),
    ("Board:\n @ @ @\n  @[@]\n   @", (3, 3)),
    ("Board:\n\x1b[31m@\x1b[0m\x1b[1;44m@\x1b[m@@\n@@@@", (2, 4)),
    ("Now @2@/4/1@@1 w - 0", (3, 4)),
    (r#"{"board": [["@", "@", " "], ["@", "@", "@"]]}"#, (2, 3)),
    ("Pits:\n-@-@@-@-\n-@-@-@@-", (2, 3)),
];

const DAMAGE: [&str; 24] = [
    "(", ")", "[", "]", "{", "}", "\"", "'", ":", ",", "-", "- ", "#", "\n", "\n\n", "  ", "<",
    ">", "</p>", "|", "é", "灯", "\x1b[", "=",
];

fn position(text: &str) -> Position {
    let route = Route { seed: 0, actions: Vec::new() };
    Position { text: text.into(), player: 0, labels: Vec::new(), played: None, plain: true, route }
}

fn filled(form: &str, words: &[&str], rng: &mut Rng) -> Vec<Position> {
    let mut fill = |it: char| match it {
        '@' => (*words.choose(rng).unwrap()).to_owned(),
        '%' => rng.random_range(0..10).to_string(),
        _ => it.into(),
    };
    (0..40).map(|_| position(&form.chars().map(&mut fill).join(""))).collect()
}

fn with_damaged(positions: &[Position], rng: &mut Rng) -> Vec<Position> {
    let mut damaged = |it: &Position| {
        let mut text = it.text.to_string();
        for _ in 0..rng.random_range(1..5) {
            let start = text.floor_char_boundary(rng.random_range(0..=text.len()));
            let end = text.floor_char_boundary(start + rng.random_range(0..3));
            text.replace_range(start..end, DAMAGE.choose(rng).unwrap());
        }
        position(&text)
    };
    positions.iter().cycle().take(200).map(&mut damaged).chain(positions.iter().cloned()).collect()
}

#[test]
fn every_form_of_facts_is_read_and_read_alike_in_python() {
    let (rng, colours) = (&mut seed::rng(0, "facts", 0), ["red", "teal", "mauve", "jet", "tan"]);
    for form in FACTS.into_iter().chain(RECORDS).chain(PROSE) {
        let positions = filled(form, &colours, rng);
        let parser =
            &StateParser::new(&ActionSpace::default(), &positions.iter().collect_vec(), None, true);
        let queries = parser.relations.iter().enumerate().flat_map(|(relation, it)| {
            (0..it.fields.len()).map(move |field| Query {
                relation,
                keyed: 0,
                pick: Pick::All(field),
            })
        });
        let gives_the_hats = |query: Query| {
            positions.iter().all(|it| {
                let hats = it
                    .text
                    .split(|c: char| !c.is_ascii_alphabetic())
                    .map(|it| it.trim_start_matches('m'));
                let hats = hats.filter_map(|word| {
                    colours.iter().find(|it| it.trim_start_matches('m') == word)
                });
                let (hats, said) = (
                    hats.map(|it| Value::text(it)).collect_vec(),
                    query.answer(&State::new(parser, &it.text), &[]),
                );
                said.list() == [hats[0].clone(), hats[hats.len() - 1].clone()]
            })
        };
        assert!(queries.clone().any(gives_the_hats), "{form}");
        let terms = queries.map(|query| Expr::Query(query, Vec::new())).collect_vec();
        assert_agreement(parser, &positions, &terms, &with_damaged(&positions, rng));
    }
}

/// The rows of each relation in a text of `form` whose hats were never seen, and whose digits are 1.
fn read_afresh(form: &str) -> Vec<Vec<String>> {
    let positions = filled(form, &["red", "teal", "jet"], &mut seed::rng(0, "afresh", 0));
    let parser =
        &StateParser::new(&ActionSpace::default(), &positions.iter().collect_vec(), None, true);
    let text = form.replacen('@', "pink", 1).replace('@', "grey").replace('%', "1");
    let state = State::new(parser, &text.as_str().into());
    let written = |row: &Vec<Value>| {
        row.iter().map(|it| it.members().iter().map(Value::as_str).join("+")).join(" ")
    };
    (0..parser.relations.len()).map(|it| state.rows(it).iter().map(written).collect()).collect()
}

#[test]
fn a_record_keeps_each_value_with_its_name() {
    for form in RECORDS {
        assert!(read_afresh(form).iter().any(|rows| rows == &["ann pink", "bob grey"]), "{form}");
    }
}

#[test]
fn a_clause_keeps_each_value_with_its_subject() {
    let hats = PROSE.map(|form| (form, &["a1 pink", "b2 grey"][..]));
    let others = [
        (PROSE[1], &["a1 b2+c3+d1", "b2 a1+c1"][..]),
        (PROSE[5], &["a1 1", "b2 1"]),
        (PROSE[6], &["r1 k1+k2+o1", "r2 k1"]),
    ];
    for (form, wanted) in hats.into_iter().chain(others) {
        let relations = read_afresh(form);
        assert!(relations.iter().any(|rows| rows == wanted), "{form}: {relations:?}");
    }
}

#[test]
fn damaged_prose_can_be_mined() {
    let rng = &mut seed::rng(0, "mining", 0);
    for form in PROSE {
        let damaged = with_damaged(&filled(form, &["red", "teal"], rng), rng);
        let rows = damaged
            .chunks(60)
            .map(|it| crate::read_every_way(&it.iter().map(|it| &*it.text).collect_vec()));
        assert!(rows.min() > Some(0), "{form}");
    }
}

#[test]
fn a_field_that_is_seldom_filled_is_read_with_a_word_that_it_never_had() {
    let line = |(turn, word): (usize, &str)| position(&format!("Turn {turn} has bonus {word} now"));
    let words = ["fig", "yam"].into_iter().chain(["nil"; 40]);
    let positions = words.enumerate().map(line).collect_vec();
    let parser =
        &StateParser::new(&ActionSpace::default(), &positions.iter().collect_vec(), None, false);
    let state = State::new(parser, &line((7, "pea")).text);
    let rows = (0..parser.relations.len()).flat_map(|it| state.rows(it).to_vec());
    assert!(rows.flatten().contains(&Value::text("pea")));
}

#[test]
fn every_form_of_board_is_read_and_read_alike_in_python() {
    let rng = &mut seed::rng(0, "boards", 0);
    for (form, size) in BOARDS {
        let positions = filled(
            form,
            if form.starts_with("Pits") { &["1", "2", "3"] } else { &["x", "o"] },
            rng,
        );
        let pages = positions.iter().map(|it| Page::new(&it.text)).collect_vec();
        let boards = PROPOSERS.iter().flat_map(|propose| propose(&pages.iter().collect_vec()));
        let parsers = boards.map(|it| {
            StateParser::new(
                &ActionSpace::default(),
                &positions.iter().collect_vec(),
                Some(it),
                false,
            )
        });
        let right = parsers
            .filter(|parser| State::new(parser, &positions[0].text).grid.size() == size)
            .collect_vec();
        assert!(!right.is_empty(), "{form}");
        for parser in right {
            assert_agreement(&parser, &positions, &[call!(NOW)], &positions);
        }
    }
}

#[test]
fn a_board_whose_size_changes_is_read_whole_and_without_its_caption() {
    let rng = &mut seed::rng(0, "sizes", 0);
    let sizes = iproduct!(3..7, 3..7).collect_vec();
    let drawn = sizes.iter().map(|&(height, width)| {
        let rows = vec![vec!["@"; width].join(" "); height].join("\n");
        filled(&format!("Here is the map:\n{rows}\n\nYour move"), &["x", "-"], rng).remove(0)
    });
    let positions = drawn.collect_vec();
    let pages = positions.iter().map(|it| Page::new(&it.text)).collect_vec();
    let board = PROPOSERS.iter().flat_map(|propose| propose(&pages.iter().collect_vec())).next();
    let parser =
        &StateParser::new(&ActionSpace::default(), &positions.iter().collect_vec(), board, false);
    for (position, (height, width)) in positions.iter().zip(sizes) {
        assert_eq!(State::new(parser, &position.text).grid.size(), (height as i32, width as i32));
    }
    assert_agreement(parser, &positions, &[call!(NOW)], &positions);
}

#[test]
fn data_that_nests_past_the_limit_gives_no_facts_and_no_overflow() {
    let deep = |open: &str, close: &str| {
        [open.repeat(20_000), "a: 1".into(), close.repeat(20_000)].concat()
    };
    let stairs = (0..2000).map(|depth| format!("{}k:", " ".repeat(depth))).join("\n");
    let positions = filled(FACTS[0], &["red", "tan"], &mut seed::rng(0, "nesting", 0));
    let parser =
        &StateParser::new(&ActionSpace::default(), &positions.iter().collect_vec(), None, true);
    let rows = |text: &str| State::new(parser, &text.into()).rows(0).len();
    assert_eq!(rows(&positions[0].text), 2);
    assert_eq!(rows(&format!("{}{}", &*positions[0].text, deep("[", "]"))), 0);
    crate::read_every_way(&[&deep("<a>", "</a>"), &stairs]);
}
