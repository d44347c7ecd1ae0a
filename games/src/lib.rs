//! Text-game simulators that speak TextArena's action syntax.
//!
//! [`GAMES`] lists them. A [`FactSheet`] and options make a [`Variant`], which starts [`Episode`]s.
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

mod action;
mod episode;
mod game;
mod grid;
mod options;
#[cfg(test)]
mod perft;
mod registry;

mod breakthrough;
mod chess;
mod connect_four;
mod nim;
mod othello;
mod tictactoe;

pub use episode::Episode;
pub use game::Refusal;
pub use options::{GameOption, OptionError};
pub use registry::{FactSheet, GAMES, Variant, find};
