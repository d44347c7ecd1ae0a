//! A scoring rule for moves, for games of which no model can be learned.
//!
//! It is a weighted list of conditions, tuned by policy gradients: each round plays by the rule so
//! far, and favours what set the moves of well-paid episodes apart from the moves passed over.

use harnesser_base::Result;
use harnesser_base::seed::{self, Rng};
use itertools::{Itertools, iproduct};
use rand::Rng as _;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::credit::{Critic, Outcome, advantages};
use crate::learn::{Bits, Example, Examples, Literal};
use crate::parser::{State, StateParser};
use crate::practice::{Choice, Ply, Practice, Round, Trajectory, at_random};
use crate::rule::{Expr, Value, ops};
use crate::statistics::spread;
use crate::terms::{Contents, Enumerator, Language, POLICIES, Sample, TERM};

const ROUNDS: u64 = 16;
const PLIES: usize = 10_000;
const REPEATS: usize = 6;
const MOST_TERMS: usize = 200;
const MOST_PREFERENCES: usize = 24;
const MOST_CONDITIONS: usize = 3;
/// New preferences in one round, and the conditions on the move that each might build on.
const ADDITIONS: usize = 6;
const STEMS: usize = 30;
/// How many standard errors of evidence a new preference needs, and more for each condition.
const CONVINCING: f64 = 3.0;
const PER_CONDITION: f64 = 0.6;
/// So many ideas are tried that some convince by chance. Each must show this much again, afresh.
const CONFIRMING: f64 = 2.0;
/// A weight moves this far for each standard error, but no further than 1 in a round.
const STEP: f64 = 0.15;
/// A number must have a value this often for a preference to name it.
const RARE: f64 = 0.15;
/// How many conditions are tried as whims, and with what weight.
const WHIMS: usize = 60;
const FIRM: f64 = 6.0;
const NEGLIGIBLE: f64 = 0.2;
/// Beside a board, text this long on average costs more to read than it tells.
const WORDY_BYTES: usize = 12_000;

/// Moves of this kind that pass every test gain this weight, in log-odds.
#[derive(Clone)]
pub struct Preference {
    pub kind: usize,
    pub tests: Vec<Expr>,
    pub weight: f64,
}

/// A move that was made, beside one that might have been.
struct Decision<'a> {
    state: State<'a>,
    choices: [Choice; 2],
    /// How much better things then went than usual, times the chance of another move.
    credit: f64,
}

/// For each decision, whether something holds of the move made and of the one passed over.
#[derive(Clone)]
struct Split([Bits; 2]);

pub fn learn(
    practice: &Practice<'_>,
    sample: &[Trajectory<'_>],
    seed: u64,
) -> Result<Vec<Preference>> {
    let Practice { parser, .. } = *practice;
    let plies = sample.iter().flat_map(|episode| &episode.plies).collect_vec();
    let plies = spread(&plies, 300).collect_vec();
    let states = plies.iter().map(|it| State::new(parser, it.state.text())).collect_vec();
    let bytes = states.iter().map(|state| state.text().len()).sum::<usize>();
    let reads_text = parser.board.is_none() || bytes < WORDY_BYTES * states.len();
    let terms = (0..parser.space.shapes.len()).map(|kind| {
        let own = plies.iter().zip(&states).flat_map(|(ply, state)| {
            let own = ply.choices.iter().filter(move |choice| choice.0.shape == kind);
            own.take(2).map(move |choice| Example { state, arguments: choice.1.clone() })
        });
        let examples = Examples { legal: own.collect(), ..Examples::default() };
        let terms = merits(parser, kind, &Contents::of(&states), &examples).into_iter();
        telling(terms.filter(|term| reads_text || !term.reads_facts()), kind, &plies)
    });
    let mut terms = terms.collect_vec();
    let critic = Critic::learn(practice, terms.iter().flatten(), seed)?;
    terms.iter_mut().for_each(|terms| terms.truncate(MOST_TERMS));

    let (mut preferences, mut proposals) = (Vec::new(), Vec::<Preference>::new());
    if sample.iter().map(Trajectory::reward).all_equal() {
        preferences.extend(best_whim(practice, sample, &terms, seed)?);
    }
    for number in 0..ROUNDS {
        let round = Round {
            seed: seed::derive(seed, "preferences", number),
            plies: PLIES,
            repeats: REPEATS,
        };
        let mut decisions = play(practice, round, &preferences, critic.as_ref(), reads_text)?;
        if practice.stop.is_due() {
            break;
        }
        for preference in &mut preferences {
            preference.adjust(&Split::of(preference, &decisions), &mut decisions);
        }
        for proposal in proposals.drain(..) {
            let split = Split::of(&proposal, &decisions);
            let is_confirmed = split.evidence(&decisions) * proposal.weight.signum() > CONFIRMING;
            if is_confirmed && preferences.len() < MOST_PREFERENCES {
                preferences.push(proposal);
            }
        }
        if number % 2 == 0 && number + 2 < ROUNDS {
            preferences.retain(|it| it.weight.abs() > NEGLIGIBLE);
            let mut rng = seed::rng(round.seed, "stems", 0);
            let ideas = terms.iter().enumerate().flat_map(|(kind, terms)| {
                ideas(kind, terms, &preferences, &decisions, practice, &mut rng)
            });
            proposals = strongest(ideas.collect(), &mut decisions);
        }
    }
    preferences.retain(|it| it.weight.abs() > NEGLIGIBLE);
    Ok(preferences)
}

/// Where random play is always paid alike there is no gradient to follow. So each of a few simple
/// conditions is tried as a firm preference, to see if any is paid more.
fn best_whim(
    practice: &Practice<'_>,
    sample: &[Trajectory<'_>],
    terms: &[Vec<Expr>],
    seed: u64,
) -> Result<Option<Preference>> {
    let plies = sample.iter().flat_map(|episode| &episode.plies).collect_vec();
    let tests = terms.iter().enumerate().flat_map(|(kind, terms)| {
        let examples = spread(&plies, 100).flat_map(|ply| {
            let own = ply.choices.iter().filter(|choice| choice.0.shape == kind).take(2);
            own.map(|choice| Example { state: &ply.state, arguments: choice.1.clone() })
        });
        let examples: Examples<'_> = examples.zip([true, false].into_iter().cycle()).collect();
        let literals = examples.literals(terms, practice.stop).into_iter().map(|it| it.test);
        literals.filter(Expr::uses_move).map(move |test| (kind, test))
    });
    let (mut best, mut most) = (None, sample.first().and_then(Trajectory::reward));
    for (kind, test) in tests.sorted_by_key(|it| it.1.cost()).take(WHIMS) {
        let whim = [Preference { kind, tests: vec![test], weight: FIRM }];
        let round = Round { seed: seed::derive(seed, "whims", 0), plies: 1, repeats: 1 };
        let paid = practice.play(round, &chooser(&whim), |episode, _| episode.reward())?;
        let mean = paid.iter().copied().sum::<Option<f64>>().map(|it| it / paid.len() as f64);
        if mean > most {
            (best, most) = (whim.into_iter().next(), mean);
        }
    }
    Ok(best)
}

/// What might make one legal move better than another: all that a rule can speak of, and more.
fn merits(
    parser: &StateParser,
    kind: usize,
    contents: &Contents,
    examples: &Examples<'_>,
) -> Vec<Expr> {
    let mut enumerator =
        Enumerator::new(parser, kind, contents, Sample::of(examples, &Default::default()));
    enumerator.enumerate(POLICIES, &["merits"]);
    enumerator.enumerate_rules(Language::Wide, contents);
    enumerator
        .terms(TERM)
        .into_iter()
        .filter(|term| !term.looks_ahead() && !term.looks_back())
        .collect()
}

/// The simplest terms that vary over these plies, and do so in a way of their own.
fn telling(terms: impl Iterator<Item = Expr>, kind: usize, plies: &[&&Ply<'_>]) -> Vec<Expr> {
    let examples = plies.iter().flat_map(|ply| {
        let own = ply.choices.iter().filter(move |choice| choice.0.shape == kind);
        own.take(3).map(|choice| (&ply.state, &choice.1))
    });
    let column = |term: &Expr| examples.clone().map(|it| term.value(it.0, it.1)).collect_vec();
    let columns = terms.sorted_by_key(Expr::cost).map(|term| (column(&term), term));
    let distinct = columns.filter(|it| !it.0.iter().all_equal()).unique_by(|it| it.0.clone());
    distinct.map(|it| it.1).collect()
}

impl Preference {
    fn applies(&self, state: &State<'_>, (play, arguments): &Choice) -> bool {
        play.shape == self.kind && self.tests.iter().all(|test| test.holds(state, arguments))
    }

    /// Follows the evidence, and takes it out of the decisions so that it is not counted twice.
    fn adjust(&mut self, split: &Split, decisions: &mut [Decision<'_>]) {
        self.weight += (STEP * split.evidence(decisions)).clamp(-1.0, 1.0);
        let differences = split.differences().collect_vec();
        let total: f64 = differences.iter().map(|&(at, sign)| sign * decisions[at].credit).sum();
        for &(at, sign) in &differences {
            decisions[at].credit -= sign * total / differences.len() as f64;
        }
    }
}

/// The odds of each of a ply's choices.
fn odds(preferences: &[Preference], ply: &Ply<'_>) -> Vec<f64> {
    let score = |choice| {
        let applying = preferences.iter().filter(|it| it.applies(&ply.state, choice));
        applying.map(|it| it.weight).sum::<f64>().exp()
    };
    ply.choices.iter().map(score).collect()
}

fn draw(odds: &[f64], rng: &mut Rng) -> usize {
    let mut left = rng.random::<f64>() * odds.iter().sum::<f64>();
    let reached = odds.iter().position(|odds| {
        left -= odds;
        left < 0.0
    });
    reached.unwrap_or(0)
}

/// The seat that is learning plays by `preferences`, and the others at random.
fn chooser(preferences: &[Preference]) -> impl Fn(&Trajectory<'_>, &mut Rng) -> usize + Sync {
    move |episode, rng| match episode.plies.last() {
        Some(ply) if ply.player == episode.seat => draw(&odds(preferences, ply), rng),
        _ => at_random(episode, rng),
    }
}

/// One round by the preferences so far.
fn play<'a>(
    practice: &Practice<'a>,
    round: Round,
    preferences: &[Preference],
    critic: Option<&Critic>,
    keeps_text: bool,
) -> Result<Vec<Decision<'a>>> {
    let digest = |episode: Trajectory<'a>, rng: &mut Rng| {
        let (deal, seat, reward) = (episode.deal, episode.seat, episode.reward());
        let own = episode.plies.into_iter().filter(|it| it.player == seat && it.choices.len() > 1);
        let own = own.collect_vec();
        let outcome = Outcome::of(deal, reward, &own, critic);
        let decision = |ply: Ply<'a>| {
            let mut odds = odds(preferences, &ply);
            let credit = 1.0 - odds[ply.chosen] / odds.iter().sum::<f64>();
            odds[ply.chosen] = 0.0;
            let choices = [ply.chosen, draw(&odds, rng)].map(|at| ply.choices[at].clone());
            Decision {
                state: if keeps_text { ply.state } else { ply.state.without_text() },
                choices,
                credit,
            }
        };
        (outcome, own.into_iter().map(decision).collect_vec())
    };
    let (outcomes, made): (Vec<_>, Vec<_>) =
        practice.play(round, &chooser(preferences), digest)?.into_iter().unzip();
    let credited = made.into_iter().flatten().zip(advantages(&outcomes));
    let credited = credited.map(|(it, advantage)| Decision { credit: it.credit * advantage, ..it });
    let mut all = credited.collect_vec();
    all.retain(|decision| decision.credit.abs() > 1e-9);
    Ok(all)
}

/// The likeliest new preferences for one kind of move: each adds a condition to a stem.
fn ideas(
    kind: usize,
    terms: &[Expr],
    known: &[Preference],
    decisions: &[Decision<'_>],
    practice: &Practice<'_>,
    rng: &mut Rng,
) -> Vec<(Preference, Split)> {
    let examples = |side: usize| {
        decisions.iter().map(move |it| {
            (it.choices[side].0.shape == kind)
                .then(|| Example { state: &it.state, arguments: it.choices[side].1.clone() })
        })
    };
    // Moves of other kinds are masked out later, so any example can hold their places.
    let Some(filler) = examples(0).chain(examples(1)).flatten().next() else { return Vec::new() };
    let [legal, illegal] =
        [0, 1].map(|side| examples(side).map(|it| it.unwrap_or(filler.clone())).collect());
    let literals = Examples { legal, illegal, subject: None }.literals(terms, practice.stop);
    // That some total is just 17 is a coincidence.
    let is_plausible = |it: &Literal| match &it.test {
        Expr::Call(op, parts) if [&ops::EQUAL, &ops::UNEQUAL].contains(op) => {
            let share = f64::from(it.legal.count()) / decisions.len() as f64;
            !matches!(parts[1], Expr::Constant(Value::Number(_)))
                || (RARE..1.0 - RARE).contains(&share)
        }
        _ => true,
    };
    let literals = literals
        .into_iter()
        .filter(is_plausible)
        .map(|it| (it.test, Split([it.legal, it.illegal])))
        .collect_vec();

    let root = Preference { kind, tests: Vec::new(), weight: 0.0 };
    let stems = known.iter().filter(|it| it.kind == kind && it.tests.len() < MOST_CONDITIONS);
    let stems = [&root].into_iter().chain(stems);
    let mut stems = stems.map(|it| (it.tests.clone(), Split::of(it, decisions))).collect_vec();
    // A condition that is good here and bad there shows nothing alone. The cheapest come first.
    let on_move = literals.iter().filter(|it| it.0.uses_move()).collect_vec();
    let (simplest, rest) = on_move.split_at(on_move.len().min(STEMS / 2));
    let mask = stems[0].1.clone();
    let picked = simplest.iter().chain(rest.choose_multiple(rng, STEMS / 2));
    stems.extend(picked.map(|(test, split)| (vec![test.clone()], split.and(&mask))));

    let strength = |(stem, literal): (usize, usize)| {
        let evidence = stems[stem].1.and(&literals[literal].1).evidence(decisions);
        let size = PER_CONDITION * stems[stem].0.len() as f64
            + 0.02 * f64::from(literals[literal].0.cost());
        (evidence.abs() - size, stem, literal)
    };
    let pairs = iproduct!(0..stems.len(), 0..literals.len()).collect_vec();
    let strong: Vec<_> =
        pairs.into_par_iter().map(strength).filter(|it| it.0 > CONVINCING).collect();
    let strongest = strong.into_iter().sorted_by(|a, b| b.0.total_cmp(&a.0)).take(300);
    let idea = |(_, stem, literal): (f64, usize, usize)| {
        let ((tests, stem), (test, literal)) = (&stems[stem], &literals[literal]);
        let tests = tests.iter().chain([test]).cloned().collect();
        (Preference { kind, tests, weight: 0.0 }, stem.and(literal))
    };
    [(root.clone(), mask)].into_iter().chain(strongest.map(idea)).collect()
}

/// The best ideas, taken one at a time, each on the evidence that the others have left.
fn strongest(
    mut ideas: Vec<(Preference, Split)>,
    decisions: &mut [Decision<'_>],
) -> Vec<Preference> {
    let mut taken = Vec::new();
    while taken.len() < ADDITIONS {
        let strength = |(idea, split): &(Preference, Split)| {
            split.evidence(decisions).abs() - PER_CONDITION * idea.tests.len() as f64
        };
        let ranked = ideas.iter().map(strength).enumerate().rev();
        let best = ranked.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|it| it.1 > CONVINCING);
        let Some((best, _)) = best else { break };
        let (mut idea, split) = ideas.remove(best);
        idea.adjust(&split, decisions);
        taken.push(idea);
    }
    taken
}

impl Split {
    fn of(preference: &Preference, decisions: &[Decision<'_>]) -> Self {
        Self([0, 1].map(|side| {
            let applies = |it: &Decision<'_>| preference.applies(&it.state, &it.choices[side]);
            decisions.par_iter().map(applies).collect::<Vec<_>>().into_iter().collect()
        }))
    }

    fn and(&self, other: &Self) -> Self {
        Self([0, 1].map(|side| self.0[side].and(&other.0[side])))
    }

    /// The decisions whose moves it tells apart: with 1 if it holds of the one made, and else -1.
    fn differences(&self) -> impl Iterator<Item = (usize, f64)> {
        let [made, passed] = &self.0;
        let only_made = made.without(passed).members().map(|at| (at, 1.0));
        only_made.chain(passed.without(made).members().map(|at| (at, -1.0)))
    }

    /// How much better the moves that it holds of have done, in standard errors.
    fn evidence(&self, decisions: &[Decision<'_>]) -> f64 {
        let (mut sum, mut squares) = (0.0, f64::MIN_POSITIVE);
        self.differences().for_each(|(at, sign)| {
            sum += sign * decisions[at].credit;
            squares += decisions[at].credit.powi(2);
        });
        sum / squares.sqrt()
    }
}
