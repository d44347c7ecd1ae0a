//! Terms about the lines of text: labelled numbers, lists, and what has been played.

use itertools::{Itertools, iproduct};

use super::{Arguments, Language};
use crate::induce::reading::{FieldKind, Reading, State};
use crate::induce::rule::{Expr, Pick, call};

use crate::induce::statistics::spread;

const MAX_PAIRED: usize = 24;

/// What the text offers to compare with, by type.
#[derive(Default)]
struct Facts {
    numbers: Vec<Expr>,
    words: Vec<Expr>,
    lists: Vec<Expr>,
}

impl Facts {
    fn read(reading: &Reading, arguments: &Arguments, states: &[State<'_>]) -> Self {
        let mut facts = Self::default();
        let side = reading.sides.as_ref().map(|_| Expr::Side);
        let keys = arguments.tokens.iter().take(3).cloned().chain(side.clone()).collect_vec();
        let other_side =
            side.map(|side| call!(TEXT, call!(MINUS, Expr::constant(1), call!(NUMBER, side))));
        for (line, form) in reading.lines.iter().enumerate() {
            let mut picks = vec![Pick::Last];
            let repeats = spread(states, 40).any(|state| state.matches(line).records.len() > 1);
            if repeats && form.fields.len() > 1 {
                let keys = keys.iter().chain(&other_side);
                picks.extend(keys.map(|key| Pick::Keyed(0, Box::new(key.clone()))));
            }
            for ((field, kind), pick) in iproduct!(form.fields.iter().enumerate(), picks) {
                if field == 0 && pick != Pick::Last {
                    continue;
                }
                let fact = Expr::Field { line, field, pick };
                match kind {
                    FieldKind::Number => facts.numbers.push(call!(NUMBER, fact)),
                    FieldKind::Tally => facts.numbers.push(fact),
                    FieldKind::Word => facts.words.push(fact),
                    FieldKind::List => facts.lists.push(fact),
                }
            }
        }
        for list in &facts.lists {
            let items = arguments.indices.iter().map(|index| call!(ITEM, list, index));
            let labelled = arguments.tokens.iter().take(1).map(|label| call!(AFTER, list, label));
            for item in items.chain(labelled).chain([call!(LAST_ITEM, list)]) {
                facts.numbers.push(call!(NUMBER, item));
                facts.words.push(item);
            }
            facts.numbers.extend([call!(LENGTH, list), call!(TOTAL, list)]);
        }
        facts
    }
}

pub fn terms(
    reading: &Reading,
    arguments: &Arguments,
    language: Language,
    states: &[State<'_>],
) -> Vec<Expr> {
    let facts = Facts::read(reading, arguments, states);
    let mut terms = [&facts.numbers[..], &facts.words].concat();
    terms.extend(history(reading, arguments));
    terms.extend(numbers(arguments, &facts, language));
    terms.extend(tokens(arguments, &facts, language));
    terms
}

/// Whether the move's tokens have been printed before, and which kind of line came last.
fn history(reading: &Reading, arguments: &Arguments) -> Vec<Expr> {
    let mut terms = Vec::new();
    let singles = arguments.tokens.iter().map(std::slice::from_ref);
    let runs = singles.take(3).chain([&arguments.tokens[..]]).filter(|run| !run.is_empty());
    for (tokens, (line, form)) in iproduct!(runs.dedup(), reading.lines.iter().enumerate()) {
        let starts = 0..(form.fields.len() + 1).saturating_sub(tokens.len());
        terms.extend(starts.map(|field| Expr::Logged { line, field, tokens: tokens.to_vec() }));
    }
    let recurring = reading.lines.iter().positions(|line| line.recurs).take(16).collect_vec();
    let pairs = recurring.iter().tuple_combinations();
    terms.extend(pairs.map(|(&a, &b)| call!(OVER, Expr::Recency(a), Expr::Recency(b))));
    terms
}

fn numbers(arguments: &Arguments, facts: &Facts, language: Language) -> Vec<Expr> {
    let mut own = arguments.numbers.iter().take(4).cloned().collect_vec();
    if own.len() > 1 {
        own.extend(arguments.numbers.iter().cloned().reduce(|sum, next| call!(PLUS, sum, next)));
    }
    own.extend(arguments.cells.iter().flat_map(|cell| [call!(ROW, cell), call!(COLUMN, cell)]));
    let looked_up = facts.numbers.iter().filter(|fact| fact.uses_move()).take(MAX_PAIRED);
    let pairs = iproduct!(&own, &facts.numbers).chain(looked_up.clone().tuple_combinations());
    let mut terms = Vec::new();
    for (a, b) in pairs {
        terms.extend([call!(AT_MOST, a, b), call!(AT_MOST, b, a), call!(EQUAL, a, b)]);
    }
    if language == Language::Wide {
        for (a, b) in iproduct!(&own, &facts.numbers) {
            terms.extend([call!(MINUS, a, b), call!(PLUS, a, b), call!(DIVIDES, a, b)]);
            terms
                .extend([call!(AT_MOST, a, call!(DOUBLE, b)), call!(AT_MOST, call!(DOUBLE, a), b)]);
        }
        let fixed = facts.numbers.iter().filter(|fact| fact.cost() <= 3).take(MAX_PAIRED);
        let pairs = fixed.clone().tuple_combinations().chain(iproduct!(looked_up, fixed));
        terms.extend(pairs.flat_map(|(a, b)| [call!(AT_MOST, a, b), call!(AT_MOST, b, a)]));
    }
    terms
}

/// Membership and likeness. A token such as `10H` is taken as a stem and an ending.
fn tokens(arguments: &Arguments, facts: &Facts, language: Language) -> Vec<Expr> {
    let mut terms = Vec::new();
    let (picked, shown): (Vec<_>, Vec<_>) = facts.words.iter().partition(|word| word.uses_move());
    let own = arguments.tokens.iter().take(4).collect_vec();
    terms.extend(iproduct!(&own, &facts.lists).map(|(token, list)| call!(AMONG, *token, list)));
    terms.extend(iproduct!(&arguments.words, &facts.words).map(|(a, b)| call!(EQUAL, a, b)));
    if language == Language::Wide {
        let played = arguments.words.iter().chain(picked.into_iter().take(8));
        for (a, b) in iproduct!(played, shown.iter().copied().take(MAX_PAIRED)) {
            terms.push(call!(EQUAL, call!(ENDING, a), call!(ENDING, b)));
            terms.push(call!(EQUAL, call!(STEM, a), call!(STEM, b)));
        }
        let lists = facts.lists.iter().filter(|list| !list.uses_move());
        for (word, list) in iproduct!(shown.into_iter().take(MAX_PAIRED), lists) {
            terms.push(call!(AMONG, call!(ENDING, word), call!(ENDINGS, list)));
            terms.push(call!(AMONG, call!(STEM, word), call!(STEMS, list)));
        }
        terms.extend(
            arguments.words.iter().flat_map(|word| [call!(STEM, word), call!(ENDING, word)]),
        );
    }
    terms
}
