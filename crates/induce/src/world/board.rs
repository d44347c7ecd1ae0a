//! A model of a board that moves can be tried on: what is legal in an imagined position, what each
//! move does there, and what chance then adds.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::effects::{self, Effect, Transition, Vocabulary};
use super::text_grid::{Column, TextGrid};
use super::{Accuracy, Chance, Experience};
use crate::learn::Example;
use crate::move_finder::MoveFinder;
use crate::parser::{Grid, Page, State};
use crate::practice::{Choice, Practice, Trajectory};
use crate::rule::{Cell, Expr, Rule, Symbol, Value};
use crate::statistics::spread;
use crate::terms::{Contents, Enumerator, POLICIES, Sample, tokens};

/// A model that foresees fewer boards than this is not worth planning on.
const USABLE: f64 = 0.75;
/// The least share of moves after which the other player must move.
const ALTERNATING: f64 = 0.7;
/// Each sort of change gives at most this many examples, so that rare sorts count.
const OF_EACH_SORT: usize = 300;
const MOST_TRANSITIONS: usize = 2_000;
const MOST_SYMBOLS: usize = 40;

#[derive(Clone)]
pub struct BoardModel {
    /// Where the position is told in text, and no board is drawn.
    pub text_grid: Option<TextGrid>,
    /// The height and the width.
    pub size: Cell,
    /// For each kind of move.
    pub effects: Vec<Vec<Effect>>,
    /// The rules, less whatever an imagined position has no text or history to answer.
    pub rules: Vec<Rule>,
    /// Whether a player with no move passes.
    pub passes: bool,
    /// Who moves after whom.
    pub next_sides: BTreeMap<Symbol, Symbol>,
    /// What the board holds, the commonest first.
    pub symbols: Vec<Symbol>,
    /// What has stood on the first cell that a legal move names.
    pub starts: Vec<Symbol>,
    pub chance: Option<Chance>,
    /// Over moves: whether the board that follows is the one foreseen, but for chance.
    pub accuracy: Accuracy,
}

/// A move tried on the model.
pub struct Imagined<'a> {
    /// As the mover sees it.
    pub state: State<'a>,
    /// The cell that the move filled, and what it held before.
    pub filled: Vec<Value>,
}

/// A move that was played, and the board that followed as its mover would see it.
struct Played<'a> {
    before: State<'a>,
    choice: &'a Choice,
    after: Grid,
}

impl BoardModel {
    pub fn learn(practice: &Practice<'_>, seen: Experience<'_>) -> Option<Self> {
        let Practice { parser, rules, .. } = *practice;
        let turns = seen.training.iter().flat_map(|it| it.plies.iter().tuple_windows::<(_, _)>());
        let changeovers = turns.clone().filter(|(a, b)| a.player != b.player).count();
        let alternates = changeovers as f64 >= ALTERNATING * turns.clone().count() as f64;
        let kinds = 0..parser.space.shapes.len();
        if practice.players() > 2
            || practice.players() == 2 && !alternates
            || !kinds.clone().all(|it| parser.is_listed(it))
        {
            return None;
        }
        let next_sides: BTreeMap<_, _> = turns
            .clone()
            .filter(|(a, b)| a.player != b.player)
            .map(|(a, b)| (a.state.side, b.state.side))
            .collect();

        let modelled = |text_grid: Option<TextGrid>| {
            let played = Played::all(seen.training, text_grid.as_ref());
            let symbols = by_frequency(played.iter().flat_map(|it| it.after.symbols()));
            let starts = played.iter().filter_map(|it| match it.choice.1.first()? {
                Value::Cell(cell) => Some(it.before.grid.at(*cell)),
                _ => None,
            });
            let mut world = Self {
                rules: rules[kinds.clone()]
                    .iter()
                    .map(|it| imaginable(it, practice, text_grid.as_ref()))
                    .collect(),
                effects: kinds
                    .clone()
                    .map(|kind| learn_effects(practice, kind, &played, text_grid.as_ref()))
                    .collect(),
                size: played.first()?.before.grid.size(),
                text_grid,
                passes: !rules[kinds.end].cases.is_empty(),
                next_sides: next_sides.clone(),
                symbols,
                starts: starts.unique().sorted().collect(),
                chance: None,
                accuracy: Accuracy::default(),
            };
            let foreseen = |it: &Played<'_>| world.after(&it.before, it.choice).state.grid;
            let chance = (practice.players() == 1 && world.text_grid.is_none())
                .then(|| {
                    Chance::learn(&played.iter().map(|it| (foreseen(it), &it.after)).collect_vec())
                })
                .flatten();
            let is_foreseen = |it: &Played<'_>| match &chance {
                Some(chance) => chance.explains(&foreseen(it), &it.after),
                None => foreseen(it) == it.after,
            };
            let held_out = Played::all(seen.held_out, world.text_grid.as_ref());
            world.accuracy = held_out.iter().map(is_foreseen).collect();
            world.chance = chance;
            // A line may only repeat the last move, or count the turns.
            let builds_on_the_past = world.text_grid.is_none()
                || world.effects.iter().flatten().any(|it| it.becomes.uses_position());
            let tells_moves_apart = turns.clone().any(|(ply, _)| {
                let state = world.enter(&ply.state);
                !ply.choices.iter().map(|it| world.after(&state, it).state.grid).all_equal()
            });
            let is_usable = match world.text_grid {
                Some(_) => world.accuracy.is_faithful(),
                None => world.accuracy.share() >= USABLE,
            };
            (is_usable && builds_on_the_past && tells_moves_apart).then_some(world)
        };
        let drawn = parser.board.as_ref().and_then(|_| modelled(None));
        if drawn.is_some() || rules.iter().flat_map(Rule::conditions).any(Expr::reads_grid) {
            return drawn;
        }
        let states = turns.clone().map(|turn| &turn.0.state).collect_vec();
        let states = spread(&states, 200).copied().collect_vec();
        let mut candidates = Column::candidates(parser, rules).into_iter();
        candidates.find_map(|columns| modelled(Some(TextGrid::new(parser, &columns, &states))))
    }

    /// Whether it seems to hold all that matters. Of lines of text, that is never plain.
    pub fn is_complete(&self) -> bool {
        self.accuracy.is_faithful() && self.text_grid.is_none()
    }

    /// A real position, with the board that the model works on.
    pub fn enter<'a>(&self, real: &State<'a>) -> State<'a> {
        real.with_grid(
            self.text_grid.as_ref().map_or_else(|| real.grid.clone(), |it| it.read(real)),
        )
    }

    pub fn after<'a>(&self, state: &State<'a>, (play, arguments): &Choice) -> Imagined<'a> {
        let changes = effects::changes(&self.effects[play.shape], state, arguments);
        let mut after = State::imagined(state.parser, state.grid.clone());
        after.side = state.side;
        changes.iter().for_each(|&(cell, symbol)| after.grid.put(cell, symbol));
        let cells = || changes.iter().map(|change| change.0);
        let spot = cells().find(|&cell| Some(after.grid.at(cell)) != self.background());
        let spot: Cell = spot.or(cells().next()).unwrap_or_default();
        Imagined { filled: vec![spot.into(), state.grid.at(spot).into()], state: after }
    }

    /// What cells hold when nothing is on them.
    pub fn background(&self) -> Option<Symbol> {
        let is_piece = |it: &&Symbol| it.swapped() != **it;
        self.symbols.iter().find(|it| !is_piece(it)).copied().filter(|_| self.text_grid.is_none())
    }

    /// Whether the game has no way on from the board after a move.
    pub fn is_stuck(&self, moves: &MoveFinder, after: &State<'_>) -> bool {
        let Some(&side) = self.next_sides.get(&after.side) else { return !moves.any(after) };
        let mut next = State::imagined(after.parser, after.grid.opposite(after.parser));
        next.side = side;
        !(moves.any(&next) || self.passes && moves.any(after))
    }
}

impl<'a> Played<'a> {
    fn all(episodes: &'a [Trajectory<'a>], text_grid: Option<&TextGrid>) -> Vec<Self> {
        let turns = episodes.iter().flat_map(|it| it.plies.iter().tuple_windows());
        let played = turns.filter_map(|(ply, next)| {
            let mut before = State::new(ply.state.parser, ply.state.text());
            let after = match text_grid {
                Some(text_grid) => {
                    before.grid = text_grid.read(&ply.state);
                    text_grid.read(&next.state)
                }
                None => before.grid_on(&Page::new(next.state.text())),
            };
            Some(Self { before, choice: ply.choice()?, after })
        });
        played.collect()
    }
}

fn by_frequency(symbols: impl Iterator<Item = Symbol>) -> Vec<Symbol> {
    let counts = symbols.counts().into_iter().sorted_by_key(|it| (std::cmp::Reverse(it.1), it.0));
    counts.map(|it| it.0).take(MOST_SYMBOLS).collect()
}

fn learn_effects(
    practice: &Practice<'_>,
    kind: usize,
    played: &[Played<'_>],
    text_grid: Option<&TextGrid>,
) -> Vec<Effect> {
    let changes = |it: &Played<'_>| {
        let pairs = it.before.grid.symbols().zip(it.after.symbols());
        pairs.filter(|(old, new)| old != new).unique().sorted().collect_vec()
    };
    let mut seen = FxHashMap::default();
    let own = played.iter().filter(|it| it.choice.0.shape == kind).map(|it| {
        let alike: &mut usize = seen.entry(changes(it)).or_default();
        *alike += 1;
        (*alike, it)
    });
    let own = own.filter(|it| it.0 <= OF_EACH_SORT).sorted_by_key(|it| it.0);
    let own = own.take(MOST_TRANSITIONS).map(|it| it.1).collect_vec();

    let written = by_frequency(own.iter().flat_map(|it| changes(it)).map(|change| change.1));
    let states = spread(played, 60).map(|it| it.before.with_grid(it.before.grid.clone()));
    let contents = Contents::of(&states.collect_vec());
    let entries = text_grid.map(|text_grid| text_grid.places(&tokens(practice.parser, kind)));
    let written = &written[..written.len().min(8)];
    let mut terms = Enumerator::new(practice.parser, kind, &contents, Sample::default());
    let tags = [
        ("effects", true),
        (if entries.is_some() { "told" } else { "drawn" }, true),
        ("counted", written.iter().any(|symbol| symbol.as_str().parse::<i64>().is_ok())),
        ("alone", practice.parser.sides.is_none()),
    ];
    terms.give("Named", entries.unwrap_or_default());
    terms.give("Written", written.iter().map(|symbol| Expr::constant(*symbol)));
    for sort in ["Spot", "Line"] {
        terms.give(sort, [Expr::Argument(practice.parser.kinds[kind].len())]);
    }
    terms.enumerate(POLICIES, &tags.iter().filter(|it| it.1).map(|it| it.0).collect_vec());
    let [places, values, conditions, lines, fillings] =
        ["Place", "Value", "Condition", "Lines", "Filling"].map(|sort| terms.terms(sort));
    let vocabulary = Vocabulary { places, values, conditions, lines, fillings };
    let transitions = own.iter().map(|it| Transition {
        before: Example { state: &it.before, arguments: it.choice.1.clone() },
        after: &it.after,
    });
    effects::learn(&transitions.collect_vec(), &vocabulary, practice.stop)
}

/// The rule without what needs text, history or looking ahead. A case that turns on history is
/// mostly a rare one and goes, unless none would be left.
fn imaginable(rule: &Rule, practice: &Practice<'_>, text_grid: Option<&TextGrid>) -> Rule {
    let translate = |tests: &Vec<Expr>| match text_grid {
        Some(text_grid) => {
            tests.iter().map(|it| text_grid.translate(practice.parser, it)).collect()
        }
        None => tests.clone(),
    };
    let needs_text = |test: &Expr| test.looks_back() || test.reads_facts();
    let lightened = |mut tests: Vec<Expr>| {
        tests.retain(|test| !needs_text(test) && !test.looks_ahead());
        tests
    };
    let cases = rule.cases.iter().map(translate).collect_vec();
    let plain = cases.iter().filter(|case| !case.iter().any(needs_text)).cloned().collect_vec();
    let cases = if plain.is_empty() { cases } else { plain };
    let exceptions = rule.exceptions.iter().map(translate);
    Rule {
        guards: lightened(translate(&rule.guards)),
        cases: cases.into_iter().map(lightened).collect(),
        exceptions: exceptions.filter(|tests| lightened(tests.clone()) == *tests).collect(),
    }
}
