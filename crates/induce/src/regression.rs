//! Ridge regression on sparse rows, and forward selection.

use rayon::prelude::*;

const ITERATIONS: usize = 80;
/// Sums are taken over fixed chunks, so that rounding does not depend on the thread count.
const CHUNK: usize = 2_048;
/// A column that accounts for less of the variance than this is not worth selecting.
const LEAST_GAIN: f64 = 0.03;

/// The features that are not zero, each with its value.
pub type Row = Vec<(u32, f32)>;

pub fn predict(weights: &[f64], row: &Row) -> f64 {
    row.iter().map(|&(feature, value)| weights[feature as usize] * f64::from(value)).sum()
}

/// Moves `weights` to the least squared error plus `ridge` times their squares, by conjugate
/// gradients.
pub fn fit(weights: &mut [f64], samples: &[(&Row, f64)], ridge: f64) {
    let mut scales = vec![ridge; weights.len()];
    for &(feature, value) in samples.iter().flat_map(|sample| sample.0) {
        scales[feature as usize] += f64::from(value * value);
    }
    // The gradient at `weights`, of the problem whose targets are multiplied by `aim`.
    let gradient = |weights: &[f64], aim: f64| {
        let of_chunk = |chunk: &[(&Row, f64)]| {
            let mut sums = vec![0.0; weights.len()];
            for (row, target) in chunk {
                let error = predict(weights, row) - aim * target;
                row.iter().for_each(|&(at, value)| sums[at as usize] += error * f64::from(value));
            }
            sums
        };
        let mut total: Vec<f64> = weights.iter().map(|weight| ridge * weight).collect();
        for sums in samples.par_chunks(CHUNK).map(of_chunk).collect::<Vec<_>>() {
            add(&mut total, 1.0, &sums);
        }
        total
    };
    let (mut slope, mut direction) = (gradient(weights, 1.0), vec![0.0; weights.len()]);
    let mut last_size = f64::INFINITY;
    for _ in 0..ITERATIONS {
        let scaled: Vec<f64> = slope.iter().zip(&scales).map(|(slope, by)| slope / by).collect();
        let size = dot(&slope, &scaled);
        if size < 1e-12 {
            break;
        }
        direction.iter_mut().for_each(|it| *it *= size / last_size);
        add(&mut direction, -1.0, &scaled);
        let bend = gradient(&direction, 0.0);
        let step = size / dot(&direction, &bend);
        add(weights, step, &direction);
        add(&mut slope, step, &bend);
        last_size = size;
    }
}

/// A line through a few of many columns.
pub struct Selection {
    pub constant: f64,
    /// Each column that was taken, with its weight.
    pub weights: Vec<(usize, f64)>,
    /// The share of the variance that it accounts for.
    pub fit: f64,
}

/// Forward selection: adds the best column, up to `most` of them, until the fit is `enough`. Of
/// several that would be enough, it takes the first.
pub fn select(columns: &[Vec<f32>], targets: &[f64], most: usize, enough: f64) -> Selection {
    let fitted = |taken: &[usize]| {
        let row =
            |at: usize| (0..).zip(taken.iter().map(|&it| columns[it][at]).chain([1.0])).collect();
        let rows: Vec<Row> = (0..targets.len()).map(row).collect();
        let samples: Vec<_> = rows.iter().zip(targets.iter().copied()).collect();
        let mut weights = vec![0.0; taken.len() + 1];
        fit(&mut weights, &samples, 1e-6);
        (samples.iter().map(|it| (predict(&weights, it.0) - it.1).powi(2)).sum::<f64>(), weights)
    };
    let (mut taken, (variance, mut weights), mut fit) = (Vec::new(), fitted(&[]), 0.0);
    while variance > 1e-6 && fit < enough && taken.len() < most {
        let with = |column| (column, fitted(&[&taken[..], &[column]].concat()));
        let tried = (0..columns.len()).into_par_iter().map(with);
        let tried: Vec<_> =
            tried.map(|(at, (error, line))| (1.0 - error / variance, at, line)).collect();
        let best = tried.iter().rev().max_by(|a, b| a.0.min(enough).total_cmp(&b.0.min(enough)));
        let Some(best) = best.filter(|it| it.0 > fit + LEAST_GAIN) else { break };
        (fit, weights) = (best.0, best.2.clone());
        taken.push(best.1);
    }
    Selection {
        constant: weights[taken.len()],
        weights: taken.into_iter().zip(weights).collect(),
        fit,
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(to: &mut [f64], times: f64, other: &[f64]) {
    to.iter_mut().zip(other).for_each(|(to, other)| *to += times * other);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_line_through_noisy_points() {
        // The least-squares line through (0, 1), (1, 3) and (2, 4) is 7/6 + 1.5 x.
        let rows = [0.0, 1.0, 2.0].map(|x| vec![(0, 1.0), (1, x)]);
        let mut weights = [0.0; 2];
        fit(&mut weights, &[(&rows[0], 1.0), (&rows[1], 3.0), (&rows[2], 4.0)], 1e-9);
        assert!((weights[0] - 7.0 / 6.0).abs() < 1e-5 && (weights[1] - 1.5).abs() < 1e-5);
    }
}
