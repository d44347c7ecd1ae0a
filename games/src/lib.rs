//! Text-game simulators that speak TextArena's action syntax.
//!
//! [`GAMES`] lists them. A [`FactSheet`] and options make a [`Variant`], which starts [`Episode`]s.
//! A game of your own implements [`Game`].
//!
//! ```
//! let nim = harnesser_games::find("nim").unwrap();
//! let mut episode = nim.configure(&[("piles".into(), "1,2".into())])?.start(0);
//! assert!(episode.observation().ends_with("pile 0: 1\n  pile 1: 2"));
//! assert!(episode.check("[0 2]").is_err());
//!
//! episode.step("I will take both: [1 2]")?;
//! episode.step("0 1")?;
//! assert_eq!(episode.rewards(), Some(vec![-1.0, 1.0]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod action;
mod episode;
mod facts;
mod game;
mod grid;
mod library;
mod options;
mod page;
#[cfg(test)]
mod perft;
mod position;
mod squares;
mod way;

pub use episode::Episode;
pub use facts::{FactSheet, Variant};
pub use game::{Game, Illegal, Luck, Malformed, Outcome, Refusal, require};
pub use library::{GAMES, find};
pub use options::{GameOption, OptionError, Options};
pub use page::Page;
pub use position::{Opening, Position};
