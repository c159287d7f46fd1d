//! The list of a game's moves.

use bevy_egui::egui::vec2;

use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

/// Lists `count` actions, each drawn by `row` after its number, of which `moves` are turns. In a
/// replay, `shown` is how many are on the board. Gives the number that the player asks for.
pub(crate) fn move_list(
    ui: &mut Ui,
    [count, moves]: [usize; 2],
    shown: Option<usize>,
    mut row: impl FnMut(&mut Ui, usize),
) -> Option<usize> {
    // Set once for all the rows, because each change copies egui's whole style.
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    let total = phrase!("army-move-count", count = moves);
    ui.pair((bold(16.0), "army-moves"), (body(14.0).muted(), total));
    ui.rule();
    if count == 0 {
        ui.paragraph(body(14.0).muted(), "army-no-moves");
    }
    let (current, mut sought) = (shown.unwrap_or(count), None);
    let height = if shown.is_some() { ui.target() } else { 30.0 };
    ui.list("moves", Some(current.saturating_sub(1)), count, height, |ui, index| {
        let (rect, colours) = (ui.max_rect(), ui.colours());
        if shown.is_some() {
            let name = phrase!("army-ply", count = index + 1);
            let response = pressable(ui, rect, Role::Choice(index + 1 == current), name);
            focus_ring(ui, &response, 6);
            sought = response.clicked().then_some(index + 1).or(sought);
        }
        if index + 1 == current {
            let lit = rect.expand2(vec2(6.0, 0.0));
            let edge = lit.with_max_x(lit.left() + 3.0).shrink2(vec2(0.0, 6.0));
            ui.painter().rect_filled(lit, 6, colours.raised);
            ui.painter().rect_filled(edge, 2, colours.gold);
        }
        let number = ui.square(24.0 + 2.0 * ui.theme().text_growth);
        ui.write(number, Align::RIGHT, body(13.0).muted(), index + 1);
        row(ui, index);
    });
    sought
}
