//! Games to put before the bot.

use teahouse_bots::tetris::Plan;
use teahouse_rules::tetris::{Event, Game, Lock, Mode, Piece, Setup, Start};

pub fn never() -> bool {
    false
}

/// A game at the end of its countdown.
pub fn live(start: Start) -> Game {
    let mut game = Game::new(start);
    game.advance(1500).unwrap();
    game
}

pub fn practice(field: &str, hold: Option<Piece>, queue: &str) -> Game {
    let mut setup = Setup::default();
    (setup.field, setup.hold, setup.queue) = (field.parse().unwrap(), hold, queue.parse().unwrap());
    live(Start::new(Mode::Practice(Box::new(setup)), 1))
}

/// Makes a move with this long between strokes, and checks that the piece locked as planned.
pub fn carry_out(plan: &Plan, game: &mut Game, pause_ms: u64) -> Lock {
    while let Some(stroke) = plan.next_stroke(game) {
        let at_ms = game.now_ms();
        stroke.iter().for_each(|action| game.play(at_ms, action).unwrap());
        game.advance(at_ms + pause_ms).unwrap();
    }
    let lock = |event| if let Event::Locked(lock) = event { Some(lock) } else { None };
    let lock = game.drain_events().filter_map(lock).last().unwrap();
    assert!(plan.cells().iter().all(|cell| lock.cells.contains(cell)), "{plan:?} gave {lock:?}");
    lock
}
