//! The names that a harness gives to things, taken from the game's own words where it has them.

use std::sync::Arc;

use harnesser_grammar::stem;
use itertools::Itertools;

use super::source::is_reserved;
use crate::parser::{Argument, StateParser};
use crate::rule::{Expr, MoveTest, Rule};

#[derive(Clone)]
pub struct Names<'a> {
    pub parser: &'a StateParser,
    pub rules: &'a [Rule],
    /// The tests on other moves, in the order in which they are numbered.
    pub move_tests: Vec<Arc<MoveTest>>,
    /// What the mover's side is called.
    pub side: &'static str,
    /// The arguments that follow a move's own.
    pub extras: &'a [&'static str],
    /// Where words are for a player, each argument as they wrote it.
    pub spoken: Option<Vec<String>>,
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = String> {
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|it| it.len() > 1).map(str::to_lowercase)
}

fn collect_move_tests(expr: &Expr, found: &mut Vec<Arc<MoveTest>>) {
    if let Expr::AnyMove(any) = expr
        && !found.contains(any)
    {
        collect_move_tests(&any.test, found);
        found.push(any.clone());
    }
    expr.parts().iter().for_each(|part| collect_move_tests(part, found));
}

impl<'a> Names<'a> {
    pub fn new(parser: &'a StateParser, rules: &'a [Rule]) -> Self {
        let mut move_tests = Vec::new();
        rules
            .iter()
            .flat_map(Rule::conditions)
            .for_each(|it| collect_move_tests(it, &mut move_tests));
        Self { parser, rules, move_tests, side: "side_of(board)", extras: &[], spoken: None }
    }

    /// The kinds of move that the harness knows: those ever legal, or all if none has a rule.
    pub fn kinds(&self) -> Vec<usize> {
        let all = 0..self.parser.space.shapes.len();
        let ruled = all.clone().filter(|&kind| !self.rules[kind].cases.is_empty()).collect_vec();
        if ruled.is_empty() { all.collect() } else { ruled }
    }

    /// What tells one kind's names from another's, if there are several: its verb, or a number.
    pub fn suffix(&self, kind: usize) -> String {
        let keywords =
            |kind: usize| self.parser.space.shapes[kind].slots.iter().filter_map(|it| it.keyword());
        let kinds = self.kinds();
        let verb = |kind: usize| {
            let own =
                keywords(kind).find(|word| !kinds.iter().all(|&it| keywords(it).contains(word)));
            words(own.unwrap_or_default()).join("_")
        };
        match verb(kind) {
            _ if kinds.len() == 1 => String::new(),
            own if !own.is_empty() && kinds.iter().filter(|&&it| verb(it) == own).count() == 1 => {
                format!("_{own}")
            }
            _ => format!("_{}", kind + 1),
        }
    }

    pub fn action(&self, kind: usize) -> String {
        format!("ACTION{}", self.suffix(kind).to_uppercase())
    }

    pub fn arguments(&self, kind: usize) -> Vec<String> {
        let slot = |at: usize| &self.parser.space.shapes[kind].slots[at];
        let noun = |argument: &Argument| match *argument {
            Argument::Name(at) => {
                let names = slot(at).range().map(|value| slot(at).spell(value));
                let family = |name: String| {
                    if stem(&name) == name { String::new() } else { words(stem(&name)).join("_") }
                };
                let family = names.map(family).all_equal_value().ok();
                family.filter(|it| it.len() > 2 && !is_reserved(it)).unwrap_or("name".into())
            }
            Argument::Square { row: None, .. } => "top_cell".into(),
            Argument::Step { .. } => "step".into(),
            Argument::Number(_) => "n".into(),
            Argument::Word(_) => "word".into(),
            Argument::Decimal(at) => match slot(at).numeral.unit() {
                10 => "tenths".into(),
                100 => "hundredths".into(),
                _ => "thousandths".into(),
            },
            Argument::Numbers(_) => "amounts".into(),
            Argument::Words(_) => "words".into(),
            _ => "cell".into(),
        };
        let nouns = self.parser.kinds[kind].iter().map(noun).collect_vec();
        let name = |(at, noun): (usize, &String)| {
            let alike = |others: &[String]| others.iter().filter(|it| *it == noun).count();
            match (&**noun, alike(&nouns), alike(&nouns[..at])) {
                (noun, 1, _) => noun.to_owned(),
                ("cell", 2, place) => ["source", "target"][place].to_owned(),
                (noun, _, place) => format!("{noun}{}", place + 1),
            }
        };
        nouns.iter().enumerate().map(name).collect()
    }

    /// The constant that stands for a relation, named after its first words.
    pub fn relation(&self, relation: usize) -> String {
        let stem = |relation: usize| {
            let name =
                words(&self.parser.relations[relation].title).take(3).join("_").to_uppercase();
            if name.is_empty() || is_reserved(&name) {
                format!("FACT_{name}").trim_end_matches('_').into()
            } else {
                name
            }
        };
        match (0..relation).filter(|&other| stem(other) == stem(relation)).count() {
            0 => stem(relation),
            earlier => format!("{}_{}", stem(relation), earlier + 1),
        }
    }

    pub fn move_test(&self, test: &MoveTest) -> usize {
        self.move_tests.iter().position(|known| known.key == test.key).expect("collected first") + 1
    }

    pub fn is_whole_rule(&self, any: &MoveTest) -> bool {
        self.rules[any.kind].as_expr() == any.test
    }

    /// The kind of move that has no arguments of its own.
    pub fn nameless(&self) -> usize {
        self.parser.space.shapes.len()
    }
}
