//! Where the training games start.

use teahouse_rules::junqi::{Colour, FlagRule, Game, Kind, Point, PointKind, Rules, Start, View};

use crate::junqi::rng::SeededRng;

/// Most games use the standard rules. The rest cover the house rules that change how a game is won.
fn rules(seed: u64) -> Rules {
    let mut rules = if seed.is_multiple_of(8) { Rules::blind() } else { Rules::standard() };
    match seed % 31 {
        0 => rules.flag = FlagRule::Engineer,
        1 => rules.flag = FlagRule::LowestRank,
        _ => {}
    }
    rules
}

pub fn deal(seed: u64) -> Game {
    Game::new(Start::new(seed, rules(seed)))
}

/// A few random pieces, all face up. Whole games end too seldom in each kind of ending to teach it.
pub fn ending(seed: u64, rng: &mut SeededRng) -> Game {
    let mut points = Vec::from_iter(Point::all());
    let mut cells = ['.'; Point::COUNT];
    for (colour, most_movers) in [(Colour::Red, 7), (Colour::Blue, 4)] {
        let copies = |kind: Kind| vec![kind; kind.count().into()];
        let mut kinds =
            Vec::from_iter(Kind::ALL.into_iter().filter(|it| it.moves()).flat_map(copies));
        rng.shuffle(&mut kinds);
        kinds.truncate(1 + rng.below(most_movers) as usize);
        kinds.extend(copies(Kind::Mine).into_iter().take(rng.below(5) as usize));
        kinds.push(Kind::Flag);
        for kind in kinds {
            rng.shuffle(&mut points);
            let letter = kind.letter();
            let fits = |at: &&Point| {
                cells[at.index()] == '.' && (kind.moves() || at.kind() != PointKind::Camp)
            };
            let point = points.iter().find(fits).expect("most of the board is empty");
            cells[point.index()] =
                if colour == Colour::Red { letter.to_ascii_uppercase() } else { letter };
        }
    }
    let ranks = Vec::from_iter(cells.chunks(5).rev().map(String::from_iter));
    let view = View::parse(&format!("{} r - 0", ranks.join("/")), rules(seed));
    Game::from_view(view.expect("a game can reach this position"), seed)
}
