//! The score of a match, and how sure it is.

/// The normal distribution's factor for a 95% interval.
const Z_95: f64 = 1.96;

/// How the first player of a match did.
pub(crate) struct Score {
    pub(crate) games: Counts,
    /// A pair is the two games of one opening. It is won with more than half of its points.
    pub(crate) pairs: Counts,
    /// The share of the points, from 0 to 1. A draw is half a point.
    pub(crate) share: f64,
    /// The 95% confidence interval of that share.
    pub(crate) interval: [f64; 2],
}

pub(crate) struct Counts {
    pub(crate) won: usize,
    pub(crate) drawn: usize,
    pub(crate) lost: usize,
}

impl Counts {
    fn by_sign(margins: &[i32]) -> Self {
        let count = |sign| margins.iter().filter(|margin| margin.signum() == sign).count();
        Self { won: count(1), drawn: count(0), lost: count(-1) }
    }

    pub(crate) const fn total(&self) -> usize {
        self.won + self.drawn + self.lost
    }
}

impl Score {
    /// From the first player's margin in each game, with the two games of a pair side by side.
    pub(crate) fn of(margins: &[i32]) -> Self {
        let net_wins: Vec<_> =
            margins.chunks_exact(2).map(|pair| pair[0].signum() + pair[1].signum()).collect();
        let shares: Vec<_> = net_wins.iter().map(|net| f64::from(net + 2) / 4.0).collect();
        // The two games of a pair are not independent, so the pairs are the sample.
        let (share, interval) = mean_with_interval(&shares);
        Self { games: Counts::by_sign(margins), pairs: Counts::by_sign(&net_wins), share, interval }
    }
}

/// The mean of independent scores from 0 to 1, and its 95% interval.
pub(super) fn mean_with_interval(scores: &[f64]) -> (f64, [f64; 2]) {
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    // One win and one loss are added, so that a few equal scores do not look certain.
    let squares: f64 = scores.iter().chain(&[0.0, 1.0]).map(|score| (score - mean).powi(2)).sum();
    let error = Z_95 * (squares / (count + 1.0) / count).sqrt();
    (mean, [(mean - error).max(0.0), (mean + error).min(1.0)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_that_of_a_fair_coin_and_never_empty() {
        let (score, [low, high]) = mean_with_interval(&[0.0, 1.0].repeat(200));
        assert_eq!([score, low, high].map(|it| (it * 1000.0).round()), [500.0, 451.0, 549.0]);
        assert!(mean_with_interval(&[0.5; 3]).1[0] < 0.2);
    }

    #[test]
    fn a_pair_goes_by_its_results_and_not_by_its_margins() {
        let Score { games, pairs, share, .. } = Score::of(&[30, -1, 0, 2, 5, 5, 0, -9]);
        assert_eq!([games.won, games.drawn, games.lost], [4, 2, 2]);
        assert_eq!([pairs.won, pairs.drawn, pairs.lost], [2, 1, 1]);
        assert_eq!(share, 5.0 / 8.0);
    }
}
