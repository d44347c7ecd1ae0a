//! Language models: asking a [`model`] with a [`prompt`], paying through the [`ledger`], and
//! [`reading`] a move or an [`edit`] from its reply.
//!
//! It uses `base` alone, and knows nothing of games or harnesses.

pub mod edit;
pub mod ledger;
pub mod model;
pub mod prompt;
pub mod reading;
