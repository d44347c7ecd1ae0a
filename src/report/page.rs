//! `report.html`: one page with no scripts and nothing to fetch.

use minijinja::{Environment, Value, context};

use super::Assessment;
use super::failure::Failure;
use crate::search::{Node, Tree};

/// The `.html` makes the template escape every value.
const NAME: &str = "report.html";
const TEMPLATE: &str = include_str!("report.html");
const BANKED_SHOWN: usize = 20;

pub fn html(assessment: &Assessment, tree: &Tree) -> String {
    let values = context! {
        assessment,
        meaning => assessment.meaning(),
        evidence => assessment.evidence(),
        failures => assessment.counterexamples.iter().map(Failure::new).collect::<Vec<_>>(),
        iterations => tree.iterations(),
        failed => tree.failures().len(),
        chosen => tree.chosen(),
        nodes => tree.nodes().iter().map(describe).collect::<Value>(),
        bank_size => tree.bank().len(),
        bank => tree.bank().iter().take(BANKED_SHOWN).map(Failure::new).collect::<Vec<_>>(),
    };
    Environment::new().render_named_str(NAME, TEMPLATE, values).expect("the template is valid")
}

fn describe(node: &Node) -> Value {
    context! {
        parent => node.origin.parent,
        refiner => node.origin.refiner,
        summary => node.candidate.summary,
        caveat => node.candidate.caveat,
        code => node.candidate.code,
        score => format!("{:.3}", (node.heuristic() * 1000.0).floor() / 1000.0),
        status => node.verdict.as_ref().map(|verdict| verdict.status),
    }
}
