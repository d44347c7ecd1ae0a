//! Terms about the lines of text: labelled numbers, lists, and what has been played.

use itertools::{Itertools, iproduct};

use super::{Arguments, Language};
use crate::parser::{FieldKind, State, StateParser};
use crate::rule::{Expr, Pick, Value, call, ops};
use crate::statistics::spread;

const MAX_PAIRED: usize = 24;

/// What the text offers to compare with, by type.
#[derive(Default)]
struct Facts {
    numbers: Vec<Expr>,
    words: Vec<Expr>,
    lists: Vec<Expr>,
}

impl Facts {
    fn read(parser: &StateParser, arguments: &Arguments, states: &[State<'_>]) -> Self {
        let mut facts = Self::default();
        let side = parser.sides.as_ref().map(|_| Expr::Side);
        let keys = arguments.tokens.iter().take(3).cloned().chain(side.clone()).collect_vec();
        let other_side =
            side.map(|side| call!(TEXT, call!(MINUS, Expr::constant(1), call!(NUMBER, side))));
        for (line, form) in parser.lines.iter().enumerate() {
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
        for (line, form) in parser.lines.iter().enumerate() {
            let is_listing = |state: &State<'_>| {
                let matches = state.matches(line);
                matches.records.len() > matches.listing_start + 2
            };
            if spread(states, 40).any(is_listing) {
                let fields = form.fields.iter().positions(|kind| *kind != FieldKind::Tally).take(3);
                facts.lists.extend(fields.map(|field| Expr::Field {
                    line,
                    field,
                    pick: Pick::Listing,
                }));
            }
        }
        for list in &facts.lists {
            // In a list that never has a second item, a lookup could only say whether its index is 0.
            let is_long = |state: &State<'_>| list.value(state, &[]).list().len() > 1;
            let is_indexed = list.uses_move() || states.iter().any(is_long);
            let indices = arguments.indices.iter().filter(|_| is_indexed);
            let items = indices.map(|index| call!(ITEM, list, index));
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
    parser: &StateParser,
    arguments: &Arguments,
    language: Language,
    states: &[State<'_>],
) -> Vec<Expr> {
    let facts = Facts::read(parser, arguments, states);
    let mut terms = [&facts.numbers[..], &facts.words].concat();
    terms.extend(history(parser, arguments));
    terms.extend(numbers(arguments, &facts, language));
    terms.extend(tokens(arguments, &facts));
    if language == Language::Wide {
        terms.extend(cards(arguments, &facts, states));
    }
    terms
}

/// Whether the move's tokens have been printed before, and which kind of line came last.
fn history(parser: &StateParser, arguments: &Arguments) -> Vec<Expr> {
    let mut terms = Vec::new();
    let singles = arguments.tokens.iter().map(std::slice::from_ref);
    let runs = singles.take(3).chain([&arguments.tokens[..]]).filter(|run| !run.is_empty());
    for (tokens, (line, form)) in iproduct!(runs.dedup(), parser.lines.iter().enumerate()) {
        let starts = 0..(form.fields.len() + 1).saturating_sub(tokens.len());
        terms.extend(starts.map(|field| Expr::Logged { line, field, tokens: tokens.to_vec() }));
    }
    let recurring = parser.lines.iter().positions(|line| line.recurs).take(16).collect_vec();
    let pairs = recurring.iter().tuple_combinations();
    terms.extend(pairs.map(|(&a, &b)| call!(OVER, Expr::Recency(a), Expr::Recency(b))));
    terms
}

fn numbers(arguments: &Arguments, facts: &Facts, language: Language) -> Vec<Expr> {
    let mut own = arguments.numbers.iter().take(4).cloned().collect_vec();
    if own.len() > 1 {
        own.extend(arguments.numbers.iter().cloned().reduce(|sum, next| call!(PLUS, sum, next)));
    }
    own.extend(arguments.numbers.iter().skip(4).take(2).chain(&arguments.measures).cloned());
    own.extend(arguments.cells.iter().flat_map(|cell| [call!(ROW, cell), call!(COLUMN, cell)]));
    let looked_up = facts.numbers.iter().filter(|fact| fact.uses_move()).take(MAX_PAIRED);
    let pairs = iproduct!(&own, &facts.numbers).chain(looked_up.clone().tuple_combinations());
    let pairs = pairs.chain(counterparts(&facts.numbers));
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

/// The same fact about two things that the move names, such as the tops of two piles. These are
/// few, so they are compared however many other facts there are.
fn counterparts(facts: &[Expr]) -> impl Iterator<Item = (&Expr, &Expr)> {
    let blank = |part: &Expr| matches!(part, Expr::Argument(_)).then_some(Expr::Each);
    let looked_up = facts.iter().filter(|fact| fact.uses_move());
    let outlines = looked_up.map(|fact| (fact, fact.rewritten(&blank))).collect_vec();
    let pairs = outlines.iter().tuple_combinations().filter(|(a, b)| a.1 == b.1);
    pairs.map(|(a, b)| (a.0, b.0)).collect_vec().into_iter()
}

/// Membership and likeness.
fn tokens(arguments: &Arguments, facts: &Facts) -> Vec<Expr> {
    let own = arguments.tokens.iter().take(9);
    let among = iproduct!(own, &facts.lists).map(|(token, list)| call!(AMONG, token, list));
    among
        .chain(
            iproduct!(&arguments.lists, &facts.lists).map(|(own, list)| call!(WITHIN, own, list)),
        )
        .chain(iproduct!(&arguments.words, &facts.words).map(|(a, b)| call!(EQUAL, a, b)))
        .collect()
}

/// Comparisons of tokens that have two halves, as `10H` has a rank and a suit.
fn cards(arguments: &Arguments, facts: &Facts, states: &[State<'_>]) -> Vec<Expr> {
    let shows_cards = |fact: &&Expr| {
        let holds_card = |state: &State<'_>| match fact.value(state, &[]) {
            Value::List(items) => items.iter().any(is_card),
            token => is_card(&token),
        };
        !fact.uses_move() && spread(states, 40).filter(|state| holds_card(state)).count() >= 6
    };
    let shown = facts.words.iter().filter(shows_cards).take(MAX_PAIRED).collect_vec();
    let hands = facts.lists.iter().filter(shows_cards).collect_vec();
    // A move may pick a card by its place in the hand, or by the number printed beside it.
    let is_picked = |word: &&Expr| match word {
        Expr::Field { line, field, pick: Pick::Keyed(..) } if word.uses_move() => {
            hands.contains(&&Expr::Field { line: *line, field: *field, pick: Pick::Listing })
        }
        _ => word.uses_move() && word.parts().iter().any(|it| hands.contains(it)),
    };
    let played = arguments.words.iter().chain(facts.words.iter().filter(is_picked).take(8));

    let mut terms = Vec::new();
    for (half, halves) in [(&ops::HEAD, &ops::HEADS), (&ops::TAIL, &ops::TAILS)] {
        let of = |token: &Expr| Expr::Call(half, vec![token.clone()]);
        terms.extend(played.clone().map(of));
        for (a, b) in iproduct!(played.clone(), &shown) {
            let lead = call!(MINUS, call!(RANK, of(a)), call!(RANK, of(b)));
            terms.extend([call!(EQUAL, of(a), of(b)), call!(ABS, lead), lead]);
        }
        for hand in &hands {
            let held = Expr::Call(halves, vec![(*hand).clone()]);
            let suits = spread(states, 40).flat_map(|state| held.value(state, &[]).list().to_vec());
            let suits = suits.unique().sorted().collect_vec();
            let few = suits.iter().filter(|_| suits.len() <= 6);
            terms.extend(few.map(|suit| call!(AMONG, Expr::Constant(suit.clone()), held)));
        }
        for (card, hand) in iproduct!(&shown, &hands) {
            terms.push(call!(AMONG, of(card), Expr::Call(halves, vec![(*hand).clone()])));
        }
    }
    terms
}

fn is_card(token: &Value) -> bool {
    let text = token.symbol().as_str();
    let is_word = text.chars().all(char::is_alphabetic) && text.len() != 2;
    !is_word && text.chars().count() > 1 && text.parse::<i64>().is_err()
}
