//! The opponent for Junqi with layouts. Every budget counts positions, so results never vary.

mod beliefs;
mod fairness;
mod layouts;
mod strength;
mod tactics;

use teahouse_bots::siguo::{Level, Opponent, random_layout};
use teahouse_rules::siguo::{Action, Game, Start, Variant, View};

fn start(variant: Variant, seed: u64) -> Start {
    let layouts = (0..variant.seats().len() as u64).map(|seat| random_layout(4 * seed + seat));
    Start::new(variant, &Vec::from_iter(layouts)).unwrap()
}

fn choose(view: &View, level: Level, seed: u64) -> Action {
    let mut opponent = Opponent::new(level, seed);
    opponent.max_nodes = 1500;
    opponent.choose(view, &|| false).unwrap().action
}

/// Plays at most `turns` turns, each from the view of the seat to move.
fn play(game: &mut Game, turns: usize, mut player: impl FnMut(&View) -> Action) {
    for _ in 0..turns {
        if game.full_view().ending().is_none() {
            let seat = game.full_view().to_move();
            game.play_as(seat, player(&game.view(seat))).unwrap();
        }
    }
}
