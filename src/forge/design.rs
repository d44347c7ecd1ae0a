//! The harnesses that need no model to write them: the inducer's code, with features added.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::diagnosis::Fault;
use crate::refine::Seed;

const ADVISER: &str = r#"def adviser(board: str) -> str:
    """It is the move that the harness would make."""
    return propose_action(board)


AGENT_TOOLS = [*globals().get("AGENT_TOOLS", []), adviser]
"#;
const TERSE: &str = "AGENT_INSTRUCTIONS += \" Reply with your move alone, and no other words.\"\n";
const AMBITION: &str =
    "AGENT_INSTRUCTIONS += \" Weigh what each move leads to, and pick the one that gains most.\"\n";

/// What the features are added to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Foundation {
    pub checker: String,
    /// Only one that beats random play.
    pub policy: Option<String>,
    pub is_induced: bool,
    /// How the two fall short, for the user.
    pub caveat: Option<String>,
}

/// None knows any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    Adviser,
    Listing,
    Recent,
    Terse,
    Ambition,
    Retrieval,
    Plan,
    Table,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Design(pub BTreeSet<Feature>);

impl Feature {
    pub fn addresses(self, fault: Fault) -> bool {
        match self {
            Self::Adviser => fault != Fault::Memory,
            Self::Listing | Self::Terse => fault == Fault::Action,
            Self::Ambition | Self::Plan => fault == Fault::Planning,
            Self::Recent | Self::Retrieval | Self::Table => fault == Fault::Memory,
        }
    }

    fn memory(self) -> Option<Seed> {
        match self {
            Self::Recent => Some(Seed::RECENT),
            Self::Retrieval => Some(Seed::RETRIEVAL),
            Self::Table => Some(Seed::TABLE),
            _ => None,
        }
    }

    /// Its name, and the Python that it adds to a seed.
    fn parts(self) -> (&'static str, &'static str) {
        match self {
            Self::Adviser => ("adviser", ADVISER),
            Self::Listing => {
                ("move list", "AGENT_SETTINGS[\"list_moves\"] = \"legal_actions\" in globals()\n")
            }
            Self::Terse => ("terse", TERSE),
            Self::Ambition => ("think ahead", AMBITION),
            Self::Plan => ("plan first", "AGENT_SETTINGS[\"plan\"] = True\n"),
            Self::Recent => ("recent memory", ""),
            Self::Retrieval => ("retrieval memory", ""),
            Self::Table => ("table memory", ""),
        }
    }
}

impl Design {
    pub fn has(&self, feature: Feature) -> bool {
        self.0.contains(&feature)
    }

    /// Without the feature if it has it, and otherwise with it. One memory displaces another.
    pub fn toggled(&self, feature: Feature) -> Self {
        let stays = |it: &Feature| *it != feature && it.memory().and(feature.memory()).is_none();
        let added = (!self.has(feature)).then_some(feature);
        Self(self.0.iter().copied().filter(stays).chain(added).collect())
    }

    pub fn summary(&self) -> String {
        let names = self.0.iter().map(|feature| feature.parts().0).join(" + ");
        if names.is_empty() { Seed::PLAIN.summary.to_owned() } else { names }
    }

    pub fn code(&self, foundation: &Foundation) -> String {
        let policy = foundation.policy.as_ref().filter(|_| self.has(Feature::Adviser));
        let seed = self.0.iter().find_map(|feature| feature.memory()).unwrap_or(Seed::PLAIN);
        let mut code = seed.around(policy.unwrap_or(&foundation.checker)).code;
        for (name, empty) in [("AGENT_INSTRUCTIONS", "\"\""), ("AGENT_SETTINGS", "{}")] {
            if !code.contains(&format!("\n{name}")) {
                code += &format!("{name} = {empty}\n");
            }
        }
        let parts = self.0.iter().map(|feature| feature.parts().1).filter(|it| !it.is_empty());
        parts.fold(code, |code, part| code + "\n\n" + part)
    }
}
