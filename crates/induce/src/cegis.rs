//! Learning by experiment: fit rules, test them on fresh play, keep what surprised them, repeat.

use std::collections::{BTreeMap, HashMap, HashSet};

use harnesser_base::{Result, Stop};
use itertools::Itertools;
use rayon::prelude::*;

use crate::CurvePoint;
use crate::evidence::{Position, Route, examples, untried};
use crate::explorer::{Explorer, Theory, situation_of};
use crate::learn::{Example, Examples};
use crate::lookahead::{Lookahead, Survey, move_patterns};
use crate::parser::{State, StateParser};
use crate::rule::{Expr, MINE, Rule, Standing, call};
use crate::terms::{Contents, Enumerator, Language, RULES, Sample, TERM, other_moves};

/// A fit that leaves this share of the legal examples unexplained is not worth testing.
const HOPELESS: f64 = 0.1;
const FIRST_TEST: usize = 200;
/// The positions of a thrifty test, which plays its last episode to the end.
const THRIFTY_TEST: usize = 20;
/// The most positions of one such test that count, so that a rule has to pass several.
const ONE_EPISODE: usize = 50;
/// A parser that was chosen from few positions is soon called into question.
const FIRST_THRIFTY_FITS: usize = 5;
/// The most positions with a mistake that one test adds to the evidence.
const MAX_SURPRISES: usize = 80;
/// How many confirmed examples of each standing one test adds, to hold the next fit in place.
const CONFIRMATIONS: usize = 12;
/// A rule with this many cases has rare ones, which are sought out and tested for longer.
const INTRICATE: usize = 5;

/// A rule of no more conditions than this is not learned again while it fits.
const SHORT: usize = 4;

/// When a step of refinement ends without a rule that passes.
struct Patience {
    /// A rule of more conditions than this that goes on growing is a list of coincidences.
    long: usize,
    fits: usize,
    /// Fits in a row that leave examples unexplained.
    poor_fits: usize,
    /// Looking ahead builds on the last fit, so it takes a few to show its worth.
    trial_fits: usize,
    /// Fits in which a long rule grows, and the most cases that one may then have.
    growths: usize,
    cases: usize,
}

impl Patience {
    /// Rules about facts are short, so a long one shows at once that a join is missing.
    fn with(language: Language, has_facts: bool) -> Self {
        match language {
            Language::Local | Language::Wide if has_facts => {
                Self { long: 6, growths: 1, cases: 3, ..Self::with(language, false) }
            }
            Language::Ahead => {
                Self { long: 12, fits: 30, poor_fits: 12, trial_fits: 6, growths: 60, cases: 15 }
            }
            Language::Local => {
                Self { long: 12, fits: 12, poor_fits: 2, trial_fits: 0, growths: 3, cases: 9 }
            }
            Language::Wide | Language::Deep => {
                Self { long: 12, fits: 12, poor_fits: 2, trial_fits: 1, growths: 5, cases: 9 }
            }
        }
    }
}

/// Why a step ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Outcome {
    /// The last test, as long as was asked, found no mistake.
    Confirmed,
    /// Its fits or its time were spent while the rules were still being mended.
    #[default]
    Unfinished,
    /// The rules leave legal moves out, or only grow with the evidence.
    Inexpressible,
}

#[derive(Default)]
pub struct Findings {
    pub rules: Vec<Rule>,
    /// The share of the legal examples that the rules do not allow.
    pub unexplained: f64,
    pub outcome: Outcome,
    pub examples: usize,
}

impl Findings {
    pub fn is_confirmed(&self) -> bool {
        self.outcome == Outcome::Confirmed
    }

    pub fn conditions(&self) -> usize {
        self.rules.iter().map(|rule| rule.conditions().count()).sum()
    }

    fn longest(&self) -> usize {
        self.rules.iter().map(|rule| rule.size()).max().unwrap_or(0)
    }
}

pub struct Cegis<'a, 'game> {
    explorer: &'a mut Explorer<'game>,
    evidence: &'a mut Vec<Position>,
    parser: &'a StateParser,
    language: Language,
    stop: &'a Stop,
    /// The evidence as the parser sees it.
    states: Vec<State<'a>>,
    lookahead: Lookahead,
    situations: Vec<Vec<Expr>>,
    /// The sorts of move, with their labels, that the evidence has an example of.
    exemplified: HashSet<(u64, bool)>,
    /// The ways to the last mistakes.
    surprises: Vec<Route>,
}

impl<'a, 'game> Cegis<'a, 'game> {
    pub fn new(
        explorer: &'a mut Explorer<'game>,
        evidence: &'a mut Vec<Position>,
        parser: &'a StateParser,
        language: Language,
        stop: &'a Stop,
    ) -> Self {
        let states = evidence.par_iter().map(|it| State::new(parser, &it.text)).collect::<Vec<_>>();
        let contents = Contents::of(&states);
        let situation = |kind: usize| {
            let mut enumerator = Enumerator::new(parser, kind, &contents, Sample::default());
            let is_varied = enumerator.sort("Third").is_empty() && parser.has_several_pieces();
            let is_longer = parser.space.extensions().any(|it| it.1 == kind);
            enumerator
                .enumerate(RULES, if is_varied && !is_longer { &["situations"] } else { &[] });
            enumerator.terms("Situation")
        };
        let situations = (0..parser.kinds.len()).map(situation).collect();
        let (lookahead, exemplified, surprises) = Default::default();
        Self {
            explorer,
            evidence,
            parser,
            language,
            stop,
            states,
            lookahead,
            situations,
            exemplified,
            surprises,
        }
    }

    /// Goes on until rules pass `proof` fresh positions in a row, or seem out of reach, or the explorer
    /// finds a new kind of move.
    pub fn run(&mut self, start: &[Rule], proof: usize) -> Result<Findings> {
        let mut patience = Patience::with(self.language, self.parser.is_thorough);
        if self.explorer.is_thrifty && start.is_empty() {
            patience.fits = FIRST_THRIFTY_FITS;
        }
        let mut findings = self.fit(start, true);
        let (mut poor_fits, mut growths, mut longest) = (0, 0, patience.long);
        for fits in 1..=patience.fits {
            poor_fits = if findings.unexplained > 0.0 { poor_fits + 1 } else { 0 };
            let cases = findings.rules.iter().map(|rule| rule.cases.len()).max().unwrap_or(0);
            growths += usize::from(findings.longest() > longest)
                + usize::from(findings.longest() > 3 * patience.long);
            longest = findings.longest().max(patience.long);
            if poor_fits > patience.poor_fits
                || growths > patience.growths
                || findings.unexplained > HOPELESS && fits > patience.trial_fits
                || fits >= patience.long / 2 + 2 * patience.trial_fits && cases > patience.cases
            {
                findings.outcome = Outcome::Inexpressible;
                break;
            }
            let restarts =
                if cases >= INTRICATE { self.restarts(&findings.rules) } else { Vec::new() };
            let proof = if cases >= 2 * INTRICATE - 2 { 7 * proof } else { proof };
            // Each condition is one more that may hold only by chance.
            let enough = match self.explorer.is_thrifty {
                true => THRIFTY_TEST * (3 + findings.conditions().min(4)),
                false => proof,
            };
            if self.streak(&findings.rules, &restarts, proof.max(enough))? >= enough {
                findings.outcome = Outcome::Confirmed;
            }
            if findings.is_confirmed() || self.explorer.discovery.is_some() {
                return Ok(findings);
            }
            let refitted = self.fit(&findings.rules, false);
            if self.stop.without_allowance().is_due() {
                break;
            } else if self.stop.is_due() {
                return Ok(refitted);
            }
            findings = refitted;
        }
        Ok(findings)
    }

    /// How many fresh positions `rules` pass, of about `most`. It is none if they fail any.
    fn streak(
        &mut self,
        rules: &[Rule],
        restarts: &[(usize, Vec<Route>)],
        most: usize,
    ) -> Result<usize> {
        let mut passed = 0;
        while passed < most && !self.stop.is_due() {
            let count = match self.explorer.is_thrifty {
                true => THRIFTY_TEST,
                false => passed.clamp(FIRST_TEST, 3 * FIRST_TEST),
            };
            let CurvePoint { positions, wrong, .. } = self.test(rules, restarts, count)?;
            if wrong > 0 || self.explorer.discovery.is_some() {
                return Ok(0);
            }
            // One long episode shows less than several short ones, and a test cut short nothing.
            // But a list shows all that is legal at a position, where thrifty probes show little.
            let is_whole = self.explorer.is_thrifty && self.explorer.game.facts().teaches;
            let worth = if is_whole { positions.min(ONE_EPISODE) } else { positions / 3 };
            passed += if self.stop.is_due() { 0 } else { count.max(worth) };
        }
        Ok(passed)
    }

    /// Rules that `earlier` leads to. One that still fits is kept, unless the language `is_new`.
    pub fn fit(&mut self, earlier: &[Rule], is_new: bool) -> Findings {
        let (parser, evidence, states, stop) =
            (self.parser, &self.evidence[..], &self.states[..], &self.stop.without_allowance());
        let contents = &Contents::of(states);
        if self.language == Language::Ahead {
            // The first is needed to tell which refusals it accounts for.
            for _ in 0..=usize::from(self.lookahead.royal.is_none()) {
                self.lookahead =
                    Survey { parser, evidence, states, contents, stop }.lookahead(&self.lookahead);
            }
        }
        let mut findings = Findings { rules: earlier.to_vec(), ..Findings::default() };
        let Findings { rules, examples: count, .. } = &mut findings;
        rules.resize(parser.kinds.len(), Rule::default());
        let (mut legal, mut missed) = (0, 0);
        for kind in 0..rules.len() {
            let examples: Examples<'_> = examples(evidence, states, kind).collect();
            let allows = |rule: &Rule, it: &Example<'_>| rule.allows(it.state, &it.arguments);
            let left_out =
                |rule: &Rule| examples.legal.par_iter().filter(|it| !allows(rule, it)).count();
            let rule = &rules[kind];
            let is_settled = self.language != Language::Ahead
                && (!is_new || !rule.cases.is_empty() && rule.size() <= SHORT)
                && left_out(rule) == 0
                && !examples.illegal.par_iter().any(|it| allows(rule, it));
            if !is_settled && !stop.is_due() {
                rules[kind] = self.learn(&examples, kind, rules, contents);
                missed += left_out(&rules[kind]);
            }
            legal += examples.legal.len();
            *count += examples.legal.len() + examples.illegal.len();
        }
        findings.unexplained = missed as f64 / legal.max(1) as f64;
        findings
    }

    /// A rule for one kind of move. `rules` are the latest for each kind.
    fn learn(
        &self,
        examples: &Examples<'_>,
        kind: usize,
        rules: &[Rule],
        contents: &Contents,
    ) -> Rule {
        let (parser, earlier, stop) = (self.parser, &rules[kind], &self.stop.without_allowance());
        if examples.legal.is_empty() {
            return Rule::default();
        }
        let mut enumerator = Enumerator::new(parser, kind, contents, Sample::of(examples, earlier));
        enumerator.stop = stop.clone();
        self.lookahead.offer(&mut enumerator);
        enumerator.enumerate_rules(self.language, contents);
        let mut terms = enumerator.terms(TERM);
        if self.language != Language::Ahead || enumerator.sort("Cell").is_empty() {
            let patterns = || {
                let is_guarded = |it: &&Example<'_>| {
                    earlier.guards.iter().all(|guard| guard.reads_text() || it.meets(guard))
                };
                let illegal = examples.illegal.iter().filter(is_guarded).cloned().collect();
                move_patterns(
                    Examples { legal: examples.legal.clone(), illegal, subject: None },
                    parser,
                    kind,
                    contents,
                    stop,
                )
            };
            terms.extend(other_moves(parser, kind, self.language, rules, patterns));
        }
        // Another sample might not have kept these.
        terms
            .extend(earlier.literals().filter(|it| it.reads_facts() && !it.looks_ahead()).cloned());

        let mut needed = enumerator.sources();
        if self.explorer.lacks_refusals() {
            needed.extend(examples.most_specific(untried(&self.states, kind), &terms, stop));
        }
        let illegal = examples.illegal.iter().filter(|it| needed.iter().all(|test| it.meets(test)));
        let subject = (!self.situations[kind].is_empty()).then(|| call!(AT, Expr::Argument(0)));
        let rest = Examples {
            legal: examples.legal.clone(),
            illegal: illegal.cloned().collect(),
            subject,
        };
        let mut rule = rest.learn(&terms, earlier, stop);
        rule.exceptions.iter_mut().for_each(|tests| drop(tests.splice(..0, needed.clone())));
        rule.guards.splice(..0, needed);
        // The cases may imply this, but saying it first spares most moves the rest.
        let is_mine = call!(EQUAL, call!(OWNER, Expr::Argument(0)), Expr::constant(*MINE));
        if rest.subject.is_some() && rest.legal.iter().all(|it| it.meets(&is_mine)) {
            rule.guards.retain(|guard| *guard != is_mine);
            rule.guards.insert(0, is_mine);
        }
        rule
    }

    /// The ways to positions in which each case applies, weighted by how much there is to test.
    fn restarts(&self, rules: &[Rule]) -> Vec<(usize, Vec<Route>)> {
        let mut by_case: BTreeMap<(usize, usize), Vec<&Route>> = BTreeMap::new();
        for (position, state) in self.evidence.iter().zip(&self.states) {
            for (play, _) in position.labels.iter().filter(|label| label.1) {
                if let Standing::Allowed { case } =
                    rules[play.shape].standing(state, &state.arguments(play), 0)
                {
                    by_case.entry((play.shape, case)).or_default().push(&position.route);
                }
            }
        }
        let restart = |((kind, case), routes): ((usize, usize), Vec<&Route>)| {
            let rule = &rules[kind];
            let shared = rule.guards.len() / rule.cases.len();
            let size = shared + rule.every_case().nth(case).map_or(0, Vec::len);
            // Each episode once, or the first that was found would crowd out the rest.
            let routes =
                routes.into_iter().unique_by(|route| (route.seed, route.actions.len() / 4));
            // Short ways cost least to replay.
            let routes = routes.sorted_by_key(|route| route.actions.len());
            let count = (routes.len() / 2).max(8);
            let routes = routes.take(count);
            (size.min(6).pow(4), routes.cloned().collect())
        };
        let mut restarts = by_case.into_iter().map(restart).collect_vec();
        let weight = restarts.iter().map(|restart| restart.0).sum::<usize>() / 4;
        restarts.extend((!self.surprises.is_empty()).then(|| (weight, self.surprises.clone())));
        restarts
    }

    /// Tries `rules` on fresh play, adds what is worth keeping to the evidence, and counts mistakes.
    fn test(
        &mut self,
        rules: &[Rule],
        restarts: &[(usize, Vec<Route>)],
        count: usize,
    ) -> Result<CurvePoint> {
        let (parser, situations) = (self.parser, &self.situations[..]);
        let menace = self.lookahead.menace.as_ref();
        let theory = Theory { parser, rules, situations, restarts, menace };
        let calls = self.explorer.game.calls_made();
        let positions = self.explorer.explore(Some(theory), count, self.stop)?;
        let tested = positions.len();
        let judged = positions.into_par_iter().map(|position| {
            let state = State::new(parser, &position.text);
            let judge = |(turn, (play, _)): (usize, &(harnesser_grammar::Move, bool))| {
                let (arguments, sorting) = (state.arguments(play), &situations[play.shape]);
                let standing = rules[play.shape].standing(&state, &arguments, turn);
                let is_sorted =
                    !sorting.is_empty() && state.grid.owner(arguments[0].cell()) == *MINE;
                (standing, is_sorted.then(|| situation_of(sorting, &state, &arguments)))
            };
            let judgements = position.labels.iter().enumerate().map(judge).collect_vec();
            (position, state, judgements)
        });
        let judged: Vec<_> = judged.collect();

        let keeps_all = self.explorer.is_thrifty && !self.explorer.game.facts().teaches;
        let mut surprises = Vec::new();
        let mut kept: HashMap<(usize, Standing, bool), usize> = HashMap::new();
        // Striding through the positions spreads what is kept over openings and endings.
        for (_, (mut position, state, judgements)) in
            judged.into_iter().enumerate().sorted_by_key(|it| it.0 % 17)
        {
            let mut labels = position.labels.iter().zip(&judgements);
            let surprising = labels.any(|(label, judgement)| label.1 != judgement.0.is_allowed());
            surprises.extend(surprising.then(|| position.route.clone()));
            let (mut seen, mut judgements) = (HashSet::new(), judgements.into_iter());
            position.labels.retain(|(play, legal)| {
                if keeps_all {
                    return true;
                }
                let (standing, sort) = judgements.next().expect("one a label");
                let is_novel = sort.is_some_and(|sort| self.exemplified.insert((sort, *legal)));
                let first_here = seen.insert((play.shape, standing, *legal));
                let is_wrong = *legal != standing.is_allowed();
                if is_wrong || surprising && rules[play.shape].cases.len() < INTRICATE {
                    return is_novel || first_here && surprises.len() <= MAX_SURPRISES;
                }
                // What a move of each case does to the board is worth knowing too.
                let was_played =
                    sort.is_some() && position.played.as_ref().is_some_and(|it| it.0 == *play);
                let kept = kept.entry((play.shape, standing, was_played)).or_default();
                *kept += usize::from(first_here);
                is_novel || first_here && *kept <= CONFIRMATIONS
            });
            if !position.labels.is_empty() {
                self.evidence.push(position);
                self.states.push(state);
            }
        }
        let point = CurvePoint { calls, positions: tested, wrong: surprises.len() };
        self.explorer.curve.extend((tested > 0).then_some(point));
        if point.wrong > 0 {
            self.surprises = surprises;
        }
        Ok(point)
    }
}
