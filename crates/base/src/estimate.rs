//! Means and shares, each with its 95% confidence interval.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, Normal, StudentsT};
use statrs::statistics::Statistics;

/// The quantile that leaves 2.5% in each tail.
const UPPER: f64 = 0.975;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub mean: f64,
    /// Both are absent where there are too few values to tell.
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl Estimate {
    /// The mean of independent values, with Student's t interval.
    pub fn of_mean(values: &[f64]) -> Self {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count.max(1.0);
        let margin = StudentsT::new(0.0, 1.0, count - 1.0)
            .ok()
            .map(|t| t.inverse_cdf(UPPER) * values.std_dev() / count.sqrt());
        Self::around(mean, mean, margin)
    }

    /// The same, for values that lie within `bounds`. Where all are alike, Student's interval has no
    /// width, so it is Wilson's bound on the share of others that decides.
    pub fn of_bounded_mean(values: &[f64], bounds: &RangeInclusive<f64>) -> Self {
        let (Self { mean, low, high }, (&least, &most)) =
            (Self::of_mean(values), (bounds.start(), bounds.end()));
        let is_alike = values.iter().all(|value| (value - mean).abs() < 1e-12);
        let unseen =
            Self::of_share(0, values.len() as u64).high.filter(|_| is_alike).unwrap_or(0.0);
        Self {
            mean,
            low: low.map(|low| (low + unseen * (least - mean)).max(least)),
            high: high.map(|high| (high + unseen * (most - mean)).min(most)),
        }
    }

    /// How far the first of each pair lies above the second, where both lie within `bounds`.
    pub fn of_bounded_difference(
        pairs: impl IntoIterator<Item = (f64, f64)>,
        bounds: &RangeInclusive<f64>,
    ) -> Self {
        let (gaps, widest): (Vec<_>, _) =
            (pairs.into_iter().map(|(a, b)| a - b).collect(), bounds.end() - bounds.start());
        Self::of_bounded_mean(&gaps, &(-widest..=widest))
    }

    /// How far the first of each pair lies above the second.
    pub fn of_difference(pairs: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self::of_mean(&pairs.into_iter().map(|(a, b)| a - b).collect::<Vec<_>>())
    }

    /// The share of successes, with Wilson's interval, which holds near 0 and 1 too.
    pub fn of_share(successes: u64, trials: u64) -> Self {
        let (count, z) = (trials.max(1) as f64, Normal::standard().inverse_cdf(UPPER));
        let (share, pull) = (successes as f64 / count, z * z / count);
        let margin = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let wilson = Self::around(share, centre, (trials > 0).then_some(margin));
        // Rounding can take an end just past 0 or 1.
        wilson.widened_to(wilson)
    }

    /// The mean of independent estimates within `bounds`, each side of its interval the root of
    /// their summed squares (MOVER). One with no interval may lie anywhere within the bounds.
    pub fn of_estimates(parts: &[Self], bounds: &RangeInclusive<f64>) -> Self {
        let count = parts.len().max(1) as f64;
        let mean = parts.iter().map(|it| it.mean).sum::<f64>() / count;
        let reach = |end: fn(&Self) -> Option<f64>, bound: f64| {
            let squares = parts.iter().map(|it| (end(it).unwrap_or(bound) - it.mean).powi(2));
            parts.iter().any(|it| end(it).is_some()).then(|| squares.sum::<f64>().sqrt() / count)
        };
        Self {
            mean,
            low: reach(|it| it.low, *bounds.start()).map(|it| mean - it),
            high: reach(|it| it.high, *bounds.end()).map(|it| mean + it),
        }
    }

    /// A normal estimate with this standard error, which gives Wald's interval.
    pub fn of_normal(mean: f64, error: f64) -> Self {
        Self::around(mean, mean, Some(Normal::standard().inverse_cdf(UPPER) * error))
    }

    /// A share whose interval also holds that of `other`, as far as a share can go.
    pub fn widened_to(self, other: Self) -> Self {
        let low = self.low.map(|low| other.low.map_or(low, |it| it.min(low)).max(0.0));
        let high = self.high.map(|high| other.high.map_or(high, |it| it.max(high)).min(1.0));
        Self { low, high, ..self }
    }

    fn around(mean: f64, centre: f64, margin: Option<f64>) -> Self {
        Self { mean, low: margin.map(|it| centre - it), high: margin.map(|it| centre + it) }
    }

    /// Half the width of the interval.
    pub fn margin(&self) -> Option<f64> {
        Some((self.high? - self.low?) / 2.0)
    }
}

/// To three decimals, unless the format gives a precision.
impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = out.precision().unwrap_or(3);
        let scale = 10f64.powi(digits as i32);
        // Adding zero turns a rounded -0 into 0.
        let tidy = |value: f64| (value * scale).round() / scale + 0.0;
        write!(out, "{:.digits$}", tidy(self.mean))?;
        match self.low.zip(self.high) {
            Some((low, high)) => {
                write!(out, " ({:.digits$} to {:.digits$})", tidy(low), tidy(high))
            }
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_interval(estimate: Estimate, low: f64, high: f64) {
        let error = (estimate.low.unwrap() - low).abs() + (estimate.high.unwrap() - high).abs();
        assert!(error < 1e-7, "{estimate:?}");
    }

    /// `scipy.stats.ttest_1samp(values, 0).confidence_interval()`
    #[test]
    fn means_agree_with_scipy() {
        assert_interval(
            Estimate::of_mean(&[1.0, 0.0, 0.5, 0.25, 1.0, 0.75, 0.1]),
            0.130433609,
            0.89813782,
        );
        assert_interval(Estimate::of_mean(&[3.0, 5.0]), -8.706204736, 16.706204736);
        let sevenths: Vec<f64> = (0..200).map(|it| f64::from(it % 7 == 0)).collect();
        assert_interval(Estimate::of_mean(&sevenths), 0.095780425, 0.194219575);
    }

    /// `scipy.stats.ttest_rel(a, b).confidence_interval()`
    #[test]
    fn paired_differences_agree_with_scipy() {
        let (a, b) = ([0.9, 0.4, 1.0, 0.7, 0.55, 0.8], [0.6, 0.45, 0.7, 0.2, 0.5, 0.8]);
        assert_interval(Estimate::of_difference(a.into_iter().zip(b)), -0.043370675, 0.410037342);
    }

    /// `scipy.stats.binomtest(successes, trials).proportion_ci(method="wilson")`
    #[test]
    fn shares_agree_with_scipy() {
        assert_interval(Estimate::of_share(0, 10), 0.0, 0.2775328);
        assert_interval(Estimate::of_share(7, 10), 0.396778147, 0.892208733);
        assert_interval(Estimate::of_share(181, 200), 0.856398388, 0.938336897);
        assert_interval(Estimate::of_share(200, 200), 0.981154674, 1.0);
    }

    #[test]
    fn a_bounded_mean_stays_within_its_bounds_and_never_claims_certainty() {
        let mut rewards = [-1.0; 30];
        // Wilson's upper bound for 0 of 30 is 0.1135134.
        assert_interval(Estimate::of_bounded_mean(&rewards, &(-1.0..=1.0)), -1.0, -0.77297321);
        rewards[0] = 1.0;
        let (plain, bounded) =
            (Estimate::of_mean(&rewards), Estimate::of_bounded_mean(&rewards, &(-1.0..=1.0)));
        assert!(plain.low < Some(-1.0));
        assert_interval(bounded, -1.0, plain.high.unwrap());
    }

    #[test]
    fn margins_add_in_squares_and_an_absent_one_reaches_the_bounds() {
        let known = Estimate { mean: 0.5, low: Some(0.2), high: Some(0.55) };
        let unknown = Estimate { mean: 0.4, low: None, high: None };
        let both = Estimate::of_estimates(&[known, unknown], &(0.0..=0.52));
        assert_interval(both, 0.45 - 0.5 / 2.0, 0.45 + 0.13 / 2.0);
        assert_eq!(Estimate::of_estimates(&[unknown], &(0.0..=1.0)), unknown);
    }

    #[test]
    fn one_value_gives_no_interval() {
        assert_eq!(Estimate::of_mean(&[0.5]), Estimate { mean: 0.5, low: None, high: None });
        assert_eq!(Estimate::of_mean(&[]).margin(), None);
    }
}
