//! Measuring a harness on the rows of a log, where only what was logged can be asked.

use harnesser_base::seed::{self, Rng};
use harnesser_base::{Error, Result, Stop, affinity};
use harnesser_env::Row;
use harnesser_grammar::JUNK;
use harnesser_sandbox::Code;
use itertools::Itertools;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use crate::examiner::Examiner;
use crate::findings::Findings;
use crate::position::{Origin, Position};
use crate::unit::Ending;
use crate::{Scorer, Status, Verdict};

const ROWS_A_UNIT: usize = 200;
/// At a row with a list, the checker is asked about so many listed actions, and as many others.
const ASKED: usize = 24;

impl Scorer<'_> {
    /// A verdict on `rows`, whose mistakes no refiner may see.
    pub fn verdict_on(&self, rows: &[Row<'_>], code: Code<'_>, stop: &Stop) -> Result<Verdict> {
        let (findings, ending) = self.read(rows, self.sandbox.admit(code)?, stop)?;
        let (tally, steps) = (findings.tally, findings.tally.steps);
        let doubt = match ending {
            Ending::Complete => None,
            Ending::Lost => {
                Some(format!("the harness could not be kept running past {steps} positions"))
            }
            _ => Some(format!("time ran out after {steps} of {} positions", rows.len())),
        };
        let proposes_legally = tally.illegal_proposals == 0 && rows.iter().all(Row::is_complete);
        let status = match () {
            () if tally.errors() == 0 && doubt.is_none() => Status::Fits,
            () if proposes_legally && steps > 0 && ending != Ending::Lost => Status::Legal,
            () => Status::Partial,
        };
        let mut counterexamples = findings.sample();
        counterexamples.iter_mut().for_each(|it| it.privileged = true);
        Ok(Verdict {
            status,
            heuristic: tally.heuristic(),
            tally,
            counterexamples,
            doubt,
            rewards: None,
        })
    }

    pub(crate) fn read(
        &self,
        rows: &[Row<'_>],
        code: &str,
        stop: &Stop,
    ) -> Result<(Findings, Ending)> {
        let unit = |rows: &[Row<'_>]| {
            let (mut examiner, mut ending) = (Examiner::new(self, code, stop), Ending::Complete);
            for &row in rows {
                let rng = &mut seed::rng(self.seed, "row", row.line());
                ending = match self.read_row(&mut examiner, row, rng) {
                    Err(Error::Interrupted) => Ending::OutOfBudget,
                    Err(error) => return Err(error),
                    Ok(()) if examiner.lost_workers > 0 => Ending::Lost,
                    Ok(()) => continue,
                };
                break;
            }
            Ok((examiner.finish(), ending))
        };
        let (mut findings, mut ending) = (Findings::default(), Ending::Complete);
        // A few units at a time, so that a long log's findings are never all held at once.
        for rows in rows.chunks(16 * ROWS_A_UNIT) {
            let units =
                rows.par_chunks(ROWS_A_UNIT).map(|rows| affinity::on_own_core(|| unit(rows)));
            for (found, its_ending) in units.collect::<Result<Vec<_>>>()? {
                findings.merge(found);
                ending = ending.max(its_ending);
            }
            if ending != Ending::Complete {
                break;
            }
        }
        stop.check().map(|()| (findings, ending))
    }

    fn read_row(&self, examiner: &mut Examiner<'_>, mut row: Row<'_>, rng: &mut Rng) -> Result<()> {
        let (line, mut legal, mut asked) = (row.line(), row.legal(), row.refused());
        let offer = examiner.offer(row.text(), Some(line), true)?;
        if row.is_complete() {
            let near = legal.iter().cycle().take(ASKED / 2);
            asked.extend(near.filter_map(|it| self.space.near_miss(it, rng)).collect_vec());
            asked.extend((0..ASKED / 2).filter_map(|_| self.space.sample(rng)));
            asked.push(JUNK.to_owned());
        } else {
            // A player may talk around a move, which a harness need not follow.
            legal.retain(|it| {
                self.space.parse(it).is_some() || self.space.readings(it).next().is_none()
            });
        }
        asked.extend(legal.choose_multiple(rng, ASKED).chain(&offer.proposal).cloned());
        let others = legal.into_iter().chain(offer.listed().iter().cloned());
        let tries = asked.into_iter().map(|it| (it, true)).chain(others.map(|it| (it, false)));

        let mut position = Position::new(&mut row, line, &[])?;
        position.probe(tries.map(|(action, for_checker)| (action, Origin::Drawn, for_checker)))?;
        if examiner.lost_workers == 0 {
            examiner.mark_checker(&mut position, &offer, &[])?;
        }
        examiner.mark_list(&mut position, &offer)?;
        let is_legal = examiner.mark_proposal(&mut position, &offer)?;
        examiner.findings.tally.steps += 1;
        examiner.findings.tally.illegal_proposals += u64::from(!is_legal);
        Ok(())
    }
}
