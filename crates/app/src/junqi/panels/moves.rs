//! The move list.

use teahouse_rules::junqi::Action;

use super::armies::colour_mark;
use crate::army::{move_list, short_name};
use crate::junqi::game::Junqi;
use crate::junqi::names;
use crate::kit::ui::prelude::*;

/// In a replay, `shown` is how many plies are on the board. Gives the number that is asked for.
pub(super) fn draw(ui: &mut Ui, game: &Junqi, shown: Option<usize>) -> Option<usize> {
    let is_a_turn = |index| {
        let action = game.ply(index).map(|it| it.1.action);
        matches!(action, Some(Action::Flip(_) | Action::Move { .. }))
    };
    // Only the last action can be one that ends the game without a move.
    let ends_so = game.len().checked_sub(1).is_some_and(|last| !is_a_turn(last));
    move_list(ui, [game.len(), game.len() - usize::from(ends_so)], shown, |ui, index| {
        let (Some((_, outcome)), row) = (game.ply(index), ui.max_rect()) else { return };
        let mark = ui.square(14.0);
        colour_mark(ui, mark, game.view().colour(outcome.seat));
        // A narrow column has no room to say who moved.
        match (outcome.action, outcome.moved) {
            (Action::Move { .. }, Some(piece))
                if row.width() > 250.0 || outcome.fight.is_none() =>
            {
                ui.text(body(14.0), short_name(piece.kind));
                ui.text(body(13.0).muted(), names::action(outcome.action));
            }
            (action, _) => ui.text(body(14.0), names::action(action)),
        }
        if let Some(consequence) = names::consequence(outcome) {
            let tone = if outcome.fight.is_some() { Tone::Gold } else { Tone::Muted };
            let rest = ui.row(row.height());
            ui.write(rest, Align::RIGHT, body(13.0).tone(tone), consequence);
        }
    })
}
