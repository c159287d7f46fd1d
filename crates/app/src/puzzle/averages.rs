//! Averages as speed-solvers take them.

/// How many solves each average is over.
pub(super) const AVERAGES: [usize; 3] = [5, 12, 100];
/// An unfinished solve, which is worse than any time.
pub(super) const DNF: u64 = u64::MAX;

/// For each solve from the `count`th on, the mean of it and those just before, without the best and
/// the worst twentieth, rounded up. One DNF more than is dropped makes the average a DNF.
pub(super) fn running(times: &[u64], count: usize) -> Vec<u64> {
    let trim = count.div_ceil(20);
    let (mut sorted, mut averages) = (Vec::<u64>::with_capacity(count + 1), Vec::new());
    for (index, &time) in times.iter().enumerate() {
        sorted.insert(sorted.partition_point(|it| *it < time), time);
        if let Some(oldest) = index.checked_sub(count) {
            sorted.remove(sorted.partition_point(|it| *it < times[oldest]));
        }
        if sorted.len() == count {
            let kept = &sorted[trim..count - trim];
            let mean =
                || kept.iter().fold(0, |sum: u64, it| sum.saturating_add(*it)) / kept.len() as u64;
            averages.push(if kept.last() == Some(&DNF) { DNF } else { mean() });
        }
    }
    averages
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_average_of_five_drops_the_best_and_the_worst() {
        assert_eq!(running(&[10, 20, 30, 40], 5), [0; 0]);
        assert_eq!(running(&[1, 20, 30, 40, 900, 800], 5), [30, 290]);
    }

    #[test]
    fn one_dnf_is_dropped_and_two_spoil_it() {
        assert_eq!(running(&[DNF, 20, 30, 40, 50, 60, DNF, DNF], 5), [40, 40, 50, DNF]);
    }

    #[test]
    fn an_average_of_a_hundred_drops_five_from_each_end() {
        let times: Vec<u64> = [0; 5].into_iter().chain([50; 90]).chain([DNF; 6]).collect();
        assert_eq!(running(&times, 100), [50, DNF]);
    }
}
