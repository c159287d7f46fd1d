//! The Junqi opponent and its analysis. Every budget counts positions, so results never vary.

mod analysis;
mod endings;
mod fairness;
mod reasons;
mod strength;
mod tactics;

use std::cell::Cell;

use teahouse_bots::junqi::{Choice, Level, STOP_INTERVAL, choose};
use teahouse_rules::junqi::{Action, Ending, Game, View};

/// A `stop` that allows about this many positions.
fn nodes(limit: u64) -> impl Fn() -> bool {
    let searched = Cell::new(0);
    move || {
        searched.set(searched.get() + STOP_INTERVAL);
        searched.get() >= limit
    }
}

fn view(position: &str) -> View {
    position.parse().unwrap()
}

fn master(view: &View) -> Choice {
    choose(view, Level::Master, 0, &nodes(30_000)).unwrap()
}

fn play_out(game: &mut Game, mut player: impl FnMut(&View) -> Action) -> Ending {
    loop {
        if let Some(ending) = game.view().ending() {
            return ending;
        }
        game.play(player(game.view())).unwrap();
    }
}
