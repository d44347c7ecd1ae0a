//! Learning from as few calls as may do, before search spends freely.

use harnesser_base::{Result, Stop};
use harnesser_env::GameSource;
use harnesser_grammar::ActionSpace;
use harnesser_verify::Candidate;
use serde_json::json;

use crate::cegis::Outcome;
use crate::terms::Language;
use crate::{Assignment, CurvePoint, Hypothesis, Inducer, InducerStyle, curve, emit};

/// How many steps of refinement are taken where search can follow.
const STEPS: u64 = 4;
/// A longer rule from so few examples may be a list of coincidences, where search would find a law.
const LONGEST: usize = 8;

/// A checker that has passed a short test, if one comes easily, and the syntax that it reads. Its
/// tests may have added to `space`.
///
/// If this `is_only` try that the calls allow, it tests for as long as they last, and gives its
/// best checker even if that is in doubt.
pub fn first_try(
    game: &dyn GameSource,
    space: &ActionSpace,
    seed: u64,
    is_only: bool,
    stop: &Stop,
) -> Result<Option<(Candidate, ActionSpace)>> {
    if space.is_empty() {
        return Ok(None);
    }
    let mut inducer = Inducer::new(game, space, seed);
    inducer.explorer.is_thrifty = true;
    let start = Assignment {
        parent: None,
        line: 0,
        donor_line: None,
        start: 0,
        bank: &[],
        iteration: 0,
        stop,
    };
    inducer.survey(&start)?;
    // What a move leaves open to capture is never learned from a few episodes.
    if !is_only && inducer.hypotheses.first().is_some_and(|it| it.language == Language::Ahead) {
        return Ok(None);
    }
    let style = InducerStyle::Usual;
    let (proof, steps) = if is_only { (style.proof(), u64::MAX) } else { (0, STEPS) };
    let (mut latest, mut best, mut points) = (None, None, Vec::new());
    for iteration in 0..steps {
        let assignment = Assignment { parent: latest.as_ref(), iteration, ..start };
        let Some(candidate) = inducer.candidate_after(proof, &assignment, style)? else { break };
        let hypothesis: Option<Hypothesis> = serde_json::from_value(candidate.notes.clone()).ok();
        let Some(record) = hypothesis.and_then(|it| inducer.records.get(&it)) else { break };
        points.extend(CurvePoint::all_of(&candidate));
        let is_good = record.is_confirmed()
            && (is_only || record.rules.iter().all(|it| it.size() <= LONGEST));
        if is_good || is_only && (best.is_none() || record.outcome != Outcome::Inexpressible) {
            best = Some((candidate.clone(), inducer.explorer.space.clone()));
        }
        if is_good || stop.is_due() {
            break;
        }
        latest = Some(candidate);
        // So few positions may have been misread, and the tests have brought more.
        if iteration == 0 {
            inducer.survey(&start)?;
            latest = None;
        }
    }
    // A longer survey may number the parsers otherwise, so the notes name no hypothesis.
    Ok(best.map(|(it, space)| {
        let (code, notes) = (emit::named(&it.code, game.facts()), json!({ curve::KEY: points }));
        (Candidate { code, notes, ..it }, space)
    }))
}
