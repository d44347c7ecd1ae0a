//! One position on which a harness was wrong.

use harnesser_env::Text;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    /// `propose_action` gave an action that the game refused.
    IllegalProposal,
    /// `is_legal_action` accepted an action that the game refused.
    FalseAccept,
    /// `is_legal_action` rejected an action that the game accepted.
    FalseReject,
    /// `legal_actions` held an action that the game refused.
    ListedIllegal,
    /// `legal_actions` lacked a move that the game accepted.
    Unlisted,
    /// `legal_actions` held one move twice.
    ListedTwice,
    /// A function raised, returned the wrong type or was stopped.
    Fault,
    /// A policy's last move in a match that ended short of the best reward.
    LowReward,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counterexample {
    pub mistake: Mistake,
    /// The observation exactly as the harness got it.
    pub board: Text,
    pub player: usize,
    pub action: String,
    /// The game's label for `action`; absent where a fault left no action to label.
    pub legal: Option<bool>,
    /// The game's refusal message, or the description of a fault.
    pub feedback: String,
    /// The episode's seed and every action sent before this position.
    pub seed: u64,
    pub history: Vec<String>,
    /// Found only through the game's move list or hints, so refiners must not see it.
    pub privileged: bool,
}
