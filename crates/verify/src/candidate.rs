//! A harness that is offered for measuring.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Candidate {
    /// A standalone harness file.
    pub code: String,
    /// One line on what this refinement did.
    pub summary: String,
    /// Why the refiner expects this code to fall short, in the user's terms.
    pub caveat: Option<String>,
    /// The refiner's own state, stored with the node and handed back with it.
    pub notes: serde_json::Value,
}
