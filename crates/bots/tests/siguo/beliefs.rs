use teahouse_bots::siguo::{Beliefs, Level};
use teahouse_rules::siguo::{Game, Kind, Layout, Seat, Start, Variant};

use crate::{choose, play, start};

fn chance(game: &Game, point: &str, kind: Kind) -> f32 {
    Beliefs::new(&game.view(Seat::South)).at(point.parse().unwrap()).unwrap()[kind as usize]
}

#[test]
fn before_any_move_the_chances_are_those_of_real_layouts() {
    // Of 13,140 layouts, 2,382 have the commander at the front left, and 5,739 a mine behind it.
    let game = Game::new(&start(Variant::Hidden, 0));
    assert!((chance(&game, "e7", Kind::Commander) - 2382.0 / 13140.0).abs() < 0.02);
    assert!((chance(&game, "e12", Kind::Mine) - 5739.0 / 13140.0).abs() < 0.04);
}

#[test]
fn a_strong_piece_found_in_one_place_is_less_likely_elsewhere() {
    let (_, layout) = Layout::library().next().unwrap();
    let mut game = Game::new(&Start::new(Variant::Hidden, &[layout; 2]).unwrap());
    let before = chance(&game, "e7", Kind::Commander);
    game.play("a6-a7".parse().unwrap()).unwrap();
    assert!(chance(&game, "a7", Kind::Commander) > 0.5);
    assert!(chance(&game, "e7", Kind::Commander) < before * 0.6);
}

#[test]
fn chances_add_up_and_leave_out_exactly_what_is_impossible() {
    for (seed, variant) in (0..6).zip([Variant::Hidden, Variant::FourHidden].into_iter().cycle()) {
        let mut game = Game::new(&start(variant, seed));
        for _ in 0..8 {
            play(&mut game, 20, |view| choose(view, Level::Club, seed));
            let view = game.view(Seat::North);
            let beliefs = Beliefs::new(&view);
            for (piece, possible) in view.pieces().iter().zip(view.possible_kinds()) {
                let Some(chances) = piece.point.and_then(|point| beliefs.at(point)) else {
                    continue;
                };
                assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-4);
                assert_eq!(chances.map(|it| it > 0.0), Kind::ALL.map(|it| possible.contains(it)));
            }
        }
    }
}
