//! The part of a harness that plans: a model of the world as Python, and a search to run on it.
//!
//! The searches are the Python files here, and `learned.py` lists what they call on.

mod board;
mod facts;
mod hidden;
mod settings;
