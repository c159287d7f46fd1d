//! Where people put their pieces, and random layouts in their manner.

use std::sync::LazyLock;

use teahouse_rules::siguo::{Board, Kind, Layout, Place, PointKind, Seat};

use super::per_kind::PerKind;
use super::rng::SeededRng;
use super::table;

/// Added to every count, so that no legal layout is thought impossible.
const SMOOTHING: f32 = 10.0;

/// The share of real layouts with each kind in `place`, among those with the flag in `flag`.
pub fn shares(flag: Place, place: Place) -> PerKind {
    static SHARES: LazyLock<[[PerKind; Place::COUNT]; 2]> = LazyLock::new(|| {
        let mut shares = [[PerKind::ZERO; Place::COUNT]; 2];
        let rows = table::read(include_str!("layout_counts.tsv"), counted_places().map(row_name));
        let rows = rows.expect("layout_counts.tsv is current");
        for ((flag, place), counts) in counted_places().into_iter().zip(rows) {
            let mut counts = PerKind(counts).map(|count| count + SMOOTHING);
            counts = counts * PerKind::mask(|kind| (kind == Kind::Flag) == (place == flag));
            counts = counts * PerKind::mask(|kind| place.check(kind).is_ok());
            shares[side(flag)][place.index()] = counts.normalised();
        }
        shares
    });
    SHARES[side(flag)][place.index()]
}

fn side(flag: Place) -> usize {
    usize::from(flag.column() > 2)
}

/// The rows of `layout_counts.tsv`: each headquarters for the flag, with each of the 25 places.
pub fn counted_places() -> [(Place, Place); 50] {
    let flags = Place::all().filter(|place| place.kind() == PointKind::Headquarters);
    let pairs = flags.flat_map(|flag| Place::outside_camps().map(move |place| (flag, place)));
    Vec::from_iter(pairs).try_into().expect("two headquarters and 25 places")
}

pub fn row_name((flag, place): (Place, Place)) -> String {
    let point = |place| Board::Small.point(Seat::South, place).expect("red has every place");
    format!("{}\t{}", point(flag), point(place))
}

/// A layout that a sensible player might choose. Pieces stand where people often put them, the flag
/// has at least two mines beside it, and no strong piece is shut in.
pub fn random_layout(seed: u64) -> Layout {
    let mut rng = SeededRng::new(seed, 0);
    let (_, mut layout) = Layout::library().next().expect("the library is not empty");
    if rng.below(2) == 1 {
        layout = layout.mirrored();
    }
    let (flag, _) = layout.pieces().find(|&(_, kind)| kind == Kind::Flag).expect("a flag");
    let places: Vec<_> = Place::outside_camps().collect();
    // Metropolis sampling: a swap is kept in proportion to how much likelier it makes the layout.
    for _ in 0..3000 {
        let [a, b] = [(); 2].map(|()| places[rng.below(places.len())]);
        let share =
            |layout: &Layout, place| layout.at(place).map_or(0.0, |it| shares(flag, place)[it]);
        let mut next = layout;
        if next.swap(a, b).is_ok()
            && share(&next, a) * share(&next, b)
                > share(&layout, a) * share(&layout, b) * rng.fraction()
            && is_sensible(&next, flag)
        {
            layout = next;
        }
    }
    layout
}

fn is_sensible(layout: &Layout, flag: Place) -> bool {
    let neighbours = |place| {
        let point = Board::Small.point(Seat::South, place).into_iter();
        let near = point.flat_map(|point| Board::Small.neighbours(point));
        near.filter_map(|&(point, _)| Some(Board::Small.place(point)?.1))
    };
    let is_mine = |place: &Place| layout.at(*place) == Some(Kind::Mine);
    let is_wasted = |(place, kind): (Place, Kind)| match kind {
        Kind::Mine | Kind::Flag | Kind::Lieutenant => false,
        _ if place.kind() == PointKind::Headquarters => true,
        Kind::Captain | Kind::Major => false,
        _ => place.row() == 5,
    };
    neighbours(flag).filter(is_mine).count() >= 2 && !layout.pieces().any(is_wasted)
}
