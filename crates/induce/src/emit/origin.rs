//! Saying in a finished harness what it was written for. The learner never knows that.

use harnesser_base::text::{count, printable};
use harnesser_env::GameFacts;
use itertools::chain;
use serde_json::json;

/// What stands for the game in a harness until it is named: in the docstring, and in `GAME`.
const UNNAMED: &str = "a game";

pub(super) fn constant() -> String {
    format!("GAME = {}", json!(UNNAMED))
}

/// The head of a docstring, for a harness of this `kind`, learned from this `source`.
pub(super) fn title(kind: &str, source: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!("{kind} for {UNNAMED}.\n\nHarnesser {version} learned it from {source}.")
}

/// `code` with the game and its options filled in.
pub fn named(code: &str, game: &GameFacts) -> String {
    let players = count(game.players as u64, "player");
    let details = chain([players], game.options.iter().cloned()).collect::<Vec<_>>().join(", ");
    let name = printable(&format!("{} ({details})", game.name));
    let (blank, filled) = (format!("\n{}\n", constant()), format!("\nGAME = {}\n", json!(name)));
    let in_docstring = name.replace('\\', r"\\").replace('"', r#"\""#);
    code.replacen(&blank, &filled, 1).replacen(UNNAMED, &in_docstring, 1)
}
