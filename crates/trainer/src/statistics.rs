//! Means and correlations.

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn standard_error(values: &[f64]) -> f64 {
    let mean = mean(values);
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    let count = values.len() as f64;
    (squares / (count - 1.0) / count).sqrt()
}

/// Returns Pearson's correlation coefficient.
pub fn correlation(pairs: &[[f64; 2]]) -> f64 {
    let means = [0, 1].map(|index| mean(&column(pairs, index)));
    let product = |first: usize, second: usize| -> f64 {
        let deviation_product =
            |pair: &[f64; 2]| (pair[first] - means[first]) * (pair[second] - means[second]);
        pairs.iter().map(deviation_product).sum()
    };
    product(0, 1) / (product(0, 0) * product(1, 1)).sqrt()
}

/// Returns Spearman's correlation coefficient. Ties get their mean rank.
pub fn rank_correlation(pairs: &[[f64; 2]]) -> f64 {
    let columns = [0, 1].map(|index| column(pairs, index));
    let rank = |value: f64, all: &[f64]| {
        let below = all.iter().filter(|&&other| other < value).count();
        let not_above = all.iter().filter(|&&other| other <= value).count();
        (below + not_above) as f64
    };
    let ranks = |pair: &[f64; 2]| [0, 1].map(|index| rank(pair[index], &columns[index]));
    correlation(&Vec::from_iter(pairs.iter().map(ranks)))
}

fn column(pairs: &[[f64; 2]], index: usize) -> Vec<f64> {
    pairs.iter().map(|pair| pair[index]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_match_known_values() {
        let squares = [[1.0, 1.0], [2.0, 4.0], [3.0, 9.0]];
        assert!((correlation(&squares) - 8.0 / (2.0 * 98.0_f64 / 3.0).sqrt()).abs() < 1e-12);
        assert!((rank_correlation(&squares) - 1.0).abs() < 1e-12);
        assert!((standard_error(&[1.0, 3.0]) - 1.0).abs() < 1e-12);
    }
}
