//! Where people put their pieces, and random layouts in their manner.

use std::sync::LazyLock;

use teahouse_rules::siguo::{Board, Kind, Layout, Place, PointKind, Seat};

use super::per_kind::PerKind;
use super::rng::SeededRng;

/// Added to every count, so that no legal layout is thought impossible.
const SMOOTHING: f32 = 10.0;

/// The share of real layouts with each kind in `place`, among those with the flag in `flag`.
pub fn shares(flag: Place, place: Place) -> PerKind {
    static SHARES: LazyLock<[[PerKind; Place::COUNT]; 2]> = LazyLock::new(|| {
        let mut shares = [[PerKind::ZERO; Place::COUNT]; 2];
        for line in include_str!("layout_counts.tsv").lines().filter(|it| !it.starts_with('#')) {
            let (flag, place, counts) = read_line(line).expect("two points and twelve counts");
            let mut counts = counts.map(|count| count + SMOOTHING);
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

fn read_line(line: &str) -> Option<(Place, Place, PerKind)> {
    let mut fields = line.split('\t');
    let mut place = || Some(Board::Small.place(fields.next()?.parse().ok()?)?.1);
    let (flag, place) = (place()?, place()?);
    let counts: Vec<_> = fields.map_while(|count| count.parse().ok()).collect();
    Some((flag, place, PerKind(counts.try_into().ok()?)))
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
