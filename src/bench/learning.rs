//! The harnesses that a benchmark learns for the agents that bring none.

use std::fs;
use std::path::Path;

use harnesser_base::stop::StopReason;
use harnesser_base::text::digest;
use harnesser_base::{Error, Result, Stop, interpreter};
use harnesser_env::GameSource;
use harnesser_sandbox::{Code, Sandbox};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::store::{BLANK_HARNESS, DATABASE, Folder, HARNESS};
use crate::{Mode, SynthSettings, synth};

/// In a run folder, it says that the search came to an end. A policy's would otherwise go on.
pub(super) const LEARNED: &str = "learned.json";

pub(super) struct Learned {
    pub source: String,
    /// Why it falls short of its goal, if it does.
    pub shortfall: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    /// The digest of its code.
    harness: String,
    shortfall: Option<String>,
    /// The seconds that it was allowed, if they ran out.
    cut_at: Option<f64>,
}

/// The harness in the run folder `out`, which is learned unless it is there and still counts.
pub(super) fn learn(
    game: &dyn GameSource,
    settings: SynthSettings,
    out: &Path,
    on_start: impl FnOnce(),
    stop: &Stop,
) -> Result<Learned> {
    let settings = &SynthSettings { out: Some(out.to_owned()), ..settings };
    let learned = match kept(game, settings, out, stop)? {
        Some(learned) => learned,
        None => {
            on_start();
            synthesize(game, settings, out, stop)?
        }
    };
    if learned.source == BLANK_HARNESS {
        let why = learned.shortfall.unwrap_or_default();
        return Err(Error::Harness(format!("none was learned ({why})").into()));
    } else if settings.mode == Mode::Filter {
        let sandbox = Sandbox::new(&interpreter::find(settings.python.as_deref())?)?;
        if !sandbox.load(Code::trusted(&learned.source))?.has_legal_actions() {
            return Err(Error::Harness("the one that was learned cannot list the moves".into()));
        }
    }
    Ok(learned)
}

fn kept(
    game: &dyn GameSource,
    settings: &SynthSettings,
    out: &Path,
    stop: &Stop,
) -> Result<Option<Learned>> {
    let record = fs::read(out.join(LEARNED)).ok();
    let record = record.and_then(|bytes| serde_json::from_slice::<Record>(&bytes).ok());
    let Some(Record { harness, shortfall, cut_at }) = record else { return Ok(None) };
    let is_on_disk = fs::read_to_string(out.join(HARNESS)).is_ok_and(|it| digest(&it) == harness);
    if !is_on_disk || cut_at.is_some_and(|seconds| seconds < settings.time().as_secs_f64()) {
        return Ok(None);
    }
    let source = synth::vouch(game, settings, stop)?.map(|(source, _)| source);
    Ok(source.filter(|it| digest(it) == harness).map(|source| Learned { source, shortfall }))
}

fn synthesize(
    game: &dyn GameSource,
    settings: &SynthSettings,
    out: &Path,
    stop: &Stop,
) -> Result<Learned> {
    let result = crate::synthesize(game, settings, &|_| {}, stop)?;
    if !result.induced {
        let out = out.display();
        return Err(Error::Usage(format!(
            "{out} holds a model's code: name it as the agent's FILE"
        )));
    }
    let assessment = &result.assessment;
    let shortfall = (!assessment.meets_goal()).then(|| match &assessment.reasons[..] {
        [] => assessment.status.to_string(),
        reasons => format!("{}: {}", assessment.status, reasons.join("; ")),
    });
    let cut_at = (result.stopped == StopReason::Time).then(|| settings.time().as_secs_f64());
    let record = Record { harness: digest(&result.source), shortfall, cut_at };
    Folder::claim(out, DATABASE)?.write(LEARNED, json!(record).to_string())?;
    Ok(Learned { source: result.source, shortfall: record.shortfall })
}
