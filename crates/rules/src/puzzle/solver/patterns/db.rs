//! The tables of one size, loaded from the cache or built.

use std::collections::HashMap;
use std::sync::Arc;

use super::build;
use super::cache::TableCache;
use super::heuristic::Heuristic;
use super::layouts::Layouts;
use super::pattern::Pattern;
use super::plan::{self, Plan};
use super::repeats::Repeats;
use crate::puzzle::Size;

/// More than any automaton in a [`Plan`] needs.
const MAX_REPEAT_WORDS: usize = 1 << 22;

/// All the tables for one size.
pub(in crate::puzzle::solver) struct PatternDb {
    pub(super) size: Size,
    pub(super) heuristics: Vec<Heuristic>,
    pub(super) repeats: Repeats,
}

/// Loads or builds single tables, and reports its progress.
pub(in crate::puzzle::solver) struct TableBuilder<'a> {
    pub(in crate::puzzle::solver) cache: Option<&'a dyn TableCache>,
    pub(in crate::puzzle::solver) threads: usize,
    pub(in crate::puzzle::solver) stop: &'a (dyn Fn() -> bool + Sync),
    pub(in crate::puzzle::solver) progress: &'a dyn Fn(f32),
}

impl PatternDb {
    /// Loads each table that is cached and builds the rest, or returns `None` if stopped.
    pub(in crate::puzzle::solver) fn new(plan: Plan, builder: &TableBuilder) -> Option<Self> {
        let Plan { size, gap_home, longest_repeat, .. } = plan;
        let partitions: Vec<_> =
            plan.partitions.iter().map(|text| plan::patterns(text, gap_home)).collect();
        let patterns = builder.patterns(size, gap_home, partitions.concat())?;
        let mut heuristics = Vec::new();
        for partition in &partitions {
            heuristics.push(Heuristic::new(size, gap_home, partition, &patterns, false));
            if size.width() == size.height() && size.transpose(gap_home) == gap_home {
                heuristics.push(Heuristic::new(size, gap_home, partition, &patterns, true));
            }
        }
        let name = format!("{size}-repeats-{longest_repeat}");
        let find = || Some(Repeats::find(size, longest_repeat, builder.stop)?.to_words());
        let repeats = Repeats::from_words(&builder.table(&name, MAX_REPEAT_WORDS, find)?);
        Some(Self { size, heuristics, repeats })
    }

    /// Builds the tables of a plan that [is instant](Plan::is_instant).
    pub(in crate::puzzle::solver) fn instant(plan: Plan) -> Self {
        let builder = TableBuilder { cache: None, threads: 1, stop: &|| false, progress: &|_| {} };
        Self::new(plan, &builder).expect("nothing stops it")
    }
}

impl TableBuilder<'_> {
    fn patterns(
        &self,
        size: Size,
        gap_home: usize,
        mut sets: Vec<u16>,
    ) -> Option<HashMap<u16, Arc<Pattern>>> {
        sets.sort_unstable();
        sets.dedup();
        let mut shared = HashMap::new();
        let mut layouts_of = |homes: &u16| {
            let tiles = homes.count_ones() as usize;
            Arc::clone(shared.entry(tiles).or_insert_with(|| Arc::new(Layouts::new(size, tiles))))
        };
        let all_layouts: Vec<_> = sets.iter().map(&mut layouts_of).collect();
        let places = |layouts: &Layouts| layouts.count() as f32 * layouts.orders.count() as f32;
        let total: f32 = all_layouts.iter().map(|layouts| places(layouts)).sum();

        let (mut patterns, mut done) = (HashMap::new(), 0.0);
        for (homes, layouts) in sets.into_iter().zip(all_layouts) {
            let cells = (0..size.cells()).filter(|cell| homes >> cell & 1 == 1);
            let place = |gap| layouts.place(cells.clone().map(|cell| (cell, cell)), gap);
            let (home, last) = (place(gap_home), size.cells() - 1);
            let mut name = format!("{size}-pattern-{homes:04x}");
            // Goals share a table if the gap ends in the same region between its tiles.
            if homes >> last & 1 == 1 || place(last) != home {
                name += &format!("-gap-{gap_home}");
            }
            let progress = |reached| (self.progress)((done + reached as f32) / total);
            let build = || build::distance_bits(&layouts, home, self.threads, self.stop, &progress);
            let words = layouts.count() * layouts.words_each();
            let bits = self.table(&name, words, build)?;
            done += places(&layouts);
            patterns.insert(homes, Arc::new(Pattern::new(layouts, home, bits)));
        }
        Some(patterns)
    }

    fn table(
        &self,
        name: &str,
        max_words: usize,
        build: impl FnOnce() -> Option<Vec<u64>>,
    ) -> Option<Vec<u64>> {
        let Some(cache) = self.cache else { return build() };
        cache
            .load(name, max_words, self.stop)
            .or_else(|| build().inspect(|it| cache.save(name, it)))
    }
}
