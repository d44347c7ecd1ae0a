//! Text-game simulators.
