//! Just enough Tetris to stay alive and attack now and then.

use teahouse_rules::tetris::{Action, Button, Cell, Field, Game};

/// The presses and releases that put the piece in play somewhere tidy.
pub fn place(game: &Game) -> Vec<Action> {
    let drops = game.routes().into_iter().filter(|it| !it.buttons.contains(&Button::SoftDrop));
    let best = drops.min_by_key(|route| game.field().after_lock(route.to).map_or(i32::MAX, mess));
    let buttons = best.map_or(vec![Button::HardDrop], |route| route.buttons);
    buttons.into_iter().flat_map(|it| [Action::Press(it), Action::Release(it)]).collect()
}

fn mess((field, cleared): (Field, u32)) -> i32 {
    let filled = |x| (0..20).filter(|&y| field.cell(x, y) != Cell::Empty).collect::<Vec<_>>();
    let columns: Vec<_> = (0..10).map(filled).collect();
    let heights: Vec<_> = columns.iter().map(|ys| ys.last().map_or(0, |y| y + 1)).collect();
    let area: i32 = heights.iter().sum();
    let holes = area - columns.iter().map(Vec::len).sum::<usize>() as i32;
    let steps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    // A single sends nothing, so it can wait while the stack is low.
    let waste = if cleared == 1 && area < 60 { 30 } else { 0 };
    2 * area + 8 * holes + steps + waste
}
