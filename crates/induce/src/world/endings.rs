//! Learning when a game is won or lost. The last board is never shown, so the effects supply it.

use harnesser_base::stop::Stop;
use itertools::Itertools;

use super::BoardModel;
use crate::learn::{Example, Examples};
use crate::parser::State;
use crate::rule::{Expr, Rule, Value, call};
use crate::terms::{Contents, Enumerator, POLICIES, Sample};

const MOST_CASES: usize = 4;
const FEWEST_ENDINGS: usize = 4;
const MOST_EXAMPLES: usize = 6_000;

/// The board after a move, as its mover sees it, and what came of it.
pub struct Aftermath<'a> {
    pub state: State<'a>,
    /// The cell that the move filled, and what it held before.
    pub arguments: Vec<Value>,
    /// If the game ended here: 1 for the mover's win, -1 for a loss and 0 for a draw.
    pub result: Option<i32>,
    /// Whether the rules leave the next player no move, and whether they would leave the mover none.
    pub is_stuck: bool,
    pub is_blocked: bool,
    /// How many moves had been made.
    pub length: usize,
}

#[derive(Clone)]
pub struct Endings {
    /// Tests on the board after a move, each with the mover's result.
    pub sudden: Vec<(Expr, i32)>,
    /// For the side that moved last, when nobody can move. Only its sign matters.
    pub standstill: Expr,
    /// The mover's result, if leaving itself without a move ends the game there and then.
    pub blocked: Option<i32>,
}

impl Endings {
    pub fn learn(world: &BoardModel, mut seen: Vec<&Aftermath<'_>>, stop: &Stop) -> Self {
        // A limit on moves ends a game whatever the board shows.
        let limit = turn_limit(seen.iter().filter(|it| it.result.is_some()).map(|it| it.length));
        seen.retain(|it| limit.is_none_or(|limit| it.length < limit) || it.is_stuck);

        let is_blocked = |it: &&Aftermath<'_>| it.is_blocked && !it.is_stuck;
        let results = seen.iter().copied().filter(is_blocked).map(|it| it.result).collect_vec();
        let blocked = results.iter().all_equal_value().ok().and_then(|result| *result);
        let blocked = blocked.filter(|_| results.len() >= FEWEST_ENDINGS);
        seen.retain(|it| blocked.is_none() || !is_blocked(it));

        let terms = seen.first().map(|Aftermath { state, .. }| {
            let (kind, is_told) = (state.parser.space.shapes.len(), world.text_grid.is_some());
            let mut terms =
                Enumerator::new(state.parser, kind, &Contents::default(), Sample::default());
            terms.give("Spot", [Expr::Argument(0)]);
            terms.give("Held", [Expr::Argument(1)]);
            terms.give("Written", world.symbols.iter().map(|symbol| Expr::constant(*symbol)));
            terms.give("Named", state.grid.cells().map(Expr::constant));
            terms.enumerate(POLICIES, &["endings", if is_told { "told" } else { "drawn" }]);
            terms.terms("Ending")
        });
        let terms = terms.unwrap_or_default();
        let seen = seen.into_iter().map(|it| {
            (Example { state: &it.state, arguments: it.arguments.clone() }, it.result, it.is_stuck)
        });
        let (stuck, moving): (Vec<_>, Vec<_>) = seen.partition(|it| it.2);
        let sudden = |wanted: i32| {
            let other = stuck.iter().filter(|it| it.1 != Some(wanted));
            let labelled =
                moving.iter().chain(other).map(|it| (it.0.clone(), it.1 == Some(wanted)));
            let mut examples: Examples<'_> = labelled.collect();
            examples.thin(MOST_EXAMPLES);
            let rule = (examples.legal.len() >= FEWEST_ENDINGS)
                .then(|| examples.learn(&terms, &Rule::default(), stop))?;
            Some((examples.main_cases(rule, MOST_CASES)?.as_expr(), wanted))
        };
        let sudden = [1, -1].into_iter().filter_map(sudden).collect_vec();

        let count = |owner| call!(COUNT, call!(CELLS), Expr::Constant(Value::text(owner)));
        let margins = [("mine", "theirs"), ("theirs", "mine")];
        let margins = margins.map(|(a, b)| call!(MINUS, count(a), count(b)));
        let left = stuck.iter().filter(|it| !sudden.iter().any(|(test, _)| it.0.meets(test)));
        let misses = |guess: &Expr| {
            let result = |it: &Example<'_>| guess.value(it.state, &[]).number().signum() as i32;
            left.clone().filter(|it| it.1 != Some(result(&it.0))).count()
        };
        // The first stands where there is no evidence: a player who cannot move must forfeit.
        let guesses = [1, -1, 0].map(Expr::constant).into_iter().chain(margins);
        let standstill = guesses.min_by_key(misses).expect("five guesses");
        Self { sudden, standstill, blocked }
    }

    pub fn result(&self, state: &State<'_>, arguments: &[Value]) -> Option<i32> {
        self.sudden.iter().find(|(test, _)| test.holds(state, arguments)).map(|ending| ending.1)
    }
}

/// The length of the longest episodes, if so many are that long that the game must cut them off.
pub fn turn_limit(lengths: impl Iterator<Item = usize>) -> Option<usize> {
    let lengths = lengths.collect_vec();
    let longest = lengths.iter().max_set();
    (longest.len() * 20 > lengths.len() && longest.len() > 2).then(|| *longest[0])
}
