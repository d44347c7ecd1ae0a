//! Experiments on a log, where the positions are given and only the probes can be chosen.

use harnesser_base::{Result, Stop};
use harnesser_env::{Environment, Log, Row};
use harnesser_grammar::Move;
use itertools::Itertools;

use super::{RUN_LENGTH, Run, Visit};
use crate::evidence::{Position, Route};

impl Run<'_> {
    /// Reads the `index`-th stretch of the training rows, which start over once they run out.
    pub(super) fn read(&mut self, log: &Log, index: u64, stop: &Stop) -> Result<()> {
        let first = (index as usize).wrapping_mul(RUN_LENGTH) % log.training().len();
        let rows = log.training().cycle().skip(first).take(RUN_LENGTH.min(log.training().len()));
        for mut row in rows.take_while(|_| !stop.is_due()) {
            let (position, is_complete) = (self.as_logged(row)?, row.is_complete());
            let mut visit = Visit { run: self, env: &mut row, position };
            if is_complete {
                visit.examine(&[], false)?;
            }
            let Visit { position, .. } = visit;
            self.positions.push(position);
        }
        stop.check()
    }

    fn as_logged(&self, mut row: Row<'_>) -> Result<Position> {
        let space = &self.explorer.space;
        let meant =
            |it: &String| space.parse(it).or_else(|| space.parse(&space.readings(it).next()?));
        let legal = row.legal().iter().filter_map(meant).unique().collect_vec();
        let refused = row.refused().into_iter().filter_map(|action| space.parse(&action));

        // Which move led to the next row is seldom logged. That row's text may repeat it.
        let next = row.successor().filter(|_| self.theory.is_none()).map(|it| it.text());
        let played = next.and_then(|next| {
            let news = next.lines().rev().take_while(|line| !row.text().ends_with(line)).join("\n");
            let place = |play: &&Move| {
                std::cmp::Reverse(news.find(&space.spell(play)).unwrap_or(usize::MAX))
            };
            Some((legal.iter().max_by_key(place)?.clone(), next.clone()))
        });
        let legal = legal.into_iter().map(|play| (play, true));
        Ok(Position {
            text: row.text().clone(),
            player: row.observe()?.player,
            labels: legal.chain(refused.map(|play| (play, false))).collect(),
            played,
            plain: true,
            route: Route { seed: row.line(), actions: Vec::new() },
        })
    }
}
