//! The part of a harness that plans: a model of the world as Python, and a search to run on it.
//!
//! The searches are the Python files here, and `learned.py` lists what they call on.

mod board;
mod facts;
mod hidden;
mod settings;

/// Those that have constants, whose names a game's own words must not take.
pub const TEMPLATES: [&str; 5] = [
    include_str!("learned.py"),
    include_str!("belief.py"),
    include_str!("game_tree.py"),
    include_str!("goal_search.py"),
    include_str!("path_search.py"),
];
