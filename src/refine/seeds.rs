//! The harnesses that an agent's search starts from: a checker, and parts that know no game.

use harnesser_verify::Candidate;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seed {
    pub summary: &'static str,
    /// Python to add to the checker.
    parts: &'static str,
}

impl Seed {
    pub const PLAIN: Self = Self {
        summary: "the checker alone",
        parts: include_str!("../../python/runtime/seeds/plain.py"),
    };
    const LISTING: Self = Self {
        summary: "lists the legal moves",
        parts: include_str!("../../python/runtime/seeds/listing.py"),
    };
    pub const RECENT: Self = Self {
        summary: "a memory of recent turns",
        parts: include_str!("../../python/runtime/seeds/recent.py"),
    };
    pub const RETRIEVAL: Self = Self {
        summary: "a memory that retrieves similar turns",
        parts: include_str!("../../python/runtime/seeds/retrieval.py"),
    };
    pub const TABLE: Self = Self {
        summary: "a memory in an SQLite table",
        parts: include_str!("../../python/runtime/seeds/table.py"),
    };

    pub const USUAL: [Self; 3] = [Self::PLAIN, Self::LISTING, Self::RECENT];
    pub const MEMORIES: [Self; 3] = [Self::RECENT, Self::RETRIEVAL, Self::TABLE];

    pub fn around(self, checker: &str) -> Candidate {
        // A harness that has parts of its own is the plain seed as it is.
        let is_whole = self == Self::PLAIN && checker.contains("\nAGENT_");
        let parts = if is_whole { String::new() } else { format!("\n\n{}", self.parts) };
        let code = format!("{}\n{parts}", checker.trim_end());
        // Where the checker ends, so that a resumed run need not learn it again.
        let notes = checker.trim_end().len().into();
        Candidate { code, summary: self.summary.to_owned(), caveat: None, notes }
    }

    /// The checker that a candidate was made [`around`](Self::around).
    pub fn checker_in(candidate: &Candidate) -> Option<&str> {
        candidate.code.get(..candidate.notes.as_u64()? as usize)
    }
}
