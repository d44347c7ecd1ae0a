//! One episode of a built-in game.

use std::path::PathBuf;

use harnesser::env;
use harnesser_games::{Episode, GAMES, Variant};
use pyo3::prelude::*;

use crate::errors::{UsageError, exception};

#[pyfunction]
pub fn game_names() -> Vec<&'static str> {
    GAMES.iter().map(|game| game.name).collect()
}

/// For `FILE.py:NAME`: the path, the name and the code.
#[pyfunction]
pub fn game_file(game: &str) -> PyResult<Option<(PathBuf, &str, Option<String>)>> {
    let Some((path, name)) = env::split_file(game) else { return Ok(None) };
    let (path, source) = env::read_game_file(path.as_ref()).map_err(exception)?;
    Ok(Some((path, name, source)))
}

#[pyclass(module = "harnesser._native")]
pub struct Simulator {
    variant: Variant,
    episode: Episode,
}

#[pymethods]
impl Simulator {
    #[new]
    fn new(name: &str, options: Vec<(String, String)>) -> PyResult<Self> {
        let sheet = harnesser_games::find(name).ok_or_else(|| {
            let names = game_names().join(", ");
            UsageError::new_err(format!("`{name}` is not one of the built-in games: {names}"))
        })?;
        let variant =
            sheet.configure(&options).map_err(|error| UsageError::new_err(error.to_string()))?;
        Ok(Self { episode: variant.start(0), variant })
    }

    #[getter]
    fn name(&self) -> &'static str {
        self.variant.facts().name
    }

    #[getter]
    fn players(&self) -> usize {
        self.variant.facts().players
    }

    fn reset(&mut self, seed: u64) {
        self.episode = self.variant.start(seed);
    }

    fn observe(&self) -> (usize, &str) {
        (self.episode.player(), self.episode.observation())
    }

    fn legal_actions(&self) -> Vec<String> {
        self.episode.legal_actions()
    }

    /// Whether the game is over, and the reason if the action was refused.
    fn step(&mut self, action: &str) -> (bool, Option<String>) {
        let refusal = self.episode.step(action).err().map(|reason| reason.to_string());
        (self.episode.is_over(), refusal)
    }

    /// The rewards once the game is over, and the player who lost by refusals, if one did.
    fn outcome(&self) -> (Option<Vec<f64>>, Option<usize>) {
        (self.episode.rewards(), self.episode.forfeited_by())
    }

    fn fork(&self) -> Self {
        Self { variant: self.variant.clone(), episode: self.episode.clone() }
    }
}
