//! Bradley-Terry ratings, on the Elo scale.

use std::collections::BTreeMap;
use std::f64::consts::LN_10;

use harnesser_base::Estimate;
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};

/// The player whose rating is 0.
pub(super) const ANCHOR: usize = 0;
/// Odds of ten to one are 400 points.
const ELO: f64 = 400.0 / LN_10;
const MOST_STEPS: usize = 200;

/// The matches between two players.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Meeting {
    pub players: (usize, usize),
    /// The first player's: one for a win, and a half for a draw.
    pub points: f64,
    pub matches: f64,
}

/// The most likely rating of each player, with Wald's interval.
///
/// Each is also given one draw with the anchor, which keeps an unbeaten player's rating finite.
pub(super) fn ratings(meetings: &[Meeting]) -> BTreeMap<usize, Estimate> {
    if meetings.is_empty() {
        return BTreeMap::new();
    }
    let players = meetings.iter().flat_map(|it| [it.players.0, it.players.1]);
    let players = players.filter(|&it| it != ANCHOR).unique().collect_vec();
    let draws =
        players.iter().map(|&it| Meeting { players: (it, ANCHOR), points: 0.5, matches: 1.0 });
    let meetings = chain(meetings.iter().copied(), draws).collect_vec();

    // Newton's method on the log-likelihood, which is concave.
    let (mut strengths, mut covariance) = (vec![0.0; players.len()], Vec::new());
    for _ in 0..MOST_STEPS {
        let mut gradient = vec![0.0; players.len()];
        let mut information = vec![gradient.clone(); players.len()];
        for Meeting { players: (a, b), points, matches } in &meetings {
            let place = |(player, sign)| Some((players.iter().position(|it| it == player)?, sign));
            let sides = [(a, 1.0), (b, -1.0)].into_iter().filter_map(place).collect_vec();
            let lead: f64 = sides.iter().map(|&(at, sign)| sign * strengths[at]).sum();
            let chance = 1.0 / (1.0 + (-lead).exp());
            for &(at, sign) in &sides {
                gradient[at] += sign * (points - matches * chance);
                for &(other, its_sign) in &sides {
                    information[at][other] += sign * its_sign * matches * chance * (1.0 - chance);
                }
            }
        }
        covariance = inverse(information);
        let step = |row: &Vec<f64>| row.iter().zip(&gradient).map(|(a, b)| a * b).sum::<f64>();
        let steps = covariance.iter().map(step).collect_vec();
        let longest = steps.iter().fold(0.0, |longest, it| it.abs().max(longest));
        strengths.iter_mut().zip(steps).for_each(|(it, step)| *it += step / longest.max(1.0));
        if longest < 1e-10 {
            break;
        }
    }
    let rating = |(at, &player): (usize, &usize)| {
        (player, Estimate::of_normal(ELO * strengths[at], ELO * covariance[at][at].sqrt()))
    };
    let anchor = (ANCHOR, Estimate { mean: 0.0, low: None, high: None });
    players.iter().enumerate().map(rating).chain([anchor]).collect()
}

/// Gauss-Jordan elimination in place. A positive definite matrix needs no pivoting.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for at in 0..matrix.len() {
        let pivot = std::mem::replace(&mut matrix[at][at], 1.0);
        matrix[at].iter_mut().for_each(|it| *it /= pivot);
        let own = matrix[at].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|row| row.0 != at) {
            let factor = std::mem::take(&mut row[at]);
            row.iter_mut().zip(&own).for_each(|(it, own)| *it -= factor * own);
        }
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With one opponent the model is the log-odds, with Haldane's half added to each side.
    #[test]
    fn an_unbeaten_player_has_a_finite_rating_and_a_wide_interval() {
        let rating = ratings(&[Meeting { players: (ANCHOR, 3), points: 0.0, matches: 40.0 }])[&3];
        let error = ELO * (1.0 / 40.5 + 1.0 / 0.5_f64).sqrt();
        assert!((rating.mean - 400.0 * 81_f64.log10()).abs() < 1e-6, "{rating}");
        assert!((rating.margin().unwrap() - 1.959_964 * error).abs() < 1e-3, "{rating}");
    }

    #[test]
    fn a_long_chain_of_routs_keeps_its_order() {
        let rout = |loser| Meeting { players: (loser + 1, loser), points: 1e6, matches: 1e6 };
        let found = ratings(&(0..8).map(rout).collect_vec());
        assert!(found.values().tuple_windows().all(|(a, b)| a.mean + 1000.0 < b.mean));
        assert!(found.values().skip(1).all(|it| it.margin().is_some_and(f64::is_finite)));
    }
}
