use teahouse_bots::siguo::Level;
use teahouse_rules::siguo::{Game, Variant};

use crate::{choose, play, start};

#[test]
fn every_game_is_played_legally_to_its_end() {
    for (seed, &variant) in (0..).zip(Variant::ALL) {
        let mut game = Game::new(&start(variant, seed));
        play(&mut game, 5000, |view| choose(view, Level::ALL[view.turns() as usize % 3], seed));
        assert!(game.full_view().ending().is_some(), "{variant:?}");
    }
}

#[test]
fn a_higher_level_wins_most_games() {
    use Level::*;
    for (higher, lower, games) in [(Casual, Beginner, 20), (Club, Casual, 20), (Master, Casual, 4)]
    {
        let won = (0..games).filter(|&seed| {
            let side = Variant::Hidden.seats()[seed as usize % 2];
            let mut game = Game::new(&start(Variant::Hidden, seed / 2));
            let level = |seat| if seat == side { higher } else { lower };
            play(&mut game, 5000, |view| choose(view, level(view.to_move()), seed));
            game.full_view().has_won(side)
        });
        assert!(won.count() as u64 * 10 > games * 6, "{higher:?}");
    }
}
