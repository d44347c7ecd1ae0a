//! A result as HTML: `report.html`, and the same content for a notebook's output.

mod curve;
mod figure;
mod search;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{Arc, LazyLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use harnesser_base::text::printable;
use indicatif::HumanCount;
use itertools::Itertools;
use minijinja::{Environment, Value, context};
use serde::Serialize;
use sha2::{Digest, Sha256};

pub(crate) use self::figure::{Chart, Figure, Series};
use super::crash::ShownCrash;
use super::failure::Failure;
use super::{Assessment, Table};
use crate::search::Tree;

const FAILURES_SHOWN: usize = 6;
const STYLE: &str = include_str!("page.css");
const SCRIPTS: [(&str, &str); 2] = [
    ("script", concat!(include_str!("common.js"), include_str!("tree.js"))),
    ("matches_script", concat!(include_str!("common.js"), include_str!("matches.js"))),
];

/// The `.html` or `.xml` in a name makes its template escape every value.
static TEMPLATES: LazyLock<Environment<'_>> = LazyLock::new(|| {
    let mut templates = Environment::new();
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    for (name, source) in [
        ("frame.html", include_str!("frame.html")),
        ("verdict.html", include_str!("verdict.html")),
        ("table.html", include_str!("table.html")),
        ("tables.html", include_str!("tables.html")),
        ("matches.html", include_str!("matches.html")),
        ("figure.xml", include_str!("figure.xml")),
    ] {
        templates.add_template(name, source).expect("the template is valid");
    }
    templates.add_global("style", Value::from_safe_string(STYLE.into()));
    for (name, script) in SCRIPTS {
        templates.add_global(name, Value::from_safe_string(script.into()));
    }
    let digests = SCRIPTS.map(|(_, script)| BASE64_STANDARD.encode(Sha256::digest(script)));
    templates.add_global("script_digests", Value::from_iter(digests));
    templates
});

/// A result, ready to be shown in a browser. It fetches nothing, and all its text stays text.
#[derive(Clone)]
pub struct Page {
    template: &'static str,
    values: Value,
}

/// One figure, shown large.
#[derive(Serialize)]
pub(crate) struct Tile {
    label: &'static str,
    value: String,
    is_bad: bool,
}

impl Tile {
    pub fn count(label: &'static str, number: u64) -> Self {
        Self { label, value: HumanCount(number).to_string(), is_bad: false }
    }

    pub fn seconds(label: &'static str, seconds: f64) -> Self {
        Self { label, value: format!("{seconds:.1} s"), is_bad: false }
    }

    pub fn errors(label: &'static str, number: u64) -> Self {
        Self { is_bad: number > 0, ..Self::count(label, number) }
    }
}

/// One game's matches for the viewer, as JSON that cannot end the element that holds it.
#[derive(Clone)]
pub(crate) struct Transcripts(Arc<str>);

impl Transcripts {
    pub fn of_json(json: &str) -> Self {
        Self(json.replace('<', r"\u003c").into())
    }
}

impl fmt::Debug for Transcripts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Transcripts").finish_non_exhaustive()
    }
}

/// What a run has used.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cost {
    pub seconds: f64,
    pub environment_calls: u64,
    pub tokens: u64,
}

impl Page {
    /// A whole file, as `report.html` is.
    pub fn document(&self) -> String {
        self.render(true)
    }

    /// One element, whose styles reach nothing around it.
    pub fn fragment(&self) -> String {
        self.render(false)
    }

    fn render(&self, standalone: bool) -> String {
        let template = TEMPLATES.get_template(self.template).expect("it was added");
        template.render(context! { standalone, ..self.values.clone() }).expect("it is valid")
    }

    pub(super) fn of_assessment(assessment: &Assessment) -> Self {
        let tiles = vec![Tile::seconds("time", assessment.seconds)];
        Self { template: "verdict.html", values: verdict(assessment, tiles) }
    }

    pub(crate) fn of_run(assessment: &Assessment, tree: &Tree, cost: Cost) -> Self {
        let tiles = vec![
            Tile::count("iterations", tree.iterations()),
            Tile::count("model tokens", cost.tokens),
            Tile::count("calls to the game", cost.environment_calls),
            Tile::count(
                "of them to learn",
                tree.learning_calls().unwrap_or(cost.environment_calls),
            ),
            Tile::seconds("time", cost.seconds),
        ];
        let search = search::describe(tree, assessment.is_logged);
        let values =
            context! { search, learning => curve::describe(tree), ..verdict(assessment, tiles) };
        Self { template: "verdict.html", values }
    }

    /// `findings` stand above the tables, and `legend` below them.
    pub(crate) fn of_tables(
        title: &str,
        findings: &[String],
        tiles: &[Tile],
        tables: &[Table],
        legend: &str,
    ) -> Self {
        let (title, findings) =
            (printable(title), findings.iter().map(|it| printable(it)).collect_vec());
        Self {
            template: "tables.html",
            values: context! { title, findings, tiles, tables, legend },
        }
    }

    /// A page of tables, with `figure` above them.
    pub(crate) fn with_figure(self, figure: &Figure) -> Self {
        let figure = (!figure.panels.is_empty()).then(|| Value::from_safe_string(figure.to_svg()));
        Self { values: context! { figure, ..self.values }, ..self }
    }

    /// A page of tables, with a viewer of these games' matches below them. Its filters pass over
    /// any `opponent`.
    pub(crate) fn with_matches<'a>(
        self,
        games: impl IntoIterator<Item = &'a Transcripts>,
        opponent: Option<&str>,
    ) -> Self {
        let matches = games.into_iter().map(|it| Value::from_safe_string(it.0.to_string()));
        let matches = Value::from_iter(matches);
        Self { values: context! { matches, opponent, ..self.values }, ..self }
    }
}

fn verdict(assessment: &Assessment, costs: Vec<Tile>) -> Value {
    let tally = &assessment.tally;
    let errors = [
        Tile::errors("illegal proposals", tally.illegal_proposals),
        Tile::errors("false accepts", tally.false_accepts),
        Tile::errors("false rejects", tally.false_rejects),
    ];
    // A zero would mislead where nothing was examined, as a policy's checker is not.
    let examined = match assessment.rewards {
        _ if tally.steps == 0 => 0,
        Some(_) => 1,
        None => errors.len(),
    };
    let failures = assessment
        .counterexamples
        .iter()
        .take(FAILURES_SHOWN)
        .map(|it| Failure::new(it, assessment.is_logged));
    context! {
        title => printable(&assessment.game),
        status => assessment.status,
        meets_goal => assessment.meets_goal(),
        is_legal_policy => assessment.rewards.is_some() && tally.errors() == 0,
        meaning => assessment.meaning(),
        evidence => (tally.steps > 0).then(|| assessment.evidence()),
        reach => assessment.reach(),
        signal => assessment.refusal_signal.map(|signal| signal.meaning()),
        findings => assessment.reasons.iter().map(|it| printable(it)).collect_vec(),
        failures => failures.collect_vec(),
        crash_notice => assessment.crash_notice(),
        crashes => ShownCrash::distinct(&assessment.crashes),
        tiles => errors.into_iter().take(examined).chain(costs).collect_vec(),
    }
}

impl fmt::Debug for Page {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Page").finish_non_exhaustive()
    }
}
