//! Junqi with layouts, through its public API.

mod board;
mod deduction;
mod layouts;
mod movement;
mod notation;
mod replays;
mod secrecy;
mod stored;
mod turns;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use teahouse_rules::siguo::*;

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn action(text: &str) -> Action {
    text.parse().unwrap()
}

/// A position on the cross board with pieces such as `Sa:g6`, and a flag for each seat named.
fn cross(pieces: &str, mover: Seat, quiet_moves: u16) -> Start {
    let flags = ["Sl:h1", "El:q8", "Nl:j17", "Wl:a10"];
    let mut pieces: Vec<_> = pieces.split(' ').collect();
    for flag in flags {
        let has = |start| pieces.iter().any(|piece| piece.starts_with(start));
        if has(&flag[..1]) && !has(&flag[..2]) {
            pieces.push(flag);
        }
    }
    let cell =
        |&at: &Point| pieces.iter().find(|it| point(&it[3..]) == at).map_or(".", |it| &it[..2]);
    let ranks = Board::Cross.points().chunk_by(|a, b| a.rank() == b.rank()).rev();
    let ranks: Vec<String> = ranks.map(|rank| rank.iter().map(cell).collect()).collect();
    format!("{} {mover} {quiet_moves}", ranks.join("/")).parse().unwrap()
}

fn play(game: &mut Game, actions: &str) -> Outcome {
    actions.split(' ').map(|text| game.play(action(text)).unwrap()).reduce(|_, last| last).unwrap()
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.0.next_u32() as usize % items.len().max(1)).copied()
    }

    fn layout(&mut self) -> Layout {
        let places: Vec<_> = Place::outside_camps().collect();
        let (_, mut layout) = Layout::library().next().unwrap();
        for _ in 0..200 {
            let _ = layout.swap(self.pick(&places).unwrap(), self.pick(&places).unwrap());
        }
        layout
    }

    fn start(&mut self, variant: Variant) -> Start {
        let layouts: Vec<_> = variant.seats().iter().map(|_| self.layout()).collect();
        Start::new(variant, &layouts).unwrap()
    }

    /// A random move, with attacks more likely than the rest, so that games come to an end.
    fn action(&mut self, view: &View) -> Action {
        let mut moves = view.legal_moves();
        let is_attack =
            |it: &Action| matches!(*it, Action::Move { to, .. } if view.at(to).is_some());
        if self.0.next_u32().is_multiple_of(2) && moves.iter().any(is_attack) {
            moves.retain(is_attack);
        }
        self.pick(&moves).unwrap_or(Action::Skip)
    }
}

/// The start and the outcomes of a whole game of random moves.
fn random_game(variant: Variant, seed: u64) -> (Start, Vec<Outcome>) {
    let mut dice = Dice::new(seed);
    let start = dice.start(variant);
    let mut game = Game::new(&start);
    while game.full_view().ending().is_none() {
        game.play(dice.action(game.full_view())).unwrap();
    }
    (start, game.full_view().history().to_vec())
}
