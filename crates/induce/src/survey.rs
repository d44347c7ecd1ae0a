//! Playing blind, and choosing from what that shows the hypotheses that are worth trying.

use harnesser_base::{Result, Stop};
use itertools::Itertools;

use crate::cegis::Cegis;
use crate::evidence::Position;
use crate::lookahead::{Lookahead, Survey};
use crate::parser::{self, State, StateParser};
use crate::terms::{Contents, Language};
use crate::{Assignment, Hypothesis, Inducer};

/// Positions played blind, from which the parsers are drawn.
const SURVEY: usize = 300;
const THRIFTY_SURVEY: usize = 36;
/// The most of a budget that they may take. Testing a rule teaches more for a call.
const SURVEY_SHARE: f64 = 0.5;
/// A line is rare if less than one surveyed position in this many has it.
const RARITY: usize = 30;

impl Inducer<'_> {
    /// How many positions are played blind at a time.
    pub(crate) fn survey_size(&self) -> usize {
        if self.explorer.is_thrifty { THRIFTY_SURVEY } else { SURVEY }
    }

    pub(crate) fn play_blind(&mut self, count: usize, stop: &Stop) -> Result<Vec<Position>> {
        let mut positions = self.explorer.explore(None, count, stop)?;
        if self.explorer.game.log().is_some() {
            parser::correct_played(&self.explorer.space, &mut positions);
        }
        for position in &mut positions {
            // The last labels are near misses, which teach more than the blind guesses before them.
            let (legal, illegal): (Vec<_>, Vec<_>) = position.labels.drain(..).partition(|it| it.1);
            let spread = illegal.iter().step_by(illegal.len() / 4 + 1).cloned();
            let near = illegal.iter().rev().take(5).cloned();
            let one_of_each = legal.iter().unique_by(|it| it.0.shape);
            let legal = legal.iter().take(5).chain(one_of_each).unique().cloned();
            position.labels = legal.chain(spread).chain(near).collect();
        }
        Ok(positions)
    }

    /// Chooses the parsers, by the evidence so far and some blind play. Any earlier ones go.
    pub(crate) fn survey(&mut self, assignment: &Assignment<'_>) -> Result<()> {
        let stop = &assignment.stop.share(SURVEY_SHARE);
        // With no refusals to test a rule by, all that narrows it must be read at once.
        let count = if self.explorer.lacks_refusals() { 5 * SURVEY } else { self.survey_size() };
        let rows = self.explorer.game.log().map_or(usize::MAX, |log| log.training().len());
        let mut positions = std::mem::take(&mut self.evidence);
        positions.extend(self.play_blind(count.min(rows), stop)?);
        if positions.is_empty() {
            return Ok(());
        }
        self.parsers = StateParser::propose(&self.explorer.space, &positions);
        // A board that is plotted from past moves must not stand in for one that is drawn.
        let first = self.parsers.iter().find(|it| it.board.is_none() || !it.is_thorough);
        let is_unread = first.is_some_and(|it| it.board.is_none() && !it.is_thorough);
        if is_unread && StateParser::wants_more_play(&positions) {
            let known = positions.len();
            positions.extend(self.play_blind(4 * self.survey_size(), stop)?);
            if StateParser::finds_board(&self.explorer.space, &positions) {
                self.parsers = StateParser::propose(&self.explorer.space, &positions);
            } else {
                // It was no board after all, and the further play would only slow every fit.
                positions.truncate(known);
            }
        }
        self.evidence = positions;
        self.hypotheses.clear();
        self.records.clear();
        self.prefer_the_briefer(assignment.stop);
        self.add_hypotheses(0, assignment.stop);
        Ok(())
    }

    /// Pairs each parser from the `first` on with the languages that suit it.
    fn add_hypotheses(&mut self, first: usize, stop: &Stop) {
        for (index, parser) in self.parsers.iter().enumerate().skip(first) {
            let ahead = self.can_look_ahead(parser, stop).then_some(Language::Ahead);
            let deep = parser.is_thorough.then_some(Language::Deep);
            let languages = ahead.into_iter().chain([Language::Local, Language::Wide]).chain(deep);
            self.hypotheses
                .extend(languages.map(|language| Hypothesis { parser: index, language }));
        }
    }

    /// A line that the survey hardly met was not read, and a rare rule may rest on it. This adds the
    /// parsers that find more facts when such lines are made common.
    pub(crate) fn read_rare_lines(&mut self, stop: &Stop) {
        if std::mem::replace(&mut self.has_read_rare_lines, true) || self.parsers.is_empty() {
            return;
        }
        let lines = |it: &Position| {
            it.text.lines().map(|it| it.replace(char::is_numeric, "")).collect_vec()
        };
        let surveyed = self.evidence.iter().filter(|it| it.plain).take(SURVEY).collect_vec();
        let times = surveyed.iter().flat_map(|it| lines(it)).counts();
        let is_rare = |line: &String| RARITY * times.get(line).unwrap_or(&0) < surveyed.len();
        // A counterexample may be the only one to show the line, but a player's chatter is no fact.
        let is_bare =
            |action: &str| self.explorer.space.canonical(action).as_deref() == Some(action);
        let quiet = self.evidence.iter().filter(|it| it.route.actions.iter().all(|it| is_bare(it)));
        let rare = quiet.filter(|it| lines(it).iter().any(is_rare)).collect_vec();
        let sample = surveyed.iter().chain(rare.iter().cycle().take(surveyed.len() / 3));
        let sample = sample.map(|&it| Position { plain: true, ..it.clone() }).collect_vec();
        let kind = |it: &StateParser| (it.board.is_some(), it.is_thorough);
        let reads_more = |new: &StateParser| {
            let mut kin = self.parsers.iter().filter(|old| kind(old) == kind(new));
            kin.all(|old| old.relations.len() < new.relations.len())
        };
        let mut found = if rare.is_empty() {
            Vec::new()
        } else {
            StateParser::propose(&self.explorer.space, &sample)
        };
        found.retain(reads_more);
        if !found.is_empty() {
            // Terms are chosen on a sample of the evidence too.
            let repeats = rare.iter().cycle().take(surveyed.len() / 3).skip(rare.len());
            self.evidence.extend(repeats.map(|&it| it.clone()).collect_vec());
        }
        let first = self.parsers.len();
        self.parsers.extend(found);
        self.add_hypotheses(first, stop);
    }

    /// Whether the evidence so far gives looking ahead something to work with.
    pub(crate) fn can_look_ahead(&self, parser: &StateParser, stop: &Stop) -> bool {
        // Reading all the evidence can take seconds, which a run that is out of time does not have.
        parser.board.is_some() && !stop.without_allowance().is_due() && {
            let states = &self.evidence.iter().map(|it| State::new(parser, &it.text)).collect_vec();
            let contents = &Contents::of(states);
            let survey = Survey { parser, evidence: &self.evidence, states, contents, stop };
            let Lookahead { royal, puzzle, .. } = survey.lookahead(&Lookahead::default());
            royal.is_some() || puzzle.is_some()
        }
    }

    /// Any table of numbers can pass for a board. Where moves do not plainly name the cells of a drawn
    /// one, mere lines of text go first if they give the evidence a shorter rule.
    fn prefer_the_briefer(&mut self, stop: &Stop) {
        let is_plain = |it: &StateParser| it.board.is_none() && !it.is_thorough;
        let rival = self.parsers.iter().take(2).position(is_plain);
        let first = &self.parsers[0];
        if rival != Some(1) || first.board.is_none() || first.is_drawn_and_named() {
            return;
        }
        let [board, lines] = [0, 1].map(|at| {
            let (explorer, evidence) = (&mut self.explorer, &mut self.evidence);
            Cegis::new(explorer, evidence, &self.parsers[at], Language::Local, stop).fit(&[], true)
        });
        if lines.unexplained <= board.unexplained && lines.conditions() < board.conditions()
            || lines.unexplained == 0.0 && board.unexplained > 0.0
        {
            self.parsers.swap(0, 1);
        }
    }

    /// Reads the game again with `more` positions to go by. If that shows a piece to have an owner,
    /// the parser is replaced and its rules are forgotten.
    pub(crate) fn reread(&mut self, parser: usize, more: &[Position]) -> bool {
        let old = &self.parsers[parser];
        let positions = self.evidence.iter().take(SURVEY).chain(more).filter(|it| it.plain);
        let new = StateParser::new(
            &self.explorer.space,
            &positions.collect_vec(),
            old.board.clone(),
            old.is_thorough,
        );
        let is_better = new.owned_symbols() > old.owned_symbols() && new.kinds == old.kinds;
        if is_better {
            self.parsers[parser] = new;
            self.records.retain(|hypothesis, _| hypothesis.parser != parser);
        }
        is_better
    }
}
