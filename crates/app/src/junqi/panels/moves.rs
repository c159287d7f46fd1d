//! The move list.

use bevy_egui::egui::vec2;
use teahouse_rules::junqi::{Action, Colour};

use super::armies::colour_mark;
use crate::junqi::game::Junqi;
use crate::junqi::names;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

/// In a replay, `shown` is how many plies are on the board. Gives the number that is asked for.
pub(super) fn draw(ui: &mut Ui, game: &Junqi, shown: Option<usize>) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.pair(
        (bold(16.0), "junqi-moves"),
        (body(14.0).muted(), phrase!("junqi-move-count", count = game.view().plies())),
    );
    ui.rule();
    if game.len() == 0 {
        ui.paragraph(body(14.0).muted(), "junqi-no-moves");
    }
    let (current, mut sought) = (shown.unwrap_or(game.len()), None);
    let height = if shown.is_some() { ui.target() } else { 30.0 };
    ui.list("moves", Some(current.saturating_sub(1)), game.len(), height, |ui, index| {
        let (Some((_, outcome)), row, colours) = (game.ply(index), ui.max_rect(), ui.colours())
        else {
            return;
        };
        if shown.is_some() {
            let name = phrase!("junqi-ply", count = index + 1);
            let response = pressable(ui, row, Role::Choice(index + 1 == current), name);
            focus_ring(ui, &response, 6);
            sought = response.clicked().then_some(index + 1).or(sought);
        }
        if index + 1 == current {
            let lit = row.expand2(vec2(6.0, 0.0));
            ui.painter().rect_filled(lit, 6, colours.raised);
            ui.painter().rect_filled(
                lit.with_max_x(lit.left() + 3.0).shrink2(vec2(0.0, 6.0)),
                2,
                colours.gold,
            );
        }
        ui.spacing_mut().item_spacing.x = 4.0;
        numbered(ui, index, game.view().colour(outcome.seat));
        // A narrow column has no room to say who moved.
        match (outcome.action, outcome.moved) {
            (Action::Move { .. }, Some(piece))
                if row.width() > 250.0 || outcome.fight.is_none() =>
            {
                ui.text(body(14.0), names::short(piece.kind));
                ui.text(body(13.0).muted(), names::action(outcome.action));
            }
            (action, _) => ui.text(body(14.0), names::action(action)),
        }
        if let Some(consequence) = names::consequence(outcome) {
            let tone = if outcome.fight.is_some() { Tone::Gold } else { Tone::Muted };
            let rest = ui.row(height);
            ui.write(rest, Align::RIGHT, body(13.0).tone(tone), consequence);
        }
    });
    sought
}

/// The start of a ply's row: its number and its player's colour.
pub(super) fn numbered(ui: &mut Ui, index: usize, colour: Option<Colour>) {
    let (number, mark) = (ui.square(24.0), ui.square(14.0));
    ui.write(number, Align::RIGHT, body(13.0).muted(), index + 1);
    colour_mark(ui, mark, colour);
}
