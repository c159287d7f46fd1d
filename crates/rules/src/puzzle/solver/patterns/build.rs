//! Fills a pattern's table by a breadth-first search from home.
//!
//! The search handles all the orders of one layout together, as a set of bits. A sideways slide
//! moves the whole set at once, and a vertical one permutes it within the processor's cache.

use std::sync::Mutex;

use super::layouts::{Layouts, Place};
use super::orders::Orders;
use crate::puzzle::solver::parallel;

/// The layouts that a thread takes at a time.
const LAYOUTS_PER_JOB: usize = 64;

/// The second bit of each place's distance, or `None` if stopped. `progress` is called with the
/// number of places reached.
pub(super) fn distance_bits(
    layouts: &Layouts,
    home: Place,
    threads: usize,
    stop: &(dyn Fn() -> bool + Sync),
    progress: &dyn Fn(u64),
) -> Option<Vec<u64>> {
    let each = layouts.words_each();
    let [mut bits, mut seen, mut newest] = [(); 3].map(|()| vec![0; layouts.count() * each]);
    let mut is_live = vec![false; layouts.count()];
    let start = usize::from(home.layout);
    (seen[start * each], newest[start * each], is_live[start]) = (1, 1, true);

    let [mut from, mut to] = layouts.halves();
    if to.contains(&start) {
        (from, to) = (to, from);
    }
    let mut reached = 1;
    for distance in 1.. {
        let words = [&from, &to].map(|half| half.start * each..half.end * each);
        let [sources, targets] = newest.get_disjoint_mut(words.clone()).expect("halves are apart");
        let frontier = Frontier { layouts, first: from.start, sets: sources, is_live: &is_live };
        let [seen, bits] = [&mut seen, &mut bits].map(|all| &mut all[words[1].clone()]);
        let [targets, seen, bits] =
            [targets, seen, bits].map(|half| half.chunks_mut(LAYOUTS_PER_JOB * each));
        let jobs = Mutex::new(to.clone().step_by(LAYOUTS_PER_JOB).zip(targets).zip(seen.zip(bits)));

        let counts = parallel::run(threads, |_| {
            let mut counts = Vec::new();
            while let Some(((first, targets), (seen, bits))) = parallel::next_job(&jobs) {
                if stop() {
                    return None;
                }
                let [targets, seen, bits] = [targets, seen, bits].map(|all| all.chunks_mut(each));
                for ((layout, target), (seen, bits)) in (first..).zip(targets).zip(seen.zip(bits)) {
                    if frontier.gather(layout, target) {
                        counts.push((layout, keep_new(target, seen, bits, distance)));
                    }
                }
            }
            Some(counts)
        });

        is_live.fill(false);
        for (layout, count) in counts.into_iter().collect::<Option<Vec<_>>>()?.concat() {
            is_live[layout] = count > 0;
            reached += count;
        }
        if !is_live.contains(&true) {
            break;
        }
        progress(reached);
        (from, to) = (to, from);
    }
    Some(bits)
}

/// The places at the last distance: a set of orders for each live layout from `first` on.
struct Frontier<'a> {
    layouts: &'a Layouts,
    first: usize,
    sets: &'a [u64],
    is_live: &'a [bool],
}

impl Frontier<'_> {
    /// Fills `target` with the orders of `layout` that are one slide away, if there are any.
    fn gather(&self, layout: usize, target: &mut [u64]) -> bool {
        let layouts = self.layouts;
        let live = layouts.steps(layout).filter(|step| self.is_live[usize::from(step.layout)]);
        let mut is_touched = false;
        for step in live {
            if !std::mem::replace(&mut is_touched, true) {
                target.fill(0);
            }
            let source = usize::from(step.layout) - self.first;
            let source = &self.sets[source * target.len()..][..target.len()];
            if step.jump == Orders::STAY {
                target.iter_mut().zip(source).for_each(|(target, source)| *target |= source);
            } else {
                scatter(source, layouts.orders.results(layouts.orders.undo(step.jump)), target);
            }
        }
        is_touched
    }
}

fn scatter(source: &[u64], results: &[u16], target: &mut [u64]) {
    for (&word, results) in source.iter().zip(results.chunks(64)) {
        let mut rest = word;
        while rest != 0 {
            let order = usize::from(results[rest.trailing_zeros() as usize]);
            target[order / 64] |= 1 << (order % 64);
            rest &= rest - 1;
        }
    }
}

/// Drops the orders that were seen before, records the distance of the rest, and counts them.
fn keep_new(reached: &mut [u64], seen: &mut [u64], bits: &mut [u64], distance: u32) -> u64 {
    let mut count = 0;
    for (reached, seen) in reached.iter_mut().zip(seen) {
        *reached &= !*seen;
        *seen |= *reached;
        count += u64::from(reached.count_ones());
    }
    if distance & 2 != 0 {
        bits.iter_mut().zip(reached).for_each(|(bits, reached)| *bits |= *reached);
    }
    count
}
