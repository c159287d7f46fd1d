//! The score of a match, and how far to trust it.

use std::fmt;

use crate::confidence::wilson;

/// The first player's results, as half points: 2 for a win, 1 for a draw. Two games in a row are
/// one deal.
#[derive(Default)]
pub struct MatchScore(Vec<u8>);

impl MatchScore {
    pub fn add(&mut self, half_points: u8) {
        self.0.push(half_points);
    }

    fn score(&self) -> f64 {
        mean(self.0.iter().map(|&half_points| f64::from(half_points) / 2.0))
    }

    /// A Wilson interval. The two games of a deal are not independent and draws vary less than
    /// wins, so the sample's size is taken from the variance between deals. One imagined deal won
    /// and one lost keep a short or one-sided match from claiming certainty.
    fn interval(&self) -> (f64, f64) {
        let deals = self.0.chunks(2).map(|deal| f64::from(deal.iter().sum::<u8>()) / 4.0);
        let padded = deals.clone().chain([0.0, 1.0]);
        let centre = mean(padded.clone());
        let variance = mean(padded.map(|deal| (deal - centre).powi(2)));
        let size = deals.len() as f64 * centre * (1.0 - centre) / variance;
        wilson(self.score(), size)
    }
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [won, drawn, lost] =
            [2, 1, 0].map(|n| self.0.iter().filter(|&&game| game == n).count());
        let (low, high) = self.interval();
        let [score, low, high] = [self.score(), low, high].map(|share| 100.0 * share);
        write!(f, "{won} won, {drawn} drawn, {lost} lost: {score:.1}%")?;
        write!(f, " (95% interval {low:.1}% to {high:.1}%)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn deals_won_or_lost_twice_give_the_textbook_wilson_interval() {
        let score = MatchScore([vec![2; 162], vec![0; 38]].concat());
        let expected = "162 won, 0 drawn, 38 lost: 81.0% (95% interval 72.2% to 87.5%)";
        assert_eq!(score.to_string(), expected);
    }

    #[test]
    fn a_clean_sweep_is_not_a_certainty() {
        let expected = "20 won, 0 drawn, 0 lost: 100.0% (95% interval 72.2% to 100.0%)";
        assert_eq!(MatchScore(vec![2; 20]).to_string(), expected);
    }

    #[test]
    fn luck_that_cancels_within_each_deal_narrows_the_interval() {
        let (split, _) = MatchScore([2, 0].repeat(50)).interval();
        let (swept, _) = MatchScore([2, 2, 0, 0].repeat(25)).interval();
        assert!(swept < 0.38 && 0.47 < split);
    }
}
