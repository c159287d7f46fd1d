//! The move list.

use bevy_egui::egui::{Rect, vec2};
use teahouse_rules::junqi::Action;

use super::armies::colour_mark;
use crate::junqi::game::Junqi;
use crate::junqi::names;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

const ROW: f32 = 30.0;

/// In a replay, `shown` is how many plies are on the board; gives the number that the player asks for.
pub(super) fn draw(
    ui: &mut Ui,
    mut rect: Rect,
    game: &Junqi,
    shown: Option<usize>,
) -> Option<usize> {
    if rect.height() > 260.0 {
        let head = rect.cut_top(36.0, 0.0);
        ui.write(head, Align::LEFT, bold(16.0), "junqi-moves");
        ui.write(
            head,
            Align::RIGHT,
            body(14.0).muted(),
            phrase!("junqi-move-count", count = game.view().plies()),
        );
        ui.hairline(rect.cut_top(8.0, 4.0), theme::LINE);
    }
    if game.len() == 0 {
        ui.inside(rect.shrink(4.0)).paragraph(body(14.0).muted(), "junqi-no-moves");
    }
    let (current, mut sought) = (shown.unwrap_or(game.len()), None);
    ui.list(
        rect,
        "moves",
        Some(current.saturating_sub(1)),
        game.len(),
        ROW,
        |ui, index, mut row| {
            let Some((_, outcome)) = game.ply(index) else { return };
            if shown.is_some() && ui.interact(row, ui.id(), egui::Sense::CLICK).clicked() {
                sought = Some(index + 1);
            }
            if index + 1 == current {
                ui.painter().rect_filled(row.expand2(vec2(6.0, 0.0)), 6, theme::RAISED);
                ui.painter().rect_filled(
                    row.translate(vec2(-6.0, 0.0)).cut_left(3.0, 0.0).shrink2(vec2(0.0, 6.0)),
                    2,
                    theme::GOLD,
                );
            }
            ui.write(row.cut_left(24.0, 2.0), Align::RIGHT, body(13.0).muted(), index + 1);
            colour_mark(ui, row.cut_left(20.0, 2.0), game.view().colour(outcome.seat));
            let (who, what) = match (outcome.action, outcome.moved) {
                (Action::Flip(point), _) => ("junqi-flip", point.to_string().into()),
                (action, Some(piece)) => (names::short(piece.kind), names::action(action)),
                (action, None) => {
                    ui.write(row, Align::LEFT, body(14.0), names::action(action));
                    return;
                }
            };
            ui.write(row.cut_left(48.0, 2.0), Align::LEFT, body(14.0), who);
            let taken = ui.write(row, Align::LEFT, body(13.0).muted(), what);
            if let Some(consequence) = names::consequence(outcome) {
                let colour = if outcome.fight.is_some() { theme::GOLD } else { theme::MUTED };
                ui.write(
                    row.with_min_x(taken.right() + 4.0),
                    Align::RIGHT,
                    body(13.0).tint(colour),
                    consequence,
                );
            }
        },
    );
    sought
}
