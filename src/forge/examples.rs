//! Cutting successful rollouts into the examples that an adapter is trained on.

use serde_json::json;

use super::trial::Trial;
use crate::play::{Exchange, Step};

/// Chat-format JSON Lines, with each prompt exactly as the harness put it.
pub fn json_lines(trial: &Trial) -> Vec<String> {
    let line = |(prompt, reply)| {
        let message =
            |role, text: &str| format!(r#"{{"role":"{role}","content":{}}}"#, json!(text));
        format!("{{\"messages\":[{},{}]}}\n", message("user", prompt), message("assistant", reply))
    };
    trial.successes().flat_map(|rollout| &rollout.steps).flat_map(lessons).map(line).collect()
}

/// Where the first try failed or was cut off, the reply to learn is the move that was played.
fn lessons(step: &Step) -> impl Iterator<Item = (&str, &str)> {
    let plan = step.plan.iter().filter_map(|it| Some((&*it.prompt, it.reply.as_deref()?)));
    let action = step.first_try.iter().map(|Exchange { prompt, reply }| {
        let accepted = reply.as_deref().filter(|_| step.refused.is_empty());
        (prompt.as_str(), accepted.unwrap_or(&step.action))
    });
    plan.chain(action)
}
