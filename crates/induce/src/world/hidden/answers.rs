//! Games that hide one winning move, and answer each guess with how it compares to that move.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::{Itertools, iproduct};

use crate::parser::{FieldKind, StateParser};
use crate::practice::Trajectory;
use crate::rule::{Expr, Value};
use crate::terms::{Enumerator, POLICIES, Sample};
use crate::world::Accuracy;

const FEWEST_GUESSES: usize = 40;

/// How the game's answers follow from a guess and the secret.
#[derive(Clone)]
pub struct Answers {
    /// The line that repeats each guess, and the fields that it takes up there.
    pub echo: (usize, Range<usize>),
    /// The line that answers it.
    pub line: usize,
    pub clues: Vec<Clue>,
}

/// One field of the answer.
#[derive(Clone)]
pub struct Clue {
    pub field: usize,
    /// Of the guess and the secret, each a list of tokens.
    pub comparison: Expr,
    /// What the field says for each value of the comparison.
    pub wording: BTreeMap<Value, Value>,
}

/// A wrong guess in an episode that ended with the right one.
struct Guess<'a> {
    /// The guess and the secret.
    arguments: [Value; 2],
    episode: &'a Trajectory<'a>,
    turn: usize,
}

impl Answers {
    pub fn learn(parser: &StateParser, episodes: &[Trajectory<'_>]) -> Option<Self> {
        let choices = episodes.iter().flat_map(|it| &it.plies).flat_map(|ply| &ply.choices);
        let guesses = Guess::all(episodes)?;
        if guesses.len() < FEWEST_GUESSES || !choices.map(|choice| choice.0.shape).all_equal() {
            return None;
        }
        let length = guesses[0].arguments[0].list().len();
        let fields = |line: usize| {
            let kinds = parser.relations[line].fields.iter();
            kinds.positions(|kind| matches!(kind, FieldKind::Number | FieldKind::Word))
        };
        let lines = (0..parser.relations.len())
            .filter(|&it| parser.relations[it].parser.pattern().is_some());
        let comparisons = &comparisons(parser);
        let clues = |line| {
            fields(line).filter_map(|it| Clue::learn(comparisons, &guesses, line, it)).collect_vec()
        };
        let (line, clues) = lines.clone().map(|it| (it, clues(it))).max_by_key(|it| it.1.len())?;
        let repeats_guess = |&(line, field): &(usize, usize)| {
            guesses.iter().all(|guess| {
                let said = guess.answer(line).and_then(|it| it.get(field..field + length));
                said == Some(guess.arguments[0].list())
            })
        };
        let (echo, first) = iproduct!([line].into_iter().chain(lines), 0..4).find(repeats_guess)?;
        (!clues.is_empty()).then_some(Self { echo: (echo, first..first + length), line, clues })
    }

    pub fn accuracy(&self, episodes: &[Trajectory<'_>]) -> Accuracy {
        let is_foreseen = |guess: &Guess<'_>| {
            self.clues.iter().all(|clue| {
                let value = clue.comparison.value(&guess.episode.plies[0].state, &guess.arguments);
                clue.wording.get(&value) == guess.answer(self.line).map(|it| &it[clue.field])
            })
        };
        Guess::all(episodes).iter().flatten().map(is_foreseen).collect()
    }
}

impl Clue {
    /// The first comparison that settles what the field says, if that varies.
    fn learn(
        comparisons: &[Expr],
        guesses: &[Guess<'_>],
        line: usize,
        field: usize,
    ) -> Option<Self> {
        comparisons.iter().cloned().find_map(|comparison| {
            let mut wording = BTreeMap::new();
            for guess in guesses {
                let value = comparison.value(&guess.episode.plies[0].state, &guess.arguments);
                let said = &guess.answer(line)?[field];
                if wording.entry(value).or_insert_with(|| said.clone()) != said {
                    return None;
                }
            }
            (!wording.values().all_equal()).then_some(Self { field, comparison, wording })
        })
    }
}

impl<'a> Guess<'a> {
    fn all(episodes: &'a [Trajectory<'a>]) -> Option<Vec<Self>> {
        let guesses = episodes.iter().filter(|it| it.is_won()).flat_map(|episode| {
            (1..episode.plies.len()).map(move |next| {
                let arguments =
                    [tokens(episode, next - 1)?, tokens(episode, episode.plies.len() - 1)?];
                Some(Self { arguments, episode, turn: next - 1 })
            })
        });
        guesses.collect()
    }

    /// The line of this kind that the guess brought forth.
    fn answer(&self, line: usize) -> Option<&[Value]> {
        let records = |turn: usize| self.episode.plies[turn].state.rows(line);
        records(self.turn + 1).get(records(self.turn).len()).map(Vec::as_slice)
    }
}

/// A move's numbers and words. A cell is its row and its column.
fn tokens(episode: &Trajectory<'_>, turn: usize) -> Option<Value> {
    let text = |number: i64| Value::text(&number.to_string());
    let tokens = |argument: &Value| match *argument {
        Value::Number(number) => Some(vec![text(number)]),
        Value::Cell((row, column)) => Some(vec![text(row.into()), text(column.into())]),
        Value::Symbol(word) => Some(vec![word.into()]),
        _ => None,
    };
    let all: Option<Vec<_>> = episode.plies[turn].choice()?.1.iter().map(tokens).collect();
    Some(all?.into_iter().flatten().collect())
}

fn comparisons(parser: &StateParser) -> Vec<Expr> {
    let mut terms = Enumerator::empty(parser, 0, Sample::default());
    terms.give("Guess", [Expr::Argument(0)]);
    terms.give("Secret", [Expr::Argument(1)]);
    terms.enumerate(POLICIES, &["secrets"]);
    terms.terms("Comparison")
}
