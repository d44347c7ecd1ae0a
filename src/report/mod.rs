//! Results as people and programs read them: text, JSON and `report.html`.

mod assessment;
mod crash;
mod failure;
mod page;
mod structure;
mod synthesis;
mod table;

pub use assessment::Assessment;
pub(crate) use assessment::SCHEMA;
pub use page::Page;
pub(crate) use page::{Chart, Cost, Figure, Series, Tile, Transcripts};
pub(crate) use synthesis::as_text;
pub use synthesis::{NodeSummary, Synthesis};
pub(crate) use table::{Cell, Table, csv};
